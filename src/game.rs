//! "Try it": what the two puzzles' games have in common.

use crate::Cell;
use crate::lesson::Summary;
use crate::picture::{Frame, Mark, Point, Viewport, ease, ramp};
use crate::text::{Language, say};

/// The largest board that can be drawn on or played, since every touch solves it again.
pub const MAX_TOUCHABLE_CELLS: usize = 512 * 512;

/// A move as the player makes it: where the pointer went down, and where it came up.
pub type Gesture = (Cell, Cell);

pub trait Game {
    /// Makes a move and returns `true`, or leaves a [remark](Self::remark) on why not.
    fn play(&mut self, gesture: Gesture) -> bool;
    fn undo(&mut self);
    /// Shows a best move from here, and returns it.
    fn hint(&mut self) -> Option<Gesture>;
    fn score(&self) -> Score;
    /// What there is to say besides the score: the rules at first, then a hint or a refusal.
    fn remark(&self, language: Language) -> Option<String>;
    /// The [value](crate::Puzzle::letters) that a cell has now.
    fn value(&self, cell: Cell) -> usize;
    /// The position, with the latest move `progress` of the way made and the next one `pending`.
    fn draw(&self, progress: f64, pending: Option<Gesture>, viewport: &Viewport) -> Frame;

    /// As [`Script::cell_beside`](crate::lesson::Script::cell_beside).
    fn cell_beside(&self, _point: Point, _viewport: &Viewport) -> Option<Cell> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub moves: u32,
    /// The fewest moves that finish from here.
    pub left: u32,
    /// The fewest from the start.
    pub best: u32,
}

impl Score {
    pub fn best_is_in_reach(self) -> bool {
        self.moves + self.left == self.best
    }

    pub fn is_won(self) -> bool {
        self.moves > 0 && self.left == 0 && self.best_is_in_reach()
    }

    pub fn summary(self, language: Language) -> Summary {
        let (words, Self { moves, best, .. }) = (&language.words().game, self);
        Summary { number: moves, unit: say!(words.unit, moves), detail: say!(words.detail, best) }
    }
}

pub fn narration(game: &dyn Game, language: Language) -> String {
    let (words, score) = (&language.words().game, game.score());
    let Score { moves, left, best } = score;
    let template = match (left, score.best_is_in_reach()) {
        _ if best == 0 => return say!(words.nothing_to_do),
        (0, true) => words.won,
        (0, false) => words.finished,
        (_, true) => words.on_track,
        (_, false) => words.off_track,
    };
    game.remark(language).unwrap_or_else(|| say!(template, moves, left, best, total = moves + left))
}

/// As [`Game::draw`], with confetti after a winning move. That takes `progress` on from 1 to 4.
pub fn frame(
    game: &dyn Game,
    progress: f64,
    pending: Option<Gesture>,
    viewport: &Viewport,
) -> Frame {
    let mut frame = game.draw(progress.min(1.0), pending, viewport);
    let flight = (progress - 0.6) / 3.4;
    if game.score().is_won() && flight > 0.0 && flight < 1.0 {
        let (origin, reach) = (frame.cells.area.center(), viewport.area.height);
        frame.marks.extend((0..90).map(|piece| {
            // Multiples of an irrational number scatter evenly, and the same way every time.
            let scatter = |step: f64| f64::from(piece) * step - (f64::from(piece) * step).floor();
            let thrown = 1.0 - (1.0 - flight) * (1.0 - flight) * (1.0 - flight);
            let x = (scatter(0.618_034) - 0.5) * 1.3 * thrown;
            let y = (scatter(0.754_878) - 0.9) * 0.8 * thrown + 0.5 * flight * flight;
            let center = Point::new(origin.x + x * reach, origin.y + y * reach);
            let color = ramp(scatter(0.569_840)).faded(ease(3.0 * (1.0 - flight)));
            Mark::Disc { center, radius: 3.0 + 4.0 * scatter(0.414_214), color }
        }));
    }
    frame
}

//! Playing by hand: what the two puzzles' games have in common.

use crate::grid::{BitGrid, Cell, Span};
use crate::text::{Language, Message, Phrase, figure as words, say, tell};
use serde::Serialize;

/// The largest board that can be drawn on or played, since every touch solves it again.
pub const MAX_TOUCHABLE_SIDE: usize = 512;
pub const MAX_TOUCHABLE_CELLS: usize = MAX_TOUCHABLE_SIDE * MAX_TOUCHABLE_SIDE;

/// Why a key does not work on a larger board.
pub fn too_large_for(key: &str) -> Message {
    tell!(words::TOO_LARGE_FOR_KEY, key, limit = MAX_TOUCHABLE_CELLS, side = MAX_TOUCHABLE_SIDE)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Flip(Cell),
    Red(Span),
    Blue(Span),
}

impl Move {
    pub fn span(self) -> Span {
        match self {
            Self::Flip(cell) => Span::at(cell),
            Self::Red(span) | Self::Blue(span) => span,
        }
    }
}

/// Why a move is not allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// How many moves before it were.
    pub after: usize,
    pub reason: Message,
    /// The cell that spoils it.
    pub culprit: Option<Cell>,
}

impl Refusal {
    /// One that no cell is to blame for.
    pub fn new(after: usize, phrase: Phrase) -> Self {
        Self { after, reason: tell!(phrase), culprit: None }
    }
}

/// What solving a position says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// The fewest moves that finish from here.
    pub left: u32,
    /// The first of them.
    pub best_move: Option<Move>,
}

/// The positions along one line of play. A position is named by how many moves lead to it.
pub trait Game {
    /// Works out the positions that `moves` lead to. Those beyond are kept until another move
    /// takes their place, so that taking one back can be animated.
    fn follow(&mut self, moves: &[Move]) -> Result<(), Refusal>;
    /// The move that a tap or a drag means.
    fn move_for(&self, position: usize, gesture: Span) -> Move;
    /// `None` while the position is [unjudged](Self::unjudged).
    fn verdict(&self, position: usize) -> Option<Verdict>;
    /// A Flood board that must be solved before the position has a verdict, which can take long.
    fn unjudged(&self, _position: usize) -> Option<BitGrid> {
        None
    }
    fn judge(&mut self, _position: usize, _verdict: Verdict) {}
    /// The rules, as a challenge, with `{best}` in them or without.
    fn invitation(&self, tells_answer: bool) -> Phrase;
    fn describe_hint(&self, hint: Move, language: Language) -> String;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    OnTrack,
    OffTrack,
    Won,
    /// In more moves than it takes.
    Finished,
    /// The board was finished before it began.
    NothingToDo,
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
    pub fn standing(self) -> Standing {
        let best_is_in_reach = self.moves + self.left == self.best;
        match (self.left, best_is_in_reach) {
            _ if self.best == 0 => Standing::NothingToDo,
            (0, true) => Standing::Won,
            (0, false) => Standing::Finished,
            (_, true) => Standing::OnTrack,
            (_, false) => Standing::OffTrack,
        }
    }

    pub fn describe(self, tells_answer: bool, language: Language) -> String {
        let Self { moves, left, best } = self;
        let phrase = match (self.standing(), tells_answer) {
            (Standing::NothingToDo, _) => words::NOTHING_TO_DO,
            (Standing::OnTrack, true) => words::ON_TRACK,
            (Standing::OffTrack, true) => words::OFF_TRACK,
            (Standing::Won, _) => words::WON,
            (Standing::Finished, true) => words::FINISHED,
            (Standing::OnTrack | Standing::OffTrack, false) => words::UNDER_WAY,
            (Standing::Finished, false) => words::DONE,
        };
        say!(phrase.of(language), moves, left, best, total = moves + left)
    }
}

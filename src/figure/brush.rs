//! What a drag with a brush means. A hand is never exact, so this looks at the whole drag each time.

use crate::Board;
use crate::grid::{Cell, Size, Span};
use crate::painter::Ink;
use crate::picture::Point;

/// One place on a drag.
#[derive(Clone, Copy)]
pub struct Touch {
    /// In cells from the top left corner: `x` counts columns, and `y` rows.
    pub place: Point,
    /// The cell that it is in, or is nearest to.
    pub cell: Cell,
    pub is_on_board: bool,
}

/// `board` after a brush of `value` has followed `path`. A hand may stray `slack` cells off a
/// diagonal, and still be taken to follow it.
pub fn painted(board: &Board, path: &[Touch], value: usize, slack: f64) -> Board {
    let mut painted = board.clone();
    let has_strokes = board.puzzle().is_played_by_strokes();
    match diagonal(path, board.size(), slack).filter(|_| has_strokes) {
        // A stroke adds its colour to what is there, so red across blue makes green.
        Some(Span { from, to }) => {
            for cell in from.line_to(to) {
                painted.set(cell, if value == 0 { 0 } else { board.get(cell) | value });
            }
        }
        None => freehand(path, has_strokes).for_each(|cell| painted.set(cell, value)),
    }
    painted
}

/// The colour whose diagonal a movement goes along, give or take a wobble.
pub fn slant(movement: Point) -> Option<Ink> {
    let ink = if movement.x * movement.y > 0.0 { Ink::Red } else { Ink::Blue };
    (movement.abs().min_element() > 0.45 * movement.abs().max_element()).then_some(ink)
}

/// The cells that `path` is meant to run between, if it keeps to one diagonal.
pub fn diagonal(path: &[Touch], size: Size, slack: f64) -> Option<Span> {
    let [first, last] = [path[0], path[path.len() - 1]];
    let ink = slant(last.place - first.place)?;
    let sideways = if ink == Ink::Red { 1.0 } else { -1.0 };
    let along = |offset: Point| (offset.y + sideways * offset.x) / 2.0;
    let keeps_to_line = |touch: &Touch| {
        let offset = touch.place - first.place;
        (offset.y - sideways * offset.x).abs() / 2.0 <= slack.max(0.6) + 0.06 * along(offset).abs()
    };
    if !path.iter().all(keeps_to_line) {
        return None;
    }
    let middle = Point::new(first.cell.column as f64 + 0.5, first.cell.row as f64 + 0.5);
    let mut steps = along(last.place - middle).round() as isize;
    while !size.contains(ink.along(first.cell, steps)) {
        steps -= steps.signum();
    }
    // A drag that never leaves its first cell is a tap.
    (steps != 0).then(|| Span { from: first.cell, to: ink.along(first.cell, steps) })
}

/// The cells under `path`, with no gaps. Leaving the board paints up to its edge, but not along it.
fn freehand(path: &[Touch], skips_corners: bool) -> impl Iterator<Item = Cell> {
    let clips_corner = |touch: &Touch| {
        let offset =
            touch.place - Point::new(touch.cell.column as f64 + 0.5, touch.cell.row as f64 + 0.5);
        touch.is_on_board && offset.x.abs() + offset.y.abs() > 0.55
    };
    let mut counted = vec![path[0]];
    counted.extend(path.iter().filter(|touch| !(skips_corners && clips_corner(touch))));
    let legs =
        (0..counted.len()).map(move |index| [counted[index.saturating_sub(1)], counted[index]]);
    legs.filter(|[from, to]| from.is_on_board || to.is_on_board)
        .flat_map(|[from, to]| from.cell.line_to(to.cell))
}

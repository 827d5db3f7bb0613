//! One entry of the catalogue.

use crate::grid::{BitGrid, Size};
use crate::painter::Paint;
use crate::text::{Phrase, check as words};
use crate::{Board, Cell, input};
use serde::Serialize;

/// The wrong solvers are as slow as the programs that they copy, so they stop at this size.
const MOST_CELLS: usize = 64 * 64;

#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    /// In kebab case. Scripts depend on it.
    pub name: &'static str,
    /// The idea, and why it fails.
    pub sentence: Phrase,
    smallest: &'static str,
    solver: Solver,
}

/// One form of a mistake: a row of the catalogue.
pub(super) const fn form(
    name: &'static str,
    sentence: Phrase,
    smallest: &'static str,
    solver: Solver,
) -> Mistake {
    Mistake { name, sentence, smallest, solver }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Solver {
    Flood(fn(&BitGrid) -> Attempt),
    Painter(fn(&Paint) -> Attempt),
    /// Solves rightly, but takes the board for a square with this side.
    Square(fn(&Board) -> usize),
    /// A form that is known only by which boards it fails.
    Unknown,
}

/// A wrong solver's answers for a board, and a picture of how it got the first.
pub(in crate::check) struct Attempt {
    /// Programs with one idea differ in details, such as how they break a tie.
    pub answers: Vec<i64>,
    pub sketch: Sketch,
}

/// The keys of a scene that draw a wrong idea. They are text, and count from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Sketch {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<String>,
}

impl Mistake {
    /// A board with the fewest cells that shows the idea to be wrong.
    pub fn smallest(&self) -> Board {
        input::read_one(self.smallest).expect("the catalogue holds valid boards")
    }

    /// What a program with this mistake prints for a board of its puzzle. `None` for one of more
    /// than 4,096 cells, or one on which the program would read past the edge.
    pub fn answer(&self, board: &Board) -> Option<i64> {
        self.attempt(board).map(|attempt| attempt.answers[0])
    }

    /// The idea, drawn on `board`. It is empty where there is nothing to point at.
    pub fn sketch(&self, board: &Board) -> Sketch {
        self.attempt(board).map(|attempt| attempt.sketch).unwrap_or_default()
    }

    pub(in crate::check) fn misreads_size(&self) -> bool {
        matches!(self.solver, Solver::Square(_))
    }

    /// This mistake about the size, written in a way whose answers we cannot foretell.
    pub(in crate::check) fn in_another_form(self) -> Self {
        Self { sentence: words::ONLY_SQUARES, solver: Solver::Unknown, ..self }
    }

    pub fn is_foretold(&self) -> bool {
        !matches!(self.solver, Solver::Unknown)
    }

    pub(in crate::check) fn attempt(&self, board: &Board) -> Option<Attempt> {
        if board.cell_count() > MOST_CELLS {
            return None;
        }
        match (self.solver, board) {
            (Solver::Flood(solve), Board::Flood(black)) => Some(solve(black)),
            (Solver::Painter(solve), Board::Painter(paint)) => Some(solve(paint)),
            (Solver::Square(side), _) => as_square(board, side(board)),
            _ => None,
        }
    }
}

/// Marks the first cell that the program never looks at.
fn as_square(board: &Board, side: usize) -> Option<Attempt> {
    let Size { rows, columns } = board.size();
    if side > rows.min(columns) {
        return None;
    }
    let square = Board::from_fn(board.puzzle(), side, side, |cell| board.get(cell));
    let to_the_right = (side < columns).then_some(Cell::new(0, side));
    let below = (side < rows).then_some(Cell::new(side, 0));
    Some(Attempt {
        answers: vec![square.answer().into()],
        sketch: Sketch::cells(to_the_right.or(below)),
    })
}

impl Sketch {
    pub(super) fn start(cell: Cell) -> Self {
        Self { start: Some(cell.written()), mark: None }
    }

    pub(super) fn cells(cells: impl IntoIterator<Item = Cell>) -> Self {
        let places: Vec<_> = cells.into_iter().map(Cell::written).collect();
        Self { start: None, mark: (!places.is_empty()).then(|| places.join(" ")) }
    }

    /// A shortest route in Flood, and a diagonal in Painter.
    pub(super) fn way(from: Cell, to: Cell) -> Self {
        Self { start: None, mark: Some(format!("{}-{}", from.written(), to.written())) }
    }
}

//! A board's solution in the form that a lesson is made from.

use crate::Board;
use crate::flood::{Solver, fast};
use crate::painter::order::StrokeIndex;
use std::rc::Rc;

/// The regions that a quick solve may visit. That is enough for noise on any board that can be
/// drawn on, and takes a few hundredths of a second.
const QUICK_VISITS: usize = 2_000_000;
/// The most memory that a board of Painter may take, if it is to be indexed as quickly.
const QUICK_BYTES: usize = 8 << 20;

pub enum Solved {
    /// Figures of one board may share it.
    Flood(Rc<fast::Solution>),
    Painter(StrokeIndex),
}

impl Solved {
    pub fn new(board: &Board) -> Self {
        match board {
            Board::Flood(black) => Self::Flood(Solver::new(black).into_solution().into()),
            Board::Painter(paint) => Self::Painter(StrokeIndex::new(paint)),
        }
    }

    /// Gives up on a board that would keep a reader waiting.
    pub fn if_quick(board: &Board) -> Option<Self> {
        match board {
            Board::Flood(black) if board.is_touchable() => {
                let mut solver = Solver::new(black);
                let is_done = (0..QUICK_VISITS / solver.region_count()).any(|_| !solver.advance());
                is_done.then(|| Self::Flood(solver.into_solution().into()))
            }
            Board::Flood(_) => None,
            Board::Painter(_) => (board.bytes() <= QUICK_BYTES).then(|| Self::new(board)),
        }
    }
}

//! The solutions that took a worker to find, for as long as some figure has them. Share's preview,
//! an export and a second figure of a hard board then need no solving, and no more memory.

use crate::flood::fast::Solution;
use crate::{Board, Solved};
use std::cell::RefCell;
use std::rc::{Rc, Weak};

thread_local! {
    static IN_USE: RefCell<Vec<Weak<Solution>>> = const { RefCell::new(Vec::new()) };
}

/// Painter is never slow enough to be worth it.
pub fn note(solved: &Solved) {
    let Solved::Flood(solution) = solved else { return };
    IN_USE.with_borrow_mut(|in_use| {
        in_use.retain(|solution| solution.strong_count() > 0);
        in_use.push(Rc::downgrade(solution));
    });
}

pub fn find(board: &Board) -> Option<Solved> {
    let Board::Flood(black) = board else { return None };
    IN_USE.with_borrow(|in_use| {
        let mut solutions = in_use.iter().filter_map(Weak::upgrade);
        solutions.find(|solution| solution.regions.are_of(black)).map(Solved::Flood)
    })
}

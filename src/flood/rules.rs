//! What a move does. The tests replay solutions through this function.
//!
//! A flip is a flood fill, and costs time in proportion to the region that it flips.

use crate::grid::{BitGrid, Cell};

/// Flips the region that holds `start`.
pub fn flip(black: &mut BitGrid, start: Cell) {
    let old = black.get(start);
    let mut pending = vec![start];
    while let Some(cell) = pending.pop() {
        if black.contains(cell) && black.get(cell) == old {
            black.set(cell, !old);
            pending.extend(cell.neighbours());
        }
    }
}

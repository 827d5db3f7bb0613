//! What a move does. Try mode plays by this function, and the tests replay solutions through it.
//!
//! A flip is a flood fill, and costs time in proportion to the region that it flips.

use crate::grid::{BitGrid, Cell};

/// Flips the region that holds `start`.
pub fn flip(black: &mut BitGrid, start: Cell) {
    let old = black.get(start);
    let mut pending = vec![start];
    while let Some(cell @ Cell { row, column }) = pending.pop() {
        if black.contains(cell) && black.get(cell) == old {
            black.set(cell, !old);
            // Stepping back from 0 wraps round to a huge index, which is off the board too.
            pending.extend([
                Cell::new(row.wrapping_sub(1), column),
                Cell::new(row + 1, column),
                Cell::new(row, column.wrapping_sub(1)),
                Cell::new(row, column + 1),
            ]);
        }
    }
}

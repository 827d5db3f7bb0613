//! The plain algorithm: look at each cell, and count the strokes that must begin there.
//!
//! A stroke cannot jump a gap, so each unbroken diagonal run of a colour needs one of its own, and
//! one is enough. A run has exactly one *upper end*, so counting those counts the runs.

use super::rules::{Ink, Paint};

/// The answer: how many upper ends the two colours have. A green cell is asked about both.
pub fn fewest_strokes(paint: &Paint) -> u32 {
    let mut upper_ends = 0;
    for ink in [Ink::Red, Ink::Blue] {
        let painted = paint.of(ink);
        for cell in painted.cells() {
            // Up and to the left for red, and to the right for blue. Off the board, nothing is painted.
            let before = ink.along(cell, -1);
            if painted.get(cell) && !painted.get(before) {
                upper_ends += 1;
            }
        }
    }
    upper_ends
}

//! The fewest strokes: one for each unbroken diagonal run of a colour.
//!
//! A run's *upper end* is a cell that has the colour while the cell before it on the diagonal does
//! not. A stroke cannot cross that gap, so it covers at most one upper end, and there must be as
//! many strokes as upper ends. One stroke down from each is enough.
//!
//! ```text
//!     R R . R        * * . *        red upper ends:
//!     . R . .        . R . .        this row, less the row above moved one to the right
//!     R . R .        * . R .
//! ```
//!
//! Counting takes one step for every 64 cells. Listing also walks each stroke once.

use super::rules::{Ink, Paint, Stroke};
use crate::grid::{Cell, left_neighbours, ones, right_neighbours};

/// For each cell of a `word`, the bit of the cell before it on `ink`'s diagonal, in the row `above`.
#[inline]
pub(super) fn carried_down(above: &[u64], word: usize, ink: Ink) -> u64 {
    match ink {
        Ink::Red => left_neighbours(above, word),
        Ink::Blue => right_neighbours(above, word),
    }
}

/// The upper ends in a `word` of the row `here`.
#[inline]
fn ends_below(above: Option<&[u64]>, here: &[u64], word: usize, ink: Ink) -> u64 {
    here[word] & !above.map_or(0, |above| carried_down(above, word, ink))
}

/// Not every x86-64 processor can count bits in one instruction, so this chooses as it runs.
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+popcnt")))]
pub fn count_strokes(paint: &Paint) -> u32 {
    count_of(paint, Ink::Red) + count_of(paint, Ink::Blue)
}

#[inline(always)]
fn count_of(paint: &Paint, ink: Ink) -> u32 {
    let grid = paint.of(ink);
    let mut count = 0;
    let mut above = None;
    for here in grid.words().chunks_exact(grid.words_per_row()) {
        for word in 0..here.len() {
            count += ends_below(above, here, word, ink).count_ones();
        }
        above = Some(here);
    }
    count
}

/// The upper ends of one colour among the 64 cells of a row's `word`.
#[inline]
pub(super) fn upper_ends(paint: &Paint, ink: Ink, row: usize, word: usize) -> u64 {
    let grid = paint.of(ink);
    ends_below(row.checked_sub(1).map(|above| grid.row(above)), grid.row(row), word, ink)
}

/// The upper ends among those cells from left to right, red before blue where they share a cell.
pub(super) fn ends_in_word(
    paint: &Paint,
    row: usize,
    word: usize,
) -> impl Iterator<Item = (Cell, Ink)> {
    let ends = Ink::BOTH.map(|ink| upper_ends(paint, ink, row, word));
    ones(ends[0] | ends[1]).flat_map(move |bit| {
        let here = Ink::BOTH.into_iter().filter(move |&ink| ends[ink as usize] >> bit & 1 == 1);
        here.map(move |ink| (Cell::new(row, 64 * word + bit), ink))
    })
}

/// The stroke that begins at `from` and goes on for as long as its colour does.
pub(super) fn stroke_from(paint: &Paint, (from, ink): (Cell, Ink)) -> Stroke {
    Stroke::longest(ink, from, |cell| paint.of(ink).get(cell))
}

/// Every stroke, by upper end in reading order.
pub fn strokes(paint: &Paint) -> impl Iterator<Item = Stroke> {
    let words = 0..paint.red.words_per_row();
    let ends_in_row = move |row| words.clone().flat_map(move |word| ends_in_word(paint, row, word));
    let ends = (0..paint.red.rows()).flat_map(ends_in_row);
    ends.map(|end| stroke_from(paint, end))
}

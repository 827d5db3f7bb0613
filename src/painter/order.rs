//! The strokes in order, without a list of them: a large board has millions.
//!
//! Finding a stroke by its number looks at 256 words. Finding what the strokes up to it have
//! painted looks at a band of rows, no taller than the board is wide.

use super::rules::{Ink, Paint, Stroke};
use super::strokes::{carried_down, ends_in_word, stroke_from, upper_ends};
use crate::grid::{BitGrid, Cell, low_bits};

const WORDS_PER_BLOCK: usize = 256;

/// How many strokes there are, and where in the board each 256 words' strokes begin.
pub struct StrokeIndex {
    pub red: u32,
    pub blue: u32,
    pub green_cells: u32,
    before_block: Vec<u32>,
}

/// The row and the word of every word of the board, from the one at `first` on.
fn words_from(paint: &Paint, first: usize) -> impl Iterator<Item = (usize, usize)> {
    let per_row = paint.red.words_per_row();
    (first..paint.red.words().len()).map(move |index| (index / per_row, index % per_row))
}

impl StrokeIndex {
    pub fn new(paint: &Paint) -> Self {
        let mut index = Self { red: 0, blue: 0, green_cells: 0, before_block: Vec::new() };
        for (place, (row, word)) in words_from(paint, 0).enumerate() {
            if place % WORDS_PER_BLOCK == 0 {
                index.before_block.push(index.count());
            }
            index.red += upper_ends(paint, Ink::Red, row, word).count_ones();
            index.blue += upper_ends(paint, Ink::Blue, row, word).count_ones();
            index.green_cells +=
                (paint.red.words()[place] & paint.blue.words()[place]).count_ones();
        }
        index
    }

    pub fn count(&self) -> u32 {
        self.red + self.blue
    }

    /// Stroke `number`, counted from 0, of the `paint` that this index was made from.
    pub fn stroke(&self, paint: &Paint, number: u32) -> Stroke {
        let block = self.before_block.partition_point(|&before| before <= number) - 1;
        let words = words_from(paint, block * WORDS_PER_BLOCK);
        let mut ends = words.flat_map(|(row, word)| ends_in_word(paint, row, word));
        let end = ends.nth((number - self.before_block[block]) as usize);
        stroke_from(paint, end.expect("there are so many strokes"))
    }
}

/// The paint of all the strokes up to and including one.
///
/// Above that stroke's upper end everything is painted. From there down, a cell is painted if it
/// continues a painted cell, and every diagonal soon runs off the side.
pub struct PaintedThrough {
    pub last: Stroke,
    band: Paint,
}

impl PaintedThrough {
    pub fn new(paint: &Paint, last: Stroke) -> Self {
        let [red, blue] = Ink::BOTH.map(|ink| band(paint, ink, last));
        Self { last, band: Paint { red, blue } }
    }

    /// The [value](Paint::value) of a cell, given the one that it has in the finished picture.
    #[inline]
    pub fn value(&self, cell: Cell, finished: usize) -> usize {
        match cell.row.checked_sub(self.last.from.row) {
            Some(row) => self.band.value(Cell::new(row, cell.column)),
            None => finished,
        }
    }
}

fn band(paint: &Paint, ink: Ink, last: Stroke) -> BitGrid {
    let grid = paint.of(ink);
    let top = last.from.row;
    let height = (grid.rows() - top).min(grid.columns());
    let per_row = grid.words_per_row();
    let mut words = grid.words()[top * per_row..][..height * per_row].to_vec();

    let early_columns = last.from.column + usize::from(ink <= last.ink);
    for (word, painted) in words[..per_row].iter_mut().enumerate() {
        let early = low_bits(early_columns.saturating_sub(64 * word));
        *painted &= early | !upper_ends(paint, ink, top, word);
    }
    for row in 1..height {
        let (above, here) = words[(row - 1) * per_row..].split_at_mut(per_row);
        for (word, painted) in here[..per_row].iter_mut().enumerate() {
            *painted &= carried_down(above, word, ink);
        }
    }
    BitGrid::from_words(height, grid.columns(), words)
}

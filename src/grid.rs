//! Cells, and grids of one bit a cell.
//!
//! A row is stored as 64-bit words, column 0 in the lowest bit. One `&` or `^` then compares 64
//! cells with their neighbours at once, which is where both solvers get their speed.

use serde::{Serialize, Serializer};
use std::sync::Arc;

/// A place on a board, counted from 0. Cells compare in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// As keys and links have it: `2,3`. Users count from 1.
    pub fn written(self) -> String {
        format!("{},{}", self.row + 1, self.column + 1)
    }

    /// It may be off the board: stepping back from 0 wraps round to a huge index.
    #[inline]
    pub fn offset(self, down: isize, right: isize) -> Self {
        Self::new(self.row.wrapping_add_signed(down), self.column.wrapping_add_signed(right))
    }

    /// The cells above, to the left, to the right and below, on the board or not.
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        [self.offset(-1, 0), self.offset(0, -1), self.offset(0, 1), self.offset(1, 0)]
    }

    /// Every cell of the straight line from here to `end`, with no gaps.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> + Clone {
        let length = self.row.abs_diff(end.row).max(self.column.abs_diff(end.column));
        (0..=length).map(move |step| {
            let share = step as f64 / length.max(1) as f64;
            let between = |a: usize, b: usize| (a as f64 + (b as f64 - a as f64) * share).round();
            let [row, column] = [between(self.row, end.row), between(self.column, end.column)];
            Self::new(row as usize, column as usize)
        })
    }
}

/// One cell, or the way from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub from: Cell,
    pub to: Cell,
}

impl Span {
    pub const fn at(cell: Cell) -> Self {
        Self { from: cell, to: cell }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
}

impl Size {
    pub fn cell_count(self) -> usize {
        self.rows.saturating_mul(self.columns)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// A cell's place in reading order.
    pub fn index(self, cell: Cell) -> usize {
        cell.row * self.columns + cell.column
    }

    /// The cell of a board of this size that is nearest to `cell`.
    pub fn nearest(self, cell: Cell) -> Cell {
        Cell::new(cell.row.min(self.rows - 1), cell.column.min(self.columns - 1))
    }
}

/// Users count from 1, as the problem statements do.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row as u32 + 1, self.column as u32 + 1].serialize(serializer)
    }
}

/// A rectangle of bits. The bits past the last column are always zero.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BitGrid {
    rows: usize,
    columns: usize,
    /// Shared until one of the copies changes, so that a copy of a huge board costs nothing.
    words: Arc<Vec<u64>>,
}

impl BitGrid {
    /// A grid of zeros, of at least one row and one column.
    pub fn new(rows: usize, columns: usize) -> Self {
        Self::from_words(rows, columns, vec![0; rows * columns.div_ceil(64)])
    }

    pub(crate) fn from_words(rows: usize, columns: usize, words: Vec<u64>) -> Self {
        debug_assert!(!words.is_empty() && words.len() == rows * columns.div_ceil(64));
        Self { rows, columns, words: Arc::new(words) }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn size(&self) -> Size {
        Size { rows: self.rows, columns: self.columns }
    }

    pub fn words_per_row(&self) -> usize {
        self.columns.div_ceil(64)
    }

    /// All rows, one after another.
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.words_per_row()..][..self.words_per_row()]
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(row, column)))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.size().contains(cell)
    }

    /// The bit at `cell`, or `false` off the grid.
    pub fn get(&self, cell: Cell) -> bool {
        self.contains(cell) && self.words[self.word_of(cell)] >> (cell.column % 64) & 1 == 1
    }

    pub fn set(&mut self, cell: Cell, value: bool) {
        assert!(self.contains(cell));
        let word = self.word_of(cell);
        let bit = cell.column % 64;
        if self.get(cell) != value {
            Arc::make_mut(&mut self.words)[word] ^= 1 << bit;
        }
    }

    /// Where in [`words`](Self::words) a cell is.
    pub fn word_of(&self, cell: Cell) -> usize {
        cell.row * self.words_per_row() + cell.column / 64
    }

    /// The grid at another size, cropped or padded with zeros at the bottom and the right.
    pub fn resized(&self, size: Size) -> Self {
        let mut words = vec![0; size.rows * size.columns.div_ceil(64)];
        let new_rows = words.chunks_mut(size.columns.div_ceil(64));
        for (new, old) in new_rows.zip(self.words.chunks(self.words_per_row())) {
            for (word, (new, old)) in new.iter_mut().zip(old).enumerate() {
                *new = old & low_bits(size.columns - 64 * word);
            }
        }
        Self::from_words(size.rows, size.columns, words)
    }

    /// The cells that are set here and not in `other`.
    pub fn without(&self, other: &Self) -> Self {
        let words = self.words.iter().zip(other.words()).map(|(a, b)| a & !b).collect();
        Self::from_words(self.rows, self.columns, words)
    }
}

/// For each cell of a row's `word`, the bit of the cell on its left.
#[inline]
pub fn left_neighbours(row: &[u64], word: usize) -> u64 {
    row[word] << 1 | if word == 0 { 0 } else { row[word - 1] >> 63 }
}

/// For each cell of a row's `word`, the bit of the cell on its right.
#[inline]
pub fn right_neighbours(row: &[u64], word: usize) -> u64 {
    row[word] >> 1 | row.get(word + 1).map_or(0, |next| next << 63)
}

/// A word with its lowest `count` bits set, and all of them from 64 up.
#[inline]
pub fn low_bits(count: usize) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}

/// The positions of a word's set bits, lowest first.
#[inline]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(position)
    })
}

//! Which cells a picture reads. A huge board has more of them than the screen has pixels.

use super::table;
use crate::grid::Cell;
use std::ops::Range;

/// All the cells that are in view, or an even spread of them.
#[derive(Clone, PartialEq)]
pub struct Sampling {
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
}

impl Sampling {
    pub fn new(
        rows: Range<usize>,
        columns: Range<usize>,
        most_down: f64,
        most_across: f64,
    ) -> Self {
        let spread = |range: Range<usize>, most: f64| {
            let count = range.len().min(most as usize).max(1);
            let stride = range.len() as f64 / count as f64;
            table(count, &|index| range.start + ((index as f64 + 0.5) * stride) as usize)
        };
        Self { rows: spread(rows, most_down), columns: spread(columns, most_across) }
    }

    /// In reading order.
    pub fn cells(&self) -> Vec<Cell> {
        self.map(|cell| cell)
    }

    /// What `read` gives for each cell, in reading order.
    #[inline]
    pub fn map<T>(&self, mut read: impl FnMut(Cell) -> T) -> Vec<T> {
        let mut values = Vec::with_capacity(self.rows.len() * self.columns.len());
        for &row in &self.rows {
            values.extend(self.columns.iter().map(|&column| read(Cell::new(row, column))));
        }
        values
    }
}

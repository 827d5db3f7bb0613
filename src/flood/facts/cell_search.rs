//! A breadth-first search on cells.

use crate::grid::{Cell, Size};

const UNSEEN: u32 = u32::MAX;

pub struct CellSearch {
    size: Size,
    /// In reading order: the fewest steps from the start.
    distances: Vec<u32>,
    /// How many cells are at each distance.
    pub ring_sizes: Vec<u32>,
}

impl CellSearch {
    /// `may_step` says whether the search may go from a cell to its neighbour.
    pub fn new(size: Size, start: Cell, may_step: impl Fn(Cell, Cell) -> bool) -> Self {
        let mut distances = vec![UNSEEN; size.cell_count()];
        let mut ring_sizes = Vec::new();
        let mut ring = vec![start];
        distances[size.index(start)] = 0;
        while !ring.is_empty() {
            ring_sizes.push(ring.len() as u32);
            for cell in std::mem::take(&mut ring) {
                for next in cell.neighbours() {
                    let is_new = size.contains(next) && distances[size.index(next)] == UNSEEN;
                    if is_new && may_step(cell, next) {
                        distances[size.index(next)] = ring_sizes.len() as u32;
                        ring.push(next);
                    }
                }
            }
        }
        Self { size, distances, ring_sizes }
    }

    pub fn distance(&self, cell: Cell) -> Option<u32> {
        let distance = self.size.contains(cell).then(|| self.distances[self.size.index(cell)]);
        distance.filter(|&distance| distance != UNSEEN)
    }
}

//! A breadth-first search on cells, which stays inside the region that it starts in.

use crate::grid::{BitGrid, Cell};
use std::collections::VecDeque;

pub struct CellSearch {
    /// By row, then by column: the fewest steps from the start, for each cell that was reached.
    distances: Vec<Vec<Option<u32>>>,
    /// How many cells are at each distance.
    pub ring_sizes: Vec<u32>,
}

impl CellSearch {
    pub fn new(black: &BitGrid, start: Cell) -> Self {
        let mut distances = vec![vec![None; black.columns()]; black.rows()];
        let mut ring_sizes = Vec::new();
        let mut queue = VecDeque::from([(start, 0)]);
        distances[start.row][start.column] = Some(0);
        while let Some((cell, distance)) = queue.pop_front() {
            ring_sizes.resize(distance as usize + 1, 0);
            ring_sizes[distance as usize] += 1;
            for next in cell.neighbours() {
                let is_alike = black.contains(next) && black.get(next) == black.get(start);
                if is_alike && distances[next.row][next.column].is_none() {
                    distances[next.row][next.column] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        Self { distances, ring_sizes }
    }

    pub fn distance(&self, cell: Cell) -> Option<u32> {
        self.distances[cell.row][cell.column]
    }
}

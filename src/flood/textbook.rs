//! The plain algorithm: a fill, a graph and a queue. The lesson shows this code at work.
//!
//! ```text
//!     X X O        0 0 1        0 - 1        from 0: 0 1 1 2     costs 2
//!     O X O   ->   2 0 1   ->   |   |   ->   from 1: 1 0 2 1     costs 2
//!     O O X        2 2 3        2 - 3        ...
//!     board        regions      graph        layers
//! ```
//!
//! The fill and the graph visit each cell once. One search visits each region and each edge once,
//! and there is a search from every region, so the whole is quadratic. That is ample for the
//! judge's 40×40 boards.

use crate::grid::{BitGrid, Cell};
use std::collections::VecDeque;

/// The answer: what the cheapest start costs.
pub fn fewest_flips(black: &BitGrid) -> u32 {
    let regions = Regions::new(black);
    let graph = Graph::new(black, &regions);
    graph.radius()
}

/// A board's regions, numbered in the order that a scan meets them.
pub struct Regions {
    /// By row, then by column.
    labels: Vec<Vec<Option<usize>>>,
    pub count: usize,
}

impl Regions {
    pub fn new(black: &BitGrid) -> Self {
        let labels = vec![vec![None; black.columns()]; black.rows()];
        let mut regions = Self { labels, count: 0 };
        for cell in black.cells() {
            if regions.labels[cell.row][cell.column].is_none() {
                regions.fill(black, cell);
                regions.count += 1;
            }
        }
        regions
    }

    /// Gives the next number to `first`, and to every cell of its colour that is joined to it.
    fn fill(&mut self, black: &BitGrid, first: Cell) {
        self.labels[first.row][first.column] = Some(self.count);
        let mut queue = VecDeque::from([first]);
        while let Some(cell) = queue.pop_front() {
            for next in cell.neighbours() {
                let is_alike = black.contains(next) && black.get(next) == black.get(first);
                if is_alike && self.labels[next.row][next.column].is_none() {
                    self.labels[next.row][next.column] = Some(self.count);
                    queue.push_back(next);
                }
            }
        }
    }

    /// The region that holds `cell`.
    pub fn at(&self, cell: Cell) -> usize {
        self.labels[cell.row][cell.column].expect("the scan reaches every cell")
    }
}

/// A node for each region, and an edge wherever two regions touch.
pub struct Graph {
    /// For each region, the regions that touch it.
    pub touching: Vec<Vec<usize>>,
}

/// What one breadth-first search found.
pub struct Search {
    /// For each region, its steps from the start.
    pub layers: Vec<u32>,
    /// The regions, in the order that they passed through the queue.
    pub order: Vec<usize>,
}

impl Graph {
    pub fn new(black: &BitGrid, regions: &Regions) -> Self {
        let mut graph = Self { touching: vec![Vec::new(); regions.count] };
        for cell in black.cells() {
            for next in cell.neighbours().into_iter().filter(|&next| black.contains(next)) {
                graph.join(regions.at(cell), regions.at(next));
            }
        }
        graph
    }

    /// Adds an edge, unless it is there already or would lead nowhere.
    pub fn join(&mut self, a: usize, b: usize) {
        if a != b && !self.touching[a].contains(&b) {
            self.touching[a].push(b);
            self.touching[b].push(a);
        }
    }

    /// Whoever joins the queue first leaves it first, so one layer is finished before the next.
    pub fn search(&self, start: usize) -> Search {
        const UNSEEN: u32 = u32::MAX;
        let mut layers = vec![UNSEEN; self.touching.len()];
        let mut order = Vec::new();
        let mut queue = VecDeque::from([start]);
        layers[start] = 0;
        while let Some(region) = queue.pop_front() {
            order.push(region);
            for &next in &self.touching[region] {
                if layers[next] == UNSEEN {
                    layers[next] = layers[region] + 1;
                    queue.push_back(next);
                }
            }
        }
        Search { layers, order }
    }

    /// The least cost of any start.
    pub fn radius(&self) -> u32 {
        let starts = 0..self.touching.len();
        starts.map(|start| self.search(start).cost()).min().expect("a board has a region")
    }
}

impl Search {
    /// The last region to leave the queue. None is further from the start.
    pub fn farthest(&self) -> usize {
        self.order[self.order.len() - 1]
    }

    /// How many flips the start takes: one for each layer beyond its own.
    pub fn cost(&self) -> u32 {
        self.layers[self.farthest()]
    }
}

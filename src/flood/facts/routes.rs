//! Shortest routes, for pointing at.

use super::Facts;
use crate::flood::textbook::Graph;
use crate::grid::{Cell, Span};
use std::collections::VecDeque;

/// A way from one cell to another through as few regions as possible.
pub struct Route {
    pub span: Span,
    pub regions: Vec<usize>,
    /// Each is next to the one before.
    pub cells: Vec<Cell>,
}

impl Route {
    pub fn new(facts: &Facts, span: Span) -> Self {
        let cells = if span.from == span.to { vec![span.from] } else { walk(facts, span) };
        let mut regions: Vec<_> = cells.iter().map(|&cell| facts.region_at(cell)).collect();
        regions.dedup();
        Self { span, regions, cells }
    }

    /// The cells where it turns.
    pub fn turns(&self) -> impl Iterator<Item = Cell> {
        let is_bent =
            |three: &&[Cell]| three[0].row != three[2].row && three[0].column != three[2].column;
        self.cells.windows(3).filter(is_bent).map(|three| three[1])
    }
}

/// A breadth-first search over cells. It only crosses into the next layer, and only into regions that
/// are on a shortest route.
fn walk(facts: &Facts, Span { from, to }: Span) -> Vec<Cell> {
    let layers = facts.layers_from(from);
    let remaining = facts.layers_from(to);
    let length = layers[facts.region_at(to)];
    let size = facts.black.size();
    // For each cell, which of its neighbours the search came from.
    let mut came_from: Vec<Option<u8>> = vec![None; size.cell_count()];
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front()
        && cell != to
    {
        let own_layer = layers[facts.region_at(cell)];
        for (back, next) in (0..4).rev().zip(cell.neighbours()) {
            if !size.contains(next) || next == from || came_from[size.index(next)].is_some() {
                continue;
            }
            let region = facts.region_at(next);
            if layers[region] >= own_layer && layers[region] + remaining[region] == length {
                came_from[size.index(next)] = Some(back);
                queue.push_back(next);
            }
        }
    }
    let previous =
        |cell: &Cell| Some(cell.neighbours()[usize::from(came_from[size.index(*cell)]?)]);
    let mut cells: Vec<_> = std::iter::successors(Some(to), previous).collect();
    cells.reverse();
    cells
}

/// The regions of a shortest route from layer 0 to `end`.
pub fn way_back(graph: &Graph, layers: &[u32], end: usize) -> Vec<usize> {
    let inwards = |&region: &usize| {
        graph.touching[region].iter().copied().find(|&other| layers[other] < layers[region])
    };
    let mut route: Vec<_> = std::iter::successors(Some(end), inwards).collect();
    route.reverse();
    route
}

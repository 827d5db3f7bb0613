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

/// A breadth-first search over cells, which only ever crosses into the next layer.
fn walk(facts: &Facts, Span { from, to }: Span) -> Vec<Cell> {
    let layers = facts.layers_from(from);
    let layer = |cell: Cell| layers[facts.region_at(cell)];
    let size = facts.black.size();
    let index = |cell: Cell| cell.row * size.columns + cell.column;
    let mut came_from = vec![None; size.cell_count()];
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front()
        && cell != to
    {
        let own_layer = layer(cell);
        for next in cell.neighbours() {
            let is_new = size.contains(next) && next != from && came_from[index(next)].is_none();
            if is_new && layer(next) >= own_layer {
                came_from[index(next)] = Some(cell);
                queue.push_back(next);
            }
        }
    }
    let mut cells: Vec<_> =
        std::iter::successors(Some(to), |&cell| came_from[index(cell)]).collect();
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

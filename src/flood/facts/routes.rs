//! Shortest routes, for pointing at.

use super::{CellSearch, Facts};
use crate::flood::textbook::Graph;
use crate::grid::{Cell, Span};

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

/// Any walk from `to` that only ever crosses into a layer nearer `from` passes through the fewest
/// regions. A search on cells finds the shortest such walk, and this follows it the other way.
fn walk(facts: &Facts, Span { from, to }: Span) -> Vec<Cell> {
    let layers = facts.layers_from(from);
    let is_inwards = |cell, next| layers[facts.region_at(next)] <= layers[facts.region_at(cell)];
    let search = CellSearch::new(facts.black.size(), to, is_inwards);
    let onward = |&cell: &Cell| {
        let left = search.distance(cell)?.checked_sub(1)?;
        let leads_on = |&next: &Cell| search.distance(next) == Some(left) && is_inwards(next, cell);
        cell.neighbours().into_iter().find(leads_on)
    };
    std::iter::successors(Some(from), onward).collect()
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

//! Why one flip lowers the radius by one at most, worked on one flip of this board.
//!
//! The flip merges a region and its neighbours into a *blob*. Take the best start afterwards, undo
//! the flip, and move that start one edge towards the blob:
//!
//! ```text
//!     c - w - ( n - v - n ) - far      a route across the blob is two longer, and saves one
//!     |
//!     other                            any other route is as long as it was, and loses one
//! ```
//!
//! So `w` costs at most one more than the new radius. `docs/algorithms.md` has the proof in full.

use crate::flood::facts::{Facts, way_back};
use crate::flood::textbook::Graph;

/// Trying every flip is cubic. This covers every 12×12 board.
pub const MOST_FLIPS_TRIED: usize = 150;

#[derive(Clone, Copy, PartialEq)]
pub enum LimitStep {
    Radii,
    Flip,
    After,
    Undone,
    Nearer,
}

impl LimitStep {
    pub const ALL: [Self; 5] = [Self::Radii, Self::Flip, Self::After, Self::Undone, Self::Nearer];
}

/// What one flip leads to, in terms of the regions before it.
pub struct AfterFlip {
    pub flipped: usize,
    pub in_blob: Vec<bool>,
    pub radius: u32,
    /// A best start afterwards, outside the blob if there is one, and else the flipped region.
    pub start: usize,
    /// Each region's steps from that start, afterwards.
    pub distances: Vec<u32>,
}

impl AfterFlip {
    pub fn new(graph: &Graph, flipped: usize) -> Self {
        let regions = 0..graph.touching.len();
        let is_in_blob = |region| region == flipped || graph.touching[flipped].contains(&region);
        let in_blob: Vec<bool> = regions.clone().map(is_in_blob).collect();
        // Afterwards the blob is the last node, so that it loses any tie.
        let mut standing_for: Vec<_> = regions.clone().filter(|&region| !in_blob[region]).collect();
        let mut node_of = vec![standing_for.len(); in_blob.len()];
        for (node, &region) in standing_for.iter().enumerate() {
            node_of[region] = node;
        }
        standing_for.push(flipped);

        let mut after = Graph { touching: vec![Vec::new(); standing_for.len()] };
        for region in regions {
            for &other in &graph.touching[region] {
                after.join(node_of[region], node_of[other]);
            }
        }
        let searches = (0..standing_for.len()).map(|node| after.search(node));
        let best = searches.min_by_key(|search| search.cost()).expect("the blob is a node");
        Self {
            flipped,
            in_blob,
            radius: best.cost(),
            start: standing_for[best.order[0]],
            distances: node_of.iter().map(|&node| best.layers[node]).collect(),
        }
    }

    pub fn starts_in_blob(&self) -> bool {
        self.start == self.flipped
    }

    /// The start before the flip that costs at most one more than the radius after it.
    pub fn nearer(&self, graph: &Graph) -> usize {
        let route = way_back(graph, &graph.search(self.start).layers, self.flipped);
        route.get(1).copied().unwrap_or(self.start)
    }

    /// Of the shortest routes from the start that meet the flipped region, the one that the flip
    /// shortens most. It shows best what undoing the flip does.
    pub fn route(&self, graph: &Graph) -> Vec<usize> {
        let from_start = graph.search(self.start).layers;
        let from_flipped = graph.search(self.flipped).layers;
        let is_beyond =
            |&region: &usize| from_start[region] == from_start[self.flipped] + from_flipped[region];
        let saving =
            |&region: &usize| (from_start[region] - self.distances[region], from_start[region]);
        let far =
            (0..from_start.len()).filter(is_beyond).max_by_key(saving).unwrap_or(self.flipped);
        let mut route = way_back(graph, &from_start, self.flipped);
        route.extend(&way_back(graph, &from_flipped, far)[1..]);
        route
    }
}

/// The flip to work on: the chosen start's, or else the most surprising, which is one that helps
/// though it is far from the centre.
pub fn example<'a>(facts: &Facts, after_flips: &'a [AfterFlip]) -> &'a AfterFlip {
    if facts.start.is_chosen() {
        return &after_flips[facts.start.region];
    }
    let surprise = |after: &&AfterFlip| {
        let helps = after.radius < facts.solution.answer;
        let is_off_center = facts.cost(after.flipped) > facts.solution.answer;
        let blob_size = facts.graph().touching[after.flipped].len();
        let layer = facts.layers()[after.flipped];
        (!after.starts_in_blob(), is_off_center, blob_size > 1, helps, layer)
    };
    after_flips.iter().max_by_key(surprise).expect("a board has a region")
}

//! The exact radius, without searching from every region.
//!
//! A start's *cost* is the distance to its farthest region. So one search, from any region `w`,
//! says something about every start `v`: it costs at least `distance(w, v)`. We call `w` a
//! *witness*, keep the best such lower bound for each region, and repeat:
//!
//! 1. Search from the region with the least bound. If its cost equals that bound, no region can be
//!    cheaper, and we are done.
//! 2. Otherwise one of the farthest regions from it is the next witness. That lifts the failed
//!    candidate's bound, and usually those of all the regions around it too.
//!
//! ```text
//!     a - b - c - d - e
//!     0   1   2   3   4      bounds after a search from the witness a
//!     4   3   2   3   4      and e
//!             ^              c costs 2, which equals its bound
//! ```
//!
//! A board suggests where to begin: its middle is a fair guess at the centre, and its corners at
//! the witnesses. Noise then takes about ten searches, whatever its size. The worst boards take a
//! number that grows with them; see `docs/performance.md`.
//!
//! The method is from Dragan, Habib and Viennot, arXiv:1803.04660.

use super::graph::Graph;
use super::regions::Regions;
use super::search::{PlaceInLayer, Search};
use crate::grid::Cell;

/// A board that needs more witnesses than this is a hard one.
const FEW_WITNESSES: usize = 12;
/// 2³² over the golden ratio. Its multiples, wrapping round, spread evenly and never bunch.
const GOLDEN_STEP: u32 = 0x9E37_79B9;

/// What is known of the answer so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub at_least: u32,
    pub at_most: u32,
}

impl Bounds {
    pub fn is_exact(self) -> bool {
        self.at_least == self.at_most
    }
}

/// Finds the centre, one search at a time so that a caller can show progress or stop.
pub struct CenterSearch {
    /// The cheapest start so far, which costs `bounds.at_most`. In the end, the centre.
    pub center: u32,
    pub bounds: Bounds,
    /// The witnesses that have been searched from.
    pub witnesses: Vec<u32>,
    /// The witnesses that have not been searched from yet.
    waiting: Vec<u32>,
    lower_bounds: Vec<u32>,
}

impl CenterSearch {
    /// Makes the first search, from the middle of the board.
    pub fn new(regions: &Regions, graph: &Graph, search: &mut Search) -> Self {
        let bottom = regions.rows() - 1;
        let right = regions.columns() - 1;
        let at = |(row, column)| regions.at(Cell::new(row, column));
        let center = at((bottom / 2, right / 2));
        let farthest = search.run(graph, center);

        // A corner is only a useful witness if it really is one of the graph's far ends.
        let mut waiting = [(0, 0), (bottom, right), (0, right), (bottom, 0)].map(at).to_vec();
        waiting.retain(|&corner| 4 * search.distances[corner as usize] > 3 * farthest.distance);
        if waiting.is_empty() {
            waiting.push(farthest.region);
        }
        // Any two regions are within two radii of each other, by way of the centre.
        let bounds = Bounds { at_least: farthest.distance.div_ceil(2), at_most: farthest.distance };
        Self {
            center,
            bounds,
            witnesses: Vec::new(),
            waiting,
            lower_bounds: vec![0; graph.region_count()],
        }
    }

    /// Makes at most one search, and returns whether the centre is now certain.
    pub fn advance(&mut self, graph: &Graph, search: &mut Search) -> bool {
        if let Some(witness) = self.waiting.pop() {
            // A start that costs more than the best so far is ruled out, so stop at that depth.
            search.run_to_depth(graph, witness, self.bounds.at_most);
            self.add_witness(witness, search);
            return false;
        }
        let least = self.lower_bounds.iter().fold(u32::MAX, |least, &bound| least.min(bound));
        // Taking the first makes the centre the first in reading order, so figures never change.
        let first = self.lower_bounds.iter().position(|&bound| bound == least);
        let candidate = first.expect("some region has the least bound") as u32;
        self.bounds.at_least = self.bounds.at_least.max(least);
        if candidate == self.center && least == self.bounds.at_most {
            return true;
        }
        let farthest = search.run_reporting(graph, candidate, self.next_witness_place());
        if farthest.distance <= self.bounds.at_most {
            self.center = candidate;
            self.bounds.at_most = farthest.distance;
        }
        // On an easy board a candidate rules out few starts, and would only slow the proof down.
        if self.is_hard() {
            self.add_witness(candidate, search);
        }
        self.waiting.push(farthest.region);
        farthest.distance == least
    }

    /// The last region that a search reaches is a good witness on most boards. But where the last
    /// layer is a long arc, that is its very end, which rules out little beyond the candidate. So
    /// a hard board takes its witnesses from all along the layer.
    fn next_witness_place(&self) -> PlaceInLayer {
        let scattered = PlaceInLayer(GOLDEN_STEP.wrapping_mul(self.witnesses.len() as u32));
        if self.is_hard() { scattered } else { PlaceInLayer::LAST }
    }

    fn is_hard(&self) -> bool {
        self.witnesses.len() > FEW_WITNESSES
    }

    /// Raises the bounds by the latest search, which was from `witness`.
    fn add_witness(&mut self, witness: u32, search: &Search) {
        for (bound, &distance) in self.lower_bounds.iter_mut().zip(&search.distances) {
            *bound = distance.max(*bound);
        }
        self.witnesses.push(witness);
    }
}

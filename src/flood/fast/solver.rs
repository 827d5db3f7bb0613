//! Puts the parts together: regions, graph, centre, proof. The searches are nearly all of the cost.

use super::graph::Graph;
use super::proof::{Proof, Prover};
use super::radius::{Bounds, CenterSearch};
use super::regions::Regions;
use super::search::Search;
use crate::grid::BitGrid;
use crate::lesson::game::MAX_TOUCHABLE_CELLS;

/// A larger graph is freed once the board is solved, since it takes most of a solve's memory.
const LARGEST_KEPT_GRAPH: usize = MAX_TOUCHABLE_CELLS;

/// Everything that is known about a solved board. A worker sends it back serialised.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Solution {
    pub regions: Regions,
    /// For further searches, if it is small enough.
    pub graph: Option<Graph>,
    pub answer: u32,
    /// The first central region in reading order.
    pub center: u32,
    /// For each region, its steps from the centre.
    pub layers: Vec<u32>,
    pub proof: Proof,
}

/// A solve in progress.
pub struct Solver {
    regions: Regions,
    graph: Graph,
    search: Search,
    center_search: CenterSearch,
    /// Set once the centre is certain.
    prover: Option<Prover>,
}

impl Solver {
    pub fn new(black: &BitGrid) -> Self {
        let regions = Regions::new(black);
        let graph = Graph::new(&regions);
        let mut search = Search::new(&graph);
        let center_search = CenterSearch::new(&regions, &graph, &mut search);
        Self { regions, graph, search, center_search, prover: None }
    }

    /// Makes one more search, and returns whether there was one to make. The caller stops when it
    /// knows enough, or has waited long enough.
    pub fn advance(&mut self) -> bool {
        let Self { graph, search, center_search, .. } = self;
        let Some(prover) = &mut self.prover else {
            self.prover = center_search.advance(graph, search).then(Prover::default);
            return true;
        };
        let Some(witness) = center_search.witnesses.pop() else { return false };
        prover.add_witness(witness, center_search.bounds.at_most, graph, search);
        true
    }

    pub fn bounds(&self) -> Bounds {
        self.center_search.bounds
    }

    /// How many regions one search visits, at most.
    pub fn region_count(&self) -> usize {
        self.regions.count()
    }

    /// Makes whatever searches are left.
    pub fn into_solution(mut self) -> Solution {
        while self.advance() {}
        let Self { regions, graph, mut search, center_search, prover } = self;
        search.run(&graph, center_search.center);
        let graph = Some(graph).filter(|_| regions.count() <= LARGEST_KEPT_GRAPH);
        Solution {
            answer: center_search.bounds.at_most,
            center: center_search.center,
            layers: search.distances,
            proof: prover.unwrap_or_default().finish(regions.count()),
            regions,
            graph,
        }
    }
}

//! Puts the parts together: regions, graph, centre, proof. The searches are nearly all of the cost.

use super::graph::Graph;
use super::proof::{Proof, Prover};
use super::radius::{Bounds, CenterSearch};
use super::regions::Regions;
use super::search::Search;
use crate::grid::BitGrid;

/// Everything that is known about a solved board.
pub struct Solved {
    pub regions: Regions,
    pub answer: u32,
    /// The first central region in reading order.
    pub center: u32,
    /// For each region, its steps from the centre.
    pub layers: Vec<u32>,
    pub proof: Proof,
}

/// A solve in progress. A call to [`advance`](Self::advance) makes one search, so a page can stay
/// responsive between calls.
pub struct Solver {
    regions: Regions,
    graph: Graph,
    search: Search,
    hunt: CenterSearch,
    /// Set once the centre is certain.
    prover: Option<Prover>,
}

impl Solver {
    pub fn new(black: &BitGrid) -> Self {
        let regions = Regions::new(black);
        let graph = Graph::new(&regions);
        let mut search = Search::new(&graph);
        let hunt = CenterSearch::new(&regions, &graph, &mut search);
        Self { regions, graph, search, hunt, prover: None }
    }

    /// Does a little more. Returns what is known so far, or `None` once nothing is left to do.
    pub fn advance(&mut self) -> Option<Bounds> {
        let Self { graph, search, hunt, .. } = self;
        match &mut self.prover {
            Some(prover) => prover.hear(hunt.witnesses.pop()?, hunt.bounds.at_most, graph, search),
            None => self.prover = hunt.advance(graph, search).then(Prover::default),
        }
        Some(hunt.bounds)
    }

    /// The fewest flips, without the proof.
    pub fn answer(mut self, progress: &mut dyn FnMut(Bounds)) -> u32 {
        while self.hunt.bounds.at_least < self.hunt.bounds.at_most {
            progress(self.hunt.bounds);
            self.advance();
        }
        self.hunt.bounds.at_most
    }

    /// The regions, the centre and the fewest flips, without the proof.
    pub fn center(mut self) -> (Regions, u32, u32) {
        while !self.hunt.advance(&self.graph, &mut self.search) {}
        (self.regions, self.hunt.center, self.hunt.bounds.at_most)
    }

    /// As [`finish`](Self::finish), but gives up once its searches have visited so many regions.
    pub fn finish_within(mut self, visits: usize) -> Option<Solved> {
        let is_done = (0..visits / self.regions.count()).any(|_| self.advance().is_none());
        is_done.then(|| self.finish(&mut |_| ()))
    }

    pub fn finish(mut self, progress: &mut dyn FnMut(Bounds)) -> Solved {
        while let Some(bounds) = self.advance() {
            progress(bounds);
        }
        let Self { regions, graph, mut search, hunt, prover } = self;
        let (center, answer) = (hunt.center, hunt.bounds.at_most);
        search.run(&graph, center);
        // The proof's memory can then be the graph's, which is several times the size.
        drop(graph);
        let proof = prover.unwrap_or_default().finish(regions.count());
        Solved { regions, answer, center, layers: search.distances, proof }
    }
}

impl Solved {
    /// The solve as plain numbers, to carry it from a worker to the page. Not a stored format.
    pub fn pack(&self) -> Vec<u32> {
        let Self { regions, layers, proof, .. } = self;
        let parts = [
            &regions.region_of_run,
            &regions.begun_by_row,
            layers,
            &proof.witnesses,
            &proof.ruled_out_by,
        ];
        let header = parts.map(|part| part.len() as u32);
        let mut packed = [&[self.answer, self.center][..], &header].concat();
        packed.reserve_exact(header.iter().sum::<u32>() as usize);
        parts.iter().for_each(|part| packed.extend_from_slice(part));
        packed
    }

    /// Undoes [`pack`](Self::pack), given the same board.
    pub fn unpack(black: &BitGrid, packed: &[u32]) -> Self {
        let (header, mut rest) = packed.split_at(7);
        let [region_of_run, begun_by_row, layers, witnesses, ruled_out_by] =
            std::array::from_fn(|part| {
                let taken;
                (taken, rest) = rest.split_at(header[2 + part] as usize);
                taken.to_vec()
            });
        let mut regions = Regions::unlabelled(black);
        (regions.region_of_run, regions.begun_by_row) = (region_of_run, begun_by_row);
        let proof = Proof { witnesses, ruled_out_by };
        Self { regions, answer: header[0], center: header[1], layers, proof }
    }
}

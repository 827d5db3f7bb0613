//! Why no start is cheaper than the answer, in a form that a reader can check.
//!
//! A *witness* rules out every start that is at least `answer` steps from it. The search for the
//! centre leaves a set of witnesses that together rule out all starts, but some of them add
//! nothing. We drop those, at the cost of one more search for each.

use super::graph::Graph;
use super::search::Search;
use crate::grid::ones;

#[derive(serde::Serialize, serde::Deserialize)]
pub struct Proof {
    /// Regions that rule out every start between them. Each one is needed.
    pub witnesses: Vec<u32>,
    /// For each region, the place in `witnesses` of the first one that rules it out.
    pub ruled_out_by: Vec<u32>,
}

/// A set of regions, 64 to a word, without the empty words. A hard board has hundreds of
/// witnesses, but each rules out only a few starts.
type RegionSet = Vec<(usize, u64)>;

fn members(set: &RegionSet) -> impl Iterator<Item = usize> {
    set.iter().flat_map(|&(word, bits)| ones(bits).map(move |bit| 64 * word + bit))
}

/// Turns a sufficient set of witnesses into a proof, one witness at a time.
#[derive(Default)]
pub struct Prover {
    /// Each witness so far, and the starts that it rules out.
    witnesses: Vec<(u32, RegionSet)>,
}

impl Prover {
    pub fn add_witness(&mut self, witness: u32, answer: u32, graph: &Graph, search: &mut Search) {
        search.run_to_depth(graph, witness, answer.saturating_sub(1));
        let too_far = |distances: &[u32]| {
            distances.iter().rfold(0, |bits, &distance| bits << 1 | u64::from(distance >= answer))
        };
        let words = search.distances.chunks(64).map(too_far).enumerate();
        self.witnesses.push((witness, words.filter(|&(_, bits)| bits != 0).collect()));
    }

    pub fn finish(mut self, region_count: usize) -> Proof {
        let mut times_ruled_out = vec![0; region_count];
        for (_, starts) in &self.witnesses {
            members(starts).for_each(|region| times_ruled_out[region] += 1);
        }
        self.witnesses.retain(|(_, starts)| {
            let is_needed = members(starts).any(|region| times_ruled_out[region] == 1);
            if !is_needed {
                members(starts).for_each(|region| times_ruled_out[region] -= 1);
            }
            is_needed
        });
        let mut ruled_out_by = times_ruled_out;
        for (place, (_, starts)) in self.witnesses.iter().enumerate().rev() {
            members(starts).for_each(|region| ruled_out_by[region] = place as u32);
        }
        Proof {
            witnesses: self.witnesses.iter().map(|&(witness, _)| witness).collect(),
            ruled_out_by,
        }
    }
}

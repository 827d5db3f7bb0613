//! The form in which a solution comes back from a worker. It is not a stored format.

use super::fast::{Solution, graph::Graph, proof::Proof, regions::Regions};
use bytemuck::pod_collect_to_vec;

impl Solution {
    pub fn into_arrays(self) -> Vec<Vec<u32>> {
        let Self { regions, graph, answer, center, layers, proof } = self;
        let Regions { columns, runs, region_of_run, begun_by_row } = regions;
        let mut arrays = vec![vec![answer, center, columns as u32], pod_collect_to_vec(&runs)];
        arrays.extend([region_of_run, begun_by_row, layers, proof.witnesses, proof.ruled_out_by]);
        arrays.extend(graph.into_iter().flat_map(|graph| [graph.starts, graph.neighbours]));
        arrays
    }

    pub fn from_arrays(mut arrays: impl Iterator<Item = Vec<u32>>) -> Option<Self> {
        let mut next = || arrays.next();
        let [answer, center, columns] = next()?.try_into().ok()?;
        let regions = Regions {
            columns: columns as usize,
            runs: pod_collect_to_vec(&next()?),
            region_of_run: next()?,
            begun_by_row: next()?,
        };
        let layers = next()?;
        let proof = Proof { witnesses: next()?, ruled_out_by: next()? };
        let graph = next().zip(next()).map(|(starts, neighbours)| Graph { starts, neighbours });
        Some(Self { regions, graph, answer, center, layers, proof })
    }
}

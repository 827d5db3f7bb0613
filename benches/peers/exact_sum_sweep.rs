//! Prints a graph's radius by webgraph-algo's ExactSumSweep, and the seconds that took.
//!
//! The arguments are a file of little-endian `u32` pairs, one for each edge, and which of the
//! library's two rules breaks ties: `total` or `first`.

use dsi_progress_logger::no_logs;
use std::time::Instant;
use webgraph::prelude::{CsrGraph, VecGraph};
use webgraph_algo::distances::exact_sum_sweep::{Level, Radius};

fn main() {
    let path = std::env::args().nth(1).expect("the path of an edge file");
    let by_total_distance = std::env::args().nth(2).is_some_and(|rule| rule == "total");
    let bytes = std::fs::read(path).expect("a readable edge file");
    let ends: Vec<_> =
        bytes.as_chunks().0.iter().map(|&end| u32::from_le_bytes(end) as usize).collect();
    let arcs = ends.as_chunks().0.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
    // Building the graph is left off the clock, along with the reading.
    let graph = CsrGraph::from_seq_graph(&VecGraph::from_arcs(arcs));

    let start = Instant::now();
    let radius = Radius::run_symm(&graph, by_total_distance, no_logs![]).radius;
    println!("{radius} {}", start.elapsed().as_secs_f64());
}

//! The textbook's breadth-first search, stopped just after a region has left the queue.

use crate::flood::facts::{Facts, letter};
use crate::flood::textbook::Search;
use crate::lesson::Trace;
use std::ops::Range;

pub struct Snapshot {
    pub search: Search,
    /// The region that has just left.
    pub region: usize,
    /// The places in the search's order that are in the queue now, and those that have just joined.
    pub waiting: Range<usize>,
    pub added: Range<usize>,
}

impl Snapshot {
    /// `index` regions have left before this one.
    pub fn new(facts: &Facts, index: usize) -> Self {
        let graph = facts.graph();
        let search = graph.search(facts.start.region);
        let mut places = vec![0; search.order.len()];
        for (place, &region) in search.order.iter().enumerate() {
            places[region] = place;
        }
        // A region joins the queue when the first of its neighbours leaves.
        let joined_after = |left: &[usize]| {
            let neighbours = left.iter().flat_map(|&region| &graph.touching[region]);
            neighbours.map(|&region| places[region]).max().unwrap_or(0) + 1
        };
        let back = joined_after(&search.order[..=index]);
        Self {
            region: search.order[index],
            waiting: index + 1..back,
            added: joined_after(&search.order[..index])..back,
            search,
        }
    }

    pub fn trace(&self) -> Trace {
        let letters = |places: &Range<usize>| {
            self.search.order[places.clone()].iter().map(|&region| letter(region)).collect()
        };
        Trace {
            region: letter(self.region),
            layer: self.search.layers[self.region],
            added: letters(&self.added),
            queue: letters(&self.waiting),
        }
    }
}

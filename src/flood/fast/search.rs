//! Breadth-first search, a whole layer at a time, in time linear in the graph.
//!
//! The textbook loop takes one region from a queue and asks of each neighbour, "seen before?". On
//! a random board the processor can guess neither that answer nor the length of the list, and each
//! wrong guess costs more than the work itself. So a layer goes through three plain loops instead:
//!
//! ```text
//!     layer          4      9          find where each region's list is,
//!     neighbours     1 5 7  5 4 12     copy the lists end to end,
//!     next layer       5 7      12     and keep the regions not seen before.
//! ```

use super::graph::{Graph, SHORT_LIST};

/// Which of the farthest regions a search reports: a share of the way along the last layer, in
/// 2³²ths. Whole numbers make the choice the same on every machine.
#[derive(Clone, Copy)]
pub struct PlaceInLayer(pub u32);

impl PlaceInLayer {
    pub const LAST: Self = Self(u32::MAX);

    fn among(self, layer: &[u32]) -> u32 {
        layer[((u64::from(self.0) * layer.len() as u64) >> 32) as usize]
    }
}

/// A search, which keeps its memory from one start to the next.
pub struct Search {
    /// For each region, the steps from the latest start.
    pub distances: Vec<u32>,
    seen: Vec<bool>,
    /// Begins with the current layer.
    buffer: Vec<u32>,
    lists: Vec<(u32, u32)>,
}

/// A region of a search's last layer.
#[derive(Clone, Copy)]
pub struct Farthest {
    pub region: u32,
    pub distance: u32,
}

impl Search {
    pub fn new(graph: &Graph) -> Self {
        let count = graph.region_count();
        Self {
            distances: vec![0; count],
            seen: vec![false; count],
            buffer: vec![0; 256],
            lists: vec![(0, 0); 256],
        }
    }

    pub fn run(&mut self, graph: &Graph, start: u32) -> Farthest {
        self.run_reporting(graph, start, PlaceInLayer::LAST)
    }

    pub fn run_reporting(&mut self, graph: &Graph, start: u32, place: PlaceInLayer) -> Farthest {
        self.spread(graph, start, u32::MAX - 1, place)
    }

    /// Stops after `depth` layers. Every region beyond gets the distance `depth + 1`.
    pub fn run_to_depth(&mut self, graph: &Graph, start: u32, depth: u32) -> Farthest {
        self.spread(graph, start, depth, PlaceInLayer::LAST)
    }

    fn spread(&mut self, graph: &Graph, start: u32, depth: u32, place: PlaceInLayer) -> Farthest {
        self.distances.fill(depth + 1);
        self.seen.fill(false);
        self.seen[start as usize] = true;
        self.buffer[0] = start;
        let mut layer_size = 1;
        let mut distance = 0;
        loop {
            let farthest = Farthest { region: place.among(&self.buffer[..layer_size]), distance };
            let neighbour_count = self.find_lists(graph, layer_size, distance);
            if distance == depth {
                return farthest;
            }
            self.copy_lists(graph, layer_size);
            layer_size = self.keep_unseen(neighbour_count);
            if layer_size == 0 {
                return farthest;
            }
            distance += 1;
        }
    }

    // The three loops are faster when each has the registers to itself, so they are not inlined.

    /// Also records the layer's distance. Returns how long the lists are together.
    #[inline(never)]
    fn find_lists(&mut self, graph: &Graph, layer_size: usize, distance: u32) -> usize {
        let distances = &mut self.distances[..];
        let mut total = 0;
        for (list, &region) in self.lists.iter_mut().zip(&self.buffer[..layer_size]) {
            distances[region as usize] = distance;
            *list = graph.list(region);
            total += list.1 as usize;
        }
        if self.buffer.len() < total + SHORT_LIST {
            self.buffer.resize(total + SHORT_LIST, 0);
            self.lists.resize(total + SHORT_LIST, (0, 0));
        }
        total
    }

    #[inline(never)]
    fn copy_lists(&mut self, graph: &Graph, layer_size: usize) {
        let neighbours = &graph.neighbours[..];
        let mut free = &mut self.buffer[..];
        for &(start, length) in &self.lists[..layer_size] {
            let start = start as usize;
            let length = length as usize;
            // Copying too much is quicker than counting, and the next list overwrites the excess.
            if length <= SHORT_LIST {
                free[..SHORT_LIST].copy_from_slice(&neighbours[start..start + SHORT_LIST]);
            } else {
                free[..length].copy_from_slice(&neighbours[start..start + length]);
            }
            free = &mut free[length..];
        }
    }

    /// Moves the unseen regions to the front of the buffer, and returns how many there are.
    #[inline(never)]
    fn keep_unseen(&mut self, count: usize) -> usize {
        let regions = &mut self.buffer[..count];
        let seen = &mut self.seen[..];
        let mut kept = 0;
        for index in 0..count {
            let region = regions[index];
            regions[kept] = region;
            kept += usize::from(!seen[region as usize]);
            seen[region as usize] = true;
        }
        kept
    }
}

//! The region graph.
//!
//! All neighbour lists lie end to end in one array, so a search reads memory in long stretches:
//!
//! ```text
//!     0 - 1 - 2        neighbours  [1 | 0 2 | 1]
//!                      starts      [0,  1,    3, 4]
//! ```
//!
//! Building it takes time in proportion to the number of runs.

use super::regions::Regions;

/// A search copies this many neighbours at once, so the array ends with as many spare places.
pub(super) const SHORT_LIST: usize = 8;

#[derive(serde::Serialize, serde::Deserialize)]
pub struct Graph {
    starts: Vec<u32>,
    pub(super) neighbours: Vec<u32>,
}

impl Graph {
    /// Walks the borders twice, to size the lists and then to fill them. Keeping the borders from
    /// the first walk would take as much memory again as the graph.
    pub fn new(regions: &Regions) -> Self {
        let mut starts = vec![0u32; regions.count() + 1];
        for_each_fresh_border(regions, |a, b| {
            starts[a] += 1;
            starts[b] += 1;
        });
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Each entry now marks the end of its list, and will have reached the start once it is full.
        let mut neighbours = vec![0; total as usize + SHORT_LIST];
        for_each_fresh_border(regions, |a, b| {
            starts[a] -= 1;
            neighbours[starts[a] as usize] = b as u32;
            starts[b] -= 1;
            neighbours[starts[b] as usize] = a as u32;
        });
        Self { starts, neighbours }
    }

    pub fn region_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The regions that touch `region`. One that touches it in several places may be repeated.
    pub fn neighbours(&self, region: u32) -> &[u32] {
        let (start, length) = self.list(region);
        &self.neighbours[start as usize..][..length as usize]
    }

    /// Where a region's list starts, and how long it is.
    #[inline(always)]
    pub(super) fn list(&self, region: u32) -> (u32, u32) {
        let end = self.starts[region as usize + 1];
        let start = self.starts[region as usize];
        (start, end - start)
    }
}

/// Skips a border if the younger region's last border was with the same neighbour. That is most
/// of the repeats, and costs only one comparison.
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+popcnt")))]
fn for_each_fresh_border(regions: &Regions, mut visit: impl FnMut(usize, usize)) {
    let mut last_met = vec![u32::MAX; regions.count()];
    regions.for_each_border(|a, b| {
        let older = a.min(b);
        let younger = a.max(b) as usize;
        if last_met[younger] != older {
            last_met[younger] = older;
            visit(older as usize, younger);
        }
    });
}

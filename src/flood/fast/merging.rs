//! Flips, made on the region graph. A whole game costs about as much as one search.
//!
//! Regions only ever merge, into *groups*, which union-find keeps. A flip has to find all that its
//! group touches. But members that were there at an earlier flip have had their neighbours swallowed
//! already, so each group lists just the others, its *rim*:
//!
//! ```text
//!     a - b - c - d - e - f      flip c:  {b c d} has the rim b, d
//!                                again:   {a b c d e} has the rim a, e
//! ```

use super::graph::Graph;

pub struct Merging<'a> {
    graph: &'a Graph,
    /// Each region points towards the leader of its group.
    parents: Vec<u32>,
    /// A rim is a ring that passes through its group's leader.
    next_on_rim: Vec<u32>,
    pub group_count: usize,
}

impl<'a> Merging<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let group_count = graph.region_count();
        let alone = || (0..group_count as u32).collect();
        Self { graph, parents: alone(), next_on_rim: alone(), group_count }
    }

    /// A leader has never been flipped, so its whole group has the colour that it began with.
    pub fn leader(&mut self, mut region: u32) -> u32 {
        while self.parents[region as usize] != region {
            let grandparent = self.parents[self.parents[region as usize] as usize];
            self.parents[region as usize] = grandparent;
            region = grandparent;
        }
        region
    }

    /// Flips the group that holds `region`. There must be another group.
    pub fn flip(&mut self, region: u32) {
        let flipped = self.leader(region);
        let touching = self.touching(flipped);
        let new_leader = touching[0];
        for other in touching {
            if self.leader(other) != new_leader {
                self.follow(other, new_leader);
                // Swapping one link of each makes two rings into one.
                self.next_on_rim.swap(other as usize, new_leader as usize);
            }
        }
        self.follow(flipped, new_leader);
    }

    /// The leaders of the groups that touch this leader's. Some may be repeated.
    fn touching(&mut self, leader: u32) -> Vec<u32> {
        let mut touching = Vec::new();
        let mut member = leader;
        loop {
            let neighbours = self.graph.neighbours(member).iter();
            let leaders = neighbours.map(|&neighbour| self.leader(neighbour));
            touching.extend(leaders.filter(|&other| other != leader));
            member = self.next_on_rim[member as usize];
            if member == leader {
                return touching;
            }
        }
    }

    fn follow(&mut self, old_leader: u32, new_leader: u32) {
        self.parents[old_leader as usize] = new_leader;
        self.group_count -= 1;
    }
}

//! Where in a region there is room for a label.

use crate::flood::fast::regions::Regions;
use crate::grid::{Cell, Size};
use crate::picture::{Point, Sampling};

/// A connected piece of a region, as far as it was sampled.
pub struct Patch {
    pub region: usize,
    /// The cell that is deepest inside it. Its middle would not do: a ring's is outside it.
    pub anchor: Cell,
    /// Its centre of mass, as shares of the width and height that were sampled.
    pub middle: Point,
    /// 1 at the patch's edge, and one more for each sample further in.
    pub depth: u32,
}

/// The sampled cells' regions, as a small board of their own.
struct Samples {
    size: Size,
    regions: Vec<u32>,
}

impl Samples {
    fn place(&self, index: usize) -> Cell {
        Cell::new(index / self.size.columns, index % self.size.columns)
    }

    fn is_in(&self, place: Cell, region: u32) -> bool {
        self.size.contains(place) && self.regions[self.size.index(place)] == region
    }

    /// The samples that are joined to `first`, which are then `seen`.
    fn fill(&self, first: usize, seen: &mut [bool]) -> Vec<Cell> {
        let mut members = vec![self.place(first)];
        seen[first] = true;
        let mut done = 0;
        while done < members.len() {
            for next in members[done].neighbours() {
                if self.is_in(next, self.regions[first]) && !seen[self.size.index(next)] {
                    seen[self.size.index(next)] = true;
                    members.push(next);
                }
            }
            done += 1;
        }
        members
    }

    /// How deep inside its region each sample is: one sweep forwards and one back, each taking one
    /// more than the least of the four neighbours that it has already passed.
    fn depths(&self) -> Vec<u32> {
        const PASSED: [(isize, isize); 4] = [(0, -1), (-1, -1), (-1, 0), (-1, 1)];
        let count = self.regions.len();
        let mut depths = vec![u32::MAX; count];
        for direction in [1, -1] {
            for visit in 0..count {
                let index = if direction == 1 { visit } else { count - 1 - visit };
                for (down, right) in PASSED {
                    let other = self.place(index).offset(direction * down, direction * right);
                    let is_inside = self.is_in(other, self.regions[index]);
                    let behind = if is_inside { depths[self.size.index(other)] } else { 0 };
                    depths[index] = depths[index].min(behind + 1);
                }
            }
        }
        depths
    }
}

pub fn patches(regions: &Regions, sampling: &Sampling) -> Vec<Patch> {
    let samples = Samples {
        size: Size { rows: sampling.rows.len(), columns: sampling.columns.len() },
        regions: sampling.map(|cell| regions.at(cell)),
    };
    let depths = samples.depths();
    let depth = |place: Cell| depths[samples.size.index(place)];
    let point = |place: Cell| Point::new(place.column as f64, place.row as f64);
    let extent = Point::new(samples.size.columns as f64, samples.size.rows as f64);
    let mut seen = vec![false; depths.len()];
    let mut patches = Vec::new();
    for first in 0..depths.len() {
        if seen[first] {
            continue;
        }
        let members = samples.fill(first, &mut seen);
        let middle = members.iter().copied().map(point).sum::<Point>() / members.len() as f64;
        // Of the deepest samples, take the one nearest the middle.
        let merit = |place: Cell| f64::from(depth(place)) * 1e4 - point(place).distance(middle);
        let better = |best, place| if merit(place) > merit(best) + 1e-6 { place } else { best };
        let best = members.iter().copied().fold(members[0], better);
        patches.push(Patch {
            region: samples.regions[first] as usize,
            anchor: Cell::new(sampling.rows[best.row], sampling.columns[best.column]),
            middle: (middle + 0.5) / extent,
            depth: depth(best),
        });
    }
    patches
}

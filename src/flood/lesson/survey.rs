//! What is in view: which region each sampled cell is in, and where there is room for a label.

use crate::flood::Solved;
use crate::flood::fast::regions::Regions;
use crate::grid::Cell;
use crate::picture::{BoardView, Point, Sampling};

pub struct Survey {
    pub sampling: Sampling,
    /// For each sampled cell, its region and that region's layer.
    pub samples: Vec<(u32, u32)>,
    pub patches: Vec<Patch>,
    /// The cells from one of the patches' samples to the next.
    pub patch_stride: f64,
}

/// A connected piece of a region, as far as it was sampled.
pub struct Patch {
    pub region: u32,
    /// The cell that is deepest inside it.
    pub anchor: Cell,
    /// 1 at the patch's edge, and one more for each sample further in.
    pub depth: u32,
}

impl Survey {
    pub fn new(solved: &Solved, sampling: Sampling, view: &BoardView) -> Self {
        let samples = sampling.map(|cell| {
            let region = solved.regions.at(cell);
            (region, solved.layers[region as usize])
        });
        // Labels need a dozen pixels, so a coarser look is enough to place them. Past some point it
        // would see patches in what is really dust.
        let coarse = view.sampling(4.0);
        let patch_stride = view.ranges().1.len() as f64 / coarse.columns.len() as f64;
        let is_legible =
            view.cell_size() >= 4.0 || solved.regions.count() <= super::study::MOST_NODES;
        let patches = if is_legible { patches(&solved.regions, &coarse) } else { Vec::new() };
        Self { sampling, samples, patches, patch_stride }
    }
}

pub fn patches(regions: &Regions, sampling: &Sampling) -> Vec<Patch> {
    let (samples, width) = (sampling.map(|cell| regions.at(cell)), sampling.columns.len());
    let depths = depths(&samples, width);
    let point = |index: usize| Point::new((index % width) as f64, (index / width) as f64);
    let (mut seen, mut members, mut patches) = (vec![false; samples.len()], Vec::new(), Vec::new());
    for first in 0..samples.len() {
        if std::mem::replace(&mut seen[first], true) {
            continue;
        }
        members.clear();
        members.push(first);
        let (mut middle, mut filled) = (Point::default(), 0);
        while let Some(&index) = members.get(filled) {
            filled += 1;
            middle = middle.mix(point(index), 1.0 / filled as f64);
            let sideways = [
                (index % width > 0).then(|| index - 1),
                (index % width + 1 < width).then_some(index + 1),
            ];
            for next in
                sideways.into_iter().flatten().chain([index.wrapping_sub(width), index + width])
            {
                if samples.get(next) == Some(&samples[first])
                    && !std::mem::replace(&mut seen[next], true)
                {
                    members.push(next);
                }
            }
        }
        // Of the deepest samples, take the one nearest the middle.
        let merit = |index: usize| f64::from(depths[index]) * 1e4 - point(index).distance(middle);
        let best = members.iter().fold(first, |best, &index| {
            if merit(index) > merit(best) + 1e-6 { index } else { best }
        });
        let anchor = Cell::new(sampling.rows[best / width], sampling.columns[best % width]);
        patches.push(Patch { region: samples[first], anchor, depth: depths[best] });
    }
    patches
}

/// How deep inside its region each sample is: one sweep forwards and one back, each taking one
/// more than the least of the four neighbours that it has already passed.
fn depths(samples: &[u32], width: usize) -> Vec<u32> {
    let mut depths = vec![u32::MAX; samples.len()];
    for forwards in [true, false] {
        for visit in 0..samples.len() {
            let index = if forwards { visit } else { samples.len() - 1 - visit };
            let on_edge = visit < width || visit % width == 0 || visit % width == width - 1;
            let behind =
                [1, width - 1, width, width + 1].into_iter().filter(|_| !on_edge).map(|back| {
                    let other = if forwards { index - back } else { index + back };
                    if samples[other] == samples[index] { depths[other] } else { 0 }
                });
            depths[index] = depths[index].min(behind.min().unwrap_or(0) + 1);
        }
    }
    depths
}

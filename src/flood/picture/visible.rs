//! What is in view: which region each sampled cell is in, and where there is room for a label.

use crate::flood::facts::Facts;
use crate::flood::facts::patches::{Patch, patches};
use crate::grid::{Cell, Size};
use crate::picture::{BoardView, Point, Rect, Sampling};

pub struct Visible {
    pub sampling: Sampling,
    pub samples: Vec<Sample>,
    pub patches: Vec<Patch>,
    /// The cells from one of the patches' samples to the next.
    pub patch_stride: f64,
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub region: u32,
    pub layer: u32,
}

impl Visible {
    pub fn new(facts: &Facts, view: &BoardView) -> Self {
        let sampling = view.sampling(1.0);
        let layers = facts.layers();
        let samples = sampling.map(|cell| {
            let region = facts.region_at(cell);
            Sample { region: region as u32, layer: layers[region] }
        });
        // Labels need a dozen pixels, so a coarser look is enough to place them. Past some point it
        // would see patches in what is really dust.
        let coarse = view.sampling(4.0);
        let is_legible = view.cell_size() >= 4.0 || facts.diagram.is_some();
        let patches = is_legible.then(|| patches(&facts.solution.regions, &coarse));
        Self {
            sampling,
            samples,
            patches: patches.unwrap_or_default(),
            patch_stride: view.ranges().1.len() as f64 / coarse.columns.len() as f64,
        }
    }

    /// Strips along every border of the regions that are inside. Cells must be large
    /// enough that all those in view were sampled.
    pub fn borders(
        &self,
        view: &BoardView,
        width: f64,
        is_inside: &dyn Fn(usize) -> bool,
    ) -> Vec<Rect> {
        let Sampling { rows, columns } = &self.sampling;
        let size = Size { rows: rows.len(), columns: columns.len() };
        let inside: Vec<_> =
            self.samples.iter().map(|sample| is_inside(sample.region as usize)).collect();
        let inside_at = |cell: Cell| size.contains(cell) && inside[size.index(cell)];
        let corner =
            |cell: Cell| view.point((rows[0] + cell.row) as f64, (columns[0] + cell.column) as f64);
        let half = (width / 2.0).floor();
        let mut strips = Vec::new();
        // Walks from `cell` along a line of the grid, `down` and `right` at a time.
        let mut follow = |mut cell: Cell, down: isize, right: isize, length: usize| {
            let mut start = None;
            for _ in 0..=length {
                if inside_at(cell) != inside_at(cell.offset(-right, -down)) {
                    start = start.or(Some(corner(cell)));
                } else if let Some(from) = start.take() {
                    let extent = corner(cell) - from + Point::new(width, width);
                    strips.push(Rect::new(from.x - half, from.y - half, extent.x, extent.y));
                }
                cell = cell.offset(down, right);
            }
        };
        (0..=size.rows).for_each(|row| follow(Cell::new(row, 0), 0, 1, size.columns));
        (0..=size.columns).for_each(|column| follow(Cell::new(0, column), 1, 0, size.rows));
        strips
    }
}

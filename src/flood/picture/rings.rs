//! The search on cells: each cell that it has reached has the colour and the number of its distance.

use super::blend::Blend;
use crate::grid::Cell;
use crate::picture::{BoardView, Color, Mark, Sampling, ramp};

/// Smaller cells than this, in pixels, have no room for a number.
const SMALLEST_NUMBERED: f64 = 12.0;

/// A cell's distance, and how much of that shows, from 0 to 1.
fn reached(blend: &Blend, cell: Cell) -> Option<(u32, f64)> {
    let distance = blend.facts.cell_search().distance(cell)?;
    let share = blend.share_of(|pose| pose.ring.is_some_and(|ring| distance <= ring));
    (share > 0.0).then_some((distance, share))
}

/// Goes over the `colors` of the sampled cells, and returns the numbers.
pub fn draw(
    blend: &Blend,
    sampling: &Sampling,
    view: &BoardView,
    colors: &mut [[u8; 4]],
) -> Vec<Mark> {
    let mut numbers = Vec::new();
    if blend.poses.iter().all(|pose| pose.ring.is_none()) {
        return numbers;
    }
    for (cell, color) in sampling.cells().into_iter().zip(colors) {
        let Some((distance, share)) = reached(blend, cell) else { continue };
        *color = Color(*color).mix(ramp(distance), share).0;
        if view.cell_size() >= SMALLEST_NUMBERED {
            let ink = ramp(distance).lettering().faded(share);
            let center = view.center_of(cell);
            numbers.extend(Mark::label(center, view.cell_size(), &distance.to_string(), ink));
        }
    }
    numbers
}

//! The numbers of the rows and columns, so that "row 3, column 5" can be found.

use super::{BoardView, Mark, Point};
use crate::grid::Cell;
use std::ops::Range;

const SIZE: f64 = 11.0;
pub const HEIGHT: f64 = 16.0;

/// The room that the numbers up to `count` take.
pub fn width(count: usize) -> f64 {
    7.0 * f64::from(count.ilog10() + 1) + 7.0
}

pub fn draw(view: &BoardView) -> Vec<Mark> {
    let (rows, columns) = view.ranges();
    let color = view.viewport.theme.muted();
    let number = |index: usize, place| Mark::text(place, SIZE, (index + 1).to_string(), color);
    let left = view.visible.x - width(view.size.rows) / 2.0 - 1.0;
    let top = view.visible.y - HEIGHT / 2.0 - 2.0;

    let mut marks = Vec::new();
    for row in labelled(rows, HEIGHT / view.cell_size()) {
        let y = view.center_of(Cell::new(row, 0)).y;
        if (view.visible.y..view.visible.bottom()).contains(&y) {
            marks.push(number(row, Point::new(left, y)));
        }
    }
    for column in labelled(columns, width(view.size.columns) / view.cell_size()) {
        let x = view.center_of(Cell::new(0, column)).x;
        if (view.visible.x..view.visible.right()).contains(&x) {
            marks.push(number(column, Point::new(x, top)));
        }
    }
    marks
}

/// Every index, or every 2nd, 5th, 10th and so on: the first that leaves `least_apart` between them.
fn labelled(range: Range<usize>, least_apart: f64) -> impl Iterator<Item = usize> {
    let mut strides = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    let stride = strides.find(|&stride| stride as f64 >= least_apart).unwrap_or(range.end);
    let first = (range.start + 1).next_multiple_of(stride) - 1;
    (first..range.end).step_by(stride)
}

//! Strokes as lines. They make `\`, `/` and `×`, so nothing depends on telling red from green.

use super::pose::Pose;
use crate::grid::Cell;
use crate::painter::{Ink, Paint, Stroke};
use crate::picture::{BoardView, Color, Frame, Mark, Point, Theme, badge};

/// Cells smaller than this, in pixels, are solid colour with no lines.
pub const SMALLEST_LINED_CELL: f64 = 6.0;
/// How far a line runs past the middle of its last cell, in cells.
const OVERHANG: f64 = 0.27;

pub fn ink_color(theme: &Theme, ink: Ink) -> Color {
    match ink {
        Ink::Red => theme.red,
        Ink::Blue => theme.blue,
    }
}

/// The place that is so many cells down `ink`'s diagonal from the middle of `cell`.
fn along(view: &BoardView, ink: Ink, cell: Cell, cells: f64) -> Point {
    let sideways = if ink == Ink::Red { cells } else { -cells };
    view.point(cell.row as f64 + 0.5 + cells, cell.column as f64 + 0.5 + sideways)
}

/// The line of a stroke on the screen.
pub fn segment(view: &BoardView, Stroke { ink, from, to }: Stroke) -> [Point; 2] {
    [along(view, ink, from, -OVERHANG), along(view, ink, to, OVERHANG)]
}

pub fn line(view: &BoardView, stroke: Stroke, width: f64, color: Color) -> Mark {
    Mark::Lines { segments: vec![segment(view, stroke)], width, color }
}

/// A broad band behind or over a stroke, to point it out.
pub fn highlight(view: &BoardView, stroke: Stroke, color: Color) -> Mark {
    line(view, stroke, (view.cell_size() * 0.42).max(5.0), color)
}

/// The unbroken diagonal runs of cells in view that pass `test`.
pub fn runs(view: &BoardView, ink: Ink, test: &dyn Fn(Cell) -> bool) -> Vec<[Point; 2]> {
    // One cell more on each side lets lines run off the edge of a zoomed view.
    let (rows, columns) = view.ranges();
    let [rows, columns] = [rows, columns].map(|range| range.start.saturating_sub(1)..range.end + 1);
    let passes =
        |cell: Cell| rows.contains(&cell.row) && columns.contains(&cell.column) && test(cell);
    let mut segments = Vec::new();
    for row in rows.clone() {
        for from in columns.clone().map(|column| Cell::new(row, column)) {
            if test(from) && !passes(ink.along(from, -1)) {
                segments.push(segment(view, Stroke::longest(ink, from, passes)));
            }
        }
    }
    segments
}

/// A cross on the gap before each upper end of one colour. Cells that are too small for that change
/// colour instead.
pub fn mark_gaps(view: &BoardView, picture: &Paint, ink: Ink, opacity: f64, frame: &mut Frame) {
    let theme = &view.viewport.theme;
    let is_end = |cell: Cell| picture.is_upper_end(ink, cell);
    if view.cell_size() < SMALLEST_LINED_CELL {
        let ends = view.sampling(1.0).map(is_end);
        for (fill, _) in frame.cells[0].colors.iter_mut().zip(ends).filter(|&(_, is_end)| is_end) {
            *fill = Color(*fill).mix(theme.text, opacity).0;
        }
        return;
    }
    let mut crosses = Vec::new();
    for cell in view.sampling(1.0).cells().into_iter().filter(|&cell| is_end(cell)) {
        // At the board's edge the gap is the edge itself, and has less room.
        let is_inside = picture.size().contains(ink.along(cell, -1));
        let gap = along(view, ink, cell, if is_inside { -1.0 } else { -0.5 });
        let arm =
            if is_inside { 0.2 * view.cell_size() } else { (0.12 * view.cell_size()).min(5.0) };
        crosses.extend(
            [Point::new(arm, arm), Point::new(arm, -arm)].map(|arm| [gap - arm, gap + arm]),
        );
    }
    let width = (view.cell_size() * 0.08).clamp(1.2, 4.0);
    frame.add(badge::lined(crosses, width, theme.accent, theme.background), opacity);
}

/// A stroke's number, on its upper end.
pub struct Number {
    pub stroke: Stroke,
    pub number: u32,
    pub center: Point,
    pub radius: f64,
}

/// The numbers of `pose` that are in view and can be read. That of the step's own stroke always can.
pub fn numbers(view: &BoardView, picture: &Paint, pose: &Pose) -> Vec<Number> {
    let shows_both = pose.proved.is_none() && !pose.is_apart;
    let mut numbers = Vec::new();
    for &(stroke @ Stroke { ink, from, .. }, number) in &pose.numbered {
        // Where a red and a blue stroke begin in one cell, each takes a side of it.
        let is_shared = shows_both && picture.is_upper_end(ink.other(), from);
        let (offset, size) = if is_shared { (-0.25, 0.24) } else { (-0.14, 0.31) };
        let mut center = along(view, ink, from, offset);
        let mut radius = size * view.cell_size();
        let least = badge::least_radius(&number.to_string());
        if !view.visible.contains(center) {
            continue;
        } else if pose.stroke == Some(stroke) && radius < least {
            // It grows away from its stroke, so as not to hide it, and over any other number.
            center = along(view, ink, from, offset - (least - radius) / view.cell_size());
            radius = least + 1.0;
            center = view.visible.inset(radius - 3.0).nearest(center);
            numbers.retain(|other: &Number| other.center.distance(center) >= radius + other.radius);
        } else if radius < least - 1.5 {
            continue;
        }
        numbers.push(Number { stroke, number, center, radius });
    }
    numbers
}

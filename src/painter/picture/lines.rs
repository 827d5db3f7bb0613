//! Strokes as lines. They make `\`, `/` and `×`, so nothing depends on telling red from green.

use crate::grid::Cell;
use crate::painter::{Ink, Paint, Stroke};
use crate::picture::{BoardView, Color, Frame, Mark, Point, Theme};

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

/// A broad band behind or over a stroke, to point it out.
pub fn highlight(view: &BoardView, stroke: Stroke, color: Color) -> Mark {
    let width = (view.cell_size() * 0.42).max(5.0);
    Mark::Lines { segments: vec![segment(view, stroke)], width, color }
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

/// A dot on each upper end of one colour, with its number where that fits, and a cross on the gap
/// before it. Cells that are too small for a dot change colour instead.
pub fn mark_upper_ends(
    view: &BoardView,
    picture: &Paint,
    ink: Ink,
    opacity: f64,
    frame: &mut Frame,
) {
    let theme = &view.viewport.theme;
    let grid = picture.of(ink);
    let is_end = |cell: Cell| grid.get(cell) && !grid.get(ink.along(cell, -1));
    if view.cell_size() < SMALLEST_LINED_CELL {
        let ends = view.sampling(1.0).map(is_end);
        for (fill, _) in frame.cells[0].colors.iter_mut().zip(ends).filter(|&(_, is_end)| is_end) {
            *fill = Color(*fill).mix(theme.text, opacity).0;
        }
        return;
    }
    let radius = view.cell_size() * 0.21;
    let color = ink_color(theme, ink).mix(theme.text, 0.25);
    // Numbers would start again at the edge of a zoomed view.
    let is_numbered = view.ranges() == (0..grid.rows(), 0..grid.columns());
    let ends = view.sampling(1.0).cells().into_iter().filter(|&cell| is_end(cell));
    for (index, cell) in ends.enumerate() {
        let center = along(view, ink, cell, -0.19);
        frame.marks.push(Mark::Disc {
            center,
            radius: radius.max(2.5),
            color: color.faded(opacity),
        });
        let number = Mark::label(
            center,
            1.9 * radius,
            (index + 1).to_string(),
            color.lettering().faded(opacity),
        );
        frame.marks.extend(number.filter(|_| is_numbered));
        // At the board's edge the gap is the edge itself.
        let is_inside = grid.contains(ink.along(cell, -1));
        let gap = along(view, ink, cell, if is_inside { -0.72 } else { -0.42 });
        let arm = (view.cell_size() * 0.085).clamp(1.5, 7.0);
        let segments =
            [Point::new(arm, arm), Point::new(arm, -arm)].map(|arm| [gap - arm, gap + arm]);
        frame.marks.push(Mark::Lines {
            segments: segments.to_vec(),
            width: 0.55 * arm,
            color: color.faded(opacity),
        });
    }
}

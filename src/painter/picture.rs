//! The Painter board: tinted cells, with each stroke as a line. The lines make `\`, `/` and `×`, so
//! nothing depends on telling red from green.

use super::{Ink, Paint, Stroke};
use crate::Cell;
use crate::picture::{BoardView, Color, Frame, Mark, Point, Theme, ease, mix};

/// Cells smaller than this, in pixels, are solid colour with no lines.
const SMALLEST_LINED_CELL: f64 = 6.0;
/// How far a line runs past the middle of its last cell, in cells.
const OVERHANG: f64 = 0.27;

/// Paint that is changing from `before` to `after`.
pub struct Scene<'a> {
    /// Shows faintly wherever there is no paint.
    pub picture: &'a Paint,
    pub before: &'a Paint,
    pub after: &'a Paint,
    pub progress: f64,
    /// Changes from end to end. Any other difference fades.
    pub stroke: Option<Stroke>,
}

/// The paint at rest.
pub fn plain_frame(paint: &Paint, view: &BoardView, theme: &Theme) -> Frame {
    Scene { picture: paint, before: paint, after: paint, progress: 1.0, stroke: None }
        .draw(view, theme)
}

pub fn ink_color(theme: &Theme, ink: Ink) -> Color {
    if ink == Ink::Red { theme.red } else { theme.blue }
}

/// The line of a stroke on the screen.
fn segment(view: &BoardView, Stroke { ink, from, to }: Stroke) -> [Point; 2] {
    let sideways = if ink == Ink::Red { OVERHANG } else { -OVERHANG };
    [(from, -1.0), (to, 1.0)].map(|(cell, sign)| {
        view.point(
            cell.row as f64 + 0.5 + sign * OVERHANG,
            cell.column as f64 + 0.5 + sign * sideways,
        )
    })
}

/// A broad band behind or over a stroke, to point it out.
pub fn highlight(view: &BoardView, stroke: Stroke, color: Color) -> Mark {
    Mark::Lines {
        segments: vec![segment(view, stroke)],
        width: (view.cell_size() * 0.42).max(5.0),
        color,
    }
}

/// The unbroken diagonal runs of cells in view that pass `test`.
fn runs(view: &BoardView, ink: Ink, test: &dyn Fn(Cell) -> bool) -> Vec<[Point; 2]> {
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

impl Scene<'_> {
    /// How far the change has come at a cell.
    fn progress_at(&self, ink: Ink, cell: Cell) -> f64 {
        match self.stroke.filter(|stroke| stroke.covers(ink, cell)) {
            Some(stroke) => (ease(self.progress) * stroke.length() as f64
                - (cell.row - stroke.from.row) as f64)
                .clamp(0.0, 1.0),
            None => ease(2.0 * self.progress),
        }
    }

    /// How much of a colour a cell has, from 0 to 1.
    fn amount(&self, ink: Ink, cell: Cell) -> f64 {
        let [before, after] =
            [self.before, self.after].map(|paint| f64::from(paint.of(ink).get(cell)));
        if before == after { after } else { mix(before, after, self.progress_at(ink, cell)) }
    }

    /// The board, not yet finished, so that the caller can add marks of its own.
    pub fn draw(&self, view: &BoardView, theme: &Theme) -> Frame {
        let is_lined = view.cell_size() >= SMALLEST_LINED_CELL;
        let (paper, strength) = (theme.shade(0.025), if is_lined { 0.32 } else { 1.0 });
        let solid =
            [paper, theme.red, theme.blue, theme.green].map(|color| paper.mix(color, strength));
        let faint = solid.map(|color| paper.mix(color, 0.28));
        let sampling = view.sampling(1.0);
        let colors = sampling.map(|cell| {
            let (before, after) = (self.before.value(cell), self.after.value(cell));
            let fill = |value: usize| {
                if value == 0 { faint[self.picture.value(cell)] } else { solid[value] }
            };
            if before == after {
                return fill(after).0;
            }
            let ink = if (before ^ after) & 1 == 1 { Ink::Red } else { Ink::Blue };
            fill(before).mix(fill(after), self.progress_at(ink, cell)).0
        });
        let mut frame = view.begin_frame(&sampling, colors);
        if let Some(stroke) = self.stroke {
            frame.marks.push(highlight(
                view,
                stroke,
                theme.accent.faded(0.3 * ease(4.0 * self.progress)),
            ));
        }
        if is_lined {
            self.draw_lines(view, theme, &mut frame.marks);
        }
        frame
    }

    fn draw_lines(&self, view: &BoardView, theme: &Theme, marks: &mut Vec<Mark>) {
        let (width, fade) = ((view.cell_size() * 0.16).max(1.0), ease(2.0 * self.progress));
        for ink in Ink::BOTH {
            let is_missing = |cell| self.picture.of(ink).get(cell) && self.amount(ink, cell) < 1.0;
            let color = ink_color(theme, ink).faded(0.6);
            marks.push(Mark::Lines {
                segments: runs(view, ink, &is_missing),
                width: (width * 0.3).max(1.0),
                color,
            });
        }
        for ink in Ink::BOTH {
            let (color, moving) =
                (ink_color(theme, ink), self.stroke.filter(|stroke| stroke.ink == ink));
            for (state, opacity) in
                [([true, true], 1.0), ([true, false], 1.0 - fade), ([false, true], fade)]
            {
                let is_in_state = |cell| {
                    [self.before, self.after].map(|paint| paint.of(ink).get(cell)) == state
                        && !moving.is_some_and(|stroke| stroke.covers(ink, cell))
                };
                marks.push(Mark::Lines {
                    segments: runs(view, ink, &is_in_state),
                    width,
                    color: color.faded(opacity),
                });
            }
            if let Some(stroke) = moving {
                let [start, end] = segment(view, stroke);
                let tip = start.mix(end, ease(self.progress));
                let painted =
                    if self.after.of(ink).get(stroke.from) { [start, tip] } else { [tip, end] };
                marks.extend((painted[0] != painted[1]).then(|| Mark::Lines {
                    segments: vec![painted],
                    width,
                    color,
                }));
            }
        }
        // Crossings are grouped by opacity, in eighths, so that they take few marks.
        let mut crossings: [Vec<[Point; 2]>; 9] = Default::default();
        view.sampling(1.0).map(|cell| {
            let eighths =
                (8.0 * self.amount(Ink::Red, cell).min(self.amount(Ink::Blue, cell))) as usize;
            if eighths > 0 {
                crossings[eighths].extend(
                    Ink::BOTH.map(|ink| segment(view, Stroke { ink, from: cell, to: cell })),
                );
            }
        });
        for (eighths, segments) in (0..).zip(crossings) {
            marks.push(Mark::Lines {
                segments,
                width: width + 0.6,
                color: theme.green.faded(f64::from(eighths) / 8.0),
            });
        }
    }
}

/// A dot on each upper end of one colour, with its number where that fits. Cells that are too
/// small for a dot change colour instead.
pub fn mark_upper_ends(
    view: &BoardView,
    picture: &Paint,
    ink: Ink,
    opacity: f64,
    theme: &Theme,
    frame: &mut Frame,
) {
    let (grid, radius) = (picture.of(ink), view.cell_size() * 0.22);
    let color = ink_color(theme, ink).mix(theme.text, 0.25);
    // Numbers would start again at the edge of a zoomed view.
    let is_whole = view.ranges() == (0..grid.rows(), 0..grid.columns());
    let (mut fills, mut count) = (frame.cells.colors.iter_mut(), 0);
    view.sampling(1.0).map(|cell| {
        let is_end = grid.get(cell) && !grid.get(ink.along(cell, -1));
        let Some(fill) = fills.next().filter(|_| is_end) else { return };
        if view.cell_size() < SMALLEST_LINED_CELL {
            *fill = Color(*fill).mix(theme.text, opacity).0;
            return;
        }
        count += 1;
        let [center, _] = segment(view, Stroke { ink, from: cell, to: cell });
        let label =
            Mark::label(center, 1.9 * radius, count.to_string(), color.lettering().faded(opacity));
        frame.marks.push(Mark::Disc {
            center,
            radius: radius.max(2.5),
            color: color.faded(opacity),
        });
        frame.marks.extend(label.filter(|_| is_whole));
    });
}

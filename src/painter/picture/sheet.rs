//! One board of paint, part of the way from one pose to another.

use super::lines::{
    Number, SMALLEST_LINED_CELL, highlight, ink_color, line, numbers, runs, segment,
};
use super::pose::{PaintShown, Pose};
use crate::grid::Cell;
use crate::painter::{Ink, Paint, Stroke};
use crate::picture::{BoardView, Color, Frame, Mark, Point, badge, ease, mix};

/// Smaller cells than this get a dash of each colour in place of a letter.
const SMALLEST_LETTERED_CELL: f64 = 14.0;

pub struct Sheet<'a> {
    pub picture: &'a Paint,
    pub poses: [&'a Pose; 2],
    pub progress: f64,
    pub view: &'a BoardView,
    /// The colours that are on this sheet, as bits of a cell's value.
    pub inks: usize,
}

impl Sheet<'_> {
    /// The board, not yet finished, so that the caller can add marks of its own.
    pub fn draw(&self) -> Frame {
        let view = self.view;
        let sampling = view.sampling(1.0);
        let [old_fills, new_fills] = self.poses.map(|pose| self.fills(pose));
        let colors = sampling.map(|cell| {
            let finished = self.finished(cell);
            let after = self.poses[1].paint.value(cell, finished) & self.inks;
            let new = new_fills[finished][after];
            if self.progress == 1.0 {
                return new.0;
            }
            let old = old_fills[finished][self.poses[0].paint.value(cell, finished) & self.inks];
            if old == new { new.0 } else { old.mix(new, self.progress_at(cell)).0 }
        });
        let mut frame = view.begin_frame(&sampling, colors);
        let theme = &view.viewport.theme;
        let mut numbers = numbers(view, self.picture, self.poses[1]);
        numbers.retain(|number| number.stroke.ink.bit() & self.inks != 0);
        let arrived = ease(4.0 * self.progress);
        if let PaintShown::Beyond(_) = self.poses[1].paint {
            // A thin line stays where each stroke has been rubbed out.
            let trace = |it: &Number| line(view, it.stroke, 2.0, ink_color(theme, it.stroke.ink));
            frame.add(numbers.iter().map(trace), 0.4);
        }
        let stroke = self.poses[1].stroke.filter(|stroke| stroke.ink.bit() & self.inks != 0);
        frame.add(stroke.map(|it| highlight(view, it, theme.accent)), 0.3 * arrived);
        if view.cell_size() >= SMALLEST_LINED_CELL {
            Ink::BOTH.into_iter().for_each(|ink| self.draw_lines(ink, &mut frame.marks));
            for cell in sampling.cells() {
                self.draw_letter(cell, &numbers, &mut frame.marks);
            }
        }
        for Number { stroke, number, center, radius } in numbers {
            let is_current = self.poses[1].stroke == Some(stroke);
            let opacity =
                if is_current || self.poses[0].numbered.is_empty() { arrived } else { 1.0 };
            if is_current {
                frame.add(
                    badge::disc(center, radius + 4.0, theme.accent, theme.background),
                    opacity,
                );
            }
            let color = ink_color(theme, stroke.ink);
            frame.add(badge::number(center, radius, number, color, theme.background), opacity);
        }
        frame
    }

    #[inline]
    fn finished(&self, cell: Cell) -> usize {
        self.picture.value(cell) & self.inks
    }

    fn value(&self, pose: &Pose, cell: Cell) -> usize {
        pose.paint.value(cell, self.finished(cell)) & self.inks
    }

    fn pigment(&self, value: usize) -> Color {
        let theme = &self.view.viewport.theme;
        [theme.shade(0.025), theme.red, theme.blue, theme.green][value]
    }

    /// A cell's colour, by the value that it has in the finished picture and the one it has now.
    fn fills(&self, pose: &Pose) -> [[Color; 4]; 4] {
        let has_lines = pose.is_lined && self.view.cell_size() >= SMALLEST_LINED_CELL;
        let painted = if has_lines { 0.34 } else { 1.0 };
        let awaited = if has_lines { 0.11 } else { 0.26 };
        let tint = |value: usize, strength: f64| self.pigment(0).mix(self.pigment(value), strength);
        [0, 1, 2, 3].map(|finished| {
            [0, 1, 2, 3].map(|now| {
                let now = now & pose.proved.map_or(now, Ink::bit);
                let is_awaited = now == 0 && pose.is_lined && pose.proved.is_none();
                if is_awaited { tint(finished, awaited) } else { tint(now, painted) }
            })
        })
    }

    /// The stroke that is being painted, rubbed out or taken back.
    fn moving(&self) -> Option<Stroke> {
        let is_changing = |stroke: &Stroke| {
            let [before, after] =
                self.poses.map(|pose| self.value(pose, stroke.from) & stroke.ink.bit());
            before != after || self.poses[0].is_lined != self.poses[1].is_lined
        };
        self.poses[1].stroke.filter(is_changing)
    }

    /// How far the change has come at a cell.
    fn progress_at(&self, cell: Cell) -> f64 {
        match self.poses[1].stroke.filter(|stroke| stroke.covers(stroke.ink, cell)) {
            Some(stroke) => {
                let tip = ease(self.progress) * stroke.length() as f64;
                (tip - (cell.row - stroke.from.row) as f64).clamp(0.0, 1.0)
            }
            None => ease(2.0 * self.progress),
        }
    }

    /// Whether a line of one colour crosses a cell, before and after.
    fn lined(&self, ink: Ink, cell: Cell) -> [bool; 2] {
        self.poses.map(|pose| pose.is_lined && self.value(pose, cell) & ink.bit() != 0)
    }

    fn draw_lines(&self, ink: Ink, marks: &mut Vec<Mark>) {
        let [before, after] = self.poses.map(|pose| f64::from(pose.proved == Some(ink.other())));
        let fading = 0.85 * mix(before, after, ease(self.progress));
        let color = ink_color(&self.view.viewport.theme, ink).faded(1.0 - fading);
        let width = (self.view.cell_size() * 0.16).max(1.0);
        let growing =
            self.moving().filter(|stroke| stroke.ink == ink && self.lined(ink, stroke.from)[1]);
        let fade = ease(2.0 * self.progress);
        let states = [([true, true], 1.0), ([true, false], 1.0 - fade), ([false, true], fade)];
        for (state, opacity) in states.into_iter().filter(|&(_, opacity)| opacity > 0.0) {
            let is_growing = |cell| growing.is_some_and(|stroke| stroke.covers(ink, cell));
            let segments =
                runs(self.view, ink, &|cell| self.lined(ink, cell) == state && !is_growing(cell));
            marks.push(Mark::Lines { segments, width, color: color.faded(opacity) });
        }
        if let Some(stroke) = growing {
            let [start, end] = segment(self.view, stroke);
            let segments = vec![[start, start.lerp(end, ease(self.progress))]];
            marks.push(Mark::Lines { segments, width, color });
        }
    }

    /// A flat cell has its own letter. Among lines, a cell has the letter of what it still lacks.
    fn draw_letter(&self, cell: Cell, numbers: &[Number], marks: &mut Vec<Mark>) {
        let view = self.view;
        let share = self.progress_at(cell);
        let [old, new] = self.poses.map(|pose| (pose.is_lined, self.value(pose, cell)));
        let shown =
            if old == new { vec![(new, 1.0)] } else { vec![(old, 1.0 - share), (new, share)] };
        for ((is_lined, now), opacity) in shown {
            let value = if is_lined { self.finished(cell) & !now } else { now };
            if value == 0 || opacity == 0.0 {
                continue;
            }
            let pigment = self.pigment(value);
            let is_dashed = view.cell_size() < SMALLEST_LETTERED_CELL;
            let faint = pigment.mix(view.viewport.theme.text, if is_dashed { 0.0 } else { 0.6 });
            let color = if is_lined { faint } else { pigment.lettering() }.faded(opacity);
            if is_dashed {
                let inks = Ink::BOTH.into_iter().filter(|ink| value & ink.bit() != 0);
                let segments =
                    inks.map(|ink| segment(view, Stroke { ink, from: cell, to: cell })).collect();
                marks.push(Mark::Lines { segments, width: 1.0, color });
                continue;
            }
            // Beside a line, the letter moves to a corner that the line leaves free.
            let is_crowded = is_lined && now != 0;
            let corner = Point::new(if now == Ink::Red.bit() { 0.27 } else { -0.27 }, -0.27);
            let center =
                view.center_of(cell) + corner * if is_crowded { view.cell_size() } else { 0.0 };
            let room = view.cell_size() * if is_crowded { 0.5 } else { 1.0 };
            let covers = |it: &Number| it.center.distance(center) < it.radius + 4.0 + 0.15 * room;
            let letter = Mark::label(center, room, ["", "R", "B", "G"][value], color);
            marks.extend(letter.filter(|_| !numbers.iter().any(covers)));
        }
    }
}

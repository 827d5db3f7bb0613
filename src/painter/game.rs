//! Painter, played by hand. What is still unpainted is a Painter board too, and solving that
//! gives the moves left and the hint.

use super::lesson::ink_name;
use super::picture::{Scene, highlight, ink_color};
use super::rules::Illegal;
use super::strokes::{count_strokes, nth_stroke};
use super::{Ink, Paint, Stroke};
use crate::Cell;
use crate::game::{Game, Gesture, Score};
use crate::picture::{Frame, Layout, Mark, Viewport};
use crate::text::{Language, say};

pub(super) struct PainterGame {
    picture: Paint,
    painted: Paint,
    strokes: Vec<Stroke>,
    /// The stroke that was last made or undone, and the paint before that.
    latest: Option<(Stroke, Paint)>,
    remark: Option<Remark>,
}

#[derive(Clone, Copy)]
enum Remark {
    Hint(Stroke),
    Refused(Ink, Illegal),
}

impl PainterGame {
    pub fn new(picture: Paint) -> Self {
        let (rows, columns) = picture.size();
        Self {
            picture,
            painted: Paint::blank(rows, columns),
            strokes: Vec::new(),
            latest: None,
            remark: None,
        }
    }

    fn unpainted(&self) -> Paint {
        self.picture.without(&self.painted)
    }

    /// A drag's direction gives its colour. A tap has none, and takes the colour that suits best.
    fn stroke_of(&self, (a, b): Gesture) -> Stroke {
        let (from, to, unpainted) = (a.min(b), a.max(b), self.unpainted());
        let merit = |ink: Ink| {
            let needs = |steps| unpainted.of(ink).get(ink.along(from, steps));
            (needs(0), !needs(-1) && !needs(1), self.picture.of(ink).get(from))
        };
        let is_blue =
            if from == to { merit(Ink::Blue) > merit(Ink::Red) } else { to.column < from.column };
        Stroke { ink: if is_blue { Ink::Blue } else { Ink::Red }, from, to }
    }
}

impl Game for PainterGame {
    fn play(&mut self, gesture: Gesture) -> bool {
        if self.score().left == 0 {
            return false;
        }
        let (stroke, before) = (self.stroke_of(gesture), self.painted.clone());
        let refusal = self.painted.apply(stroke, &self.picture).err();
        self.remark = refusal.map(|illegal| Remark::Refused(stroke.ink, illegal));
        if refusal.is_none() {
            self.strokes.push(stroke);
            self.latest = Some((stroke, before));
        }
        refusal.is_none()
    }

    fn undo(&mut self) {
        self.remark = None;
        if let Some(stroke) = self.strokes.pop() {
            self.latest = Some((stroke, self.painted.clone()));
            stroke.cells().for_each(|cell| self.painted.of_mut(stroke.ink).set(cell, false));
        }
    }

    fn hint(&mut self) -> Option<Gesture> {
        let stroke = nth_stroke(&self.unpainted(), 0)?;
        self.remark = Some(Remark::Hint(stroke));
        Some((stroke.from, stroke.to))
    }

    fn score(&self) -> Score {
        let (left, best) = (count_strokes(&self.unpainted()), count_strokes(&self.picture));
        Score { moves: self.strokes.len() as u32, left, best }
    }

    fn remark(&self, language: Language) -> Option<String> {
        let words = &language.words().painter;
        let about = |template, ink, from: Cell, to: Cell| {
            let (row, column, end_row, end_column) =
                (from.row + 1, from.column + 1, to.row + 1, to.column + 1);
            say!(template, colour = ink_name(words, ink), row, column, end_row, end_column)
        };
        Some(match self.remark {
            Some(Remark::Hint(Stroke { ink, from, to })) => about(words.hint, ink, from, to),
            Some(Remark::Refused(_, Illegal::NotDiagonal)) => say!(words.not_diagonal),
            Some(Remark::Refused(ink, Illegal::NotInPicture(cell))) => {
                about(words.not_in_picture, ink, cell, cell)
            }
            Some(Remark::Refused(ink, Illegal::PaintedTwice(cell))) => {
                about(words.painted_twice, ink, cell, cell)
            }
            None if self.strokes.is_empty() => say!(words.invitation, best = self.score().best),
            None => return None,
        })
    }

    fn value(&self, cell: Cell) -> usize {
        self.unpainted().value(cell)
    }

    fn draw(&self, progress: f64, pending: Option<Gesture>, viewport: &Viewport) -> Frame {
        let (view, theme) =
            (Layout::new(viewport, self.picture.size(), false).board, &viewport.theme);
        let latest = self.latest.as_ref().filter(|_| progress < 1.0);
        let (stroke, before) =
            latest.map_or((None, &self.painted), |(stroke, before)| (Some(*stroke), before));
        let mut frame =
            Scene { picture: &self.picture, before, after: &self.painted, progress, stroke }
                .draw(&view, theme);
        match self.remark {
            Some(Remark::Hint(stroke)) => {
                frame.marks.push(highlight(&view, stroke, theme.accent.faded(0.45)))
            }
            Some(Remark::Refused(_, Illegal::NotInPicture(cell) | Illegal::PaintedTwice(cell))) => {
                view.mark_cell(&mut frame, cell, theme.text);
            }
            _ => {}
        }
        if let Some(stroke) = pending.map(|gesture| self.stroke_of(gesture)) {
            frame.marks.push(if stroke.covers(stroke.ink, stroke.to) {
                highlight(&view, stroke, ink_color(theme, stroke.ink).faded(0.5))
            } else {
                let segments = vec![[stroke.from, stroke.to].map(|cell| view.center_of(cell))];
                Mark::Lines { segments, width: 3.0, color: theme.shade(0.5) }
            });
        }
        view.finish_board(&mut frame);
        frame
    }
}

//! The Painter lesson. No stroke is stored: each frame finds the one that it needs.

use super::game::PainterGame;
use super::picture::{Scene, mark_upper_ends};
use super::strokes::{count_of, nth_stroke, painted_through, strokes};
use super::{Ink, Paint, Stroke};
use crate::Solution;
use crate::game::Game;
use crate::lesson::{Beat, Chapter, Moment, Script, Summary, Topic};
use crate::picture::{Frame, Layout, Viewport, ease, mix};
use crate::text::words::PainterWords;
use crate::text::{Language, say};

pub struct PainterScript {
    picture: Paint,
    red: u32,
    blue: u32,
}

pub(super) fn ink_name(words: &PainterWords, ink: Ink) -> &'static str {
    if ink == Ink::Red { words.red } else { words.blue }
}

impl PainterScript {
    pub fn new(picture: Paint) -> Self {
        Self { red: count_of(&picture, Ink::Red), blue: count_of(&picture, Ink::Blue), picture }
    }

    fn answer(&self) -> u32 {
        self.red + self.blue
    }

    /// The stroke that a beat is about, and the paint that is on the board once it is over.
    fn state(&self, beat: Beat) -> (Option<Stroke>, Paint) {
        let Beat::Step(topic @ (Topic::Scan | Topic::Strokes), index) = beat else {
            return (None, self.picture.clone());
        };
        let stroke =
            nth_stroke(&self.picture, index).expect("these chapters have a step per stroke");
        let painted = painted_through(&self.picture, stroke);
        (Some(stroke), if topic == Topic::Scan { self.picture.without(&painted) } else { painted })
    }
}

impl Script for PainterScript {
    fn solution(&self) -> Solution {
        Solution::Painter { answer: self.answer(), strokes: strokes(&self.picture).collect() }
    }

    fn summary(&self, language: Language) -> Summary {
        let (words, answer) = (&language.words().painter, self.answer());
        let detail = say!(words.detail, red = self.red, blue = self.blue);
        Summary { number: answer, unit: say!(words.unit, answer), detail }
    }

    fn chapters(&self) -> Vec<Chapter> {
        let strokes = self.answer() as usize;
        let steps =
            [(Topic::Scan, strokes), (Topic::Strokes, strokes), (Topic::Proof, Ink::BOTH.len())];
        steps.map(|(topic, steps)| Chapter { topic, steps }).to_vec()
    }

    fn narrate(&self, beat: Beat, language: Language) -> String {
        let (words, answer, Self { red, blue, .. }) =
            (&language.words().painter, self.answer(), self);
        let (Beat::Step(topic, index), (Some(stroke), paint)) = (beat, self.state(beat)) else {
            let template = match beat {
                Beat::Step(_, 0) => words.red_proof,
                Beat::Step(..) => words.blue_proof,
                _ if answer == 0 => words.nothing_drawn,
                _ => words.opening,
            };
            return say!(template, answer, red, blue);
        };
        let crossings =
            stroke.cells().filter(|&cell| paint.of(stroke.ink.other()).get(cell)).count();
        let template = match (topic, crossings) {
            (Topic::Scan, 0) => words.scan,
            (Topic::Scan, _) => words.scan_green,
            (_, 0) => words.stroke,
            (_, _) => words.stroke_crossing,
        };
        let (row, column) = (stroke.from.row + 1, stroke.from.column + 1);
        let (colour, other) = (ink_name(words, stroke.ink), ink_name(words, stroke.ink.other()));
        say!(
            template,
            answer,
            row,
            column,
            colour,
            other,
            crossings,
            length = stroke.length(),
            stroke = index + 1
        )
    }

    fn layout(&self, viewport: &Viewport) -> Layout {
        Layout::new(viewport, self.picture.size(), false)
    }

    fn draw(&self, Moment { from, to, progress }: Moment, viewport: &Viewport) -> Frame {
        let (view, theme) = (self.layout(viewport).board, &viewport.theme);
        let ((stroke, after), (earlier_stroke, before)) = (self.state(to), self.state(from));
        let scene =
            Scene { picture: &self.picture, before: &before, after: &after, progress, stroke };
        let mut frame = scene.draw(&view, theme);
        if let (Beat::Step(Topic::Scan, _), Some(stroke)) = (to, stroke) {
            // The cursor moves on to the new stroke as it starts.
            let cell = earlier_stroke.filter(|_| progress < 0.1).unwrap_or(stroke).from;
            view.mark_cell(&mut frame, cell, theme.accent);
        }
        for (index, ink) in Ink::BOTH.into_iter().enumerate() {
            let lit = |beat: Beat| {
                f64::from(matches!(beat, Beat::Step(Topic::Proof, step) if step >= index))
            };
            let opacity = mix(lit(from), lit(to), ease(progress));
            if opacity > 0.0 {
                mark_upper_ends(&view, &self.picture, ink, opacity, theme, &mut frame);
            }
        }
        view.finish_board(&mut frame);
        frame
    }

    fn game(&self) -> Box<dyn Game> {
        Box::new(PainterGame::new(self.picture.clone()))
    }

    #[cfg(feature = "page")]
    fn duplicate(&self) -> Box<dyn Script> {
        Box::new(Self { picture: self.picture.clone(), ..*self })
    }
}

//! The Painter lesson: its steps and their pictures. [`narration`] has the sentences.

mod narration;

use super::game::PainterGame;
use super::order::{PaintedThrough, StrokeIndex};
use super::picture::pose::{PaintShown, Pose};
use super::picture::{self, Overlay};
use super::{Ink, Paint, Stroke, strokes};
use crate::grid::{Cell, Span};
use crate::lesson::Topic::{Bfs, Fill, Flips, Graph, Layers, Limit, Regions, Search};
use crate::lesson::game::{Game, MAX_TOUCHABLE_CELLS};
use crate::lesson::{Contents, Lesson, Moment, Request, RequestError, StepId, Summary, Topic};
use crate::picture::{Frame, Layout, Legend, Needs, Swatch, Theme, Viewport};
use crate::recent::Recent;
use crate::text::{Language, Phrase, painter as words, say, tell};
use std::rc::Rc;

/// With more strokes than this, only the step's own carries its number.
const MOST_NUMBERED: u32 = 400;

pub struct PainterLesson {
    /// It holds the picture.
    game: PainterGame,
    index: StrokeIndex,
    marks: Vec<Span>,
    /// Whether the lesson may begin by saying what the answer is.
    opens_with_answer: bool,
    /// Whether `split` may count the runs, which would otherwise be for a later chapter to do.
    counts_in_split: bool,
    /// By the number of the last stroke.
    painted: Recent<u32, PaintedThrough>,
}

/// Strokes and moves count from 0 here.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Opening,
    Split,
    Sheets,
    Scan(u32),
    Stroke(u32),
    Proof(Ink),
    Move(usize),
    /// The reader's game, after so many moves.
    Playing(usize),
}

impl Step {
    fn of(step_id: StepId) -> Self {
        let (topic, index) = match step_id {
            StepId::Opening(_) => return Self::Opening,
            StepId::Trying(moves) => return Self::Playing(moves),
            StepId::InChapter(topic, index) => (topic, index),
        };
        match topic {
            Topic::Split => [Self::Split, Self::Sheets][index],
            Topic::Scan => Self::Scan(index as u32),
            Topic::Strokes => Self::Stroke(index as u32),
            Topic::Proof => Self::Proof(Ink::BOTH[index]),
            Topic::Moves => Self::Move(index),
            Fill | Regions | Graph | Flips | Layers | Bfs | Search | Limit => {
                unreachable!("a chapter of Flood")
            }
        }
    }
}

impl PainterLesson {
    pub fn new(picture: Paint) -> Self {
        Self {
            index: StrokeIndex::new(&picture),
            game: PainterGame::new(picture),
            marks: Vec::new(),
            opens_with_answer: true,
            counts_in_split: true,
            painted: Recent::default(),
        }
    }

    fn picture(&self) -> &Paint {
        &self.game.picture
    }

    fn through(&self, number: u32) -> Rc<PaintedThrough> {
        let picture = self.picture();
        let paint = || PaintedThrough::new(picture, self.index.stroke(picture, number));
        self.painted.get_or_make(number, paint)
    }

    /// The strokes up to and including `last`, each with its place in the order.
    fn numbered_through(&self, last: u32) -> Vec<(Stroke, u32)> {
        if !self.is_numbered() {
            return vec![(self.through(last).last, last + 1)];
        }
        strokes(self.picture()).zip(1..=last + 1).collect()
    }

    /// The strokes of one colour, counted by themselves.
    fn numbered_in(&self, ink: Ink) -> Vec<(Stroke, u32)> {
        let all = self.is_numbered().then(|| strokes(self.picture())).into_iter().flatten();
        all.filter(|stroke| stroke.ink == ink).zip(1..).collect()
    }

    fn is_numbered(&self) -> bool {
        self.answer() <= MOST_NUMBERED && self.picture().size().cell_count() <= MAX_TOUCHABLE_CELLS
    }

    fn pose(&self, step: Step, theme: &Theme) -> Pose {
        let letters = Legend::of(Swatch::None, words::KEY_LETTERS);
        let lined = Pose {
            is_lined: true,
            legend: Legend::of(Swatch::None, words::KEY_PAINTED),
            ..Pose::default()
        };
        let red = (Swatch::Count(self.index.red, theme.red), words::RED);
        let blue = (Swatch::Count(self.index.blue, theme.blue), words::BLUE);
        let total = (Swatch::Count(self.answer(), theme.accent), words::KEY_TOTAL);
        let gaps = (Swatch::None, words::KEY_GAP);
        match step {
            Step::Opening => Pose { legend: letters, ..Pose::default() },
            Step::Split => Pose { is_apart: true, legend: letters, ..Pose::default() },
            Step::Sheets if !self.counts_in_split => {
                Pose { stroke: Some(self.through(0).last), ..self.pose(Step::Split, theme) }
            }
            Step::Sheets => Pose {
                is_apart: true,
                numbered: Ink::BOTH.map(|ink| self.numbered_in(ink)).concat(),
                legend: Legend(vec![red, blue]),
                ..lined
            },
            Step::Scan(number) => Pose {
                paint: PaintShown::Beyond(self.through(number)),
                stroke: Some(self.through(number).last),
                numbered: self.numbered_through(number),
                legend: Legend::of(Swatch::Count(number + 1, theme.accent), words::KEY_COUNTED),
                ..Pose::default()
            },
            Step::Stroke(number) => Pose {
                paint: PaintShown::Through(self.through(number)),
                stroke: Some(self.through(number).last),
                numbered: self.numbered_through(number),
                ..lined
            },
            Step::Proof(ink) => {
                let entries =
                    if ink == Ink::Red { vec![red, gaps] } else { vec![red, blue, total, gaps] };
                let numbered = self.numbered_in(ink);
                Pose { proved: Some(ink), numbered, legend: Legend(entries), ..lined }
            }
            Step::Move(index) => self.played(index + 1, lined),
            Step::Playing(moves) => self.played(moves, lined),
        }
    }

    fn played(&self, moves: usize, lined: Pose) -> Pose {
        let played = &self.game.strokes[..moves];
        let numbered =
            played.iter().copied().zip(1..).skip(moves.saturating_sub(MOST_NUMBERED as usize));
        Pose {
            paint: PaintShown::Played(self.game.position(moves)),
            stroke: played.last().copied(),
            numbered: numbered.collect(),
            ..lined
        }
    }
}

impl Lesson for PainterLesson {
    fn answer(&self) -> u32 {
        self.index.count()
    }

    fn summary(&self, is_known: bool, language: Language) -> Summary {
        let StrokeIndex { red, blue, .. } = self.index;
        let detail = is_known.then(|| say!(words::DETAIL.of(language), red, blue));
        let answer = is_known.then_some(self.answer());
        Summary::new(answer, words::UNIT, detail.unwrap_or_default(), language)
    }

    fn contents(&self) -> Contents {
        use Topic::{Moves, Proof, Scan, Split, Strokes};
        Contents {
            all: &[Scan, Strokes, Proof, Split, Moves],
            usual: &[Strokes],
            full: &[Split, Scan, Proof],
            why_not_fewer: Proof,
        }
    }

    /// Painter has no use for a start.
    fn prepare(&mut self, request: &Request) -> Result<(), RequestError> {
        let is_diagonal =
            |Span { from, to }: &Span| from.row.abs_diff(to.row) == from.column.abs_diff(to.column);
        if !request.marks.iter().all(is_diagonal) {
            return Err(RequestError::Mark(tell!(words::MARK_NOT_DIAGONAL)));
        }
        self.marks = request.marks.to_vec();
        let last_to_count = request.topics.iter().rfind(|&&topic| topic != Topic::Moves);
        self.counts_in_split = last_to_count == Some(&Topic::Split) || self.answer() == 0;
        self.opens_with_answer =
            request.tells_answer && request.topics.first() != Some(&Topic::Split);
        Ok(())
    }

    fn steps(&self, topic: Topic) -> usize {
        match topic {
            Topic::Split | Topic::Proof => 2,
            Topic::Scan | Topic::Strokes => self.answer() as usize,
            Topic::Moves | Fill | Regions | Graph | Flips | Layers | Bfs | Search | Limit => 0,
        }
    }

    fn answering_step(&self, topic: Topic) -> Option<usize> {
        let is_counting = topic != Topic::Split || self.counts_in_split;
        self.steps(topic).checked_sub(1).filter(|_| is_counting)
    }

    fn narrate(&self, step_id: StepId, language: Language) -> String {
        self.sentence(Step::of(step_id), language)
    }

    fn layout(&self, _step_id: StepId, viewport: &Viewport) -> Layout {
        Layout::new(viewport, self.picture().size(), Needs::BOARD)
    }

    fn draw(&self, moment: Moment, viewport: &Viewport) -> Frame {
        let [from, to] =
            [moment.from, moment.to].map(|step_id| self.pose(Step::of(step_id), &viewport.theme));
        let stroke_for = |gesture: Option<Span>| {
            let StepId::Trying(moves) = moment.to else { return None };
            Some(self.game.stroke_for(moves, gesture?))
        };
        let [aim, hint] = [viewport.aim, viewport.hint].map(stroke_for);
        let overlay = Overlay { marks: &self.marks, aim, hint };
        picture::frame(self.picture(), [&from, &to], moment.progress, &overlay, viewport)
    }

    fn value(&self, step_id: StepId, cell: Cell) -> usize {
        let finished = self.picture().value(cell);
        let shown = self.pose(Step::of(step_id), &Theme::LIGHT).paint.value(cell, finished);
        // A player needs to know what the cell still lacks.
        if let StepId::Trying(_) = step_id { finished & !shown } else { shown }
    }

    fn game(&self) -> &dyn Game {
        &self.game
    }

    fn game_mut(&mut self) -> &mut dyn Game {
        &mut self.game
    }

    fn question(&self, coming: StepId) -> Option<Phrase> {
        let asks = matches!(Step::of(coming), Step::Scan(1 | 3) | Step::Stroke(1 | 3));
        asks.then_some(words::ASK_NEXT_STROKE)
    }

    fn respond(&self, coming: StepId, guess: Cell, language: Language) -> String {
        let StepId::InChapter(_, number) = coming else { return String::new() };
        self.response(number as u32, guess, language)
    }
}

//! What both puzzles' lessons build on.
//!
//! A lesson is a list of chapters, a chapter a list of steps, and a step one sentence and one
//! picture. The [`Timeline`] knows their order and pace; each puzzle's [`Lesson`] knows what is in
//! them.

pub mod game;
mod timeline;
mod topic;

pub use timeline::{Chapter, Moment, SAFE_STEP, StepId, Timeline};
pub use topic::{Contents, Pick, Plan, Topic, names};

use crate::grid::{Cell, Span};
use crate::picture::{Frame, Layout, Point, Theme, Viewport};
use crate::text::{Language, Message, Phrase, say};
use game::Game;
use serde::Serialize;

/// What a scene asks of its lesson. Its cells are all on the board.
pub struct Request<'a> {
    pub topics: &'a [Topic],
    pub start: Option<Cell>,
    pub marks: &'a [Span],
    pub tells_answer: bool,
}

/// Which part of a request cannot be met, and why.
pub enum RequestError {
    Start(Message),
    Mark(Message),
}

/// The headline beside the board: "4", "flips", "14 regions".
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Summary {
    pub number: Option<u32>,
    pub unit: String,
    pub detail: String,
}

impl Summary {
    pub fn new(number: Option<u32>, unit: Phrase, detail: String, language: Language) -> Self {
        // A unit in the singular would give a hidden 1 away.
        let unit = say!(unit.of(language), number = number.unwrap_or(0));
        Self { number, unit, detail }
    }
}

/// The variables of a breadth-first search, once a region has left the queue.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Trace {
    pub region: String,
    pub layer: u32,
    /// The regions that it put in the queue.
    pub added: Vec<String>,
    pub queue: Vec<String>,
}

/// A region's letter in a sentence, with the colours of its dot as CSS writes them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Chip {
    pub letter: String,
    pub fill: String,
    pub ink: String,
}

/// What picking a region does in a lesson.
pub struct Choice {
    pub start: Option<Cell>,
    /// The chapter and its step that show the outcome, if any does.
    pub shown_at: Option<(Topic, usize)>,
}

/// All that a puzzle has to teach about one solved board.
pub trait Lesson {
    fn answer(&self) -> u32;
    /// Unless the answer `is_known`, nothing in it hints at the answer.
    fn summary(&self, is_known: bool, language: Language) -> Summary;
    fn contents(&self) -> Contents;
    /// Takes what the scene asks for, or says why it cannot be shown.
    fn prepare(&mut self, request: &Request) -> Result<(), RequestError>;
    /// How many steps one of this puzzle's own chapters has. The scene decides that for `moves`.
    fn steps(&self, topic: Topic) -> usize;
    fn narrate(&self, step_id: StepId, language: Language) -> String;
    fn layout(&self, step_id: StepId, viewport: &Viewport) -> Layout;
    fn draw(&self, moment: Moment, viewport: &Viewport) -> Frame;
    /// The [value](crate::Puzzle::letters) that a cell has at a step, which flips and strokes change.
    fn value(&self, step_id: StepId, cell: Cell) -> usize;
    fn game(&self) -> &dyn Game;
    fn game_mut(&mut self) -> &mut dyn Game;

    /// A question about the next step, if it is worth stopping for.
    fn question(&self, coming: StepId) -> Option<Phrase>;
    /// What to say to a tap on `guess`, in answer to that question.
    fn respond(&self, coming: StepId, guess: Cell, language: Language) -> String;

    /// The step of a chapter that works the answer out, if one does. While the answer is hidden,
    /// nothing before the first such step may state it or show it.
    fn answering_step(&self, topic: Topic) -> Option<usize>;

    /// What the start costs, if that is more than the answer.
    fn dearer_cost(&self) -> Option<u32> {
        None
    }

    /// A start to teach from, which leaves a better one to be found.
    fn poor_start(&self) -> Option<Cell> {
        None
    }

    /// See [`Chapter::turning_step`].
    fn turning_step(&self, _topic: Topic) -> Option<usize> {
        None
    }

    /// A cell that stands for whatever is drawn at `point`, off the board.
    fn cell_beside(&self, _point: Point, _step_id: StepId, _viewport: &Viewport) -> Option<Cell> {
        None
    }

    /// `None` if this lesson has no starts to choose among.
    fn choose(&self, _cell: Cell, _during: StepId) -> Option<Choice> {
        None
    }

    /// The regions that `text` names. It must be the lesson's own, and not an author's caption.
    fn chips(&self, _text: &str, _step_id: StepId, _theme: &Theme) -> Vec<Chip> {
        Vec::new()
    }

    fn trace(&self, _step_id: StepId) -> Option<Trace> {
        None
    }
}

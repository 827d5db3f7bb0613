//! Everything that the page around the canvas shows.

use super::solving::JobState;
use super::speaking::colour_names;
use super::{Fault, Figure, Mode, ThemeName};
use crate::Puzzle;
use crate::lesson::game::Standing;
use crate::lesson::{Summary, Trace};
use crate::picture::{Pane, Parts};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Empty,
    Reading,
    /// The board cannot be read, or a key does not fit it.
    Invalid,
    Solving,
    Cancelled,
    Failed,
    Solved,
}

/// The one thing that the button beside the sentence does, if there is a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Offer {
    Cancel,
    Resume,
    ShowBest,
}

/// The mouse pointer's shape, as CSS names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PointerShape {
    Auto,
    Pointer,
    Crosshair,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub state: State,
    pub fault: Option<Fault>,
    /// Some of the picture is missing until the figure is told to [proceed](super::Action::Proceed).
    pub is_preparing: bool,
    pub puzzle: Option<Puzzle>,
    pub rows: usize,
    pub columns: usize,
    /// The mode in force, and the one that the scene asks for.
    pub mode: Mode,
    pub wanted_mode: Mode,
    pub language: &'static str,
    pub theme: ThemeName,
    pub show: Parts,
    pub has_controls: bool,

    /// The answer, or in a game the moves so far.
    pub summary: Summary,
    pub sentence: String,
    /// A second line: a question, the response to a guess, or a limit.
    pub aside: String,
    pub offer: Option<Offer>,
    pub standing: Option<Standing>,
    pub trace: Option<Trace>,

    /// The name, title and steps of each chosen chapter.
    pub chapters: Vec<(&'static str, &'static str, usize)>,
    /// Which of them is showing.
    pub chapter: Option<usize>,
    pub is_full_lesson: bool,
    pub step: usize,
    /// The step that is being drawn, or has just been.
    pub shown_step: usize,
    pub steps: usize,
    pub time: f64,
    pub speed: f64,
    pub is_playing: bool,
    /// Whether time must go on being [ticked](super::Action::Tick).
    pub is_moving: bool,
    /// Whether sentences change too often for a screen reader.
    pub is_rushed: bool,

    /// The letter and the name of each value that a brush can have.
    pub brushes: Vec<(char, &'static str)>,
    pub brush: usize,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_hint: bool,
    /// Now, and at most.
    pub zoom: [f64; 2],
    /// Which of board and graph is showing, if the other could take its place.
    pub pane: Option<Pane>,
    pub pointer_shape: PointerShape,
    pub claims_touch: bool,
    /// The cell under the keyboard's cursor, in words.
    pub cursor: Option<String>,
    pub can_escape: bool,
}

impl Figure {
    pub fn status(&self) -> Status {
        let Self { scene, playback, timeline, .. } = self;
        let language = self.language();
        let puzzle = self.board().map(|board| board.puzzle());
        let size = self.board().map(|board| board.size());
        let layout = self.layout();
        let is_game = self.mode() == Mode::Try;
        let chapters = timeline.chapters.iter();
        let brushes = puzzle
            .map(|puzzle| puzzle.letters().chars().zip(colour_names(puzzle, language)).collect());
        Status {
            state: self.state(),
            fault: self.fault().or(self.job_fault()).cloned(),
            is_preparing: self.is_preparing(),
            puzzle,
            rows: size.map_or(0, |size| size.rows),
            columns: size.map_or(0, |size| size.columns),
            mode: self.mode(),
            wanted_mode: scene.mode,
            language: language.code(),
            theme: scene.theme,
            show: scene.show,
            has_controls: scene.has_controls,
            summary: self.summary(),
            sentence: self.sentence(),
            aside: self.aside(),
            offer: self.offer(),
            standing: self.standing(),
            trace: self.lesson().and_then(|lesson| lesson.trace(self.step_id())),
            chapters: chapters
                .map(|it| (it.topic.name(), it.topic.title().of(language), it.steps))
                .collect(),
            chapter: self.chapter_place().filter(|_| !is_game),
            is_full_lesson: self.is_full_lesson(),
            step: self.step(),
            shown_step: playback.shown_step(),
            steps: if self.lesson().is_some() { timeline.steps() } else { 0 },
            time: playback.time,
            speed: scene.speed,
            is_playing: playback.is_playing,
            is_moving: self.lesson().is_some()
                && (playback.is_moving() || self.attention.reaction.is_some()),
            is_rushed: playback.is_playing && (self.is_rapid() || scene.loops),
            brushes: brushes.unwrap_or_default(),
            brush: self.desk().map_or(0, |desk| desk.brush),
            can_undo: if is_game {
                !scene.moves.is_empty()
            } else {
                self.desk().is_some_and(|desk| !desk.past.is_empty())
            },
            can_redo: !is_game && self.desk().is_some_and(|desk| !desk.future.is_empty()),
            can_hint: matches!(self.standing(), Some(Standing::OnTrack | Standing::OffTrack)),
            zoom: self.zoom_range(layout.as_ref()),
            pane: layout.and_then(|layout| layout.alone),
            pointer_shape: self.pointer_shape(),
            claims_touch: self.gesture.as_ref().is_some_and(|gesture| gesture.claims_touch()),
            cursor: self.describe_cursor(),
            can_escape: self.attention.cursor.is_some() || self.can_unpick(),
        }
    }

    fn state(&self) -> State {
        match self.job.as_ref().map(|job| &job.state) {
            _ if self.fault().is_some() => State::Invalid,
            _ if self.is_reading => State::Reading,
            _ if self.scene.board.is_none() => State::Empty,
            _ if self.lesson.is_some() => State::Solved,
            Some(JobState::Running(_)) | None => State::Solving,
            Some(JobState::Cancelled) => State::Cancelled,
            Some(JobState::Failed(_)) => State::Failed,
        }
    }

    fn job_fault(&self) -> Option<&Fault> {
        let JobState::Failed(fault) = &self.job.as_ref()?.state else { return None };
        Some(fault)
    }

    fn offer(&self) -> Option<Offer> {
        let is_awaited = self.lesson.is_none() || self.mode() == Mode::Try;
        match self.job.as_ref().filter(|_| is_awaited).map(|job| &job.state) {
            Some(JobState::Running(_)) => Some(Offer::Cancel),
            Some(JobState::Cancelled | JobState::Failed(_)) => Some(Offer::Resume),
            None => {
                let may_offer =
                    self.scene.has_controls && self.scene.show.answer && self.mode() != Mode::Try;
                (may_offer && self.hides_best_behind_moves()).then_some(Offer::ShowBest)
            }
        }
    }

    fn pointer_shape(&self) -> PointerShape {
        let Some((point, board)) = self.attention.pointed.zip(self.board()) else {
            return PointerShape::Auto;
        };
        let is_flood = board.puzzle() == Puzzle::Flood;
        let paints = self.mode() == Mode::Draw || self.mode() == Mode::Try && !is_flood;
        let picks = self.is_asking()
            || is_flood && (self.mode() == Mode::Try || self.lets_reader_choose_start());
        if paints && self.cell_at(point).is_some() {
            PointerShape::Crosshair
        } else if picks && self.target(point).is_some() {
            PointerShape::Pointer
        } else {
            PointerShape::Auto
        }
    }
}

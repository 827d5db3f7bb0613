//! Everything that the page around the canvas shows.

use super::editor::Change;
use super::life::JobState;
use super::pointer::Gesture;
use super::{Fault, Figure, Mode, State, ThemeName, Ticket};
use crate::lesson::game::Standing;
use crate::lesson::{Chip, Summary, Topic, Trace};
use crate::picture::{Pane, Parts};
use crate::text::Language;
use crate::{Board, Puzzle};
use serde::Serialize;

/// The one thing that the button beside the sentence does, if there is a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Offer {
    Cancel,
    Resume,
    ShowBest,
    WhyNotFewer,
}

/// The mouse pointer's shape, as CSS names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum PointerShape {
    Auto,
    Pointer,
    Crosshair,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub state: State,
    pub fault: Option<Fault>,
    /// The ticket of the figure's [job](Figure::job), if it has one.
    pub job: Option<Ticket>,
    pub puzzle: Option<Puzzle>,
    pub rows: usize,
    pub columns: usize,
    /// The mode in force, and the one that the scene asks for.
    pub mode: Mode,
    pub wanted_mode: Mode,
    pub language: Language,
    pub theme: ThemeName,
    pub show: Parts,
    pub has_controls: bool,
    pub has_caption: bool,
    /// Whether the lesson is kept from the reader.
    pub is_question: bool,

    pub is_answer_known: bool,
    /// The answer, or in a game the moves so far.
    pub summary: Summary,
    pub sentence: String,
    /// A second line: a question, the response to a guess, or a limit.
    pub aside: String,
    /// The regions that those two name.
    pub chips: Vec<Chip>,
    pub offer: Option<Offer>,
    pub standing: Option<Standing>,
    pub trace: Option<Trace>,

    /// The name, title and steps of each chosen chapter.
    pub chapters: Vec<(&'static str, &'static str, usize)>,
    /// Which of them is showing.
    pub chapter: Option<usize>,
    /// The name and title of each chapter that there is to choose from, in the order of teaching.
    pub offered_chapters: Vec<(&'static str, &'static str)>,
    /// Whether the reader has entered the lesson.
    pub is_lesson: bool,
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
    pub latest_change: Option<Change>,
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
        let Self { document, player, editor, .. } = self;
        let keys = self.keys();
        let language = self.language();
        let puzzle = self.board().map(Board::puzzle);
        let size = self.board().map(Board::size);
        let layout = self.layout();
        let is_game = self.mode() == Mode::Try;
        let chapters = self.timeline().chapters.iter();
        let all = self.lesson().map_or(&[][..], |lesson| lesson.contents().all);
        let offered = Topic::ALL.into_iter().filter(|topic| all.contains(topic));
        let title = |topic: Topic| topic.plan().title.of(language);
        let brushes =
            puzzle.iter().flat_map(|puzzle| puzzle.letters().chars().zip(puzzle.colour_names()));
        let sentence = self.sentence();
        let aside = self.aside().unwrap_or_default();
        Status {
            state: document.state(),
            fault: document.any_fault().cloned(),
            job: self.job().map(|(ticket, _)| ticket),
            puzzle,
            rows: size.map_or(0, |size| size.rows),
            columns: size.map_or(0, |size| size.columns),
            mode: self.mode(),
            wanted_mode: keys.mode,
            language,
            theme: keys.theme,
            show: keys.show,
            has_controls: keys.has_controls,
            has_caption: !keys.caption.is_empty(),
            is_question: keys.is_question(),
            is_answer_known: self.is_answer_known(),
            summary: self.summary(),
            chips: [&sentence, &aside].into_iter().flat_map(|text| self.chips(text)).collect(),
            sentence,
            aside,
            offer: self.offer(),
            standing: self.standing(),
            trace: self.lesson().and_then(|lesson| lesson.trace(self.step_id())),
            chapters: chapters
                .map(|it| (it.topic.plan().name, title(it.topic), it.steps))
                .collect(),
            chapter: player.chapter().filter(|_| !is_game),
            offered_chapters: offered.map(|topic| (topic.plan().name, title(topic))).collect(),
            is_lesson: document.is_in_classroom(),
            step: player.step(),
            shown_step: player.shown_step(),
            steps: self.timeline().steps(),
            time: player.time(),
            speed: keys.speed,
            is_playing: player.is_playing(),
            is_moving: self.lesson().is_some() && player.is_moving(),
            is_rushed: player.is_playing() && (player.is_rapid() || keys.loops),
            brushes: brushes.map(|(letter, name)| (letter, name.of(language))).collect(),
            brush: editor.brush(),
            latest_change: editor.latest_change(),
            can_undo: if is_game { !keys.moves.is_empty() } else { editor.can_undo() },
            can_redo: !is_game && editor.can_redo(),
            can_hint: matches!(self.standing(), Some(Standing::OnTrack | Standing::OffTrack)),
            zoom: self.screen.zoom_range(layout.as_ref()),
            pane: layout.and_then(|layout| layout.alone),
            pointer_shape: self.pointer_shape(),
            claims_touch: self.gesture.as_ref().is_some_and(Gesture::claims_touch),
            cursor: self.describe_cursor(),
            can_escape: self.cursor_cell().is_some() || self.can_unpick(),
        }
    }

    pub(super) fn can_unpick(&self) -> bool {
        self.keys().start.is_some() && self.may_choose_start()
    }

    fn offer(&self) -> Option<Offer> {
        let keys = self.keys();
        // Then the lesson is only a replay of moves, though nobody has asked for that.
        let hides_best =
            !keys.moves.is_empty() && keys.chapters.is_empty() && keys.caption.is_empty();
        let may_offer = keys.has_controls && keys.show.answer && self.mode() != Mode::Try;
        match self.awaited_job() {
            Some(JobState::Running(_) | JobState::Asleep) => Some(Offer::Cancel),
            Some(JobState::Cancelled | JobState::Failed(_)) => Some(Offer::Resume),
            None if self.leaves_why_open() => Some(Offer::WhyNotFewer),
            None => (hides_best && may_offer).then_some(Offer::ShowBest),
        }
    }

    /// After a win, and at the end of a lesson that has not said why no fewer moves will do.
    pub(super) fn leaves_why_open(&self) -> bool {
        let Some(lesson) = self.lesson() else { return false };
        let contents = lesson.contents();
        let is_over = self.document.is_teaching() && self.step() == self.timeline().steps();
        let is_open = self.standing() == Some(Standing::Won)
            || is_over && !contents.full.contains(&contents.why_not_fewer);
        is_open && self.keys().has_controls && self.keys().caption.is_empty()
    }

    fn pointer_shape(&self) -> PointerShape {
        let Some(point) = self.hovered else { return PointerShape::Auto };
        let paints =
            self.mode() == Mode::Draw || self.mode() == Mode::Try && self.is_played_by_strokes();
        let picks = |cell| {
            let choice = self.lesson().and_then(|lesson| lesson.choose(cell, self.step_id()));
            let picks_start = choice.is_some() && self.may_choose_start();
            self.is_asking() || self.mode() == Mode::Try || picks_start
        };
        if paints && self.cell_at(point).is_some() {
            PointerShape::Crosshair
        } else if self.target(point).is_some_and(picks) {
            PointerShape::Pointer
        } else {
            PointerShape::Auto
        }
    }
}

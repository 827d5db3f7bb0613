//! A figure: a [`Scene`], its solution and its undo history. It knows no browser.
//!
//! ```text
//!     keys --> Scene --> Figure --> Frame     what the canvas shows
//!                ^         |  '---> Status    what the rest of the page shows
//!                '------ Action <-- pointer, keyboard, buttons, clock
//! ```
//!
//! The figure's methods are in one file for each thing that it does.

mod action;
mod brush;
mod drawing;
mod fault;
mod history;
mod keyboard;
mod keys;
mod looking;
mod notation;
mod picking;
mod playback;
mod pointer;
mod scene;
mod showing;
mod solving;
mod speaking;
mod status;
mod trying;
mod watching;

pub use action::{Action, Event, Tool};
pub use fault::Fault;
pub use scene::{Key, Mode, Scene, ThemeName};
pub use status::{State, Status};

use crate::grid::Cell;
use crate::lesson::game::{Move, Refusal};
use crate::lesson::{Lesson, Pick, StepId, Timeline};
use crate::picture::{Pane, Point, Viewport};
use crate::text::Language;
use crate::{Board, Solution};
use history::Desks;
use playback::Playback;
use pointer::Gesture;
use solving::Job;

pub struct Figure {
    scene: Scene,
    /// What the author asked for. The reader may have moved on since, but a new board returns to it.
    asked: Scene,
    is_reading: bool,
    /// The keys whose text could not be read.
    unreadable: Vec<(Key, Fault)>,
    /// Why the keys do not fit the board.
    misfit: Option<Fault>,

    lesson: Option<Box<dyn Lesson>>,
    /// Kept for Flood. Painter's is quick to find again, and may be huge.
    solution: Option<Solution>,
    job: Option<Job>,
    timeline: Timeline,
    playback: Playback,
    /// What turning Full lesson off goes back to.
    chapters_before_full: Vec<Pick>,
    /// Full lesson was on when the board changed, and its chapters depend on the board.
    awaits_full_lesson: bool,

    desks: Desks,
    gesture: Option<Gesture>,
    attention: Attention,
    /// Only its area, scale, theme and camera are kept here. [`Self::viewport`] adds the rest.
    screen: Viewport,
    host_language: Language,
    reduces_motion: bool,
    events: Vec<Event>,
}

/// What the reader is busy with. None of it outlasts a reload.
#[derive(Default)]
struct Attention {
    pointed: Option<Point>,
    cursor: Option<Cell>,
    /// Where the cursor was when it was last put away.
    parked_cursor: Option<Cell>,
    /// Where a stroke that is being made by keyboard began.
    anchor: Option<Cell>,
    hint: Option<Move>,
    refusal: Option<Refusal>,
    /// A guess, and the step that it was made at.
    guess: Option<(usize, Cell)>,
    /// The pane that the reader switched to, and the chapter that it was in.
    pane: Option<(Option<usize>, Pane)>,
    reaction: Option<Reaction>,
}

/// The animation that answers a move or a choice.
#[derive(Clone, Copy)]
struct Reaction {
    from: StepId,
    /// It reaches 1 as the picture comes to rest. After a win it goes on, for the confetti.
    progress: f64,
}

impl Default for Figure {
    fn default() -> Self {
        Self {
            scene: Scene::default(),
            asked: Scene::default(),
            is_reading: false,
            unreadable: Vec::new(),
            misfit: None,
            lesson: None,
            solution: None,
            job: None,
            timeline: Timeline::default(),
            playback: Playback::default(),
            chapters_before_full: Vec::new(),
            awaits_full_lesson: false,
            desks: Desks::default(),
            gesture: None,
            attention: Attention::default(),
            screen: Viewport::new(1.0, 1.0),
            host_language: Language::English,
            reduces_motion: false,
            events: Vec::new(),
        }
    }
}

impl Figure {
    /// The scene as it stands, with the reader's choices and moves in it.
    pub fn scene(&self) -> Scene {
        Scene { step: self.step(), ..self.scene.clone() }
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.unreadable.first().map(|(_, fault)| fault).or(self.misfit.as_ref())
    }

    /// The board, unless something is in the way of showing it.
    pub fn board(&self) -> Option<&Board> {
        self.scene.board.as_ref().filter(|_| !self.is_reading && self.fault().is_none())
    }

    /// The lesson, once the board is solved and the keys fit it.
    pub fn lesson(&self) -> Option<&dyn Lesson> {
        self.board().and(self.lesson.as_deref())
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// The mode in force. A board that is too large to touch can only be watched.
    pub fn mode(&self) -> Mode {
        if self.board().is_some_and(|board| board.is_touchable()) {
            self.scene.mode
        } else {
            Mode::Watch
        }
    }

    pub fn language(&self) -> Language {
        self.scene.language.unwrap_or(self.host_language)
    }

    pub fn apply(&mut self, action: Action) -> Vec<Event> {
        let scene = self.scene();
        let fault = self.fault().cloned();
        self.perform(action);
        if self.scene.board != scene.board {
            self.events.push(Event::Board);
        }
        if self.scene() != scene {
            self.events.push(Event::Scene);
        }
        if self.fault() != fault.as_ref() {
            self.events.push(Event::Settled);
        }
        std::mem::take(&mut self.events)
    }

    fn perform(&mut self, action: Action) {
        match action {
            Action::Set(key, text) => self.set(key, text.as_deref()),
            Action::Load(board) => self.load(Some(board)),
            Action::AwaitBoard => self.await_board(),
            Action::Unreadable(fault) => self.refuse_board(fault),
            Action::Play => self.play(0.0),
            Action::Pause => self.pause(),
            Action::Seek(step) => self.seek(step),

            Action::Tick(seconds) => self.tick(seconds),
            Action::Resize([width, height, scale]) => self.resize_screen(width, height, scale),
            Action::Colors(codes) => self.screen.theme.recolor(codes),
            Action::HostLanguage(tag) => self.host_language = Language::from_tag(&tag),
            Action::ReduceMotion(reduces) => self.reduces_motion = reduces,
            Action::Sleep => self.sleep(),

            Action::Bounds([at_least, at_most]) => self.note_bounds(at_least, at_most),
            Action::Deliver(solved) => self.deliver(solved),
            Action::Fail(fault) => self.halt_job(Some(fault)),
            Action::Cancel => self.halt_job(None),
            Action::Resume => self.resume(),
            Action::Proceed => self.refresh(),

            Action::TogglePlay if self.playback.is_playing => self.pause(),
            Action::TogglePlay => self.play(0.0),
            Action::StepBy(steps) => self.step_by(steps),
            Action::JumpTo(step) => self.jump_to(step),
            Action::GoToChapter(place) => self.go_to_chapter(place),
            Action::ToggleFullLesson => self.toggle_full_lesson(),
            Action::ToggleAnswer => self.toggle_answer(),
            Action::ShowBest => self.show_best(),
            Action::SwitchPane => self.switch_pane(),
            Action::Zoom(factor, about, pan) => self.zoom(factor, about, pan),

            Action::Brush(value) => self.pick_brush(value),
            Action::Clear => self.clear(),
            Action::ResizeBoard([rows, columns]) => self.resize_board(rows, columns),
            Action::Open(board) => self.open(board),
            Action::SwitchTo(puzzle) => self.switch_to(puzzle),
            Action::Undo if self.mode() == Mode::Try => self.take_back(1),
            Action::Undo => self.travel(history::Direction::Back),
            Action::Redo if self.mode() == Mode::Try => {}
            Action::Redo => self.travel(history::Direction::Forward),

            Action::Hint => self.hint(),
            Action::Restart => self.take_back(usize::MAX),

            Action::Press(point, tool) => self.press(point, tool),
            Action::Drag(point) => self.drag(point),
            Action::Release(point) => self.release(point),
            Action::Interrupt => self.end_gesture(),
            Action::Abandon => self.abandon_gesture(),
            Action::Hover(point) => self.attention.pointed = point,

            Action::ShowCursor => self.show_cursor(),
            Action::HideCursor => self.hide_cursor(),
            Action::MoveCursor([down, right], paints) => self.move_cursor(down, right, paints),
            Action::UseCursor => self.use_cursor(),
            Action::Escape => self.escape(),
        }
    }
}

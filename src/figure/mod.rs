//! A figure: all that one picture and its controls show. It knows no browser.
//!
//! ```text
//!     keys --> Figure --> Frame     what the canvas shows
//!                ^ '----> Status    what the rest of the page shows
//!                '------- Action    from the pointer, the keyboard, buttons and the clock
//! ```
//!
//! Each fact has one owner. This file and `reader.rs` pass each action to the owners.
//! `showing.rs`, `speaking.rs` and `status.rs` only read.

mod action;
mod brush;
mod classroom;
mod cursor;
mod document;
mod editor;
mod fault;
mod keys;
mod life;
mod notation;
mod player;
mod pointer;
mod reader;
mod screen;
mod showing;
mod speaking;
mod status;

pub use action::{Action, Event, Tool};
pub use classroom::Place;
pub use editor::Cause;
pub use fault::Fault;
pub use keys::{Key, Keys, Mode, ThemeName};
pub use life::{State, Ticket};
pub use screen::Surroundings;
pub use status::Status;

use crate::flood::{Bounds, Solver};
use crate::grid::BitGrid;
use crate::lesson::{Lesson, Timeline};
use crate::picture::Point;
use crate::text::Language;
use crate::{Board, Solution};
use cursor::Cursor;
use document::Document;
use editor::Editor;
use life::{JobState, Life};
use player::{Player, PlayerSettings};
use pointer::Gesture;
use reader::Remark;
use screen::Screen;

/// Seconds that an autoplaying figure shows its board first.
const AUTOPLAY_REST: f64 = 0.8;

#[derive(Default)]
pub struct Figure {
    document: Document,
    player: Player,
    editor: Editor,
    remark: Option<Remark>,
    hovered: Option<Point>,
    gesture: Option<Gesture>,
    cursor: Cursor,
    screen: Screen,
}

impl Figure {
    /// A key's text, or `None` if it has its default. All the keys together are the *scene*.
    pub fn get(&self, key: Key) -> Option<String> {
        match key {
            Key::Board => self.document.life.text(),
            Key::Step => (self.step() > 0).then(|| self.step().to_string()),
            _ => self.keys().get(key),
        }
    }

    pub fn keys(&self) -> &Keys {
        self.document.keys()
    }

    pub fn step(&self) -> usize {
        self.player.step()
    }

    pub fn timeline(&self) -> &Timeline {
        self.player.timeline()
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.document.fault()
    }

    pub fn board(&self) -> Option<&Board> {
        self.document.board()
    }

    pub fn lesson(&self) -> Option<&dyn Lesson> {
        self.document.lesson()
    }

    pub fn solution(&self) -> Option<Solution> {
        self.lesson().and_then(|_| self.document.life.solution())
    }

    /// The mode in force. A board that is too large to touch can only be watched.
    pub fn mode(&self) -> Mode {
        if self.board().is_some_and(Board::is_touchable) { self.keys().mode } else { Mode::Watch }
    }

    pub fn language(&self) -> Language {
        self.keys().language.unwrap_or(self.screen.viewport().language)
    }

    /// A board that takes long to solve. Someone must solve it, and then [`Action::Deliver`].
    pub fn job(&self) -> Option<(Ticket, &BitGrid)> {
        let job = self.document.life.job()?;
        Some((job.ticket, job.running_on()?))
    }

    /// Does the jobs here and now, however long they take.
    pub fn finish_jobs(&mut self) {
        while let Some((ticket, black)) = self.job() {
            self.apply(Action::Deliver(ticket, Solver::new(black).into_solution().into()));
        }
    }

    pub fn apply(&mut self, action: Action) -> Vec<Event> {
        let outcome =
            |figure: &Self| (figure.lesson().is_some(), figure.document.any_fault().cloned());
        let outcome_before = outcome(self);
        let version = self.document.life.version();
        let (keys, step) = (self.keys().clone(), self.step());
        let changes = self.editor.change_count();

        let mut events = Vec::from_iter(self.perform(action));
        self.update_player();

        let is_new_board = version != self.document.life.version();
        let derived = [
            (Event::Board, is_new_board),
            (Event::Scene, is_new_board || keys != *self.keys() || step != self.step()),
            (Event::Settled, is_new_board || outcome_before != outcome(self)),
            (Event::Change, changes != self.editor.change_count()),
        ];
        events.extend(derived.into_iter().filter(|&(_, is_due)| is_due).map(|(event, _)| event));
        events
    }

    fn perform(&mut self, action: Action) -> Option<Event> {
        match action {
            Action::Set(key, text) => self.set(key, text),
            Action::Refuse(text, fault) => self.give(|life| life.refuse(text, fault)),
            Action::Open(board) => self.open(board),
            Action::Play => self.play(0.0),
            Action::Pause => self.player.pause(),
            Action::Seek(step) => self.player.seek(step),

            Action::Tick(seconds) => return self.tick(seconds).then_some(Event::Ended),
            Action::Surroundings(news) => self.screen.hear(news),
            Action::Sleep => {
                self.end_gesture();
                self.document.advance(Life::sleep);
            }

            Action::Bounds(ticket, [at_least, at_most]) => {
                let bounds = Bounds { at_least, at_most };
                self.document.life.report(ticket, JobState::Running(Some(bounds)));
            }
            Action::Deliver(ticket, solved) => {
                self.document.advance(|life| life.deliver(ticket, *solved))
            }
            Action::Fail(ticket, fault) => {
                self.document.life.report(ticket, JobState::Failed(fault))
            }
            Action::Cancel => self.document.life.cancel(),
            Action::Resume => self.document.advance(Life::resume),

            Action::TogglePlay if self.player.is_playing() => self.player.pause(),
            Action::TogglePlay => self.play(0.0),
            Action::StepBy(steps) => self.player.step_by(steps),
            Action::JumpTo(step) => self.player.jump_to(step),
            Action::NextKeyStep => self.run_to_key_step(),
            Action::PreviousKeyStep => self.return_to_key_step(),
            Action::GoToChapter(place) => self.go_to_chapter(place),
            Action::Enter(place) => self.enter(place),
            Action::ToggleAnswer => {
                self.document.change_keys(|keys| keys.show.answer = !keys.show.answer);
                self.remark = None;
            }
            Action::ShowBest => self.show_best(),
            Action::SwitchPane => self.screen.switch_pane(self.layout(), self.player.chapter()),
            Action::Zoom(factor, about, pan) => self.screen.zoom(self.layout(), factor, about, pan),

            Action::Brush(value) => self.editor.pick_brush(value),
            Action::Clear => self.edit(Editor::clear),
            Action::ResizeBoard(size) => {
                self.edit(|editor, document| editor.resize(document, size))
            }
            Action::SwitchTo(puzzle) => {
                self.edit(|editor, document| editor.switch_to(document, puzzle))
            }
            Action::Undo if self.mode() == Mode::Try => self.take_back(1),
            Action::Undo => self.edit(|editor, document| editor.travel(document, Cause::Undo)),
            Action::Redo if self.mode() == Mode::Try => {}
            Action::Redo => self.edit(|editor, document| editor.travel(document, Cause::Redo)),
            Action::Hint => self.hint(),
            Action::Restart => self.take_back(usize::MAX),

            Action::Press(point, tool) => self.press(point, tool),
            Action::Drag(point) => self.drag(point),
            Action::Release(point) => self.release(point),
            Action::Interrupt => self.end_gesture(),
            Action::Abandon => self.abandon_gesture(),
            Action::Hover(point) => self.hovered = point,

            Action::HideCursor => self.cursor.hide(),
            Action::MoveCursor(offset, paints) => self.move_cursor(offset, paints),
            Action::UseCursor => self.use_cursor(),
            Action::Escape => self.escape(),
        }
        None
    }

    /// Keys may come in any order, and giving one the value that it has changes nothing.
    fn set(&mut self, key: Key, text: Option<String>) {
        match (key, text) {
            (Key::Board, None) => self.give(Life::empty),
            (Key::Board, Some(text)) => self.give(|life| life.read(text)),
            (Key::Step, text) => {
                let step = notation::read_step(text.as_deref());
                self.document.asked.step = step;
                self.player.ask_for_step(step);
            }
            (_, text) => {
                let is_changed = self.document.set(key, text.as_deref());
                if is_changed && matches!(key, Key::Mode | Key::Moves) {
                    self.end_gesture();
                    self.forget_move();
                }
                if is_changed && key == Key::Autoplay {
                    self.autoplay();
                }
            }
        }
    }

    /// The author gives a board. It starts where they asked.
    fn give(&mut self, change: impl FnOnce(&mut Life)) {
        let before = self.document.snapshot();
        if !self.document.give(change) {
            return;
        }
        // With no board before, the player keeps what was asked of it while it waited.
        if before.is_some() {
            self.player.rewind();
            self.player.seek(self.document.asked.step);
        }
        self.editor.follow_author(&self.document, before);
        self.let_go();
        self.screen.show_whole_board();
        self.forget_move();
        self.autoplay();
    }

    fn open(&mut self, board: Board) {
        self.edit(|editor, document| editor.open(document, board, Cause::Swap));
        self.player.rewind();
        self.document.advance(Life::resume);
    }

    /// The player follows from the document, so this comes after any change to that.
    fn update_player(&mut self) {
        let &Keys { speed, loops, mode, .. } = self.keys();
        let reduces_motion = self.screen.reduces_motion();
        self.player
            .follow(self.document.timeline(), PlayerSettings { speed, loops, reduces_motion });
        if mode == Mode::Try && self.mode() == Mode::Try {
            self.player.pause();
        }
    }

    fn play(&mut self, rest: f64) {
        self.update_player();
        if self.mode() != Mode::Try {
            self.player.play(rest);
        }
    }

    fn autoplay(&mut self) {
        if self.keys().autoplay && !self.screen.reduces_motion() {
            self.play(AUTOPLAY_REST);
        }
    }

    /// Returns whether playing has reached the end.
    fn tick(&mut self, seconds: f64) -> bool {
        if self.lesson().is_none() {
            return false;
        }
        self.player.tick_reaction(seconds, self.reaction_length());
        let keys = self.keys();
        let waits_for_guesses = self.player.is_playing() && !keys.loops && !keys.autoplay;
        let before = self.step();
        let has_ended = self.player.tick(seconds);
        let mut passed = (before + 1..=self.step()).filter(|_| waits_for_guesses);
        let question = passed.find(|&step| self.question_at(step).is_some());
        if let Some(step) = question {
            self.player.jump_to(step);
        }
        has_ended && question.is_none()
    }
}

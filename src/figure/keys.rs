//! Setting keys. They may come in any order, and giving one the value that it has changes nothing.

use super::history::Desks;
use super::{Attention, Event, Fault, Figure, Key, Mode, Scene};
use crate::Board;
use crate::lesson::{Chapter, Request, Timeline, Topic};
use crate::picture::Camera;
use crate::text::{figure as words, say};

/// Seconds that an autoplaying figure shows its board first.
const AUTOPLAY_REST: f64 = 0.8;

impl Figure {
    /// A figure of `scene`. One that takes long to solve still has its [job](Self::job) to be done.
    pub fn of(scene: &Scene) -> Self {
        let mut figure = Self {
            scene: Scene { board: None, ..scene.clone() },
            asked: scene.clone(),
            ..Self::default()
        };
        figure.load(scene.board.clone());
        figure.events.clear();
        figure
    }

    pub(super) fn set(&mut self, key: Key, text: Option<&str>) {
        let mut scene = self.scene.clone();
        self.unreadable.retain(|&(own, _)| own != key);
        match scene.set(key, text) {
            Ok(()) => {}
            Err(fault) if key == Key::Board => return self.refuse_board(fault),
            Err(fault) => return self.unreadable.push((key, fault)),
        }
        match key {
            Key::Board => return self.load(scene.board),
            Key::Step => return self.ask_for_step(scene.step),
            Key::Start => self.asked.start = scene.start,
            Key::Moves => self.asked.moves.clone_from(&scene.moves),
            Key::Chapters => self.awaits_full_lesson = false,
            Key::Mode
            | Key::Mark
            | Key::Show
            | Key::Caption
            | Key::Speed
            | Key::Autoplay
            | Key::Loop
            | Key::Controls
            | Key::Lang
            | Key::Theme => {}
        }
        if scene == self.scene {
            return;
        }
        if matches!(key, Key::Mode | Key::Moves) {
            self.end_gesture();
            self.attention.forget_game();
        }
        self.scene = scene;
        self.refresh();
        if key == Key::Autoplay {
            self.autoplay();
        }
    }

    /// Asking for the step that is showing must not disturb the playing of the next.
    fn ask_for_step(&mut self, step: usize) {
        self.asked.step = step;
        if step == self.step() {
            self.scene.step = step;
        } else {
            self.seek(step);
        }
    }

    /// Takes a board from the author. It has a history of its own, and starts where they asked.
    pub(super) fn load(&mut self, board: Option<Board>) {
        let was_reading = std::mem::take(&mut self.is_reading);
        self.unreadable.retain(|&(key, _)| key != Key::Board);
        if board == self.scene.board {
            return self.events.extend(was_reading.then_some(Event::Settled));
        }
        // The first board keeps whatever was asked of the player while it was awaited.
        let is_first = self.scene.board.is_none();
        self.desks = Desks::default();
        self.gesture = None;
        self.screen.camera = Camera::WHOLE_BOARD;
        if !is_first {
            self.playback.stop();
            self.scene.step = self.asked.step;
            self.scene.start = self.asked.start;
            self.scene.moves.clone_from(&self.asked.moves);
        }
        self.set_board(board);
        self.autoplay();
    }

    pub(super) fn await_board(&mut self) {
        self.unreadable.retain(|&(key, _)| key != Key::Board);
        self.is_reading = true;
        self.gesture = None;
    }

    pub(super) fn refuse_board(&mut self, fault: Fault) {
        self.await_board();
        self.is_reading = false;
        self.unreadable.insert(0, (Key::Board, fault));
    }

    fn autoplay(&mut self) {
        if self.scene.autoplay && !self.reduces_motion {
            self.play(AUTOPLAY_REST);
        }
    }

    /// Every change of board comes through here, whoever makes it.
    pub(super) fn set_board(&mut self, board: Option<Board>) {
        let size = board.as_ref().map(|board| board.size());
        if size != self.scene.board.as_ref().map(|board| board.size()) {
            self.screen.camera = Camera::WHOLE_BOARD;
        }
        let cursor = size.zip(self.attention.cursor).map(|(size, cursor)| size.nearest(cursor));
        self.attention = Attention {
            cursor,
            parked_cursor: self.attention.parked_cursor,
            ..Attention::default()
        };
        self.scene.board = board;
        self.solve();
    }

    /// Works out again whatever follows from the keys.
    pub(super) fn refresh(&mut self) {
        self.misfit = self.fit_keys().err();
        let timeline = self.plan();
        if timeline != self.timeline || self.playback.step() != self.step() {
            self.timeline = timeline;
            self.realign_playback();
        }
        self.judge_positions();
        if self.scene.mode == Mode::Try {
            self.pause();
        }
    }

    fn topics(&self) -> Vec<Topic> {
        let contents = self.lesson.as_ref().map(|lesson| lesson.contents());
        contents.map_or_else(Vec::new, |contents| {
            contents.choose(&self.scene.chapters, !self.scene.moves.is_empty())
        })
    }

    fn fit_keys(&mut self) -> Result<(), Fault> {
        let topics = self.topics();
        let scene = &self.scene;
        let Some(board) = &scene.board else { return Ok(()) };
        scene.check(board)?;
        let Some(lesson) = &mut self.lesson else { return Ok(()) };
        lesson.prepare(&Request {
            topics: &topics,
            start: scene.start,
            marks: &scene.mark,
            tells_answer: scene.show.answer,
        })?;
        lesson.game_mut().follow(&scene.moves).map_err(|refusal| {
            Fault::new(|language| {
                say!(
                    words::ILLEGAL_MOVE.of(language),
                    number = refusal.after + 1,
                    reason = refusal.reason.of(language)
                )
            })
        })
    }

    fn plan(&self) -> Timeline {
        let Some(lesson) = self.lesson.as_ref().filter(|_| self.misfit.is_none()) else {
            return Timeline::default();
        };
        let steps = |topic| {
            if topic == Topic::Moves { self.scene.moves.len() } else { lesson.steps(topic) }
        };
        Timeline {
            chapters: self
                .topics()
                .into_iter()
                .map(|topic| Chapter { topic, steps: steps(topic) })
                .collect(),
        }
    }
}

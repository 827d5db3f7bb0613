//! The lesson as a place, which the reader enters and leaves. It writes the keys that it needs into
//! the scene, so that a link says exactly what shows, and puts the old ones back afterwards.

use super::{Keys, Mode};
use crate::lesson::{Lesson, Pick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Place {
    Draw,
    Watch,
    Try,
    Lesson,
    /// The chapter that says why no fewer moves will do.
    WhyNotFewer,
    /// Wherever the reader was before either of those two.
    Outside,
}

#[derive(Default)]
pub struct Classroom {
    /// The keys as the reader left them at the door.
    outside: Option<Keys>,
    /// The lesson's chapters and start depend on the board, which is not solved yet.
    is_awaited: bool,
}

impl Classroom {
    /// Whether the keys are the full lesson's, however they came to be.
    pub fn is_teaching(&self, keys: &Keys, lesson: Option<&dyn Lesson>) -> bool {
        let is_full = |lesson: &dyn Lesson| keys.chapters == Pick::each(lesson.contents().full);
        self.is_awaited || keys.mode == Mode::Watch && lesson.is_some_and(is_full)
    }

    pub fn is_inside(&self, keys: &Keys, lesson: Option<&dyn Lesson>) -> bool {
        self.outside.is_some() || self.is_teaching(keys, lesson)
    }

    pub fn go(&mut self, place: Place, keys: &mut Keys, lesson: Option<&dyn Lesson>) {
        let contents = lesson.map(Lesson::contents);
        // After a reload, its chapter is all that is left of a visit to Why not fewer.
        let is_why =
            contents.as_ref().is_some_and(|it| keys.chapters == [Pick::One(it.why_not_fewer)]);
        let is_left_over =
            is_why && keys.caption.is_empty() && matches!(place, Place::Draw | Place::Try);
        if is_left_over || self.is_inside(keys, lesson) {
            self.leave(keys);
        }
        match (place, contents) {
            (Place::Lesson, _) => {
                self.enter(keys);
                keys.show.answer = false;
                self.is_awaited = true;
            }
            (Place::WhyNotFewer, Some(contents)) => {
                self.enter(keys);
                keys.show.answer = true;
                keys.chapters = Pick::each(&[contents.why_not_fewer]);
            }
            (Place::Draw, contents) => {
                // A game that is put aside must not take the place of the solution.
                let is_replay = keys.chapters.is_empty() && !keys.moves.is_empty();
                if let Some(contents) = contents.filter(|_| is_replay && keys.mode == Mode::Try) {
                    keys.chapters = Pick::each(contents.usual);
                }
                keys.mode = Mode::Draw;
            }
            (Place::Watch, _) => keys.mode = Mode::Watch,
            (Place::Try, _) => keys.mode = Mode::Try,
            (Place::WhyNotFewer | Place::Outside, _) => {}
        }
    }

    fn enter(&mut self, keys: &mut Keys) {
        self.outside = Some(keys.clone());
        keys.mode = Mode::Watch;
        keys.start = None;
    }

    /// Someone who came in by a link has left nothing at the door. A hidden answer then stays hidden.
    fn leave(&mut self, keys: &mut Keys) {
        let defaults = Keys { show: keys.show, ..Keys::default() };
        let Keys { mode, chapters, start, show, .. } = self.outside.take().unwrap_or(defaults);
        (keys.mode, keys.chapters, keys.start) = (mode, chapters, start);
        keys.show.answer = show.answer;
        self.is_awaited = false;
    }

    /// The reader is about to get another board. The lesson starts afresh on it.
    pub fn change_board(&mut self, keys: &mut Keys, lesson: Option<&dyn Lesson>) {
        self.is_awaited = self.is_inside(keys, lesson);
        keys.show.answer &= !self.is_awaited;
        if let Some(outside) = &mut self.outside {
            outside.start = None;
        }
    }

    pub fn hear_solved(&mut self, keys: &mut Keys, lesson: &dyn Lesson) {
        if std::mem::take(&mut self.is_awaited) {
            keys.chapters = Pick::each(lesson.contents().full);
            keys.start = lesson.poor_start();
        }
    }
}

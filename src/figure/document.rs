//! What a figure is of: its keys and its board, kept so that they fit each other.

use super::classroom::{Classroom, Place};
use super::life::{JobState, Life, State};
use super::{Fault, Key, Keys};
use crate::Board;
use crate::grid::{Cell, Span};
use crate::lesson::game::{Move, Refusal};
use crate::lesson::{Chapter, Lesson, Request, RequestError, Timeline, Topic};
use crate::text::{figure as words, say};

/// A board, with the keys that are about that board alone.
#[derive(Clone)]
pub struct Snapshot {
    pub board: Board,
    pub start: Option<Cell>,
    pub moves: Vec<Move>,
    pub mark: Vec<Span>,
    pub caption: String,
}

impl From<Board> for Snapshot {
    fn from(board: Board) -> Self {
        Self { board, start: None, moves: Vec::new(), mark: Vec::new(), caption: String::new() }
    }
}

/// What the author last asked for. The reader may have moved on, but a new board returns to it.
#[derive(Default)]
pub struct Asked {
    pub start: Option<Cell>,
    moves: Vec<Move>,
    pub step: usize,
}

#[derive(Default)]
pub struct Document {
    keys: Keys,
    /// A change that may bring another board or lesson goes through [`advance`](Self::advance).
    pub life: Life,
    pub asked: Asked,
    /// One for each key whose text could not be read.
    unreadable: Vec<Fault>,
    /// Why the keys do not fit the board.
    mismatch: Option<Fault>,
    /// Those that the keys choose, once they fit a solved board.
    chapters: Vec<Chapter>,
    classroom: Classroom,
}

impl Document {
    pub fn keys(&self) -> &Keys {
        &self.keys
    }

    pub fn state(&self) -> State {
        if self.fault().is_some() { State::Invalid } else { self.life.state() }
    }

    /// Why there is no picture.
    pub fn fault(&self) -> Option<&Fault> {
        self.life.fault().or(self.unreadable.first()).or(self.mismatch.as_ref())
    }

    /// That, or else why solving failed.
    pub fn any_fault(&self) -> Option<&Fault> {
        match self.life.job().map(|job| &job.state) {
            Some(JobState::Failed(fault)) => self.fault().or(Some(fault)),
            _ => self.fault(),
        }
    }

    /// The board, unless a fault keeps it from showing.
    pub fn board(&self) -> Option<&Board> {
        self.life.board().filter(|_| self.fault().is_none())
    }

    /// The lesson, once the board is solved and the keys fit it.
    pub fn lesson(&self) -> Option<&dyn Lesson> {
        self.board().and(self.life.lesson())
    }

    pub fn snapshot(&self) -> Option<Snapshot> {
        let Keys { start, moves, mark, caption, .. } = self.keys.clone();
        Some(Snapshot { board: self.life.board()?.clone(), start, moves, mark, caption })
    }

    /// It has no chapters until there is a lesson.
    pub fn timeline(&self) -> Timeline {
        let chapters = self.lesson().map(|_| self.chapters.clone());
        Timeline { chapters: chapters.unwrap_or_default() }
    }

    /// Whether the full lesson is showing.
    pub fn is_teaching(&self) -> bool {
        self.classroom.is_teaching(&self.keys, self.life.lesson())
    }

    /// That, or an aside that the reader can leave in the same way.
    pub fn is_in_classroom(&self) -> bool {
        self.classroom.is_inside(&self.keys, self.life.lesson())
    }

    // What the author does

    /// Any key but the board and the step. Returns whether that changed it.
    pub fn set(&mut self, key: Key, text: Option<&str>) -> bool {
        let before = self.keys.clone();
        self.unreadable.retain(|fault| fault.key != Some(key));
        match (self.keys.set(key, text), key) {
            (Err(fault), _) => self.unreadable.push(fault),
            (Ok(()), Key::Start) => self.asked.start = self.keys.start,
            (Ok(()), Key::Moves) => self.asked.moves.clone_from(&self.keys.moves),
            (Ok(()), Key::Mode | Key::Chapters) if self.keys != before => {
                self.classroom = Classroom::default();
            }
            (Ok(()), _) => {}
        }
        self.refresh();
        self.keys != before
    }

    /// Takes the author's board. Returns whether that is another.
    pub fn give(&mut self, change: impl FnOnce(&mut Life)) -> bool {
        let (had_board, version) = (self.life.board().is_some(), self.life.version());
        change(&mut self.life);
        let is_changed = version != self.life.version();
        if is_changed && had_board {
            self.keys.start = self.asked.start;
            self.keys.moves.clone_from(&self.asked.moves);
        }
        self.refresh();
        is_changed
    }

    // What comes of slow work

    pub fn advance(&mut self, change: impl FnOnce(&mut Life)) {
        change(&mut self.life);
        self.refresh();
    }

    // What the reader does

    pub fn restore(&mut self, Snapshot { board, start, moves, mark, caption }: Snapshot) {
        self.classroom.change_board(&mut self.keys, self.life.lesson());
        self.keys = Keys { start, moves, mark, caption, ..self.keys.clone() };
        self.asked = Asked::default();
        self.unreadable.clear();
        self.advance(|life| life.show(board));
    }

    /// Makes the move that a tap or a drag means.
    pub fn make_move(&mut self, gesture: Span) -> Result<(), Refusal> {
        let Some(lesson) = self.life.lesson_mut() else { return Ok(()) };
        let game = lesson.game_mut();
        let mut moves = self.keys.moves.clone();
        moves.push(game.move_for(moves.len(), gesture));
        game.follow(&moves)?;
        self.change_keys(|keys| keys.moves = moves);
        Ok(())
    }

    pub fn change_keys(&mut self, change: impl FnOnce(&mut Keys)) {
        change(&mut self.keys);
        self.refresh();
    }

    pub fn go(&mut self, place: Place) {
        self.classroom.go(place, &mut self.keys, self.life.lesson());
        self.refresh();
    }

    /// Works out again whatever follows from the keys and the board.
    fn refresh(&mut self) {
        if let Some(lesson) = self.life.lesson() {
            self.classroom.hear_solved(&mut self.keys, lesson);
        }
        self.mismatch = self.fit_keys().err();
        self.life.judge_game(if self.mismatch.is_none() { self.keys.moves.len() } else { 0 });
    }

    fn fit_keys(&mut self) -> Result<(), Fault> {
        let keys = &self.keys;
        self.life.board().map_or(Ok(()), |board| keys.check(board))?;
        let Some(lesson) = self.life.lesson_mut() else { return Ok(()) };
        let topics = lesson.contents().choose(&keys.chapters, !keys.moves.is_empty());
        let request = Request {
            topics: &topics,
            start: keys.start,
            marks: &keys.mark,
            tells_answer: keys.show.answer,
        };
        lesson.prepare(&request).map_err(|error| match error {
            RequestError::Start(message) => Fault::in_key(Key::Start, message),
            RequestError::Mark(message) => Fault::in_key(Key::Mark, message),
        })?;
        let chapter = |&topic| Chapter {
            topic,
            steps: if topic == Topic::Moves { keys.moves.len() } else { lesson.steps(topic) },
            turning_step: lesson.turning_step(topic),
        };
        self.chapters = topics.iter().map(chapter).collect();
        lesson.game_mut().follow(&keys.moves).map_err(|Refusal { after, reason, .. }| {
            Fault::about(Key::Moves, |language| {
                let reason = reason.of(language);
                say!(words::ILLEGAL_MOVE.of(language), number = after + 1, reason)
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faults_name_their_keys_one_after_another() {
        let mut document = Document::default();
        document.give(|life| life.read("XO".into()));
        document.set(Key::Start, Some("9,9"));
        document.set(Key::Show, Some("nonsense"));
        for key in [Key::Show, Key::Start] {
            assert_eq!(document.fault().unwrap().key, Some(key));
            document.set(key, None);
        }
        assert_eq!(document.state(), State::Solved);
    }
}

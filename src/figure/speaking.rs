//! The words of a [`Status`](super::Status): the score, the sentence and the line under it.

use super::solving::JobState;
use super::{Figure, Mode};
use crate::Puzzle;
use crate::flood::Bounds;
use crate::lesson::Summary;
use crate::lesson::game::MAX_TOUCHABLE_CELLS;
use crate::text::{self, Language, figure as words, say};

pub fn colour_names(puzzle: Puzzle, language: Language) -> Vec<&'static str> {
    use text::{flood, painter};
    let phrases: &[_] = match puzzle {
        Puzzle::Flood => &[flood::WHITE, flood::BLACK],
        Puzzle::Painter => &[painter::BLANK, painter::RED, painter::BLUE, painter::GREEN],
    };
    phrases.iter().map(|phrase| phrase.of(language)).collect()
}

impl Figure {
    pub(super) fn summary(&self) -> Summary {
        let Some(lesson) = self.lesson() else { return Summary::default() };
        let language = self.language();
        let tells_answer = self.scene.show.answer;
        if self.mode() != Mode::Try {
            let summary = lesson.summary(language);
            return Summary { number: summary.number.filter(|_| tells_answer), ..summary };
        }
        let moves = self.scene.moves.len() as u32;
        let best = say!(words::BEST.of(language), best = lesson.answer());
        Summary {
            number: Some(moves),
            unit: say!(words::MOVE_UNIT.of(language), moves),
            detail: if tells_answer { best } else { String::new() },
        }
    }

    pub(super) fn sentence(&self) -> String {
        let language = self.language();
        if self.is_reading {
            return say!(words::READING.of(language));
        }
        match (self.job.as_ref().map(|job| &job.state), self.mode()) {
            (Some(state), _) if self.lesson.is_none() => describe_job(state, language),
            (Some(state), Mode::Try) => describe_job(state, language),
            (None, Mode::Try) if self.scene.caption.is_empty() => {
                self.remark().unwrap_or_else(|| self.narration_at(self.scene.moves.len()))
            }
            (None, Mode::Try) => self.sentence_at(self.scene.moves.len()),
            (_, Mode::Watch | Mode::Draw) => self.sentence_at(self.playback.shown_step()),
        }
    }

    /// A hint, or why a move was refused.
    fn remark(&self) -> Option<String> {
        let language = self.language();
        let hint = || Some(self.lesson()?.game().describe_hint(self.attention.hint?, language));
        self.attention
            .refusal
            .as_ref()
            .map(|refusal| refusal.reason.of(language).into())
            .or_else(hint)
    }

    pub(super) fn aside(&self) -> String {
        let language = self.language();
        let moves = self.scene.moves.len();
        if self.board().is_some() && self.mode() != self.scene.mode {
            return say!(words::TOO_LARGE_TO_TOUCH.of(language), limit = MAX_TOUCHABLE_CELLS);
        }
        // The author's caption has taken the place where the game would speak.
        if self.mode() == Mode::Try && self.scene.caption_at(moves).is_some() {
            return self
                .remark()
                .or_else(|| (moves > 0).then(|| self.narration_at(moves)))
                .unwrap_or_default();
        }
        let Some(lesson) = self.lesson().filter(|_| self.is_asking()) else { return String::new() };
        match self.attention.guess.filter(|&(step, _)| step == self.step()) {
            Some((step, guess)) => lesson.respond(self.timeline.step_id(step + 1), guess, language),
            None => self.question_at(self.step()).unwrap_or_default(),
        }
    }

    pub(super) fn describe_cursor(&self) -> Option<String> {
        let cell = self.attention.cursor?;
        let board = self.board()?;
        let value = match self.lesson().filter(|_| self.mode() == Mode::Try) {
            Some(lesson) => lesson.game().value(self.scene.moves.len(), cell),
            None => board.get(cell),
        };
        let language = self.language();
        let colour = colour_names(board.puzzle(), language)[value];
        Some(say!(words::CELL.of(language), row = cell.row + 1, column = cell.column + 1, colour))
    }
}

fn describe_job(state: &JobState, language: Language) -> String {
    match state {
        JobState::Running(None) => say!(words::SOLVING.of(language)),
        JobState::Running(Some(bounds @ Bounds { at_least, at_most })) => {
            let phrase = if bounds.is_exact() { words::PROVING } else { words::BETWEEN };
            say!(phrase.of(language), least = at_least, most = at_most)
        }
        JobState::Cancelled => say!(words::CANCELLED.of(language)),
        JobState::Failed(fault) => fault.message.of(language).into(),
    }
}

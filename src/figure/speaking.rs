//! The words of a figure: the score, the sentence and the line under it.

use super::life::JobState;
use super::reader::Remark;
use super::{Figure, Mode};
use crate::flood::Bounds;
use crate::lesson::game::{MAX_TOUCHABLE_CELLS, MAX_TOUCHABLE_SIDE, Score};
use crate::lesson::{Chapter, Chip, StepId, Summary, Topic};
use crate::text::{Language, Phrase, figure as words, say};

impl Figure {
    /// The author's caption for a step, or else the narration. In a game, steps are moves.
    pub fn sentence_at(&self, step: usize) -> String {
        self.keys().caption_at(step).map_or_else(|| self.narration_at(step), str::to_owned)
    }

    fn narration_at(&self, step: usize) -> String {
        let Some(lesson) = self.lesson() else { return String::new() };
        let language = self.language();
        if self.mode() != Mode::Try {
            return lesson.narrate(self.timeline().step_id(step), language);
        }
        let best = lesson.answer();
        let tells_answer = self.keys().show.answer;
        match lesson.game().verdict(step) {
            _ if step == 0 && best > 0 => {
                say!(lesson.game().invitation(tells_answer).of(language), best)
            }
            Some(verdict) => Score { moves: step as u32, left: verdict.left, best }
                .describe(tells_answer, language),
            None => say!(words::UNDER_WAY.of(language), moves = step),
        }
    }

    /// What the lesson asks at a step. An author's own captions, or no way to step on, rule that out.
    pub(super) fn question_at(&self, step: usize) -> Option<Phrase> {
        let keys = self.keys();
        let may_ask =
            !keys.show.answer && keys.show.caption && keys.caption.is_empty() && keys.has_controls;
        let is_watching = self.mode() == Mode::Watch || self.mode() == Mode::Draw && step > 0;
        if !may_ask || !is_watching || step >= self.timeline().steps() {
            return None;
        }
        self.lesson()?.question(self.timeline().step_id(step + 1))
    }

    pub(super) fn is_asking(&self) -> bool {
        !self.player.is_playing() && self.question_at(self.step()).is_some()
    }

    /// A hidden answer stays so until the lesson has worked it out, or the reader has by winning.
    pub fn is_answer_known(&self) -> bool {
        let Some(lesson) = self.lesson() else { return self.keys().show.answer };
        let is_worked_out = |chapter: &Chapter| {
            let index = lesson.answering_step(chapter.topic);
            let step = index.and_then(|index| self.timeline().step_of(chapter.topic, index));
            step.is_some_and(|step| step <= self.player.shown_step())
        };
        match self.mode() {
            _ if self.keys().show.answer => true,
            Mode::Try => self.standing().is_some(),
            Mode::Watch | Mode::Draw => self.timeline().chapters.iter().any(is_worked_out),
        }
    }

    pub(super) fn summary(&self) -> Summary {
        let Some(lesson) = self.lesson() else { return Summary::default() };
        let language = self.language();
        let is_known = self.is_answer_known();
        let moves = self.keys().moves.len() as u32;
        if self.mode() == Mode::Try {
            let best = is_known.then(|| say!(words::BEST.of(language), best = lesson.answer()));
            return Summary::new(Some(moves), words::MOVE_UNIT, best.unwrap_or_default(), language);
        }
        let summary = lesson.summary(is_known, language);
        // Where the picture counts to another number, the score says which is which.
        let detail = match (self.step_id(), lesson.dearer_cost()) {
            _ if !is_known => return summary,
            (StepId::InChapter(Topic::Limit, _), _) => return summary,
            (StepId::Opening(Topic::Moves) | StepId::InChapter(Topic::Moves, _), _) => {
                say!(words::REPLAYED.of(language), moves)
            }
            (_, Some(cost)) => say!(words::FROM_START.of(language), cost),
            (_, None) => return summary,
        };
        Summary { unit: say!(words::AT_BEST.of(language), unit = summary.unit), detail, ..summary }
    }

    /// How the job stands, if the reader is waiting for it.
    pub(super) fn awaited_job(&self) -> Option<&JobState> {
        let is_awaited = self.lesson().is_none() || self.mode() == Mode::Try;
        self.document.life.job().filter(|_| is_awaited).map(|job| &job.state)
    }

    pub(super) fn sentence(&self) -> String {
        let moves = self.keys().moves.len();
        match (self.awaited_job(), self.mode()) {
            (Some(state), _) => describe_job(state, self.language()),
            (None, Mode::Try) => {
                let remark = self.remark().filter(|_| self.keys().caption.is_empty());
                remark.unwrap_or_else(|| self.sentence_at(moves))
            }
            (None, Mode::Watch | Mode::Draw) => self.sentence_at(self.player.shown_step()),
        }
    }

    fn remark(&self) -> Option<String> {
        Some(match self.remark.as_ref()? {
            Remark::Hint(hint) => self.lesson()?.game().describe_hint(*hint, self.language()),
            Remark::Refused(refusal) => refusal.reason.of(self.language()).into(),
        })
    }

    pub(super) fn aside(&self) -> Option<String> {
        let language = self.language();
        let moves = self.keys().moves.len();
        if self.board().is_some() && self.mode() != self.keys().mode {
            let phrase = words::TOO_LARGE_TO_TOUCH.of(language);
            return Some(say!(phrase, limit = MAX_TOUCHABLE_CELLS, side = MAX_TOUCHABLE_SIDE));
        }
        // The author's caption has taken the place where the game would speak.
        if self.mode() == Mode::Try && self.keys().caption_at(moves).is_some() {
            return self.remark().or_else(|| (moves > 0).then(|| self.narration_at(moves)));
        }
        let lesson = self.lesson().filter(|_| self.is_asking())?;
        let coming = self.timeline().step_id(self.step() + 1);
        let response = self.player.guess().map(|guess| lesson.respond(coming, guess, language));
        response.or_else(|| Some(lesson.question(coming)?.of(language).into()))
    }

    /// The regions that `text` names. In an author's caption, a capital may mean anything.
    pub(super) fn chips(&self, text: &str) -> Vec<Chip> {
        let is_narration =
            self.mode() != Mode::Try && self.keys().caption_at(self.player.shown_step()).is_none();
        let lesson = self.lesson().filter(|_| is_narration);
        let theme = self.screen.viewport().theme;
        lesson.map_or_else(Vec::new, |lesson| lesson.chips(text, self.step_id(), &theme))
    }

    pub(super) fn describe_cursor(&self) -> Option<String> {
        let cell = self.cursor_cell()?;
        let board = self.board()?;
        let value =
            self.lesson().map_or(board.get(cell), |lesson| lesson.value(self.step_id(), cell));
        let language = self.language();
        let colour = board.puzzle().colour_names()[value].of(language);
        Some(say!(words::CELL.of(language), row = cell.row + 1, column = cell.column + 1, colour))
    }
}

fn describe_job(state: &JobState, language: Language) -> String {
    match state {
        JobState::Running(None) | JobState::Asleep => say!(words::SOLVING.of(language)),
        JobState::Running(Some(bounds @ Bounds { at_least, at_most })) => {
            let phrase = if bounds.is_exact() { words::PROVING } else { words::BETWEEN };
            say!(phrase.of(language), least = at_least, most = at_most)
        }
        JobState::Cancelled => say!(words::CANCELLED.of(language)),
        JobState::Failed(fault) => fault.message.of(language).into(),
    }
}

//! The figure's picture and its sentence, now or at any step.

use super::trying::WIN_REACTION;
use super::{Figure, Mode};
use crate::Puzzle;
use crate::grid::Span;
use crate::lesson::game::{Move, Score, Standing};
use crate::lesson::{Moment, StepId};
use crate::picture::{Frame, GraphRoom, Layout, Needs, PaneChoice, Viewport, confetti};
use crate::text::{figure as words, say};

/// How far a winning move has come when the confetti is thrown.
const THROW: f64 = 0.6;

impl Figure {
    /// What is showing, or is on its way to.
    pub fn step_id(&self) -> StepId {
        match self.mode() {
            Mode::Try => StepId::Trying(self.scene.moves.len()),
            Mode::Watch | Mode::Draw => self.timeline.step_id(self.playback.time.ceil() as usize),
        }
    }

    /// Whether large areas must be kept from flashing.
    pub(super) fn is_rapid(&self) -> bool {
        if self.playback.is_playing {
            self.timeline.is_rapid(self.playback.time, self.scene.speed)
        } else {
            self.playback.is_hasty()
        }
    }

    /// All that the layout depends on.
    pub(super) fn bare_viewport(&self) -> Viewport {
        let chosen = self.attention.pane.filter(|&(place, _)| place == self.chapter_place());
        Viewport {
            language: self.language(),
            parts: self.scene.show,
            pane: match chosen {
                Some((_, pane)) => PaneChoice::Chosen(pane),
                None if self.scene.has_controls => PaneChoice::FollowChapter,
                None => PaneChoice::NoSwitch,
            },
            is_editable: self.mode() == Mode::Draw,
            ..self.screen
        }
    }

    /// With what the reader is busy with.
    pub fn viewport(&self) -> Viewport {
        let attention = &self.attention;
        let guess = attention.guess.filter(|&(step, _)| step == self.step() && self.is_asking());
        let culprit = attention.refusal.as_ref().and_then(|refusal| refusal.culprit);
        let keyed = attention.anchor.zip(attention.cursor).map(|(from, to)| Span { from, to });
        Viewport {
            steady: self.is_rapid(),
            pointed: attention.pointed.and_then(|point| self.target(point)),
            cursor: attention.cursor,
            flagged: guess.map(|(_, cell)| cell).or(culprit),
            hint: attention.hint.map(Move::span),
            aim: self.gesture.as_ref().and_then(|gesture| gesture.aim()).or(keyed),
            ..self.bare_viewport()
        }
    }

    pub fn layout(&self) -> Option<Layout> {
        let viewport = self.bare_viewport();
        if let Some(lesson) = self.lesson() {
            return Some(lesson.layout(self.step_id(), &viewport));
        }
        // The board stays where it will be, since a brush may be on it.
        let board = self.board()?;
        let awaits_graph = board.puzzle() == Puzzle::Flood && viewport.is_editable;
        let graph = if awaits_graph { GraphRoom::Reserved } else { GraphRoom::None };
        Some(Layout::new(&viewport, board.size(), Needs { graph, ..Needs::BOARD }))
    }

    /// Where the picture has come to. After a win, its progress goes on past 1.
    pub fn moment(&self) -> Moment {
        match (self.attention.reaction, self.mode()) {
            (Some(reaction), _) => {
                Moment { from: reaction.from, to: self.step_id(), progress: reaction.progress }
            }
            (None, Mode::Try) => Moment::at(self.step_id()),
            (None, Mode::Watch | Mode::Draw) => self.timeline.moment(self.playback.time),
        }
    }

    pub fn frame(&self) -> Frame {
        let viewport = self.viewport();
        let Some(lesson) = self.lesson() else { return self.unsolved_frame(&viewport) };
        let moment = self.moment();
        let mut frame =
            lesson.draw(Moment { progress: moment.progress.min(1.0), ..moment }, &viewport);
        let flight = (moment.progress - THROW) / (WIN_REACTION - THROW);
        if self.standing() == Some(Standing::Won)
            && self.attention.reaction.is_some()
            && flight > 0.0
        {
            frame.marks.extend(confetti(lesson.layout(moment.to, &viewport).board.visible, flight));
        }
        frame
    }

    fn unsolved_frame(&self, viewport: &Viewport) -> Frame {
        let Some((board, layout)) = self.board().zip(self.layout()) else {
            return Frame::blank(viewport.theme.background);
        };
        let mut frame = board.plain_frame(&layout.board);
        layout.finish_board(&mut frame);
        frame
    }

    /// The author's caption for a step, or else the narration. In a game, steps are moves.
    pub fn sentence_at(&self, step: usize) -> String {
        self.scene.caption_at(step).map_or_else(|| self.narration_at(step), str::to_owned)
    }

    pub(super) fn narration_at(&self, step: usize) -> String {
        let Some(lesson) = self.lesson() else { return String::new() };
        let language = self.language();
        if self.mode() != Mode::Try {
            return lesson.narrate(self.timeline.step_id(step), language);
        }
        let best = lesson.answer();
        let tells_answer = self.scene.show.answer;
        match lesson.game().verdict(step) {
            _ if step == 0 && best > 0 => {
                lesson.game().invitation(tells_answer.then_some(best), language)
            }
            Some(verdict) => Score { moves: step as u32, left: verdict.left, best }
                .describe(tells_answer, language),
            None => say!(words::UNDER_WAY.of(language), moves = step),
        }
    }
}

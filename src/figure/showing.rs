//! The figure's picture, and what is under a point of it.

use super::pointer::Gesture;
use super::reader::Remark;
use super::{Figure, Mode};
use crate::grid::{Cell, Span};
use crate::lesson::game::{Score, Standing};
use crate::lesson::{Moment, StepId};
use crate::picture::{Frame, Layout, Needs, PaneChoice, Point, Viewport, confetti};
use crate::text::{Phrase, figure as words};
use crate::{Board, flood};

/// A win's reaction lasts this many times as long as any other, for its confetti.
const WIN_REACTION: f64 = 4.0;
/// How far a winning move has come when the confetti is thrown.
const THROW: f64 = 0.6;

impl Figure {
    /// What is showing, or is on its way to.
    pub fn step_id(&self) -> StepId {
        match self.mode() {
            Mode::Try => StepId::Trying(self.keys().moves.len()),
            Mode::Watch | Mode::Draw => self.timeline().step_id(self.player.time().ceil() as usize),
        }
    }

    /// `None` outside a game, and while the latest move awaits its verdict.
    pub(super) fn score(&self) -> Option<Score> {
        let lesson = self.lesson().filter(|_| self.mode() == Mode::Try)?;
        let moves = self.keys().moves.len();
        let left = lesson.game().verdict(moves)?.left;
        Some(Score { moves: moves as u32, left, best: lesson.answer() })
    }

    /// How the game is going, unless saying so would give the answer away.
    pub(super) fn standing(&self) -> Option<Standing> {
        let standing = self.score()?.standing();
        (self.keys().show.answer || standing == Standing::Won).then_some(standing)
    }

    pub(super) fn reaction_length(&self) -> f64 {
        if self.standing() == Some(Standing::Won) { WIN_REACTION } else { 1.0 }
    }

    pub(super) fn is_played_by_strokes(&self) -> bool {
        self.board().is_some_and(|board| board.puzzle().is_played_by_strokes())
    }

    pub(super) fn cursor_cell(&self) -> Option<Cell> {
        self.cursor.cell(self.board()?.size())
    }

    /// The stroke that is being made by keyboard.
    pub(super) fn keyed_stroke(&self) -> Option<Span> {
        self.cursor.stroke(self.board()?.size())
    }

    pub(super) fn cell_at(&self, point: Point) -> Option<Cell> {
        self.layout().filter(|layout| layout.shows_board)?.board.cell_at(point)
    }

    /// The cell at a point, or one that stands for the node there.
    pub(super) fn target(&self, point: Point) -> Option<Cell> {
        let beside = || self.lesson()?.cell_beside(point, self.step_id(), &self.bare_viewport());
        self.cell_at(point).or_else(beside)
    }

    /// All that the layout depends on.
    fn bare_viewport(&self) -> Viewport {
        Viewport {
            language: self.language(),
            parts: self.keys().show,
            pane: match self.screen.chosen_pane(self.player.chapter()) {
                Some(pane) => PaneChoice::Chosen(pane),
                None if self.keys().has_controls => PaneChoice::FollowChapter,
                None => PaneChoice::NoSwitch,
            },
            held_pane: self.gesture.as_ref().map(|gesture| gesture.had_pane),
            ..self.screen.viewport()
        }
    }

    /// An author's captions are about the start that the author chose, and so is the full lesson.
    pub(super) fn may_choose_start(&self) -> bool {
        let keys = self.keys();
        let is_fixed =
            !keys.caption.is_empty() || keys.is_question() || self.document.is_teaching();
        !is_fixed && self.mode() != Mode::Try
    }

    /// In Draw, a tap on the board paints, so only the dots can choose.
    fn tap_prompt(&self) -> Option<Phrase> {
        let lesson = self.lesson().filter(|_| self.keys().has_controls && !self.is_asking())?;
        lesson.choose(Cell::new(0, 0), self.step_id()).filter(|_| self.may_choose_start())?;
        Some(if self.mode() == Mode::Draw { words::TAP_DOT } else { words::TAP_REGION })
    }

    /// With what the reader is busy with.
    pub fn viewport(&self) -> Viewport {
        let (hint, culprit) = match self.remark.as_ref() {
            Some(Remark::Hint(hint)) => (Some(hint.span()), None),
            Some(Remark::Refused(refusal)) => (None, refusal.culprit),
            None => (None, None),
        };
        // In Flood, a guess is a whole region, and in Painter one cell.
        let guess = self.player.guess().filter(|_| self.is_asking());
        Viewport {
            steady: self.player.is_rapid(),
            tap_prompt: self.tap_prompt(),
            pointed: guess.or_else(|| self.target(self.hovered?)),
            cursor: self.cursor_cell(),
            flagged: guess.filter(|_| self.is_played_by_strokes()).or(culprit),
            hint,
            aim: self.gesture.as_ref().and_then(Gesture::aim).or(self.keyed_stroke()),
            ..self.bare_viewport()
        }
    }

    pub fn layout(&self) -> Option<Layout> {
        let viewport = self.bare_viewport();
        if let Some(lesson) = self.lesson() {
            return Some(lesson.layout(self.step_id(), &viewport));
        }
        Some(Layout::new(&viewport, self.board()?.size(), Needs::BOARD))
    }

    /// Where the picture has come to. After a win, its progress goes on past 1.
    pub fn moment(&self) -> Moment {
        match (self.player.reaction(), self.mode()) {
            (Some(reaction), _) => {
                Moment { from: reaction.from, to: self.step_id(), progress: reaction.progress }
            }
            (None, Mode::Try) => Moment::at(self.step_id()),
            (None, Mode::Watch | Mode::Draw) => self.timeline().moment(self.player.time()),
        }
    }

    pub fn frame(&self) -> Frame {
        let viewport = self.viewport();
        let Some(lesson) = self.lesson() else { return self.unsolved_frame(&viewport) };
        let moment = self.moment();
        let mut frame =
            lesson.draw(Moment { progress: moment.progress.min(1.0), ..moment }, &viewport);
        let flight = (moment.progress - THROW) / (WIN_REACTION - THROW);
        let is_celebrating =
            self.standing() == Some(Standing::Won) && self.player.reaction().is_some();
        if is_celebrating && flight > 0.0 {
            frame.marks.extend(confetti(lesson.layout(moment.to, &viewport).board.visible, flight));
        }
        frame
    }

    fn unsolved_frame(&self, viewport: &Viewport) -> Frame {
        // Only Flood takes long enough to be seen unsolved.
        let Some((Board::Flood(black), layout)) = self.board().zip(self.layout()) else {
            return Frame::blank(viewport.theme.background);
        };
        let mut frame = flood::plain_frame(black, &layout.board);
        layout.finish_board(&mut frame);
        frame
    }
}

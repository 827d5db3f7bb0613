//! Playing by hand. The game so far is the scene's `moves`.

use super::{Attention, Figure, Mode};
use crate::grid::Span;
use crate::lesson::game::{Move, Score, Standing};

/// A win's reaction lasts this many times as long as any other, for its confetti.
pub const WIN_REACTION: f64 = 4.0;

impl Attention {
    pub(super) fn forget_game(&mut self) {
        self.anchor = None;
        self.hint = None;
        self.refusal = None;
        self.reaction = None;
    }
}

impl Figure {
    /// `None` outside a game, and while the latest move awaits its verdict.
    pub(super) fn score(&self) -> Option<Score> {
        let lesson = self.lesson().filter(|_| self.mode() == Mode::Try)?;
        let moves = self.scene.moves.len();
        Some(Score {
            moves: moves as u32,
            left: lesson.game().verdict(moves)?.left,
            best: lesson.answer(),
        })
    }

    /// How the game is going, unless saying so would give the answer away.
    pub(super) fn standing(&self) -> Option<Standing> {
        self.score().filter(|_| self.scene.show.answer).map(Score::standing)
    }

    pub(super) fn reaction_length(&self) -> f64 {
        if self.standing() == Some(Standing::Won) { WIN_REACTION } else { 1.0 }
    }

    pub(super) fn make_move(&mut self, gesture: Span) {
        if self.lesson().is_none() || self.score().is_some_and(|score| score.left == 0) {
            return;
        }
        let Some(game) = self.lesson.as_mut().map(|lesson| lesson.game_mut()) else { return };
        let mut moves = self.scene.moves.clone();
        moves.push(game.move_for(moves.len(), gesture));
        self.attention.forget_game();
        match game.follow(&moves) {
            Ok(()) => self.go_to_position(moves),
            Err(refusal) => self.attention.refusal = Some(refusal),
        }
    }

    pub(super) fn take_back(&mut self, count: usize) {
        if self.mode() == Mode::Try && !self.scene.moves.is_empty() {
            self.attention.forget_game();
            self.go_to_position(
                self.scene.moves[..self.scene.moves.len().saturating_sub(count)].to_vec(),
            );
        }
    }

    fn go_to_position(&mut self, moves: Vec<Move>) {
        let from = self.step_id();
        self.scene.moves = moves;
        self.rewind();
        self.refresh();
        self.react(from);
    }

    /// Shows a best move, and takes the cursor there if it is in use.
    pub(super) fn hint(&mut self) {
        let Some(lesson) = self.lesson().filter(|_| self.standing().is_some()) else { return };
        let verdict = lesson.game().verdict(self.scene.moves.len());
        let Some(hint) = verdict.and_then(|verdict| verdict.best_move) else { return };
        self.attention.forget_game();
        self.attention.hint = Some(hint);
        let cell = hint.span().from;
        self.attention.cursor = self.attention.cursor.and(Some(cell));
        self.attention.parked_cursor = Some(cell);
        self.bring_into_view(cell);
    }
}

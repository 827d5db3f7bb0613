//! Names a mistake from a program's answers alone.
//!
//! A wrong name would send its author after a bug that is not there. So one answer that a mistake
//! would not give clears it, and a mistake that is never cleared still needs enough evidence.

use super::mistakes::Mistake;
use crate::{Board, Puzzle};
use std::collections::HashSet;

/// The evidence that it takes: so many different boards, so many of them answered wrongly.
const ENOUGH_BOARDS: usize = 10;
const ENOUGH_WRONG: usize = 4;

/// The mistakes that fit every answer so far.
pub struct Suspects(Vec<Suspect>);

struct Suspect {
    mistake: &'static Mistake,
    /// Where it foretold the program's answer. Boards past [`ENOUGH_BOARDS`] are not kept.
    boards: HashSet<Board>,
    /// Where that answer was wrong. Boards past [`ENOUGH_WRONG`] are not kept.
    wrong_boards: HashSet<Board>,
    wrong_answers: HashSet<i64>,
}

impl Suspects {
    pub fn new(puzzle: Puzzle) -> Self {
        Self(Mistake::all_for(puzzle).iter().map(Suspect::new).collect())
    }

    /// Takes in that the program printed `given` for a board whose answer is `right`.
    pub fn observe(&mut self, board: &Board, right: u32, given: i64) {
        self.0.retain_mut(|suspect| match suspect.mistake.answer(board) {
            Some(foretold) if foretold == given => {
                suspect.note(board, right, given);
                true
            }
            Some(_) => false,
            None => true,
        });
    }

    pub fn are_all_cleared(&self) -> bool {
        self.0.is_empty()
    }

    /// The mistake, if the evidence for it is strong and no other fits as well.
    pub fn culprit(&self) -> Option<&'static Mistake> {
        let mut convincing = self.0.iter().filter(|it| it.is_convincing()).map(|it| it.mistake);
        let first = convincing.next()?;
        convincing.all(|other| other.name == first.name).then_some(first)
    }
}

impl Suspect {
    fn new(mistake: &'static Mistake) -> Self {
        Self {
            mistake,
            boards: HashSet::new(),
            wrong_boards: HashSet::new(),
            wrong_answers: HashSet::new(),
        }
    }

    fn note(&mut self, board: &Board, right: u32, given: i64) {
        if self.boards.len() < ENOUGH_BOARDS {
            self.boards.insert(board.clone());
        }
        if given != i64::from(right) {
            self.wrong_answers.insert(given);
            if self.wrong_boards.len() < ENOUGH_WRONG {
                self.wrong_boards.insert(board.clone());
            }
        }
    }

    /// One wrong number again and again proves little: a program may print it whatever it reads.
    fn is_convincing(&self) -> bool {
        self.boards.len() >= ENOUGH_BOARDS
            && self.wrong_boards.len() >= ENOUGH_WRONG
            && self.wrong_answers.len() > 1
    }
}

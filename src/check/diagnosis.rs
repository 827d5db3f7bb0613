//! Names a mistake from a program's answers alone.
//!
//! A wrong name would send the author looking for a bug that is not there. So a mistake is named
//! only if it explains every answer, and the boards could have told it from other ideas.

use super::mistakes::Mistake;
use crate::{Board, Puzzle};
use std::collections::HashSet;

/// A mistake must predict the answers to this many different boards.
const ENOUGH_BOARDS: usize = 10;
/// This many of those answers must be wrong.
const ENOUGH_WRONG: usize = 4;
/// Two ideas are told apart if their answers differ on this many cases.
const ENOUGH_DIFFERENCES: usize = 4;

/// A board, its right answer, and what the program printed for it.
pub struct AnsweredCase {
    pub board: Board,
    pub right: u32,
    pub given: i64,
}

/// Takes an iterator that it can restart, so that a long input's boards are never all in memory.
pub fn diagnose(cases: impl Iterator<Item = AnsweredCase> + Clone) -> Option<&'static Mistake> {
    let puzzle = cases.clone().next()?.board.puzzle();
    let mut fitting = Mistake::all_for(puzzle).iter().filter(|it| explains(it, cases.clone()));
    let first = fitting.next()?;
    let is_the_only_one = fitting.all(|other| other.name == first.name);
    (is_the_only_one && can_tell_ideas_apart(puzzle, cases)).then_some(first)
}

/// Whether `mistake` gives the program's answer wherever it can be predicted, on enough boards.
fn explains(mistake: &Mistake, cases: impl Iterator<Item = AnsweredCase>) -> bool {
    let mut boards = HashSet::new();
    let mut wrong_boards = HashSet::new();
    let mut wrong_answers = HashSet::new();
    for AnsweredCase { board, right, given } in cases {
        let Some(predicted) = mistake.answer(&board) else { continue };
        if predicted != given {
            return false;
        }
        if given != i64::from(right) {
            wrong_answers.insert(given);
            if wrong_boards.len() < ENOUGH_WRONG {
                wrong_boards.insert(board.clone());
            }
        }
        if boards.len() < ENOUGH_BOARDS {
            boards.insert(board);
        }
    }
    // One wrong number again and again proves little: a program may print it whatever it reads.
    boards.len() == ENOUGH_BOARDS && wrong_boards.len() == ENOUGH_WRONG && wrong_answers.len() > 1
}

/// Whether every two ideas that we know, the right one included, differ on enough cases.
///
/// Most wrong ideas are not in the catalogue, so we cannot rule them out one by one. But boards on
/// which two known ideas agree are too much alike, and unknown ideas may agree on them too. On
/// rings, for example, starting in the middle always costs the diameter.
fn can_tell_ideas_apart(puzzle: Puzzle, mut cases: impl Iterator<Item = AnsweredCase>) -> bool {
    // Boards that are all square hide a mistake about the size, but can still tell ideas apart.
    let mut ideas: Vec<_> =
        Mistake::all_for(puzzle).iter().filter(|it| !it.misreads_size()).collect();
    ideas.dedup_by_key(|idea| idea.name);
    let pairs = (0..=ideas.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let mut differences: Vec<_> = pairs.map(|pair| (pair, 0)).collect();
    cases.any(|case| {
        let answers: Option<Vec<_>> = ideas.iter().map(|idea| idea.answer(&case.board)).collect();
        let Some(mut answers) = answers else { return false };
        answers.push(case.right.into());
        for ((a, b), count) in &mut differences {
            *count += usize::from(answers[*a] != answers[*b]);
        }
        differences.iter().all(|&(_, count)| count >= ENOUGH_DIFFERENCES)
    })
}

//! Names a mistake from a program's answers alone.
//!
//! A wrong name would send the author looking for a bug that is not there. So a mistake is named
//! only if it explains every answer, or if the program fails on just the boards that provoke it.

use super::mistakes::{Mistake, PROVOCATIONS};
use crate::Board;
use crate::grid::Size;
use std::collections::HashSet;

/// More answers add nothing, and their boards might not fit in memory.
pub(super) const MOST_CASES: usize = 10_000;
/// It takes this many different boards to vouch for anything.
pub(super) const ENOUGH_BOARDS: usize = 10;
/// This many different boards must be answered wrongly.
const ENOUGH_WRONG: usize = 4;
/// Two ideas are told apart if their answers differ on this many cases.
const ENOUGH_DIFFERENCES: usize = 4;
/// On boards of one size, the rarer forms of these agree with quite different ideas.
const EASILY_CONFUSED: [&str; 2] = ["diameter", "rarer-colour"];

/// A board, its right answer, and what the program printed for it.
pub struct AnsweredCase {
    pub board: Board,
    pub right: u32,
    pub given: i64,
}

impl AnsweredCase {
    fn is_wrong(&self) -> bool {
        self.given != self.right.into()
    }
}

pub(super) fn is_square(board: &Board) -> bool {
    board.size().rows == board.size().columns
}

fn different_boards<'a>(cases: impl IntoIterator<Item = &'a AnsweredCase>) -> usize {
    cases.into_iter().map(|case| &case.board).collect::<HashSet<_>>().len()
}

/// Takes the cases in the order that the program met them.
pub fn diagnose(cases: impl Iterator<Item = AnsweredCase>) -> Option<Mistake> {
    let cases: Vec<_> = cases.take(MOST_CASES).collect();
    let known = Mistake::all_for(cases.first()?.board.puzzle());
    if different_boards(cases.iter().filter(|case| case.is_wrong())) < ENOUGH_WRONG {
        return None;
    }
    // Boards that are all square hide a mistake about the size, but can still tell ideas apart.
    let (sizes, mut ideas): (Vec<&Mistake>, Vec<_>) =
        known.iter().partition(|it| it.misreads_size());
    ideas.dedup_by_key(|idea| idea.name);

    let mut fitting = known.iter().filter(|mistake| explains(mistake, &cases));
    if let Some(first) = fitting.next() {
        let is_the_only_one = fitting.all(|other| other.name == first.name);
        return (is_the_only_one && can_tell_apart(&ideas, &cases)).then_some(*first);
    }
    let provoked = ideas.iter().find(|idea| fails_only_when_provoked(idea, &cases));
    let misread_size = needs_squares(&ideas, &cases).then(|| sizes[0].in_another_form());
    provoked.map(|idea| **idea).or(misread_size)
}

/// Whether `mistake` gives the program's answer wherever it can be predicted, on enough boards.
fn explains(mistake: &Mistake, cases: &[AnsweredCase]) -> bool {
    let is_one_size = cases.iter().all(|case| case.board.size() == cases[0].board.size());
    let forms = if is_one_size && EASILY_CONFUSED.contains(&mistake.name) { 1 } else { usize::MAX };
    let mut predicted = Vec::new();
    for case in cases {
        let Some(attempt) = mistake.attempt(&case.board) else { continue };
        if !attempt.answers.iter().take(forms).any(|&answer| answer == case.given) {
            return false;
        }
        predicted.push(case);
    }
    let wrong: Vec<_> = predicted.iter().copied().filter(|case| case.is_wrong()).collect();
    // One wrong number again and again proves little: a program may print it whatever it reads.
    wrong.iter().any(|case| case.given != wrong[0].given)
        && different_boards(wrong) >= ENOUGH_WRONG
        && different_boards(predicted) >= ENOUGH_BOARDS
}

/// Whether every two ideas that we know, the right one included, differ on enough cases.
///
/// Most wrong ideas are not in the catalogue, so we cannot rule them out one by one. But boards on
/// which two known ideas agree are too much alike, and unknown ideas may agree on them too. On
/// rings, for example, starting in the middle always costs the diameter.
fn can_tell_apart(ideas: &[&Mistake], cases: &[AnsweredCase]) -> bool {
    let pairs = (0..=ideas.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let mut differences: Vec<_> = pairs.map(|pair| (pair, 0)).collect();
    cases.iter().any(|case| {
        let answers: Option<Vec<_>> = ideas.iter().map(|idea| idea.answer(&case.board)).collect();
        let Some(mut answers) = answers else { return false };
        answers.push(case.right.into());
        for ((a, b), count) in &mut differences {
            *count += usize::from(answers[*a] != answers[*b]);
        }
        differences.iter().all(|&(_, count)| count >= ENOUGH_DIFFERENCES)
    })
}

/// Whether the program is right on every board that cannot provoke `mistake`, and gives that
/// mistake's answer on its smallest board.
fn fails_only_when_provoked(mistake: &Mistake, cases: &[AnsweredCase]) -> bool {
    let Some((_, provokes)) = PROVOCATIONS.iter().find(|it| it.0 == mistake.name) else {
        return false;
    };
    let smallest = mistake.smallest();
    let spared = || cases.iter().filter(|case| !provokes(&case.board));
    cases.iter().any(|case| case.board == smallest && mistake.answer(&smallest) == Some(case.given))
        && !spared().any(AnsweredCase::is_wrong)
        && different_boards(spared()) >= ENOUGH_BOARDS
}

/// Whether the program is right on varied square boards, and fails on others for their shape alone.
fn needs_squares(ideas: &[&Mistake], cases: &[AnsweredCase]) -> bool {
    let first_wrong = cases.iter().take_while(|case| !case.is_wrong()).count();
    let (before, after) = cases.split_at(first_wrong);
    let is_square = |case: &&AnsweredCase| is_square(&case.board);
    let squares = || before.iter().filter(is_square);
    let side = squares().map(|case| case.board.size().rows).max().unwrap_or(0);
    let is_ruled_out = |idea: &&Mistake| {
        squares().any(|case| idea.answer(&case.board).is_some_and(|answer| answer != case.given))
    };
    if different_boards(squares()) < ENOUGH_BOARDS || !ideas.iter().all(is_ruled_out) {
        return false;
    }

    // One that reads letter by letter loses its place for good. Neither size nor leftovers from an
    // earlier case are to blame if that happens on a board that only extends the largest square.
    if after.iter().filter(is_square).any(AnsweredCase::is_wrong) {
        let Size { rows, columns } = after[0].board.size();
        let extends_square = rows == side && (side + 1..=2 * side).contains(&columns);
        return extends_square && is_mostly_wrong(after.iter().collect(), 0.75);
    }
    // A single row or column, and a board longer than any square, can fail for other reasons.
    let longest =
        cases.iter().filter(is_square).map(|it| it.board.size().rows).fold(side, usize::max);
    let is_fair = |short, long| 1 < short && short < long && long <= longest;
    let wide = cases.iter().filter(|it| is_fair(it.board.size().rows, it.board.size().columns));
    let tall = cases.iter().filter(|it| is_fair(it.board.size().columns, it.board.size().rows));
    is_mostly_wrong(wide.collect(), 0.5) || is_mostly_wrong(tall.collect(), 0.5)
}

fn is_mostly_wrong(cases: Vec<&AnsweredCase>, least_share: f64) -> bool {
    let wrong = cases.iter().filter(|case| case.is_wrong()).count();
    wrong >= ENOUGH_WRONG && wrong as f64 >= least_share * cases.len() as f64
}

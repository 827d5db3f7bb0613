//! All that can be told from a program's output, without running the program.

use super::cases::board_on;
use super::comparison::Comparison;
use super::diagnosis::{AnsweredCase, ENOUGH_BOARDS, MOST_CASES, diagnose, is_square};
use super::mistakes::Mistake;
use super::report::is_wider_than_stated;
use crate::text::{Message, check as words, tell};
use std::collections::HashMap;

#[derive(Clone, Debug)]
pub struct Review {
    pub comparison: Comparison,
    /// The smallest case that the program would get wrong alone, as far as we can tell. From 0.
    pub smallest: Option<usize>,
    pub mistake: Option<Mistake>,
    /// Where to look, if no mistake is named.
    pub advice: Option<Message>,
}

impl Review {
    /// Takes [listed cases](super::list_cases), and their `right` answers.
    pub fn new(lines: &str, right: &[u32], output: &str) -> Self {
        let lines: Vec<&str> = lines.lines().collect();
        let comparison = Comparison::new(output, right);
        let Comparison { given, wrong, .. } = &comparison;
        let board = |case: usize| board_on(lines[case]);
        let answered =
            |case| AnsweredCase { board: board(case), right: right[case], given: given[case] };
        let mistake = diagnose((0..given.len()).map(answered));

        let stop = (1..lines.len()).contains(&given.len()).then_some(given.len());
        let failed: Vec<_> = wrong.iter().copied().chain(stop).collect();
        let is_first_oblong = |&case: &usize| {
            case >= ENOUGH_BOARDS && (0..=case).find(|&it| !is_square(&board(it))) == Some(case)
        };
        let cells = |&case: &usize| lines[case].bytes().filter(|&letter| letter != b'/').count();
        let smallest = wrong.iter().copied().min_by_key(cells);
        let first_wrong = wrong.first().copied();

        let (smallest, advice) = if let Some(mistake) = mistake {
            // One that has lost its place fails squares too, and may be right on later boards alone.
            let is_lost = !mistake.is_foretold() && wrong.iter().any(|&it| is_square(&board(it)));
            (if is_lost { first_wrong } else { smallest }, None)
        } else if failed.first().is_some_and(is_first_oblong) {
            (first_wrong, Some(tell!(words::FIRST_OBLONG)))
        } else if let Some([first, second]) = answered_in_two_ways(&lines, given) {
            (None, Some(tell!(words::NOT_RESET, first = first + 1, second = second + 1)))
        } else if wrong.len() >= ENOUGH_BOARDS && given.iter().all(|&it| it == given[0]) {
            (None, Some(tell!(words::ALL_THE_SAME)))
        } else if !failed.is_empty() && failed.iter().all(|&it| is_wider_than_stated(&board(it))) {
            (smallest, Some(tell!(words::WIDER_THAN_STATED)))
        } else if stop.is_some() || output.trim().is_empty() {
            // With none right, they may be the answers to some other input.
            (smallest.filter(|_| wrong.len() < given.len()), Some(tell!(words::STOPPED)))
        } else {
            (smallest, smallest.map(|_| tell!(words::NO_CLUE)))
        };
        Self { comparison, smallest, mistake, advice }
    }
}

/// Two cases that have the same board, and were given different answers.
fn answered_in_two_ways(lines: &[&str], given: &[i64]) -> Option<[usize; 2]> {
    let mut first_with = HashMap::new();
    (0..given.len().min(MOST_CASES)).find_map(|case| {
        let first = *first_with.entry(lines[case]).or_insert(case);
        (given[first] != given[case]).then_some([first, case])
    })
}

//! All that can be told from a program's output, without running the program.

use super::cases::board_on;
use super::comparison::Comparison;
use super::diagnosis::{AnsweredCase, diagnose};
use super::mistakes::Mistake;
use super::report::is_wider_than_stated;

#[derive(Clone, Debug)]
pub struct Review {
    pub comparison: Comparison,
    /// The wrong case with the fewest cells, counted from 0.
    pub smallest: Option<usize>,
    pub mistake: Option<&'static Mistake>,
    /// Whether every wrong case is wider than its statement promises.
    pub fails_only_past_statement: bool,
}

impl Review {
    /// Takes [listed cases](super::list_cases), and their `right` answers.
    pub fn new(lines: &str, right: &[u32], output: &str) -> Self {
        let lines: Vec<&str> = lines.lines().collect();
        let comparison = Comparison::new(output, right);
        let cells = |&case: &usize| lines[case].bytes().filter(|&letter| letter != b'/').count();
        let smallest = comparison.wrong.iter().copied().min_by_key(cells);
        let answered = (0..lines.len()).map(|case| AnsweredCase {
            board: board_on(lines[case]),
            right: right[case],
            given: comparison.given[case],
        });
        let can_tell = comparison.is_paired() && smallest.is_some();
        let mistake = if can_tell { diagnose(answered) } else { None };
        let is_past = |&case: &usize| is_wider_than_stated(&board_on(lines[case]));
        // A program that crashes on such a board leaves all the later cases unanswered.
        let mut failed = comparison.wrong.iter().filter(|&&case| case <= comparison.given.len());
        let fails_only_past_statement = smallest.is_some() && failed.all(is_past);
        Self { comparison, smallest, mistake, fails_only_past_statement }
    }
}

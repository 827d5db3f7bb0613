//! All that can be told from a program's output, without running the program.

use super::cases::board_on;
use super::comparison::Comparison;
use super::diagnosis::{AnsweredCase, diagnose};
use super::mistakes::Mistake;

#[derive(Clone, Debug)]
pub struct Review {
    pub comparison: Comparison,
    /// The wrong case with the fewest cells, counted from 0.
    pub smallest: Option<usize>,
    pub mistake: Option<&'static Mistake>,
}

impl Review {
    /// Takes [`Cases::lines`](super::Cases::lines), and their `right` answers.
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
        Self { comparison, smallest, mistake }
    }
}

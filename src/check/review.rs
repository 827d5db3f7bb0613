//! All that can be told from a program's output, without running the program.

use super::cases::board_on;
use super::comparison::Comparison;
use super::mistakes::Mistake;
use super::suspects::Suspects;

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
        let can_tell = comparison.is_paired() && smallest.is_some();
        let mistake = can_tell.then(|| culprit(&lines, right, &comparison.given)).flatten();
        Self { comparison, smallest, mistake }
    }
}

fn culprit(lines: &[&str], right: &[u32], given: &[i64]) -> Option<&'static Mistake> {
    let mut suspects = Suspects::new(board_on(lines[0]).puzzle());
    for (case, line) in lines.iter().enumerate() {
        if suspects.are_all_cleared() {
            break;
        }
        suspects.observe(&board_on(line), right[case], given[case]);
    }
    suspects.culprit()
}

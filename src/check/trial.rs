//! Runs a program on test data until it fails, and then shrinks the failure.
//!
//! How a program is run is the caller's business, so nothing here knows about processes or clocks.

use super::comparison::Comparison;
use super::mistakes::Mistake;
use super::shrink::shrink;
use super::suspects::Suspects;
use crate::{Board, Puzzle};
use serde::Serialize;
use std::io;
use std::time::Duration;

/// Once the program has run for this long on smaller inputs, the smallest so far will do.
const SHRINKING_TIME: Duration = Duration::from_secs(10);
/// Each smaller input that still hangs costs a whole time limit, so we first try with this share.
const HASTE: u32 = 16;

/// One run of the program.
#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// The last of what it wrote on standard error.
    pub errors: String,
    pub time: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// With its exit status or signal, in the system's words.
    Crashed(String),
    /// Stopped at this time limit.
    TimedOut(Duration),
    /// Stopped for printing far more than any answers could take.
    Overflowed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Right,
    Wrong,
    Crash,
    Timeout,
}

/// Some cases, and what the program made of them.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub cases: Vec<Board>,
    pub right: Vec<u32>,
    pub run: Run,
    pub comparison: Comparison,
}

impl Evidence {
    pub fn verdict(&self) -> Verdict {
        match self.run.ending {
            Ending::Finished if self.comparison.is_right() => Verdict::Right,
            Ending::Finished | Ending::Overflowed => Verdict::Wrong,
            Ending::Crashed(_) => Verdict::Crash,
            Ending::TimedOut(_) => Verdict::Timeout,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Finding {
    Right { cases: usize },
    Failure { evidence: Box<Evidence>, mistake: Option<&'static Mistake> },
}

/// What the program is being run for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Testing { cases: usize },
    Shrinking { cases: usize, cells: usize },
}

pub trait Program {
    /// Gives the program `input`, and stops it at `time_limit`. An error is ours, not its own.
    fn run(&mut self, input: String, time_limit: Duration, stage: Stage) -> io::Result<Run>;
}

pub struct Trial<'a> {
    pub program: &'a mut dyn Program,
    pub puzzle: Puzzle,
    /// For one run.
    pub time_limit: Duration,
}

impl Trial<'_> {
    /// Runs the program once on each of `inputs`, as far as the first that it fails.
    pub fn hold(&mut self, inputs: impl IntoIterator<Item = Vec<Board>>) -> io::Result<Finding> {
        let mut suspects = Suspects::new(self.puzzle);
        let mut passed = 0;
        for cases in inputs {
            let stage = Stage::Testing { cases: cases.len() };
            let evidence = self.test(&cases, self.time_limit, stage)?;
            let is_answered = evidence.run.ending == Ending::Finished;
            let is_paired = is_answered && evidence.comparison.is_paired();
            if is_paired {
                for (case, board) in cases.iter().enumerate() {
                    suspects.observe(board, evidence.right[case], evidence.comparison.given[case]);
                }
            }
            if evidence.verdict() != Verdict::Right {
                let mistake = suspects.culprit().filter(|_| is_paired);
                let evidence = Box::new(self.smallest_failure(evidence, mistake)?);
                return Ok(Finding::Failure { evidence, mistake });
            }
            passed += cases.len();
        }
        Ok(Finding::Right { cases: passed })
    }

    fn test(&mut self, cases: &[Board], limit: Duration, stage: Stage) -> io::Result<Evidence> {
        let run = self.program.run(Board::judge_input(cases.iter()), limit, stage)?;
        let right: Vec<_> = cases.iter().map(Board::answer).collect();
        let comparison = Comparison::new(&run.output, &right);
        Ok(Evidence { cases: cases.to_vec(), right, run, comparison })
    }

    fn smallest_failure(
        &mut self,
        failure: Evidence,
        mistake: Option<&Mistake>,
    ) -> io::Result<Evidence> {
        if failure.verdict() == Verdict::Timeout {
            let guess = self.shrink(failure.clone(), self.time_limit / HASTE, None)?;
            let confirmed = self.test(&guess.cases, self.time_limit, shrinking(&guess.cases))?;
            if confirmed.verdict() == Verdict::Timeout {
                return Ok(confirmed);
            }
        }
        self.shrink(failure, self.time_limit, mistake)
    }

    /// A smaller input counts if it gets the same verdict, and still shows any named mistake.
    /// The run itself is kept, because a program that reads stray memory may not repeat it.
    fn shrink(
        &mut self,
        mut smallest: Evidence,
        limit: Duration,
        mistake: Option<&Mistake>,
    ) -> io::Result<Evidence> {
        let mut spent = Duration::ZERO;
        let mut error = None;
        shrink(smallest.cases.clone(), &mut |cases| {
            if spent > SHRINKING_TIME || error.is_some() {
                return false;
            }
            let tested = self.test(cases, limit, shrinking(&smallest.cases));
            let Ok(evidence) = tested.map_err(|failed| error = Some(failed)) else { return false };
            spent += evidence.run.time;
            let still_fails = evidence.verdict() == smallest.verdict()
                && mistake.is_none_or(|mistake| shows(&evidence, mistake));
            if still_fails {
                smallest = evidence;
            }
            still_fails
        });
        error.map_or(Ok(smallest), Err)
    }
}

fn shrinking(cases: &[Board]) -> Stage {
    Stage::Shrinking { cases: cases.len(), cells: cases.iter().map(Board::cell_count).sum() }
}

/// Whether some wrong answer is the one that `mistake` gives.
fn shows(evidence: &Evidence, mistake: &Mistake) -> bool {
    let Comparison { given, wrong, .. } = &evidence.comparison;
    let is_foretold = |case: usize| mistake.answer(&evidence.cases[case]) == Some(given[case]);
    evidence.comparison.is_paired() && wrong.iter().copied().any(is_foretold)
}

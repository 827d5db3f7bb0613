//! Runs a program on test data until it fails, and then shrinks the failure.
//!
//! How a program is run is the caller's business, so nothing here knows about processes or clocks.

use super::comparison::Comparison;
use super::diagnosis::{AnsweredCase, diagnose};
use super::mistakes::Mistake;
use super::shrink::shrink;
use crate::Board;
use serde::Serialize;
use std::io;
use std::time::Duration;

/// How long the program may run in all, in each search that follows a failure.
const SEARCH_TIME: Duration = Duration::from_secs(10);
/// Each smaller input that still hangs costs a whole time limit, so a hang is shrunk with a limit
/// this many times shorter.
const HANG_LIMIT_DIVISOR: u32 = 16;
/// After a timeout, the cases are split into this many parts.
const PARTS: usize = 4;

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
pub enum ProgramVerdict {
    Right,
    Wrong,
    Crash,
    Timeout,
    Slow,
}

/// Some cases, and the program's run on them.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub cases: Vec<Board>,
    pub right: Vec<u32>,
    pub run: Run,
    pub comparison: Comparison,
}

impl Evidence {
    pub fn verdict(&self) -> ProgramVerdict {
        match self.run.ending {
            Ending::Finished if self.comparison.is_right() => ProgramVerdict::Right,
            Ending::Finished | Ending::Overflowed => ProgramVerdict::Wrong,
            Ending::Crashed(_) => ProgramVerdict::Crash,
            Ending::TimedOut(_) => ProgramVerdict::Timeout,
        }
    }

    /// Each case with the program's answer, or no cases if we cannot tell which answer is whose.
    fn answered_cases(&self) -> impl Iterator<Item = AnsweredCase> + Clone {
        let is_paired = self.run.ending == Ending::Finished && self.comparison.is_paired();
        (0..if is_paired { self.cases.len() } else { 0 }).map(|case| AnsweredCase {
            board: self.cases[case].clone(),
            right: self.right[case],
            given: self.comparison.given[case],
        })
    }

    /// Whether some wrong answer is the one that `mistake` gives.
    fn shows(&self, mistake: &Mistake) -> bool {
        self.answered_cases().any(|AnsweredCase { board, right, given }| {
            given != i64::from(right) && mistake.answer(&board) == Some(given)
        })
    }
}

#[derive(Clone, Debug)]
pub enum Finding {
    Right {
        cases: usize,
    },
    Failure {
        evidence: Evidence,
        mistake: Option<&'static Mistake>,
    },
    /// The run timed out, but its first `passed` cases were right when given in smaller parts.
    Slow {
        evidence: Evidence,
        passed: usize,
    },
}

/// Runs the program on some cases, within a time limit. A crash is a [`Run`], not an error.
type RunProgram<'a> = &'a mut dyn FnMut(&[Board], Duration) -> io::Result<Run>;

pub struct Trial<'a> {
    pub run_program: RunProgram<'a>,
    /// For one run.
    pub time_limit: Duration,
}

/// Why shrinking ended early.
enum Stop {
    OutOfTime,
    CannotRun(io::Error),
}

impl Trial<'_> {
    /// Tests the program on the `mixed` cases in one run, and then on the `small` ones.
    pub fn check(&mut self, mixed: &[Board], small: &[Board]) -> io::Result<Finding> {
        let first = self.test(mixed, self.time_limit)?;
        if first.verdict() != ProgramVerdict::Right {
            return self.investigate(first);
        }
        // The small boards test for rare bugs, not for speed. So each run gets only as many as
        // the program would finish in half the time limit, at the pace of its first run.
        let spare_speed = (self.time_limit / 2).div_duration_f64(first.run.time).max(1.0);
        for cases in small.chunks((mixed.len() as f64 * spare_speed) as usize) {
            let evidence = self.test(cases, self.time_limit)?;
            if evidence.verdict() != ProgramVerdict::Right {
                return self.investigate(evidence);
            }
        }
        Ok(Finding::Right { cases: mixed.len() + small.len() })
    }

    fn test(&mut self, cases: &[Board], limit: Duration) -> io::Result<Evidence> {
        let run = (self.run_program)(cases, limit)?;
        let right: Vec<_> = cases.iter().map(Board::answer).collect();
        let comparison = Comparison::new(&run.output, &right);
        Ok(Evidence { cases: cases.to_vec(), right, run, comparison })
    }

    /// A long time limit needs a longer search, or one run could use all of it.
    fn search_time(&self) -> Duration {
        SEARCH_TIME.max(2 * self.time_limit)
    }

    fn investigate(&mut self, failure: Evidence) -> io::Result<Finding> {
        if failure.verdict() != ProgramVerdict::Timeout {
            let mistake = diagnose(failure.answered_cases());
            let evidence = self.shrink(failure, self.time_limit, mistake)?;
            return Ok(Finding::Failure { evidence, mistake });
        }
        // A slow program also misses the short limit, but only a hang then misses the full one.
        let small = self.shrink(failure.clone(), self.time_limit / HANG_LIMIT_DIVISOR, None)?;
        let evidence = self.test(&small.cases, self.time_limit)?;
        if evidence.verdict() == ProgramVerdict::Timeout {
            return Ok(Finding::Failure { evidence, mistake: None });
        }
        self.test_in_parts(failure)
    }

    /// Gives a slow program a few of the cases at a time, since it may be wrong or hang as well.
    fn test_in_parts(&mut self, timed_out: Evidence) -> io::Result<Finding> {
        let cases = &timed_out.cases;
        let mut part_size = cases.len().div_ceil(PARTS);
        let mut passed = 0;
        let mut spent = Duration::ZERO;
        while passed < cases.len() && spent < self.search_time() {
            let part = &cases[passed..cases.len().min(passed + part_size)];
            let evidence = self.test(part, self.time_limit)?;
            match evidence.verdict() {
                ProgramVerdict::Right => {
                    passed += part.len();
                    spent += evidence.run.time;
                }
                ProgramVerdict::Timeout if part.len() == 1 => {
                    return Ok(Finding::Failure { evidence, mistake: None });
                }
                ProgramVerdict::Timeout => part_size = part.len().div_ceil(PARTS),
                _ => return self.investigate(evidence),
            }
        }
        Ok(Finding::Slow { evidence: timed_out, passed })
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
        let result = shrink(smallest.cases.clone(), |cases| {
            if spent >= self.search_time() {
                return Err(Stop::OutOfTime);
            }
            let evidence = self.test(cases, limit).map_err(Stop::CannotRun)?;
            spent += evidence.run.time;
            let still_fails = evidence.verdict() == smallest.verdict()
                && mistake.is_none_or(|mistake| evidence.shows(mistake));
            if still_fails {
                smallest = evidence;
            }
            Ok(still_fails)
        });
        match result {
            Ok(_) | Err(Stop::OutOfTime) => Ok(smallest),
            Err(Stop::CannotRun(error)) => Err(error),
        }
    }
}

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
use std::slice;
use std::time::Duration;

/// How long the program may run in all, in each search that follows a failure.
const SEARCH_TIME: Duration = Duration::from_secs(10);
/// Each smaller input that still hangs costs a whole time limit, so a hang is shrunk with a limit
/// this many times shorter.
const HANG_LIMIT_DIVISOR: u32 = 16;
/// After a timeout, the cases are split into this many parts.
const PARTS: usize = 4;
/// Outputs that agree this far count as the same, since an unread case count may be any number.
const TELLING_LINES: usize = 10;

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

    /// The cases that the program answered.
    fn answered_cases(&self) -> impl Iterator<Item = AnsweredCase> {
        self.comparison.given.iter().enumerate().map(|(case, &given)| AnsweredCase {
            board: self.cases[case].clone(),
            right: self.right[case],
            given,
        })
    }
}

/// A `Deaf` program does the same whatever it is given, so no board is to blame. A `Slow` one timed
/// out, but its first `passed` cases were right when given in smaller parts.
#[derive(Clone, Debug)]
pub enum Finding {
    Right { cases: usize },
    Failure { evidence: Evidence, mistake: Option<Mistake> },
    Deaf(Evidence),
    Slow { evidence: Evidence, passed: usize },
}

/// Runs the program on some cases, within a time limit. A crash is a [`Run`], not an error.
type RunProgram<'a> = &'a mut dyn FnMut(&[Board], Duration) -> io::Result<Run>;

pub struct Trial<'a> {
    pub run_program: RunProgram<'a>,
    /// For one run.
    pub time_limit: Duration,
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
        if failure.verdict() == ProgramVerdict::Timeout {
            return self.investigate_timeout(failure);
        }
        if failure.comparison.flaw.is_some() && self.ignores_input(&failure)? {
            return Ok(Finding::Deaf(self.shrink(failure, self.time_limit)?));
        }
        let mut mistake = diagnose(failure.answered_cases());
        if mistake.is_none() && failure.verdict() == ProgramVerdict::Crash {
            mistake = diagnose(self.answers_one_by_one(&failure.cases)?.into_iter());
        }
        let evidence = match mistake.map(|it| self.test(&[it.smallest()], self.time_limit)) {
            Some(Ok(smallest)) if smallest.verdict() != ProgramVerdict::Right => smallest,
            _ => self.shrink(failure, self.time_limit)?,
        };
        Ok(Finding::Failure { evidence, mistake })
    }

    fn investigate_timeout(&mut self, failure: Evidence) -> io::Result<Finding> {
        // A slow program also misses the short limit, but only a hang then misses the full one.
        let small = self.shrink(failure.clone(), self.time_limit / HANG_LIMIT_DIVISOR)?;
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

    /// Whether the program does on the first case, and on a few others, just what it did on them all.
    fn ignores_input(&mut self, Evidence { cases, run, .. }: &Evidence) -> io::Result<bool> {
        for part in [&cases[..1], &cases[cases.len() / 5..cases.len() / 4 + 1]] {
            let other = (self.run_program)(part, self.time_limit)?;
            let [before, now] = [run, &other].map(|it| it.output.lines().take(TELLING_LINES));
            if part.len() == cases.len() || other.ending != run.ending || before.ne(now) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A crash takes later answers with it, and often earlier ones. Alone, it is one wrong answer.
    fn answers_one_by_one(&mut self, cases: &[Board]) -> io::Result<Vec<AnsweredCase>> {
        let mut answered = Vec::new();
        let mut spent = Duration::ZERO;
        while answered.len() < cases.len() && spent < self.search_time() {
            let board = cases[answered.len()].clone();
            let Evidence { right, run, comparison, .. } =
                self.test(slice::from_ref(&board), self.time_limit)?;
            let given = comparison.given.first().copied().unwrap_or(i64::MIN);
            answered.push(AnsweredCase { board, right: right[0], given });
            spent += run.time;
        }
        Ok(answered)
    }

    /// A smaller input counts if it gets the same verdict. The run itself is kept, because a
    /// program that reads stray memory may not repeat it.
    fn shrink(&mut self, mut smallest: Evidence, limit: Duration) -> io::Result<Evidence> {
        let mut spent = Duration::ZERO;
        let stopped = shrink(smallest.cases.clone(), |cases| {
            if spent >= self.search_time() {
                return Err(None);
            }
            let evidence = self.test(cases, limit).map_err(Some)?;
            spent += evidence.run.time;
            let still_fails = evidence.verdict() == smallest.verdict();
            if still_fails {
                smallest = evidence;
            }
            Ok(still_fails)
        });
        // Running out of time is no error.
        stopped.err().flatten().map_or(Ok(smallest), Err)
    }
}

//! `paint-grid check`: runs a program on test data, and reports a small input that it fails.

use super::numbers::number_in;
use super::outcome::Exit;
use super::process;
use clap::Args;
use indicatif::ProgressBar;
use paint_grid::Puzzle;
use paint_grid::check::report;
use paint_grid::check::trial::{Finding, Program, Run, Stage, Trial};
use paint_grid::generate::mixed;
use paint_grid::text::Language;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::process::ExitCode;
use std::time::Duration;

/// How many small boards a program gets once it has passed the mixed data.
const SMALL_CASES: usize = 2000;
const SPINNER_TICK: Duration = Duration::from_millis(100);

const CANNOT_RUN: u8 = 2;
/// What shells report for a command that Ctrl+C ended.
const INTERRUPTED: u8 = 130;

#[derive(Args)]
pub struct Check {
    puzzle: Puzzle,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// How long one run may take, in seconds. A run is up to 2,000 cases
    #[arg(long, value_name = "SECONDS", default_value_t = 5.0)]
    #[arg(value_parser = |text: &str| number_in(text, 0.01..=3600.0))]
    time_limit: f64,
    /// Another seed gives other test data
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Your program and its arguments. It reads standard input and writes standard output
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

pub fn check(options: Check, language: Language) -> Exit {
    match find(&options, language) {
        Ok(finding) => conclude(&finding, options.json, language),
        Err(error) if error.kind() == ErrorKind::Interrupted => {
            Exit { outcome: Ok(Vec::new()), status: INTERRUPTED.into() }
        }
        Err(error) => {
            let program = options.command[0].to_string_lossy();
            let message = report::cannot_run(&program, &error, language);
            Exit { outcome: Err(message), status: CANNOT_RUN.into() }
        }
    }
}

fn conclude(finding: &Finding, as_json: bool, language: Language) -> Exit {
    let text = if as_json {
        serde_json::to_string(&report::summary(finding)).expect("it is plain data") + "\n"
    } else {
        report::text(finding, language)
    };
    let status = match finding {
        Finding::Right { .. } => ExitCode::SUCCESS,
        Finding::Failure { .. } => ExitCode::FAILURE,
    };
    Exit { outcome: Ok(text.into_bytes()), status }
}

fn find(options: &Check, language: Language) -> io::Result<Finding> {
    let Check { puzzle, seed, .. } = *options;
    process::catch_interrupts()?;
    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(SPINNER_TICK);
    let mut program = WatchedCommand { command: &options.command, spinner, language };
    let time_limit = Duration::from_secs_f64(options.time_limit);
    Trial { program: &mut program, puzzle, time_limit }.hold([
        mixed::boards(puzzle, mixed::USUAL_CASES, seed),
        mixed::small_boards(puzzle, SMALL_CASES, seed),
    ])
}

struct WatchedCommand<'a> {
    command: &'a [OsString],
    /// Shows on standard error if that is a terminal, and clears itself when dropped.
    spinner: ProgressBar,
    language: Language,
}

impl Program for WatchedCommand<'_> {
    fn run(&mut self, input: String, time_limit: Duration, stage: Stage) -> io::Result<Run> {
        self.spinner.set_message(report::progress(stage, self.language));
        process::run(self.command, input, time_limit)
    }
}

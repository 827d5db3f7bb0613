//! `paint-grid check`: runs a program on test data, and reports a small input that it fails.

use super::numbers::number_in;
use super::output::{complain, print};
use super::process;
use clap::Args;
use indicatif::ProgressBar;
use paint_grid::check::report;
use paint_grid::check::trial::{Finding, Trial};
use paint_grid::generate::mixed;
use paint_grid::text::Language;
use paint_grid::{Board, Puzzle};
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
    /// How long one run may take, in seconds. The 100 mixed cases are one run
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

pub fn check(options: Check, language: Language) -> ExitCode {
    let finding = match find(&options, language) {
        Ok(finding) => finding,
        Err(error) if error.kind() == ErrorKind::Interrupted => return INTERRUPTED.into(),
        Err(error) => {
            complain(&report::cannot_run(&options.command[0].to_string_lossy(), &error, language));
            return CANNOT_RUN.into();
        }
    };
    let text = if options.json {
        serde_json::to_string(&report::summary(&finding)).expect("it is plain data") + "\n"
    } else {
        report::text(&finding, language)
    };
    let printed = print(text).inspect_err(|message| complain(message));
    let is_right = matches!(finding, Finding::Right { .. });
    if is_right && printed.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn find(options: &Check, language: Language) -> io::Result<Finding> {
    let Check { puzzle, seed, .. } = *options;
    process::catch_interrupts()?;
    // It shows on standard error if that is a terminal, and clears itself when dropped.
    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(SPINNER_TICK);
    let mut trial = Trial {
        run_program: &mut |cases, time_limit| {
            spinner.set_message(report::progress(cases, language));
            process::run(&options.command, Board::judge_input(cases.iter()), time_limit)
        },
        time_limit: Duration::from_secs_f64(options.time_limit),
    };
    let mixed = mixed::boards(puzzle, mixed::USUAL_CASES, seed);
    trial.check(&mixed, &mixed::small_boards(puzzle, SMALL_CASES, seed))
}

//! `paint-grid solve`: an answer, or a whole solution, for each case.

use super::arguments::Solve;
use super::outcome::Outcome;
use super::reading::{decode, read_bytes};
use indicatif::{ProgressBar, ProgressStyle};
use paint_grid::flood::Bounds;
use paint_grid::input;
use paint_grid::text::Language;
use std::io::{self, Write};

/// Only boards larger than this take long enough to need a progress line.
const QUICK_CELLS: usize = 256 * 256;

pub fn solve(options: Solve, language: Language) -> Outcome {
    let bytes = read_bytes(&options.file, language)?;
    let mut output = Vec::new();
    let mut case = 0;
    let read = input::read_each(&decode(&bytes), &mut |board| {
        case += 1;
        let line = (board.cell_count() > QUICK_CELLS).then(progress_line);
        let mut report = |Bounds { at_least, at_most }| {
            line.iter().for_each(|line| {
                line.set_message(format!("case {case}: between {at_least} and {at_most}"))
            });
        };
        let written = if options.json {
            serde_json::to_writer(&mut output, &board.solve_reporting(&mut report))
                .map_err(io::Error::from)
        } else {
            write!(output, "{}", board.answer_reporting(&mut report))
        };
        written.expect("memory takes any write");
        output.push(b'\n');
    });
    read.map(|()| output).map_err(|error| error.message(language))
}

/// Shows on standard error if that is a terminal, and clears itself when dropped.
fn progress_line() -> ProgressBar {
    ProgressBar::new_spinner()
        .with_style(ProgressStyle::with_template("Solving {msg}").expect("a valid template"))
}

//! `paint-grid solve`: an answer, or a whole solution, for each case. Bad input prints neither.

use super::arguments::Solve;
use super::output::{Stdout, print, print_with};
use super::reading::{decode, read_bytes};
use indicatif::{ProgressBar, ProgressStyle};
use paint_grid::flood::Bounds;
use paint_grid::painter::{self, Paint};
use paint_grid::text::Language;
use paint_grid::{Board, input};
use serde::{Serialize, Serializer};
use std::io::{self, Write};

/// Only boards larger than this take long enough to need a progress line.
const QUICK_CELLS: usize = 256 * 256;

pub fn solve(options: Solve, language: Language) -> Result<(), String> {
    let bytes = read_bytes(&options.file, language)?;
    let text = decode(&bytes);
    if options.json { print_solutions(&text, language) } else { print_answers(&text, language) }
}

/// The answers are short, so they wait in memory until all the input has been read.
fn print_answers(text: &str, language: Language) -> Result<(), String> {
    let mut answers = Vec::new();
    let mut case = 0;
    let read = input::read_each(text, &mut |board| {
        case += 1;
        let answer = board.answer_reporting(&mut progress_line(case, &board));
        writeln!(answers, "{answer}").expect("memory takes any write");
    });
    read.map_err(|error| error.message(language))?;
    print(answers)
}

/// Solutions can be 50 times as long as the input, so the input is checked first and read again.
fn print_solutions(text: &str, language: Language) -> Result<(), String> {
    input::read_each(text, &mut drop).map_err(|error| error.message(language))?;
    print_with(|stdout| {
        let mut written = Ok(());
        let mut case = 0;
        let read = input::read_each(text, &mut |board| {
            case += 1;
            if written.is_ok() {
                written = write_solution(stdout, case, &board);
            }
        });
        read.expect("the text was read once already");
        written
    })
}

fn write_solution(stdout: &mut Stdout, case: usize, board: &Board) -> io::Result<()> {
    match board {
        Board::Flood(_) => {
            let solution = board.solve_reporting(&mut progress_line(case, board));
            serde_json::to_writer(&mut *stdout, &solution)?;
        }
        Board::Painter(paint) => {
            let solution = PainterSolution { answer: board.answer(), strokes: paint };
            serde_json::to_writer(&mut *stdout, &solution)?;
        }
    }
    writeln!(stdout)
}

/// Gives the JSON of [`paint_grid::Solution::Painter`] without a list of up to 16 million strokes.
#[derive(Serialize)]
#[serde(tag = "puzzle", rename = "painter")]
struct PainterSolution<'a> {
    answer: u32,
    #[serde(serialize_with = "serialize_strokes")]
    strokes: &'a Paint,
}

fn serialize_strokes<S: Serializer>(paint: &Paint, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(painter::strokes(paint))
}

/// Shows the bounds on standard error if that is a terminal, and clears them when dropped.
fn progress_line(case: usize, board: &Board) -> impl FnMut(Bounds) {
    let line = (board.cell_count() > QUICK_CELLS).then(|| {
        let style = ProgressStyle::with_template("Solving {msg}").expect("a valid template");
        ProgressBar::new_spinner().with_style(style)
    });
    move |Bounds { at_least, at_most }| {
        if let Some(line) = &line {
            line.set_message(format!("case {case}: between {at_least} and {at_most}"));
        }
    }
}

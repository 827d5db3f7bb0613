//! Each command returns all that it has to print, so that a failure prints nothing.

use super::arguments::{Gen, Solve, Svg, ThemeName};
use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};
use paint_grid::export::{Film, Format, Style, svg};
use paint_grid::flood::Bounds;
use paint_grid::generate::{Family, Recipe};
use paint_grid::input::{self, MAX_TEXT_BYTES, Problem};
use paint_grid::picture::Theme;
use paint_grid::text::Language;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

/// What to print on standard output, or else the message for standard error.
pub type Outcome = Result<Vec<u8>, String>;

/// Only boards larger than this take long enough to need a progress line.
const QUICK_CELLS: usize = 256 * 256;

pub fn solve(options: Solve, language: Language) -> Outcome {
    let bytes = read_bytes(&options.file, language)?;
    let (mut output, mut case) = (Vec::new(), 0);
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

pub fn generate(options: Gen, language: Language) -> Outcome {
    let Gen { puzzle, family, size, density, cases, seed } = options;
    let families = Family::all_for(puzzle);
    if !families.contains(&family) {
        let names = families
            .iter()
            .filter_map(|family| Some(family.to_possible_value()?.get_name().to_owned()));
        return Err(format!(
            "{puzzle:?} has these families: {}.",
            names.collect::<Vec<_>>().join(", ")
        ));
    }
    let usual = Recipe::new(puzzle);
    let (rows, columns) = size.unwrap_or((usual.rows, usual.columns));
    let recipe = Recipe { puzzle, family, rows, columns, density, cases: cases as usize, seed };
    recipe.judge_input().map(String::into_bytes).map_err(|problem| problem.explain(language))
}

pub fn draw(options: Svg, language: Language) -> Outcome {
    let bytes = read_bytes(&options.file, language)?;
    let board = input::read_one(&decode(&bytes)).map_err(|error| error.message(language))?;
    let theme = if options.theme == ThemeName::Dark { Theme::DARK } else { Theme::LIGHT };
    let chapters = options.chapters.as_deref().unwrap_or_default();
    Format::Svg.check(&board, language)?;
    let film = Film::new(
        board.script(),
        board.size(),
        Style { chapters, language, theme, speed: options.speed },
    );
    let known: Vec<_> =
        film.lesson.script.chapters().iter().map(|chapter| chapter.topic.name()).collect();
    match chapters
        .split([' ', ','])
        .find(|name| !["", "all"].contains(name) && !known.contains(name))
    {
        Some(name) => {
            Err(format!("there is no chapter {name:?}. This puzzle has: {}.", known.join(", ")))
        }
        None => Ok(svg::record(film).finish()),
    }
}

fn read_bytes(path: &Path, language: Language) -> Result<Vec<u8>, String> {
    let unreadable = |error: io::Error| format!("cannot read {}: {error}", path.display());
    let (source, length): (Box<dyn Read>, u64) = if path == Path::new("-") {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
            eprintln!(
                "Reading from the keyboard. Paste the input, then press {end} on a new line."
            );
        }
        // A file that was redirected has a length too, on systems that have this path.
        (Box::new(io::stdin()), fs::metadata("/dev/stdin").map_or(0, |file| file.len()))
    } else {
        let file = File::open(path).map_err(unreadable)?;
        let length = file.metadata().map_err(unreadable)?.len();
        (Box::new(file), length)
    };
    let (limit, mut bytes) = (MAX_TEXT_BYTES as u64, Vec::new());
    if length <= limit {
        bytes.reserve_exact(length as usize);
        let mut source = source.take(limit);
        source.read_to_end(&mut bytes).map_err(unreadable)?;
        if source.limit() > 0 || source.into_inner().read(&mut [0]).map_err(unreadable)? == 0 {
            return Ok(bytes);
        }
    }
    Err(Problem::TextTooLarge.explain(language))
}

/// UTF-8, or UTF-16 with a byte-order mark.
fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

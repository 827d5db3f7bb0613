//! The commands and their flags. The comments here are the text of `--help`.

use super::check::Check;
use super::generate::Gen;
use super::svg::Svg;
use clap::{Args, Parser, Subcommand};
use paint_grid::text::Language;
use std::path::PathBuf;

/// Solves Flood (ZOJ 3781) and Painter (HDU 5319), checks your program, and draws lessons.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// The language of narration, of reports, and of messages about the input
    #[arg(long, global = true, default_value = "en")]
    pub lang: Language,
}

const EXAMPLES: &str = "\
Examples:
  paint-grid solve input.txt
  echo XOX/OXO/XOX | paint-grid solve --json
  paint-grid check flood -- ./mine
  paint-grid gen flood --output input.txt
  echo R.B/.G./B.R | paint-grid svg --chapters all --output lesson.svg

Exit status: 0 on success, 1 for input that cannot be read, 2 for a wrong command line.";

#[derive(Subcommand)]
pub enum Command {
    /// Print each case's answer, as the judge expects it
    #[command(
        after_help = "Examples:\n  paint-grid solve input.txt\n  echo XOX/OXO/XOX | paint-grid solve --json"
    )]
    Solve(Solve),
    /// Run your program on test data, and find a small input that it gets wrong
    #[command(after_help = "Examples:\n  paint-grid check flood -- ./mine\n  \
                            paint-grid check painter --json -- python3 mine.py\n\n\
                            Exit status: 0 if the program is right, 1 if it is not, 2 if it cannot be run.")]
    Check(Check),
    /// Write test data in the judge's format. It is mixed, unless you give a family, size or density
    #[command(after_help = "Examples:\n  paint-grid gen flood --output input.txt\n  \
                            paint-grid gen painter --family strokes --cases 100\n  \
                            paint-grid gen flood --size 2048 --density 0.3 --seed 7")]
    Gen(Gen),
    /// Write one board's lesson as an animated SVG
    #[command(
        after_help = "Example:\n  echo XOX/OXO/XOX | paint-grid svg --theme dark --output lesson.svg"
    )]
    Svg(Svg),
}

#[derive(Args)]
pub struct Solve {
    /// Print each whole solution as a line of JSON
    #[arg(long)]
    pub json: bool,
    /// Judge input or a bare board; the letters tell the puzzle. `-` is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
}

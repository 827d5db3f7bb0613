//! The commands and their flags. The comments here are the text of `--help`.

use super::numbers::number_in;
use super::svg::Svg;
use clap::{Args, Parser, Subcommand};
use paint_grid::Puzzle;
use paint_grid::generate::Family;
use paint_grid::text::Language;
use std::path::PathBuf;

/// Solves Flood (ZOJ 3781) and Painter (HDU 5319), writes test data, and draws lessons.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// The language of narration, and of messages about the input
    #[arg(long, global = true, default_value = "en")]
    pub lang: Language,
}

const EXAMPLES: &str = "\
Examples:
  paint-grid solve input.txt
  echo XOX/OXO/XOX | paint-grid solve --json
  paint-grid gen flood --cases 100 --seed 7 > input.txt
  echo R.B/.G./B.R | paint-grid svg --chapters all > lesson.svg

Exit status: 0 on success, 1 for input that cannot be read, 2 for a wrong command line.";

#[derive(Subcommand)]
pub enum Command {
    /// Print each case's answer, as the judge expects it
    #[command(
        after_help = "Examples:\n  paint-grid solve input.txt\n  echo XOX/OXO/XOX | paint-grid solve --json"
    )]
    Solve(Solve),
    /// Write test data in the judge's format
    #[command(after_help = "Examples:\n  paint-grid gen painter --family strokes --cases 100\n  \
                            paint-grid gen flood --size 2048 --density 0.3 --seed 7")]
    Gen(Gen),
    /// Write one board's lesson as an animated SVG
    #[command(
        after_help = "Example:\n  echo XOX/OXO/XOX | paint-grid svg --theme dark > lesson.svg"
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

#[derive(Args)]
pub struct Gen {
    pub puzzle: Puzzle,
    #[arg(long, default_value = "noise")]
    pub family: Family,
    /// ROWSxCOLUMNS, or one number for a square [default: 40x40 for Flood, 50x49 for Painter]
    #[arg(long, value_parser = size)]
    pub size: Option<(usize, usize)>,
    /// From 0 to 1 [default: 0 for a checkerboard, otherwise 0.5]
    #[arg(long, value_parser = |text: &str| number_in(text, 0.0..=1.0))]
    pub density: Option<f64>,
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    pub cases: u32,
    /// The same seed gives the same file, here and on the page
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    rows.parse().ok().zip(columns.parse().ok()).ok_or("expected a size such as 40 or 30x50")
}

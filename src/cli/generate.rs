//! `paint-grid gen`: test data in the judge's format.

use super::numbers::number_in;
use super::output::Output;
use clap::Args;
use paint_grid::Puzzle;
use paint_grid::generate::{Family, Order};
use paint_grid::text::Language;

#[derive(Args)]
pub struct Gen {
    puzzle: Puzzle,
    /// [default with --size or --density: noise]
    #[arg(long)]
    family: Option<Family>,
    /// ROWSxCOLUMNS, or one number for a square [default with --family or --density: 40x40 for Flood, 50x50 for Painter]
    #[arg(long, value_parser = size)]
    size: Option<(usize, usize)>,
    /// From 0 to 1 [default with --family or --size: 0 for a checkerboard, otherwise 0.5]
    #[arg(long, value_parser = |text: &str| number_in(text, 0.0..=1.0))]
    density: Option<f64>,
    /// [default: 100 if mixed, otherwise 1]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    cases: Option<u32>,
    /// The same seed gives the same file, here and on the page
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    output: Output,
}

pub fn generate(options: Gen, language: Language) -> Result<(), String> {
    let Gen { puzzle, family, size, density, cases, seed, output } = options;
    let (rows, columns) = size.unzip();
    let cases = cases.map(|cases| cases as usize);
    let order = Order { puzzle, family, rows, columns, density, cases, seed };
    output.write(order.judge_input().map_err(|message| message.of(language).to_owned())?)
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    rows.parse().ok().zip(columns.parse().ok()).ok_or("expected a size such as 40 or 30x50")
}

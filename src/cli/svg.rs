//! `paint-grid svg`: one board's lesson as an animated picture.

use super::numbers::number_in;
use super::outcome::Outcome;
use super::reading::{decode, read_bytes};
use clap::{Args, ValueEnum};
use paint_grid::export::{Film, Format, Style, svg};
use paint_grid::input;
use paint_grid::picture::Theme;
use paint_grid::text::Language;
use std::path::PathBuf;

#[derive(Args)]
pub struct Svg {
    /// Chapter names with spaces or commas between them, or `all` [default: layers and flips, or strokes]
    #[arg(long)]
    pub chapters: Option<String>,
    #[arg(long, default_value = "light")]
    pub theme: ThemeName,
    /// A multiplier, from 0.1 to 16
    #[arg(long, default_value_t = 1.0, value_parser = |text: &str| number_in(text, 0.1..=16.0))]
    pub speed: f64,
    /// One board. `-` is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum ThemeName {
    Light,
    Dark,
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

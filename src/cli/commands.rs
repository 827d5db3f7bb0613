//! Each command returns all that it has to print, so that a failure prints nothing.

use super::arguments::{Gen, Svg, ThemeName};
use super::reading::{decode, read_bytes};
use clap::ValueEnum;
use paint_grid::export::{Film, Format, Style, svg};
use paint_grid::generate::{Family, Recipe};
use paint_grid::input;
use paint_grid::picture::Theme;
use paint_grid::text::Language;

/// What to print on standard output, or else the message for standard error.
pub type Outcome = Result<Vec<u8>, String>;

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

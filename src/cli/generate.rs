//! `paint-grid gen`: test data in the judge's format.

use super::arguments::Gen;
use super::outcome::Outcome;
use clap::ValueEnum;
use paint_grid::generate::{Family, Recipe};
use paint_grid::text::Language;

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

//! What a user asks of `paint-grid gen` or of the page, and whether it is within the limits.

use super::mixed;
use super::recipe::{Family, Recipe};
use crate::input::{MAX_TEXT_BYTES, Problem};
use crate::text::{Language, generate as words, say};
use crate::{Board, MAX_CELLS, Puzzle};
use serde::Deserialize;

/// With no family, size or density, the cases are [mixed]. Otherwise they follow one [`Recipe`].
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Order {
    pub puzzle: Puzzle,
    pub family: Option<Family>,
    pub rows: Option<usize>,
    pub columns: Option<usize>,
    pub density: Option<f64>,
    pub cases: Option<usize>,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OrderError {
    NoSuchFamily(Puzzle),
    /// The reader would refuse a board of this size.
    Size(Problem),
    /// The reader would refuse a text of more cases than this.
    Cases {
        most: usize,
    },
}

impl Order {
    /// The boards in their judge's format. Refuses to write what the reader would refuse to read.
    pub fn judge_input(self) -> Result<String, OrderError> {
        let recipe = self.recipe();
        check_limits(&recipe)?;
        Ok(if self.is_mixed() {
            Board::judge_input(mixed::boards(self.puzzle, recipe.cases, self.seed).iter())
        } else {
            Board::judge_input(recipe.boards())
        })
    }

    fn is_mixed(&self) -> bool {
        let has_size = self.rows.is_some() || self.columns.is_some();
        self.family.is_none() && self.density.is_none() && !has_size
    }

    /// The order, with a default for each missing setting. No mixed board is larger than this recipe's.
    fn recipe(&self) -> Recipe {
        let usual = Recipe::new(self.puzzle);
        let usual_cases = if self.is_mixed() { mixed::USUAL_CASES } else { usual.cases };
        Recipe {
            puzzle: self.puzzle,
            family: self.family.unwrap_or(usual.family),
            rows: self.rows.unwrap_or(usual.rows),
            columns: self.columns.unwrap_or(usual.columns),
            density: self.density,
            cases: self.cases.unwrap_or(usual_cases),
            seed: self.seed,
        }
    }
}

fn check_limits(recipe: &Recipe) -> Result<(), OrderError> {
    const ROOM_FOR_COUNT: usize = 16;
    let Recipe { puzzle, family, rows, columns, cases, .. } = *recipe;
    if !Family::all_for(puzzle).contains(&family) {
        return Err(OrderError::NoSuchFamily(puzzle));
    }
    if rows == 0 || columns == 0 {
        return Err(OrderError::Size(Problem::NoRows));
    }
    if rows.saturating_mul(columns) > MAX_CELLS {
        return Err(OrderError::Size(Problem::TooLarge { size: format!("{rows}×{columns}") }));
    }
    let case_bytes = format!("{rows} {columns}\n").len() + rows * (columns + 1);
    let most = (MAX_TEXT_BYTES - ROOM_FOR_COUNT) / case_bytes;
    if (1..=most).contains(&cases) { Ok(()) } else { Err(OrderError::Cases { most }) }
}

impl OrderError {
    /// What is wrong and what would be right, as a sentence that follows a colon.
    pub fn explain(&self, language: Language) -> String {
        match self {
            Self::NoSuchFamily(puzzle) => {
                let names: Vec<_> = Family::all_for(*puzzle).iter().map(|it| it.name()).collect();
                let puzzle = format!("{puzzle:?}");
                say!(words::NO_SUCH_FAMILY.of(language), puzzle, families = names.join(", "))
            }
            Self::Size(problem) => problem.explain(language),
            Self::Cases { most } => {
                say!(words::TOO_MANY_CASES.of(language), most, limit = MAX_TEXT_BYTES >> 20)
            }
        }
    }
}

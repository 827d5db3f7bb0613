//! What a user asks of `paint-grid gen` or of the page, and whether it is within the limits.

use super::mixed;
use super::recipe::{Family, Recipe};
use crate::input::MAX_TEXT_BYTES;
use crate::text::input::{NO_ROWS, TOO_LARGE};
use crate::text::{Message, generate as words, tell};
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

impl Order {
    /// The boards in their judge's format. Refuses to write what the reader would refuse to read.
    pub fn judge_input(self) -> Result<String, Message> {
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

fn check_limits(recipe: &Recipe) -> Result<(), Message> {
    const ROOM_FOR_COUNT: usize = 16;
    let Recipe { puzzle, family, rows, columns, cases, .. } = *recipe;
    if !Family::all_for(puzzle).contains(&family) {
        let names: Vec<_> = Family::all_for(puzzle).iter().map(|it| it.name()).collect();
        return Err(tell!(
            words::NO_SUCH_FAMILY,
            puzzle = format!("{puzzle:?}"),
            families = names.join(", ")
        ));
    }
    if rows == 0 || columns == 0 {
        return Err(tell!(NO_ROWS));
    }
    if rows.saturating_mul(columns) > MAX_CELLS {
        return Err(tell!(TOO_LARGE, size = format!("{rows}×{columns}"), limit = MAX_CELLS));
    }
    let case_bytes = format!("{rows} {columns}\n").len() + rows * (columns + 1);
    let most = (MAX_TEXT_BYTES - ROOM_FOR_COUNT) / case_bytes;
    if !(1..=most).contains(&cases) {
        return Err(tell!(words::TOO_MANY_CASES, most, limit = MAX_TEXT_BYTES >> 20));
    }
    Ok(())
}

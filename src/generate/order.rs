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
        let Self { puzzle, family, rows, columns, density, cases, seed } = self;
        let is_mixed = family.is_none() && density.is_none() && rows.or(columns).is_none();
        // No mixed board is larger than the usual one, so the same limits serve.
        let usual = Recipe::new(puzzle);
        let recipe = Recipe {
            puzzle,
            family: family.unwrap_or(usual.family),
            rows: rows.unwrap_or(usual.rows),
            columns: columns.unwrap_or(usual.columns),
            density,
            cases: cases.unwrap_or(if is_mixed { mixed::USUAL_CASES } else { usual.cases }),
            seed,
        };
        check_limits(&recipe)?;
        Ok(if is_mixed {
            Board::judge_input(mixed::boards(puzzle, recipe.cases, seed).iter())
        } else {
            Board::judge_input(recipe.boards())
        })
    }
}

fn check_limits(recipe: &Recipe) -> Result<(), Message> {
    const ROOM_FOR_COUNT: usize = 16;
    let Recipe { puzzle, family, rows, columns, cases, .. } = *recipe;
    if !Family::all_for(puzzle).contains(&family) {
        let names: Vec<_> = Family::all_for(puzzle).iter().map(|it| format!("{it:?}")).collect();
        let families = names.join(", ").to_lowercase();
        return Err(tell!(words::NO_SUCH_FAMILY, puzzle = format!("{puzzle:?}"), families));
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

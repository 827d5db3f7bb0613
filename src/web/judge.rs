//! What the Judge input panel needs: many cases at once, and test data.

use super::board::Board;
use super::{text_of, thrown, to_js};
use crate::generate::{Family, Order, Recipe};
use crate::text::Message;
use crate::{Puzzle, input};
use wasm_bindgen::prelude::*;

/// Three numbers for each case: its answer, rows and columns.
#[wasm_bindgen]
pub fn answers(text: &[u8]) -> Result<Vec<u32>, JsValue> {
    let mut table = Vec::new();
    let read = input::read_each(text_of(text), &mut |board| {
        table.extend([board.answer(), board.size().rows as u32, board.size().columns as u32]);
    });
    read.map(|()| table).map_err(thrown)
}

/// The board of one case, counted from 0, of a text that [`answers`] took.
#[wasm_bindgen(js_name = caseBoard)]
pub fn case_board(text: &[u8], mut index: i32) -> String {
    let mut wanted = String::new();
    let _ = input::read_each(text_of(text), &mut |board| {
        if index == 0 {
            wanted = board.to_text('/');
        }
        index -= 1;
    });
    wanted
}

#[wasm_bindgen]
impl Board {
    /// As one case of its judge's input.
    #[wasm_bindgen(js_name = judgeCase)]
    pub fn judge_case(&self) -> String {
        self.0.to_judge_case()
    }
}

/// A puzzle's families, and the rows and columns that its judge allows.
#[wasm_bindgen(js_name = generatorChoices, unchecked_return_type = "[string[], number, number]")]
pub fn generator_choices(puzzle: JsValue) -> Result<JsValue, JsValue> {
    let puzzle: Puzzle = serde_wasm_bindgen::from_value(puzzle)?;
    let Recipe { rows, columns, .. } = Recipe::new(puzzle);
    Ok(to_js(&(Family::all_for(puzzle), rows, columns)))
}

/// Judge input, from an object with the fields of an [`Order`].
#[wasm_bindgen]
pub fn generate(recipe: JsValue) -> Result<String, JsValue> {
    let recipe: Order = serde_wasm_bindgen::from_value(recipe)?;
    recipe
        .judge_input()
        .map_err(|problem| thrown(Message::new(|language| problem.explain(language))))
}

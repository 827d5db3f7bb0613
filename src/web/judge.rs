//! What the Judge input panel needs: many cases at once, a program's output, and test data.

use super::board::Board;
use super::{text_of, thrown, to_js};
use crate::Puzzle;
use crate::check::{self, Mistake, Sketch};
use crate::generate::{Family, Order, Recipe};
use crate::input::{self, Problem};
use crate::text::Message;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// A fault with no place, as it is about a text as a whole.
fn refusal(problem: &Problem) -> JsValue {
    thrown(Message::new(|language| problem.explain(language)))
}

/// See [`check::Cases`].
#[wasm_bindgen]
pub struct Cases(check::Cases);

#[wasm_bindgen]
impl Cases {
    pub fn read(text: &[u8]) -> Result<Self, JsValue> {
        check::Cases::read(text_of(text)).map(Self).map_err(|error: input::Error| {
            let is_about_all = matches!(error.problem, Problem::NotText | Problem::TextTooLarge);
            if is_about_all { refusal(&error.problem) } else { thrown(error) }
        })
    }

    #[wasm_bindgen(js_name = takeTable)]
    pub fn take_table(&mut self) -> Vec<u32> {
        std::mem::take(&mut self.0.table)
    }

    #[wasm_bindgen(js_name = intoLines, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn into_lines(self) -> Vec<u8> {
        self.0.lines.into_bytes()
    }
}

/// See [`check::Answering`].
#[wasm_bindgen]
pub struct Answering(check::Answering);

#[wasm_bindgen]
impl Answering {
    #[wasm_bindgen(constructor)]
    pub fn new(lines: Vec<u8>) -> Self {
        Self(check::Answering::new(String::from_utf8(lines).expect("letters are ASCII")))
    }

    /// A case, counted from 0, and the least and the most that its answer can be.
    pub fn advance(&mut self) -> Option<Vec<u32>> {
        let case = self.0.answers.len() as u32;
        self.0.advance().map(|bounds| vec![case, bounds.at_least, bounds.at_most])
    }

    #[wasm_bindgen(js_name = takeAnswers)]
    pub fn take_answers(&mut self) -> Vec<u32> {
        std::mem::take(&mut self.0.answers)
    }
}

/// Refuses a file that cannot be a program's output, since it is not text.
#[wasm_bindgen(js_name = checkOutputFile)]
pub fn check_output_file(decoded: &[u8]) -> Result<(), JsValue> {
    let is_text = !text_of(decoded).contains(['\0', char::REPLACEMENT_CHARACTER]);
    if is_text { Ok(()) } else { Err(refusal(&Problem::NotText)) }
}

/// See [`check::Review`].
#[wasm_bindgen]
pub struct Review(check::Review);

/// A mistake, shown on its smallest board.
#[derive(Serialize)]
struct Diagnosis {
    sentence: Message,
    puzzle: Puzzle,
    board: String,
    sketch: Sketch,
    given: Option<i64>,
    right: u32,
}

impl Diagnosis {
    fn new(mistake: &Mistake) -> Self {
        let board = mistake.smallest();
        Self {
            sentence: Message::new(|language| mistake.sentence.of(language).to_owned()),
            puzzle: board.puzzle(),
            board: board.to_text('/'),
            sketch: mistake.sketch(&board),
            given: mistake.answer(&board),
            right: board.answer(),
        }
    }
}

#[wasm_bindgen]
impl Review {
    #[wasm_bindgen(constructor)]
    pub fn new(lines: &[u8], right: &[u32], output: &[u8]) -> Self {
        Self(check::Review::new(text_of(lines), right, text_of(output)))
    }

    pub fn given(&self) -> Vec<i64> {
        self.0.comparison.given.clone()
    }

    pub fn wrong(&self) -> Vec<usize> {
        self.0.comparison.wrong.clone()
    }

    pub fn smallest(&self) -> Option<usize> {
        self.0.smallest
    }

    #[wasm_bindgen(unchecked_return_type = "Record<'en' | 'zh', string> | undefined")]
    pub fn flaw(&self) -> JsValue {
        let flaw = self.0.comparison.flaw.as_ref();
        to_js(&flaw.map(|flaw| Message::new(|language| flaw.explain(language))))
    }

    #[wasm_bindgen(
        unchecked_return_type = "import('../../../www/page/judge/diagnosis.js').Diagnosis | undefined"
    )]
    pub fn diagnosis(&self) -> JsValue {
        to_js(&self.0.mistake.map(Diagnosis::new))
    }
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
pub fn generate(order: JsValue) -> Result<String, JsValue> {
    let order: Order = serde_wasm_bindgen::from_value(order)?;
    order.judge_input().map_err(thrown)
}

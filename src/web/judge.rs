//! What the page needs for judge input: many cases at once, a program's output, and test data.

use super::{text_of, thrown, to_js};
use crate::check::{self, Sketch};
use crate::figure::Fault;
use crate::generate::Order;
use crate::input;
use crate::text::{Message, input::NOT_TEXT, tell};
use crate::{Board, Puzzle};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// Each board of a text on a line of its own, with `/` between its rows.
///
/// A fault's offset is as JavaScript counts, and a fault that is about the whole text has no place.
#[wasm_bindgen(js_name = listCases)]
pub fn list_cases(text: &[u8]) -> Result<String, JsValue> {
    let text = text_of(text);
    check::list_cases(text).map_err(|error| {
        if error.problem == tell!(NOT_TEXT) || input::check_length(text.len()) == Err(error.clone())
        {
            return thrown(error.problem);
        }
        let offset = text[..error.offset].encode_utf16().count();
        thrown(Fault::from(input::Error { offset, ..error }))
    })
}

/// The answers to [listed cases](list_cases). `report` is told which case is being solved, from 0,
/// and the least and the most that its answer can be, if those are known.
#[wasm_bindgen]
pub fn answer(lines: &[u8], report: &js_sys::Function) -> Vec<u32> {
    let answer = |(case, line)| {
        let report =
            |least: u32, most: u32| _ = report.call1(&JsValue::NULL, &to_js(&(case, least, most)));
        report(0, 0);
        check::board_on(line)
            .answer_reporting(&mut |bounds| report(bounds.at_least, bounds.at_most))
    };
    (0u32..).zip(text_of(lines).lines()).map(answer).collect()
}

/// See [`check::Review`].
#[derive(Serialize, Tsify)]
struct Findings {
    /// How many cases have an answer.
    answered: usize,
    /// The cases that differ, each with the program's answer.
    wrong: Vec<(usize, String)>,
    smallest: Option<usize>,
    flaw: Option<Message>,
    advice: Option<Message>,
    diagnosis: Option<Diagnosis>,
}

/// A mistake, shown on a board that it gets wrong.
#[derive(Serialize, Tsify)]
struct Diagnosis {
    sentence: Message,
    puzzle: Puzzle,
    board: String,
    #[tsify(type = "{ start?: string, mark?: string }")]
    sketch: Sketch,
    given: String,
    right: u32,
}

#[wasm_bindgen(unchecked_return_type = "Findings")]
pub fn review(lines: &[u8], right: &[u32], output: &[u8]) -> JsValue {
    let lines = text_of(lines);
    let check::Review { comparison, smallest, mistake, advice } =
        check::Review::new(lines, right, text_of(output));
    let check::Comparison { given, wrong, flaw } = comparison;
    let diagnosis = mistake.zip(smallest).map(|(mistake, case)| {
        let own_case = || check::board_on(lines.lines().nth(case).unwrap_or_default());
        let board = if mistake.is_foretold() { mistake.smallest() } else { own_case() };
        Diagnosis {
            sentence: tell!(mistake.sentence),
            puzzle: board.puzzle(),
            board: board.to_text('/'),
            sketch: mistake.sketch(&board),
            given: mistake.answer(&board).unwrap_or(given[case]).to_string(),
            right: board.answer(),
        }
    });
    let wrong = wrong.into_iter().map(|case| (case, given[case].to_string())).collect();
    to_js(&Findings { answered: given.len(), wrong, smallest, flaw, advice, diagnosis })
}

/// Boards as one input for their judge. Any that is damaged is left out.
#[wasm_bindgen(js_name = judgeInput)]
pub fn judge_input(boards: Vec<String>) -> String {
    let boards: Vec<Board> = boards.iter().filter_map(|text| input::read_one(text).ok()).collect();
    Board::judge_input(boards.iter())
}

/// Judge input, from an object with the fields of an [`Order`].
#[wasm_bindgen]
pub fn generate(order: JsValue) -> Result<String, JsValue> {
    let order: Order = serde_wasm_bindgen::from_value(order)?;
    order.judge_input().map_err(thrown)
}

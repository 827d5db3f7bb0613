//! Solving without a picture, on the page or in a worker.

use super::{language, refusal, text_of, to_js};
use crate::{Board, flood, input};
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// Every board's solution.
#[wasm_bindgen(unchecked_return_type = "import('../../../www/element/public.js').Solution[]")]
pub fn solve(text: &[u8], code: &str) -> Result<Array, JsValue> {
    let solutions = Array::new();
    let read =
        input::read_each(text_of(text), &mut |board| _ = solutions.push(&to_js(&board.solve())));
    read.map(|()| solutions).map_err(|error| refusal(&error, language(code)))
}

/// Solves one large Flood board a search at a time.
#[wasm_bindgen]
pub struct FloodSolver(flood::Solver);

#[wasm_bindgen]
impl FloodSolver {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &[u8]) -> Self {
        let Ok(Board::Flood(black)) = input::read_one(text_of(text)) else {
            wasm_bindgen::throw_str("not a Flood board");
        };
        Self(flood::Solver::new(&black))
    }

    /// The least and the most that the answer can be, or nothing once the work is done.
    pub fn advance(&mut self) -> Option<Vec<u32>> {
        self.0.advance().then(|| vec![self.0.bounds().at_least, self.0.bounds().at_most])
    }

    /// What [`Figure::adopt`](super::figure::Figure::adopt) takes.
    pub fn finish(self) -> Vec<u32> {
        self.0.into_solution().pack()
    }
}

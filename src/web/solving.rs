//! Solving with no picture, as a worker does.

use super::{text_of, thrown, to_js};
use crate::flood::Solver;
use crate::{Board, input};
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// Every board's solution.
#[wasm_bindgen(unchecked_return_type = "import('../../../www/element/public.js').Solution[]")]
pub fn solve(text: &[u8]) -> Result<Array, JsValue> {
    let solutions = Array::new();
    input::read_each(text_of(text), &mut |board| _ = solutions.push(&to_js(&board.solve())))
        .map_err(thrown)?;
    Ok(solutions)
}

/// Does a figure's job, a search at a time.
#[wasm_bindgen]
pub struct Solving(Solver);

#[wasm_bindgen]
impl Solving {
    #[wasm_bindgen(constructor)]
    pub fn new(rows: &[u8]) -> Result<Self, JsValue> {
        let board = input::read_one(text_of(rows)).map_err(thrown)?;
        let Board::Flood(black) = board else { unreachable!("only Flood makes jobs") };
        Ok(Self(Solver::new(&black)))
    }

    /// The least and the most that the answer can be, or nothing once the work is done.
    pub fn advance(&mut self) -> Option<Vec<u32>> {
        self.0.advance().then(|| vec![self.0.bounds().at_least, self.0.bounds().at_most])
    }

    /// What [`Figure::deliver`](super::figure::Figure::deliver) takes.
    pub fn finish(self) -> Vec<u8> {
        postcard::to_allocvec(&self.0.into_solution()).expect("it is plain data")
    }
}

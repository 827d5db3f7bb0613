//! Solving with no picture, as a worker does.

use super::{text_of, thrown, to_js};
use crate::flood::Solver;
use crate::{Board, Solved, input};
use js_sys::{Array, Uint32Array};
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
pub struct Solving {
    board: Board,
    /// Only Flood takes more than one go.
    solver: Option<Solver>,
}

#[wasm_bindgen]
impl Solving {
    #[wasm_bindgen(constructor)]
    pub fn new(rows: &[u8]) -> Result<Self, JsValue> {
        let board = input::read_one(text_of(rows)).map_err(thrown)?;
        let solver = if let Board::Flood(black) = &board { Some(Solver::new(black)) } else { None };
        Ok(Self { board, solver })
    }

    /// The least and the most that the answer can be, or nothing once the work is done.
    pub fn advance(&mut self) -> Option<Vec<u32>> {
        let solver = self.solver.as_mut()?;
        solver.advance().then(|| vec![solver.bounds().at_least, solver.bounds().at_most])
    }

    /// What [`Figure::deliver`](super::figure::Figure::deliver) takes.
    pub fn finish(&mut self) -> Vec<Uint32Array> {
        let solved = match self.solver.take() {
            Some(solver) => Solved::Flood(solver.into_solution().into()),
            None => Solved::new(&self.board),
        };
        solved.into_arrays().into_iter().map(|array| array.as_slice().into()).collect()
    }
}

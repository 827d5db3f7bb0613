//! Boards: reading them, solving them without a picture, and sending them to and from workers.

use super::{text_of, thrown, to_js};
use crate::flood::Solver;
use crate::{Solved, input, transfer};
use js_sys::{Array, RangeError};
use wasm_bindgen::prelude::*;

/// Every board's solution.
#[wasm_bindgen(unchecked_return_type = "import('../../../www/element/public.js').Solution[]")]
pub fn solve(text: &[u8]) -> Result<Array, JsValue> {
    let solutions = Array::new();
    input::read_each(text_of(text), &mut |board| _ = solutions.push(&to_js(&board.solve())))
        .map_err(thrown)?;
    Ok(solutions)
}

#[wasm_bindgen]
pub struct Board(pub(super) crate::Board);

#[wasm_bindgen]
impl Board {
    /// The board of a text that must hold exactly one.
    pub fn read(text: &[u8]) -> Result<Self, JsValue> {
        input::read_one(text_of(text)).map(Self).map_err(thrown)
    }

    #[wasm_bindgen(unchecked_return_type = "'flood' | 'painter'")]
    pub fn puzzle(&self) -> JsValue {
        to_js(&self.0.puzzle())
    }

    /// Rows joined by `/`.
    pub fn text(&self) -> String {
        self.0.to_text('/')
    }

    #[wasm_bindgen(unchecked_return_type = "import('../../../www/element/public.js').Solution")]
    pub fn solution(&self) -> JsValue {
        to_js(&self.0.solve())
    }

    pub fn pack(&self) -> Parcel {
        Parcel(transfer::Parcel::of_board(&self.0))
    }

    pub fn unpack(parcel: Parcel) -> Self {
        Self(parcel.0.into_board())
    }
}

/// See [`transfer`].
#[wasm_bindgen]
#[derive(Default)]
pub struct Parcel(pub(super) transfer::Parcel);

#[wasm_bindgen]
impl Parcel {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = nextPiece)]
    pub fn next_piece(&mut self) -> Option<Vec<u32>> {
        self.0.next()
    }

    pub fn receive(&mut self, piece: &[u32]) -> Result<(), JsValue> {
        self.0.receive(piece).map_err(|_| RangeError::new("out of memory").into())
    }
}

/// Solves one board a search at a time.
#[wasm_bindgen]
pub struct Solving {
    board: crate::Board,
    /// Only Flood takes more than one go.
    solver: Option<Solver>,
}

#[wasm_bindgen]
impl Solving {
    #[wasm_bindgen(constructor)]
    pub fn new(board: Board) -> Self {
        let Board(board) = board;
        let solver =
            if let crate::Board::Flood(black) = &board { Some(Solver::new(black)) } else { None };
        Self { board, solver }
    }

    /// The least and the most that the answer can be, or nothing once the work is done.
    pub fn advance(&mut self) -> Option<Vec<u32>> {
        let solver = self.solver.as_mut()?;
        solver.advance().then(|| vec![solver.bounds().at_least, solver.bounds().at_most])
    }

    /// What [`Figure::deliver`](super::figure::Figure::deliver) takes.
    pub fn finish(self) -> Parcel {
        let solved = match self.solver {
            Some(solver) => Solved::Flood(solver.into_solution().into()),
            None => Solved::new(&self.board),
        };
        Parcel(transfer::Parcel::of_solved(solved))
    }
}

//! The cases of a text, in a form that a page can keep and hand from one worker to the next.

use crate::flood::{Bounds, Solver};
use crate::{Board, input, painter};

/// Each board on a line of its own, with `/` between its rows.
pub fn list_cases(text: &str) -> Result<String, input::Error> {
    let mut lines = String::new();
    input::read_each(text, &mut |board| {
        lines += &board.to_text('/');
        lines.push('\n');
    })?;
    Ok(lines)
}

pub fn board_on(line: &str) -> Board {
    input::read_one(line).expect("we wrote the line")
}

/// Answers the cases a little at a time, so that the caller can show progress and give up.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub struct Answering {
    lines: String,
    /// Where the next case begins.
    position: usize,
    solver: Option<Solver>,
    answers: Vec<u32>,
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
impl Answering {
    /// Takes what [`list_cases`] gives, as bytes.
    pub fn of(lines: Vec<u8>) -> Self {
        let lines = String::from_utf8(lines).expect("we wrote the lines");
        Self { lines, position: 0, solver: None, answers: Vec::new() }
    }

    /// Begins a case or makes one search. Gives that case, from 0, and the least and the most that
    /// its answer can be, or `None` once all are answered.
    pub fn advance(&mut self) -> Option<Vec<u32>> {
        let case = self.answers.len() as u32;
        let bounds = match &mut self.solver {
            Some(solver) => {
                solver.advance();
                solver.bounds()
            }
            None => self.begin_case()?,
        };
        if bounds.is_exact() {
            self.answers.push(bounds.at_most);
            self.solver = None;
        }
        Some(vec![case, bounds.at_least, bounds.at_most])
    }

    pub fn finish(self) -> Vec<u32> {
        self.answers
    }

    fn begin_case(&mut self) -> Option<Bounds> {
        let line = self.lines[self.position..].lines().next()?;
        self.position += line.len() + 1;
        Some(match board_on(line) {
            Board::Flood(black) => self.solver.insert(Solver::new(&black)).bounds(),
            Board::Painter(paint) => {
                let answer = painter::count_strokes(&paint);
                Bounds { at_least: answer, at_most: answer }
            }
        })
    }
}

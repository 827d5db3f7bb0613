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
pub struct Answering {
    lines: String,
    /// Where the next case begins.
    position: usize,
    solver: Option<Solver>,
    pub answers: Vec<u32>,
}

impl Answering {
    /// Takes what [`list_cases`] gives.
    pub fn new(lines: String) -> Self {
        Self { lines, position: 0, solver: None, answers: Vec::new() }
    }

    /// Begins a case or makes one search, and says what is known of that case's answer.
    /// Returns `None` once all are answered.
    pub fn advance(&mut self) -> Option<Bounds> {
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
        Some(bounds)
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

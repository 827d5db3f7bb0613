//! The cases of a text, in a form that a page can keep and hand from one worker to the next.
//!
//! However the text was spelled, it is read once, and its boards are kept as plain lines. One case
//! is then a slice of those lines, and needs no search.

use crate::flood::{Bounds, Solver};
use crate::{Board, input, painter};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cases {
    /// Each board on a line, with `/` between its rows.
    pub lines: String,
    /// Three numbers for each case: its rows, its columns, and where its line begins.
    pub table: Vec<u32>,
}

impl Cases {
    pub fn read(text: &str) -> Result<Self, input::Error> {
        let mut cases = Self::default();
        input::read_each(text, &mut |board| {
            let size = board.size();
            cases.table.extend([size.rows, size.columns, cases.lines.len()].map(|it| it as u32));
            cases.lines += &board.to_text('/');
            cases.lines.push('\n');
        })?;
        Ok(cases)
    }
}

pub(super) fn board_on(line: &str) -> Board {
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
    /// Takes [`Cases::lines`].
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

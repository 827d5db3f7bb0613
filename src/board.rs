//! A board of either puzzle, and its solution.

use crate::flood::{self, lesson::FloodScript};
use crate::grid::{BitGrid, Cell};
use crate::lesson::Script;
use crate::painter::lesson::PainterScript;
use crate::painter::{self, Paint, Stroke};
use crate::picture::{BoardView, Frame, Theme};
use serde::Serialize;
use std::borrow::Borrow;

/// The most cells that a board may have: 4096×4096, in any shape.
pub const MAX_CELLS: usize = 4096 * 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(serde::Deserialize))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Puzzle {
    /// ZOJ 3781: flip regions of X and O until the board is one colour
    Flood,
    /// HDU 5319: paint a picture of R, B and G with diagonal strokes
    Painter,
}

impl Puzzle {
    /// The puzzle's letters, the blank one first. A cell's *value* is its letter's place here.
    pub fn letters(self) -> &'static str {
        match self {
            Self::Flood => "OX",
            Self::Painter => ".RBG",
        }
    }

    /// The puzzle that uses `letter`, in either case.
    pub fn with_letter(letter: char) -> Option<Self> {
        let uses =
            |puzzle: &Self| puzzle.letters().chars().any(|own| own.eq_ignore_ascii_case(&letter));
        [Self::Flood, Self::Painter].into_iter().find(uses)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Board {
    /// A set bit is a black cell.
    Flood(BitGrid),
    Painter(Paint),
}

/// An answer, with what it takes to carry it out and to check it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "puzzle", rename_all = "lowercase")]
pub enum Solution {
    /// Flip `center` `answer` times. Every region is at least `answer` steps from some witness.
    Flood {
        answer: u32,
        center: Cell,
        witnesses: Vec<Cell>,
    },
    Painter {
        answer: u32,
        strokes: Vec<Stroke>,
    },
}

impl Board {
    /// A board whose cells take the [values](Puzzle::letters) that `value` gives, in reading order.
    pub fn from_fn(
        puzzle: Puzzle,
        rows: usize,
        columns: usize,
        mut value: impl FnMut(Cell) -> usize,
    ) -> Self {
        let mut board = match puzzle {
            Puzzle::Flood => Self::Flood(BitGrid::new(rows, columns)),
            Puzzle::Painter => Self::Painter(Paint::blank(rows, columns)),
        };
        for row in 0..rows {
            for cell in (0..columns).map(|column| Cell::new(row, column)) {
                board.set(cell, value(cell));
            }
        }
        board
    }

    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Flood(_) => Puzzle::Flood,
            Self::Painter(_) => Puzzle::Painter,
        }
    }

    /// Rows and columns.
    pub fn size(&self) -> (usize, usize) {
        let (Self::Flood(grid) | Self::Painter(Paint { red: grid, .. })) = self;
        (grid.rows(), grid.columns())
    }

    pub fn cell_count(&self) -> usize {
        self.size().0 * self.size().1
    }

    /// The [value](Puzzle::letters) of a cell, and the blank one off the board.
    pub fn get(&self, cell: Cell) -> usize {
        match self {
            Self::Flood(black) => usize::from(black.get(cell)),
            Self::Painter(paint) => paint.value(cell),
        }
    }

    pub fn set(&mut self, cell: Cell, value: usize) {
        match self {
            Self::Flood(black) => black.set(cell, value == 1),
            Self::Painter(paint) => paint.set_value(cell, value),
        }
    }

    /// The fewest moves.
    pub fn answer(&self) -> u32 {
        self.answer_reporting(&mut |_| ())
    }

    /// As [`answer`](Self::answer), telling `progress` how far a long search has come.
    pub fn answer_reporting(&self, progress: &mut dyn FnMut(flood::Bounds)) -> u32 {
        match self {
            Self::Flood(black) => {
                let mut solver = flood::Solver::new(black);
                while !solver.bounds().is_exact() {
                    progress(solver.bounds());
                    solver.advance();
                }
                solver.bounds().at_most
            }
            Self::Painter(paint) => painter::count_strokes(paint),
        }
    }

    pub fn solve(&self) -> Solution {
        self.solve_reporting(&mut |_| ())
    }

    /// As [`solve`](Self::solve), telling `progress` how far a long search has come.
    pub fn solve_reporting(&self, progress: &mut dyn FnMut(flood::Bounds)) -> Solution {
        match self {
            Self::Flood(black) => {
                let mut solver = flood::Solver::new(black);
                while solver.advance() {
                    progress(solver.bounds());
                }
                Solution::from(&solver.into_solution())
            }
            Self::Painter(paint) => {
                let strokes: Vec<_> = painter::strokes(paint).collect();
                Solution::Painter { answer: strokes.len() as u32, strokes }
            }
        }
    }

    /// Solves the board, and returns all that there is to teach about it.
    pub fn script(&self) -> Box<dyn Script> {
        match self {
            Self::Flood(black) => {
                let solved = flood::Solver::new(black).into_solution();
                Box::new(FloodScript::new(black.clone(), solved))
            }
            Self::Painter(paint) => Box::new(PainterScript::new(paint.clone())),
        }
    }

    /// A picture of the board alone, which takes no solving.
    pub fn plain_frame(&self, view: &BoardView, theme: &Theme) -> Frame {
        let mut frame = match self {
            Self::Flood(black) => flood::lesson::plain_frame(black, view, theme),
            Self::Painter(paint) => painter::plain_frame(paint, view, theme),
        };
        view.finish_board(&mut frame);
        frame
    }

    /// The letters, with `separator` between rows.
    pub fn to_text(&self, separator: char) -> String {
        let (rows, columns) = self.size();
        let letters = self.puzzle().letters().as_bytes();
        let mut text = String::with_capacity(rows * (columns + 1));
        for row in 0..rows {
            text.extend((row > 0).then_some(separator));
            text.extend(
                (0..columns).map(|column| char::from(letters[self.get(Cell::new(row, column))])),
            );
        }
        text
    }

    /// The board as one case of its judge's input: a size line, then the rows.
    pub fn to_judge_case(&self) -> String {
        let (rows, columns) = self.size();
        match self {
            Self::Flood(_) => format!("{rows} {columns}\n{}\n", self.to_text('\n')),
            Self::Painter(_) => format!("{rows}\n{}\n", self.to_text('\n')),
        }
    }

    /// A whole input for the judge: the number of cases, then each case.
    pub fn judge_input(boards: impl ExactSizeIterator<Item = impl Borrow<Self>>) -> String {
        let count = format!("{}\n", boards.len());
        boards.fold(count, |text, board| text + &board.borrow().to_judge_case())
    }
}

impl From<&flood::Solved> for Solution {
    fn from(solved: &flood::Solved) -> Self {
        let first_cell = |&region: &u32| solved.regions.first_cell(region);
        Self::Flood {
            answer: solved.answer,
            center: first_cell(&solved.center),
            witnesses: solved.proof.witnesses.iter().map(first_cell).collect(),
        }
    }
}

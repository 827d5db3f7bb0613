//! A board of either puzzle, and its solution.

use crate::flood::{self, fast};
use crate::grid::{BitGrid, Cell, Size};
use crate::lesson::game::MAX_TOUCHABLE_CELLS;
use crate::painter::{self, Paint, Stroke};
use crate::text::{self, Phrase};
use serde::{Deserialize, Serialize};
use std::borrow::Borrow;

/// The most cells that a board may have: 4096×4096, in any shape.
pub const MAX_CELLS: usize = 4096 * 4096;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Puzzle {
    /// ZOJ 3781: flip regions of X and O until the board is one colour
    #[default]
    Flood,
    /// HDU 5319: paint a picture of R, B and G with diagonal strokes
    Painter,
}

impl Puzzle {
    pub const ALL: [Self; 2] = [Self::Flood, Self::Painter];

    /// The puzzle's letters, the blank one first. A cell's *value* is its letter's place here.
    pub fn letters(self) -> &'static str {
        match self {
            Self::Flood => "OX",
            Self::Painter => ".RBG",
        }
    }

    /// What each value is called.
    pub fn colour_names(self) -> &'static [Phrase] {
        use text::{flood, painter};
        match self {
            Self::Flood => &[flood::WHITE, flood::BLACK],
            Self::Painter => &[painter::BLANK, painter::RED, painter::BLUE, painter::GREEN],
        }
    }

    /// Whether a move is a drag along a diagonal, and not a tap.
    pub fn is_played_by_strokes(self) -> bool {
        match self {
            Self::Flood => false,
            Self::Painter => true,
        }
    }

    /// The puzzle that uses `letter`, in either case.
    pub fn with_letter(letter: char) -> Option<Self> {
        let uses =
            |puzzle: &Self| puzzle.letters().chars().any(|own| own.eq_ignore_ascii_case(&letter));
        Self::ALL.into_iter().find(uses)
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
    pub fn blank(puzzle: Puzzle, Size { rows, columns }: Size) -> Self {
        match puzzle {
            Puzzle::Flood => Self::Flood(BitGrid::new(rows, columns)),
            Puzzle::Painter => Self::Painter(Paint::blank(rows, columns)),
        }
    }

    /// A board whose cells take the [values](Puzzle::letters) that `value` gives, in reading order.
    pub fn from_fn(
        puzzle: Puzzle,
        rows: usize,
        columns: usize,
        mut value: impl FnMut(Cell) -> usize,
    ) -> Self {
        let mut board = Self::blank(puzzle, Size { rows, columns });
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

    /// Its bits: black for Flood, and red and blue for Painter. A cell's value has one bit from each.
    fn planes(&self) -> Vec<&BitGrid> {
        match self {
            Self::Flood(black) => vec![black],
            Self::Painter(paint) => vec![&paint.red, &paint.blue],
        }
    }

    pub fn size(&self) -> Size {
        let (Self::Flood(grid) | Self::Painter(Paint { red: grid, .. })) = self;
        grid.size()
    }

    pub fn cell_count(&self) -> usize {
        self.size().cell_count()
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.planes().iter().map(|plane| size_of_val(plane.words())).sum()
    }

    /// Whether it can be drawn on and played.
    pub fn is_touchable(&self) -> bool {
        self.cell_count() <= MAX_TOUCHABLE_CELLS
    }

    /// The board at another size, cropped or padded at the bottom and the right.
    pub fn resized(&self, size: Size) -> Self {
        match self {
            Self::Flood(black) => Self::Flood(black.resized(size)),
            Self::Painter(Paint { red, blue }) => {
                Self::Painter(Paint { red: red.resized(size), blue: blue.resized(size) })
            }
        }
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

    /// The letters, with `separator`, which is ASCII, between rows.
    pub fn to_text(&self, separator: char) -> String {
        let Size { rows, columns } = self.size();
        let letters = self.puzzle().letters().as_bytes();
        let letters: [u8; 4] = std::array::from_fn(|value| letters[value % letters.len()]);
        // Flood's one plane serves as both, so its letters are repeated and black reads as 3.
        let planes = self.planes();
        let mut words = planes[0].words().iter().zip(planes[planes.len() - 1].words());
        let mut text = vec![separator as u8; rows * (columns + 1)];
        for row in text.chunks_exact_mut(columns + 1) {
            for (stretch, (low, high)) in row[..columns].chunks_mut(64).zip(&mut words) {
                for (bit, letter) in stretch.iter_mut().enumerate() {
                    *letter = letters[(low >> bit & 1 | (high >> bit & 1) << 1) as usize];
                }
            }
        }
        text.pop();
        String::from_utf8(text).expect("letters and separators are ASCII")
    }

    /// The board as one case of its judge's input: a size line, then the rows.
    pub fn to_judge_case(&self) -> String {
        let Size { rows, columns } = self.size();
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

impl From<&fast::Solution> for Solution {
    fn from(solved: &fast::Solution) -> Self {
        let first_cell = |&region: &u32| solved.regions.first_cell(region);
        Self::Flood {
            answer: solved.answer,
            center: first_cell(&solved.center),
            witnesses: solved.proof.witnesses.iter().map(first_cell).collect(),
        }
    }
}

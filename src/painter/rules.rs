//! What a stroke does. Try mode plays by [`Paint::apply`], and the tests replay solutions through
//! it. A stroke costs time in proportion to its length.

use crate::grid::{BitGrid, Cell, Size};
use serde::Serialize;

/// The two colours that a stroke can have. Green is where they cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ink {
    Red,
    Blue,
}

impl Ink {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    pub fn other(self) -> Self {
        if self == Self::Red { Self::Blue } else { Self::Red }
    }

    /// The cell `steps` rows further down this colour's diagonal, or up it if negative. It may be
    /// off the board.
    pub fn along(self, cell: Cell, steps: isize) -> Cell {
        let sideways = if self == Self::Red { steps } else { -steps };
        cell.offset(steps, sideways)
    }

    /// This colour's share of a cell's [value](Paint::value).
    pub fn bit(self) -> usize {
        1 << self as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Stroke {
    #[serde(rename = "color")]
    pub ink: Ink,
    /// The upper end.
    pub from: Cell,
    pub to: Cell,
}

impl Stroke {
    /// The stroke that runs down from `from` for as long as cells pass `test`.
    pub fn longest(ink: Ink, from: Cell, test: impl Fn(Cell) -> bool) -> Self {
        let mut to = from;
        while test(ink.along(to, 1)) {
            to = ink.along(to, 1);
        }
        Self { ink, from, to }
    }

    pub fn length(self) -> usize {
        self.to.row - self.from.row + 1
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.from.line_to(self.to)
    }

    /// Whether the stroke puts `ink` on `cell`.
    pub fn covers(self, ink: Ink, cell: Cell) -> bool {
        ink == self.ink
            && (self.from.row..=self.to.row).contains(&cell.row)
            && ink.along(self.from, (cell.row - self.from.row) as isize) == cell
    }
}

/// Why a stroke is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    NotDiagonal,
    /// The picture does not have the stroke's colour in this cell.
    NotInPicture(Cell),
    PaintedTwice(Cell),
}

/// The paint on a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Paint {
    pub red: BitGrid,
    pub blue: BitGrid,
}

impl Paint {
    pub fn blank(rows: usize, columns: usize) -> Self {
        Self { red: BitGrid::new(rows, columns), blue: BitGrid::new(rows, columns) }
    }

    pub fn size(&self) -> Size {
        self.red.size()
    }

    pub fn of(&self, ink: Ink) -> &BitGrid {
        if ink == Ink::Red { &self.red } else { &self.blue }
    }

    fn of_mut(&mut self, ink: Ink) -> &mut BitGrid {
        if ink == Ink::Red { &mut self.red } else { &mut self.blue }
    }

    /// 0 for blank, 1 for red, 2 for blue and 3 for green.
    #[inline]
    pub fn value(&self, cell: Cell) -> usize {
        usize::from(self.red.get(cell)) + 2 * usize::from(self.blue.get(cell))
    }

    pub fn set_value(&mut self, cell: Cell, value: usize) {
        self.red.set(cell, value & 1 != 0);
        self.blue.set(cell, value & 2 != 0);
    }

    /// Whether an unbroken run of `ink` begins at `cell`.
    pub fn is_upper_end(&self, ink: Ink, cell: Cell) -> bool {
        self.of(ink).get(cell) && !self.of(ink).get(ink.along(cell, -1))
    }

    /// The paint that is here and not in `other`.
    pub fn without(&self, other: &Self) -> Self {
        Self { red: self.red.without(&other.red), blue: self.blue.without(&other.blue) }
    }

    /// Adds a stroke on the way to `picture`, or changes nothing and says why not.
    pub fn apply(&mut self, stroke: Stroke, picture: &Self) -> Result<(), Illegal> {
        if !stroke.covers(stroke.ink, stroke.to) {
            return Err(Illegal::NotDiagonal);
        }
        for cell in stroke.cells() {
            if !picture.of(stroke.ink).get(cell) {
                return Err(Illegal::NotInPicture(cell));
            }
            if self.of(stroke.ink).get(cell) {
                return Err(Illegal::PaintedTwice(cell));
            }
        }
        stroke.cells().for_each(|cell| self.of_mut(stroke.ink).set(cell, true));
        Ok(())
    }
}

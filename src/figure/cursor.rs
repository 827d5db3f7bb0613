//! The keyboard's place on the board.

use crate::grid::{Cell, Size, Span};

#[derive(Default)]
pub struct Cursor {
    /// Where it is, or was when it was put away. The board may have shrunk since.
    pub place: Option<Cell>,
    is_shown: bool,
    /// Where a stroke that is being made by keyboard began.
    pub anchor: Option<Cell>,
}

impl Cursor {
    /// Where it shows on a board of this size.
    pub fn cell(&self, size: Size) -> Option<Cell> {
        self.is_shown.then(|| size.nearest(self.place.unwrap_or(Cell::new(0, 0))))
    }

    pub fn stroke(&self, size: Size) -> Option<Span> {
        Some(Span { from: self.anchor?, to: self.cell(size)? })
    }

    /// A cursor that is put away only comes out, and does not move yet.
    pub fn move_by(&mut self, [down, right]: [isize; 2], size: Size) {
        if let Some(Cell { row, column }) = self.cell(size) {
            let row = row.saturating_add_signed(down);
            self.place = Some(Cell::new(row, column.saturating_add_signed(right)));
        }
        self.is_shown = true;
    }

    pub fn hide(&mut self) {
        self.is_shown = false;
        self.anchor = None;
    }
}

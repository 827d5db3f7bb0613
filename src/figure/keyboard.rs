//! The keyboard's cursor, which can do all that a pointer can.

use super::{Figure, Mode};
use crate::Puzzle;
use crate::grid::{Cell, Span};

impl Figure {
    pub(super) fn show_cursor(&mut self) {
        self.place_cursor(self.attention.parked_cursor.unwrap_or(Cell::new(0, 0)));
    }

    pub(super) fn hide_cursor(&mut self) {
        self.attention.cursor = None;
        self.attention.anchor = None;
    }

    fn place_cursor(&mut self, cell: Cell) {
        let Some(cell) = self.board().map(|board| board.size().nearest(cell)) else { return };
        self.attention.cursor = Some(cell);
        self.attention.parked_cursor = Some(cell);
        self.bring_into_view(cell);
    }

    pub(super) fn move_cursor(&mut self, down: isize, right: isize, paints: bool) {
        let Some(from) = self.attention.cursor else { return self.show_cursor() };
        self.place_cursor(Cell::new(
            from.row.saturating_add_signed(down),
            from.column.saturating_add_signed(right),
        ));
        if let Some(to) = self.attention.cursor.filter(|_| paints && self.mode() == Mode::Draw) {
            self.paint_cells(&[from, to]);
        }
    }

    pub(super) fn use_cursor(&mut self) {
        let Some(cell) = self.attention.cursor else { return self.show_cursor() };
        let is_painter = self.board().is_some_and(|board| board.puzzle() == Puzzle::Painter);
        match (self.mode(), self.attention.anchor) {
            (Mode::Watch, _) => self.pick(cell),
            (Mode::Draw, _) if self.is_asking() => self.pick(cell),
            (Mode::Draw, _) => self.paint_cells(&[cell]),
            (Mode::Try, None) if is_painter => self.attention.anchor = Some(cell),
            (Mode::Try, anchor) => self.make_move(Span { from: anchor.unwrap_or(cell), to: cell }),
        }
    }

    fn paint_cells(&mut self, cells: &[Cell]) {
        self.end_gesture();
        let Some((board, desk)) = self.board().zip(self.desk()) else { return };
        let mut board = board.clone();
        cells.iter().for_each(|&cell| board.set(cell, desk.brush));
        let before = self.scene.clone();
        self.rewind();
        self.preview(board);
        self.finish_brushwork(before);
    }

    /// Undoes the latest of: beginning a stroke, choosing a start, taking out the cursor.
    pub(super) fn escape(&mut self) {
        if self.attention.anchor.is_some() {
            self.attention.anchor = None;
        } else if self.can_unpick() {
            self.unpick();
        } else {
            self.hide_cursor();
        }
    }
}

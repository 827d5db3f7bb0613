//! Changing the board in ways that can be undone. Each puzzle has its own brush and history.

use super::document::{Document, Snapshot};
use crate::grid::Size;
use crate::{Board, MAX_CELLS, Puzzle};
use serde::Serialize;

/// The oldest boards are forgotten past this many bytes in all.
const MOST_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    Brush,
    Resize,
    /// Another board took its place.
    Swap,
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Change {
    pub cause: Cause,
    /// Whether it made a stroke of the brush, or took one back.
    pub is_brushwork: bool,
}

struct Entry {
    snapshot: Snapshot,
    /// Whether a stroke of the brush is all that parts it from its neighbour.
    is_brushwork: bool,
}

/// What the reader has for one puzzle.
#[derive(Default)]
struct History {
    past: Vec<Entry>,
    future: Vec<Entry>,
    /// The value that the brush paints, if one has been picked.
    brush: Option<usize>,
    /// What was showing when the reader left for another puzzle.
    parked: Option<Snapshot>,
    /// A board before a run of resizes, and what the last of them made. Shrinking and growing again
    /// then loses nothing.
    uncut: Option<[Board; 2]>,
}

impl History {
    fn record(&mut self, snapshot: Snapshot, is_brushwork: bool) {
        self.future.clear();
        self.past.push(Entry { snapshot, is_brushwork });
        let mut bytes: usize = self.past.iter().map(|entry| entry.snapshot.board.bytes()).sum();
        while bytes > MOST_BYTES && self.past.len() > 1 {
            bytes -= self.past.remove(0).snapshot.board.bytes();
        }
    }
}

#[derive(Default)]
pub struct Editor {
    histories: [History; Puzzle::ALL.len()],
    /// That of the latest board to show.
    puzzle: Puzzle,
    /// The board as it was when the brush went down.
    before_stroke: Option<Snapshot>,
    latest_change: Option<Change>,
    change_count: u32,
}

impl Editor {
    fn history(&self) -> &History {
        &self.histories[self.puzzle as usize]
    }

    fn history_mut(&mut self) -> &mut History {
        &mut self.histories[self.puzzle as usize]
    }

    pub fn brush(&self) -> usize {
        self.history().brush.unwrap_or(1)
    }

    pub fn can_undo(&self) -> bool {
        !self.history().past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history().future.is_empty()
    }

    pub fn latest_change(&self) -> Option<Change> {
        self.latest_change
    }

    pub fn change_count(&self) -> u32 {
        self.change_count
    }

    pub fn pick_brush(&mut self, value: usize) {
        if value < self.puzzle.letters().len() {
            self.history_mut().brush = Some(value);
        }
    }

    /// An author's board has a history of its own. If it cannot be read, Undo brings back the one `before`.
    pub fn follow_author(&mut self, document: &Document, before: Option<Snapshot>) {
        self.before_stroke = None;
        if document.life.fault().is_some() {
            before.into_iter().for_each(|before| self.history_mut().record(before, false));
        } else {
            self.histories = Default::default();
            self.puzzle = document.life.board().map_or(self.puzzle, Board::puzzle);
        }
    }

    fn note_change(&mut self, cause: Cause, is_brushwork: bool) {
        self.latest_change = Some(Change { cause, is_brushwork });
        self.change_count += 1;
    }

    /// Shows a stroke that is still going on. `paint` is given the board as it was before the stroke.
    pub fn preview(&mut self, document: &mut Document, paint: impl FnOnce(&Board) -> Board) {
        let Some(shown) = document.snapshot() else { return };
        let board = paint(&self.before_stroke.get_or_insert_with(|| shown.clone()).board);
        // A game or a start would not fit the new board, but marks and captions do.
        if board != shown.board {
            document.restore(Snapshot { board, start: None, moves: Vec::new(), ..shown });
        }
    }

    pub fn finish_stroke(&mut self, document: &Document) {
        let before = self.before_stroke.take();
        if let Some(before) = before.filter(|before| Some(&before.board) != document.life.board()) {
            self.history_mut().record(before, true);
            self.note_change(Cause::Brush, true);
        }
    }

    pub fn abandon_stroke(&mut self, document: &mut Document) {
        if let Some(before) = self.before_stroke.take() {
            document.restore(before);
        }
    }

    pub fn open(&mut self, document: &mut Document, board: Board, cause: Cause) {
        let is_on_show = document.life.board() == Some(&board);
        let before = self.turn_to(document, board.puzzle());
        if let Some(before) = before.filter(|before| before.board != board) {
            self.history_mut().record(before, false);
        }
        document.restore(board.into());
        if !is_on_show {
            self.note_change(cause, false);
        }
    }

    /// Parks what is showing, and gives what `puzzle` was showing last.
    fn turn_to(&mut self, document: &Document, puzzle: Puzzle) -> Option<Snapshot> {
        self.history_mut().parked = document.snapshot();
        self.puzzle = puzzle;
        self.history_mut().parked.take()
    }

    pub fn switch_to(&mut self, document: &mut Document, puzzle: Puzzle) {
        if self.histories[puzzle as usize].parked.is_some()
            && let Some(parked) = self.turn_to(document, puzzle)
        {
            document.restore(parked);
            self.note_change(Cause::Swap, false);
        }
    }

    pub fn clear(&mut self, document: &mut Document) {
        if let Some(board) = document.board() {
            self.open(document, Board::blank(board.puzzle(), board.size()), Cause::Swap);
        }
    }

    pub fn resize(&mut self, document: &mut Document, [rows, columns]: [usize; 2]) {
        let size = Size { rows, columns };
        let Some(board) = document.board().cloned() else { return };
        if !(1..=MAX_CELLS).contains(&size.cell_count()) || size == board.size() {
            return;
        }
        let uncut = match self.history_mut().uncut.take() {
            Some([uncut, latest]) if latest == board => uncut,
            _ => board,
        };
        let resized = uncut.resized(size);
        self.history_mut().uncut = Some([uncut, resized.clone()]);
        self.open(document, resized, Cause::Resize);
    }

    /// `cause` says which way: `Undo` or `Redo`.
    pub fn travel(&mut self, document: &mut Document, cause: Cause) {
        let History { past, future, .. } = self.history_mut();
        let (from, to) = if cause == Cause::Undo { (past, future) } else { (future, past) };
        let Some(Entry { snapshot, is_brushwork }) = from.pop() else { return };
        to.extend(document.snapshot().map(|snapshot| Entry { snapshot, is_brushwork }));
        document.restore(snapshot);
        self.note_change(cause, is_brushwork);
    }
}

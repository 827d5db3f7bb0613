//! Changing the board, always in a way that can be undone.

use super::history::{Desk, Direction, Entry};
use super::{Event, Figure, Scene};
use crate::grid::Size;
use crate::lesson::Pick;
use crate::{Board, MAX_CELLS, Puzzle};

impl Figure {
    pub(super) fn desk(&self) -> Option<&Desk> {
        Some(self.desks.of(self.scene.board.as_ref()?.puzzle()))
    }

    fn desk_mut(&mut self) -> Option<&mut Desk> {
        Some(self.desks.of_mut(self.scene.board.as_ref()?.puzzle()))
    }

    pub(super) fn pick_brush(&mut self, value: usize) {
        let kinds = self.board().map_or(0, |board| board.puzzle().letters().len());
        if let Some(desk) = self.desk_mut().filter(|_| value < kinds) {
            desk.brush = value;
        }
    }

    /// Takes from `scene` its board and the keys that are about that board, at step 0.
    pub(super) fn take_board_of(&mut self, scene: Scene) {
        self.awaits_full_lesson = self.is_full_lesson() && self.scene.chapters != [Pick::All];
        self.is_reading = false;
        self.unreadable.clear();
        self.scene.start = scene.start;
        self.scene.moves = scene.moves;
        self.scene.mark = scene.mark;
        self.scene.caption = scene.caption;
        self.asked = Scene::default();
        self.rewind();
        self.set_board(scene.board);
    }

    /// Shows brushwork that is still going on. A game or a start would not fit it, but marks do.
    pub(super) fn preview(&mut self, board: Board) {
        if self.scene.board.as_ref() != Some(&board) {
            self.take_board_of(Scene {
                board: Some(board),
                start: None,
                moves: Vec::new(),
                ..self.scene.clone()
            });
        }
    }

    pub(super) fn finish_brushwork(&mut self, before: Scene) {
        if self.scene.board == before.board {
            return;
        }
        if let Some(desk) = self.desk_mut() {
            desk.record(Entry { scene: before, is_drawn: true });
        }
        self.events.push(Event::Drawn);
    }

    pub(super) fn open(&mut self, board: Board) {
        self.end_gesture();
        if self.scene.board.as_ref() == Some(&board) && self.fault().is_none() {
            return self.rewind();
        }
        let puzzle = board.puzzle();
        let is_same_puzzle = self.scene.board.as_ref().map(Board::puzzle) == Some(puzzle);
        let before = if is_same_puzzle { Some(self.scene.clone()) } else { self.park_for(puzzle) };
        if let Some(scene) = before.filter(|before| before.board.as_ref() != Some(&board)) {
            self.desks.of_mut(puzzle).record(Entry { scene, is_drawn: false });
        }
        self.take_board_of(Scene { board: Some(board), ..Scene::default() });
        self.events.push(Event::Replaced);
    }

    /// Puts the scene aside, and returns the one that the other puzzle was left with.
    fn park_for(&mut self, other: Puzzle) -> Option<Scene> {
        let scene = self.scene.clone();
        if let Some(desk) = self.desk_mut() {
            desk.parked = Some(scene);
        }
        self.desks.of_mut(other).parked.take()
    }

    pub(super) fn switch_to(&mut self, puzzle: Puzzle) {
        if self.desks.of(puzzle).parked.is_none() {
            return;
        }
        self.end_gesture();
        if let Some(scene) = self.park_for(puzzle) {
            self.take_board_of(scene);
            self.events.push(Event::Replaced);
        }
    }

    pub(super) fn clear(&mut self) {
        if let Some(board) = self.board() {
            self.open(Board::blank(board.puzzle(), board.size()));
        }
    }

    pub(super) fn resize_board(&mut self, rows: usize, columns: usize) {
        let size = Size { rows, columns };
        self.end_gesture();
        let Some(board) = self.board().cloned() else { return };
        if !(1..=MAX_CELLS).contains(&size.cell_count()) || size == board.size() {
            return;
        }
        let desk = self.desks.of_mut(board.puzzle());
        let uncut = match desk.uncut.take() {
            Some([uncut, latest]) if latest == board => uncut,
            _ => board,
        };
        let resized = uncut.resized(size);
        desk.uncut = Some([uncut, resized.clone()]);
        self.open(resized);
    }

    pub(super) fn travel(&mut self, direction: Direction) {
        self.end_gesture();
        let leaving = self.scene.clone();
        if let Some(entry) = self.desk_mut().and_then(|desk| desk.travel(direction, leaving)) {
            self.take_board_of(entry.scene);
            self.events.push(if entry.is_drawn { Event::Drawn } else { Event::Replaced });
        }
    }
}

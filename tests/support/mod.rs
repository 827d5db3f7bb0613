//! Drives a figure as a page would.
#![allow(dead_code, reason = "each test file uses its own share")]

use paint_grid::Cell;
use paint_grid::figure::{Action, Event, Figure, Key, Surroundings, Tool};
use paint_grid::picture::{Frame, Point, Theme};

pub const KEYS: [Key; 15] = {
    use Key::*;
    [
        Board, Mode, Chapters, Start, Moves, Mark, Show, Caption, Speed, Autoplay, Loop, Controls,
        Lang, Theme, Step,
    ]
};

/// A solved figure on a wide screen.
pub fn figure(board: &str, keys: &[(Key, &str)]) -> Figure {
    let mut figure = Figure::default();
    figure.apply(Action::Surroundings(Surroundings::Size([900.0, 440.0, 1.0])));
    figure.set(Key::Board, board);
    keys.iter().for_each(|&(key, text)| drop(figure.set(key, text)));
    figure.finish_jobs();
    figure
}

pub fn checkerboard(side: usize) -> String {
    let row = |row: usize| "XO".repeat(side)[row % 2..][..side].to_owned();
    (0..side).map(row).collect::<Vec<_>>().join("/")
}

/// A Flood frame's cells as letters, with `?` for any other colour.
pub fn letters(frame: &Frame) -> String {
    let letter = |color: &[u8; 4]| match *color {
        color if color == Theme::LIGHT.black.0 => 'X',
        color if color == Theme::LIGHT.white.0 => 'O',
        _ => '?',
    };
    let rows = frame.cells[0].colors.chunks(frame.cells[0].columns);
    rows.map(|row| row.iter().map(letter).collect::<String>()).collect::<Vec<_>>().join("/")
}

/// Rows and columns count from 1 here, as in a scene.
pub trait Driver {
    fn set(&mut self, key: Key, text: &str) -> Vec<Event>;
    fn text(&self, key: Key) -> String;
    /// Every key, with its text.
    fn scene(&self) -> Vec<(Key, Option<String>)>;
    fn open(&mut self, board: &str) -> Vec<Event>;
    fn point(&self, row: usize, column: usize) -> Point;
    fn trace(&mut self, tool: Tool, path: &[Point]) -> Vec<Event>;
    fn drag(&mut self, cells: &[(usize, usize)]) -> Vec<Event>;
    fn tap(&mut self, row: usize, column: usize) -> Vec<Event>;
    /// Lets every animation end.
    fn settle(&mut self);
    fn sentences(&self) -> Vec<String>;
    fn chapters(&self) -> Vec<(&'static str, usize)>;
}

impl Driver for Figure {
    fn set(&mut self, key: Key, text: &str) -> Vec<Event> {
        self.apply(Action::Set(key, Some(text.into())))
    }

    fn text(&self, key: Key) -> String {
        self.get(key).unwrap_or_default()
    }

    fn scene(&self) -> Vec<(Key, Option<String>)> {
        KEYS.map(|key| (key, self.get(key))).to_vec()
    }

    fn open(&mut self, board: &str) -> Vec<Event> {
        self.apply(Action::Open(paint_grid::input::read_one(board).unwrap()))
    }

    fn point(&self, row: usize, column: usize) -> Point {
        self.layout().unwrap().board.center_of(Cell::new(row - 1, column - 1))
    }

    fn trace(&mut self, tool: Tool, path: &[Point]) -> Vec<Event> {
        self.apply(Action::Press(path[0], tool));
        path[1..].iter().for_each(|&point| drop(self.apply(Action::Drag(point))));
        self.apply(Action::Release(path[path.len() - 1]))
    }

    fn drag(&mut self, cells: &[(usize, usize)]) -> Vec<Event> {
        let path: Vec<_> = cells.iter().map(|&(row, column)| self.point(row, column)).collect();
        self.trace(Tool::Mouse, &path)
    }

    fn tap(&mut self, row: usize, column: usize) -> Vec<Event> {
        self.drag(&[(row, column)])
    }

    fn settle(&mut self) {
        self.apply(Action::Pause);
        self.apply(Action::Tick(10.0));
        self.finish_jobs();
    }

    fn sentences(&self) -> Vec<String> {
        (0..=self.timeline().steps()).map(|step| self.sentence_at(step)).collect()
    }

    fn chapters(&self) -> Vec<(&'static str, usize)> {
        self.status().chapters.into_iter().map(|(name, _, steps)| (name, steps)).collect()
    }
}

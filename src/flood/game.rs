//! Flood, played by hand. Every position is solved afresh, so hints are optimal from anywhere.

use super::fast::regions::Regions;
use super::lesson::pose::Pose;
use super::lesson::study::Study;
use super::{Solved, Solver, lesson, rules};
use crate::game::{Game, Gesture, Score};
use crate::grid::{BitGrid, Cell};
use crate::picture::{Frame, Point, Viewport};
use crate::text::{Language, say};
use std::rc::Rc;

pub(super) struct FloodGame {
    study: Rc<Study>,
    /// Each move, and the board before it.
    moves: Vec<(Cell, BitGrid)>,
    /// The position that was last on screen, to animate from.
    previous: Option<Position>,
    current: Position,
}

/// A board part way through a game. Regions only ever merge, so it is described by what has
/// become of each region of the first board.
pub(super) struct Position {
    black: BitGrid,
    pub merged_into: Vec<u32>,
    pub is_flipped: Vec<bool>,
    /// The move that led here.
    pub flipped: Option<Cell>,
    left: u32,
    pub hint: Cell,
    pub hint_region: u32,
    pub hint_shown: bool,
}

impl Position {
    /// Takes the board's regions, its centre and its answer.
    fn new(study: &Study, black: BitGrid, (regions, center, left): (&Regions, u32, u32)) -> Self {
        let (mut merged_into, mut is_flipped) = (Vec::new(), Vec::new());
        for row in 0..black.rows() {
            for cell in (0..black.columns()).map(|column| Cell::new(row, column)) {
                if study.solved.regions.at(cell) as usize == merged_into.len() {
                    merged_into.push(regions.at(cell));
                    is_flipped.push(black.get(cell) != study.black.get(cell));
                }
            }
        }
        let hint = regions.first_cell(center);
        Self {
            black,
            merged_into,
            is_flipped,
            flipped: None,
            left,
            hint,
            hint_region: center,
            hint_shown: false,
        }
    }
}

impl FloodGame {
    pub fn new(study: Rc<Study>) -> Self {
        let Solved { regions, center, answer, .. } = &study.solved;
        let current = Position::new(&study, study.black.clone(), (regions, *center, *answer));
        Self { study, moves: Vec::new(), previous: None, current }
    }

    fn move_to(&mut self, black: BitGrid) {
        let Solved { regions, center, answer, .. } = Solver::new(&black).into_solution();
        let next = Position::new(&self.study, black, (&regions, center, answer));
        self.previous = Some(std::mem::replace(&mut self.current, next));
        self.current.flipped = self.moves.last().map(|&(cell, _)| cell);
    }
}

impl Game for FloodGame {
    fn play(&mut self, (cell, _): Gesture) -> bool {
        if self.current.left == 0 {
            return false;
        }
        let mut black = self.current.black.clone();
        rules::flip(&mut black, cell);
        self.moves.push((cell, self.current.black.clone()));
        self.move_to(black);
        true
    }

    fn undo(&mut self) {
        if let Some((_, black)) = self.moves.pop() {
            self.move_to(black);
        }
    }

    fn hint(&mut self) -> Option<Gesture> {
        self.current.hint_shown = self.current.left > 0;
        self.current.hint_shown.then_some((self.current.hint, self.current.hint))
    }

    fn score(&self) -> Score {
        Score {
            moves: self.moves.len() as u32,
            left: self.current.left,
            best: self.study.solved.answer,
        }
    }

    fn remark(&self, language: Language) -> Option<String> {
        let (words, hint) = (&language.words().flood, self.current.hint);
        if self.current.hint_shown {
            return Some(say!(words.hint, row = hint.row + 1, column = hint.column + 1));
        }
        self.moves.is_empty().then(|| say!(words.invitation, best = self.study.solved.answer))
    }

    fn value(&self, cell: Cell) -> usize {
        usize::from(self.current.black.get(cell))
    }

    fn draw(&self, progress: f64, _pending: Option<Gesture>, viewport: &Viewport) -> Frame {
        let from = Pose::Played(self.previous.as_ref().unwrap_or(&self.current));
        lesson::frame(&self.study, [&from, &Pose::Played(&self.current)], progress, viewport)
    }

    fn cell_beside(&self, point: Point, viewport: &Viewport) -> Option<Cell> {
        lesson::node_at(&self.study, &Pose::Played(&self.current), point, viewport)
    }
}

//! Undo and redo, as whole boards, for each puzzle apart.

use super::Scene;
use crate::{Board, Puzzle};

/// The oldest boards are forgotten past this many bytes in all.
const MOST_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Back,
    Forward,
}

pub struct Entry {
    /// Only the keys that belong to its board are ever taken back from it.
    pub scene: Scene,
    /// Whether brushwork, and not a new board, separates it from its neighbour.
    pub is_drawn: bool,
}

/// What the reader has for one puzzle.
pub struct Desk {
    pub past: Vec<Entry>,
    pub future: Vec<Entry>,
    /// The value that the brush paints.
    pub brush: usize,
    /// The scene that was left for the other puzzle.
    pub parked: Option<Scene>,
    /// A board before a run of resizes, and what the last of them made. Shrinking and growing again
    /// then loses nothing.
    pub uncut: Option<[Board; 2]>,
}

impl Default for Desk {
    fn default() -> Self {
        Self { past: Vec::new(), future: Vec::new(), brush: 1, parked: None, uncut: None }
    }
}

#[derive(Default)]
pub struct Desks([Desk; 2]);

impl Desks {
    pub fn of(&self, puzzle: Puzzle) -> &Desk {
        &self.0[puzzle as usize]
    }

    pub fn of_mut(&mut self, puzzle: Puzzle) -> &mut Desk {
        &mut self.0[puzzle as usize]
    }
}

impl Desk {
    pub fn record(&mut self, before: Entry) {
        self.future.clear();
        self.past.push(before);
        let bytes = |entry: &Entry| entry.scene.board.as_ref().map_or(0, |board| board.bytes());
        let mut total: usize = self.past.iter().map(bytes).sum();
        while total > MOST_BYTES && self.past.len() > 1 {
            total -= bytes(&self.past.remove(0));
        }
    }

    /// `leaving` is where the opposite direction will lead back to.
    pub fn travel(&mut self, direction: Direction, leaving: Scene) -> Option<Entry> {
        let (from, to) = match direction {
            Direction::Back => (&mut self.past, &mut self.future),
            Direction::Forward => (&mut self.future, &mut self.past),
        };
        let entry = from.pop()?;
        to.push(Entry { scene: leaving, is_drawn: entry.is_drawn });
        Some(entry)
    }
}

//! The catalogue of wrong solvers: ideas that people really submit, each in a few lines.

mod flood;
mod mistake;
mod painter;

pub use mistake::{Mistake, Sketch};
pub(super) use painter::PROVOCATIONS;

use crate::Puzzle;

impl Mistake {
    /// A mistake that is written in several ways has an entry for each, the commonest first.
    pub fn all_for(puzzle: Puzzle) -> &'static [Self] {
        match puzzle {
            Puzzle::Flood => flood::MISTAKES,
            Puzzle::Painter => painter::MISTAKES,
        }
    }

    /// The commonest form of the mistake that has this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        flood::MISTAKES.iter().chain(painter::MISTAKES).find(|mistake| mistake.name == name)
    }
}

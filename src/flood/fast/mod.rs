//! The answer of [`textbook`](super::textbook), fast enough for sixteen million cells.
//!
//! Read the files in this order: [`regions`], [`graph`], [`search`], [`radius`], [`proof`].
//! [`merging`] is separate: it makes the flips of a game.

pub mod graph;
pub mod merging;
pub mod proof;
pub mod radius;
pub mod regions;
pub mod search;
mod solver;
mod union_find;

pub use radius::Bounds;
pub use solver::{Solution, Solver};

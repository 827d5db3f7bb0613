//! Flood (ZOJ 3781): flip one region at a time until the board is one colour.
//!
//! Shrink every region to a node, and join regions that touch:
//!
//! ```text
//!     X O X        a b c        a - b - c
//!     O X O   ->   d e f   ->   |   |   |
//!                               d - e - f
//! ```
//!
//! Flipping a region merges it with all its neighbours. Flipping the same place again and again
//! swallows one breadth-first layer each time, so a start costs as many flips as its farthest
//! region is steps away. The cheapest start is the graph's *centre*, and its cost the *radius*.
//! No mix of flips does better, since one flip lowers the radius by at most one.
//!
//! Read the files in this order: [`rules`], [`regions`], [`graph`], [`search`], [`radius`], [`proof`].

mod game;
pub mod graph;
pub mod lesson;
pub mod proof;
pub mod radius;
pub mod regions;
pub mod rules;
pub mod search;
mod solver;

pub use radius::Bounds;
pub use solver::{Solved, Solver};

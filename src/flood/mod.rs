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
//! Read [`rules`], then [`textbook`]: that is the whole algorithm. [`fast`] gets the same answer on
//! huge boards, and the rest teaches it.

mod facts;
pub mod fast;
mod game;
mod lesson;
mod picture;
pub mod rules;
pub mod textbook;

pub use fast::{Bounds, Solver};
pub use game::verdict;
pub use lesson::FloodLesson;
pub use picture::plain_frame;

//! Why is this program wrong?
//!
//! [`Comparison`] finds the answers that differ, and [`diagnose`] tells which [`Mistake`] would
//! give them. That is the page's [`Review`]. The command line can also run the program, so its [`trial`]
//! goes on to [`shrink`] the input, and ends in a [`report`].

mod cases;
mod comparison;
mod diagnosis;
mod mistakes;
pub mod report;
mod review;
pub mod shrink;
pub mod trial;

pub use cases::{board_on, list_cases};
pub use comparison::Comparison;
pub use diagnosis::{AnsweredCase, diagnose};
pub use mistakes::{Mistake, Sketch};
pub use review::Review;

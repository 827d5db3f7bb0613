//! Why is this program wrong?
//!
//! [`Comparison`] finds the answers that differ, and [`Suspects`] tells which [`Mistake`] would
//! give them. That is the page's [`Review`]. The command line can also run the program, so its [`trial`]
//! goes on to [`shrink`] the input, and ends in a [`report`].

mod cases;
mod comparison;
mod mistakes;
pub mod report;
mod review;
pub mod shrink;
mod suspects;
pub mod trial;

pub use cases::{Answering, Cases};
pub use comparison::{Comparison, Flaw};
pub use mistakes::{Mistake, Sketch};
pub use review::Review;
pub use suspects::Suspects;

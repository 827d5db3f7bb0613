//! Why is this program wrong?
//!
//! [`Comparison`] finds the answers that differ, and [`Suspects`] tells which [`Mistake`] would
//! give them. The page stops there. The command line can also run the program, so its [`trial`]
//! goes on to [`shrink`] the input, and ends in a [`report`].

mod comparison;
mod mistakes;
pub mod report;
pub mod shrink;
mod suspects;
pub mod trial;

pub use comparison::{Comparison, Flaw};
pub use mistakes::{Mistake, Sketch};
pub use suspects::Suspects;

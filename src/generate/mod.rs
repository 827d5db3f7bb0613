//! Test data. A seed gives the same boards on every machine, so nothing here depends on the size of
//! `usize` or on the platform's own trigonometry.

pub mod mixed;
mod order;
mod recipe;

pub use order::Order;
pub use recipe::{Family, Recipe};

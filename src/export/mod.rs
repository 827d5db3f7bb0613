//! Scenes as files, made of the same frames as the screen.

mod animation;
mod filmstrip;
mod format;
pub mod gif;
mod pieces;
mod schedule;
mod storyboard;
pub mod svg;

pub use animation::{Animation, Encoder};
pub use filmstrip::filmstrip;
pub use format::{Format, Shape};
pub use storyboard::{Still, Storyboard};

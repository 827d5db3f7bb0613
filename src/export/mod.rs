//! Scenes as files, made of the same frames as the screen.

mod animation;
mod bands;
mod filmstrip;
mod format;
pub mod gif;
mod pieces;
mod schedule;
mod storyboard;
pub mod svg;

pub use animation::{Animation, Encoder, SIZE_AIM};
pub use filmstrip::filmstrip;
pub use format::{Format, Shape, size_warning};
pub use storyboard::{Still, Storyboard};

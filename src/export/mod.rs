//! Lessons as files, made of the same frames as the screen.

mod film;
pub mod gif;
mod recording;
pub mod svg;

pub use film::{Film, Format, Style};
pub use recording::{Recording, Reel, SIZE_AIM};

//! Frames: what is on the screen at one instant, in terms that know nothing of puzzles.
//!
//! A frame is the colours of the visible cells, and marks on top. Marks drop out when cells get
//! too small to hold them, so a frame's cost follows the screen and not the board.

pub mod badge;
mod board_view;
mod color;
mod confetti;
mod frame;
mod geometry;
mod layout;
mod legend;
pub mod paragraph;
mod rulers;
mod sampling;
mod viewport;

pub use board_view::BoardView;
pub use color::{Color, RAMP, Theme, ramp};
pub use confetti::confetti;
pub use frame::{Cells, FONT_FAMILY, Frame, Mark};
pub use geometry::{Point, Rect, ease, mix, nearest_on};
pub use layout::{Layout, Needs};
pub use legend::{Legend, Swatch};
pub use paragraph::paragraph;
pub use sampling::Sampling;
pub use viewport::{Camera, Pane, PaneChoice, Parts, Viewport};

/// The values for 0, 1, 2 and so on. Unlike `map` and `collect`, it is not compiled afresh for each
/// caller, which keeps the WebAssembly small.
pub fn table<T>(count: usize, value: &dyn Fn(usize) -> T) -> Vec<T> {
    (0..count).map(value).collect()
}

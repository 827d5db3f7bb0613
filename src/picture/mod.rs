//! Frames: what is on the screen at one instant, in terms that know nothing of puzzles.
//!
//! A frame is the colours of the visible cells, and marks on top. Marks drop out when cells get
//! too small to hold them, so a frame's cost follows the screen and not the board.

mod board_view;
mod color;
mod frame;
mod geometry;
mod layout;
mod paragraph;

pub use board_view::{BoardView, Camera, Sampling};
pub use color::{Color, Theme, ramp};
pub use frame::{Cells, FONT_FAMILY, Frame, Mark};
pub use geometry::{Point, Rect, ease, mix};
pub use layout::{Layout, Viewport};
pub use paragraph::paragraph;

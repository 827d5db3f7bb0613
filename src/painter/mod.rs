//! Painter (HDU 5319): paint a picture with the fewest diagonal strokes.
//!
//! Red strokes run along `\` and blue ones along `/`. A cell with both is green, and no cell takes
//! one colour twice. The colours never get in each other's way, so the picture is two pictures:
//!
//! ```text
//!     R . B        \ . .        . . /
//!     . G .   =    . \ .   +    . / .
//!     B . R        . . \        / . .
//! ```
//!
//! Read [`rules`] first, then [`textbook`]. [`strokes`](mod@strokes) counts 64 cells at a time.

mod game;
mod lesson;
pub mod order;
mod picture;
pub mod rules;
pub mod strokes;
pub mod textbook;

pub use lesson::PainterLesson;
pub use rules::{Ink, Paint, Stroke};
pub use strokes::{count_strokes, strokes};

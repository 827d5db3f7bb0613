//! Solves two grid puzzles in the fewest moves, and turns each solution into an animated lesson.
//!
//! The algorithms are in [`flood`] (ZOJ 3781) and [`painter`] (HDU 5319). What the page, the
//! element and the command line show is a [`figure`].
//!
//! ```
//! use paint_grid::figure::{Action, Figure, Key};
//! use paint_grid::{Board, Cell, Solution, flood, input};
//!
//! let board = input::read_one("XOX/OXO/XOX")?;
//! let Solution::Flood { answer, center, .. } = board.solve() else { unreachable!() };
//! assert_eq!((answer, center), (2, Cell::new(1, 1)));
//!
//! // Flipping the centre that many times leaves one colour.
//! let Board::Flood(mut cells) = board else { unreachable!() };
//! (0..answer).for_each(|_| flood::rules::flip(&mut cells, center));
//! assert_eq!(Board::Flood(cells).to_text('/'), "XXX/XXX/XXX");
//!
//! let mut figure = Figure::default();
//! figure.apply(Action::Set(Key::Board, Some("XOX/OXO/XOX".into())));
//! figure.apply(Action::Set(Key::Step, Some("2".into())));
//! assert_eq!(figure.status().sentence, "Layer 1: the 4 regions that touch layer 0.");
//! # Ok::<(), input::Error>(())
//! ```

mod board;
#[cfg(feature = "page")]
pub mod check;
#[cfg(feature = "page")]
pub mod export;
pub mod figure;
pub mod flood;
#[cfg(feature = "page")]
pub mod generate;
pub mod grid;
pub mod input;
pub mod lesson;
pub mod painter;
pub mod picture;
mod recent;
pub mod text;
#[cfg(target_arch = "wasm32")]
mod web;

pub use board::{Board, MAX_CELLS, Puzzle, Solution};
pub use grid::Cell;

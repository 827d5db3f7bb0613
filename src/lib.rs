//! Solves two grid puzzles in the fewest moves, and turns each solution into an animated lesson.
//!
//! Data flows one way, and each arrow is a plain function:
//!
//! ```text
//! text -> Board -> Solution -> Lesson -> Frame(time, viewport) -> canvas | SVG | GIF
//! ```
//!
//! The algorithms are in [`flood`] (ZOJ 3781) and [`painter`] (HDU 5319).
//!
//! ```
//! use paint_grid::lesson::Lesson;
//! use paint_grid::text::Language;
//! use paint_grid::{Board, Cell, Solution, flood, input};
//!
//! let board = input::read_one("XOX/OXO/XOX")?;
//! let Solution::Flood { answer, center, .. } = board.solve() else { unreachable!() };
//! assert_eq!((answer, center), (2, Cell::new(1, 1)));
//!
//! // Flipping the centre that many times leaves one colour.
//! let Board::Flood(mut cells) = board.clone() else { unreachable!() };
//! (0..answer).for_each(|_| flood::rules::flip(&mut cells, center));
//! assert_eq!(Board::Flood(cells).to_text('/'), "XXX/XXX/XXX");
//!
//! let lesson = Lesson::new(board.script(), "layers");
//! assert_eq!(lesson.narration(2.0, Language::English), "Layer 1: the 4 regions that touch layer 0.");
//! # Ok::<(), input::Error>(())
//! ```

mod board;
#[cfg(feature = "page")]
pub mod check;
#[cfg(feature = "page")]
pub mod export;
pub mod flood;
pub mod game;
#[cfg(feature = "page")]
pub mod generate;
pub mod grid;
pub mod input;
pub mod lesson;
pub mod painter;
pub mod picture;
pub mod text;
#[cfg(target_arch = "wasm32")]
mod web;

pub use board::{Board, MAX_CELLS, Puzzle, Solution};
pub use grid::Cell;

//! Text to boards. This one reader serves the page, the element and the command line.
//!
//! ```text
//!     text  ->  tokens  ->  phrases  ->  where the input is  ->  grammar  ->  boards
//!               words       rows, size   among headings          counts,
//!                           lines, prose and prose               sizes, rows
//! ```
//!
//! It forgives what makes no difference, and refuses whatever it would have to guess. The rules
//! are in `docs/input.md`. Time is linear in the text, and only one board is held at a time.

mod error;
mod fields;
mod grammar;
mod label;
mod letters;
mod likeness;
mod locate;
mod one_line;
mod phrases;
mod tokens;

pub use error::{Error, Problem};

use crate::Board;
use error::Fault;

/// The most text that the reader takes, in bytes.
pub const MAX_TEXT_BYTES: usize = 256 << 20;

/// Refuses a text by its length in bytes, which a caller may know before it has the text.
pub fn check_length(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_TEXT_BYTES { Err(Error::at_start(Problem::TextTooLarge)) } else { Ok(()) }
}

/// Hands each board of `text` to `each`. After an error, the boards so far are not to be trusted.
pub fn read_each(text: &str, each: &mut dyn FnMut(Board)) -> Result<(), Error> {
    check_length(text.len())?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let mut read = || -> Result<(), Fault> {
        let opening = locate::find_input(text)?;
        let ending = match one_line::read(text, &opening, each)? {
            Some(ending) => ending,
            None => grammar::read_lines(text, &opening, each)?,
        };
        locate::check_surroundings(text, &opening, &ending)
    };
    read().map_err(|fault| fault.locate(text))
}

/// Every board of `text`.
pub fn read(text: &str) -> Result<Vec<Board>, Error> {
    let mut boards = Vec::new();
    read_each(text, &mut |board| boards.push(board))?;
    Ok(boards)
}

/// The board of a text that must hold exactly one.
pub fn read_one(text: &str) -> Result<Board, Error> {
    let (mut last, mut found) = (None, 0);
    read_each(text, &mut |board| (last, found) = (Some(board), found + 1))?;
    last.filter(|_| found == 1).ok_or(Error::at_start(Problem::NotOneBoard { found }))
}

//! Text to boards. This one reader serves the page, the element and the command line.
//!
//! ```text
//!     tokens    splits the text into words and delimiters
//!     lines     says whether a line holds numbers, rows or prose
//!     locate    finds where the input starts
//!     words     walks through its words, and the gaps between them
//!     rows      joins words into rows
//!     grammar   reads the count, the sizes and the boards
//!     skipped   checks that the lines around the input are only prose
//! ```
//!
//! It forgives what makes no difference, and refuses whatever it would have to guess. The rules
//! are in `docs/input.md`. Time is linear in the text, and only one board is held at a time.

mod error;
mod grammar;
mod letters;
mod likeness;
mod lines;
mod locate;
mod rows;
mod skipped;
mod tokens;
mod words;

pub use error::Error;

use crate::Board;
use crate::text::{input as sentences, tell};
use error::Fault;

/// The most text that the reader takes, in bytes.
pub const MAX_TEXT_BYTES: usize = 256 << 20;

/// Refuses a text by its length in bytes, which a caller may know before it has the text.
pub fn check_length(bytes: usize) -> Result<(), Error> {
    let too_long = || tell!(sentences::TEXT_TOO_LARGE, limit = MAX_TEXT_BYTES >> 20);
    if bytes > MAX_TEXT_BYTES { Err(Error::at_start(too_long())) } else { Ok(()) }
}

/// Hands each board of `text` to `each`. After an error, discard the boards that it was given.
pub fn read_each(text: &str, each: &mut dyn FnMut(Board)) -> Result<(), Error> {
    // A text can have more bytes than the file it was decoded from, but never more characters.
    check_length(text.len()).or_else(|_| check_length(text.chars().count()))?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    read_input(text, each).map_err(|fault| {
        if text.contains('\0') {
            Error::at_start(tell!(sentences::NOT_TEXT))
        } else {
            fault.locate(text)
        }
    })
}

fn read_input(text: &str, each: &mut dyn FnMut(Board)) -> Result<(), Fault> {
    let start = locate::find_input(text)?;
    let input = grammar::read(text, start, each)?;
    skipped::check(text, &input)?;
    input.check_count(text)
}

/// Every board of `text`.
pub fn read(text: &str) -> Result<Vec<Board>, Error> {
    let mut boards = Vec::new();
    read_each(text, &mut |board| boards.push(board))?;
    Ok(boards)
}

/// The board of a text that must hold exactly one.
pub fn read_one(text: &str) -> Result<Board, Error> {
    let mut last = None;
    let mut found = 0;
    read_each(text, &mut |board| {
        last = Some(board);
        found += 1;
    })?;
    let not_one = || Error::at_start(tell!(sentences::NOT_ONE_BOARD, found));
    last.filter(|_| found == 1).ok_or_else(not_one)
}

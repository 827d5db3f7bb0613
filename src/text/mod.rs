//! Everything that Rust says to users, by subject, with both languages side by side.

#[macro_use]
mod phrase;

#[cfg(feature = "page")]
pub mod check;
pub mod figure;
pub mod flood;
#[cfg(feature = "page")]
pub mod generate;
pub mod input;
mod message;
pub mod painter;

pub use message::Message;
pub use phrase::{Language, Phrase};

use crate::grid::Cell;
use std::fmt::Display;

/// Fills in a template, much as `format!` does: `say!(template, count, row = cell.row + 1)`.
macro_rules! say {
    ($template:expr $(, $name:ident $(= $value:expr)?)*) => {
        $crate::text::fill($template, &[$((stringify!($name), &say!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

/// As [`say!`], but takes a [`Phrase`] and gives a [`Message`] in both languages.
macro_rules! tell {
    ($phrase:expr $(, $name:ident $(= $value:expr)?)*) => {
        $crate::text::Message::filled(&$phrase, &[$((stringify!($name), &$crate::text::say!(@value $name $($value)?))),*])
    };
}
pub(crate) use tell;

/// Where a cell is, as a sentence says it. Users count from 1.
pub(crate) fn place(cell: Cell, language: Language) -> String {
    say!(figure::PLACE.of(language), row = cell.row + 1, column = cell.column + 1)
}

/// See [`Phrase`] for how a template is written.
pub(crate) fn fill(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut pieces = template.split(['{', '}']);
    let mut sentence = String::new();
    while let Some(literal) = pieces.next() {
        sentence.push_str(literal);
        let Some(slot) = pieces.next() else { break };
        let mut parts = slot.split('|');
        let name = parts.next();
        let value = values.iter().find(|(known, _)| Some(*known) == name);
        let value = value.expect("templates name only the values they are given").1.to_string();
        for character in parts.nth(usize::from(value != "1")).unwrap_or("#").chars() {
            if character == '#' { sentence.push_str(&value) } else { sentence.push(character) }
        }
    }
    sentence
}

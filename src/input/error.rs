//! What is wrong with an input, and where.

use super::tokens::{Delimiter, Kind, tokens};
use crate::text::{Language, Message, input as words, say};
use std::fmt;

/// A problem at a byte offset. Lines are only counted once there is something to report.
pub(super) struct Fault {
    pub offset: usize,
    pub problem: Message,
}

/// `fault!(offset, CUT_OFF, found, promised)` takes its sentence from `text/input.rs`.
macro_rules! fault {
    ($offset:expr, $phrase:ident $($values:tt)*) => {
        Fault { offset: $offset, problem: crate::text::tell!(crate::text::input::$phrase $($values)*) }
    };
}
pub(super) use fault;

impl Fault {
    pub fn locate(self, text: &str) -> Error {
        // An error at the very end points at the last character, so that there is one to select.
        let last = text.trim_end().len().saturating_sub(1);
        let before = &text[..text.floor_char_boundary(self.offset.min(last))];
        let line_ends = || {
            tokens(before, 0)
                .filter(|delimiter| delimiter.kind == Kind::Delimiter(Delimiter::LineEnd))
        };
        let line_start = line_ends().last().map_or(0, |line_end| line_end.end);
        let column = before[line_start..].chars().count() + 1;
        Error { line: line_ends().count() + 1, column, offset: before.len(), problem: self.problem }
    }
}

/// Why a text was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// In bytes, not counting a byte-order mark.
    pub offset: usize,
    /// What is wrong and what would be right, as a sentence that follows a colon.
    pub problem: Message,
}

impl Error {
    /// An error about the text as a whole.
    pub fn at_start(problem: Message) -> Self {
        Self { line: 1, column: 1, offset: 0, problem }
    }

    pub fn message(&self, language: Language) -> String {
        let problem = self.problem.of(language);
        say!(words::LOCATED.of(language), line = self.line, column = self.column, problem)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message(Language::English))
    }
}

impl std::error::Error for Error {}

/// A number as the user wrote it, cut short if it is too long for a message.
pub(super) fn excerpt(digits: &str) -> String {
    if digits.len() > 24 { format!("{}…", &digits[..24]) } else { digits.to_owned() }
}

/// A character in quotes. Its code is added where it may look like another, and stands alone where
/// printing it could upset a terminal.
pub(super) fn visible(character: char) -> String {
    let code = u32::from(character);
    match character {
        '!'..='~' => format!("“{character}”"),
        '\0'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            format!("U+{code:04X}")
        }
        _ => format!("“{character}” (U+{code:04X})"),
    }
}

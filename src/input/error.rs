//! What can be wrong with an input, and where.

use super::MAX_TEXT_BYTES;
use super::tokens::{Delimiter, Kind, tokens};
use crate::text::{Language, input as words, say};
use crate::{MAX_CELLS, Puzzle};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    NotText,
    NoBoard,
    NotOneBoard { found: usize },
    TextTooLarge,
    TooLarge { size: String },
    NoRows,
    BadSizeLine,
    WrongCount { promised: String, found: usize },
    CutOff { found: usize, promised: usize },
    ExtraRow { promised: usize },
    RowUnlikeSize { found: usize, expected: usize },
    RowUnlikeFirst { found: usize, expected: usize },
    RowUnlikeNext { found: usize, expected: usize },
    UnknownLetter { found: char, puzzle: Option<Puzzle> },
    Lookalike { found: char, meant: &'static str },
    TwoPuzzles { found: char, puzzle: Puzzle },
    MayBeRow(Box<Problem>),
    RunTogether,
    EmptyField,
    SpaceForDot,
    Ellipsis,
    LooseNumber,
    StrayNumber,
    OneBoardOrTwo,
    SecondInput,
    TwoReadings,
}

/// A problem at a byte offset. Lines are only counted once there is something to report.
pub(super) struct Fault {
    pub offset: usize,
    pub problem: Problem,
}

impl Problem {
    pub(super) fn at(self, offset: usize) -> Fault {
        Fault { offset, problem: self }
    }

    /// What is wrong and what would be right, as a sentence that follows a colon.
    pub fn explain(&self, language: Language) -> String {
        macro_rules! sentence {
            ($phrase:ident $($values:tt)*) => { say!(words::$phrase.of(language) $($values)*) };
        }
        match self {
            Self::NotText => sentence!(NOT_TEXT),
            Self::NoBoard => sentence!(NO_BOARD),
            Self::NotOneBoard { found } => sentence!(NOT_ONE_BOARD, found),
            Self::TextTooLarge => sentence!(TEXT_TOO_LARGE, limit = MAX_TEXT_BYTES >> 20),
            Self::TooLarge { size } => sentence!(TOO_LARGE, size, limit = MAX_CELLS),
            Self::NoRows => sentence!(NO_ROWS),
            Self::BadSizeLine => sentence!(BAD_SIZE_LINE),
            Self::WrongCount { promised, found } => sentence!(WRONG_COUNT, promised, found),
            Self::CutOff { found, promised } => sentence!(CUT_OFF, found, promised),
            Self::ExtraRow { promised } => sentence!(EXTRA_ROW, promised),
            Self::RowUnlikeSize { found, expected } => sentence!(ROW_UNLIKE_SIZE, found, expected),
            Self::RowUnlikeFirst { found, expected } => {
                sentence!(ROW_UNLIKE_FIRST, found, expected)
            }
            Self::RowUnlikeNext { found, expected } => sentence!(ROW_UNLIKE_NEXT, found, expected),
            Self::UnknownLetter { found, puzzle } => {
                let letters = match puzzle {
                    Some(Puzzle::Flood) => sentence!(FLOOD_LETTERS),
                    Some(Puzzle::Painter) => sentence!(PAINTER_LETTERS),
                    None => sentence!(ALL_LETTERS),
                };
                sentence!(UNKNOWN_LETTER, found = visible(*found), letters)
            }
            Self::Lookalike { found: '0', .. } => sentence!(ZERO_FOR_O),
            Self::Lookalike { found, meant } => {
                sentence!(LOOKALIKE, found = visible(*found), meant)
            }
            Self::TwoPuzzles { found, puzzle } => match puzzle {
                Puzzle::Flood => sentence!(PAINTER_IN_FLOOD, found),
                Puzzle::Painter => sentence!(FLOOD_IN_PAINTER, found),
            },
            Self::MayBeRow(flaw) => sentence!(MAY_BE_ROW, flaw = flaw.explain(language)),
            Self::RunTogether => sentence!(RUN_TOGETHER),
            Self::EmptyField => sentence!(EMPTY_FIELD),
            Self::SpaceForDot => sentence!(SPACE_FOR_DOT),
            Self::Ellipsis => sentence!(ELLIPSIS),
            Self::LooseNumber => sentence!(LOOSE_NUMBER),
            Self::StrayNumber => sentence!(STRAY_NUMBER),
            Self::OneBoardOrTwo => sentence!(ONE_BOARD_OR_TWO),
            Self::SecondInput => sentence!(SECOND_INPUT),
            Self::TwoReadings => sentence!(TWO_READINGS),
        }
    }
}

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
    pub problem: Problem,
}

impl Error {
    /// An error about the text as a whole.
    pub fn at_start(problem: Problem) -> Self {
        Self { line: 1, column: 1, offset: 0, problem }
    }

    pub fn message(&self, language: Language) -> String {
        let problem = self.problem.explain(language);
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
fn visible(character: char) -> String {
    let code = u32::from(character);
    match character {
        '!'..='~' => format!("“{character}”"),
        '\0'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            format!("U+{code:04X}")
        }
        _ => format!("“{character}” (U+{code:04X})"),
    }
}

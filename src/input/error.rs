//! What can be wrong with an input, and where.

use super::MAX_TEXT_BYTES;
use super::tokens::line_ends;
use crate::part::Part;
use crate::text::{Language, say};
use crate::{MAX_CELLS, Puzzle};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    NoBoard,
    NotOneBoard {
        found: usize,
    },
    TextTooLarge,
    TooLarge {
        size: String,
    },
    NoRows,
    BadSizeLine,
    WrongCount {
        promised: String,
        found: usize,
    },
    CutOff {
        found: usize,
        promised: usize,
    },
    ExtraRow {
        promised: usize,
    },
    /// `expected` was `promised` by a size line, or else set by the first row.
    RowLength {
        found: usize,
        expected: usize,
        promised: bool,
    },
    UnknownLetter {
        found: char,
        puzzle: Option<Puzzle>,
    },
    Lookalike {
        found: char,
        meant: &'static str,
    },
    TwoPuzzles {
        found: char,
        puzzle: Puzzle,
    },
    RunTogether,
    EmptyField,
    StrayNumber,
    OneBoardOrTwo,
    SecondInput,
    TwoReadings,
}

/// A problem at a byte offset. Lines are only counted once there is something to report.
pub(super) struct Fault {
    pub offset: usize,
    problem: Problem,
}

impl Problem {
    pub(super) fn at(self, offset: usize) -> Fault {
        Fault { offset, problem: self }
    }

    /// What is wrong and what would be right, as a sentence that follows a colon.
    pub fn explain(&self, language: Language) -> String {
        let words = &language.words().input;
        let letters = |puzzle: Option<Puzzle>| match puzzle {
            Some(Puzzle::Flood) => words.flood_letters,
            Some(Puzzle::Painter) => words.painter_letters,
            None => words.all_letters,
        };
        match self {
            Self::NoBoard => say!(words.no_board),
            Self::NotOneBoard { found } => say!(words.not_one_board, found),
            Self::TextTooLarge => say!(words.text_too_large, limit = MAX_TEXT_BYTES >> 20),
            Self::TooLarge { size } => say!(words.too_large, size, limit = MAX_CELLS),
            Self::NoRows => say!(words.no_rows),
            Self::BadSizeLine => say!(words.bad_size_line),
            Self::WrongCount { promised, found } => say!(words.wrong_count, promised, found),
            Self::CutOff { found, promised } => say!(words.cut_off, found, promised),
            Self::ExtraRow { promised } => say!(words.extra_row, promised),
            Self::RowLength { found, expected, promised } => {
                say!(
                    if *promised { words.row_unlike_size } else { words.row_unlike_first },
                    found,
                    expected
                )
            }
            Self::UnknownLetter { found, puzzle } => {
                say!(words.unknown_letter, found = visible(*found), letters = letters(*puzzle))
            }
            Self::Lookalike { found: '0', .. } => say!(words.zero_for_o),
            Self::Lookalike { found, meant } => {
                say!(words.lookalike, found = visible(*found), meant)
            }
            Self::TwoPuzzles { found, puzzle: Puzzle::Flood } => {
                say!(words.painter_in_flood, found)
            }
            Self::TwoPuzzles { found, puzzle: Puzzle::Painter } => {
                say!(words.flood_in_painter, found)
            }
            Self::RunTogether => say!(words.run_together),
            Self::EmptyField => say!(words.empty_field),
            Self::StrayNumber => say!(words.stray_number),
            Self::OneBoardOrTwo => say!(words.one_board_or_two),
            Self::SecondInput => say!(words.second_input),
            Self::TwoReadings => say!(words.two_readings),
        }
    }
}

impl Fault {
    pub fn locate(self, text: &str) -> Error {
        let before = text.part(..text.floor_char_boundary(self.offset));
        let (line, start) = line_ends(before).fold((1, 0), |(line, _), end| (line + 1, end.end));
        let column = before.part(start..).chars().count() + 1;
        Error { line, column, offset: before.len(), problem: self.problem }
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
        let (line, column, problem) = (self.line, self.column, self.problem.explain(language));
        say!(language.words().input.located, line, column, problem)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message(Language::English))
    }
}

impl std::error::Error for Error {}

/// A number as the user wrote it, cut short if it would swamp the message.
pub(super) fn excerpt(digits: &str) -> String {
    if digits.len() > 24 { format!("{}…", digits.part(..24)) } else { digits.to_owned() }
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

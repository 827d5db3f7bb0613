//! What can be wrong with an input, and where.

use super::MAX_TEXT_BYTES;
use super::tokens::line_ends;
use crate::part::Part;
use crate::text::{Language, input as words, say};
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
        let letters = |puzzle: Option<Puzzle>| match puzzle {
            Some(Puzzle::Flood) => words::FLOOD_LETTERS.of(language),
            Some(Puzzle::Painter) => words::PAINTER_LETTERS.of(language),
            None => words::ALL_LETTERS.of(language),
        };
        match self {
            Self::NoBoard => say!(words::NO_BOARD.of(language)),
            Self::NotOneBoard { found } => say!(words::NOT_ONE_BOARD.of(language), found),
            Self::TextTooLarge => {
                say!(words::TEXT_TOO_LARGE.of(language), limit = MAX_TEXT_BYTES >> 20)
            }
            Self::TooLarge { size } => say!(words::TOO_LARGE.of(language), size, limit = MAX_CELLS),
            Self::NoRows => say!(words::NO_ROWS.of(language)),
            Self::BadSizeLine => say!(words::BAD_SIZE_LINE.of(language)),
            Self::WrongCount { promised, found } => {
                say!(words::WRONG_COUNT.of(language), promised, found)
            }
            Self::CutOff { found, promised } => say!(words::CUT_OFF.of(language), found, promised),
            Self::ExtraRow { promised } => say!(words::EXTRA_ROW.of(language), promised),
            Self::RowLength { found, expected, promised } => {
                say!(
                    if *promised {
                        words::ROW_UNLIKE_SIZE.of(language)
                    } else {
                        words::ROW_UNLIKE_FIRST.of(language)
                    },
                    found,
                    expected
                )
            }
            Self::UnknownLetter { found, puzzle } => {
                say!(
                    words::UNKNOWN_LETTER.of(language),
                    found = visible(*found),
                    letters = letters(*puzzle)
                )
            }
            Self::Lookalike { found: '0', .. } => say!(words::ZERO_FOR_O.of(language)),
            Self::Lookalike { found, meant } => {
                say!(words::LOOKALIKE.of(language), found = visible(*found), meant)
            }
            Self::TwoPuzzles { found, puzzle: Puzzle::Flood } => {
                say!(words::PAINTER_IN_FLOOD.of(language), found)
            }
            Self::TwoPuzzles { found, puzzle: Puzzle::Painter } => {
                say!(words::FLOOD_IN_PAINTER.of(language), found)
            }
            Self::RunTogether => say!(words::RUN_TOGETHER.of(language)),
            Self::EmptyField => say!(words::EMPTY_FIELD.of(language)),
            Self::StrayNumber => say!(words::STRAY_NUMBER.of(language)),
            Self::OneBoardOrTwo => say!(words::ONE_BOARD_OR_TWO.of(language)),
            Self::SecondInput => say!(words::SECOND_INPUT.of(language)),
            Self::TwoReadings => say!(words::TWO_READINGS.of(language)),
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
        say!(words::LOCATED.of(language), line, column, problem)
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

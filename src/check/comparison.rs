//! A program's output beside the right answers, as a judge would see it: one whole number on each
//! line. Spaces around a number, the kind of line end and blank lines at the end do not matter.

use crate::text::{Language, check as words, say};

/// How much of a stray word a message quotes.
const QUOTED_CHARACTERS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The program's numbers, in order.
    pub given: Vec<i64>,
    /// The cases, counted from 0, whose answer differs or is missing.
    pub wrong: Vec<usize>,
    pub flaw: Option<Flaw>,
}

/// What a judge would refuse even if every number were right. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    NotANumber { line: usize, word: String },
    SharedLine { line: usize },
    BlankLine { line: usize },
    Miscount { given: usize, cases: usize },
}

impl Comparison {
    pub fn new(output: &str, right: &[u32]) -> Self {
        let (given, layout) = match read_numbers(output) {
            Ok(numbers) => numbers,
            // With other text in the output, we cannot know which numbers are answers.
            Err(flaw) => return Self { given: Vec::new(), wrong: Vec::new(), flaw: Some(flaw) },
        };
        let differs = |&case: &usize| given.get(case) != Some(&right[case].into());
        let wrong = (0..right.len()).filter(differs).collect();
        let miscount = Flaw::Miscount { given: given.len(), cases: right.len() };
        let flaw = if given.len() == right.len() { layout } else { Some(miscount) };
        Self { given, wrong, flaw }
    }

    pub fn is_right(&self) -> bool {
        self.wrong.is_empty() && self.flaw.is_none()
    }

    /// Whether there is exactly one number for each case, however the numbers are laid out.
    pub fn is_paired(&self) -> bool {
        match self.flaw {
            None | Some(Flaw::SharedLine { .. } | Flaw::BlankLine { .. }) => true,
            Some(Flaw::NotANumber { .. } | Flaw::Miscount { .. }) => false,
        }
    }
}

/// The numbers, and the first line that does not hold exactly one.
fn read_numbers(output: &str) -> Result<(Vec<i64>, Option<Flaw>), Flaw> {
    let mut numbers = Vec::new();
    let mut layout = None;
    for (line, text) in (1..).zip(output.trim_start_matches('\u{feff}').trim_end().lines()) {
        let before = numbers.len();
        for word in text.split_whitespace() {
            let quoted = || word.chars().take(QUOTED_CHARACTERS).collect();
            numbers.push(number(word).ok_or_else(|| Flaw::NotANumber { line, word: quoted() })?);
        }
        layout = layout.or(match numbers.len() - before {
            0 => Some(Flaw::BlankLine { line }),
            1 => None,
            _ => Some(Flaw::SharedLine { line }),
        });
    }
    Ok((numbers, layout))
}

/// A judge compares text, so `+2` and `02` are not 2.
fn number(word: &str) -> Option<i64> {
    word.parse().ok().filter(|number: &i64| number.to_string() == word)
}

impl Flaw {
    pub fn explain(&self, language: Language) -> String {
        match self {
            Self::NotANumber { line, word } => say!(words::NOT_A_NUMBER.of(language), line, word),
            Self::SharedLine { line } => say!(words::SHARED_LINE.of(language), line),
            Self::BlankLine { line } => say!(words::BLANK_LINE.of(language), line),
            Self::Miscount { given, cases } => say!(words::MISCOUNT.of(language), given, cases),
        }
    }
}

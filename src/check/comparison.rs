//! A program's output beside the right answers, as a judge would see it: one whole number on each
//! line. Spaces around a number, the kind of line end and blank lines at the end do not matter.

use crate::text::{Message, check as words, tell};

/// How much of a stray word a message quotes.
const QUOTED_CHARACTERS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The answers to the first cases. There are none if we cannot tell which number is whose.
    pub given: Vec<i64>,
    /// The cases, counted from 0, whose given answer differs.
    pub wrong: Vec<usize>,
    /// What a judge would refuse even if every number were right.
    pub flaw: Option<Message>,
}

impl Comparison {
    pub fn new(output: &str, right: &[u32]) -> Self {
        let mut given = Vec::new();
        let mut layout = None;
        let mut stray = None;
        for (line, text) in (1..).zip(output.trim_start_matches('\u{feff}').trim_end().lines()) {
            // What comes before such a word still counts, as it may open the report of a crash.
            if let Some(word) = text.split_whitespace().find(|word| number(word).is_none()) {
                let word: String = word.chars().take(QUOTED_CHARACTERS).collect();
                stray = Some(tell!(words::NOT_A_NUMBER, line, word));
                break;
            }
            let before = given.len();
            given.extend(text.split_whitespace().filter_map(number));
            layout = layout.or_else(|| match given.len() - before {
                0 => Some(tell!(words::BLANK_LINE, line)),
                1 => None,
                _ => Some(tell!(words::SHARED_LINE, line)),
            });
        }
        let cases = right.len();
        let miscount =
            (given.len() != cases).then(|| tell!(words::MISCOUNT, given = given.len(), cases));
        if given.len() > cases || given.len() < cases && layout.is_some() {
            given.clear();
        }
        let wrong = (0..given.len()).filter(|&case| given[case] != right[case].into()).collect();
        Self { given, wrong, flaw: stray.or(miscount).or(layout) }
    }

    pub fn is_right(&self) -> bool {
        self.wrong.is_empty() && self.flaw.is_none()
    }
}

/// A judge compares text, so `+2` and `02` are not 2.
fn number(word: &str) -> Option<i64> {
    word.parse().ok().filter(|number: &i64| number.to_string() == word)
}

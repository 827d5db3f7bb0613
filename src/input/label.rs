//! Labels in front of the input, such as `grid =` and `Input:`.

use super::phrases::{Kind, Phrase, Phrases};
use super::tokens::{self, Punctuation, Tokens, punctuation};
use crate::part::Part;
use std::ops::Range;

/// What follows a line's label.
struct Labelled {
    rest: Range<usize>,
    /// Whether it opens with a bracket or a quote, as source code does.
    is_literal: bool,
}

/// Splits a line at its last `=` or `:`, unless that would leave cells behind in the label.
fn split(text: &str, line: &Phrase) -> Option<Labelled> {
    let (label, rest) = text.part(line.span.clone()).rsplit_once(['=', ':', '：'])?;
    let opener = rest.chars().map(punctuation).find(|&mark| mark != Some(Punctuation::Space))?;
    let is_literal = matches!(opener, Some(Punctuation::Open | Punctuation::Quote));
    let (mut cells, mut cells_in_name) = (0, 0);
    for word in Tokens::new(label, 0..label.len()).filter(tokens::Token::is_word) {
        cells_in_name = if word.kind == tokens::Kind::Cells { word.span.len() } else { 0 };
        cells += cells_in_name;
    }
    // A variable may well be called `g` or `box`.
    let holds_cells = cells - cells_in_name > 1 || cells_in_name > 0 && !is_literal;
    (!holds_cells).then(|| Labelled { rest: line.span.end - rest.len()..line.span.end, is_literal })
}

/// The part of a line that could be a row: all of it, unless it is a labelled piece of source code.
pub fn literal_or_whole(text: &str, line: &Phrase) -> Range<usize> {
    let literal = split(text, line).filter(|labelled| labelled.is_literal);
    literal.map_or(line.span.clone(), |labelled| labelled.rest)
}

/// The first phrase after a label, where the line clearly begins the input.
pub fn first_phrase(text: &str, line: &Phrase, following: &Phrases) -> Option<Phrase> {
    let Labelled { rest, is_literal } = split(text, line)?;
    let phrases = Phrases::new(text.part(..rest.end), rest.start);
    let (first, cells) =
        (phrases.clone().next()?, phrases.map(|phrase| phrase.cells).sum::<usize>());
    let is_clear = match following.clone().next().map_or(Kind::Prose, |next| next.kind) {
        _ if is_literal && cells > 0 => true,
        // All of the input is on this line.
        Kind::Prose => cells > 1,
        // A case count, and then a size. "Week: 3" above a bare board is neither.
        Kind::Numbers => first.kind == Kind::Numbers,
        Kind::Row | Kind::Mixed => first.kind == Kind::Numbers && first.words(text).count() == 2,
    };
    is_clear.then_some(first)
}

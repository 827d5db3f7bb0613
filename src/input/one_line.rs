//! Input that is all on one line, where only the words themselves show the structure.

use super::error::{Fault, Problem};
use super::fields;
use super::grammar::{self, Ending, Shape};
use super::locate::Opening;
use super::phrases::{Kind, Phrase, Phrases};
use super::tokens::{Punctuation, line_ends, punctuation};
use crate::Board;
use crate::part::Part;

/// Reads the input word by word, or returns `None` if it has structure of its own.
pub fn read(
    text: &str,
    opening: &Opening,
    each: &mut dyn FnMut(Board),
) -> Result<Option<Ending>, Fault> {
    let mut phrases =
        Phrases::new(text, opening.start).take_while(|phrase| phrase.kind != Kind::Prose);
    let Some(first) = phrases.next().filter(|first| !first.is_plain()) else { return Ok(None) };
    let shape = match first.kind {
        Kind::Mixed if opening.sized => {
            let end = phrases.last().map_or(first.span.end, |last| last.span.end);
            if line_ends(text.part(first.span.start..end)).next().is_some() {
                return Ok(None);
            }
            only_fitting_shape(text, opening.start)?
        }
        Kind::Row if phrases.next().is_none() => {
            if first.words(text).count() == first.cells {
                return check_evenly_separated(text, &first).map(|()| None);
            }
            Shape { sized: false, counted: false, size_words: Some(0) }
        }
        _ => return Ok(None),
    };
    fields::check_row(text, &first)?;
    grammar::read(text, opening.start, shape, each).map(Some)
}

/// Tries every shape. Where none fits, the one that got furthest knows best what is wrong.
fn only_fitting_shape(text: &str, start: usize) -> Result<Shape, Fault> {
    let words = Phrases::new(text, start).word_by_word();
    let numbers = words.take(4).take_while(|word| word.kind == Kind::Numbers).count();
    let mut best = Err(Problem::BadSizeLine.at(start));
    let mut sizes_before = Vec::new();
    for (counted, size_words) in [(true, 2), (false, 2), (true, 1), (false, 1)] {
        if usize::from(counted) + size_words != numbers {
            continue;
        }
        let (shape, mut sizes) =
            (Shape { sized: true, counted, size_words: Some(size_words) }, Vec::new());
        match (grammar::read(text, start, shape, &mut |board| sizes.push(board.size())), &best) {
            (Ok(_), Ok(_)) if sizes != sizes_before => return Err(Problem::TwoReadings.at(start)),
            (Ok(_), _) => (best, sizes_before) = (Ok(shape), sizes),
            (Err(fault), Err(other)) if fault.offset >= other.offset => best = Err(fault),
            (Err(_), _) => {}
        }
    }
    best
}

/// Single letters are one row, unless a change of separator hints at more, as in `X O; O X`.
fn check_evenly_separated(text: &str, row: &Phrase) -> Result<(), Fault> {
    fields::check_row(text, row)?;
    let separator = |start: usize, end: usize| {
        text.part(start..end)
            .chars()
            .find(|&mark| punctuation(mark) == Some(Punctuation::Separator))
    };
    let pairs = row.words(text).zip(row.words(text).skip(1));
    let mut gaps =
        pairs.map(|(left, right)| (left.span.end, separator(left.span.end, right.span.start)));
    let usual = gaps.next().and_then(|(_, mark)| mark);
    gaps.find(|&(_, mark)| mark != usual)
        .map_or(Ok(()), |(place, _)| Err(Problem::TwoReadings.at(place)))
}

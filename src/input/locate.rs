//! Finds the input among headings and prose, and makes sure that nothing around it is input too.

use super::error::{Fault, Problem};
use super::grammar::Ending;
use super::likeness::{blame, interrupts_input, is_like_any_row, is_like_row};
use super::phrases::{Kind, Phrase, Phrases};
use super::{label, tokens};
use crate::part::Part;

/// The start of some lines that hold a board.
pub struct Opening {
    pub start: usize,
    /// Whether numbers come before the first row.
    pub sized: bool,
    /// The line of prose just before it.
    heading: Option<Phrase>,
}

/// Input with sizes wins, since a bare board beside it is only an illustration.
pub fn find_input(text: &str) -> Result<Opening, Fault> {
    let (mut phrases, mut first_bare) = (Phrases::new(text, 0), None);
    while let Some(opening) = next_opening(text, &mut phrases, true) {
        if opening.sized {
            return Ok(opening);
        }
        first_bare.get_or_insert(opening);
    }
    first_bare.map_or_else(|| nearest_miss(text), Ok)
}

/// With no sound row anywhere, finds what is most worth complaining about.
fn nearest_miss(text: &str) -> Result<Opening, Fault> {
    let mut phrases = Phrases::new(text, 0);
    if let Some(row) = phrases.clone().find(|line| {
        line.kind == Kind::Prose
            && line.span.len() > 1
            && is_like_any_row(text.part(line.span.clone()))
    }) {
        return Err(blame(text, &row, None));
    }
    // A count and a size line with nothing after them are a fault that the grammar can name.
    match (phrases.next(), phrases.next(), phrases.next()) {
        (Some(first), Some(second), None) if [first.kind, second.kind] == [Kind::Numbers; 2] => {
            Ok(Opening { start: first.span.start, sized: true, heading: None })
        }
        _ => Err(Problem::NoBoard.at(0)),
    }
}

/// Moves to the next lines with a row in them. Those of a bare board are then skipped.
fn next_opening(text: &str, phrases: &mut Phrases, damaged_too: bool) -> Option<Opening> {
    let (mut heading, mut numbers_start) = (None, None);
    let opening = loop {
        let phrase = phrases.next()?;
        match (phrase.kind, numbers_start) {
            (Kind::Numbers, _) => numbers_start = numbers_start.or(Some(phrase.span.start)),
            (Kind::Row | Kind::Mixed, Some(start)) => {
                break Opening { start, sized: true, heading };
            }
            (Kind::Row | Kind::Mixed, None) => break opening_at(text, &phrase, heading),
            (Kind::Prose, Some(start))
                if damaged_too && interrupts_input(text.part(phrase.span.clone()), phrases) =>
            {
                break Opening { start, sized: true, heading };
            }
            (Kind::Prose, _) => match label::first_phrase(text, &phrase, phrases) {
                Some(first) => break opening_at(text, &first, heading),
                None => (heading, numbers_start) = (Some(phrase), None),
            },
        }
    };
    let mut ahead = phrases.clone();
    while !opening.sized && ahead.next().is_some_and(|phrase| phrase.kind != Kind::Prose) {
        *phrases = ahead.clone();
    }
    Some(opening)
}

fn opening_at(text: &str, first: &Phrase, heading: Option<Phrase>) -> Opening {
    let sized = first.words(text).next().is_some_and(|word| word.kind == tokens::Kind::Number);
    Opening { start: first.span.start, sized, heading }
}

/// Refuses a row that was left out beside the board, and a second input further on.
pub fn check_surroundings(text: &str, opening: &Opening, ending: &Ending) -> Result<(), Fault> {
    let heading = opening.heading.as_ref().filter(|_| !opening.sized);
    for line in heading.into_iter().chain(&ending.prose) {
        if is_like_row(text, line, &ending.last_row, ending.puzzle) {
            return Err(blame(text, line, Some(ending.puzzle)));
        }
    }
    let Some(prose) = &ending.prose else { return Ok(()) };
    let mut phrases = Phrases::new(text, prose.span.start);
    while let Some(other) = next_opening(text, &mut phrases, false) {
        // With no count to go by, a single line between rows may be a mistyped size.
        let follows_closely = other.heading.is_some_and(|line| line.span == prose.span);
        if other.sized || !opening.sized || follows_closely && !ending.counted {
            return Err(Problem::SecondInput.at(other.start));
        }
    }
    Ok(())
}

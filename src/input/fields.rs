//! What lies between cells and between rows, where it may mean more than nothing.

use super::error::{Fault, Problem};
use super::phrases::Phrase;
use super::tokens::{Kind, Punctuation, Tokens, line_ends, punctuation};
use crate::part::Part;
use std::ops::Range;

fn is_separator(character: char) -> bool {
    punctuation(character) == Some(Punctuation::Separator)
}

/// Whether the text between two cells has room for a third. Beside a comma, tabs are only spacing.
fn holds_empty_field(between: &str) -> bool {
    let separators = between.chars().filter(|&mark| is_separator(mark));
    let others = separators.clone().filter(|&mark| mark != '\t').count();
    others > 1 || others == 0 && separators.count() > 1
}

/// Refuses an empty field in a row, which a spreadsheet leaves for a cell with nothing in it.
pub fn check_row(text: &str, row: &Phrase) -> Result<(), Fault> {
    let (mut end, mut longest) = (None, 0);
    for word in row.words(text) {
        let before = end.unwrap_or(row.span.start)..word.span.start;
        let is_empty = match end {
            Some(_) => holds_empty_field(text.part(before.clone())),
            None => word.span.len() == 1 && has_leading_separator(text, before.clone()),
        };
        if is_empty {
            return Err(Problem::EmptyField.at(before.start + usize::from(end.is_some())));
        }
        (end, longest) = (Some(word.span.end), longest.max(word.span.len()));
    }
    // After a row that is one field, more separators only pad it to the width of the sheet.
    match end {
        Some(end) if longest == 1 && ends_with_empty_field(text.part(end..row.span.end)) => {
            Err(Problem::EmptyField.at(end + 1))
        }
        _ => Ok(()),
    }
}

/// One separator after the last cell is only a habit, unless empty quotes follow it.
fn ends_with_empty_field(after: &str) -> bool {
    let mut beyond = after.chars().skip_while(|&mark| !is_separator(mark));
    holds_empty_field(after) || beyond.any(|mark| punctuation(mark) == Some(Punctuation::Quote))
}

/// A tab there is indentation, and a comma after the previous row's bracket or quote only joins rows.
fn has_leading_separator(text: &str, before_first_cell: Range<usize>) -> bool {
    let previous = text.part(..before_first_cell.start).chars().next_back().and_then(punctuation);
    let joins_rows = matches!(previous, Some(Punctuation::Close | Punctuation::Quote));
    let inside =
        text.part(before_first_cell).rsplit(|mark| punctuation(mark) == Some(Punctuation::Open));
    let bracketed = inside.clone().count() > 1;
    let mut marks = inside.take(1).flat_map(str::chars);
    (bracketed || !joins_rows) && marks.any(|mark| mark != '\t' && is_separator(mark))
}

/// Refuses what only shows from one row of a spreadsheet to the next: a whole row of empty fields,
/// and empty fields at the ends that would pass for indentation.
pub fn check_pair(text: &str, above: &Phrase, row: &Phrase) -> Result<(), Fault> {
    let outer_tabs = |row: &Phrase| {
        let bytes = text.part(row.span.clone()).bytes();
        let is_tab = |byte: &u8| *byte == b'\t';
        (bytes.clone().take_while(is_tab).count(), bytes.rev().take_while(is_tab).count())
    };
    let (upper, lower) = (outer_tabs(above), outer_tabs(row));
    if upper != lower && upper.0 + upper.1 == lower.0 + lower.1 {
        let shifted = if upper.0 > lower.0 { above } else { row };
        return Err(Problem::EmptyField.at(shifted.span.start));
    }
    let row_has_fields = row.words(text).count() == row.cells
        && text.part(row.start(text)..row.span.end).contains(is_separator);
    let mut start = above.span.end;
    for line in text.part(start..row.span.start).split_inclusive(['\n', '\r']) {
        let only_fields = line.chars().all(|mark| mark.is_whitespace() || is_separator(mark));
        if row_has_fields && start > above.span.end && only_fields && line.contains(is_separator) {
            return Err(Problem::EmptyField.at(start));
        }
        start += line.len();
    }
    Ok(())
}

/// How strongly two rows are set apart: by how many blank lines and closing brackets.
pub fn gap_width(between: &str) -> usize {
    let brackets = between.chars().filter(|&mark| punctuation(mark) == Some(Punctuation::Close));
    line_ends(between).count().saturating_sub(1) + brackets.count()
}

/// Where a gap's first blank line is, or else the gap itself.
pub fn gap_place(text: &str, gap: Range<usize>) -> usize {
    let mut ends = line_ends(text.part(gap.clone()));
    gap.start + ends.next().zip(ends.next()).map_or(0, |(first, _)| first.end)
}

/// Whether a row end lies in `between`.
pub fn ends_row(text: &str, between: Range<usize>) -> bool {
    Tokens::new(text, between).any(|token| token.kind == Kind::RowEnd)
}

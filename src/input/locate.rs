//! Finds the input among headings and prose.

use super::error::{Fault, fault};
use super::likeness::{blame, could_be_size, resembles_row};
use super::lines::{Kind, Line, lines};
use super::tokens::{self, Token, tokens};

/// The first line of the first block that has rows. A block is a run of lines with no prose.
/// A block with sizes is preferred, because a bare board beside it is only an illustration.
pub fn best_block(text: &str, start: usize) -> Option<Line> {
    let mut block = None;
    let mut first_bare = None;
    for line in lines(text, start) {
        block = if line.is_text() { None } else { block.or(Some(line)) };
        match block.filter(|_| line.has_rows()) {
            Some(first) if first.kind != Kind::Rows => return Some(first),
            bare => first_bare = first_bare.or(bare),
        }
    }
    first_bare
}

/// Where the input starts.
pub fn find_input(text: &str) -> Result<usize, Fault> {
    if let Some(first) = best_block(text, 0) {
        return Ok(first.lead_in);
    }
    // No line is a valid row. If there are numbers, the grammar gives the best error message.
    let mut numbers = None;
    for line in lines(text, 0) {
        if let Some(start) = numbers.filter(|_| could_be_size(line.of(text))) {
            return Ok(start);
        }
        if resembles_row(text, line) || opens_with_cells(line.of(text)) {
            return Err(blame(text, line));
        }
        numbers = (line.kind == Kind::Numbers).then_some(line.start);
    }
    Err(if text.contains(char::REPLACEMENT_CHARACTER) {
        fault!(0, NOT_TEXT)
    } else {
        fault!(0, NO_BOARD)
    })
}

/// Whether a line starts with three cells or more, like a spreadsheet row that ends in a remark.
fn opens_with_cells(line: &str) -> bool {
    let opening = tokens(line, 0).take_while(|word| word.kind != tokens::Kind::Foreign);
    opening.filter(|word| word.kind == tokens::Kind::Cells).map(Token::length).sum::<usize>() >= 3
}

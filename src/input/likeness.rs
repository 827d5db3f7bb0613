//! Decides whether a line is a damaged row or size, or only a heading, and finds the damage.

use super::error::{Fault, fault, visible};
use super::lines::{Kind, Line, opens_comment};
use super::tokens::{self, Delimiter, tokens};
use crate::{Board, Puzzle};
use std::cmp::Ordering;

/// Splits a line into runs of English letters, runs of Chinese ones, and runs of anything else.
fn runs(mut line: &str) -> impl Iterator<Item = &str> {
    let script = |symbol: char| (symbol.is_ascii_alphabetic(), is_chinese(symbol));
    std::iter::from_fn(move || {
        let first = script(line.chars().next()?);
        let run;
        (run, line) = line.split_at(line.find(|next| script(next) != first).unwrap_or(line.len()));
        Some(run)
    })
}

fn is_chinese(symbol: char) -> bool {
    ('\u{4e00}'..='\u{9fff}').contains(&symbol)
}

/// How many characters pass `test`. `…` counts as three dots, since editors turn `...` into it.
fn count(text: &str, test: &dyn Fn(char) -> bool) -> usize {
    let weight = |symbol| match symbol {
        '…' => 3 * usize::from(test('.')),
        _ => usize::from(test(symbol)),
    };
    text.chars().map(weight).sum()
}

fn width(text: &str) -> usize {
    count(text, &|symbol| Delimiter::of(symbol).is_none())
}

/// Whether a run is a word of English or Chinese. Such a word has no capital after its first letter.
/// At least two of its letters, and at least half, are not cells.
fn is_word(run: &str) -> bool {
    let cells_of = |puzzle| count(run, &|letter| Puzzle::with_letter(letter) == Some(puzzle));
    let cells = cells_of(Puzzle::Flood).max(cells_of(Puzzle::Painter));
    let letters = count(run, &|letter| letter.is_ascii_alphabetic() || is_chinese(letter));
    letters >= cells + cells.max(2)
        && !run.bytes().skip(1).any(|letter| letter.is_ascii_uppercase())
}

pub fn has_word(text: &str) -> bool {
    runs(text).any(is_word)
}

/// A line up to any comment that follows something.
fn before_comment(line: &str) -> &str {
    let line = line.trim_ascii_start();
    let mut later = line.char_indices().skip(1).map(|(offset, _)| offset);
    &line[..later.find(|&offset| opens_comment(&line[offset..])).unwrap_or(line.len())]
}

/// The part of a line after its label, if the damage is in that part. Otherwise the whole line.
fn body(text: &str, line: Line) -> Line {
    line.after_label(text).filter(|rest| rest.kind == Kind::Prose).unwrap_or(line)
}

/// Whether a line of prose looks like a row of any board: no word, and at least half cell letters.
pub fn resembles_row(text: &str, line: Line) -> bool {
    let content = before_comment(body(text, line).of(text));
    // The bars of a table would outnumber its cells.
    let symbols = || count(content, &|symbol| Delimiter::of(symbol).is_none() && symbol != '|');
    let cells = || count(content, &|symbol| Puzzle::with_letter(symbol).is_some());
    line.kind == Kind::Prose && !has_word(content) && (2..=2 * cells()).contains(&symbols())
}

pub fn opens_with_number(line: &str) -> bool {
    let first = line.split(|symbol| {
        Delimiter::of(symbol).is_some_and(|delimiter| delimiter != Delimiter::Close)
    });
    let mut words = first.filter(|word| !word.is_empty());
    words.next().is_some_and(|word| word.bytes().all(|digit| digit.is_ascii_digit()))
}

/// Whether a line of prose could be a count or a size with a typo in it.
pub fn could_be_size(line: &str) -> bool {
    opens_with_number(line) || !has_word(before_comment(line))
}

/// What the rows of a bare board look like.
pub struct BareRows {
    puzzle: Puzzle,
    columns: usize,
    is_lower_case: bool,
}

impl BareRows {
    pub fn of(board: &Board, source: &str) -> Self {
        let first_letter = source.bytes().find(u8::is_ascii_alphabetic);
        let is_lower_case = first_letter.is_none_or(|letter| letter.is_ascii_lowercase());
        Self { puzzle: board.puzzle(), columns: board.size().columns, is_lower_case }
    }

    /// Around a bare board, a line may be skipped only if this is false.
    pub fn could_be_row(&self, text: &str, line: Line) -> bool {
        let content = line.of(text);
        let is_as_wide = self.is_as_wide(content) || self.is_as_wide(before_comment(content));
        is_as_wide && line.kind != Kind::Label
            || resembles_row(text, line)
            || self.holds_cells(content)
    }

    /// Whether `content` is as wide as a row, with no word that stands out from the board.
    fn is_as_wide(&self, content: &str) -> bool {
        let stands_out = |run: &str| {
            !self.is_lower_case || !run.starts_with(|first: char| first.is_ascii_lowercase())
        };
        width(content) == self.columns
            && !content.starts_with("```")
            && !runs(content).any(|run| is_word(run) && stands_out(run))
    }

    /// Whether four cell letters, or more than half a row, stand with no word between them.
    fn holds_cells(&self, content: &str) -> bool {
        let is_cell = |symbol: char| {
            Puzzle::with_letter(symbol) == Some(self.puzzle)
                && (self.is_lower_case || !symbol.is_ascii_lowercase())
        };
        let mut cells = 0;
        runs(content).any(|run| {
            cells = if is_word(run) { 0 } else { cells + count(run, &is_cell) };
            cells >= 4 || 2 * cells > self.columns
        })
    }
}

/// The cell letters that a character was probably meant to be.
fn probably_meant(character: char) -> Option<&'static str> {
    Some(match character {
        '0' | 'Ｏ' | 'ｏ' | 'О' | 'о' | 'Ο' | 'ο' | '○' | '〇' => "O",
        'Ｘ' | 'ｘ' | 'Х' | 'х' | 'Χ' | '×' => "X",
        'Ｒ' | 'ｒ' => "R",
        'Ｂ' | 'ｂ' | 'В' => "B",
        'Ｇ' | 'ｇ' => "G",
        '。' | '．' | '·' => ".",
        '…' => "...",
        _ => return None,
    })
}

/// The puzzle that has more of a line's cell letters. Words such as `Board` are not counted.
fn likely_puzzle(line: &str) -> Option<Puzzle> {
    let cells_of = |puzzle| {
        let letters = runs(line).filter(|run| !is_word(run)).flat_map(str::chars);
        letters.filter(|&letter| Puzzle::with_letter(letter) == Some(puzzle)).count()
    };
    match cells_of(Puzzle::Flood).cmp(&cells_of(Puzzle::Painter)) {
        Ordering::Greater => Some(Puzzle::Flood),
        Ordering::Less => Some(Puzzle::Painter),
        Ordering::Equal => None,
    }
}

/// Points at the character that keeps a line from being a row.
pub fn blame(text: &str, line: Line) -> Fault {
    let line = body(text, line);
    let content = line.of(text);
    let first = |kind| tokens(content, 0).find(|word| word.kind == kind);
    let culprit = first(tokens::Kind::Foreign).or_else(|| first(tokens::Kind::Number));
    let puzzle = likely_puzzle(content);
    let is_cell = |symbol| Puzzle::with_letter(symbol).is_some();
    let belongs =
        |symbol| is_cell(symbol) && (puzzle.is_none() || Puzzle::with_letter(symbol) == puzzle);
    let offset =
        culprit.map_or(0, |word| word.end - word.of(content).trim_start_matches(belongs).len());
    let found = content[offset..].chars().next().unwrap_or(' ');
    // A line that opens with an unknown letter may use another judge's letters, so name both puzzles.
    let puzzle = puzzle.filter(|_| is_cell(found) || content[..offset].contains(is_cell));
    let is_number = found.is_ascii_digit() && content.contains(|digit| matches!(digit, '1'..='9'));
    let meant = probably_meant(found).filter(|meant| {
        !is_number && (puzzle.is_none() || puzzle == meant.chars().find_map(Puzzle::with_letter))
    });
    let offset = line.start + offset;
    match (meant, puzzle) {
        (Some(_), _) if found == '0' => fault!(offset, ZERO_FOR_O),
        (Some(meant), _) => fault!(offset, LOOKALIKE, found = visible(found), meant),
        _ if is_number && content.contains(is_cell) => fault!(offset, RUN_TOGETHER),
        (_, Some(Puzzle::Flood)) => fault!(offset, NOT_IN_FLOOD, found = visible(found)),
        (_, Some(Puzzle::Painter)) => fault!(offset, NOT_IN_PAINTER, found = visible(found)),
        (_, None) => fault!(offset, NOT_IN_EITHER, found = visible(found)),
    }
}

//! Tells a damaged row from a heading. Dropping such a row would silently change the board.

use super::error::{Fault, Problem};
use super::label;
use super::phrases::{self, Phrase, Phrases};
use super::tokens::{Kind, Token, Tokens, punctuation};
use crate::Puzzle;
use crate::part::Part;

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

/// The puzzle whose letter `character` is, or resembles.
fn puzzle_of(character: char) -> Option<Puzzle> {
    Puzzle::with_letter(
        probably_meant(character).and_then(|meant| meant.chars().next()).unwrap_or(character),
    )
}

/// How much of a text could be cells.
#[derive(Default)]
struct Tally {
    cells: usize,
    /// Everything but punctuation.
    symbols: usize,
    /// Symbols such as `|` and `-`, which may be decoration.
    signs: usize,
}

impl Tally {
    fn of(text: &str, is_cell: &dyn Fn(char) -> bool) -> Self {
        let mut tally = Self::default();
        for symbol in text.chars().filter(|&character| punctuation(character).is_none()) {
            let width = probably_meant(symbol).map_or(1, str::len);
            tally.symbols += width;
            if is_cell(symbol) {
                tally.cells += width;
            } else if symbol.is_ascii_punctuation() {
                tally.signs += 1;
            }
        }
        tally
    }

    fn is_mostly_cells(&self) -> bool {
        self.cells >= 2 && 2 * self.cells > self.symbols - self.signs
    }

    fn has_one_stranger(&self) -> bool {
        self.cells + 1 == self.symbols
    }
}

fn tally_for(text: &str, puzzle: Puzzle) -> Tally {
    Tally::of(text, &|symbol| puzzle_of(symbol) == Some(puzzle))
}

fn tallies(text: &str) -> impl Iterator<Item = Tally> {
    [Puzzle::Flood, Puzzle::Painter].into_iter().map(|puzzle| tally_for(text, puzzle))
}

/// Whether a line could be a damaged row of some board.
pub fn is_like_any_row(line: &str) -> bool {
    tallies(line).any(|tally| tally.is_mostly_cells() || tally.has_one_stranger())
}

/// Whether a line of prose, where a row is due, is really a damaged row or size line.
pub fn interrupts_input(line: &str, following: &Phrases) -> bool {
    is_like_any_row(line)
        || line.trim_ascii_start().starts_with(|first: char| first.is_ascii_digit())
        || following.clone().next().is_some_and(|next| next.kind == phrases::Kind::Row)
}

/// Whether a line of prose holds something like `row`, a sound row of the board beside it.
pub fn is_like_row(text: &str, line: &Phrase, row: &Phrase, puzzle: Puzzle) -> bool {
    let line = text.part(label::literal_or_whole(text, line));
    let whole = tally_for(line, puzzle);
    let only_signs_differ = whole.cells > 0 && whole.cells + whole.signs == whole.symbols;
    if whole.is_mostly_cells()
        || whole.symbols == row.cells && (whole.has_one_stranger() || only_signs_differ)
    {
        return true;
    }
    // Among other words, "big" and "box" are only words, unless the board is in lower case too.
    let any_case = text.part(row.span.clone()).bytes().any(|byte| byte.is_ascii_lowercase());
    let is_cell = |symbol: char| {
        puzzle_of(symbol) == Some(puzzle) && (any_case || !symbol.is_ascii_lowercase())
    };
    // A sign or a change of script sets a row off as well as a space does: `输入：XOX`, `XOX#top`.
    let words = line.split(|symbol: char| !symbol.is_ascii_alphanumeric() && !is_cell(symbol));
    let (mut stretch, mut has_letter) = (0, false);
    words.filter(|word| !word.is_empty()).any(|word| {
        let tally = Tally::of(word, &is_cell);
        let is_whole = tally.cells == tally.symbols;
        // Zeros and dots alone are numbers and ellipses.
        has_letter = is_whole && has_letter
            || word.contains(|symbol: char| {
                is_cell(symbol) && !matches!(symbol, '0' | '.' | '…' | '。')
            });
        stretch = if is_whole { stretch + tally.cells } else { 0 };
        let longest_run = word.split(|symbol| !is_cell(symbol)).map(str::len).max().unwrap_or(0);
        has_letter
            && (stretch >= row.cells.min(3)
                || longest_run >= row.cells.max(3)
                || tally.is_mostly_cells() && [tally.symbols, tally.cells].contains(&row.cells))
    })
}

/// Points at what keeps a phrase from being a row.
pub fn blame(text: &str, phrase: &Phrase, puzzle: Option<Puzzle>) -> Fault {
    // A damaged row is more to the point than the words around it.
    let suspicion = |word: &Token| match word.kind {
        Kind::Other
            if tallies(text.part(word.span.clone())).any(|tally| tally.is_mostly_cells()) =>
        {
            0
        }
        Kind::Other => 1,
        Kind::Number => 2,
        _ => 3,
    };
    let culprit = Tokens::new(text, label::literal_or_whole(text, phrase))
        .filter(Token::is_word)
        .min_by_key(suspicion);
    let span = culprit.map_or(phrase.span.clone(), |word| word.span);
    let word = text.part(span.clone());
    let mut strangers =
        word.char_indices().filter(|&(_, symbol)| Puzzle::with_letter(symbol).is_none());
    let (offset, found) = strangers.next().unwrap_or_default();
    let part_of_number = word.bytes().any(|byte| matches!(byte, b'1'..=b'9'));
    let puzzle =
        puzzle.or_else(|| text.part(phrase.span.clone()).chars().find_map(Puzzle::with_letter));
    let problem = match probably_meant(found) {
        _ if found.is_ascii_digit() && part_of_number => Problem::RunTogether,
        Some(meant) if puzzle.is_none() || puzzle == puzzle_of(found) => {
            Problem::Lookalike { found, meant }
        }
        _ => Problem::UnknownLetter { found, puzzle },
    };
    problem.at(span.start + offset)
}

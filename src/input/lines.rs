//! What each line is: numbers, rows or prose.

use super::letters;
use super::tokens::{self, Delimiter, tokens};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Nothing but delimiters.
    Blank,
    /// Only numbers, and perhaps a comment after them.
    Numbers,
    Rows,
    /// Numbers and then cells, as when all the input is on one line.
    SizedRows,
    /// A line with any other word in it.
    Prose,
    /// The `grid =` or `Input:` in front of some input.
    Label,
}

#[derive(Clone, Copy)]
pub struct Line {
    pub kind: Kind,
    /// Where the blank lines above it start. They may hold its opening brackets.
    pub lead_in: usize,
    pub start: usize,
    /// Before the line end, and before a comment on numbers.
    pub end: usize,
    /// Where the next line starts.
    pub next: usize,
}

impl Line {
    /// The text from `start` to the end of its line.
    pub fn at(text: &str, start: usize) -> Self {
        let end = text.len();
        let mut line = Self { kind: Kind::Blank, lead_in: start, start, end, next: end };
        let mut comment = None;
        for token in tokens(text, start) {
            match (line.kind, token.kind) {
                (_, tokens::Kind::Delimiter(Delimiter::LineEnd)) => {
                    line.end = token.start;
                    line.next = token.end;
                    break;
                }
                _ if comment.is_some() => {}
                (Kind::Numbers, _) if opens_comment(&text[token.start..]) => {
                    comment = Some(token.start);
                }
                (_, tokens::Kind::Foreign) => line.kind = Kind::Prose,
                (Kind::Blank, tokens::Kind::Number) => line.kind = Kind::Numbers,
                (Kind::Blank, tokens::Kind::Cells) => line.kind = Kind::Rows,
                (Kind::Numbers, tokens::Kind::Cells) => line.kind = Kind::SizedRows,
                (_, tokens::Kind::Cells | tokens::Kind::Number | tokens::Kind::Delimiter(_)) => {}
            }
        }
        Self { end: comment.unwrap_or(line.end), ..line }
    }

    pub fn of(self, text: &str) -> &str {
        &text[self.start..self.end]
    }

    pub fn has_rows(self) -> bool {
        matches!(self.kind, Kind::Rows | Kind::SizedRows)
    }

    pub fn is_text(self) -> bool {
        matches!(self.kind, Kind::Prose | Kind::Label)
    }

    /// What follows the last `=` or `:`, unless that is a comparison or a typo among cells.
    pub fn after_label(self, text: &str) -> Option<Self> {
        let (label, rest) = self.of(text).rsplit_once(['=', ':', '：'])?;
        let is_comparison = label.ends_with(['=', '!']);
        let is_name = tokens(label, 0).any(|word| word.kind == tokens::Kind::Foreign);
        let is_label = !is_comparison && (is_name || opens_bracket(rest));
        is_label.then(|| Self::at(text, self.end - rest.len()))
    }
}

pub fn opens_comment(text: &str) -> bool {
    matches!(text.as_bytes(), [b'#', ..] | [b'/', b'/', ..])
}

fn opens_bracket(text: &str) -> bool {
    text.trim_ascii_start().chars().next().and_then(Delimiter::of) == Some(Delimiter::Open)
}

/// The lines from `start` that are not blank. A label counts as a line of its own.
pub fn lines(text: &str, mut start: usize) -> impl Iterator<Item = Line> {
    std::iter::from_fn(move || {
        let mut line = next_filled(text, start)?;
        if line.kind == Kind::Prose
            && let Some(rest) = line.after_label(text)
            && opens_input(text, rest)
        {
            line = Line { kind: Kind::Label, end: rest.start, next: rest.start, ..line };
        }
        start = line.next;
        Some(line)
    })
}

pub fn next_filled(text: &str, lead_in: usize) -> Option<Line> {
    let mut line = Line::at(text, lead_in);
    while line.kind == Kind::Blank && line.next < text.len() {
        line = Line::at(text, line.next);
    }
    (line.kind != Kind::Blank).then_some(Line { lead_in, ..line })
}

/// Whether the `rest` of a labelled line is input. In `Week: 3` and `Colours: RGB` it seldom is.
fn opens_input(text: &str, rest: Line) -> bool {
    let content = rest.of(text);
    let below = || next_filled(text, rest.next).map_or(Kind::Prose, |line| line.kind);
    let numbers = tokens(content, 0).filter(|token| token.kind == tokens::Kind::Number);
    let is_several_cells = content.bytes().filter(|&byte| letters::is_cell(byte)).nth(1).is_some();
    match rest.kind {
        Kind::Prose | Kind::Label => false,
        Kind::Blank => opens_bracket(content),
        Kind::Numbers => numbers.count() == 2 || below() == Kind::Numbers,
        Kind::Rows | Kind::SizedRows => {
            opens_bracket(content) || is_several_cells && below() == Kind::Prose
        }
    }
}

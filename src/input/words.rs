//! The words of the input, each with a summary of the delimiters in front of it.

use super::lines::{self, Line};
use super::tokens::{Delimiter, Kind, Token};

/// The delimiters between two words.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    pub start: usize,
    pub line_ends: usize,
    pub closers: usize,
    commas: usize,
    tabs: usize,
    /// Whether it has a slash or a bracket.
    pub is_cut: bool,
    pub has_quote: bool,
    /// Whether the next word is just inside a quote.
    pub opens_quote: bool,
    /// Whether the next word is the first inside a bracket.
    pub opens_bracket: bool,
    /// The empty fields in front of the next word, if it is first in its line or bracket.
    pub margin: Option<usize>,
    /// Where the field after the last word begins, if a comma or a tab opens one.
    pub next_field: Option<usize>,
    pub second_line: Option<usize>,
    /// A whole line of empty fields.
    pub empty_row: Option<usize>,
    /// The first comma or tab since a line end.
    separator_in_line: Option<usize>,
}

impl Gap {
    #[inline]
    fn add(&mut self, delimiter: Delimiter, token: Token) {
        match delimiter {
            Delimiter::Space => return,
            Delimiter::Quote => self.has_quote = true,
            Delimiter::Tab => {
                self.tabs += 1;
                self.add_separator(token);
            }
            Delimiter::Comma => {
                self.commas += 1;
                self.margin = self.margin.map(|fields| fields + 1);
                self.add_separator(token);
            }
            Delimiter::Open | Delimiter::Close | Delimiter::Slash => {
                self.is_cut = true;
                self.closers += usize::from(delimiter == Delimiter::Close);
                self.opens_bracket = delimiter == Delimiter::Open;
                self.margin = self.opens_bracket.then_some(0);
            }
            Delimiter::LineEnd => {
                self.line_ends += 1;
                self.second_line.get_or_insert(token.end);
                self.empty_row = self.empty_row.or(self.separator_in_line.take());
                if !self.opens_bracket {
                    self.margin = Some(0);
                }
            }
        }
        self.opens_quote = delimiter == Delimiter::Quote;
    }

    fn add_separator(&mut self, token: Token) {
        if !self.ends_row() {
            self.next_field.get_or_insert(token.end);
        } else if !self.is_cut {
            self.separator_in_line.get_or_insert(token.start);
        }
    }

    pub fn ends_row(&self) -> bool {
        self.is_cut || self.line_ends > 0
    }

    /// Beside a comma, tabs are only spacing.
    pub fn holds_empty_field(&self) -> bool {
        self.commas > 1 || self.commas == 0 && self.tabs > 1
    }
}

/// A cursor over the words of the input. It stops at the first line of prose.
#[derive(Clone)]
pub struct Words<'a> {
    pub text: &'a str,
    pub gap: Gap,
    pub next: Option<Token>,
    /// The line of the next word, or else the one that ended the input.
    pub line: Line,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str, start: usize) -> Self {
        let gap = Gap { start, margin: Some(0), ..Gap::default() };
        let mut words = Self { text, gap, next: None, line: Line::at(text, start) };
        words.cross_gap();
        words
    }

    /// Takes the next word, if it is of this kind.
    #[inline]
    pub fn take(&mut self, kind: Kind) -> Option<Token> {
        let word = self.peek(kind)?;
        self.resume_at(word.end);
        Some(word)
    }

    pub fn peek(&self, kind: Kind) -> Option<Token> {
        self.next.filter(|word| word.kind == kind)
    }

    /// Moves on to `end`, which is the end of a word.
    pub fn resume_at(&mut self, end: usize) {
        self.gap = Gap { start: end, ..Gap::default() };
        self.cross_gap();
    }

    /// Where the next word starts, or else where the input ends.
    pub fn position(&self) -> usize {
        let end = if self.line.is_text() { self.line.start } else { self.text.len() };
        self.next.map_or(end, |word| word.start)
    }

    fn cross_gap(&mut self) {
        self.next = self.token_at(self.gap.start);
        while let Some(token @ Token { kind: Kind::Delimiter(delimiter), .. }) = self.next {
            self.gap.add(delimiter, token);
            self.next = self.token_at(token.end);
        }
    }

    #[inline(always)]
    fn token_at(&mut self, start: usize) -> Option<Token> {
        if start >= self.line.next {
            self.line = Line::at(self.text, start);
        }
        if self.line.kind == lines::Kind::Prose {
            None
        } else if start == self.line.end && start < self.line.next {
            Some(Token { kind: Kind::Delimiter(Delimiter::LineEnd), start, end: self.line.next })
        } else {
            Token::at(self.text, start)
        }
    }
}

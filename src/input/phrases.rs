//! Tokens to phrases: rows, lines of numbers, and lines of prose.

use super::letters;
use super::tokens::{self, Token, Tokens};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Row,
    Numbers,
    /// Numbers and cells side by side.
    Mixed,
    /// A whole line with some other word in it.
    Prose,
}

#[derive(Clone)]
pub struct Phrase {
    pub kind: Kind,
    pub span: Range<usize>,
    /// How many cell letters it holds.
    pub cells: usize,
}

impl Phrase {
    /// Whether the phrase is cell letters and nothing else.
    pub fn is_plain(&self) -> bool {
        self.cells == self.span.len()
    }

    pub fn words<'a>(&self, text: &'a str) -> impl Iterator<Item = Token> + Clone + use<'a> {
        Tokens::new(text, self.span.clone()).filter(Token::is_word)
    }

    /// Where its first word begins.
    pub fn start(&self, text: &str) -> usize {
        self.words(text).next().map_or(self.span.start, |word| word.span.start)
    }
}

#[derive(Clone)]
pub struct Phrases<'a> {
    text: &'a str,
    position: usize,
    /// The text before this place is known not to be prose.
    checked_to: usize,
    word_by_word: bool,
}

impl<'a> Phrases<'a> {
    pub fn new(text: &'a str, position: usize) -> Self {
        Self { text, position, checked_to: position, word_by_word: false }
    }

    /// Makes every word a phrase of its own.
    pub fn word_by_word(self) -> Self {
        Self { word_by_word: true, ..self }
    }

    fn tokens(&self) -> Tokens<'a> {
        Tokens::new(self.text, self.position..self.text.len())
    }

    /// Nearly every line of a large input is one run of letters, which needs no tokens.
    #[inline]
    fn plain_row(&mut self) -> Option<Phrase> {
        let span = self.position..letters::end_of_run(self.text, self.position);
        let line_end = match self.text.as_bytes()[span.end..] {
            _ if span.is_empty() => return None,
            [] => 0,
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return None,
        };
        self.position = span.end + line_end;
        Some(Phrase { kind: Kind::Row, cells: span.len(), span })
    }

    /// Looks over the line that begins here, and takes it whole if it is prose.
    fn prose_line(&mut self) -> Option<Phrase> {
        let (mut is_prose, mut line_end) = (false, self.text.len()..self.text.len());
        for token in self.tokens() {
            is_prose |= token.kind == tokens::Kind::Other;
            if token.kind == tokens::Kind::LineEnd {
                line_end = token.span;
                break;
            }
        }
        self.checked_to = line_end.end;
        is_prose.then(|| {
            let start = std::mem::replace(&mut self.position, line_end.end);
            Phrase { kind: Kind::Prose, span: start..line_end.start, cells: 0 }
        })
    }

    /// Takes everything up to the next row end, which may be nothing.
    fn up_to_row_end(&mut self) -> Option<Phrase> {
        let (mut cells, mut cells_at_quote, mut has_number) = (0, 0, false);
        let mut end = self.text.len()..self.text.len();
        for Token { kind, span } in self.tokens() {
            match kind {
                tokens::Kind::Cells => cells += span.len(),
                tokens::Kind::Number | tokens::Kind::Other => has_number = true,
                // Quotes around one cell mean nothing, but around several they mark a row.
                tokens::Kind::Quote if cells <= cells_at_quote + 1 => cells_at_quote = cells,
                _ => {
                    end = span;
                    break;
                }
            }
            if self.word_by_word && (cells > 0 || has_number) {
                end = span.end..span.end;
                break;
            }
        }
        let span = std::mem::replace(&mut self.position, end.end)..end.start;
        let kind = match (cells > 0, has_number) {
            (true, false) => Kind::Row,
            (false, true) => Kind::Numbers,
            (true, true) => Kind::Mixed,
            (false, false) => return None,
        };
        Some(Phrase { kind, span, cells })
    }

    fn next_from_tokens(&mut self) -> Option<Phrase> {
        while self.position < self.text.len() {
            let prose = if self.position >= self.checked_to { self.prose_line() } else { None };
            if let Some(phrase) = prose.or_else(|| self.up_to_row_end()) {
                return Some(phrase);
            }
        }
        None
    }
}

impl Iterator for Phrases<'_> {
    type Item = Phrase;

    #[inline]
    fn next(&mut self) -> Option<Phrase> {
        self.plain_row().or_else(|| self.next_from_tokens())
    }
}

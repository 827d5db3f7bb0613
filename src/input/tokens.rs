//! Text to words and the few marks that give structure. All other punctuation falls away here.

use super::letters;
use crate::part::Part;
use std::ops::Range;

/// What a character is, if it is not part of a word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Punctuation {
    LineEnd,
    Space,
    /// Comma, semicolon or tab.
    Separator,
    Quote,
    Open,
    Close,
    Slash,
}

pub fn punctuation(character: char) -> Option<Punctuation> {
    Some(match character {
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
            Punctuation::LineEnd
        }
        ',' | ';' | '\t' | '，' | '；' | '、' => Punctuation::Separator,
        '"' | '\'' | '`' | '‘' | '’' | '“' | '”' | '「' | '」' => Punctuation::Quote,
        '[' | '(' | '{' | '【' | '（' | '［' => Punctuation::Open,
        ']' | ')' | '}' | '】' | '）' | '］' => Punctuation::Close,
        '/' | '／' => Punctuation::Slash,
        // These cannot be seen: DOS's end-of-file mark, a soft hyphen, and the zero-width family.
        '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {
            Punctuation::Space
        }
        _ if character.is_whitespace() => Punctuation::Space,
        _ => return None,
    })
}

/// Where each line end of `text` begins and ends. A carriage return and a line feed are one.
pub fn line_ends(text: &str) -> impl Iterator<Item = Range<usize>> {
    Tokens::new(text, 0..text.len())
        .filter(|token| token.kind == Kind::LineEnd)
        .map(|token| token.span)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A word made only of cell letters.
    Cells,
    Number,
    /// Any other word.
    Other,
    Quote,
    /// A slash or a closing bracket.
    RowEnd,
    LineEnd,
}

#[derive(Clone)]
pub struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

impl Token {
    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Cells | Kind::Number | Kind::Other)
    }
}

#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    rest: Range<usize>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, span: Range<usize>) -> Self {
        Self { text, rest: span }
    }

    /// Finishes the word that begins at `start`.
    fn word(&self, start: usize) -> (Kind, usize) {
        let cells_end = letters::end_of_run(self.text, start).min(self.rest.end);
        let tail = self.text.part(cells_end..self.rest.end);
        let end = cells_end + tail.find(|next| punctuation(next).is_some()).unwrap_or(tail.len());
        // The `r` of `r"R.B"` is source code, though it would pass for a cell.
        let is_prefix =
            matches!(tail.as_bytes(), [b'"' | b'\'', b'.' | b'A'..=b'Z' | b'a'..=b'z', ..]);
        if end == cells_end && !is_prefix {
            (Kind::Cells, end)
        } else if self.text.as_bytes()[start..end].iter().all(u8::is_ascii_digit) {
            (Kind::Number, end)
        } else {
            (Kind::Other, end)
        }
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        loop {
            let (start, rest) = (self.rest.start, self.text.part(self.rest.clone()));
            let first = rest.chars().next()?;
            self.rest.start += if rest.starts_with("\r\n") { 2 } else { first.len_utf8() };
            let (kind, end) = match punctuation(first) {
                None => self.word(start),
                Some(Punctuation::LineEnd) => (Kind::LineEnd, self.rest.start),
                Some(Punctuation::Close | Punctuation::Slash) => (Kind::RowEnd, self.rest.start),
                Some(Punctuation::Quote) => (Kind::Quote, self.rest.start),
                Some(Punctuation::Space | Punctuation::Separator | Punctuation::Open) => continue,
            };
            self.rest.start = end;
            return Some(Token { kind, span: start..end });
        }
    }
}

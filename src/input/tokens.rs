//! Text to words and delimiters. Every character belongs to exactly one token.

use super::letters;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A word made only of cell letters.
    Cells,
    Number,
    /// Any other word.
    Foreign,
    Delimiter(Delimiter),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delimiter {
    Space,
    Tab,
    /// A comma or a semicolon.
    Comma,
    Quote,
    Open,
    Close,
    Slash,
    LineEnd,
}

impl Delimiter {
    #[inline(always)]
    pub fn of(character: char) -> Option<Self> {
        Some(match character {
            '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Self::LineEnd,
            '\t' => Self::Tab,
            ',' | ';' | '，' | '；' | '、' => Self::Comma,
            '"' | '\'' | '`' | '‘' | '’' | '“' | '”' | '「' | '」' => Self::Quote,
            '[' | '(' | '{' | '【' | '（' | '［' => Self::Open,
            ']' | ')' | '}' | '】' | '）' | '］' => Self::Close,
            '/' | '／' => Self::Slash,
            // These cannot be seen: DOS's end-of-file mark, a soft hyphen, the zero-width family.
            '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => Self::Space,
            _ if character.is_whitespace() => Self::Space,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy)]
pub struct Token {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
}

impl Token {
    /// The token that begins at `start`, unless the text ends there.
    #[inline(always)]
    pub fn at(text: &str, start: usize) -> Option<Self> {
        let rest = &text[start..];
        let first = rest.chars().next()?;
        let Some(delimiter) = Delimiter::of(first) else { return Some(Self::word(text, start)) };
        let length = if rest.starts_with("\r\n") { 2 } else { first.len_utf8() };
        Some(Self { kind: Kind::Delimiter(delimiter), start, end: start + length })
    }

    #[inline(always)]
    fn word(text: &str, start: usize) -> Self {
        let cells_end = start + letters::run_length(&text.as_bytes()[start..]);
        let tail = &text[cells_end..];
        let end = cells_end + tail.find(|next| Delimiter::of(next).is_some()).unwrap_or(tail.len());
        // The `r` of `r"R.B"` is source code, though it would pass for a cell.
        let is_prefix =
            matches!(tail.as_bytes(), [b'"' | b'\'', b'.' | b'A'..=b'Z' | b'a'..=b'z', ..]);
        let kind = if end == cells_end && !is_prefix {
            Kind::Cells
        } else if text.as_bytes()[start..end].iter().all(u8::is_ascii_digit) {
            Kind::Number
        } else {
            Kind::Foreign
        };
        Self { kind, start, end }
    }

    pub fn of(self, text: &str) -> &str {
        &text[self.start..self.end]
    }

    /// A number that overflows reads as `usize::MAX`, which every limit refuses.
    pub fn value(self, text: &str) -> usize {
        self.of(text).parse().unwrap_or(usize::MAX)
    }

    pub fn length(self) -> usize {
        self.end - self.start
    }
}

/// The tokens from `start` on.
pub fn tokens(text: &str, mut start: usize) -> impl Iterator<Item = Token> {
    std::iter::from_fn(move || Token::at(text, start).inspect(|token| start = token.end))
}

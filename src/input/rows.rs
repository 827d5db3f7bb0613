//! Words to rows, and what must hold from one row to the next.

use super::error::{Fault, fault};
use super::letters::{BoardBuilder, is_cell};
use super::likeness::blame;
use super::lines::Line;
use super::tokens::{Delimiter, Kind, Token};
use super::words::{Gap, Words};
use crate::Puzzle;

/// Where one row ends and the next begins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowBreaks {
    /// A row goes on until a line end, a slash or a bracket ends it.
    Lines,
    /// Each word is a row, though single letters fill a row of a promised width.
    Words,
}

/// How a row is written: `RB.`, `"RB."`, `[RB.]` or `R, B, .`.
#[derive(PartialEq, Eq)]
pub enum RowStyle {
    Plain,
    Quoted,
    Bracketed,
    SingleCells,
}

#[derive(Clone, Copy)]
pub struct Row {
    pub start: usize,
    end: usize,
    pub cells: usize,
    words: usize,
    /// How many empty fields come before it.
    pub margin: usize,
    /// Where an empty field follows it.
    padding: Option<usize>,
    /// Its first word of two dots or more, which may be an ellipsis.
    dots: Option<Token>,
    line: Line,
}

impl Row {
    pub fn take(words: &mut Words, breaks: RowBreaks, width: usize) -> Result<Option<Self>, Fault> {
        let Some(mut word) = words.peek(Kind::Cells) else { return Ok(None) };
        let mut row = Self {
            start: word.start,
            end: word.end,
            cells: 0,
            words: 0,
            margin: words.gap.margin.unwrap_or(0),
            padding: None,
            dots: None,
            line: words.line,
        };
        let mut is_wrapped = words.gap.opens_bracket;
        let mut is_quoted = words.gap.opens_quote;
        loop {
            words.resume_at(word.end);
            let gap = &words.gap;
            row.end = word.end;
            row.cells += word.length();
            row.words += 1;
            if row.dots.is_none()
                && word.length() > 1
                && word.of(words.text).bytes().all(|byte| byte == b'.')
            {
                row.dots = Some(word);
            }
            row.padding = gap.next_field;
            // Indented JSON gives each cell a line, with a comma at its end.
            is_wrapped &= word.length() == 1 && row.padding.is_some();
            is_wrapped &= gap.line_ends > 0 && !gap.is_cut;
            let closes_quote = is_quoted && gap.has_quote && row.cells > 1;
            let is_full = breaks == RowBreaks::Words && (word.length() > 1 || row.cells >= width);
            if gap.ends_row() && !is_wrapped || closes_quote || is_full {
                return Ok(Some(row));
            }
            is_quoted &= !gap.has_quote;
            word = match words.next {
                Some(next) if next.kind == Kind::Cells => next,
                Some(_) if breaks == RowBreaks::Lines => return Err(blame(words.text, words.line)),
                None if words.line.is_text() => return Err(blame(words.text, words.line)),
                Some(_) | None => return Ok(Some(row)),
            };
            if gap.holds_empty_field() {
                return Err(fault!(gap.next_field.unwrap_or(gap.start), EMPTY_FIELD));
            }
        }
    }

    /// Adds the row to a `builder` of the same width. Fails if a letter is of the other puzzle.
    pub fn copy(&self, text: &str, builder: &mut BoardBuilder) -> bool {
        if self.words == 1 {
            return builder.push_row(&text.as_bytes()[self.start..]);
        }
        // Between the words are only delimiters, and no byte of those is a letter or a dot.
        let mut letters = Vec::with_capacity(self.cells);
        letters.extend(text[self.start..self.end].bytes().filter(|&byte| is_cell(byte)));
        builder.push_row(&letters)
    }

    /// Where a row that is short of cells has an empty field instead.
    pub fn missing_field(&self, columns: usize) -> Option<usize> {
        self.padding.filter(|_| self.cells < columns && self.cells == self.words)
    }

    pub fn check_letters(&self, text: &str, puzzle: Puzzle) -> Result<(), Fault> {
        for (offset, found) in text[self.start..self.end].char_indices() {
            if Puzzle::with_letter(found).is_some_and(|other| other != puzzle) {
                return Err(match puzzle {
                    Puzzle::Flood => fault!(self.start + offset, PAINTER_IN_FLOOD, found),
                    Puzzle::Painter => fault!(self.start + offset, FLOOD_IN_PAINTER, found),
                });
            }
        }
        Ok(())
    }

    /// Refuses dots that stand among single cells, as in `R, B, ..., G`.
    pub fn check_no_cells_left_out(&self) -> Result<(), Fault> {
        let Some(dots) = self.dots else { return Ok(()) };
        let other_cells = self.cells - dots.length();
        let is_among_single_cells = other_cells > 0 && other_cells == self.words - 1;
        if is_among_single_cells { Err(fault!(dots.start, ELLIPSIS)) } else { Ok(()) }
    }

    /// Refuses dots that are written unlike the `first` row, as in `["RB.", ..., ".GB"]`.
    pub fn check_no_rows_left_out(&self, text: &str, first: &Self) -> Result<(), Fault> {
        let opening_dots = |row: &Self| row.dots.filter(|dots| dots.start == row.start);
        let dots = opening_dots(self).or(opening_dots(first));
        let unlike = dots.filter(|_| self.style(text) != first.style(text));
        unlike.map_or(Ok(()), |dots| Err(fault!(dots.start, ELLIPSIS)))
    }

    pub fn style(&self, text: &str) -> RowStyle {
        let before = text[..self.start].chars().next_back().and_then(Delimiter::of);
        let after = text[self.end..].chars().next().and_then(Delimiter::of);
        match (before, after) {
            _ if self.words == self.cells && self.cells > 1 => RowStyle::SingleCells,
            (Some(Delimiter::Quote), Some(Delimiter::Quote)) => RowStyle::Quoted,
            (Some(Delimiter::Open), Some(Delimiter::Close)) => RowStyle::Bracketed,
            _ => RowStyle::Plain,
        }
    }

    /// Refuses blanks that hold the place of cells, seen against the `first` row of the board.
    pub fn check_against(&self, text: &str, first: &Self, gap_above: &Gap) -> Result<(), Fault> {
        let is_parted = || text[self.start..self.end].contains([',', ';', '\t']);
        let has_fields = || self.cells == self.words && (self.padding.is_some() || is_parted());
        if let Some(empty_row) = gap_above.empty_row.filter(|_| has_fields()) {
            return Err(fault!(empty_row, EMPTY_FIELD));
        }
        if self.margin != first.margin {
            let left = if self.margin < first.margin { self } else { first };
            let right = if self.margin < first.margin { first } else { self };
            return Err(fault!(left.padding.unwrap_or(right.line.start), EMPTY_FIELD));
        }
        if gap_above.line_ends > 0 { check_alignment(text, first.line, self.line) } else { Ok(()) }
    }
}

/// In a bare board on one line, each word is a row. But single letters, as in `X O X`, are one row.
pub fn bare_row_breaks(words: &Words) -> Result<RowBreaks, Fault> {
    let mut ahead = words.clone();
    let first = Row::take(&mut ahead, RowBreaks::Lines, 0)?;
    let Some(row) = first.filter(|_| ahead.next.is_none()) else { return Ok(RowBreaks::Lines) };
    if row.words < row.cells {
        return Ok(RowBreaks::Words);
    }
    // A change of separator hints at more than one row, as in `X O; O X`.
    let gaps = words.text[row.start + 1..row.end]
        .split_terminator(|symbol| Delimiter::of(symbol).is_none());
    let mut commas = gaps.map(|gap| {
        gap.chars().find(|&delimiter| Delimiter::of(delimiter) == Some(Delimiter::Comma))
    });
    let usual = commas.next();
    let is_even = commas.all(|comma| Some(comma) == usual);
    if is_even { Ok(RowBreaks::Lines) } else { Err(fault!(row.start, TWO_READINGS)) }
}

/// In two lines of equal length, a space or tab above or below a cell stands for an empty cell.
fn check_alignment(text: &str, upper: Line, lower: Line) -> Result<(), Fault> {
    let pairs = || upper.of(text).bytes().zip(lower.of(text).bytes());
    let is_plain = |byte: u8| is_cell(byte) || byte == b' ' || byte == b'\t';
    let are_alike = upper.of(text).len() == lower.of(text).len()
        && pairs().all(|(above, below)| is_plain(above) && is_plain(below));
    let column = pairs().position(|(above, below)| is_cell(above) != is_cell(below));
    let Some(column) = column.filter(|_| are_alike) else { return Ok(()) };
    let is_in_upper = is_cell(text.as_bytes()[lower.start + column]);
    let blank = column + if is_in_upper { upper.start } else { lower.start };
    // Flood has no empty cell, and someone who writes dots does not mean a space as one.
    let lacks_blanks = |line: Line| !line.of(text).contains(['.', 'X', 'O', 'x', 'o']);
    if text.as_bytes()[blank] == b'\t' {
        Err(fault!(blank, EMPTY_FIELD))
    } else if lacks_blanks(upper) && lacks_blanks(lower) {
        Err(fault!(blank, SPACE_FOR_DOT))
    } else {
        Ok(())
    }
}

/// With no sizes to go by, rows that are spaced unevenly might be two boards.
pub fn check_spacing(first: &Gap, other: &Gap) -> Result<(), Fault> {
    let width = |gap: &Gap| gap.line_ends.saturating_sub(1) + gap.closers;
    if width(first) == width(other) {
        return Ok(());
    }
    let wider = if width(first) > width(other) { first } else { other };
    let blank_line = wider.second_line.filter(|_| wider.line_ends > 1);
    Err(fault!(blank_line.unwrap_or(wider.start), ONE_BOARD_OR_TWO))
}

//! Numbers and rows to boards.
//!
//! ```text
//!     input = count? case+ | row+
//!     case  = size row+
//!     size  = rows columns | rows        (the second for Painter only)
//! ```

use super::error::{Fault, excerpt, fault};
use super::letters::BoardBuilder;
use super::likeness::{BareRows, blame, could_be_size, resembles_row};
use super::lines::next_filled;
use super::rows::{Row, RowBreaks, RowStyle, bare_row_breaks, check_spacing};
use super::tokens::{Kind, Token};
use super::words::Words;
use crate::{Board, MAX_CELLS, Puzzle};

/// The part of a text that was read.
pub struct Input {
    pub start: usize,
    pub end: usize,
    pub count: Option<Token>,
    pub cases: usize,
    /// What its rows look like, if it has no sizes.
    pub bare: Option<BareRows>,
}

impl Input {
    pub fn check_count(&self, text: &str) -> Result<(), Fault> {
        self.count.filter(|count| count.value(text) != self.cases).map_or(Ok(()), |count| {
            let promised = excerpt(count.of(text));
            Err(fault!(count.start, WRONG_COUNT, promised, found = self.cases))
        })
    }
}

/// Reads the input that begins at `start`.
pub fn read(text: &str, start: usize, each: &mut dyn FnMut(Board)) -> Result<Input, Fault> {
    let words = Words::new(text, start);
    let mut reader = Reader { text, words, breaks: RowBreaks::Lines, puzzle: None, size: None };
    if reader.words.peek(Kind::Number).is_none() {
        return reader.bare_board(each);
    }
    let is_counted = reader.choose_shape()?;
    reader.cases(is_counted, each)
}

#[derive(Clone, Copy)]
struct Size {
    rows: usize,
    columns: Option<usize>,
    start: usize,
}

#[derive(Clone)]
struct Reader<'a> {
    text: &'a str,
    words: Words<'a>,
    breaks: RowBreaks,
    /// Settled by the first cell letter.
    puzzle: Option<Puzzle>,
    /// What was promised for the board being read.
    size: Option<Size>,
}

impl Reader<'_> {
    fn bare_board(mut self, each: &mut dyn FnMut(Board)) -> Result<Input, Fault> {
        let start = self.words.gap.start;
        self.breaks = bare_row_breaks(&self.words)?;
        let board = self.board()?;
        let end = self.words.position();
        let bare_rows = BareRows::of(&board, &self.text[start..end]);
        each(board);
        Ok(Input { start, end, count: None, cases: 1, bare: Some(bare_rows) })
    }

    /// For input with sizes: chooses where rows break, and says whether the first number is a count.
    fn choose_shape(&mut self) -> Result<bool, Fault> {
        let mut ahead = self.words.clone();
        ahead.take(Kind::Number);
        let first_stands_alone = ahead.gap.ends_row();
        let numbers = 1 + std::iter::from_fn(|| ahead.take(Kind::Number)).count();
        let has_more_lines =
            next_filled(self.text, self.words.line.next).is_some_and(|line| !line.is_text());
        if has_more_lines || ahead.gap.ends_row() {
            return Ok(first_stands_alone && numbers > 1);
        }
        self.breaks = RowBreaks::Words;
        if numbers != 2 {
            return Ok(numbers > 2);
        }
        // The two numbers are rows and columns, or a count and rows. Both can fit, and they give
        // the same board only if it has one cell.
        match (self.trial(true), self.trial(false)) {
            (Ok(2..), Ok(_)) => Err(fault!(self.words.position(), TWO_READINGS)),
            (Err(counted), Err(uncounted)) => Ok(counted.offset > uncounted.offset),
            (counted, _) => Ok(counted.is_ok()),
        }
    }

    /// How many cells the input has, if it can be read this way.
    fn trial(&self, is_counted: bool) -> Result<usize, Fault> {
        let mut cells = 0;
        let input = self.clone().cases(is_counted, &mut |board| cells += board.cell_count())?;
        input.check_count(self.text).map(|()| cells)
    }

    fn cases(mut self, is_counted: bool, each: &mut dyn FnMut(Board)) -> Result<Input, Fault> {
        let start = self.words.gap.start;
        let count = if is_counted { self.words.take(Kind::Number) } else { None };
        let mut cases = 0;
        while let Some(rows) = self.words.peek(Kind::Number) {
            self.size = Some(self.size(rows)?);
            each(self.board()?);
            cases += 1;
        }
        Ok(Input { start, end: self.words.position(), count, cases, bare: None })
    }

    fn size(&mut self, first: Token) -> Result<Size, Fault> {
        let line = self.words.line;
        self.words.resume_at(first.end);
        let second = if self.words.gap.ends_row() { None } else { self.words.take(Kind::Number) };
        let rows = first.value(self.text);
        let columns = second.map(|number| number.value(self.text));
        let cells = rows.saturating_mul(columns.unwrap_or(1));
        let more = self.words.next.filter(|_| !self.words.gap.ends_row()).map(|word| word.kind);
        let is_row_of_zeros = rows == 0 && first.length() > 1;
        if more == Some(Kind::Number) {
            Err(fault!(first.start, BAD_SIZE_LINE))
        } else if more.is_some() && self.breaks == RowBreaks::Lines || is_row_of_zeros {
            Err(blame(self.text, line))
        } else if cells == 0 {
            Err(fault!(first.start, NO_ROWS))
        } else if cells > MAX_CELLS {
            let by_columns = second.map(|number| format!("×{}", excerpt(number.of(self.text))));
            let size = excerpt(first.of(self.text)) + &by_columns.unwrap_or_default();
            Err(fault!(first.start, TOO_LARGE, size, limit = MAX_CELLS))
        } else {
            Ok(Size { rows, columns, start: first.start })
        }
    }

    fn columns(&self) -> Option<usize> {
        self.size?.columns
    }

    fn row(&mut self) -> Result<Option<Row>, Fault> {
        let width = self.columns().unwrap_or(0);
        let row = Row::take(&mut self.words, self.breaks, width)?;
        if let Some(row) = row.filter(|_| self.columns().is_none()) {
            row.check_no_cells_left_out()?;
        }
        Ok(row)
    }

    fn board(&mut self) -> Result<Board, Fault> {
        let bytes = self.text.as_bytes();
        let first = self.row()?.ok_or_else(|| self.missing_row(0))?;
        self.puzzle = self.puzzle.or_else(|| Puzzle::with_letter(bytes[first.start].into()));
        let puzzle = self.puzzle.expect("a row begins with a cell letter");
        if let Some(size @ Size { columns: None, .. }) = self.size
            && puzzle == Puzzle::Flood
        {
            return Err(fault!(size.start, BAD_SIZE_LINE));
        }
        let columns = self.columns().unwrap_or(first.cells);
        let most = self.size.map_or(MAX_CELLS / columns, |size| size.rows);
        let room = most.min((bytes.len() + 1 - first.start) / (columns + 1));
        let mut builder = BoardBuilder::new(puzzle, columns, room);
        self.add_row(&mut builder, &first, &first)?;
        let first_gap = self.words.gap;
        // The fast path does not look for an ellipsis, so it takes only boards that cannot have one.
        let may_have_ellipsis = self.size.is_none() && first.style(self.text) != RowStyle::Plain;
        while let Some(next) = self.words.peek(Kind::Cells) {
            let gap = self.words.gap;
            if self.size.is_none() {
                check_spacing(&first_gap, &gap)?;
            } else if builder.rows == most {
                return Err(fault!(next.start, EXTRA_ROW, promised = most));
            }
            let ending = &bytes[gap.start..next.start];
            if matches!(ending, b"\n" | b"\r\n" | b"/")
                && first.margin == 0
                && !may_have_ellipsis
                && let taken @ 1.. = builder.push_strict_rows(&bytes[next.start..], ending, most)
            {
                self.words.resume_at(next.start + taken - ending.len());
            } else if let Some(row) = self.row()? {
                if self.size.is_none() {
                    row.check_no_rows_left_out(self.text, &first)?;
                }
                row.check_against(self.text, &first, &gap)?;
                self.add_row(&mut builder, &first, &row)?;
            }
        }
        if self.size.is_some() && builder.rows < most {
            return Err(self.missing_row(builder.rows));
        }
        Ok(builder.finish())
    }

    fn add_row(&mut self, builder: &mut BoardBuilder, first: &Row, row: &Row) -> Result<(), Fault> {
        let rows = self.size.map_or(builder.rows + 1, |size| size.rows);
        if rows.saturating_mul(builder.columns) > MAX_CELLS {
            let size = format!("{rows}×{}", builder.columns);
            return Err(fault!(row.start, TOO_LARGE, size, limit = MAX_CELLS));
        }
        if row.cells == builder.columns && row.copy(self.text, builder) {
            return Ok(());
        }
        row.check_letters(self.text, builder.puzzle)?;
        let found = row.cells;
        let expected = builder.columns;
        Err(if let Some(field) = row.missing_field(expected) {
            fault!(field, EMPTY_FIELD)
        } else if self.columns().is_some() {
            fault!(row.start, ROW_UNLIKE_SIZE, found, expected)
        } else if builder.rows == 1 && self.row()?.is_some_and(|third| third.cells == found) {
            fault!(first.start, ROW_UNLIKE_NEXT, found = expected, expected = found)
        } else {
            fault!(row.start, ROW_UNLIKE_FIRST, found, expected)
        })
    }

    /// The error for a board that stops after `found` rows: a damaged row, or too few rows.
    fn missing_row(&self, found: usize) -> Fault {
        let Words { text, line, next, .. } = self.words;
        let is_damaged_row = match next {
            Some(number) => found == 0 || number.value(text) == 0,
            None => line.is_text() && (could_be_size(line.of(text)) || resembles_row(text, line)),
        };
        match self.size.filter(|_| !is_damaged_row) {
            Some(size) => fault!(self.words.position(), CUT_OFF, found, promised = size.rows),
            None => blame(text, line),
        }
    }
}

//! Phrases to boards.
//!
//! ```text
//!     input = count? case+ | row+
//!     case  = size row+
//!     size  = rows columns | rows        (the second for Painter only)
//! ```

use super::error::{Fault, Problem, excerpt};
use super::letters::Sheet;
use super::locate::Opening;
use super::phrases::{Kind, Phrase, Phrases};
use super::{fields, likeness};
use crate::part::Part;
use crate::{Board, MAX_CELLS, Puzzle};
use std::ops::Range;

/// How the numbers of an input are to be read.
#[derive(Clone, Copy)]
pub struct Shape {
    pub sized: bool,
    pub counted: bool,
    /// How many numbers make a size, for input read word by word. Otherwise its line says.
    pub size_words: Option<usize>,
}

/// How an input ended.
pub struct Ending {
    pub puzzle: Puzzle,
    pub counted: bool,
    pub last_row: Phrase,
    /// The line after it.
    pub prose: Option<Phrase>,
}

/// Reads input that has its own lines and row ends.
pub fn read_lines(
    text: &str,
    opening: &Opening,
    each: &mut dyn FnMut(Board),
) -> Result<Ending, Fault> {
    let second = Phrases::new(text, opening.start).nth(1);
    let counted = opening.sized && second.is_some_and(|phrase| phrase.kind == Kind::Numbers);
    read(text, opening.start, Shape { sized: opening.sized, counted, size_words: None }, each)
}

pub fn read(
    text: &str,
    start: usize,
    shape: Shape,
    each: &mut dyn FnMut(Board),
) -> Result<Ending, Fault> {
    let phrases = Phrases::new(text, start);
    let mut phrases = if shape.size_words.is_some() { phrases.word_by_word() } else { phrases };
    let next = phrases.next();
    let mut reader = Reader { text, shape, phrases, next, puzzle: None, last_row: None };
    if shape.sized {
        reader.cases(each)?;
    } else {
        each(reader.board(None)?);
    }
    let Reader { puzzle, last_row, next: prose, .. } = reader;
    let (puzzle, last_row) = puzzle.zip(last_row).ok_or(Problem::NoBoard.at(start))?;
    Ok(Ending { puzzle, counted: shape.counted, last_row, prose })
}

struct Size {
    rows: usize,
    columns: Option<usize>,
    start: usize,
}

struct Reader<'a> {
    text: &'a str,
    shape: Shape,
    phrases: Phrases<'a>,
    next: Option<Phrase>,
    /// Settled by the first cell letter.
    puzzle: Option<Puzzle>,
    last_row: Option<Phrase>,
}

impl Reader<'_> {
    #[inline]
    fn take(&mut self, kind: Kind) -> Option<Phrase> {
        let phrase = self.next.take_if(|next| next.kind == kind)?;
        self.next = self.phrases.next();
        Some(phrase)
    }

    /// Where the numbers of the next `phrases` phrases are, up to one more than any line may have.
    fn numbers(&mut self, phrases: usize) -> Vec<Range<usize>> {
        let text = self.text;
        let taken = (0..phrases).map_while(|_| self.take(Kind::Numbers));
        taken.flat_map(|phrase| phrase.words(text)).map(|word| word.span).take(3).collect()
    }

    /// A number too large to hold is past every limit anyway.
    fn value(&self, number: &Range<usize>) -> usize {
        self.text.part(number.clone()).parse().unwrap_or(usize::MAX)
    }

    fn cases(&mut self, each: &mut dyn FnMut(Board)) -> Result<(), Fault> {
        let count = self.numbers(usize::from(self.shape.counted));
        if let Some(extra) = count.get(1) {
            return Err(Problem::BadSizeLine.at(extra.start));
        }
        let mut found = 0;
        while let Some(size) = self.size()? {
            each(self.board(Some(&size))?);
            found += 1;
        }
        match (&self.next, count.first()) {
            (Some(next), _) if next.kind != Kind::Prose => {
                Err(likeness::blame(self.text, next, self.puzzle))
            }
            (_, Some(count)) if self.value(count) != found => {
                let promised = excerpt(self.text.part(count.clone()));
                Err(Problem::WrongCount { promised, found }.at(count.start))
            }
            _ => Ok(()),
        }
    }

    fn size(&mut self) -> Result<Option<Size>, Fault> {
        let numbers = self.numbers(self.shape.size_words.unwrap_or(1));
        let Some(first) = numbers.first() else { return Ok(None) };
        let (rows, columns) = (self.value(first), numbers.get(1).map(|number| self.value(number)));
        let cells = rows.saturating_mul(columns.unwrap_or(1));
        let problem = if numbers.len() > 2 || self.shape.size_words > Some(numbers.len()) {
            Problem::BadSizeLine
        } else if self.text.part(first.clone()).starts_with("00") && rows == 0 {
            Problem::Lookalike { found: '0', meant: "O" }
        } else if cells == 0 {
            Problem::NoRows
        } else if cells > MAX_CELLS {
            let sides: Vec<_> =
                numbers.iter().map(|side| excerpt(self.text.part(side.clone()))).collect();
            Problem::TooLarge { size: sides.join("×") }
        } else {
            return Ok(Some(Size { rows, columns, start: first.start }));
        };
        Err(problem.at(first.start))
    }

    /// The next row. Where words are rows, single letters make up a row of the promised width.
    #[inline]
    fn row(&mut self, columns: Option<usize>) -> Option<Phrase> {
        let mut row = self.take(Kind::Row)?;
        if self.shape.size_words.is_some() && row.cells == 1 {
            while Some(row.cells) < columns
                && let Some(next) = &self.next
                && next.cells == 1
                && !fields::ends_row(self.text, row.span.end..next.span.start)
                && let Some(cell) = self.take(Kind::Row)
            {
                (row.span.end, row.cells) = (cell.span.end, row.cells + 1);
            }
        }
        Some(row)
    }

    fn board(&mut self, size: Option<&Size>) -> Result<Board, Fault> {
        let (text, promised_columns) = (self.text, size.and_then(|size| size.columns));
        let Some(mut row) = self.row(promised_columns) else {
            return Err(self.missing_row(size, 0));
        };
        let first_letter = text.part(row.span.clone()).chars().find_map(Puzzle::with_letter);
        let puzzle = self.puzzle.or(first_letter).ok_or(Problem::NoBoard.at(row.span.start))?;
        self.puzzle = Some(puzzle);
        if let Some(size) = size.filter(|size| puzzle == Puzzle::Flood && size.columns.is_none()) {
            return Err(Problem::BadSizeLine.at(size.start));
        }
        let columns = promised_columns.unwrap_or(row.cells);
        let (mut sheet, mut rows, mut first_gap) = (Sheet::new(puzzle), 0, None);
        if row.is_plain() && row.cells == columns && self.shape.size_words.is_none() {
            let most = size.map_or(usize::MAX, |size| size.rows).min(MAX_CELLS / columns);
            let next_start;
            (rows, next_start) = sheet.copy_regular_rows(text, row.span.clone(), most);
            if rows > 0 {
                first_gap = Some((0, row.span.end..row.span.end));
                self.phrases = Phrases::new(text, next_start);
                row = self.phrases.next().expect("the last regular row was left");
                self.next = self.phrases.next();
            }
        }
        loop {
            rows += 1;
            let expected_rows = size.map_or(rows, |size| size.rows);
            if expected_rows.saturating_mul(columns.max(row.cells)) > MAX_CELLS {
                let size = format!("{expected_rows}×{}", columns.max(row.cells));
                return Err(Problem::TooLarge { size }.at(row.start(text)));
            }
            copy_row(text, &row, puzzle, &mut sheet)?;
            if row.cells != columns {
                let promised = promised_columns.is_some();
                let problem = Problem::RowLength { found: row.cells, expected: columns, promised };
                return Err(problem.at(row.start(text)));
            }
            let Some(next) = self.row(promised_columns) else { break };
            if !next.is_plain() || !row.is_plain() {
                fields::check_pair(text, &row, &next)?;
            }
            match size {
                None => check_gap(text, &mut first_gap, row.span.end..next.span.start)?,
                Some(size) if rows == size.rows => {
                    return Err(Problem::ExtraRow { promised: rows }.at(next.start(text)));
                }
                Some(_) => {}
            }
            row = next;
        }
        self.last_row = Some(row);
        let stray_numbers = self.next.as_ref().is_some_and(|next| next.kind != Kind::Prose);
        if size.map_or(stray_numbers, |size| rows < size.rows) {
            return Err(self.missing_row(size, rows));
        }
        Ok(sheet.finish(rows, columns))
    }

    /// Why what comes after `found` rows is not another.
    fn missing_row(&self, size: Option<&Size>, found: usize) -> Fault {
        let text = self.text;
        let is_damaged_row = |next: &&Phrase| match next.kind {
            Kind::Numbers => {
                next.words(text).all(|word| text.part(word.span).bytes().all(|digit| digit == b'0'))
            }
            Kind::Prose => likeness::interrupts_input(text.part(next.span.clone()), &self.phrases),
            Kind::Row | Kind::Mixed => true,
        };
        if let Some(row) = self.next.as_ref().filter(is_damaged_row) {
            return likeness::blame(text, row, self.puzzle);
        }
        let place = self.next.as_ref().map_or(text.trim_end().len(), |next| next.start(text));
        match size {
            Some(size) => Problem::CutOff { found, promised: size.rows }.at(place),
            None => Problem::StrayNumber.at(place),
        }
    }
}

#[inline]
fn copy_row(text: &str, row: &Phrase, puzzle: Puzzle, sheet: &mut Sheet) -> Result<(), Fault> {
    let copied = if row.is_plain() {
        sheet.append(text, row.span.clone())
    } else {
        fields::check_row(text, row)?;
        row.words(text).try_for_each(|word| sheet.append(text, word.span))
    };
    sheet.end_row();
    copied
        .map_err(|at| Problem::TwoPuzzles { found: char::from(text.as_bytes()[at]), puzzle }.at(at))
}

/// With no sizes to go by, rows that are spaced unevenly might be two boards.
fn check_gap(
    text: &str,
    first: &mut Option<(usize, Range<usize>)>,
    gap: Range<usize>,
) -> Result<(), Fault> {
    let width = fields::gap_width(text.part(gap.clone()));
    let (first_width, first_gap) = first.get_or_insert((width, gap.clone()));
    if width == *first_width {
        return Ok(());
    }
    let wider = if width > *first_width { gap } else { first_gap.clone() };
    Err(Problem::OneBoardOrTwo.at(fields::gap_place(text, wider)))
}

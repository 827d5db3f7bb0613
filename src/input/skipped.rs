//! Makes sure that no line around the input is part of it.
//!
//! A line that looks like a row is refused wherever a row could be missing. Around a bare board,
//! that is everywhere. Sizes show that their boards are complete, so with sizes it is only just
//! below the input, or after a line that looks like another size. A count that matches the cases
//! shows that no case is missing either.

use super::error::{Fault, fault};
use super::grammar::Input;
use super::likeness::{blame, could_be_size, has_word, opens_with_number, resembles_row};
use super::lines::{Kind, Line, lines, next_filled};
use super::locate::best_block;
use crate::text::{Message, input::MAY_BE_ROW, say};

pub fn check(text: &str, input: &Input) -> Result<(), Fault> {
    if text[..input.start].contains('\0') || text[input.end..].contains('\0') {
        return Err(fault!(0, NOT_TEXT));
    }
    if input.count.is_none() {
        let above = lines(text, 0).take_while(|line| line.start < input.start);
        let mut skipped = SkippedLines::new(text, input);
        // Report the flaw nearest the input. A damaged row makes the size above it look wrong too.
        let flaws = above.filter_map(|line| {
            let flaw = skipped.flaw(line);
            loose_number(text, line).or(flaw)
        });
        flaws.last().map_or(Ok(()), Err)?;
    }
    // Input with sizes reads every number that follows, so only a bare board gets here.
    if let Some(line) = next_filled(text, input.end).filter(|line| !line.is_text()) {
        let is_row = line.of(text).starts_with('0');
        return Err(if is_row { blame(text, line) } else { fault!(line.start, STRAY_NUMBER) });
    }
    if let Some(second) = best_block(text, input.end).filter(|first| first.kind != Kind::Rows) {
        return Err(fault!(second.start, SECOND_INPUT));
    }
    let mut skipped = SkippedLines::new(text, input);
    lines(text, input.end).find_map(|line| skipped.flaw(line)).map_or(Ok(()), Err)
}

/// Refuses a line that may be a count or a size. If a damaged row follows it, that is the fault.
fn loose_number(text: &str, line: Line) -> Option<Fault> {
    opens_with_number(line.of(text)).then(|| {
        let is_damaged_row = |next: &Line| next.kind == Kind::Prose && !has_word(next.of(text));
        let row = next_filled(text, line.next).filter(is_damaged_row);
        row.map_or(fault!(line.start, LOOSE_NUMBER), |row| blame(text, row))
    })
}

/// A walk over the lines on one side of the input.
struct SkippedLines<'a> {
    text: &'a str,
    input: &'a Input,
    lacks_cases: bool,
    /// The last line that could have been the size of a further case.
    size: Option<Line>,
}

impl<'a> SkippedLines<'a> {
    fn new(text: &'a str, input: &'a Input) -> Self {
        let lacks_cases = input.count.is_some_and(|count| input.cases < count.value(text));
        Self { text, input, lacks_cases, size: None }
    }

    fn flaw(&mut self, line: Line) -> Option<Fault> {
        let could_be_row = match &self.input.bare {
            Some(bare_rows) => bare_rows.could_be_row(self.text, line),
            None => (self.size.is_some() || self.adjoins(line)) && resembles_row(self.text, line),
        };
        if self.could_open_case(line) {
            self.size = Some(line);
        }
        if line.has_rows() && (self.input.bare.is_some() || self.size.is_some()) {
            return Some(
                match self.size.filter(|&size| self.adjoins(size) && self.is_damaged_size(size)) {
                    Some(size) => fault!(size.start, BAD_SIZE_LINE),
                    None => fault!(line.start, SECOND_INPUT),
                },
            );
        }
        let Fault { offset, problem } = could_be_row.then(|| blame(self.text, line))?;
        let explain = |language| say!(MAY_BE_ROW.of(language), flaw = problem.of(language));
        Some(Fault { offset, problem: Message::new(explain) })
    }

    /// Whether `line` is the first one below the input.
    fn adjoins(&self, line: Line) -> bool {
        line.lead_in == self.input.end
    }

    fn is_damaged_size(&self, line: Line) -> bool {
        line.kind == Kind::Prose && could_be_size(line.of(self.text))
    }

    fn could_open_case(&self, line: Line) -> bool {
        if self.input.count.is_some() {
            return self.lacks_cases && self.is_damaged_size(line);
        }
        line.of(self.text).contains(|symbol: char| symbol.is_ascii_digit())
            || self.is_damaged_size(line)
            || self.adjoins(line) && next_filled(self.text, line.next).is_some_and(Line::has_rows)
    }
}

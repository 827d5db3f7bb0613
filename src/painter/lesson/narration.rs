//! One sentence for each step, with this board's numbers in it.

use super::{PainterLesson, Step};
use crate::grid::Cell;
use crate::painter::game::ink_name;
use crate::painter::order::StrokeIndex;
use crate::painter::{Ink, Stroke};
use crate::picture::Theme;
use crate::text::{Language, painter as words, place, say};

impl PainterLesson {
    pub(super) fn sentence(&self, step: Step, language: Language) -> String {
        let StrokeIndex { red, blue, green_cells, .. } = self.index;
        let phrase = match step {
            Step::Opening | Step::Playing(_) if !self.opens_with_answer => words::OPENING_QUESTION,
            Step::Opening | Step::Playing(_) if red + blue == 0 => words::NOTHING_DRAWN,
            Step::Opening | Step::Playing(_) => words::OPENING,
            Step::Split if green_cells == 0 => words::SPLIT_WITHOUT_GREEN,
            Step::Split => words::SPLIT,
            Step::Sheets if self.counts_in_split => words::SHEETS,
            Step::Sheets => words::SHEETS_UNCOUNTED,
            Step::Proof(Ink::Red) => words::RED_PROOF,
            Step::Proof(Ink::Blue) => words::BLUE_PROOF,
            Step::Scan(number) | Step::Stroke(number) => {
                return self.about_stroke(step, number as usize, language);
            }
            Step::Move(number) => return self.about_stroke(step, number, language),
        };
        say!(phrase.of(language), answer = red + blue, red, blue, green = green_cells)
    }

    fn about_stroke(&self, step: Step, number: usize, language: Language) -> String {
        let pose = self.pose(step, &Theme::LIGHT);
        let stroke @ Stroke { ink, from, .. } = pose.stroke.expect("the step is about a stroke");
        let has_other = |&cell: &Cell| {
            pose.paint.value(cell, self.picture().value(cell)) & ink.other().bit() != 0
        };
        let crossings = stroke.cells().filter(has_other).count();
        let phrase = match (step, crossings) {
            (Step::Scan(0), _) => words::FIRST_SCAN,
            (Step::Scan(_), 0) => words::SCAN,
            (Step::Scan(_), _) => words::SCAN_GREEN,
            (_, 0) => words::STROKE,
            (_, _) => words::STROKE_CROSSING,
        };
        say!(
            phrase.of(language),
            stroke = number + 1,
            cell = place(from, language),
            length = stroke.length(),
            colour = ink_name(ink).of(language),
            other = ink_name(ink.other()).of(language),
            crossings
        )
    }

    /// What to say to a guess at where stroke `number` begins.
    pub(super) fn response(&self, number: u32, guess: Cell, language: Language) -> String {
        let picture = self.picture();
        let next = self.through(number).last;
        let found = self.through(number - 1).value(guess, picture.value(guess));
        let left = picture.value(guess) & !found;
        let begins = |ink: Ink| left & ink.bit() != 0 && picture.is_upper_end(ink, guess);
        let phrase = if guess == next.from {
            words::GUESSED_NEXT
        } else if Ink::BOTH.into_iter().any(begins) {
            words::GUESSED_LATER
        } else if left == 0 {
            words::GUESSED_BLANK
        } else {
            words::GUESSED_MIDDLE
        };
        say!(phrase.of(language), colour = ink_name(next.ink).of(language))
    }
}

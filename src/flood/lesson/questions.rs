//! Where the lesson stops for a guess while the answer is hidden, and what it says to one.

use super::FloodLesson;
use super::queue::Snapshot;
use super::step::Step;
use crate::flood::facts::letter;
use crate::grid::Cell;
use crate::lesson::Topic;
use crate::text::{Language, Phrase, flood as words, say};
use std::cmp::Ordering;

impl FloodLesson {
    pub(super) fn question_before(&self, coming: Step) -> Option<Phrase> {
        let facts = &self.facts;
        let shows_center_first = |topic| self.topics[0] == topic && !facts.start.is_chosen();
        match coming {
            _ if facts.region_count() == 1 || !facts.is_searchable() => None,
            Step::Layer(0) if shows_center_first(Topic::Layers) => Some(words::ASK_BEST_START),
            Step::Flip(1) if shows_center_first(Topic::Flips) => Some(words::ASK_BEST_START),
            Step::Try(0) => Some(words::ASK_BEST_START),
            Step::Flip(2) => Some(words::ASK_NEXT_FLIP),
            Step::Layer(2) => Some(words::ASK_NEXT_LAYER),
            Step::Dequeue(2) => Some(words::ASK_NEXT_OUT),
            _ => None,
        }
    }

    /// To a guess at the question before `coming`.
    pub(super) fn response(&self, coming: Step, guess: Cell, language: Language) -> String {
        let facts = &self.facts;
        let region = facts.region_at(guess);
        match coming {
            Step::Layer(layer @ 2) | Step::Flip(layer @ 2) => {
                let phrase = match facts.layers()[region].cmp(&layer) {
                    Ordering::Less => words::GUESSED_REACHED,
                    Ordering::Equal => words::GUESSED_NEXT,
                    Ordering::Greater => words::GUESSED_TOO_FAR,
                };
                say!(phrase.of(language), count = facts.layer_size(layer as usize))
            }
            Step::Dequeue(index) => {
                let is_right = Snapshot::new(facts, index).region == region;
                let phrase = if is_right { words::GUESSED_FRONT } else { words::GUESSED_NOT_FRONT };
                say!(phrase.of(language), region = letter(region))
            }
            _ => {
                let cost = facts.layers_from(guess).into_iter().max().unwrap_or(0);
                let is_best = cost == facts.solution.answer;
                let phrase = if is_best { words::GUESSED_BEST } else { words::GUESSED_DEARER };
                say!(phrase.of(language), cost)
            }
        }
    }
}

//! Where the lesson stops for a guess while the answer is hidden, and what it says to one.

use super::FloodLesson;
use super::queue::Snapshot;
use super::step::Step;
use crate::flood::facts::letter;
use crate::grid::Cell;
use crate::lesson::Topic;
use crate::text::{Language, Phrase, flood as words, say};
use std::cmp::Ordering;

#[derive(Clone, Copy)]
pub enum Question {
    BestStart,
    NextLayer(u32),
    NextFlip(u32),
    /// So many regions have left the queue.
    NextOut(usize),
}

impl Question {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::BestStart => words::ASK_BEST_START,
            Self::NextLayer(_) => words::ASK_NEXT_LAYER,
            Self::NextFlip(_) => words::ASK_NEXT_FLIP,
            Self::NextOut(_) => words::ASK_NEXT_OUT,
        }
    }
}

impl FloodLesson {
    pub(super) fn question_before(&self, coming: Step) -> Option<Question> {
        let facts = &self.facts;
        if facts.region_count() == 1 || !facts.is_searchable() {
            return None;
        }
        let shows_center_first = |topic| self.topics[0] == topic && !facts.start.is_chosen();
        let questions = [
            (Step::Layer(0), shows_center_first(Topic::Layers).then_some(Question::BestStart)),
            (Step::Flip(1), shows_center_first(Topic::Flips).then_some(Question::BestStart)),
            (Step::Flip(2), Some(Question::NextFlip(2))),
            (Step::Layer(2), Some(Question::NextLayer(2))),
            (Step::Dequeue(2), Some(Question::NextOut(2))),
            (Step::Try(0), Some(Question::BestStart)),
        ];
        questions.into_iter().find(|&(step, _)| step == coming)?.1
    }

    pub(super) fn response(&self, question: Question, guess: Cell, language: Language) -> String {
        let facts = &self.facts;
        let region = facts.region_at(guess);
        match question {
            Question::BestStart => {
                let cost = facts.layers_from(guess).into_iter().max().unwrap_or(0);
                let is_best = cost == facts.solution.answer;
                say!(
                    if is_best { words::GUESSED_BEST } else { words::GUESSED_DEARER }.of(language),
                    cost
                )
            }
            Question::NextLayer(layer) | Question::NextFlip(layer) => {
                let phrase = match facts.layers()[region].cmp(&layer) {
                    Ordering::Less => words::GUESSED_REACHED,
                    Ordering::Equal => words::GUESSED_NEXT,
                    Ordering::Greater => words::GUESSED_TOO_FAR,
                };
                say!(phrase.of(language), count = facts.layer_size(layer as usize))
            }
            Question::NextOut(index) => {
                let is_right = Snapshot::new(facts, index).region == region;
                let phrase = if is_right { words::GUESSED_FRONT } else { words::GUESSED_NOT_FRONT };
                say!(phrase.of(language), region = letter(region))
            }
        }
    }
}

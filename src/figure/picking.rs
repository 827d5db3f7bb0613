//! Picking a place while watching: as a guess if the lesson is asking, and otherwise as the start.

use super::{Figure, Mode};
use crate::grid::Cell;
use crate::lesson::{StepId, Topic};

impl Figure {
    /// What the lesson asks at a step. An author's own captions, or no way to step on, rule that out.
    pub(super) fn question_at(&self, step: usize) -> Option<String> {
        let scene = &self.scene;
        let may_ask = !scene.show.answer
            && scene.show.caption
            && scene.caption.is_empty()
            && scene.has_controls;
        let is_watching = self.mode() == Mode::Watch || self.mode() == Mode::Draw && step > 0;
        if !may_ask || !is_watching || step >= self.timeline.steps() {
            return None;
        }
        self.lesson()?.question(self.timeline.step_id(step + 1), self.language())
    }

    pub(super) fn is_asking(&self) -> bool {
        !self.playback.is_playing && self.question_at(self.step()).is_some()
    }

    /// An author's captions are about the start that they chose. And a figure with neither answer
    /// nor controls is a question, which a stray tap must not spoil with no way back.
    pub(super) fn lets_reader_choose_start(&self) -> bool {
        let scene = &self.scene;
        scene.caption.is_empty() && (scene.show.answer || scene.has_controls)
    }

    /// The reader has picked a region or a cell, outside a game.
    pub(super) fn pick(&mut self, cell: Cell) {
        if self.is_asking() {
            self.attention.guess = Some((self.step(), cell));
            self.attention.pointed = None;
            return;
        }
        let lesson = self.lesson().filter(|_| self.lets_reader_choose_start());
        let Some(choice) = lesson.and_then(|lesson| lesson.choose(cell, self.step_id())) else {
            return;
        };
        self.scene.start = choice.start;
        self.playback.stop();
        self.refresh();
        self.seek(
            choice
                .shown_at
                .and_then(|(topic, index)| self.timeline.step_of(topic, index))
                .unwrap_or(0),
        );
        self.react(StepId::Opening(Topic::Layers));
    }

    /// Back to the author's start, or from there to the centre.
    pub(super) fn unpick(&mut self) {
        self.scene.start = self.asked.start.filter(|&start| Some(start) != self.scene.start);
        self.rewind();
        self.refresh();
    }

    pub(super) fn can_unpick(&self) -> bool {
        self.scene.start.is_some() && self.mode() != Mode::Try && self.scene.caption.is_empty()
    }
}

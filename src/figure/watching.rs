//! Watching a lesson: playing, stepping and choosing chapters.

use super::playback::Manner;
use super::{Event, Figure, Mode, Reaction};
use crate::lesson::{Pick, StepId};

/// Seconds for the response to a move or a choice.
const REACTION_SECONDS: f64 = 0.5;

impl Figure {
    /// Completed steps. Until the lesson's length is known, that is whatever was asked for.
    pub fn step(&self) -> usize {
        if self.has_timeline() {
            self.scene.step.min(self.timeline.steps())
        } else {
            self.scene.step
        }
    }

    fn has_timeline(&self) -> bool {
        !self.timeline.chapters.is_empty()
    }

    fn manner(&self) -> Manner {
        Manner {
            speed: self.scene.speed,
            loops: self.scene.loops,
            reduces_motion: self.reduces_motion,
        }
    }

    /// After the timeline has changed under the player.
    pub(super) fn realign_playback(&mut self) {
        // Play that was asked for at the end, before the end was known, starts over like any other.
        if self.has_timeline()
            && self.playback.is_playing
            && self.scene.step >= self.timeline.steps()
        {
            self.scene.step = 0;
        }
        self.playback.seek(self.scene.step, &self.timeline);
        self.attention.reaction = None;
    }

    pub(super) fn seek(&mut self, step: usize) {
        self.scene.step = step;
        self.playback.seek(step, &self.timeline);
        self.attention.reaction = None;
    }

    pub(super) fn play(&mut self, rest: f64) {
        if self.playback.is_playing || self.scene.mode == Mode::Try && self.mode() != Mode::Watch {
            return;
        }
        let is_over = self.has_timeline() && self.step() == self.timeline.steps();
        self.seek(if is_over { 0 } else { self.step() });
        self.playback.play(rest);
    }

    /// A step that is half drawn is finished, so that the picture at rest is always a true one.
    pub(super) fn pause(&mut self) {
        if self.playback.is_playing && self.has_timeline() {
            self.glide_to(self.playback.shown_step());
        }
        self.playback.is_playing = false;
    }

    fn glide_to(&mut self, step: usize) {
        if self.has_timeline() {
            self.playback.glide_to(step, &self.timeline, self.manner());
            self.scene.step = self.playback.step();
            self.attention.reaction = None;
        }
    }

    pub(super) fn step_by(&mut self, steps: isize) {
        let from = if steps < 0 { self.playback.shown_step() } else { self.playback.step() };
        self.playback.note_step_by_hand();
        self.glide_to(from.saturating_add_signed(steps));
    }

    pub(super) fn jump_to(&mut self, step: usize) {
        let step = step.min(self.timeline.steps());
        if step != self.step() {
            self.playback.note_step_by_hand();
        }
        self.playback.is_playing = false;
        self.seek(step);
    }

    pub(super) fn go_to_chapter(&mut self, place: usize) {
        let chapter = self.timeline.chapters.get(place);
        if let Some(step) = chapter.and_then(|chapter| self.timeline.step_of(chapter.topic, 0)) {
            self.glide_to(step);
        }
    }

    pub(super) fn rewind(&mut self) {
        self.playback.stop();
        self.seek(0);
    }

    pub(super) fn tick(&mut self, seconds: f64) {
        let length = self.reaction_length();
        if let Some(reaction) = &mut self.attention.reaction {
            reaction.progress += seconds / REACTION_SECONDS;
        }
        self.attention.reaction.take_if(|reaction| reaction.progress >= length);
        if self.lesson().is_none() {
            return;
        }
        let before = self.playback.step();
        let waits_for_guesses =
            !self.scene.loops && !self.scene.autoplay && self.playback.is_playing;
        let mut has_ended = self.playback.advance(seconds, &self.timeline, self.manner());
        let mut passed = before + 1..=self.playback.step();
        if let Some(step) =
            passed.find(|&step| waits_for_guesses && self.question_at(step).is_some())
        {
            self.playback.is_playing = false;
            self.playback.seek(step, &self.timeline);
            has_ended = false;
        }
        if self.playback.step() != before {
            self.scene.step = self.playback.step();
        }
        self.events.extend(has_ended.then_some(Event::Ended));
    }

    pub(super) fn react(&mut self, from: StepId) {
        self.attention.reaction =
            (!self.reduces_motion).then_some(Reaction { from, progress: 0.0 });
        // The pointer's tint would hide the colour that the region has just turned.
        self.attention.pointed = None;
    }

    pub(super) fn is_full_lesson(&self) -> bool {
        let topics = self.timeline.chapters.iter().map(|chapter| &chapter.topic);
        let is_full = self.lesson.as_ref().is_some_and(|lesson| topics.eq(lesson.contents().full));
        is_full || self.awaits_full_lesson || self.scene.chapters == [Pick::All]
    }

    fn show_chapters(&mut self, chapters: Vec<Pick>) {
        self.scene.chapters = chapters;
        self.rewind();
        self.refresh();
    }

    pub(super) fn toggle_full_lesson(&mut self) {
        let Some(full) = self.lesson().map(|lesson| lesson.contents().full) else { return };
        if self.is_full_lesson() {
            let chapters = std::mem::take(&mut self.chapters_before_full);
            self.show_chapters(chapters);
        } else {
            self.chapters_before_full.clone_from(&self.scene.chapters);
            self.show_chapters(full.iter().copied().map(Pick::One).collect());
        }
    }

    /// Whether the lesson is only a replay of moves, with nobody having asked for that.
    pub(super) fn hides_best_behind_moves(&self) -> bool {
        self.scene.chapters.is_empty()
            && !self.scene.moves.is_empty()
            && self.scene.caption.is_empty()
    }

    pub(super) fn show_best(&mut self) {
        let Some(usual) = self.lesson().map(|lesson| lesson.contents().usual) else { return };
        self.show_chapters(usual.iter().copied().map(Pick::One).collect());
        self.play(0.0);
    }

    pub(super) fn toggle_answer(&mut self) {
        self.scene.show.answer = !self.scene.show.answer;
        self.attention.hint = None;
        self.refresh();
    }

    pub(super) fn chapter_place(&self) -> Option<usize> {
        self.timeline.place(self.playback.shown_step()).map(|(place, _)| place)
    }
}

//! The order and the pace of a lesson's steps.
//!
//! *Time* is counted in steps: at 2.0 two steps are complete, and at 2.5 the third is half drawn.
//! The *clock* is in seconds, and includes the rest after each step.

use super::topic::{Pace, Topic};

/// However many steps a chapter has, its middle is over in this many seconds.
const LONGEST_MIDDLE: f64 = 24.0;
/// A chapter with more steps than this hurries after the first two, and slows for the last.
const MOST_UNHURRIED: usize = 7;
/// Steps that pass faster than this, in seconds, must not make large areas flash.
pub const SAFE_STEP: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter {
    pub topic: Topic,
    pub steps: usize,
    /// A step in its middle, counted from 0, that differs in kind from those before it.
    pub turning_step: Option<usize>,
}

/// Says which step is meant. Each has one sentence and one still picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepId {
    /// Before the first step of a lesson that starts with this topic.
    Opening(Topic),
    /// A chapter's step, counted from 0, once it is complete.
    InChapter(Topic, usize),
    /// The reader's game, after so many moves.
    Trying(usize),
}

/// Part of the way from one step to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub from: StepId,
    pub to: StepId,
    pub progress: f64,
}

impl Moment {
    pub fn at(step_id: StepId) -> Self {
        Self { from: step_id, to: step_id, progress: 1.0 }
    }
}

impl Chapter {
    /// Counted from 0, and in order.
    fn key_steps(self) -> impl Iterator<Item = usize> {
        let opening = self.topic.plan().opening_steps.min(self.steps);
        let last = self.steps.saturating_sub(1);
        let later = self.turning_step.filter(|&turn| turn < last).into_iter().chain([last]);
        (0..opening).chain(later.filter(move |index| (opening..self.steps).contains(index)))
    }

    /// Each is a number of steps that go at one pace.
    fn stretches(self) -> Vec<(f64, Pace)> {
        let pace = self.topic.plan().pace;
        if self.steps <= MOST_UNHURRIED {
            return vec![(self.steps as f64, pace)];
        }
        let middle = self.steps as f64 - 3.0;
        let whole = (pace.whole * 0.6).min(pace.moving + 0.4).min(LONGEST_MIDDLE / middle);
        // The rest after each step is shortened first, and then the movement.
        let hurried = Pace { moving: pace.moving.min(whole), whole };
        vec![(2.0, pace), (middle, hurried), (1.0, pace)]
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Timeline {
    pub chapters: Vec<Chapter>,
}

impl Timeline {
    pub fn steps(&self) -> usize {
        self.chapters.iter().map(|chapter| chapter.steps).sum()
    }

    /// The steps that show something new, in order. Step 0 is the first.
    pub fn key_steps(&self) -> Vec<usize> {
        let mut steps = vec![0];
        let mut before = 0;
        for chapter in &self.chapters {
            steps.extend(chapter.key_steps().map(|index| before + index + 1));
            before += chapter.steps;
        }
        steps
    }

    /// The chapter that `step` is in, by its place, and how many of its steps come before.
    pub fn place(&self, step: usize) -> Option<(usize, usize)> {
        let mut index = step.min(self.steps()).checked_sub(1)?;
        for (place, chapter) in self.chapters.iter().enumerate() {
            if index < chapter.steps {
                return Some((place, index));
            }
            index -= chapter.steps;
        }
        None
    }

    /// The step that shows a chapter's step `index`, or its last if it has fewer.
    pub fn step_of(&self, topic: Topic, index: usize) -> Option<usize> {
        let place = self.chapters.iter().position(|chapter| chapter.topic == topic)?;
        let before: usize = self.chapters[..place].iter().map(|chapter| chapter.steps).sum();
        Some(before + index.saturating_add(1).min(self.chapters[place].steps))
    }

    pub fn step_id(&self, step: usize) -> StepId {
        match self.place(step) {
            Some((place, index)) => StepId::InChapter(self.chapters[place].topic, index),
            None => {
                StepId::Opening(self.chapters.first().map_or(Topic::Moves, |first| first.topic))
            }
        }
    }

    pub fn moment(&self, time: f64) -> Moment {
        let to = self.step_id(time.ceil() as usize);
        if time.fract() == 0.0 {
            return Moment::at(to);
        }
        Moment { from: self.step_id(time as usize), to, progress: time.fract() }
    }

    fn stretches(&self) -> impl Iterator<Item = (f64, Pace)> {
        self.chapters.iter().flat_map(|chapter| chapter.stretches())
    }

    /// Whether playing through `time` at `speed` calls for a steady picture.
    pub fn is_rapid(&self, mut time: f64, speed: f64) -> bool {
        for (steps, pace) in self.stretches() {
            if time > 0.0 && time <= steps {
                return pace.whole / speed < SAFE_STEP;
            }
            time -= steps;
        }
        false
    }

    /// The clock when playing on from `time`. At a whole step, that is the end of its rest.
    pub fn clock_at(&self, mut time: f64) -> f64 {
        let mut clock = 0.0;
        for (steps, pace) in self.stretches() {
            let within = time.min(steps);
            clock += within.floor() * pace.whole + within.fract() * pace.moving;
            time -= within;
        }
        clock
    }

    pub fn time_at(&self, mut clock: f64) -> f64 {
        let mut time = 0.0;
        for (steps, pace) in self.stretches() {
            let complete = (clock / pace.whole).floor();
            if complete < steps {
                let into_step = clock - complete * pace.whole;
                return time + complete + (into_step / pace.moving).clamp(0.0, 1.0);
            }
            time += steps;
            clock = (clock - steps * pace.whole).max(0.0);
        }
        time
    }
}

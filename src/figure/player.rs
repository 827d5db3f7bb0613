//! Where in the timeline a figure is, and how that moves. It draws nothing.

use crate::grid::Cell;
use crate::lesson::{StepId, Timeline};

/// Seconds for a step that was asked for by hand, and for the response to a move or a choice.
const STEP_SECONDS: f64 = 0.5;
/// Seconds that a loop rests at each end. Speed does not shorten it, so short loops cannot flash.
const LOOP_REST: f64 = 1.2;
/// Each step by hand adds 1 to the *haste*, which drains at this rate a second. So it only builds up
/// when steps come faster than this, and three flashes a second take six.
const CALM_STEPS_PER_SECOND: f64 = 3.0;

#[derive(Clone, Copy, Default)]
pub struct PlayerSettings {
    pub speed: f64,
    pub loops: bool,
    pub reduces_motion: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Motion {
    #[default]
    Still,
    /// It waits `rest` seconds before it plays on.
    Playing {
        rest: f64,
    },
    GlidingTo(usize),
}

/// The animation that answers a move or a choice.
#[derive(Clone, Copy)]
pub struct Reaction {
    pub from: StepId,
    /// It reaches 1 as the picture comes to rest. After a win it goes on, for the confetti.
    pub progress: f64,
}

#[derive(Default)]
pub struct Player {
    timeline: Timeline,
    settings: PlayerSettings,
    /// In steps. It may be past the end, since a step may be set before the chapters that have it.
    time: f64,
    motion: Motion,
    clock: f64,
    haste: f64,
    reaction: Option<Reaction>,
    /// The reader's guess, and the step that it was made at.
    guess: Option<(usize, Cell)>,
}

impl Player {
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn has_timeline(&self) -> bool {
        !self.timeline.chapters.is_empty()
    }

    /// In steps; between whole numbers while a step is being drawn.
    pub fn time(&self) -> f64 {
        self.time.min(self.timeline.steps() as f64)
    }

    /// Completed steps. A step that was asked for counts at once, even before there is a timeline.
    pub fn step(&self) -> usize {
        match self.motion {
            Motion::GlidingTo(goal) => goal,
            _ if self.has_timeline() => self.time() as usize,
            _ => self.time as usize,
        }
    }

    /// The step that is being drawn, or has just been.
    pub fn shown_step(&self) -> usize {
        if let Motion::GlidingTo(goal) = self.motion { goal } else { self.time().ceil() as usize }
    }

    /// The place of the chapter that is showing.
    pub fn chapter(&self) -> Option<usize> {
        self.timeline.place(self.shown_step()).map(|(place, _)| place)
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.motion, Motion::Playing { .. })
    }

    pub fn is_moving(&self) -> bool {
        self.motion != Motion::Still || self.is_rapid() || self.reaction.is_some()
    }

    /// Whether steps pass so quickly that large areas must be kept from flashing.
    pub fn is_rapid(&self) -> bool {
        match self.motion {
            Motion::Playing { .. } => self.timeline.is_rapid(self.time(), self.settings.speed),
            Motion::GlidingTo(goal) if goal as f64 - self.time > 1.0 => true,
            Motion::GlidingTo(_) | Motion::Still => self.haste > 2.0,
        }
    }

    pub fn reaction(&self) -> Option<Reaction> {
        self.reaction
    }

    pub fn guess(&self) -> Option<Cell> {
        self.guess.filter(|&(step, _)| step == self.step()).map(|(_, cell)| cell)
    }

    pub fn follow(&mut self, timeline: Timeline, settings: PlayerSettings) {
        self.settings = settings;
        if timeline != self.timeline {
            let step = if self.motion == Motion::Still { self.time as usize } else { self.step() };
            self.timeline = timeline;
            // Play that was asked for at the end, before the end was known, starts over like any other.
            let is_over = self.is_playing() && self.has_timeline() && step >= self.timeline.steps();
            let motion = self.motion;
            self.seek(if is_over { 0 } else { step });
            self.motion = if self.is_playing() { motion } else { Motion::Still };
        }
    }

    pub fn seek(&mut self, step: usize) {
        self.time = step as f64;
        self.clock = self.timeline.clock_at(self.time());
        self.motion = if self.is_playing() { Motion::Playing { rest: 0.0 } } else { Motion::Still };
        self.reaction = None;
    }

    /// Asking for the step that is showing must not disturb the playing of the next.
    pub fn ask_for_step(&mut self, step: usize) {
        if step != self.step() || self.time > self.time() {
            self.seek(step);
        }
    }

    pub fn rewind(&mut self) {
        let timeline = std::mem::take(&mut self.timeline);
        *self = Self { timeline, settings: self.settings, ..Self::default() };
    }

    pub fn play(&mut self, rest: f64) {
        if !self.is_playing() {
            let is_over = self.has_timeline() && self.step() == self.timeline.steps();
            self.seek(if is_over { 0 } else { self.step() });
            self.motion = Motion::Playing { rest };
        }
    }

    /// A step that is half drawn is finished, so that the picture at rest is always a true one.
    pub fn pause(&mut self) {
        if self.is_playing() {
            self.motion = Motion::Still;
            self.glide_to(self.shown_step());
        }
    }

    /// However far away the goal is, only the last step towards it is animated.
    pub fn glide_to(&mut self, step: usize) {
        self.head_for(step);
        if let Motion::GlidingTo(goal) = self.motion {
            self.time = self.time.clamp(goal as f64 - 1.0, goal as f64 + 1.0);
        }
    }

    /// Runs quickly through the steps between.
    pub fn run_to(&mut self, step: usize) {
        self.note_step_by_hand();
        self.head_for(step);
    }

    fn head_for(&mut self, step: usize) {
        if !self.has_timeline() {
            return;
        }
        let goal = step.min(self.timeline.steps());
        self.time = self.time();
        self.motion = Motion::GlidingTo(goal);
        self.reaction = None;
        if self.settings.reduces_motion || self.time == goal as f64 {
            self.seek(goal);
        }
    }

    fn note_step_by_hand(&mut self) {
        self.haste = (self.haste + 1.0).min(3.2);
    }

    pub fn step_by(&mut self, steps: isize) {
        let from = if steps < 0 { self.shown_step() } else { self.step() };
        self.note_step_by_hand();
        self.glide_to(from.saturating_add_signed(steps));
    }

    pub fn jump_to(&mut self, step: usize) {
        let step = step.min(self.timeline.steps());
        if step != self.step() {
            self.note_step_by_hand();
        }
        self.motion = Motion::Still;
        self.seek(step);
    }

    pub fn make_guess(&mut self, cell: Cell) {
        self.guess = Some((self.step(), cell));
    }

    pub fn react(&mut self, from: Option<StepId>) {
        let from = from.filter(|_| !self.settings.reduces_motion);
        self.reaction = from.map(|from| Reaction { from, progress: 0.0 });
    }

    /// The reaction is over when its progress reaches `length`.
    pub fn tick_reaction(&mut self, seconds: f64, length: f64) {
        if let Some(reaction) = &mut self.reaction {
            reaction.progress += seconds / STEP_SECONDS;
        }
        self.reaction.take_if(|reaction| reaction.progress >= length);
    }

    /// Returns whether that brought playing to its end.
    pub fn tick(&mut self, seconds: f64) -> bool {
        self.haste = (self.haste - CALM_STEPS_PER_SECOND * seconds).max(0.0);
        let end = self.timeline.steps() as f64;
        let loops = self.settings.loops && end > 0.0;
        match self.motion {
            Motion::Still => {}
            Motion::GlidingTo(goal) => self.glide(goal, seconds / STEP_SECONDS),
            Motion::Playing { rest } if rest > 0.0 => {
                self.motion = Motion::Playing { rest: rest - seconds }
            }
            Motion::Playing { .. } if self.time >= end && loops => {
                self.seek(0);
                self.motion = Motion::Playing { rest: LOOP_REST };
            }
            Motion::Playing { .. } => {
                self.clock += seconds * self.settings.speed;
                let time = self.timeline.time_at(self.clock);
                self.time =
                    self.time().max(if self.settings.reduces_motion { time.ceil() } else { time });
                if self.time >= end {
                    self.motion = if loops {
                        Motion::Playing { rest: 2.0 * LOOP_REST }
                    } else {
                        Motion::Still
                    };
                    return !loops;
                }
            }
        }
        false
    }

    /// The further away the goal is, the faster it goes, so that even a long run is soon over.
    fn glide(&mut self, goal: usize, steps: f64) {
        let way = goal as f64 - self.time;
        let pace = if way.abs() > 1.0 { 2.0 * way.abs() } else { 1.0 };
        let left = (way.abs() - pace * steps).max(0.0);
        self.time = goal as f64 - left.copysign(way);
        if left == 0.0 {
            self.seek(goal);
        }
    }
}

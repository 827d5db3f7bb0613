//! Moves time through a timeline. It draws nothing.

use crate::lesson::Timeline;

/// Seconds for a step that was asked for by hand.
const STEP_SECONDS: f64 = 0.5;
/// Seconds that a loop rests at each end. Speed does not shorten it, so short loops cannot flash.
const LOOP_REST: f64 = 1.2;
/// Each step by hand adds 1 to the *haste*, which drains at this rate a second. So it only builds up
/// when steps come faster than this, and three flashes a second take six.
const CALM_STEPS_PER_SECOND: f64 = 3.0;

#[derive(Default)]
pub struct Playback {
    /// In steps; between whole numbers while a step is being drawn.
    pub time: f64,
    pub is_playing: bool,
    /// The step that time is gliding to.
    goal: Option<usize>,
    clock: f64,
    /// Seconds to wait before playing on.
    rest: f64,
    haste: f64,
}

/// How to play, as the scene and the reader's system have it.
#[derive(Clone, Copy)]
pub struct Manner {
    pub speed: f64,
    pub loops: bool,
    pub reduces_motion: bool,
}

impl Playback {
    /// Completed steps. A step that was asked for counts at once.
    pub fn step(&self) -> usize {
        self.goal.unwrap_or(self.time as usize)
    }

    /// The step that is being drawn, or has just been.
    pub fn shown_step(&self) -> usize {
        self.goal.unwrap_or(self.time.ceil() as usize)
    }

    pub fn is_moving(&self) -> bool {
        self.is_playing || self.goal.is_some() || self.is_hasty()
    }

    pub fn is_hasty(&self) -> bool {
        self.haste > 2.0
    }

    pub fn note_step_by_hand(&mut self) {
        self.haste = (self.haste + 1.0).min(3.2);
    }

    pub fn seek(&mut self, step: usize, timeline: &Timeline) {
        self.time = step.min(timeline.steps()) as f64;
        self.goal = None;
        self.rest = 0.0;
        self.clock = timeline.clock_at(self.time);
    }

    pub fn play(&mut self, rest: f64) {
        self.is_playing = true;
        self.rest = rest;
    }

    pub fn stop(&mut self) {
        *self = Self::default();
    }

    pub fn glide_to(&mut self, step: usize, timeline: &Timeline, manner: Manner) {
        self.is_playing = false;
        self.goal = Some(step.min(timeline.steps()));
        if manner.reduces_motion || self.time == self.step() as f64 {
            self.seek(step, timeline);
        }
    }

    /// Returns whether that brought playing to its end.
    pub fn advance(&mut self, seconds: f64, timeline: &Timeline, manner: Manner) -> bool {
        self.haste = (self.haste - CALM_STEPS_PER_SECOND * seconds).max(0.0);
        let end = timeline.steps() as f64;
        let loops = manner.loops && end > 0.0;
        if let Some(goal) = self.goal {
            self.glide(goal, seconds / STEP_SECONDS, timeline);
        } else if !self.is_playing {
            return false;
        } else if self.rest > 0.0 {
            self.rest -= seconds;
        } else if self.time >= end && loops {
            self.seek(0, timeline);
            self.rest = LOOP_REST;
        } else {
            self.clock += seconds * manner.speed;
            let time = timeline.time_at(self.clock);
            self.time = self.time.max(if manner.reduces_motion { time.ceil() } else { time });
            if self.time >= end {
                self.rest = 2.0 * LOOP_REST;
                self.is_playing = loops;
                return !loops;
            }
        }
        false
    }

    /// However far away the goal is, only the last step towards it is animated.
    fn glide(&mut self, goal: usize, steps: f64, timeline: &Timeline) {
        let way = goal as f64 - self.time;
        let left = (way.abs().min(1.0) - steps).max(0.0);
        self.time = goal as f64 - left.copysign(way);
        if left == 0.0 {
            self.seek(goal, timeline);
        }
    }
}

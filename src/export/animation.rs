//! Draws an animation frame by frame, as smoothly as fits in a file that blog hosts accept.
//!
//! The possible *schedules* of frames run from every movement down to just the first and last
//! pictures. A *trial* encodes a few frames of a schedule to learn what one costs, and only a
//! schedule that is expected to fit is encoded whole. If that turns out too large after all, a
//! schedule with fewer frames is tried.

use super::Storyboard;
use super::schedule::{TimedFrame, schedules};
use crate::picture::Frame;

/// How many changes from one frame to the next a trial measures.
const SAMPLES: usize = 6;

/// A file format that frames can be added to.
pub trait Encoder {
    fn add(&mut self, frame: Frame, hundredths: u32);
    /// Roughly how many bytes it has come to.
    fn size(&self) -> usize;
    fn finish(self: Box<Self>) -> Vec<u8>;
}

type NewEncoder = Box<dyn Fn(&Storyboard) -> Box<dyn Encoder>>;

pub struct Animation {
    storyboard: Storyboard,
    new_encoder: NewEncoder,
    /// The schedules that may still fit, smoothest first. The last is never ruled out.
    schedules: Vec<Vec<TimedFrame>>,
    /// Of the first schedule.
    attempt: Attempt,
    progress: f64,
    file: Option<Vec<u8>>,
}

impl Animation {
    pub fn new(storyboard: Storyboard, new_encoder: NewEncoder) -> Self {
        let schedules = schedules(&storyboard);
        let attempt = Attempt::first_of(&schedules[0], new_encoder(&storyboard));
        Self { storyboard, new_encoder, schedules, attempt, progress: 0.0, file: None }
    }

    /// Draws one frame. Returns the share of the work that is done, or `None` if it all was.
    pub fn advance(&mut self) -> Option<f64> {
        if self.file.is_some() {
            return None;
        }
        self.attempt.draw_next(&self.storyboard);
        if self.attempt.is_trial {
            // Nobody knows how many trials there will be, so the progress bar moves slowly.
            self.progress += (1.0 - self.progress) / 200.0;
            self.review_trial();
        } else {
            self.progress += (1.0 - self.progress) / (self.attempt.frames_left() + 1) as f64;
            self.review_whole_attempt();
        }
        Some(self.progress)
    }

    /// The file. It is longer than its shape's aim only if it is down to its first and last pictures.
    pub fn finish(mut self) -> Vec<u8> {
        while self.advance().is_some() {}
        self.file.expect("the last frame leaves a file")
    }

    /// It leaves a twentieth to spare, since a forecast is rough.
    fn is_promising(&self, schedule: usize) -> bool {
        self.attempt.forecast(&self.schedules[schedule])
            <= self.storyboard.shape.size_aim() / 20 * 19
    }

    fn review_trial(&mut self) {
        if self.attempt.frames_left() > 0 {
            return;
        }
        if self.is_promising(0) {
            self.attempt = Attempt::whole(&self.schedules[0], (self.new_encoder)(&self.storyboard));
        } else {
            self.try_rougher_schedule();
        }
    }

    fn review_whole_attempt(&mut self) {
        let is_last_schedule = self.schedules.len() == 1;
        if self.attempt.encoder.size() > self.storyboard.shape.size_aim() && !is_last_schedule {
            self.try_rougher_schedule();
        } else if self.attempt.frames_left() == 0 {
            let file =
                std::mem::replace(&mut self.attempt.encoder, (self.new_encoder)(&self.storyboard))
                    .finish();
            if file.len() <= self.storyboard.shape.size_aim() || is_last_schedule {
                self.file = Some(file);
            } else {
                self.try_rougher_schedule();
            }
        }
    }

    /// Frames that are further apart differ no less, so this attempt can rule out later schedules too.
    fn try_rougher_schedule(&mut self) {
        let mut between = 1..self.schedules.len() - 1;
        let promising = between.find(|&schedule| self.is_promising(schedule));
        self.schedules.drain(..promising.unwrap_or(self.schedules.len() - 1));
        self.attempt = Attempt::first_of(&self.schedules[0], (self.new_encoder)(&self.storyboard));
    }
}

/// One file's worth of encoding: a whole schedule, or a trial of pairs of its neighbouring frames.
struct Attempt {
    frames: Vec<TimedFrame>,
    is_trial: bool,
    encoder: Box<dyn Encoder>,
    /// The bytes that each frame so far has added.
    costs: Vec<usize>,
}

impl Attempt {
    fn whole(schedule: &[TimedFrame], encoder: Box<dyn Encoder>) -> Self {
        Self { frames: schedule.to_vec(), is_trial: false, encoder, costs: Vec::new() }
    }

    /// A trial, unless the schedule is so short that it would save nothing.
    fn first_of(schedule: &[TimedFrame], encoder: Box<dyn Encoder>) -> Self {
        if schedule.len() <= 4 * SAMPLES {
            return Self::whole(schedule, encoder);
        }
        let middle_of_part = |part: usize| (2 * part + 1) * schedule.len() / (2 * SAMPLES);
        let pairs =
            (0..SAMPLES).map(middle_of_part).flat_map(|at| [schedule[at], schedule[at + 1]]);
        Self { frames: pairs.collect(), is_trial: true, encoder, costs: Vec::new() }
    }

    fn frames_left(&self) -> usize {
        self.frames.len() - self.costs.len()
    }

    fn draw_next(&mut self, storyboard: &Storyboard) {
        let TimedFrame { time, seconds, steady } = self.frames[self.costs.len()];
        // Browsers slow down a frame that is any shorter.
        let hundredths = (100.0 * seconds).round().max(2.0) as u32;
        let size_before = self.encoder.size();
        self.encoder.add(storyboard.frame(time, steady), hundredths);
        self.costs.push(self.encoder.size() - size_before);
    }

    /// The size of `schedule`, if its frames cost what these did. The first is a whole picture, and the
    /// rest are changes. A trial's jumps from pair to pair are not typical, so do not count.
    fn forecast(&self, schedule: &[TimedFrame]) -> usize {
        let changes = self.costs[1..].iter().step_by(if self.is_trial { 2 } else { 1 });
        let count = changes.len().max(1);
        let mean = changes.sum::<usize>() / count;
        self.costs[0].saturating_add(mean.saturating_mul(schedule.len() - 1))
    }
}

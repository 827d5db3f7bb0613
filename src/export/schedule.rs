//! Which moments of a lesson an animation shows, and for how long.
//!
//! A reader cannot pause a file. So it rests at each step that is told until the sentence has been
//! read, and hurries through the steps between.

use super::Storyboard;
use crate::lesson::{SAFE_STEP, StepId};

/// Of UTF-8, in which a Chinese character takes three: 28 letters or 9 characters.
const BYTES_READ_A_SECOND: f64 = 28.0;
// These five are in seconds.
const SHORTEST_REST: f64 = 0.9;
const LONGEST_REST: f64 = 30.0;
/// The conclusion stays this much longer than any other step, at any speed.
const CLOSING_EXTRA: f64 = 1.0;
const HURRIED_STEP: f64 = 0.45;
const LONGEST_HURRY: f64 = 2.5;

/// However little they add to the file, frames take time to draw.
const MOST_FRAMES: usize = 1000;
/// The seconds between frames, in schedules that show motion and in those that do not.
const MOTION_INTERVALS: [f64; 2] = [0.06, 0.12];
const STEP_INTERVALS: [f64; 3] = [0.2, 0.5, f64::INFINITY];

#[derive(Clone, Copy)]
pub struct TimedFrame {
    /// In the lesson.
    pub time: f64,
    /// How long it stays.
    pub seconds: f64,
    /// Whether steps pass so quickly here that the picture must not flash.
    pub steady: bool,
}

/// The way from one step to another, in seconds of moving and then of resting.
struct Leg {
    from: usize,
    to: usize,
    moving: f64,
    resting: f64,
}

/// Smoothest first. After one frame for each leg, each leaves out a third of the one before,
/// but never a step that has a caption of its own.
pub fn schedules(storyboard: &Storyboard) -> Vec<Vec<TimedFrame>> {
    let legs = legs(storyboard);
    let moving = MOTION_INTERVALS.map(|interval| schedule(&legs, interval, |time| time));
    let stepping = STEP_INTERVALS.map(|interval| schedule(&legs, interval, f64::ceil));
    let mut schedules: Vec<_> = moving.into_iter().chain(stepping).collect();
    let roughest = schedules[schedules.len() - 1].clone();
    let mut count = roughest.len();
    while count > 2 {
        count = count * 2 / 3;
        let spread: Vec<_> = (0..count).map(|at| at * (roughest.len() - 1) / (count - 1)).collect();
        let is_kept = |&at: &usize| {
            spread.contains(&at)
                || storyboard.figure.keys().has_new_caption(roughest[at].time as usize)
        };
        schedules.push((0..roughest.len()).filter(is_kept).map(|at| roughest[at]).collect());
    }
    let fewest = schedules[schedules.len() - 1].len();
    schedules.retain(|schedule| schedule.len() <= MOST_FRAMES.max(fewest));
    // Where every step has a frame anyway, a longer interval saves nothing.
    schedules.dedup_by_key(|schedule| schedule.len());
    schedules
}

fn legs(storyboard: &Storyboard) -> Vec<Leg> {
    let scene = storyboard.figure.keys();
    let mut legs: Vec<Leg> = Vec::new();
    for &to in &storyboard.told_steps {
        let reached = legs.last().map_or(0, |leg| leg.to);
        let from = to.saturating_sub(1);
        if reached < from {
            let hurry = ((from - reached) as f64 * HURRIED_STEP).min(LONGEST_HURRY);
            legs.push(Leg { from: reached, to: from, moving: hurry / scene.speed, resting: 0.0 });
        }
        let moving = match storyboard.timeline().step_id(to) {
            StepId::InChapter(topic, _) => topic.plan().pace.moving,
            StepId::Opening(_) | StepId::Trying(_) => 0.0,
        };
        let bytes = if scene.show.caption { storyboard.figure.sentence_at(to).len() } else { 0 };
        let reading = bytes as f64 / BYTES_READ_A_SECOND;
        let resting = (reading - moving).clamp(SHORTEST_REST, LONGEST_REST);
        legs.push(Leg { from, to, moving: moving / scene.speed, resting: resting / scene.speed });
    }
    let longest = legs.iter().map(|leg| leg.moving + leg.resting).fold(0.0, f64::max);
    legs.last_mut().expect("step 0 is always told").resting = longest + CLOSING_EXTRA;
    legs
}

/// A frame every `interval`, at the time that `round` makes of it. A picture that stays is one frame.
fn schedule(legs: &[Leg], interval: f64, round: fn(f64) -> f64) -> Vec<TimedFrame> {
    let mut frames: Vec<TimedFrame> = Vec::new();
    for &Leg { from, to, moving, resting } in legs {
        let steps = (to - from) as f64;
        let steady = moving + resting < SAFE_STEP * steps;
        let ticks = (moving / interval).max(1.0) as u32;
        for tick in 1..=ticks {
            let time = round(from as f64 + steps * f64::from(tick) / f64::from(ticks));
            let seconds = moving / f64::from(ticks) + if tick == ticks { resting } else { 0.0 };
            match frames.last_mut() {
                Some(last) if last.time == time => last.seconds += seconds,
                _ => frames.push(TimedFrame { time, seconds, steady }),
            }
        }
    }
    frames
}

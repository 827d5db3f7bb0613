//! Shoots a film frame by frame, as smoothly as fits in a file that blog hosts accept.
//!
//! The *cuts* of a film run from every movement down to just its first and last pictures. A
//! *rehearsal* shoots a few frames of a cut to learn what one costs, and only a cut that promises
//! to fit is shot whole. One that breaks its promise gives way to a rougher cut.

use super::Film;
use crate::picture::Frame;

/// The bytes that an animation keeps within, unless its first and last pictures alone are more.
pub const SIZE_AIM: usize = 1_000_000;
/// Less than the aim, since a forecast is rough.
const FORECAST_LIMIT: usize = 950_000;
/// However little they add to the file, frames take time to draw.
const MOST_FRAMES: usize = 1000;
/// How many changes from one frame to the next a rehearsal measures.
const SAMPLES: usize = 6;

/// The hundredths of a second between frames, in cuts that show motion and in those that do not.
const MOTION_INTERVALS: [u32; 2] = [6, 12];
const STEP_INTERVALS: [u32; 3] = [20, 50, 100];
/// How long the first and last pictures stay, in hundredths of a second, at any speed.
const OPENING_HOLD: u32 = 120;
const CLOSING_HOLD: u32 = 200;

/// A file format that frames can be added to.
pub trait Reel {
    fn add(&mut self, frame: &Frame, hundredths: u32);
    /// Roughly how many bytes it has come to.
    fn size(&self) -> usize;
    fn finish(self: Box<Self>) -> Vec<u8>;
}

type NewReel = Box<dyn Fn(&Film) -> Box<dyn Reel>>;

/// A frame's time in the lesson, and how long it stays.
#[derive(Clone, Copy)]
struct Shot {
    time: f64,
    hundredths: u32,
}

pub struct Recording {
    film: Film,
    new_reel: NewReel,
    /// The cuts that may still fit, smoothest first. The last is never ruled out.
    cuts: Vec<Vec<Shot>>,
    /// Of the first cut.
    take: Take,
    progress: f64,
    file: Option<Vec<u8>>,
}

impl Recording {
    pub fn new(film: Film, new_reel: NewReel) -> Self {
        let cuts = cuts(&film);
        let take = Take::first_of(&cuts[0], new_reel(&film));
        Self { film, new_reel, cuts, take, progress: 0.0, file: None }
    }

    /// Shoots one frame. Returns the share of the work that is done, or `None` if it all was.
    pub fn advance(&mut self) -> Option<f64> {
        if self.file.is_some() {
            return None;
        }
        self.take.shoot_next(&self.film);
        if self.take.is_rehearsal {
            // Nobody knows how many rehearsals there will be, so the bar only creeps.
            self.progress += (1.0 - self.progress) / 200.0;
            self.review_rehearsal();
        } else {
            self.progress += (1.0 - self.progress) / (self.take.shots_left() + 1) as f64;
            self.review_whole_take();
        }
        Some(self.progress)
    }

    /// The file. It is longer than [`SIZE_AIM`] only if it is down to its first and last pictures.
    pub fn finish(mut self) -> Vec<u8> {
        while self.advance().is_some() {}
        self.file.expect("the last frame leaves a file")
    }

    fn review_rehearsal(&mut self) {
        if self.take.shots_left() > 0 {
            return;
        }
        if self.take.forecast(&self.cuts[0]) <= FORECAST_LIMIT {
            self.take = Take::whole(&self.cuts[0], (self.new_reel)(&self.film));
        } else {
            self.try_rougher_cut();
        }
    }

    fn review_whole_take(&mut self) {
        let is_last_cut = self.cuts.len() == 1;
        if self.take.reel.size() > SIZE_AIM && !is_last_cut {
            self.try_rougher_cut();
        } else if self.take.shots_left() == 0 {
            let file = std::mem::replace(&mut self.take.reel, (self.new_reel)(&self.film)).finish();
            if file.len() <= SIZE_AIM || is_last_cut {
                self.file = Some(file);
            } else {
                self.try_rougher_cut();
            }
        }
    }

    /// Frames that are further apart differ no less, so this take can rule out later cuts too.
    fn try_rougher_cut(&mut self) {
        let mut between = 1..self.cuts.len() - 1;
        let promising = between.find(|&cut| self.take.forecast(&self.cuts[cut]) <= FORECAST_LIMIT);
        self.cuts.drain(..promising.unwrap_or(self.cuts.len() - 1));
        self.take = Take::first_of(&self.cuts[0], (self.new_reel)(&self.film));
    }
}

/// One reel's worth of shooting: a whole cut, or a rehearsal of pairs of its neighbouring frames.
struct Take {
    shots: Vec<Shot>,
    is_rehearsal: bool,
    reel: Box<dyn Reel>,
    /// The bytes that each shot so far has added.
    costs: Vec<usize>,
}

impl Take {
    fn whole(cut: &[Shot], reel: Box<dyn Reel>) -> Self {
        Self { shots: cut.to_vec(), is_rehearsal: false, reel, costs: Vec::new() }
    }

    /// A rehearsal, unless the cut is so short that it would save nothing.
    fn first_of(cut: &[Shot], reel: Box<dyn Reel>) -> Self {
        if cut.len() <= 4 * SAMPLES {
            return Self::whole(cut, reel);
        }
        let middle_of_part = |part: usize| (2 * part + 1) * cut.len() / (2 * SAMPLES);
        let pairs = (0..SAMPLES).map(middle_of_part).flat_map(|at| [cut[at], cut[at + 1]]);
        Self { shots: pairs.collect(), is_rehearsal: true, reel, costs: Vec::new() }
    }

    fn shots_left(&self) -> usize {
        self.shots.len() - self.costs.len()
    }

    fn shoot_next(&mut self, film: &Film) {
        let Shot { time, hundredths } = self.shots[self.costs.len()];
        let is_closing = time == film.lesson.steps() as f64;
        let steady = !is_closing && film.lesson.is_rapid(time, film.speed);
        let size_before = self.reel.size();
        self.reel.add(&film.frame(time, steady), hundredths);
        self.costs.push(self.reel.size() - size_before);
    }

    /// The size of `cut`, if its frames cost what these did. The first is a whole picture, and the
    /// rest are changes. A rehearsal's jumps from pair to pair are not typical, so do not count.
    fn forecast(&self, cut: &[Shot]) -> usize {
        let changes = self.costs[1..].iter().step_by(if self.is_rehearsal { 2 } else { 1 });
        let count = changes.len().max(1);
        let mean = changes.sum::<usize>() / count;
        self.costs[0].saturating_add(mean.saturating_mul(cut.len() - 1))
    }
}

/// Smoothest first. Past one frame a second, each cut leaves out a third of the one before.
fn cuts(film: &Film) -> Vec<Vec<Shot>> {
    let moving = MOTION_INTERVALS.map(|interval| cut(film, interval, |time| time));
    let stepping = STEP_INTERVALS.map(|interval| cut(film, interval, f64::ceil));
    let mut cuts: Vec<_> = moving.into_iter().chain(stepping).collect();
    let roughest = cuts[cuts.len() - 1].clone();
    let mut count = roughest.len();
    while count > 2 {
        count = count * 2 / 3;
        let evenly_spread = (0..count).map(|place| place * (roughest.len() - 1) / (count - 1));
        cuts.push(evenly_spread.map(|at| roughest[at]).collect());
    }
    cuts.retain(|cut| cut.len() <= MOST_FRAMES);
    // Where every step has a frame anyway, a longer interval saves nothing.
    cuts.dedup_by_key(|cut| cut.len());
    cuts
}

/// A shot every `interval`, at the time that `round` makes of it. A picture that stays is one shot.
fn cut(film: &Film, interval: u32, round: fn(f64) -> f64) -> Vec<Shot> {
    let end = film.lesson.steps() as f64;
    let mut shots = vec![Shot { time: 0.0, hundredths: OPENING_HOLD }];
    for tick in 1.. {
        let time = round(film.lesson.time_at(f64::from(tick * interval) / 100.0 * film.speed));
        match shots.last_mut() {
            _ if time >= end => break,
            Some(last) if last.time == time => last.hundredths += interval,
            _ => shots.push(Shot { time, hundredths: interval }),
        }
    }
    shots.push(Shot { time: end, hundredths: CLOSING_HOLD });
    shots
}

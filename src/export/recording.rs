//! Shoots a film frame by frame, as smoothly as fits in a file that blog hosts accept.

use super::Film;
use crate::picture::Frame;

/// A take that passes this many bytes is dropped for the next, which has fewer frames.
const BUDGET: usize = 950_000;
/// For each take, the hundredths of a second between frames, and whether it shows motion.
const TAKES: [(u32, bool); 5] = [(6, true), (12, true), (20, false), (50, false), (100, false)];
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

pub struct Recording {
    film: Film,
    new_reel: NewReel,
    reel: Box<dyn Reel>,
    take: usize,
    /// The time of each frame, and how long it stays.
    shots: Vec<(f64, u32)>,
    done: usize,
}

impl Recording {
    pub fn new(film: Film, new_reel: NewReel) -> Self {
        Self {
            reel: new_reel(&film),
            shots: shots(&film, TAKES[0]),
            take: 0,
            done: 0,
            film,
            new_reel,
        }
    }

    /// Shoots one frame. Returns the share of the work that is done, or `None` if it all was.
    pub fn advance(&mut self) -> Option<f64> {
        let &(time, hundredths) = self.shots.get(self.done)?;
        self.done += 1;
        let steady =
            self.done < self.shots.len() && self.film.lesson.is_rapid(time, self.film.speed);
        self.reel.add(&self.film.frame(time, steady), hundredths);
        if self.reel.size() > BUDGET && self.take + 1 < TAKES.len() {
            self.take += 1;
            (self.reel, self.shots, self.done) =
                ((self.new_reel)(&self.film), shots(&self.film, TAKES[self.take]), 0);
        }
        // Any take may be the last, so each gets half of what is left of the bar.
        let left = 1.0 / f64::from(1 << self.take);
        let within = (self.done as f64 / self.shots.len() as f64)
            .max(self.reel.size() as f64 / BUDGET as f64);
        Some(1.0 - left + left / 2.0 * within.min(1.0))
    }

    pub fn finish(mut self) -> Vec<u8> {
        while self.advance().is_some() {}
        self.reel.finish()
    }
}

fn shots(film: &Film, (interval, shows_motion): (u32, bool)) -> Vec<(f64, u32)> {
    let (mut shots, end) = (vec![(0.0, OPENING_HOLD)], film.lesson.steps() as f64);
    for tick in 1.. {
        let time = film.lesson.time_at(f64::from(tick * interval) / 100.0 * film.speed);
        let time = if shows_motion { time } else { time.ceil() };
        match shots.last_mut() {
            _ if time >= end => break,
            Some((last, hundredths)) if *last == time => *hundredths += interval,
            _ => shots.push((time, interval)),
        }
    }
    shots.push((end, CLOSING_HOLD));
    shots
}

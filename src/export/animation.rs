//! Draws an animation frame by frame, as smoothly as fits in a file that hosts accept.
//!
//! It begins with the smoothest schedule of frames. As soon as those turn out to cost too many
//! bytes, it begins again with a schedule that it can afford.

use super::Storyboard;
use super::schedule::{TimedFrame, schedules};
use crate::picture::Frame;

/// How many frames it takes to tell what one costs.
const SAMPLE: usize = 12;
/// A schedule this short is not given up on a forecast, since the next may leave out whole steps.
const WORTH_TRYING: usize = 48;

/// A file format that frames can be added to.
pub trait Encoder {
    fn add(&mut self, frame: Frame, hundredths: u32);
    /// Roughly how many bytes it has come to.
    fn size(&self) -> usize;
    fn finish(self: Box<Self>) -> Vec<u8>;
}

type NewEncoder = Box<dyn Fn(&Storyboard) -> Box<dyn Encoder>>;

#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub struct Animation {
    storyboard: Storyboard,
    new_encoder: NewEncoder,
    /// The schedules that may still fit, smoothest first. The last is never ruled out.
    schedules: Vec<Vec<TimedFrame>>,
    /// It has the first schedule's frames so far.
    encoder: Box<dyn Encoder>,
    /// Its size after each of them.
    sizes: Vec<usize>,
    progress: f64,
    file: Option<Vec<u8>>,
}

impl Animation {
    pub fn new(storyboard: Storyboard, new_encoder: NewEncoder) -> Self {
        let (schedules, encoder) = (schedules(&storyboard), new_encoder(&storyboard));
        let sizes = Vec::new();
        Self { storyboard, new_encoder, schedules, encoder, sizes, progress: 0.0, file: None }
    }
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
impl Animation {
    /// Draws one frame. Returns the share of the work that is done, or `None` if it all was.
    pub fn advance(&mut self) -> Option<f64> {
        if self.file.is_some() {
            return None;
        }
        let TimedFrame { time, seconds, steady } = self.schedules[0][self.sizes.len()];
        // Browsers slow down a frame that is any shorter.
        let hundredths = (100.0 * seconds).round().max(2.0) as u32;
        self.encoder.add(self.storyboard.frame(time, steady), hundredths);
        self.sizes.push(self.encoder.size());

        let length = self.schedules[0].len();
        self.progress += (1.0 - self.progress) / (length - self.sizes.len() + 1) as f64;
        let affordable = self.affordable_frames();
        if affordable < length && self.schedules.len() > 1 {
            self.start_again(affordable);
        } else if self.sizes.len() == length {
            let file = self.take_encoder().finish();
            if file.len() <= self.storyboard.shape.size_aim() || self.schedules.len() == 1 {
                self.file = Some(file);
            } else {
                self.start_again(length - 1);
            }
        }
        Some(self.progress)
    }

    /// The file. It misses its shape's aim only if no more of its pictures can be left out.
    pub fn finish(mut self) -> Vec<u8> {
        while self.advance().is_some() {}
        self.file.expect("the last frame leaves a file")
    }

    /// How many frames would fit, if they cost what those so far did.
    fn affordable_frames(&self) -> usize {
        let (aim, drawn) = (self.storyboard.shape.size_aim(), self.sizes.len());
        match self.sizes[..] {
            [.., size] if size > aim => drawn - 1,
            // The first is a whole picture, and the rest are only changes.
            [first, .., size] if drawn >= SAMPLE => {
                let each = (size - first) / (drawn - 1) + 1;
                ((aim - first) / each).max(WORTH_TRYING)
            }
            _ => usize::MAX,
        }
    }

    fn start_again(&mut self, most_frames: usize) {
        let next = self.schedules.iter().position(|schedule| schedule.len() <= most_frames);
        self.schedules.drain(..next.unwrap_or(self.schedules.len() - 1));
        self.take_encoder();
    }

    fn take_encoder(&mut self) -> Box<dyn Encoder> {
        self.sizes.clear();
        std::mem::replace(&mut self.encoder, (self.new_encoder)(&self.storyboard))
    }
}

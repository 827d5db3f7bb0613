//! Animated GIF. Each frame holds only the pixels that changed, in a palette of its own.

use super::{Film, Reel};
use crate::picture::Frame;
use std::collections::HashMap;

/// Flat colours come first and stay exact. Beyond these, more would only go to soft edges.
const PALETTE_SIZE: usize = 127;
const UNCHANGED: u8 = 0;

/// Turns a frame into RGBA bytes. The browser does it, since it has the fonts.
pub type Rasterizer = Box<dyn Fn(&Frame) -> Vec<u8>>;

pub struct Gif {
    encoder: gif::Encoder<Vec<u8>>,
    rasterize: Rasterizer,
    width: usize,
    previous: Vec<u8>,
}

impl Gif {
    pub fn new(film: &Film, rasterize: Rasterizer) -> Self {
        let (width, height) = (film.width as u16, film.height as u16);
        let mut encoder =
            gif::Encoder::new(Vec::new(), width, height, &[]).expect("memory takes any write");
        encoder.set_repeat(gif::Repeat::Infinite).expect("memory takes any write");
        // Frames are opaque, so every pixel of the first differs from these.
        let previous = vec![0; 4 * usize::from(width) * usize::from(height)];
        Self { encoder, rasterize, width: usize::from(width), previous }
    }
}

impl Reel for Gif {
    fn add(&mut self, frame: &Frame, hundredths: u32) {
        let bytes = (self.rasterize)(frame);
        let (pixels, previous) = (bytes.as_chunks::<4>().0, self.previous.as_chunks::<4>().0);
        let mut changed: Vec<usize> =
            (0..pixels.len()).filter(|&at| pixels[at] != previous[at]).collect();
        if changed.is_empty() {
            changed.push(0);
        }
        let (top, bottom) = (changed[0] / self.width, changed[changed.len() - 1] / self.width);
        let (left, right) = changed.iter().fold((usize::MAX, 0), |(left, right), at| {
            (left.min(at % self.width), right.max(at % self.width))
        });
        let (width, height) = (right - left + 1, bottom - top + 1);

        let stretches = || changed.chunk_by(|&a, &b| pixels[a] == pixels[b]);
        let (palette, index_of) = palette(stretches().map(|stretch| pixels[stretch[0]]), pixels);
        let mut indices = vec![UNCHANGED; width * height];
        for stretch in stretches() {
            let index = index_of[&pixels[stretch[0]]];
            stretch.iter().for_each(|at| {
                indices[(at / self.width - top) * width + at % self.width - left] = index
            });
        }
        let frame = gif::Frame {
            left: left as u16,
            top: top as u16,
            delay: hundredths as u16,
            ..gif::Frame::from_palette_pixels(
                width as u16,
                height as u16,
                indices,
                palette,
                Some(UNCHANGED),
            )
        };
        self.encoder.write_frame(&frame).expect("memory takes any write");
        self.previous = bytes;
    }

    fn size(&self) -> usize {
        self.encoder.get_ref().len()
    }

    fn finish(self: Box<Self>) -> Vec<u8> {
        self.encoder.into_inner().expect("memory takes any write")
    }
}

/// A palette for the `wanted` colours, and the index of each. A rare colour that is close to one
/// already there shares it, which leaves room for the others and compresses better.
///
/// Rarity is judged on the whole `picture`. Otherwise the few pixels of background that a moving
/// line uncovers would come out slightly wrong, and leave a trail.
fn palette(
    wanted: impl Iterator<Item = [u8; 4]>,
    picture: &[[u8; 4]],
) -> (Vec<u8>, HashMap<[u8; 4], u8>) {
    let mut counts: HashMap<_, _> = wanted.map(|color| (color, 0)).collect();
    // Soft edges are a pixel or two wide, so passing over short runs saves most of the look-ups.
    for run in picture.chunk_by(|a, b| a == b).filter(|run| run.len() > 1) {
        counts.entry(run[0]).and_modify(|count| *count += run.len());
    }
    let mut by_count: Vec<_> = counts.into_iter().map(|(color, count)| (count, color)).collect();
    by_count.sort_unstable_by(|a, b| b.cmp(a));

    let (mut chosen, mut index_of) = (Vec::<[u8; 4]>::new(), HashMap::new());
    for (count, color) in by_count {
        let distance = |other: &[u8; 4]| {
            (0..3).map(|channel| u32::from(color[channel].abs_diff(other[channel]))).sum()
        };
        let nearest: Option<(u32, usize)> = chosen.iter().map(distance).zip(0..).min();
        let tolerance = if count > 400 { 0 } else { 30 };
        let index = match nearest {
            Some((distance, index)) if distance <= tolerance || chosen.len() == PALETTE_SIZE => {
                index
            }
            _ => {
                chosen.push(color);
                chosen.len() - 1
            }
        };
        index_of.insert(color, index as u8 + 1);
    }
    let bytes = [[0; 4]].iter().chain(&chosen).flat_map(|color| &color[..3]).copied().collect();
    (bytes, index_of)
}

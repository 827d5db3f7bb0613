//! Animated GIF. Each frame holds only the pixels that changed, in a palette of its own.

use super::{Encoder, Storyboard};
use crate::picture::Frame;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::ops::Range;

/// Flat colours come first and stay exact. Beyond these, more would only go to soft edges.
const PALETTE_SIZE: usize = 127;
const UNCHANGED: u8 = 0;
/// A colour with no more pixels than this may be swapped for one that is this close.
const RARE_COUNT: usize = 400;
const CLOSE_DISTANCE: u32 = 30;

/// Turns a frame into RGBA bytes. The browser does it, since it has the fonts.
pub type Rasterizer = Box<dyn Fn(&Frame) -> Vec<u8>>;

type Pixel = [u8; 4];

/// Frames are opaque, so every pixel of the first differs from this.
const NOTHING: Pixel = [0; 4];

pub struct Gif {
    encoder: gif::Encoder<Vec<u8>>,
    rasterize: Rasterizer,
    width: usize,
    /// The latest frame.
    picture: Vec<Pixel>,
    /// How many of its pixels have each colour.
    counts: FxHashMap<Pixel, usize>,
}

/// Neighbours in a row that all go from one colour to another.
struct Change {
    row: usize,
    columns: Range<usize>,
    from: Pixel,
    to: Pixel,
}

impl Gif {
    pub fn new(storyboard: &Storyboard, rasterize: Rasterizer) -> Self {
        let [width, height] = storyboard.pixels().map(|length| length as usize);
        let mut encoder = gif::Encoder::new(Vec::new(), width as u16, height as u16, &[])
            .expect("memory takes any write");
        encoder.set_repeat(gif::Repeat::Infinite).expect("memory takes any write");
        let picture = vec![NOTHING; width * height];
        let counts = FxHashMap::from_iter([(NOTHING, width * height)]);
        Self { encoder, rasterize, width, picture, counts }
    }
}

impl Encoder for Gif {
    fn add(&mut self, frame: Frame, hundredths: u32) {
        let drawn = (self.rasterize)(&frame);
        let rows = self.picture.chunks_mut(self.width).zip(drawn.as_chunks().0.chunks(self.width));
        let mut changes = Vec::new();
        for (row, (old, new)) in rows.enumerate().filter(|(_, (old, new))| old != new) {
            find_changes(row, old, new, &mut changes);
            old.copy_from_slice(new);
        }
        for Change { columns, from, to, .. } in &changes {
            *self.counts.entry(*from).or_default() -= columns.len();
            *self.counts.entry(*to).or_default() += columns.len();
        }
        let patch = patch(&changes, &Palette::new(&changes, &self.counts));
        let frame = gif::Frame { delay: hundredths as u16, ..patch };
        self.encoder.write_frame(&frame).expect("memory takes any write");
    }

    fn size(&self) -> usize {
        self.encoder.get_ref().len()
    }

    fn finish(self: Box<Self>) -> Vec<u8> {
        self.encoder.into_inner().expect("memory takes any write")
    }
}

/// Adds them from left to right.
fn find_changes(row: usize, before: &[Pixel], after: &[Pixel], changes: &mut Vec<Change>) {
    let pairs = before.iter().zip(after).enumerate();
    for (column, (&from, &to)) in pairs.filter(|(_, (from, to))| from != to) {
        let adjoining =
            changes.last_mut().filter(|last| last.row == row && last.columns.end == column);
        match adjoining {
            Some(last) if last.from == from && last.to == to => last.columns.end += 1,
            _ => changes.push(Change { row, columns: column..column + 1, from, to }),
        }
    }
}

/// The smallest rectangle that holds the changes. With none, it is one unchanged pixel.
fn patch(changes: &[Change], palette: &Palette) -> gif::Frame<'static> {
    let top = changes.first().map_or(0, |change| change.row);
    let bottom = changes.last().map_or(1, |change| change.row + 1);
    let left = changes.iter().map(|change| change.columns.start).min().unwrap_or(0);
    let right = changes.iter().map(|change| change.columns.end).max().unwrap_or(1);
    let width = right - left;
    let height = bottom - top;

    let mut indices = vec![UNCHANGED; width * height];
    for Change { row, columns, to, .. } in changes {
        let start = (row - top) * width + columns.start - left;
        indices[start..][..columns.len()].fill(palette.index_of[to]);
    }
    gif::Frame {
        left: left as u16,
        top: top as u16,
        ..gif::Frame::from_palette_pixels(
            width as u16,
            height as u16,
            indices,
            palette.to_rgb(),
            Some(UNCHANGED),
        )
    }
}

struct Palette {
    /// They are numbered from 1, after [`UNCHANGED`].
    colors: Vec<Pixel>,
    index_of: FxHashMap<Pixel, u8>,
}

impl Palette {
    /// A rare colour that is close to one already there shares it, which leaves room for the
    /// others and compresses better.
    ///
    /// Rarity is judged by the whole picture's `counts`. Otherwise the few pixels of background
    /// that a moving line uncovers would come out slightly wrong, and leave a trail.
    fn new(changes: &[Change], counts: &FxHashMap<Pixel, usize>) -> Self {
        let index_of: FxHashMap<_, _> =
            changes.iter().map(|change| (change.to, UNCHANGED)).collect();
        let mut wanted: Vec<_> =
            index_of.keys().map(|&color| (Reverse(counts[&color]), color)).collect();
        wanted.sort_unstable();

        let mut palette = Self { colors: Vec::new(), index_of };
        for (Reverse(count), color) in wanted {
            let tolerance = if count > RARE_COUNT { 0 } else { CLOSE_DISTANCE };
            let index = palette.find_or_add(color, tolerance);
            palette.index_of.insert(color, index);
        }
        palette
    }

    fn find_or_add(&mut self, color: Pixel, tolerance: u32) -> u8 {
        let distance_to = |other: &Pixel| -> u32 {
            (0..3).map(|channel| u32::from(color[channel].abs_diff(other[channel]))).sum()
        };
        let nearest = self.colors.iter().map(distance_to).zip(1..).min_by_key(|pair| pair.0);
        let is_full = self.colors.len() == PALETTE_SIZE;
        match nearest {
            Some((distance, index)) if distance <= tolerance || is_full => index,
            _ => {
                self.colors.push(color);
                self.colors.len() as u8
            }
        }
    }

    fn to_rgb(&self) -> Vec<u8> {
        [NOTHING].iter().chain(&self.colors).flat_map(|color| &color[..3]).copied().collect()
    }
}

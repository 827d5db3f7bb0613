//! Finds where a frame differs from the one before it, without drawing either.
//!
//! A picture is cut into horizontal *bands*, and each has a fingerprint of all that is drawn across
//! it. Most steps change only a few, and marks that keep out of those need not be drawn at all.

use crate::picture::{Cells, Frame, Mark, Rect};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

/// In the frame's units.
const BAND_HEIGHT: usize = 8;

/// Which bands of the latest frame are new.
pub struct Bands {
    fingerprints: Vec<Option<u64>>,
    is_changed: Vec<bool>,
}

/// A box, a segment, a row of cells or any other whole mark.
struct Part<'a> {
    /// The heights that it may colour.
    reach: Range<f64>,
    /// With its reach, these say all about it.
    numbers: &'a [f64],
    bytes: &'a [u8],
}

impl Part<'_> {
    fn bands(&self, count: usize) -> Range<usize> {
        // A soft edge takes one pixel more.
        let band_at = |y: f64| (y as usize / BAND_HEIGHT).min(count - 1);
        band_at(self.reach.start - 1.0)..band_at(self.reach.end + 1.0) + 1
    }

    fn add_to(&self, hashers: &mut [DefaultHasher], style: impl Hash) {
        let bands = self.bands(hashers.len());
        for hasher in &mut hashers[bands] {
            let numbers: &[u8] = bytemuck::cast_slice(self.numbers);
            (self.reach.start.to_bits(), self.reach.end.to_bits(), numbers, self.bytes)
                .hash(hasher);
            style.hash(hasher);
        }
    }
}

impl Bands {
    pub fn new(height: usize) -> Self {
        let count = height.div_ceil(BAND_HEIGHT);
        Self { fingerprints: vec![None; count], is_changed: vec![true; count] }
    }

    pub fn has_changed(&self, y: f64) -> bool {
        self.is_changed[y as usize / BAND_HEIGHT]
    }

    /// Takes the next frame, and leaves in it only what shows in the bands that have changed.
    pub fn trim(&mut self, frame: &mut Frame) {
        let count = self.fingerprints.len();
        for (band, fingerprint) in fingerprints(frame, count).enumerate() {
            self.is_changed[band] =
                self.fingerprints[band].replace(fingerprint) != Some(fingerprint);
        }
        frame.marks.retain_mut(|mark| {
            retain_parts(mark, |part| self.is_changed[part.bands(count)].contains(&true))
        });
    }
}

/// It leaves `frame` as it is. One walk over the parts serves for reading them and for dropping them.
fn fingerprints(frame: &mut Frame, count: usize) -> impl Iterator<Item = u64> + use<> {
    let mut hashers = vec![DefaultHasher::new(); count];
    for Cells { area, columns, colors } in &frame.cells {
        let height = area.height / (colors.len() / columns) as f64;
        for (row, colors) in colors.chunks(*columns).enumerate() {
            let top = area.y + row as f64 * height;
            let numbers = &[area.x, area.width];
            Part { reach: top..top + height, numbers, bytes: colors.as_flattened() }
                .add_to(&mut hashers, ());
        }
    }
    for mark in &mut frame.marks {
        let style = (std::mem::discriminant(mark), mark.color());
        retain_parts(mark, |part| {
            part.add_to(&mut hashers, style);
            true
        });
    }
    hashers.into_iter().map(|hasher| hasher.finish())
}

/// Returns whether any part is left.
fn retain_parts(mark: &mut Mark, mut is_kept: impl FnMut(Part) -> bool) -> bool {
    let mut keeps = |reach, numbers: &[f64], text: &str| {
        is_kept(Part { reach, numbers, bytes: text.as_bytes() })
    };
    let across = |area: &Rect| area.y..area.bottom();
    let around = |y: f64, distance: f64| y - distance..y + distance;
    match mark {
        Mark::Boxes { areas, .. } => {
            areas.retain(|area| keeps(across(area), &[area.x, area.width], ""));
            !areas.is_empty()
        }
        Mark::Lines { segments, width, .. } => {
            segments.retain(|[from, to]| {
                let reach = from.y.min(to.y) - *width..from.y.max(to.y) + *width;
                keeps(reach, &[from.x, from.y, to.x, to.y], "")
            });
            !segments.is_empty()
        }
        Mark::Card { area, radius, .. } => keeps(across(area), &[area.x, area.width, *radius], ""),
        Mark::Disc { center, radius, .. } => keeps(around(center.y, *radius), &[center.x], ""),
        Mark::Ring { center, radius, width, .. } => {
            keeps(around(center.y, *radius + *width), &[center.x, *width], "")
        }
        Mark::Text { center, size, bold, text, .. } => {
            keeps(around(center.y, *size), &[center.x, f64::from(*bold)], text)
        }
    }
}

//! How each region looks, part of the way from one pose to another.

use super::pose::{Fill, Look, Pose};
use crate::flood::facts::Facts;
use crate::picture::{Color, Viewport, ease};

/// The share of a step that goes to clearing the board, before a new search spreads over it.
const CLEARING: f64 = 0.2;

/// Two poses, and how far the picture has come from the first to the second.
#[derive(Clone, Copy)]
pub struct Blend<'a> {
    pub facts: &'a Facts,
    pub poses: [&'a Pose; 2],
    pub progress: f64,
    pub viewport: &'a Viewport,
    /// The region under the pointer.
    pub pointed: Option<usize>,
    /// Each colour of the ramp covers `1 << band` layers. It is 0 unless layers are too thin to see.
    pub band: u32,
}

/// Which of an old and a new thing shows, and its opacity. The old has gone before the new arrives.
pub fn in_turn<T: PartialEq>([old, new]: [T; 2], share: f64) -> (T, f64) {
    let opacity = if old == new { 1.0 } else { (2.0 * share - 1.0).abs() };
    (if share < 0.5 { old } else { new }, opacity)
}

impl<'a> Blend<'a> {
    /// Each pose that shows, with its opacity.
    pub fn showing(&self) -> impl Iterator<Item = (&'a Pose, f64)> + use<'a> {
        let shares = [1.0 - ease(self.progress), ease(self.progress)];
        self.poses.into_iter().zip(shares).filter(|&(_, share)| share > 0.0)
    }

    /// From 0 if neither pose passes `test`, to 1 if all that shows does.
    pub fn share_of(&self, test: impl Fn(&Pose) -> bool) -> f64 {
        self.showing().filter(|(pose, _)| test(pose)).map(|(_, share)| share).sum()
    }

    /// The pose that the picture is nearer to.
    pub fn nearer(&self) -> &'a Pose {
        self.poses[usize::from(self.progress >= 0.5)]
    }

    pub fn look(&self, pose: &Pose, region: usize) -> Look {
        pose.looks.of(self.facts, region, self.facts.layers()[region], self.viewport.steady)
    }

    /// The distance that a search which spreads during this step has come to.
    pub fn wave_front(&self) -> Option<f64> {
        let spread = (self.progress - CLEARING) / (1.0 - CLEARING);
        Some(spread * f64::from(self.poses[1].wave? + 1) - 1.0)
    }

    /// The two looks that a region is between, and how far it has come.
    pub fn change(&self, region: usize) -> ([Look; 2], f64) {
        let [old, new] = self.poses.map(|pose| self.look(pose, region));
        let (Some(front), Fill::Distance(layer)) = (self.wave_front(), new.fill) else {
            return ([old, new], ease(self.progress));
        };
        if self.progress < CLEARING {
            return ([old, Look::LETTERED], ease(self.progress / CLEARING));
        }
        ([Look::LETTERED, new], ease(front + 1.0 - f64::from(layer)))
    }

    pub fn color(&self, region: usize) -> Color {
        let ([old, new], share) = self.change(region);
        let layer = self.facts.layers()[region];
        self.color_of(old, layer).mix(self.color_of(new, layer), share)
    }

    /// As [`color`](Self::color) where there is no wave, but quick enough for every pixel.
    #[inline]
    pub fn cell_color(&self, region: usize, layer: u32, share: impl FnOnce() -> f64) -> Color {
        let color_in = |pose: &Pose| {
            self.color_of(pose.looks.of(self.facts, region, layer, self.viewport.steady), layer)
        };
        let new = color_in(self.poses[1]);
        let old = if self.progress < 1.0 { color_in(self.poses[0]) } else { new };
        if old == new { new } else { old.mix(new, share()) }
    }

    #[inline]
    pub fn is_pointed(&self, region: usize) -> bool {
        self.pointed.is_some_and(|pointed| self.poses[1].looks.joins(region, pointed))
    }

    #[inline(always)]
    fn color_of(&self, look: Look, layer: u32) -> Color {
        look.color(self.facts.start.layer_is_black(layer), self.band, &self.viewport.theme)
    }
}

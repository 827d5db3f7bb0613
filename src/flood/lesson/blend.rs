//! How each region looks, part of the way from one pose to another.

use super::pose::Pose;
use super::study::Study;
use crate::picture::{Color, Viewport, ease, ramp};

/// Two poses, and how far the picture has come from the first to the second.
pub struct Blend<'a> {
    pub study: &'a Study,
    pub poses: [&'a Pose<'a>; 2],
    pub progress: f64,
    pub viewport: &'a Viewport,
    /// The region under the pointer.
    pub pointed: Option<u32>,
    /// The ramp in 256 steps, as it looks on white cells and on black ones.
    tints: [Vec<Color>; 2],
    center_is_black: bool,
}

impl<'a> Blend<'a> {
    pub fn new(
        study: &'a Study,
        poses: [&'a Pose<'a>; 2],
        progress: f64,
        viewport: &'a Viewport,
    ) -> Self {
        let tints = [(Color::WHITE, 0.58), (Color::INK, 0.06)].map(|(base, share)| {
            (0..256).map(|step| ramp(f64::from(step) / 255.0).mix(base, share)).collect()
        });
        let pointed = viewport.pointed.map(|cell| study.solved.regions.at(cell));
        Self {
            study,
            poses,
            progress,
            viewport,
            pointed,
            tints,
            center_is_black: study.layer_is_black(0),
        }
    }

    /// Each pose that shows, with its opacity.
    pub fn showing(&self) -> impl Iterator<Item = (&'a Pose<'a>, f64)> + use<'a> {
        let shares = [1.0 - ease(self.progress), ease(self.progress)];
        self.poses.into_iter().zip(shares).filter(|&(_, share)| share > 0.0)
    }

    /// The colour of a region, `share` of the way through. `layer` saves looking it up.
    #[inline]
    pub fn mixed_fill(&self, region: u32, layer: u32, share: impl FnOnce() -> f64) -> Color {
        let mut fill = self.fill(self.poses[1], region, layer);
        if self.progress < 1.0 {
            let before = self.fill(self.poses[0], region, layer);
            if before != fill {
                fill = before.mix(fill, share());
            }
        }
        if self.is_pointed(region) { fill.mix(self.viewport.theme.accent, 0.35) } else { fill }
    }

    #[inline]
    pub fn is_pointed(&self, region: u32) -> bool {
        self.pointed.is_some_and(|pointed| match self.poses[1] {
            Pose::Played(position) => {
                position.merged_into[region as usize] == position.merged_into[pointed as usize]
            }
            _ => region == pointed,
        })
    }

    #[inline]
    fn fill(&self, pose: &Pose, region: u32, layer: u32) -> Color {
        let (theme, solved, index) = (&self.viewport.theme, &self.study.solved, region as usize);
        let is_black = |layer: u32| self.center_is_black == layer.is_multiple_of(2);
        let plain = |black: bool| [theme.white, theme.black][usize::from(black)];
        let black = is_black(layer);
        let tint = |step: u32| self.tints[usize::from(black)][step as usize % 256];
        let graded = |layer: u32, deepest: u32| tint(layer * 255 / deepest.max(1));
        match *pose {
            // A stride that is out of step with the ramp keeps nearby numbers apart in colour.
            Pose::Found(count) if region < count => tint(region.wrapping_mul(97)),
            Pose::Searched { ref path, dearest } if region <= path[0] => {
                let excess = self.study.costs()[index] - solved.answer;
                ramp(f64::from(excess) / f64::from((dearest - solved.answer).max(1)))
                    .mix(plain(black), 0.14)
            }
            Pose::Layered(shown) if layer <= shown => graded(layer, solved.answer),
            Pose::Chosen(layers) => graded(layers.of_region[index], layers.deepest),
            Pose::Flipped(flips) if layer <= flips => {
                if self.viewport.steady {
                    theme.accent.mix(theme.background, 0.3)
                } else {
                    plain(is_black(flips))
                }
            }
            Pose::RuledOut(heard) if solved.proof.witnesses[heard as usize] == region => ramp(0.0),
            Pose::RuledOut(heard) => match solved.proof.ruled_out_by[index] {
                witness if witness == heard => tint(153),
                witness if witness < heard => plain(black).mix(theme.shade(0.35), 0.8),
                _ => plain(black),
            },
            Pose::Played(position) => plain(black != position.is_flipped[index]),
            _ => plain(black),
        }
    }

    fn label(&self, pose: &Pose, region: u32) -> Option<String> {
        let (solved, index) = (&self.study.solved, region as usize);
        let number = match *pose {
            Pose::Found(count) if region < count => region + 1,
            Pose::Shrunk { .. } => region + 1,
            Pose::Searched { ref path, .. } if region <= path[0] => self.study.costs()[index],
            Pose::Layered(shown) if solved.layers[index] <= shown => solved.layers[index],
            Pose::Chosen(layers) => layers.of_region[index],
            Pose::Flipped(flips) if solved.layers[index] > flips => solved.layers[index],
            Pose::RuledOut(heard) if solved.proof.witnesses[heard as usize] == region => {
                return Some("★".into());
            }
            Pose::RuledOut(heard) if solved.proof.ruled_out_by[index] <= heard => {
                return Some("×".into());
            }
            _ => return None,
        };
        Some(number.to_string())
    }

    /// The opacities of old and new lettering. The old has gone before the new arrives.
    pub fn label_shares(&self, unchanged: bool) -> [f64; 2] {
        if unchanged {
            [0.0, 1.0]
        } else {
            [ease(1.0 - 2.0 * self.progress), ease(2.0 * self.progress - 1.0)]
        }
    }

    /// The labels of a region, each with its opacity.
    pub fn labels(&self, region: u32) -> impl Iterator<Item = (String, f64)> {
        let [before, after] = self.poses.map(|pose| self.label(pose, region));
        let shares = self.label_shares(before == after);
        [before, after]
            .into_iter()
            .zip(shares)
            .filter_map(|(label, share)| Some((label.filter(|_| share > 0.0)?, share)))
    }

    /// Whether a region is outlined.
    #[inline]
    pub fn is_lit(&self, pose: &Pose, region: u32) -> bool {
        let (solved, index) = (&self.study.solved, region as usize);
        match *pose {
            Pose::Found(count) => region + 1 == count,
            Pose::Searched { ref path, .. }
                if path[0] as usize + 1 == self.study.region_count() =>
            {
                self.study.costs()[index] == solved.answer
            }
            Pose::Searched { ref path, .. } => region == path[0],
            Pose::Layered(shown) => solved.layers[index] == shown,
            Pose::Chosen(layers) => layers.of_region[index] == 0,
            Pose::Flipped(flips) => solved.layers[index] <= flips,
            Pose::RuledOut(heard) => solved.proof.witnesses[heard as usize] == region,
            Pose::Played(position) => {
                position.hint_shown && position.merged_into[index] == position.hint_region
            }
            Pose::Plain | Pose::Shrunk { .. } => false,
        }
    }
}

//! How each region looks, part of the way from one pose to another.

use super::pose::{Fill, Look, Pose, Sign};
use crate::flood::facts::{Facts, letter};
use crate::picture::{Color, Viewport, ease, hue, ramp};

/// Two poses, and how far the picture has come from the first to the second.
pub struct Blend<'a> {
    pub facts: &'a Facts,
    pub poses: [&'a Pose; 2],
    pub progress: f64,
    pub viewport: &'a Viewport,
    /// The region under the pointer.
    pub pointed: Option<usize>,
    ramp: Vec<Color>,
}

/// What is written on a region.
#[derive(PartialEq)]
pub struct Label {
    pub letter: Option<String>,
    pub sign: Option<String>,
}

impl<'a> Blend<'a> {
    pub fn new(
        facts: &'a Facts,
        poses: [&'a Pose; 2],
        progress: f64,
        viewport: &'a Viewport,
    ) -> Self {
        Self {
            facts,
            poses,
            progress,
            viewport,
            pointed: viewport.pointed.map(|cell| facts.region_at(cell)),
            ramp: (0..=255).map(|step| ramp(f64::from(step) / 255.0)).collect(),
        }
    }

    /// Each pose that shows, with its opacity.
    pub fn showing(&self) -> impl Iterator<Item = (&'a Pose, f64)> + use<'a> {
        let shares = [1.0 - ease(self.progress), ease(self.progress)];
        self.poses.into_iter().zip(shares).filter(|&(_, share)| share > 0.0)
    }

    /// The old and the new of some lettering, with their opacities. The old has gone before the new
    /// arrives.
    pub fn in_turn<T: PartialEq>(&self, [old, new]: [T; 2]) -> Vec<(T, f64)> {
        if old == new {
            vec![(new, 1.0)]
        } else if self.progress < 0.5 {
            vec![(old, ease(1.0 - 2.0 * self.progress))]
        } else {
            vec![(new, ease(2.0 * self.progress - 1.0))]
        }
    }

    pub fn look(&self, pose: &Pose, region: usize) -> Look {
        pose.looks.of(self.facts, region, self.facts.layers()[region], self.viewport.steady)
    }

    /// The colour of a region, `share` of the way through. `layer` saves looking it up.
    #[inline]
    pub fn color(&self, region: usize, layer: u32, share: impl FnOnce() -> f64) -> Color {
        let mut color = self.color_in(self.poses[1], region, layer);
        if self.progress < 1.0 {
            let before = self.color_in(self.poses[0], region, layer);
            if before != color {
                color = before.mix(color, share());
            }
        }
        if self.is_pointed(region) { color.mix(self.viewport.theme.accent, 0.35) } else { color }
    }

    pub fn even_color(&self, region: usize) -> Color {
        self.color(region, self.facts.layers()[region], || ease(self.progress))
    }

    #[inline]
    pub fn is_pointed(&self, region: usize) -> bool {
        self.pointed.is_some_and(|pointed| self.poses[1].looks.joins(region, pointed))
    }

    #[inline(always)]
    fn color_in(&self, pose: &Pose, region: usize, layer: u32) -> Color {
        let theme = &self.viewport.theme;
        let plain = |is_black: bool| [theme.white, theme.black][usize::from(is_black)];
        let is_black = self.facts.start.layer_is_black(layer);
        match pose.looks.of(self.facts, region, layer, self.viewport.steady).fill {
            Fill::Own => plain(is_black),
            Fill::Turned { is_black } => plain(is_black),
            Fill::Hue(index) => hue(index).mix(plain(is_black), if is_black { 0.42 } else { 0.68 }),
            Fill::Ramp(grade) => self.ramp[usize::from(grade)],
            Fill::Pale(grade) => self.ramp[usize::from(grade)].mix(Color::WHITE, 0.55),
            Fill::Greyed => plain(is_black).mix(theme.shade(0.35), 0.8),
            Fill::Steady => theme.accent.mix(theme.background, 0.3),
            Fill::Blob => theme.accent.mix(Color::WHITE, 0.6),
        }
    }

    pub fn labels(&self, region: usize) -> Vec<(Label, f64)> {
        self.in_turn(self.poses.map(|pose| {
            let look = self.look(pose, region);
            let sign = look.sign.map(|sign| match sign {
                Sign::Number(number) => number.to_string(),
                Sign::Witness => "★".into(),
                Sign::RuledOut => "×".into(),
            });
            Label { letter: look.has_letter.then(|| letter(region)), sign }
        }))
    }
}

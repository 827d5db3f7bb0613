//! One line under the picture that says what its colours and numbers mean.

use super::paragraph::ems;
use super::{Color, Mark, Point, Rect, Viewport, ramp};
use crate::text::Phrase;

const SIZE: f64 = 12.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Swatch {
    /// Words alone.
    None,
    Ramp,
    /// Black and white cells.
    Plain,
    Outline,
    Ring,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Legend(pub &'static [(Swatch, Phrase)]);

impl Swatch {
    /// In ems, with the gap after it.
    fn width(self) -> f64 {
        match self {
            Self::None => 0.0,
            Self::Ramp => 4.2,
            Self::Plain | Self::Outline | Self::Ring => 1.4,
        }
    }

    fn draw(self, area: Rect, viewport: &Viewport, opacity: f64) -> Vec<Mark> {
        let theme = &viewport.theme;
        let boxes = |areas, color: Color| Mark::Boxes { areas, color: color.faded(opacity) };
        let stripes = |colors: &[Color]| -> Vec<Mark> {
            let mut rest = area;
            let width = area.width / colors.len() as f64;
            colors.iter().map(|&color| boxes(vec![rest.cut_left(width)], color)).collect()
        };
        match self {
            Self::None => Vec::new(),
            Self::Ramp => stripes(&[0.0, 0.25, 0.5, 0.75, 1.0].map(ramp)),
            Self::Plain => {
                let mut marks = stripes(&[theme.black, theme.white]);
                marks.push(boxes(area.border(1.0), theme.shade(0.4)));
                marks
            }
            Self::Outline => vec![boxes(area.inset(2.0).border(2.0), theme.accent)],
            Self::Ring => vec![Mark::Ring {
                center: area.center(),
                radius: area.height / 2.0 - 1.0,
                width: 2.0,
                color: theme.accent.faded(opacity),
            }],
        }
    }
}

impl Legend {
    pub const NONE: Self = Self(&[]);

    pub fn draw(self, area: Rect, viewport: &Viewport, opacity: f64) -> Vec<Mark> {
        const APART: f64 = 1.2;
        let words = |phrase: &Phrase| phrase.of(viewport.language);
        let entries = self.0.iter().map(|(swatch, phrase)| swatch.width() + ems(words(phrase)));
        let width = entries.sum::<f64>() + APART * self.0.len().saturating_sub(1) as f64;
        let size = SIZE.min((area.width / width).floor());
        if size < 8.0 {
            return Vec::new();
        }
        let y = area.center().y + 3.0;
        let mut rest = Rect::around(Point::new(area.center().x, y), width * size, size);
        let color = viewport.theme.shade(0.72).faded(opacity);
        let mut marks = Vec::new();
        for (swatch, phrase) in self.0 {
            let room = rest.cut_left(swatch.width() * size);
            marks.extend(swatch.draw(
                Rect { width: room.width - 0.4 * size, ..room },
                viewport,
                opacity,
            ));
            let room = rest.cut_left(ems(words(phrase)) * size);
            marks.push(Mark::text(room.center(), size, words(phrase), color));
            rest.cut_left(APART * size);
        }
        marks
    }
}

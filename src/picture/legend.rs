//! One line under the picture that says what its colours and shapes mean.

use super::paragraph::ems;
use super::{Color, Mark, Point, RAMP, Rect, Theme, Viewport, badge, ramp};
use crate::text::Phrase;

const SIZE: f64 = 12.0;
const SMALLEST_SIZE: f64 = 9.0;
/// The gap between two entries, in ems.
const APART: f64 = 1.2;

#[derive(Clone, Copy)]
pub enum Swatch {
    /// Words alone.
    None,
    /// Each colour of the ramp, with its distance.
    Ramp,
    Outline,
    Ring,
    /// The heavy rim of a dot that waits in a queue.
    Waiting,
    Tint,
    Tag(u32),
    Count(u32, Color),
}

#[derive(Default)]
pub struct Legend(pub Vec<(Swatch, Phrase)>);

impl Swatch {
    /// In ems.
    fn width(self) -> f64 {
        match self {
            Self::None => 0.0,
            Self::Ramp => 1.3 * RAMP.len() as f64,
            Self::Outline | Self::Ring | Self::Waiting | Self::Tint => 1.4,
            Self::Tag(number) | Self::Count(number, _) => ems(&number.to_string()) + 1.2,
        }
    }

    /// `size` is that of the legend's text.
    fn draw(self, area: Rect, size: f64, theme: &Theme) -> Vec<Mark> {
        let center = area.center();
        let ring = |color| vec![Mark::Ring { center, radius: size / 2.0, width: 2.0, color }];
        match self {
            Self::None => Vec::new(),
            Self::Ramp => {
                let mut rest = area;
                let stripe = |distance: u32| {
                    let stripe = rest.cut_left(area.width / RAMP.len() as f64);
                    let color = ramp(distance);
                    let number = distance.to_string();
                    [
                        Mark::Boxes { areas: vec![stripe], color },
                        Mark::bold(stripe.center(), size, number, color.lettering()),
                    ]
                };
                (0..RAMP.len() as u32).flat_map(stripe).collect()
            }
            Self::Outline => {
                vec![Mark::Boxes { areas: area.inset(4.0).border(2.0), color: theme.accent }]
            }
            Self::Ring => ring(theme.accent),
            Self::Waiting => ring(theme.text),
            Self::Tint => badge::disc(center, 0.6 * size, theme.tint(), theme.accent).to_vec(),
            Self::Tag(cost) => badge::tag(center, size, cost, theme.muted(), theme),
            Self::Count(count, color) => vec![
                Mark::Card { area: area.inset(-1.0), radius: 0.8 * size, color },
                Mark::bold(center, size, count.to_string(), color.lettering()),
            ],
        }
    }
}

impl Legend {
    pub fn of(swatch: Swatch, phrase: Phrase) -> Self {
        Self(vec![(swatch, phrase)])
    }

    /// Where all the entries would be too small to read, the last ones are left out.
    pub fn draw(&self, area: Rect, viewport: &Viewport) -> Vec<Mark> {
        let words = |phrase: &Phrase| phrase.of(viewport.language);
        let width = |entries: &[(Swatch, Phrase)]| {
            let each = entries.iter().map(|(swatch, phrase)| swatch.width() + ems(words(phrase)));
            each.map(|width| width + 0.3 + APART).sum::<f64>() - APART
        };
        let mut entries = &self.0[..];
        while !entries.is_empty() && width(entries) * SMALLEST_SIZE > area.width {
            entries = &entries[..entries.len() - 1];
        }
        let size = SIZE.min((area.width / width(entries)).floor());
        let center = area.center() + Point::new(0.0, 3.0);
        let mut rest = Rect::around(center, width(entries) * size, 1.4 * size);
        let mut marks = Vec::new();
        for (swatch, phrase) in entries {
            marks.extend(swatch.draw(rest.cut_left(swatch.width() * size), size, &viewport.theme));
            rest.cut_left(0.3 * size);
            let room = rest.cut_left(ems(words(phrase)) * size);
            marks.push(Mark::text(room.center(), size, words(phrase), viewport.theme.muted()));
            rest.cut_left(APART * size);
        }
        marks
    }
}

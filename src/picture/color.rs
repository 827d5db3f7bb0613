//! Colours, and the light and dark themes.

use super::geometry::mix;
use std::fmt;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const WHITE: Self = Self::rgb(0xffffff);
    pub const CLEAR: Self = Self([0; 4]);
    /// What an author points at. It stands out on the ramp, and on either theme.
    pub const MARK: Self = Self::rgb(0xc8430a);
    pub const INK: Self = Self::rgb(0x16181f);

    pub const fn rgb(code: u32) -> Self {
        Self((code << 8 | 0xff).to_be_bytes())
    }

    /// The colour `share` of the way to `other`.
    #[inline]
    pub fn mix(self, other: Self, share: f64) -> Self {
        // Two channels fit in one multiplication, since this runs for every cell of every frame.
        let weight = (share * 256.0 + 0.5) as u32;
        let [a, b] = [self.0, other.0].map(u32::from_le_bytes);
        let pair = |shift: u32| {
            let sum = (a >> shift & 0xff00ff) * (256 - weight) + (b >> shift & 0xff00ff) * weight;
            (sum >> 8 & 0xff00ff) << shift
        };
        Self((pair(0) | pair(8)).to_le_bytes())
    }

    pub fn faded(mut self, opacity: f64) -> Self {
        self.0[3] = mix(0.0, f64::from(self.0[3]), opacity) as u8;
        self
    }

    pub fn is_invisible(self) -> bool {
        self.0[3] == 0
    }

    /// Black or white, whichever reads better on this colour.
    pub fn lettering(self) -> Self {
        // The light that a channel gives is close to its square.
        let [red, green, blue, _] = self.0.map(|channel| u32::from(channel).pow(2));
        let light = (21 * red + 72 * green + 7 * blue) / 100;
        if light > 14_500 { Self::INK } else { Self::WHITE }
    }
}

/// As CSS and SVG write it.
impl fmt::Display for Color {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match u32::from_be_bytes(self.0) {
            code if self.0[3] == 0xff => write!(formatter, "#{:06X}", code >> 8),
            code => write!(formatter, "#{code:08X}"),
        }
    }
}

/// The colours of distances 0, 1, 2 and so on, which then repeat. Each is clearly lighter or darker
/// than the next, so neighbouring layers differ for a colour-blind reader too.
pub const RAMP: [u32; 8] =
    [0xffe484, 0xa2d873, 0x3fb59b, 0x2278b3, 0x234f86, 0xb04a7c, 0xee7b76, 0xfbb277];

/// A distance has the same colour on every board, so a colour never tells how deep a search will go.
#[inline]
pub fn ramp(distance: u32) -> Color {
    Color::rgb(RAMP[distance as usize % RAMP.len()])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub background: Color,
    pub text: Color,
    pub accent: Color,
    pub black: Color,
    pub white: Color,
    pub red: Color,
    pub blue: Color,
    pub green: Color,
}

impl Theme {
    pub const LIGHT: Self = Self {
        background: Color::WHITE,
        text: Color::rgb(0x1d2029),
        accent: Color::rgb(0x6741d9),
        black: Color::rgb(0x272b36),
        white: Color::rgb(0xf7f6f2),
        red: Color::rgb(0xd02f35),
        blue: Color::rgb(0x1f66cf),
        green: Color::rgb(0x0b7a4b),
    };

    pub const DARK: Self = Self {
        background: Color::rgb(0x1d2028),
        text: Color::rgb(0xeceef4),
        accent: Color::rgb(0xa48bff),
        black: Color::rgb(0x0b0c10),
        white: Color::rgb(0xd5d8e0),
        red: Color::rgb(0xff6b66),
        blue: Color::rgb(0x58a0ff),
        green: Color::rgb(0x3fd28f),
    };

    /// What ends each colour's CSS custom property.
    pub const NAMES: [&str; 8] =
        ["background", "text", "accent", "black", "white", "red", "blue", "green"];

    /// Takes the colours in the order of their [names](Self::NAMES).
    pub fn new([background, text, accent, black, white, red, blue, green]: [Color; 8]) -> Self {
        Self { background, text, accent, black, white, red, blue, green }
    }

    pub fn colors(self) -> [Color; 8] {
        let Self { background, text, accent, black, white, red, blue, green } = self;
        [background, text, accent, black, white, red, blue, green]
    }

    /// The colour of labels and legends.
    pub fn muted(&self) -> Color {
        self.shade(0.7)
    }

    /// A pale accent, to go behind things.
    pub fn tint(&self) -> Color {
        self.background.mix(self.accent, 0.25)
    }

    /// What becomes of a colour that the sentence does not speak of.
    #[inline]
    pub fn fade(&self, color: Color) -> Color {
        color.mix(self.shade(0.1), 0.78)
    }

    /// The background, `share` of the way to the colour of text.
    pub fn shade(&self, share: f64) -> Color {
        self.background.mix(self.text, share)
    }
}

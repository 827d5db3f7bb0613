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
    pub const MARK: Self = Self::rgb(0xe8590c);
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
        let [red, green, blue, _] = self.0.map(u32::from);
        if 3 * red + 6 * green + blue > 1400 { Self::INK } else { Self::WHITE }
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

/// Near at 0 and far at 1. It only ever darkens, so its order survives any colour blindness.
pub fn ramp(share: f64) -> Color {
    const STOPS: [u32; 5] = [0xffe98a, 0xa5dd7f, 0x4cbba0, 0x2c82b0, 0x35479b];
    let place = share.clamp(0.0, 1.0) * 4.0;
    let stop = (place as usize).min(3);
    Color::rgb(STOPS[stop]).mix(Color::rgb(STOPS[stop + 1]), place - stop as f64)
}

/// Colours in no order, for things that only have to be told apart.
pub fn hue(index: usize) -> Color {
    const HUES: [u32; 7] = [0xf76545, 0x2b7de0, 0xe8a010, 0xd43d8f, 0x10a8a0, 0x8250e6, 0x5aa832];
    Color::rgb(HUES[index % HUES.len()])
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
        red: Color::rgb(0xe03e3e),
        blue: Color::rgb(0x2470db),
        green: Color::rgb(0x12915a),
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

    /// Each colour, under the name that ends its CSS custom property.
    pub fn named(&mut self) -> [(&'static str, &mut Color); 8] {
        let Self { background, text, accent, black, white, red, blue, green } = self;
        [
            ("background", background),
            ("text", text),
            ("accent", accent),
            ("black", black),
            ("white", white),
            ("red", red),
            ("blue", blue),
            ("green", green),
        ]
    }

    /// Takes a colour for each of [`named`](Self::named), as `0xRRGGBB`.
    pub fn recolor(&mut self, codes: [u32; 8]) {
        for ((_, color), code) in self.named().into_iter().zip(codes) {
            *color = Color::rgb(code);
        }
    }

    /// The background, `share` of the way to the colour of text.
    pub fn shade(&self, share: f64) -> Color {
        self.background.mix(self.text, share)
    }
}

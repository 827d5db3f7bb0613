//! Confetti, for a game that was won in the fewest moves.

use super::{Color, Mark, Point, Rect, ease};

const COLORS: [u32; 7] = [0xf76545, 0x2b7de0, 0xe8a010, 0xd43d8f, 0x10a8a0, 0x8250e6, 0x5aa832];

/// The pieces, `flight` of the way from the throw to the last one fading.
pub fn confetti(area: Rect, flight: f64) -> impl Iterator<Item = Mark> {
    let thrown = 1.0 - (1.0 - flight) * (1.0 - flight) * (1.0 - flight);
    (0..90).map(move |piece| {
        // Multiples of an irrational number scatter evenly, and the same way every time.
        let scatter = |step: f64| (piece as f64 * step).fract();
        let x = (scatter(0.618_034) - 0.5) * 1.3 * thrown;
        let y = (scatter(0.754_878) - 0.9) * 0.8 * thrown + 0.5 * flight * flight;
        Mark::Disc {
            center: area.center() + Point::new(x, y) * area.width.max(area.height),
            radius: 3.0 + 4.0 * scatter(0.414_214),
            color: Color::rgb(COLORS[piece % COLORS.len()]).faded(ease(3.0 * (1.0 - flight))),
        }
    })
}

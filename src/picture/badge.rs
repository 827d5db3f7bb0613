//! Small shapes with writing on them. Each shape has one meaning, wherever it is drawn.

use super::paragraph::ems;
use super::{Color, Mark, Point, Rect, Theme};

/// The least radius of a disc on which `text` can be read.
pub fn least_radius(text: &str) -> f64 {
    (5.0 * ems(text) + 1.0).max(7.5)
}

pub fn rim_width(radius: f64) -> f64 {
    (0.1 * radius).clamp(0.6, 1.3)
}

/// A disc with a rim in the colour `rim`.
pub fn disc(center: Point, radius: f64, fill: Color, rim: Color) -> [Mark; 2] {
    // A larger disc behind makes the rim, and is cheaper to draw than a ring.
    let outer = radius + rim_width(radius);
    [Mark::Disc { center, radius: outer, color: rim }, Mark::Disc { center, radius, color: fill }]
}

/// A number on a disc: a distance, or a stroke's place in the order.
pub fn number(center: Point, radius: f64, number: u32, fill: Color, rim: Color) -> Vec<Mark> {
    let mut marks = disc(center, radius, fill, rim).to_vec();
    marks.extend(Mark::label(center, 2.2 * radius, &number.to_string(), fill.lettering()));
    marks
}

/// A number on a rectangle: a cost.
pub fn tag(center: Point, size: f64, cost: u32, fill: Color, theme: &Theme) -> Vec<Mark> {
    let area = Rect::around(center, (ems(&cost.to_string()) + 0.7) * size, 1.3 * size);
    vec![
        Mark::Card { area: area.inset(-1.0), radius: 4.0, color: theme.background },
        Mark::Card { area, radius: 3.0, color: fill },
        Mark::bold(center, size, cost.to_string(), fill.lettering()),
    ]
}

/// Lines with a lining on both sides, so that they show on any colour.
pub fn lined(segments: Vec<[Point; 2]>, width: f64, color: Color, lining: Color) -> [Mark; 2] {
    let under = Mark::Lines { segments: segments.clone(), width: width + 2.5, color: lining };
    [under, Mark::Lines { segments, width, color }]
}

/// A ring with such a lining.
pub fn ring(center: Point, radius: f64, color: Color, lining: Color) -> [Mark; 2] {
    let width = (radius * 0.17).clamp(2.0, 3.5);
    [
        Mark::Ring { center, radius, width: width + 2.5, color: lining },
        Mark::Ring { center, radius, width, color },
    ]
}

/// The segments of an arrow, whose head is `head` long.
pub fn arrow(tail: Point, tip: Point, head: f64) -> Vec<[Point; 2]> {
    let back = (tail - tip).normalize_or_zero() * head;
    [tail, tip + back + 0.7 * back.perp(), tip + back - 0.7 * back.perp()]
        .map(|end| [end, tip])
        .to_vec()
}

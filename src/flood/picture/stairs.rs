//! The staircase that the radius goes down.

use super::pose::Stairs;
use crate::picture::{Mark, Point, Rect, Viewport};
use crate::text::{flood as words, say};

/// A column for each position, as tall as its radius, in front of the shortest staircase there is.
pub fn draw(stairs: &Stairs, area: Rect, viewport: &Viewport) -> Vec<Mark> {
    let Viewport { theme, language, .. } = *viewport;
    let muted = theme.muted();
    let top = stairs.radii[0];
    let latest = stairs.radii[stairs.radii.len() - 1] as usize;
    let columns = (stairs.radii.len() + latest).max(top as usize + 1);
    let mut marks = Vec::new();

    let mut field = area.inset(6.0);
    if stairs.is_a_game {
        let title = field.cut_left(112.0).center();
        marks.push(Mark::text(title, 12.0, words::STAIRS_LEFT.of(language), muted));
    } else {
        let title = field.cut_top(30.0).center();
        marks.push(Mark::text(title, 14.0, words::STAIRS_RADIUS.of(language), muted));
    }
    let footing = field.cut_bottom(if stairs.is_a_game { 0.0 } else { 24.0 });
    let size = if stairs.is_a_game { 12.0 } else { 20.0 };
    field.cut_top(size + 6.0);
    let width = (field.width / columns as f64).min(if stairs.is_a_game { 44.0 } else { 110.0 });
    let left =
        if stairs.is_a_game { field.x } else { field.center().x - width * columns as f64 / 2.0 };
    let column = |place: usize, radius: u32| {
        let height = 3.0 + (field.height - 3.0) * f64::from(radius) / f64::from(top.max(1));
        Rect::new(left + place as f64 * width, field.bottom() - height, width * 0.94, height)
    };

    let shortest = (0..=top).map(|flips| column(flips as usize, top - flips)).collect();
    marks.push(Mark::Boxes { areas: shortest, color: theme.shade(0.14) });
    for (flip, &radius) in stairs.radii.iter().enumerate() {
        let stair = column(flip, radius);
        marks.push(Mark::Boxes { areas: vec![stair], color: theme.tint() });
        marks.push(Mark::Boxes { areas: vec![Rect { height: 3.0, ..stair }], color: theme.accent });
        let above = Point::new(stair.center().x, stair.y - 0.7 * size);
        let room = width.min(size * 1.7);
        marks.extend(Mark::label(above, room, &radius.to_string(), theme.text));
        if !stairs.is_a_game && width >= 52.0 {
            let phrase = if flip == 0 { words::STAIRS_START } else { words::STAIRS_FLIP };
            let below = Point::new(stair.center().x, footing.center().y);
            marks.push(Mark::text(below, 12.0, say!(phrase.of(language), flip), muted));
        }
    }
    marks
}

//! The queue of a search, and the staircase that the radius goes down.

use super::blend::Blend;
use super::pose::{Stairs, Strip, grade};
use crate::flood::facts::letter;
use crate::picture::{Mark, Point, Rect, Viewport, ease, mix, ramp};
use crate::text::{flood as words, say};

impl Strip {
    pub fn height(&self) -> f64 {
        match self {
            Self::Queue { .. } => 54.0,
            Self::Stairs(_) => 72.0,
        }
    }
}

pub fn draw(blend: &Blend, area: Rect, marks: &mut Vec<Mark>) {
    match &blend.poses[1].strip {
        Some(Strip::Queue { order, front, back }) => {
            draw_queue(blend, order, *front..*back, area, marks)
        }
        Some(Strip::Stairs(stairs)) => marks.extend(draw_stairs(stairs, area, blend.viewport, 1.0)),
        None => {}
    }
}

/// The region that has just left stands before the tray, and those that wait are in it.
fn draw_queue(
    blend: &Blend,
    order: &[usize],
    waiting: std::ops::Range<usize>,
    area: Rect,
    marks: &mut Vec<Mark>,
) {
    const PITCH: f64 = 33.0;
    const RADIUS: f64 = 13.0;
    let Viewport { theme, language, .. } = *blend.viewport;
    let mut tray = area.inset(8.0);
    let label = tray.cut_left(48.0).center();
    let exit = tray.cut_left(PITCH + 8.0);
    marks.push(Mark::text(label, 13.0, words::TAKEN.of(language), theme.shade(0.72)));
    marks.push(Mark::Card { area: tray, radius: tray.height / 2.0, color: theme.shade(0.12) });
    if waiting.is_empty() {
        let color = theme.shade(0.68).faded(ease(blend.progress));
        marks.push(Mark::text(tray.center(), 13.0, words::QUEUE_EMPTY.of(language), color));
    }

    let earlier = match blend.poses[0].strip {
        Some(Strip::Queue { front, back, .. }) => front..back,
        Some(Strip::Stairs(_)) | None => 0..1,
    };
    // The line moves up first, and then the newcomers join it.
    let front = mix(earlier.start as f64, waiting.start as f64, ease(2.0 * blend.progress));
    let room = ((tray.width - 6.0) / PITCH) as usize;
    let is_crowded = waiting.len() > room;
    let shown = if is_crowded { room.saturating_sub(1) } else { waiting.len() };
    let slot = |place: f64| {
        let x = tray.x + 3.0 + (place + 0.5) * PITCH + 11.0 * place.clamp(-1.0, 0.0);
        Point::new(x, exit.center().y)
    };
    for (index, &region) in
        order.iter().enumerate().take(waiting.start + shown).skip(waiting.start - 1)
    {
        let center = slot(index as f64 - front);
        let opacity = if index < earlier.end { 1.0 } else { ease(2.0 * blend.progress - 1.0) };
        let fill = blend.even_color(region);
        let rim = if index < waiting.start { 3.5 } else { 1.5 };
        marks.push(Mark::Disc { center, radius: RADIUS + rim, color: theme.accent.faded(opacity) });
        marks.push(Mark::Disc { center, radius: RADIUS, color: fill.faded(opacity) });
        marks.extend(Mark::label(
            center,
            1.8 * RADIUS,
            letter(region),
            fill.lettering().faded(opacity),
        ));
    }
    if (1..room.saturating_sub(1)).contains(&waiting.len()) {
        let place = Point::new(tray.right() - 32.0, tray.center().y);
        marks.push(Mark::text(place, 13.0, words::QUEUE.of(language), theme.shade(0.72)));
    }
    if is_crowded {
        let more = format!("+{}", waiting.len() - shown);
        marks.push(Mark::text(slot(shown as f64), 12.0, more, theme.shade(0.72)));
    }
}

/// A column for each position, as tall as its radius, in front of the shortest staircase there is.
pub fn draw_stairs(stairs: &Stairs, area: Rect, viewport: &Viewport, opacity: f64) -> Vec<Mark> {
    let Viewport { theme, language, .. } = *viewport;
    let muted = theme.shade(0.72).faded(opacity);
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
    marks.push(Mark::Boxes { areas: shortest, color: theme.shade(0.14).faded(opacity) });
    for (flip, &radius) in stairs.radii.iter().enumerate() {
        let stair = column(flip, radius);
        let color = ramp(f64::from(grade(radius, top)) / 255.0).faded(opacity);
        marks.push(Mark::Boxes { areas: vec![stair], color });
        let above = Point::new(stair.center().x, stair.y - 0.7 * size);
        let room = width.min(size * 1.7);
        marks.extend(Mark::label(above, room, radius.to_string(), theme.text.faded(opacity)));
        if !stairs.is_a_game && width >= 46.0 {
            let phrase = if flip == 0 { words::STAIRS_START } else { words::STAIRS_FLIP };
            let below = Point::new(stair.center().x, footing.center().y);
            marks.push(Mark::text(below, 12.0, say!(phrase.of(language), flip), muted));
        }
    }
    marks
}

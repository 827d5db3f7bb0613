//! The strip under the graph: a search's queue, or the costs of the starts so far.
//!
//! ```text
//!     taken    front
//!      (I)     (K) (N) (B) +12 (F) (L)
//!                                  back
//! ```

use super::blend::Blend;
use super::labels::{Spot, dot, letter_on};
use super::pose::{Emphasis, Look, Pose, Strip};
use super::stairs;
use crate::picture::{Frame, Mark, Point, Rect, Viewport, badge, ease, table};
use crate::text::{Phrase, flood as words};

pub const HEIGHT: f64 = 76.0;
/// From one chip to the next, where there is room.
const PITCH: f64 = 32.0;
/// Enough for the front, the back, the regions that a sentence names, and two gaps.
const LEAST_SLOTS: f64 = 8.0;

#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Region(usize),
    /// So many regions that there is no room for.
    Gap(usize),
}

/// One chip by itself, and then a tray of them.
struct Row {
    first: usize,
    slots: Vec<Slot>,
}

impl Row {
    /// `room` is how many slots the tray has.
    fn of(pose: &Pose, room: usize) -> Option<Self> {
        match pose.strip.as_ref()? {
            Strip::Queue { taken, waiting } => {
                let is_kept = |place: usize| {
                    place + 1 >= waiting.len() || pose.named.contains(&waiting[place])
                };
                let with_front =
                    |count: usize| shorten(waiting, &|place| place < count || is_kept(place));
                let slots = (1..=room).rev().map(with_front).find(|slots| slots.len() <= room)?;
                Some(Self { first: *taken, slots })
            }
            Strip::Costs(costs) => {
                let tried = table(costs.len(), &|start| start);
                let left_out = if costs.len() > room { costs.len() + 1 - room } else { 0 };
                let first = tried.iter().copied().min_by_key(|&start| costs[start])?;
                Some(Self { first, slots: shorten(&tried, &|start| start >= left_out) })
            }
            Strip::Stairs(_) => None,
        }
    }
}

fn shorten(regions: &[usize], is_kept: &dyn Fn(usize) -> bool) -> Vec<Slot> {
    let mut slots = Vec::new();
    for (place, &region) in regions.iter().enumerate() {
        let is_lone = place > 0 && is_kept(place - 1) && is_kept(place + 1);
        match slots.last_mut() {
            _ if is_kept(place) || is_lone => slots.push(Slot::Region(region)),
            Some(Slot::Gap(count)) => *count += 1,
            _ => slots.push(Slot::Gap(1)),
        }
    }
    slots
}

/// Where the parts of a [`Row`] go.
struct Tray {
    area: Rect,
    first: Point,
    pitch: f64,
}

impl Tray {
    fn new(mut area: Rect) -> Self {
        area = Rect::around(area.center(), area.width.min(640.0), 36.0);
        let first = area.cut_left(52.0).center();
        Self { area, first, pitch: PITCH.min((area.width - 6.0) / LEAST_SLOTS) }
    }

    fn room(&self) -> usize {
        ((self.area.width - 5.9) / self.pitch) as usize
    }

    fn slot(&self, place: usize) -> Point {
        Point::new(self.area.x + 3.0 + (place as f64 + 0.5) * self.pitch, self.first.y)
    }
}

/// The region whose chip in the tray is at `point`.
pub fn region_at(pose: &Pose, area: Rect, point: Point) -> Option<usize> {
    let tray = Tray::new(area);
    let slots = Row::of(pose, tray.room())?.slots;
    let place =
        (0..slots.len()).find(|&place| tray.slot(place).distance(point) < tray.pitch / 2.0)?;
    let Slot::Region(region) = slots[place] else { return None };
    Some(region)
}

pub fn draw(blend: &Blend, area: Rect, frame: &mut Frame) {
    let Some(strip) = &blend.poses[1].strip else { return };
    if let Strip::Stairs(stairs) = strip {
        let area = Rect::around(area.center(), area.width.min(420.0), area.height);
        return frame.marks.extend(stairs::draw(stairs, area, blend.viewport));
    }
    let theme = &blend.viewport.theme;
    let tray = Tray::new(area);
    let [old, Some(new)] = blend.poses.map(|pose| Row::of(pose, tray.room())) else { return };
    frame.marks.push(Mark::Card { area: tray.area, radius: 18.0, color: theme.shade(0.07) });
    frame.marks.extend(captions(blend, strip, &tray, &new));

    // The line moves up first, and then the newcomers join it.
    let moved = ease(2.0 * blend.progress);
    let joined = ease(2.0 * blend.progress - 1.0);
    let spot = |region: usize, center: Point| Spot::new(region, center, 0.39 * tray.pitch);
    let in_old_tray = |region: usize| {
        let place = old.as_ref()?.slots.iter().position(|&slot| slot == Slot::Region(region))?;
        Some(tray.slot(place))
    };
    let old_first = old.as_ref().map(|old| old.first);
    if let Some(leaving) = old_first.filter(|&first| first != new.first) {
        let opacity = 1.0 - ease(blend.progress);
        frame.add(chip(blend, blend.poses[0], spot(leaving, tray.first)), opacity);
    }
    let first_was =
        if old_first == Some(new.first) { Some(tray.first) } else { in_old_tray(new.first) };
    let mut moves = vec![(new.first, first_was, tray.first)];
    for (place, &slot) in new.slots.iter().enumerate() {
        match slot {
            Slot::Region(region) => moves.push((region, in_old_tray(region), tray.slot(place))),
            Slot::Gap(count) => {
                let text = if count < 100 { format!("+{count}") } else { "…".into() };
                frame.marks.push(Mark::text(tray.slot(place), 11.0, text, theme.muted()));
            }
        }
    }
    for (region, from, to) in moves {
        let center = from.map_or(to, |from| from.lerp(to, moved));
        let opacity = if from.is_some() { 1.0 } else { joined };
        frame.add(chip(blend, blend.poses[1], spot(region, center)), opacity);
    }
}

fn chip(blend: &Blend, pose: &Pose, spot: Spot) -> Vec<Mark> {
    let theme = &blend.viewport.theme;
    let Spot { region, center, .. } = spot;
    let (look, tag) = match &pose.strip {
        Some(Strip::Costs(costs)) => {
            let is_accented = blend.look(pose, region).emphasis == Emphasis::Accent;
            let color = if is_accented { theme.accent } else { theme.muted() };
            let below = center + Point::new(0.0, 27.0);
            (Look::PLAIN, badge::tag(below, 12.0, costs[region], color, theme))
        }
        _ => (blend.look(pose, region), Vec::new()),
    };
    let fill = look.color(blend.facts.is_black(region), blend.band, theme);
    let mut marks = dot(spot, fill, look.emphasis, theme);
    marks.extend(letter_on(spot, fill));
    marks.extend(tag);
    marks
}

fn captions(blend: &Blend, strip: &Strip, tray: &Tray, row: &Row) -> Vec<Mark> {
    let Viewport { theme, language, .. } = *blend.viewport;
    let mut marks = Vec::new();
    let mut write = |phrase: Phrase, x: f64, down: f64| {
        let place = Point::new(x, tray.first.y + down);
        marks.push(Mark::text(place, 12.0, phrase.of(language), theme.muted()));
    };
    let is_queue = matches!(strip, Strip::Queue { .. });
    write(if is_queue { words::TAKEN } else { words::LEAST_COST }, tray.first.x, -27.0);
    match row.slots.len() {
        _ if !is_queue => write(words::TRIED, tray.area.center().x, -27.0),
        0 => write(words::QUEUE_EMPTY, tray.area.center().x, 0.0),
        count => {
            write(words::FRONT, tray.slot(0).x, -27.0);
            write(words::BACK, tray.slot(count - 1).x, 27.0);
            if count + 2 < tray.room() {
                write(words::QUEUE, tray.area.right() - 32.0, 0.0);
            }
        }
    }
    marks
}

//! What is written on regions and on dots. A letter is always in a *chip*: a disc of its region's
//! colour, which is the same on the board, in the graph and in the queue.

use super::blend::{Blend, in_turn};
use super::pose::{Emphasis, Look, Sign};
use crate::flood::facts::letter;
use crate::picture::paragraph::ems;
use crate::picture::{Color, Frame, Mark, Point, Rect, Theme, badge};

/// A smaller chip than this has no room for a sign on its shoulder.
const LEAST_SHARED_RADIUS: f64 = 8.5;
/// Where a label may go when its own place is taken, best first.
pub const CORNERS: [[f64; 2]; 4] = [[1.0, -1.0], [-1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];

/// A place for a region's label, and the radius of a chip that fits there.
#[derive(Clone, Copy)]
pub struct Spot {
    pub region: usize,
    pub center: Point,
    pub radius: f64,
    /// Which of the [`CORNERS`] a sign should go to, if that is free.
    pub corner: usize,
}

impl Spot {
    pub fn new(region: usize, center: Point, radius: f64) -> Self {
        Self { region, center, radius, corner: 0 }
    }
}

/// What labels are written on. In the graph, every spot has its dot already.
#[derive(Clone, Copy, PartialEq)]
pub enum Surface {
    Board,
    Map,
    Columns,
}

/// A chip without its letter.
pub fn dot(spot: Spot, fill: Color, emphasis: Emphasis, theme: &Theme) -> Vec<Mark> {
    let heavy = (0.3 * spot.radius).clamp(2.5, 4.5);
    let thin = badge::rim_width(spot.radius);
    // Each rim is a larger disc behind, by so many pixels.
    let rims: &[_] = match emphasis {
        Emphasis::Faded => &[(thin, theme.fade(theme.text))],
        Emphasis::Plain => &[(thin, fill.mix(fill.lettering(), 0.5))],
        Emphasis::Waiting => &[(0.6 * heavy, theme.text)],
        Emphasis::Accent => {
            &[(heavy + 1.0, theme.background), (heavy, theme.accent), (thin, theme.background)]
        }
    };
    let Spot { center, radius, .. } = spot;
    let disc = |&(rim, color): &(f64, Color)| Mark::Disc { center, radius: radius + rim, color };
    rims.iter().chain([&(0.0, fill)]).map(disc).collect()
}

/// The letter for a chip, if it would be legible.
pub fn letter_on(Spot { region, center, radius, .. }: Spot, fill: Color) -> Option<Mark> {
    Mark::label(center, 1.9 * radius, &letter(region), fill.lettering())
}

/// Writes labels so that none covers another.
pub struct Labels<'a> {
    blend: &'a Blend<'a>,
    surface: Surface,
    bounds: Rect,
    /// The centre and the radius of each circle that is in use.
    pub taken: Vec<(Point, f64)>,
    /// From a region to its chip, where that has had to stand aside.
    pointers: Vec<[Point; 2]>,
    written: Frame,
}

impl<'a> Labels<'a> {
    pub fn new(blend: &'a Blend, bounds: Rect, surface: Surface) -> Self {
        let written = Frame::blank(Color::CLEAR);
        Self { blend, surface, bounds, taken: Vec::new(), pointers: Vec::new(), written }
    }

    /// The regions that the sentence names have the first choice of room, and letters come before signs.
    pub fn write(mut self, spots: &[Spot], frame: &mut Frame) {
        let named = &self.blend.nearer().named;
        let mut chips = Vec::new();
        for is_named in [true, false] {
            for &spot in spots.iter().filter(|spot| named.contains(&spot.region) == is_named) {
                chips.push((spot, self.write_letter(spot, is_named)));
            }
        }
        for (spot, chip) in chips {
            self.write_sign(spot, chip);
        }
        let theme = &self.blend.viewport.theme;
        frame.add(badge::lined(self.pointers, 2.0, theme.text, theme.background), 1.0);
        frame.overlay(self.written, 1.0);
    }

    /// Takes a circle if it is free. It may overlap the `chip` that it belongs to.
    fn claim(&mut self, center: Point, radius: f64, chip: Option<Point>) -> bool {
        let is_in_the_way = |&(other, reach): &(Point, f64)| {
            Some(other) != chip && other.distance(center) < radius + reach
        };
        let is_free =
            self.bounds.inset(radius).contains(center) && !self.taken.iter().any(is_in_the_way);
        self.taken.extend(is_free.then_some((center, radius)));
        is_free
    }

    /// Returns the chip, if one was drawn.
    fn write_letter(&mut self, spot: Spot, is_named: bool) -> Option<Spot> {
        let (looks, share) = self.blend.change(spot.region);
        // On the board a number takes the letter's place, so that the board is not crowded.
        let keeps_letter = |look: Look| {
            let needs_both = self.surface != Surface::Board || look.emphasis == Emphasis::Waiting;
            let shares_spot = needs_both && spot.radius >= LEAST_SHARED_RADIUS;
            is_named || look.has_letter && (look.sign.is_none() || shares_spot)
        };
        let (true, opacity) = in_turn(looks.map(keeps_letter), share) else { return None };
        let fill = self.blend.color(spot.region);
        let chip = if is_named { self.make_room(spot)? } else { spot };
        let letter = letter_on(chip, fill)?;
        if !is_named && !self.claim(spot.center, 0.85 * spot.radius, None) {
            return None;
        }
        let is_moved = chip.center != spot.center;
        self.pointers.extend(is_moved.then_some([spot.center, chip.center]));
        if self.surface == Surface::Board || is_moved || chip.radius > spot.radius {
            let emphasis = match looks[usize::from(share >= 0.5)].emphasis {
                _ if is_moved => Emphasis::Accent,
                // The outline of its region says so already.
                Emphasis::Accent if self.surface == Surface::Board => Emphasis::Plain,
                emphasis => emphasis,
            };
            let theme = &self.blend.viewport.theme;
            self.written.add(dot(chip, fill, emphasis, theme), opacity);
        }
        self.written.add([letter], opacity);
        Some(chip)
    }

    /// A chip that can be read, on `spot` or as near to it as there is room.
    fn make_room(&mut self, spot: Spot) -> Option<Spot> {
        let radius = spot.radius.max(badge::least_radius(&letter(spot.region)) + 1.0);
        // A chip would hide a region that is much smaller than itself.
        let nearest =
            if self.surface == Surface::Board && spot.radius < 0.6 * radius { 1 } else { 0 };
        let offsets = (nearest..8).flat_map(|steps| {
            CORNERS.map(|corner| Point::from(corner) * (f64::from(steps) * 2.0 * radius))
        });
        let inside = self.bounds.inset(radius + 0.1);
        let mut centers = offsets.map(|offset| inside.nearest(spot.center + offset));
        let center = centers.find(|&center| self.claim(center, radius, None))?;
        Some(Spot { center, radius, ..spot })
    }

    /// On the shoulder of the chip if there is one, and else in its place.
    fn write_sign(&mut self, spot: Spot, chip: Option<Spot>) {
        let (looks, share) = self.blend.change(spot.region);
        let (Some(sign), opacity) = in_turn(looks.map(|look| look.sign), share) else { return };
        let theme = &self.blend.viewport.theme;
        let is_accented = looks[usize::from(share >= 0.5)].emphasis == Emphasis::Accent;
        let tag_color = if is_accented { theme.accent } else { theme.muted() };
        let marks = match chip {
            // The column's heading has the number.
            Some(_) if self.surface == Surface::Columns => None,
            Some(chip) => self.on_shoulder(chip, sign, tag_color),
            None => self.in_place(spot, sign, tag_color),
        };
        self.written.add(marks.unwrap_or_default(), opacity);
    }

    fn on_shoulder(&mut self, chip: Spot, sign: Sign, tag_color: Color) -> Option<Vec<Mark>> {
        let theme = &self.blend.viewport.theme;
        let (Sign::Distance(number) | Sign::Cost(number)) = sign else { return None };
        let radius = (0.5 * chip.radius).max(badge::least_radius(&number.to_string()) - 0.5);
        let reach = 0.7 * chip.radius + 0.55 * radius;
        let corners = CORNERS.iter().cycle().skip(chip.corner).take(4);
        let mut centers = corners.map(|&corner| chip.center + Point::from(corner) * reach);
        let center = centers.find(|&center| self.claim(center, radius + 0.6, Some(chip.center)))?;
        Some(match sign {
            Sign::Cost(_) => badge::tag(center, (1.35 * radius).round(), number, tag_color, theme),
            _ => badge::number(center, radius, number, theme.background, theme.shade(0.45)),
        })
    }

    fn in_place(&mut self, spot: Spot, sign: Sign, tag_color: Color) -> Option<Vec<Mark>> {
        let text = match sign {
            Sign::Distance(number) | Sign::Cost(number) => number.to_string(),
            Sign::Witness => "★".into(),
            Sign::RuledOut => "×".into(),
        };
        let room = spot.radius * if self.surface == Surface::Board { 2.7 } else { 1.9 };
        let marks = if let Sign::Cost(cost) = sign {
            let size = (room / (ems(&text) + 1.0)).floor().min(15.0);
            (size >= 8.0).then(|| {
                badge::tag(spot.center, size, cost, tag_color, &self.blend.viewport.theme)
            })?
        } else {
            vec![Mark::label(spot.center, room, &text, self.blend.color(spot.region).lettering())?]
        };
        self.claim(spot.center, 0.5 * room, None).then_some(marks)
    }
}

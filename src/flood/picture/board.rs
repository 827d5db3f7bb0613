//! The board: colours, outlines and labels.

use super::blend::{Blend, Label};
use super::pose::Looks;
use super::visible::Visible;
use crate::flood::facts::Route;
use crate::grid::BitGrid;
use crate::picture::{BoardView, Color, Frame, Mark, Point, Rect, ease};

/// Smaller cells than this, in pixels, get no outlines.
const SMALLEST_OUTLINED: f64 = 4.0;
/// A route is not drawn to turn twice within this many pixels.
const SHORTEST_LEG: f64 = 6.0;

/// A board whose regions are not known yet.
pub fn plain_frame(black: &BitGrid, view: &BoardView) -> Frame {
    let theme = &view.viewport.theme;
    let sampling = view.sampling(1.0);
    let colors = sampling.map(|cell| if black.get(cell) { theme.black.0 } else { theme.white.0 });
    view.begin_frame(&sampling, colors)
}

pub fn draw(blend: &Blend, visible: &Visible, view: &BoardView) -> Frame {
    let mut frame = view.begin_frame(&visible.sampling, colors(blend, visible, view));
    if view.cell_size() >= SMALLEST_OUTLINED {
        draw_outlines(blend, visible, view, &mut frame.marks);
    }
    for route in blend.facts.marks() {
        draw_route(blend, route, view, &mut frame.marks);
    }
    for (focus, opacity) in blend.in_turn(blend.poses.map(|pose| pose.focus)) {
        if let Some(cell) = focus {
            let color = blend.viewport.theme.accent.faded(opacity);
            frame.marks.extend(ring(view.center_of(cell), view.cell_size(), color));
        }
    }
    draw_labels(blend, visible, view, &mut frame.marks);
    frame
}

/// A change of colour spreads outwards from the step's focus, if it has one.
fn colors(blend: &Blend, visible: &Visible, view: &BoardView) -> Vec<[u8; 4]> {
    let focus = blend.poses[1].focus.filter(|_| view.cell_size() >= SMALLEST_OUTLINED);
    let origin = focus.map(|cell| view.center_of(cell));
    let everywhere = ease(blend.progress);
    let reach = view.visible.width + view.visible.height;
    let mut samples = visible.samples.iter();
    visible.sampling.map(|cell| {
        let sample = samples.next().expect("there is a sample for every cell");
        let share = || match origin {
            Some(origin) => {
                let delay = (1.2 * view.center_of(cell).distance(origin) / reach).min(0.6);
                ease(1.6 * blend.progress - delay)
            }
            None => everywhere,
        };
        blend.color(sample.region as usize, sample.layer, share).0
    })
}

fn draw_outlines(blend: &Blend, visible: &Visible, view: &BoardView, marks: &mut Vec<Mark>) {
    let accent = blend.viewport.theme.accent;
    let width = (view.cell_size() * 0.09).clamp(2.0, 5.0).round();
    let around = |width: f64, color: Color, is_inside: &dyn Fn(usize) -> bool| Mark::Boxes {
        areas: visible.borders(view, width, &|region| usize::from(is_inside(region))),
        color,
    };
    // Tints may give two touching regions the same colour.
    let tinted = blend.showing().filter(|(pose, _)| {
        matches!(pose.looks, Looks::Layered { .. } | Looks::Listed(_) | Looks::RuledOut(_))
    });
    let opacity: f64 = tinted.map(|(_, share)| share).sum();
    if opacity > 0.0 && view.cell_size() >= 10.0 {
        let areas = visible.borders(view, 2.0 * view.hairline(), &|region| region + 1);
        marks.push(Mark::Boxes { areas, color: Color::INK.faded(0.5 * opacity.min(1.0)) });
    }
    for (pose, share) in blend.showing() {
        marks.push(around(width, accent.faded(share), &|region| {
            blend.look(pose, region).is_outlined
        }));
    }
    for route in blend.facts.marks().iter().filter(|route| route.regions.len() == 1) {
        marks.push(around(width, Color::MARK, &|region| region == route.regions[0]));
    }
    if blend.pointed.is_some() {
        marks.push(around(2.0, accent, &|region| blend.is_pointed(region)));
    }
}

/// It has a white lining, so that it shows on any colour.
fn ring(center: Point, cell_size: f64, color: Color) -> [Mark; 2] {
    let radius = (cell_size * 0.42).max(7.0);
    let width = (radius * 0.15).clamp(2.0, 4.0);
    let lining = Color::WHITE.faded(f64::from(color.0[3]) / 255.0);
    [
        Mark::Ring { center, radius, width: width + 2.0, color: lining },
        Mark::Ring { center, radius, width, color },
    ]
}

/// From corner to corner, without the turns that are too small to see or are out of view.
fn legs(route: &Route, view: &BoardView) -> Vec<[Point; 2]> {
    let mut corners: Vec<_> = route.turns().map(|cell| view.center_of(cell)).collect();
    corners.dedup_by(|corner, kept| corner.distance(*kept) < SHORTEST_LEG);
    corners.insert(0, view.center_of(route.span.from));
    corners.push(view.center_of(route.span.to));
    let surround = view.visible.inset(-SHORTEST_LEG);
    let may_show = |&[from, to]: &[Point; 2]| {
        let box_around =
            Rect::around(from.mix(to, 0.5), (to.x - from.x).abs(), (to.y - from.y).abs());
        surround.contains(box_around.nearest(surround.center()))
    };
    corners.windows(2).map(|leg| [leg[0], leg[1]]).filter(may_show).collect()
}

/// A line through the cells, with a number in each region that counts the edges crossed.
fn draw_route(blend: &Blend, route: &Route, view: &BoardView, marks: &mut Vec<Mark>) {
    if route.regions.len() == 1 {
        return marks.extend(ring(view.center_of(route.span.from), view.cell_size(), Color::MARK));
    }
    let segments = legs(route, view);
    let width = (view.cell_size() * 0.12).clamp(2.0, 6.0);
    marks.push(Mark::Lines { segments: segments.clone(), width: width + 2.5, color: Color::WHITE });
    marks.push(Mark::Lines { segments, width, color: Color::MARK });
    if view.cell_size() < 12.0 {
        return;
    }
    let radius = (view.cell_size() * 0.3).clamp(7.0, 15.0);
    let stays = route.cells.chunk_by(|&a, &b| blend.facts.region_at(a) == blend.facts.region_at(b));
    for (crossed, cells) in stays.enumerate() {
        let cell = match crossed {
            0 => route.span.from,
            _ if crossed + 1 == route.regions.len() => route.span.to,
            _ => cells[cells.len() / 2],
        };
        let center = view.center_of(cell);
        marks.push(Mark::Disc { center, radius: radius + 1.5, color: Color::WHITE });
        marks.push(Mark::Disc { center, radius, color: Color::MARK });
        marks.extend(Mark::label(center, 2.1 * radius, crossed.to_string(), Color::WHITE));
    }
}

fn draw_labels(blend: &Blend, visible: &Visible, view: &BoardView, marks: &mut Vec<Mark>) {
    for patch in &visible.patches {
        let room = f64::from(2 * patch.depth - 1) * visible.patch_stride * view.cell_size();
        // Labels in roomy regions are a little larger only where those in tight ones are small.
        let room = room.min(view.cell_size().max(32.0));
        if room < 11.0 {
            continue;
        }
        let center = view.center_of(patch.anchor);
        let lettering = blend.even_color(patch.region).lettering();
        for (Label { letter, sign }, opacity) in blend.labels(patch.region) {
            let color = lettering.faded(opacity);
            let mut write = |across: f64, down: f64, share: f64, text: String| {
                let place = center + Point::new(across, down) * room.min(56.0);
                marks.extend(Mark::label(place, room * share, text, color));
            };
            match (letter, sign) {
                (Some(letter), Some(sign)) if room >= 22.0 => {
                    write(-0.17, -0.14, 0.52, letter);
                    write(0.14, 0.1, 0.8, sign);
                }
                (_, Some(text)) | (Some(text), None) => write(0.0, 0.0, 1.0, text),
                (None, None) => {}
            }
        }
    }
}

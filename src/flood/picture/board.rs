//! The board: colours, outlines and labels.

use super::blend::{Blend, in_turn};
use super::labels::{Labels, Spot, Surface};
use super::pose::{Emphasis, Fill, Looks, Pose};
use super::rings;
use super::visible::Visible;
use crate::flood::facts::Route;
use crate::grid::BitGrid;
use crate::picture::{BoardView, Color, Frame, Mark, Point, Rect, badge, ease};

/// Smaller cells than this, in pixels, get no outlines.
const SMALLEST_OUTLINED: f64 = 4.0;
/// A board with many regions and smaller cells than this is *dense*: its colours are the picture.
const SMALLEST_ROOMY: f64 = 16.0;
const MANY_REGIONS: usize = 60;
/// More labels than this would take too long to place for every frame.
const MOST_LABELS: usize = 700;
/// A label in a roomy region may take this much room, however small the cells are.
const LABEL_ROOM: f64 = 30.0;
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
    let Blend { facts, viewport, .. } = *blend;
    let is_dense = facts.region_count() > MANY_REGIONS && view.cell_size() < SMALLEST_ROOMY;
    let mut colors = colors(blend, visible, view);
    let numbers = rings::draw(blend, &visible.sampling, view, &mut colors);
    let mut frame = view.begin_frame(&visible.sampling, colors);
    frame.marks.extend(numbers);
    if view.cell_size() >= SMALLEST_OUTLINED {
        draw_outlines(blend, visible, view, is_dense, &mut frame);
    }
    let spots = spots(blend, visible, view, is_dense);
    let mut labels = Labels::new(blend, label_bounds(view), Surface::Board);
    for route in &facts.marks {
        labels.taken.extend(draw_route(blend, route, view, &mut frame.marks));
    }
    let (focus, opacity) = in_turn(blend.poses.map(|pose| pose.focus), blend.progress);
    if let Some(center) = focus.map(|cell| view.center_of(cell)) {
        let radius = ring_radius(view);
        let ring = badge::ring(center, radius, viewport.theme.accent, viewport.theme.background);
        frame.add(ring, opacity);
        // A label that is small enough can stay inside the ring.
        let fits_inside = |spot: &Spot| spot.center == center && spot.radius.max(8.5) < radius;
        labels.taken.extend((!spots.iter().any(fits_inside)).then_some((center, radius)));
    }
    labels.write(&spots, &mut frame);
    frame
}

fn colors(blend: &Blend, visible: &Visible, view: &BoardView) -> Vec<[u8; 4]> {
    let pointed = |region: usize, color: Color| {
        if blend.is_pointed(region) { color.mix(Color::rgb(0x808080), 0.25).0 } else { color.0 }
    };
    let mut samples = visible.samples.iter();
    if blend.poses[1].wave.is_some() {
        let color = |region| pointed(region, blend.color(region));
        let colors: Vec<_> = (0..blend.facts.region_count()).map(color).collect();
        return samples.map(|sample| colors[sample.region as usize]).collect();
    }
    // Any other change of colour spreads outwards from the step's focus, if it has one.
    let focus = blend.poses[1].focus.filter(|_| view.cell_size() >= SMALLEST_OUTLINED);
    let origin = focus.map(|cell| view.center_of(cell));
    let everywhere = ease(blend.progress);
    let reach = view.visible.width + view.visible.height;
    visible.sampling.map(|cell| {
        let sample = samples.next().expect("there is a sample for every cell");
        let share = || match origin {
            Some(origin) => {
                let delay = (1.2 * view.center_of(cell).distance(origin) / reach).min(0.6);
                ease(1.6 * blend.progress - delay)
            }
            None => everywhere,
        };
        let region = sample.region as usize;
        pointed(region, blend.cell_color(region, sample.layer, share))
    })
}

fn draw_outlines(
    blend: &Blend,
    visible: &Visible,
    view: &BoardView,
    is_dense: bool,
    frame: &mut Frame,
) {
    let theme = &blend.viewport.theme;
    let width = (view.cell_size() * 0.085).clamp(2.0, 4.0).round();
    let mut outline = |color: Color, opacity: f64, is_inside: &dyn Fn(usize) -> bool| {
        let areas = visible.borders(view, width, is_inside);
        let lining = areas.iter().map(|area| area.inset(-1.0)).collect();
        let lining = Mark::Boxes { areas: lining, color: theme.background };
        frame.add([lining, Mark::Boxes { areas, color }], opacity);
    };
    if blend.pointed.is_some() {
        outline(theme.muted(), 1.0, &|region| blend.is_pointed(region));
    }
    // On a dense board, the outline of a whole layer would hide the layer.
    let has_outline = |pose: &Pose| !is_dense || !matches!(pose.looks, Looks::Layered { .. });
    for (pose, share) in blend.showing().filter(|(pose, _)| has_outline(pose)) {
        outline(theme.accent, share, &|region| {
            let look = blend.look(pose, region);
            look.emphasis == Emphasis::Accent && look.fill != Fill::Accent
                || pose.blob.contains(&region)
        });
    }
    for route in blend.facts.marks.iter().filter(|route| route.regions.len() == 1) {
        outline(Color::MARK, 1.0, &|region| region == route.regions[0]);
    }
}

/// A label may stand below the board or to its right, where there are no rulers.
fn label_bounds(view: &BoardView) -> Rect {
    let Rect { x, y, .. } = view.visible;
    let end = if view.viewport.camera.zoom > 1.0 { view.visible } else { view.room };
    Rect::new(x, y, end.right() - x, end.bottom() - y).inset(-3.0)
}

fn ring_radius(view: &BoardView) -> f64 {
    (view.cell_size() * 0.4).max(6.0)
}

/// From corner to corner, without the turns that are too small to see or are out of view.
fn legs(route: &Route, view: &BoardView) -> Vec<[Point; 2]> {
    let mut corners: Vec<_> = route.turns().map(|cell| view.center_of(cell)).collect();
    corners.dedup_by(|corner, kept| corner.distance(*kept) < SHORTEST_LEG);
    corners.insert(0, view.center_of(route.span.from));
    corners.push(view.center_of(route.span.to));
    let surround = view.visible.inset(-SHORTEST_LEG);
    let may_show = |&[from, to]: &[Point; 2]| {
        surround.contains(surround.center().clamp(from.min(to), from.max(to)))
    };
    corners.windows(2).map(|leg| [leg[0], leg[1]]).filter(may_show).collect()
}

/// A line through the cells, with a number in each region that counts the edges crossed. Returns
/// the circles that the numbers take.
fn draw_route(
    blend: &Blend,
    route: &Route,
    view: &BoardView,
    marks: &mut Vec<Mark>,
) -> Vec<(Point, f64)> {
    let mut taken = Vec::new();
    if route.regions.len() == 1 {
        let center = view.center_of(route.span.from);
        marks.extend(badge::ring(center, ring_radius(view), Color::MARK, Color::WHITE));
        return taken;
    }
    let width = (view.cell_size() * 0.12).clamp(2.0, 6.0);
    marks.extend(badge::lined(legs(route, view), width, Color::MARK, Color::WHITE));
    if view.cell_size() < 12.0 {
        return taken;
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
        marks.extend(badge::number(center, radius, crossed as u32, Color::MARK, Color::WHITE));
        taken.push((center, radius));
    }
    taken
}

/// Where labels go. A dense board has only those that the sentence names.
fn spots(blend: &Blend, visible: &Visible, view: &BoardView, is_dense: bool) -> Vec<Spot> {
    let cell_size = view.cell_size();
    let named = &blend.nearer().named;
    let labels_all = !is_dense && visible.patches.len() <= MOST_LABELS;
    let mut spots = Vec::new();
    for patch in visible.patches.iter().filter(|patch| labels_all || named.contains(&patch.region))
    {
        let room = f64::from(2 * patch.depth - 1) * visible.patch_stride * cell_size;
        let radius = (0.34 * room.min(cell_size.max(LABEL_ROOM))).min(18.0);
        spots.push(Spot::new(patch.region, view.center_of(patch.anchor), radius));
    }
    for &region in named {
        let center = view.center_of(blend.facts.anchor(region));
        if view.visible.contains(center) && spots.iter().all(|spot| spot.region != region) {
            spots.push(Spot::new(region, center, 0.0));
        }
    }
    spots
}

//! The region graph, in the pane beside the board.

use super::blend::Blend;
use super::labels::{CORNERS, Labels, Spot, Surface, dot};
use super::nodes::{Node, keep_apart};
use super::pose::{Emphasis, Placing};
use crate::flood::facts::Diagram;
use crate::picture::{Color, Frame, Mark, Point, Rect, badge, ease, table};

/// The graph on its way from one arrangement to the next.
pub fn draw(blend: &Blend, diagram: &Diagram, [from, to]: [Vec<Node>; 2], pane: Rect) -> Frame {
    let share = ease(blend.progress);
    let mut nodes = table(to.len(), &|region| from[region].mix(to[region], share));
    if matches!(blend.poses[0].placing, Placing::OnBoard) {
        // Dots that rise from the board grow first, so that they are seen to leave it.
        for (node, last) in nodes.iter_mut().zip(&to) {
            node.radius = last.radius * ease(4.0 * blend.progress);
        }
    } else if share < 1.0 && from.iter().chain(&to).all(|node| node.radius > 0.0) {
        keep_apart(&mut nodes, 1.0, pane);
    }
    let mut frame = Frame::blank(Color::CLEAR);
    draw_blob(blend, &nodes, &mut frame);
    draw_edges(blend, diagram, &nodes, &mut frame);
    draw_routes(blend, &nodes, &mut frame);
    let spot = |(region, node): (usize, &Node)| Spot {
        corner: free_corner(&to, region, &blend.facts.graph().touching[region]),
        ..Spot::new(region, node.center, node.radius)
    };
    let spots: Vec<_> =
        nodes.iter().enumerate().map(spot).filter(|spot| spot.radius > 0.5).collect();
    draw_dots(blend, &spots, &mut frame);
    // While the dots rise from the board, their labels are outside the pane.
    let bounds = if share < 1.0 { blend.viewport.area } else { pane };
    let is_in_columns = [&from, &to][usize::from(share >= 0.5)].iter().any(|node| node.elbow > 0.0);
    let surface = if is_in_columns { Surface::Columns } else { Surface::Map };
    Labels::new(blend, bounds, surface).write(&spots, &mut frame);
    frame
}

/// The first corner of a dot that none of its edges leaves by, so that a sign hides no arrow.
fn free_corner(nodes: &[Node], region: usize, touching: &[usize]) -> usize {
    let is_free = |&corner: &[f64; 2]| {
        let mut edges = touching.iter().map(|&other| nodes[other].center - nodes[region].center);
        edges.all(|edge| edge.dot(corner.into()) <= 1.1 * edge.length())
    };
    CORNERS.iter().position(is_free).unwrap_or(0)
}

/// The segments of an edge. There are none if its ends have merged.
fn edge(nodes: &[Node], ends: [usize; 2]) -> Vec<[Point; 2]> {
    let [from, to] = ends.map(|end| nodes[end].center);
    let length = nodes[ends[0]].elbow.min(nodes[ends[1]].elbow).min((to.x - from.x).abs() / 2.0);
    let elbow = Point::new(length.copysign(to.x - from.x), 0.0);
    let bends = [from, from + elbow, to - elbow, to];
    let mut legs = table(3, &|leg| [bends[leg], bends[leg + 1]]);
    legs.retain(|[a, b]| a != b);
    legs
}

fn draw_blob(blend: &Blend, nodes: &[Node], frame: &mut Frame) {
    let color = blend.viewport.theme.tint();
    let Some(pose) = blend.poses.into_iter().rfind(|pose| !pose.blob.is_empty()) else { return };
    let flipped = nodes[pose.blob[0]];
    let segments =
        table(pose.blob.len(), &|index| [flipped.center, nodes[pose.blob[index]].center]);
    let width = 2.0 * flipped.radius + (1.4 * flipped.radius).max(12.0);
    let opacity = blend.share_of(|pose| !pose.blob.is_empty());
    frame.add([Mark::Lines { segments, width, color }], opacity);
}

fn draw_edges(blend: &Blend, diagram: &Diagram, nodes: &[Node], frame: &mut Frame) {
    let theme = &blend.viewport.theme;
    let opacity = blend.share_of(|pose| !pose.hides_edges);
    let is_faded = |&region: &usize| blend.look(blend.nearer(), region).emphasis == Emphasis::Faded;
    let usual_width = if diagram.edges.len() > 120 { 1.0 } else { 1.5 };
    for &ends in &diagram.edges {
        let (width, color) = if ends.iter().any(|&end| blend.is_pointed(end)) {
            (2.0, theme.text)
        } else {
            (usual_width, theme.shade(if ends.iter().any(is_faded) { 0.16 } else { 0.45 }))
        };
        let placed = nodes[ends[0]].placed.min(nodes[ends[1]].placed);
        let color = color.faded(opacity * placed * placed);
        frame.marks.push(Mark::Lines { segments: edge(nodes, ends), width, color });
    }
}

/// An author's marks, and the step's arrows, which grow from dot to dot.
fn draw_routes(blend: &Blend, nodes: &[Node], frame: &mut Frame) {
    let theme = &blend.viewport.theme;
    for route in &blend.facts.marks {
        let edges = route.regions.windows(2).flat_map(|ends| edge(nodes, [ends[0], ends[1]]));
        frame.marks.push(Mark::Lines { segments: edges.collect(), width: 4.0, color: Color::MARK });
    }
    let mut segments = Vec::new();
    for route in &blend.poses[1].routes {
        let reached = blend.wave_front().unwrap_or(blend.progress * (route.len() - 1) as f64);
        for (index, ends) in route.windows(2).enumerate() {
            let share = (reached - index as f64).min(1.0);
            segments.extend(arrow(nodes[ends[0]], nodes[ends[1]], share));
        }
    }
    frame.marks.extend(badge::lined(segments, 3.0, theme.accent, theme.background));
}

/// `share` of an arrow that ends at the rim of `to`.
fn arrow(from: Node, to: Node, share: f64) -> Vec<[Point; 2]> {
    if share <= 0.0 || from.center.distance(to.center) < 1.0 {
        return Vec::new();
    }
    let tip = from.center.lerp(to.center.move_towards(from.center, to.radius + 3.5), share);
    badge::arrow(from.center, tip, (0.4 * to.radius).clamp(3.0, 6.0))
}

fn draw_dots(blend: &Blend, spots: &[Spot], frame: &mut Frame) {
    let theme = &blend.viewport.theme;
    for &spot @ Spot { region, center, radius, .. } in spots {
        let is_end =
            |regions: &[usize]| regions[0] == region || regions[regions.len() - 1] == region;
        let is_marked = blend.facts.marks.iter().any(|route| is_end(&route.regions));
        if is_marked || blend.is_pointed(region) {
            let color = if is_marked { Color::MARK } else { theme.muted() };
            frame.marks.extend(badge::ring(center, radius + 3.5, color, theme.background));
        }
        let (looks, share) = blend.change(region);
        let emphasis = looks[usize::from(share >= 0.5)].emphasis;
        frame.marks.extend(dot(spot, blend.color(region), emphasis, theme));
    }
}

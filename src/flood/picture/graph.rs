//! The region graph, in the pane beside the board.

use super::blend::{Blend, Label};
use super::nodes::{self, Arrangement};
use super::pose::Placing;
use super::untangle::Node;
use crate::flood::facts::Diagram;
use crate::picture::{Color, Frame, Mark, Point, Rect, ease, mix, paragraph};
use crate::text::{flood as words, say};

/// The graph on its way from one arrangement to the next.
pub fn draw(blend: &Blend, diagram: &Diagram, [from, to]: [Arrangement; 2]) -> Frame {
    let share = ease(blend.progress);
    // Nodes that rise from the board grow first, so that they are seen to leave it.
    let is_rising = matches!(blend.poses[0].placing, Placing::OnBoard);
    let growth = if is_rising { ease(4.0 * blend.progress) } else { share };
    let moved = |(a, b): (&Node, &Node)| Node {
        center: a.center.mix(b.center, share),
        radius: mix(a.radius, b.radius, growth),
    };
    let nodes = from.nodes.iter().zip(&to.nodes).map(moved).collect();
    let arrangement = Arrangement { nodes, elbow: mix(from.elbow, to.elbow, share) };
    let mut frame = Frame::blank(Color::CLEAR);
    draw_edges(blend, diagram, &arrangement, &mut frame.marks);
    draw_nodes(blend, &arrangement.nodes, &mut frame.marks);
    frame
}

/// What is written in the pane besides the nodes.
#[derive(PartialEq)]
enum Heading {
    None,
    ToCome,
    Layers,
}

pub fn draw_heading(blend: &Blend, field: Rect, marks: &mut Vec<Mark>) {
    let headings = blend.poses.map(|pose| match pose.placing {
        Placing::OnBoard => Heading::ToCome,
        Placing::Columns { .. } => Heading::Layers,
        Placing::Map | Placing::Swallowing(_) | Placing::Merged(_) | Placing::Replaced(_) => {
            Heading::None
        }
    });
    for (heading, opacity) in blend.in_turn(headings) {
        let color = blend.viewport.theme.shade(0.68).faded(opacity);
        match heading {
            Heading::None => {}
            Heading::ToCome => {
                let text = words::GRAPH_TO_COME.of(blend.viewport.language);
                marks.extend(paragraph(text, field, 14.0, color));
            }
            Heading::Layers => {
                let deepest = blend.facts.start.cost;
                let width = nodes::column_width(field, deepest);
                let every = (22.0 / width).ceil() as usize;
                let named = words::LAYER_HEADING.of(blend.viewport.language);
                marks.extend((0..=deepest).step_by(every).map(|layer| {
                    let center = Point::new(nodes::column_x(field, layer, deepest), field.y + 6.0);
                    let text = if width >= 64.0 { say!(named, layer) } else { layer.to_string() };
                    Mark::Text { center, size: 12.0, bold: true, text, color }
                }));
            }
        }
    }
}

impl Arrangement {
    /// The segments of an edge. There are none if its ends have merged.
    fn edge(&self, ends: [usize; 2]) -> Vec<[Point; 2]> {
        let [from, to] = ends.map(|end| self.nodes[end].center);
        let elbow =
            Point::new(self.elbow.min((to.x - from.x).abs() / 2.0).copysign(to.x - from.x), 0.0);
        let bends = [from, from + elbow, to - elbow, to];
        bends.windows(2).map(|leg| [leg[0], leg[1]]).filter(|[a, b]| a != b).collect()
    }

    /// The segments of a route through `regions`, as far as `share` of its edges.
    fn route(&self, regions: &[usize], share: f64) -> Vec<[Point; 2]> {
        let edges = regions.windows(2).flat_map(|ends| self.edge([ends[0], ends[1]]));
        let mut segments: Vec<_> = edges.collect();
        let reached = share * segments.len() as f64;
        segments.truncate(reached.ceil() as usize);
        if let Some([from, to]) = segments.last_mut().filter(|_| reached.fract() > 0.0) {
            *to = from.mix(*to, reached.fract());
        }
        segments
    }
}

fn draw_edges(blend: &Blend, diagram: &Diagram, arrangement: &Arrangement, marks: &mut Vec<Mark>) {
    let theme = &blend.viewport.theme;
    let [before, after] = blend.poses.map(|pose| f64::from(pose.has_edges));
    let opacity = mix(before, after, ease(blend.progress));
    let mut draw = |segments, width, color: Color| {
        marks.push(Mark::Lines { segments, width, color: color.faded(opacity) });
    };
    let edges_at = |is_wanted: &dyn Fn(usize) -> bool| {
        let edges = diagram.edges.iter().filter(|&&[a, b]| is_wanted(a) || is_wanted(b));
        edges.flat_map(|&ends| arrangement.edge(ends)).collect()
    };
    let width = if diagram.edges.len() > 120 { 1.0 } else { 1.5 };
    draw(edges_at(&|_| true), width, theme.shade(0.36));
    draw(edges_at(&|region| blend.is_pointed(region)), 2.0, theme.accent);
    for route in blend.facts.marks() {
        draw(arrangement.route(&route.regions, 1.0), 4.0, Color::MARK);
    }
    if !blend.viewport.steady {
        draw(arrangement.route(&blend.poses[1].route, blend.progress), 4.0, theme.accent);
    }
}

fn draw_nodes(blend: &Blend, nodes: &[Node], marks: &mut Vec<Mark>) {
    let Blend { facts, viewport, .. } = blend;
    let theme = &viewport.theme;
    let is_marked = |region: usize| {
        facts
            .marks()
            .iter()
            .any(|route| [route.regions.first(), route.regions.last()].contains(&Some(&region)))
    };
    let mut lettering = Vec::new();
    for (region, &Node { center, radius }) in nodes.iter().enumerate() {
        if radius <= 0.5 {
            continue;
        }
        let outlined = blend.showing().filter(|(pose, _)| blend.look(pose, region).is_outlined);
        let outline = outlined.map(|(_, share)| share).sum::<f64>().min(1.0);
        let outline = if blend.is_pointed(region) || is_marked(region) { 1.0 } else { outline };
        let accent = if is_marked(region) { Color::MARK } else { theme.accent };
        // A larger disc behind makes the rim, and is cheaper to draw than a ring.
        let rim = radius + mix(0.08 * radius, 0.18 * radius, outline).max(0.6);
        marks.push(Mark::Disc {
            center,
            radius: rim,
            color: theme.shade(0.5).mix(accent, outline),
        });
        let fill = blend.even_color(region);
        marks.push(Mark::Disc { center, radius, color: fill });
        for (label, opacity) in blend.labels(region) {
            lettering.extend(write_on(Node { center, radius }, label, fill, theme.text, opacity));
        }
    }
    for (focus, opacity) in blend.in_turn(blend.poses.map(|pose| pose.focus)) {
        let node = focus.map(|cell| nodes[facts.region_at(cell)]);
        if let Some(Node { center, radius }) = node.filter(|node| node.radius > 5.0) {
            let color = theme.accent.faded(opacity);
            marks.push(Mark::Ring { center, radius: 1.18 * radius + 3.0, width: 2.0, color });
        }
    }
    marks.append(&mut lettering);
}

/// The letter goes inside the node. A number goes on a badge, unless it can have the node to itself.
fn write_on(node: Node, label: Label, fill: Color, badge: Color, opacity: f64) -> Vec<Mark> {
    let Node { center, radius } = node;
    let inside = |text| Mark::label(center, 1.8 * radius, text, fill.lettering().faded(opacity));
    match (label.letter, label.sign) {
        (Some(letter), Some(sign)) if radius >= 9.0 => {
            let place = center + Point::new(0.85, -0.85) * radius;
            let size = (0.52 * radius).max(7.0);
            let disc = Mark::Disc { center: place, radius: size, color: badge.faded(opacity) };
            let number = Mark::label(place, 2.2 * size, sign, badge.lettering().faded(opacity));
            [inside(letter), Some(disc), number].into_iter().flatten().collect()
        }
        (_, Some(text)) | (Some(text), None) => Vec::from_iter(inside(text)),
        (None, None) => Vec::new(),
    }
}

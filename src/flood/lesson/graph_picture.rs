//! The region graph, in the pane beside the board.

use super::blend::Blend;
use super::nodes::{self, Node};
use super::pose::Pose;
use super::study::{Diagram, MOST_NODES};
use crate::picture::{Layout, Mark, Point, Rect, ease, mix, paragraph};
use crate::text::say;

pub fn draw(blend: &Blend, layout: &Layout, marks: &mut Vec<Mark>) {
    let (study, theme, words) =
        (blend.study, &blend.viewport.theme, &blend.viewport.language.words().flood);
    let Some(pane) = layout.pane else { return };
    marks.push(Mark::Card { area: pane, radius: 10.0, color: theme.shade(0.04) });
    let note = |text: &str, share: f64| {
        paragraph(text, pane.inset(20.0), 14.0, theme.shade(0.68).faded(share)).collect::<Vec<_>>()
    };
    let Some(diagram) = &study.diagram else {
        return marks.extend(note(
            &say!(words.graph_too_large, regions = study.region_count(), limit = MOST_NODES),
            1.0,
        ));
    };
    let kinds = blend.poses.map(|pose| heading(blend, pose));
    for (kind, share) in kinds.into_iter().zip(blend.label_shares(kinds[0] == kinds[1])) {
        match kind {
            Heading::ToCome => marks.extend(note(words.graph_to_come, share)),
            Heading::Title => {
                let area = Rect { y: pane.y + 8.0, height: 18.0, ..pane };
                marks.extend(paragraph(
                    words.graph_title,
                    area,
                    12.0,
                    theme.shade(0.68).faded(share),
                ));
            }
            Heading::Layers(deepest) => draw_axis(blend, pane, deepest, share, marks),
        }
    }
    let [Some(from), Some(to)] = blend.poses.map(|pose| nodes::place(study, diagram, pose, layout))
    else {
        return;
    };
    let share = ease(blend.progress);
    // Nodes that rise from the board grow first, so that they are seen to leave it.
    let growth =
        if matches!(blend.poses[0], Pose::Found(_)) { ease(4.0 * blend.progress) } else { share };
    let moved = |(a, b): (&Node, &Node)| Node {
        center: a.center.mix(b.center, share),
        radius: mix(a.radius, b.radius, growth),
    };
    let nodes: Vec<Node> = from.iter().zip(&to).map(moved).collect();
    draw_edges(blend, diagram, &nodes, marks);
    draw_nodes(blend, &nodes, marks);
}

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    ToCome,
    Title,
    /// The layers' numbers, up to this one.
    Layers(u32),
}

fn heading(blend: &Blend, pose: &Pose) -> Heading {
    match pose {
        Pose::Found(_) => Heading::ToCome,
        Pose::Layered(_) | Pose::Flipped(_) => Heading::Layers(blend.study.solved.answer),
        Pose::Chosen(layers) => Heading::Layers(layers.deepest),
        _ => Heading::Title,
    }
}

fn draw_axis(blend: &Blend, pane: Rect, deepest: u32, share: f64, marks: &mut Vec<Mark>) {
    let (field, color) = (nodes::field(pane), blend.viewport.theme.shade(0.68).faded(share));
    let every = (22.0 / nodes::column(field, 0, deepest).1).ceil() as usize;
    marks.extend((0..=deepest).step_by(every).map(|layer| {
        let center = Point::new(nodes::column(field, layer, deepest).0, pane.y + 17.0);
        Mark::Text { center, size: 12.0, bold: true, text: layer.to_string(), color }
    }));
}

fn draw_edges(blend: &Blend, diagram: &Diagram, nodes: &[Node], marks: &mut Vec<Mark>) {
    let theme = &blend.viewport.theme;
    let segments = |wanted: &dyn Fn(u32) -> bool| {
        let edges = diagram.edges.iter().filter(|ends| ends.iter().any(|&end| wanted(end as u32)));
        edges.map(|ends| ends.map(|end| nodes[end].center)).filter(|[a, b]| a != b).collect()
    };
    let joined = blend
        .poses
        .map(|pose| f64::from(!matches!(pose, Pose::Found(_) | Pose::Shrunk { joined: false })));
    let opacity = mix(joined[0], joined[1], ease(blend.progress));
    let width = if diagram.edges.len() > 120 { 1.0 } else { 1.5 };
    marks.push(Mark::Lines {
        segments: segments(&|_| true),
        width,
        color: theme.shade(0.28).faded(opacity),
    });
    let pointed = segments(&|region| blend.is_pointed(region));
    marks.push(Mark::Lines { segments: pointed, width: 2.0, color: theme.accent.faded(opacity) });

    if let Pose::Searched { path, .. } = blend.poses[1]
        && !blend.viewport.steady
    {
        let reached = blend.progress * (path.len() - 1) as f64;
        let legs = path.windows(2).take(reached.ceil() as usize).enumerate().map(|(leg, ends)| {
            let (from, to) = (nodes[ends[0] as usize].center, nodes[ends[1] as usize].center);
            [from, from.mix(to, (reached - leg as f64).min(1.0))]
        });
        marks.push(Mark::Lines { segments: legs.collect(), width: 4.0, color: theme.accent });
    }
}

fn draw_nodes(blend: &Blend, nodes: &[Node], marks: &mut Vec<Mark>) {
    let theme = &blend.viewport.theme;
    for (region, &Node { center, radius }) in (0..).zip(nodes).filter(|(_, node)| node.radius > 0.5)
    {
        let layer = blend.study.solved.layers[region as usize];
        let color = blend.mixed_fill(region, layer, || ease(blend.progress));
        let lit: f64 = blend
            .showing()
            .filter(|(pose, _)| blend.is_lit(pose, region))
            .map(|(_, share)| share)
            .sum();
        let lit = if blend.is_pointed(region) { 1.0 } else { lit.min(1.0) };
        // A larger disc behind makes the rim, and is cheaper to draw than a ring.
        let rim = radius + mix(1.0, (radius * 0.2).max(1.5), lit);
        marks.push(Mark::Disc {
            center,
            radius: rim,
            color: theme.shade(0.45).mix(theme.accent, lit),
        });
        marks.push(Mark::Disc { center, radius, color });
        marks.extend(blend.labels(region).filter_map(|(text, share)| {
            Mark::label(center, 1.8 * radius, text, color.lettering().faded(share))
        }));
    }
}

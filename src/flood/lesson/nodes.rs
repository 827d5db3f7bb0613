//! Where the graph's nodes stand in each pose: as on the board, or in columns by layer.

use super::pose::Pose;
use super::study::{Diagram, Study};
use crate::picture::{Layout, Point, Rect};

fn largest_radius(field: Rect) -> f64 {
    (field.height / 8.0).clamp(4.0, 17.0)
}

#[derive(Clone, Copy)]
pub struct Node {
    pub center: Point,
    /// 0 for a node that has not risen yet, or has merged into another.
    pub radius: f64,
}

/// The part of the pane that nodes may use, below its heading.
pub fn field(pane: Rect) -> Rect {
    Rect { y: pane.y + 20.0, height: pane.height - 20.0, ..pane }.inset(10.0)
}

/// The middle of a layer's column, and the column's width.
pub fn column(field: Rect, layer: u32, deepest: u32) -> (f64, f64) {
    let width = (field.width / f64::from(deepest + 1)).min(120.0);
    (field.center().x + (f64::from(layer) - f64::from(deepest) / 2.0) * width, width)
}

/// A node for each region, or `None` if the layout has no pane.
pub fn place(study: &Study, diagram: &Diagram, pose: &Pose, layout: &Layout) -> Option<Vec<Node>> {
    let (field, solved) = (field(layout.pane?), &study.solved);
    Some(match *pose {
        Pose::Found(_) => diagram
            .anchors
            .iter()
            .map(|&cell| Node { center: layout.board.center_of(cell), radius: 0.0 })
            .collect(),
        Pose::Layered(_) => by_layer(diagram, &solved.layers, solved.answer, field),
        Pose::Chosen(layers) => by_layer(diagram, &layers.of_region, layers.deepest, field),
        Pose::Flipped(flips) => {
            let mut nodes = by_layer(diagram, &solved.layers, solved.answer, field);
            let (x, width) = column(field, flips, solved.answer);
            let center = Point::new(x, field.center().y);
            for (node, _) in
                nodes.iter_mut().zip(&solved.layers).filter(|&(_, &layer)| layer <= flips)
            {
                *node = Node { center, radius: 0.0 };
            }
            nodes[solved.center as usize].radius =
                (width * 0.45).min(1.4 * largest_radius(field)).max(4.0);
            nodes
        }
        Pose::Played(position) => merged(as_on_board(study, diagram, field), &position.merged_into),
        _ => as_on_board(study, diagram, field),
    })
}

fn as_on_board(study: &Study, diagram: &Diagram, field: Rect) -> Vec<Node> {
    let (rows, columns) = (study.black.rows() as f64, study.black.columns() as f64);
    let field = field.inset(4.0);
    let anchors = diagram.anchors.iter();
    let centers: Vec<_> = anchors
        .map(|cell| field.at((cell.column as f64 + 0.5) / columns, (cell.row as f64 + 0.5) / rows))
        .collect();
    let usual = (0.22 * (field.width * field.height / centers.len() as f64).sqrt())
        .min(largest_radius(field));
    let node = |&center: &Point| {
        let others = centers.iter().filter(|&&other| other != center);
        let radius = others.fold(usual, |radius, &other| radius.min(0.42 * center.distance(other)));
        Node { center, radius: radius.max(2.0) }
    };
    centers.iter().map(node).collect()
}

/// Within a column, nodes are sorted by the mean height of their neighbours in the column before,
/// which keeps most edges from crossing.
fn by_layer(diagram: &Diagram, layers: &[u32], deepest: u32, field: Rect) -> Vec<Node> {
    let mut nodes = vec![Node { center: field.center(), radius: 0.0 }; layers.len()];
    let (largest, mut pulls) = (largest_radius(field), vec![(0.0, 0.0); layers.len()]);
    for layer in 0..=deepest {
        let members: Vec<usize> =
            (0..layers.len()).filter(|&region| layers[region] == layer).collect();
        let (x, width) = column(field, layer, deepest);
        let spacing = (field.height / members.len() as f64).min(72.0);
        // A crowded column zigzags over several lanes, which leaves room for larger nodes.
        let lanes = (14.0 / spacing).ceil().min((width / 13.0).floor()).max(1.0);
        let lane_width = if lanes > 1.0 { (0.6 * width / lanes).min(12.0) } else { width };
        let key = |region: usize| (pulls[region].0 / f64::max(pulls[region].1, 1.0), region);
        for &region in &members {
            let rank = members.iter().filter(|&&other| key(other) < key(region)).count();
            let y = field.center().y + (rank as f64 - (members.len() - 1) as f64 / 2.0) * spacing;
            let x = x + ((rank % lanes as usize) as f64 - (lanes - 1.0) / 2.0) * lane_width;
            let radius = (0.42 * (spacing * lanes).min(lane_width)).min(largest).max(1.5);
            nodes[region] = Node { center: Point::new(x, y), radius };
        }
        for &[a, b] in &diagram.edges {
            let (inner, outer) = if layers[a] < layers[b] { (a, b) } else { (b, a) };
            if layers[inner] == layer {
                pulls[outer] = (pulls[outer].0 + nodes[inner].center.y, pulls[outer].1 + 1.0);
            }
        }
    }
    nodes
}

/// Gathers the nodes of each merged region at their middle, where the first stands for them all.
fn merged(mut nodes: Vec<Node>, merged_into: &[u32]) -> Vec<Node> {
    let mut groups = vec![(Point::default(), 0.0); nodes.len()];
    for (node, &group) in nodes.iter_mut().zip(merged_into) {
        let (middle, count) = &mut groups[group as usize];
        *count += 1.0;
        *middle = middle.mix(node.center, 1.0 / *count);
        node.radius = if *count > 1.0 { 0.0 } else { node.radius };
    }
    for (node, &group) in nodes.iter_mut().zip(merged_into) {
        let (center, count) = groups[group as usize];
        *node = Node { center, radius: node.radius * if count > 1.0 { 1.5 } else { 1.0 } };
    }
    nodes
}

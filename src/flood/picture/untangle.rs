//! Moves nodes off the edges that pass by them, since an edge behind a node reads as two edges.
//!
//! Each round pushes apart whatever is too close. Where that is not enough, the node shrinks.

use crate::picture::{Point, Rect};

/// How many comparisons the rounds may make between them, which keeps a brush quick.
const MOST_WORK: usize = 1_500_000;
const MOST_ROUNDS: usize = 300;
/// The least gap between an edge and a node that is not its end, rim and all.
const CLEARANCE: f64 = 4.0;

#[derive(Clone, Copy)]
pub struct Node {
    pub center: Point,
    /// 0 for a node that has not risen yet, or has merged into another.
    pub radius: f64,
}

/// Nodes near `centers`, inside `field`, and as close to `radius` as there is room for.
pub fn untangle(
    mut centers: Vec<Point>,
    edges: &[[usize; 2]],
    radius: f64,
    field: Rect,
) -> Vec<Node> {
    let bounds = field.inset(radius);
    // The edge between two nodes must show past their badges.
    let apart = 2.0 * radius + (1.7 * radius).max(4.0 * CLEARANCE);
    let work_per_round = centers.len() * (centers.len() + edges.len());
    for _ in 0..MOST_ROUNDS.min(MOST_WORK / work_per_round) {
        let nodes_moved = part_nodes(&mut centers, apart);
        let edges_moved = clear_edges(&mut centers, edges, radius + 2.5 * CLEARANCE);
        centers.iter_mut().for_each(|center| *center = bounds.nearest(*center));
        if nodes_moved.max(edges_moved) < 0.5 {
            break;
        }
    }
    let node = |(index, &center): (usize, &Point)| {
        let mut radius = radius;
        for (_, &other) in centers.iter().enumerate().filter(|&(other, _)| other != index) {
            radius = radius.min(0.42 * center.distance(other));
        }
        for ends in edges.iter().filter(|ends| !ends.contains(&index)) {
            radius =
                radius.min(center.distance_to_segment(ends.map(|end| centers[end])) - CLEARANCE);
        }
        Node { center, radius: radius.max(2.0) }
    };
    centers.iter().enumerate().map(node).collect()
}

/// The move that would make `offset` at least `gap` long. One of no length goes the `other_way`.
fn shortfall(offset: Point, gap: f64, other_way: Point) -> Option<Point> {
    if offset.dot(offset) >= gap * gap {
        return None;
    }
    let direction = if offset.length() > 0.01 { offset } else { other_way };
    Some(direction * ((gap - offset.length()) / direction.length().max(0.01)))
}

/// Returns the longest move.
fn part_nodes(centers: &mut [Point], gap: f64) -> f64 {
    let mut longest: f64 = 0.0;
    for a in 0..centers.len() {
        for b in 0..a {
            if let Some(push) = shortfall(centers[a] - centers[b], gap, Point::new(1.0, 0.6)) {
                centers[a] = centers[a] + push * 0.4;
                centers[b] = centers[b] - push * 0.4;
                longest = longest.max(push.length());
            }
        }
    }
    longest
}

/// Returns the longest move.
fn clear_edges(centers: &mut [Point], edges: &[[usize; 2]], gap: f64) -> f64 {
    let mut longest: f64 = 0.0;
    for &[a, b] in edges {
        for node in (0..centers.len()).filter(|&node| node != a && node != b) {
            let share = centers[node].share_along([centers[a], centers[b]]);
            let offset = centers[node] - centers[a].mix(centers[b], share);
            let way = centers[b] - centers[a];
            if let Some(push) = shortfall(offset, gap, Point::new(-way.y, way.x)) {
                centers[node] = centers[node] + push * 0.4;
                centers[a] = centers[a] - push * (0.4 * (1.0 - share));
                centers[b] = centers[b] - push * (0.4 * share);
                longest = longest.max(push.length());
            }
        }
    }
    longest
}

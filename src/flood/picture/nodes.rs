//! The graph's dots on the screen.

use crate::picture::{Point, Rect, mix};

#[derive(Clone, Copy)]
pub struct Node {
    pub center: Point,
    /// 0 for a dot that has not risen yet, or has merged into another.
    pub radius: f64,
    /// How far its edges run level before they slant, which takes them clear of its column.
    pub elbow: f64,
    /// 1 if it has its place, and 0 while it waits, without edges, for a search to reach it.
    pub placed: f64,
}

impl Node {
    pub fn new(center: Point, radius: f64) -> Self {
        Self { center, radius, elbow: 0.0, placed: 1.0 }
    }

    pub fn mix(self, other: Self, share: f64) -> Self {
        Self {
            center: self.center.lerp(other.center, share),
            radius: mix(self.radius, other.radius, share),
            elbow: mix(self.elbow, other.elbow, share),
            placed: mix(self.placed, other.placed, share),
        }
    }
}

/// The radius that suits so many dots in `field`.
pub fn usual_radius(count: usize, field: Rect) -> f64 {
    let largest = (field.height.min(field.width) / 13.0).clamp(4.0, 18.0);
    let share = 0.2 * (field.width * field.height / count as f64).sqrt();
    // Once a dot can hold its letter, the edges have more need of the room.
    share.min(5.0 + 0.5 * share).min(largest)
}

/// Pushes overlapping dots apart, so that dots which move go round each other.
pub fn keep_apart(nodes: &mut [Node], gap: f64, field: Rect) {
    for _ in 0..12 {
        for a in 0..nodes.len() {
            for b in 0..a {
                let least = nodes[a].radius + nodes[b].radius + gap;
                if nodes[a].center.distance_squared(nodes[b].center) < least * least {
                    // Two dots that meet head on need a nudge to one side.
                    let offset = nodes[a].center - nodes[b].center + Point::new(0.0, 0.5);
                    let push = offset.normalize_or_zero() * 0.6 * (least - offset.length());
                    nodes[a].center = field.nearest(nodes[a].center + push);
                    nodes[b].center = field.nearest(nodes[b].center - push);
                }
            }
        }
    }
}

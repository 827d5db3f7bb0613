//! The graph laid out as a map: each dot stands near where its region lies on the board.

use super::nodes::{Node, usual_radius};
use super::untangle::untangle;
use crate::flood::facts::Diagram;
use crate::grid::Size;
use crate::picture::{Point, Rect, ease};
use crate::recent::Recent;
use std::cell::OnceCell;

/// The least gap between an edge and a dot that is not its end.
const CLEARANCE: f64 = 5.0;

/// The dots' places in a square of side 1. Untangling takes too long to do for every frame.
#[derive(Default)]
pub struct Maps {
    whole: OnceCell<Vec<Point>>,
    /// By what each region has merged into.
    merged: Recent<Vec<usize>, Vec<Point>>,
}

impl Maps {
    pub fn whole(&self, diagram: &Diagram) -> &[Point] {
        self.whole.get_or_init(|| {
            let homes: Vec<_> = diagram.middles.iter().map(|&at| home(at, diagram.size)).collect();
            untangle(&homes, &Vec::from_iter(0..homes.len()), &diagram.edges)
        })
    }

    /// `leaders` has, for each region, the one that it has merged into.
    pub fn arrange(&self, diagram: &Diagram, leaders: &[usize], field: Rect) -> Vec<Node> {
        let whole = self.whole(diagram);
        if leaders.iter().copied().eq(0..leaders.len()) {
            return fit(whole, leaders, &diagram.edges, field);
        }
        let edges = merged_edges(diagram, leaders);
        let places = self.merged.get_or_make(leaders.to_vec(), |_| merge(whole, leaders, &edges));
        fit(&places, leaders, &edges, field)
    }
}

/// Where in the square a dot belongs, given the middle of its region.
fn home(middle: Point, Size { rows, columns }: Size) -> Point {
    let thinness = rows.max(columns) / rows.min(columns);
    if thinness < 10 {
        // The middles of regions are seldom near the board's edge, so they are moved outwards.
        return middle.mix(Point::new(ease(middle.x), ease(middle.y)), 0.7);
    }
    // A long, thin board is folded to and fro, so that its dots can use the whole square.
    let bands = thinness.isqrt().min(12) as f64;
    let lying = |point: Point| if rows > columns { Point::new(point.y, point.x) } else { point };
    let along = lying(middle).x * bands;
    let x = if (along as u32).is_multiple_of(2) { along.fract() } else { 1.0 - along.fract() };
    lying(Point::new(x, (along.floor() + lying(middle).y) / bands))
}

fn merged_edges(diagram: &Diagram, leaders: &[usize]) -> Vec<[usize; 2]> {
    let mut edges = Vec::new();
    for ends in &diagram.edges {
        let [a, b] = ends.map(|end| leaders[end]);
        if a != b && !edges.contains(&[a.min(b), a.max(b)]) {
            edges.push([a.min(b), a.max(b)]);
        }
    }
    edges
}

/// A merged dot starts from the middle of its members, and any other from where it was.
fn merge(places: &[Point], leaders: &[usize], edges: &[[usize; 2]]) -> Vec<Point> {
    let mut homes = places.to_vec();
    let mut members = vec![0.0; places.len()];
    for (&place, &leader) in places.iter().zip(leaders) {
        members[leader] += 1.0;
        homes[leader] = homes[leader].mix(place, 1.0 / members[leader]);
    }
    let dots: Vec<_> = (0..places.len()).filter(|&region| leaders[region] == region).collect();
    untangle(&homes, &dots, edges)
}

/// Stretches the square over `field`. A dot shrinks if it would touch another, or another's edge.
fn fit(places: &[Point], leaders: &[usize], edges: &[[usize; 2]], field: Rect) -> Vec<Node> {
    let usual = usual_radius(places.len(), field);
    let inner = field.inset(usual);
    let centers: Vec<_> =
        leaders.iter().map(|&leader| inner.at(places[leader].x, places[leader].y)).collect();
    let node = |(dot, &center): (usize, &Point)| {
        if leaders[dot] != dot {
            return Node::new(center, 0.0);
        }
        let mut radius = usual;
        for other in (0..centers.len()).filter(|&other| leaders[other] != dot) {
            radius = radius.min(0.42 * center.distance(centers[other]));
        }
        for ends in edges.iter().filter(|ends| !ends.contains(&dot)) {
            let nearest = center.nearest_on(ends.map(|end| centers[end]));
            radius = radius.min(center.distance(nearest) - CLEARANCE);
        }
        Node::new(center, radius.max(2.0))
    };
    centers.iter().enumerate().map(node).collect()
}

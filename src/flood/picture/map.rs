//! The graph laid out as a map: each dot stands near where its region lies on the board.

use super::nodes::{Node, usual_radius};
use super::untangle::untangle;
use crate::flood::facts::Diagram;
use crate::grid::Size;
use crate::picture::{Point, Rect, ease, nearest_on, table};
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
            let count = diagram.middles.len();
            let homes = table(count, &|region| home(diagram.middles[region], diagram.size));
            place(diagram, homes, &table(count, &|region| region))
        })
    }

    /// `leaders` has, for each region, the one that it has merged into.
    pub fn arrange(&self, diagram: &Diagram, leaders: &[usize], field: Rect) -> Vec<Node> {
        let whole = self.whole(diagram);
        let edges = merged_edges(diagram, leaders);
        if leaders.iter().copied().eq(0..leaders.len()) {
            return fit(whole, leaders, &edges, field);
        }
        let merge = || place(diagram, whole.to_vec(), leaders);
        fit(&self.merged.get_or_make(leaders.to_vec(), merge), leaders, &edges, field)
    }
}

/// A long, thin board is folded to and fro in this many bands, so that its dots use the whole square.
fn bands(Size { rows, columns }: Size) -> f64 {
    let thinness = rows.max(columns) / rows.min(columns);
    if thinness < 10 { 1.0 } else { thinness.isqrt().min(12) as f64 }
}

/// Where in the square a dot belongs, given the middle of its region.
fn home(middle: Point, size @ Size { rows, columns }: Size) -> Point {
    if bands(size) == 1.0 && rows.min(columns) > 1 {
        // The middles of regions are seldom near the board's edge, so they are moved outwards.
        return middle.lerp(middle.map(ease), 0.7);
    }
    let lying = |point: Point| if rows > columns { Point::new(point.y, point.x) } else { point };
    let along = lying(middle).x * bands(size);
    let x = if (along as u32).is_multiple_of(2) { along.fract() } else { 1.0 - along.fract() };
    lying(Point::new(x, (along.floor() + lying(middle).y) / bands(size)))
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

/// A merged dot belongs in the middle of its members' homes.
fn place(diagram: &Diagram, mut homes: Vec<Point>, leaders: &[usize]) -> Vec<Point> {
    let mut members = vec![1.0; homes.len()];
    for (region, &leader) in leaders.iter().enumerate().filter(|&(region, &to)| region != to) {
        members[leader] += 1.0;
        homes[leader] = homes[leader].lerp(homes[region], 1.0 / members[leader]);
    }
    let dots: Vec<_> = (0..homes.len()).filter(|&region| leaders[region] == region).collect();
    let mut spacing = 0.8 / (homes.len().max(7) as f64).sqrt();
    let size @ Size { rows, columns } = diagram.size;
    if rows.min(columns) == 1 {
        // A single row is a chain, which is clearest when it stays straight.
        spacing = spacing.min(0.99 * bands(size) / rows.max(columns).min(150) as f64);
    }
    untangle(&homes, &dots, &merged_edges(diagram, leaders), spacing)
}

/// Stretches the square over `field`. A dot shrinks if it would touch another, or another's edge.
fn fit(places: &[Point], leaders: &[usize], edges: &[[usize; 2]], field: Rect) -> Vec<Node> {
    let usual = usual_radius(places.len(), field);
    let inner = Rect::around(field.center(), field.width.min(3.0 * field.height), field.height)
        .inset(usual);
    let centers =
        table(places.len(), &|dot| inner.at(places[leaders[dot]].x, places[leaders[dot]].y));
    table(centers.len(), &|dot| {
        let center = centers[dot];
        if leaders[dot] != dot {
            return Node::new(center, 0.0);
        }
        let mut radius = usual;
        for other in (0..centers.len()).filter(|&other| leaders[other] != dot) {
            radius = radius.min(0.42 * center.distance(centers[other]));
        }
        for ends in edges.iter().filter(|ends| !ends.contains(&dot)) {
            let nearest = nearest_on(ends.map(|end| centers[end]), center);
            radius = radius.min(center.distance(nearest) - CLEARANCE);
        }
        Node::new(center, radius.max(2.0))
    })
}

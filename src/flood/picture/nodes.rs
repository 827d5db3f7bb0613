//! Where the graph's nodes stand: much as on the board, or in columns by layer.

use super::pose::Placing;
use super::untangle::{Node, untangle};
use crate::flood::facts::{Diagram, Facts};
use crate::picture::{BoardView, Point, Rect};
use crate::recent::Recent;

/// The room above the columns for their numbers.
const HEADING: f64 = 20.0;

#[derive(Clone)]
pub struct Arrangement {
    pub nodes: Vec<Node>,
    /// How far an edge runs level before it slants, which takes it clear of its node's column.
    pub elbow: f64,
}

/// The nodes, by their field and their groups. Untangling them takes too long to do for every frame.
#[derive(Default)]
pub struct Maps(Recent<(Rect, Vec<u32>), Vec<Node>>);

fn largest_radius(field: Rect) -> f64 {
    (field.height.min(field.width) / 13.0).clamp(4.0, 18.0)
}

/// The middle of a layer's column.
pub fn column_x(field: Rect, layer: u32, deepest: u32) -> f64 {
    field.center().x + (f64::from(layer) - f64::from(deepest) / 2.0) * column_width(field, deepest)
}

pub fn column_width(field: Rect, deepest: u32) -> f64 {
    (field.width / f64::from(deepest + 1)).min(130.0)
}

impl Maps {
    pub fn arrange(
        &self,
        facts: &Facts,
        diagram: &Diagram,
        placing: &Placing,
        field: Rect,
        board: &BoardView,
    ) -> Arrangement {
        let unmerged = || (0..facts.region_count() as u32).collect();
        let nodes = match *placing {
            Placing::OnBoard => {
                let resting = |&cell| Node { center: board.center_of(cell), radius: 0.0 };
                diagram.anchors.iter().map(resting).collect()
            }
            Placing::Map | Placing::Replaced(_) => self.map(facts, diagram, unmerged(), field),
            Placing::Swallowing(flips) => {
                self.map(facts, diagram, swallowed_groups(facts, flips), field)
            }
            Placing::Merged(ref groups) => self.map(facts, diagram, groups.to_vec(), field),
            Placing::Columns { swallowed } => return in_columns(facts, diagram, swallowed, field),
        };
        Arrangement { nodes, elbow: 0.0 }
    }

    fn map(&self, facts: &Facts, diagram: &Diagram, groups: Vec<u32>, field: Rect) -> Vec<Node> {
        let place = |(_, groups): &(Rect, Vec<u32>)| as_on_board(facts, diagram, groups, field);
        self.0.get_or_make((field, groups), place).to_vec()
    }
}

/// Group 0 is what so many flips have swallowed, and every other region is a group by itself.
fn swallowed_groups(facts: &Facts, flips: u32) -> Vec<u32> {
    let mut others = 1..;
    let group =
        |&layer: &u32| if layer <= flips { 0 } else { others.next().expect("it is endless") };
    facts.layers().iter().map(group).collect()
}

/// The regions of a group share a place, near their middle, where the first stands for them all.
fn as_on_board(facts: &Facts, diagram: &Diagram, groups: &[u32], field: Rect) -> Vec<Node> {
    let count = groups.iter().max().map_or(0, |&last| last as usize + 1);
    let area = field.width * field.height;
    let radius = (0.2 * (area / groups.len() as f64).sqrt()).min(largest_radius(field));
    let size = facts.black.size();
    let mut middles = vec![Point::default(); count];
    let mut members = vec![0.0; count];
    for (cell, &group) in diagram.anchors.iter().zip(groups) {
        let across = (cell.column as f64 + 0.5) / size.columns as f64;
        let down = (cell.row as f64 + 0.5) / size.rows as f64;
        let group = group as usize;
        members[group] += 1.0;
        middles[group] = middles[group].mix(field.at(across, down), 1.0 / members[group]);
    }
    let mut edges = Vec::new();
    for ends in &diagram.edges {
        let [a, b] = ends.map(|end| groups[end] as usize);
        if a != b && !edges.contains(&[a.min(b), a.max(b)]) {
            edges.push([a.min(b), a.max(b)]);
        }
    }
    let mut placed = untangle(middles, &edges, radius, field);
    let take = |&group: &u32| {
        let node = placed[group as usize];
        placed[group as usize].radius = 0.0;
        node
    };
    groups.iter().map(take).collect()
}

/// Within a column, nodes are sorted by the mean height of their neighbours in the column before,
/// which keeps most edges from crossing.
fn in_columns(facts: &Facts, diagram: &Diagram, swallowed: u32, mut field: Rect) -> Arrangement {
    field.cut_top(HEADING);
    let layers = facts.layers();
    let deepest = facts.start.cost;
    let width = column_width(field, deepest);
    let tallest = (0..=deepest as usize).map(|layer| facts.layer_size(layer)).max().unwrap_or(1);
    let radius = (0.4 * field.height / f64::from(tallest)).min(0.27 * width);
    let radius = radius.clamp(1.0, largest_radius(field));

    let mut nodes = vec![Node { center: field.center(), radius }; diagram.anchors.len()];
    for layer in 0..=deepest {
        let pull = |region: usize| {
            let inner =
                facts.graph().touching[region].iter().filter(|&&other| layers[other] < layer);
            let total: f64 = inner.clone().map(|&other| nodes[other].center.y).sum();
            total / inner.count().max(1) as f64
        };
        let members = (0..nodes.len()).filter(|&region| layers[region] == layer);
        let pulls: Vec<_> = members.map(|region| (pull(region), region)).collect();
        let spacing = (field.height / pulls.len() as f64).min(72.0);
        let top = field.center().y - (pulls.len() - 1) as f64 * spacing / 2.0;
        for own in &pulls {
            let rank = pulls.iter().filter(|&other| other < own).count();
            nodes[own.1].center =
                Point::new(column_x(field, layer, deepest), top + rank as f64 * spacing);
        }
    }

    let merged = Point::new(column_x(field, swallowed, deepest), field.center().y);
    for (node, _) in nodes.iter_mut().zip(layers).filter(|&(_, &layer)| layer <= swallowed) {
        *node = Node { center: merged, radius: 0.0 };
    }
    nodes[facts.start.region].radius = if swallowed > 0 { 1.3 * radius } else { radius };
    Arrangement { nodes, elbow: (radius + 4.0).min(0.45 * width) }
}

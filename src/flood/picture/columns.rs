//! The graph with a column for each layer, from the left. Dots that are not reached yet wait on the
//! right.

use super::nodes::{Node, keep_apart, usual_radius};
use crate::flood::facts::Facts;
use crate::picture::{Mark, Point, Rect, Viewport, paragraph::ems, table};
use crate::text::{flood as words, say};

/// The room above a graph for its headings.
pub const HEADING: f64 = 22.0;
/// Columns whose dots would be smaller than this are not used.
const LEAST_RADIUS: f64 = 6.5;
/// There is always room for the layers up to this one.
const LEAST_PLANNED: u32 = 3;

pub struct Columns<'a> {
    facts: &'a Facts,
    field: Rect,
    width: f64,
    radius: f64,
}

impl<'a> Columns<'a> {
    /// `None` if the layers are too many or too large to be read.
    pub fn new(facts: &'a Facts, mut field: Rect, known: u32) -> Option<Self> {
        field.cut_top(HEADING);
        let planned = (known + 1).min(facts.start.cost).max(LEAST_PLANNED);
        let width = (field.width / (f64::from(planned) + 1.6)).min(130.0);
        let tallest = (0..=known as usize).map(|layer| facts.layer_size(layer)).max()?;
        let radius = (0.4 * field.height / f64::from(tallest)).min(0.27 * width);
        let radius = radius.min(usual_radius(1, field));
        (radius >= LEAST_RADIUS).then_some(Self { facts, field, width, radius })
    }

    /// The middle of a layer's column.
    fn x(&self, layer: u32) -> f64 {
        self.field.x + (f64::from(layer) + 0.5) * self.width
    }

    /// The room to the right of the columns up to `shown`.
    fn rest(&self, shown: u32) -> Rect {
        let mut rest = self.field;
        rest.cut_left(f64::from(shown + 1) * self.width);
        rest
    }

    pub fn headings(&self, first: u32, last: u32, viewport: &Viewport) -> Vec<Mark> {
        let Viewport { theme, language, .. } = *viewport;
        let above = |x: f64| Point::new(x, self.field.y - HEADING + 6.0);
        let name = if self.width >= 64.0 { words::LAYER_HEADING.of(language) } else { "{layer}" };
        let heading =
            |layer| Mark::bold(above(self.x(layer)), 12.0, say!(name, layer), theme.muted());
        let mut marks: Vec<_> = (first..=last).map(heading).collect();
        let text = words::NOT_REACHED.of(language);
        if last < self.facts.start.cost && self.rest(last).width > 12.0 * ems(text) {
            marks.push(Mark::text(above(self.rest(last).center().x), 12.0, text, theme.muted()));
        }
        marks
    }

    pub fn arrange(&self, map: &[Point], shown: u32, swallowed: u32) -> Vec<Node> {
        let layers = self.facts.layers();
        let mut nodes = self.waiting(layers, map, shown);
        for layer in 0..=shown {
            self.fill_column(layer, map, &mut nodes);
        }
        let merged = Point::new(self.x(swallowed), self.field.center().y);
        for (node, _) in nodes.iter_mut().zip(layers).filter(|&(_, &layer)| layer <= swallowed) {
            *node = Node { center: merged, radius: 0.0, ..*node };
        }
        nodes[self.facts.start.region].radius = self.radius;
        nodes
    }

    /// The map, squeezed into the room that the columns have left.
    fn waiting(&self, layers: &[u32], map: &[Point], shown: u32) -> Vec<Node> {
        let rest = self.rest(shown);
        let regions: Vec<_> = (0..map.len()).filter(|&region| layers[region] > shown).collect();
        let radius =
            (0.27 * (rest.width * rest.height / regions.len() as f64).sqrt()).min(self.radius);
        let rest = rest.inset(radius);
        let node =
            |place: Point| Node { placed: 0.0, ..Node::new(rest.at(place.x, place.y), radius) };
        let mut nodes = table(map.len(), &|region| node(map[region]));
        let mut waiting = table(regions.len(), &|index| nodes[regions[index]]);
        keep_apart(&mut waiting, 0.5 * radius, rest);
        for (region, node) in regions.into_iter().zip(waiting) {
            nodes[region] = node;
        }
        nodes
    }

    /// Dots are sorted by the mean height of their neighbours in the column before, which keeps most
    /// edges from crossing, and then by their height on the map.
    fn fill_column(&self, layer: u32, map: &[Point], nodes: &mut [Node]) {
        let layers = self.facts.layers();
        let height = |region: usize| {
            let inner =
                self.facts.graph().touching[region].iter().filter(|&&other| layers[other] < layer);
            let total: f64 = inner.clone().map(|&other| nodes[other].center.y).sum();
            (total / inner.count().max(1) as f64, map[region].y, region)
        };
        let members = (0..map.len()).filter(|&region| layers[region] == layer);
        let heights: Vec<_> = members.map(height).collect();
        let spacing = (self.field.height / heights.len() as f64).min(72.0);
        let top = self.field.center().y - (heights.len() - 1) as f64 * spacing / 2.0;
        for own @ &(_, _, region) in &heights {
            let rank = heights.iter().filter(|&other| other < own).count();
            let center = Point::new(self.x(layer), top + rank as f64 * spacing);
            let elbow = (self.radius + 6.0).min(0.45 * self.width);
            nodes[region] = Node { elbow, ..Node::new(center, self.radius) };
        }
    }
}

//! What goes in the graph's pane: one graph, two side by side, or a staircase.

use super::blend::Blend;
use super::columns::{Columns, HEADING};
use super::map::Maps;
use super::nodes::Node;
use super::pose::{Placing, Pose};
use super::{graph, layout, stairs};
use crate::flood::facts::{Diagram, Facts};
use crate::grid::Cell;
use crate::picture::{Frame, Mark, Point, Rect, Viewport, paragraph, table};
use crate::text::flood as words;

pub struct GraphPane<'a> {
    facts: &'a Facts,
    diagram: &'a Diagram,
    maps: &'a Maps,
    viewport: &'a Viewport,
}

/// The room for graph 0 or 1 of a pose, headings included.
fn field(pose: &Pose, side: usize, pane: Rect) -> Rect {
    let mut second = pane;
    let first = match pose.pair {
        None => pane,
        Some(_) if pane.height > 1.2 * pane.width => second.cut_top(pane.height / 2.0),
        Some(_) => second.cut_left(pane.width / 2.0),
    };
    [first, second][side].inset(8.0)
}

impl<'a> GraphPane<'a> {
    /// `None` if there are too many regions to draw.
    pub fn new(facts: &'a Facts, maps: &'a Maps, viewport: &'a Viewport) -> Option<Self> {
        Some(Self { facts, diagram: facts.diagram.as_ref()?, maps, viewport })
    }

    pub(super) fn draw(&self, blend: &Blend, area: Rect, frame: &mut Frame) {
        for (pose, share) in blend.showing() {
            if let Placing::Replaced(stairs) = &pose.placing {
                frame.add(stairs::draw(stairs, area.inset(10.0), self.viewport), share);
            }
        }
        frame.marks.extend(self.headings(blend.nearer(), area));
        // The second graph of a pair slides out of the first, and back into it.
        let first = blend.share_of(|pose| !matches!(pose.placing, Placing::Replaced(_)));
        let second = blend.share_of(|pose| pose.pair.is_some());
        for (side, opacity) in [(0, first), (1, second)] {
            if opacity > 0.0 {
                let nodes = blend.poses.map(|pose| self.arrange(pose, side));
                let blend = Blend { poses: blend.poses.map(|pose| pose.graph(side)), ..*blend };
                frame.overlay(graph::draw(&blend, self.diagram, nodes, area), opacity);
            }
        }
    }

    fn arrange(&self, pose: &Pose, side: usize) -> Vec<Node> {
        let Self { facts, diagram, maps, viewport } = *self;
        let layout = layout(facts, pose, viewport);
        let mut field = field(pose, side, layout.pane.unwrap_or(layout.board.room));
        field.cut_top(if pose.pair.is_some() { HEADING } else { 0.0 });
        let count = facts.region_count();
        let swallowing = |flips: u32| {
            let is_swallowed = |region: usize| facts.layers()[region] <= flips;
            let leader = |region| if is_swallowed(region) { facts.start.region } else { region };
            maps.arrange(diagram, &table(count, &leader), field)
        };
        match pose.graph(side).placing {
            Placing::OnBoard => {
                table(count, &|region| Node::new(layout.board.center_of(facts.anchor(region)), 0.0))
            }
            Placing::Columns { shown, known, swallowed } => match Columns::new(facts, field, known)
            {
                Some(columns) => columns.arrange(maps.whole(diagram), shown, swallowed),
                None => swallowing(swallowed),
            },
            Placing::Swallowing(flips) => swallowing(flips),
            Placing::Merged(ref leaders) => maps.arrange(diagram, leaders, field),
            Placing::Map | Placing::Replaced(_) => swallowing(0),
        }
    }

    fn headings(&self, pose: &Pose, area: Rect) -> Vec<Mark> {
        let Viewport { theme, language, .. } = *self.viewport;
        let title = |side: usize| {
            let phrase = [words::BEFORE_FLIP, words::AFTER_FLIP][side];
            let top = field(pose, side, area).cut_top(12.0);
            Mark::bold(top.center(), 12.0, phrase.of(language), theme.muted())
        };
        match pose.placing {
            _ if pose.pair.is_some() => vec![title(0), title(1)],
            Placing::OnBoard => {
                paragraph(words::GRAPH_TO_COME.of(language), area.inset(8.0), 14.0, theme.muted())
            }
            Placing::Columns { shown, known, swallowed } => {
                let columns = Columns::new(self.facts, field(pose, 0, area), known);
                columns.map_or_else(Vec::new, |it| it.headings(swallowed, shown, self.viewport))
            }
            _ => Vec::new(),
        }
    }

    /// A cell of the region whose dot is at `point`.
    pub fn cell_at(&self, pose: &Pose, point: Point) -> Option<Cell> {
        let has_graph = !matches!(pose.placing, Placing::Replaced(_));
        layout(self.facts, pose, self.viewport).pane.filter(|_| has_graph)?;
        let is_hit = |dot: &Node| dot.radius > 0.0 && dot.center.distance(point) < dot.radius + 4.0;
        let region = (0..2).find_map(|side| self.arrange(pose, side).iter().position(is_hit))?;
        Some(self.diagram.anchors[region])
    }
}

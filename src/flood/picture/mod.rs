//! How Flood is drawn, in the lesson and in the game alike.
//!
//! Each step is a [`Pose`]: a rule that gives every region a look and every node a place. A frame
//! blends two poses, so any step can follow any other and nothing is stored per step.

mod blend;
mod board;
mod graph;
mod nodes;
pub mod pose;
mod strips;
mod untangle;
mod visible;

pub use board::plain_frame;

use super::facts::{Diagram, Facts, MOST_NODES};
use crate::grid::Cell;
use crate::picture::{Frame, GraphRoom, Layout, Mark, Needs, Point, Rect, Viewport, paragraph};
use crate::text::{flood as words, say};
use blend::Blend;
use nodes::{Arrangement, Maps};
use pose::{Placing, Pose, Strip};
use std::cell::RefCell;
use visible::Visible;

/// Draws one board. It remembers what is slow to work out and seldom changes between frames.
#[derive(Default)]
pub struct Picture {
    visible: RefCell<Option<Visible>>,
    maps: Maps,
}

pub fn layout(facts: &Facts, pose: &Pose, viewport: &Viewport) -> Layout {
    let graph = match facts.diagram {
        Some(_) => GraphRoom::Drawn,
        None if viewport.is_editable => GraphRoom::Reserved,
        None => GraphRoom::None,
    };
    let strip = pose.strip.as_ref().map_or(0.0, Strip::height);
    Layout::new(viewport, facts.black.size(), Needs { graph, favours: pose.favours, strip })
}

impl Picture {
    /// The frame that is `progress` of the way from one pose to another.
    pub fn frame(
        &self,
        facts: &Facts,
        poses: [&Pose; 2],
        progress: f64,
        viewport: &Viewport,
    ) -> Frame {
        let layout = layout(facts, poses[1], viewport);
        let blend = Blend::new(facts, poses, progress, viewport);
        let mut frame = Frame::blank(viewport.theme.background);
        if layout.shows_board {
            let mut latest = self.visible.borrow_mut();
            latest.take_if(|visible| !visible.is_for(facts, &layout.board));
            let visible = latest.get_or_insert_with(|| Visible::new(facts, &layout.board));
            frame = board::draw(&blend, visible, &layout.board);
            layout.finish_board(&mut frame);
        }
        if let Some(pane) = layout.pane {
            self.draw_pane(&blend, &layout, pane, &mut frame);
        }
        if let Some(strip) = layout.strip {
            strips::draw(&blend, strip, &mut frame.marks);
        }
        if let Some(area) = layout.legend {
            for (legend, opacity) in blend.in_turn(poses.map(|pose| pose.legend)) {
                frame.marks.extend(legend.draw(area, viewport, opacity));
            }
        }
        frame
    }

    fn draw_pane(&self, blend: &Blend, layout: &Layout, pane: Rect, frame: &mut Frame) {
        let Blend { facts, viewport, .. } = *blend;
        frame.marks.push(Mark::Card {
            area: pane,
            radius: 10.0,
            color: viewport.theme.shade(0.04),
        });
        let Some(diagram) = &facts.diagram else {
            let phrase = words::GRAPH_TOO_LARGE.of(viewport.language);
            let note = say!(phrase, regions = facts.region_count(), limit = MOST_NODES);
            return frame.marks.extend(paragraph(
                &note,
                pane.inset(20.0),
                14.0,
                viewport.theme.shade(0.68),
            ));
        };
        graph::draw_heading(blend, pane.inset(10.0), &mut frame.marks);
        let mut graph_opacity = 1.0;
        for (pose, share) in blend.showing() {
            if let Placing::Replaced(stairs) = &pose.placing {
                frame.marks.extend(strips::draw_stairs(stairs, pane.inset(10.0), viewport, share));
                graph_opacity -= share;
            }
        }
        let arrangements = blend.poses.map(|pose| self.arrange(facts, diagram, pose, layout, pane));
        frame.overlay(graph::draw(blend, diagram, arrangements), graph_opacity.max(0.0));
    }

    fn arrange(
        &self,
        facts: &Facts,
        diagram: &Diagram,
        pose: &Pose,
        layout: &Layout,
        mut pane: Rect,
    ) -> Arrangement {
        if let Some(strip) =
            pose.strip.as_ref().filter(|strip| Layout::fits_strip(pane, strip.height()))
        {
            pane.cut_bottom(strip.height() - 8.0);
        }
        self.maps.arrange(facts, diagram, &pose.placing, pane.inset(12.0), &layout.board)
    }

    /// A cell of the region whose node is at `point`.
    pub fn node_at(
        &self,
        facts: &Facts,
        pose: &Pose,
        point: Point,
        viewport: &Viewport,
    ) -> Option<Cell> {
        let diagram =
            facts.diagram.as_ref().filter(|_| !matches!(pose.placing, Placing::Replaced(_)))?;
        let layout = layout(facts, pose, viewport);
        let Arrangement { nodes, .. } = self.arrange(facts, diagram, pose, &layout, layout.pane?);
        let is_hit = |node: &untangle::Node| {
            node.radius > 0.0 && node.center.distance(point) <= node.radius + 4.0
        };
        Some(diagram.anchors[nodes.iter().position(is_hit)?])
    }
}

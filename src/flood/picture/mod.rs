//! How Flood is drawn, in the lesson and in the game alike.
//!
//! Each step is a [`Pose`]: a rule that gives every region a look and every dot a place. A frame
//! blends two poses, so any step can follow any other and nothing is stored per step.

mod blend;
mod board;
mod columns;
mod graph;
mod labels;
mod map;
mod nodes;
mod pane;
pub mod pose;
mod rings;
mod stairs;
pub mod strips;
mod untangle;
mod visible;

pub use board::plain_frame;
pub use pane::GraphPane;

use super::facts::Facts;
use crate::grid::Cell;
use crate::picture::{Frame, Layout, Needs, Pane, Sampling, Viewport};
use crate::recent::Recent;
use blend::Blend;
use map::Maps;
use nodes::usual_radius;
use pose::Pose;
use visible::Visible;

/// Where one of the two must go, the board stays if the dots would be smaller than this.
const LEAST_USEFUL_RADIUS: f64 = 6.0;
/// Where cells are smaller than this, in pixels, one colour of the ramp covers several layers.
const THINNEST_LAYER: f64 = 1.5;

/// Draws one board. It remembers what is slow to work out and seldom changes between frames.
#[derive(Default)]
pub struct Picture {
    /// By the start, the size of a cell, and the cells in view.
    visible: Recent<(Cell, f64, Sampling), Visible>,
    pub maps: Maps,
}

pub fn layout(facts: &Facts, pose: &Pose, viewport: &Viewport) -> Layout {
    let dots = facts.region_count() * if pose.pair.is_some() { 2 } else { 1 };
    let is_legible = usual_radius(dots, viewport.area) >= LEAST_USEFUL_RADIUS;
    let favours = if is_legible { pose.favours } else { Pane::Board };
    let strip = if pose.strip.is_some() { strips::HEIGHT } else { 0.0 };
    let has_graph = facts.diagram.is_some() && !pose.is_board_alone;
    Layout::new(viewport, facts.black.size(), Needs { has_graph, favours, strip })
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
        let pointed = viewport.pointed.map(|cell| facts.region_at(cell));
        let is_fine = layout.board.cell_size() < THINNEST_LAYER && facts.diagram.is_none();
        let band = if is_fine { (facts.start.cost / 8).max(1).ilog2() } else { 0 };
        let blend = Blend { facts, poses, progress, viewport, pointed, band };
        let mut frame = Frame::blank(viewport.theme.background);
        if layout.shows_board {
            let view = &layout.board;
            let key = (facts.start.cell, view.cell_size(), view.sampling(1.0));
            let visible = self.visible.get_or_make(key, || Visible::new(facts, view));
            frame = board::draw(&blend, &visible, view);
            layout.finish_board(&mut frame);
        }
        if let Some((pane, area)) = GraphPane::new(facts, &self.maps, viewport).zip(layout.pane) {
            pane.draw(&blend, area, &mut frame);
        }
        if let Some(strip) = layout.strip {
            strips::draw(&blend, strip, &mut frame);
        }
        // The legend's numbers would be wrong for bands of several layers.
        if let Some(area) = layout.legend.filter(|_| band == 0) {
            frame.marks.extend(blend.nearer().legend.draw(area, viewport));
        }
        frame
    }
}

//! Mouse, pen and touch on the canvas: what a press, a drag and a release mean.

use super::Tool;
use super::brush::{self, Touch};
use crate::Board;
use crate::grid::Span;
use crate::picture::{BoardView, Layout, Point};

/// A press that strays less than this, in pixels, is a tap.
const TAP_SLACK: f64 = 9.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// With a brush of this value.
    Brushing(usize),
    /// A lesson's picture is hiding the drawing. A tap brings that back, and a drag draws on it too.
    Uncovering(usize),
    /// Dragging out a move. A finger that sets off any other way than a diagonal is scrolling.
    Aiming(Tool),
    /// A tap picks something, and a drag pans.
    Pointing,
}

/// A press, and what has come of it so far.
pub struct Gesture {
    /// The board's place when the pointer went down.
    view: BoardView,
    pub had_pane: bool,
    path: Vec<Touch>,
    start: Point,
    latest: Point,
    is_tap: bool,
    pub purpose: Purpose,
}

impl Gesture {
    /// A drag to the same point must follow.
    pub fn new(start: Point, layout: Layout, purpose: Purpose) -> Self {
        let had_pane = layout.pane.is_some();
        let view = layout.board;
        Self { view, had_pane, path: Vec::new(), start, latest: start, is_tap: true, purpose }
    }

    /// Returns how far it has moved.
    pub fn drag(&mut self, point: Point) -> Point {
        let view = &self.view;
        let is_on_board = view.visible.contains(point);
        self.path.push(Touch {
            place: view.in_cells(point),
            cell: view.cell_near(point),
            is_on_board,
        });
        if self.is_tap && point.distance(self.start) >= TAP_SLACK {
            self.is_tap = false;
            let is_slanted = brush::slant(point - self.start).is_some();
            self.purpose = match self.purpose {
                Purpose::Uncovering(value) => Purpose::Brushing(value),
                Purpose::Aiming(Tool::Finger) if !is_slanted => Purpose::Pointing,
                purpose => purpose,
            };
        }
        point - std::mem::replace(&mut self.latest, point)
    }

    /// Where it is, unless it has become a drag.
    pub fn tap(&self) -> Option<Point> {
        self.is_tap.then_some(self.start)
    }

    fn slack(&self) -> f64 {
        TAP_SLACK / self.view.cell_size()
    }

    pub fn painted(&self, board: &Board, value: usize) -> Board {
        brush::painted(board, &self.path, value, self.slack())
    }

    /// The move that is being dragged out. Only its ends matter.
    pub fn aim(&self) -> Option<Span> {
        let Purpose::Aiming(_) = self.purpose else { return None };
        let ends @ [first, last] = [self.path[0], self.path[self.path.len() - 1]];
        let as_dragged =
            Span { from: first.cell, to: if self.is_tap { first.cell } else { last.cell } };
        Some(brush::diagonal(&ends, self.view.size, self.slack()).unwrap_or(as_dragged))
    }

    /// Whether a finger must be kept from scrolling the page.
    pub fn claims_touch(&self) -> bool {
        match self.purpose {
            Purpose::Brushing(_) | Purpose::Uncovering(_) => true,
            // Some browsers decide on the very first movement, long before it is clearly a drag.
            Purpose::Aiming(_) => !self.is_tap || brush::slant(self.latest - self.start).is_some(),
            Purpose::Pointing => self.path[0].is_on_board && self.view.viewport.camera.zoom > 1.0,
        }
    }
}

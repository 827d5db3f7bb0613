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
    had_pane: bool,
    path: Vec<Touch>,
    start: Point,
    latest: Point,
    is_tap: bool,
    purpose: Purpose,
}

impl Gesture {
    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub fn had_pane(&self) -> bool {
        self.had_pane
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

#[derive(Default)]
pub struct Pointer {
    hovered: Option<Point>,
    gesture: Option<Gesture>,
}

impl Pointer {
    pub fn hovered(&self) -> Option<Point> {
        self.hovered
    }

    pub fn gesture(&self) -> Option<&Gesture> {
        self.gesture.as_ref()
    }

    pub fn hover(&mut self, point: Option<Point>) {
        self.hovered = point;
    }

    /// A drag to the same point must follow.
    pub fn press(&mut self, start: Point, layout: Layout, purpose: Purpose) {
        self.hovered = None;
        let had_pane = layout.pane.is_some();
        self.gesture = Some(Gesture {
            view: layout.board,
            had_pane,
            path: Vec::new(),
            start,
            latest: start,
            is_tap: true,
            purpose,
        });
    }

    /// Returns how far it has moved.
    pub fn drag(&mut self, point: Point) -> Option<Point> {
        let gesture = self.gesture.as_mut()?;
        let view = &gesture.view;
        let is_on_board = view.visible.contains(point);
        gesture.path.push(Touch {
            place: view.in_cells(point),
            cell: view.cell_near(point),
            is_on_board,
        });
        if gesture.is_tap && point.distance(gesture.start) >= TAP_SLACK {
            gesture.is_tap = false;
            gesture.purpose = match gesture.purpose {
                Purpose::Uncovering(value) => Purpose::Brushing(value),
                Purpose::Aiming(Tool::Finger) if brush::slant(point - gesture.start).is_none() => {
                    Purpose::Pointing
                }
                purpose => purpose,
            };
        }
        Some(point - std::mem::replace(&mut gesture.latest, point))
    }

    pub fn let_go(&mut self) -> Option<Gesture> {
        self.hovered = None;
        self.gesture.take()
    }
}

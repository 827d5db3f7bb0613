//! Mouse, pen and touch on the canvas.

use super::brush::{self, Touch};
use super::{Figure, Mode, Scene, Tool};
use crate::Puzzle;
use crate::grid::{Cell, Span};
use crate::picture::{BoardView, Point};

/// A press that strays less than this, in pixels, is a tap.
const TAP_SLACK: f64 = 9.0;

/// A press, and what has come of it so far.
pub struct Gesture {
    /// The board's place when the pointer went down.
    view: BoardView,
    path: Vec<Touch>,
    start: Point,
    latest: Point,
    is_tap: bool,
    kind: Kind,
}

enum Kind {
    Brushing {
        before: Box<Scene>,
        value: usize,
    },
    /// A lesson's picture is hiding the drawing. A tap brings that back, and a drag draws on it too.
    Uncovering {
        value: usize,
    },
    /// Dragging out one of Painter's moves. A finger that sets off any other way is scrolling.
    Aiming {
        is_finger: bool,
    },
    /// A tap picks something, and a drag pans.
    Pointing,
}

impl Gesture {
    fn extend(&mut self, point: Point) {
        let is_on_board = self.view.visible.contains(point);
        self.path.push(Touch {
            place: self.view.in_cells(point),
            cell: self.view.cell_near(point),
            is_on_board,
        });
        self.is_tap &= point.distance(self.start) < TAP_SLACK;
        self.latest = point;
    }

    fn slack(&self) -> f64 {
        TAP_SLACK / self.view.cell_size()
    }

    /// The move that is being dragged out. Only its ends matter.
    pub fn aim(&self) -> Option<Span> {
        let Kind::Aiming { .. } = self.kind else { return None };
        let ends @ [first, last] = [self.path[0], self.path[self.path.len() - 1]];
        let as_dragged =
            Span { from: first.cell, to: if self.is_tap { first.cell } else { last.cell } };
        Some(brush::diagonal(&ends, self.view.size, self.slack()).unwrap_or(as_dragged))
    }

    /// Whether a finger must be kept from scrolling the page.
    pub fn claims_touch(&self) -> bool {
        match self.kind {
            Kind::Brushing { .. } | Kind::Uncovering { .. } => true,
            // Some browsers decide on the very first movement, long before it is clearly a drag.
            Kind::Aiming { .. } => !self.is_tap || brush::slant(self.latest - self.start).is_some(),
            Kind::Pointing => self.path[0].is_on_board && self.view.viewport.camera.zoom > 1.0,
        }
    }
}

impl Figure {
    /// The cell at a point, or one that stands for the node there.
    pub(super) fn target(&self, point: Point) -> Option<Cell> {
        let beside = || self.lesson()?.cell_beside(point, self.step_id(), &self.bare_viewport());
        self.cell_at(point).or_else(beside)
    }

    pub(super) fn cell_at(&self, point: Point) -> Option<Cell> {
        self.layout().filter(|layout| layout.shows_board)?.board.cell_at(point)
    }

    pub(super) fn press(&mut self, point: Point, tool: Tool) {
        self.end_gesture();
        self.hide_cursor();
        let Some((layout, desk)) = self.layout().zip(self.desk()) else { return };
        let is_painter = self.board().is_some_and(|board| board.puzzle() == Puzzle::Painter);
        let value = if tool == Tool::Eraser { 0 } else { desk.brush };
        let kind = match self.mode() {
            _ if tool == Tool::Pan || self.cell_at(point).is_none() => Kind::Pointing,
            Mode::Draw if self.playback.time > 0.0 => Kind::Uncovering { value },
            Mode::Draw => Kind::Brushing { before: Box::new(self.scene.clone()), value },
            Mode::Try if is_painter => Kind::Aiming { is_finger: tool == Tool::Finger },
            Mode::Try | Mode::Watch => Kind::Pointing,
        };
        if matches!(kind, Kind::Brushing { .. }) {
            self.rewind();
        }
        self.attention.pointed = None;
        self.gesture = Some(Gesture {
            view: layout.board,
            path: Vec::new(),
            start: point,
            latest: point,
            is_tap: true,
            kind,
        });
        self.drag(point);
    }

    pub(super) fn drag(&mut self, point: Point) {
        let Some(mut gesture) = self.gesture.take() else { return };
        let was_tap = gesture.is_tap;
        let movement = point - gesture.latest;
        gesture.extend(point);
        match gesture.kind {
            Kind::Brushing { ref before, value } => {
                let board = before.board.as_ref().expect("a brush goes down on a board");
                self.preview(brush::painted(board, &gesture.path, value, gesture.slack()));
            }
            Kind::Uncovering { value } if !gesture.is_tap => {
                self.rewind();
                gesture.kind = Kind::Brushing { before: Box::new(self.scene.clone()), value };
                self.gesture = Some(gesture);
                return self.drag(point);
            }
            Kind::Aiming { is_finger: true } if was_tap && !gesture.is_tap => {
                if brush::slant(point - gesture.start).is_none() {
                    gesture.kind = Kind::Pointing;
                }
            }
            Kind::Pointing if !gesture.is_tap => self.zoom(1.0, None, movement),
            Kind::Uncovering { .. } | Kind::Aiming { .. } | Kind::Pointing => {}
        }
        self.gesture = Some(gesture);
    }

    pub(super) fn release(&mut self, point: Point) {
        self.drag(point);
        let Some(gesture) = self.gesture.take() else { return };
        let aim = gesture.aim();
        match gesture.kind {
            Kind::Brushing { before, .. } => self.finish_brushwork(*before),
            Kind::Uncovering { .. } if self.is_asking() => self.pick(gesture.path[0].cell),
            Kind::Uncovering { .. } => self.rewind(),
            Kind::Aiming { .. } => aim.into_iter().for_each(|span| self.make_move(span)),
            Kind::Pointing if gesture.is_tap => self.tap(gesture.start),
            Kind::Pointing => {}
        }
    }

    fn tap(&mut self, point: Point) {
        match (self.target(point), self.mode()) {
            (Some(cell), Mode::Try) => self.make_move(Span::at(cell)),
            (Some(cell), Mode::Watch | Mode::Draw) => self.pick(cell),
            (None, Mode::Watch | Mode::Draw) if self.scene.start != self.asked.start => {
                self.unpick()
            }
            (None, _) => {}
        }
    }

    /// Keeps what has been drawn, and drops any other gesture.
    pub(super) fn end_gesture(&mut self) {
        if let Some(Gesture { kind: Kind::Brushing { before, .. }, .. }) = self.gesture.take() {
            self.finish_brushwork(*before);
        }
    }

    pub(super) fn abandon_gesture(&mut self) {
        if let Some(Gesture { kind: Kind::Brushing { before, .. }, .. }) = self.gesture.take() {
            self.take_board_of(*before);
        }
    }
}

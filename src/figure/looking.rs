//! What is in view: the size of the screen, the zoom, and which of board and graph shows.

use super::Figure;
use crate::grid::Cell;
use crate::picture::{Layout, Pane, Point, Rect};

/// Small boards have no use for zoom, and leave the wheel and the pinch to the page.
const LEAST_USEFUL_ZOOM: f64 = 2.5;

impl Figure {
    pub(super) fn switch_pane(&mut self) {
        let other = self.layout().and_then(|layout| layout.alone).map(|pane| match pane {
            Pane::Board => Pane::Graph,
            Pane::Graph => Pane::Board,
        });
        self.attention.pane = other.map(|pane| (self.chapter_place(), pane));
    }

    pub(super) fn bring_into_view(&mut self, cell: Cell) {
        let Some(view) = self.layout().map(|layout| layout.board) else { return };
        let center = view.center_of(cell);
        if !view.visible.inset(view.cell_size() * 0.49).contains(center) {
            self.screen.camera = view.moved(1.0, center, view.visible.center());
        }
    }

    /// The zoom now, and the most that it can be. Both are 1 where there is no use for it.
    pub(super) fn zoom_range(&self, layout: Option<&Layout>) -> [f64; 2] {
        let shown = layout.filter(|layout| layout.shows_board);
        let closest = shown.map_or(1.0, |layout| layout.board.closest_zoom());
        let zoom = self.screen.camera.zoom;
        let is_useful = closest >= LEAST_USEFUL_ZOOM || zoom > 1.0;
        [zoom, if is_useful { closest } else { 1.0 }]
    }

    pub(super) fn resize_screen(&mut self, width: f64, height: f64, scale: f64) {
        self.screen.area = Rect::new(0.0, 0.0, width, height);
        self.screen.scale = scale;
    }

    pub(super) fn zoom(&mut self, factor: f64, about: Option<Point>, pan: Point) {
        let Some(view) = self.layout().map(|layout| layout.board) else { return };
        if factor <= 1.0 || view.closest_zoom() >= LEAST_USEFUL_ZOOM {
            let from = about.unwrap_or(view.visible.center());
            self.screen.camera = view.moved(factor, from, from + pan);
        }
    }
}

//! What a figure is shown on, and which part of it is in view.

use crate::grid::Cell;
use crate::picture::{Camera, Color, Layout, Pane, Point, Rect, Theme, Viewport};
use crate::text::Language;
use serde::Deserialize;

/// Small boards have no use for zoom, and leave the wheel and the pinch to the page.
const LEAST_USEFUL_ZOOM: f64 = 2.5;

/// News from the page around a figure.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Surroundings {
    /// The width and the height in the frame's pixels, and how many device pixels one of those is.
    Size([f64; 3]),
    /// Each of the theme's colours, as `0xRRGGBB`.
    Colors(#[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))] [u32; 8]),
    /// A tag such as `zh-CN`.
    Language(String),
    ReducesMotion(bool),
}

pub struct Screen {
    /// Only its area, scale, theme and camera are kept here, and the host page's language.
    viewport: Viewport,
    /// The pane that the reader switched to, and the chapter that it was in.
    pane: Option<(Pane, Option<usize>)>,
    reduces_motion: bool,
}

impl Default for Screen {
    fn default() -> Self {
        Self { viewport: Viewport::new(1.0, 1.0), pane: None, reduces_motion: false }
    }
}

impl Screen {
    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn chosen_pane(&self, chapter: Option<usize>) -> Option<Pane> {
        self.pane.filter(|&(_, own)| own == chapter).map(|(pane, _)| pane)
    }

    pub fn reduces_motion(&self) -> bool {
        self.reduces_motion
    }

    /// The zoom now, and the most that it can be. Both are 1 where there is no use for it.
    pub fn zoom_range(&self, layout: Option<&Layout>) -> [f64; 2] {
        let shown = layout.filter(|layout| layout.shows_board);
        let closest = shown.map_or(1.0, |layout| layout.board.closest_zoom());
        let zoom = self.viewport.camera.zoom;
        let is_useful = closest >= LEAST_USEFUL_ZOOM || zoom > 1.0;
        [zoom, if is_useful { closest } else { 1.0 }]
    }

    pub fn hear(&mut self, news: Surroundings) {
        match news {
            Surroundings::Size([width, height, scale]) => {
                self.viewport.area = Rect::new(0.0, 0.0, width, height);
                self.viewport.scale = scale;
            }
            Surroundings::Colors(codes) => self.viewport.theme = Theme::new(codes.map(Color::rgb)),
            Surroundings::Language(tag) => self.viewport.language = Language::from_tag(&tag),
            Surroundings::ReducesMotion(reduces) => self.reduces_motion = reduces,
        }
    }

    pub fn show_whole_board(&mut self) {
        self.viewport.camera = Camera::WHOLE_BOARD;
        self.pane = None;
    }

    pub fn switch_pane(&mut self, layout: Option<Layout>, chapter: Option<usize>) {
        self.pane = layout.and_then(|layout| layout.alone).map(|pane| match pane {
            Pane::Board => (Pane::Graph, chapter),
            Pane::Graph => (Pane::Board, chapter),
        });
    }

    pub fn bring_into_view(&mut self, layout: Option<Layout>, cell: Cell) {
        let Some(Layout { board: view, .. }) = layout else { return };
        let center = view.center_of(cell);
        if !view.visible.inset(view.cell_size() * 0.49).contains(center) {
            self.viewport.camera = view.moved(1.0, center, view.visible.center());
        }
    }

    pub fn zoom(&mut self, layout: Option<Layout>, factor: f64, about: Option<Point>, pan: Point) {
        let Some(Layout { board: view, .. }) = layout else { return };
        if factor <= 1.0 || view.closest_zoom() >= LEAST_USEFUL_ZOOM {
            let from = about.unwrap_or(view.visible.center());
            self.viewport.camera = view.moved(factor, from, from + pan);
        }
    }
}

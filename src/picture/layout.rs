//! Where the board goes, and the pane beside it.

use super::{BoardView, Camera, Rect, Theme};
use crate::Cell;
use crate::text::Language;

/// Everything that a frame depends on besides the lesson and the time.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub area: Rect,
    /// Device pixels to a CSS pixel.
    pub scale: f64,
    pub theme: Theme,
    pub language: Language,
    pub camera: Camera,
    /// Steps are passing quickly, so large areas must not alternate between light and dark.
    pub steady: bool,
    /// What the pointer is over.
    pub pointed: Option<Cell>,
    /// Where the keyboard is.
    pub cursor: Option<Cell>,
}

impl Viewport {
    pub fn new(width: f64, height: f64) -> Self {
        Self {
            area: Rect::new(0.0, 0.0, width, height),
            scale: 1.0,
            theme: Theme::LIGHT,
            language: Language::English,
            camera: Camera::WHOLE_BOARD,
            steady: false,
            pointed: None,
            cursor: None,
        }
    }
}

pub struct Layout {
    pub board: BoardView,
    pub pane: Option<Rect>,
}

impl Layout {
    /// Puts the pane beside the board, or below it if that leaves much larger cells, or leaves it out
    /// where there is no room for both.
    pub fn new(viewport: &Viewport, size: (usize, usize), wants_pane: bool) -> Self {
        const GAP: f64 = 16.0;
        // Outlines reach a little past the board's edge.
        let area = viewport.area.inset(4.0);
        let view = |room: Rect| BoardView::new(room, size, viewport);
        let (rows, columns) = (size.0 as f64, size.1 as f64);
        let beside = if area.width < 400.0 || area.height < 120.0 {
            0.0
        } else {
            (area.width * 0.56 / columns).min(area.height / rows)
        };
        let below = if area.height < 290.0 {
            0.0
        } else {
            (area.width / columns).min(area.height * 0.64 / rows)
        };
        if !wants_pane || beside + below == 0.0 {
            return Self { board: view(area), pane: None };
        }
        // A board that is zoomed may grow into room that it does not fill at first.
        let (room, pane) = if 1.2 * beside >= below {
            let width = (beside * columns).max(area.width * 0.3).round();
            let pane = Rect { x: area.x + width + GAP, width: area.width - width - GAP, ..area };
            (Rect { width, ..area }, pane)
        } else {
            let height = (below * rows).max(area.height * 0.3).round();
            let pane =
                Rect { y: area.y + height + GAP, height: area.height - height - GAP, ..area };
            (Rect { height, ..area }, pane)
        };
        Self { board: view(room), pane: Some(pane) }
    }
}

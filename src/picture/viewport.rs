//! Everything that a frame depends on besides the lesson and the time.

use super::{Point, Rect, Theme};
use crate::grid::{Cell, Span};
use crate::text::{Language, Phrase};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub area: Rect,
    /// Device pixels to a CSS pixel.
    pub scale: f64,
    pub theme: Theme,
    pub language: Language,
    pub parts: Parts,
    pub pane: PaneChoice,
    pub camera: Camera,
    /// While a pointer is down, whether the graph had room when it went down. The board must not
    /// move under a brush, however many regions it comes to have.
    pub held_pane: Option<bool>,
    /// Steps are passing quickly, so large areas must not alternate between light and dark.
    pub steady: bool,
    /// What a tap would do, if the reader is to be told.
    pub tap_prompt: Option<Phrase>,
    /// What the pointer is over.
    pub pointed: Option<Cell>,
    /// Where the keyboard is.
    pub cursor: Option<Cell>,
    /// The reader's guess, or the cell that spoiled a move.
    pub flagged: Option<Cell>,
    /// A best move, once the reader has asked for one.
    pub hint: Option<Span>,
    /// The move that is being dragged out.
    pub aim: Option<Span>,
}

impl Viewport {
    pub fn new(width: f64, height: f64) -> Self {
        Self {
            area: Rect::new(0.0, 0.0, width, height),
            scale: 1.0,
            theme: Theme::LIGHT,
            language: Language::English,
            parts: Parts::ALL,
            pane: PaneChoice::NoSwitch,
            camera: Camera::WHOLE_BOARD,
            held_pane: None,
            steady: false,
            tap_prompt: None,
            pointed: None,
            cursor: None,
            flagged: None,
            hint: None,
            aim: None,
        }
    }
}

/// Which parts of a figure may show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Parts {
    pub board: bool,
    pub graph: bool,
    pub answer: bool,
    pub caption: bool,
    pub rulers: bool,
}

impl Parts {
    pub const ALL: Self =
        Self { board: true, graph: true, answer: true, caption: true, rulers: true };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Pane {
    #[default]
    Board,
    Graph,
}

/// What to do where the board and the graph do not both fit well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaneChoice {
    /// The reader cannot switch between them, so squeeze both in if at all possible.
    NoSwitch,
    FollowChapter,
    Chosen(Pane),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub zoom: f64,
    /// The middle of the view, as shares of the board's width and height.
    pub center: Point,
}

impl Camera {
    pub const WHOLE_BOARD: Self = Self { zoom: 1.0, center: Point::new(0.5, 0.5) };
}

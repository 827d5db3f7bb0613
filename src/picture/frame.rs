//! What a back end has to draw.

use super::paragraph::ems;
use super::{Color, Point, Rect};

pub const FONT_FAMILY: &str =
    "system-ui,'Segoe UI','PingFang SC','Microsoft YaHei','Noto Sans CJK SC',sans-serif";

/// Drawn in order: the background, the cells, the marks.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub background: Color,
    /// One image of the board. There are none behind a graph, and several while a board splits.
    pub cells: Vec<Cells>,
    pub marks: Vec<Mark>,
}

/// A small image, stretched over `area` without smoothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Cells {
    pub area: Rect,
    pub columns: usize,
    /// [`Color`]s as bare bytes, which a canvas takes without a copy.
    pub colors: Vec<[u8; 4]>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Boxes {
        areas: Vec<Rect>,
        color: Color,
    },
    Card {
        area: Rect,
        radius: f64,
        color: Color,
    },
    /// With round ends.
    Lines {
        segments: Vec<[Point; 2]>,
        width: f64,
        color: Color,
    },
    Disc {
        center: Point,
        radius: f64,
        color: Color,
    },
    Ring {
        center: Point,
        radius: f64,
        width: f64,
        color: Color,
    },
    /// One line, centred on `center`.
    Text {
        center: Point,
        size: f64,
        bold: bool,
        text: String,
        color: Color,
    },
}

impl Frame {
    pub fn blank(background: Color) -> Self {
        Self { background, cells: Vec::new(), marks: Vec::new() }
    }

    /// Draws `other` over this frame, at some opacity.
    pub fn overlay(&mut self, mut other: Self, opacity: f64) {
        for color in other.cells.iter_mut().flat_map(|cells| &mut cells.colors) {
            *color = Color(*color).faded(opacity).0;
        }
        self.cells.append(&mut other.cells);
        self.add(other.marks, opacity);
    }

    /// Draws `marks` over this frame, at some opacity.
    pub fn add(&mut self, marks: impl IntoIterator<Item = Mark>, opacity: f64) {
        for mut mark in marks {
            *mark.color_mut() = mark.color().faded(opacity);
            self.marks.push(mark);
        }
    }
}

impl Mark {
    pub fn text(center: Point, size: f64, text: impl Into<String>, color: Color) -> Self {
        Self::Text { center, size, bold: false, text: text.into(), color }
    }

    pub fn bold(center: Point, size: f64, text: impl Into<String>, color: Color) -> Self {
        Self::Text { center, size, bold: true, text: text.into(), color }
    }

    /// A number or sign in a cell or a dot that is `room` wide, if it would be legible.
    pub fn label(center: Point, room: f64, text: &str, color: Color) -> Option<Self> {
        let size = (room * 0.62).min(room * 0.86 / ems(text)).min(12.0 + room * 0.16).round();
        (size >= 8.0).then(|| Self::bold(center, size.min(40.0), text, color))
    }

    pub fn color(&self) -> Color {
        let (Self::Boxes { color, .. }
        | Self::Card { color, .. }
        | Self::Lines { color, .. }
        | Self::Disc { color, .. }
        | Self::Ring { color, .. }
        | Self::Text { color, .. }) = self;
        *color
    }

    fn color_mut(&mut self) -> &mut Color {
        let (Self::Boxes { color, .. }
        | Self::Card { color, .. }
        | Self::Lines { color, .. }
        | Self::Disc { color, .. }
        | Self::Ring { color, .. }
        | Self::Text { color, .. }) = self;
        color
    }

    /// Where text of `size` sits to look centred on `center`. Back ends disagree on "middle".
    pub fn baseline(center: Point, size: f64) -> f64 {
        center.y + 0.36 * size
    }
}

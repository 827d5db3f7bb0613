//! A lesson framed for export: a fixed size, with the narration inside the picture.

use crate::Board;
use crate::lesson::{Lesson, Script};
use crate::picture::{Frame, Mark, Point, Rect, Theme, Viewport, paragraph};
use crate::text::{Language, say};

const MARGIN: f64 = 12.0;
const CAPTION_HEIGHT: f64 = 92.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Gif,
    Svg,
    Png,
}

impl Format {
    /// Refuses a board whose pictures would lose cells, or whose file would be too large to post.
    pub fn check(self, board: &Board, language: Language) -> Result<(), String> {
        let (format, limit) = match self {
            Self::Gif => ("GIF", 512),
            Self::Svg => ("SVG", 100),
            Self::Png => ("PNG", 1024),
        };
        let (rows, columns) = board.size();
        if rows.max(columns) <= limit {
            return Ok(());
        }
        Err(say!(language.words().board.too_large_to_export, rows, columns, format, limit))
    }
}

#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub chapters: &'a str,
    pub language: Language,
    pub theme: Theme,
    pub speed: f64,
}

pub struct Film {
    pub lesson: Lesson,
    pub width: f64,
    pub height: f64,
    pub(super) speed: f64,
    pub(super) viewport: Viewport,
}

impl Film {
    /// Takes the script and the size of a board that [`Format::check`] has passed.
    pub fn new(script: Box<dyn Script>, (rows, columns): (usize, usize), style: Style) -> Self {
        let lesson = Lesson::new(script, style.chapters);
        // Every cell gets at least one pixel.
        let side = (rows.max(columns) as f64 + 8.0).max(348.0);
        let has_pane = lesson.script.layout(&Viewport::new(2.0 * side, side)).pane.is_some();
        let area =
            Rect::new(MARGIN, MARGIN, if has_pane { 2.0 * side } else { side + 148.0 }, side);
        let viewport = Viewport {
            area,
            theme: style.theme,
            language: style.language,
            ..Viewport::new(0.0, 0.0)
        };
        let (width, height) = (area.right() + MARGIN, area.bottom() + CAPTION_HEIGHT);
        Self { lesson, width, height, speed: style.speed, viewport }
    }

    pub fn frame(&self, time: f64, steady: bool) -> Frame {
        let Viewport { area, theme, language, .. } = self.viewport;
        let mut frame = self.lesson.frame(time, &Viewport { steady, ..self.viewport });
        let caption = Rect { y: area.bottom() + 4.0, height: CAPTION_HEIGHT - 32.0, ..area };
        frame.marks.extend(paragraph(
            &self.lesson.narration(time, language),
            caption,
            15.0,
            theme.text,
        ));
        let center = Point::new(area.center().x, self.height - 18.0);
        frame.marks.push(Mark::Text {
            center,
            size: 12.0,
            bold: true,
            text: self.title(),
            color: theme.accent,
        });
        frame
    }

    /// Such as "4 flips · 14 regions".
    pub fn title(&self) -> String {
        let summary = self.lesson.script.summary(self.viewport.language);
        format!("{} {} · {}", summary.number, summary.unit, summary.detail)
    }
}

//! A figure framed for export: a fixed size, with the caption inside the picture.

use super::Shape;
use crate::figure::{Action, Figure, Key, Mode, ThemeName};
use crate::grid::Size;
use crate::lesson::{Lesson, Timeline};
use crate::picture::paragraph::{LINE_HEIGHT, wrap};
use crate::picture::{Frame, Mark, Point, Rect, Theme, Viewport, paragraph};
use std::collections::BTreeSet;

pub(super) const MARGIN: f64 = 12.0;
const CAPTION_GAP: f64 = 4.0;
/// A slide is laid out this small and then enlarged, which makes its type large.
const SLIDE: Rect = Rect::new(0.0, 0.0, 768.0, 432.0);
/// With its margins, a phone's column of 345 enlarges this enough to take the least type from 8 to 9.
const PHONE_PANEL: f64 = 280.0;
/// A lesson with no more steps than this tells them all.
const MOST_UNABRIDGED: usize = 12;
/// Only a replay of many moves has more key steps than this.
const MOST_KEY_STEPS: usize = 60;

/// One finished picture.
pub struct Still {
    pub frame: Frame,
    pub width: f64,
    pub height: f64,
    pub title: String,
}

pub struct Storyboard {
    pub figure: Figure,
    pub shape: Shape,
    pub width: f64,
    pub height: f64,
    /// The steps that get a picture of their own, or time to be read, in order.
    pub told_steps: Vec<usize>,
    pub(super) viewport: Viewport,
    pub(super) caption: Caption,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Caption {
    pub area: Rect,
    /// Of its type.
    pub size: f64,
}

impl Storyboard {
    /// Takes a figure that has its lesson. Nobody can play a file, so a game becomes its replay.
    pub fn new(mut figure: Figure, shape: Shape) -> Self {
        if figure.mode() == Mode::Try {
            figure.apply(Action::Set(Key::Mode, None));
            figure.apply(Action::Set(Key::Chapters, Some("moves".into())));
            figure.apply(Action::Seek(figure.keys().moves.len()));
        }
        let scene = figure.keys();
        let viewport = Viewport {
            theme: if scene.theme == ThemeName::Dark { Theme::DARK } else { Theme::LIGHT },
            language: figure.language(),
            parts: scene.show,
            ..Viewport::new(0.0, 0.0)
        };
        let told_steps = told_steps(&figure);
        let caption = Caption::default();
        let mut storyboard =
            Self { figure, shape, width: 0.0, height: 0.0, told_steps, viewport, caption };
        storyboard.lay_out();
        storyboard
    }

    fn lay_out(&mut self) {
        let (panel, size) = match self.shape {
            Shape::Wide => (self.panel(348.0, 496.0), 15.0),
            Shape::Slide => (SLIDE.inset(MARGIN), 20.0),
            Shape::Phone => (Rect { width: PHONE_PANEL, ..self.panel(PHONE_PANEL, 0.0) }, 13.0),
        };
        let mut area = Rect { x: MARGIN, y: MARGIN, ..panel };
        self.caption = self.caption_under(area, size);
        let title_height = if self.viewport.parts.answer { 1.6 * size } else { 0.0 };
        if self.shape == Shape::Slide {
            // It cannot grow, so the words take their room from the picture.
            area.cut_bottom(title_height);
            self.caption.area = area.cut_bottom(self.caption.area.height.min(SLIDE.height / 4.0));
            area.cut_bottom(CAPTION_GAP);
        }
        self.viewport.area = area;
        self.width = area.right() + MARGIN;
        self.height = (self.caption.area.bottom() + title_height + MARGIN).round();
    }

    /// The room for one step's picture: about `side` tall, and as wide as its parts need.
    pub(super) fn panel(&self, side: f64, caption_width: f64) -> Rect {
        let Size { rows, columns } = self.figure.board().expect("a lesson has a board").size();
        let parts = self.viewport.parts;
        let surround = if parts.rulers { 44.0 } else { 8.0 };
        // Every cell gets at least one pixel.
        let side = side.max(rows.max(columns) as f64 + surround);
        let cell = (side - surround) / rows.max(columns) as f64;
        let [board_width, board_height] =
            [columns, rows].map(|cells| (cells as f64 * cell + surround).ceil());
        let legend = if parts.caption { 24.0 } else { 0.0 };
        let roomy = Viewport { area: SLIDE, ..self.viewport };
        let has_graph = self.lesson().layout(self.timeline().step_id(0), &roomy).pane.is_some();
        let (width, height) = match (has_graph, parts.board) {
            (true, true) if self.shape == Shape::Phone => (side, board_height + 0.85 * side),
            (true, true) => (2.0 * side, side),
            (true, false) => (1.4 * side, side),
            (false, _) if parts.caption => (board_width, board_height.max(0.6 * side)),
            (false, _) => (board_width, board_height),
        };
        let title_width = if parts.answer { 260.0 } else { 0.0 };
        let least_width = if parts.caption { caption_width } else { title_width };
        Rect::new(0.0, 0.0, width.max(least_width).round(), (height + legend).round())
    }

    /// Room for the longest sentence that is told, so that the picture keeps its size.
    pub(super) fn caption_under(&self, panel: Rect, size: f64) -> Caption {
        let steps = self.told_steps.iter().copied().chain([self.figure.step()]);
        let lines = steps.map(|step| wrap(&self.sentence(step), panel.width / size).len());
        let height = (lines.max().unwrap_or(0) as f64 * LINE_HEIGHT * size).ceil();
        let below = Rect { y: panel.bottom() + CAPTION_GAP, height, ..panel };
        let nothing = Rect { y: panel.bottom(), height: 0.0, ..panel };
        Caption { area: if self.viewport.parts.caption { below } else { nothing }, size }
    }

    fn lesson(&self) -> &dyn Lesson {
        self.figure.lesson().expect("only a solved figure is exported")
    }

    pub fn timeline(&self) -> &Timeline {
        self.figure.timeline()
    }

    /// The width and the height of its animation.
    pub fn pixels(&self) -> [f64; 2] {
        [self.width, self.height].map(|length| length * self.shape.scale(self.width))
    }

    /// A region's letter is circled, as on its dot. Fonts have circles only for single letters.
    pub(super) fn sentence(&self, step: usize) -> String {
        let sentence = self.figure.sentence_at(step);
        if self.figure.keys().caption_at(step).is_some() {
            return sentence;
        }
        let step_id = self.timeline().step_id(step);
        let chips = self.lesson().chips(&sentence, step_id, &self.viewport.theme);
        let mut circled = String::new();
        for piece in sentence.split_inclusive(|symbol: char| !symbol.is_ascii_alphabetic()) {
            let word = piece.trim_end_matches(|symbol: char| !symbol.is_ascii_alphabetic());
            let is_chip = word.len() == 1 && chips.iter().any(|chip| chip.letter == word);
            let circle =
                is_chip.then(|| ('Ⓐ'..='Ⓩ').nth(usize::from(word.as_bytes()[0] - b'A'))).flatten();
            circled.extend(circle);
            circled.push_str(&piece[usize::from(is_chip)..]);
        }
        circled
    }

    /// Words that would overflow their room, as a long caption on a slide does, are set smaller.
    pub(super) fn write(&self, sentence: &str, Caption { area, size }: Caption) -> Vec<Mark> {
        if !self.viewport.parts.caption {
            return Vec::new();
        }
        let height = |size| wrap(sentence, area.width / size).len() as f64 * LINE_HEIGHT * size;
        let mut sizes = (1..=size as u32).rev().map(f64::from);
        let size = sizes.find(|&size| height(size) <= area.height).unwrap_or(1.0);
        paragraph(sentence, area, size, self.viewport.theme.text)
    }

    pub(super) fn picture(&self, time: f64, viewport: &Viewport) -> Frame {
        self.lesson().draw(self.timeline().moment(time), viewport)
    }

    /// Of an animation. Steps that are not told pass too quickly for their narration to be read.
    pub fn frame(&self, time: f64, steady: bool) -> Frame {
        let step = time.ceil() as usize;
        let has_words =
            self.told_steps.contains(&step) || self.figure.keys().caption_at(step).is_some();
        let sentence = if has_words { self.sentence(step) } else { "· · ·".into() };
        self.with_words(self.picture(time, &Viewport { steady, ..self.viewport }), &sentence)
    }

    pub fn still(&self, step: usize) -> Still {
        let picture = self.picture(step as f64, &self.viewport);
        let frame = self.with_words(picture, &self.sentence(step));
        Still { frame, width: self.width, height: self.height, title: self.title() }
    }

    fn with_words(&self, mut frame: Frame, sentence: &str) -> Frame {
        frame.marks.extend(self.write(sentence, self.caption));
        frame.marks.extend(self.title_mark(self.width, self.height));
        frame
    }

    /// At the foot of a picture of this size.
    pub(super) fn title_mark(&self, width: f64, height: f64) -> Option<Mark> {
        let Viewport { parts, theme, .. } = self.viewport;
        let size = (0.8 * self.caption.size).ceil();
        let center = Point::new(width / 2.0, height - MARGIN - size / 2.0);
        parts.answer.then(|| Mark::bold(center, size, self.title(), theme.accent))
    }

    /// Such as "4 flips · 14 regions", unless the answer is hidden.
    pub(super) fn title(&self) -> String {
        if !self.viewport.parts.answer {
            return "Paint Grid".into();
        }
        let summary = self.figure.status().summary;
        format!("{} {} · {}", summary.number.unwrap_or_default(), summary.unit, summary.detail)
    }
}

/// All the steps of a short lesson. Of a longer one, the key steps and each that has a new caption.
fn told_steps(figure: &Figure) -> Vec<usize> {
    let (scene, last) = (figure.keys(), figure.timeline().steps());
    if last <= MOST_UNABRIDGED {
        return (0..=last).collect();
    }
    let key_steps = figure.timeline().key_steps();
    let stride = key_steps.len().div_ceil(MOST_KEY_STEPS);
    let captioned = (1..=last.min(scene.caption.len())).filter(|&step| scene.has_new_caption(step));
    let steps = key_steps.into_iter().step_by(stride).chain(captioned).chain([last]);
    Vec::from_iter(BTreeSet::from_iter(steps))
}

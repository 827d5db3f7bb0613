//! A figure framed for export: a fixed size, with the caption inside the picture.

use crate::figure::{Figure, Mode, ThemeName};
use crate::grid::Size;
use crate::lesson::{Chapter, Lesson, Moment, StepId, Timeline, Topic};
use crate::picture::paragraph::{LINE_HEIGHT, wrap};
use crate::picture::{Frame, Mark, Point, Rect, Theme, Viewport, paragraph};

pub(super) const MARGIN: f64 = 12.0;
const CAPTION_SIZE: f64 = 15.0;
const CAPTION_GAP: f64 = 4.0;
const TITLE_HEIGHT: f64 = 24.0;

/// One finished picture.
pub struct Still {
    pub frame: Frame,
    pub width: f64,
    pub height: f64,
    pub title: String,
}

pub struct Storyboard {
    figure: Figure,
    /// A game's steps are its moves.
    pub timeline: Timeline,
    pub speed: f64,
    pub width: f64,
    pub height: f64,
    pub(super) viewport: Viewport,
    caption: Rect,
}

impl Storyboard {
    /// Takes a figure that has its lesson.
    pub fn new(figure: Figure) -> Self {
        let scene = figure.keys().clone();
        let timeline = match figure.mode() {
            Mode::Try => Timeline {
                chapters: vec![Chapter {
                    topic: Topic::Moves,
                    steps: scene.moves.len(),
                    turning_step: None,
                }],
            },
            Mode::Watch | Mode::Draw => figure.timeline().clone(),
        };
        let viewport = Viewport {
            theme: if scene.theme == ThemeName::Dark { Theme::DARK } else { Theme::LIGHT },
            language: figure.language(),
            parts: scene.show,
            ..Viewport::new(0.0, 0.0)
        };
        let mut storyboard = Self {
            figure,
            timeline,
            speed: scene.speed,
            width: 0.0,
            height: 0.0,
            viewport,
            caption: Rect::default(),
        };
        storyboard.lay_out();
        storyboard
    }

    fn lay_out(&mut self) {
        let area = Rect { x: MARGIN, y: MARGIN, ..self.panel(348.0, 496.0) };
        // An author's captions are all known. Narration never takes more than three lines.
        let scene = self.figure.keys();
        let captions =
            (0..=self.timeline.steps().min(scene.caption.len())).map(|step| scene.caption_at(step));
        let lines = captions
            .map(|caption| caption.map_or(3, |text| wrap(text, area.width / CAPTION_SIZE).len()));
        self.caption = Rect {
            y: area.bottom() + CAPTION_GAP,
            height: self.caption_height(lines.max(), CAPTION_SIZE),
            ..area
        };
        self.viewport.area = area;
        self.width = area.right() + MARGIN;
        let title_height = if self.viewport.parts.answer { TITLE_HEIGHT } else { 0.0 };
        self.height = self.caption.bottom() + title_height + MARGIN - CAPTION_GAP;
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
        let roomy = Viewport { area: Rect::new(0.0, 0.0, 2.0 * side, side), ..self.viewport };
        let has_graph = self.lesson().layout(self.step_id(0), &roomy).pane.is_some();
        let (width, height) = match (has_graph, parts.board) {
            (true, true) => (2.0 * side, side),
            (true, false) => (1.4 * side, side),
            (false, _) => {
                (board_width, board_height.max(if parts.caption { 0.6 * side } else { 0.0 }))
            }
        };
        let least_width = if parts.caption {
            caption_width
        } else if parts.answer {
            200.0
        } else {
            0.0
        };
        Rect::new(0.0, 0.0, width.max(least_width).round(), (height + legend).round())
    }

    pub(super) fn caption_height(&self, lines: Option<usize>, size: f64) -> f64 {
        let lines = lines.filter(|_| self.viewport.parts.caption).unwrap_or(0);
        (lines as f64 * LINE_HEIGHT * size).ceil()
    }

    fn lesson(&self) -> &dyn Lesson {
        self.figure.lesson().expect("only a solved figure is exported")
    }

    fn step_id(&self, step: usize) -> StepId {
        if self.figure.mode() == Mode::Try {
            StepId::Trying(step)
        } else {
            self.timeline.step_id(step)
        }
    }

    /// The step that the figure is at.
    pub fn step(&self) -> usize {
        if self.figure.mode() == Mode::Try { self.timeline.steps() } else { self.figure.step() }
    }

    /// A region's letter is circled, as on its dot. Fonts have circles only for single letters.
    pub(super) fn sentence(&self, step: usize) -> String {
        let sentence = self.figure.sentence_at(step);
        if self.figure.keys().caption_at(step).is_some() {
            return sentence;
        }
        let chips = self.lesson().chips(&sentence, self.step_id(step), &self.viewport.theme);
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

    /// The picture at `time`, with its caption in `caption`.
    pub(super) fn draw(&self, time: f64, viewport: &Viewport, caption: Rect, size: f64) -> Frame {
        let step = time.ceil() as usize;
        let moment = Moment {
            from: self.step_id(time as usize),
            to: self.step_id(step),
            ..self.timeline.moment(time)
        };
        let mut frame = self.lesson().draw(moment, viewport);
        if viewport.parts.caption {
            frame.marks.extend(paragraph(&self.sentence(step), caption, size, viewport.theme.text));
        }
        frame
    }

    pub fn frame(&self, time: f64, steady: bool) -> Frame {
        let mut frame =
            self.draw(time, &Viewport { steady, ..self.viewport }, self.caption, CAPTION_SIZE);
        frame.marks.extend(self.title_mark(Point::new(self.width / 2.0, self.height - 18.0)));
        frame
    }

    pub fn still(&self, step: usize) -> Still {
        let frame = self.frame(step.min(self.timeline.steps()) as f64, false);
        Still { frame, width: self.width, height: self.height, title: self.title() }
    }

    pub(super) fn title_mark(&self, center: Point) -> Option<Mark> {
        let Viewport { parts, theme, .. } = self.viewport;
        parts.answer.then(|| Mark::Text {
            center,
            size: 12.0,
            bold: true,
            text: self.title(),
            color: theme.accent,
        })
    }

    /// Such as "4 flips · 14 regions", unless the answer is hidden.
    pub(super) fn title(&self) -> String {
        if !self.viewport.parts.answer {
            return "Paint Grid".into();
        }
        let summary = self.lesson().summary(true, self.viewport.language);
        format!("{} {} · {}", summary.number.unwrap_or_default(), summary.unit, summary.detail)
    }
}

//! What one `<paint-grid>` element holds: a board, its lesson, and how they are being looked at.

use super::{canvas, language, refusal, text_of, to_js};
use crate::flood::lesson::FloodScript;
use crate::flood::{Solved, Solver};
use crate::game::{self, Game, Gesture, MAX_TOUCHABLE_CELLS};
use crate::grid::BitGrid;
use crate::lesson::{Beat, Lesson, Moment};
use crate::picture::{BoardView, Camera, Color, Layout, Rect, Viewport};
use crate::{Board, Puzzle, input};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

/// Enough for any ordinary board that can be drawn on. A hard one goes to a worker.
const QUICK_VISITS: usize = 6_000_000;

#[wasm_bindgen]
pub struct Figure {
    pub(super) board: Board,
    /// `None` until the board is solved.
    pub(super) lesson: Option<Lesson>,
    pub(super) game: Option<Box<dyn Game>>,
    /// The move that is being dragged out in the game.
    pub(super) pending: Option<Gesture>,
    /// Whether the viewer's own start shows in place of the lesson.
    pub(super) chosen: bool,
    pub(super) viewport: Viewport,
}

#[derive(Serialize)]
struct Facts {
    puzzle: Puzzle,
    rows: u32,
    columns: u32,
    /// Whether it can be drawn on and played.
    touchable: bool,
}

#[wasm_bindgen]
impl Figure {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let (board, viewport) = (Board::Flood(BitGrid::new(1, 1)), Viewport::new(1.0, 1.0));
        Self { board, lesson: None, game: None, pending: None, chosen: false, viewport }
    }

    /// Takes a new board, not yet solved. If the text is refused, nothing changes.
    pub fn load(&mut self, text: &[u8]) -> Result<(), JsValue> {
        let board = input::read_one(text_of(text))
            .map_err(|error| refusal(&error, self.viewport.language))?;
        if board.size() != self.board.size() {
            self.viewport = Viewport {
                camera: Camera::WHOLE_BOARD,
                pointed: None,
                cursor: None,
                ..self.viewport
            };
        }
        self.board = board;
        self.forget_solution();
        Ok(())
    }

    pub(super) fn forget_solution(&mut self) {
        (self.lesson, self.game, self.pending, self.chosen) = (None, None, None, false);
    }

    /// Solves the board if that is quick, and returns whether it did.
    #[wasm_bindgen(js_name = solveIfQuick)]
    pub fn solve_if_quick(&mut self) -> bool {
        match &self.board {
            Board::Painter(_) => self.lesson = Some(Lesson::new(self.board.script(), "")),
            Board::Flood(black) if self.is_touchable() => {
                let mut solver = Solver::new(black);
                let is_done = (0..QUICK_VISITS / solver.region_count()).any(|_| !solver.advance());
                self.teach(is_done.then(|| solver.into_solution()));
            }
            Board::Flood(_) => {}
        }
        self.lesson.is_some()
    }

    /// Takes the work of a `FloodSolver` that was given this board.
    pub fn adopt(&mut self, packed: &[u32]) {
        if let Board::Flood(black) = &self.board {
            self.teach(Some(Solved::unpack(black, packed)));
        }
    }

    fn teach(&mut self, solved: Option<Solved>) {
        if let (Board::Flood(black), Some(solved)) = (&self.board, solved) {
            self.lesson = Some(Lesson::new(Box::new(FloodScript::new(black.clone(), solved)), ""));
        }
    }

    pub(super) fn is_touchable(&self) -> bool {
        self.board.cell_count() <= MAX_TOUCHABLE_CELLS
    }

    pub fn text(&self) -> String {
        self.board.to_text('/')
    }

    #[wasm_bindgen(
        unchecked_return_type = "{puzzle: 'flood' | 'painter', rows: number, columns: number, touchable: boolean}"
    )]
    pub fn facts(&self) -> JsValue {
        let (rows, columns) = (self.board.size().0 as u32, self.board.size().1 as u32);
        to_js(&Facts { puzzle: self.board.puzzle(), rows, columns, touchable: self.is_touchable() })
    }

    #[wasm_bindgen(
        unchecked_return_type = "import('../../../www/element/public.js').Solution | undefined"
    )]
    pub fn solution(&self) -> JsValue {
        to_js(&self.lesson.as_ref().map(|lesson| lesson.script.solution()))
    }

    /// The answer, or in a game the moves so far.
    #[wasm_bindgen(
        unchecked_return_type = "{number: number, unit: string, detail: string} | undefined"
    )]
    pub fn summary(&self) -> JsValue {
        let language = self.viewport.language;
        to_js(&match &self.game {
            Some(game) => Some(game.score().summary(language)),
            None => self.lesson.as_ref().map(|lesson| lesson.script.summary(language)),
        })
    }

    #[wasm_bindgen(js_name = selectChapters)]
    pub fn select_chapters(&mut self, names: &str) {
        self.lesson.iter_mut().for_each(|lesson| lesson.select(names));
    }

    /// The name, title and steps of each chosen chapter.
    #[wasm_bindgen(unchecked_return_type = "[string, string, number][]")]
    pub fn chapters(&self) -> JsValue {
        let chapters = self.lesson.iter().flat_map(Lesson::chapters);
        let rows = chapters
            .map(|it| (it.topic.name(), it.topic.title(self.viewport.language), it.steps as u32));
        to_js(&rows.collect::<Vec<_>>())
    }

    #[wasm_bindgen(js_name = clockAt)]
    pub fn clock_at(&self, time: f64) -> f64 {
        self.lesson.as_ref().map_or(0.0, |lesson| lesson.clock_at(time))
    }

    #[wasm_bindgen(js_name = timeAt)]
    pub fn time_at(&self, clock: f64) -> f64 {
        self.lesson.as_ref().map_or(0.0, |lesson| lesson.time_at(clock))
    }

    #[wasm_bindgen(js_name = isRapid)]
    pub fn is_rapid(&self, time: f64, speed: f64) -> bool {
        self.lesson.as_ref().is_some_and(|lesson| lesson.is_rapid(time, speed))
    }

    pub fn narration(&self, time: f64) -> String {
        let language = self.viewport.language;
        match (&self.game, &self.lesson) {
            (Some(game), _) => game::narration(game.as_ref(), language),
            (_, Some(lesson)) => lesson.script.narrate(self.beat(lesson, time), language),
            _ => String::new(),
        }
    }

    pub(super) fn beat(&self, lesson: &Lesson, time: f64) -> Beat {
        if self.chosen { Beat::Chosen } else { lesson.beat(time) }
    }

    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(&mut self, code: &str) {
        self.viewport.language = language(code);
    }

    /// Four bytes for each of [`theme_colors`](super::theme_colors).
    #[wasm_bindgen(js_name = setColors)]
    pub fn set_colors(&mut self, bytes: &[u8]) {
        for ((_, color), &channels) in
            self.viewport.theme.named().into_iter().zip(bytes.as_chunks().0)
        {
            *color = Color(channels);
        }
    }

    pub fn resize(&mut self, width: f64, height: f64, scale: f64) {
        (self.viewport.area, self.viewport.scale) = (Rect::new(0.0, 0.0, width, height), scale);
    }

    pub(super) fn view(&self) -> BoardView {
        // The board stays where it will be, since a brush may be on it.
        let has_pane = self.board.puzzle() == Puzzle::Flood && self.is_touchable();
        let plain = || Layout::new(&self.viewport, self.board.size(), has_pane);
        self.lesson.as_ref().map_or_else(plain, |lesson| lesson.script.layout(&self.viewport)).board
    }

    /// `reaction` is how far the response to the viewer's last move or choice has come.
    pub fn draw(
        &self,
        context: &Context,
        scratch: &Context,
        time: f64,
        reaction: f64,
        steady: bool,
    ) -> Result<(), JsValue> {
        let viewport = &Viewport { steady, ..self.viewport };
        let frame = match (&self.game, &self.lesson) {
            (Some(game), _) => game::frame(game.as_ref(), reaction, self.pending, viewport),
            (_, Some(lesson)) if self.chosen => {
                let moment = Moment {
                    from: lesson.beat(time),
                    to: Beat::Chosen,
                    progress: reaction.min(1.0),
                };
                lesson.script.draw(moment, viewport)
            }
            (_, Some(lesson)) => lesson.frame(time, viewport),
            (None, None) => self.board.plain_frame(&self.view(), &viewport.theme),
        };
        canvas::draw(&frame, context, scratch, viewport.scale)
    }
}

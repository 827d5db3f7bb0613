//! What a viewer can do to a [`Figure`]: point, zoom, draw, choose a start, and play.
//!
//! JavaScript names a cell by its place in reading order.

use super::figure::Figure;
use super::to_js;
use crate::game::MAX_TOUCHABLE_CELLS;
use crate::picture::Point;
use crate::text::say;
use crate::{Board, Cell, Puzzle};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Figure {
    fn cell(&self, index: usize) -> Cell {
        let (index, columns) = (index.min(self.board.cell_count() - 1), self.board.size().1);
        Cell::new(index / columns, index % columns)
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.board.size().1 + cell.column
    }

    /// The cell at a point, if that is on the board.
    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, x: f64, y: f64) -> Option<usize> {
        self.view().visible.contains(Point::new(x, y)).then(|| self.cell_near(x, y))
    }

    #[wasm_bindgen(js_name = cellNear)]
    pub fn cell_near(&self, x: f64, y: f64) -> usize {
        self.index(self.view().cell_near(Point::new(x, y)))
    }

    /// A cell of the region whose node is at a point.
    #[wasm_bindgen(js_name = nodeAt)]
    pub fn node_at(&self, x: f64, y: f64, time: f64) -> Option<usize> {
        let (point, lesson) = (Point::new(x, y), self.lesson.as_ref()?);
        let cell = match &self.game {
            Some(game) => game.cell_beside(point, &self.viewport),
            None => lesson.script.cell_beside(point, self.beat(lesson, time), &self.viewport),
        };
        cell.map(|cell| self.index(cell))
    }

    /// Returns whether that changed anything.
    #[wasm_bindgen(js_name = pointAt)]
    pub fn point_at(&mut self, index: Option<usize>) -> bool {
        let cell = index.map(|index| self.cell(index));
        std::mem::replace(&mut self.viewport.pointed, cell) != cell
    }

    /// Moves the keyboard's cursor, and keeps it in view.
    #[wasm_bindgen(js_name = setCursor)]
    pub fn set_cursor(&mut self, index: Option<usize>) {
        self.viewport.cursor = index.map(|index| self.cell(index));
        let view = self.view();
        if let Some(center) = self.viewport.cursor.map(|cell| view.center_of(cell))
            && !view.visible.inset(view.cell_size() * 0.49).contains(center)
        {
            self.viewport.camera = view.moved(1.0, center, view.visible.center());
        }
    }

    /// A cell in words, for those who cannot see it.
    pub fn describe(&self, index: usize) -> String {
        let (cell, words) = (self.cell(index), self.viewport.language.words());
        let value = self.game.as_ref().map_or(self.board.get(cell), |game| game.value(cell));
        say!(
            words.board.cell,
            row = cell.row + 1,
            column = cell.column + 1,
            colour = self.colour_names()[value]
        )
    }

    fn colour_names(&self) -> Vec<&'static str> {
        let (flood, painter) =
            (&self.viewport.language.words().flood, &self.viewport.language.words().painter);
        match self.board.puzzle() {
            Puzzle::Flood => vec![flood.white, flood.black],
            Puzzle::Painter => vec![painter.blank, painter.red, painter.blue, painter.green],
        }
    }

    /// The letter and the name of each value that [`paint`](Self::paint) takes.
    #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
    pub fn brushes(&self) -> JsValue {
        to_js(&self.board.puzzle().letters().chars().zip(self.colour_names()).collect::<Vec<_>>())
    }

    /// Why a board that is not touchable is not.
    #[wasm_bindgen(js_name = touchLimit)]
    pub fn touch_limit(&self) -> String {
        say!(self.viewport.language.words().board.too_large_to_touch, limit = MAX_TOUCHABLE_CELLS)
    }

    /// The zoom now, and the most that it can be.
    pub fn zoom(&self) -> Vec<f64> {
        vec![self.viewport.camera.zoom, self.view().closest_zoom()]
    }

    /// Zooms by `factor` about a point, or else the middle of the view, and then pans.
    #[wasm_bindgen(js_name = moveCamera)]
    pub fn move_camera(
        &mut self,
        factor: f64,
        right: f64,
        down: f64,
        x: Option<f64>,
        y: Option<f64>,
    ) {
        let view = self.view();
        let from = x.zip(y).map_or(view.visible.center(), |(x, y)| Point::new(x, y));
        self.viewport.camera = view.moved(factor, from, Point::new(from.x + right, from.y + down));
    }

    /// Paints a line of cells. If that changes any, returns `true`, and the board needs solving.
    pub fn paint(&mut self, from: usize, to: usize, value: usize) -> bool {
        let line = self.cell(from).line_to(self.cell(to));
        let changes = line.clone().any(|cell| self.board.get(cell) != value);
        if changes {
            line.for_each(|cell| self.board.set(cell, value));
            self.forget_solution();
        }
        changes
    }

    /// The text of a blank board of this one's puzzle and size.
    pub fn blank(&self) -> String {
        let (rows, columns) = self.board.size();
        Board::from_fn(self.board.puzzle(), rows, columns, |_| 0).to_text('/')
    }

    /// Shows the layers from a cell in place of the lesson, or stops. Returns whether they show.
    pub fn choose(&mut self, index: Option<usize>) -> bool {
        let cell = index.map(|index| self.cell(index));
        self.chosen =
            cell.zip(self.lesson.as_mut()).is_some_and(|(cell, lesson)| lesson.script.choose(cell));
        self.chosen
    }

    /// Starts a new game if the board allows one, or ends the game.
    #[wasm_bindgen(js_name = setTrying)]
    pub fn set_trying(&mut self, trying: bool) {
        let lesson = self.lesson.as_ref().filter(|_| trying && self.is_touchable());
        (self.game, self.pending, self.chosen) =
            (lesson.map(|lesson| lesson.script.game()), None, false);
    }

    /// Shows the move that is being dragged out, or none.
    pub fn aim(&mut self, from: Option<usize>, to: usize) {
        self.pending = from.map(|from| (self.cell(from), self.cell(to)));
    }

    /// Returns whether the move was allowed.
    pub fn play(&mut self, from: usize, to: usize) -> bool {
        let gesture = (self.cell(from), self.cell(to));
        self.game.as_mut().is_some_and(|game| game.play(gesture))
    }

    #[wasm_bindgen(js_name = takeBack)]
    pub fn take_back(&mut self) {
        self.game.iter_mut().for_each(|game| game.undo());
    }

    /// Shows a best move, and returns the cell where it starts.
    pub fn hint(&mut self) -> Option<usize> {
        let (from, _) = self.game.as_mut()?.hint()?;
        Some(self.index(from))
    }

    #[wasm_bindgen(
        unchecked_return_type = "'won' | 'finished' | 'on-track' | 'off-track' | undefined"
    )]
    pub fn standing(&self) -> Option<String> {
        let score = self.game.as_ref()?.score();
        let standing = match (score.left, score.best_is_in_reach()) {
            _ if score.is_won() => "won",
            (0, _) => "finished",
            (_, true) => "on-track",
            (_, false) => "off-track",
        };
        Some(standing.to_owned())
    }
}

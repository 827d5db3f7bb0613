//! A [`figure::Figure`] for JavaScript.

use super::{canvas, thrown, to_js};
use crate::figure::{self, Action, Ticket};
use crate::lesson::Moment;
use crate::picture::{Color, Frame, Viewport};
use crate::{Board, input};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

#[wasm_bindgen(typescript_custom_section)]
const POINT: &str = "export type Point = [x: number, y: number];";

#[wasm_bindgen]
#[derive(Default)]
pub struct Figure {
    pub(super) figure: figure::Figure,
    /// What the canvas shows. Much of playing is the rest between steps, when it stands still.
    drawn: Option<(Moment, Viewport)>,
}

#[wasm_bindgen]
impl Figure {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    fn act(&mut self, action: Action) -> JsValue {
        if !matches!(action, Action::Tick(_) | Action::Hover(_)) {
            self.drawn = None;
        }
        to_js(&self.figure.apply(action))
    }

    #[wasm_bindgen(unchecked_return_type = "Event[]")]
    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(self.act(serde_wasm_bindgen::from_value(action)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Event[]")]
    pub fn open(&mut self, text: &str) -> Result<JsValue, JsValue> {
        let board = input::read_one(text).map_err(thrown)?;
        Ok(self.act(Action::Open(board)))
    }

    #[wasm_bindgen(unchecked_return_type = "Event[]")]
    pub fn deliver(&mut self, ticket: Ticket, solution: &[u8]) -> JsValue {
        let solution = postcard::from_bytes(solution).expect("a worker of this script wrote it");
        self.act(Action::Deliver(ticket, solution))
    }

    /// The rows of the board that is to be solved.
    pub fn job(&self) -> Option<Vec<u8>> {
        self.figure.job().map(|(_, black)| Board::Flood(black.clone()).to_text('/').into_bytes())
    }

    pub fn get(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Key")] key: JsValue,
    ) -> Result<Option<String>, JsValue> {
        Ok(self.figure.get(serde_wasm_bindgen::from_value(key)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn status(&self) -> JsValue {
        to_js(&self.figure.status())
    }

    pub fn answer(&self) -> Option<u32> {
        self.figure.lesson().map(|lesson| lesson.answer())
    }

    #[wasm_bindgen(
        unchecked_return_type = "import('../../../www/element/public.js').Solution | undefined"
    )]
    pub fn solution(&self) -> JsValue {
        to_js(&self.figure.solution())
    }

    /// The page's own background shows through, whatever it is.
    pub fn draw(&mut self, context: &Context, scratch: &Context) -> Result<(), JsValue> {
        let viewport = self.figure.viewport();
        let shown = Some((self.figure.moment(), viewport));
        if std::mem::replace(&mut self.drawn, shown) == shown {
            return Ok(());
        }
        let frame = Frame { background: Color::CLEAR, ..self.figure.frame() };
        canvas::draw(&frame, context, scratch, viewport.scale)
    }
}

#[cfg(feature = "page")]
#[wasm_bindgen]
impl Figure {
    /// What `draw` would draw, for pictures that the build writes into pages.
    pub fn svg(&self, title: String) -> Vec<u8> {
        use crate::export::{Shape, Still, svg};
        let crate::picture::Rect { width, height, .. } = self.figure.viewport().area;
        let frame = self.figure.frame();
        svg::still(&Still { frame, width, height, title }, Shape::Wide)
    }
}

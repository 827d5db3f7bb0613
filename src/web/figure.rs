//! A [`figure::Figure`] for JavaScript. `www/shared/figure.d.ts` has the types of what goes in and out.

use super::board::{Board, Parcel};
use super::{canvas, in_use, to_js};
use crate::figure::{self, Action, Key};
use crate::lesson::Moment;
use crate::picture::{Color, Frame, Viewport};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str =
    "import type { Action, FigureEvent, Key, Status } from '../../../www/shared/figure.js';";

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
        let is_time_or_pointer = matches!(action, Action::Tick(_) | Action::Hover(_));
        let is_proceeding = matches!(action, Action::Proceed);
        let events = self.figure.apply(action);
        let shows_nothing_yet = is_proceeding && self.figure.is_preparing();
        if !is_time_or_pointer && !shows_nothing_yet {
            self.drawn = None;
        }
        to_js(&events)
    }

    #[wasm_bindgen(unchecked_return_type = "FigureEvent[]")]
    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(self.act(serde_wasm_bindgen::from_value(action)?))
    }

    #[wasm_bindgen(unchecked_return_type = "FigureEvent[]")]
    pub fn load(&mut self, board: Board) -> JsValue {
        self.act(Action::Load(board.0))
    }

    #[wasm_bindgen(unchecked_return_type = "FigureEvent[]")]
    pub fn open(&mut self, board: Board) -> JsValue {
        self.act(Action::Open(board.0))
    }

    #[wasm_bindgen(unchecked_return_type = "FigureEvent[]")]
    pub fn deliver(&mut self, solved: Parcel) -> JsValue {
        let solved = solved.0.into_solved();
        in_use::note(&solved);
        self.act(Action::Deliver(solved))
    }

    /// Does the job with another figure's solution, if one has it.
    #[wasm_bindgen(js_name = borrowSolution, unchecked_return_type = "FigureEvent[]")]
    pub fn borrow_solution(&mut self) -> JsValue {
        match self.figure.job().and_then(in_use::find) {
            Some(solved) => self.act(Action::Deliver(solved)),
            None => js_sys::Array::new().into(),
        }
    }

    pub fn job(&self) -> Option<Board> {
        self.figure.job().cloned().map(Board)
    }

    pub fn board(&self) -> Option<Board> {
        self.figure.scene().board.map(Board)
    }

    /// Each key's text. The board, which may be huge, is left out.
    #[wasm_bindgen(unchecked_return_type = "[Key, string | undefined][]")]
    pub fn keys(&self) -> JsValue {
        let scene = self.figure.scene();
        let keys = Key::ALL.into_iter().filter(|&key| key != Key::Board);
        to_js(&keys.map(|key| (key, scene.get(key))).collect::<Vec<_>>())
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
        canvas::draw(
            &Frame { background: Color::CLEAR, ..self.figure.frame() },
            context,
            scratch,
            viewport.scale,
        )
    }
}

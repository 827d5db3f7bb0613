//! A small picture of a board, which takes no solving.

use super::board::Board;
use super::{canvas, theme};
use crate::picture::{Layout, Needs, Parts, Viewport};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

#[wasm_bindgen]
impl Board {
    /// Fills the canvas, which is square.
    #[wasm_bindgen(js_name = drawThumbnail)]
    pub fn draw_thumbnail(
        &self,
        context: &Context,
        scratch: &Context,
        scale: f64,
        dark: bool,
    ) -> Result<(), JsValue> {
        let side = f64::from(context.canvas().unwrap_throw().width()) / scale;
        let viewport = Viewport {
            scale,
            theme: theme(dark),
            parts: Parts::BOARD,
            ..Viewport::new(side, side)
        };
        let layout = Layout::new(&viewport, self.0.size(), Needs::BOARD);
        let mut frame = self.0.plain_frame(&layout.board);
        layout.finish_board(&mut frame);
        canvas::draw(&frame, context, scratch, scale)
    }
}

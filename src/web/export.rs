//! A figure as files.

use super::figure::Figure;
use super::{canvas, thrown};
use crate::export::gif::Gif;
use crate::export::{Animation, Encoder, Format, Shape, Storyboard, filmstrip, svg};
use crate::grid::Size;
use crate::picture::Frame;
use crate::text::Language;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

/// A wide PNG has twice the pixels, to stay sharp on a dense screen.
const WIDE_PNG_SCALE: f64 = 2.0;

/// Throws if a board of this size is too large.
#[wasm_bindgen(js_name = checkExport)]
pub fn check(format: JsValue, shape: JsValue, rows: usize, columns: usize) -> Result<(), JsValue> {
    let format: Format = from_value(format)?;
    format.check(from_value(shape)?, Size { rows, columns }).map_err(thrown)
}

#[wasm_bindgen]
pub struct Export {
    storyboard: Storyboard,
    /// Where pixels are drawn, and the scratch canvas for that. With none, the files are SVG.
    contexts: Option<[Context; 2]>,
}

#[wasm_bindgen]
impl Export {
    /// Takes a solved figure.
    #[wasm_bindgen(constructor)]
    pub fn new(figure: Figure, shape: JsValue, contexts: Vec<Context>) -> Result<Self, JsValue> {
        let storyboard = Storyboard::new(figure.figure, from_value(shape)?);
        Ok(Self { storyboard, contexts: contexts.try_into().ok() })
    }

    pub fn step(&self) -> usize {
        self.storyboard.figure.step()
    }

    #[wasm_bindgen(js_name = toldSteps)]
    pub fn told_steps(&self) -> Vec<usize> {
        self.storyboard.told_steps.clone()
    }

    /// Of a step, or else the filmstrip. It is returned as SVG, or left for the canvas to encode.
    pub fn still(&self, step: Option<usize>) -> Result<Option<String>, JsValue> {
        let storyboard = &self.storyboard;
        let still = step.map_or_else(|| filmstrip(storyboard), |step| storyboard.still(step));
        let Some([context, scratch]) = &self.contexts else {
            return Ok(String::from_utf8(svg::still(&still, storyboard.shape)).ok());
        };
        let is_wide = storyboard.shape == Shape::Wide;
        let scale = if is_wide { WIDE_PNG_SCALE } else { storyboard.shape.scale(still.width) };
        fit(context, still.width * scale, still.height * scale);
        canvas::draw(&still.frame, context, scratch, scale).map(|()| None)
    }

    pub fn animate(self) -> Animation {
        match self.contexts {
            Some(contexts) => animate_gif(self.storyboard, contexts),
            None => svg::animate(self.storyboard),
        }
    }
}

/// Why an animation of so many bytes has missed its aim, if it has.
#[wasm_bindgen(js_name = sizeWarning)]
pub fn warning_for(bytes: usize, shape: JsValue, language: &str) -> Option<String> {
    from_value::<Shape>(shape).ok()?.size_warning(bytes, Language::from_tag(language))
}

fn animate_gif(storyboard: Storyboard, contexts: [Context; 2]) -> Animation {
    let [width, height] = storyboard.pixels();
    let scale = width / storyboard.width;
    fit(&contexts[0], width, height);
    let new_encoder = move |storyboard: &Storyboard| -> Box<dyn Encoder> {
        let [context, scratch] = contexts.clone();
        let rasterize = move |frame: &Frame| {
            canvas::draw(frame, &context, &scratch, scale).unwrap_throw();
            context.get_image_data(0.0, 0.0, width, height).unwrap_throw().data().0
        };
        Box::new(Gif::new(storyboard, Box::new(rasterize)))
    };
    Animation::new(storyboard, Box::new(new_encoder))
}

fn fit(context: &Context, width: f64, height: f64) {
    let canvas = context.canvas().unwrap_throw();
    canvas.set_width(width.round() as u32);
    canvas.set_height(height.round() as u32);
}

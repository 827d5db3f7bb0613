//! A figure as a file.

use super::figure::Figure;
use super::{canvas, thrown};
use crate::export::gif::Gif;
use crate::export::{Animation, Encoder, Format, Still, Storyboard, filmstrip, size_warning, svg};
use crate::picture::Frame;
use crate::text::Language;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

/// A PNG has twice the pixels, to stay sharp on a dense screen.
const PNG_SCALE: f64 = 2.0;

#[wasm_bindgen]
pub struct Export(Work);

enum Work {
    Animation(Box<Animation>),
    File(Vec<u8>),
    /// The picture is on the canvas, and the browser encodes it.
    Drawn,
}

#[wasm_bindgen]
impl Export {
    /// Takes a solved figure. Pixels are drawn on `context`, whose canvas is sized to fit.
    #[wasm_bindgen(constructor)]
    pub fn new(
        figure: Figure,
        #[wasm_bindgen(
            unchecked_param_type = "'gif' | 'svg' | 'png' | 'filmstripPng' | 'filmstripSvg'"
        )]
        format: JsValue,
        context: Context,
        scratch: Context,
    ) -> Result<Self, JsValue> {
        let format: Format = serde_wasm_bindgen::from_value(format)?;
        let size = figure.figure.board().expect("a solved figure has a board").size();
        format.check(size).map_err(thrown)?;
        let storyboard = Storyboard::new(figure.figure);
        let paint = |still: Still| {
            fit(&context, still.width * PNG_SCALE, still.height * PNG_SCALE);
            canvas::draw(&still.frame, &context, &scratch, PNG_SCALE).map(|()| Work::Drawn)
        };
        Ok(Self(match format {
            Format::Gif => Work::Animation(Box::new(animate_gif(storyboard, context, scratch))),
            Format::Svg => Work::Animation(Box::new(svg::animate(storyboard))),
            Format::Png => paint(storyboard.still(storyboard.step()))?,
            Format::FilmstripPng => paint(filmstrip(&storyboard))?,
            Format::FilmstripSvg => Work::File(svg::still(&filmstrip(&storyboard))),
        }))
    }

    /// The share that is done, or nothing once all is.
    pub fn advance(&mut self) -> Option<f64> {
        let Work::Animation(animation) = &mut self.0 else { return None };
        animation.advance()
    }

    /// The file, or nothing if the canvas has the picture.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer> | undefined")]
    pub fn finish(&mut self) -> Option<Vec<u8>> {
        match std::mem::replace(&mut self.0, Work::Drawn) {
            Work::Animation(animation) => Some(animation.finish()),
            Work::File(file) => Some(file),
            Work::Drawn => None,
        }
    }
}

/// Why an animation of so many bytes has missed its aim, if it has.
#[wasm_bindgen(js_name = sizeWarning)]
pub fn warning_for(bytes: usize, language: &str) -> Option<String> {
    size_warning(bytes, Language::from_tag(language))
}

fn animate_gif(storyboard: Storyboard, context: Context, scratch: Context) -> Animation {
    fit(&context, storyboard.width, storyboard.height);
    let new_encoder = move |storyboard: &Storyboard| -> Box<dyn Encoder> {
        let [context, scratch] = [&context, &scratch].map(Context::clone);
        let Storyboard { width, height, .. } = *storyboard;
        let rasterize = move |frame: &Frame| {
            canvas::draw(frame, &context, &scratch, 1.0).unwrap_throw();
            context.get_image_data(0.0, 0.0, width, height).unwrap_throw().data().0
        };
        Box::new(Gif::new(storyboard, Box::new(rasterize)))
    };
    Animation::new(storyboard, Box::new(new_encoder))
}

fn fit(context: &Context, width: f64, height: f64) {
    let canvas = context.canvas().unwrap_throw();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
}

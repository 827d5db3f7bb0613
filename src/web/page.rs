//! What only the page needs: many cases at once, test data, and exports.

use super::figure::Figure;
use super::{canvas, language, refusal, text_of, theme, to_js};
use crate::export::gif::Gif;
use crate::export::{self, Film, Format, Recording, Style};
use crate::generate::{Family, Order, Recipe};
use crate::picture::{Frame, Layout, Viewport};
use crate::{Board, Puzzle, input};
use js_sys::Error;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

fn one_board(text: &[u8], code: &str) -> Result<Board, JsValue> {
    input::read_one(text_of(text)).map_err(|error| refusal(&error, language(code)))
}

/// Three numbers for each case: its answer, rows and columns.
#[wasm_bindgen]
pub fn answers(text: &[u8], code: &str) -> Result<Vec<u32>, JsValue> {
    let mut table = Vec::new();
    let read = input::read_each(text_of(text), &mut |board| {
        table.extend([board.answer(), board.size().0 as u32, board.size().1 as u32]);
    });
    read.map(|()| table).map_err(|error| refusal(&error, language(code)))
}

/// The board of one case, counted from 0, of a text that [`answers`] took.
#[wasm_bindgen(js_name = caseBoard)]
pub fn case_board(text: &[u8], mut index: i32) -> String {
    let mut wanted = String::new();
    let _ = input::read_each(text_of(text), &mut |board| {
        if index == 0 {
            wanted = board.to_text('/');
        }
        index -= 1;
    });
    wanted
}

#[wasm_bindgen(js_name = puzzleOf, unchecked_return_type = "'flood' | 'painter'")]
pub fn puzzle_of(text: &[u8], code: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&one_board(text, code)?.puzzle()))
}

/// The board at another size, cropped or padded at the bottom and the right.
#[wasm_bindgen]
pub fn resized(text: &[u8], rows: usize, columns: usize) -> Result<String, JsValue> {
    let board = one_board(text, "")?;
    Ok(Board::from_fn(board.puzzle(), rows, columns, |cell| board.get(cell)).to_text('/'))
}

#[wasm_bindgen(js_name = asJudgeInput)]
pub fn as_judge_input(text: &[u8]) -> Result<String, JsValue> {
    Ok(format!("1\n{}", one_board(text, "")?.to_judge_case()))
}

/// A puzzle's families, and the rows and columns that its judge allows.
#[wasm_bindgen(js_name = generatorChoices, unchecked_return_type = "[string[], number, number]")]
pub fn generator_choices(puzzle: JsValue) -> Result<JsValue, JsValue> {
    let puzzle: Puzzle = serde_wasm_bindgen::from_value(puzzle)?;
    let Recipe { rows, columns, .. } = Recipe::new(puzzle);
    Ok(to_js(&(Family::all_for(puzzle), rows, columns)))
}

/// Judge input, from an object with the fields of an [`Order`].
#[wasm_bindgen]
pub fn generate(recipe: JsValue, code: &str) -> Result<String, JsValue> {
    let recipe: Order = serde_wasm_bindgen::from_value(recipe)?;
    recipe.judge_input().map_err(|problem| Error::new(&problem.explain(language(code))).into())
}

/// Draws the board alone, filling the canvas.
#[wasm_bindgen(js_name = drawThumbnail)]
pub fn draw_thumbnail(
    text: &[u8],
    context: &Context,
    scratch: &Context,
    scale: f64,
    dark: bool,
) -> Result<(), JsValue> {
    let side = f64::from(context.canvas().unwrap_throw().width()) / scale;
    let viewport = Viewport { scale, theme: theme(dark), ..Viewport::new(side, side) };
    let board = one_board(text, "")?;
    let view = Layout::new(&viewport, board.size(), false).board;
    canvas::draw(&board.plain_frame(&view, &viewport.theme), context, scratch, scale)
}

/// A lesson that is ready to be exported.
#[wasm_bindgen]
pub struct Shoot {
    film: Film,
    format: Format,
}

#[wasm_bindgen]
impl Shoot {
    /// Takes the figure's board, language and colours. It must be solved.
    #[wasm_bindgen(constructor)]
    pub fn new(figure: &Figure, format: &str, chapters: &str, speed: f64) -> Result<Self, JsValue> {
        let format = match format {
            "gif" => Format::Gif,
            "svg" => Format::Svg,
            _ => Format::Png,
        };
        let Viewport { language, theme, .. } = figure.viewport;
        format.check(&figure.board, language).map_err(|message| Error::new(&message))?;
        let script = figure.lesson.as_ref().unwrap_throw().script.duplicate();
        let film =
            Film::new(script, figure.board.size(), Style { chapters, language, theme, speed });
        Ok(Self { film, format })
    }

    /// Sizes the canvas, and draws the lesson at `time` on it.
    pub fn still(
        &self,
        context: &Context,
        scratch: &Context,
        time: f64,
        scale: f64,
    ) -> Result<(), JsValue> {
        fit(context, &self.film, scale);
        canvas::draw(&self.film.frame(time, false), context, scratch, scale)
    }

    /// Starts the animation. A GIF's frames are drawn on `context` and read back.
    pub fn record(self, context: Context, scratch: Context) -> Take {
        if self.format != Format::Gif {
            return Take(export::svg::record(self.film));
        }
        fit(&context, &self.film, 1.0);
        let new_reel = move |film: &Film| -> Box<dyn export::Reel> {
            let (context, scratch, width, height) =
                (context.clone(), scratch.clone(), film.width, film.height);
            let rasterize = move |frame: &Frame| {
                canvas::draw(frame, &context, &scratch, 1.0).unwrap_throw();
                context.get_image_data(0.0, 0.0, width, height).unwrap_throw().data().0
            };
            Box::new(Gif::new(film, Box::new(rasterize)))
        };
        Take(Recording::new(self.film, Box::new(new_reel)))
    }
}

fn fit(context: &Context, film: &Film, scale: f64) {
    let canvas = context.canvas().unwrap_throw();
    canvas.set_width((film.width * scale) as u32);
    canvas.set_height((film.height * scale) as u32);
}

/// An animation that is being recorded.
#[wasm_bindgen]
pub struct Take(Recording);

#[wasm_bindgen]
impl Take {
    /// The share that is done, or nothing once all is.
    pub fn advance(&mut self) -> Option<f64> {
        self.0.advance()
    }

    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn finish(self) -> Vec<u8> {
        self.0.finish()
    }
}

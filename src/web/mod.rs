//! The only code that knows about JavaScript. Text comes in as UTF-8 bytes, since the browser
//! encodes a large string far faster than the generated glue does.

mod canvas;
mod figure;
#[cfg(feature = "page")]
mod page;
mod solving;
mod touch;

use crate::input;
use crate::picture::{Color, Theme};
use crate::text::Language;
use serde::Serialize;
// The quicker check is worth its size only on the page.
#[cfg(feature = "page")]
use simdutf8::basic::from_utf8;
#[cfg(not(feature = "page"))]
use std::str::from_utf8;
use wasm_bindgen::prelude::*;

/// Smaller and quicker than the default.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

// The embedded script leaves out the wording of panics, so has nothing for the hook to print.
#[cfg(feature = "page")]
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}

fn language(code: &str) -> Language {
    if code == "zh" { Language::Chinese } else { Language::English }
}

fn theme(dark: bool) -> Theme {
    if dark { Theme::DARK } else { Theme::LIGHT }
}

fn text_of(bytes: &[u8]) -> &str {
    from_utf8(bytes).expect_throw("TextEncoder writes UTF-8")
}

/// A reader's error as plain data, which can leave a worker whole.
fn refusal(error: &input::Error, language: Language) -> JsValue {
    #[derive(Serialize)]
    struct Refusal {
        message: String,
        line: u32,
        column: u32,
        offset: u32,
    }
    let [line, column, offset] =
        [error.line, error.column, error.offset].map(|number| number as u32);
    to_js(&Refusal { message: error.message(language), line, column, offset })
}

/// The refusal of a text of so many bytes, if it is too long. It can be asked before reading a file.
#[wasm_bindgen(js_name = checkLength)]
pub fn check_length(bytes: f64, code: &str) -> Result<(), JsValue> {
    input::check_length(bytes as usize).map_err(|error| refusal(&error, language(code)))
}

#[wasm_bindgen(js_name = maxCells)]
pub fn max_cells() -> usize {
    crate::MAX_CELLS
}

/// Each colour's name and default, in the order that [`figure::Figure::set_colors`] takes them.
#[wasm_bindgen(js_name = themeColors, unchecked_return_type = "[string, string][]")]
pub fn theme_colors(dark: bool) -> JsValue {
    to_js(&theme(dark).named().map(|(name, color)| (name, Color::to_string(color))))
}

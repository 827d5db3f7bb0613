//! The only code that knows about JavaScript. Judge input comes in as UTF-8 bytes, since the browser
//! encodes a large string far faster than the generated glue does.
//!
//! What goes wrong with users' input is thrown as a [`Fault`], which is plain data and can leave a
//! worker whole.

mod canvas;
#[cfg(feature = "page")]
mod export;
mod figure;
#[cfg(feature = "page")]
mod judge;
mod solving;

use crate::figure::Fault;
use crate::input;
use crate::picture::Theme;
use serde::Serialize;
use std::sync::atomic::{AtomicBool, Ordering};
use wasm_bindgen::prelude::*;

/// Smaller and quicker than the default.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

static HAS_PANICKED: AtomicBool = AtomicBool::new(false);

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        HAS_PANICKED.store(true, Ordering::Relaxed);
        console_error_panic_hook::hook(panic);
    }));
}

/// Whether there has been a panic since the last call. Running out of memory stops the program in
/// just the same way, but is not one.
#[wasm_bindgen(js_name = takePanic)]
pub fn take_panic() -> bool {
    HAS_PANICKED.swap(false, Ordering::Relaxed)
}

fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}

fn thrown(fault: impl Into<Fault>) -> JsValue {
    to_js(&fault.into())
}

fn text_of(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).expect("TextEncoder writes UTF-8")
}

/// Refuses a text of so many bytes, if it is too long. It can be asked before reading a file.
#[wasm_bindgen(js_name = checkLength)]
pub fn check_length(bytes: f64) -> Result<(), JsValue> {
    input::check_length(bytes as usize).map_err(thrown)
}

#[wasm_bindgen(js_name = maxCells)]
pub fn max_cells() -> usize {
    crate::MAX_CELLS
}

/// Each colour's name and default, in the order that the action `colors` takes them.
#[wasm_bindgen(js_name = themeColors, unchecked_return_type = "[string, string][]")]
pub fn theme_colors(dark: bool) -> JsValue {
    let colors = if dark { Theme::DARK } else { Theme::LIGHT }.colors();
    to_js(&Vec::from_iter(Theme::NAMES.into_iter().zip(colors.map(|color| color.to_string()))))
}

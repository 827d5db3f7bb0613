//! Draws a frame on a canvas.

use crate::picture::{Cells, FONT_FAMILY, Frame, Mark, Rect};
use std::f64::consts::TAU;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, ImageData};

/// Fills the whole of `context`'s canvas. The cells pass through `scratch` on their way.
pub fn draw(
    frame: &Frame,
    context: &Context,
    scratch: &Context,
    scale: f64,
) -> Result<(), JsValue> {
    let canvas = context.canvas().unwrap_throw();
    context.set_transform(scale, 0.0, 0.0, scale, 0.0, 0.0)?;
    let [width, height] = [canvas.width(), canvas.height()].map(|pixels| f64::from(pixels) / scale);
    context.clear_rect(0.0, 0.0, width, height);
    context.set_fill_style_str(&frame.background.to_string());
    context.fill_rect(0.0, 0.0, width, height);
    frame.cells.iter().try_for_each(|cells| draw_cells(cells, context, scratch))?;

    context.set_line_cap("round");
    context.set_text_align("center");
    // Setting a style costs more than drawing a small mark, so it is only done on a change.
    let mut color = frame.background.faded(0.0);
    let mut font = None;
    for mark in frame.marks.iter().filter(|mark| !mark.color().is_invisible()) {
        if std::mem::replace(&mut color, mark.color()) != color {
            let style = color.to_string();
            context.set_fill_style_str(&style);
            context.set_stroke_style_str(&style);
        }
        if let Mark::Text { size, bold, .. } = *mark
            && font.replace((size, bold)) != font
        {
            let weight = if bold { 600 } else { 400 };
            context.set_font(&format!("{weight} {}px {FONT_FAMILY}", size as u32));
        }
        draw_mark(mark, context)?;
    }
    Ok(())
}

fn draw_cells(cells: &Cells, context: &Context, scratch: &Context) -> Result<(), JsValue> {
    let &Cells { area: Rect { x, y, width, height }, columns, ref colors } = cells;
    let image =
        ImageData::new_with_u8_clamped_array(Clamped(colors.as_flattened()), columns as u32)?;
    let canvas = scratch.canvas().unwrap_throw();
    if (canvas.width(), canvas.height()) != (image.width(), image.height()) {
        canvas.set_width(image.width());
        canvas.set_height(image.height());
    }
    scratch.put_image_data(&image, 0.0, 0.0)?;
    context.set_image_smoothing_enabled(false);
    context.draw_image_with_html_canvas_element_and_dw_and_dh(&canvas, x, y, width, height)
}

fn draw_mark(mark: &Mark, context: &Context) -> Result<(), JsValue> {
    context.begin_path();
    match *mark {
        Mark::Boxes { ref areas, .. } => {
            areas
                .iter()
                .for_each(|area| context.fill_rect(area.x, area.y, area.width, area.height));
        }
        Mark::Card { area, radius, .. } => {
            context.round_rect_with_f64(area.x, area.y, area.width, area.height, radius)?;
            context.fill();
        }
        Mark::Lines { ref segments, width, .. } => {
            context.set_line_width(width);
            for [from, to] in segments {
                context.begin_path();
                context.move_to(from.x, from.y);
                context.line_to(to.x, to.y);
                context.stroke();
            }
        }
        Mark::Disc { center, radius, .. } => {
            context.arc(center.x, center.y, radius, 0.0, TAU)?;
            context.fill();
        }
        Mark::Ring { center, radius, width, .. } => {
            context.set_line_width(width);
            context.arc(center.x, center.y, radius, 0.0, TAU)?;
            context.stroke();
        }
        Mark::Text { center, size, ref text, .. } => {
            context.fill_text(text, center.x, Mark::baseline(center, size))?
        }
    }
    Ok(())
}

//! A frame as small pieces of SVG.

use crate::picture::{Cells, Color, Frame, Mark, Point};
use std::fmt::Write;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Neighbours with the same attributes are written as one path.
    Path {
        attributes: String,
        data: String,
    },
    Element(String),
}

pub fn shapes_of(frame: &Frame) -> Vec<Shape> {
    let mut shapes: Vec<_> = frame.cells.iter().flat_map(cell_shapes).collect();
    for mark in frame.marks.iter().filter(|mark| !mark.color().is_invisible()) {
        cut_up(mark, &mut shapes);
    }
    shapes
}

impl Shape {
    pub fn joins(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Path { attributes: a, .. }, Self::Path { attributes: b, .. }) if a == b)
    }
}

pub fn write_shapes(shapes: &[&Shape], body: &mut String) {
    for run in shapes.chunk_by(|a, b| a.joins(b)) {
        match run[0] {
            Shape::Element(element) => body.push_str(element),
            Shape::Path { attributes, .. } => {
                let _ = write!(body, "<path {attributes} d=\"");
                for shape in run {
                    if let Shape::Path { data, .. } = shape {
                        body.push_str(data);
                    }
                }
                body.push_str("\"/>");
            }
        }
    }
}

/// To a tenth of a pixel. Adding 0 turns -0 into 0.
fn short(length: f64) -> f64 {
    (length * 10.0).round() / 10.0 + 0.0
}

fn box_path(x: f64, y: f64, width: f64, height: f64) -> String {
    let [x, y, right, bottom] = [x, y, x + width, y + height].map(short);
    format!("M{x} {y}H{right}V{bottom}H{x}z")
}

/// One box for each run of a colour in a row. They do not overlap, so can be sorted by colour.
fn cell_shapes(Cells { area, columns, colors }: &Cells) -> Vec<Shape> {
    let width = area.width / *columns as f64;
    let height = area.height / (colors.len() / columns) as f64;
    let mut boxes = Vec::new();
    for (row, colors) in colors.chunks(*columns).enumerate() {
        let mut x = area.x;
        for run in colors.chunk_by(|a, b| a == b) {
            boxes.push((
                run[0],
                box_path(x, area.y + row as f64 * height, run.len() as f64 * width, height),
            ));
            x += run.len() as f64 * width;
        }
    }
    boxes.sort_by_key(|&(color, _)| color);
    let attributes = |color| format!("fill=\"{}\" shape-rendering=\"crispEdges\"", Color(color));
    boxes
        .into_iter()
        .map(|(color, data)| Shape::Path { attributes: attributes(color), data })
        .collect()
}

fn cut_up(mark: &Mark, shapes: &mut Vec<Shape>) {
    let color = mark.color();
    let stroke = |width: f64| format!("stroke=\"{color}\" stroke-width=\"{}\"", short(width));
    let place = |point: Point| format!("{} {}", short(point.x), short(point.y));
    match mark {
        Mark::Boxes { areas, .. } => shapes.extend(areas.iter().map(|area| Shape::Path {
            attributes: format!("fill=\"{color}\""),
            data: box_path(area.x, area.y, area.width, area.height),
        })),
        Mark::Lines { segments, width, .. } => {
            shapes.extend(segments.iter().map(|&[from, to]| Shape::Path {
                attributes: stroke(*width),
                data: format!("M{} {}", place(from), place(to)),
            }))
        }
        // A line of no length, with round ends.
        Mark::Disc { center, radius, .. } => {
            shapes.push(Shape::Path {
                attributes: stroke(2.0 * radius),
                data: format!("M{}h0", place(*center)),
            });
        }
        Mark::Ring { center, radius, width, .. } => {
            let [x, y, radius] = [center.x, center.y, *radius].map(short);
            shapes.push(Shape::Element(format!(
                "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {}/>",
                stroke(*width)
            )));
        }
        Mark::Card { area, radius, .. } => {
            let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(short);
            shapes.push(Shape::Element(format!(
                "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\" fill=\"{color}\"/>"
            )));
        }
        Mark::Text { center, size, bold, text, .. } => {
            let [x, y] = [center.x, Mark::baseline(*center, *size)].map(short);
            let text = escape(text);
            let weight = if *bold { " font-weight=\"600\"" } else { "" };
            shapes.push(Shape::Element(format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{weight} fill=\"{color}\">{text}</text>"
            )));
        }
    }
}

/// XML has no way at all to write a control character.
pub fn escape(text: &str) -> String {
    let text = text
        .replace(|mark: char| mark.is_control() || matches!(mark, '\u{fffe}' | '\u{ffff}'), " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

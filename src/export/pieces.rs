//! A frame as small pieces of SVG 1.1, which drawing and office programs read as browsers do.

use crate::picture::{Cells, Color, Frame, Mark, Point};
use std::fmt::Write;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Piece {
    /// Neighbours with the same attributes are written as one path.
    Path {
        attributes: String,
        data: String,
    },
    Element(String),
}

pub fn pieces_of(frame: &Frame) -> Vec<Piece> {
    let mut pieces: Vec<_> = frame.cells.iter().flat_map(cell_pieces).collect();
    for mark in frame.marks.iter().filter(|mark| !mark.color().is_invisible()) {
        cut_up(mark, &mut pieces);
    }
    pieces
}

impl Piece {
    pub fn joins(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Path { attributes: a, .. }, Self::Path { attributes: b, .. }) if a == b)
    }
}

pub fn write_pieces(pieces: &[&Piece], body: &mut String) {
    for run in pieces.chunk_by(|a, b| a.joins(b)) {
        match run[0] {
            Piece::Element(element) => body.push_str(element),
            Piece::Path { attributes, .. } => {
                let _ = write!(body, "<path {attributes} d=\"");
                for piece in run {
                    if let Piece::Path { data, .. } = piece {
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

/// The attributes for a `fill` or a `stroke`. A colour cannot carry its own opacity.
fn paint(part: &str, Color([red, green, blue, opacity]): Color) -> String {
    let opaque = format!("{part}=\"{}\"", Color([red, green, blue, u8::MAX]));
    let share = f64::from(opacity) / 255.0;
    if opacity == u8::MAX { opaque } else { format!("{opaque} {part}-opacity=\"{share:.2}\"") }
}

fn box_path(x: f64, y: f64, width: f64, height: f64) -> String {
    let [x, y, right, bottom] = [x, y, x + width, y + height].map(short);
    format!("M{x} {y}H{right}V{bottom}H{x}z")
}

/// One box for each run of a colour in a row. They do not overlap, so can be sorted by colour.
fn cell_pieces(Cells { area, columns, colors }: &Cells) -> Vec<Piece> {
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
    let attributes = |color| paint("fill", Color(color)) + " shape-rendering=\"crispEdges\"";
    boxes
        .into_iter()
        .map(|(color, data)| Piece::Path { attributes: attributes(color), data })
        .collect()
}

fn cut_up(mark: &Mark, pieces: &mut Vec<Piece>) {
    let fill = paint("fill", mark.color());
    let stroke =
        |width| format!("{} stroke-width=\"{}\"", paint("stroke", mark.color()), short(width));
    let place = |point: Point| format!("{} {}", short(point.x), short(point.y));
    match mark {
        Mark::Boxes { areas, .. } => pieces.extend(areas.iter().map(|area| Piece::Path {
            attributes: fill.clone(),
            data: box_path(area.x, area.y, area.width, area.height),
        })),
        Mark::Lines { segments, width, .. } => {
            pieces.extend(segments.iter().map(|&[from, to]| Piece::Path {
                attributes: stroke(*width),
                data: format!("M{} {}", place(from), place(to)),
            }))
        }
        // Two half circles, so that discs of one colour can share a path.
        Mark::Disc { center, radius, .. } => {
            let left = place(*center - Point::new(*radius, 0.0));
            let across = short(2.0 * radius);
            // A radius that is too small grows until it spans the two ends.
            let data = format!("M{left}a.1 .1 0 0 0 {across} 0a.1 .1 0 0 0-{across} 0");
            pieces.push(Piece::Path { attributes: fill, data });
        }
        Mark::Ring { center, radius, width, .. } => {
            let [x, y, radius] = [center.x, center.y, *radius].map(short);
            pieces.push(Piece::Element(format!(
                "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {}/>",
                stroke(*width)
            )));
        }
        Mark::Card { area, radius, .. } => {
            let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(short);
            pieces.push(Piece::Element(format!(
                "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"{radius}\" {fill}/>"
            )));
        }
        Mark::Text { center, size, bold, text, .. } => {
            let [x, y] = [center.x, Mark::baseline(*center, *size)].map(short);
            let text = escape(text);
            let weight = if *bold { " font-weight=\"600\"" } else { "" };
            pieces.push(Piece::Element(format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{weight} {fill}>{text}</text>"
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

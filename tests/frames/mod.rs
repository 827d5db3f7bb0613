//! Reads a frame as an eye would: where its text is, what lies under that, and what its graph joins.
#![allow(dead_code, reason = "each test file uses its own share")]

use paint_grid::figure::Figure;
use paint_grid::picture::paragraph::ems;
use paint_grid::picture::{Color, Frame, Mark, Point, Rect, Viewport};

pub fn frame_at(figure: &Figure, time: f64, viewport: &Viewport) -> Frame {
    figure.lesson().unwrap().draw(figure.timeline().moment(time), viewport)
}

#[derive(Debug)]
pub struct Text {
    pub text: String,
    /// As wide as the text in a wide font, and as tall as its capitals.
    pub area: Rect,
    pub color: Color,
    /// Its place among the frame's marks.
    pub depth: usize,
}

pub fn texts_in(frame: &Frame) -> Vec<Text> {
    let text = |(depth, mark): (usize, &Mark)| match *mark {
        Mark::Text { center, size, ref text, color, .. } if !color.is_invisible() => {
            let area = Rect::around(center, ems(text) * size, 0.75 * size);
            Some(Text { text: text.clone(), area, color, depth })
        }
        _ => None,
    };
    frame.marks.iter().enumerate().filter_map(text).collect()
}

pub fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
}

fn covers(mark: &Mark, point: Point) -> bool {
    match *mark {
        Mark::Boxes { ref areas, .. } => areas.iter().any(|area| area.contains(point)),
        Mark::Card { area, .. } => area.contains(point),
        Mark::Lines { ref segments, width, .. } => segments.iter().any(|&segment| {
            paint_grid::picture::nearest_on(segment, point).distance(point) < width / 2.0
        }),
        Mark::Disc { center, radius, .. } => center.distance(point) < radius,
        Mark::Ring { center, radius, width, .. } => {
            (center.distance(point) - radius).abs() < width / 2.0
        }
        Mark::Text { .. } => false,
    }
}

/// The colour at `point` once the first `depth` marks have been drawn.
pub fn color_at(frame: &Frame, point: Point, depth: usize) -> Color {
    let cells = frame.cells.iter().filter(|cells| cells.area.contains(point)).map(|cells| {
        let rows = cells.colors.len() / cells.columns;
        let row = (point.y - cells.area.y) / cells.area.height * rows as f64;
        let column = (point.x - cells.area.x) / cells.area.width * cells.columns as f64;
        Color(cells.colors[row as usize * cells.columns + column as usize])
    });
    let marks = frame.marks[..depth].iter().filter(|mark| covers(mark, point)).map(Mark::color);
    cells.chain(marks).fold(frame.background, |under, Color([red, green, blue, opacity])| {
        under.mix(Color([red, green, blue, 255]), f64::from(opacity) / 255.0)
    })
}

/// The contrast ratio of WCAG 2, from 1 to 21.
pub fn contrast(a: Color, b: Color) -> f64 {
    let [a, b] = [a, b].map(|color| {
        let [red, green, blue, _] = color.0.map(|channel| match f64::from(channel) / 255.0 {
            dim if dim <= 0.04045 => dim / 12.92,
            bright => ((bright + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    a.max(b) / a.min(b)
}

pub struct Graph {
    /// Each dot's centre and the radius of its rim, in the order of the regions.
    pub dots: Vec<(Point, f64)>,
    /// Each edge's segments.
    pub edges: Vec<Vec<[Point; 2]>>,
}

/// The graph in a frame that has no board and no arrows. Dots are drawn before any label.
pub fn graph_in(frame: &Frame) -> Graph {
    let mut graph = Graph { dots: Vec::new(), edges: Vec::new() };
    for pair in frame.marks.windows(2) {
        match *pair {
            [Mark::Disc { center, radius, .. }, Mark::Disc { center: inner, .. }]
                if center == inner =>
            {
                graph.dots.retain(|&(other, _)| other != center);
                graph.dots.push((center, radius));
            }
            [Mark::Text { .. }, _] if !graph.dots.is_empty() => break,
            [Mark::Lines { ref segments, color, .. }, _]
                if graph.dots.is_empty() && !segments.is_empty() && !color.is_invisible() =>
            {
                graph.edges.push(segments.clone());
            }
            _ => {}
        }
    }
    graph
}

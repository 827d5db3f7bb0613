//! Animated SVG, with no script, so that it plays inside `<img>`.
//!
//! Frames are cut into small shapes. A shape that stays from one frame to the next is written
//! once, and CSS shows it for just that long.

use super::{Film, Recording, Reel};
use crate::picture::{Cells, Color, FONT_FAMILY, Frame, Mark, Point};
use std::collections::HashMap;
use std::fmt::Write;
use std::ops::Range;

/// The whole film as one SVG.
pub fn record(film: Film) -> Recording {
    Recording::new(film, Box::new(|film| Box::new(Svg::new(film))))
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Shape {
    /// Neighbours with the same attributes are written as one path.
    Path {
        attributes: String,
        data: String,
    },
    Element(String),
}

struct Item {
    shape: Shape,
    /// When it shows, in hundredths of a second.
    life: Range<u32>,
    /// The item that is drawn after it.
    next: Option<usize>,
}

struct Svg {
    head: String,
    /// A linked list in drawing order. The first item is the head of the file, and never shows.
    items: Vec<Item>,
    /// The latest frame's shapes, each with its place in that frame and its item.
    showing: HashMap<Shape, (usize, usize)>,
    now: u32,
    size: usize,
}

impl Svg {
    fn new(film: &Film) -> Self {
        let (width, height, background) = (film.width, film.height, film.viewport.theme.background);
        let head = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"{FONT_FAMILY}\" \
             text-anchor=\"middle\" stroke-linecap=\"round\" fill=\"none\">\n<title>{}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{background}\"/>\n",
            escape(&film.title())
        );
        let items = vec![Item { shape: Shape::Element(String::new()), life: 0..0, next: None }];
        Self { head, items, showing: HashMap::new(), now: 0, size: 0 }
    }
}

impl Reel for Svg {
    fn add(&mut self, frame: &Frame, hundredths: u32) {
        let mut shapes = cell_shapes(&frame.cells);
        frame
            .marks
            .iter()
            .filter(|mark| !mark.color().is_invisible())
            .for_each(|mark| cut_up(mark, &mut shapes));
        let (before, life) = (std::mem::take(&mut self.showing), self.now..self.now + hundredths);
        let (mut behind, mut earliest_place) = (0, 0);
        for (place, shape) in shapes.into_iter().enumerate() {
            // A shape can only stay if it is still in front of everything that it was in front of.
            if let Some(&(old_place, item)) =
                before.get(&shape).filter(|(old, _)| *old >= earliest_place)
            {
                self.items[item].life.end = life.end;
                (behind, earliest_place) = (item, old_place + 1);
            } else {
                let item = self.items.len();
                let next = self.items[behind].next.replace(item);
                self.size +=
                    shape.size_after(Some(&self.items[behind]).filter(|item| item.life == life));
                self.items.push(Item { shape: shape.clone(), life: life.clone(), next });
                behind = item;
            }
            self.showing.insert(shape, (place, behind));
        }
        self.now = life.end;
    }

    fn size(&self) -> usize {
        self.size
    }

    fn finish(self: Box<Self>) -> Vec<u8> {
        let in_order = std::iter::successors(self.items[0].next, |&item| self.items[item].next);
        let items: Vec<&Item> = in_order.map(|item| &self.items[item]).collect();
        let (mut body, mut rules, mut classes) = (String::new(), String::new(), HashMap::new());
        for group in items.chunk_by(|a, b| a.life == b.life) {
            let (life, count) = (&group[0].life, classes.len());
            let class = *classes.entry(life).or_insert_with(|| {
                rules.push_str(&rule(count, life, self.now));
                count
            });
            let _ = write!(body, "<g class=\"k{class}\">");
            group
                .chunk_by(|a, b| a.shape.joins(&b.shape))
                .for_each(|run| write_joined(run, &mut body));
            body.push_str("</g>\n");
        }
        let (head, seconds) = (self.head, f64::from(self.now) / 100.0);
        let style = format!(
            "g{{animation:{seconds}s step-end infinite}}\n{rules}\
             @media(prefers-reduced-motion:reduce){{g{{animation:none!important}}}}"
        );
        format!("{head}<style>\n{style}\n</style>\n{body}</svg>\n").into_bytes()
    }
}

/// Shows a class for `life`. Where nothing animates, the first frame is what stays.
fn rule(class: usize, life: &Range<u32>, total: u32) -> String {
    let percent = |hundredths: u32| (f64::from(hundredths) * 1e5 / f64::from(total)).round() / 1e3;
    let (start, end) = (percent(life.start), percent(life.end));
    let at_rest = if life.start == 0 { "" } else { ";visibility:hidden" };
    format!(
        ".k{class}{{animation-name:k{class}{at_rest}}}\
         @keyframes k{class}{{{start}%{{visibility:visible}}{end}%,to{{visibility:hidden}}}}\n"
    )
}

impl Shape {
    fn joins(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Path { attributes: a, .. }, Self::Path { attributes: b, .. }) if a == b)
    }

    /// About how many bytes it adds, given the new item that it follows, if any.
    fn size_after(&self, item: Option<&Item>) -> usize {
        let group = if item.is_some() { 0 } else { 70 };
        match self {
            Self::Path { data, .. } if item.is_some_and(|item| item.shape.joins(self)) => {
                data.len()
            }
            Self::Path { attributes, data } => group + attributes.len() + data.len() + 30,
            Self::Element(element) => group + element.len() + 10,
        }
    }
}

fn write_joined(run: &[&Item], body: &mut String) {
    match &run[0].shape {
        Shape::Element(element) => body.push_str(element),
        Shape::Path { attributes, .. } => {
            let _ = write!(body, "<path {attributes} d=\"");
            for item in run {
                if let Shape::Path { data, .. } = &item.shape {
                    body.push_str(data);
                }
            }
            body.push_str("\"/>");
        }
    }
}

/// To a tenth of a pixel.
fn short(length: f64) -> f64 {
    (length * 10.0).round() / 10.0 + 0.0
}

fn box_path(x: f64, y: f64, width: f64, height: f64) -> String {
    let (x, y, right, bottom) = (short(x), short(y), short(x + width), short(y + height));
    format!("M{x} {y}H{right}V{bottom}H{x}z")
}

/// One box for each run of a colour in a row. They do not overlap, so can be sorted by colour.
fn cell_shapes(Cells { area, columns, colors }: &Cells) -> Vec<Shape> {
    let (width, height) =
        (area.width / *columns as f64, area.height / (colors.len() / columns) as f64);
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
            let (x, y, text) =
                (short(center.x), short(Mark::baseline(*center, *size)), escape(text));
            let weight = if *bold { " font-weight=\"600\"" } else { "" };
            shapes.push(Shape::Element(format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\"{weight} fill=\"{color}\">{text}</text>"
            )));
        }
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

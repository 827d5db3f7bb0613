//! Animated SVG, with no script, so that it plays inside `<img>`.
//!
//! Frames are cut into small pieces. A piece that stays from one frame to the next is written
//! once, and CSS shows it for just that long.

use super::pieces::{Piece, escape, pieces_of, write_pieces};
use super::{Animation, Encoder, Shape, Still, Storyboard};
use crate::picture::{FONT_FAMILY, Frame};
use std::collections::HashMap;
use std::fmt::Write;
use std::ops::Range;

/// Every step, in one SVG that plays by itself.
pub fn animate(storyboard: Storyboard) -> Animation {
    Animation::new(storyboard, Box::new(|storyboard| Box::new(Svg::new(storyboard))))
}

/// One picture, with no animation.
pub fn still(still: &Still, shape: Shape) -> Vec<u8> {
    let pieces = pieces_of(&still.frame);
    let mut file = head(still, shape);
    write_pieces(&pieces.iter().collect::<Vec<_>>(), &mut file);
    (file + "\n</svg>\n").into_bytes()
}

fn head(Still { frame, width, height, title }: &Still, shape: Shape) -> String {
    let [across, down] = [width, height].map(|length| (length * shape.scale(*width)).round());
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{across}\" height=\"{down}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"{FONT_FAMILY}\" \
         text-anchor=\"middle\" stroke-linecap=\"round\" fill=\"none\">\n<title>{}</title>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n",
        escape(title),
        frame.background
    )
}

struct Item {
    piece: Piece,
    /// When it shows, in hundredths of a second.
    life: Range<u32>,
    /// The item that is drawn after it.
    next: Option<usize>,
}

struct Svg {
    head: String,
    /// A linked list in drawing order. The first item is the head of the file, and never shows.
    items: Vec<Item>,
    /// The latest frame's pieces, each with its place in that frame and its item.
    showing: HashMap<Piece, (usize, usize)>,
    now: u32,
    size: usize,
}

impl Svg {
    fn new(storyboard: &Storyboard) -> Self {
        let head = head(&storyboard.still(0), storyboard.shape);
        let items = vec![Item { piece: Piece::Element(String::new()), life: 0..0, next: None }];
        Self { head, items, showing: HashMap::new(), now: 0, size: 0 }
    }
}

impl Encoder for Svg {
    fn add(&mut self, frame: Frame, hundredths: u32) {
        let before = std::mem::take(&mut self.showing);
        let life = self.now..self.now + hundredths;
        let mut behind = 0;
        let mut earliest_place = 0;
        for (place, piece) in pieces_of(&frame).into_iter().enumerate() {
            // A piece can only stay if it is still in front of everything that it was in front of.
            if let Some(&(old_place, item)) =
                before.get(&piece).filter(|(old, _)| *old >= earliest_place)
            {
                self.items[item].life.end = life.end;
                behind = item;
                earliest_place = old_place + 1;
            } else {
                let item = self.items.len();
                let next = self.items[behind].next.replace(item);
                self.size +=
                    piece.size_after(Some(&self.items[behind]).filter(|item| item.life == life));
                self.items.push(Item { piece: piece.clone(), life: life.clone(), next });
                behind = item;
            }
            self.showing.insert(piece, (place, behind));
        }
        self.now = life.end;
    }

    fn size(&self) -> usize {
        self.size
    }

    fn finish(self: Box<Self>) -> Vec<u8> {
        let in_order = std::iter::successors(self.items[0].next, |&item| self.items[item].next);
        let items: Vec<&Item> = in_order.map(|item| &self.items[item]).collect();
        let mut body = String::new();
        let mut rules = String::new();
        let mut classes = HashMap::new();
        for group in items.chunk_by(|a, b| a.life == b.life) {
            let life = &group[0].life;
            let count = classes.len();
            let class = *classes.entry(life).or_insert_with(|| {
                rules.push_str(&rule(count, life, self.now));
                count
            });
            // Where nothing animates, the first frame is what stays.
            let at_rest = if life.start == 0 { "" } else { " opacity=\"0\"" };
            let _ = write!(body, "<g class=\"k{class}\"{at_rest}>");
            write_pieces(&group.iter().map(|item| &item.piece).collect::<Vec<_>>(), &mut body);
            body.push_str("</g>\n");
        }
        let head = self.head;
        let seconds = f64::from(self.now) / 100.0;
        let style = format!(
            "g{{animation:{seconds}s step-end infinite}}\n{rules}\
             @media(prefers-reduced-motion:reduce){{g{{animation:none!important}}}}"
        );
        format!("{head}<style>\n{style}\n</style>\n{body}</svg>\n").into_bytes()
    }
}

/// Shows a class for `life`.
fn rule(class: usize, life: &Range<u32>, total: u32) -> String {
    let percent = |hundredths: u32| (f64::from(hundredths) * 1e5 / f64::from(total)).round() / 1e3;
    let [start, end] = [life.start, life.end].map(percent);
    format!(
        ".k{class}{{animation-name:k{class}}}\
         @keyframes k{class}{{{start}%{{opacity:1}}{end}%,to{{opacity:0}}}}\n"
    )
}

impl Piece {
    /// About how many bytes it adds, given the new item that it follows, if any.
    fn size_after(&self, item: Option<&Item>) -> usize {
        let group = if item.is_some() { 0 } else { 80 };
        match self {
            Self::Path { data, .. } if item.is_some_and(|item| item.piece.joins(self)) => {
                data.len()
            }
            Self::Path { attributes, data } => group + attributes.len() + data.len() + 30,
            Self::Element(element) => group + element.len() + 10,
        }
    }
}

//! Wrong ways to solve Painter, built from the parts of the right one.

use super::mistake::Solver::{Painter, Square};
use super::mistake::{Attempt, Mistake, Sketch, form};
use crate::painter::textbook::fewest_strokes;
use crate::painter::{Ink, Paint, Stroke, strokes};
use crate::text::check::*;
use crate::{Board, Cell};
use std::collections::BTreeSet;

pub(super) const MISTAKES: &[Mistake] = &[
    form("square-board", SQUARE_BOARD, "RB", Square(|board| board.size().rows)),
    form("green-once", GREEN_ONCE, "G", Painter(one_stroke_a_cell)),
    form("green-once", GREEN_ONCE, "G", Painter(|paint| with_green_as(paint, Some(Ink::Red)))),
    form("green-once", GREEN_ONCE, "G", Painter(|paint| with_green_as(paint, Some(Ink::Blue)))),
    form("green-ignored", GREEN_IGNORED, "G", Painter(|paint| with_green_as(paint, None))),
    form("green-ignored", GREEN_NEVER_STARTS, "G", Painter(never_starting_on_green)),
    form("one-stroke-a-diagonal", ONE_STROKE_A_DIAGONAL, "R../.../..R", Painter(jumping_gaps)),
    form("directions-swapped", DIRECTIONS_SWAPPED, ".R/R.", Painter(directions_swapped)),
];

type Provokes = fn(&Board) -> bool;

/// Mistakes with too many forms to list, and the only boards on which any form goes wrong.
pub(in crate::check) const PROVOCATIONS: [(&str, Provokes); 3] =
    [("green-once", has_green), ("green-ignored", has_green), ("one-stroke-a-diagonal", has_gap)];

fn has_green(board: &Board) -> bool {
    board.to_text('/').contains('G')
}

fn has_gap(board: &Board) -> bool {
    let jumping = Mistake::named("one-stroke-a-diagonal").and_then(|it| it.answer(board));
    jumping != Some(board.answer().into())
}

fn is_green(paint: &Paint, cell: Cell) -> bool {
    paint.red.get(cell) && paint.blue.get(cell)
}

fn greens(paint: &Paint) -> impl Iterator<Item = Cell> {
    paint.red.cells().filter(|&cell| is_green(paint, cell))
}

/// Counts the cells where strokes begin, though two may begin in one.
fn one_stroke_a_cell(paint: &Paint) -> Attempt {
    let starts: BTreeSet<Cell> = strokes(paint).map(|stroke| stroke.from).collect();
    Attempt { answers: vec![starts.len() as i64], sketch: Sketch::cells(greens(paint)) }
}

/// Reads green as one colour, or as none.
fn with_green_as(paint: &Paint, ink: Option<Ink>) -> Attempt {
    let mut seen = paint.clone();
    for cell in greens(paint) {
        seen.red.set(cell, ink == Some(Ink::Red));
        seen.blue.set(cell, ink == Some(Ink::Blue));
    }
    Attempt { answers: vec![fewest_strokes(&seen).into()], sketch: Sketch::cells(greens(paint)) }
}

/// Follows a stroke through green, but misses one that is green all the way.
fn never_starting_on_green(paint: &Paint) -> Attempt {
    let is_found = |stroke: &Stroke| stroke.cells().any(|cell| !is_green(paint, cell));
    let answer = strokes(paint).filter(is_found).count() as i64;
    Attempt { answers: vec![answer], sketch: Sketch::cells(greens(paint)) }
}

/// Lets a stroke jump over gaps, and marks the first that does.
fn jumping_gaps(paint: &Paint) -> Attempt {
    let mut counted: Vec<Stroke> = Vec::new();
    let mut first_jump = None;
    for stroke in strokes(paint) {
        let is_in_line =
            |above: &&Stroke| Stroke { to: stroke.to, ..**above }.covers(stroke.ink, stroke.from);
        match counted.iter().find(is_in_line) {
            Some(above) => _ = first_jump.get_or_insert_with(|| Sketch::way(above.from, stroke.to)),
            None => counted.push(stroke),
        }
    }
    Attempt { answers: vec![counted.len() as i64], sketch: first_jump.unwrap_or_default() }
}

/// Marks the first stroke that runs the wrong way.
fn directions_swapped(paint: &Paint) -> Attempt {
    let swapped = Paint { red: paint.blue.clone(), blue: paint.red.clone() };
    let long = strokes(&swapped).find(|stroke| stroke.length() > 1);
    let sketch = long.map(|stroke| Sketch::way(stroke.from, stroke.to)).unwrap_or_default();
    Attempt { answers: vec![fewest_strokes(&swapped).into()], sketch }
}

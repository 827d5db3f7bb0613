//! The picture at rest: which paint is on the board, and how it is shown.

use crate::grid::Cell;
use crate::painter::game::Position;
use crate::painter::order::PaintedThrough;
use crate::painter::{Ink, Stroke};
use crate::picture::Legend;
use std::rc::Rc;

/// By default it is the picture as the judge gives it.
#[derive(Default)]
pub struct Pose {
    pub paint: PaintShown,
    /// Strokes show as lines. Otherwise cells are flat and lettered, as the judge gives them, since
    /// lines would give the answer away.
    pub is_lined: bool,
    /// The stroke that this step is about. It changes from end to end, and anything else fades.
    pub stroke: Option<Stroke>,
    /// The colours are on two sheets, side by side.
    pub is_apart: bool,
    /// The colour that the sentence is about. The gaps before its runs are marked, and the other fades.
    pub proved: Option<Ink>,
    /// The strokes that carry a number. Only those of small boards are all listed.
    pub numbered: Vec<(Stroke, u32)>,
    pub legend: Legend,
}

/// How much of the picture is there.
#[derive(Default)]
pub enum PaintShown {
    #[default]
    Whole,
    Through(Rc<PaintedThrough>),
    /// What is left once so much has been rubbed out.
    Beyond(Rc<PaintedThrough>),
    Played(Rc<Position>),
}

impl PaintShown {
    /// The value of a cell, given the one that it has in the finished picture.
    #[inline]
    pub fn value(&self, cell: Cell, finished: usize) -> usize {
        match self {
            Self::Whole => finished,
            Self::Through(painted) => painted.value(cell, finished),
            Self::Beyond(rubbed_out) => finished & !rubbed_out.value(cell, finished),
            Self::Played(position) => position.painted.value(cell),
        }
    }
}

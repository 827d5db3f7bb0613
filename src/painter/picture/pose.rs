//! The picture at rest: which paint is on the board, and how it is shown.

use crate::grid::Cell;
use crate::painter::game::Position;
use crate::painter::order::PaintedThrough;
use crate::painter::{Ink, Stroke};
use crate::picture::Legend;
use std::rc::Rc;

pub struct Pose {
    pub paint: PaintShown,
    /// Strokes show as lines. Otherwise cells are flat and lettered, as the judge gives them, since
    /// lines would give the answer away.
    pub is_lined: bool,
    /// The stroke that this step is about. It changes from end to end, and anything else fades.
    pub stroke: Option<Stroke>,
    /// Where the scan has come to.
    pub scanned: Option<Cell>,
    /// The colours are on two sheets, side by side.
    pub is_apart: bool,
    /// The colours whose upper ends are marked.
    pub ends: &'static [Ink],
    pub legend: Legend,
}

/// How much of the picture is there.
pub enum PaintShown {
    Whole,
    Through(Rc<PaintedThrough>),
    /// What is left once so much has been rubbed out.
    Beyond(Rc<PaintedThrough>),
    Played(Rc<Position>),
}

impl Pose {
    pub const FLAT: Self = Self {
        paint: PaintShown::Whole,
        is_lined: false,
        stroke: None,
        scanned: None,
        is_apart: false,
        ends: &[],
        legend: Legend::NONE,
    };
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

//! A board's solution in the form that a lesson is made from.

use crate::flood::fast::{self, graph::Graph, proof::Proof, regions::Regions};
use crate::flood::{self, FloodLesson, Solver};
use crate::lesson::{Lesson, game::Game};
use crate::painter::{PainterLesson, order::StrokeIndex};
use crate::{Board, Puzzle, Solution};
use bytemuck::pod_collect_to_vec;

/// The regions that a quick solve may visit. That is enough for noise on any board that can be
/// drawn on, and takes a few hundredths of a second.
const QUICK_VISITS: usize = 2_000_000;
/// The most memory that a board of Painter may take, if it is to be indexed as quickly.
const QUICK_BYTES: usize = 8 << 20;

pub enum Solved {
    Flood(Box<fast::Solution>),
    Painter(StrokeIndex),
}

impl Solved {
    pub fn new(board: &Board) -> Self {
        match board {
            Board::Flood(black) => Self::Flood(Solver::new(black).into_solution().into()),
            Board::Painter(paint) => Self::Painter(StrokeIndex::new(paint)),
        }
    }

    /// Gives up on a board that would keep a reader waiting.
    pub fn if_quick(board: &Board) -> Option<Self> {
        match board {
            Board::Flood(black) if board.is_touchable() => {
                let mut solver = Solver::new(black);
                let is_done = (0..QUICK_VISITS / solver.region_count()).any(|_| !solver.advance());
                is_done.then(|| Self::Flood(solver.into_solution().into()))
            }
            Board::Flood(_) => None,
            Board::Painter(_) => (board.bytes() <= QUICK_BYTES).then(|| Self::new(board)),
        }
    }

    /// The solution as users get it, unless that could be huge.
    pub(crate) fn short_solution(&self) -> Option<Solution> {
        match self {
            Self::Flood(solution) => Some(Solution::from(&**solution)),
            Self::Painter(_) => None,
        }
    }

    pub(crate) fn into_lesson(self, board: &Board) -> Box<dyn Lesson> {
        match (self, board.clone()) {
            (Self::Flood(solution), Board::Flood(black)) => {
                Box::new(FloodLesson::new(black, solution.into()))
            }
            (Self::Painter(index), Board::Painter(paint)) => {
                Box::new(PainterLesson::new(paint, index))
            }
            (Self::Flood(_) | Self::Painter(_), _) => unreachable!("the solution of another board"),
        }
    }

    /// Tells a game that this is the solution of one of its positions.
    pub(crate) fn judge(&self, game: &mut dyn Game, position: usize) {
        match self {
            Self::Flood(solution) => game.judge(position, flood::verdict(solution)),
            Self::Painter(_) => unreachable!("Painter's game judges its own positions"),
        }
    }

    /// The form in which it comes back from a worker. It is not a stored format.
    pub fn into_arrays(self) -> Vec<Vec<u32>> {
        match self {
            Self::Flood(solution) => {
                let fast::Solution { regions, graph, answer, center, layers, proof } = *solution;
                let Regions { columns, runs, region_of_run, begun_by_row } = regions;
                let mut arrays =
                    vec![vec![answer, center, columns as u32], pod_collect_to_vec(&runs)];
                arrays.extend([
                    region_of_run,
                    begun_by_row,
                    layers,
                    proof.witnesses,
                    proof.ruled_out_by,
                ]);
                arrays.extend(graph.into_iter().flat_map(|graph| [graph.starts, graph.neighbours]));
                arrays
            }
            Self::Painter(index) => {
                vec![vec![index.red, index.blue, index.green_cells], index.before_block]
            }
        }
    }

    pub fn from_arrays(puzzle: Puzzle, mut arrays: impl Iterator<Item = Vec<u32>>) -> Option<Self> {
        let numbers: [u32; 3] = arrays.next()?.try_into().ok()?;
        Some(match (puzzle, numbers) {
            (Puzzle::Flood, [answer, center, columns]) => Self::Flood(Box::new(fast::Solution {
                answer,
                center,
                regions: Regions {
                    columns: columns as usize,
                    runs: pod_collect_to_vec(&arrays.next()?),
                    region_of_run: arrays.next()?,
                    begun_by_row: arrays.next()?,
                },
                layers: arrays.next()?,
                proof: Proof { witnesses: arrays.next()?, ruled_out_by: arrays.next()? },
                graph: arrays
                    .next()
                    .zip(arrays.next())
                    .map(|(starts, neighbours)| Graph { starts, neighbours }),
            })),
            (Puzzle::Painter, [red, blue, green_cells]) => {
                Self::Painter(StrokeIndex { red, blue, green_cells, before_block: arrays.next()? })
            }
        })
    }
}

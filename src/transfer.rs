//! Carries a board or a solution between a page and a worker. It is not a stored format.
//!
//! Either is a few long arrays, which together may be hundreds of megabytes. They go as small
//! *pieces*, so that the page can draw and take input between one piece and the next.
//!
//! ```text
//!     piece = [ is the array 64-bit?, its length in 32-bit words, some of those words... ]
//! ```

use crate::flood::fast::{self, graph::Graph, proof::Proof, regions::Regions};
use crate::grid::BitGrid;
use crate::painter::{Paint, order::StrokeIndex};
use crate::{Board, Solved};
use bytemuck::allocation::cast_vec;
use bytemuck::cast_slice;
use std::collections::{TryReserveError, VecDeque};
use std::rc::Rc;
use std::sync::Arc;

const PIECE_WORDS: usize = 1 << 19;

/// Arrays on their way out, as an iterator of pieces, or on their way in.
#[derive(Default)]
pub struct Parcel {
    narrow: VecDeque<Vec<u32>>,
    wide: VecDeque<Arc<Vec<u64>>>,
    /// The words of the current array that have gone out, or that have yet to come in.
    words: usize,
}

impl Iterator for Parcel {
    type Item = Vec<u32>;

    fn next(&mut self) -> Option<Vec<u32>> {
        let is_wide = self.narrow.is_empty();
        let array: &[u32] = if is_wide { cast_slice(self.wide.front()?) } else { &self.narrow[0] };
        let end = (self.words + PIECE_WORDS).min(array.len());
        let piece = [&[u32::from(is_wide), array.len() as u32], &array[self.words..end]].concat();
        self.words = if end == array.len() { 0 } else { end };
        match (self.words, is_wide) {
            (0, true) => drop(self.wide.pop_front()),
            (0, false) => drop(self.narrow.pop_front()),
            _ => {}
        }
        Some(piece)
    }
}

fn with_room<T>(length: usize) -> Result<Vec<T>, TryReserveError> {
    let mut array = Vec::new();
    array.try_reserve_exact(length)?;
    Ok(array)
}

impl Parcel {
    /// Takes the next piece, unless there is no memory for its array.
    pub fn receive(&mut self, piece: &[u32]) -> Result<(), TryReserveError> {
        let (&[is_wide, length], words) = piece.split_first_chunk().expect("a piece has a header");
        if self.words == 0 {
            self.words = length as usize;
            if is_wide == 1 {
                self.wide.push_back(Arc::new(with_room(self.words / 2)?));
            } else {
                self.narrow.push_back(with_room(self.words)?);
            }
        }
        self.words -= words.len();
        if is_wide == 1 {
            let pairs = words.as_chunks::<2>().0.iter().map(|&pair| bytemuck::cast::<_, u64>(pair));
            Arc::make_mut(self.wide.back_mut().expect("it has begun")).extend(pairs);
        } else {
            self.narrow.back_mut().expect("it has begun").extend_from_slice(words);
        }
        Ok(())
    }

    fn take_narrow(&mut self) -> Vec<u32> {
        self.narrow.pop_front().expect("the parcel is whole")
    }

    fn take_wide(&mut self) -> Option<Vec<u64>> {
        self.wide.pop_front().map(Arc::unwrap_or_clone)
    }

    pub fn of_board(board: &Board) -> Self {
        let size = board.size();
        let narrow = [vec![size.rows as u32, size.columns as u32]].into();
        Self {
            narrow,
            wide: board.planes().into_iter().map(BitGrid::shared_words).collect(),
            words: 0,
        }
    }

    pub fn into_board(mut self) -> Board {
        let size = self.take_narrow();
        let mut plane =
            || Some(BitGrid::from_words(size[0] as usize, size[1] as usize, self.take_wide()?));
        let first = plane().expect("the parcel is whole");
        match plane() {
            Some(blue) => Board::Painter(Paint { red: first, blue }),
            None => Board::Flood(first),
        }
    }

    /// It is taken apart, so must not be shared.
    pub fn of_solved(solved: Solved) -> Self {
        match solved {
            Solved::Flood(solution) => {
                Self::of_flood(Rc::into_inner(solution).expect("it is not shared"))
            }
            Solved::Painter(StrokeIndex { red, blue, green_cells, before_block }) => Self {
                narrow: [vec![red, blue, green_cells], before_block].into(),
                ..Self::default()
            },
        }
    }

    fn of_flood(solution: fast::Solution) -> Self {
        let fast::Solution { regions, graph, answer, center, layers, proof } = solution;
        let Regions { columns, runs, region_of_run, begun_by_row } = regions;
        let numbers = vec![answer, center, columns as u32];
        let mut narrow = VecDeque::from([numbers, region_of_run, begun_by_row, layers]);
        narrow.extend([proof.witnesses, proof.ruled_out_by]);
        narrow.extend(graph.into_iter().flat_map(|graph| [graph.starts, graph.neighbours]));
        Self { narrow, wide: [Arc::new(cast_vec(runs))].into(), words: 0 }
    }

    pub fn into_solved(mut self) -> Solved {
        let numbers = self.take_narrow();
        let Some(runs) = self.take_wide() else {
            return Solved::Painter(StrokeIndex {
                red: numbers[0],
                blue: numbers[1],
                green_cells: numbers[2],
                before_block: self.take_narrow(),
            });
        };
        Solved::Flood(Rc::new(fast::Solution {
            answer: numbers[0],
            center: numbers[1],
            regions: Regions {
                columns: numbers[2] as usize,
                runs: cast_vec(runs),
                region_of_run: self.take_narrow(),
                begun_by_row: self.take_narrow(),
            },
            layers: self.take_narrow(),
            proof: Proof { witnesses: self.take_narrow(), ruled_out_by: self.take_narrow() },
            graph: (!self.narrow.is_empty())
                .then(|| Graph { starts: self.take_narrow(), neighbours: self.take_narrow() }),
        }))
    }
}

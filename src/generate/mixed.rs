//! Data that catches bugs: distinct boards of every shape and family, within the judge's limits.
//!
//! The smallest come first, so that the first case that a program gets wrong is easy to follow.
//! At the end, large and small take turns, which shows up state that is not reset between cases.

use super::recipe::{Family, Recipe};
use crate::check::Mistake;
use crate::{Board, Puzzle};
use fastrand::Rng;
use std::collections::HashSet;

pub const USUAL_CASES: usize = 100;

/// The longest side of a board that can be worked by hand.
const SMALL_SIDE: usize = 8;
/// One case in this many is a small one that follows a large one.
const CASES_PER_FOLLOWER: usize = 12;

/// The first `cases` of: each known mistake's smallest board, the extremes, and random boards.
pub fn boards(puzzle: Puzzle, cases: usize, seed: u64) -> Vec<Board> {
    let mut maker = Maker::new(puzzle, seed);
    let traps = Mistake::all_for(puzzle).iter().map(Mistake::smallest);
    let extremes = maker.extremes();
    let random = Shape::ROUND.into_iter().cycle().map(|shape| maker.any_board(shape));
    let mut boards = distinct(traps.chain(extremes).chain(random), cases);

    let followers = take_followers(&mut boards);
    boards.sort_by_key(Board::cell_count);
    let largest = boards.split_off(boards.len() - followers.len());
    for (large, small) in largest.into_iter().zip(followers) {
        boards.push(large);
        boards.push(small);
    }
    boards
}

/// Small boards alone, smallest first. A program runs thousands of them in a moment, which finds
/// the bugs that few boards show.
pub fn small_boards(puzzle: Puzzle, cases: usize, seed: u64) -> Vec<Board> {
    let mut maker = Maker::new(puzzle, seed);
    let mut boards = distinct(std::iter::repeat_with(|| maker.any_board(Shape::Small)), cases);
    boards.sort_by_key(Board::cell_count);
    boards
}

fn distinct(boards: impl Iterator<Item = Board>, count: usize) -> Vec<Board> {
    let mut seen = HashSet::new();
    boards.filter(|board| seen.insert(board.clone())).take(count).collect()
}

/// Removes the small boards that will follow large ones. It takes the last few, so that the known
/// mistakes' boards stay at the start.
fn take_followers(boards: &mut Vec<Board>) -> Vec<Board> {
    let wanted = boards.len() / CASES_PER_FOLLOWER;
    let is_small = |board: &mut Board| board.cell_count() <= SMALL_SIDE * SMALL_SIDE;
    boards.reverse();
    let followers = boards.extract_if(.., is_small).take(wanted).collect();
    boards.reverse();
    followers
}

#[derive(Clone, Copy)]
enum Shape {
    Tiny,
    Small,
    Row,
    Column,
    Wide,
    Tall,
    Any,
}

impl Shape {
    /// Most are small, so that a slow language gets through the data in seconds.
    const ROUND: [Self; 10] = [
        Self::Tiny,
        Self::Small,
        Self::Wide,
        Self::Small,
        Self::Tall,
        Self::Row,
        Self::Small,
        Self::Column,
        Self::Tiny,
        Self::Any,
    ];
}

struct Maker {
    /// The judge's limits.
    largest: Recipe,
    rng: Rng,
}

impl Maker {
    fn new(puzzle: Puzzle, seed: u64) -> Self {
        Self { largest: Recipe::new(puzzle), rng: Rng::with_seed(seed) }
    }

    /// The smallest and largest boards of one letter, the longest row and column, and each family at
    /// the largest size.
    fn extremes(&mut self) -> Vec<Board> {
        let Recipe { puzzle, rows, columns, .. } = self.largest;
        let mut boards = Vec::new();
        for value in 0..puzzle.letters().len() {
            boards.push(Board::from_fn(puzzle, 1, 1, |_| value));
            boards.push(Board::from_fn(puzzle, rows, columns, |_| value));
        }
        // Neighbours all differ, which gives Flood its longest paths.
        let letters = puzzle.letters().len();
        boards.push(Board::from_fn(puzzle, 1, columns, |cell| cell.column % letters));
        boards.push(Board::from_fn(puzzle, rows, 1, |cell| cell.row % letters));
        for &family in Family::all_for(puzzle) {
            boards.push(Recipe { family, ..self.largest }.board(&mut self.rng));
        }
        boards
    }

    fn any_board(&mut self, shape: Shape) -> Board {
        let (rows, columns) = self.size(shape);
        let families = Family::all_for(self.largest.puzzle);
        // On a small board the other families have few forms.
        let is_noise = self.rng.bool();
        let family =
            if is_noise { Family::Noise } else { families[self.between(0, families.len() - 1)] };
        let density = Some(0.2 + 0.7 * self.rng.f64());
        Recipe { family, rows, columns, density, ..self.largest }.board(&mut self.rng)
    }

    fn size(&mut self, shape: Shape) -> (usize, usize) {
        let Recipe { rows, columns, .. } = self.largest;
        match shape {
            Shape::Tiny => (self.between(2, 4), self.between(2, 4)),
            Shape::Small => (self.between(2, SMALL_SIDE), self.between(2, SMALL_SIDE)),
            Shape::Row => (1, self.between(2, columns)),
            Shape::Column => (self.between(2, rows), 1),
            Shape::Wide => (self.between(2, 5), self.between(SMALL_SIDE, columns)),
            Shape::Tall => (self.between(SMALL_SIDE, rows), self.between(2, 5)),
            Shape::Any => (self.between(SMALL_SIDE, rows), self.between(SMALL_SIDE, columns)),
        }
    }

    fn between(&mut self, least: usize, most: usize) -> usize {
        self.rng.u32(least as u32..=most as u32) as usize
    }
}

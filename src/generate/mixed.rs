//! Data that catches bugs: boards of every shape and family, within the judge's limits.
//!
//! A wrong program may crash or lose its place, so what it can answer comes before what may stop
//! it: small squares, then wide boards, then tall ones and the largest. At the end, large boards
//! take turns with small squares that came before, which shows up state that is not reset.

use super::recipe::{Family, Recipe};
use crate::check::Mistake;
use crate::{Board, Puzzle};
use fastrand::Rng;
use std::collections::HashSet;

pub const USUAL_CASES: usize = 100;

/// The longest side of a board that can be worked by hand.
const SMALL: usize = 8;
/// One case in this many is a repeat that follows a large one.
const CASES_PER_REPEAT: usize = 12;

/// The first `cases` of: each known mistake's smallest board, the extremes, and random boards.
pub fn boards(puzzle: Puzzle, cases: usize, seed: u64) -> Vec<Board> {
    let rng = &mut Rng::with_seed(seed);
    let traps = Mistake::all_for(puzzle).iter().map(Mistake::smallest);
    let extremes = extremes(puzzle, rng);
    let random = (0..).map(|turn| {
        let size = size_for(turn, puzzle, rng);
        let board = any_board(puzzle, size, rng);
        // Green is 3, and nearly every picture has some. Those with none show if it is to blame.
        Board::from_fn(puzzle, size.0, size.1, |cell| {
            board.get(cell) % if turn % 4 == 0 { 3 } else { 4 }
        })
    });
    let repeats = cases / CASES_PER_REPEAT;
    let mut boards = distinct(traps.chain(extremes).chain(random), cases - repeats);
    boards.sort_by_key(|board| (stage(board), board.cell_count()));

    let squares = boards.iter().take_while(|board| stage(board) == 0).count();
    let largest = boards.split_off(boards.len() - repeats);
    for (turn, large) in largest.into_iter().enumerate() {
        let repeat = boards[squares - 1 - turn * squares / repeats].clone();
        boards.extend([large, repeat]);
    }
    boards
}

fn stage(board: &Board) -> u8 {
    match (board.size().rows, board.size().columns) {
        (rows @ ..=SMALL, columns) if rows == columns => 0,
        // These cover every board so far, so leftovers cannot spoil the first that are not square.
        (SMALL, SMALL..) => 1,
        (rows, columns) if rows < columns => 2,
        _ => 3,
    }
}

/// Small boards alone, smallest first. A program runs thousands of them in a moment, which finds
/// the bugs that few boards show.
pub fn small_boards(puzzle: Puzzle, cases: usize, seed: u64) -> Vec<Board> {
    let rng = &mut Rng::with_seed(seed);
    let small = || any_board(puzzle, (between(2, SMALL, rng), between(2, SMALL, rng)), rng);
    let mut boards = distinct(std::iter::repeat_with(small), cases);
    boards.sort_by_key(Board::cell_count);
    boards
}

fn distinct(boards: impl Iterator<Item = Board>, count: usize) -> Vec<Board> {
    let mut seen = HashSet::new();
    boards.filter(|board| seen.insert(board.clone())).take(count).collect()
}

/// The smallest and largest boards of one letter, the longest row and column, each family at the
/// largest size, and boards just wider than the small squares.
fn extremes(puzzle: Puzzle, rng: &mut Rng) -> Vec<Board> {
    let largest @ Recipe { rows, columns, .. } = Recipe::new(puzzle);
    let letters = puzzle.letters().len();
    let mut boards = Vec::new();
    for value in 0..letters {
        boards.push(Board::from_fn(puzzle, 1, 1, |_| value));
        boards.push(Board::from_fn(puzzle, rows, columns, |_| value));
    }
    // Neighbours all differ, which gives Flood its longest paths.
    for (rows, columns) in [(1, columns), (rows, 1), (3, 3)] {
        boards.push(Board::from_fn(puzzle, rows, columns, |it| (it.row + it.column) % letters));
    }
    for &family in Family::all_for(puzzle) {
        boards.push(Recipe { family, ..largest }.board(rng));
    }
    for columns in [SMALL, SMALL + 4, SMALL + 6, 2 * SMALL] {
        boards.push(Recipe { rows: SMALL, columns, ..largest }.board(rng));
    }
    boards
}

fn any_board(puzzle: Puzzle, (rows, columns): (usize, usize), rng: &mut Rng) -> Board {
    let families = Family::all_for(puzzle);
    // On a small board the other families have few forms.
    let family =
        if rng.bool() { Family::Noise } else { families[between(0, families.len() - 1, rng)] };
    let density = Some(0.2 + 0.7 * rng.f64());
    Recipe { family, rows, columns, density, ..Recipe::new(puzzle) }.board(rng)
}

/// Shapes take turns. Most are small, so that a slow language gets through the data in seconds.
fn size_for(turn: usize, puzzle: Puzzle, rng: &mut Rng) -> (usize, usize) {
    let side = between(3, SMALL, rng);
    let short = between(2, 5, rng);
    let [long, other] = [(); 2].map(|()| between(SMALL, Recipe::new(puzzle).rows, rng));
    let square = (side, side);
    let round = [
        square,
        (short, side),
        (short, long),
        square,
        (long, short),
        (1, long),
        square,
        (side, short),
        (short, side),
        (long, 1),
        (long, other),
    ];
    round[turn % round.len()]
}

fn between(least: usize, most: usize, rng: &mut Rng) -> usize {
    rng.u32(least as u32..=most as u32) as usize
}

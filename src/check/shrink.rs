//! Makes a failing input smaller, by trying smaller ones and keeping each that still fails.
//!
//! Cases go first, then rows and columns, then the paint in the cells. One cut can make way for
//! another, so the round repeats until it changes nothing.

use crate::grid::Size;
use crate::{Board, Cell};
use std::collections::HashSet;

/// When a failure needs hundreds of cells, trying them one by one is slow and gains little. So
/// runs of items stop getting shorter once there are this many.
const ENOUGH_RUNS: usize = 32;

/// The last input for which `fails` was true, or `cases` itself if it never was.
pub fn shrink(mut cases: Vec<Board>, fails: &mut dyn FnMut(&[Board]) -> bool) -> Vec<Board> {
    // Different cuts often give the same input. One that failed was kept, and never comes again.
    let mut tried = HashSet::new();
    let mut fails = |cases: &[Board]| tried.insert(cases.to_vec()) && fails(cases);
    loop {
        let before = cases.clone();
        cases = fewest(cases, |kept| !kept.is_empty() && fails(kept));
        for cut in [drop_rows, drop_columns, drop_crosses, blank_cells, split_green] {
            for case in 0..cases.len() {
                let mut trial = cases.clone();
                cases[case] = cut(cases[case].clone(), &mut |board| {
                    trial[case] = board.clone();
                    fails(&trial)
                });
            }
        }
        if cases == before {
            return cases;
        }
    }
}

/// Drops runs of items for as long as the rest fail: halves at first, and single items at last.
/// Later items go first, which keeps the earliest failing case, and that is the smallest.
fn fewest<T: Clone>(mut items: Vec<T>, mut fails: impl FnMut(&[T]) -> bool) -> Vec<T> {
    let mut run = items.len();
    loop {
        run = run.div_ceil(2);
        let mut end = items.len();
        while end > 0 {
            let start = end.saturating_sub(run);
            let rest = [&items[..start], &items[end..]].concat();
            if fails(&rest) {
                items = rest;
            }
            end = start;
        }
        if run <= 1 || items.len() / run >= ENOUGH_RUNS {
            return items;
        }
    }
}

type Test<'a> = &'a mut dyn FnMut(&Board) -> bool;

/// Keeps as few of `count` lines as still fail, where `build` makes the board from those kept.
fn fewest_lines(count: usize, build: impl Fn(&[usize]) -> Board, fails: Test) -> Board {
    build(&fewest((0..count).collect(), |kept| !kept.is_empty() && fails(&build(kept))))
}

/// The cells where `rows` and `columns` cross.
fn part(board: &Board, rows: &[usize], columns: &[usize]) -> Board {
    let value = |cell: Cell| board.get(Cell::new(rows[cell.row], columns[cell.column]));
    Board::from_fn(board.puzzle(), rows.len(), columns.len(), value)
}

fn drop_rows(board: Board, fails: Test) -> Board {
    let Size { rows, columns } = board.size();
    let all_columns: Vec<_> = (0..columns).collect();
    fewest_lines(rows, |kept| part(&board, kept, &all_columns), fails)
}

fn drop_columns(board: Board, fails: Test) -> Board {
    let Size { rows, columns } = board.size();
    let all_rows: Vec<_> = (0..rows).collect();
    fewest_lines(columns, |kept| part(&board, &all_rows, kept), fails)
}

/// Drops a row and a column together, which keeps a square square and shortens a diagonal whole.
fn drop_crosses(board: Board, fails: Test) -> Board {
    let Size { rows, columns } = board.size();
    let side = rows.min(columns);
    let lines = |kept: &[usize], count| kept.iter().copied().chain(side..count).collect::<Vec<_>>();
    fewest_lines(side, |kept| part(&board, &lines(kept, rows), &lines(kept, columns)), fails)
}

fn painted_cells(board: &Board) -> Vec<Cell> {
    let Size { rows, columns } = board.size();
    let cells = (0..rows * columns).map(|index| Cell::new(index / columns, index % columns));
    cells.filter(|&cell| board.get(cell) != 0).collect()
}

fn blank_cells(board: Board, fails: Test) -> Board {
    let Size { rows, columns } = board.size();
    let with_only = |kept: &[Cell]| {
        let mut plainer = Board::from_fn(board.puzzle(), rows, columns, |_| 0);
        kept.iter().for_each(|&cell| plainer.set(cell, board.get(cell)));
        plainer
    };
    with_only(&fewest(painted_cells(&board), |kept| fails(&with_only(kept))))
}

/// Leaves a green cell only red or only blue, where that is enough.
fn split_green(mut board: Board, fails: Test) -> Board {
    const RED: usize = 1;
    const BLUE: usize = 2;
    for cell in painted_cells(&board) {
        for value in [RED, BLUE] {
            if board.get(cell) == RED + BLUE {
                let mut plainer = board.clone();
                plainer.set(cell, value);
                if fails(&plainer) {
                    board = plainer;
                }
            }
        }
    }
    board
}

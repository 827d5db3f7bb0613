//! Makes a failing input smaller, by trying smaller ones and keeping each that still fails.
//!
//! Cases go first, then rows and columns, then the paint in the cells. One cut can make way for
//! another, so the round repeats until it changes nothing.

use crate::grid::Size;
use crate::{Board, Cell};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// When a failure needs hundreds of cells, trying them one by one is slow and gains little. So
/// items are never split into many more than this number of groups.
const ENOUGH_GROUPS: usize = 32;

/// The last input for which `fails` was true, or `cases` itself if it never was. An error from
/// `fails` stops the search at once.
pub fn shrink<E>(
    mut cases: Vec<Board>,
    mut fails: impl FnMut(&[Board]) -> Result<bool, E>,
) -> Result<Vec<Board>, E> {
    // Different cuts often give the same input, which need not be run again. A hash of each input
    // is enough to notice that, and copies could take gigabytes.
    let mut tried = HashSet::new();
    let hasher = RandomState::new();
    let mut fails = |cases: &[Board]| Ok(tried.insert(hasher.hash_one(cases)) && fails(cases)?);
    loop {
        let before = cases.clone();
        cases = fewest(cases, |kept| Ok(!kept.is_empty() && fails(kept)?))?;
        for cut in [drop_rows, drop_columns, drop_crosses, blank_cells, split_green] {
            for case in 0..cases.len() {
                cases[case] = cut(cases[case].clone(), &mut |board| {
                    cases[case] = board.clone();
                    fails(&cases)
                })?;
            }
        }
        if cases == before {
            return Ok(cases);
        }
    }
}

/// Drops groups of items for as long as the rest fail: halves at first, and single items at last.
/// Later items go first, which keeps the earliest failing case, and that is the smallest.
fn fewest<T: Clone, E>(
    mut items: Vec<T>,
    mut fails: impl FnMut(&[T]) -> Result<bool, E>,
) -> Result<Vec<T>, E> {
    let mut group = items.len();
    loop {
        group = group.div_ceil(2);
        let mut end = items.len();
        while end > 0 {
            let start = end.saturating_sub(group);
            let rest = [&items[..start], &items[end..]].concat();
            if fails(&rest)? {
                items = rest;
            }
            end = start;
        }
        if group <= 1 || items.len() / group >= ENOUGH_GROUPS {
            return Ok(items);
        }
    }
}

type Test<'a, E> = &'a mut dyn FnMut(&Board) -> Result<bool, E>;

/// Keeps as few of `count` lines as still fail, where `build` makes the board from those kept.
fn fewest_lines<E>(
    count: usize,
    build: impl Fn(&[usize]) -> Board,
    fails: Test<E>,
) -> Result<Board, E> {
    let kept = fewest((0..count).collect(), |kept| Ok(!kept.is_empty() && fails(&build(kept))?))?;
    Ok(build(&kept))
}

/// The cells where `rows` and `columns` cross.
fn part(board: &Board, rows: &[usize], columns: &[usize]) -> Board {
    let value = |cell: Cell| board.get(Cell::new(rows[cell.row], columns[cell.column]));
    Board::from_fn(board.puzzle(), rows.len(), columns.len(), value)
}

fn drop_rows<E>(board: Board, fails: Test<E>) -> Result<Board, E> {
    let Size { rows, columns } = board.size();
    let all_columns: Vec<_> = (0..columns).collect();
    fewest_lines(rows, |kept| part(&board, kept, &all_columns), fails)
}

fn drop_columns<E>(board: Board, fails: Test<E>) -> Result<Board, E> {
    let Size { rows, columns } = board.size();
    let all_rows: Vec<_> = (0..rows).collect();
    fewest_lines(columns, |kept| part(&board, &all_rows, kept), fails)
}

/// Drops a row and a column together, which keeps a square square and shortens a diagonal whole.
fn drop_crosses<E>(board: Board, fails: Test<E>) -> Result<Board, E> {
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

fn blank_cells<E>(board: Board, fails: Test<E>) -> Result<Board, E> {
    let with_only = |kept: &[Cell]| {
        let mut plainer = Board::blank(board.puzzle(), board.size());
        kept.iter().for_each(|&cell| plainer.set(cell, board.get(cell)));
        plainer
    };
    Ok(with_only(&fewest(painted_cells(&board), |kept| fails(&with_only(kept)))?))
}

/// Leaves a green cell only red or only blue, where that is enough.
fn split_green<E>(mut board: Board, fails: Test<E>) -> Result<Board, E> {
    const RED: usize = 1;
    const BLUE: usize = 2;
    for cell in painted_cells(&board) {
        for value in [RED, BLUE] {
            if board.get(cell) == RED + BLUE {
                let mut plainer = board.clone();
                plainer.set(cell, value);
                if fails(&plainer)? {
                    board = plainer;
                }
            }
        }
    }
    Ok(board)
}

//! Slow, plain solvers that share no code with the crate, and boards to try them on.
#![allow(dead_code, reason = "each test file uses its own share")]

use paint_grid::{Board, input};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::{BTreeSet, HashSet, VecDeque};

pub type Rows = Vec<Vec<u8>>;
/// A row and a column, from 0.
pub type Place = (usize, usize);

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(3781),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Boards of `letters`. Repeating a letter makes it commoner.
pub fn boards(
    letters: &'static str,
    most_rows: usize,
    most_columns: usize,
) -> impl Strategy<Value = Rows> {
    (1..=most_rows, 1..=most_columns).prop_flat_map(move |(rows, columns)| {
        prop::collection::vec(
            prop::collection::vec(prop::sample::select(letters.as_bytes()), columns),
            rows,
        )
    })
}

pub fn text_of(rows: &Rows) -> String {
    String::from_utf8(rows.join(&b'/')).unwrap()
}

pub fn board_of(rows: &Rows) -> Board {
    input::read_one(&text_of(rows)).unwrap()
}

pub fn rows_of(board: &Board) -> Rows {
    board.to_text('/').split('/').map(|row| row.bytes().collect()).collect()
}

fn neighbours(rows: &Rows, (r, c): Place) -> Vec<Place> {
    let around = [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
    around.into_iter().filter(|&(r, c)| r < rows.len() && c < rows[0].len()).collect()
}

fn region_at(rows: &Rows, start: Place) -> Vec<Place> {
    let (mut cells, mut seen, mut done) = (vec![start], HashSet::from([start]), 0);
    while done < cells.len() {
        for (r, c) in neighbours(rows, cells[done]) {
            if rows[r][c] == rows[start.0][start.1] && seen.insert((r, c)) {
                cells.push((r, c));
            }
        }
        done += 1;
    }
    cells
}

pub fn flipped(rows: &Rows, start: Place) -> Rows {
    let mut after = rows.clone();
    for (r, c) in region_at(rows, start) {
        after[r][c] = if rows[r][c] == b'X' { b'O' } else { b'X' };
    }
    after
}

/// The region graph, by flood fill.
pub struct RegionGraph {
    pub label: Vec<Vec<usize>>,
    pub first_cells: Vec<Place>,
    pub touching: Vec<BTreeSet<usize>>,
}

impl RegionGraph {
    pub fn new(rows: &Rows) -> Self {
        let cells = || (0..rows.len()).flat_map(|r| (0..rows[0].len()).map(move |c| (r, c)));
        let (mut label, mut first_cells) =
            (vec![vec![usize::MAX; rows[0].len()]; rows.len()], Vec::new());
        for (r, c) in cells() {
            if label[r][c] == usize::MAX {
                region_at(rows, (r, c))
                    .into_iter()
                    .for_each(|(r, c)| label[r][c] = first_cells.len());
                first_cells.push((r, c));
            }
        }
        let mut touching = vec![BTreeSet::new(); first_cells.len()];
        for (r, c) in cells() {
            let others = neighbours(rows, (r, c)).into_iter().map(|(r, c)| label[r][c]);
            touching[label[r][c]].extend(others.filter(|&other| other != label[r][c]));
        }
        Self { label, first_cells, touching }
    }

    pub fn distances(&self, start: usize) -> Vec<u32> {
        let (mut distances, mut queue) =
            (vec![u32::MAX; self.touching.len()], VecDeque::from([start]));
        distances[start] = 0;
        while let Some(region) = queue.pop_front() {
            for &next in &self.touching[region] {
                if distances[next] == u32::MAX {
                    distances[next] = distances[region] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    /// The radius, and the first cell of the first central region, by a search from every region.
    pub fn radius_and_center(&self) -> (u32, Place) {
        let cost = |start: usize| {
            (self.distances(start).into_iter().max().unwrap(), self.first_cells[start])
        };
        (0..self.touching.len()).map(cost).min().unwrap()
    }
}

/// Painter's strokes as (colour, from, to), by rubbing each one out as a scan meets it.
pub fn painter_strokes(rows: &Rows) -> Vec<(u8, Place, Place)> {
    let (mut rows, mut strokes) = (rows.clone(), Vec::new());
    for (r, c) in
        (0..rows.len()).flat_map(|r| (0..rows[0].len()).map(move |c| (r, c))).collect::<Vec<_>>()
    {
        for (colour, other, step) in [(b'R', b'B', 1), (b'B', b'R', -1)] {
            let (mut at, mut last) = ((r, c), None);
            while let Some(cell) = rows.get_mut(at.0).and_then(|row| row.get_mut(at.1))
                && (*cell == colour || *cell == b'G')
            {
                *cell = if *cell == b'G' { other } else { b'.' };
                (last, at) = (Some(at), (at.0 + 1, at.1.wrapping_add_signed(step)));
            }
            strokes.extend(last.map(|to| (colour, (r, c), to)));
        }
    }
    strokes
}

//! Boards of one family and one size.

use crate::painter::{Ink, Paint};
use crate::{Board, Cell, Puzzle};
use fastrand::Rng;
use serde::Deserialize;
use std::f64::consts::PI;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Family {
    /// Each cell at random. Density is the share that is black, or painted
    Noise,
    /// Flood. Density is the share of cells that are flipped
    Checkerboard,
    /// Flood: smooth islands
    Blobs,
    /// Flood: circles around one point
    Rings,
    /// Flood: one winding corridor
    Spiral,
    /// Flood: diagonal bands
    Stripes,
    /// Flood: a checkered sphere laid flat
    Globe,
    /// Flood: a checkered frame around a plain middle, which is slow to solve
    Dartboard,
    /// Painter: real strokes. Density is roughly the share of cells that they cover
    Strokes,
}

impl Family {
    pub fn all_for(puzzle: Puzzle) -> &'static [Self] {
        use Family::*;
        match puzzle {
            Puzzle::Flood => {
                &[Noise, Checkerboard, Blobs, Rings, Spiral, Stripes, Globe, Dartboard]
            }
            Puzzle::Painter => &[Noise, Strokes],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub puzzle: Puzzle,
    pub family: Family,
    pub rows: usize,
    pub columns: usize,
    /// From 0 to 1. Without it, a checkerboard is clean and the rest are half full.
    pub density: Option<f64>,
    pub cases: usize,
    pub seed: u64,
}

impl Recipe {
    /// One board of noise, as large as the puzzle's judge allows.
    pub fn new(puzzle: Puzzle) -> Self {
        let (rows, columns) = match puzzle {
            Puzzle::Flood => (40, 40),
            // The statement promises fewer than 50 columns, but the contest's data has 50.
            Puzzle::Painter => (50, 50),
        };
        Self { puzzle, family: Family::Noise, rows, columns, density: None, cases: 1, seed: 1 }
    }

    pub fn boards(self) -> impl ExactSizeIterator<Item = Board> {
        let mut rng = Rng::with_seed(self.seed);
        (0..self.cases).map(move |_| self.board(&mut rng))
    }

    pub(super) fn board(&self, rng: &mut Rng) -> Board {
        let Self { puzzle, family, rows, columns, .. } = *self;
        let density =
            self.density.unwrap_or(if family == Family::Checkerboard { 0.0 } else { 0.5 });
        let height = rows as f64;
        let width = columns as f64;
        let side = rows.max(columns) as f64;
        let flood = |is_black: &mut dyn FnMut(Cell) -> bool| {
            Board::from_fn(Puzzle::Flood, rows, columns, |cell| usize::from(is_black(cell)))
        };
        let is_odd = |bands: f64| bands.floor() as i64 & 1 == 1;
        let middle = (height * (0.45 + 0.1 * rng.f64()), width * (0.45 + 0.1 * rng.f64()));
        // Distance from the middle, and the angle around it in half turns.
        let polar = |cell: Cell| {
            let y = cell.row as f64 + 0.5 - middle.0;
            let x = cell.column as f64 + 0.5 - middle.1;
            ((x * x + y * y).sqrt(), libm::atan2(y, x) / PI)
        };
        let band = 2.0 + rng.f64() * (side / 20.0).min(2.0);
        match family {
            Family::Noise => Board::from_fn(puzzle, rows, columns, |_| {
                if rng.f64() < density {
                    rng.u32(1..puzzle.letters().len() as u32) as usize
                } else {
                    0
                }
            }),
            Family::Checkerboard => flood(&mut |cell| {
                (cell.row + cell.column).is_multiple_of(2) != (rng.f64() < density)
            }),
            Family::Blobs => {
                let height_at = hills(rows, columns, (side.sqrt() * 0.55).max(1.5), rng);
                flood(&mut |cell| height_at(cell) < density)
            }
            Family::Rings => flood(&mut |cell| is_odd(polar(cell).0 / band)),
            Family::Spiral => flood(&mut |cell| is_odd(polar(cell).0 / band + polar(cell).1)),
            Family::Stripes => flood(&mut |cell| is_odd((cell.row + cell.column) as f64 / band)),
            Family::Globe => {
                // Stereographic projection: the middle is one pole, and the far corners near the other.
                let bands = (side / 8.0).max(4.0).round();
                let equator = side / 6.0;
                flood(&mut |cell| {
                    let (distance, longitude) = polar(cell);
                    is_odd(2.0 * libm::atan(distance / equator) / PI * bands)
                        != is_odd(longitude * bands)
                })
            }
            Family::Dartboard => {
                // The graph is a tube with a cap at each end, so every region around its middle is a centre.
                let depth = (height.min(width) * (0.28 + 0.04 * rng.f64())) as usize;
                flood(&mut |Cell { row, column }| {
                    let down = row.min(rows - 1 - row);
                    let across = column.min(columns - 1 - column);
                    let sector = if across > depth {
                        column
                    } else if down > depth {
                        row
                    } else {
                        0
                    };
                    (1..=depth).contains(&down.min(across)) && (down.min(across) + sector) % 2 == 1
                })
            }
            Family::Strokes => Board::Painter(strokes(rows, columns, density, rng)),
        }
    }
}

/// Each cell's height: random on a coarse lattice, with slopes between.
fn hills(rows: usize, columns: usize, spacing: f64, rng: &mut Rng) -> impl Fn(Cell) -> f64 + use<> {
    let [down, per_row] = [rows, columns].map(|cells| (cells as f64 / spacing) as usize + 2);
    let heights: Vec<_> = (0..down * per_row).map(|_| rng.f64()).collect();
    move |cell| {
        let y = cell.row as f64 / spacing;
        let x = cell.column as f64 / spacing;
        let along = |row: usize| {
            let pair = &heights[row * per_row + x as usize..];
            pair[0] + (pair[1] - pair[0]) * x.fract()
        };
        along(y as usize) + (along(y as usize + 1) - along(y as usize)) * y.fract()
    }
}

fn strokes(rows: usize, columns: usize, density: f64, rng: &mut Rng) -> Paint {
    let mut paint = Paint::blank(rows, columns);
    let longest = rows.min(columns) as u32;
    let mut cells_left = (rows * columns) as f64 * density * 1.3;
    while cells_left > 0.0 {
        let ink = Ink::BOTH[usize::from(rng.bool())];
        let middle = Cell::new(rng.u32(..rows as u32) as usize, rng.u32(..columns as u32) as usize);
        let length = rng.u32(1..=longest) as isize;
        for cell in (0..length).map(|step| ink.along(middle, step - length / 2)) {
            if paint.red.contains(cell) {
                paint.set_value(cell, paint.value(cell) | ink.bit());
                cells_left -= 1.0;
            }
        }
    }
    paint
}

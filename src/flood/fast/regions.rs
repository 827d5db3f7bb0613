//! Finds the regions: connected cells of one colour.
//!
//! A flood fill would visit every cell. We visit every *run* instead, a stretch of one colour in
//! one row, and let union-find join runs that overlap a run of their colour in the row above:
//!
//! ```text
//!     X X O X        runs  0 0 1 2        regions  0 0 1 0
//!     O X X X              3 4 4 4                 2 0 0 0
//! ```
//!
//! Bit operations find the runs and the overlaps, 64 cells at a time. The cost is close to linear
//! in the number of runs, plus one step for every 64 cells.

use super::union_find::unite;
use crate::grid::{BitGrid, Cell, left_neighbours, low_bits, ones};
use serde::{Deserialize, Serialize};

/// The runs that cross 64 cells of a row. Runs are numbered in reading order.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Runs {
    black: u64,
    /// The cells where a run begins.
    starts: u64,
    /// How many runs begin before these cells.
    before: u64,
}

impl Runs {
    /// The run that covers `bit`, found by counting the runs that have begun by then.
    #[inline]
    fn at(self, bit: usize) -> usize {
        self.before as usize + (self.starts << (63 - bit)).count_ones() as usize - 1
    }
}

/// A board's regions, numbered in the reading order of their first cells.
#[derive(Serialize, Deserialize)]
pub struct Regions {
    columns: usize,
    runs: Vec<Runs>,
    region_of_run: Vec<u32>,
    /// For each row, how many regions have begun by its end.
    begun_by_row: Vec<u32>,
}

/// Not every x86-64 processor has an instruction that counts bits. So this is compiled with it and
/// without, and chooses when it runs. Only what is inlined into it gets the instruction.
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+popcnt")))]
fn label(black: &BitGrid) -> Regions {
    let mut regions = Regions::unlabelled(black);
    let parents = regions.join_overlapping_runs();
    regions.number(parents);
    regions
}

impl Regions {
    pub fn new(black: &BitGrid) -> Self {
        label(black)
    }

    /// The runs alone.
    #[inline(always)]
    fn unlabelled(black: &BitGrid) -> Self {
        let mut runs = Vec::with_capacity(black.words().len());
        let mut before = 0;
        for row in black.words().chunks(black.words_per_row()) {
            for (word, &colours) in row.iter().enumerate() {
                let changes = colours ^ left_neighbours(row, word) | u64::from(word == 0);
                let starts = changes & low_bits(black.columns() - 64 * word);
                runs.push(Runs { black: colours, starts, before });
                before += u64::from(starts.count_ones());
            }
        }
        let columns = black.columns();
        Self { columns, runs, region_of_run: Vec::new(), begun_by_row: Vec::new() }
    }

    /// A union-find forest over the runs, in which a parent never comes after its child.
    #[inline(always)]
    fn join_overlapping_runs(&self) -> Vec<u32> {
        let run_count = self.runs[self.runs.len() - 1].at(63) + 1;
        let mut parents: Vec<u32> = (0..run_count as u32).collect();
        for (&above, &here) in self.runs.iter().zip(&self.runs[self.words_per_row()..]) {
            let same = !(above.black ^ here.black);
            // A run that has only just begun is still alone, so it can simply adopt a parent.
            for bit in ones(same & here.starts) {
                parents[here.at(bit)] = parents[above.at(bit)];
            }
            for bit in ones(same & above.starts & !here.starts) {
                unite(&mut parents, above.at(bit), here.at(bit));
            }
        }
        parents
    }

    /// Overwrites each run's parent with its region. The parent comes earlier, so has its own.
    fn number(&mut self, mut parents: Vec<u32>) {
        let mut count = 0;
        let rows = self.runs.chunks(self.words_per_row());
        self.begun_by_row.extend(rows.map(|row| {
            for run in row[0].before as usize..row[row.len() - 1].at(63) + 1 {
                let parent = parents[run] as usize;
                // Written without a branch, since on a random board it could not be predicted.
                parents[run] = count;
                parents[run] = parents[parent];
                count += u32::from(parent == run);
            }
            count
        }));
        self.region_of_run = parents;
    }

    fn words_per_row(&self) -> usize {
        self.columns.div_ceil(64)
    }

    pub fn rows(&self) -> usize {
        self.begun_by_row.len()
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn count(&self) -> usize {
        self.begun_by_row[self.begun_by_row.len() - 1] as usize
    }

    /// The region that holds `cell`.
    #[inline]
    pub fn at(&self, cell: Cell) -> u32 {
        let runs = self.runs[cell.row * self.words_per_row() + cell.column / 64];
        self.region_of_run[runs.at(cell.column % 64)]
    }

    /// A region's first cell in reading order.
    pub fn first_cell(&self, region: u32) -> Cell {
        let row = self.begun_by_row.partition_point(|&begun| begun <= region);
        let words = &self.runs[row * self.words_per_row()..][..self.words_per_row()];
        // Each region that begins earlier in the row has a run there, so those can be passed over.
        let begun_above = row.checked_sub(1).map_or(0, |above| self.begun_by_row[above]);
        let earliest = words[0].before as usize + (region - begun_above) as usize;
        let later = self.region_of_run[earliest..].iter().position(|&own| own == region);
        let run = (earliest + later.expect("the region begins in this row")) as u64;
        let word = words.partition_point(|runs| runs.before <= run) - 1;
        let bit = ones(words[word].starts).nth((run - words[word].before) as usize);
        Cell::new(row, 64 * word + bit.expect("the run begins in this word"))
    }

    /// Calls `visit` at least once for every two regions that touch.
    ///
    /// Nearly every border merely carries on from the row above. Below the top row, a new one can
    /// begin in only two ways, and bit operations find both:
    ///
    /// ```text
    ///     X X X X      a run lies wholly under       O X      four cells meet
    ///     X O O X      the other colour              X O      as on a chessboard
    /// ```
    #[inline(always)]
    pub fn for_each_border(&self, mut visit: impl FnMut(u32, u32)) {
        let region = &self.region_of_run[..];
        let width = self.words_per_row();
        for pair in region[..=self.runs[width - 1].at(63)].windows(2) {
            visit(pair[1], pair[0]);
        }
        for (upper, row) in self.runs.chunks(width).zip(self.runs[width..].chunks(width)) {
            for (word, (&above, &here)) in upper.iter().zip(row).enumerate() {
                let differs = above.black ^ here.black;
                let last_cell = 1 << (self.columns - 1 - 64 * word).min(63);
                let ends = here.starts >> 1 | last_cell;
                // Adding 1 at a run's start carries to its end, unless a like cell above stops it.
                let carried = (differs & !ends) + (here.starts & differs);
                for bit in ones(carried & ends & differs) {
                    visit(region[here.at(bit)], region[above.at(bit)]);
                }
                for bit in ones(differs & here.starts & above.starts & !u64::from(word == 0)) {
                    visit(region[here.at(bit)], region[here.at(bit) - 1]);
                }
            }
        }
    }
}

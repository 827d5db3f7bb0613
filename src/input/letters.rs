//! Cell letters to bits, 64 letters at a time.

use crate::grid::{BitGrid, low_bits};
use crate::painter::Paint;
use crate::{Board, Puzzle};
use std::ops::Range;
use wide::u8x16;

/// Which of the first 64 bytes are one of `letters`, in either case.
#[inline]
fn find<const N: usize>(bytes: &[u8; 64], letters: &[u8; N]) -> u64 {
    let (chunks, _) = bytes.as_chunks::<16>();
    let mut found = 0;
    for (index, &chunk) in chunks.iter().enumerate() {
        let (exact, mut matches) = (u8x16::from_array(chunk), u8x16::splat(0));
        for &letter in letters {
            // Setting this bit makes a letter lower case, but would make a dot of a control code.
            let folded = if letter == b'.' { exact } else { exact | u8x16::splat(0x20) };
            matches |= folded.simd_eq(u8x16::splat(letter));
        }
        found |= u64::from(matches.to_bitmask()) << (16 * index);
    }
    found
}

/// The 64 bytes from `start`, with zeros past the end of the text.
#[inline]
fn window(text: &str, start: usize) -> [u8; 64] {
    let rest = &text.as_bytes()[start..];
    rest.first_chunk().copied().unwrap_or_else(|| {
        let mut padded = [0; 64];
        padded[..rest.len()].copy_from_slice(rest);
        padded
    })
}

/// Where the run of cell letters, of either puzzle, that begins at `start` ends.
#[inline]
pub fn end_of_run(text: &str, mut start: usize) -> usize {
    loop {
        let length = find(&window(text, start), b"xorbg.").trailing_ones() as usize;
        start += length;
        if length < 64 {
            return start;
        }
    }
}

/// Up to 64 letters as a word for each of a [`Sheet`]'s planes, or else where one does not belong.
#[inline]
fn translate(puzzle: Puzzle, text: &str, start: usize, length: usize) -> Result<[u64; 2], usize> {
    let (bytes, wanted) = (window(text, start), low_bits(length));
    let (first, second, blank) = match puzzle {
        Puzzle::Flood => (find(&bytes, b"x"), 0, find(&bytes, b"o")),
        Puzzle::Painter => (find(&bytes, b"rg"), find(&bytes, b"bg"), find(&bytes, b".")),
    };
    match wanted & !(first | second | blank) {
        0 => Ok([first & wanted, second & wanted]),
        strangers => Err(start + strangers.trailing_zeros() as usize),
    }
}

/// A board that is being read.
pub struct Sheet {
    puzzle: Puzzle,
    /// Red and blue for Painter. Flood keeps only the first, as black.
    planes: [Vec<u64>; 2],
    /// The cells so far in the row that is being read.
    column: usize,
}

impl Sheet {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, planes: [Vec::with_capacity(64), Vec::with_capacity(64)], column: 0 }
    }

    /// Adds `run` to the row, or returns where it has something other than this puzzle's letters.
    pub fn append(&mut self, text: &str, run: Range<usize>) -> Result<(), usize> {
        let mut start = run.start;
        while start < run.end {
            let bit = self.column % 64;
            let length = (run.end - start).min(64 - bit);
            let words = translate(self.puzzle, text, start, length)?;
            for (plane, word) in self.planes.iter_mut().zip(words) {
                match plane.last_mut() {
                    Some(last) if bit > 0 => *last |= word << bit,
                    _ => plane.push(word),
                }
            }
            start += length;
            self.column += length;
        }
        Ok(())
    }

    pub fn end_row(&mut self) {
        self.column = 0;
    }

    /// Copies rows that are laid out just like `first`: as many letters, then the same line end.
    /// Large inputs are nearly all like that, and here skip the tokens and the grammar.
    ///
    /// The last such row, and anything past `most` rows, is left for the grammar to look at. Returns
    /// how many were copied, and where the next begins.
    #[inline(never)]
    pub fn copy_regular_rows(
        &mut self,
        text: &str,
        first: Range<usize>,
        most: usize,
    ) -> (usize, usize) {
        let bytes = text.as_bytes();
        let has_return = bytes.get(first.end) == Some(&b'\r');
        let stride = first.len() + usize::from(has_return) + 1;
        let (mut start, mut regular) = (first.start, 0);
        'rows: while regular < most
            && bytes.get(start + stride - 1) == Some(&b'\n')
            && (!has_return || bytes[start + stride - 2] == b'\r')
        {
            for column in (0..first.len().div_ceil(64)).map(|word| 64 * word) {
                let length = (first.len() - column).min(64);
                let Ok([low, high]) = translate(self.puzzle, text, start + column, length) else {
                    break 'rows;
                };
                self.planes[0].push(low);
                self.planes[1].push(high);
            }
            (start, regular) = (start + stride, regular + 1);
        }
        let copied = regular.saturating_sub(1);
        self.planes.iter_mut().for_each(|plane| plane.truncate(copied * first.len().div_ceil(64)));
        (copied, first.start + copied * stride)
    }

    pub fn finish(self, rows: usize, columns: usize) -> Board {
        let [first, second] = self.planes;
        let grid = |words| BitGrid::from_words(rows, columns, words);
        match self.puzzle {
            Puzzle::Flood => Board::Flood(grid(first)),
            Puzzle::Painter => Board::Painter(Paint { red: grid(first), blue: grid(second) }),
        }
    }
}

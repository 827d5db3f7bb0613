//! Cell letters to bits, many letters at a time.

use crate::grid::{BitGrid, low_bits};
use crate::painter::Paint;
use crate::{Board, Puzzle};
use wide::u8x16;

#[inline]
pub fn is_cell(byte: u8) -> bool {
    matches!(byte.to_ascii_lowercase(), b'x' | b'o' | b'r' | b'b' | b'g' | b'.')
}

/// Which of 64 bytes are one of `letters`, in either case.
#[inline]
fn find(bytes: &[u8; 64], letters: &[u8]) -> u64 {
    let mut found = 0;
    for (index, &chunk) in bytes.as_chunks::<16>().0.iter().enumerate() {
        let exact = u8x16::from_array(chunk);
        let mut matches = u8x16::splat(0);
        for &letter in letters {
            // Setting this bit makes a letter lower case, but would make a dot of a control code.
            let folded = if letter == b'.' { exact } else { exact | u8x16::splat(0x20) };
            matches |= folded.simd_eq(u8x16::splat(letter));
        }
        found |= u64::from(matches.to_bitmask()) << (16 * index);
    }
    found
}

/// The first 64 bytes, with zeros for any that are missing.
#[inline]
fn window(bytes: &[u8]) -> [u8; 64] {
    bytes.first_chunk().copied().unwrap_or_else(|| {
        let mut padded = [0; 64];
        padded[..bytes.len()].copy_from_slice(bytes);
        padded
    })
}

/// How many cell letters, of either puzzle, `bytes` begins with.
#[inline]
pub fn run_length(bytes: &[u8]) -> usize {
    // A shortcut for words of one letter, which is all that a spreadsheet or a list has.
    if let [first, second, ..] = *bytes
        && !is_cell(second)
    {
        return usize::from(is_cell(first));
    }
    let mut length = 0;
    loop {
        let more = find(&window(&bytes[length..]), b"xorbg.").trailing_ones() as usize;
        length += more;
        if more < 64 {
            return length;
        }
    }
}

/// A board that is being read.
pub struct BoardBuilder {
    pub puzzle: Puzzle,
    pub rows: usize,
    pub columns: usize,
    /// Black for Flood, and red for Painter.
    first: Vec<u64>,
    /// Blue for Painter.
    second: Vec<u64>,
}

impl BoardBuilder {
    /// Reserves memory for `room` rows, so that a large board is not copied as it grows.
    pub fn new(puzzle: Puzzle, columns: usize, room: usize) -> Self {
        let words = room * columns.div_ceil(64);
        let first = Vec::with_capacity(words);
        let second = Vec::with_capacity(if puzzle == Puzzle::Painter { words } else { 0 });
        Self { puzzle, rows: 0, columns, first, second }
    }

    /// Adds the row that `bytes` begins with, if it is all this puzzle's letters.
    #[inline(always)]
    pub fn push_row(&mut self, bytes: &[u8]) -> bool {
        let mut column = 0;
        while column < self.columns {
            if !self.push_word(&window(&bytes[column..]), low_bits(self.columns - column)) {
                let words = self.rows * self.columns.div_ceil(64);
                self.first.truncate(words);
                self.second.truncate(words);
                return false;
            }
            column += 64;
        }
        self.rows += 1;
        true
    }

    #[inline(always)]
    fn push_word(&mut self, bytes: &[u8; 64], wanted: u64) -> bool {
        let known = match self.puzzle {
            Puzzle::Flood => {
                let black = find(bytes, b"x");
                self.first.push(black & wanted);
                black | find(bytes, b"o")
            }
            Puzzle::Painter => {
                let red = find(bytes, b"rg");
                let blue = find(bytes, b"bg");
                self.first.push(red & wanted);
                self.second.push(blue & wanted);
                red | blue | find(bytes, b".")
            }
        };
        known & wanted == wanted
    }

    /// The fast path. Adds rows that are just letters and then `ending` (of one byte or two),
    /// until there are `most`. Returns how many bytes they took.
    #[inline(never)]
    pub fn push_strict_rows(&mut self, bytes: &[u8], ending: &[u8], most: usize) -> usize {
        let stride = self.columns + ending.len();
        let mut rest = bytes;
        while self.rows < most
            && let Some(after) = rest.get(self.columns..stride)
            && after.first() == ending.first()
            && after.last() == ending.last()
            && self.push_row(rest)
        {
            rest = &rest[stride..];
        }
        bytes.len() - rest.len()
    }

    pub fn finish(self) -> Board {
        let grid = |mut words: Vec<u64>| {
            words.shrink_to_fit();
            BitGrid::from_words(self.rows, self.columns, words)
        };
        match self.puzzle {
            Puzzle::Flood => Board::Flood(grid(self.first)),
            Puzzle::Painter => {
                Board::Painter(Paint { red: grid(self.first), blue: grid(self.second) })
            }
        }
    }
}

//! Collects what a program prints, in a limited amount of memory.

use std::io::{self, BufReader, PipeReader, PipeWriter, Read, Write};
use std::thread::{self, JoinHandle};

/// The answers to all our data take a few kilobytes.
pub const MOST_OUTPUT: usize = 256 << 10;
const KEPT_ERRORS: usize = 4 << 10;
/// We write this into each pipe after the program has ended, and read only as far as it. Waiting
/// for the pipe to close would not work: a process that left the program's group can keep it open.
const END_OF_RUN: &[u8] = b"\0paint-grid: end of run\0";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    /// Stops reading at [`MOST_OUTPUT`].
    Start,
    /// Reads everything, so that a program full of debugging prints never waits for us.
    End,
}

/// A pipe that another thread reads while the program runs.
pub struct Capture {
    pipe: PipeWriter,
    reader: JoinHandle<Vec<u8>>,
}

impl Capture {
    /// Also returns the end of the pipe that the program writes to.
    pub fn start(keep: Keep) -> io::Result<(Self, PipeWriter)> {
        let (source, pipe) = io::pipe()?;
        let reader = thread::spawn(move || read(source, keep));
        Ok((Self { pipe: pipe.try_clone()?, reader }, pipe))
    }

    pub fn is_full(&self) -> bool {
        self.reader.is_finished()
    }

    pub fn finish(mut self) -> Vec<u8> {
        // This fails if the reader has already stopped at its limit.
        let _ = self.pipe.write_all(END_OF_RUN);
        let bytes = self.reader.join().expect("reading does not panic");
        bytes.strip_suffix(END_OF_RUN).unwrap_or(&bytes).to_vec()
    }
}

fn read(pipe: PipeReader, keep: Keep) -> Vec<u8> {
    let mut kept = Vec::new();
    for byte in BufReader::new(pipe).bytes().map_while(Result::ok) {
        if keep == Keep::End && kept.len() == 2 * KEPT_ERRORS {
            kept.drain(..KEPT_ERRORS);
        }
        kept.push(byte);
        if kept.len() == MOST_OUTPUT || kept.ends_with(END_OF_RUN) {
            break;
        }
    }
    kept
}

//! Collects what a program prints, in a limited amount of memory.

use std::io::{self, BufReader, PipeReader, PipeWriter, Read, Write};
use std::thread::{self, JoinHandle};

/// The answers to all our data take a few kilobytes.
pub const MOST_OUTPUT: usize = 256 << 10;
const KEPT_ERRORS: usize = 4 << 10;
/// We write this into each pipe after the program has ended, and read only as far as it. Waiting
/// for the pipe to close would not work: a process that left the program's group can keep it open.
const END_OF_RUN: &[u8] = b"\0paint-grid: end of run\0";

/// A pipe that another thread reads while the program runs.
pub struct Capture {
    pipe: PipeWriter,
    reader: JoinHandle<Vec<u8>>,
}

impl Capture {
    /// Also returns the end of the pipe that the program writes to.
    pub fn start(read: fn(PipeReader) -> Vec<u8>) -> io::Result<(Self, PipeWriter)> {
        let (source, pipe) = io::pipe()?;
        Ok((Self { pipe: pipe.try_clone()?, reader: thread::spawn(move || read(source)) }, pipe))
    }

    /// Whether the reader has stopped early, which [`first_bytes`] does at [`MOST_OUTPUT`].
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

pub fn first_bytes(pipe: PipeReader) -> Vec<u8> {
    let mut kept = Vec::new();
    for byte in BufReader::new(pipe).bytes().map_while(Result::ok).take(MOST_OUTPUT) {
        kept.push(byte);
        if kept.ends_with(END_OF_RUN) {
            break;
        }
    }
    kept
}

/// Reads to the end, so that a program full of debugging prints never waits for us.
pub fn last_bytes(pipe: PipeReader) -> Vec<u8> {
    let mut kept = Vec::new();
    for byte in BufReader::new(pipe).bytes().map_while(Result::ok) {
        if kept.len() == 2 * KEPT_ERRORS {
            kept.drain(..KEPT_ERRORS);
        }
        kept.push(byte);
        if kept.ends_with(END_OF_RUN) {
            break;
        }
    }
    kept
}

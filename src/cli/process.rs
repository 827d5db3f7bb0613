//! Runs someone's program once: with no shell, for a limited time, and leaving nothing behind.

use paint_grid::check::trial::{Ending, Run};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

/// The answers to all our data take a few kilobytes.
const MOST_OUTPUT: usize = 256 << 10;
const KEPT_ERRORS: usize = 4 << 10;
const POLLING: Duration = Duration::from_micros(500);
/// Pipes close when the program dies, unless it handed them to a process outside its group.
const PIPE_PATIENCE: Duration = Duration::from_secs(1);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The program has a process group of its own, which Ctrl+C does not reach. After this call, such
/// a signal makes [`run`] stop the program and fail with [`ErrorKind::Interrupted`].
pub fn catch_interrupts() -> io::Result<()> {
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

/// `command` is the program and then its arguments.
pub fn run(command: &[OsString], input: String, time_limit: Duration) -> io::Result<Run> {
    let began = Instant::now();
    let mut child = Running::start(command)?;
    let mut stdin = child.0.stdin().take().expect("it was piped");
    let stdout = child.0.stdout().take().expect("it was piped");
    let stderr = child.0.stderr().take().expect("it was piped");
    // A program need not read all its input, so a failed write is no error.
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = in_background(move || first_bytes(stdout));
    let errors = in_background(move || last_bytes(stderr));

    let mut printed = None;
    let ending = loop {
        printed = printed.or_else(|| output.try_recv().ok());
        if IS_INTERRUPTED.load(Ordering::Relaxed) {
            return Err(ErrorKind::Interrupted.into());
        } else if printed.as_ref().is_some_and(|bytes| bytes.len() == MOST_OUTPUT) {
            break Ending::Overflowed;
        } else if let Some(status) = child.0.try_wait()? {
            break if status.success() {
                Ending::Finished
            } else {
                Ending::Crashed(status.to_string())
            };
        } else if began.elapsed() > time_limit {
            break Ending::TimedOut(time_limit);
        }
        thread::sleep(POLLING);
    };
    drop(child);

    let printed = printed.unwrap_or_else(|| output.recv_timeout(PIPE_PATIENCE).unwrap_or_default());
    let errors = errors.recv_timeout(PIPE_PATIENCE).unwrap_or_default();
    Ok(Run {
        // Closing a full pipe may have killed the program before we saw why.
        ending: if printed.len() == MOST_OUTPUT { Ending::Overflowed } else { ending },
        output: String::from_utf8_lossy(&printed).into_owned(),
        errors: String::from_utf8_lossy(&errors).into_owned(),
        time: began.elapsed(),
    })
}

/// Dropping this stops the program, and whatever the program started.
struct Running(Box<dyn ChildWrapper>);

impl Running {
    fn start(words: &[OsString]) -> io::Result<Self> {
        let mut command = CommandWrap::with_new(&words[0], |command| {
            command.args(&words[1..]);
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        // For when we are killed outright, and nothing is dropped.
        #[cfg(target_os = "linux")]
        command.wrap(process_wrap::std::PropagateThreadDeath::default());
        command.spawn().map(Self)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // This fails if they have all ended already.
        let _ = self.0.kill();
    }
}

fn in_background(read: impl FnOnce() -> Vec<u8> + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read()));
    receiver
}

fn first_bytes(pipe: impl Read) -> Vec<u8> {
    BufReader::new(pipe).bytes().map_while(Result::ok).take(MOST_OUTPUT).collect()
}

/// Reads to the end, so that a program full of debugging prints never waits for us.
fn last_bytes(pipe: impl Read) -> Vec<u8> {
    let mut pipe = BufReader::new(pipe);
    let mut kept = VecDeque::new();
    while let Ok(chunk @ [_, ..]) = pipe.fill_buf() {
        let length = chunk.len();
        kept.extend(chunk);
        kept.drain(..kept.len().saturating_sub(KEPT_ERRORS));
        pipe.consume(length);
    }
    kept.into()
}

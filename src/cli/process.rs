//! Runs someone's program once: with no shell, for a limited time, and leaving nothing behind.
//!
//! Its input and output are temporary files, as on a judge. Unlike pipes, those never make either
//! side wait for the other.

use paint_grid::check::trial::{Ending, Run};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};
use tempfile::tempfile;

const POLLING: Duration = Duration::from_micros(500);
/// In bytes. The answers to all our data take a few thousand.
const MOST_OUTPUT: u64 = 256 << 10;
/// Standard error starts afresh at this size, so that debugging prints cannot fill the disk.
const MOST_ERRORS: u64 = 16 << 20;
const KEPT_ERRORS: u64 = 4 << 10;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The program has a process group of its own, which Ctrl+C does not reach. After this call, such
/// a signal makes [`run`] stop the program and fail with [`ErrorKind::Interrupted`].
pub fn catch_interrupts() -> io::Result<()> {
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

/// `command` is the program and then its arguments.
pub fn run(command: &[OsString], input: String, time_limit: Duration) -> io::Result<Run> {
    let mut stdin = tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    let (output, mut errors) = (tempfile()?, tempfile()?);
    let began = Instant::now();
    let mut child = Running::start(command, [stdin, output.try_clone()?, errors.try_clone()?])?;
    let ending = loop {
        match child.exit_status()? {
            _ if IS_INTERRUPTED.load(Ordering::Relaxed) => {
                return Err(ErrorKind::Interrupted.into());
            }
            _ if output.metadata()?.len() > MOST_OUTPUT => break Ending::Overflowed,
            Some(status) if status.success() => break Ending::Finished,
            Some(status) => break Ending::Crashed(status.to_string()),
            None if began.elapsed() > time_limit => break Ending::TimedOut(time_limit),
            None if errors.metadata()?.len() > MOST_ERRORS => {
                errors.set_len(0)?;
                errors.rewind()?;
            }
            None => thread::sleep(POLLING),
        }
    };
    drop(child);
    let time = began.elapsed();
    let last_errors = errors.metadata()?.len().saturating_sub(KEPT_ERRORS);
    Ok(Run { ending, output: read(output, 0)?, errors: read(errors, last_errors)?, time })
}

fn read(mut file: File, start: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Dropping this stops the program, and whatever the program started.
struct Running(Box<dyn ChildWrapper>);

impl Running {
    fn start(words: &[OsString], [stdin, stdout, stderr]: [File; 3]) -> io::Result<Self> {
        let mut command = CommandWrap::with_new(&words[0], |command| {
            command.args(&words[1..]);
            command.stdin(stdin).stdout(stdout).stderr(stderr);
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        // Stops the program even if we are killed and `drop` never runs.
        #[cfg(target_os = "linux")]
        command.wrap(process_wrap::std::PropagateThreadDeath::default());
        command.spawn().map(Self)
    }

    /// Asks about the program alone. On Windows, the wrapper would also wait for its children.
    fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // This fails if they have all ended already.
        let _ = self.0.kill();
    }
}

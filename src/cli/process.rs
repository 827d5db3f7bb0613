//! Runs someone's program once: with no shell, for a limited time, and leaving nothing behind.

use super::capture::{Capture, Keep, MOST_OUTPUT};
use paint_grid::check::trial::{Ending, Run};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::io::{self, ErrorKind, PipeWriter, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

const POLLING: Duration = Duration::from_micros(500);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The program has a process group of its own, which Ctrl+C does not reach. After this call, such
/// a signal makes [`run`] stop the program and fail with [`ErrorKind::Interrupted`].
pub fn catch_interrupts() -> io::Result<()> {
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)).map_err(io::Error::other)
}

/// `command` is the program and then its arguments.
pub fn run(command: &[OsString], input: String, time_limit: Duration) -> io::Result<Run> {
    let began = Instant::now();
    let (output, stdout) = Capture::start(Keep::Start)?;
    let (errors, stderr) = Capture::start(Keep::End)?;
    let mut child = Running::start(command, stdout, stderr)?;
    let mut stdin = child.0.stdin().take().expect("it was piped");
    // A program need not read all its input, so a failed write is no error.
    thread::spawn(move || stdin.write_all(input.as_bytes()));

    let ending = loop {
        if IS_INTERRUPTED.load(Ordering::Relaxed) {
            return Err(ErrorKind::Interrupted.into());
        } else if output.is_full() {
            break Ending::Overflowed;
        } else if let Some(status) = child.exit_status()? {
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

    let printed = output.finish();
    Ok(Run {
        // We close the pipe at the limit, which may kill the program before the loop sees why.
        ending: if printed.len() == MOST_OUTPUT { Ending::Overflowed } else { ending },
        output: String::from_utf8_lossy(&printed).into_owned(),
        errors: String::from_utf8_lossy(&errors.finish()).into_owned(),
        time: began.elapsed(),
    })
}

/// Dropping this stops the program, and whatever the program started.
struct Running(Box<dyn ChildWrapper>);

impl Running {
    fn start(words: &[OsString], stdout: PipeWriter, stderr: PipeWriter) -> io::Result<Self> {
        let mut command = CommandWrap::with_new(&words[0], |command| {
            command.args(&words[1..]);
            command.stdin(Stdio::piped()).stdout(stdout).stderr(stderr);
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

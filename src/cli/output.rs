//! Standard output, or a file in its place, and standard error.

use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::path::PathBuf;

pub type Stdout = BufWriter<StdoutLock<'static>>;

#[derive(clap::Args)]
pub struct Output {
    /// Write to this file, as UTF-8. In Windows PowerShell, `>` would write UTF-16
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Output {
    pub fn write(&self, bytes: impl AsRef<[u8]>) -> Result<(), String> {
        let Some(path) = &self.output else { return print(bytes) };
        std::fs::write(path, bytes)
            .map_err(|error| format!("cannot write {}: {error}", path.display()))
    }
}

pub fn print(bytes: impl AsRef<[u8]>) -> Result<(), String> {
    print_with(|stdout| stdout.write_all(bytes.as_ref()))
}

/// For output that is too large to hold in memory.
pub fn print_with(write: impl FnOnce(&mut Stdout) -> io::Result<()>) -> Result<(), String> {
    let mut stdout = BufWriter::new(io::stdout().lock());
    match write(&mut stdout).and_then(|()| stdout.flush()) {
        // A closed pipe means that the reader, such as `head`, has all that it wants.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write: {error}"))
        }
        _ => Ok(()),
    }
}

pub fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "paint-grid: {message}");
}

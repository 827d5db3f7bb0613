//! Standard output and standard error.

use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};

pub type Stdout = BufWriter<StdoutLock<'static>>;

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

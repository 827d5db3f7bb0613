//! A file, or standard input, as text.

use paint_grid::input::{self, MAX_TEXT_BYTES};
use paint_grid::text::Language;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::Path;

pub fn read_bytes(path: &Path, language: Language) -> Result<Vec<u8>, String> {
    let unreadable = |error: io::Error| format!("cannot read {}: {error}", path.display());
    let (source, length): (Box<dyn Read>, u64) = if path == Path::new("-") {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
            eprintln!(
                "Reading from the keyboard. Paste the input, then press {end} on a new line."
            );
        }
        // A file that was redirected has a length too, on systems that have this path.
        (Box::new(io::stdin()), fs::metadata("/dev/stdin").map_or(0, |file| file.len()))
    } else {
        let file = File::open(path).map_err(unreadable)?;
        let length = file.metadata().map_err(unreadable)?.len();
        (Box::new(file), length)
    };
    let check_length =
        |bytes| input::check_length(bytes).map_err(|error| error.problem.of(language).to_owned());
    let length = usize::try_from(length).unwrap_or(usize::MAX);
    check_length(length)?;
    let mut bytes = Vec::with_capacity(length);
    source.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    check_length(bytes.len())?;
    Ok(bytes)
}

/// UTF-8, or UTF-16 with a byte-order mark.
pub fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

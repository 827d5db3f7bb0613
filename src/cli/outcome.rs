//! Each command returns all that it has to print, so that a failure prints nothing.

/// What to print on standard output, or else the message for standard error.
pub type Outcome = Result<Vec<u8>, String>;

//! Each command returns all that it has to print, so that a failure prints nothing.

use std::process::ExitCode;

/// What to print on standard output, or else the message for standard error.
pub type Outcome = Result<Vec<u8>, String>;

/// An outcome and its exit status, which is usually 0 for output and 1 for a message.
pub struct Exit {
    pub outcome: Outcome,
    pub status: ExitCode,
}

impl From<Outcome> for Exit {
    fn from(outcome: Outcome) -> Self {
        let status = if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
        Self { outcome, status }
    }
}

//! The command line.

mod cli {
    pub mod arguments;
    pub mod generate;
    pub mod numbers;
    pub mod outcome;
    pub mod reading;
    pub mod solve;
    pub mod svg;
}

use clap::Parser;
use cli::arguments::{Arguments, Command};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

// On large inputs, most of the time would go to page faults. This allocator asks for huge pages.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let Arguments { command, lang } = Arguments::parse();
    let outcome = match command {
        Command::Solve(options) => cli::solve::solve(options, lang),
        Command::Gen(options) => cli::generate::generate(options, lang),
        Command::Svg(options) => cli::svg::draw(options, lang),
    };
    let message = match outcome.map(|output| io::stdout().write_all(&output)) {
        // A closed pipe means that the reader, such as `head`, has all that it wants.
        Ok(Err(error)) if error.kind() != ErrorKind::BrokenPipe => format!("cannot write: {error}"),
        Ok(_) => return ExitCode::SUCCESS,
        Err(message) => message,
    };
    let _ = writeln!(io::stderr(), "paint-grid: {message}");
    ExitCode::FAILURE
}

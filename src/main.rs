//! The command line.

mod cli {
    pub mod arguments;
    pub mod check;
    pub mod generate;
    pub mod numbers;
    pub mod outcome;
    pub mod process;
    pub mod reading;
    pub mod solve;
    pub mod svg;
}

use clap::Parser;
use cli::arguments::{Arguments, Command};
use cli::outcome::Exit;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

// On large inputs, most of the time would go to page faults. This allocator asks for huge pages.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let Arguments { command, lang } = Arguments::parse();
    let Exit { outcome, status } = match command {
        Command::Solve(options) => cli::solve::solve(options, lang).into(),
        Command::Check(options) => cli::check::check(options, lang),
        Command::Gen(options) => cli::generate::generate(options, lang).into(),
        Command::Svg(options) => cli::svg::draw(options, lang).into(),
    };
    match outcome.map(|output| io::stdout().write_all(&output)) {
        // A closed pipe means that the reader, such as `head`, has all that it wants.
        Ok(Err(error)) if error.kind() != ErrorKind::BrokenPipe => {
            complain(&format!("cannot write: {error}"));
            return ExitCode::FAILURE;
        }
        Ok(_) => {}
        Err(message) => complain(&message),
    }
    status
}

fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "paint-grid: {message}");
}

//! The command line.

mod cli {
    pub mod arguments;
    pub mod capture;
    pub mod check;
    pub mod generate;
    pub mod numbers;
    pub mod output;
    pub mod process;
    pub mod reading;
    pub mod solve;
    pub mod svg;
}

use clap::Parser;
use cli::arguments::{Arguments, Command};
use cli::output::complain;
use std::process::ExitCode;

// On large inputs, most of the time would go to page faults. This allocator asks for huge pages.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let Arguments { command, lang } = Arguments::parse();
    let result = match command {
        Command::Check(options) => return cli::check::check(options, lang),
        Command::Solve(options) => cli::solve::solve(options, lang),
        Command::Gen(options) => cli::generate::generate(options, lang),
        Command::Svg(options) => cli::svg::draw(options, lang),
    };
    if let Err(message) = result {
        complain(&message);
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

//! Running the command line, and other programs, from a test.

use std::env;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};

pub fn spawn(command: &mut Command) -> std::io::Result<Child> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()
}

pub fn feed(command: &mut Command, input: &[u8]) -> Output {
    let mut child = spawn(command).unwrap();
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

pub fn paint_grid(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_paint-grid"));
    command.args(arguments.split(' '));
    command
}

pub fn printed(command: &mut Command, input: &str) -> String {
    let output = feed(command, input.as_bytes());
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

pub fn scratch(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Users need neither tool, so without it this passes with a note. CI must have both.
pub fn is_installed(program: &str) -> bool {
    let found =
        Command::new(program).arg("--version").output().is_ok_and(|output| output.status.success());
    assert!(found || env::var_os("CI").is_none(), "{program} is missing");
    if !found {
        eprintln!("skipped: {program} is not installed");
    }
    found
}

//! `paint-grid check`, on real programs.

mod commands;

use commands::{feed, is_installed, paint_grid, printed, scratch};
use serde_json::{Value, json};
use std::process::{Command, Output};

fn check(flags: &str, program: &[&str]) -> Output {
    feed(paint_grid(&format!("check {flags} --")).args(program), b"")
}

/// The JSON for a program that is not right.
fn failure(flags: &str, program: &[&str]) -> Value {
    let output = check(&format!("{flags} --json"), program);
    assert_eq!(output.status.code(), Some(1), "{program:?}: {output:?}");
    let found: Value = serde_json::from_slice(&output.stdout).unwrap();
    let input = found["input"].as_str().unwrap();
    assert_eq!(found["expected"], printed(&mut paint_grid("solve"), input));
    found
}

/// The verdict, the mistake, and each case's size.
fn outline(found: &Value) -> String {
    let boards = paint_grid::input::read(found["input"].as_str().unwrap()).unwrap();
    let sizes =
        boards.iter().map(|board| format!(" {}x{}", board.size().rows, board.size().columns));
    let verdict = found["verdict"].as_str().unwrap();
    let mistake = found["mistake"].as_str().unwrap_or("unknown");
    format!("{verdict} {mistake}{}", sizes.collect::<String>())
}

fn compiled(source: &str) -> String {
    let path = scratch(&source.replace(['/', '.'], "-"));
    let built = Command::new("g++").args(["-O2", source, "-o"]).arg(&path).status();
    assert!(built.unwrap().success());
    path.to_str().unwrap().to_owned()
}

#[test]
fn wrong_cpp_programs_get_small_counterexamples() {
    if !is_installed("g++") {
        return;
    }
    let flood = compiled("tests/programs/flood.cpp");
    let painter = compiled("tests/programs/painter.cpp");
    for (puzzle, program, bug, expected) in [
        ("flood", &flood, "eight-ways", "wrong diagonal-neighbours 2x2"),
        ("flood", &flood, "n-for-m", "wrong n-for-m 1x2"),
        ("flood", &flood, "old-edges", "wrong unknown 1x2 1x1"),
        ("flood", &flood, "small-infinity", "wrong unknown 22x40"),
        ("painter", &painter, "square", "wrong square-board 1x2"),
        ("painter", &painter, "else-if", "wrong green-once 1x1"),
    ] {
        assert_eq!(outline(&failure(puzzle, &[program, bug])), expected, "{bug}");
    }
    assert_eq!(
        failure("flood", &[&flood, "half-diameter"]),
        json!({
            "verdict": "wrong",
            "input": "1\n2 2\nOX\nXO\n",
            "expected": "2\n",
            "got": "1\n",
            "mistake": "half-diameter",
        })
    );
    let report = String::from_utf8(check("flood --lang zh", &[&flood, "half-diameter"]).stdout);
    let report = report.unwrap();
    assert!(report.contains("直径的一半"), "{report}");
    assert!(report.ends_with("\n#board=OX/XO&mark=1,1-2,2&step=0\n"), "{report}");
    assert_eq!(check("flood", &[&flood]).stdout, b"Right on all 2100 cases.\n");
    assert_eq!(check("painter", &[&painter]).status.code(), Some(0));
}

#[test]
fn rows_with_no_room_for_50_columns_are_caught_and_explained() {
    if !is_installed("g++") {
        return;
    }
    let program = compiled("tests/programs/painter-narrow.cpp");
    let found = outline(&failure("painter", &[&program]));
    assert!(found.ends_with("x50"), "{found}");
    for (flags, hint) in
        [("painter", "statement promises fewer"), ("painter --lang zh", "列数小于 50")]
    {
        let report = String::from_utf8(check(flags, &[&program]).stdout).unwrap();
        assert!(report.contains(hint), "{report}");
        let wrapped_lines = report.lines().map(|line| line.chars().count().div_ceil(120).max(1));
        assert!(wrapped_lines.sum::<usize>() <= 40, "{report}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_keeps_the_pipes_open_changes_no_verdict() {
    // `setsid` takes the child out of the program's process group, where we cannot stop it.
    for start_child in ["setsid sh -c 'sleep 3 &';", "sleep 600 &"] {
        let script = format!("{start_child} exec \"$0\" solve");
        let output = check("painter", &["sh", "-c", &script, env!("CARGO_BIN_EXE_paint-grid")]);
        assert_eq!(String::from_utf8_lossy(&output.stdout), "Right on all 2100 cases.\n");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_may_open_its_output_afresh_for_each_answer() {
    let script = "\"$0\" solve | while read answer; do echo $answer > /dev/stdout; done";
    let output = check("painter", &["sh", "-c", script, env!("CARGO_BIN_EXE_paint-grid")]);
    assert_eq!(String::from_utf8_lossy(&output.stdout), "Right on all 2100 cases.\n");
}

#[test]
fn wrong_python_programs_get_small_counterexamples() {
    if !is_installed("python3") {
        return;
    }
    for (puzzle, bug, expected) in [
        ("flood", "top-left", "wrong top-left-start 1x3"),
        ("flood", "rarer-colour", "wrong rarer-colour 2x3"),
        ("painter", "swapped", "wrong directions-swapped 2x2"),
        ("painter", "whole-diagonals", "wrong one-stroke-a-diagonal 3x3"),
        ("painter", "wraps-round", "wrong unknown 2x2"),
        ("painter", "one-line", "wrong unknown 1x1 1x1"),
    ] {
        let source = format!("tests/programs/{puzzle}.py");
        assert_eq!(outline(&failure(puzzle, &["python3", &source, bug])), expected, "{bug}");
    }
}

#[test]
fn the_code_panels_programs_pass() {
    for puzzle in ["flood", "painter"] {
        let flags = format!("{puzzle} --json --time-limit 120");
        let mut outputs = Vec::new();
        if is_installed("g++") {
            outputs.push(check(&flags, &[&compiled(&format!("solutions/{puzzle}.cpp"))]));
        }
        if is_installed("python3") {
            outputs.push(check(&flags, &["python3", &format!("solutions/{puzzle}.py")]));
        }
        for output in outputs {
            assert!(output.status.success(), "{output:?}");
            assert!(output.stdout.starts_with(b"{\"verdict\":\"right\",\"input\":null"));
        }
    }
}

#[test]
fn a_program_that_cannot_be_run_exits_with_2() {
    let output = check("flood --json", &["./no such program; echo 1"]);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot run ./no such program"));
    assert_eq!(check("flood", &[]).status.code(), Some(2));
}

#[cfg(unix)]
#[test]
fn the_advice_on_a_command_that_cannot_be_run_fits_what_was_typed() {
    for (program, advice) in [
        (
            "solutions/flood.py",
            "-- python3 solutions/flood.py (on Windows: -- py solutions/flood.py)",
        ),
        ("solutions/flood.cpp", "Compile it first"),
        ("python3 solutions/flood.py", "Leave out the quotes"),
        ("LICENSE", "-- ./LICENSE"),
        ("./LICENSE", "chmod +x ./LICENSE"),
        ("./nosuch", "Check its spelling"),
    ] {
        let output = check("flood", &[program]);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(advice), "{output:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_program_that_ignores_its_input_is_told_so_and_no_board_is_blamed() {
    for (script, headline) in [
        ("true", "output is empty, or the same"),
        ("echo 1; echo 2", "output is empty, or the same"),
        ("seq $((1000 + $$ % 1000))", "output is empty, or the same"),
        ("echo no such file >&2; exit 2", "failed on every input"),
    ] {
        let output = check("flood", &["sh", "-c", script]);
        let report = String::from_utf8(output.stdout).unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(report.contains(headline) && report.contains("-DONLINE_JUDGE"), "{report}");
        assert!(!report.contains("#board="), "{report}");
    }
}

#[cfg(unix)]
#[test]
fn a_crash_that_needs_several_cases_asks_about_resetting() {
    let program = ["sh", "-c", "read cases; [ $cases = 1 ]"];
    let report = String::from_utf8(check("flood", &program).stdout).unwrap();
    assert!(report.contains("crashed") && report.contains("Is everything reset"), "{report}");
}

#[cfg(unix)]
#[test]
fn a_crash_is_shrunk_and_its_message_shown() {
    let program = ["sh", "-c", "if grep -q XX; then echo ouch >&2; kill -SEGV $$; fi"];
    assert_eq!(outline(&failure("flood", &program)), "crash unknown 1x2");
    let report = String::from_utf8(check("flood", &program).stdout).unwrap();
    assert!(report.contains("SIGSEGV") && report.contains("error:\nouch\n"), "{report}");
}

#[cfg(unix)]
#[test]
fn endless_output_is_capped() {
    let found = failure("painter", &["yes"]);
    assert_eq!(outline(&found), "wrong unknown 1x1");
    assert_eq!(found["got"].as_str().unwrap().len(), 256 << 10);
}

#[cfg(target_os = "linux")]
mod nothing_is_left_running {
    use super::*;
    use std::path::Path;
    use std::{fs, thread, time::Duration};

    /// A shell script that starts a child, notes the child's id in `$0`, and waits for it.
    const HANG: &str = "sleep 600 & echo $! >> \"$0\"; wait";

    fn wait_until(what: &str, is_done: impl Fn() -> bool) {
        let pause = || thread::sleep(Duration::from_millis(10));
        assert!((0..3000).inspect(|_| pause()).any(|_| is_done()), "{what}");
    }

    fn assert_all_ended(ids: &Path) {
        for id in fs::read_to_string(ids).unwrap().lines() {
            // A process that has ended, even one that nobody has collected, has no command line.
            let command = || fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default();
            wait_until("the child ends", || !command().starts_with(b"sleep"));
        }
    }

    #[test]
    fn after_a_hang() {
        let ids = scratch("hung-children");
        fs::write(&ids, "").unwrap();
        let found = failure("flood --time-limit 0.5", &["sh", "-c", HANG, ids.to_str().unwrap()]);
        assert_eq!(outline(&found), "timeout unknown 1x1");
        assert_ne!(fs::read(&ids).unwrap(), b"");
        assert_all_ended(&ids);
    }

    #[test]
    fn after_an_interrupt() {
        let ids = scratch("interrupted-children");
        fs::write(&ids, "").unwrap();
        let mut command = paint_grid("check flood --time-limit 600 -- sh -c");
        let mut checker = commands::spawn(command.arg(HANG).arg(&ids)).unwrap();
        wait_until("the child starts", || fs::read(&ids).unwrap().ends_with(b"\n"));
        let interrupt = format!("kill -INT {}", checker.id());
        assert!(Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
        assert_eq!(checker.wait().unwrap().code(), Some(130));
        assert_all_ended(&ids);
    }
}

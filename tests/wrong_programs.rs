//! Which mistakes are named in whole programs, on the page and on the command line.
//!
//! Each folder of `tests/wrong/` is a batch of model-written programs. A file's name starts with its
//! mistake, or with its puzzle if the bug is not a known one. The batch's `misses.txt` says who wrote
//! them, and lists those that go unnamed. `cargo test --test wrong_programs -- --nocapture` prints the shares.

#[path = "../src/cli/capture.rs"]
mod capture;
#[expect(dead_code)]
mod commands;
#[expect(dead_code)]
#[path = "../src/cli/process.rs"]
mod process;

use commands::{is_installed, printed, scratch};
use paint_grid::check::trial::{Ending, Trial};
use paint_grid::check::{Mistake, Review, list_cases, report};
use paint_grid::generate::mixed;
use paint_grid::{Board, Puzzle};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;
use std::{fs, thread};

const TIME_LIMIT: Duration = Duration::from_secs(60);

/// Python itself, since a version manager's `python3` can take ten times as long to start.
static PYTHON: LazyLock<OsString> = LazyLock::new(|| {
    printed(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]), "")
        .trim()
        .into()
});

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths
}

fn name_of(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

fn own_mistake(source: &Path) -> Option<&'static Mistake> {
    Mistake::named(name_of(source).split('.').next().unwrap())
}

/// An `.edit` names a program in `tests/programs/right/`, and then the lines that change in it.
fn edited(edit: &Path) -> PathBuf {
    let text = fs::read_to_string(edit).unwrap();
    let mut parts = text.split("@@\n");
    let original = parts.next().unwrap().trim();
    let mut code = fs::read_to_string(Path::new("tests/programs/right").join(original)).unwrap();
    for change in parts {
        let lines = |sign| -> String {
            change.split_inclusive('\n').filter_map(|it| it.strip_prefix(sign)).collect()
        };
        assert!(code.contains(&lines('-')), "{edit:?}");
        code = code.replacen(&lines('-'), &lines('+'), 1);
    }
    let path = scratch(&format!("{}-{original}", name_of(edit)));
    fs::write(&path, code).unwrap();
    path
}

fn command_for(source: &Path) -> Vec<OsString> {
    if name_of(source).ends_with(".edit") {
        return command_for(&edited(source));
    }
    if name_of(source).ends_with(".py") {
        return vec![PYTHON.clone(), source.into()];
    }
    let program = scratch(&name_of(source).replace('.', "-"));
    let built =
        Command::new("g++").args(["-w", "-std=c++17"]).arg(source).arg("-o").arg(&program).status();
    assert!(built.unwrap().success(), "{source:?}");
    vec![program.into()]
}

/// Where the program's mistake goes unnamed. It must never get another's name.
fn misses_of(source: &Path) -> Vec<String> {
    let own = own_mistake(source);
    let by_name =
        if name_of(source).starts_with("flood") { Puzzle::Flood } else { Puzzle::Painter };
    let boards =
        mixed::boards(own.map_or(by_name, |it| it.smallest().puzzle()), mixed::USUAL_CASES, 1);
    let command = command_for(source);
    let run =
        |cases: &[Board], limit| process::run(&command, Board::judge_input(cases.iter()), limit);

    let first_run = run(&boards, TIME_LIMIT).unwrap();
    let lines = list_cases(&Board::judge_input(boards.iter())).unwrap();
    let right: Vec<_> = boards.iter().map(Board::answer).collect();
    let review = Review::new(&lines, &right, &first_run.output);
    if let Some(case) = review.smallest {
        let alone = run(&boards[case..=case], TIME_LIMIT).unwrap().output;
        assert_ne!(
            alone.trim(),
            right[case].to_string(),
            "{source:?} is right on its smallest case"
        );
    }

    let run_program = &mut |cases: &[Board], limit| {
        if cases == boards { Ok(first_run.clone()) } else { run(cases, limit) }
    };
    // Shrinking an unknown bug takes seconds, and can add no name.
    let is_named_alike = own.is_none() && first_run.ending == Ending::Finished;
    let on_page = review.mistake.map(|it| it.name);
    let on_command_line = if is_named_alike {
        on_page
    } else {
        report::summary(&Trial { run_program, time_limit: TIME_LIMIT }.check(&boards, &[]).unwrap())
            .mistake
    };

    let mut misses = Vec::new();
    for (place, named) in [("page", on_page), ("command line", on_command_line)] {
        if named != own.map(|it| it.name) {
            assert_eq!(named, None, "{source:?} is misnamed on the {place}");
            misses.push(format!("{} on the {place}", name_of(source)));
        }
    }
    misses
}

#[test]
fn no_program_is_misnamed_and_every_miss_is_on_record() {
    if !is_installed("g++") || !is_installed("python3") {
        return;
    }
    for batch in files_in(Path::new("tests/wrong")) {
        let mut sources = files_in(&batch);
        sources.retain(|path| name_of(path) != "misses.txt");
        let misses: Vec<_> = thread::scope(|scope| {
            let halves = sources.chunks(sources.len().div_ceil(2));
            let workers: Vec<_> = halves
                .map(|half| {
                    scope.spawn(|| half.iter().flat_map(|it| misses_of(it)).collect::<Vec<_>>())
                })
                .collect();
            workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
        });
        let known = sources.iter().filter(|source| own_mistake(source).is_some()).count();
        for place in ["page", "command line"] {
            let named = known - misses.iter().filter(|miss| miss.ends_with(place)).count();
            println!("{}: {named} of {known} named on the {place}", name_of(&batch));
        }
        let record = fs::read_to_string(batch.join("misses.txt")).unwrap_or_default();
        let recorded: Vec<_> = record.lines().filter(|line| !line.starts_with('#')).collect();
        assert_eq!(misses, recorded, "{batch:?}");
    }
}

mod commands;

use commands::{feed, is_installed, paint_grid, printed, scratch, spawn};
use std::fs;
use std::process::{Command, Output};

/// The one message of a command that fails.
fn refusal(command: &mut Command, input: &str) -> String {
    let Output { status, stdout, stderr } = feed(command, input.as_bytes());
    let message = String::from_utf8(stderr).unwrap();
    assert_eq!(
        (status.code(), stdout.len(), message.lines().count()),
        (Some(1), 0, 1),
        "{message}"
    );
    message
}

#[test]
fn every_accepted_file_gives_the_judges_output() {
    let paths = fs::read_dir("tests/inputs/accept").unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = paths.filter(|path| path.extension().unwrap() == "txt").collect();
    assert!(inputs.len() > 20);
    for path in inputs {
        let expected = fs::read_to_string(path.with_extension("out")).unwrap();
        assert_eq!(printed(paint_grid("solve").arg(&path), ""), expected, "{path:?}");
        assert_eq!(
            feed(&mut paint_grid("solve -"), &fs::read(&path).unwrap()).stdout,
            expected.as_bytes()
        );
    }
}

#[test]
fn every_refused_file_gets_its_cause() {
    let causes = fs::read_to_string("tests/inputs/causes.tsv").unwrap();
    assert_eq!(causes.lines().count(), fs::read_dir("tests/inputs/refuse").unwrap().count());
    for (name, cause) in causes.lines().map(|line| line.split_once('\t').unwrap()) {
        let message =
            refusal(&mut paint_grid(&format!("solve tests/inputs/refuse/{name}.txt")), "");
        assert!(message.contains(cause), "{name}: {message}");
    }
}

#[test]
fn json_has_one_solution_a_line() {
    assert_eq!(
        printed(&mut paint_grid("solve --json"), "2\nR.\n.R\n1\n."),
        "{\"puzzle\":\"painter\",\"answer\":1,\"strokes\":[{\"color\":\"red\",\"from\":[1,1],\"to\":[2,2]}]}\n\
         {\"puzzle\":\"painter\",\"answer\":0,\"strokes\":[]}\n"
    );
    let flood = printed(&mut paint_grid("solve --json"), "XOX/OXO/XOX");
    assert!(
        flood.starts_with("{\"puzzle\":\"flood\",\"answer\":2,\"center\":[2,2],\"witnesses\":[["),
        "{flood}"
    );
}

#[test]
fn json_is_the_librarys_solution_and_bad_input_prints_none() {
    for puzzle in ["flood", "painter"] {
        let input = printed(&mut paint_grid(&format!("gen {puzzle}")), "");
        let boards = paint_grid::input::read(&input).unwrap();
        let line =
            |board: &paint_grid::Board| serde_json::to_string(&board.solve()).unwrap() + "\n";
        let expected: String = boards.iter().map(line).collect();
        assert_eq!(printed(&mut paint_grid("solve --json"), &input), expected);
        let last_case_missing = input.replacen("100", "101", 1);
        assert!(refusal(&mut paint_grid("solve --json"), &last_case_missing).contains("101 cases"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn json_takes_less_memory_than_it_prints() {
    use std::io::{self, Read};
    const MOST_BYTES: u64 = 100 << 20;
    let path = scratch("four-million-strokes.txt");
    fs::write(&path, ("G".repeat(2048) + "\n" + &".".repeat(2048) + "\n").repeat(1024)).unwrap();
    let mut child = spawn(paint_grid("solve --json").arg(&path)).unwrap();
    let mut start = child.stdout.take().unwrap().take(MOST_BYTES);
    assert_eq!(io::copy(&mut start, &mut io::sink()).unwrap(), MOST_BYTES);

    // It has more to print, so it is still running.
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1).unwrap();
    assert!(peak.parse::<u64>().unwrap() << 10 < MOST_BYTES, "{peak} kB");
    drop(start);
    assert!(child.wait().unwrap().success());
}

#[test]
fn behaves_like_a_command() {
    assert!(printed(&mut paint_grid("--help"), "").contains("Examples:"));
    assert_eq!(
        printed(&mut paint_grid("--version"), ""),
        format!("paint-grid {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert_eq!(feed(&mut paint_grid("solve --nonsense"), b"").status.code(), Some(2));
    assert!(
        refusal(&mut paint_grid("solve no-such-file"), "").contains("cannot read no-such-file")
    );
    assert!(refusal(&mut paint_grid("solve --lang zh"), "XQX/OXO").contains("第 1 行第 2 列"));
    assert!(refusal(&mut paint_grid("gen painter --family rings"), "").contains("noise, strokes"));
    assert!(refusal(&mut paint_grid("gen flood --size 5000"), "").contains("16777216"));
    assert!(refusal(&mut paint_grid("gen flood --cases 4000000000"), "").contains("256 MiB"));
    assert!(refusal(&mut paint_grid("svg --chapters scan"), "XO").contains("regions, graph"));
    assert!(refusal(&mut paint_grid("svg"), &"X".repeat(101)).contains("too large for SVG"));
}

#[test]
fn svg_takes_a_scenes_keys() {
    let svg = |flags: &str| printed(&mut paint_grid(&format!("svg {flags}")), "OXOXO");
    assert_eq!(svg("--chapters Layers"), svg("--chapters layers"));
    let still = svg("--step 5 --start 1,1");
    assert!(still.contains("4 flips from here") && !still.contains("animation"));
    assert!(svg("--moves 1,3 --step 1").contains("Move 1 flips row 1, column 3."));
    assert!(svg("--caption <b>&|two --filmstrip").contains(">&lt;b&gt;&amp;</text>"));
    assert!(!svg("--show board --step 0").contains("<text"));
    assert!(refusal(&mut paint_grid("svg --mark 2,1"), "OXO").contains("the board is 1×3"));
}

#[test]
fn output_goes_to_a_file_on_request() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("output.txt");
    for (command, input) in [("gen flood --cases 2", ""), ("svg --lang zh --shape phone", "XO")] {
        assert_eq!(printed(paint_grid(command).arg("--output").arg(&path), input), "");
        let written = std::fs::read_to_string(&path).unwrap();
        assert_eq!(written, printed(&mut paint_grid(command), input));
    }
    let nowhere = &mut paint_grid("gen flood --output no-such-folder/input.txt");
    assert!(refusal(nowhere, "").contains("cannot write no-such-folder"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = spawn(&mut paint_grid("gen flood --cases 500")).unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let path = scratch("too-long.txt");
    fs::File::create(&path).unwrap().set_len((256 << 20) + 1).unwrap();
    assert!(refusal(paint_grid("solve").arg(&path), "").contains("256 MiB"));
    fs::remove_file(path).unwrap();
}

#[test]
fn generated_data_follows_its_seed_and_the_judges_limits() {
    let generate = |arguments: &str| printed(&mut paint_grid(&format!("gen {arguments}")), "");
    assert_eq!(generate("flood --seed 5"), generate("flood --seed 5"));
    assert_ne!(generate("flood --seed 5"), generate("flood --seed 6"));
    assert!(generate("flood").starts_with("100\n1 1\n"));
    assert!(generate("flood --family noise").starts_with("1\n40 40\n"));
    assert_eq!(
        generate("painter --density 0.5").lines().map(str::len).collect::<Vec<_>>(),
        [vec![1, 2], vec![50; 50]].concat()
    );
    assert_eq!(generate("flood --family checkerboard --size 2x3"), "1\n2 3\nXOX\nOXO\n");
    let black = generate("flood --size 100 --density 0.3").matches('X').count();
    assert!((2800..3200).contains(&black), "{black}");
}

#[test]
fn a_seed_with_a_family_size_or_density_gives_the_file_that_it_always_has() {
    let released = [
        ("flood --size 2x5 --cases 2 --seed 7", "2\n2 5\nXXXXX\nOXOXX\n2 5\nXOOXO\nOXXXO\n"),
        ("flood --family blobs --size 3x9", "1\n3 9\nOXXOOOOOO\nXXXXOOOXX\nXXXXXOXXX\n"),
        ("painter --family strokes --size 4 --seed 3", "1\n4\n.R..\n.GG.\nB.G.\n...G\n"),
    ];
    for (flags, file) in released {
        assert_eq!(printed(&mut paint_grid(&format!("gen {flags}")), ""), file, "{flags}");
    }
}

#[test]
fn the_code_panels_programs_agree_with_the_solver() {
    let families = [
        ("flood", "noise"),
        ("flood", "blobs"),
        ("flood", "rings"),
        ("painter", "noise"),
        ("painter", "strokes"),
    ];
    for puzzle in ["flood", "painter"] {
        let mut programs = Vec::new();
        if is_installed("g++") {
            let built = Command::new("g++")
                .args([
                    "-std=c++98",
                    "-pedantic",
                    "-Wall",
                    "-Werror",
                    &format!("solutions/{puzzle}.cpp"),
                    "-o",
                ])
                .arg(scratch(puzzle))
                .status();
            assert!(built.unwrap().success());
            programs.push(Command::new(scratch(puzzle)));
            // One region of half a million cells, which a recursive fill has no stack for.
            if puzzle == "flood" {
                let spiral = printed(&mut paint_grid("gen flood --family spiral --size 1024"), "");
                assert_eq!(
                    printed(&mut programs[0], &spiral),
                    printed(&mut paint_grid("solve"), &spiral)
                );
            }
        }
        if is_installed("python3") {
            programs.push(Command::new("python3"));
            programs.last_mut().unwrap().arg(format!("solutions/{puzzle}.py"));
        }
        for (_, family) in families.iter().filter(|(own, _)| *own == puzzle) {
            for size in ["1", "1x9", "7x1", "23x31"] {
                let input = printed(
                    &mut paint_grid(&format!(
                        "gen {puzzle} --family {family} --size {size} --cases 6"
                    )),
                    "",
                );
                let expected = printed(&mut paint_grid("solve"), &input);
                programs.iter_mut().for_each(|program| {
                    assert_eq!(printed(program, &input), expected, "{program:?}")
                });
            }
        }
    }
}

//! Verdicts on slow programs. They are simulated, so that no test waits or depends on a clock.

use paint_grid::check::trial::{Ending, Finding, ProgramVerdict, Run, Trial};
use paint_grid::check::{Mistake, report};
use paint_grid::generate::mixed;
use paint_grid::text::Language;
use paint_grid::{Board, Puzzle};
use std::time::Duration;

const LIMIT: Duration = Duration::from_secs(5);
const FOREVER: u64 = 1 << 30;

/// The finding, and how long the program ran in all. `milliseconds` is the time for a whole run,
/// and `answer` takes a case's index and its board.
fn check(
    milliseconds: impl Fn(&[Board]) -> u64,
    answer: impl Fn(usize, &Board) -> i64,
) -> (Finding, Duration) {
    let mut total = Duration::ZERO;
    let mut trial = Trial {
        run_program: &mut |cases, limit| {
            let time = Duration::from_millis(milliseconds(cases)).min(limit);
            total += time;
            let lines =
                cases.iter().enumerate().map(|(index, it)| format!("{}\n", answer(index, it)));
            Ok(Run {
                ending: if time < limit { Ending::Finished } else { Ending::TimedOut(limit) },
                output: lines.filter(|_| time < limit).collect(),
                errors: "a line for debugging\n".repeat(cases.len()),
                time,
            })
        },
        time_limit: LIMIT,
    };
    let small = mixed::small_boards(Puzzle::Painter, 2000, 1);
    let finding = trial.check(&mixed::boards(Puzzle::Painter, 100, 1), &small).unwrap();
    for language in [Language::English, Language::Chinese] {
        let report = report::text(&finding, language);
        assert!(report.lines().count() <= 40, "{report}");
    }
    (finding, total)
}

fn right(_: usize, board: &Board) -> i64 {
    board.answer().into()
}

fn each_case(milliseconds: u64) -> impl Fn(&[Board]) -> u64 {
    move |cases| milliseconds * cases.len() as u64
}

#[test]
fn a_right_program_that_finishes_the_mixed_cases_passes() {
    for milliseconds in [0, 3, 5, 49] {
        let (finding, _) = check(each_case(milliseconds), right);
        assert!(matches!(finding, Finding::Right { cases: 2100 }), "{milliseconds} ms");
    }
}

#[test]
fn a_slower_one_is_right_so_far_and_not_a_hang() {
    for milliseconds in [51, 200, 400, 4000] {
        let (finding, total) = check(each_case(milliseconds), right);
        assert_eq!(report::summary(&finding).verdict, ProgramVerdict::Slow, "{milliseconds} ms");
        assert!(report::text(&finding, Language::English).starts_with("Right so far"));
        assert!(total < 10 * LIMIT, "{milliseconds} ms: {total:?}");
    }
}

#[test]
fn a_slow_program_that_is_also_wrong_is_wrong() {
    let mistake = Mistake::named("green-once").unwrap();
    let (finding, _) = check(each_case(60), |_, board| mistake.answer(board).unwrap());
    let summary = report::summary(&finding);
    assert_eq!(
        (summary.verdict, summary.input.unwrap()),
        (ProgramVerdict::Wrong, "1\n1\nG\n".into())
    );
}

#[test]
fn a_hang_is_found_however_slowly_the_program_starts() {
    let hangs_on = |board: &Board| board.to_text('/').contains("GR");
    for start_up in [1, 1000] {
        let time = |cases: &[Board]| if cases.iter().any(hangs_on) { FOREVER } else { start_up };
        let summary = report::summary(&check(time, right).0);
        let input = summary.input.unwrap();
        assert_eq!(summary.verdict, ProgramVerdict::Timeout);
        assert!(input.starts_with("1\n") && input.contains("GR"), "{input}");
    }
}

#[test]
fn a_hang_that_needs_several_cases_is_a_hang() {
    let time = |cases: &[Board]| if cases.len() > 2 { FOREVER } else { 1 };
    let summary = report::summary(&check(time, right).0);
    assert_eq!(summary.verdict, ProgramVerdict::Timeout);
    assert_eq!(summary.input.unwrap(), "3\n1\n.\n1\n.\n1\n.\n");
}

#[test]
fn a_failure_that_needs_many_cases_is_cut_to_one_screen() {
    let wrong_at_last = |index, board: &Board| if index == 1000 { -7 } else { right(index, board) };
    let (finding, total) = check(|_| 100, wrong_at_last);
    let report = report::text(&finding, Language::English);
    assert!(report.starts_with("Wrong answer.") && report.contains("\n-7\n"), "{report}");
    assert!(report.contains("--json prints all"), "{report}");
    assert_eq!(total, Duration::from_millis(10_200), "two runs, and then ten seconds of shrinking");
}

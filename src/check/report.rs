//! What a trial found, for people and for scripts.

use super::mistakes::{Mistake, Sketch};
use super::trial::{Ending, Evidence, Finding, ProgramVerdict, Run};
use crate::text::{Language, Phrase, check as words, say};
use crate::{Board, Puzzle};
use serde::Serialize;
use std::path::Path;

/// A report should fit a screen of this size. The input is cut to the room that the rest leaves.
const SCREEN_LINES: usize = 40;
const SCREEN_WIDTH: usize = 120;
const SHOWN_ANSWERS: usize = 3;
const SHOWN_ERROR_LINES: usize = 8;

/// Painter's statement allows this many columns, but its judge's data has one more.
const STATED_PAINTER_COLUMNS: usize = 49;

/// What `--json` prints. For a right program, all but the verdict is null.
#[derive(Debug, Serialize)]
pub struct Summary {
    pub verdict: ProgramVerdict,
    pub input: Option<String>,
    pub expected: Option<String>,
    pub got: Option<String>,
    pub mistake: Option<&'static str>,
}

/// The answers as the judge expects them.
fn judge_output(answers: &[u32]) -> String {
    answers.iter().map(|answer| format!("{answer}\n")).collect()
}

pub fn summary(finding: &Finding) -> Summary {
    let (verdict, evidence, mistake) = match finding {
        Finding::Right { .. } => (ProgramVerdict::Right, None, None),
        Finding::Failure { evidence, mistake } => (evidence.verdict(), Some(evidence), *mistake),
        Finding::Deaf(evidence) => (evidence.verdict(), Some(evidence), None),
        Finding::Slow { evidence, .. } => (ProgramVerdict::Slow, Some(evidence), None),
    };
    Summary {
        verdict,
        input: evidence.map(|it| Board::judge_input(it.cases.iter())),
        expected: evidence.map(|it| judge_output(&it.right)),
        got: evidence.map(|it| it.run.output.clone()),
        mistake: mistake.map(|it| it.name),
    }
}

pub fn text(finding: &Finding, language: Language) -> String {
    let text = match finding {
        Finding::Right { cases } => say!(words::PASSED.of(language), cases),
        Finding::Failure { evidence, mistake } => failure(evidence, mistake.as_ref(), language),
        Finding::Deaf(evidence) => deaf(&evidence.run, language),
        Finding::Slow { evidence, passed } => {
            say!(words::TOO_SLOW.of(language), cases = evidence.cases.len(), passed)
        }
    };
    text + "\n"
}

pub fn progress(cases: &[Board], language: Language) -> String {
    let cells: usize = cases.iter().map(Board::cell_count).sum();
    say!(words::RUNNING.of(language), cases = cases.len(), cells)
}

/// The system's `reason`, and the advice that fits what was typed.
pub fn cannot_run(program: &str, reason: &std::io::Error, language: Language) -> String {
    let path = Path::new(program);
    let advice = match path.extension().and_then(|extension| extension.to_str()) {
        _ if !path.exists() && program.contains(' ') => words::DROP_QUOTES,
        _ if !path.exists() => words::CHECK_NAME,
        Some("py") => words::NAME_PYTHON,
        Some("c" | "cc" | "cpp" | "cxx") => words::COMPILE_FIRST,
        _ if path.file_name() == Some(path.as_os_str()) => words::ADD_PATH,
        _ => words::NOT_A_PROGRAM,
    };
    say!(
        words::CANNOT_RUN.of(language),
        program,
        reason,
        advice = say!(advice.of(language), program)
    )
}

fn section(heading: Phrase, body: &str, language: Language) -> String {
    let body = if body.trim().is_empty() { words::NOTHING.of(language) } else { body };
    format!("\n\n{}\n{}", heading.of(language), body.trim_end())
}

/// The end of standard error, since the cause of a crash comes last.
fn errors(run: &Run, language: Language) -> String {
    let earlier = run.errors.lines().count().saturating_sub(SHOWN_ERROR_LINES);
    let last = excerpt(&run.errors, earlier, SHOWN_ERROR_LINES);
    if last.trim().is_empty() { String::new() } else { section(words::ERRORS, &last, language) }
}

fn deaf(run: &Run, language: Language) -> String {
    let headline = match &run.ending {
        Ending::Crashed(status) => say!(words::ALWAYS_FAILS.of(language), status),
        _ => say!(words::IGNORES_INPUT.of(language)),
    };
    let output = section(words::GOT, &excerpt(&run.output, 0, SHOWN_ANSWERS), language);
    headline + "\n\n" + words::USE_STANDARD_INPUT.of(language) + &output + &errors(run, language)
}

/// Paragraphs, with a blank line between them.
fn failure(evidence: &Evidence, mistake: Option<&Mistake>, language: Language) -> String {
    let Evidence { cases, right, run, comparison } = evidence;
    let headed = |heading, body: &str| section(heading, body, language);
    let wrong_case = comparison.wrong.first().copied();
    let board = &cases[wrong_case.unwrap_or(cases.len() - 1)];
    let sketch = mistake.map(|mistake| mistake.sketch(board)).unwrap_or_default();
    // Long outputs are cut so that they end with the first answer that differs.
    let first_difference = wrong_case.filter(|_| comparison.flaw.is_none()).unwrap_or(0);
    let earlier_answers = first_difference.saturating_sub(SHOWN_ANSWERS - 1);
    let answers = |output: &str| excerpt(output, earlier_answers, SHOWN_ANSWERS);

    let above = explanation(evidence, mistake, language);
    let mut below = headed(words::EXPECTED, &answers(&judge_output(right)));
    below += &headed(words::GOT, &answers(&run.output));
    below += &errors(run, language);
    below += &headed(words::LINK, &link(board, sketch));

    let input = Board::judge_input(cases.iter());
    let without_input = [above.as_str(), &headed(words::INPUT, "…"), &below].concat();
    let wrapped_lines = |line: &str| line.chars().count().div_ceil(SCREEN_WIDTH).max(1);
    let room = SCREEN_LINES.saturating_sub(without_input.lines().map(wrapped_lines).sum());
    let heading = if input.lines().count() > room { words::START_OF_INPUT } else { words::INPUT };
    above + &headed(heading, &excerpt(&input, 0, room)) + &below
}

/// The verdict, and any hints about its cause.
fn explanation(evidence: &Evidence, mistake: Option<&Mistake>, language: Language) -> String {
    let Evidence { cases, run, comparison, .. } = evidence;
    let mut paragraphs = vec![headline(evidence, language)];
    if let Some(Mistake { name, sentence, .. }) = mistake {
        paragraphs.push(say!(
            words::KNOWN_MISTAKE.of(language),
            name,
            sentence = sentence.of(language)
        ));
    } else if cases.iter().any(is_wider_than_stated) {
        paragraphs.push(say!(words::WIDER_THAN_STATED.of(language)));
    }
    if cases.len() > 1 && (comparison.flaw.is_none() || run.ending != Ending::Finished) {
        paragraphs.push(say!(words::NEEDS_SEVERAL.of(language)));
    }
    paragraphs.join("\n\n")
}

pub(crate) fn is_wider_than_stated(board: &Board) -> bool {
    board.puzzle() == Puzzle::Painter && board.size().columns > STATED_PAINTER_COLUMNS
}

fn headline(evidence: &Evidence, language: Language) -> String {
    match (&evidence.run.ending, &evidence.comparison.flaw) {
        (Ending::Finished, None) => say!(words::WRONG.of(language)),
        (Ending::Finished, Some(flaw)) => {
            say!(words::MISSHAPEN.of(language), flaw = flaw.of(language))
        }
        (Ending::Crashed(status), _) => say!(words::CRASHED.of(language), status),
        (Ending::TimedOut(limit), _) => {
            say!(words::TIMED_OUT.of(language), seconds = limit.as_secs_f64())
        }
        (Ending::Overflowed, _) => say!(words::OVERFLOWED.of(language)),
    }
}

/// Up to `shown` lines after the first `skipped`, with `…` wherever something is left out.
fn excerpt(text: &str, skipped: usize, shown: usize) -> String {
    let shorten = |line: &str| match line.char_indices().nth(SCREEN_WIDTH - 1) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    };
    let mut lines: Vec<_> = text.lines().skip(skipped).take(shown).map(shorten).collect();
    if skipped > 0 {
        lines.insert(0, "…".into());
    }
    if text.lines().count() > skipped + shown {
        lines.push("…".into());
    }
    lines.join("\n")
}

/// `step` comes last, since terminals and chat apps drop the dot that a board may end with.
fn link(board: &Board, sketch: Sketch) -> String {
    let mut link = format!("#board={}", board.to_text('/'));
    link.extend(sketch.start.map(|start| format!("&start={start}")));
    link.extend(sketch.mark.map(|mark| format!("&mark={}", mark.replace(' ', "+"))));
    link + "&step=0"
}

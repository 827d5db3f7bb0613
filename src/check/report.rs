//! What a trial found, for people and for scripts.

use super::mistakes::{Mistake, Sketch};
use super::trial::{Ending, Evidence, Finding, Stage, Verdict};
use crate::Board;
use crate::text::{Language, Phrase, check as words, say};
use serde::Serialize;

/// How much of a program's output, or of its errors, is shown to people.
const SHOWN_LINES: usize = 20;
const SHOWN_WIDTH: usize = 200;

/// What `--json` prints. For a right program, all but the verdict is null.
#[derive(Debug, Serialize)]
pub struct Summary {
    pub verdict: Verdict,
    pub input: Option<String>,
    pub expected: Option<String>,
    pub got: Option<String>,
    pub mistake: Option<&'static str>,
}

/// The answers as the judge expects them.
pub fn judge_output(answers: &[u32]) -> String {
    answers.iter().map(|answer| format!("{answer}\n")).collect()
}

pub fn summary(finding: &Finding) -> Summary {
    match finding {
        Finding::Right { .. } => Summary {
            verdict: Verdict::Right,
            input: None,
            expected: None,
            got: None,
            mistake: None,
        },
        Finding::Failure { evidence, mistake } => Summary {
            verdict: evidence.verdict(),
            input: Some(Board::judge_input(evidence.cases.iter())),
            expected: Some(judge_output(&evidence.right)),
            got: Some(evidence.run.output.clone()),
            mistake: mistake.map(|mistake| mistake.name),
        },
    }
}

pub fn text(finding: &Finding, language: Language) -> String {
    match finding {
        Finding::Right { cases } => say!(words::PASSED.of(language), cases) + "\n",
        Finding::Failure { evidence, mistake } => failure(evidence, *mistake, language),
    }
}

pub fn progress(stage: Stage, language: Language) -> String {
    match stage {
        Stage::Testing { cases } => say!(words::TESTING.of(language), cases),
        Stage::Shrinking { cases, cells } => say!(words::SHRINKING.of(language), cases, cells),
    }
}

pub fn cannot_run(program: &str, reason: &std::io::Error, language: Language) -> String {
    say!(words::CANNOT_RUN.of(language), program, reason)
}

/// The mistake's name and its sentence.
fn diagnosis(mistake: &Mistake, language: Language) -> String {
    let sentence = mistake.sentence.of(language);
    say!(words::KNOWN_MISTAKE.of(language), name = mistake.name, sentence)
}

/// Paragraphs, with a blank line between them.
fn failure(evidence: &Evidence, mistake: Option<&Mistake>, language: Language) -> String {
    let Evidence { cases, right, run, comparison } = evidence;
    let headed = |heading: Phrase, body: &str| {
        let body = if body.trim().is_empty() { words::NOTHING.of(language) } else { body };
        format!("{}\n{}", heading.of(language), body.trim_end())
    };
    let mut paragraphs = vec![headline(evidence, language)];
    paragraphs.extend(mistake.map(|mistake| diagnosis(mistake, language)));
    let is_one_of_several = cases.len() > 1 && comparison.flaw.is_none();
    if is_one_of_several && run.ending == Ending::Finished {
        paragraphs.push(words::NEEDS_SEVERAL.of(language).to_owned());
    }
    paragraphs.push(headed(words::INPUT, &Board::judge_input(cases.iter())));
    paragraphs.push(headed(words::EXPECTED, &judge_output(right)));
    paragraphs.push(headed(words::GOT, &excerpt(&run.output)));
    if !run.errors.trim().is_empty() {
        paragraphs.push(headed(words::ERRORS, &last_lines(&run.errors)));
    }
    // A crash loses what was still in the program's buffer, so a missing answer points nowhere.
    let wrong_case = comparison.wrong.first().filter(|_| comparison.is_paired());
    let board = &cases[wrong_case.copied().unwrap_or(cases.len() - 1)];
    let sketch = mistake.map(|mistake| mistake.sketch(board)).unwrap_or_default();
    paragraphs.push(headed(words::LINK, &link(board, sketch)));
    paragraphs.join("\n\n") + "\n"
}

fn headline(evidence: &Evidence, language: Language) -> String {
    match (&evidence.run.ending, &evidence.comparison.flaw) {
        (Ending::Finished, None) => say!(words::WRONG.of(language)),
        (Ending::Finished, Some(flaw)) => {
            say!(words::MISSHAPEN.of(language), flaw = flaw.explain(language))
        }
        (Ending::Crashed(status), _) => say!(words::CRASHED.of(language), status),
        (Ending::TimedOut(limit), _) => {
            say!(words::TIMED_OUT.of(language), seconds = limit.as_secs_f64())
        }
        (Ending::Overflowed, _) => say!(words::OVERFLOWED.of(language)),
    }
}

fn excerpt(output: &str) -> String {
    let lines = output.lines().take(SHOWN_LINES);
    let shown: Vec<String> = lines.map(|line| line.chars().take(SHOWN_WIDTH).collect()).collect();
    let is_whole = shown.iter().eq(output.lines());
    shown.join("\n") + if is_whole { "" } else { "\n…" }
}

/// The cause of a crash comes last.
fn last_lines(errors: &str) -> String {
    let earlier = errors.lines().count().saturating_sub(SHOWN_LINES);
    errors.lines().skip(earlier).collect::<Vec<_>>().join("\n")
}

/// `step` comes last, since terminals and chat apps drop the dot that a board may end with.
fn link(board: &Board, sketch: Sketch) -> String {
    let mut link = format!("#board={}", board.to_text('/'));
    link.extend(sketch.start.map(|start| format!("&start={start}")));
    link.extend(sketch.mark.map(|mark| format!("&mark={}", mark.replace(' ', "+"))));
    link + "&step=0"
}

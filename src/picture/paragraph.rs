//! Text that is broken into lines. Widths are estimated, since the command line has no fonts.

use super::{Color, Mark, Point, Rect};

/// From one line to the next, in ems.
pub const LINE_HEIGHT: f64 = 1.4;

/// Centres `text` in `area`, on as many lines as it needs.
pub fn paragraph(text: &str, area: Rect, size: f64, color: Color) -> Vec<Mark> {
    let lines = wrap(text, area.width / size);
    let spacing = LINE_HEIGHT * size;
    let top = area.center().y - (lines.len() as f64 - 1.0) * spacing / 2.0;
    let place = |index: usize| Point::new(area.center().x, top + index as f64 * spacing);
    let lines = lines.into_iter().enumerate();
    // Each line is drawn by itself, so each must be told which way the whole text runs.
    let directed = |line: &str| {
        if is_right_to_left(text) { format!("\u{202b}{line}\u{202c}") } else { line.into() }
    };
    lines.map(|(index, line)| Mark::text(place(index), size, directed(line), color)).collect()
}

/// Whether the first letter is of a script such as Hebrew or Arabic.
fn is_right_to_left(text: &str) -> bool {
    let direction = |character: char| match character {
        '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' => Some(true),
        'A'..='Z' | 'a'..='z' | 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' => Some(false),
        _ => None,
    };
    text.chars().find_map(direction).unwrap_or(false)
}

fn is_wide(character: char) -> bool {
    character >= '\u{2e80}'
}

/// In ems, in the widest of the usual fonts.
fn width_of(character: char) -> f64 {
    match character {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '’' => 0.32,
        'f' | 'r' | 't' | '(' | ')' => 0.4,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 0.98,
        'A'..='Z' | '+' | '=' | '×' | 'À'..='Þ' | 'Α'..='Ω' | 'Ѐ'..='Я' => 0.78,
        '\u{202b}' | '\u{202c}' => 0.0,
        '\u{1f000}'.. => 1.3,
        '\u{2014}' | '…' | '\u{2190}'.. => 1.0,
        _ => 0.63,
    }
}

/// How wide a line is, in ems.
pub fn ems(text: &str) -> f64 {
    text.chars().map(width_of).sum()
}

/// Breaks after a space or a Chinese character, but not before Chinese punctuation. A word that is
/// longer than a line is broken where it must be.
pub fn wrap(text: &str, most_ems: f64) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut start = 0;
    let mut last_break = 0;
    let mut width = 0.0;
    let mut previous = 'a';
    for (offset, character) in text.char_indices() {
        let clings =
            matches!(character, ' ' | '，' | '。' | '；' | '：' | '、' | '）' | '！' | '？');
        if (previous == ' ' || is_wide(previous) && previous != '（') && !clings {
            last_break = offset;
        }
        if width + width_of(character) > most_ems && offset > start {
            let end = if last_break > start { last_break } else { offset };
            lines.push(text[start..end].trim_end());
            start = end;
            width = ems(&text[start..offset]);
        }
        width += width_of(character);
        previous = character;
    }
    lines.push(&text[start..]);
    lines
}

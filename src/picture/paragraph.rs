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
    lines.map(|(index, line)| Mark::text(place(index), size, line, color)).collect()
}

fn is_wide(character: char) -> bool {
    character >= '\u{2e80}'
}

fn width_of(character: char) -> f64 {
    if is_wide(character) { 1.0 } else { 0.56 }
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

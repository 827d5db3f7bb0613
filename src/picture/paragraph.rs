//! Text that is broken into lines. Widths are estimated, since the command line has no fonts.

use super::{Color, Mark, Point, Rect};

/// Centres `text` in `area`, on as many lines as it needs.
pub fn paragraph(text: &str, area: Rect, size: f64, color: Color) -> impl Iterator<Item = Mark> {
    let lines = wrap(text, area.width / size);
    let top = area.center().y - (lines.len() as f64 - 1.0) * 0.7 * size;
    lines.into_iter().enumerate().map(move |(index, line)| {
        let center = Point::new(area.center().x, top + index as f64 * 1.4 * size);
        Mark::Text { center, size, bold: false, text: line.to_owned(), color }
    })
}

/// Breaks after a space or a Chinese character, but not before Chinese punctuation.
fn wrap(text: &str, ems: f64) -> Vec<&str> {
    let is_wide = |character: char| character >= '\u{2e80}';
    let (mut lines, mut start, mut width, mut previous) = (Vec::new(), 0, 0.0, 'a');
    let (mut last_break, mut width_at_break) = (0, 0.0);
    for (offset, character) in text.char_indices() {
        let clings = matches!(character, ' ' | '，' | '。' | '；' | '：' | '）' | '！' | '？');
        if (previous == ' ' || is_wide(previous) && previous != '（') && !clings {
            (last_break, width_at_break) = (offset, width);
        }
        width += if is_wide(character) { 1.0 } else { 0.56 };
        if width > ems && last_break > start {
            lines.push(text[start..last_break].trim_end());
            (start, width) = (last_break, width - width_at_break);
        }
        previous = character;
    }
    lines.push(&text[start..]);
    lines
}

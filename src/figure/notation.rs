//! How cells, marks and moves are written: `2,3`, `1,1-4,5`, `r1,1-3,3`. Users count from 1.

use crate::grid::{Cell, Span};
use crate::lesson::game::Move;

/// The words of a list. Spaces beside a comma or a dash do not part words, so `2, 3` is one cell.
pub fn words(text: &str) -> Vec<String> {
    let text = text.replace('，', ",").replace('–', "-");
    let mut words: Vec<String> = Vec::new();
    let pieces = text.split(|mark: char| mark.is_whitespace() || mark == ';');
    for piece in pieces.filter(|piece| !piece.is_empty()) {
        match words.last_mut() {
            Some(word) if word.ends_with([',', '-']) || piece.starts_with([',', '-']) => {
                word.push_str(piece)
            }
            _ => words.push(piece.into()),
        }
    }
    words
}

/// Anything that is not a number is step 0.
pub fn read_step(text: Option<&str>) -> usize {
    text.and_then(read_number).map_or(0, |step| step as u32 as usize)
}

/// A browser's own reader saves every visitor the download of Rust's, which is 12 KB.
pub fn read_number(text: &str) -> Option<f64> {
    #[cfg(target_arch = "wasm32")]
    return Some(wasm_bindgen::JsValue::from(text).unchecked_into_f64());
    #[cfg(not(target_arch = "wasm32"))]
    return text.trim().parse().ok();
}

pub fn read_cell(word: &str) -> Option<Cell> {
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let (row, column) = word.split_once(',')?;
    Some(Cell::new(index(row)?, index(column)?))
}

pub fn read_span(word: &str) -> Option<Span> {
    let (from, to) = word.split_once('-').unwrap_or((word, word));
    Some(Span { from: read_cell(from)?, to: read_cell(to)? })
}

pub fn write_span(Span { from, to }: Span) -> String {
    if from == to { from.written() } else { format!("{}-{}", from.written(), to.written()) }
}

pub fn read_move(word: &str) -> Option<Move> {
    if let Some(span) = word.strip_prefix(['r', 'R']) {
        read_span(span).map(Move::Red)
    } else if let Some(span) = word.strip_prefix(['b', 'B']) {
        read_span(span).map(Move::Blue)
    } else {
        read_cell(word).map(Move::Flip)
    }
}

pub fn write_move(played: Move) -> String {
    match played {
        Move::Flip(cell) => cell.written(),
        Move::Red(span) => format!("r{}", write_span(span)),
        Move::Blue(span) => format!("b{}", write_span(span)),
    }
}

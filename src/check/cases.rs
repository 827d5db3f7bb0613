//! The cases of a text, in a form that a page can keep and hand from one worker to the next.

use crate::{Board, input};

/// Each board on a line of its own, with `/` between its rows.
pub fn list_cases(text: &str) -> Result<String, input::Error> {
    let mut lines = String::new();
    input::read_each(text, &mut |board| {
        lines += &board.to_text('/');
        lines.push('\n');
    })?;
    Ok(lines)
}

pub fn board_on(line: &str) -> Board {
    input::read_one(line).expect("we wrote the line")
}

//! Any text is either refused with a message, or read as boards that are really in it.
#![no_main]

use paint_grid::input;
use paint_grid::text::Language;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let result = input::read(text);
    // Upper and lower case may only differ in whether a heading is taken for a row.
    if let (Ok(boards), Ok(again)) = (&result, input::read(&text.to_ascii_uppercase())) {
        assert_eq!(boards, &again);
    }
    // Line ends of the other kind change nothing, though they take another path through the reader.
    if !text.contains('\r') {
        assert_eq!(result.as_ref().ok(), input::read(&text.replace('\n', "\r")).as_ref().ok());
    }
    match result {
        Ok(boards) => {
            let letters: String =
                boards.iter().map(|board| board.to_text('/').replace('/', "")).collect();
            let mut available =
                text.chars().filter(|&letter| paint_grid::Puzzle::with_letter(letter).is_some());
            assert!(
                letters
                    .chars()
                    .all(|letter| available.any(|own| own.eq_ignore_ascii_case(&letter)))
            );
            for board in boards {
                assert_eq!(input::read_one(&board.to_judge_case()), Ok(board));
            }
        }
        Err(error) => {
            let text = text.strip_prefix('\u{feff}').unwrap_or(text);
            assert!(text.is_empty() || !text[error.offset..].is_empty());
            assert_ne!(error.message(Language::English), error.message(Language::Chinese));
        }
    }
});

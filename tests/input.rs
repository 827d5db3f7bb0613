//! The reader, case by case. `tests/inputs/` is read in `command_line.rs`.

use paint_grid::input;
use paint_grid::text::Language;

fn boards(text: &str) -> Vec<String> {
    input::read(text)
        .unwrap_or_else(|error| panic!("{text:?}: {error}"))
        .iter()
        .map(|board| board.to_text('/'))
        .collect()
}

#[track_caller]
fn assert_refused(text: &str, line: usize, column: usize, words: &str) {
    let error = input::read(text).expect_err(text);
    assert_eq!((error.line, error.column), (line, column), "{text:?}: {error}");
    assert!(error.to_string().contains(words), "{text:?}: {error}");
    assert!(error.message(Language::Chinese).starts_with(&format!("第 {line} 行第 {column} 列")));
}

#[test]
fn one_board_in_many_spellings() {
    for text in [
        "XOX\rOXX\r",
        "XOX\r\r\nOXX\r\r\n\u{1a}",
        "XOX\u{2028}OXX",
        "\u{200b}XOX\u{3000}\n\tOXX",
        "XOX OXX",
        "\tX O X\n\t\n\tO X X",
        "XOX,OXX",
        "XOX,,,\nOXX,,,",
        "X，O，X\nO；X；X",
        "X, O, X,\nO, X, X,",
        "X,\tO,\tX\nO,\tX,\tX",
        "\"X\",\"O\",\"X\"\n\"O\",\"X\",\"X\"",
        "“XOX”, “OXX”",
        "'X O X', 'O X X'",
        "grid = [\"XOX\",\n        \"OXX\"]",
        "g = ['XOX',\n 'OXX']",
        "const grid = [\n  ['X', 'O', 'X'],\n  ['O', 'X', 'X'],\n];",
        "char board[2][4] = {\"XOX\", \"OXX\"};",
        "Input: board = [[\"X\",\"O\",\"X\"],[\"O\",\"X\",\"X\"]]\nOutput: 2",
        "输入：1 2 3 XOX OXX",
        "2 3 X O X O X X",
        "2 3 XOX/OXX",
        "1/2 3/XOX/OXX",
        "1,,\n2,3,\nX,O,X\nO,X,X",
        "Problem B\nA good box\nXOX\nOXX\nThat is all.",
        "Answer: X\nThe board\nXOX\nOXX",
        "x = [\n'XOX',\n'OXX'\n]",
        "box = ['XOX', 'OXX']",
        "Input: 1\n2 3\nXOX\nOXX",
        "Week: 3\nXOX\nOXX",
        "Time Limit: 2000/1000 MS\nXOX\nOXX",
        "XXX\nXXX\nbecomes this\n2 3\nXOX\nOXX",
        "2 3\nXOX\nOXX\nHint\nAfter one flip:\nXXX\nOXX",
        "1 // cases\n2 3 # rows and columns\nXOX\nOXX",
        "Colours: XO\n1\n2 3\nXOX\nOXX",
        "SAMPLE INPUT\n=====\nXOX\nOXX\n\nSample Output\n2",
        "```csv\nx,o,x\no,x,x\n```",
        ",,,\n,X,O,X,,\n,O,X,X,,\n,,,",
        "\t\tX\tO\tX\t\n\t\tO\tX\tX\t",
        "{\n \"board\": [\n  [\n   \"X\",\n   \"O\",\n   \"X\"\n  ],\n  [\n   \"O\",\n   \"X\",\n   \"X\"\n  ]\n ]\n}",
        "{\nX,O,X,\nO,X,X\n}",
        "\u{fffd}\u{fffd}\u{fffd}\u{fffd}\nXOX\nOXX",
    ] {
        assert_eq!(boards(text), ["XOX/OXX"], "{text:?}");
    }
}

#[test]
fn shapes() {
    assert_eq!(boards("1 2\nXO\n2 1\nX\nO"), ["XO", "X/O"]);
    assert_eq!(boards("1\nRB\n2 1\nG\n."), ["RB", "G/."]);
    assert_eq!(boards("1\n1\nRB"), ["RB"]);
    assert_eq!(boards("1 2 RB"), ["RB"]);
    assert_eq!(boards("1 2 RB BR"), ["RB/BR"]);
    assert_eq!(boards("1 1 R"), ["R"]);
    assert_eq!(boards("X O X"), ["XOX"]);
    assert_eq!(boards("[\"XO\", \"OX\",\n \"XX\", \"OO\"]"), ["XO/OX/XX/OO"]);
    assert_eq!(boards("1\n1\nRB.\nPress any key to continue . . ."), ["RB."]);
    assert_eq!(boards("Grid\nRB.G\n...R"), ["RB.G/...R"]);
}

#[test]
fn a_line_like_a_row_is_never_a_heading() {
    assert_refused("XOX\nOXO\nXQX", 3, 2, "“Q”");
    assert_refused("Q\nX\nO", 1, 1, "“Q”");
    assert_refused("XQ\nOX", 1, 2, "“Q”");
    assert_refused("0X0\nXOX", 1, 1, "digit “0”");
    assert_refused("XOX // top row\nOXO", 1, 8, "“t”");
    assert_refused("X O X is first\nO X O", 1, 7, "“i”");
    assert_refused("grid = [\"XQX\",\n\"OXO\"]", 1, 11, "“Q”");
    assert_refused("X:OX\nOXOX", 1, 2, "“:”");
    assert_refused("…\nR.B", 1, 1, "“...”");
    assert_refused("ХОХ\nOXO", 1, 1, "U+0425");
    assert_refused("1\n1 3\nXOX\nOQO", 4, 2, "“Q”");
    assert_refused("2\n1 2\nXQ\n1 3\nXOX", 3, 2, "“Q”");
    assert_refused("W,W\n# a note\nX,O", 1, 1, "may be a row");
    assert_refused("bbb\nwww", 2, 1, "may be a row");
    assert_refused("#.#\n...", 1, 1, "may be a row");
    assert_refused("XOXOXOXO\nXOQ", 2, 3, "may be a row");
    assert_refused("[\n[\n'X',\n'Q'\n]\n]", 4, 2, "“Q”");
    assert_refused("X,O,X,remark\nO,X,O,checked", 1, 7, "“r”");
    assert_refused("|X|O|\n|O|X|", 1, 1, "“|”");
}

#[test]
fn a_row_that_touches_other_text_is_never_dropped() {
    for text in [
        "输入：XOX\nOOO",
        "OOO\nXOX答案是2",
        "Input:XOX\nOOO",
        "OOO\nXOX#last row",
        "OOO\nXOXSample Output",
    ] {
        assert!(input::read(text).is_err(), "{text:?}");
    }
    assert_refused("grid = [['X','Q','X'],\n['O','O','O']]", 1, 15, "“Q”");
    assert_refused("[r'R.', r'.R']", 1, 3, "not a cell");
    assert!(input::read("grid = ['XO','OX'], target = 'X'").is_err());
    assert!(input::read("before: XO/OX after: XX/XX").is_err());
}

#[test]
fn an_ellipsis_is_never_read_as_cells() {
    assert_refused("[\"GB.\", ...\n\"B.G\"]", 1, 9, "left out");
    assert_refused("['GB.', ..., 'B.G']", 1, 9, "left out");
    assert_refused("[...,\n'GB.']", 1, 2, "left out");
    assert_refused("[GB.]\n...\n[B.G]", 2, 1, "left out");
    assert_refused("[['G','B','.'], [...], ['B','.','G']]", 1, 18, "left out");
    assert_refused("G B .\n...\nB . G\n", 2, 1, "left out");
    assert_refused("[[G, ..., B],\n[B, ..., G]]", 1, 6, "left out");
    assert_refused("2\nG ... B\nB ... G", 2, 3, "left out");
    assert_refused("['XOXO',\n......\n'OXOX']", 2, 1, "left out");
}

#[test]
fn dots_that_are_written_like_the_other_cells_are_cells() {
    for text in [
        "GB.\n...\nB.G",
        "['GB.', '...', 'B.G']",
        "\"GB./.../B.G\"",
        "\"GB.\n...\nB.G\"",
        "[GB.]\n[...]\n[B.G]",
        "G B .\n. . .\nB . G",
        "\"G\",\"B\",.\n.,.,.\n\"B\",.,\"G\"",
        "3\nG B .\n...\nB . G",
    ] {
        assert_eq!(boards(text), ["GB./.../B.G"], "{text:?}");
    }
}

#[test]
fn a_message_speaks_of_the_puzzle_that_the_cells_belong_to() {
    assert_refused("Board: XOXOX\nOXOXO", 1, 1, "“B” is not a cell. Flood uses X and O. This");
    assert_refused("Grid: XOX\nOXO", 1, 1, "“G” is not a cell. Flood uses X and O. This");
    assert_refused("R1: XOX\nOXO", 1, 1, "“R” is not a cell. Flood uses X and O. This");
    assert_refused("One: RB.\n.GB", 1, 1, "“O” is not a cell. Painter uses R, B, G");
    assert_refused("XOX\nBQX", 2, 2, "Flood uses X and O, and Painter uses");
}

#[test]
fn counts_and_sizes_are_never_thrown_away() {
    assert_refused("1\n3 3\nXQQ\nOOO\nOOO", 3, 2, "“Q”");
    assert_refused("2\n2 2\nQO\nOX\n1 1\nX", 3, 1, "“Q”");
    assert_refused("2\n1 1\nQ\n1 1\nX", 3, 1, "“Q”");
    assert_refused("1\n2\n__\nRB", 3, 1, "“_”");
    assert_refused("2\n10RB\n2\nR.\n.R", 2, 1, "run together");
    assert_refused("Input: 3\n1\nRB\n1\nBR", 1, 8, "promises 3 cases");
    assert_refused("Input: 3 3\nXOX\nOXO", 3, 3, "after 2 of the 3 rows");
    assert_refused("2\nRB\n.G\nl\nRRB", 4, 1, "not a size");
    assert_refused("3 cases\n2 2\nXO\nOX", 1, 1, "may be a case count");
    assert_refused("4 3\n# the rows\nXOX\nOXO", 1, 1, "may be a case count");
    assert_refused("2\n2 e\nXO\nOX", 2, 1, "may be a case count");
    assert_refused("2 3\n010\n101", 2, 1, "“0” is not a cell");
    assert_refused("000\nXOX", 1, 1, "digit “0”");
}

#[test]
fn no_board_is_dropped_or_merged() {
    assert_refused("Board 1\nXO\nOX\nBoard 2\nXX\nOX", 5, 1, "another board");
    assert_refused("1 2\nXO\nCase 2\n1 2\nOO", 4, 1, "another board");
    assert_refused("1 2\nXO\n1 by 2\nOO", 3, 1, "not a size");
    assert_refused("1 2\nXO\n# next\n1 2\nXQ", 5, 2, "“Q”");
    assert_refused("[[\"XO\",\"OX\"],[\"XX\",\"OO\"]]", 1, 11, "two boards");
    assert_refused("XO\nOX\n1 2\nXX", 3, 1, "no size line");
    assert_refused("1\n1 2\nXO\nOX", 4, 1, "one too many");
    assert_refused("[X O; O X]", 1, 2, "two ways");
    assert_refused("1 2 R B", 1, 1, "two ways");
}

#[test]
fn empty_fields_are_never_skipped() {
    assert_refused("R,,B\nR,,B", 1, 3, "empty field");
    assert_refused("R\t\tB\nR\t\tB", 1, 3, "empty field");
    assert_refused("[['R','B',''],['','B','R']]", 1, 11, "empty field");
    assert_refused("[\n[\n'',\n'R'\n],\n[\n'R',\n''\n]\n]", 7, 5, "empty field");
    assert_refused("R,B,G\nR,B,", 2, 4, "empty field");
    assert_refused("R\t\n\t\nR\t", 2, 1, "empty field");
    assert_refused(",R\nB", 1, 1, "empty field");
    assert_refused("R\t\n\tR", 2, 1, "empty field");
    assert_refused("R,.\n,\n.,R", 2, 1, "empty field");
    assert_refused("2\nR\t.\n\t\n.\tR", 3, 1, "empty field");
}

#[test]
fn sizes_must_be_sizes() {
    assert_refused("1\n2\nXO\nOX", 2, 1, "rows and columns on one line");
    assert_refused("1 2 2\nXO\nOX", 1, 1, "rows and columns on one line");
    assert_refused("1\n2 2 XO OX", 2, 1, "run together");
    assert_refused("1\n2 2\nXO\n00", 4, 1, "digit “0”");
    assert_refused("1\n3 2\nXO\nOX\nSample Output", 5, 1, "after 2 of the 3 rows");
    assert_refused("99999999999999999999999999\n1 1\nX", 1, 1, "there is 1");
}

#[test]
fn limits_are_exact_and_stated() {
    assert_refused("4097 4096\nX", 1, 1, "4097×4096 is too large. The limit is 16777216");
    assert_refused("99999999999999999999 99999999999999999999\nX", 1, 1, "too large");
    assert_refused("4096 4096\nX", 2, 1, "promised 4096");
    assert_refused("16777216\nRB", 2, 1, "16777216×2 is too large");
    let row = "X".repeat(4096) + "\n";
    assert_eq!(input::read_one(&row.repeat(4096)).unwrap().cell_count(), 4096 * 4096);
    assert!(
        input::read(&row.repeat(4097)).unwrap_err().to_string().contains("4097×4096 is too large")
    );
    assert_eq!(input::check_length(256 << 20), Ok(()));
    assert!(input::check_length((256 << 20) + 1).unwrap_err().to_string().contains("256 MiB"));
}

#[test]
fn columns_count_characters_and_control_codes_are_not_printed() {
    assert_refused("\u{feff}XOXX\r\n\u{3000}OX\u{1b}X", 2, 4, "U+001B is not");
}

#[test]
fn one_board_means_one() {
    assert!(
        input::read_one("1 1\nX\n1 1\nO").unwrap_err().to_string().contains("there are 2 boards")
    );
}

#[test]
fn empty_fields_around_a_board_are_a_margin() {
    assert_eq!(boards(",R\n,B"), ["R/B"]);
    assert_eq!(boards(",2,,\n,1,3,\n,X,O,X\n,,,\n,2,1,\n,X,,\n,O,,"), ["XOX", "X/O"]);
}

#[test]
fn what_is_not_text_is_refused_as_that() {
    for text in ["PK\u{3}\u{4}\0\0\nG\n", "1 1\nX\nab\0", "X\0O\0\n\0", "\u{fffd}\u{fffd}\u{fffd}"]
    {
        assert_refused(text, 1, 1, "not text");
    }
}

#[test]
fn a_text_that_decoding_swelled_is_not_too_long() {
    let text = "\u{fffd}".repeat(input::MAX_TEXT_BYTES / 3 + 1);
    assert!(input::read(&text).unwrap_err().to_string().contains("not text"));
}

mod reference;

use paint_grid::input;
use paint_grid::text::Language;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use reference::*;

/// One of the many ways to write the same input.
#[derive(Clone, Debug)]
struct Style {
    line_end: &'static str,
    indent: &'static str,
    separator: &'static str,
    cell_quote: &'static str,
    around_row: (&'static str, &'static str),
    before: &'static str,
    after: &'static str,
    lower_case: bool,
    /// Bare, sized, sized and counted, or counted with rows alone.
    shape: usize,
}

fn styles() -> impl Strategy<Value = Style> {
    (
        select(&["\n", "\r\n", "\r", "\n\n", " \r\n\r\n"][..]),
        select(&["", "    ", "\t", "\u{a0}\u{3000}"][..]),
        select(&["", " ", "\t", ",", ", ", ";"][..]),
        select(&["", "'", "\""][..]),
        select(&[("", ""), ("[", "],"), ("{", "}"), ("(", ")")][..]),
        select(
            &["", "\u{feff}", "Sample Input\n", "样例输入：\n\n", "```text\n", "Week 3 homework\n"]
                [..],
        ),
        select(&["", "\nSample Output\n4\n", "\n```\n", "\n\n提示：见题面。"][..]),
        any::<bool>(),
        0..4usize,
    )
        .prop_map(
            |(
                line_end,
                indent,
                separator,
                cell_quote,
                around_row,
                before,
                after,
                lower_case,
                shape,
            )| Style {
                line_end,
                indent,
                separator,
                cell_quote,
                around_row,
                before,
                after,
                lower_case,
                shape,
            },
        )
}

fn write(rows: &[Vec<char>], is_painter: bool, style: &Style) -> String {
    let mut lines = match style.shape {
        0 => vec![],
        1 => vec![format!("{} {}", rows.len(), rows[0].len())],
        3 if is_painter => vec!["1".into(), rows.len().to_string()],
        _ => vec!["1".into(), format!("{} {}", rows.len(), rows[0].len())],
    };
    for row in rows {
        let cells: Vec<_> =
            row.iter().map(|cell| format!("{0}{cell}{0}", style.cell_quote)).collect();
        let line =
            format!("{}{}{}", style.around_row.0, cells.join(style.separator), style.around_row.1);
        lines.push(if style.lower_case { line.to_lowercase() } else { line });
    }
    let body: String =
        lines.iter().map(|line| format!("{}{line}{}", style.indent, style.line_end)).collect();
    format!("{}{body}{}", style.before, style.after)
}

fn any_board() -> impl Strategy<Value = Rows> {
    prop_oneof![
        boards("XO", 4, 5),
        boards(".RBG", 4, 5),
        boards("XO", 3, 140),
        boards(".RBG", 3, 140)
    ]
}

fn characters(rows: &Rows) -> Vec<Vec<char>> {
    rows.iter().map(|row| row.iter().copied().map(char::from).collect()).collect()
}

fn is_painter(rows: &Rows) -> bool {
    !b"XO".contains(&rows[0][0])
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_board_in_any_style_reads_back_the_same(rows in any_board(), style in styles()) {
        let text = write(&characters(&rows), is_painter(&rows), &style);
        prop_assert_eq!(input::read_one(&text).map(|board| rows_of(&board)), Ok(rows), "{:?}", text);
    }

    #[test]
    fn one_foreign_letter_is_always_refused(
        rows in any_board(),
        style in styles(),
        (row, column) in any::<(Index, Index)>(),
        foreign in select("QAZeitWYé中Ж0".chars().collect::<Vec<_>>()),
    ) {
        let mut cells = characters(&rows);
        cells[row.index(rows.len())][column.index(rows[0].len())] = foreign;
        let text = write(&cells, is_painter(&rows), &style);
        prop_assert!(input::read(&text).is_err(), "{:?}", text);
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in prop_oneof!["[XOxRBG.0-3 \n\r\t,;/\\[\\]'\"=:Q中…\u{feff}]{0,40}", "[XO12 \n]{0,30}", ".{0,30}"]) {
        match input::read(&text) {
            Ok(boards) => prop_assert!(!boards.is_empty()),
            Err(error) => prop_assert!(error.offset <= text.len() && !error.message(Language::Chinese).is_empty()),
        }
    }
}

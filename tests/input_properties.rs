//! The reader on inputs in every spelling, sound and damaged.

mod reference;

use paint_grid::input::{self, Error};
use paint_grid::text::Language;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use reference::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    Bare,
    Sized,
    Counted,
}

#[derive(Clone, Debug)]
struct Spelling {
    line_end: &'static str,
    indent: &'static str,
    separator: &'static str,
    cell_quote: &'static str,
    around_row: (&'static str, &'static str),
    lower_case: bool,
}

/// A line of an input, before it is spelt.
#[derive(Clone, Debug)]
struct Line {
    symbols: Vec<char>,
    is_row: bool,
    /// Text for the end of the line, and for lines of its own on either side.
    remark: &'static str,
    above: &'static str,
    below: &'static str,
}

impl Line {
    fn new(symbols: &[u8], is_row: bool) -> Self {
        let symbols = symbols.iter().copied().map(char::from).collect();
        Self { symbols, is_row, remark: "", above: "", below: "" }
    }
}

#[derive(Clone, Debug)]
struct Sample {
    boards: Vec<Rows>,
    lines: Vec<Line>,
    spelling: Spelling,
}

impl Sample {
    fn text(&self) -> String {
        let Spelling { line_end, indent, separator, cell_quote, around_row, lower_case } =
            self.spelling;
        let spell = |line: &Line| {
            let mut content: String = line.symbols.iter().collect();
            if line.is_row {
                let quote = |cell| format!("{cell_quote}{cell}{cell_quote}");
                let cells: Vec<_> = line.symbols.iter().map(quote).collect();
                content = format!("{}{}{}", around_row.0, cells.join(separator), around_row.1);
            }
            if lower_case && line.is_row {
                content.make_ascii_lowercase();
            }
            format!("{}{indent}{content}{}{line_end}{}", line.above, line.remark, line.below)
        };
        self.lines.iter().map(spell).collect()
    }
}

prop_compose! {
    fn spellings()(
        line_end in select(&["\n", "\r\n", "\r", "\n\n", " \r\n\r\n"][..]),
        indent in select(&["", "    ", "\t", "\u{a0}\u{3000}"][..]),
        separator in select(&["", " ", "\t", ",", ", ", ";"][..]),
        cell_quote in select(&["", "'", "\""][..]),
        around_row in select(&[("", ""), ("[", "],"), ("{", "}"), (",", ",,"), ("", "/")][..]),
        lower_case: bool,
    ) -> Spelling {
        Spelling { line_end, indent, separator, cell_quote, around_row, lower_case }
    }
}

fn cases() -> impl Strategy<Value = Vec<Rows>> {
    let kinds = (select(&["XO", ".RBG"][..]), select(&[3, 6, 140][..]));
    kinds.prop_flat_map(|(letters, width)| prop::collection::vec(boards(letters, 4, width), 1..4))
}

prop_compose! {
    fn samples()(
        mut boards in cases(),
        shape in select(&[Shape::Bare, Shape::Sized, Shape::Counted][..]),
        rows_alone: bool,
        spelling in spellings(),
    ) -> Sample {
        let mut lines = Vec::new();
        match shape {
            Shape::Bare => boards.truncate(1),
            Shape::Sized => {}
            Shape::Counted => lines.push(Line::new(boards.len().to_string().as_bytes(), false)),
        }
        for rows in &boards {
            let is_painter = !b"XO".contains(&rows[0][0]);
            let columns = if is_painter && rows_alone { "" } else { &format!(" {}", rows[0].len()) };
            if shape != Shape::Bare {
                lines.push(Line::new(format!("{}{columns}", rows.len()).as_bytes(), false));
            }
            lines.extend(rows.iter().map(|row| Line::new(row, true)));
        }
        Sample { boards, lines, spelling }
    }
}

/// Ways to spoil a line that leave it plain to a person what the line was.
#[derive(Clone, Debug)]
enum Damage {
    Replace(Index, char),
    Insert(Index, char),
    /// Every other cell, or every cell.
    OtherLetters {
        step: usize,
        letter: char,
    },
    Remark(&'static str),
}

fn strangers() -> impl Strategy<Value = char> {
    select("QAZeitlWYé中Ж0Ｘ-_#*?|:=".chars().collect::<Vec<_>>())
}

fn damages() -> impl Strategy<Value = Damage> {
    prop_oneof![
        (any::<Index>(), strangers()).prop_map(|(at, symbol)| Damage::Replace(at, symbol)),
        (any::<Index>(), strangers()).prop_map(|(at, symbol)| Damage::Insert(at, symbol)),
        (1..3usize, select(&['W', 'Y', '#', '-'][..]))
            .prop_map(|(step, letter)| Damage::OtherLetters { step, letter }),
        select(&[" // top", " # note", "#", " is the one", "答案是2", " <- here", " (first)"][..])
            .prop_map(Damage::Remark),
    ]
}

impl Damage {
    fn spoil(&self, line: &mut Line) {
        let length = line.symbols.len();
        match *self {
            Self::Replace(at, symbol) => line.symbols[at.index(length)] = symbol,
            Self::Insert(at, symbol) => line.symbols.insert(at.index(length + 1), symbol),
            Self::OtherLetters { step, letter } => {
                line.symbols.iter_mut().step_by(step).for_each(|symbol| *symbol = letter);
            }
            Self::Remark(remark) => line.remark = remark,
        }
    }
}

fn comments() -> impl Strategy<Value = &'static str> {
    select(&["", "", "# the rest\n", "// more\n\n// and more\n", "其余各行\n"][..])
}

fn read(text: &str) -> Result<Vec<Rows>, Error> {
    Ok(input::read(text)?.iter().map(rows_of).collect())
}

/// Checks that the error's place exists, and that a character which it quotes is the one there.
fn assert_points_into(text: &str, error: &Error) {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let lines = text.replace("\r\n", "\n");
    let line = lines.split_inclusive(['\n', '\r']).nth(error.line - 1).unwrap_or_default();
    let found = line.chars().nth(error.column - 1);
    assert!(found.is_some() || text.is_empty(), "{text:?}: {error}");
    let message = error.problem.of(Language::English);
    if ["is not a cell", "probably meant", "letters, in a"].iter().any(|it| message.contains(it)) {
        assert_eq!(text[error.offset..].chars().next(), found, "{text:?}: {error}");
        assert_eq!(message.split('“').nth(1).unwrap().chars().next(), found, "{text:?}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn an_input_in_any_spelling_reads_back_the_same(
        sample in samples(),
        before in select(&["", "\u{feff}", "Sample Input\n", "样例输入：\n\n", "```text\n", "Week three homework\n"][..]),
        after in select(&["", "\nSample Output\n4\n", "\n```\n", "\n\n提示：见题面。"][..]),
    ) {
        // Beside a bare column, a digit could be a row.
        prop_assume!(!sample.lines[0].is_row || sample.boards[0][0].len() > 1 || !after.contains('4'));
        let text = format!("{before}{}{after}", sample.text());
        prop_assert_eq!(read(&text), Ok(sample.boards), "{:?}", text);
    }

    #[test]
    fn damage_never_drops_a_row_or_a_case(
        mut sample in samples(),
        target: Index,
        damage in damages(),
        above in comments(),
        below in comments(),
    ) {
        // First and last rows, sizes and the count.
        let is_row = |index: usize| sample.lines.get(index).is_some_and(|line| line.is_row);
        let is_inner = |index: usize| index > 0 && (index - 1..=index + 1).all(is_row);
        let outer: Vec<_> = (0..sample.lines.len()).filter(|&index| !is_inner(index)).collect();
        let line = &mut sample.lines[*target.get(&outer)];
        damage.spoil(line);
        line.above = above;
        line.below = below;
        let text = sample.text();
        match read(&text) {
            Ok(boards) => prop_assert_eq!(boards, sample.boards, "{:?}", text),
            Err(error) => assert_points_into(&text, &error),
        }
    }

    #[test]
    fn one_foreign_letter_is_always_refused(
        mut sample in samples(),
        row: Index,
        column: Index,
        stranger in strangers(),
    ) {
        let mut rows: Vec<_> = sample.lines.iter_mut().filter(|line| line.is_row).collect();
        Damage::Replace(column, stranger).spoil(row.get_mut::<&mut Line>(&mut rows));
        let text = sample.text();
        prop_assert!(input::read(&text).is_err(), "{:?}", text);
    }

    #[test]
    fn any_text_is_read_or_refused_at_one_of_its_characters(
        text in prop_oneof!["[XOxRBG.0-3 \n\r\t,;/#\\[\\]'\"=:Q中…]{0,40}", "[XO12 \n]{0,30}", "[ -~]{0,30}"],
    ) {
        match input::read(&text) {
            Ok(boards) => prop_assert!(!boards.is_empty()),
            Err(error) => assert_points_into(&text, &error),
        }
    }
}

//! What holds for every picture: its text can be read, and it shows what its sentence names.

mod frames;
mod reference;
mod support;

use frames::*;
use paint_grid::export::{Shape, Storyboard};
use paint_grid::figure::{Action, Figure, Key, Tool};
use paint_grid::picture::{
    Color, Frame, Mark, PaneChoice, Point, RAMP, Rect, Theme, Viewport, ramp,
};
use paint_grid::text::Language;
use proptest::prelude::*;
use reference::*;
use support::*;

/// What WCAG 2 asks of text, and of shapes.
const TEXT_CONTRAST: f64 = 4.5;
const SHAPE_CONTRAST: f64 = 3.0;

fn assert_text_is_readable(frame: &Frame, area: Rect, context: &str) {
    let texts = texts_in(frame);
    for (index, text) in texts.iter().enumerate() {
        let corners = [text.area.at(0.0, 0.0), text.area.at(1.0, 1.0)];
        assert!(
            corners.iter().all(|&corner| area.contains(corner)),
            "{text:?} is outside, {context}"
        );
        let other = texts[..index].iter().find(|other| overlap(other.area, text.area));
        assert!(other.is_none(), "{text:?} overlaps {other:?}, {context}");
        let under = color_at(frame, text.area.center(), text.depth);
        assert!(contrast(text.color, under) >= TEXT_CONTRAST, "{text:?} is on {under}, {context}");
        let on_top = color_at(frame, text.area.center(), frame.marks.len());
        assert!(contrast(under, on_top) < 1.2, "{text:?} is covered, {context}");
    }
}

/// Outlines, rings, crosses and arrows, against what is under their middle.
fn assert_accent_shows(frame: &Frame, theme: &Theme, context: &str) {
    for (depth, mark) in
        frame.marks.iter().enumerate().filter(|(_, mark)| mark.color() == theme.accent)
    {
        let points: Vec<Point> = match *mark {
            Mark::Boxes { ref areas, .. } => {
                areas.iter().take(8).map(|area| area.center()).collect()
            }
            Mark::Ring { center, radius, .. } | Mark::Disc { center, radius, .. } => {
                vec![center + Point::new(radius - 0.1, 0.0)]
            }
            Mark::Lines { ref segments, .. } => {
                segments.iter().take(8).map(|[from, to]| from.lerp(*to, 0.5)).collect()
            }
            Mark::Card { .. } | Mark::Text { .. } => Vec::new(),
        };
        for under in points.into_iter().map(|point| color_at(frame, point, depth)) {
            assert!(
                contrast(theme.accent, under) >= SHAPE_CONTRAST,
                "mark {depth} is on {under}, {context}"
            );
        }
    }
}

/// The words in capitals, and each number that follows any of a few phrases.
fn named_by(sentence: &str, is_flood: bool) -> Vec<&str> {
    let words = sentence.split(|symbol: char| !symbol.is_ascii_alphabetic());
    let is_letter =
        |word: &&str| is_flood && !["", "BFS"].contains(word) && word.to_uppercase() == *word;
    let mut named: Vec<_> = words.filter(is_letter).collect();
    for phrase in [
        "costs ",
        "Layer ",
        "Flip ",
        "never falls below ",
        "so far is ",
        "Stroke ",
        "stroke ",
        "(layer ",
        "+ 1 = ",
        "grows from ",
        "no longer than ",
    ] {
        for (at, _) in sentence.match_indices(phrase) {
            let mut rest =
                sentence[at + phrase.len()..].split(|symbol: char| !symbol.is_ascii_digit());
            named.extend(rest.next().filter(|number| !number.is_empty()));
        }
    }
    named
}

fn assert_steps_are_legible(
    figure: &Figure,
    steps: impl Iterator<Item = usize>,
    viewport: &Viewport,
) {
    let board = figure.get(Key::Board).unwrap();
    for step in steps {
        let frame = frame_at(figure, step as f64, viewport);
        let sentence = figure.sentence_at(step);
        let context = format!(
            "at step {step} in {:?} {:?}: {sentence} {board}",
            viewport.area, viewport.pane
        );
        assert_text_is_readable(&frame, viewport.area, &context);
        assert_accent_shows(&frame, &viewport.theme, &context);
        let texts = texts_in(&frame);
        for name in named_by(&sentence, board.contains(['X', 'O'])) {
            assert!(texts.iter().any(|text| text.text == name), "{name} is not drawn {context}");
        }
    }
}

fn viewports() -> impl Strategy<Value = Viewport> {
    let sizes = prop_oneof![(320..400, 280..420), (400..1300, 300..700)];
    (sizes, any::<[bool; 3]>()).prop_map(|((width, height), [is_dark, is_chinese, has_switch])| {
        Viewport {
            theme: if is_dark { Theme::DARK } else { Theme::LIGHT },
            language: if is_chinese { Language::Chinese } else { Language::English },
            pane: if has_switch { PaneChoice::FollowChapter } else { PaneChoice::NoSwitch },
            ..Viewport::new(f64::from(width), f64::from(height))
        }
    })
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(200) })]

    #[test]
    fn every_step_is_legible(
        rows in prop_oneof![boards("XO", 12, 12), boards("XO", 2, 40), boards("..RBG", 12, 12)],
        viewport in viewports(),
    ) {
        let figure = figure(&text_of(&rows), &[(Key::Chapters, "all")]);
        assert_steps_are_legible(&figure, 0..=figure.timeline().steps(), &viewport);
    }

    #[test]
    fn dense_boards_are_legible(
        rows in prop_oneof![boards("XO", 50, 50), boards("..RBG", 50, 50)],
        viewport in viewports(),
    ) {
        let figure = figure(&text_of(&rows), &[(Key::Chapters, "all")]);
        let last = figure.timeline().steps();
        assert_steps_are_legible(&figure, (0..=last).rev().step_by(1 + last / 12), &viewport);
    }
}

#[test]
fn neighbouring_layers_differ_in_lightness_however_many_there_are() {
    for layer in 0..2 * RAMP.len() as u32 {
        assert!(contrast(ramp(layer), ramp(layer + 1)) > 1.3, "layer {layer}");
    }
}

#[test]
fn regions_and_graph_keep_black_and_white() {
    let board = "XOXO/OXOO/XOXX/OOXO";
    let figure = figure(board, &[(Key::Chapters, "regions graph")]);
    let last = figure.timeline().steps();
    for step in last - 2..=last {
        assert_eq!(letters(&frame_at(&figure, step as f64, &Viewport::new(800.0, 400.0))), board);
    }
}

#[test]
fn each_start_has_a_search_of_its_own_unless_that_would_flash() {
    let figure = figure("XOXOX", &[(Key::Chapters, "search")]);
    let calm = Viewport::new(800.0, 400.0);
    let colors = |time: f64| frame_at(&figure, time, &calm).cells[0].colors.clone();
    assert_eq!(colors(1.0), [0, 1, 2, 3, 4].map(|layer| ramp(layer).0));
    assert_eq!(colors(3.0), [2, 1, 0, 1, 2].map(|layer| ramp(layer).0));
    assert_eq!(
        colors(2.6)[1..4].iter().map(|&color| Color(color) == ramp(0)).collect::<Vec<_>>(),
        [false, true, false]
    );
    assert_eq!(colors(2.6)[0], Theme::LIGHT.black.0);
    let steady = Viewport { steady: true, ..calm };
    assert_eq!(letters(&frame_at(&figure, 2.6, &steady)), "XOXOX");
}

fn exported(caption: &str) -> (Vec<Text>, Rect) {
    let keys = [(Key::Caption, caption), (Key::Show, "board caption")];
    let still = Storyboard::new(figure("XO", &keys), Shape::Wide).still(0);
    let area = Rect::new(0.0, 0.0, still.width, still.height);
    assert_text_is_readable(&still.frame, area, caption);
    (texts_in(&still.frame), area)
}

#[test]
fn an_export_holds_the_whole_of_a_long_caption() {
    for word in ["WOMAN", "lorem", "翻转"] {
        let (texts, _) = exported(&format!("{word} ").repeat(600));
        assert_eq!(texts.iter().map(|text| text.text.matches(word).count()).sum::<usize>(), 600);
    }
}

#[test]
fn every_line_of_a_hebrew_caption_runs_from_the_right() {
    let (texts, _) = exported(&"3 היפוכים, BFS! ".repeat(20));
    assert!(texts.len() > 1 && texts.iter().all(|line| line.text.starts_with('\u{202b}')));
    assert_eq!(exported("BFS: שלום").0[0].text, "BFS: שלום");
}

#[test]
fn an_exported_sentence_circles_its_letters() {
    let still = Storyboard::new(figure("XOX", &[(Key::Chapters, "bfs")]), Shape::Wide).still(3);
    assert!(texts_in(&still.frame).iter().any(|line| line.text.starts_with("Ⓒ leaves last")));
}

#[test]
fn the_cursor_gives_the_colour_that_a_cell_has_now() {
    let mut figure = figure("XOX", &[(Key::Chapters, "flips"), (Key::Start, "1,1")]);
    figure.apply(Action::MoveCursor([0, 0], false));
    let said = [0, 1, 2].map(|step| {
        figure.apply(Action::Seek(step));
        figure.status().cursor.unwrap().contains("black")
    });
    assert_eq!(said, [true, false, true]);
}

#[test]
fn a_sentences_letters_have_the_colours_of_their_dots_and_a_captions_are_left_alone() {
    let mut figure = figure("XOX", &[(Key::Chapters, "bfs"), (Key::Step, "1")]);
    let chips: Vec<_> =
        figure.status().chips.into_iter().map(|chip| chip.letter + &chip.fill).collect();
    assert_eq!(chips, [format!("B{}", ramp(0)), format!("A{}", ramp(1)), format!("C{}", ramp(1))]);
    figure.set(Key::Caption, "A plain caption");
    assert!(figure.status().chips.is_empty());
}

#[test]
fn a_graph_too_large_to_read_gives_up_its_room_but_not_under_the_brush() {
    let has_pane = |figure: &Figure| figure.layout().unwrap().pane.is_some();
    assert!(!has_pane(&figure(&checkerboard(40), &[(Key::Mode, "draw")])));

    // It has 150 regions, and one more black cell makes 152.
    let row = "XO".repeat(75) + "OOOO";
    let mut figure = figure(&row, &[(Key::Mode, "draw")]);
    let point = figure.point(1, 152);
    figure.apply(Action::Press(point, Tool::Mouse));
    assert!(figure.status().summary.detail.starts_with("152") && has_pane(&figure));
    assert_eq!(figure.point(1, 152), point);
    figure.apply(Action::Release(point));
    assert!(!has_pane(&figure));
}

mod reference;

use paint_grid::lesson::Lesson;
use paint_grid::picture::{Frame, Mark, Point, Theme, Viewport};
use paint_grid::text::Language;
use paint_grid::{Solution, input};
use proptest::prelude::*;
use reference::*;

fn lesson(board: &str, chapters: &str) -> Lesson {
    Lesson::new(input::read_one(board).unwrap().script(), chapters)
}

fn chapters(lesson: &Lesson) -> Vec<(&'static str, usize)> {
    lesson.chapters().iter().map(|chapter| (chapter.topic.name(), chapter.steps)).collect()
}

fn sentences(lesson: &Lesson) -> Vec<String> {
    (0..=lesson.steps()).map(|step| lesson.narration(step as f64, Language::English)).collect()
}

/// A Flood frame's cells as letters, with `?` for any other colour.
fn letters(frame: &Frame) -> Rows {
    let letter = |color: &[u8; 4]| {
        [Theme::LIGHT.black, Theme::LIGHT.white]
            .iter()
            .position(|own| own.0 == *color)
            .map_or(b'?', |at| b"XO"[at])
    };
    frame
        .cells
        .colors
        .chunks(frame.cells.columns)
        .map(|row| row.iter().map(letter).collect())
        .collect()
}

fn checkerboard(side: usize) -> String {
    (0..side)
        .map(|row| "XO".repeat(side)[row % 2..][..side].to_owned())
        .collect::<Vec<_>>()
        .join("/")
}

#[test]
fn chapters_play_in_lesson_order() {
    let (flood, painter) = ("XOX/OXO/XOX", "R.B/.G./B.R");
    assert_eq!(chapters(&lesson(flood, "")), [("layers", 3), ("flips", 2)]);
    assert_eq!(chapters(&lesson(flood, "flips nonsense regions")), [("regions", 9), ("flips", 2)]);
    assert_eq!(chapters(&lesson(flood, "all"))[..3], [("regions", 9), ("graph", 2), ("search", 9)]);
    assert_eq!(chapters(&lesson(painter, "layers")), [("strokes", 2)]);
    assert_eq!(chapters(&lesson(painter, "all")), [("scan", 2), ("strokes", 2), ("proof", 2)]);
}

#[test]
fn narration_uses_this_boards_numbers() {
    let flood = sentences(&lesson("XOX/OXO/XOX", "graph layers flips"));
    assert!(flood[2].contains("12 edges"), "{flood:?}");
    assert!(flood[3].contains("row 2, column 2"));
    assert_eq!(flood[4], "Layer 1: the 4 regions that touch layer 0.");
    assert!(flood[6].contains("turns white and swallows the 4 regions"));
    assert!(flood[7].ends_with("the whole board is black."));
    let painter = sentences(&lesson("R.B/.G./B.R", "strokes"));
    assert_eq!(painter[2], "Stroke 2 of 2: blue, 3 cells from row 1, column 3, turning 1 green.");
}

#[test]
fn a_board_too_large_for_a_chapter_says_so_and_keeps_the_rest() {
    let lesson = lesson(&checkerboard(51), "graph search layers");
    assert_eq!(chapters(&lesson), [("graph", 2), ("search", 1), ("layers", 51)]);
    let said = sentences(&lesson);
    assert!(
        said[2].contains("2601 regions are too many") && said[3].contains("the least cost is 50")
    );
}

#[test]
fn a_long_chapter_ends_in_half_a_minute_without_flashing() {
    let lesson = lesson(&checkerboard(200), "flips");
    assert!((lesson.clock_at(200.0) - 30.0).abs() < 1e-6);
    assert!(lesson.is_rapid(100.0, 1.0) && !lesson.is_rapid(100.0, 0.25));
    let steady = Viewport { steady: true, ..Viewport::new(800.0, 400.0) };
    let middle = |time: f64| lesson.frame(time, &steady).cells.colors[200 * 100 + 100];
    assert!((40..60).all(|half_steps| middle(f64::from(half_steps) / 2.0) == middle(20.0)));
}

#[test]
fn a_frames_cost_follows_the_screen() {
    for board in [checkerboard(1500), "GR.B".repeat(500_000)] {
        let frame = lesson(&board, "").frame(70.5, &Viewport::new(600.0, 400.0));
        assert!(frame.cells.colors.len() <= 600 * 400 && frame.marks.len() < 10);
    }
}

#[test]
fn the_proof_shows_even_where_cells_are_too_small_for_marks() {
    for board in [checkerboard(300), vec!["G".repeat(300); 300].join("/")] {
        let (lesson, viewport) = (lesson(&board, "proof"), Viewport::new(800.0, 400.0));
        assert!(lesson.frame(0.0, &viewport).cells != lesson.frame(1.0, &viewport).cells);
    }
}

#[test]
fn concentric_rings_get_nodes_of_their_own() {
    let frame =
        lesson("XXXXX/XOOOX/XOXOX/XOOOX/XXXXX", "").frame(0.0, &Viewport::new(800.0, 400.0));
    let discs = frame
        .marks
        .iter()
        .filter_map(|mark| if let Mark::Disc { center, .. } = mark { Some(*center) } else { None });
    let mut centers: Vec<Point> = discs.collect();
    centers.dedup();
    assert_eq!(centers.len(), 3);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_flips_chapter_shows_the_real_moves(mut rows in boards("XO", 12, 12)) {
        let lesson = lesson(&text_of(&rows), "flips");
        let Solution::Flood { center, .. } = lesson.script.solution() else { unreachable!() };
        for step in 0..=lesson.steps() {
            prop_assert_eq!(&letters(&lesson.frame(step as f64, &Viewport::new(800.0, 400.0))), &rows);
            rows = flipped(&rows, (center.row, center.column));
        }
    }

    #[test]
    fn the_search_chapter_tells_each_starts_true_cost(rows in boards("XO", 7, 7)) {
        let (graph, said) = (RegionGraph::new(&rows), sentences(&lesson(&text_of(&rows), "search")));
        for (region, sentence) in said[1..].iter().enumerate() {
            let cost = graph.distances(region).into_iter().max().unwrap();
            prop_assert!(sentence.contains(&format!("costs {cost}")), "{}", sentence);
        }
    }

    #[test]
    fn every_step_draws_and_speaks_on_any_screen(
        rows in prop_oneof![boards("XO", 6, 6), boards(".RBG", 5, 5), boards("XO", 1, 40), boards("X", 2, 2), boards(".", 2, 2)],
        (width, height) in (1.0..1200.0, 1.0..700.0),
    ) {
        let lesson = lesson(&text_of(&rows), "all");
        for half_steps in 0..=2 * lesson.steps() {
            let time = half_steps as f64 / 2.0;
            prop_assert!((lesson.time_at(lesson.clock_at(time)) - time).abs() < 1e-6);
            let frame = lesson.frame(time, &Viewport::new(width, height));
            let described = format!("{frame:?}");
            prop_assert!(!described.contains("NaN") && !described.contains("inf"));
            let [english, chinese] = [Language::English, Language::Chinese].map(|language| lesson.narration(time, language));
            prop_assert!(english.ends_with('.') && chinese.ends_with('。'), "{} {}", english, chinese);
        }
    }
}

mod frames;
mod reference;
mod support;

use frames::frame_at;
use paint_grid::Solution;
use paint_grid::figure::{Action, Figure, Key, Place, Surroundings};
use paint_grid::picture::{Frame, Mark, Pane, Point, Viewport};
use proptest::prelude::*;
use reference::*;
use support::*;

const FLOOD: &str = "XOX/OXO/XOX";
const PAINTER: &str = "R.B/.G./B.R";
const HIDDEN: (Key, &str) = (Key::Show, "board graph caption rulers");

fn lesson(board: &str, chapters: &str) -> Figure {
    figure(board, &[(Key::Chapters, chapters)])
}

fn texts(frame: Frame) -> Vec<String> {
    let text = |mark: Mark| if let Mark::Text { text, .. } = mark { Some(text) } else { None };
    frame.marks.into_iter().filter_map(text).collect()
}

#[test]
fn chapters_play_in_the_order_written_and_all_keeps_its_released_order() {
    assert_eq!(lesson(FLOOD, "").chapters(), [("layers", 3), ("flips", 2)]);
    assert_eq!(
        lesson(FLOOD, "Flips nonsense regions flips").chapters(),
        [("flips", 2), ("regions", 9)]
    );
    let all = lesson(FLOOD, "all").chapters();
    assert_eq!(
        all[..5],
        [("regions", 9), ("graph", 2), ("search", 9), ("layers", 3), ("flips", 2)]
    );
    assert_eq!((all[5].0, &all[6..]), ("proof", &[("bfs", 9), ("limit", 6), ("fill", 1)][..]));
    assert_eq!(lesson(PAINTER, "layers").chapters(), [("strokes", 2)]);
    assert_eq!(
        lesson(PAINTER, "all").chapters(),
        [("scan", 2), ("strokes", 2), ("proof", 2), ("split", 2)]
    );
}

#[test]
fn narration_uses_this_boards_numbers() {
    let flood = lesson(FLOOD, "graph layers flips").sentences();
    assert!(flood[2].contains("12 edges"), "{flood:?}");
    assert!(flood[3].contains("row 2, column 2"));
    assert_eq!(flood[4], "Layer 1: the 4 regions that touch layer 0.");
    assert!(flood[6].contains("turns white and swallows the 4 regions"));
    assert!(flood[7].ends_with("the whole board is black."));
    let painter = lesson(PAINTER, "strokes").sentences();
    assert_eq!(painter[2], "Stroke 2: blue, 3 cells from row 1, column 3, turning 1 cell green.");
}

#[test]
fn the_full_lesson_uses_no_word_before_the_chapter_that_shows_it() {
    let mut figure = lesson("XOXO/OXOO/XOXX/OOXO", "");
    figure.apply(Action::Enter(Place::Lesson));
    let sentences = figure.sentences();
    for (word, chapter) in [
        ("region", "regions"),
        ("edge", "graph"),
        ("layer", "layers"),
        ("cost", "layers"),
        ("queue", "bfs"),
        ("radius", "search"),
    ] {
        let first =
            sentences.iter().position(|sentence| sentence.to_lowercase().contains(word)).unwrap();
        let (place, _) = figure.timeline().place(first).unwrap();
        assert_eq!(figure.chapters()[place].0, chapter, "{word}");
    }
}

#[test]
fn captions_replace_the_narration() {
    assert_eq!(figure("XO", &[(Key::Caption, "Look")]).sentences(), ["Look"; 4]);
    let sentences = figure("XO", &[(Key::Caption, "Guess first | Now look")]).sentences();
    assert_eq!(sentences[..2], ["Guess first", "Now look"]);
    assert!(sentences[2].starts_with("Layer 1"));
}

#[test]
fn with_the_answer_hidden_the_lesson_stops_for_a_guess_and_responds() {
    let mut figure = figure("OXOXOXO", &[HIDDEN]);
    assert_eq!(figure.status().summary.number, None);
    assert!(
        !figure.status().sentence.contains('3')
            && figure.status().aside.contains("which start is best")
    );
    figure.tap(1, 1);
    assert!(figure.status().aside.starts_with("Starting there takes 6 flips, and another"));
    figure.apply(Action::Play);
    figure.apply(Action::Tick(60.0));
    assert_eq!((figure.step(), figure.status().is_playing), (2, false));
    for (column, response) in [(1, "Not yet"), (3, "That one has had"), (2, "Yes")] {
        figure.tap(1, column);
        assert!(figure.status().aside.starts_with(response), "{}", figure.status().aside);
    }
    figure.apply(Action::ToggleAnswer);
    assert_eq!((figure.status().summary.number, figure.text(Key::Show)), (Some(3), "".into()));
}

#[test]
fn painters_question_does_not_show_its_answer() {
    let figure = figure(PAINTER, &[(Key::Show, "board caption")]);
    let frame = figure.frame();
    let is_line =
        |mark: &Mark| matches!(mark, Mark::Lines { segments, .. } if !segments.is_empty());
    assert!(!frame.marks.iter().any(is_line));
    assert_eq!(texts(frame)[..5], ["R", "B", "G", "B", "R"]);
    assert_eq!(figure.status().summary.detail, "");
}

#[test]
fn a_marked_route_is_a_shortest_one() {
    let figure = figure("XXXXX/XOOOX/XOXOX/XOOOO", &[(Key::Mark, "1,1-3,3"), (Key::Show, "board")]);
    assert_eq!(texts(figure.frame()), ["0", "1", "2"]);
}

#[test]
fn the_limit_chapter_draws_the_route_that_it_speaks_of() {
    // From E, the way to P round by F and K is just as short, and misses the flipped N.
    let owl = "XXXXOOXXXX/OOOOXXOOOO/OXXOXXOXXO/OXXOXXOXXO/OOOOXXOOOO/XXXXOOXXXX/OOOXOOXOOO/\
               OOOOXXOOOO/OXXOXXOXXO/OOXOXXOXOO";
    let figure = lesson(owl, "limit");
    assert!(figure.sentences()[4].contains("the route to P grows from 2 to 4"));

    let viewport = Viewport::new(900.0, 400.0);
    let marks = frame_at(&figure, 4.0, &viewport).marks;
    let letter_at = |place: Point| {
        marks.iter().find_map(|mark| match mark {
            Mark::Text { center, text, .. } if center.distance(place) < 1.0 => Some(text.as_str()),
            _ => None,
        })
    };
    // Each arrow leaves from the middle of a dot. There is one route before the flip, and one after.
    let routes = marks.iter().filter_map(|mark| match mark {
        Mark::Lines { segments, color, .. } if *color == viewport.theme.accent => Some(segments),
        _ => None,
    });
    let stops = routes.map(|route| route.iter().filter_map(|[from, _]| letter_at(*from)).collect());
    assert_eq!(stops.collect::<Vec<String>>(), ["EJNM", "EN"]);
}

#[test]
fn a_phone_shows_the_board_or_the_graph_as_the_chapter_needs() {
    let mut figure = lesson(FLOOD, "graph layers");
    figure.apply(Action::Surroundings(Surroundings::Size([340.0, 330.0, 1.0])));
    for (action, pane) in [
        (Action::Seek(1), Pane::Graph),
        (Action::SwitchPane, Pane::Board),
        (Action::Seek(2), Pane::Board),
        (Action::Seek(3), Pane::Board),
        (Action::SwitchPane, Pane::Graph),
    ] {
        figure.apply(action);
        assert_eq!(figure.status().pane, Some(pane));
        assert_eq!(figure.frame().cells.is_empty(), pane == Pane::Graph);
    }
}

#[test]
fn a_board_too_large_for_a_chapter_says_so_and_keeps_the_rest() {
    let mut figure = lesson(&checkerboard(51), "graph search layers");
    assert_eq!(figure.chapters(), [("graph", 2), ("search", 1), ("layers", 51)]);
    let said = figure.sentences();
    assert!(
        said[2].contains("2601 regions are too many") && said[3].contains("the least cost is 50")
    );
    figure.apply(Action::Enter(Place::Lesson));
    assert!(figure.text(Key::Chapters).contains("proof"));
}

#[test]
fn a_long_chapter_hurries_after_two_steps_without_flashing() {
    let figure = lesson(&checkerboard(200), "flips");
    let timeline = figure.timeline();
    assert!(timeline.clock_at(2.0) > 3.0 && timeline.clock_at(200.0) <= 30.0);
    assert!(timeline.is_rapid(100.0, 1.0) && !timeline.is_rapid(100.0, 0.25));
    let steady = Viewport { steady: true, ..Viewport::new(800.0, 400.0) };
    let middle = |time: f64| frame_at(&figure, time, &steady).cells[0].colors[200 * 100 + 100];
    assert!((40..60).all(|half_steps| middle(f64::from(half_steps) / 2.0) == middle(20.0)));
}

#[test]
fn a_frames_cost_follows_the_screen() {
    for board in [checkerboard(1500), "GR.B".repeat(500_000), "G/".repeat(700_000)] {
        let frame = frame_at(&lesson(&board, ""), 70.5, &Viewport::new(600.0, 400.0));
        assert!(frame.cells[0].colors.len() <= 600 * 400 && frame.marks.len() < 60);
    }
}

#[test]
fn the_proof_shows_even_where_cells_are_too_small_for_marks() {
    for board in [checkerboard(300), vec!["G".repeat(300); 300].join("/")] {
        let figure = lesson(&board, "proof");
        let [before, after] =
            [0.0, 1.0].map(|time| frame_at(&figure, time, &Viewport::new(800.0, 400.0)));
        assert!(before.cells != after.cells);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_flips_chapter_shows_the_real_moves(mut rows in boards("XO", 12, 12), from_corner in any::<bool>()) {
        let figure = figure(&text_of(&rows), &[(Key::Chapters, "flips"), (Key::Start, if from_corner { "1,1" } else { "" })]);
        let Some(Solution::Flood { center, .. }) = figure.solution() else { unreachable!() };
        for step in 0..=figure.timeline().steps() {
            prop_assert_eq!(letters(&frame_at(&figure, step as f64, &Viewport::new(800.0, 400.0))), text_of(&rows));
            rows = flipped(&rows, if from_corner { (0, 0) } else { (center.row, center.column) });
        }
        prop_assert!(rows.concat().iter().all(|&cell| cell == rows[0][0]));
    }

    #[test]
    fn the_search_chapter_tells_each_starts_true_cost(rows in boards("XO", 7, 7).prop_filter("two colours", |rows| RegionGraph::new(rows).touching.len() > 1)) {
        let graph = RegionGraph::new(&rows);
        for (region, sentence) in lesson(&text_of(&rows), "search").sentences()[1..].iter().enumerate() {
            let cost = graph.distances(region).into_iter().max().unwrap();
            prop_assert!(sentence.contains(&format!("costs {cost}")), "{}", sentence);
        }
    }

    #[test]
    fn the_queue_is_a_real_one(rows in boards("XO", 5, 5)) {
        let mut figure = figure(&text_of(&rows), &[(Key::Chapters, "bfs"), (Key::Start, "1,1")]);
        let distances = RegionGraph::new(&rows).distances(0);
        let mut queue = vec!["A".to_owned()];
        for step in 1..=distances.len() {
            figure.apply(Action::Seek(step));
            let trace = figure.status().trace.unwrap();
            prop_assert_eq!(&queue.remove(0), &trace.region);
            prop_assert_eq!(trace.layer, distances[usize::from(trace.region.as_bytes()[0] - b'A')]);
            queue.extend(trace.added);
            prop_assert_eq!(&queue, &trace.queue);
        }
        prop_assert!(queue.is_empty());
    }

    #[test]
    fn the_limit_chapters_numbers_bear_out_its_argument(rows in boards("XO", 6, 6), row in 0..6usize, column in 0..6usize) {
        let graph = RegionGraph::new(&rows);
        prop_assume!(graph.touching.len() > 1);
        let flip = (row % rows.len(), column % rows[0].len());
        let start = format!("{},{}", flip.0 + 1, flip.1 + 1);
        let figure = figure(&text_of(&rows), &[(Key::Chapters, "limit"), (Key::Start, &start)]);
        let viewport = Viewport { parts: paint_grid::picture::Parts { board: true, ..Default::default() }, ..Viewport::new(400.0, 400.0) };
        let numbers = |step: f64| -> Vec<u32> {
            texts(frame_at(&figure, step, &viewport)).iter().filter_map(|text| text.parse().ok()).collect()
        };
        let radius_after = |place| RegionGraph::new(&flipped(&rows, place)).radius_and_center().0;
        prop_assert_eq!(numbers(1.0), graph.first_cells.iter().map(|&place| radius_after(place)).collect::<Vec<_>>());
        prop_assert_eq!(numbers(3.0).into_iter().max(), Some(radius_after(flip)));
        prop_assert!(numbers(4.0).into_iter().max().unwrap() <= radius_after(flip) + 2);
        prop_assert!(numbers(5.0).into_iter().max().unwrap() <= radius_after(flip) + 1);
    }

    #[test]
    fn every_step_draws_and_speaks_on_any_screen(
        rows in prop_oneof![boards("XO", 6, 6), boards(".RBG", 5, 5), boards("XO", 1, 40), boards("X", 2, 2), boards(".", 2, 2)],
        (width, height) in (1.0..1200.0, 1.0..700.0),
    ) {
        let english = lesson(&text_of(&rows), "all");
        let chinese = figure(&text_of(&rows), &[(Key::Chapters, "all"), (Key::Lang, "zh")]);
        let timeline = english.timeline();
        for half_steps in 0..=2 * timeline.steps() {
            let time = half_steps as f64 / 2.0;
            prop_assert!((timeline.time_at(timeline.clock_at(time)) - time).abs() < 1e-6);
            let described = format!("{:?}", frame_at(&english, time, &Viewport::new(width, height)));
            prop_assert!(!described.contains("NaN") && !described.contains("inf"));
        }
        prop_assert!(english.sentences().iter().all(|sentence| sentence.ends_with(['.', '?'])));
        prop_assert!(chinese.sentences().iter().all(|sentence| sentence.ends_with(['。', '？'])));
    }
}

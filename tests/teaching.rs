//! The lesson as a teacher gives it: its key steps, its secret, and the way in and out.

mod frames;
mod reference;
mod support;

use frames::texts_in;
use paint_grid::figure::{Action, Figure, Key, Mode, Place, Surroundings};
use paint_grid::lesson::{StepId, Topic};
use proptest::prelude::*;
use reference::*;
use support::*;

const OWL: &str = "XXXXOOXXXX/OOOOXXOOOO/OXXOXXOXXO/OXXOXXOXXO/OOOOXXOOOO/XXXXOOXXXX/OOOXOOXOOO/OOOOXXOOOO/OXXOXXOXXO/OOXOXXOXOO";
const CROSSINGS: &str =
    "..R.B.R.B../...G...G.../R.B.R.B.R.B/.G.......G./B.R.B.R.B../...G...G.../..B.R.B.R..";
const MAZE: &str = "OOOXO/OXOXO/OXOOO";

fn in_lesson(board: &str) -> Figure {
    let mut figure = figure(board, &[(Key::Mode, "draw")]);
    figure.apply(Action::Enter(Place::Lesson));
    figure
}

/// With no legend and no rulers, whose numbers say nothing about the board.
fn numbers_drawn(figure: &mut Figure) -> Vec<u32> {
    let shown = figure.text(Key::Show);
    figure.set(Key::Show, "board graph");
    let numbers = texts_in(&figure.frame())
        .into_iter()
        .filter_map(|it| it.text.trim_start_matches("layer ").parse().ok());
    let numbers = numbers.collect();
    figure.set(Key::Show, &shown);
    numbers
}

/// Nothing that a reader sees or hears goes beyond what its step has found, until the score appears.
fn check_secret(mut figure: Figure, answer: u32) {
    let mut was_known = false;
    for step in 0..=figure.timeline().steps() {
        figure.apply(Action::JumpTo(step));
        figure.settle();
        let status = figure.status();
        assert!(status.is_answer_known || !was_known, "once known, it stays known");
        was_known = status.is_answer_known;
        assert_eq!(status.summary.number, was_known.then_some(answer));
        if was_known {
            continue;
        }
        let said = format!("{} {} {}", status.sentence, status.aside, status.summary.detail);
        for telling in [
            "answer is",
            "the best is",
            "are enough",
            "is enough",
            "picture takes",
            "radius",
            "unbroken runs",
            "run of red",
        ] {
            assert!(!said.contains(telling), "step {step} says: {said}");
        }
        let found = match figure.step_id() {
            StepId::InChapter(Topic::Fill | Topic::Layers, index) => index,
            StepId::InChapter(Topic::Scan | Topic::Strokes | Topic::Bfs, index) => index + 1,
            // Each shows a whole search, or the layers of an earlier chapter.
            StepId::InChapter(Topic::Search | Topic::Flips | Topic::Proof, _) => continue,
            _ => 0,
        };
        let numbers = numbers_drawn(&mut figure);
        assert!(
            numbers.iter().all(|&number| number as usize <= found),
            "step {step} draws {numbers:?}"
        );
    }
    assert!(was_known, "the lesson ends by telling");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn flood_keeps_a_hidden_answer_until_it_is_worked_out(
        rows in boards("XO", 6, 6),
        chapters in prop::sample::select(vec!["", "all", "flips", "bfs", "layers search", "regions limit"]),
    ) {
        let (answer, _) = RegionGraph::new(&rows).radius_and_center();
        prop_assume!(answer > 0);
        check_secret(in_lesson(&text_of(&rows)), answer);
        check_secret(figure(&text_of(&rows), &[(Key::Chapters, chapters), (Key::Show, "board graph caption")]), answer);
    }

    #[test]
    fn painter_keeps_a_hidden_answer_until_it_is_worked_out(
        rows in boards("RBG.", 5, 5),
        chapters in prop::sample::select(vec!["", "all", "split", "split strokes", "proof"]),
    ) {
        let answer = painter_strokes(&rows).len() as u32;
        prop_assume!(answer > 0);
        check_secret(in_lesson(&text_of(&rows)), answer);
        check_secret(figure(&text_of(&rows), &[(Key::Chapters, chapters), (Key::Show, "board caption")]), answer);
    }

    #[test]
    fn fill_numbers_each_cell_with_its_fewest_steps(rows in boards("XOO", 6, 6)) {
        // Relaxes every pair of neighbours until nothing changes, which is no breadth-first search.
        let (height, width) = (rows.len(), rows[0].len());
        let mut steps = vec![vec![u32::MAX - 1; width]; height];
        steps[0][0] = 0;
        for index in 0..(height * width).pow(2) {
            let (row, column) = (index / width % height, index % width);
            for (r, c) in [(row + 1, column), (row.wrapping_sub(1), column), (row, column + 1), (row, column.wrapping_sub(1))] {
                if r < height && c < width && rows[r][c] == rows[row][column] {
                    steps[r][c] = steps[r][c].min(steps[row][column] + 1);
                }
            }
        }
        let expected: Vec<_> = steps.concat().into_iter().filter(|&steps| steps < 1000).collect();
        let mut figure = figure(&text_of(&rows), &[(Key::Chapters, "fill"), (Key::Start, "1,1"), (Key::Step, "999")]);
        prop_assert_eq!(figure.status().summary.number, expected.iter().copied().max());
        prop_assert_eq!(numbers_drawn(&mut figure), expected);
    }
}

#[test]
fn the_layers_columns_do_not_tell_how_many_are_to_come() {
    let headings = |length: usize| {
        let keys = [(Key::Show, "graph caption"), (Key::Step, "2")];
        let texts = texts_in(&figure(&"XO".repeat(length), &keys).frame()).into_iter();
        let headings = texts.filter(|it| ["layer 0", "layer 1"].contains(&it.text.as_str()));
        headings.map(|it| it.area).collect::<Vec<_>>()
    };
    assert_eq!(headings(2).len(), 2);
    (3..12).for_each(|length| assert_eq!(headings(length), headings(2)));
}

#[test]
fn a_maze_has_no_graph_and_a_tap_moves_its_start() {
    let mut figure = figure(MAZE, &[(Key::Chapters, "fill"), (Key::Start, "1,1")]);
    assert!(figure.layout().unwrap().pane.is_none());
    figure.tap(3, 3);
    assert_eq!((figure.text(Key::Start), figure.status().summary.number), ("3,3".into(), Some(6)));
}

#[test]
fn the_clicker_gets_through_the_opening_boards_in_thirty_presses_and_meets_every_question() {
    for (board, questions) in [(OWL, 4), (CROSSINGS, 2)] {
        let mut figure = in_lesson(board);
        let mut stops = vec![0];
        let mut asked = 0;
        while figure.step() < figure.timeline().steps() {
            figure.apply(Action::NextKeyStep);
            figure.settle();
            stops.push(figure.step());
            asked += usize::from(figure.status().aside.starts_with("Your guess"));
        }
        assert!(stops.len() - 1 <= 30, "{stops:?}");
        assert_eq!(asked, questions);
        for &stop in stops.iter().rev().skip(1) {
            figure.apply(Action::PreviousKeyStep);
            figure.settle();
            assert_eq!(figure.step(), stop);
        }
    }
}

#[test]
fn a_run_passes_through_the_steps_between_with_a_steady_picture() {
    let mut figure = figure(&checkerboard(20), &[(Key::Chapters, "flips"), (Key::Step, "2")]);
    figure.apply(Action::NextKeyStep);
    figure.apply(Action::Tick(0.1));
    assert!((3.0..15.0).contains(&figure.status().time) && figure.viewport().steady);
    (0..25).for_each(|_| drop(figure.apply(Action::Tick(0.1))));
    assert_eq!(figure.status().time, 20.0);
}

#[test]
fn the_lesson_starts_poorly_and_a_tap_in_it_is_a_guess_or_nothing() {
    let mut figure = in_lesson(OWL);
    assert_eq!(figure.chapters()[3], ("flips", 5));
    for step in 0..=figure.timeline().steps() {
        figure.apply(Action::JumpTo(step));
        let scene = figure.scene();
        figure.tap(6, 5);
        figure.drag(&[(1, 1), (3, 3)]);
        figure.apply(Action::Escape);
        assert_eq!(figure.scene(), scene);
    }
}

#[test]
fn a_chapters_name_does_not_skip_its_question() {
    let mut figure = in_lesson(OWL);
    figure.apply(Action::GoToChapter(6));
    figure.settle();
    assert_eq!(figure.status().aside, "Your guess: which start is best? Tap it.");
    figure.apply(Action::GoToChapter(6));
    assert!(figure.status().sentence.starts_with("Which start is best?"));
}

#[test]
fn leaving_the_lesson_puts_back_what_it_changed() {
    let mut figure =
        figure(OWL, &[(Key::Mode, "draw"), (Key::Chapters, "proof"), (Key::Start, "1,1")]);
    let scene = figure.scene();
    for place in [Place::Lesson, Place::WhyNotFewer, Place::Outside] {
        figure.apply(Action::Enter(place));
    }
    assert_eq!(figure.scene(), scene);
}

#[test]
fn after_a_move_draw_and_play_show_the_solution_and_the_game_is_kept() {
    let mut figure = figure(OWL, &[(Key::Mode, "try")]);
    figure.tap(1, 1);
    figure.apply(Action::Enter(Place::Draw));
    assert_eq!(figure.chapters(), [("layers", 4), ("flips", 3)]);
    figure.apply(Action::Enter(Place::Try));
    assert_eq!((figure.mode(), figure.text(Key::Moves)), (Mode::Try, "1,1".into()));
}

#[test]
fn the_score_says_which_number_is_which() {
    let score = |keys: &[(Key, &str)]| {
        let summary = figure(OWL, keys).status().summary;
        format!("{} {}, {}", summary.number.unwrap(), summary.unit, summary.detail)
    };
    assert_eq!(score(&[(Key::Start, "1,1")]), "3 flips at best, 6 from this start");
    assert_eq!(score(&[(Key::Moves, "1,1 1,1")]), "3 flips at best, 2 in this replay");
    assert_eq!(score(&[(Key::Start, "6,5")]), "3 flips, 16 regions");
}

#[test]
fn a_challenged_friend_learns_of_a_win_and_of_nothing_else() {
    let said = |moves| {
        figure(OWL, &[(Key::Mode, "try"), (Key::Show, "board caption"), (Key::Moves, moves)])
            .status()
    };
    assert!(said("6,5 6,5 6,5").sentence.starts_with("Perfect!"));
    let longer = said("2,5 2,5 2,5 2,5");
    assert_eq!(
        (longer.sentence.as_str(), longer.standing),
        ("Done in 4. Could it be done in fewer?", None)
    );
}

#[test]
fn a_guess_in_scan_is_judged_by_the_paint_that_is_left() {
    let mut figure = in_lesson(CROSSINGS);
    figure.apply(Action::Surroundings(Surroundings::ReducesMotion(true)));
    figure.apply(Action::JumpTo(5));
    figure.tap(2, 4);
    assert_eq!(figure.status().aside, "No stroke is left to find in that cell.");
}

#[test]
fn no_way_out_of_the_lesson_or_into_another_board_tells_the_answer() {
    let scene = in_lesson(OWL).scene();
    let mut reloaded = figure(OWL, &[]);
    scene.into_iter().for_each(|(key, text)| drop(reloaded.apply(Action::Set(key, text))));
    reloaded.apply(Action::Enter(Place::Try));
    assert!(!reloaded.status().is_answer_known);

    let mut figure = in_lesson(OWL);
    figure.apply(Action::JumpTo(usize::MAX));
    figure.apply(Action::Enter(Place::Lesson));
    figure.apply(Action::NextKeyStep);
    assert_eq!((figure.text(Key::Chapters), figure.step()), ("limit".into(), 1));
    figure.open(CROSSINGS);
    assert_eq!(figure.text(Key::Chapters), "split scan proof");
    assert!(!figure.status().is_answer_known);
}

#[test]
fn a_guess_can_be_made_in_the_queue_itself() {
    let mut figure = in_lesson(OWL);
    figure.apply(Action::JumpTo(figure.timeline().step_of(Topic::Bfs, 1).unwrap()));
    let texts = texts_in(&figure.frame());
    let front = texts.iter().rfind(|it| it.text == "N").unwrap().area.center();
    assert!(figure.layout().unwrap().strip.unwrap().contains(front));
    figure.trace(paint_grid::figure::Tool::Finger, &[front]);
    assert_eq!(figure.status().aside, "Yes: N has waited longest.");
}

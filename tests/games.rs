mod reference;
mod support;

use paint_grid::Puzzle;
use paint_grid::figure::{Action, Key, Tool};
use paint_grid::generate::{Family, Recipe};
use paint_grid::lesson::game::Standing;
use paint_grid::picture::{Mark, Point};
use paint_grid::text::Language;
use proptest::prelude::*;
use reference::*;
use support::*;

const TRY: (Key, &str) = (Key::Mode, "try");

#[test]
fn flood_says_after_each_move_whether_the_best_is_in_reach() {
    let mut game = figure("OXOXO", &[TRY]);
    game.tap(1, 1);
    assert!(game.status().sentence.starts_with("2 is out of reach now: the best from here is 3"));
    game.apply(Action::Undo);
    game.tap(1, 3);
    assert!(game.status().sentence.starts_with("Good"));
    game.tap(1, 2);
    assert_eq!(game.status().standing, Some(Standing::Won));
    game.tap(1, 1);
    assert_eq!([game.text(Key::Moves), game.text(Key::Board)], ["1,3 1,2", "OXOXO"]);
}

#[test]
fn painter_gives_the_reason_for_each_refusal() {
    let mut game = figure("R.B/.G./B..", &[TRY]);
    let mut said = |cells: &[(usize, usize)]| {
        game.drag(cells);
        game.status().sentence
    };
    assert!(said(&[(1, 1), (1, 3)]).starts_with("Strokes run along a diagonal"));
    assert_eq!(said(&[(1, 1), (3, 3)]), "The picture has no red at row 3, column 3.");
    assert!(said(&[(2, 2), (1, 1)]).starts_with("Good"));
    assert!(said(&[(1, 1)]).contains("has red already"));
    assert!(said(&[(2, 2)]).contains("out of reach"));
    assert_eq!(game.text(Key::Moves), "r1,1-2,2 b2,2");
}

#[test]
fn a_game_survives_a_change_of_mode_and_is_the_lesson_meanwhile() {
    let mut game = figure("OXOXO", &[TRY]);
    game.tap(1, 1);
    game.set(Key::Mode, "watch");
    assert_eq!(game.chapters(), [("moves", 1)]);
    game.apply(Action::ShowBest);
    assert_eq!(game.chapters(), [("layers", 3), ("flips", 2)]);
    game.set(Key::Mode, "try");
    game.settle();
    assert_eq!(letters(&game.frame()), "XXOXO");
}

#[test]
fn only_a_tap_flips_and_only_a_diagonal_finger_paints() {
    let mut flood = figure("OXOXO", &[TRY]);
    let from = flood.point(1, 3);
    flood.trace(Tool::Finger, &[from, from + Point::new(2.0, 30.0)]);
    assert_eq!(flood.text(Key::Moves), "");

    let mut painter = figure("R../.R./..R", &[TRY]);
    let from = painter.point(1, 1);
    for (movement, claims) in [(Point::new(1.0, 30.0), false), (Point::new(22.0, 30.0), true)] {
        painter.apply(Action::Press(from, Tool::Finger));
        assert!(!painter.status().claims_touch);
        painter.apply(Action::Drag(from + movement));
        assert_eq!(painter.status().claims_touch, claims);
        painter.apply(Action::Release(painter.point(3, 3)));
        assert_eq!(painter.text(Key::Moves), if claims { "r1,1-3,3" } else { "" });
    }
}

#[test]
fn a_move_on_a_hard_board_shows_before_its_verdict() {
    let recipe =
        Recipe { family: Family::Dartboard, rows: 300, columns: 300, ..Recipe::new(Puzzle::Flood) };
    let mut game = figure(&recipe.boards().next().unwrap().to_text('/'), &[TRY]);
    game.settle();
    let before = game.frame().cells;
    game.tap(150, 150);
    game.apply(Action::Tick(10.0));
    assert!(game.job().is_some() && game.frame().cells != before);
    assert_eq!((game.status().sentence.as_str(), game.status().standing), ("Solving…", None));
    game.apply(Action::Cancel);
    assert!(game.job().is_none());
    game.apply(Action::Resume);
    game.finish_jobs();
    assert!(game.status().standing.is_some());
}

#[test]
fn without_the_answer_a_game_never_hints_at_it() {
    let texts = |game: &paint_grid::figure::Figure| -> Vec<String> {
        let text = |mark: Mark| if let Mark::Text { text, .. } = mark { Some(text) } else { None };
        game.frame().marks.into_iter().filter_map(text).collect()
    };
    let board = "OXOXOXOXOXOXOXO";
    assert!(texts(&figure(board, &[TRY, (Key::Show, "board graph answer")])).contains(&"7".into()));
    let mut game = figure(board, &[TRY, (Key::Show, "board graph caption")]);
    for _ in 0..3 {
        game.apply(Action::Hint);
        let status = game.status();
        let shown =
            format!("{} {} {:?} {:?}", status.sentence, status.aside, status.summary, texts(&game));
        assert!(!shown.contains('7') && status.standing.is_none() && !status.can_hint, "{shown}");
        game.tap(1, 8);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn following_hints_finishes_in_the_fewest_moves_left(
        mut rows in prop_oneof![boards("XO", 8, 8), boards("GGRB.", 6, 6)],
        wandering in prop::collection::vec((0..8usize, 0..8usize, -2..=2isize), 0..5),
    ) {
        let mut game = figure(&text_of(&rows), &[TRY]);
        let is_flood = b"XO".contains(&rows[0][0]);
        let (height, width) = (rows.len(), rows[0].len());
        for (row, column, slant) in wandering {
            let from = (row % height + 1, column % width + 1);
            let to = ((from.0 + slant.unsigned_abs()).min(height), from.1.saturating_add_signed(slant).clamp(1, width));
            game.drag(&[from, if is_flood { from } else { to }]);
        }
        let moves = game.keys().moves.clone();
        let fewest = if is_flood {
            moves.iter().for_each(|flip| rows = flipped(&rows, (flip.span().from.row, flip.span().from.column)));
            RegionGraph::new(&rows).radius_and_center().0
        } else {
            let lacks = |r, c| game.lesson().unwrap().value(game.step_id(), paint_grid::Cell::new(r, c));
            painter_strokes(&(0..height).map(|r| (0..width).map(|c| b".RBG"[lacks(r, c)]).collect()).collect()).len() as u32
        };
        for _ in 0..fewest {
            prop_assert!(game.status().can_hint);
            game.apply(Action::Hint);
            let hint = game.viewport().hint.unwrap();
            game.drag(&[hint.from, hint.to].map(|cell| (cell.row + 1, cell.column + 1)));
        }
        prop_assert!(!game.status().can_hint);
        prop_assert_eq!(game.keys().moves.len(), moves.len() + fewest as usize);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_position_of_a_game_is_what_its_flips_make(
        mut rows in boards("XO", 9, 9),
        places in prop::collection::vec((0..9usize, 0..9usize), 0..12),
    ) {
        let mut game = figure(&text_of(&rows), &[TRY]);
        let (height, width) = (rows.len(), rows[0].len());
        for (row, column) in places {
            let place = (row % height, column % width);
            if RegionGraph::new(&rows).radius_and_center().0 == 0 {
                break;
            }
            // A move that is taken back must leave no trace.
            game.tap(1, 1);
            game.apply(Action::Undo);
            game.tap(place.0 + 1, place.1 + 1);
            game.settle();
            rows = flipped(&rows, place);
            prop_assert_eq!(letters(&game.frame()), text_of(&rows));
        }
    }
}

#[test]
fn the_longest_game_on_the_largest_board_is_replayed() {
    let board = "XO".repeat(512 * 256);
    let moves = "1,131072 ".repeat(131_072);
    let mut game = figure(&board, &[(Key::Moves, &moves), (Key::Step, "131072")]);
    assert!(game.status().sentence.ends_with("and the board is one colour."));
    game.set(Key::Moves, &(moves + "1,1"));
    assert!(game.fault().unwrap().message.of(Language::English).starts_with("Move 131073 "));
}

mod reference;
mod support;

use paint_grid::Puzzle;
use paint_grid::figure::{Action, Event, Figure, Key, Mode, Place, Tool};
use paint_grid::picture::Point;
use proptest::prelude::*;
use reference::seeded;
use support::*;

fn drawing(board: &str) -> Figure {
    figure(board, &[(Key::Mode, "draw")])
}

fn blank(side: usize) -> String {
    vec![".".repeat(side); side].join("/")
}

fn open(figure: &mut Figure, board: &str) {
    figure.open(board);
}

#[test]
fn red_across_blue_turns_green_and_a_tap_sets_the_colour() {
    let mut figure = drawing(&blank(3));
    figure.apply(Action::Brush(2));
    figure.drag(&[(3, 1), (1, 3)]);
    figure.apply(Action::Brush(1));
    figure.drag(&[(1, 1), (3, 3)]);
    assert_eq!(figure.text(Key::Board), "R.B/.G./B.R");
    figure.tap(2, 2);
    figure.drag(&[(1, 1), (1, 2)]);
    assert_eq!(figure.text(Key::Board), "RRB/.R./B.R");
}

#[test]
fn a_tap_on_a_lessons_picture_only_brings_the_drawing_back() {
    let mut figure = drawing("XOX/OXO/XOX");
    figure.apply(Action::Seek(5));
    assert!(!figure.tap(1, 2).contains(&Event::Change));
    assert_eq!((figure.step(), letters(&figure.frame())), (0, "XOX/OXO/XOX".into()));
    figure.apply(Action::Seek(5));
    figure.drag(&[(2, 1), (2, 3)]);
    assert_eq!((figure.step(), figure.text(Key::Board)), (0, "XOX/XXX/XOX".into()));
}

#[test]
fn a_pinch_leaves_no_mark_but_an_interrupted_stroke_stays() {
    let mut figure = drawing("OOO");
    for (ending, board) in [(Action::Abandon, "OOO"), (Action::Interrupt, "XOO")] {
        figure.apply(Action::Press(figure.point(1, 1), Tool::Finger));
        figure.apply(ending);
        assert_eq!(figure.text(Key::Board), board);
        assert_eq!(figure.status().can_undo, board != "OOO");
    }
}

#[test]
fn each_puzzle_keeps_its_own_brush_board_game_and_history() {
    let mut figure = drawing("XXX");
    figure.apply(Action::Brush(0));
    figure.tap(1, 2);
    figure.set(Key::Moves, "1,1");
    open(&mut figure, "RB");
    assert_eq!((figure.status().brush, figure.status().can_undo), (1, false));
    figure.apply(Action::SwitchTo(Puzzle::Flood));
    assert_eq!((figure.status().brush, figure.text(Key::Moves)), (0, "1,1".into()));
    figure.apply(Action::Undo);
    assert_eq!(figure.text(Key::Board), "XXX");
}

#[test]
fn undo_brings_back_the_game_that_an_edit_ended() {
    let mut figure =
        figure("OXOXO", &[(Key::Mode, "draw"), (Key::Moves, "1,3"), (Key::Start, "1,1")]);
    figure.tap(1, 5);
    assert_eq!([figure.text(Key::Moves), figure.text(Key::Start)], ["", ""]);
    figure.apply(Action::Undo);
    assert_eq!([figure.text(Key::Moves), figure.text(Key::Start)], ["1,3", "1,1"]);
}

#[test]
fn shrinking_and_growing_loses_nothing_and_keeps_the_cursor_in_sight() {
    let mut figure = drawing("XOX/OXO/XOX");
    figure.apply(Action::MoveCursor([0, 0], false));
    figure.apply(Action::MoveCursor([2, 2], false));
    for (size, board) in
        [([1, 2], "XO"), ([0, 2], "XO"), ([5000, 5000], "XO"), ([4, 3], "XOX/OXO/XOX/OOO")]
    {
        figure.apply(Action::ResizeBoard(size));
        assert_eq!(figure.text(Key::Board), board);
    }
    figure.apply(Action::Undo);
    assert_eq!(figure.status().cursor.unwrap(), "Row 1, column 2: white.");
    assert!(figure.viewport().cursor.is_some());
}

#[test]
fn a_board_too_large_to_draw_on_can_be_undone() {
    let mut figure = drawing("XO");
    figure.apply(Action::ResizeBoard([513, 512]));
    assert_eq!((figure.mode(), figure.status().can_undo), (Mode::Watch, true));
    figure.apply(Action::Undo);
    assert_eq!((figure.mode(), figure.text(Key::Board)), (Mode::Draw, "XO".into()));
}

#[test]
fn the_full_lesson_stays_on_for_the_other_puzzle() {
    let mut figure = drawing("XO");
    figure.apply(Action::Enter(Place::Lesson));
    assert_eq!(figure.text(Key::Chapters), "fill regions graph flips layers bfs search");
    open(&mut figure, "RB");
    assert_eq!(figure.text(Key::Chapters), "split scan proof");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_shaky_drag_along_a_diagonal_paints_just_that_diagonal(
        wobble in prop::collection::vec((-0.28..0.28, -0.28..0.28), 2..60),
        (is_blue, is_upwards) in any::<(bool, bool)>(),
    ) {
        let mut figure = drawing(&blank(8));
        figure.apply(Action::Brush(1 + usize::from(is_blue)));
        let mut ends = if is_blue { [figure.point(1, 7), figure.point(6, 2)] } else { [figure.point(1, 1), figure.point(6, 6)] };
        if is_upwards {
            ends.reverse();
        }
        let cell = figure.layout().unwrap().board.cell_size();
        let shaken = |(index, &(x, y)): (usize, &(f64, f64))| {
            ends[0].lerp(ends[1], index as f64 / (wobble.len() - 1) as f64) + Point::new(x, y) * cell
        };
        figure.trace(Tool::Mouse, &wobble.iter().enumerate().map(shaken).collect::<Vec<_>>());
        let board = figure.text(Key::Board);
        prop_assert_eq!((board.matches(['R', 'B']).count(), figure.status().summary.number), (6, Some(1)), "{}", board);
    }
}

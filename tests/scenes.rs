//! What is on screen is a value.

mod reference;
mod support;

use paint_grid::Puzzle;
use paint_grid::figure::{Action, Event, Figure, Key, Keys, Place, State, Surroundings, Tool};
use paint_grid::picture::Point;
use paint_grid::text::Language;
use proptest::prelude::*;
use proptest::sample::select;
use reference::*;
use support::*;

fn board_text() -> impl Strategy<Value = String> {
    prop_oneof![boards("XO", 6, 6), boards("GRB..", 5, 5)].prop_map(|rows| text_of(&rows))
}

/// A key and some text for it, which is mostly but not always sound.
fn setting() -> impl Strategy<Value = (Key, String)> {
    let any_of =
        |key: Key, pattern: &'static str| pattern.prop_map(move |text| (key, text)).boxed();
    prop_oneof![
        board_text().prop_map(|board| (Key::Board, board)),
        any_of(Key::Mode, "watch|draw|try|draw|try"),
        any_of(
            Key::Chapters,
            "((regions|graph|Flips|layers|bfs|search|limit|split|scan|strokes|proof|moves|all|x)[ ,]){0,4}"
        ),
        any_of(Key::Start, "([1-3], ?[1-3])?"),
        any_of(Key::Moves, "([1-2],[1-2] ){0,2}|[rb][1-2],[1-2](-[1-2],[1-2])?"),
        any_of(Key::Mark, "([1-2],[1-2](-[1-3],[1-3])? ){0,2}"),
        any_of(Key::Show, "((board|graph|answer|caption|rulers) ){0,5}"),
        any_of(Key::Caption, "[a-c |<&\"中\n]{0,12}"),
        any_of(Key::Speed, "-?[0-9]{0,2}(\\.[0-9]{1,3})?|NaN"),
        any_of(Key::Autoplay, "|false|true"),
        any_of(Key::Loop, "|false|0"),
        any_of(Key::Controls, "|none"),
        any_of(Key::Lang, "|en|zh-CN|fr"),
        any_of(Key::Theme, "auto|light|dark"),
        any_of(Key::Step, "-?[0-9]{1,2}"),
    ]
}

#[derive(Clone, Debug)]
enum Deed {
    Set(Key, String),
    Open(String),
    Drag(Vec<(f64, f64)>, Tool),
    Other(usize, usize),
}

fn deed() -> impl Strategy<Value = Deed> {
    let path = prop::collection::vec((0.0..700.0, 0.0..440.0), 1..3);
    prop_oneof![
        3 => setting().prop_map(|(key, text)| Deed::Set(key, text)),
        1 => board_text().prop_map(Deed::Open),
        5 => (path, select(&[Tool::Mouse, Tool::Finger, Tool::Eraser][..])).prop_map(|(path, tool)| Deed::Drag(path, tool)),
        8 => (0..24usize, 0..9usize).prop_map(|(kind, number)| Deed::Other(kind, number)),
    ]
}

fn perform(figure: &mut Figure, deed: Deed) {
    match deed {
        Deed::Set(key, text) => figure.set(key, &text),
        Deed::Open(board) => figure.open(&board),
        Deed::Drag(path, tool) => {
            figure.trace(tool, &path.iter().map(|&(x, y)| Point::new(x, y)).collect::<Vec<_>>())
        }
        Deed::Other(kind, number) => {
            let actions = [
                Action::TogglePlay,
                Action::Tick(number as f64 / 3.0),
                Action::StepBy(number as isize - 3),
                Action::JumpTo(5 * number),
                Action::GoToChapter(number),
                Action::Enter(Place::Lesson),
                Action::ToggleAnswer,
                Action::ShowBest,
                Action::Brush(number),
                Action::Clear,
                Action::ResizeBoard([number, 9 - number]),
                Action::SwitchTo([Puzzle::Flood, Puzzle::Painter][number % 2]),
                Action::Undo,
                Action::Redo,
                Action::Hint,
                Action::Restart,
                Action::Press(Point::new(60.0 * number as f64, 200.0), Tool::Mouse),
                Action::Drag(Point::new(200.0, 50.0 * number as f64)),
                Action::Abandon,
                Action::Hover(Some(Point::new(90.0 * number as f64, 200.0))),
                Action::MoveCursor([1, number as isize - 4], number % 2 == 0),
                Action::UseCursor,
                Action::Escape,
                Action::Sleep,
            ];
            figure.apply(actions.into_iter().nth(kind).unwrap());
            figure.apply(Action::Resume)
        }
    };
}

fn rebuilt(keys: &[(Key, Option<String>)]) -> Figure {
    let mut figure = Figure::default();
    figure.apply(Action::Surroundings(Surroundings::Size([900.0, 440.0, 1.0])));
    keys.iter().for_each(|(key, text)| drop(figure.apply(Action::Set(*key, text.clone()))));
    figure.settle();
    figure
}

fn fault(board: &str, key: Key, text: &str) -> String {
    let mut figure = figure(board, &[]);
    assert!(figure.set(key, text).contains(&Event::Settled));
    assert_eq!((figure.status().state, figure.solution()), (State::Invalid, None));
    let message = figure.fault().unwrap().message.of(Language::English).to_owned();
    figure.apply(Action::Set(key, None));
    assert_eq!(figure.status().state, State::Solved);
    message
}

#[test]
fn a_key_that_does_not_fit_says_why() {
    for (board, key, text, message) in [
        ("XO", Key::Start, "2,1", "names row 2, column 1, but the board is 1×2"),
        ("XO", Key::Start, "0,1", "cannot be “0,1”"),
        ("XO", Key::Mark, "1,1-1,3", "column 3"),
        ("XO", Key::Show, "bord", "board graph answer"),
        (
            "XO",
            Key::Moves,
            "1,1 1,1",
            "Move 2 of “moves” is not allowed. The board is one colour already.",
        ),
        ("XO", Key::Moves, "r1,1", "Flood’s moves are cells"),
        ("R./.B", Key::Moves, "r1,1-2,2", "no red at row 2, column 2"),
        ("R./.B", Key::Mark, "1,1-1,2", "on one diagonal"),
    ] {
        assert!(fault(board, key, text).contains(message), "{}", fault(board, key, text));
    }
}

#[test]
fn a_clicked_start_is_the_scenes_and_can_be_played_through() {
    let mut figure = figure("OXOXO", &[]);
    let solution = figure.solution();
    figure.tap(1, 1);
    assert_eq!(figure.status().sentence, "4 flips from here, one for each layer; the best is 2.");
    assert_eq!((figure.text(Key::Start), figure.solution()), ("1,1".into(), solution));
    assert_eq!(figure.chapters(), [("layers", 5), ("flips", 4)]);
    figure.apply(Action::StepBy(1));
    figure.settle();
    assert_eq!(letters(&figure.frame()), "XXOXO");
    figure.apply(Action::Escape);
    assert_eq!(figure.text(Key::Start), "");
}

#[test]
fn a_new_board_returns_to_what_the_author_asked_for() {
    let mut figure = figure("OXOXO", &[(Key::Mode, "try"), (Key::Step, "2")]);
    figure.tap(1, 5);
    figure.set(Key::Board, "XOX");
    assert_eq!(
        (figure.status().state, figure.step(), figure.text(Key::Moves)),
        (State::Solved, 2, "".into())
    );
}

#[test]
fn writing_back_every_key_changes_nothing() {
    let mut figure = figure("XOX/OOO/XOX", &[(Key::Mode, "draw")]);
    figure.tap(2, 2);
    let mut twin = rebuilt(&figure.scene());
    figure.apply(Action::Play);
    twin.apply(Action::Play);
    for _ in 0..60 {
        for (key, text) in figure.scene() {
            assert_eq!(figure.apply(Action::Set(key, text)), []);
        }
        figure.apply(Action::Tick(0.1));
        twin.apply(Action::Tick(0.1));
        assert_eq!(figure.status().time, twin.status().time);
    }
    assert!(figure.status().can_undo && figure.step() > 2);
}

#[test]
fn even_the_tallest_painter_board_needs_no_worker() {
    let mut figure = Figure::default();
    figure.set(Key::Board, &"G/./".repeat(400_000));
    assert_eq!(figure.status().summary.number, Some(800_000));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_scene_survives_being_written_and_read(settings in prop::collection::vec(setting(), 0..20)) {
        let mut scene = Keys::default();
        settings.iter().for_each(|(key, text)| drop(scene.set(*key, Some(text))));
        let mut read = Keys::default();
        for (key, text) in KEYS.map(|key| (key, scene.get(key))) {
            prop_assert_eq!(read.set(key, text.as_deref()), Ok(()));
        }
        prop_assert_eq!(read, scene);
    }

    #[test]
    fn after_any_actions_a_figure_rebuilt_from_its_scene_draws_the_same_frame(
        board in board_text(),
        deeds in prop::collection::vec(deed(), 0..40),
    ) {
        let mut figure = figure(&board, &[]);
        for deed in deeds {
            perform(&mut figure, deed);
            drop((figure.frame(), figure.status()));
        }
        figure.apply(Action::Interrupt);
        figure.settle();
        let mut keys = figure.scene();
        keys.retain(|&(key, _)| key != Key::Autoplay);
        let twin = rebuilt(&keys);
        prop_assert_eq!(twin.status().state, figure.status().state);
        if let Some((lesson, own)) = twin.lesson().zip(figure.lesson()) {
            // The reader's pointer, cursor and hint are not the scene's.
            let viewport = twin.viewport();
            prop_assert_eq!(figure.moment(), twin.moment());
            prop_assert_eq!(own.draw(figure.moment(), &viewport), lesson.draw(twin.moment(), &viewport));
            prop_assert_eq!(figure.status().summary, twin.status().summary);
        }
    }

    #[test]
    fn keys_can_be_set_in_any_order(
        first in board_text(),
        (keys, shuffled) in (board_text(), prop::collection::vec(setting(), 0..12)).prop_flat_map(|(board, settings)| {
            let latest = |key| settings.iter().rfind(|(own, _)| *own == key).map(|(_, text)| text.clone());
            let scene = KEYS.map(|key| match key {
                Key::Board => (key, Some(board.clone())),
                Key::Autoplay => (key, None),
                _ => (key, latest(key)),
            });
            (Just(scene.to_vec()), Just(scene.to_vec()).prop_shuffle())
        }),
    ) {
        let expected = rebuilt(&keys);
        let figure = rebuilt(&[vec![(Key::Board, Some(first))], shuffled].concat());
        prop_assert_eq!(figure.scene(), expected.scene());
        prop_assert_eq!(figure.frame(), expected.frame());
    }
}

#[test]
fn a_tap_does_not_spoil_a_bare_question() {
    let mut question = figure("XOX/OXO/XOX", &[(Key::Show, "board"), (Key::Controls, "none")]);
    let asked = question.scene();
    question.tap(1, 1);
    assert_eq!(question.scene(), asked);

    question.set(Key::Show, "board answer");
    question.tap(1, 1);
    assert!(question.keys().start.is_some());
}

//! Boards are set, opened, refused and solved, and the answers come late and in any order.

mod reference;
mod support;

use paint_grid::figure::{Action, Event, Fault, Figure, Key, State, Ticket};
use paint_grid::picture::Point;
use paint_grid::text::Message;
use paint_grid::{flood::Solver, grid::BitGrid, input};
use proptest::prelude::*;
use reference::seeded;
use support::*;

/// Two quick boards, two that are too large to solve on the spot, and two texts that are no board.
fn text(number: usize) -> String {
    let large = |letter: &str| format!("{letter}{}", "O".repeat(512 * 512));
    match number {
        0 => "XO/OX".into(),
        1 => "R./.B".into(),
        2 => large("O"),
        3 => large("X"),
        4 => "junk".into(),
        _ => "XQ".into(),
    }
}

fn fault() -> Fault {
    Message::new(|_| "It failed.".into()).into()
}

#[derive(Default)]
struct Run {
    figure: Figure,
    /// Jobs whose answers have not come yet.
    pending: Vec<(Ticket, BitGrid)>,
    /// What the manual promises of `board`, worked out with no figure.
    promise: Option<String>,
}

impl Run {
    fn perform(&mut self, kind: usize, number: usize) {
        match kind {
            0 => {
                self.figure.set(Key::Board, &text(number));
                self.promise = Some(text(number));
            }
            1 => {
                self.figure.apply(Action::Set(Key::Board, None));
                self.promise = None;
            }
            2 => {
                self.figure.apply(Action::Refuse(String::new(), fault()));
                self.promise = Some(String::new());
            }
            // A text that cannot be read is never opened.
            3 if number < 4 => {
                self.figure.open(&text(number));
                self.promise = Some(text(number));
            }
            4 | 5 => {
                let job = self.figure.job().map(|(ticket, board)| (ticket, board.clone()));
                self.pending.extend(job);
            }
            6 => {
                let actions = [Action::Cancel, Action::Resume, Action::Sleep];
                self.figure.apply(actions.into_iter().nth(number % 3).unwrap());
            }
            7 if self.figure.apply(Action::Undo).contains(&Event::Change) => {
                self.promise = self.figure.get(Key::Board);
                assert!(input::read_one(self.promise.as_ref().unwrap()).is_ok());
            }
            8.. if !self.pending.is_empty() => {
                let (ticket, board) = self.pending.remove(number % self.pending.len());
                self.figure.apply(match kind {
                    8 => Action::Fail(ticket, fault()),
                    _ => Action::Deliver(ticket, Solver::new(&board).into_solution().into()),
                });
            }
            _ => {}
        }
    }

    fn check(&self) {
        let status = self.figure.status();
        assert!(self.figure.get(Key::Board) == self.promise);
        let board = self.promise.as_deref().map(input::read_one);
        let states: &[State] = match &board {
            None => &[State::Empty],
            Some(Err(_)) => &[State::Invalid],
            Some(Ok(_)) => &[State::Solving, State::Cancelled, State::Failed, State::Solved],
        };
        assert!(states.contains(&status.state), "{:?}", status.state);
        let board = board.and_then(Result::ok);
        assert_eq!(status.columns, board.as_ref().map_or(0, |board| board.size().columns));
        assert_eq!(
            self.figure.solution(),
            board.filter(|_| status.state == State::Solved).map(|board| board.solve())
        );

        let mut twin = Figure::default();
        self.figure
            .scene()
            .into_iter()
            .for_each(|(key, text)| drop(twin.apply(Action::Set(key, text))));
        if status.state == State::Solved {
            twin.finish_jobs();
        }
        if twin.lesson().is_some() == self.figure.lesson().is_some() {
            assert!(twin.frame() == self.figure.frame());
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn board_scene_status_and_picture_always_agree(deeds in prop::collection::vec((0..11usize, 0..6usize), 0..30)) {
        let mut run = Run::default();
        for (kind, number) in deeds {
            run.perform(kind, number);
            run.check();
        }
        // Nothing is left waiting for an answer that will never come.
        run.figure.apply(Action::Resume);
        run.figure.finish_jobs();
        run.check();
        prop_assert_ne!(run.figure.status().state, State::Solving);
    }
}

#[test]
fn undo_brings_back_a_drawing_that_junk_replaced() {
    let mut figure = figure("OO", &[(Key::Mode, "draw")]);
    figure.tap(1, 1);
    figure.set(Key::Board, "junk");
    figure.apply(Action::Undo);
    assert_eq!((figure.text(Key::Board), figure.status().state), ("XO".into(), State::Solved));
}

#[test]
fn opening_the_board_on_show_starts_its_game_again() {
    let mut figure = figure("XO", &[(Key::Mode, "try")]);
    figure.tap(1, 1);
    assert!(!figure.open("XO").contains(&Event::Change));
    assert_eq!(figure.get(Key::Moves), None);
}

#[test]
fn another_board_is_shown_whole_but_a_stroke_keeps_the_zoom() {
    let mut figure = figure(&checkerboard(200), &[(Key::Mode, "draw")]);
    figure.apply(Action::Zoom(2.0, None, Point::default()));
    figure.drag(&[(100, 100), (100, 110)]);
    figure.apply(Action::Undo);
    assert_eq!(figure.status().zoom[0], 2.0);
    figure.apply(Action::Clear);
    assert_eq!(figure.status().zoom[0], 1.0);
}

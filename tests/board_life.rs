//! Boards are set, opened, refused and solved, and the answers come late and in any order.

mod reference;
mod support;

use paint_grid::figure::{Action, Event, Fault, Figure, Key, State, Ticket};
use paint_grid::picture::Point;
use paint_grid::text::Message;
use paint_grid::{Board, flood::Solver, grid::BitGrid, input};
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

/// Slow work whose answer has not come yet.
enum Pending {
    Unpacking(Ticket, String),
    Opening(Ticket, Board),
    Solving(Ticket, BitGrid),
}

/// What the manual promises of `board`, worked out with no figure.
#[derive(Default)]
struct Promise {
    board: Option<String>,
    z: Option<usize>,
    unpacking: Option<Ticket>,
    /// Boards that were asked for before this one may no longer be opened.
    latest: Ticket,
}

#[derive(Default)]
struct Run {
    figure: Figure,
    pending: Vec<Pending>,
    promise: Promise,
}

impl Run {
    fn promise(&mut self, board: Option<String>, ticket: Ticket) {
        if board != self.promise.board || self.promise.unpacking.is_some() {
            self.promise = Promise { board, latest: ticket, ..Promise::default() };
        }
    }

    fn perform(&mut self, kind: usize, number: usize) {
        let ticket = self.figure.ticket();
        match kind {
            0 => {
                self.figure.set(Key::Board, &text(number));
                self.promise(Some(text(number)), ticket);
            }
            1 => {
                self.figure.apply(Action::Set(Key::Board, None));
                self.promise(None, ticket);
            }
            2 => {
                self.figure.apply(Action::Unpack(ticket, number.to_string()));
                self.pending.push(Pending::Unpacking(ticket, text(number)));
                if self.promise.z != Some(number) {
                    self.promise = Promise {
                        board: None,
                        z: Some(number),
                        unpacking: Some(ticket),
                        latest: ticket,
                    };
                }
            }
            // A text that cannot be read is never opened, and changes nothing.
            3 => self.pending.extend(
                input::read_one(&text(number)).map(|board| Pending::Opening(ticket, board)),
            ),
            4 => self.pending.extend(
                self.figure.job().map(|(ticket, board)| Pending::Solving(ticket, board.clone())),
            ),
            5 => drop(
                self.figure.apply(
                    [Action::Cancel, Action::Resume, Action::Sleep]
                        .into_iter()
                        .nth(number % 3)
                        .unwrap(),
                ),
            ),
            6 if self.figure.apply(Action::Undo).contains(&Event::Change) => {
                let board = self.figure.get(Key::Board);
                assert!(input::read_one(board.as_ref().unwrap()).is_ok());
                self.promise = Promise { board, latest: self.promise.latest, ..Promise::default() };
            }
            7.. if !self.pending.is_empty() => {
                let pending = self.pending.remove(number % self.pending.len());
                self.arrive(pending, kind == 7);
            }
            _ => {}
        }
    }

    fn arrive(&mut self, pending: Pending, fails: bool) {
        match pending {
            Pending::Unpacking(ticket, text) => {
                if self.promise.unpacking.take_if(|own| *own == ticket).is_some() {
                    self.promise.board = Some(if fails { String::new() } else { text.clone() });
                }
                self.figure.apply(if fails {
                    Action::Fail(ticket, fault())
                } else {
                    Action::Unpacked(ticket, text)
                });
            }
            Pending::Opening(ticket, board) => {
                let is_overtaken = ticket < self.promise.latest;
                if !is_overtaken {
                    self.promise = Promise {
                        board: Some(board.to_text('/')),
                        latest: ticket,
                        ..Promise::default()
                    };
                }
                assert_eq!(
                    self.figure.apply(Action::Open(ticket, board)).contains(&Event::Overtaken),
                    is_overtaken
                );
            }
            Pending::Solving(ticket, _) if fails => {
                drop(self.figure.apply(Action::Fail(ticket, fault())))
            }
            Pending::Solving(ticket, board) => drop(
                self.figure
                    .apply(Action::Deliver(ticket, Solver::new(&board).into_solution().into())),
            ),
        }
    }

    fn check(&self) {
        let status = self.figure.status();
        assert!(self.figure.get(Key::Board) == self.promise.board);
        let board = self.promise.board.as_deref().map(input::read_one);
        let states: &[State] = match &board {
            None if self.promise.unpacking.is_some() => &[State::Reading],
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
        while let Some(pending) = run.pending.pop() {
            run.arrive(pending, false);
        }
        run.check();
        prop_assert_ne!(run.figure.status().state, State::Reading);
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

//! Getting boards solved. A quick one is solved on the spot, and any other becomes a job.

use super::{Event, Fault, Figure};
use crate::flood::{self, Bounds, FloodLesson};
use crate::lesson::Pick;
use crate::painter::PainterLesson;
use crate::{Board, Solution, Solved};

/// A game on a board no larger than this has every position judged, for its staircase.
const SMALL_BOARD: usize = 64 * 64;
/// So long as the positions have no more cells than this between them.
const MOST_JUDGED_CELLS: usize = 100 * SMALL_BOARD;

pub struct Job {
    board: Board,
    /// The position of the game that the board is, if it is not the scene's own.
    position: Option<usize>,
    pub state: JobState,
}

pub enum JobState {
    Running(Option<Bounds>),
    Cancelled,
    Failed(Fault),
}

impl Figure {
    /// A board that someone must solve, and then [deliver](super::Action::Deliver).
    pub fn job(&self) -> Option<&Board> {
        let job = self.job.as_ref()?;
        matches!(job.state, JobState::Running(_)).then_some(&job.board)
    }

    /// Does the jobs here and now, however long they take.
    pub fn finish_jobs(&mut self) {
        while let Some(board) = self.job() {
            self.deliver(Solved::new(board));
        }
        while self.is_preparing() {
            self.refresh();
        }
        self.events.clear();
    }

    pub fn is_preparing(&self) -> bool {
        self.lesson().is_some_and(|lesson| !lesson.is_prepared())
    }

    pub fn solution(&self) -> Option<Solution> {
        self.lesson()?;
        self.solution.clone().or_else(|| Some(self.board()?.solve()))
    }

    fn set_job(&mut self, board: Option<Board>, position: Option<usize>) {
        if self.job.is_some() || board.is_some() {
            self.events.push(Event::Job);
        }
        self.job = board.map(|board| Job { board, position, state: JobState::Running(None) });
    }

    fn forget_lesson(&mut self) {
        self.lesson = None;
        self.solution = None;
        self.attention.reaction = None;
        self.set_job(None, None);
    }

    pub(super) fn solve(&mut self) {
        self.forget_lesson();
        match self.scene.board.as_ref().and_then(Solved::if_quick) {
            Some(solved) => self.teach(solved),
            None => self.set_job(self.scene.board.clone(), None),
        }
        self.refresh();
    }

    fn teach(&mut self, solved: Solved) {
        let board = self.scene.board.as_ref().expect("only a board can have been solved");
        let lesson = self.lesson.insert(match (board, solved) {
            (Board::Flood(black), Solved::Flood(solution)) => {
                self.solution = Some(Solution::from(&*solution));
                Box::new(FloodLesson::new(black.clone(), solution))
            }
            (Board::Painter(paint), Solved::Painter(index)) => {
                Box::new(PainterLesson::new(paint.clone(), index))
            }
            (Board::Flood(_), Solved::Painter(_)) | (Board::Painter(_), Solved::Flood(_)) => {
                unreachable!("the solution of another board")
            }
        });
        if std::mem::take(&mut self.awaits_full_lesson) {
            self.scene.chapters = lesson.contents().full.iter().copied().map(Pick::One).collect();
        }
        self.events.push(Event::Settled);
    }

    /// Gives the game's positions their verdicts. Only the latest is worth a job.
    pub(super) fn judge_positions(&mut self) {
        let Some(lesson) = &self.lesson else { return };
        let latest = self.scene.moves.len();
        if self.misfit.is_some() {
            return self.set_job(None, None);
        }
        let unjudged = lesson.game().unjudged(latest).map(Board::Flood);
        if self.job.as_ref().is_some_and(|job| {
            job.position == Some(latest) && Some(&job.board) == unjudged.as_ref()
        }) {
            return;
        }
        self.judge_earlier_positions();
        if let Some(solved) = unjudged.as_ref().and_then(Solved::if_quick) {
            self.judge(latest, &solved);
            self.set_job(None, None);
        } else {
            self.set_job(unjudged, Some(latest));
        }
    }

    fn judge_earlier_positions(&mut self) {
        let latest = self.scene.moves.len();
        let cells = self.scene.board.as_ref().map_or(0, Board::cell_count);
        if cells > SMALL_BOARD || cells * latest > MOST_JUDGED_CELLS {
            return;
        }
        for position in 1..latest {
            let black = self.lesson.as_ref().and_then(|lesson| lesson.game().unjudged(position));
            if let Some(solved) = black.and_then(|black| Solved::if_quick(&Board::Flood(black))) {
                self.judge(position, &solved);
            }
        }
    }

    fn judge(&mut self, position: usize, solved: &Solved) {
        if let (Some(lesson), Solved::Flood(solution)) = (&mut self.lesson, solved) {
            lesson.game_mut().judge(position, flood::verdict(solution));
        }
    }

    pub(super) fn deliver(&mut self, solved: Solved) {
        let Some(job) = self.job.take() else { return };
        match job.position {
            Some(position) => self.judge(position, &solved),
            None => self.teach(solved),
        }
        self.refresh();
    }

    pub(super) fn note_bounds(&mut self, at_least: u32, at_most: u32) {
        if let Some(Job { state: JobState::Running(bounds), .. }) = &mut self.job {
            *bounds = Some(Bounds { at_least, at_most });
        }
    }

    /// With a fault the job has failed, and without one the reader has cancelled it.
    pub(super) fn halt_job(&mut self, fault: Option<Fault>) {
        let Some(job) = &mut self.job else { return };
        self.events.push(Event::Job);
        self.events.extend(fault.is_some().then_some(Event::Settled));
        job.state = fault.map_or(JobState::Cancelled, JobState::Failed);
    }

    pub(super) fn resume(&mut self) {
        if let Some(job) = &mut self.job {
            job.state = JobState::Running(None);
            self.events.push(Event::Job);
        } else if self.lesson.is_none() {
            self.solve();
        }
    }

    pub(super) fn sleep(&mut self) {
        self.end_gesture();
        self.scene.step = self.step();
        self.forget_lesson();
        self.refresh();
    }
}

//! The life of a figure's board, from being read to being solved.
//!
//! A long solve is done elsewhere, and its answer may come late or out of order. So each job has
//! a [`Ticket`], and an answer counts only if we are still waiting for that ticket.

use super::Fault;
use crate::flood::{self, Bounds, FloodLesson, Solver, fast};
use crate::grid::BitGrid;
use crate::lesson::{Lesson, game::MAX_TOUCHABLE_CELLS};
use crate::painter::PainterLesson;
use crate::{Board, Solution, input};
use serde::Serialize;

/// The regions that a quick solve may visit. That is enough for noise on any board that can be
/// drawn on, and takes a few hundredths of a second.
const QUICK_VISITS: usize = 2_000_000;
/// A game on a board no larger than this has every position judged, for its staircase.
const SMALL_BOARD: usize = 64 * 64;
/// So long as the positions have no more cells than this between them.
const MOST_JUDGED_CELLS: usize = 100 * SMALL_BOARD;

/// No two jobs of one figure have the same.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type Ticket = u32;

#[derive(Default)]
enum Stage {
    #[default]
    Empty,
    Invalid {
        text: String,
        fault: Fault,
    },
    Solving(Job),
    Ready {
        board: Board,
        lesson: Box<dyn Lesson>,
        /// Kept for Flood. Painter's is quick to find again, and may be huge.
        solution: Option<Solution>,
        /// The latest position of a game, while that is being solved.
        job: Option<Job>,
    },
}

pub struct Job {
    pub ticket: Ticket,
    pub board: Board,
    /// How many moves of the game lead to this board.
    position: usize,
    pub state: JobState,
}

pub enum JobState {
    Running(Option<Bounds>),
    /// Not yet begun, or given up as the figure left the page.
    Asleep,
    Cancelled,
    Failed(Fault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum State {
    Empty,
    /// The board cannot be read, or a key does not fit it.
    Invalid,
    Solving,
    Cancelled,
    Failed,
    Solved,
}

impl Job {
    fn asleep(board: Board, position: usize) -> Self {
        Self { ticket: 0, board, position, state: JobState::Asleep }
    }

    /// The board that is being solved. Only Flood ever takes long enough for that.
    pub fn running_on(&self) -> Option<&BitGrid> {
        let Board::Flood(black) = &self.board else { return None };
        matches!(self.state, JobState::Running(_)).then_some(black)
    }
}

/// Gives up on a board that would keep a reader waiting.
fn solve_if_quick(black: &BitGrid) -> Option<fast::Solution> {
    let mut solver =
        (black.size().cell_count() <= MAX_TOUCHABLE_CELLS).then(|| Solver::new(black))?;
    let is_done = (0..QUICK_VISITS / solver.region_count()).any(|_| !solver.advance());
    is_done.then(|| solver.into_solution())
}

#[derive(Default)]
pub struct Life {
    stage: Stage,
    /// It goes up whenever the board is another.
    version: u32,
    last_ticket: Ticket,
}

impl Life {
    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn state(&self) -> State {
        match &self.stage {
            Stage::Empty => State::Empty,
            Stage::Invalid { .. } => State::Invalid,
            Stage::Solving(job) => match job.state {
                JobState::Running(_) | JobState::Asleep => State::Solving,
                JobState::Cancelled => State::Cancelled,
                JobState::Failed(_) => State::Failed,
            },
            Stage::Ready { .. } => State::Solved,
        }
    }

    pub fn board(&self) -> Option<&Board> {
        match &self.stage {
            Stage::Solving(Job { board, .. }) | Stage::Ready { board, .. } => Some(board),
            Stage::Empty | Stage::Invalid { .. } => None,
        }
    }

    /// The board's rows, or the text that could not be read.
    pub fn text(&self) -> Option<String> {
        match &self.stage {
            Stage::Invalid { text, .. } => Some(text.clone()),
            _ => self.board().map(|board| board.to_text('/')),
        }
    }

    /// Why the board could not be read.
    pub fn fault(&self) -> Option<&Fault> {
        let Stage::Invalid { fault, .. } = &self.stage else { return None };
        Some(fault)
    }

    pub fn lesson(&self) -> Option<&dyn Lesson> {
        let Stage::Ready { lesson, .. } = &self.stage else { return None };
        Some(lesson.as_ref())
    }

    pub fn lesson_mut(&mut self) -> Option<&mut Box<dyn Lesson>> {
        let Stage::Ready { lesson, .. } = &mut self.stage else { return None };
        Some(lesson)
    }

    pub fn job(&self) -> Option<&Job> {
        match &self.stage {
            Stage::Solving(job) | Stage::Ready { job: Some(job), .. } => Some(job),
            _ => None,
        }
    }

    fn job_mut(&mut self) -> Option<&mut Job> {
        match &mut self.stage {
            Stage::Solving(job) | Stage::Ready { job: Some(job), .. } => Some(job),
            _ => None,
        }
    }

    fn enter(&mut self, stage: Stage) {
        self.stage = stage;
        self.version += 1;
    }

    pub fn empty(&mut self) {
        if self.state() != State::Empty {
            self.enter(Stage::Empty);
        }
    }

    pub fn read(&mut self, text: String) {
        match input::read_one(&text) {
            Ok(board) => self.show(board),
            Err(error) => self.refuse(text, error.into()),
        }
    }

    pub fn refuse(&mut self, text: String, fault: Fault) {
        if self.fault() != Some(&fault) || self.text().as_ref() != Some(&text) {
            self.enter(Stage::Invalid { text, fault });
        }
    }

    /// A quick board is solved on the spot, and any other becomes a job.
    pub fn show(&mut self, board: Board) {
        if self.board() != Some(&board) {
            self.enter(Stage::Solving(Job::asleep(board, 0)));
            self.resume();
        }
    }

    /// Starts the job again, if it has been stopped.
    pub fn resume(&mut self) {
        self.last_ticket += 1;
        let ticket = self.last_ticket;
        let Some(job) = self.job_mut().filter(|job| job.running_on().is_none()) else { return };
        job.ticket = ticket;
        job.state = JobState::Running(None);
        match job.board.clone() {
            Board::Flood(black) => {
                if let Some(solved) = solve_if_quick(&black) {
                    self.deliver(ticket, solved);
                }
            }
            // Counting strokes takes less time than reading the board did.
            Board::Painter(paint) => {
                let lesson = Box::new(PainterLesson::new(paint));
                let board = job.board.clone();
                self.stage = Stage::Ready { board, lesson, solution: None, job: None };
            }
        }
    }

    /// Gives up all that can be worked out again.
    pub fn sleep(&mut self) {
        if let Some(board) = self.board().cloned() {
            self.stage = Stage::Solving(Job::asleep(board, 0));
        }
    }

    /// Takes news of a job, if that job is still running.
    pub fn report(&mut self, ticket: Ticket, state: JobState) {
        let is_awaited = |job: &&mut Job| job.ticket == ticket && job.running_on().is_some();
        if let Some(job) = self.job_mut().filter(is_awaited) {
            job.state = state;
        }
    }

    pub fn cancel(&mut self) {
        if let Some(job) = self.job() {
            self.report(job.ticket, JobState::Cancelled);
        }
    }

    pub fn deliver(&mut self, ticket: Ticket, solved: fast::Solution) {
        let Some(job) = self.job().filter(|job| job.ticket == ticket) else { return };
        let Some(black) = job.running_on().cloned() else { return };
        let position = job.position;
        if let Stage::Ready { lesson, job, .. } = &mut self.stage {
            lesson.game_mut().judge(position, flood::verdict(&solved));
            *job = None;
        } else {
            let solution = Some(Solution::from(&solved));
            let lesson = Box::new(FloodLesson::new(black.clone(), solved.into()));
            self.stage = Stage::Ready { board: Board::Flood(black), lesson, solution, job: None };
        }
    }

    /// Solves the positions of a game of `moves` moves. Only the latest is worth a job.
    pub fn judge_game(&mut self, moves: usize) {
        let Stage::Ready { board, lesson, job, .. } = &mut self.stage else { return };
        let game = lesson.game_mut();
        let latest = game.unjudged(moves).map(Board::Flood);
        let is_for_latest =
            |job: &Job| job.position == moves && Some(&job.board) == latest.as_ref();
        if job.as_ref().is_some_and(is_for_latest) {
            return;
        }
        let cells = board.cell_count();
        let is_small = cells <= SMALL_BOARD && cells * moves <= MOST_JUDGED_CELLS;
        for position in (1..moves).take_while(|_| is_small) {
            if let Some(solved) = game.unjudged(position).as_ref().and_then(solve_if_quick) {
                game.judge(position, flood::verdict(&solved));
            }
        }
        *job = latest.map(|board| Job::asleep(board, moves));
        self.resume();
    }

    pub fn solution(&self) -> Option<Solution> {
        let Stage::Ready { board, solution, .. } = &self.stage else { return None };
        Some(solution.clone().unwrap_or_else(|| board.solve()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_to_a_cancelled_job_is_dropped_even_after_it_is_resumed() {
        let black = BitGrid::new(600, 600);
        let mut life = Life::default();
        life.show(Board::Flood(black.clone()));
        let first = life.job().unwrap().ticket;
        life.cancel();
        life.resume();
        life.deliver(first, Solver::new(&black).into_solution());
        assert_eq!(life.state(), State::Solving);
        life.deliver(life.job().unwrap().ticket, Solver::new(&black).into_solution());
        assert_eq!(life.state(), State::Solved);
    }
}

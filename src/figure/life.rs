//! The life of a figure's board, from being asked for to being solved.
//!
//! Slow work is done elsewhere, and its answers may come late or in any order. So each request has
//! a [`Ticket`], and an answer counts only if we are still waiting for that ticket.

use super::Fault;
use crate::flood::Bounds;
use crate::lesson::Lesson;
use crate::{Board, Solution, Solved};
use serde::Serialize;

/// A game on a board no larger than this has every position judged, for its staircase.
const SMALL_BOARD: usize = 64 * 64;
/// So long as the positions have no more cells than this between them.
const MOST_JUDGED_CELLS: usize = 100 * SMALL_BOARD;

/// A later request has a larger number.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type Ticket = u32;

#[derive(Default)]
enum Stage {
    #[default]
    Empty,
    Reading(Ticket),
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
    Reading,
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

    pub fn is_running(&self) -> bool {
        matches!(self.state, JobState::Running(_))
    }
}

#[derive(Default)]
pub struct Life {
    stage: Stage,
    /// It goes up whenever the board is another.
    version: u32,
    last_ticket: Ticket,
    /// That of the latest board to be set or opened. It overtakes all that were asked for before it.
    winning_ticket: Ticket,
}

impl Life {
    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn state(&self) -> State {
        match &self.stage {
            Stage::Empty => State::Empty,
            Stage::Reading(_) => State::Reading,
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
            Stage::Empty | Stage::Reading(_) | Stage::Invalid { .. } => None,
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

    pub fn ticket(&mut self) -> Ticket {
        self.last_ticket += 1;
        self.last_ticket
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        matches!(self.stage, Stage::Reading(own) if own == ticket)
    }

    pub fn is_overtaken(&self, ticket: Ticket) -> bool {
        ticket < self.winning_ticket
    }

    pub fn overtake(&mut self, ticket: Ticket) {
        self.winning_ticket = self.winning_ticket.max(ticket);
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

    pub fn await_board(&mut self, ticket: Ticket) {
        self.enter(Stage::Reading(ticket));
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
        let ticket = self.ticket();
        let Some(job) = self.job_mut().filter(|job| !job.is_running()) else { return };
        job.ticket = ticket;
        job.state = JobState::Running(None);
        if let Some(solved) = Solved::if_quick(&job.board) {
            self.deliver(ticket, solved);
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
        if let Some(job) = self.job_mut().filter(|job| job.ticket == ticket && job.is_running()) {
            job.state = state;
        }
    }

    pub fn deliver(&mut self, ticket: Ticket, solved: Solved) {
        let is_awaited = |job: &Job| job.ticket == ticket && job.is_running();
        match &mut self.stage {
            Stage::Solving(job) if is_awaited(job) => {
                let board = job.board.clone();
                let solution = solved.short_solution();
                self.stage =
                    Stage::Ready { lesson: solved.into_lesson(&board), board, solution, job: None };
            }
            Stage::Ready { lesson, job, .. } => {
                if let Some(job) = job.take_if(|job| is_awaited(job)) {
                    solved.judge(lesson.game_mut(), job.position);
                }
            }
            _ => {}
        }
    }

    /// Solves the positions of a game of `moves` moves. Only the latest is worth a job.
    pub fn judge_game(&mut self, moves: usize) {
        let Stage::Ready { board, lesson, job, .. } = &mut self.stage else { return };
        let game = lesson.game_mut();
        let latest = game.unjudged(moves).map(Board::Flood);
        if job
            .as_ref()
            .is_some_and(|job| job.position == moves && Some(&job.board) == latest.as_ref())
        {
            return;
        }
        let cells = board.cell_count();
        let is_small = cells <= SMALL_BOARD && cells * moves <= MOST_JUDGED_CELLS;
        for position in (1..moves).take_while(|_| is_small) {
            let earlier = game.unjudged(position).map(Board::Flood);
            if let Some(solved) = earlier.as_ref().and_then(Solved::if_quick) {
                solved.judge(game, position);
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
    use crate::{Puzzle, grid::Size};

    #[test]
    fn an_answer_to_a_cancelled_job_is_dropped_even_after_it_is_resumed() {
        let board = Board::blank(Puzzle::Flood, Size { rows: 600, columns: 600 });
        let mut life = Life::default();
        life.show(board.clone());
        let first = life.job().unwrap().ticket;
        life.report(first, JobState::Cancelled);
        life.resume();
        life.deliver(first, Solved::new(&board));
        assert_eq!(life.state(), State::Solving);
        life.deliver(life.job().unwrap().ticket, Solved::new(&board));
        assert_eq!(life.state(), State::Solved);
    }
}

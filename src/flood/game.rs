//! Flood, played by hand. Every position is solved afresh, so hints are optimal from anywhere.

use super::facts::Facts;
use super::fast::{self, regions::Regions};
use super::rules;
use crate::grid::{BitGrid, Cell, Span};
use crate::lesson::game::{Game, MAX_TOUCHABLE_CELLS, Move, Refusal, Verdict};
use crate::text::{Language, Message, Phrase, flood as words, say};
use std::cell::OnceCell;

pub struct FloodGame {
    pub positions: Vec<Position>,
}

pub struct Position {
    black: BitGrid,
    /// The move that led here.
    pub flipped: Option<Cell>,
    pub verdict: Option<Verdict>,
    merges: OnceCell<Merges>,
}

/// Regions only ever merge, so a position is what has become of each region of the first board.
pub struct Merges {
    /// For each region of the first board, the region that it is part of now.
    pub group: Vec<u32>,
    /// For each of those, its colour and how many of the first board's regions it holds.
    pub is_black: Vec<bool>,
    pub sizes: Vec<u32>,
}

pub fn verdict(solution: &fast::Solution) -> Verdict {
    let center = || Move::Flip(solution.regions.first_cell(solution.center));
    Verdict { left: solution.answer, best_move: (solution.answer > 0).then(center) }
}

impl Position {
    fn new(black: BitGrid, flipped: Option<Cell>, verdict: Option<Verdict>) -> Self {
        Self { black, flipped, verdict, merges: OnceCell::new() }
    }

    pub fn merges(&self, facts: &Facts) -> &Merges {
        self.merges.get_or_init(|| {
            let regions = Regions::new(&self.black);
            let mut merges = Merges {
                group: Vec::new(),
                is_black: vec![false; regions.count()],
                sizes: vec![0; regions.count()],
            };
            for cell in self.black.cells() {
                let is_first_cell = facts.region_at(cell) == merges.group.len();
                if is_first_cell {
                    let group = regions.at(cell);
                    merges.group.push(group);
                    merges.is_black[group as usize] = self.black.get(cell);
                    merges.sizes[group as usize] += 1;
                }
            }
            merges
        })
    }

    pub fn is_one_colour(&self) -> bool {
        self.black.is_uniform()
    }
}

impl FloodGame {
    /// A board that is too large to be played has no positions, which saves a copy of it.
    pub fn new(facts: &Facts) -> Self {
        let is_playable = facts.black.size().cell_count() <= MAX_TOUCHABLE_CELLS;
        let first = || Position::new(facts.black.clone(), None, Some(verdict(&facts.solution)));
        Self { positions: Vec::from_iter(is_playable.then(first)) }
    }
}

impl Game for FloodGame {
    fn follow(&mut self, moves: &[Move]) -> Result<(), Refusal> {
        for (after, &next) in moves.iter().enumerate() {
            let refuse = |phrase: Phrase| {
                let reason = Message::new(|language| say!(phrase.of(language)));
                Err(Refusal { after, reason, culprit: None })
            };
            let Move::Flip(cell) = next else { return refuse(words::NOT_A_FLIP) };
            if self.positions.get(after + 1).is_some_and(|known| known.flipped == Some(cell)) {
                continue;
            }
            if self.positions[after].is_one_colour() {
                return refuse(words::ALREADY_ONE_COLOUR);
            }
            let mut black = self.positions[after].black.clone();
            rules::flip(&mut black, cell);
            self.positions.truncate(after + 1);
            self.positions.push(Position::new(black, Some(cell), None));
        }
        Ok(())
    }

    fn move_for(&self, _position: usize, gesture: Span) -> Move {
        Move::Flip(gesture.from)
    }

    fn value(&self, position: usize, cell: Cell) -> usize {
        usize::from(self.positions[position].black.get(cell))
    }

    fn verdict(&self, position: usize) -> Option<Verdict> {
        self.positions[position].verdict
    }

    fn unjudged(&self, position: usize) -> Option<&BitGrid> {
        let position = &self.positions[position];
        position.verdict.is_none().then_some(&position.black)
    }

    fn judge(&mut self, position: usize, verdict: Verdict) {
        self.positions[position].verdict = Some(verdict);
    }

    fn invitation(&self, best: Option<u32>, language: Language) -> String {
        match best {
            Some(best) => say!(words::INVITATION.of(language), best),
            None => say!(words::OPEN_INVITATION.of(language)),
        }
    }

    fn describe_hint(&self, hint: Move, language: Language) -> String {
        let cell = hint.span().from;
        say!(words::HINT.of(language), row = cell.row + 1, column = cell.column + 1)
    }
}

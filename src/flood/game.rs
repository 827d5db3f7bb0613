//! Flood, played by hand. Every position is solved afresh, so hints are optimal from anywhere.

use super::fast::Solution;
use super::fast::merging::Merging;
use crate::grid::{BitGrid, Cell, Span};
use crate::lesson::game::{Game, Move, Refusal, Verdict};
use crate::recent::Recent;
use crate::text::{Language, Phrase, flood as words, place, say};
use std::rc::Rc;

pub struct FloodGame {
    /// The first board, and its solution.
    black: BitGrid,
    solution: Rc<Solution>,
    pub flips: Vec<Cell>,
    /// One for each position, from the first board on.
    verdicts: Vec<Option<Verdict>>,
    /// By how many moves lead to them.
    positions: Recent<usize, Position>,
}

/// Regions only ever merge, so a position is what has become of each region of the first board.
pub struct Position {
    /// For each region of the first board, the group that it is part of now.
    pub group: Rc<[u32]>,
    /// For each group, its colour and how many of the first board's regions it holds.
    pub is_black: Vec<bool>,
    pub sizes: Vec<u32>,
}

pub fn verdict(solution: &Solution) -> Verdict {
    let center = || Move::Flip(solution.regions.first_cell(solution.center));
    Verdict { left: solution.answer, best_move: (solution.answer > 0).then(center) }
}

impl FloodGame {
    pub fn new(black: BitGrid, solution: Rc<Solution>) -> Self {
        let verdicts = vec![Some(verdict(&solution))];
        Self { black, solution, flips: Vec::new(), verdicts, positions: Recent::default() }
    }

    fn replay(&self, flips: &[Cell]) -> Result<Merging<'_>, Refusal> {
        let graph = self.solution.graph.as_ref().expect("a board that is played is small enough");
        let mut merging = Merging::new(graph);
        for (after, &cell) in flips.iter().enumerate() {
            if merging.group_count == 1 {
                return Err(Refusal::new(after, words::ALREADY_ONE_COLOUR));
            }
            merging.flip(self.solution.regions.at(cell));
        }
        Ok(merging)
    }

    pub fn position(&self, moves: usize) -> Rc<Position> {
        self.positions.get_or_make(moves, || {
            let merging = self.replay(&self.flips[..moves]).expect("only legal flips are kept");
            self.number_groups(merging)
        })
    }

    fn number_groups(&self, mut merging: Merging) -> Position {
        let Solution { regions, layers, .. } = &*self.solution;
        // Touching regions differ in colour, so colours alternate from layer to layer.
        let is_first_black = self.black.get(Cell::new(0, 0));
        let began_black = |region: usize| is_first_black == (layers[region] % 2 == layers[0] % 2);
        let mut group_of_leader = vec![None; regions.count()];
        let mut is_black = Vec::new();
        let mut sizes = Vec::new();
        let group_of = |region: u32| {
            let leader = merging.leader(region) as usize;
            let group = *group_of_leader[leader].get_or_insert_with(|| {
                is_black.push(began_black(leader));
                sizes.push(0);
                sizes.len() - 1
            });
            sizes[group] += 1;
            group as u32
        };
        let group = (0..regions.count() as u32).map(group_of).collect();
        Position { group, is_black, sizes }
    }
}

impl Game for FloodGame {
    fn follow(&mut self, moves: &[Move]) -> Result<(), Refusal> {
        let cell_of = |(after, &played)| match played {
            Move::Flip(cell) => Ok(cell),
            Move::Red(_) | Move::Blue(_) => Err(Refusal::new(after, words::NOT_A_FLIP)),
        };
        let flips: Vec<Cell> = moves.iter().enumerate().map(cell_of).collect::<Result<_, _>>()?;
        let known = flips.iter().zip(&self.flips).take_while(|(new, old)| new == old).count();
        if known < flips.len() {
            self.replay(&flips)?;
            self.positions.retain(|&moves| moves <= known);
            self.verdicts.truncate(known + 1);
            self.verdicts.resize(flips.len() + 1, None);
            self.flips = flips;
        }
        Ok(())
    }

    fn move_for(&self, _position: usize, gesture: Span) -> Move {
        Move::Flip(gesture.from)
    }

    fn verdict(&self, position: usize) -> Option<Verdict> {
        self.verdicts[position]
    }

    fn unjudged(&self, position: usize) -> Option<BitGrid> {
        self.verdicts[position].is_none().then(|| {
            let position = self.position(position);
            let mut black = self.black.clone();
            let group_at = |cell| position.group[self.solution.regions.at(cell) as usize] as usize;
            black.cells().for_each(|cell| black.set(cell, position.is_black[group_at(cell)]));
            black
        })
    }

    fn judge(&mut self, position: usize, verdict: Verdict) {
        self.verdicts[position] = Some(verdict);
    }

    fn invitation(&self, tells_answer: bool) -> Phrase {
        if tells_answer { words::INVITATION } else { words::OPEN_INVITATION }
    }

    fn describe_hint(&self, hint: Move, language: Language) -> String {
        say!(words::HINT.of(language), cell = place(hint.span().from, language))
    }
}

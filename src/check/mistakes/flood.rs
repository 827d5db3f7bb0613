//! Wrong ways to solve Flood, built from the parts of the right one.

use super::mistake::Solver::{Flood, Square};
use super::mistake::{Attempt, Mistake, Sketch, form};
use crate::flood::textbook::{Graph, Regions, fewest_flips};
use crate::grid::{BitGrid, Cell};
use crate::text::check::*;
use std::cmp::min_by_key;

pub(super) const MISTAKES: &[Mistake] = &[
    form("half-diameter", HALF_DIAMETER, "OX/XO", Flood(|it| by_diameter(it, |n| n.div_ceil(2)))),
    form("half-diameter", HALF_ROUNDED_DOWN, "OX", Flood(|it| by_diameter(it, |n| n / 2))),
    form("diameter", DIAMETER, "OXO", Flood(|black| by_diameter(black, |n| n))),
    form("top-left-start", TOP_LEFT_START, "OXO", Flood(|it| Map::new(it).attempt_from(&[0]))),
    // OXO fails too, but only by the way that a tie is broken.
    form("largest-start", LARGEST_START, "OXOO", Flood(from_largest)),
    form("diagonal-neighbours", DIAGONAL_NEIGHBOURS, "OX/XO", Flood(with_diagonals)),
    form("rarer-colour", RARER_COLOUR, "XOX/OXO", Flood(rarer_colour)),
    form("off-by-one", ONE_TOO_MANY, "O", Flood(|black| off_by(black, 1))),
    form("off-by-one", ONE_TOO_FEW, "O", Flood(|black| off_by(black, -1))),
    form("n-for-m", N_FOR_M, "OX", Square(|board| board.size().rows)),
    form("n-for-m", M_FOR_N, "O/X", Square(|board| board.size().columns)),
];

/// A board's graph, and where on the board each node lies.
struct Map {
    regions: Regions,
    graph: Graph,
    /// For each region, its cells in reading order.
    cells: Vec<Vec<Cell>>,
}

impl Map {
    fn new(black: &BitGrid) -> Self {
        let regions = Regions::new(black);
        let graph = Graph::new(black, &regions);
        let mut cells = vec![Vec::new(); regions.count];
        for cell in black.cells() {
            cells[regions.at(cell)].push(cell);
        }
        Self { regions, graph, cells }
    }

    fn place(&self, region: usize) -> Cell {
        self.cells[region][0]
    }

    /// The regions that score highest.
    fn best(&self, score: impl Fn(usize) -> usize) -> Vec<usize> {
        let scores: Vec<_> = (0..self.regions.count).map(score).collect();
        let most = scores.iter().max();
        (0..scores.len()).filter(|&region| Some(&scores[region]) == most).collect()
    }

    /// Keeps flipping one of `starts`, without asking whether another is cheaper.
    fn attempt_from(&self, starts: &[usize]) -> Attempt {
        let answers = starts.iter().map(|&start| self.graph.search(start).cost().into()).collect();
        Attempt { answers, sketch: Sketch::start(self.place(starts[0])) }
    }
}

/// Measures from an end of the diameter. A program that finds one as it would in a tree, by going
/// as far as it can from the first region, may measure from any region that is so far.
fn by_diameter(black: &BitGrid, answer_from: fn(u32) -> u32) -> Attempt {
    let map = Map::new(black);
    let cost = |start| map.graph.search(start).cost();
    let end = map.best(|start| cost(start) as usize)[0];
    let layers = map.graph.search(0).layers;
    let ends = [vec![end], map.best(|region| layers[region] as usize)].concat();
    let answers = ends.into_iter().map(|end| answer_from(cost(end)).into()).collect();
    let other_end = map.graph.search(end).farthest();
    Attempt { answers, sketch: Sketch::way(map.place(end), map.place(other_end)) }
}

fn from_largest(black: &BitGrid) -> Attempt {
    let map = Map::new(black);
    map.attempt_from(&map.best(|region| map.cells[region].len()))
}

/// Merges regions of one colour that meet at a corner, and marks the first such pair.
fn with_diagonals(black: &BitGrid) -> Attempt {
    let map = Map::new(black);
    let corners = alike_across_a_corner(black, &map.regions);
    let mut merged: Vec<usize> = (0..map.regions.count).collect();
    for pair in &corners {
        let [kept, lost] = pair.map(|cell| merged[map.regions.at(cell)]);
        merged.iter_mut().filter(|region| **region == lost).for_each(|region| *region = kept);
    }
    let mut graph = Graph { touching: vec![Vec::new(); merged.len()] };
    for (region, neighbours) in map.graph.touching.iter().enumerate() {
        neighbours.iter().for_each(|&next| graph.join(merged[region], merged[next]));
    }
    let radius = merged.iter().map(|&start| graph.search(start).cost().into()).min();
    let sketch = Sketch::cells(corners.into_iter().take(1).flatten());
    Attempt { answers: Vec::from_iter(radius), sketch }
}

fn alike_across_a_corner(black: &BitGrid, regions: &Regions) -> Vec<[Cell; 2]> {
    let mut pairs = Vec::new();
    for cell in black.cells() {
        for column in [cell.column.wrapping_sub(1), cell.column + 1] {
            let below = Cell::new(cell.row + 1, column);
            let is_alike = black.contains(below) && black.get(below) == black.get(cell);
            if is_alike && regions.at(below) != regions.at(cell) {
                pairs.push([cell, below]);
            }
        }
    }
    pairs
}

/// Flips each region of one colour once, and marks them. It has the fewer regions, or the fewer cells.
fn rarer_colour(black: &BitGrid) -> Attempt {
    let regions = Map::new(black).cells.into_iter();
    let (blacks, whites): (Vec<_>, Vec<_>) = regions.partition(|cells| black.get(cells[0]));
    let by_regions = min_by_key(&blacks, &whites, |regions| regions.len());
    let is_at_most_half =
        |regions: &&Vec<Vec<Cell>>| 2 * regions.concat().len() <= black.cells().count();
    let by_cells = [&blacks, &whites].into_iter().filter(is_at_most_half);
    let answers = [by_regions].into_iter().chain(by_cells).map(|it| it.len() as i64).collect();
    Attempt { answers, sketch: Sketch::cells(by_regions.iter().map(|cells| cells[0])) }
}

/// Many programs treat a board of one colour apart, and so get that one right.
fn off_by(black: &BitGrid, error: i64) -> Attempt {
    let right = i64::from(fewest_flips(black));
    let answers = if right == 0 { vec![error, 0] } else { vec![right + error] };
    Attempt { answers, sketch: Sketch::default() }
}

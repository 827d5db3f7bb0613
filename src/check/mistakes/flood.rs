//! Wrong ways to solve Flood, built from the parts of the right one.

use super::mistake::{Attempt, Mistake, Sketch, Solver};
use crate::flood::textbook::{Graph, Regions, fewest_flips};
use crate::grid::{BitGrid, Cell};
use crate::text::check as words;
use std::cmp::min_by_key;

const HALF_DIAMETER: Mistake = Mistake {
    name: "half-diameter",
    sentence: words::HALF_DIAMETER,
    smallest: "OX/XO",
    solver: Solver::Flood(|black| by_diameter(black, |steps| steps.div_ceil(2))),
};

const OFF_BY_ONE: Mistake = Mistake {
    name: "off-by-one",
    sentence: words::ONE_TOO_MANY,
    smallest: "O",
    solver: Solver::Flood(|black| off_by(black, 1)),
};

const N_FOR_M: Mistake = Mistake {
    name: "n-for-m",
    sentence: words::N_FOR_M,
    smallest: "OX",
    solver: Solver::Square(|board| board.size().rows),
};

pub(super) const MISTAKES: &[Mistake] = &[
    HALF_DIAMETER,
    Mistake {
        sentence: words::HALF_DIAMETER_ROUNDED_DOWN,
        smallest: "OX",
        solver: Solver::Flood(|black| by_diameter(black, |steps| steps / 2)),
        ..HALF_DIAMETER
    },
    Mistake {
        name: "diameter",
        sentence: words::DIAMETER,
        smallest: "OXO",
        solver: Solver::Flood(|black| by_diameter(black, |steps| steps)),
    },
    Mistake {
        name: "top-left-start",
        sentence: words::TOP_LEFT_START,
        smallest: "OXO",
        solver: Solver::Flood(|black| Map::new(black).attempt_from(&[0])),
    },
    Mistake {
        name: "largest-start",
        sentence: words::LARGEST_START,
        // OXO fails too, but only by the way that a tie is broken.
        smallest: "OXOO",
        solver: Solver::Flood(from_largest),
    },
    Mistake {
        name: "diagonal-neighbours",
        sentence: words::DIAGONAL_NEIGHBOURS,
        smallest: "OX/XO",
        solver: Solver::Flood(with_diagonals),
    },
    Mistake {
        name: "rarer-colour",
        sentence: words::RARER_COLOUR,
        smallest: "XOX/OXO",
        solver: Solver::Flood(rarer_colour),
    },
    OFF_BY_ONE,
    Mistake {
        sentence: words::ONE_TOO_FEW,
        solver: Solver::Flood(|black| off_by(black, -1)),
        ..OFF_BY_ONE
    },
    N_FOR_M,
    Mistake {
        sentence: words::M_FOR_N,
        smallest: "O/X",
        solver: Solver::Square(|board| board.size().columns),
        ..N_FOR_M
    },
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
    let by_cells = [(&blacks, &whites), (&whites, &blacks)]
        .map(|(first, second)| min_by_key(first, second, |regions| regions.concat().len()));
    let answers = [by_regions, by_cells[0], by_cells[1]].map(|regions| regions.len() as i64).into();
    Attempt { answers, sketch: Sketch::cells(by_regions.iter().map(|cells| cells[0])) }
}

/// Many programs treat a board of one colour apart, and so get that one right.
fn off_by(black: &BitGrid, error: i64) -> Attempt {
    let right = i64::from(fewest_flips(black));
    let answers = if right == 0 { vec![error, 0] } else { vec![right + error] };
    Attempt { answers, sketch: Sketch::default() }
}

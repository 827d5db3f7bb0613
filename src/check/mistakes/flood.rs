//! Wrong ways to solve Flood, built from the parts of the right one.

use super::mistake::{Attempt, Mistake, Sketch, Solver};
use crate::flood::textbook::{Graph, Regions, fewest_flips};
use crate::grid::{BitGrid, Cell};
use crate::text::check as words;
use std::cmp::Reverse;

const HALF_DIAMETER: Mistake = Mistake {
    name: "half-diameter",
    sentence: words::HALF_DIAMETER,
    smallest: "OX/XO",
    solver: Solver::Flood(|black| by_diameter(black, |steps| steps.div_ceil(2))),
};

const LARGEST_START: Mistake = Mistake {
    name: "largest-start",
    sentence: words::LARGEST_START,
    // OXO fails too, but only by the way that a tie is broken.
    smallest: "OXOO",
    solver: Solver::Flood(|black| from_largest(black, Tie::First)),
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
    Mistake { solver: Solver::Flood(half_of_two_sweeps), ..HALF_DIAMETER },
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
        solver: Solver::Flood(|black| Map::new(black).attempt_from(0)),
    },
    LARGEST_START,
    Mistake { solver: Solver::Flood(|black| from_largest(black, Tie::Last)), ..LARGEST_START },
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

    /// Keeps flipping `start`, without asking whether another start is cheaper.
    fn attempt_from(&self, start: usize) -> Attempt {
        let answer = self.graph.search(start).cost().into();
        Attempt { answer, sketch: Sketch::start(self.place(start)) }
    }

    /// Takes the answer from the steps between `start` and the region farthest from it.
    fn attempt_across(&self, start: usize, answer_from: fn(u32) -> u32) -> Attempt {
        let search = self.graph.search(start);
        let sketch = Sketch::way(self.place(start), self.place(search.farthest()));
        Attempt { answer: answer_from(search.cost()).into(), sketch }
    }
}

/// The first of the items that score highest.
fn first_best(count: usize, score: impl Fn(usize) -> usize) -> usize {
    (0..count).min_by_key(|&item| Reverse(score(item))).expect("a board has a region")
}

fn by_diameter(black: &BitGrid, answer_from: fn(u32) -> u32) -> Attempt {
    let map = Map::new(black);
    let end = first_best(map.regions.count, |start| map.graph.search(start).cost() as usize);
    map.attempt_across(end, answer_from)
}

/// Finds the diameter as one would in a tree: go as far as you can, then as far as you can again.
fn half_of_two_sweeps(black: &BitGrid) -> Attempt {
    let map = Map::new(black);
    let layers = map.graph.search(0).layers;
    let end = first_best(map.regions.count, |region| layers[region] as usize);
    map.attempt_across(end, |steps| steps.div_ceil(2))
}

/// Which of several equals a loop keeps, by whether it was written with `>` or `>=`.
enum Tie {
    First,
    Last,
}

fn from_largest(black: &BitGrid, tie: Tie) -> Attempt {
    let map = Map::new(black);
    let area = |region: usize| map.cells[region].len();
    let first = first_best(map.regions.count, area);
    map.attempt_from(match tie {
        Tie::First => first,
        Tie::Last => (0..map.regions.count).rfind(|&it| area(it) == area(first)).unwrap_or(first),
    })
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

    let mut kept = merged.clone();
    kept.sort_unstable();
    kept.dedup();
    let node = |region: usize| kept.partition_point(|&other| other < merged[region]);
    let mut graph = Graph { touching: vec![Vec::new(); kept.len()] };
    for (region, neighbours) in map.graph.touching.iter().enumerate() {
        neighbours.iter().for_each(|&next| graph.join(node(region), node(next)));
    }
    let sketch = Sketch::cells(corners.into_iter().take(1).flatten());
    Attempt { answer: graph.radius().into(), sketch }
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

/// Flips each region of one colour once, and marks them.
fn rarer_colour(black: &BitGrid) -> Attempt {
    let places = Map::new(black).cells.into_iter().map(|cells| cells[0]);
    let (blacks, whites): (Vec<_>, Vec<_>) = places.partition(|&cell| black.get(cell));
    let rarer = std::cmp::min_by_key(blacks, whites, Vec::len);
    Attempt { answer: rarer.len() as i64, sketch: Sketch::cells(rarer) }
}

fn off_by(black: &BitGrid, error: i64) -> Attempt {
    Attempt { answer: i64::from(fewest_flips(black)) + error, sketch: Sketch::default() }
}

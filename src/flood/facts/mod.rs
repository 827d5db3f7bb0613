//! A solved board, and the further facts about it that only a lesson needs.

mod cell_search;
pub mod patches;
mod routes;

pub use routes::{Route, way_back};

use self::cell_search::CellSearch;
use super::fast::{self, search::Search};
use super::textbook;
use crate::grid::{BitGrid, Cell, Size, Span};
use crate::lesson::game::MAX_TOUCHABLE_CELLS;
use crate::picture::{Point, Sampling, table};
use std::cell::OnceCell;
use std::rc::Rc;

/// A graph with more nodes than this cannot be read.
pub const MOST_NODES: usize = 150;
/// A search from every region is quadratic. This covers every 50×50 board.
pub const MOST_TRACED: usize = 2500;

pub struct Facts {
    pub black: BitGrid,
    pub solution: Rc<fast::Solution>,
    pub start: Start,
    /// `None` if there are too many regions to draw.
    pub diagram: Option<Diagram>,
    /// What the author points at.
    pub marks: Vec<Route>,
    center: Cell,
    graph: OnceCell<textbook::Graph>,
    costs: Vec<OnceCell<u32>>,
}

/// Where the flips and the layers run from.
pub struct Start {
    pub cell: Cell,
    pub region: usize,
    pub cost: u32,
    pub is_black: bool,
    /// The layers around a start that was chosen. The solution has those around the centre.
    chosen_layers: Option<Vec<u32>>,
    layer_sizes: OnceCell<Vec<u32>>,
    cell_search: OnceCell<CellSearch>,
}

/// The region graph as it is drawn.
pub struct Diagram {
    pub size: Size,
    /// For each region, a cell deep inside it.
    pub anchors: Vec<Cell>,
    /// For each region, its centre of mass, as shares of the board's width and height.
    pub middles: Vec<Point>,
    /// Each pair of touching regions, once.
    pub edges: Vec<[usize; 2]>,
}

/// A, B, … Z, AA, AB, as spreadsheets name their columns.
pub fn letter(region: usize) -> String {
    let last = char::from(b'A' + (region % 26) as u8);
    if region < 26 { last.into() } else { format!("{}{last}", letter(region / 26 - 1)) }
}

/// The regions whose letters are in one of our own sentences. They use no other words in capitals,
/// apart from "BFS".
pub fn named_in(sentence: &str) -> Vec<usize> {
    let words = sentence.split(|symbol: char| !symbol.is_ascii_alphabetic());
    let is_letter = |word: &&str| {
        !matches!(*word, "" | "BFS") && word.bytes().all(|byte| byte.is_ascii_uppercase())
    };
    let number = |word: &str| word.bytes().fold(0, |sum, byte| 26 * sum + usize::from(byte - b'@'));
    words.filter(is_letter).map(|word| number(word) - 1).collect()
}

/// How often each number below `kinds` occurs.
pub fn tally(values: &[u32], kinds: usize) -> Vec<u32> {
    let mut counts = vec![0; kinds];
    for &value in values {
        counts[value as usize] += 1;
    }
    counts
}

impl Start {
    fn new(black: &BitGrid, solution: &fast::Solution, cell: Cell) -> Self {
        Self {
            cell,
            region: solution.regions.at(cell) as usize,
            cost: solution.answer,
            is_black: black.get(cell),
            chosen_layers: None,
            layer_sizes: OnceCell::new(),
            cell_search: OnceCell::new(),
        }
    }

    pub fn is_chosen(&self) -> bool {
        self.chosen_layers.is_some()
    }

    /// Touching regions differ in colour, so colours alternate from layer to layer.
    #[inline]
    pub fn layer_is_black(&self, layer: u32) -> bool {
        self.is_black == layer.is_multiple_of(2)
    }
}

impl Facts {
    pub fn new(black: BitGrid, solution: Rc<fast::Solution>) -> Self {
        let center = solution.regions.first_cell(solution.center);
        let mut facts = Self {
            start: Start::new(&black, &solution, center),
            marks: Vec::new(),
            diagram: None,
            center,
            graph: OnceCell::new(),
            costs: vec![OnceCell::new(); solution.regions.count().min(MOST_TRACED)],
            black,
            solution,
        };
        facts.diagram = (facts.region_count() <= MOST_NODES).then(|| facts.make_diagram());
        facts
    }

    fn make_diagram(&self) -> Diagram {
        let count = self.region_count();
        // A region that is too small to be sampled keeps its first cell.
        let mut anchors: Vec<_> = (0..count).map(|region| self.first_cell(region)).collect();
        let [rows, columns] = [self.black.rows() as f64, self.black.columns() as f64];
        let shares = |at: &Cell| Point::new(at.column as f64 / columns, at.row as f64 / rows);
        let mut middles = table(count, &|region| shares(&anchors[region]));
        let mut depths = vec![0; count];
        let sampling = Sampling::new(0..self.black.rows(), 0..self.black.columns(), 128.0, 128.0);
        for patch in patches::patches(&self.solution.regions, &sampling) {
            if patch.depth > depths[patch.region] {
                anchors[patch.region] = patch.anchor;
                middles[patch.region] = patch.middle;
                depths[patch.region] = patch.depth;
            }
        }
        let mut edges = Vec::new();
        for (region, touching) in self.graph().touching.iter().enumerate() {
            let later = touching.iter().filter(|&&other| other > region);
            edges.extend(later.map(|&other| [region, other]));
        }
        Diagram { size: self.black.size(), anchors, middles, edges }
    }

    /// `None` is the centre. Any other start needs a [searchable](Self::is_searchable) board.
    pub fn start_from(&mut self, cell: Option<Cell>) {
        if cell == self.start.is_chosen().then_some(self.start.cell) {
            return;
        }
        self.start = Start::new(&self.black, &self.solution, cell.unwrap_or(self.center));
        if let Some(cell) = cell {
            let layers = self.layers_from(cell);
            self.start.cost = layers.iter().copied().max().unwrap_or(0);
            self.start.chosen_layers = Some(layers);
        }
    }

    /// Routes that are already known are kept, since one may take a walk over every cell.
    pub fn mark(&mut self, spans: &[Span]) {
        let known = self.marks.iter().zip(spans).take_while(|(route, span)| route.span == **span);
        self.marks.truncate(known.count());
        for &span in &spans[self.marks.len()..] {
            self.marks.push(Route::new(self, span));
        }
    }

    pub fn region_count(&self) -> usize {
        self.solution.regions.count()
    }

    #[inline]
    pub fn region_at(&self, cell: Cell) -> usize {
        self.solution.regions.at(cell) as usize
    }

    /// The colour that a region has on the board.
    pub fn is_black(&self, region: usize) -> bool {
        self.start.layer_is_black(self.layers()[region])
    }

    pub fn first_cell(&self, region: usize) -> Cell {
        self.solution.regions.first_cell(region as u32)
    }

    /// The cell that stands for a region.
    pub fn anchor(&self, region: usize) -> Cell {
        match &self.diagram {
            Some(diagram) => diagram.anchors[region],
            None => self.first_cell(region),
        }
    }

    /// For each region, its steps from the start.
    #[inline]
    pub fn layers(&self) -> &[u32] {
        self.start.chosen_layers.as_deref().unwrap_or(&self.solution.layers)
    }

    /// How many regions a layer has.
    pub fn layer_size(&self, layer: usize) -> u32 {
        let count = || tally(self.layers(), self.start.cost as usize + 1);
        self.start.layer_sizes.get_or_init(count)[layer]
    }

    /// Whether there are few enough cells to visit each while the reader waits.
    pub fn is_walkable(&self) -> bool {
        self.black.size().cell_count() <= MAX_TOUCHABLE_CELLS
    }

    /// The search from the start's cell, on a [walkable](Self::is_walkable) board.
    pub fn cell_search(&self) -> &CellSearch {
        let is_alike = |cell, next| self.black.get(cell) == self.black.get(next);
        let search = || CellSearch::new(self.black.size(), self.start.cell, is_alike);
        self.start.cell_search.get_or_init(search)
    }

    /// The first cell of the largest region that is sure not to be a best start, or else of the
    /// largest of all. The board must be [walkable](Self::is_walkable).
    pub fn poor_start(&self) -> Cell {
        let regions: Vec<_> =
            self.black.cells().map(|cell| self.solution.regions.at(cell)).collect();
        let sizes = tally(&regions, self.region_count());
        let outermost =
            self.solution.layers.iter().position(|&layer| layer == self.solution.answer);
        let distances = self.layers_from(self.first_cell(outermost.unwrap_or(0)));
        let merit = |&region: &usize| (distances[region] > self.solution.answer, sizes[region]);
        self.first_cell((0..self.region_count()).rev().max_by_key(merit).unwrap_or(0))
    }

    /// Whether there are few enough regions to search while the reader waits.
    pub fn is_searchable(&self) -> bool {
        self.solution.graph.is_some()
    }

    pub fn layers_from(&self, cell: Cell) -> Vec<u32> {
        let mut search = Search::new(self.fast_graph());
        search.run(self.fast_graph(), self.region_at(cell) as u32);
        search.distances
    }

    fn fast_graph(&self) -> &fast::graph::Graph {
        self.solution.graph.as_ref().expect("the board is searchable")
    }

    /// Whether the lesson can follow the textbook's searches one by one.
    pub fn is_traced(&self) -> bool {
        self.region_count() <= MOST_TRACED
    }

    /// The textbook's graph of a [traced](Self::is_traced) board, with each list in letter order.
    pub fn graph(&self) -> &textbook::Graph {
        self.graph.get_or_init(|| {
            // Each region in turn is added to its neighbours' lists, so they need no sorting.
            let mut touching = vec![Vec::new(); self.region_count()];
            for region in 0..touching.len() {
                for &other in self.fast_graph().neighbours(region as u32) {
                    if touching[other as usize].last() != Some(&region) {
                        touching[other as usize].push(region);
                    }
                }
            }
            textbook::Graph { touching }
        })
    }

    /// What starting from a region of a [traced](Self::is_traced) board costs.
    pub fn cost(&self, region: usize) -> u32 {
        *self.costs[region].get_or_init(|| self.graph().search(region).cost())
    }
}

//! A solved board, and the further facts about it that only a lesson needs.

use super::Layers;
use super::survey::{Survey, patches};
use crate::flood::Solved;
use crate::flood::fast::graph::Graph;
use crate::flood::fast::search::Search;
use crate::game::MAX_TOUCHABLE_CELLS;
use crate::grid::{BitGrid, Cell};
use crate::picture::{BoardView, Layout, Sampling, Viewport};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// More nodes than this are a blur.
pub const MOST_NODES: usize = 400;
/// A search from every region is quadratic. This covers every 50×50 board.
pub const MOST_SEARCHED: usize = 2500;
/// Choosing a start builds and searches the graph while the viewer waits.
pub const MOST_CHOOSABLE: usize = MAX_TOUCHABLE_CELLS;

pub struct Study {
    pub black: BitGrid,
    pub solved: Solved,
    pub center: Cell,
    /// How many regions each layer has.
    pub layer_sizes: Vec<u32>,
    /// How many starts each witness is the first to rule out.
    pub ruled_out_counts: Vec<u32>,
    /// `None` if there are too many regions to draw.
    pub diagram: Option<Diagram>,
    graph: OnceCell<Graph>,
    costs: OnceCell<Vec<u32>>,
    /// The view seldom changes between frames, and reading a huge board is slow.
    latest_survey: RefCell<Option<Rc<Survey>>>,
}

/// The region graph as it is drawn.
pub struct Diagram {
    /// For each region, a cell deep inside it. Centroids would not do: rings share theirs.
    pub anchors: Vec<Cell>,
    /// Each pair of touching regions, once.
    pub edges: Vec<[usize; 2]>,
}

impl Study {
    pub fn new(black: BitGrid, solved: Solved) -> Self {
        let tally = |values: &[u32], kinds: usize| {
            let mut counts = vec![0; kinds];
            values.iter().for_each(|&value| counts[value as usize] += 1);
            counts
        };
        let mut study = Self {
            center: solved.regions.first_cell(solved.center),
            layer_sizes: tally(&solved.layers, solved.answer as usize + 1),
            ruled_out_counts: tally(&solved.proof.ruled_out_by, solved.proof.witnesses.len()),
            diagram: None,
            graph: OnceCell::new(),
            costs: OnceCell::new(),
            latest_survey: RefCell::new(None),
            black,
            solved,
        };
        study.diagram = (study.region_count() <= MOST_NODES).then(|| study.draw_up_diagram());
        study
    }

    fn draw_up_diagram(&self) -> Diagram {
        let (regions, count) = (&self.solved.regions, self.region_count());
        // A region that is too small to be sampled keeps its first cell.
        let mut anchors: Vec<_> =
            (0..count as u32).map(|region| regions.first_cell(region)).collect();
        let mut depths = vec![0; count];
        let sampling = Sampling::new(0..self.black.rows(), 0..self.black.columns(), 128.0, 128.0);
        for patch in patches(regions, &sampling) {
            let region = patch.region as usize;
            if patch.depth > depths[region] {
                (anchors[region], depths[region]) = (patch.anchor, patch.depth);
            }
        }
        let (mut edges, mut last_joined) = (Vec::new(), vec![usize::MAX; count]);
        for a in 0..count {
            for b in self.graph().neighbours(a as u32).iter().map(|&b| b as usize) {
                if a < b && std::mem::replace(&mut last_joined[b], a) != a {
                    edges.push([a, b]);
                }
            }
        }
        Diagram { anchors, edges }
    }

    /// The cell that stands for a region.
    pub fn anchor(&self, region: u32) -> Cell {
        let first = || self.solved.regions.first_cell(region);
        self.diagram.as_ref().map_or_else(first, |diagram| diagram.anchors[region as usize])
    }

    pub fn region_count(&self) -> usize {
        self.solved.regions.count()
    }

    /// Touching regions differ in colour, so colours alternate from layer to layer.
    pub fn layer_is_black(&self, layer: u32) -> bool {
        self.black.get(self.center) == layer.is_multiple_of(2)
    }

    pub fn graph(&self) -> &Graph {
        self.graph.get_or_init(|| Graph::new(&self.solved.regions))
    }

    pub fn layers_from(&self, start: u32) -> Option<Layers> {
        (self.region_count() <= MOST_CHOOSABLE).then(|| {
            let mut search = Search::new(self.graph());
            let deepest = search.run(self.graph(), start).distance;
            Layers { of_region: search.distances, deepest }
        })
    }

    /// What every start costs, by the textbook method. Empty if there are too many.
    pub fn costs(&self) -> &[u32] {
        self.costs.get_or_init(|| {
            let starts =
                if self.region_count() <= MOST_SEARCHED { self.region_count() as u32 } else { 0 };
            (0..starts).filter_map(|start| Some(self.layers_from(start)?.deepest)).collect()
        })
    }

    pub fn layout(&self, viewport: &Viewport) -> Layout {
        // While a board can be drawn on, the pane stays, so that the board never jumps under a brush.
        let size = (self.black.rows(), self.black.columns());
        Layout::new(
            viewport,
            size,
            self.diagram.is_some() || size.0 * size.1 <= MAX_TOUCHABLE_CELLS,
        )
    }

    pub(super) fn survey(&self, view: &BoardView) -> Rc<Survey> {
        let (mut latest, sampling) = (self.latest_survey.borrow_mut(), view.sampling(1.0));
        latest.take_if(|survey| survey.sampling != sampling);
        latest.get_or_insert_with(|| Rc::new(Survey::new(&self.solved, sampling, view))).clone()
    }
}

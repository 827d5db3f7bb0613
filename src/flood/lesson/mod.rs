//! The Flood lesson.
//!
//! Each beat is a *pose*: a rule that gives every region a look and every node a place. A frame
//! blends two poses, so any step can follow any other and nothing is stored per step.

mod blend;
mod board_picture;
mod graph_picture;
mod narration;
mod nodes;
pub(super) mod pose;
pub(super) mod study;
mod survey;

pub use board_picture::plain_frame;

use super::Solved;
use super::game::FloodGame;
use crate::game::Game;
use crate::grid::BitGrid;
use crate::lesson::{Beat, Chapter, Moment, Script, Summary, Topic};
use crate::picture::{Frame, Layout, Point, Viewport};
use crate::text::{Language, say};
use crate::{Cell, Solution};
use pose::Pose;
use std::rc::Rc;
use study::Study;

pub struct FloodScript {
    study: Rc<Study>,
    /// The layers around the start that the viewer chose, if the board is small enough for that.
    chosen: Option<Layers>,
}

/// Every region's steps from one start.
pub(super) struct Layers {
    of_region: Vec<u32>,
    deepest: u32,
}

impl FloodScript {
    pub fn new(black: BitGrid, solved: Solved) -> Self {
        Self { study: Rc::new(Study::new(black, solved)), chosen: None }
    }

    fn pose(&self, beat: Beat) -> Pose<'_> {
        let (study, answer) = (&*self.study, self.study.solved.answer);
        match beat {
            Beat::Opening(Topic::Regions | Topic::Graph) => Pose::Found(0),
            Beat::Step(Topic::Regions, index) => Pose::Found(index as u32 + 1),
            Beat::Step(Topic::Graph, index) => Pose::Shrunk { joined: index == 1 },
            Beat::Step(Topic::Search, index) if !study.costs().is_empty() => {
                Pose::searched(study, index as u32)
            }
            Beat::Step(Topic::Layers, index) => Pose::Layered(index as u32),
            Beat::Step(Topic::Flips, index) => Pose::Flipped(index as u32 + 1),
            Beat::Step(Topic::Proof, index) if index < study.solved.proof.witnesses.len() => {
                Pose::RuledOut(index as u32)
            }
            // One flip, to show the radius drop by one.
            Beat::Step(Topic::Proof, _) => Pose::Flipped(answer.min(1)),
            Beat::Chosen => self.chosen.as_ref().map_or(Pose::Plain, Pose::Chosen),
            _ => Pose::Plain,
        }
    }
}

impl Script for FloodScript {
    fn solution(&self) -> Solution {
        Solution::from(&self.study.solved)
    }

    fn summary(&self, language: Language) -> Summary {
        let (words, answer) = (&language.words().flood, self.study.solved.answer);
        let detail = say!(words.detail, regions = self.study.region_count());
        Summary { number: answer, unit: say!(words.unit, answer), detail }
    }

    fn chapters(&self) -> Vec<Chapter> {
        let (Solved { answer, proof, .. }, regions) =
            (&self.study.solved, self.study.region_count());
        // A chapter that the board is too large for has one step, which says so.
        let steps = [
            (Topic::Regions, regions),
            (Topic::Graph, 2),
            (Topic::Search, if regions <= study::MOST_SEARCHED { regions } else { 1 }),
            (Topic::Layers, *answer as usize + 1),
            (Topic::Flips, *answer as usize),
            (Topic::Proof, proof.witnesses.len() + 1),
        ];
        steps.map(|(topic, steps)| Chapter { topic, steps }).to_vec()
    }

    fn narrate(&self, beat: Beat, language: Language) -> String {
        narration::narrate(&self.study, self.chosen.as_ref(), beat, &language.words().flood)
    }

    fn layout(&self, viewport: &Viewport) -> Layout {
        self.study.layout(viewport)
    }

    fn draw(&self, moment: Moment, viewport: &Viewport) -> Frame {
        frame(
            &self.study,
            [&self.pose(moment.from), &self.pose(moment.to)],
            moment.progress,
            viewport,
        )
    }

    fn game(&self) -> Box<dyn Game> {
        Box::new(FloodGame::new(self.study.clone()))
    }

    #[cfg(feature = "page")]
    fn duplicate(&self) -> Box<dyn Script> {
        Box::new(Self { study: self.study.clone(), chosen: None })
    }

    fn cell_beside(&self, point: Point, beat: Beat, viewport: &Viewport) -> Option<Cell> {
        node_at(&self.study, &self.pose(beat), point, viewport)
    }

    fn choose(&mut self, cell: Cell) -> bool {
        self.chosen = self.study.layers_from(self.study.solved.regions.at(cell));
        true
    }
}

/// The frame that is `progress` of the way from one pose to another.
pub(super) fn frame(study: &Study, poses: [&Pose; 2], progress: f64, viewport: &Viewport) -> Frame {
    let layout = study.layout(viewport);
    let blend = blend::Blend::new(study, poses, progress, viewport);
    let mut frame = board_picture::draw(&blend, &layout.board);
    graph_picture::draw(&blend, &layout, &mut frame.marks);
    frame
}

/// A cell of the region whose node is at `point`.
pub(super) fn node_at(
    study: &Study,
    pose: &Pose,
    point: Point,
    viewport: &Viewport,
) -> Option<Cell> {
    let diagram = study.diagram.as_ref()?;
    let nodes = nodes::place(study, diagram, pose, &study.layout(viewport))?;
    let is_hit =
        |node: &nodes::Node| node.radius > 0.0 && node.center.distance(point) <= node.radius + 2.0;
    Some(diagram.anchors[nodes.iter().position(is_hit)?])
}

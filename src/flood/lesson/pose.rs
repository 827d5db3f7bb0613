//! The state of the picture at rest, for each kind of step.

use super::Layers;
use super::study::Study;
use crate::Cell;
use crate::flood::game::Position;

pub enum Pose<'a> {
    Plain,
    /// So many regions have been found, and there is no graph yet.
    Found(u32),
    Shrunk {
        joined: bool,
    },
    /// Every start up to `path[0]` has its cost. The path leads from there to its farthest region.
    Searched {
        path: Vec<u32>,
        dearest: u32,
    },
    /// The layers up to this one have spread from the centre.
    Layered(u32),
    /// All the layers around a start that the viewer chose.
    Chosen(&'a Layers),
    /// The centre has been flipped so many times.
    Flipped(u32),
    /// The witnesses up to this one have been heard.
    RuledOut(u32),
    Played(&'a Position),
}

impl Pose<'_> {
    pub fn searched(study: &Study, start: u32) -> Self {
        let Layers { of_region, deepest } = study.layers_from(start).expect("few enough regions");
        let is_in = |layer: u32, region: u32| of_region[region as usize] == layer;
        // The path is found backwards, from the farthest region down through the layers.
        let mut path = Vec::from_iter((0..).find(|&region| is_in(deepest, region)));
        for layer in (0..deepest).rev() {
            let neighbours = study.graph().neighbours(path[path.len() - 1]);
            path.extend(neighbours.iter().find(|&&region| is_in(layer, region)));
        }
        path.reverse();
        Self::Searched { path, dearest: study.costs().iter().copied().max().unwrap_or(0) }
    }

    /// The cell that this step is about, from which its colours spread.
    pub fn focus(&self, study: &Study) -> Option<Cell> {
        match self {
            Self::Found(count @ 1..) => Some(study.solved.regions.first_cell(count - 1)),
            Self::Flipped(1..) => Some(study.center),
            Self::RuledOut(heard) => {
                Some(study.anchor(study.solved.proof.witnesses[*heard as usize]))
            }
            Self::Played(position) if position.hint_shown => Some(position.hint),
            Self::Played(position) => position.flipped,
            _ => None,
        }
    }
}

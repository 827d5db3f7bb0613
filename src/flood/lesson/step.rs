//! The steps of the Flood lesson, and how many each chapter has.

use super::limit::{LimitStep, MOST_FLIPS_TRIED};
use crate::flood::facts::Facts;
use crate::lesson::{StepId, Topic};

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Opening {
        has_graph: bool,
    },
    /// The cells that are so many steps from the start.
    Ring(u32),
    Region(usize),
    Nodes,
    Edges,
    /// Counted from 1.
    Flip(u32),
    Layer(u32),
    /// So many regions left the queue before this one.
    Dequeue(usize),
    /// Trying a region as the start.
    Try(usize),
    Limit(LimitStep),
    Stairs,
    Witness(usize),
    Lemma,
    /// Replaying the scene's move, counted from 1.
    Move(usize),
    /// The reader's game, after so many moves.
    Playing(usize),
    /// The one step of a chapter that the board is too large for.
    TooLarge(Topic),
}

/// The steps of `limit` before its staircase.
fn limit_steps(facts: &Facts) -> Vec<Step> {
    if facts.solution.answer == 0 {
        Vec::new()
    } else if facts.region_count() > MOST_FLIPS_TRIED {
        vec![Step::TooLarge(Topic::Limit)]
    } else {
        LimitStep::ALL.map(Step::Limit).to_vec()
    }
}

/// Links count steps, so these numbers never change.
pub fn count(facts: &Facts, topic: Topic) -> usize {
    match topic {
        Topic::Fill if facts.is_walkable() => facts.cell_search().ring_sizes.len(),
        Topic::Regions => facts.region_count(),
        Topic::Graph => 2,
        Topic::Flips => facts.start.cost as usize,
        Topic::Layers => facts.start.cost as usize + 1,
        Topic::Bfs | Topic::Search if facts.is_traced() => facts.region_count(),
        Topic::Fill | Topic::Bfs | Topic::Search => 1,
        Topic::Limit => limit_steps(facts).len() + 1,
        Topic::Proof => facts.solution.proof.witnesses.len() + 1,
        Topic::Moves | Topic::Split | Topic::Scan | Topic::Strokes => 0,
    }
}

impl Step {
    pub fn of(step_id: StepId, facts: &Facts) -> Self {
        let (topic, index) = match step_id {
            StepId::Opening(first) => {
                return Self::Opening {
                    has_graph: !matches!(first, Topic::Fill | Topic::Regions | Topic::Graph),
                };
            }
            StepId::Trying(moves) => return Self::Playing(moves),
            StepId::InChapter(topic, index) => (topic, index),
        };
        match topic {
            Topic::Fill if facts.is_walkable() => Self::Ring(index as u32),
            Topic::Fill => Self::TooLarge(Topic::Fill),
            Topic::Regions => Self::Region(index),
            Topic::Graph if index == 0 => Self::Nodes,
            Topic::Graph => Self::Edges,
            Topic::Flips => Self::Flip(index as u32 + 1),
            Topic::Layers => Self::Layer(index as u32),
            Topic::Bfs if facts.is_traced() => Self::Dequeue(index),
            Topic::Bfs => Self::TooLarge(Topic::Bfs),
            Topic::Search if facts.is_traced() => Self::Try(index),
            Topic::Search => Self::TooLarge(Topic::Search),
            Topic::Limit => limit_steps(facts).get(index).copied().unwrap_or(Self::Stairs),
            Topic::Proof if index < facts.solution.proof.witnesses.len() => Self::Witness(index),
            Topic::Proof => Self::Lemma,
            Topic::Moves => Self::Move(index + 1),
            Topic::Split | Topic::Scan | Topic::Strokes => unreachable!("a chapter of Painter"),
        }
    }
}

//! The picture at rest: how each region looks, where the dots stand, and what else shows.

use crate::flood::facts::Facts;
use crate::flood::game::Position;
use crate::grid::Cell;
use crate::picture::{Color, Legend, Pane, Theme, ramp};
use std::rc::Rc;

#[derive(Default)]
pub struct Pose {
    pub looks: Looks,
    pub placing: Placing,
    pub hides_edges: bool,
    /// No room is kept for a graph.
    pub is_board_alone: bool,
    /// The search on cells has spread this many steps.
    pub ring: Option<u32>,
    /// The cell that this step is about. It gets a ring, and colours spread from it.
    pub focus: Option<Cell>,
    /// The regions that the sentence names. Their letters are drawn however small they are.
    pub named: Vec<usize>,
    /// The last layer of a search that spreads afresh during this step.
    pub wave: Option<u32>,
    /// Lists of regions to draw arrows through.
    pub routes: Vec<Vec<usize>>,
    /// The regions that a flip merges, the flipped one first. They are drawn as one shape.
    pub blob: Vec<usize>,
    /// The graph before a flip and after it, which are drawn side by side in place of this pose's.
    pub pair: Option<Box<[Pose; 2]>>,
    pub strip: Option<Strip>,
    pub legend: Legend,
    /// What to show where the board and the graph do not both fit.
    pub favours: Pane,
}

impl Pose {
    pub fn new(looks: Looks) -> Self {
        Self { looks, ..Self::default() }
    }

    /// The pose of graph 0 or 1. They are the same unless there is a pair.
    pub fn graph(&self, side: usize) -> &Self {
        self.pair.as_ref().map_or(self, |pair| &pair[side])
    }
}

/// A rule that gives each region its [`Look`]. A huge board could not afford a list of them.
#[derive(Default)]
pub enum Looks {
    #[default]
    Plain,
    Lettered,
    /// This region has just been found, after those before it.
    Found(usize),
    /// The layers up to this one have spread from the start.
    Layered {
        shown: u32,
        has_letters: bool,
    },
    /// The start has been flipped so many times.
    Flipped {
        flips: u32,
        shows_layers: bool,
        has_letters: bool,
    },
    /// The witnesses up to this one have ruled out their starts.
    RuledOut(u32),
    Played {
        position: Rc<Position>,
        hinted: Option<u32>,
    },
    Listed(Vec<Look>),
}

#[derive(Default)]
pub enum Placing {
    /// The dots have not yet risen from their regions.
    OnBoard,
    /// Much as the regions lie on the board.
    #[default]
    Map,
    /// A column for each layer up to `shown`, of which those up to `swallowed` have merged.
    /// Room is planned for the `known` layers and one more, so that it does not give the depth away.
    Columns { shown: u32, known: u32, swallowed: u32 },
    /// As `Map`, with the layers up to this one merged.
    Swallowing(u32),
    /// As `Map`, with each region merged into the one that is listed for it.
    Merged(Vec<usize>),
    /// A staircase takes the graph's place.
    Replaced(Stairs),
}

pub enum Strip {
    /// The region that has just left the queue, and those that wait in it.
    Queue {
        taken: usize,
        waiting: Vec<usize>,
    },
    /// What each start that has been tried costs.
    Costs(Vec<u32>),
    Stairs(Stairs),
}

/// The radius after each flip.
pub struct Stairs {
    pub radii: Vec<u32>,
    pub is_a_game: bool,
}

#[derive(Clone, Copy)]
pub struct Look {
    pub fill: Fill,
    pub has_letter: bool,
    pub sign: Option<Sign>,
    pub emphasis: Emphasis,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fill {
    /// The colour that the region has on the board.
    Own,
    Turned {
        is_black: bool,
    },
    Distance(u32),
    /// Its own colour, with some of the accent in it.
    Tinted,
    /// For an area that is too intricate to outline, or whose own colour would flash.
    Accent,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Distance(u32),
    Cost(u32),
    Witness,
    RuledOut,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Emphasis {
    /// The sentence does not speak of it.
    Faded,
    Plain,
    /// It is in the queue.
    Waiting,
    /// The sentence is about it.
    Accent,
}

impl Look {
    pub const PLAIN: Self =
        Self { fill: Fill::Own, has_letter: false, sign: None, emphasis: Emphasis::Plain };
    pub const LETTERED: Self = Self { has_letter: true, ..Self::PLAIN };
    pub const FADED: Self = Self { emphasis: Emphasis::Faded, ..Self::PLAIN };

    /// A region that a search has reached.
    pub fn at(distance: u32) -> Self {
        let sign = Some(Sign::Distance(distance));
        Self { fill: Fill::Distance(distance), sign, ..Self::LETTERED }
    }

    pub fn tagged(cost: u32) -> Self {
        Self { sign: Some(Sign::Cost(cost)), ..Self::LETTERED }
    }

    pub fn accented_if(self, is_accented: bool) -> Self {
        if is_accented { Self { emphasis: Emphasis::Accent, ..self } } else { self }
    }

    /// `is_black` is the region's own colour. Each colour of the ramp covers `1 << band` layers.
    #[inline(always)]
    pub fn color(self, is_black: bool, band: u32, theme: &Theme) -> Color {
        let plain = |is_black: bool| [theme.white, theme.black][usize::from(is_black)];
        let color = match self.fill {
            Fill::Own => plain(is_black),
            Fill::Turned { is_black } => plain(is_black),
            Fill::Distance(distance) => ramp(distance >> band),
            Fill::Tinted => plain(is_black).mix(theme.accent, 0.45),
            Fill::Accent => theme.accent,
        };
        if self.emphasis == Emphasis::Faded { theme.fade(color) } else { color }
    }
}

impl Looks {
    /// `layer` is the region's, which the caller has at hand.
    #[inline(always)]
    pub fn of(&self, facts: &Facts, region: usize, layer: u32, steady: bool) -> Look {
        match *self {
            Self::Plain => Look::PLAIN,
            Self::Lettered => Look::LETTERED,
            Self::Found(latest) if region <= latest => Look::LETTERED.accented_if(region == latest),
            Self::Found(_) => Look::FADED,
            Self::Layered { shown, has_letters } if layer <= shown => {
                Look { has_letter: has_letters, ..Look::at(layer) }.accented_if(layer == shown)
            }
            Self::Layered { has_letters, .. } => Look { has_letter: has_letters, ..Look::PLAIN },
            Self::Flipped { flips, has_letters, .. } if layer <= flips => {
                let turned = Fill::Turned { is_black: facts.start.layer_is_black(flips) };
                Look {
                    fill: if steady { Fill::Accent } else { turned },
                    has_letter: has_letters && layer == 0,
                    sign: None,
                    emphasis: Emphasis::Accent,
                }
            }
            Self::Flipped { shows_layers, has_letters, .. } => Look {
                has_letter: has_letters,
                sign: shows_layers.then_some(Sign::Distance(layer)),
                ..Look::PLAIN
            },
            Self::RuledOut(witness) => ruled_out(facts, region, witness),
            Self::Played { ref position, hinted } => {
                let group = position.group[region];
                let turned = Fill::Turned { is_black: position.is_black[group as usize] };
                let may_flash = steady && position.sizes[group as usize] > 1;
                let fill = if may_flash { Fill::Accent } else { turned };
                Look { fill, ..Look::PLAIN }.accented_if(hinted == Some(group))
            }
            Self::Listed(ref looks) => looks[region],
        }
    }

    /// Whether two regions are, by now, one.
    #[inline]
    pub fn joins(&self, a: usize, b: usize) -> bool {
        if let Self::Played { position, .. } = self {
            position.group[a] == position.group[b]
        } else {
            a == b
        }
    }
}

#[inline]
fn ruled_out(facts: &Facts, region: usize, witness: u32) -> Look {
    let proof = &facts.solution.proof;
    if proof.witnesses[witness as usize] as usize == region {
        Look { sign: Some(Sign::Witness), emphasis: Emphasis::Accent, ..Look::PLAIN }
    } else if proof.ruled_out_by[region] == witness {
        Look { fill: Fill::Tinted, sign: Some(Sign::RuledOut), ..Look::PLAIN }
    } else if proof.ruled_out_by[region] < witness {
        Look { sign: Some(Sign::RuledOut), ..Look::FADED }
    } else {
        Look::PLAIN
    }
}

//! The picture at rest: how each region looks, where the nodes stand, and what else shows.

use crate::flood::facts::Facts;
use crate::flood::game::Position;
use crate::grid::Cell;
use crate::picture::{Legend, Pane};
use std::rc::Rc;

pub struct Pose {
    pub looks: Looks,
    pub placing: Placing,
    pub has_edges: bool,
    /// The cell that this step is about. It gets a ring, and colours spread from it.
    pub focus: Option<Cell>,
    /// Regions to draw a line through.
    pub route: Vec<usize>,
    pub strip: Option<Strip>,
    pub legend: Legend,
    /// What to show where the board and the graph do not both fit.
    pub favours: Pane,
}

impl Pose {
    pub const PLAIN: Self = Self {
        looks: Looks::Plain,
        placing: Placing::Map,
        has_edges: true,
        focus: None,
        route: Vec::new(),
        strip: None,
        legend: Legend::NONE,
        favours: Pane::Board,
    };
}

/// A rule that gives each region its [`Look`]. A huge board could not afford a list of them.
pub enum Looks {
    Plain,
    /// So many regions have been found.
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

pub enum Placing {
    /// The nodes have not yet risen from their regions.
    OnBoard,
    /// Much as the regions lie on the board.
    Map,
    /// In a column for each layer, with the layers up to this one merged.
    Columns { swallowed: u32 },
    /// As `Map`, with the layers up to this one merged.
    Swallowing(u32),
    /// As `Map`, with one node for each group of regions.
    Merged(Rc<[u32]>),
    /// The graph has given way to a staircase.
    Replaced(Stairs),
}

pub enum Strip {
    /// The regions in `order[front..back]` are waiting, and the one before them has just left.
    Queue {
        order: Vec<usize>,
        front: usize,
        back: usize,
    },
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
    pub is_outlined: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fill {
    /// The colour that the region has on the board.
    Own,
    Turned {
        is_black: bool,
    },
    /// Its own colour, tinted to tell it from other regions.
    Hue(usize),
    /// A place on the ramp of distances, out of 255.
    Ramp(u8),
    Pale(u8),
    Greyed,
    /// Stands in for a colour that would flash.
    Steady,
    Blob,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Number(u32),
    Witness,
    RuledOut,
}

/// Where on the ramp `value` is, if `most` is at its end.
#[inline]
pub fn grade(value: u32, most: u32) -> u8 {
    (value.min(most) * 255 / most.max(1)) as u8
}

impl Look {
    pub const PLAIN: Self =
        Self { fill: Fill::Own, has_letter: false, sign: None, is_outlined: false };
    pub const LETTERED: Self = Self { has_letter: true, ..Self::PLAIN };

    pub fn numbered(fill: Fill, number: u32) -> Self {
        Self { fill, sign: Some(Sign::Number(number)), ..Self::LETTERED }
    }
}

impl Looks {
    /// `layer` is the region's, which the caller has at hand.
    #[inline(always)]
    pub fn of(&self, facts: &Facts, region: usize, layer: u32, steady: bool) -> Look {
        let start = &facts.start;
        match *self {
            Self::Found(count) if region < count => {
                Look { fill: Fill::Hue(region), is_outlined: region + 1 == count, ..Look::LETTERED }
            }
            Self::Layered { shown, has_letters } if layer <= shown => Look {
                fill: Fill::Ramp(grade(layer, start.cost)),
                has_letter: has_letters,
                sign: Some(Sign::Number(layer)),
                is_outlined: layer == shown,
            },
            Self::Layered { has_letters, .. } => Look { has_letter: has_letters, ..Look::PLAIN },
            Self::Plain | Self::Found(_) => Look::PLAIN,
            Self::Flipped { flips, .. } if layer <= flips => {
                let turned = Fill::Turned { is_black: start.layer_is_black(flips) };
                Look {
                    fill: if steady { Fill::Steady } else { turned },
                    is_outlined: true,
                    ..Look::PLAIN
                }
            }
            Self::Flipped { shows_layers, has_letters, .. } => Look {
                has_letter: has_letters,
                sign: shows_layers.then_some(Sign::Number(layer)),
                ..Look::PLAIN
            },
            Self::RuledOut(witness) => ruled_out(facts, region, witness),
            Self::Played { ref position, hinted } => {
                let group = position.group[region];
                let turned = Fill::Turned { is_black: position.is_black[group as usize] };
                let may_flash = steady && position.sizes[group as usize] > 1;
                let fill = if may_flash { Fill::Steady } else { turned };
                Look { fill, is_outlined: hinted == Some(group), ..Look::PLAIN }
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
    let crossed = |fill| Look { fill, sign: Some(Sign::RuledOut), ..Look::PLAIN };
    if proof.witnesses[witness as usize] as usize == region {
        Look { fill: Fill::Ramp(0), sign: Some(Sign::Witness), is_outlined: true, ..Look::PLAIN }
    } else if proof.ruled_out_by[region] == witness {
        crossed(Fill::Ramp(210))
    } else if proof.ruled_out_by[region] < witness {
        crossed(Fill::Greyed)
    } else {
        Look::PLAIN
    }
}

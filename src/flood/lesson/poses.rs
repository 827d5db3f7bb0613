//! The picture of each step. Those of the chapter `limit` are in [`limit_poses`](super::limit_poses).

use super::FloodLesson;
use super::queue::Snapshot;
use super::step::Step;
use crate::flood::facts::{named_in, way_back};
use crate::flood::picture::layout;
use crate::flood::picture::pose::{Emphasis, Fill, Look, Looks, Placing, Pose, Stairs, Strip};
use crate::lesson::Topic;
use crate::lesson::game::Game;
use crate::picture::{Legend, Pane, RAMP, Swatch, Theme, Viewport, ramp};
use crate::text::{Language, Phrase, figure::TAP_DOT, flood as words};

/// The entry for the ramp, in a picture whose greatest distance is `deepest`.
fn ramp_key(deepest: u32) -> (Swatch, Phrase) {
    let repeats = deepest as usize >= RAMP.len();
    (Swatch::Ramp, if repeats { words::KEY_LAYER_REPEATS } else { words::KEY_LAYER })
}

impl FloodLesson {
    pub(super) fn pose(&self, step: Step, viewport: &Viewport) -> Pose {
        let mut pose = self.unnamed_pose(step, viewport);
        pose.is_board_alone = self.is_maze() && !matches!(step, Step::Playing(_));
        pose.named = named_in(&self.sentence(step, Language::English));
        for graph in pose.pair.iter_mut().flat_map(|pair| pair.iter_mut()) {
            let Looks::Listed(looks) = &graph.looks else { continue };
            graph.named.extend(pose.named.iter().filter(|&&region| looks[region].has_letter));
        }
        pose
    }

    fn unnamed_pose(&self, step: Step, viewport: &Viewport) -> Pose {
        let facts = &self.facts;
        let plain = Pose::default();
        let before_graph =
            |looks| Pose { placing: Placing::OnBoard, hides_edges: true, ..Pose::new(looks) };
        match step {
            Step::Opening { has_graph: true } => {
                let dots = layout(facts, &plain, viewport).pane.map(|_| words::KEY_EDGE);
                let prompt = viewport.tap_prompt.filter(|&it| dots.is_some() || it != TAP_DOT);
                let lines = dots.into_iter().chain(prompt);
                Pose {
                    focus: facts.start.is_chosen().then_some(facts.start.cell),
                    legend: Legend(lines.map(|line| (Swatch::None, line)).collect()),
                    ..plain
                }
            }
            Step::Opening { has_graph: false } => Pose {
                focus: self.is_maze().then_some(facts.start.cell),
                ..before_graph(plain.looks)
            },
            Step::Ring(ring) => {
                let is_early = self.comes_before(Topic::Fill, Topic::Graph);
                let base = if is_early { before_graph(plain.looks) } else { plain };
                Pose {
                    ring: Some(ring),
                    legend: Legend::of(Swatch::Ramp, words::KEY_STEPS),
                    ..base
                }
            }
            Step::Region(region) => Pose {
                focus: Some(facts.first_cell(region)),
                legend: Legend(vec![
                    (Swatch::Ring, words::KEY_FIRST_CELL),
                    (Swatch::Outline, words::KEY_FOUND),
                ]),
                ..before_graph(Looks::Found(region))
            },
            Step::Nodes | Step::Edges => Pose {
                hides_edges: step == Step::Nodes,
                legend: match step {
                    _ if facts.diagram.is_none() => Legend::default(),
                    Step::Edges => Legend::of(Swatch::None, words::KEY_EDGE),
                    _ => Legend::of(Swatch::None, words::KEY_DOT),
                },
                favours: Pane::Graph,
                ..Pose::new(Looks::Lettered)
            },
            Step::Flip(flips) => self.flipped(flips, &viewport.theme),
            Step::Layer(layer) => self.layered(layer),
            Step::Dequeue(index) => self.dequeued(index, viewport.steady),
            Step::Try(start) => self.tried(start, viewport.steady),
            Step::Limit(step) => self.limit_pose(step),
            Step::Stairs | Step::Lemma => {
                let radii = (0..=facts.solution.answer).rev().collect();
                let placing = Placing::Replaced(Stairs { radii, is_a_game: false });
                Pose { placing, favours: Pane::Graph, ..plain }
            }
            Step::Witness(witness) => Pose {
                focus: Some(facts.anchor(facts.solution.proof.witnesses[witness] as usize)),
                legend: Legend(vec![
                    (Swatch::Ring, words::KEY_WITNESS),
                    (Swatch::Tint, words::KEY_RULED_OUT),
                ]),
                ..Pose::new(Looks::RuledOut(witness as u32))
            },
            Step::Move(moves) => self.played(moves, viewport),
            Step::Playing(moves) => {
                Pose { strip: self.stairs_so_far(moves, viewport), ..self.played(moves, viewport) }
            }
            Step::TooLarge(Topic::Bfs) => self.layered(facts.start.cost),
            Step::TooLarge(_) => plain,
        }
    }

    /// Columns and numbers only appear once the lesson has said what a layer is.
    fn flipped(&self, flips: u32, theme: &Theme) -> Pose {
        let shows_layers = self.comes_before(Topic::Layers, Topic::Flips);
        let has_letters = self.has_letters(Topic::Flips);
        let cost = self.facts.start.cost;
        Pose {
            placing: if shows_layers {
                Placing::Columns { shown: cost, known: cost, swallowed: flips }
            } else {
                Placing::Swallowing(flips)
            },
            focus: Some(self.facts.start.cell),
            legend: Legend(vec![
                (Swatch::Count(flips, theme.accent), words::KEY_FLIPS),
                (Swatch::Ring, words::KEY_START),
                (Swatch::Outline, words::KEY_MERGED),
            ]),
            ..Pose::new(Looks::Flipped { flips, shows_layers, has_letters })
        }
    }

    fn layered(&self, shown: u32) -> Pose {
        let newest = (Swatch::Count(shown, ramp(shown)), words::KEY_NEWEST);
        let is_depth_known = self.tells_answer || self.comes_before(Topic::Flips, Topic::Layers);
        let known = if is_depth_known { self.facts.start.cost } else { shown };
        Pose {
            placing: Placing::Columns { shown, known, swallowed: 0 },
            // A dense board has no numbers to show where the start is.
            focus: self.facts.diagram.is_none().then_some(self.facts.start.cell),
            legend: Legend(vec![newest, ramp_key(shown)]),
            ..Pose::new(Looks::Layered { shown, has_letters: self.has_letters(Topic::Layers) })
        }
    }

    fn dequeued(&self, index: usize, steady: bool) -> Pose {
        let Snapshot { search, region, waiting, added } = Snapshot::new(&self.facts, index);
        let mut looks = vec![Look::LETTERED; search.order.len()];
        for (place, &seen) in search.order[..waiting.end].iter().enumerate() {
            looks[seen] = Look::at(search.layers[seen]).accented_if(seen == region);
            if waiting.contains(&place) {
                looks[seen].emphasis = Emphasis::Waiting;
            }
        }
        let followed = search.order[added].iter().map(|&next| vec![region, next]);
        let deepest = search.layers[search.order[waiting.end - 1]];
        Pose {
            routes: if steady { Vec::new() } else { followed.collect() },
            strip: Some(Strip::Queue { taken: region, waiting: search.order[waiting].to_vec() }),
            legend: Legend(vec![ramp_key(deepest), (Swatch::Waiting, words::KEY_QUEUED)]),
            favours: Pane::Graph,
            ..Pose::new(Looks::Listed(looks))
        }
    }

    /// The start's own search, with the costs kept apart from it. The last step puts every cost on
    /// its region instead, and so does any step that passes too quickly for a search to be safe.
    fn tried(&self, start: usize, steady: bool) -> Pose {
        let facts = &self.facts;
        let costs: Vec<_> = (0..=start).map(|region| facts.cost(region)).collect();
        let is_last = costs.len() == facts.region_count();
        let cost_key = |cost| (Swatch::Tag(cost), words::KEY_COST);
        let pose = if is_last || steady {
            let look = |region: usize| match costs.get(region) {
                Some(&cost) if is_last && cost == facts.solution.answer => {
                    let fill = if facts.diagram.is_some() { Fill::Own } else { Fill::Accent };
                    Look { fill, emphasis: Emphasis::Accent, ..Look::tagged(cost) }
                }
                Some(&cost) => Look::tagged(cost).accented_if(region == start && !is_last),
                None => Look::LETTERED,
            };
            let looks = (0..facts.region_count()).map(look).collect();
            let example = if is_last { facts.solution.answer } else { costs[start] };
            let outlined = if is_last { words::KEY_BEST } else { words::KEY_TRYING };
            let legend = Legend(vec![cost_key(example), (Swatch::Outline, outlined)]);
            Pose { legend, ..Pose::new(Looks::Listed(looks)) }
        } else {
            let search = facts.graph().search(start);
            let looks = search.layers.iter().map(|&layer| Look::at(layer).accented_if(layer == 0));
            Pose {
                wave: Some(search.cost()),
                routes: vec![way_back(facts.graph(), &search.layers, search.farthest())],
                legend: Legend(vec![ramp_key(search.cost()), cost_key(search.cost())]),
                ..Pose::new(Looks::Listed(looks.collect()))
            }
        };
        Pose { strip: Some(Strip::Costs(costs)), favours: Pane::Graph, ..pose }
    }

    fn played(&self, moves: usize, viewport: &Viewport) -> Pose {
        let position = self.game.position(moves);
        let hint = viewport.hint.map(|hint| hint.from);
        let hinted = hint.map(|cell| position.group[self.facts.region_at(cell)]);
        // The first region of each group stands for it.
        let first_in = |group| position.group.iter().take_while(|&other| other != group).count();
        Pose {
            placing: match self.facts.diagram {
                Some(_) => Placing::Merged(position.group.iter().map(first_in).collect()),
                None => Placing::Map,
            },
            focus: hint.or(self.game.flips[..moves].last().copied()),
            ..Pose::new(Looks::Played { position, hinted })
        }
    }

    fn stairs_so_far(&self, moves: usize, viewport: &Viewport) -> Option<Strip> {
        let is_wanted = self.tells_answer && viewport.parts.graph && self.facts.diagram.is_some();
        let verdicts = (0..=moves).map_while(|position| self.game.verdict(position));
        let radii = verdicts.map(|verdict| verdict.left).collect();
        is_wanted.then_some(Strip::Stairs(Stairs { radii, is_a_game: true }))
    }
}

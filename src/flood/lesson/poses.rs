//! The picture of each step.

use super::FloodLesson;
use super::limit::LimitStep;
use super::queue::Snapshot;
use super::step::{Shortened, Step};
use crate::flood::facts::way_back;
use crate::flood::picture::pose::{Fill, Look, Looks, Placing, Pose, Stairs, Strip, grade};
use crate::lesson::Topic;
use crate::lesson::game::Game;
use crate::picture::{Legend, Pane, Swatch, Viewport};
use crate::text::flood as words;

const LETTERS: Legend = Legend(&[(Swatch::None, words::KEY_LETTER)]);
const EDGES: Legend = Legend(&[(Swatch::None, words::KEY_EDGE)]);
const FLIPS: Legend =
    Legend(&[(Swatch::Ring, words::KEY_START), (Swatch::Outline, words::KEY_MERGED)]);
const LAYERS: Legend = Legend(&[(Swatch::Ramp, words::KEY_LAYER)]);
const QUEUE: Legend = Legend(&[
    (Swatch::Plain, words::KEY_UNSEEN),
    (Swatch::Outline, words::KEY_QUEUED),
    (Swatch::Ramp, words::KEY_DONE),
]);
const COSTS: Legend = Legend(&[(Swatch::Ramp, words::KEY_COST)]);
const RADII: Legend =
    Legend(&[(Swatch::None, words::KEY_RADIUS_AFTER), (Swatch::Outline, words::KEY_LOWERS)]);
const BLOB: Legend = Legend(&[(Swatch::Outline, words::KEY_BLOB)]);
const DISTANCES: Legend =
    Legend(&[(Swatch::Outline, words::KEY_BLOB), (Swatch::Ramp, words::KEY_DISTANCE)]);
const WITNESSES: Legend = Legend(&[(Swatch::None, words::KEY_WITNESS)]);

impl FloodLesson {
    pub(super) fn pose(&self, step: Step, viewport: &Viewport) -> Pose {
        let facts = &self.facts;
        let before_graph = Pose { placing: Placing::OnBoard, has_edges: false, ..Pose::PLAIN };
        match step {
            Step::Opening { has_graph } => Pose {
                focus: facts.start.is_chosen().then_some(facts.start.cell),
                ..if has_graph { Pose::PLAIN } else { before_graph }
            },
            Step::Region(region) => Pose {
                looks: Looks::Found(region + 1),
                focus: Some(facts.first_cell(region)),
                legend: LETTERS,
                ..before_graph
            },
            Step::Nodes | Step::Edges => Pose {
                looks: Looks::Found(usize::MAX),
                has_edges: step == Step::Edges,
                legend: if step == Step::Edges { EDGES } else { LETTERS },
                favours: Pane::Graph,
                ..Pose::PLAIN
            },
            Step::Flip(flips) => self.flipped(flips),
            Step::Layer(layer) => self.layered(layer),
            Step::Dequeue(index) => self.dequeued(index),
            Step::Try(start) => self.tried(start),
            Step::Limit(step) => self.limit(step),
            Step::Stairs | Step::Lemma => {
                let radii = (0..=facts.solution.answer).rev().collect();
                let placing = Placing::Replaced(Stairs { radii, is_a_game: false });
                Pose { placing, favours: Pane::Graph, ..Pose::PLAIN }
            }
            Step::Witness(witness) => Pose {
                looks: Looks::RuledOut(witness as u32),
                focus: Some(facts.anchor(facts.solution.proof.witnesses[witness] as usize)),
                legend: WITNESSES,
                ..Pose::PLAIN
            },
            Step::Move(moves) => self.played(moves, viewport),
            Step::Playing(moves) => {
                Pose { strip: self.stairs_so_far(moves, viewport), ..self.played(moves, viewport) }
            }
            Step::TooLarge(Shortened::Bfs) => self.layered(facts.start.cost),
            Step::TooLarge(Shortened::Search | Shortened::Limit) => Pose::PLAIN,
        }
    }

    /// Columns and numbers only appear once the lesson has said what a layer is.
    fn flipped(&self, flips: u32) -> Pose {
        let shows_layers = self.comes_before(Topic::Layers, Topic::Flips);
        Pose {
            looks: Looks::Flipped {
                flips,
                shows_layers,
                has_letters: self.has_letters(Topic::Flips),
            },
            placing: if shows_layers {
                Placing::Columns { swallowed: flips }
            } else {
                Placing::Swallowing(flips)
            },
            focus: Some(self.facts.start.cell),
            legend: FLIPS,
            ..Pose::PLAIN
        }
    }

    fn layered(&self, layer: u32) -> Pose {
        Pose {
            looks: Looks::Layered { shown: layer, has_letters: self.has_letters(Topic::Layers) },
            placing: Placing::Columns { swallowed: 0 },
            legend: LAYERS,
            ..Pose::PLAIN
        }
    }

    fn dequeued(&self, index: usize) -> Pose {
        let Snapshot { search, region, waiting, .. } = Snapshot::new(&self.facts, index);
        let mut looks = vec![Look::LETTERED; search.order.len()];
        for (place, &seen) in search.order[..waiting.end].iter().enumerate() {
            let layer = search.layers[seen];
            let grade = grade(layer, search.cost());
            let is_waiting = waiting.contains(&place);
            let fill = if is_waiting { Fill::Pale(grade) } else { Fill::Ramp(grade) };
            looks[seen] = Look { is_outlined: is_waiting, ..Look::numbered(fill, layer) };
        }
        Pose {
            looks: Looks::Listed(looks),
            focus: Some(self.facts.anchor(region)),
            strip: Some(Strip::Queue {
                order: search.order,
                front: waiting.start,
                back: waiting.end,
            }),
            legend: QUEUE,
            favours: Pane::Graph,
            ..Pose::PLAIN
        }
    }

    fn tried(&self, start: usize) -> Pose {
        let facts = &self.facts;
        let answer = facts.solution.answer;
        let is_last = start + 1 == facts.region_count();
        let look = |region: usize| {
            if region > start {
                return Look::LETTERED;
            }
            // No start costs more than twice the least.
            let cost = facts.cost(region);
            let is_outlined = if is_last { cost == answer } else { region == start };
            Look { is_outlined, ..Look::numbered(Fill::Ramp(grade(cost - answer, answer)), cost) }
        };
        let search = facts.graph().search(start);
        Pose {
            looks: Looks::Listed((0..facts.region_count()).map(look).collect()),
            route: if is_last {
                Vec::new()
            } else {
                way_back(facts.graph(), &search.layers, search.farthest())
            },
            legend: COSTS,
            favours: Pane::Graph,
            ..Pose::PLAIN
        }
    }

    fn limit(&self, step: LimitStep) -> Pose {
        let facts = &self.facts;
        let graph = facts.graph();
        let example = self.example();
        let listed = |look: &dyn Fn(usize) -> Look, legend: Legend, focus: Option<usize>| Pose {
            looks: Looks::Listed((0..facts.region_count()).map(look).collect()),
            focus: focus.map(|region| facts.anchor(region)),
            legend,
            favours: Pane::Graph,
            ..Pose::PLAIN
        };
        let measured = |start: usize, distances: &[u32], is_undone: bool| {
            let look = |region: usize| {
                let fill = Fill::Ramp(grade(distances[region], example.radius + 2));
                Look {
                    is_outlined: example.in_blob[region],
                    has_letter: is_undone || !example.in_blob[region],
                    ..Look::numbered(fill, distances[region])
                }
            };
            listed(&look, DISTANCES, Some(start))
        };
        let route = example.route(graph);
        let undone = |start: usize| Pose {
            route: route.iter().copied().skip_while(|&region| region != start).collect(),
            ..measured(start, &graph.search(start).layers, true)
        };
        match step {
            LimitStep::Radii => {
                let look = |region: usize| {
                    let radius = self.after_flips()[region].radius;
                    let helps = radius < facts.solution.answer;
                    let fill = if helps { Fill::Ramp(0) } else { Fill::Pale(200) };
                    Look { is_outlined: helps, ..Look::numbered(fill, radius) }
                };
                listed(&look, RADII, None)
            }
            LimitStep::Flip => {
                let blob = Look { fill: Fill::Blob, is_outlined: true, ..Look::LETTERED };
                let look =
                    |region: usize| if example.in_blob[region] { blob } else { Look::LETTERED };
                listed(&look, BLOB, Some(example.flipped))
            }
            LimitStep::After => Pose {
                placing: Placing::Merged(example.nodes.as_slice().into()),
                route: route.clone(),
                ..measured(example.start, &example.distances, false)
            },
            LimitStep::Undone => undone(example.start),
            LimitStep::Nearer => undone(example.nearer(graph)),
        }
    }

    fn played(&self, moves: usize, viewport: &Viewport) -> Pose {
        let position = self.game.position(moves);
        let hint = viewport.hint.map(|hint| hint.from);
        let hinted = hint.map(|cell| position.group[self.facts.region_at(cell)]);
        Pose {
            placing: Placing::Merged(position.group.clone()),
            looks: Looks::Played { position, hinted },
            focus: hint.or(self.game.flips[..moves].last().copied()),
            ..Pose::PLAIN
        }
    }

    fn stairs_so_far(&self, moves: usize, viewport: &Viewport) -> Option<Strip> {
        let is_wanted = self.tells_answer && viewport.parts.graph && self.facts.diagram.is_some();
        let verdicts = (0..=moves).map_while(|position| self.game.verdict(position));
        let radii = verdicts.map(|verdict| verdict.left).collect();
        is_wanted.then_some(Strip::Stairs(Stairs { radii, is_a_game: true }))
    }
}

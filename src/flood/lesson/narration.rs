//! One sentence for each step, with this board's numbers in it. No sentence uses a word that the
//! chosen chapters have yet to explain, if a later one will.

use super::FloodLesson;
use super::limit::{LimitStep, MOST_FLIPS_TRIED};
use super::queue::Snapshot;
use super::step::Step;
use crate::flood::facts::{MOST_NODES, MOST_TRACED, letter, tally};
use crate::lesson::game::MAX_TOUCHABLE_CELLS;
use crate::lesson::{Topic, Trace};
use crate::text::{Language, flood as words, place, say};

/// A sentence names this many regions at most, so that a phone's queue can show them all.
const MOST_LISTED: usize = 5;

fn colour(is_black: bool, language: Language) -> &'static str {
    if is_black { words::BLACK } else { words::WHITE }.of(language)
}

impl FloodLesson {
    pub(super) fn sentence(&self, step: Step, language: Language) -> String {
        let facts = &self.facts;
        let answer = facts.solution.answer;
        let regions = facts.region_count();
        match step {
            Step::Ring(ring) => self.ring(ring, language),
            Step::Region(region) => {
                let cell = place(facts.first_cell(region), language);
                let phrase = match region {
                    0 if self.comes_before(Topic::Fill, Topic::Regions) => {
                        words::FIRST_REGION_AFTER_FILL
                    }
                    0 => words::FIRST_REGION,
                    _ => words::REGION,
                };
                say!(
                    phrase.of(language),
                    cell,
                    region = letter(region),
                    number = region + 1,
                    regions
                )
            }
            Step::Nodes => say!(words::NODES.of(language), regions),
            Step::Edges => match &facts.diagram {
                Some(diagram) => say!(words::EDGES.of(language), edges = diagram.edges.len()),
                None => say!(words::GRAPH_TOO_LARGE.of(language), regions, limit = MOST_NODES),
            },
            Step::Opening { .. } | Step::Playing(_) => self.opening(language),
            _ if answer == 0 => say!(words::ONE_COLOUR.of(language)),
            Step::Flip(flip) => self.flip(flip, language),
            Step::Layer(layer) => self.layer(layer, language),
            Step::Dequeue(index) => self.dequeue(index, language),
            Step::Try(start) => self.try_start(start, language),
            Step::Limit(step) => self.limit_sentence(step, language),
            Step::Stairs => say!(words::LIMIT_STAIRS.of(language), answer),
            Step::Witness(witness) => self.witness(witness, language),
            Step::Lemma => say!(words::LEMMA.of(language), answer),
            Step::Move(number) => {
                let cell = place(self.game.flips[number - 1], language);
                let is_one_colour = self.game.position(number).sizes.len() == 1;
                let phrase = if is_one_colour { words::LAST_MOVE } else { words::MOVE };
                say!(phrase.of(language), number, cell)
            }
            Step::TooLarge(chapter) => {
                let (phrase, limit) = match chapter {
                    Topic::Fill => (words::FILL_TOO_LARGE, MAX_TOUCHABLE_CELLS),
                    Topic::Bfs => (words::BFS_TOO_LARGE, MOST_TRACED),
                    Topic::Search => (words::SEARCH_TOO_LARGE, MOST_TRACED),
                    _ => (words::LIMIT_TOO_LARGE, MOST_FLIPS_TRIED),
                };
                say!(phrase.of(language), regions, limit, answer, layer = facts.start.cost)
            }
        }
    }

    fn opening(&self, language: Language) -> String {
        let facts = &self.facts;
        let answer = facts.solution.answer;
        let phrase = if self.is_maze() {
            words::OPENING_FILL
        } else if !self.tells_answer || matches!(self.topics[0], Topic::Fill | Topic::Regions) {
            words::OPENING_QUESTION
        } else if answer == 0 {
            words::ONE_COLOUR
        } else if facts.start.is_chosen() {
            words::OPENING_FROM_START
        } else {
            words::OPENING
        };
        let colour = colour(facts.start.is_black, language);
        let regions = facts.region_count();
        say!(phrase.of(language), regions, answer, cost = facts.start.cost, colour)
    }

    fn ring(&self, ring: u32, language: Language) -> String {
        let (start, search) = (&self.facts.start, self.facts.cell_search());
        let phrase = match ring {
            0 => words::FILL_START,
            _ if ring as usize + 1 < search.ring_sizes.len() => words::FILL_RING,
            _ => words::FILL_LAST,
        };
        say!(
            phrase.of(language),
            ring,
            inner = ring.saturating_sub(1),
            count = search.ring_sizes[ring as usize],
            cells = search.ring_sizes.iter().sum::<u32>(),
            colour = colour(start.is_black, language),
            cell = place(start.cell, language)
        )
    }

    fn flip(&self, flip: u32, language: Language) -> String {
        let start = &self.facts.start;
        let phrase = match flip {
            _ if flip == start.cost => words::LAST_FLIP,
            1 if self.has_letters(Topic::Flips) => words::FIRST_FLIP_AFTER_GRAPH,
            1 => words::FIRST_FLIP,
            _ => words::FLIP,
        };
        say!(
            phrase.of(language),
            flip,
            region = letter(start.region),
            cell = place(start.cell, language),
            colour = colour(start.layer_is_black(flip), language),
            count = self.facts.layer_size(flip as usize)
        )
    }

    fn layer(&self, layer: u32, language: Language) -> String {
        let start = &self.facts.start;
        let answer = self.facts.solution.answer;
        let follows_flips = self.comes_before(Topic::Flips, Topic::Layers);
        let keeps_answer = self.comes_before(Topic::Layers, Topic::Search)
            || !self.tells_answer && start.is_chosen();
        let phrase = match layer {
            0 if follows_flips => words::START_AGAIN,
            0 => words::START,
            _ if layer < start.cost && follows_flips => words::LAYER_AFTER_FLIPS,
            _ if layer < start.cost => words::LAYER,
            _ if keeps_answer => words::LAST_LAYER_COST,
            _ if !start.is_chosen() => words::LAST_LAYER,
            _ if start.cost == answer => words::CHOSEN_BEST,
            _ => words::CHOSEN,
        };
        let cell = place(start.cell, language);
        let count = self.facts.layer_size(layer as usize);
        let inner = layer.saturating_sub(1);
        say!(phrase.of(language), layer, inner, count, cell, cost = start.cost, answer)
    }

    fn dequeue(&self, index: usize, language: Language) -> String {
        let Trace { region, layer, mut added, .. } = Snapshot::new(&self.facts, index).trace();
        let count = added.len();
        let phrase = match index {
            0 => words::BFS_FIRST,
            _ if index + 1 == self.facts.region_count() => words::BFS_LAST,
            _ if count == 0 => words::BFS_ADDS_NONE,
            _ => words::BFS_ADDS,
        };
        if count > MOST_LISTED {
            added.truncate(MOST_LISTED);
            added[MOST_LISTED - 1] = "…".into();
        }
        let added = added.join(words::AND.of(language));
        say!(phrase.of(language), region, layer, next = layer + 1, added, count)
    }

    fn try_start(&self, start: usize, language: Language) -> String {
        let facts = &self.facts;
        let phrase = match start {
            0 if self.comes_before(Topic::Bfs, Topic::Search) => words::SEARCH_FIRST_AFTER_BFS,
            0 => words::SEARCH_FIRST,
            _ if start + 1 == facts.region_count() => words::SEARCH_LAST,
            _ => words::SEARCH,
        };
        let search = facts.graph().search(start);
        let best = (0..start).map(|region| facts.cost(region)).fold(search.cost(), u32::min);
        say!(
            phrase.of(language),
            region = letter(start),
            farthest = letter(search.farthest()),
            cost = search.cost(),
            best,
            centre = letter(facts.solution.center as usize),
            answer = facts.solution.answer
        )
    }

    fn limit_sentence(&self, step: LimitStep, language: Language) -> String {
        let graph = self.facts.graph();
        let answer = self.facts.solution.answer;
        let example = self.example();
        let route = example.route(graph);
        let far = route[route.len() - 1];
        let phrase = match (step, example.starts_in_blob()) {
            (LimitStep::Radii, _) if self.comes_before(Topic::Search, Topic::Limit) => {
                words::LIMIT_RADII
            }
            (LimitStep::Radii, _) => words::LIMIT_RADII_AFRESH,
            (LimitStep::Flip, _) => words::LIMIT_FLIP,
            (LimitStep::After, false) => words::LIMIT_AFTER,
            (LimitStep::After, true) => words::LIMIT_AFTER_BLOB,
            (LimitStep::Undone, false) => words::LIMIT_UNDONE,
            (LimitStep::Undone, true) => words::LIMIT_UNDONE_BLOB,
            (LimitStep::Nearer, false) => words::LIMIT_NEARER,
            (LimitStep::Nearer, true) => words::LIMIT_BOUND_BLOB,
        };
        say!(
            phrase.of(language),
            answer,
            lower = answer - 1,
            flipped = letter(example.flipped),
            count = graph.touching[example.flipped].len(),
            start = letter(example.start),
            nearer = letter(example.nearer(graph)),
            far = letter(far),
            short = example.distances[far],
            long = route.len() - 1,
            after = example.radius
        )
    }

    fn witness(&self, witness: usize, language: Language) -> String {
        let proof = &self.facts.solution.proof;
        let counts =
            self.ruled_out_counts.get_or_init(|| tally(&proof.ruled_out_by, proof.witnesses.len()));
        let left: u32 = counts[witness + 1..].iter().sum();
        let phrase = if left == 0 { words::LAST_WITNESS } else { words::WITNESS };
        let answer = self.facts.solution.answer;
        say!(phrase.of(language), witness = witness + 1, count = counts[witness], answer, left)
    }
}

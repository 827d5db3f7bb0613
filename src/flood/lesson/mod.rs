//! The Flood lesson. [`step`] lists its steps; [`poses`] has the picture of each, and [`narration`]
//! the sentence.

mod limit;
mod limit_poses;
mod narration;
mod poses;
mod questions;
mod queue;
mod step;

use super::facts::{Facts, letter, named_in};
use super::fast::Solution;
use super::game::FloodGame;
use super::picture::pose::{Fill, Look};
use super::picture::{self, GraphPane, Picture};
use crate::grid::{BitGrid, Cell};
use crate::lesson::game::{Game, too_large_for};
use crate::lesson::{
    Chip, Choice, Contents, Lesson, Moment, Request, RequestError, StepId, Summary, Topic, Trace,
};
use crate::picture::{Frame, Layout, Point, Theme, Viewport};
use crate::text::{Language, Phrase, flood as words, say};
use limit::AfterFlip;
use queue::Snapshot;
use std::cell::{LazyCell, OnceCell};
use std::rc::Rc;
use step::Step;

pub struct FloodLesson {
    facts: Facts,
    game: FloodGame,
    picture: Picture,
    topics: Vec<Topic>,
    tells_answer: bool,
    /// What flipping each region would lead to.
    after_flips: OnceCell<Vec<AfterFlip>>,
    /// How many starts each witness is the first to rule out.
    ruled_out_counts: OnceCell<Vec<u32>>,
}

impl FloodLesson {
    pub fn new(black: BitGrid, solution: Rc<Solution>) -> Self {
        Self {
            game: FloodGame::new(black.clone(), solution.clone()),
            facts: Facts::new(black, solution),
            picture: Picture::default(),
            topics: Vec::new(),
            tells_answer: true,
            after_flips: OnceCell::new(),
            ruled_out_counts: OnceCell::new(),
        }
    }

    fn step(&self, step_id: StepId) -> Step {
        Step::of(step_id, &self.facts)
    }

    /// How each region looks at a step. Making the pose may take a search, so it is made once.
    fn looks(&self, step_id: StepId) -> impl Fn(usize) -> Look {
        let pose = self.pose(self.step(step_id), &Viewport::new(0.0, 0.0));
        move |region| pose.looks.of(&self.facts, region, self.facts.layers()[region], false)
    }

    /// Whether both chapters are chosen, and in this order.
    fn comes_before(&self, earlier: Topic, later: Topic) -> bool {
        self.topics.iter().skip_while(|&&topic| topic != earlier).any(|&topic| topic == later)
    }

    /// With `fill` alone, a figure is about steps between cells, and not about flips at all.
    fn is_maze(&self) -> bool {
        self.topics == [Topic::Fill]
    }

    /// Whether a chapter can go on using letters that the lesson has already given out.
    fn has_letters(&self, topic: Topic) -> bool {
        self.comes_before(Topic::Graph, topic) && self.facts.diagram.is_some()
    }

    fn after_flips(&self) -> &[AfterFlip] {
        let flip = |region| AfterFlip::new(self.facts.graph(), region);
        self.after_flips.get_or_init(|| (0..self.facts.region_count()).map(flip).collect())
    }

    fn example(&self) -> &AfterFlip {
        limit::example(&self.facts, self.after_flips())
    }
}

impl Lesson for FloodLesson {
    fn answer(&self) -> u32 {
        self.facts.solution.answer
    }

    fn summary(&self, is_known: bool, language: Language) -> Summary {
        if self.is_maze() {
            let steps = self.steps(Topic::Fill) as u32 - 1;
            let detail = say!(words::FILL_DETAIL.of(language));
            return Summary::new(is_known.then_some(steps), words::FILL_UNIT, detail, language);
        }
        let regions = say!(words::DETAIL.of(language), regions = self.facts.region_count());
        Summary::new(is_known.then_some(self.answer()), words::UNIT, regions, language)
    }

    fn dearer_cost(&self) -> Option<u32> {
        Some(self.facts.start.cost).filter(|&cost| cost > self.answer() && !self.is_maze())
    }

    fn contents(&self) -> Contents {
        use Topic::{Bfs, Fill, Flips, Graph, Layers, Limit, Moves, Proof, Regions, Search};
        Contents {
            all: &[Regions, Graph, Search, Layers, Flips, Proof, Bfs, Limit, Moves, Fill],
            usual: &[Layers, Flips],
            full: if self.facts.is_traced() {
                &[Fill, Regions, Graph, Flips, Layers, Bfs, Search]
            } else {
                &[Fill, Regions, Graph, Flips, Layers, Bfs, Search, Proof]
            },
            why_not_fewer: Limit,
        }
    }

    fn prepare(&mut self, request: &Request) -> Result<(), RequestError> {
        if request.start.is_some() && !self.facts.is_searchable() {
            return Err(RequestError::Start(too_large_for("start")));
        }
        let has_route = request.marks.iter().any(|span| span.from != span.to);
        if has_route && !self.facts.is_walkable() {
            return Err(RequestError::Mark(too_large_for("mark")));
        }
        self.facts.start_from(request.start);
        self.facts.mark(request.marks);
        self.topics = request.topics.to_vec();
        self.tells_answer = request.tells_answer;
        Ok(())
    }

    fn steps(&self, topic: Topic) -> usize {
        step::count(&self.facts, topic)
    }

    fn answering_step(&self, topic: Topic) -> Option<usize> {
        let last = self.steps(topic).checked_sub(1);
        // A start is only known to be best if it is given as the best, and no search is to come.
        let is_from_best =
            !self.facts.start.is_chosen() && !self.comes_before(topic, Topic::Search);
        match topic {
            Topic::Limit | Topic::Proof => Some(0),
            Topic::Search => last,
            Topic::Flips | Topic::Layers | Topic::Bfs if is_from_best => last,
            Topic::Fill if self.is_maze() => last,
            _ => None,
        }
    }

    fn poor_start(&self) -> Option<Cell> {
        self.facts.is_walkable().then(|| self.facts.poor_start())
    }

    /// The first region that adds none to the queue, and the best start.
    fn turning_step(&self, topic: Topic) -> Option<usize> {
        let adds_none = |&index: &usize| Snapshot::new(&self.facts, index).added.is_empty();
        match topic {
            _ if !self.facts.is_traced() => None,
            // Each look is a whole search, so it gives up after a few.
            Topic::Bfs => (0..self.facts.region_count().min(8)).find(adds_none),
            Topic::Search => Some(self.facts.solution.center as usize),
            _ => None,
        }
    }

    fn narrate(&self, step_id: StepId, language: Language) -> String {
        self.sentence(self.step(step_id), language)
    }

    fn layout(&self, step_id: StepId, viewport: &Viewport) -> Layout {
        picture::layout(&self.facts, &self.pose(self.step(step_id), viewport), viewport)
    }

    fn draw(&self, moment: Moment, viewport: &Viewport) -> Frame {
        let [from, to] =
            [moment.from, moment.to].map(|step_id| self.pose(self.step(step_id), viewport));
        self.picture.frame(&self.facts, [&from, &to], moment.progress, viewport)
    }

    fn value(&self, step_id: StepId, cell: Cell) -> usize {
        let region = self.facts.region_at(cell);
        usize::from(match self.looks(step_id)(region).fill {
            Fill::Turned { is_black } => is_black,
            _ => self.facts.is_black(region),
        })
    }

    fn game(&self) -> &dyn Game {
        &self.game
    }

    fn game_mut(&mut self) -> &mut dyn Game {
        &mut self.game
    }

    fn question(&self, coming: StepId) -> Option<Phrase> {
        self.question_before(self.step(coming))
    }

    fn respond(&self, coming: StepId, guess: Cell, language: Language) -> String {
        self.response(self.step(coming), guess, language)
    }

    fn cell_beside(&self, point: Point, step_id: StepId, viewport: &Viewport) -> Option<Cell> {
        let pose = self.pose(self.step(step_id), viewport);
        let strip = picture::layout(&self.facts, &pose, viewport).strip;
        match strip.and_then(|area| picture::strips::region_at(&pose, area, point)) {
            Some(region) => Some(self.facts.anchor(region)),
            None => {
                GraphPane::new(&self.facts, &self.picture.maps, viewport)?.cell_at(&pose, point)
            }
        }
    }

    /// A chapter that is about starts takes the pick itself. From any other, it leads to the cost.
    fn choose(&self, cell: Cell, during: StepId) -> Option<Choice> {
        if !self.facts.is_searchable() {
            return None;
        }
        let from_here = |topic, index| Choice { start: Some(cell), shown_at: Some((topic, index)) };
        let is_in = |topic| matches!(during, StepId::InChapter(own, _) if own == topic);
        let has = |topic| self.topics.contains(&topic);
        Some(if is_in(Topic::Search) {
            let start = self.facts.start.is_chosen().then_some(self.facts.start.cell);
            Choice { start, shown_at: Some((Topic::Search, self.facts.region_at(cell))) }
        } else if is_in(Topic::Fill) || self.is_maze() {
            from_here(Topic::Fill, usize::MAX)
        } else if is_in(Topic::Limit) {
            from_here(Topic::Limit, 1)
        } else if is_in(Topic::Bfs) || has(Topic::Bfs) && !has(Topic::Layers) {
            from_here(Topic::Bfs, 0)
        } else if has(Topic::Layers) {
            from_here(Topic::Layers, usize::MAX)
        } else {
            Choice { start: Some(cell), shown_at: None }
        })
    }

    fn chips(&self, text: &str, step_id: StepId, theme: &Theme) -> Vec<Chip> {
        let look_of = LazyCell::new(|| self.looks(step_id));
        let chip = |region: usize| {
            let fill = look_of(region).color(self.facts.is_black(region), 0, theme);
            let ink = fill.lettering().to_string();
            Chip { letter: letter(region), fill: fill.to_string(), ink }
        };
        let named = named_in(text).into_iter();
        named.filter(|&region| region < self.facts.region_count()).map(chip).collect()
    }

    fn trace(&self, step_id: StepId) -> Option<Trace> {
        let Step::Dequeue(index) = self.step(step_id) else { return None };
        Some(Snapshot::new(&self.facts, index).trace())
    }
}

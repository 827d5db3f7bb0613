//! A lesson is a list of chapters, a chapter a list of steps, and a step one sentence and one
//! picture. This file knows their order and pace; each puzzle's [`Script`] knows what is in them.
//!
//! *Time* is counted in steps: at 2.0 two steps are complete, and at 2.5 the third is half drawn.
//! The *clock* is in seconds, and includes the rest after each step.

use crate::game::Game;
use crate::picture::{Frame, Layout, Point, Viewport};
use crate::text::Language;
use crate::{Cell, Solution};
use serde::Serialize;

/// However many steps a chapter has, it is over in this many seconds.
const LONGEST_CHAPTER: f64 = 30.0;
/// Steps that pass faster than this, in seconds, must not make large areas flash.
const SAFE_STEP: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Regions,
    Graph,
    Search,
    Layers,
    Flips,
    Scan,
    Strokes,
    Proof,
}

impl Topic {
    /// As written in links and in the `chapters` attribute.
    pub fn name(self) -> &'static str {
        ["regions", "graph", "search", "layers", "flips", "scan", "strokes", "proof"][self as usize]
    }

    pub fn title(self, language: Language) -> &'static str {
        let words = &language.words().chapters;
        match self {
            Self::Regions => words.regions,
            Self::Graph => words.graph,
            Self::Search => words.search,
            Self::Layers => words.layers,
            Self::Flips => words.flips,
            Self::Scan => words.scan,
            Self::Strokes => words.strokes,
            Self::Proof => words.proof,
        }
    }

    fn plays_by_default(self) -> bool {
        matches!(self, Self::Layers | Self::Flips | Self::Strokes)
    }

    /// The seconds that a step moves for, and takes in all, when there is no hurry.
    fn pace(self) -> (f64, f64) {
        match self {
            Self::Regions | Self::Search | Self::Scan | Self::Strokes => (0.55, 1.2),
            Self::Layers | Self::Flips => (0.7, 1.6),
            Self::Graph | Self::Proof => (1.1, 4.5),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Chapter {
    pub topic: Topic,
    pub steps: usize,
}

impl Chapter {
    /// As [`Topic::pace`], sped up to fit. The rests give way first.
    fn pace(self) -> (f64, f64) {
        let (moving, whole) = self.topic.pace();
        let whole = whole.min(LONGEST_CHAPTER / self.steps as f64);
        (moving.min(whole), whole)
    }
}

/// Something that a script can show and narrate, at rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    /// Before the first step of a lesson that starts with this topic.
    Opening(Topic),
    /// A chapter's step, counted from 0, once it is complete.
    Step(Topic, usize),
    /// The start that the viewer [chose](Script::choose).
    Chosen,
}

/// Part of the way from one beat to another.
#[derive(Clone, Copy)]
pub struct Moment {
    pub from: Beat,
    pub to: Beat,
    pub progress: f64,
}

/// The headline beside the board: "4", "flips", "14 regions".
#[derive(Serialize)]
pub struct Summary {
    pub number: u32,
    pub unit: String,
    pub detail: String,
}

/// All that a puzzle has to teach about one solved board.
pub trait Script {
    fn solution(&self) -> Solution;
    fn summary(&self, language: Language) -> Summary;
    /// Every chapter, in order.
    fn chapters(&self) -> Vec<Chapter>;
    fn narrate(&self, beat: Beat, language: Language) -> String;
    fn layout(&self, viewport: &Viewport) -> Layout;
    fn draw(&self, moment: Moment, viewport: &Viewport) -> Frame;
    fn game(&self) -> Box<dyn Game>;
    /// Another script for the same board, without solving it again.
    #[cfg(feature = "page")]
    fn duplicate(&self) -> Box<dyn Script>;

    /// A cell that stands for whatever is drawn at `point`, beside the board.
    fn cell_beside(&self, _point: Point, _beat: Beat, _viewport: &Viewport) -> Option<Cell> {
        None
    }

    /// Prepares [`Beat::Chosen`] for a start at `cell`. Returns whether this puzzle has starts.
    fn choose(&mut self, _cell: Cell) -> bool {
        false
    }
}

pub struct Lesson {
    pub script: Box<dyn Script>,
    chapters: Vec<Chapter>,
}

impl Lesson {
    pub fn new(script: Box<dyn Script>, chapter_names: &str) -> Self {
        let mut lesson = Self { script, chapters: Vec::new() };
        lesson.select(chapter_names);
        lesson
    }

    /// Keeps the chapters that are named, or `all`. If none is this puzzle's, keeps the default ones.
    pub fn select(&mut self, names: &str) {
        let is_named = |chapter: &Chapter| {
            let wanted = [chapter.topic.name(), "all"];
            names
                .split([' ', ',', '\n', '\t'])
                .any(|name| wanted.iter().any(|own| own.eq_ignore_ascii_case(name)))
        };
        self.chapters = self.script.chapters();
        let any_named = self.chapters.iter().any(is_named);
        self.chapters.retain(|chapter| {
            if any_named { is_named(chapter) } else { chapter.topic.plays_by_default() }
        });
    }

    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    pub fn steps(&self) -> usize {
        self.chapters.iter().map(|chapter| chapter.steps).sum()
    }

    /// The chapter of the step that is being drawn at `time`, or has just been, and its place in it.
    fn place(&self, time: f64) -> Option<(Chapter, usize)> {
        let mut index = (time.ceil() as usize).min(self.steps()).checked_sub(1)?;
        for &chapter in &self.chapters {
            if index < chapter.steps {
                return Some((chapter, index));
            }
            index -= chapter.steps;
        }
        None
    }

    pub fn beat(&self, time: f64) -> Beat {
        let opening = Beat::Opening(self.chapters[0].topic);
        self.place(time).map_or(opening, |(chapter, index)| Beat::Step(chapter.topic, index))
    }

    pub fn narration(&self, time: f64, language: Language) -> String {
        self.script.narrate(self.beat(time), language)
    }

    pub fn frame(&self, time: f64, viewport: &Viewport) -> Frame {
        let progress = if time == time.floor() { 1.0 } else { time - time.floor() };
        self.script
            .draw(Moment { from: self.beat(time.floor()), to: self.beat(time), progress }, viewport)
    }

    /// Whether playing through `time` at `speed` calls for a [steady](Viewport::steady) picture.
    pub fn is_rapid(&self, time: f64, speed: f64) -> bool {
        self.place(time).is_some_and(|(chapter, _)| chapter.pace().1 / speed < SAFE_STEP)
    }

    /// The clock when playing on from `time`. At a whole step, that is the end of its rest.
    pub fn clock_at(&self, mut time: f64) -> f64 {
        let mut clock = 0.0;
        for chapter in self.chapters.iter().filter(|chapter| chapter.steps > 0) {
            let ((moving, whole), within) = (chapter.pace(), time.min(chapter.steps as f64));
            clock += within.floor() * whole + (within - within.floor()) * moving;
            time -= within;
        }
        clock
    }

    pub fn time_at(&self, mut clock: f64) -> f64 {
        let mut time = 0.0;
        for chapter in &self.chapters {
            let (moving, whole) = chapter.pace();
            let steps = (clock / whole).floor();
            if steps < chapter.steps as f64 {
                return time + steps + ((clock - steps * whole) / moving).clamp(0.0, 1.0);
            }
            time += chapter.steps as f64;
            clock = (clock - chapter.steps as f64 * whole).max(0.0);
        }
        time
    }
}

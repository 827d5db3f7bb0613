//! The chapters' names, and how a list of them is written.

use crate::text::{Language, Phrase, figure as words, say};
use Topic::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Fill,
    Regions,
    Graph,
    Flips,
    Layers,
    Bfs,
    Search,
    Limit,
    Split,
    Scan,
    Strokes,
    Proof,
    Moves,
}

/// How long a step moves for, and how long it takes in all, in seconds.
#[derive(Clone, Copy)]
pub struct Pace {
    pub moving: f64,
    pub whole: f64,
}

/// What a chapter is called, and how it goes.
pub struct Plan {
    /// As written in `chapters`.
    pub name: &'static str,
    pub title: Phrase,
    /// How many steps it takes to show the chapter's idea. The rest repeat it, until the last.
    pub opening_steps: usize,
    /// When there is no hurry. A step that brings a new idea stays long enough to be read.
    pub pace: Pace,
}

impl Topic {
    pub const ALL: [Self; 13] = [
        Fill, Regions, Graph, Flips, Layers, Bfs, Search, Limit, Split, Scan, Strokes, Proof, Moves,
    ];

    pub fn plan(self) -> Plan {
        const EVERY: usize = usize::MAX;
        let (name, title, opening_steps, moving, whole) = match self {
            Fill => ("fill", words::FILL, 3, 0.7, 1.6),
            Regions => ("regions", words::REGIONS, 2, 0.7, 3.0),
            Graph => ("graph", words::GRAPH, EVERY, 1.1, 4.5),
            Flips => ("flips", words::FLIPS, 2, 0.7, 1.6),
            Layers => ("layers", words::LAYERS, 3, 0.7, 1.6),
            Bfs => ("bfs", words::BFS, 3, 0.7, 3.0),
            Search => ("search", words::SEARCH, 2, 1.3, 4.0),
            Limit => ("limit", words::LIMIT, EVERY, 1.1, 7.0),
            Split => ("split", words::SPLIT, EVERY, 1.1, 4.5),
            Scan => ("scan", words::SCAN, 4, 0.7, 3.0),
            Strokes => ("strokes", words::STROKES, 2, 0.55, 1.2),
            Proof => ("proof", words::PROOF, 2, 1.1, 4.5),
            Moves => ("moves", words::MOVES, EVERY, 0.7, 1.6),
        };
        Plan { name, title, opening_steps, pace: Pace { moving, whole } }
    }
}

/// The words of `chapters` or `show`.
pub fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|mark: char| mark.is_whitespace() || mark == ',').filter(|name| !name.is_empty())
}

/// One word of `chapters`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    All,
    One(Topic),
}

impl Pick {
    /// In either case.
    pub fn named(word: &str) -> Option<Self> {
        let mut picks = Topic::ALL.map(Self::One).into_iter().chain([Self::All]);
        picks.find(|pick| pick.name().eq_ignore_ascii_case(word))
    }

    pub fn each(topics: &[Topic]) -> Vec<Self> {
        topics.iter().copied().map(Self::One).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::One(topic) => topic.plan().name,
        }
    }
}

/// A puzzle's chapters, in the orders that it offers them.
pub struct Contents {
    /// What `all` stands for. Links count steps, so new chapters only ever go at the end.
    pub all: &'static [Topic],
    /// What plain Play shows.
    pub usual: &'static [Topic],
    /// The full lesson, in the order that teaches best.
    pub full: &'static [Topic],
    /// The one that says why no fewer moves will do.
    pub why_not_fewer: Topic,
}

impl Contents {
    /// Refuses a list that has a word which [`choose`](Self::choose) would pass over.
    pub fn check(&self, list: &str, language: Language) -> Result<(), String> {
        let is_known = |name: &&str| match Pick::named(name) {
            Some(Pick::One(topic)) => self.all.contains(&topic),
            Some(Pick::All) => true,
            None => false,
        };
        let Some(name) = names(list).find(|name| !is_known(name)) else { return Ok(()) };
        let known: Vec<_> = self.all.iter().map(|topic| topic.plan().name).collect();
        Err(say!(words::UNKNOWN_CHAPTER.of(language), name, known = known.join(", ")))
    }

    /// This puzzle's share of `picks`, in the order written, or else the default chapters.
    pub fn choose(&self, picks: &[Pick], has_moves: bool) -> Vec<Topic> {
        let mut chosen = Vec::new();
        for &pick in picks {
            for &topic in self.all {
                let is_picked = match pick {
                    Pick::All => topic != Topic::Moves || has_moves,
                    Pick::One(picked) => picked == topic,
                };
                if is_picked && !chosen.contains(&topic) {
                    chosen.push(topic);
                }
            }
        }
        match (chosen.is_empty(), has_moves) {
            (true, true) => vec![Topic::Moves],
            (true, false) => self.usual.to_vec(),
            (false, _) => chosen,
        }
    }
}

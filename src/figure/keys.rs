//! A *scene* says everything about what a figure shows. The tag, the address, every export and the
//! command line all write it as keys and their text, and only this file knows what that text means.
//!
//! Scenes are users' stored data: text that is read once must always be read.

use super::fault::Fault;
use super::notation::{self, read_cell, read_move, read_span};
use crate::Board;
use crate::grid::{Cell, Size, Span};
use crate::lesson::game::{MAX_TOUCHABLE_CELLS, Move, too_large_for};
use crate::lesson::{Pick, names};
use crate::picture::Parts;
use crate::text::{Language, figure as words, place, say, tell};
use serde::{Deserialize, Serialize};
use std::fmt::Debug;

const MOVES_EXAMPLE: &str = "1,1 9,8 · r1,1-3,3 b2,4";
const MOST_MOVES: usize = 2 * MAX_TOUCHABLE_CELLS;
const MOST_MARKS: usize = 64;
const LONGEST_CAPTION: usize = 20_000;
/// Between the captions of successive steps.
const CAPTION_BREAK: char = '|';
const PARTS: [&str; 5] = ["board", "graph", "answer", "caption", "rulers"];

/// Every key but the board and the step, which have owners of their own.
#[derive(Clone, Debug, PartialEq)]
pub struct Keys {
    pub mode: Mode,
    pub chapters: Vec<Pick>,
    pub start: Option<Cell>,
    pub moves: Vec<Move>,
    pub mark: Vec<Span>,
    pub show: Parts,
    pub caption: String,
    pub speed: f64,
    pub autoplay: bool,
    pub loops: bool,
    pub has_controls: bool,
    /// `None` follows the host page.
    pub language: Option<Language>,
    pub theme: ThemeName,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Watch,
    Draw,
    Try,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum ThemeName {
    Auto,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Key {
    Board,
    Mode,
    Chapters,
    Start,
    Moves,
    Mark,
    Show,
    Caption,
    Speed,
    Autoplay,
    Loop,
    Controls,
    Lang,
    Theme,
    Step,
}

/// How a key, a mode or a theme is written.
fn name_of(value: &dyn Debug) -> String {
    format!("{value:?}").to_ascii_lowercase()
}

impl Default for Keys {
    fn default() -> Self {
        Self {
            mode: Mode::Watch,
            chapters: Vec::new(),
            start: None,
            moves: Vec::new(),
            mark: Vec::new(),
            show: Parts::ALL,
            caption: String::new(),
            speed: 1.0,
            autoplay: false,
            loops: false,
            has_controls: true,
            language: None,
            theme: ThemeName::Auto,
        }
    }
}

impl Keys {
    /// Reads one key, or with `None` gives it its default. After a fault nothing has changed.
    ///
    /// A setting that is not understood gets its default too, so that a figure written for a later
    /// release still shows. What names a place is never guessed at.
    pub fn set(&mut self, key: Key, text: Option<&str>) -> Result<(), Fault> {
        let word = text.unwrap_or_default().trim();
        let is = |name: &str| word.eq_ignore_ascii_case(name);
        let is_on = text.is_some() && !is("false") && !is("0");
        match key {
            Key::Board | Key::Step => {}
            Key::Mode if is("draw") => self.mode = Mode::Draw,
            Key::Mode if is("try") => self.mode = Mode::Try,
            Key::Mode => self.mode = Mode::Watch,
            Key::Chapters => self.chapters = names(word).filter_map(Pick::named).collect(),
            Key::Start => self.start = list(key, word, "2,3", 1, read_cell)?.pop(),
            Key::Moves => self.moves = list(key, word, MOVES_EXAMPLE, MOST_MOVES, read_move)?,
            Key::Mark => self.mark = list(key, word, "2,2 1,1-4,5", MOST_MARKS, read_span)?,
            Key::Show => self.show = read_parts(word)?,
            Key::Caption if word.chars().count() > LONGEST_CAPTION => {
                return Err(too_long(key, LONGEST_CAPTION));
            }
            Key::Caption => self.caption = word.into(),
            Key::Speed => {
                let speed = notation::read_number(word).filter(|&speed| speed > 0.0);
                self.speed = speed.unwrap_or(1.0).clamp(0.1, 16.0);
            }
            Key::Autoplay => self.autoplay = is_on,
            Key::Loop => self.loops = is_on,
            Key::Controls => self.has_controls = !is("none") && !is("false"),
            Key::Lang => self.language = (!word.is_empty()).then(|| Language::from_tag(word)),
            Key::Theme if is("light") => self.theme = ThemeName::Light,
            Key::Theme if is("dark") => self.theme = ThemeName::Dark,
            Key::Theme => self.theme = ThemeName::Auto,
        }
        Ok(())
    }

    /// Writes one key, or gives `None` if it has its default.
    pub fn get(&self, key: Key) -> Option<String> {
        let spaced = |words: Vec<String>| (!words.is_empty()).then(|| words.join(" "));
        match key {
            Key::Board | Key::Step => None,
            Key::Mode => (self.mode != Mode::Watch).then(|| name_of(&self.mode)),
            Key::Chapters => spaced(self.chapters.iter().map(|pick| pick.name().into()).collect()),
            Key::Start => self.start.map(Cell::written),
            Key::Moves => spaced(self.moves.iter().copied().map(notation::write_move).collect()),
            Key::Mark => spaced(self.mark.iter().copied().map(notation::write_span).collect()),
            Key::Show if self.show == Parts::ALL => None,
            Key::Show => {
                let Parts { board, graph, answer, caption, rulers } = self.show;
                let parts = PARTS.into_iter().zip([board, graph, answer, caption, rulers]);
                spaced(parts.filter(|&(_, shows)| shows).map(|(name, _)| name.into()).collect())
            }
            Key::Caption => (!self.caption.is_empty()).then(|| self.caption.clone()),
            Key::Speed => (self.speed != 1.0).then(|| self.speed.to_string()),
            Key::Autoplay => self.autoplay.then(String::new),
            Key::Loop => self.loops.then(String::new),
            Key::Controls => (!self.has_controls).then(|| "none".into()),
            Key::Lang => self.language.map(|language| language.code().into()),
            Key::Theme => (self.theme != ThemeName::Auto).then(|| name_of(&self.theme)),
        }
    }

    /// The author's words for a step. Where there are none, the narration shows.
    pub fn caption_at(&self, step: usize) -> Option<&str> {
        let index = if self.caption.contains(CAPTION_BREAK) { step } else { 0 };
        self.caption.split(CAPTION_BREAK).nth(index).map(str::trim).filter(|text| !text.is_empty())
    }

    pub fn has_new_caption(&self, step: usize) -> bool {
        let caption = self.caption_at(step);
        caption.is_some() && (step == 0 || caption != self.caption_at(step - 1))
    }

    /// With neither answer nor controls, a figure is a question. Nothing that the reader does may
    /// spoil that, since they would have no way back.
    pub fn is_question(&self) -> bool {
        !self.show.answer && !self.has_controls
    }

    /// Refuses a cell that is not on `board`, and moves on a board that is too large to play.
    pub fn check(&self, board: &Board) -> Result<(), Fault> {
        let size = board.size();
        let Size { rows, columns } = size;
        let check = |key: Key, span: Span| {
            let stray = [span.from, span.to].into_iter().find(|&cell| !size.contains(cell));
            let Some(cell) = stray else { return Ok(()) };
            Err(Fault::about(key, |language| {
                let cell = place(cell, language);
                say!(words::OFF_BOARD.of(language), key = name_of(&key), cell, rows, columns)
            }))
        };
        self.start.iter().try_for_each(|&cell| check(Key::Start, Span::at(cell)))?;
        self.moves.iter().try_for_each(|played| check(Key::Moves, played.span()))?;
        self.mark.iter().try_for_each(|&span| check(Key::Mark, span))?;
        if !self.moves.is_empty() && !board.is_touchable() {
            return Err(Fault::in_key(Key::Moves, too_large_for("moves")));
        }
        Ok(())
    }
}

fn list<T>(
    key: Key,
    text: &str,
    example: &str,
    most: usize,
    read: fn(&str) -> Option<T>,
) -> Result<Vec<T>, Fault> {
    let words = notation::words(text);
    if words.len() > most {
        return Err(if most == 1 { unreadable(key, text, example) } else { too_long(key, most) });
    }
    words.iter().map(|word| read(word).ok_or_else(|| unreadable(key, word, example))).collect()
}

fn read_parts(text: &str) -> Result<Parts, Fault> {
    let is_known = |name: &&str| PARTS.iter().any(|part| part.eq_ignore_ascii_case(name));
    if let Some(name) = names(text).find(|name| !is_known(name)) {
        return Err(unreadable(Key::Show, name, &PARTS.join(" ")));
    }
    let is_named = |part: &str| names(text).any(|name| name.eq_ignore_ascii_case(part));
    let [board, graph, answer, caption, rulers] = PARTS.map(is_named);
    // A figure always has a picture.
    let parts = Parts { board: board || !graph, graph, answer, caption, rulers };
    Ok(if names(text).next().is_none() { Parts::ALL } else { parts })
}

fn unreadable(key: Key, word: &str, example: &str) -> Fault {
    let word: String = word.chars().take(24).collect();
    Fault::in_key(key, tell!(words::UNREADABLE_KEY, key = name_of(&key), word, example))
}

fn too_long(key: Key, limit: usize) -> Fault {
    Fault::in_key(key, tell!(words::TOO_LONG_KEY, key = name_of(&key), limit))
}

//! Everything that Rust says to users. A language that lacks a field does not compile.
//!
//! In a template, `{name}` is a value, and `{name|one|many}` picks a form by whether that value is
//! 1. In a form, `#` stands for the value.

pub struct Words {
    pub chapters: ChapterWords,
    pub flood: FloodWords,
    pub painter: PainterWords,
    pub game: GameWords,
    pub board: BoardWords,
}

/// The titles of the chapters.
pub struct ChapterWords {
    pub regions: &'static str,
    pub graph: &'static str,
    pub search: &'static str,
    pub layers: &'static str,
    pub flips: &'static str,
    pub scan: &'static str,
    pub strokes: &'static str,
    pub proof: &'static str,
}

/// The Flood lesson and game.
pub struct FloodWords {
    pub unit: &'static str,
    pub detail: &'static str,
    pub black: &'static str,
    pub white: &'static str,
    pub opening: &'static str,
    pub one_colour: &'static str,
    pub region: &'static str,
    pub nodes: &'static str,
    pub edges: &'static str,
    pub graph_title: &'static str,
    pub graph_to_come: &'static str,
    pub graph_too_large: &'static str,
    pub search: &'static str,
    pub search_last: &'static str,
    pub search_too_large: &'static str,
    pub center: &'static str,
    pub layer: &'static str,
    pub last_layer: &'static str,
    pub flip: &'static str,
    pub last_flip: &'static str,
    pub witness: &'static str,
    pub last_witness: &'static str,
    pub lemma: &'static str,
    pub nothing_to_prove: &'static str,
    pub chosen: &'static str,
    pub chosen_best: &'static str,
    pub choice_too_large: &'static str,
    pub invitation: &'static str,
    pub hint: &'static str,
}

/// The Painter lesson and game.
pub struct PainterWords {
    pub unit: &'static str,
    pub detail: &'static str,
    pub red: &'static str,
    pub blue: &'static str,
    pub green: &'static str,
    pub blank: &'static str,
    pub opening: &'static str,
    pub nothing_drawn: &'static str,
    pub scan: &'static str,
    pub scan_green: &'static str,
    pub stroke: &'static str,
    pub stroke_crossing: &'static str,
    pub red_proof: &'static str,
    pub blue_proof: &'static str,
    pub invitation: &'static str,
    pub hint: &'static str,
    pub not_diagonal: &'static str,
    pub not_in_picture: &'static str,
    pub painted_twice: &'static str,
}

/// How a game of either puzzle is going.
pub struct GameWords {
    pub unit: &'static str,
    pub detail: &'static str,
    pub nothing_to_do: &'static str,
    pub on_track: &'static str,
    pub off_track: &'static str,
    pub won: &'static str,
    pub finished: &'static str,
}

/// The board itself, and exports of it.
pub struct BoardWords {
    pub cell: &'static str,
    pub too_large_to_touch: &'static str,
    pub too_large_to_export: &'static str,
}

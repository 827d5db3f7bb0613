//! All that can happen to a figure, and all that it may report in return.

use super::screen::Surroundings;
use super::{Fault, Key, Place, Ticket};
use crate::picture::Point;
use crate::{Board, Puzzle, flood::fast::Solution};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Action {
    // From the author, or a script
    /// Gives a key its text, or with `None` its default.
    Set(Key, Option<String>),
    /// Sets the board to a text that is known to be of no use.
    Refuse(String, Fault),
    /// Swaps in a board of either puzzle, in a way that can be undone.
    #[serde(skip)]
    Open(Board),
    Play,
    Pause,
    Seek(usize),

    // From the page around the figure
    Tick(f64),
    Surroundings(Surroundings),
    /// The figure has left the page, and should keep only what cannot be worked out again.
    Sleep,

    // From whoever does the figure's [job](super::Figure::job)
    /// The least and the most that the answer can be.
    Bounds(Ticket, [u32; 2]),
    #[serde(skip)]
    Deliver(Ticket, Box<Solution>),
    Fail(Ticket, Fault),
    Cancel,
    /// Solves again after `Cancel`, `Fail` or `Sleep`.
    Resume,

    // Watching
    TogglePlay,
    StepBy(isize),
    /// Each goes to the nearest step that shows something new.
    NextKeyStep,
    PreviousKeyStep,
    JumpTo(usize),
    /// To the first step of a chapter, by its place, or to the question that comes before that.
    GoToChapter(usize),
    Enter(Place),
    ToggleAnswer,
    /// From a replay of the scene's moves to the usual chapters.
    ShowBest,
    SwitchPane,
    /// By a factor, about a point or else the middle, and then pans by so many pixels.
    Zoom(f64, Option<Point>, Point),

    // Drawing
    Brush(usize),
    Clear,
    /// Rows and columns.
    ResizeBoard([usize; 2]),
    /// Returns to the board that the other puzzle was left with.
    SwitchTo(Puzzle),
    Undo,
    Redo,

    // Trying
    Hint,
    Restart,

    // The pointer
    Press(Point, Tool),
    Drag(Point),
    Release(Point),
    /// The browser has taken the pointer for scrolling. What was drawn by then is kept.
    Interrupt,
    /// The press turns out to be the start of a pinch, so nothing of it is kept.
    Abandon,
    Hover(Option<Point>),

    // The keyboard
    HideCursor,
    /// Down and right, and whether to paint on the way. A cursor that is put away only comes out.
    MoveCursor([isize; 2], bool),
    UseCursor,
    Escape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Tool {
    Mouse,
    /// It may only be scrolling the page.
    Finger,
    Eraser,
    Pan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Event {
    /// The board is another, even if only for the length of a drag.
    Board,
    /// Some key has changed.
    Scene,
    /// The figure may have a solution or a fault that it did not have.
    Settled,
    /// The board has changed in a way that can be undone. The status says how.
    Change,
    /// Playback has reached the end.
    Ended,
}

//! All that can happen to a figure, and all that it may report in return.

use super::fault::Fault;
use super::scene::Key;
use crate::picture::Point;
use crate::{Board, Puzzle, Solved};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    // From the author, or a script
    /// Gives a key its text, or with `None` its default.
    Set(Key, Option<String>),
    /// As setting the board, with one that has been read already.
    #[serde(skip)]
    Load(Board),
    /// A board is being read elsewhere, and will come by `Load`, unless it is `Unreadable`.
    AwaitBoard,
    Unreadable(Fault),
    Play,
    Pause,
    Seek(usize),

    // From the surroundings
    Tick(f64),
    /// The width and the height in the frame's pixels, and how many device pixels one of those is.
    Resize([f64; 3]),
    /// Each of the theme's colours, as `0xRRGGBB`.
    Colors([u32; 8]),
    /// A tag such as `zh-CN`.
    HostLanguage(String),
    ReduceMotion(bool),
    /// The figure has left the page, and should keep only what cannot be worked out again.
    Sleep,

    // From whoever does the figure's [job](super::Figure::job)
    /// The least and the most that the answer can be.
    Bounds([u32; 2]),
    #[serde(skip)]
    Deliver(Solved),
    Fail(Fault),
    Cancel,
    /// Solves again after `Cancel`, `Fail` or `Sleep`.
    Resume,
    /// Does a little more, while the status says that the figure is preparing.
    Proceed,

    // Watching
    TogglePlay,
    StepBy(isize),
    JumpTo(usize),
    /// To the first step of a chapter, by its place.
    GoToChapter(usize),
    ToggleFullLesson,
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
    /// Swaps in a board of either puzzle, in a way that can be undone.
    #[serde(skip)]
    Open(Board),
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
    ShowCursor,
    HideCursor,
    /// Down and right, and whether to paint on the way.
    MoveCursor([isize; 2], bool),
    UseCursor,
    Escape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Tool {
    Mouse,
    /// It may only be scrolling the page.
    Finger,
    Eraser,
    Pan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Event {
    /// The board is another, even if only for the length of a drag.
    Board,
    /// Some key has changed.
    Scene,
    /// The figure has a solution or a fault that it did not have.
    Settled,
    /// The [job](super::Figure::job) is another, or there is none now.
    Job,
    /// The reader has changed the board with a brush, or undone that.
    Drawn,
    /// The reader has swapped the board for another.
    Replaced,
    /// Playback has reached the end.
    Ended,
}

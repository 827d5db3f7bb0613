//! Where each part of a picture goes.
//!
//! ```text
//!     +-------+ +-------+        +-------+
//!     | board | | graph |        | board |     or the graph, with a switch between the two
//!     |       | | strip |        | strip |
//!     +-------+ +-------+        +-------+
//!           legend                 legend
//! ```

use super::{BoardView, Frame, Pane, PaneChoice, Rect, Viewport, rulers};
use crate::grid::Size;

const GAP: f64 = 16.0;
const LEGEND_HEIGHT: f64 = 24.0;

/// What a step asks of the layout.
#[derive(Clone, Copy)]
pub struct Needs {
    pub has_graph: bool,
    /// What to show where only one fits.
    pub favours: Pane,
    /// The height of the strip for a queue, a row of costs or a staircase, or 0.
    pub strip: f64,
}

impl Needs {
    pub const BOARD: Self = Self { has_graph: false, favours: Pane::Board, strip: 0.0 };
}

pub struct Layout {
    /// Where the board is, or would be if it showed.
    pub board: BoardView,
    pub shows_board: bool,
    /// The graph's room.
    pub pane: Option<Rect>,
    pub strip: Option<Rect>,
    pub legend: Option<Rect>,
    /// Which of the two is showing, if the other could take its place.
    pub alone: Option<Pane>,
    has_rulers: bool,
}

impl Layout {
    pub fn new(viewport: &Viewport, size: Size, needs: Needs) -> Self {
        let parts = viewport.parts;
        // Outlines reach a little past the board's edge.
        let mut area = viewport.area.inset(4.0);
        let has_legend = parts.caption && area.height >= 220.0;
        let legend = has_legend.then(|| area.cut_bottom(LEGEND_HEIGHT));

        let wants_pane = parts.graph && viewport.held_pane.unwrap_or(needs.has_graph);
        let pair_in =
            |area| side_by_side(area, size, viewport.pane).filter(|_| wants_pane && parts.board);
        // Under the graph, the strip leaves the board where it is.
        let mut pair = pair_in(area);
        let mut strip = pair.as_mut().and_then(|(_, pane)| cut_strip(pane, needs.strip));
        if strip.is_none() {
            strip = cut_strip(&mut area, needs.strip);
            pair = pair_in(area);
        }
        let can_show_graph = parts.graph && needs.has_graph;
        let only = match viewport.pane {
            _ if !can_show_graph => Pane::Board,
            _ if !parts.board => Pane::Graph,
            PaneChoice::Chosen(pane) => pane,
            PaneChoice::NoSwitch | PaneChoice::FollowChapter => needs.favours,
        };
        let (mut room, pane) = match (pair, only) {
            (Some((room, pane)), _) => (room, Some(pane)),
            (None, Pane::Graph) => (area, Some(area)),
            (None, Pane::Board) => (area, None),
        };
        let has_rulers = parts.rulers && room.width >= 130.0 && room.height >= 60.0;
        if has_rulers {
            room.cut_top(rulers::HEIGHT);
            room.cut_left(rulers::width(size.rows));
        }
        Self {
            board: BoardView::new(room, size, viewport),
            shows_board: pair.is_some() || only == Pane::Board,
            pane,
            strip,
            legend,
            alone: (pair.is_none() && can_show_graph && parts.board).then_some(only),
            has_rulers,
        }
    }

    /// Adds what goes on top of any board: the reader's cursor and guess, the border, the rulers.
    pub fn finish_board(&self, frame: &mut Frame) {
        let view = &self.board;
        if let Some(cell) = view.viewport.flagged {
            view.mark_cell(frame, cell, view.viewport.theme.accent);
        }
        view.finish_board(frame);
        if self.has_rulers {
            frame.marks.extend(rulers::draw(view));
        }
    }
}

fn cut_strip(area: &mut Rect, height: f64) -> Option<Rect> {
    let fits = height > 0.0 && area.height >= 2.6 * height && area.width >= 240.0;
    fits.then(|| area.cut_bottom(height))
}

/// Room for the board and for the graph: beside each other, or one above the other if that leaves
/// much larger cells. `None` if either would be cramped.
fn side_by_side(area: Rect, size: Size, choice: PaneChoice) -> Option<(Rect, Rect)> {
    let must_squeeze = choice == PaneChoice::NoSwitch;
    let least_width = if must_squeeze { 300.0 } else { 470.0 };
    let least_pane_height = if must_squeeze { 130.0 } else { 220.0 };
    let shape = size.columns as f64 / size.rows as f64;

    // Each way of arranging them is judged by how wide it lets the board be.
    let fits_beside = area.width >= least_width && area.height >= 100.0;
    let beside = (area.width * 0.52).min(area.height * shape);
    let height_above = area.height - least_pane_height;
    let fits_above = height_above >= (area.width / shape).min(1.2 * least_pane_height).max(60.0);
    let above = area.width.min(height_above * shape);

    // A board that is zoomed may grow into room that it does not fill at first.
    let mut pane = area;
    if fits_beside && (!fits_above || 1.2 * beside >= above) {
        let room = pane.cut_left(beside.max(area.width * 0.3).round());
        pane.cut_left(GAP);
        Some((room, pane))
    } else if fits_above {
        let room = pane.cut_top((above / shape).max(area.height * 0.3).round());
        pane.cut_top(GAP / 2.0);
        Some((room, pane))
    } else {
        None
    }
}

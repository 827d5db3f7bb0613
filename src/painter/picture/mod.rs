//! How Painter is drawn, in the lesson and in the game alike. A frame blends two [`Pose`]s.

mod lines;
pub mod pose;
mod sheet;

use super::{Ink, Paint, Stroke};
use crate::grid::Span;
use crate::picture::{
    BoardView, Camera, Color, Frame, Layout, Mark, Needs, Viewport, badge, ease, mix,
};
use lines::{highlight, ink_color, mark_gaps};
use pose::Pose;
use sheet::Sheet;

const BOTH_INKS: usize = 3;

/// What is pointed out on top of the paint.
pub struct Overlay<'a> {
    pub marks: &'a [Span],
    /// The stroke that is being dragged out, legal or not.
    pub aim: Option<Stroke>,
    pub hint: Option<Stroke>,
}

pub fn frame(
    picture: &Paint,
    poses: [&Pose; 2],
    progress: f64,
    overlay: &Overlay,
    viewport: &Viewport,
) -> Frame {
    let layout = Layout::new(viewport, picture.size(), Needs::BOARD);
    let view = &layout.board;
    let blended = |is_so: &dyn Fn(&Pose) -> bool| {
        mix(f64::from(is_so(poses[0])), f64::from(is_so(poses[1])), ease(progress))
    };
    let apart = blended(&|pose| pose.is_apart);
    let parting = ease(4.0 * apart);
    let mut frame = Frame::blank(viewport.theme.background);

    if parting < 1.0 {
        let mut whole = Sheet { picture, poses, progress, view, inks: BOTH_INKS }.draw();
        for ink in Ink::BOTH {
            let opacity = blended(&|pose| pose.proved == Some(ink));
            if opacity > 0.0 {
                mark_gaps(view, picture, ink, opacity, &mut whole);
            }
        }
        draw_overlay(overlay, view, &mut whole);
        layout.finish_board(&mut whole);
        frame.overlay(whole, 1.0 - parting);
    }
    if apart > 0.0 {
        for (ink, view) in Ink::BOTH.into_iter().zip(&sheet_views(view, apart)) {
            let mut sheet = Sheet { picture, poses, progress, view, inks: ink.bit() }.draw();
            view.finish_board(&mut sheet);
            // While they overlap, the red sheet shows through the blue.
            let is_on_top = ink == Ink::Blue;
            frame.overlay(sheet, parting * if is_on_top { mix(0.5, 1.0, apart) } else { 1.0 });
        }
    }
    if let Some(area) = layout.legend {
        frame.marks.extend(poses[usize::from(progress >= 0.5)].legend.draw(area, viewport));
    }
    frame
}

/// The two sheets, `apart` of the way from the board to their own halves of its room.
fn sheet_views(board: &BoardView, apart: f64) -> [BoardView; 2] {
    let viewport = Viewport { camera: Camera::WHOLE_BOARD, cursor: None, ..board.viewport };
    let mut right = board.room;
    let left = right.cut_left(board.room.width / 2.0);
    let mut bottom = board.room;
    let top = bottom.cut_top(board.room.height / 2.0);
    let view = |room| BoardView::new(room, board.size, &viewport);
    let halves =
        if view(left).cell_size() >= view(top).cell_size() { [left, right] } else { [top, bottom] };
    halves.map(|half| view(board.visible.mix(view(half.inset(8.0)).visible, apart)))
}

fn draw_overlay(overlay: &Overlay, view: &BoardView, frame: &mut Frame) {
    let theme = &view.viewport.theme;
    let line = |from, to| vec![[view.center_of(from), view.center_of(to)]];
    for &Span { from, to } in overlay.marks {
        if from != to {
            let width = (view.cell_size() * 0.1).max(2.0);
            frame.marks.extend(badge::lined(line(from, to), width, Color::MARK, Color::WHITE));
        }
        view.mark_cell(frame, from, Color::MARK);
        view.mark_cell(frame, to, Color::MARK);
    }
    if let Some(hint) = overlay.hint {
        frame.marks.push(highlight(view, hint, theme.accent.faded(0.45)));
    }
    if let Some(aim) = overlay.aim {
        frame.marks.push(if aim.covers(aim.ink, aim.to) {
            highlight(view, aim, ink_color(theme, aim.ink).faded(0.5))
        } else {
            Mark::Lines { segments: line(aim.from, aim.to), width: 3.0, color: theme.shade(0.5) }
        });
    }
}

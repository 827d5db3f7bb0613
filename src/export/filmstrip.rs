//! The steps side by side with arrows between them, for hosts that take only a still picture.

use super::storyboard::MARGIN;
use super::{Still, Storyboard};
use crate::picture::paragraph::wrap;
use crate::picture::{Frame, Mark, Point, Rect, Viewport};

/// A longer lesson shows its first and last steps, and an even spread of the rest.
const MOST_PANELS: usize = 12;
const WIDEST: f64 = 1060.0;
const ARROW_ROOM: f64 = 34.0;
const ROW_GAP: f64 = 18.0;
const CAPTION_SIZE: f64 = 13.0;

pub fn filmstrip(storyboard: &Storyboard) -> Still {
    let last = storyboard.timeline.steps();
    let count = MOST_PANELS.min(last + 1);
    let steps: Vec<_> =
        (0..count).map(|place| (place * last).div_ceil((count - 1).max(1))).collect();

    let panel = storyboard.panel(224.0, 300.0);
    let lines = steps
        .iter()
        .map(|&step| wrap(&storyboard.sentence(step), panel.width / CAPTION_SIZE).len());
    let caption_height = storyboard.caption_height(lines.max(), CAPTION_SIZE);
    let pitch = Point::new(panel.width + ARROW_ROOM, panel.height + caption_height + ROW_GAP);
    let rows = count.div_ceil(((WIDEST / pitch.x) as usize).max(2));
    let per_row = count.div_ceil(rows);

    let theme = storyboard.viewport.theme;
    let mut frame = Frame::blank(theme.background);
    for (place, &step) in steps.iter().enumerate() {
        let x = MARGIN + (place % per_row) as f64 * pitch.x;
        let y = MARGIN + (place / per_row) as f64 * pitch.y;
        let area = Rect { x, y, ..panel };
        let caption = Rect { y: area.bottom() + 2.0, height: caption_height, ..area };
        let viewport = Viewport { area, ..storyboard.viewport };
        frame.overlay(storyboard.draw(step as f64, &viewport, caption, CAPTION_SIZE), 1.0);
        if let Some(&next) = steps.get(place + 1) {
            let center = Point::new(area.right() + ARROW_ROOM / 2.0, area.center().y);
            frame.marks.push(Mark::Lines {
                segments: arrow(center),
                width: 2.0,
                color: theme.shade(0.6),
            });
            if next > step + 1 {
                frame.marks.push(Mark::text(
                    center + Point::new(0.0, 16.0),
                    11.0,
                    format!("+{}", next - step),
                    theme.shade(0.6),
                ));
            }
        }
    }

    // A row that goes on to another ends in an arrow.
    let width =
        2.0 * MARGIN + per_row as f64 * pitch.x - if rows == 1 { ARROW_ROOM } else { MARGIN / 2.0 };
    let bottom = MARGIN + rows as f64 * pitch.y;
    let title = storyboard.title_mark(Point::new(width / 2.0, bottom));
    let height = if title.is_some() { bottom + 20.0 } else { bottom - ROW_GAP + MARGIN };
    frame.marks.extend(title);
    Still { frame, width, height, title: storyboard.title() }
}

fn arrow(center: Point) -> Vec<[Point; 2]> {
    let tip = center + Point::new(9.0, 0.0);
    [[-18.0, 0.0], [-6.0, -6.0], [-6.0, 6.0]].map(|from| [tip + Point::from(from), tip]).to_vec()
}

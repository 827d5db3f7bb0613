//! The steps with arrows between them, for hosts that take only a still picture.

use super::storyboard::{Caption, MARGIN};
use super::{Shape, Still, Storyboard};
use crate::picture::{Frame, Mark, Point, Rect, Viewport, badge};

const WIDEST: f64 = 1060.0;
const ARROW_ROOM: f64 = 34.0;
const CAPTION_SIZE: f64 = 13.0;

pub fn filmstrip(storyboard: &Storyboard) -> Still {
    let Storyboard { told_steps: steps, shape, viewport, .. } = storyboard;
    let panel = if *shape == Shape::Phone { viewport.area } else { storyboard.panel(256.0, 300.0) };
    let panel = Rect { x: 0.0, y: 0.0, ..panel };
    let under = storyboard.caption_under(panel, CAPTION_SIZE).area;
    let pitch = Point::new(panel.width + ARROW_ROOM, under.bottom() + ARROW_ROOM);
    let (per_row, page) = arrange(steps.len(), pitch, *shape);

    let color = viewport.theme.shade(0.6);
    let mut frame = Frame::blank(viewport.theme.background);
    for (place, &step) in steps.iter().enumerate() {
        let x = page.x + MARGIN + (place % per_row) as f64 * pitch.x;
        let y = page.y + MARGIN + (place / per_row) as f64 * pitch.y;
        let area = Rect { x, y, ..panel };
        let caption = Caption { area: Rect { x, y: y + under.y, ..under }, size: CAPTION_SIZE };
        frame.overlay(storyboard.picture(step as f64, &Viewport { area, ..*viewport }), 1.0);
        frame.marks.extend(storyboard.write(&storyboard.sentence(step), caption));

        let Some(&next) = steps.get(place + 1) else { continue };
        let (edge, onward) = match shape {
            Shape::Phone => (caption.area.at(0.5, 1.0), Point::new(0.0, 1.0)),
            Shape::Wide | Shape::Slide => (area.at(1.0, 0.5), Point::new(1.0, 0.0)),
        };
        let center = edge + onward * (ARROW_ROOM / 2.0);
        let segments = badge::arrow(center - 9.0 * onward, center + 9.0 * onward, 7.0);
        frame.marks.push(Mark::Lines { segments, width: 2.0, color });
        if next > step + 1 {
            let beside = center + Point::new(onward.y, onward.x) * 20.0;
            frame.marks.push(Mark::text(beside, 11.0, format!("+{}", next - step), color));
        }
    }
    let Rect { width, height, .. } = page;
    frame.marks.extend(storyboard.title_mark(width, height));
    Still { frame, width, height, title: storyboard.title() }
}

/// How many panels go in a row; and where they begin on the page, with the size of that.
fn arrange(count: usize, pitch: Point, shape: Shape) -> (usize, Rect) {
    let size = |per_row: usize| {
        let rows = count.div_ceil(per_row);
        // A row that goes on to another ends in an arrow.
        let unused = if rows == 1 || shape == Shape::Phone { ARROW_ROOM } else { 0.0 };
        let width = per_row as f64 * pitch.x - unused + 2.0 * MARGIN;
        (width, rows as f64 * pitch.y + 2.0 * MARGIN)
    };
    // A slide that holds them is 16 of these wide and 9 high.
    let slide_unit = |per_row| {
        let (width, height) = size(per_row);
        (width / 16.0).max(height / 9.0).ceil()
    };
    let per_row = match shape {
        Shape::Wide => count.div_ceil(count.div_ceil(((WIDEST / pitch.x) as usize).max(2))),
        Shape::Slide => (1..=count).min_by_key(|&per_row| slide_unit(per_row) as u32).unwrap_or(1),
        Shape::Phone => 1,
    };
    let (width, height) = size(per_row);
    if shape != Shape::Slide {
        return (per_row, Rect::new(0.0, 0.0, width, height));
    }
    let [across, down] = [16.0, 9.0].map(|units| units * slide_unit(per_row));
    (per_row, Rect::new((across - width) / 2.0, (down - height) / 2.0, across, down))
}

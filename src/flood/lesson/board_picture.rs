//! The board: colours, outlines and labels.

use super::blend::Blend;
use super::survey::Survey;
use crate::grid::BitGrid;
use crate::picture::{BoardView, Frame, Mark, Rect, Theme, ease};

/// A board whose regions are not known yet.
pub fn plain_frame(black: &BitGrid, view: &BoardView, theme: &Theme) -> Frame {
    let sampling = view.sampling(1.0);
    view.begin_frame(
        &sampling,
        sampling.map(|cell| if black.get(cell) { theme.black.0 } else { theme.white.0 }),
    )
}

pub fn draw(blend: &Blend, view: &BoardView) -> Frame {
    let (survey, accent) = (blend.study.survey(view), blend.viewport.theme.accent);
    let mut frame = view.begin_frame(&survey.sampling, colors(blend, &survey, view));
    if view.cell_size() >= 4.0 {
        let width = (view.cell_size() * 0.09).clamp(2.0, 5.0).round();
        for (pose, share) in blend.showing() {
            let areas = outline(&survey, view, width, &|region| blend.is_lit(pose, region));
            frame.marks.push(Mark::Boxes { areas, color: accent.faded(share) });
        }
        if blend.pointed.is_some() {
            let areas = outline(&survey, view, 2.0, &|region| blend.is_pointed(region));
            frame.marks.push(Mark::Boxes { areas, color: accent });
        }
    }
    let focus = blend.poses.map(|pose| pose.focus(blend.study));
    if let Some(cell) = focus[1] {
        let opacity = if focus[0] == focus[1] { 1.0 } else { ease(3.0 * blend.progress) };
        let (center, radius) = (view.center_of(cell), (view.cell_size() * 0.42).max(7.0));
        frame.marks.push(Mark::Ring {
            center,
            radius,
            width: (radius * 0.15).clamp(2.0, 4.0),
            color: accent.faded(opacity),
        });
    }
    for patch in &survey.patches {
        let room = f64::from(2 * patch.depth - 1) * survey.patch_stride * view.cell_size();
        // Labels in roomy regions are a little larger only where those in tight ones are small.
        let room = room.min(view.cell_size().max(32.0));
        if room >= 11.0 {
            let layer = blend.study.solved.layers[patch.region as usize];
            let lettering =
                blend.mixed_fill(patch.region, layer, || ease(blend.progress)).lettering();
            frame.marks.extend(blend.labels(patch.region).filter_map(|(text, share)| {
                Mark::label(view.center_of(patch.anchor), room, text, lettering.faded(share))
            }));
        }
    }
    view.finish_board(&mut frame);
    frame
}

/// A change of colour spreads outwards from the step's focus, if it has one.
fn colors(blend: &Blend, survey: &Survey, view: &BoardView) -> Vec<[u8; 4]> {
    let focus = blend.poses[1].focus(blend.study).filter(|_| view.cell_size() >= 4.0);
    let (focus, everywhere) = (focus.map(|cell| view.center_of(cell)), ease(blend.progress));
    let reach = view.visible.width + view.visible.height;
    let mut samples = survey.samples.iter();
    survey.sampling.map(|cell| {
        let &(region, layer) = samples.next().expect("there is a sample for every cell");
        let share = || match focus {
            Some(focus) => ease(
                1.6 * blend.progress
                    - (1.2 * view.center_of(cell).distance(focus) / reach).min(0.6),
            ),
            None => everywhere,
        };
        blend.mixed_fill(region, layer, share).0
    })
}

/// Strips along every border between a cell that is `inside` and one that is not. Cells are large
/// enough here that all those in view were sampled.
fn outline(
    survey: &Survey,
    view: &BoardView,
    width: f64,
    inside: &dyn Fn(u32) -> bool,
) -> Vec<Rect> {
    let (rows, columns) = (&survey.sampling.rows, &survey.sampling.columns);
    let lit: Vec<bool> = survey.samples.iter().map(|&(region, _)| inside(region)).collect();
    let is_lit = |row: usize, column: usize| {
        row < rows.len() && column < columns.len() && lit[row * columns.len() + column]
    };
    let corner = |row: usize, column: usize| {
        view.point((rows[0] + row) as f64, (columns[0] + column) as f64)
    };
    let (mut strips, half) = (Vec::new(), (width / 2.0).floor());
    for (is_level, lines, length) in
        [(true, rows.len(), columns.len()), (false, columns.len(), rows.len())]
    {
        for line in 0..=lines {
            let place =
                |line: usize, along: usize| if is_level { (line, along) } else { (along, line) };
            let mut start = None;
            for along in 0..=length {
                let (here, before) = (place(line, along), place(line.wrapping_sub(1), along));
                if is_lit(here.0, here.1) != is_lit(before.0, before.1) {
                    start = start.or(Some(here));
                } else if let Some(start) = start.take() {
                    let (from, to) = (corner(start.0, start.1), corner(here.0, here.1));
                    strips.push(Rect::new(
                        from.x - half,
                        from.y - half,
                        to.x - from.x + width,
                        to.y - from.y + width,
                    ));
                }
            }
        }
    }
    strips
}

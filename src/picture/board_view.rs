//! Cells to pixels and back, at any zoom.

use super::{Camera, Cells, Color, Frame, Mark, Point, Rect, Sampling, Viewport};
use crate::grid::{Cell, Size};
use std::ops::Range;

/// Cells are never fitted larger than this, in pixels.
const LARGEST_CELL: f64 = 128.0;
/// Zooming stops at cells of this size.
const CLOSEST_CELL: f64 = 48.0;
/// A frame reads at most this many cells along each side, which bounds its cost on any screen.
const MOST_SAMPLES: f64 = 640.0;

#[derive(Clone)]
pub struct BoardView {
    pub size: Size,
    /// The space that the board may use.
    pub room: Rect,
    /// The whole board, which is larger than the room once zoomed.
    whole: Rect,
    /// The part of it that shows.
    pub visible: Rect,
    /// The size of a cell before any zoom.
    fitted_cell: f64,
    pub viewport: Viewport,
}

impl BoardView {
    pub fn new(room: Rect, size: Size, viewport: &Viewport) -> Self {
        let Viewport { scale, camera, .. } = *viewport;
        let fitted_cell = (room.width / size.columns as f64).min(room.height / size.rows as f64);
        let fitted_cell = fitted_cell.min(LARGEST_CELL);
        let cell = fitted_cell * camera.zoom;
        // Whole device pixels keep every edge crisp, but would waste too much room on tiny cells.
        let cell = if cell * scale >= 6.0 { (cell * scale + 1e-6).floor() / scale } else { cell };
        let snap = |pixels: f64| (pixels * scale).round() / scale;
        // Along one direction: where the whole board lies, and where the part that shows does.
        let extent = |room_start: f64, space: f64, cells: usize, center: f64| {
            // A single row of a million cells must still be thick enough to see.
            let length = (cell * cells as f64).max(8.0);
            let shown_length = snap(length.min(space));
            let shown_start = snap(room_start + (space - shown_length) / 2.0);
            let hidden = (center * length - shown_length / 2.0).min(length - shown_length).max(0.0);
            ([shown_start - snap(hidden), length], [shown_start, shown_length])
        };
        let (across, shown_across) = extent(room.x, room.width, size.columns, camera.center.x);
        let (down, shown_down) = extent(room.y, room.height, size.rows, camera.center.y);
        let area = |[x, width]: [f64; 2], [y, height]: [f64; 2]| Rect { x, y, width, height };
        let [whole, visible] = [area(across, down), area(shown_across, shown_down)];
        Self { size, room, whole, visible, fitted_cell, viewport: *viewport }
    }

    pub fn cell_size(&self) -> f64 {
        (self.whole.width / self.size.columns as f64).min(self.whole.height / self.size.rows as f64)
    }

    /// The pixel at a place on the board, measured in cells.
    pub fn point(&self, row: f64, column: f64) -> Point {
        self.whole.at(column / self.size.columns as f64, row / self.size.rows as f64)
    }

    pub fn center_of(&self, cell: Cell) -> Point {
        self.point(cell.row as f64 + 0.5, cell.column as f64 + 0.5)
    }

    fn area_of(&self, rows: Range<usize>, columns: Range<usize>) -> Rect {
        let start = self.point(rows.start as f64, columns.start as f64);
        let end = self.point(rows.end as f64, columns.end as f64);
        Rect::new(start.x, start.y, end.x - start.x, end.y - start.y)
    }

    /// A point as shares of the whole board's width and height.
    fn shares(&self, point: Point) -> Point {
        let whole = self.whole;
        Point::new((point.x - whole.x) / whole.width, (point.y - whole.y) / whole.height)
    }

    /// A point in cells from the board's top left corner: `x` counts columns, and `y` rows.
    pub fn in_cells(&self, point: Point) -> Point {
        self.shares(point) * Point::new(self.size.columns as f64, self.size.rows as f64)
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        self.visible.contains(point).then(|| self.cell_near(point))
    }

    /// The cell under `point`, or the nearest one.
    pub fn cell_near(&self, point: Point) -> Cell {
        let Point { x, y } = self.in_cells(point);
        self.size.nearest(Cell::new(y as usize, x as usize))
    }

    /// The rows and columns that are in view.
    pub fn ranges(&self) -> (Range<usize>, Range<usize>) {
        let inside = self.visible.inset(1e-6);
        let first = self.cell_near(inside.at(0.0, 0.0));
        let last = self.cell_near(inside.at(1.0, 1.0));
        (first.row..last.row + 1, first.column..last.column + 1)
    }

    /// The cells in view, thinned out until each has at least `pixels` to itself.
    pub fn sampling(&self, pixels: f64) -> Sampling {
        let (rows, columns) = self.ranges();
        let most = |length: f64| (length / pixels + 2.0).min(MOST_SAMPLES);
        Sampling::new(rows, columns, most(self.visible.height), most(self.visible.width))
    }

    pub fn closest_zoom(&self) -> f64 {
        (CLOSEST_CELL / self.fitted_cell).max(1.0)
    }

    /// The camera after zooming by `factor`, with what was at `from` now at `to`.
    pub fn moved(&self, factor: f64, from: Point, to: Point) -> Camera {
        let mut viewport = self.viewport;
        viewport.camera.zoom = (viewport.camera.zoom * factor).min(self.closest_zoom()).max(1.0);
        let zoomed = Self::new(self.room, self.size, &viewport);
        let to_middle = zoomed.shares(zoomed.visible.center()) - zoomed.shares(to);
        Camera { center: self.shares(from) + to_middle, ..viewport.camera }
    }

    /// A frame of `colors`, one for each cell of `sampling`, with the grid on top.
    pub fn begin_frame(&self, sampling: &Sampling, colors: Vec<[u8; 4]>) -> Frame {
        let (rows, columns) = self.ranges();
        let hair = self.hairline();
        let area = self.area_of(rows.clone(), columns.clone());
        let mut marks = Vec::new();
        if self.cell_size() >= 12.0 {
            let above = |row| Rect { y: self.point(row as f64, 0.0).y, height: hair, ..area };
            let before = |column| Rect { x: self.point(0.0, column as f64).x, width: hair, ..area };
            let areas = rows.skip(1).map(above).chain(columns.skip(1).map(before)).collect();
            marks.push(Mark::Boxes { areas, color: Color([128, 132, 146, 44]) });
        }
        let cells = Cells { area, columns: sampling.columns.len(), colors };
        Frame { background: self.viewport.theme.background, cells: vec![cells], marks }
    }

    /// Adds the keyboard's cursor and the border, and covers whatever spills out of a zoomed view.
    pub fn finish_board(&self, frame: &mut Frame) {
        let Viewport { theme, area, camera, cursor, .. } = self.viewport;
        if let Some(cell) = cursor {
            self.mark_cell(frame, cell, theme.text);
        }
        if camera.zoom > 1.0 {
            let areas = self.visible.border(area.width + area.height);
            frame.marks.push(Mark::Boxes { areas, color: theme.background });
        }
        let areas = self.visible.border(self.hairline());
        // The border lies under outlines, which overlap it, unless those have just been covered.
        let depth = if camera.zoom > 1.0 { frame.marks.len() } else { 0 };
        frame.marks.insert(depth, Mark::Boxes { areas, color: theme.shade(0.25) });
    }

    /// Boxes one cell, with a lining so that it shows on any colour.
    pub fn mark_cell(&self, frame: &mut Frame, cell: Cell, color: Color) {
        let area = self.area_of(cell.row..cell.row + 1, cell.column..cell.column + 1);
        let area = area.inset((self.cell_size() / 2.0 - 5.0).min(2.0));
        let lining = self.viewport.theme.background;
        frame.marks.push(Mark::Boxes { areas: area.inset(1.0).border(5.0), color: lining });
        frame.marks.push(Mark::Boxes { areas: area.border(3.0), color });
    }

    /// About one pixel, in whole device pixels.
    pub fn hairline(&self) -> f64 {
        self.viewport.scale.floor().max(1.0) / self.viewport.scale
    }
}

//! How an animation keeps to its size, and what its frames hold.

mod support;

use paint_grid::export::gif::Gif;
use paint_grid::export::{Animation, Encoder, Shape, Storyboard, svg};
use paint_grid::figure::Key;
use paint_grid::picture::{Frame, Mark, Point, Rect};

const SIZE_AIM: usize = 1_000_000;

fn checkerboard(side: usize, chapters: &str, speed: f64) -> Storyboard {
    let keys = [(Key::Chapters, chapters), (Key::Speed, &speed.to_string())];
    Storyboard::new(support::figure(&support::checkerboard(side), &keys), Shape::Wide)
}

/// How many frames were drawn in all, and the file.
fn record(mut animation: Animation) -> (usize, Vec<u8>) {
    let progress: Vec<f64> = std::iter::from_fn(|| animation.advance()).collect();
    assert!(progress.is_sorted());
    assert_eq!(progress.last(), Some(&1.0));
    (progress.len(), animation.finish())
}

/// A format in which every frame takes the same number of bytes.
struct FlatRate {
    bytes_a_frame: usize,
    file: Vec<u8>,
}

impl Encoder for FlatRate {
    fn add(&mut self, _: Frame, _: u32) {
        self.file.resize(self.file.len() + self.bytes_a_frame, 0);
    }

    fn size(&self) -> usize {
        self.file.len()
    }

    fn finish(self: Box<Self>) -> Vec<u8> {
        self.file
    }
}

fn at_flat_rate(bytes_a_frame: usize) -> Animation {
    Animation::new(
        checkerboard(20, "all", 0.1),
        Box::new(move |_| Box::new(FlatRate { bytes_a_frame, file: Vec::new() })),
    )
}

#[test]
fn the_largest_svg_keeps_to_the_aim_with_little_work() {
    for (chapters, speed) in [("", 1.0), ("all", 0.1)] {
        let (drawn, file) = record(svg::animate(checkerboard(100, chapters, speed)));
        assert!((SIZE_AIM / 3..=SIZE_AIM).contains(&file.len()), "{} bytes", file.len());
        assert!(drawn < 500, "{drawn} frames");
    }
}

#[test]
fn few_frames_are_thrown_away() {
    for bytes_a_frame in [1, 3000, 20_000, 200_000] {
        let (drawn, file) = record(at_flat_rate(bytes_a_frame));
        let kept = file.len() / bytes_a_frame;
        assert!(file.len() <= SIZE_AIM);
        assert!((3..=1000).contains(&kept) && drawn <= kept + 24, "{kept} of {drawn}");
    }
}

#[test]
fn the_first_and_last_pictures_stay_even_past_the_aim() {
    assert_eq!(at_flat_rate(2 * SIZE_AIM).finish().len(), 4 * SIZE_AIM);
}

#[test]
fn captioned_steps_stay_even_past_the_aim() {
    let keys = [(Key::Chapters, "all"), (Key::Caption, "|||Third|Fourth|||||Ninth")];
    let storyboard =
        Storyboard::new(support::figure(&support::checkerboard(9), &keys), Shape::Wide);
    let new_encoder = |_: &Storyboard| -> Box<dyn Encoder> {
        Box::new(FlatRate { bytes_a_frame: SIZE_AIM, file: Vec::new() })
    };
    assert_eq!(Animation::new(storyboard, Box::new(new_encoder)).finish().len(), 5 * SIZE_AIM);
}

/// A stand-in for a canvas. Each part of a frame turns over the box around it, if its colour's
/// bytes add up to an odd number, so that leaving out any of those shows.
fn silhouette(frame: &Frame, width: usize, height: usize) -> Vec<u8> {
    let mut pixels = [0, 0, 0, 255].repeat(width * height);
    let mut turn = |area: Rect, color: [u8; 4]| {
        let is_odd = color.into_iter().fold(0, u8::wrapping_add) % 2;
        for y in area.y as usize..height.min(area.bottom() as usize) {
            for x in area.x as usize..width.min(area.right() as usize) {
                pixels[4 * (y * width + x)] ^= 255 * is_odd;
            }
        }
    };
    for cells in &frame.cells {
        let rows = (cells.colors.len() / cells.columns) as f64;
        for (index, &color) in cells.colors.iter().enumerate() {
            let across = ((index % cells.columns) as f64 + 0.5) / cells.columns as f64;
            let down = ((index / cells.columns) as f64 + 0.5) / rows;
            turn(Rect::around(cells.area.at(across, down), 2.0, cells.area.height / rows), color);
        }
    }
    for mark in &frame.marks {
        let square = |center: Point, side: f64| vec![Rect::around(center, side, side)];
        let areas = match mark {
            Mark::Boxes { areas, .. } => areas.clone(),
            Mark::Card { area, .. } => vec![*area],
            Mark::Lines { segments, width, .. } => {
                segments.iter().flatten().flat_map(|&end| square(end, *width)).collect()
            }
            Mark::Disc { center, radius, .. } => square(*center, 2.0 * radius),
            Mark::Ring { center, radius, width, .. } => square(*center, 2.0 * radius + width),
            Mark::Text { center, size, text, .. } => {
                vec![Rect::around(*center, text.len() as f64, 1.4 * size)]
            }
        };
        areas.into_iter().for_each(|area| turn(area, mark.color().0));
    }
    pixels
}

#[test]
fn a_gif_that_holds_only_what_changed_shows_whole_frames() {
    for board in ["OXXO/OOXO/XOXX", "R.G.B./.G.G../B.B.G./.B.G.R"] {
        let storyboard =
            Storyboard::new(support::figure(board, &[(Key::Chapters, "all")]), Shape::Wide);
        let [width, height] = [storyboard.width, storyboard.height].map(|length| length as usize);
        let times = (0..=2 * storyboard.timeline().steps()).map(|halves| halves as f64 / 2.0);
        let frames: Vec<_> = times.map(|time| storyboard.frame(time, false)).collect();
        let rasterize = move |frame: &Frame| silhouette(frame, width, height);
        let mut encoder = Box::new(Gif::new(&storyboard, Box::new(rasterize)));
        frames.iter().for_each(|frame| encoder.add(frame.clone(), 10));

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(std::io::Cursor::new(encoder.finish())).unwrap();
        let mut screen = vec![[0; 4]; width * height];
        for (number, frame) in frames.iter().enumerate() {
            let patch = decoder.read_next_frame().unwrap().unwrap();
            let pixels = patch.buffer.as_chunks::<4>().0.iter().enumerate();
            for (index, pixel) in pixels.filter(|(_, pixel)| pixel[3] > 0) {
                let y = usize::from(patch.top) + index / usize::from(patch.width);
                let x = usize::from(patch.left) + index % usize::from(patch.width);
                screen[y * width + x] = *pixel;
            }
            assert!(screen.as_flattened() == rasterize(frame), "frame {number} of {board}");
        }
    }
}

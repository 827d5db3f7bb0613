//! How an animation keeps to its size.

mod support;

use paint_grid::export::{Animation, Encoder, SIZE_AIM, Storyboard, svg};
use paint_grid::figure::Key;
use paint_grid::picture::Frame;

fn checkerboard(side: usize, chapters: &str, speed: f64) -> Storyboard {
    let keys = [(Key::Chapters, chapters), (Key::Speed, &speed.to_string())];
    Storyboard::new(support::figure(&support::checkerboard(side), &keys))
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
    fn add(&mut self, _: &Frame, _: u32) {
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
fn only_trials_are_thrown_away() {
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

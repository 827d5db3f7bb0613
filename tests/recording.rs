//! How an animation keeps to its size.

use paint_grid::Puzzle;
use paint_grid::export::{Film, Recording, Reel, SIZE_AIM, Style, svg};
use paint_grid::generate::{Family, Recipe};
use paint_grid::picture::{Frame, Theme};
use paint_grid::text::Language;

fn checkerboard(side: usize, chapters: &str, speed: f64) -> Film {
    let family = Family::Checkerboard;
    let recipe = Recipe { family, rows: side, columns: side, ..Recipe::new(Puzzle::Flood) };
    let board = recipe.boards().next().unwrap();
    let style = Style { chapters, language: Language::English, theme: Theme::LIGHT, speed };
    Film::new(board.script(), board.size(), style)
}

/// How many frames were drawn in all, and the file.
fn record(mut recording: Recording) -> (usize, Vec<u8>) {
    let progress: Vec<f64> = std::iter::from_fn(|| recording.advance()).collect();
    assert!(progress.is_sorted());
    assert_eq!(progress.last(), Some(&1.0));
    (progress.len(), recording.finish())
}

/// A format in which every frame takes the same number of bytes.
struct FlatRate {
    bytes_a_frame: usize,
    file: Vec<u8>,
}

impl Reel for FlatRate {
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

fn at_flat_rate(bytes_a_frame: usize) -> Recording {
    Recording::new(
        checkerboard(20, "all", 0.1),
        Box::new(move |_| Box::new(FlatRate { bytes_a_frame, file: Vec::new() })),
    )
}

#[test]
fn the_largest_svg_keeps_to_the_aim_with_little_work() {
    for (chapters, speed) in [("", 1.0), ("all", 0.1)] {
        let (drawn, file) = record(svg::record(checkerboard(100, chapters, speed)));
        assert!((SIZE_AIM / 3..=SIZE_AIM).contains(&file.len()), "{} bytes", file.len());
        assert!(drawn < 500, "{drawn} frames");
    }
}

#[test]
fn only_rehearsals_are_thrown_away() {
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

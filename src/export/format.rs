//! The kinds and shapes of picture file, and what each can hold.

use crate::grid::Size;
use crate::text::{Language, Message, figure as words, say};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Format {
    Gif,
    Svg,
    Png,
    FilmstripPng,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    /// For a post on a large screen
    Wide,
    /// 1920×1080, with type for the back of a room
    Slide,
    /// Stacked, for a narrow column
    Phone,
}

impl Shape {
    /// How much a picture that is laid out `width` wide is enlarged in its file.
    pub fn scale(self, width: f64) -> f64 {
        match self {
            Self::Wide => 1.0,
            Self::Slide => 1920.0 / width,
            Self::Phone => 2.0,
        }
    }

    /// The bytes that an animation keeps within, unless the pictures that it must have are more.
    pub fn size_aim(self) -> usize {
        match self {
            Self::Wide => 1_000_000,
            Self::Slide => 5_000_000,
            Self::Phone => 2_000_000,
        }
    }

    /// Why an animation of so many bytes has missed that aim, if it has.
    pub fn size_warning(self, bytes: usize, language: Language) -> Option<String> {
        let phrase = words::OVER_SIZE_AIM.of(language);
        let aim = self.size_aim();
        (bytes > aim).then(|| say!(phrase, kilobytes = bytes / 1000, aim = aim / 1_000_000))
    }
}

impl Format {
    /// Refuses a board whose pictures would lose cells, or whose file would be too large to post.
    pub fn check(self, shape: Shape, Size { rows, columns }: Size) -> Result<(), Message> {
        let (format, limit) = match self {
            Self::Svg => (words::SVG, 100),
            Self::FilmstripPng => (words::FILMSTRIP, 200),
            // Only a wide picture can grow with its board.
            _ if shape != Shape::Wide => (words::FIXED_SHAPE, 200),
            Self::Gif => (words::GIF, 512),
            Self::Png => (words::PNG, 1024),
        };
        if rows.max(columns) <= limit {
            return Ok(());
        }
        Err(Message::new(|language| {
            let phrase = words::TOO_LARGE_TO_EXPORT.of(language);
            say!(phrase, rows, columns, format = format.of(language), limit)
        }))
    }
}

//! The kinds of picture file, and what each can hold.

use super::SIZE_AIM;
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
    FilmstripSvg,
}

impl Format {
    /// Refuses a board whose pictures would lose cells, or whose file would be too large to post.
    pub fn check(self, Size { rows, columns }: Size) -> Result<(), Message> {
        let (format, limit) = match self {
            Self::Gif => (words::GIF, 512),
            Self::Svg | Self::FilmstripSvg => (words::SVG, 100),
            Self::Png => (words::PNG, 1024),
            Self::FilmstripPng => (words::FILMSTRIP, 200),
        };
        if rows.max(columns) <= limit {
            return Ok(());
        }
        Err(Message::new(|language| {
            say!(
                words::TOO_LARGE_TO_EXPORT.of(language),
                rows,
                columns,
                format = format.of(language),
                limit
            )
        }))
    }
}

/// Why an animation of so many bytes has missed its aim, if it has.
pub fn size_warning(bytes: usize, language: Language) -> Option<String> {
    (bytes > SIZE_AIM).then(|| say!(words::OVER_SIZE_AIM.of(language), kilobytes = bytes / 1000))
}

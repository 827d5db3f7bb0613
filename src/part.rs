//! Slicing text without `text[range]`.
//!
//! The panic message of that syntax quotes the text, which links in Unicode tables. They would be
//! 2% of the script that blogs embed.

use std::slice::SliceIndex;

pub trait Part {
    fn part(&self, range: impl SliceIndex<str, Output = str>) -> &str;
}

impl Part for str {
    #[inline]
    fn part(&self, range: impl SliceIndex<str, Output = str>) -> &str {
        self.get(range).expect("a range of whole characters")
    }
}

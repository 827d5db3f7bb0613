//! Narration and messages, one file to a language.

#[macro_use]
mod phrase;

#[cfg(feature = "page")]
pub mod check;
mod chinese;
mod english;
#[cfg(feature = "page")]
pub mod generate;
pub mod input;
pub mod words;

pub use phrase::Phrase;

use std::fmt::Display;
use words::Words;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Language {
    #[default]
    #[cfg_attr(feature = "cli", value(name = "en"))]
    English,
    #[cfg_attr(feature = "cli", value(name = "zh"))]
    Chinese,
}

impl Language {
    pub fn words(self) -> &'static Words {
        match self {
            Self::English => &english::WORDS,
            Self::Chinese => &chinese::WORDS,
        }
    }
}

/// Fills in a template, much as `format!` does: `say!(template, count, row = cell.row + 1)`.
macro_rules! say {
    ($template:expr $(, $name:ident $(= $value:expr)?)*) => {
        $crate::text::fill($template, &[$((stringify!($name), &say!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

/// See [`words`] for how a template is written.
pub(crate) fn fill(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut pieces = template.split(['{', '}']);
    let mut sentence = String::new();
    while let Some(literal) = pieces.next() {
        sentence.push_str(literal);
        let Some(slot) = pieces.next() else { break };
        let mut parts = slot.split('|');
        let name = parts.next();
        let value = values.iter().find(|(known, _)| Some(*known) == name);
        let value = value.expect("templates name only the values they are given").1.to_string();
        for character in parts.nth(usize::from(value != "1")).unwrap_or("#").chars() {
            if character == '#' { sentence.push_str(&value) } else { sentence.push(character) }
        }
    }
    sentence
}

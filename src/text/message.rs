//! A finished sentence in both languages, so that it can be kept while the language changes.

use super::{Language, Phrase, fill};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Message {
    en: String,
    zh: String,
}

impl Message {
    pub fn new(write: impl Fn(Language) -> String) -> Self {
        Self { en: write(Language::English), zh: write(Language::Chinese) }
    }

    pub(crate) fn filled(phrase: &Phrase, values: &[(&str, &dyn std::fmt::Display)]) -> Self {
        Self::new(|language| fill(phrase.of(language), values))
    }

    pub fn of(&self, language: Language) -> &str {
        match language {
            Language::English => &self.en,
            Language::Chinese => &self.zh,
        }
    }
}

//! One thing to say, in every language.

use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Language {
    #[default]
    #[cfg_attr(feature = "cli", value(name = "en"))]
    #[serde(rename = "en")]
    English,
    #[cfg_attr(feature = "cli", value(name = "zh"))]
    #[serde(rename = "zh")]
    Chinese,
}

impl Language {
    /// Takes a tag such as `zh-CN`. Any language that we do not speak gets English.
    pub fn from_tag(tag: &str) -> Self {
        let primary = tag.split(['-', '_']).next().unwrap_or_default();
        if primary.eq_ignore_ascii_case("zh") { Self::Chinese } else { Self::English }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }
}

/// In a template, `{name}` is a value, and `{name|one|many}` picks a form by whether that value
/// is 1. In a form, `#` stands for the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    /// In British spelling.
    pub english: &'static str,
    /// Simplified, in the terms that contest write-ups use.
    pub chinese: &'static str,
}

impl Phrase {
    pub fn of(self, language: Language) -> &'static str {
        match language {
            Language::English => self.english,
            Language::Chinese => self.chinese,
        }
    }
}

/// Defines a constant for each `NAME: "English", "中文";`, and a test that they agree.
macro_rules! phrases {
    ($($(#[$note:meta])* $name:ident: $english:literal, $chinese:literal;)*) => {
        $(
            $(#[$note])*
            pub const $name: $crate::text::Phrase =
                $crate::text::Phrase { english: $english, chinese: $chinese };
        )*

        #[test]
        fn both_languages_have_the_same_placeholders() {
            use $crate::text::phrase::placeholders;
            $(assert_eq!(placeholders($english), placeholders($chinese), stringify!($name));)*
        }
    };
}

/// The values that a template prints. One that only picks a form is left out, as Chinese has none.
#[cfg(test)]
pub fn placeholders(template: &str) -> std::collections::BTreeSet<&str> {
    let slots = template.split(['{', '}']).skip(1).step_by(2);
    let printed = slots.filter(|slot| !slot.contains('|') || slot.contains('#'));
    printed.filter_map(|slot| slot.split('|').next()).collect()
}

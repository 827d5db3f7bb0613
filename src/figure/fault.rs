//! Why a figure cannot be shown.

use super::Key;
use crate::input;
use crate::text::{Language, Message};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Fault {
    pub message: Message,
    /// The line and the column, from 1, and the offset in bytes, if a board's text is to blame.
    #[serde(default)]
    pub place: Option<[u32; 3]>,
    /// The key that is to blame, if it is not the board.
    #[serde(default)]
    pub key: Option<Key>,
}

impl Fault {
    pub fn in_key(key: Key, message: Message) -> Self {
        Self { message, place: None, key: Some(key) }
    }

    pub fn about(key: Key, write: impl Fn(Language) -> String) -> Self {
        Self::in_key(key, Message::new(write))
    }
}

impl From<Message> for Fault {
    fn from(message: Message) -> Self {
        Self { message, place: None, key: None }
    }
}

impl From<input::Error> for Fault {
    fn from(error: input::Error) -> Self {
        let place = Some([error.line, error.column, error.offset].map(|number| number as u32));
        Self { place, ..Message::new(|language| error.message(language)).into() }
    }
}

//! Why a figure cannot be shown.

use crate::input;
use crate::text::{Language, Message};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    pub message: Message,
    /// The line and the column, from 1, and the offset in bytes, if a board's text is to blame.
    #[serde(default)]
    pub place: Option<[u32; 3]>,
}

impl Fault {
    pub fn new(write: impl Fn(Language) -> String) -> Self {
        Message::new(write).into()
    }
}

impl From<Message> for Fault {
    fn from(message: Message) -> Self {
        Self { message, place: None }
    }
}

impl From<input::Error> for Fault {
    fn from(error: input::Error) -> Self {
        Self {
            message: Message::new(|language| error.message(language)),
            place: Some([error.line, error.column, error.offset].map(|number| number as u32)),
        }
    }
}

//! The input that a page receives.

use crate::engine::RawInput;
use crate::ui::{Button, Key, KeyPhase, Point};

/// What the player did, with clicks already traced to what was drawn there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key, KeyPhase),
    Click(Button, usize),
    Drag(Button, Option<usize>),
    MouseUp(Button, Option<usize>),
    /// The rows to scroll by, where positive is downwards, and where the pointer is.
    Wheel(i32, Point),
    Paste(String),
}

impl Event {
    /// Returns the key, unless it was being released.
    pub fn pressed(&self) -> Option<Key> {
        match *self {
            Self::Key(key, KeyPhase::Press | KeyPhase::Repeat) => Some(key),
            _ => None,
        }
    }
}

impl From<Event> for RawInput {
    fn from(event: Event) -> Self {
        match event {
            Event::Key(key, phase) => Self::Key(key, phase),
            Event::Click(button, item) => Self::Click(button, item),
            Event::Drag(button, item) => Self::Drag(button, item),
            Event::MouseUp(button, item) => Self::MouseUp(button, item),
            Event::Wheel(rows, _) => Self::Wheel(rows),
            Event::Paste(text) => Self::Paste(text),
        }
    }
}

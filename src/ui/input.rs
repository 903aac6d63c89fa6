//! Keyboard, mouse and paste events, in the same form on every platform.

use super::{Key, Point};

/// One event from the keyboard or the mouse, or a pasted text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key, KeyPhase),
    Mouse(MouseAction, Point),
    #[cfg_attr(windows, allow(dead_code, reason = "the Windows console pastes by typing"))]
    Paste(String),
}

/// Whether a key went down, repeated or came up. Most terminals report only presses, and a repeat as another press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyPhase {
    Press,
    Repeat,
    Release,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseAction {
    /// A button went down.
    Click(Button),
    /// The pointer moved while a button was down.
    Drag(Button),
    Release(Button),
    WheelUp,
    WheelDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Middle,
    Right,
}

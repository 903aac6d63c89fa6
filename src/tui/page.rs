//! The contract for a screen of the program.

use std::time::Instant;

use super::Context;
use crate::engine::RawInput;
use crate::store::Launch;
use crate::ui::{Button, Canvas, Key, KeyPhase, Point};

/// What the player did, with clicks already traced to what was drawn there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key, KeyPhase),
    Click(Button, usize),
    Drag(Button, Option<usize>),
    MouseUp(Button, Option<usize>),
    /// Positive is downwards.
    Wheel(i32, Point),
    Paste(String),
}

impl Event {
    /// The key, unless it was being let go.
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
            Event::Key(key, stroke) => Self::Key(key, stroke),
            Event::Click(button, item) => Self::Click(button, item),
            Event::Drag(button, item) => Self::Drag(button, item),
            Event::MouseUp(button, item) => Self::MouseUp(button, item),
            Event::Wheel(rows, _) => Self::Wheel(rows),
            Event::Paste(text) => Self::Paste(text),
        }
    }
}

/// Where to go next.
#[must_use]
pub enum Nav {
    Stay,
    Push(Box<dyn Page>),
    Back,
    /// Closes everything above the menu, and plays this.
    Play(Box<Launch>),
    Quit,
}

impl Nav {
    pub fn to(page: impl Page + 'static) -> Self {
        Self::Push(Box::new(page))
    }

    pub fn play(launch: Launch) -> Self {
        Self::Play(Box::new(launch))
    }

    /// Goes on, or says why not.
    pub fn or_tell(attempt: Result<Self, impl ToString>) -> Self {
        attempt.unwrap_or_else(|why| Self::to(super::widgets::Message::new(&[why.to_string()])))
    }
}

#[expect(unused_variables, reason = "the names document the defaults")]
pub trait Page {
    fn draw(&self, canvas: &mut Canvas, cx: &Context);

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav;

    /// Called before every frame of the page on top.
    fn wake(&mut self, cx: &mut Context) -> Nav {
        Nav::Stay
    }

    /// When it must next be woken. With `None` the program sleeps until something happens.
    fn deadline(&self, cx: &Context) -> Option<Instant> {
        None
    }

    /// For work that must not delay the frame.
    fn after_frame(&mut self, cx: &mut Context) {}

    /// It has come to the top, for the first time or again.
    fn shown(&mut self, cx: &mut Context) {}

    /// The player has looked away: to another page, another window or the shell.
    fn interrupt(&mut self, why: Interruption, cx: &mut Context) {}

    fn close(self: Box<Self>, cx: &mut Context) {}

    /// It is drawn over the page below, not in place of it.
    fn is_overlay(&self) -> bool {
        false
    }

    fn wants_key_releases(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interruption {
    /// The page cannot be seen.
    Hidden,
    LostFocus,
}

//! The contract for a screen of the program.

use std::time::Instant;

use super::Context;
pub use super::event::Event;
use crate::engine::{GameEntry, Lesson};
use crate::store::Launch;
use crate::ui::Canvas;

/// Where to go next.
#[must_use]
pub enum Nav {
    Stay,
    Push(Box<dyn Page>),
    Back,
    /// Closes everything above the menu, and plays this.
    Play(Box<Launch>),
    /// Opens a lesson. The stack makes this page and the next, since pages that they contain lead to them.
    Lesson(&'static dyn GameEntry, Box<Lesson>),
    /// Opens the page for playing with friends.
    Friends,
    Quit,
}

impl Nav {
    pub fn to(page: impl Page + 'static) -> Self {
        Self::Push(Box::new(page))
    }

    pub fn play(launch: Launch) -> Self {
        Self::Play(Box::new(launch))
    }

    /// Goes where the attempt leads, or shows its error in a message.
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

    /// Returns when the page must next be woken. With `None` the program sleeps until something happens.
    fn deadline(&self, cx: &Context) -> Option<Instant> {
        None
    }

    /// Called after each frame, for work that must not delay it.
    fn after_frame(&mut self, cx: &mut Context) {}

    /// Called when the page comes to the top, for the first time or again.
    fn shown(&mut self, cx: &mut Context) {}

    /// Called when the player looks away: to another page, another window or the shell.
    fn interrupt(&mut self, why: Interruption, cx: &mut Context) {}

    fn close(self: Box<Self>, cx: &mut Context) {}

    /// Whether the page is drawn over the one below, rather than in its place.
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

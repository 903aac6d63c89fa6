//! A stored game on a screen, to be looked at and not played.

use std::time::Duration;

use super::{AnyScreen, Hint, ScreenContext, Session};
use crate::rules::Viewer;

/// A game that a preview, a replay or a review moves through. The screen always shows the step that it is at.
pub struct Playback {
    session: Box<dyn Session>,
    viewer: Viewer,
    pub screen: Box<dyn AnyScreen>,
}

impl Playback {
    pub fn new(mut session: Box<dyn Session>, context: ScreenContext) -> Option<Self> {
        let (viewer, clock) = (session.screen_viewer(), session.notes().clock());
        let context = ScreenContext { watching: true, clock, ..context };
        let screen = session.game().open_screen(session.take_change(viewer), context)?;
        let mut playback = Self { session, viewer, screen };
        playback.follow_viewer();
        Some(playback)
    }

    pub fn session(&self) -> &dyn Session {
        self.session.as_ref()
    }

    pub fn seek(&mut self, step: usize) -> Result<(), String> {
        self.session.seek(step)?;
        self.show_change();
        Ok(())
    }

    /// Replays one step. See [`Session::replay_step`] for the time that it returns.
    pub fn step(&mut self) -> Result<Option<Duration>, String> {
        let pause = self.session.replay_step()?;
        self.show_change();
        Ok(pause)
    }

    /// Marks on the board the move that the player made in this position, and the coach's.
    pub fn compare(&mut self, played: &str, best: &str) {
        self.screen.show_played(played);
        self.screen.show_hint(&Hint::new(vec![best.to_owned()], String::new()));
    }

    /// Lets the screen's animations go on. What it asks for is ignored, since nobody is playing.
    pub fn wake(&mut self) {
        self.screen.wake();
        self.screen.take_requests();
        self.follow_viewer();
    }

    fn show_change(&mut self) {
        self.screen.show(self.session.take_change(self.viewer));
        self.follow_viewer();
    }

    fn follow_viewer(&mut self) {
        let wanted = self.screen.viewer().unwrap_or_else(|| self.session.screen_viewer());
        if std::mem::replace(&mut self.viewer, wanted) != wanted {
            self.screen.show(self.session.take_change(wanted).into_jump());
        }
    }
}

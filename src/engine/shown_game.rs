//! Connects a driver to a screen.

use std::time::Instant;

use super::{AnyScreen, Attention, Driver, RawInput, Request, ScreenContext, ScreenRequest, Update};

/// A game that is being played on a screen. The screen's moves go to the driver, and the driver's changes to the
/// screen, so the caller sees only what neither of them can deal with.
pub struct ShownGame {
    pub driver: Box<dyn Driver>,
    /// `None` until the driver has sent a first view, as in a lobby.
    pub screen: Option<Box<dyn AnyScreen>>,
    /// What each new screen starts with.
    pub context: ScreenContext,
    /// What the screen has asked of the terminal or the page.
    pub screen_requests: Vec<ScreenRequest>,
}

impl ShownGame {
    pub fn new(driver: Box<dyn Driver>, context: ScreenContext) -> Self {
        Self { driver, screen: None, context, screen_requests: Vec::new() }
    }

    /// Returns when the driver or the screen next has something to do.
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.driver.deadline(now).into_iter().chain(self.screen.as_ref().and_then(|screen| screen.next_wake())).min()
    }

    pub fn input(&mut self, input: RawInput) {
        if let Some(screen) = &mut self.screen {
            screen.input(input);
        }
    }

    /// Returns the next update for the caller, after passing on all that comes before it. Call it until it returns
    /// `None`. `is_visible` says whether the player can see the board and act on it.
    pub fn next_update(&mut self, now: Instant, is_visible: bool) -> Option<Update> {
        loop {
            self.forward_requests(now);
            let attention = Attention {
                viewer: self.screen.as_ref().and_then(|screen| screen.viewer()),
                bot_delay: self.screen.as_ref().and_then(|screen| screen.bot_delay()),
                is_visible,
            };
            match (self.driver.poll(now, attention)?, &mut self.screen) {
                (Update::Changed(change), Some(screen)) => screen.show(change),
                (Update::Changed(first), None) => {
                    self.screen = self.driver.game()?.open_screen(first, ScreenContext { now, ..self.context.clone() });
                    return Some(Update::Opened);
                }
                (Update::Closed, _) => {
                    self.screen = None;
                    return Some(Update::Closed);
                }
                (Update::Answer(Err(why)), Some(screen)) => screen.refused(why),
                (update, _) => return Some(update),
            }
        }
    }

    fn forward_requests(&mut self, now: Instant) {
        let Some(screen) = &mut self.screen else { return };
        screen.context_mut().now = now;
        for request in screen.take_requests() {
            match request {
                ScreenRequest::Play(text) => self.driver.request(Request::Move(text), now),
                other => self.screen_requests.push(other),
            }
        }
    }
}

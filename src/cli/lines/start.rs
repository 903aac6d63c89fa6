//! Opens a game for line mode.

use std::time::Instant;

use crate::engine::{Driver, LocalDriver, Session, SetupError, Timing, Waker};
use crate::i18n::tr;
use crate::rules::Effort;
use crate::store::{Launch, Opened, Slot, Store};

/// A driver, and what the player should be told before anything else.
pub struct Start {
    pub driver: Box<dyn Driver>,
    pub notices: Vec<String>,
}

impl Start {
    pub fn new(driver: Box<dyn Driver>) -> Self {
        Self { driver, notices: Vec::new() }
    }

    /// Starts a game of which nothing is stored.
    pub fn unsaved(session: Box<dyn Session>, effort: Effort) -> Self {
        Self::new(Box::new(LocalDriver::new(session, None, Timing::Stepped, effort, Instant::now())))
    }

    /// Starts a game that is saved as it is played, and returns the slot that it got.
    pub fn in_slot(launch: Launch, store: &Store, effort: Effort, as_json: bool) -> Result<(Self, Slot), SetupError> {
        let Opened { session, autosaver, mut notices, resumed, was_unreadable } =
            store.open(launch, None, Waker::default())?;
        notices.extend((resumed && was_unreadable).then(|| tr!("This is its last good copy.")));
        notices.extend((resumed && !was_unreadable && !as_json).then(|| tr!("Your game is as you left it.")));
        let slot = autosaver.slot.clone();
        let driver = LocalDriver::new(session, Some(Box::new(autosaver)), Timing::Stepped, effort, Instant::now());
        Ok((Self { driver: Box::new(driver), notices }, slot))
    }
}

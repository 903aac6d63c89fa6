//! What a front end talks to in order to play a game, wherever that game is.

mod autoplay;
mod hint_job;
mod local;
mod messages;
mod pacer;
mod saving;
mod speed;
mod status;
mod stopwatch;

use std::time::Instant;

pub use hint_job::{HintJob, Timing};
pub use local::LocalDriver;
pub use messages::{Attention, GameEnd, Request, Update};
pub use pacer::Pacer;
pub use saving::{Recorded, Saver};
pub use speed::Speed;
pub use status::{Connection, Player, RoomStatus, Standing, Status};

use super::{GameEntry, Session};

/// Runs a game for one player. It takes requests, returns updates, and says when it next needs to be woken.
///
/// [`LocalDriver`] owns a game on this machine, and the network's driver owns a connection to a host. No method
/// blocks, unless the driver was made with [`Timing::Stepped`].
pub trait Driver: Send {
    /// Returns the game being played. A driver that is still connecting does not know it yet.
    fn game(&self) -> Option<&'static dyn GameEntry>;
    /// Acts on a request. What comes of it is returned by [`Driver::poll`].
    fn request(&mut self, request: Request, now: Instant);
    /// Does whatever is due, and returns the next update. Call it until it returns `None`.
    fn poll(&mut self, now: Instant, attention: Attention) -> Option<Update>;
    /// Returns when [`Driver::poll`] next has something to do. Work on other threads calls the waker instead.
    fn deadline(&self, now: Instant) -> Option<Instant>;
    fn status(&self, now: Instant) -> Status;
    /// Returns the whole game, for saving a copy, trying again or reviewing. A game on a host has none to give.
    fn session(&self) -> Option<&dyn Session>;
    /// Returns who is playing, in a game with other people.
    fn room(&self) -> Option<&RoomStatus>;
    /// Saves a last time and waits for it. The error is a sentence on why the game was not saved.
    fn close(&mut self, now: Instant) -> Result<(), String>;
}

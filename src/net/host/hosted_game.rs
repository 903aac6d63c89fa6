//! The trait through which a room runs its current game.

use std::time::Instant;

use super::members::{MemberId, Members};
use crate::engine::Session;
use crate::net::protocol::Standing;
use crate::rules::Person;

/// A game under way on a host: one table with several seats, or a race. It sends its own updates to the members.
///
/// A player is named by their index among the members. Each error is a sentence in the current language.
pub trait HostedGame: Send {
    /// Starts the clocks, at the beginning and when the first player comes back to a deserted room.
    fn begin(&mut self, members: &Members, now: Instant);
    /// Sends the whole game to someone who has just arrived or come back.
    fn send_whole_game(&mut self, who: MemberId, members: &Members, now: Instant);

    fn play(&mut self, player: usize, text: &str, members: &Members, now: Instant) -> Result<(), String>;
    /// Makes the moves that a player's machine has already shown. Any that the rules refuse are passed over.
    fn play_all(&mut self, player: usize, moves: &[String], members: &Members, now: Instant);
    fn give_up(&mut self, player: usize, members: &Members, now: Instant) -> Result<(), String>;

    /// Returns when the game next does something by itself. It is not asked while the room is deserted.
    fn deadline(&self, members: &Members) -> Option<Instant>;
    /// Does a little of what is due, so that the room can read its events in between.
    fn advance(&mut self, members: &Members, now: Instant);

    /// Returns everyone's result once the game is over, in the order of their seats.
    fn results(&self, members: &Members) -> Option<Vec<Standing>>;
    /// Returns the session that stands for the game in the host's save.
    fn session(&mut self) -> &mut dyn Session;
    /// Returns whether it is time to save. If it is, adds each player's own game to their entry, where they have one.
    /// With `may_wait`, a change that comes soon after the last save can be left for the next.
    fn prepare_save(&mut self, people: &mut Vec<Person>, may_wait: bool) -> bool;
}

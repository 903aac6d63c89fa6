//! What a host asks of a game in progress, seat by seat.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Period, Progress};
use crate::rules::{Dice, Outcome, Seat, Viewer};

/// What one player is sent after a change to a hosted game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeatUpdate {
    /// The player's view, with its list of past events left empty.
    pub view: Value,
    /// The events that the player has not been sent yet.
    pub events: Vec<Value>,
    /// How the game ended for this player.
    pub outcome: Option<Outcome>,
    #[serde(default)]
    pub score: u64,
    /// In a real-time game, the position without its secrets, on which the player's machine plays ahead of the host.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<Value>,
    /// In a real-time game, how many of the moves sent on this connection the position includes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves_seen: Option<u64>,
}

/// The part of a [`Session`](super::Session) that only a host uses. See [`Multiplayer`](super::Multiplayer) for what
/// each game says about these.
pub trait Seating {
    fn seat_count(&self) -> usize;
    /// Returns the public's view of the opening position, from which a lobby shows what is to be played.
    fn public_opening(&self) -> Value;
    /// Gives the first seats to these people, before the first move.
    fn seat_people(&mut self, names: &[String]);

    fn period(&self) -> Period;
    fn waited_for(&self) -> Vec<Seat>;
    fn outcome_for(&self, seat: Seat) -> Option<Outcome>;
    /// Makes a person's move, if it is one for their own seat. The error is a translated sentence.
    fn play_as(&mut self, seat: Seat, text: &str) -> Result<(), String>;
    /// Has a bot move for a seat that is waited for. Returns whether a move was made.
    fn play_bot_as(&mut self, seat: Seat) -> bool;
    /// Moves for a seat whose time has run out. Returns whether a move was made.
    fn pass(&mut self, seat: Seat) -> bool;

    /// Returns how many events there have been since the game was opened on this host.
    fn event_count(&self) -> usize;
    /// Returns the time needed to read what everyone has heard from that event on.
    fn reading_time(&self, from: usize) -> Duration;
    /// Whether a player who comes back needs every past event, because the game's view lists them.
    fn has_history(&self) -> bool;
    /// Returns what a viewer is to be sent, and the `from` to pass next time. The first time, pass 0.
    fn update_for(&self, viewer: Viewer, from: usize) -> (SeatUpdate, usize);
    fn is_in_protocol_1(&self) -> bool;
    /// Rewrites an update for a client of protocol version 1.
    fn for_protocol_1(&self, update: &mut SeatUpdate);

    fn race_progress(&self) -> Progress;
    /// Returns the attacks, in rows of garbage, from that event on.
    fn attacks(&self, from: usize) -> Vec<u32>;
    /// Whether players attack each other, so that the last one left wins.
    fn is_duel(&self) -> bool;
    fn receive_garbage(&mut self, rows: u32, dice: &mut Dice);
    /// Returns the next moves of a bot that plays this game in a race, or none if the game has no such bot.
    fn race_bot_moves(&self) -> Vec<String>;
}

//! What a game adds in order to be played over a network.

use std::ops::Range;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::rules::{Dice, Outcome, Rules, Seat};
use crate::ui::{Hue, Line};

/// How a game is shared over a network.
///
/// A game with several seats is one position on the host, and each player is sent their own seat's view. A game with
/// one seat is a race: each player has a position of their own on the host, and all are dealt from one seed.
/// Views and events travel as JSON, so they must draw the same once they have been read back.
pub trait Multiplayer: Rules<View: DeserializeOwned, Event: Serialize + DeserializeOwned> {
    const HOSTING: Hosting = Hosting::Race;
    /// The values that some options always have in a hosted game.
    const HOSTED_OPTIONS: &[(&str, &str)] = &[];
    /// The options that a host is not offered, because they are about playing at one keyboard.
    const LOCAL_OPTIONS: &[&str] = &[];

    /// Checks a view that came from another machine. If this passes, no screen, coach or wording may panic on it.
    fn is_valid_view(view: &Self::View) -> bool;

    /// Describes what is to be played, from the public's view: briefly for a lobby, or in full for the host's form.
    fn describe_setup(_view: &Self::View, _in_full: bool) -> Vec<Line> {
        Vec::new()
    }

    /// Says how far a player has come in a race. The others see it, so it must not help them with their own game.
    fn progress(&self) -> Progress {
        Progress { figure: "score", value: self.score(), picture: Vec::new() }
    }

    /// Returns a copy of a real-time position that has the same view, and none of its secrets. A player's machine plays
    /// their keys on it at once, without waiting for the host. It must pass [`Rules::validate`] and survive being
    /// serialised. What the dice would have dealt next is simply absent from it, until the host's next copy arrives.
    fn without_secrets(&self) -> Option<Self> {
        None
    }

    /// Returns how many rows of garbage an event sends to another player.
    fn attack(_event: &Self::Event) -> u32 {
        0
    }

    /// Returns the move by which rows of garbage reach a player.
    fn garbage(_rows: u32, _dice: &mut Dice) -> Option<Self::Move> {
        None
    }

    /// Returns the next few moves of a bot that fills a place in a race, with the ticks that it waits between them.
    /// A game that has no such bots returns none.
    fn race_bot(_view: &Self::View, _dice: &mut Dice) -> Vec<Self::Move> {
        Vec::new()
    }

    fn seat_count(&self) -> usize {
        1
    }

    /// Gives the first seats to these people and the rest to bots, before the first move.
    fn seat_people(&mut self, _names: &[String]) {}

    /// Returns the seats that must act before the game can go on, whether people or bots.
    fn waited_for(&self) -> Vec<Seat> {
        vec![Seat::SOLO]
    }

    /// Whether a move is one that this seat may send.
    fn is_move_of(&self, seat: Seat, _played: &Self::Move) -> bool {
        self.waited_for().contains(&seat)
    }

    /// Returns the move that is made for a seat whose time has run out. With `None`, a bot chooses one.
    fn pass(_seat: Seat) -> Option<Self::Move> {
        None
    }

    fn outcome_for(&self, _seat: Seat) -> Option<Outcome> {
        self.outcome()
    }

    /// Returns the stretch of the game that the turn clock is timing now.
    fn period(&self) -> Period {
        Period { name: format!("{:?}", self.waited_for()), secret: None }
    }

    /// Returns how long a person needs to read these events. Bots wait that long before they move.
    fn reading_time(_events: &[Self::Event], _view: &Self::View) -> Duration {
        Duration::ZERO
    }

    /// Gives access to the list of every event that the view's owner has heard, if the view holds one. The list only
    /// ever grows, so the host sends each event once and leaves the list out of the view.
    fn history(_view: &mut Self::View) -> Option<&mut Vec<Self::Event>> {
        None
    }

    /// Whether a client of protocol version 1 knows this game and its board.
    fn is_in_protocol_1(&self) -> bool {
        false
    }

    /// Removes from an update whatever a client of protocol version 1 could not read.
    fn limit_to_protocol_1(_view: &mut Self::View, _events: &mut Vec<Self::Event>) {}
}

/// The ways in which a game can be shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hosting {
    /// The players have seats in one position.
    Table,
    /// Each player has a position of their own, and the best result wins.
    Race,
    /// A race in which the players attack each other, and the last one left wins.
    Duel,
}

/// How far one player has come in a race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress<Name = &'static str> {
    /// What `value` counts: `score`, or a key that [`Game::label`](super::Game::label) translates.
    pub figure: Name,
    pub value: u64,
    /// A small picture as rows of coloured cells, such as Wordle's marks without their letters. It may be empty.
    pub picture: Vec<Vec<Option<Hue>>>,
}

/// A stretch of a game that is timed by one clock.
#[derive(Clone, Debug, PartialEq)]
pub struct Period {
    /// Any text that differs from the name of the period before.
    pub name: String,
    /// The timetable to keep, where it is a secret who is being waited for.
    pub secret: Option<SecretPeriod>,
}

/// The timetable of a secret period, measured in turns from its start.
#[derive(Clone, Debug, PartialEq)]
pub struct SecretPeriod {
    /// How long the period lasts. It must not depend on any secret.
    pub length: f64,
    /// The seats that might be waited for, as far as the public knows.
    pub suspects: Vec<Seat>,
    /// When each seat may act, in the order of the seats. A seat hears nothing until its window opens.
    pub windows: Vec<Range<f64>>,
}

//! Games that are played over a network. One machine has the position, in an [`Authority`]; each
//! player's has a [`Remote`], which is told only that seat's view and events.

mod authority;
mod remote;

use std::any::Any;
use std::ops::Range;
use std::time::Duration;

pub use authority::Authority;
pub use remote::Remote;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::local::Local;
use super::{Game, GameEntry, OptionSpec, Registered, ScreenContext, Session};
use crate::rules::{Outcome, Seat};
use crate::ui::Line;

/// A stretch of a game that has one clock. Everything in it is public, but for the windows.
#[derive(Clone, Debug, PartialEq)]
pub struct Period {
    /// Differs from the last period's.
    pub name: String,
    /// `Some` where it is a secret who is waited for.
    pub secret: Option<Secret>,
}

/// The timetable of a secret period, in turns from its start.
#[derive(Clone, Debug, PartialEq)]
pub struct Secret {
    /// It must not depend on any secret.
    pub length: f64,
    /// The seats that might be waited for, as far as the public knows.
    pub suspects: Vec<Seat>,
    /// By seat, when each may act. A seat hears nothing until its window opens.
    pub windows: Vec<Range<f64>>,
}

/// What one seat is told after a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatUpdate {
    /// With its history left empty.
    pub view: Value,
    /// The history that the seat has not been sent yet.
    pub events: Vec<Value>,
    /// For this seat.
    pub outcome: Option<Outcome>,
}

/// What a game adds in order to be hosted. Its [`Rules::bot_to_act`](crate::rules::Rules) names a
/// seat that is not at the table for the move that ends a secret period.
pub trait Hosted: Game<View: DeserializeOwned, Event: Serialize + DeserializeOwned> {
    /// The options that are about people at one keyboard.
    const LOCAL_OPTIONS: &[&str];

    fn seat_count(&self) -> usize;
    /// Gives the first seats to these people and the rest to bots, before the first move.
    fn seat_people(&mut self, names: &[String]);
    /// A name that is safe to show and fits a seat; `None` if nothing is left of it.
    fn tidy_name(name: &str) -> Option<String>;
    /// What is to be played, from the public's view: briefly for a lobby, or in full for the host's form.
    fn billing(view: &Self::View, in_full: bool) -> Vec<Line>;

    fn period(&self) -> Period;
    /// Person or bot.
    fn waited_for(&self) -> Vec<Seat>;
    fn mover(played: &Self::Move) -> Seat;
    /// Legal for any seat that is waited for.
    fn pass(seat: Seat) -> Self::Move;
    fn outcome_for(&self, seat: Seat) -> Option<Outcome>;
    /// How long a person needs to read these.
    fn reading_time(events: &[Self::Event], view: &Self::View) -> Duration;

    /// Every event that the view's owner has heard. It only ever grows.
    fn history(view: &mut Self::View) -> &mut Vec<Self::Event>;
    /// Vets a view from another machine: if this passes, no screen or coach may panic on it.
    fn is_sound(view: &Self::View) -> bool;
}

/// A [`Hosted`] game in the registry. This is where its type is erased.
pub trait Venue: Sync {
    fn title(&self) -> &'static dyn GameEntry;
    /// The game's options that suit a hosted table.
    fn table_options(&self) -> Vec<OptionSpec>;
    fn tidy_name(&self, name: &str) -> Option<String>;
    /// Puts an [`Authority::poster`] into words.
    fn billing(&self, poster: Value, in_full: bool) -> Vec<Line>;
    /// `None` for another game's session.
    fn preside(&self, session: Box<dyn Session>) -> Option<Box<dyn Authority>>;
    /// Begins with a seat's whole history. `None` if it cannot be read.
    fn follow(&self, whole: SeatUpdate, context: ScreenContext) -> Option<Box<dyn Remote>>;
}

impl<G: Hosted> Venue for Registered<G> {
    fn title(&self) -> &'static dyn GameEntry {
        &Self::NEW
    }

    fn table_options(&self) -> Vec<OptionSpec> {
        let suits =
            |option: &OptionSpec| option.place != super::OptionPlace::Bench && !G::LOCAL_OPTIONS.contains(&option.name);
        G::options().into_iter().filter(suits).collect()
    }

    fn tidy_name(&self, name: &str) -> Option<String> {
        G::tidy_name(name)
    }

    fn billing(&self, poster: Value, in_full: bool) -> Vec<Line> {
        serde_json::from_value(poster)
            .ok()
            .filter(G::is_sound)
            .map(|view| G::billing(&view, in_full))
            .unwrap_or_default()
    }

    fn preside(&self, session: Box<dyn Session>) -> Option<Box<dyn Authority>> {
        let local = (session as Box<dyn Any>).downcast::<Local<G>>().ok()?;
        Some(Box::new(authority::Presiding::new(*local)))
    }

    fn follow(&self, whole: SeatUpdate, context: ScreenContext) -> Option<Box<dyn Remote>> {
        Some(Box::new(remote::Following::<G>::new(whole, context)?))
    }
}

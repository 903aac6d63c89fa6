//! The host's side: the position, and what each seat has been told of it.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Serialize;
use serde_json::Value;

use super::{Hosted, Period, SeatUpdate};
use crate::engine::Session;
use crate::engine::local::{Local, bot_move_at};
use crate::i18n::tr;
use crate::rules::{Mover, Outcome, Playthrough, Seat, Viewer};

pub trait Authority: Send {
    fn session(&self) -> &dyn Session;
    fn session_mut(&mut self) -> &mut dyn Session;
    fn seat_count(&self) -> usize;
    /// The public's view, from which a lobby shows what is to be played.
    fn poster(&self) -> Value;
    /// Gives the first seats to these people, before the first move.
    fn seat_people(&mut self, names: &[String]);

    fn period(&self) -> Period;
    fn waited_for(&self) -> Vec<Seat>;
    /// Makes a person's move, if it is for their own seat. The error is a translated sentence.
    fn play(&mut self, seat: Seat, text: &str) -> Result<(), String>;
    /// Has a bot move for a seat that is waited for. Returns whether a move was made.
    fn play_bot(&mut self, seat: Seat) -> bool;
    fn pass(&mut self, seat: Seat) -> bool;
    /// Ends a secret period in which nobody is waited for any more.
    fn proceed(&mut self) -> bool;
    /// The time to read what the whole table has heard since the last call.
    fn take_reading_time(&mut self) -> Duration;

    /// What has changed for a seat since the last call; `None` if nothing that it may know has.
    fn update(&mut self, seat: Seat) -> Option<SeatUpdate>;
    /// All that [`Authority::update`] has given for a seat, and nothing newer.
    fn retell(&self, seat: Seat) -> Option<SeatUpdate>;
}

struct Known<G: Hosted> {
    /// Without its history.
    view: G::View,
    history: Vec<G::Event>,
    outcome: Option<Outcome>,
}

fn json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

impl<G: Hosted> Known<G> {
    fn update(&self, from: usize) -> SeatUpdate {
        SeatUpdate {
            view: json(&self.view),
            events: self.history.iter().skip(from).map(json).collect(),
            outcome: self.outcome,
        }
    }
}

pub(super) struct Presiding<G: Hosted> {
    local: Local<G>,
    known: BTreeMap<Seat, Known<G>>,
}

impl<G: Hosted> Presiding<G> {
    pub fn new(local: Local<G>) -> Self {
        Self { local, known: BTreeMap::new() }
    }

    fn make(&mut self, played: G::Move) -> bool {
        self.local.make(played, Mover::Bot).inspect_err(|why| log::error!("the host's move was refused: {why}")).is_ok()
    }
}

impl<G: Hosted> Authority for Presiding<G> {
    fn session(&self) -> &dyn Session {
        &self.local
    }

    fn session_mut(&mut self) -> &mut dyn Session {
        &mut self.local
    }

    fn seat_count(&self) -> usize {
        self.local.position().seat_count()
    }

    fn poster(&self) -> Value {
        json(&self.local.playthrough.start().view(Viewer::Public))
    }

    fn seat_people(&mut self, names: &[String]) {
        let mut start = self.local.playthrough.start().clone();
        start.seat_people(names);
        self.local.playthrough = Playthrough::new(start);
    }

    fn period(&self) -> Period {
        self.local.position().period()
    }

    fn waited_for(&self) -> Vec<Seat> {
        self.local.position().waited_for()
    }

    fn play(&mut self, seat: Seat, text: &str) -> Result<(), String> {
        let played = G::parse(text.trim()).map_err(|refusal| refusal.to_string())?;
        if G::mover(&played) != seat {
            return Err(tr!("You can move only for seat {seat}.", seat));
        }
        self.local.make(played, Mover::Player)
    }

    fn play_bot(&mut self, seat: Seat) -> bool {
        let local = &self.local;
        let chosen = bot_move_at(local.position(), seat, *local.notes.seed, local.playthrough.cursor());
        chosen.is_some_and(|chosen| self.make(chosen)) || self.pass(seat)
    }

    fn pass(&mut self, seat: Seat) -> bool {
        self.make(G::pass(seat))
    }

    fn proceed(&mut self) -> bool {
        self.local.play_bot()
    }

    fn take_reading_time(&mut self) -> Duration {
        let told = std::mem::take(&mut self.local.news).events.into_iter();
        let heard: Vec<_> = told.filter(|told| told.to.includes(Viewer::Public)).map(|told| told.event).collect();
        if heard.is_empty() { Duration::ZERO } else { G::reading_time(&heard, &self.local.view(Viewer::Public)) }
    }

    fn update(&mut self, seat: Seat) -> Option<SeatUpdate> {
        let position = self.local.position();
        let mut view = position.view(Viewer::Seat(seat));
        let history = std::mem::take(G::history(&mut view));
        let (now, before) = (Known { view, history, outcome: position.outcome_for(seat) }, self.known.get(&seat));
        if before.is_some_and(|before| before.history.len() == now.history.len() && before.view == now.view) {
            return None;
        }
        let update = now.update(before.map_or(0, |before| before.history.len()));
        self.known.insert(seat, now);
        Some(update)
    }

    fn retell(&self, seat: Seat) -> Option<SeatUpdate> {
        self.known.get(&seat).map(|known| known.update(0))
    }
}

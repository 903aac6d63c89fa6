//! Answers a host's questions about a game, from what the game says in [`Multiplayer`](crate::engine::Multiplayer).

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::TypedSession;
use crate::engine::tasks::bot_dice;
use crate::engine::{Game, Hosting, Period, Progress, SeatUpdate, Seating, Session};
use crate::i18n::tr;
use crate::rules::{Dice, Mover, Outcome, Playthrough, Seat, Thinking, Viewer};

fn json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

impl<G: Game> TypedSession<G> {
    /// Returns the events from number `from` on that a viewer has heard. A host never takes them, so they add up.
    fn heard_by(&self, viewer: Viewer, from: usize) -> impl Iterator<Item = &G::Event> {
        self.events.iter().skip(from).filter(move |told| told.to.includes(viewer)).map(|told| &told.event)
    }
}

impl<G: Game> Seating for TypedSession<G> {
    fn seat_count(&self) -> usize {
        self.position().seat_count()
    }

    fn public_opening(&self) -> Value {
        // Even a view of the opening would let someone in the lobby of a race start early.
        if self.seat_count() > 1 { json(&self.playthrough.start().view(Viewer::Public)) } else { Value::Null }
    }

    fn seat_people(&mut self, names: &[String]) {
        let mut start = self.playthrough.start().clone();
        start.seat_people(names);
        self.playthrough = Playthrough::new(start);
    }

    fn period(&self) -> Period {
        self.position().period()
    }

    fn waited_for(&self) -> Vec<Seat> {
        self.position().waited_for()
    }

    fn outcome_for(&self, seat: Seat) -> Option<Outcome> {
        if self.notes.gave_up { self.outcome() } else { self.position().outcome_for(seat) }
    }

    fn play_as(&mut self, seat: Seat, text: &str) -> Result<(), String> {
        let played = G::parse(text.trim()).map_err(|refusal| refusal.to_string())?;
        if !self.position().is_move_of(seat, &played) {
            return Err(tr!("You can move only for seat {seat}, and only in your turn.", seat));
        }
        if G::is_help(&played) {
            return Err(tr!("There is no help in a match against friends."));
        }
        self.make_move(played, Mover::Player)
    }

    fn play_bot_as(&mut self, seat: Seat) -> bool {
        let task = self.bots.move_task(self.position(), seat, *self.notes.seed, self.playthrough.cursor());
        let chosen = task(&Thinking::default()).into_iter().chain(G::pass(seat).map(|pass| pass.to_string()));
        chosen.collect::<Vec<_>>().iter().any(|text| self.play_for_bot(text))
    }

    fn pass(&mut self, seat: Seat) -> bool {
        match G::pass(seat) {
            Some(pass) => self.play_for_bot(&pass.to_string()),
            None => self.play_bot_as(seat),
        }
    }

    fn event_count(&self) -> usize {
        self.events.len()
    }

    fn reading_time(&self, from: usize) -> Duration {
        let heard: Vec<G::Event> = self.heard_by(Viewer::Public, from).cloned().collect();
        if heard.is_empty() { Duration::ZERO } else { G::reading_time(&heard, &self.view_of(Viewer::Public)) }
    }

    fn has_history(&self) -> bool {
        G::history(&mut self.view_of(Viewer::Public)).is_some()
    }

    fn update_for(&self, viewer: Viewer, from: usize) -> (SeatUpdate, usize) {
        let mut view = self.view_of(viewer);
        let (events, next) = match G::history(&mut view).map(std::mem::take) {
            Some(history) => (history.iter().skip(from).map(json).collect(), history.len()),
            None => (self.heard_by(viewer, from).map(json).collect(), self.events.len()),
        };
        let outcome = if let Viewer::Seat(seat) = viewer { self.outcome_for(seat) } else { None };
        let position = self.position().without_secrets().filter(|_| outcome.is_none()).as_ref().map(json);
        (SeatUpdate { view: json(&view), events, outcome, score: self.score(), position, moves_seen: None }, next)
    }

    fn is_in_protocol_1(&self) -> bool {
        self.position().is_in_protocol_1()
    }

    fn for_protocol_1(&self, update: &mut SeatUpdate) {
        let events = Vec::deserialize(Value::from(update.events.clone()));
        if let (Ok(mut view), Ok(mut events)) = (G::View::deserialize(&update.view), events) {
            G::limit_to_protocol_1(&mut view, &mut events);
            (update.view, update.events) = (json(&view), events.iter().map(json).collect());
        }
    }

    fn race_progress(&self) -> Progress {
        self.position().progress()
    }

    fn attacks(&self, from: usize) -> Vec<u32> {
        self.heard_by(Viewer::Moderator, from).map(G::attack).filter(|&rows| rows > 0).collect()
    }

    fn is_duel(&self) -> bool {
        G::HOSTING == Hosting::Duel
    }

    fn receive_garbage(&mut self, rows: u32, dice: &mut Dice) {
        let _already_out = G::garbage(rows, dice).map(|garbage| self.make_move(garbage, Mover::Bot));
    }

    fn race_bot_moves(&self) -> Vec<String> {
        // Each racer's game has an id of its own, so two bots on one seed do not play alike.
        let mut dice = Dice::stream(bot_dice(*self.notes.seed, self.playthrough.cursor()).roll(), &self.notes.id);
        G::race_bot(&self.view_of(Viewer::Seat(Seat::SOLO)), &mut dice).iter().map(ToString::to_string).collect()
    }
}

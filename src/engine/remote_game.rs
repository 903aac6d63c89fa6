//! One player's copy of a game whose position is on a host.

use std::collections::VecDeque;

use serde_json::Value;

use super::any_view::TypedView;
use super::tasks::{SharedCoach, Task};
use super::{Change, ChangeKind, Game, Hint, SeatUpdate};
use crate::rules::{Pace, Seat, Viewer};

const OWN_VIEW: Viewer = Viewer::Seat(Seat::SOLO);

/// Turns a host's updates into changes. In a real-time game it also plays the player's moves ahead of the host, so
/// that a key never waits for the network.
pub trait RemoteGame: Send {
    /// Reads an update. Returns `None`, with nothing changed, if it is not a sound one of this game.
    fn receive(&mut self, update: SeatUpdate) -> Option<Change>;
    /// Makes a move at once, on this machine's copy of the position. Unless it is refused, it must be sent to the host.
    fn play_ahead(&mut self, text: &str) -> Result<Change, String>;
    fn pace(&self) -> Option<Pace>;
    /// Returns the text of the move in which `count` ticks pass.
    fn ticks(&self, count: u32) -> Option<String>;
    /// Returns the work of finding a hint from the latest view.
    fn hint_task(&self) -> Option<Task<Hint>>;
}

pub(super) struct TypedRemoteGame<G: Game> {
    /// The latest view from the host, with its whole history.
    view: Option<G::View>,
    /// The host's latest position, with the unconfirmed moves made on it.
    predicted: Option<G>,
    /// The moves that the host has not confirmed yet, the oldest first.
    unconfirmed: VecDeque<G::Move>,
    confirmed: u64,
    coach: SharedCoach<G>,
}

impl<G: Game> Default for TypedRemoteGame<G> {
    fn default() -> Self {
        Self { view: None, predicted: None, unconfirmed: VecDeque::new(), confirmed: 0, coach: SharedCoach::default() }
    }
}

impl<G: Game> TypedRemoteGame<G> {
    /// Starts again from the host's position, and repeats the moves that were still on their way when it was sent.
    fn predict_from(&mut self, mut position: G, moves_seen: u64) -> Change {
        let newly_confirmed = moves_seen.saturating_sub(self.confirmed).min(self.unconfirmed.len() as u64);
        self.unconfirmed.drain(..newly_confirmed as usize);
        self.confirmed = moves_seen;
        for played in &self.unconfirmed {
            let _the_host_will_refuse_it_too = position.apply(played);
        }
        let view = TypedView::<G>::boxed(position.view(OWN_VIEW), Vec::new());
        let change = Change { kind: ChangeKind::Background, outcome: None, score: position.score(), view };
        self.predicted = Some(position);
        change
    }
}

impl<G: Game> RemoteGame for TypedRemoteGame<G> {
    fn receive(&mut self, update: SeatUpdate) -> Option<Change> {
        let mut view: G::View = serde_json::from_value(update.view).ok()?;
        let events: Vec<G::Event> = serde_json::from_value(Value::Array(update.events)).ok()?;
        if let Some(history) = G::history(&mut view) {
            let earlier = self.view.as_mut().and_then(G::history).map_or(&[][..], |earlier| earlier);
            *history = [earlier, &events].concat();
        }
        let position = update.position.map(serde_json::from_value::<G>).transpose().ok()?;
        if !G::is_valid_view(&view) || position.as_ref().is_some_and(|position| position.validate().is_err()) {
            return None;
        }
        let is_first = self.view.replace(view.clone()).is_none();
        let mut change = if let Some(position) = position {
            self.predict_from(position, update.moves_seen.unwrap_or(0))
        } else {
            // The events of moves that were played ahead have been shown already.
            let events = if self.predicted.take().is_some() { Vec::new() } else { events };
            let kind = if events.is_empty() { ChangeKind::Background } else { ChangeKind::Move };
            Change { kind, outcome: update.outcome, score: update.score, view: TypedView::<G>::boxed(view, events) }
        };
        if is_first {
            change.kind = ChangeKind::Jump;
        }
        Some(change)
    }

    fn play_ahead(&mut self, text: &str) -> Result<Change, String> {
        let position = self.predicted.as_mut().ok_or_else(|| crate::i18n::tr!("The game is over."))?;
        let played = G::parse(text.trim()).map_err(|refusal| refusal.to_string())?;
        let events = position.apply(&played).map_err(|refusal| refusal.to_string())?;
        let kind = if G::ticks_in(&played).is_some() { ChangeKind::Background } else { ChangeKind::Move };
        self.unconfirmed.push_back(played);
        let view = TypedView::<G>::boxed(position.view(OWN_VIEW), events.into_iter().map(|told| told.event).collect());
        // Only the host says that a game has ended.
        Ok(Change { kind, outcome: None, score: position.score(), view })
    }

    fn pace(&self) -> Option<Pace> {
        self.predicted.as_ref()?.pace()
    }

    fn ticks(&self, count: u32) -> Option<String> {
        G::tick(count).map(|ticks| ticks.to_string())
    }

    fn hint_task(&self) -> Option<Task<Hint>> {
        self.view.clone().map(|view| self.coach.hint_task(view))
    }
}

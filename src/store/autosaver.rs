//! Saves a game as it is played. The writing is done on another thread, so the disk never delays a key.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use jiff::Timestamp;

use super::deals::{DealId, Seen};
use super::lock::Lock;
use super::writer::{Ended, Failure, Shared, Writer};
use super::{Slot, Store};
use crate::engine::{Recorded, Saver, Session, Waker};
use crate::files::cause_of;
use crate::i18n::{Language, tr};
use crate::rules::{Assistance, GameResult, Statistics};

/// Saves one game in the background as it is played. It holds the slot's lock, and dropping it waits for the last
/// write.
pub struct Autosaver {
    pub slot: Slot,
    store: Store,
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
    was_over: bool,
    /// How much of the deal the writer has been told that the player has seen.
    noted_seen: Option<Seen>,
    /// Whether the writer has been given the provisional result of a game that is won and goes on.
    has_noted_win: bool,
    /// The failure that the player was last told of.
    reported_failure: Option<Failure>,
}

impl Autosaver {
    /// Starts the writing thread. `wake` is called when writing starts to fail, and when it works again.
    pub(super) fn new(store: &Store, session: &dyn Session, slot: Slot, lock: Lock, wake: Waker) -> Self {
        let (shared, language) = (Arc::<Shared>::default(), Language::current());
        let writer = Writer::new(store.clone(), session.game(), (slot.clone(), lock), Arc::clone(&shared), wake);
        let spawned = thread::Builder::new().spawn(move || language.during(|| writer.run()));
        let thread = spawned.map_err(|error| shared.pending().failure = Some(Failure::Save(cause_of(&error)))).ok();
        Self {
            slot,
            store: store.clone(),
            shared,
            thread,
            was_over: session.outcome().is_some() && session.notes().counted,
            noted_seen: None,
            has_noted_win: false,
            reported_failure: None,
        }
    }

    fn failure(&self) -> Option<Failure> {
        self.shared.pending().failure.clone()
    }

    fn stop(&mut self) {
        self.shared.pending().stop = true;
        self.shared.changed.notify_one();
        let _reported_by_the_panic_hook = self.thread.take().map(JoinHandle::join);
    }

    /// Takes the result of a game that has just ended. If the same deal has been played to its end in another window
    /// meanwhile, this game was a retry.
    fn take_result(&self, session: &mut dyn Session) -> Option<GameResult> {
        let is_new_ending = session.outcome().is_some() && !session.notes().counted;
        if is_new_ending && self.store.seen_of(session.game(), &DealId::of(session)) == Some(Seen::Ended) {
            session.notes_mut().help.insert(Assistance::Retry);
        }
        session.take_result()
    }

    /// Returns a result together with the statistics that include it. Call it before the result is written, or it would
    /// count twice.
    fn add_to_statistics(&self, session: &dyn Session, result: GameResult) -> Recorded {
        let mut statistics: Statistics = if session.is_win_secured() {
            // It replaces the result that was recorded when the win was secured.
            self.store.results(session.game(), Some(result.clone())).into_iter().collect()
        } else {
            let mut statistics = self.store.statistics(session.game());
            statistics.add(result.clone());
            statistics
        };
        Recorded { stats: statistics.tables.remove(&result.report.table).unwrap_or_default(), result }
    }

    /// Returns how much of its deal a game has shown, if that is more than has been noted.
    fn newly_seen(&mut self, session: &dyn Session) -> Option<(DealId, Seen)> {
        // A real-time game shows what is coming before its first move.
        let has_begun = !session.is_untouched() || session.pace().is_some();
        let seen = if session.outcome().is_some() { Some(Seen::Ended) } else { has_begun.then_some(Seen::Begun) };
        // A position that was set up by hand shows nothing of the deal that its seed gives.
        let is_seeds_deal = !session.notes().help.contains(&Assistance::SetUpByHand) && session.is_recorded();
        let seen = seen.filter(|_| is_seeds_deal && seen > self.noted_seen)?;
        self.noted_seen = Some(seen);
        Some((DealId::of(session), seen))
    }
}

impl Saver for Autosaver {
    fn save(&mut self, session: &mut dyn Session) -> Option<Recorded> {
        session.notes_mut().last_played = Timestamp::now();
        let (result, is_over) = (self.take_result(session), session.outcome().is_some());
        let recorded = result.clone().map(|result| self.add_to_statistics(session, result));
        let just_ended = is_over && !self.was_over;
        self.was_over = is_over;
        if just_ended {
            session.remember(&self.store.blobs());
        }
        let secured_win = secured_win(session).filter(|_| !self.has_noted_win);
        self.has_noted_win |= secured_win.is_some();
        let (seen, snapshot) = (self.newly_seen(session), session.snapshot());
        let id = session.notes().id.clone();
        let ended = just_ended.then(|| Ended { id, is_first: result.is_some(), game: session.snapshot() });
        let mut pending = self.shared.pending();
        pending.latest = Some(snapshot);
        pending.results.extend(secured_win.into_iter().chain(result));
        pending.endings.extend(ended);
        pending.seen = seen.or(pending.seen.take());
        drop(pending);
        self.shared.changed.notify_one();
        recorded
    }

    fn is_failing(&self) -> bool {
        matches!(self.failure(), Some(Failure::Save(_)))
    }

    fn take_new_failure(&mut self) -> Option<String> {
        let failure = self.failure();
        let is_new = std::mem::replace(&mut self.reported_failure, failure.clone()) != failure;
        failure.filter(|_| is_new).map(|failure| match failure {
            Failure::Save(why) => tr!("The game is not being saved: {why}", why),
            Failure::Result(why) => unrecorded_notice(&why),
        })
    }

    fn close(&mut self, session: &mut dyn Session) -> Result<(), String> {
        // The score may have grown since the win was secured.
        self.has_noted_win = false;
        self.save(session);
        self.shared.pending().empties_slot = self.was_over;
        self.stop();
        match self.failure() {
            None => Ok(()),
            Some(Failure::Save(why)) => Err(tr!("The game was not saved: {why}", why)),
            Some(Failure::Result(why)) => Err(unrecorded_notice(&why)),
        }
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        self.stop();
    }
}

fn unrecorded_notice(why: &str) -> String {
    tr!("The result is not recorded yet, and will be once this file can be written: {why}", why)
}

/// Returns the result of a game that has been won but goes on. It stands until the game's ending replaces it.
pub(super) fn secured_win(session: &dyn Session) -> Option<GameResult> {
    let is_due = session.is_win_secured() && session.outcome().is_none() && !session.notes().counted;
    is_due.then(|| GameResult::provisional_win(session.notes(), session.report()))
}

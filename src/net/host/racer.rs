//! One player's game in a race, as the host keeps and checks it.

use std::cmp::Ordering;
use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::engine::Session;
use crate::net::protocol::{FromHost, Standing};
use crate::rules::{Outcome, Seat, Viewer};
use crate::ui::Hue;

/// How far a player's ticks may fall behind the host's clock before the host passes them itself. It covers a client's
/// countdown, the network's delay and a stall, and it keeps anyone from playing in slow motion.
const ALLOWED_LAG: Duration = Duration::from_secs(5);
/// Bots wait this long at the start, as people do for their countdown.
const BOT_COUNTDOWN: Duration = Duration::from_millis(1500);
/// The least time between the host's own ticks for a player who has fallen behind.
const CATCH_UP_INTERVAL: Duration = Duration::from_millis(200);

/// One person or bot in a race, with the host's copy of their game.
pub struct Racer {
    pub name: String,
    pub session: Box<dyn Session>,
    /// The moves that a bot has planned. A person has `None`.
    bot_moves: Option<VecDeque<String>>,
    /// The time up to which this game's ticks have been played.
    ticked_to: Instant,
    /// The time up to which this game's clock has been counted.
    counted_to: Instant,
    /// The index of the first event that has not been sent to the player.
    next_event: usize,
    /// The index of the first event that has not been searched for attacks.
    next_attack: usize,
    /// How many moves the client has sent in batches on its present connection. The client shows its moves before the
    /// host has them, and this count tells it which ones the host's position includes.
    pub moves_seen: u64,
    /// In a duel, how many players were out before this one.
    pub out_after: Option<usize>,
    /// Whether this is the last player left in a duel.
    pub is_last_standing: bool,
}

impl Racer {
    pub fn new(name: String, session: Box<dyn Session>, is_bot: bool, now: Instant) -> Self {
        Self {
            name,
            session,
            bot_moves: is_bot.then(VecDeque::new),
            ticked_to: now,
            counted_to: now,
            next_event: 0,
            next_attack: 0,
            moves_seen: 0,
            out_after: None,
            is_last_standing: false,
        }
    }

    pub fn is_bot(&self) -> bool {
        self.bot_moves.is_some()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.is_last_standing { Some(Outcome::Won) } else { self.session.outcome() }
    }

    /// Restarts the ticks and the clock after a break, which neither of them counts.
    pub fn resume(&mut self, now: Instant) {
        (self.ticked_to, self.counted_to) = (if self.is_bot() { now + BOT_COUNTDOWN } else { now }, now);
    }

    /// Restarts the ticks after the player was away. The clock counts the absence, since they could think meanwhile.
    pub fn reconnect(&mut self, now: Instant) {
        (self.ticked_to, self.moves_seen) = (now, 0);
    }

    pub fn play(&mut self, text: &str, now: Instant) -> Result<(), String> {
        if self.outcome().is_none() {
            self.session.notes_mut().add_time(now.saturating_duration_since(self.counted_to));
            self.counted_to = now;
        }
        let ticked = self.session.pace().zip(self.session.ticks_in(text)).map(|(pace, ticks)| pace.tick * ticks);
        self.session.play_as(Seat::SOLO, text)?;
        self.ticked_to += ticked.unwrap_or_default();
        Ok(())
    }

    /// Returns when the host must next move in this game: for a bot, or for a person who has fallen behind.
    pub fn deadline(&self) -> Option<Instant> {
        let pace = self.session.pace().filter(|_| self.outcome().is_none())?;
        let next_event = (pace.tick * pace.due_in).max(CATCH_UP_INTERVAL);
        Some(self.ticked_to + if self.is_bot() { Duration::ZERO } else { ALLOWED_LAG + next_event })
    }

    /// Makes the move that [`Racer::deadline`] was for.
    pub fn advance(&mut self, now: Instant) {
        let Some(pace) = self.session.pace() else { return };
        if let Some(bot_moves) = &mut self.bot_moves {
            if bot_moves.is_empty() {
                bot_moves.extend(self.session.race_bot_moves());
            }
            if bot_moves.pop_front().is_some_and(|text| self.play(&text, now).is_ok()) {
                return;
            }
            self.bot_moves = Some(VecDeque::new());
        }
        let ticks = pace.due_in.max((CATCH_UP_INTERVAL.as_nanos() / pace.tick.as_nanos().max(1)) as u32);
        self.session.pass_ticks(ticks);
        self.ticked_to += pace.tick * ticks;
    }

    /// Returns the attacks that this player has made since the last call.
    pub fn take_attacks(&mut self) -> Vec<u32> {
        self.session.attacks(std::mem::replace(&mut self.next_attack, self.session.event_count()))
    }

    pub fn take_update(&mut self) -> FromHost {
        let (mut update, next_event) = self.session.update_for(Viewer::Seat(Seat::SOLO), self.next_event);
        self.next_event = next_event;
        update.outcome = self.outcome();
        if self.is_last_standing {
            update.position = None;
        }
        update.moves_seen = update.position.is_some().then_some(self.moves_seen);
        FromHost::Update { update, ms_left: None }
    }

    /// Orders two finished games, the better first.
    pub fn compare(&self, other: &Self) -> Ordering {
        if self.session.is_duel() {
            return other.out_after.unwrap_or(usize::MAX).cmp(&self.out_after.unwrap_or(usize::MAX));
        }
        match (self.session.report().rank, other.session.report().rank) {
            (Some(own), Some(theirs)) if own.beats(theirs) => Ordering::Less,
            (Some(own), Some(theirs)) if theirs.beats(own) => Ordering::Greater,
            (Some(_), Some(_)) => self.session.notes().clock_ms.cmp(&other.session.notes().clock_ms),
            (own, theirs) => theirs.is_some().cmp(&own.is_some()),
        }
    }

    pub fn standing(&self) -> Standing {
        let progress = self.session.race_progress();
        let cell = |hue: &Option<Hue>| hue.and_then(|hue| char::from_digit(hue as u32, 10)).unwrap_or(' ');
        Standing {
            name: self.name.clone(),
            figure: progress.figure.to_owned(),
            value: progress.value,
            picture: progress.picture.iter().map(|row| row.iter().map(cell).collect()).collect(),
            outcome: self.outcome(),
            rank: self.outcome().filter(|_| !self.session.is_duel()).and_then(|_| self.session.report().rank),
            place: None,
        }
    }
}

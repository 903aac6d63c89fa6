//! A game under way: who moves when, and who is told of it.

use std::time::{Duration, Instant};

use super::members::Members;
use super::timetable::Timetable;
use crate::engine::{Authority, SeatUpdate};
use crate::i18n::tr;
use crate::net::protocol::FromHost;
use crate::rules::Seat;

/// A move that the host cannot make is tried again after this, rather than at once for ever.
const RETRY: Duration = Duration::from_secs(1);

/// What the host does by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// A seat's window has opened.
    Tell,
    Bot(Seat),
    Pass(Seat),
    Proceed,
}

pub struct Round {
    timetable: Timetable,
    turn_seconds: u16,
    /// Bots wait until then, so that people can read what has been said.
    read_by: Instant,
    stuck_until: Instant,
    /// When the seats were last told their news.
    told_at: Instant,
}

impl Round {
    /// Starts the present period's clock, and tells everyone how things stand.
    pub fn begin(game: &mut dyn Authority, members: &Members, turn_seconds: u16, now: Instant) -> Self {
        let timetable = Timetable::new(game.period(), game.waited_for(), turn_seconds, &members.people(), now);
        let mut round = Self { timetable, turn_seconds, read_by: now, stuck_until: now, told_at: now };
        round.tell(game, members, true, now);
        round
    }

    /// After any move.
    fn publish(&mut self, game: &mut dyn Authority, members: &Members, now: Instant) {
        if self.timetable.is_for(&game.period()) && game.session().outcome().is_none() {
            self.tell(game, members, false, now);
        } else {
            *self = Self::begin(game, members, self.turn_seconds, now);
        }
        let reading_time = game.take_reading_time();
        if members.0.iter().any(|member| member.person.paced && member.peer.is_some()) {
            self.read_by = self.read_by.max(now + reading_time);
        }
    }

    /// A seat whose view is as it was gets nothing, so no traffic betrays a secret move.
    fn tell(&mut self, game: &mut dyn Authority, members: &Members, is_opening: bool, now: Instant) {
        let waited = game.waited_for();
        for (seat, member) in members.seated().filter(|&(seat, _)| is_opening || self.timetable.opens(seat) <= now) {
            if let Some(update) = game.update(seat) {
                member.send(&self.update(update, seat, &waited, members, now));
            }
        }
        self.told_at = now;
    }

    /// The whole game so far, for someone who has come back.
    pub fn retell(&self, game: &dyn Authority, seat: Seat, members: &Members, now: Instant) -> Option<FromHost> {
        Some(self.update(game.retell(seat)?, seat, &game.waited_for(), members, now))
    }

    fn update(&self, update: SeatUpdate, seat: Seat, waited: &[Seat], members: &Members, now: Instant) -> FromHost {
        let is_asked = waited.contains(&seat) && self.timetable.opens(seat) <= now;
        let awaits_a_person = waited.iter().any(|&seat| members.in_seat(seat).is_some());
        let until = match self.timetable.held_until() {
            _ if update.outcome.is_some() => None,
            Some(end) if !is_asked => Some(end),
            _ => self.timetable.deadline(seat).filter(|_| awaits_a_person),
        };
        FromHost::Update { update, ms_left: until.map(|until| until.saturating_duration_since(now).as_millis() as u64) }
    }

    pub fn play(&mut self, game: &mut dyn Authority, members: &Members, seat: Seat, text: &str) -> Result<(), String> {
        // The rules' own answer would tell whether those who act earlier have done so.
        if Instant::now() < self.timetable.opens(seat) {
            return Err(tr!("Wait: your eyes are still closed."));
        }
        game.play(seat, text)?;
        self.publish(game, members, Instant::now());
        Ok(())
    }

    pub fn next_duty(&self, game: &dyn Authority, members: &Members) -> Option<(Instant, Duty)> {
        let (waited, held_until) = (game.waited_for(), self.timetable.held_until());
        // In a secret period a pause would eat into the time of whoever acts next.
        let bots_move = if held_until.is_some() { self.told_at } else { self.read_by };
        let moves = waited.iter().flat_map(|&seat| match members.in_seat(seat) {
            None => [Some((bots_move, Duty::Bot(seat))), None],
            Some(member) if member.peer.is_some() => {
                [None, self.timetable.deadline(seat).map(|at| (at, Duty::Pass(seat)))]
            }
            Some(member) => {
                let missed_from = self.timetable.deadline(seat).unwrap_or(member.missed_from).min(member.missed_from);
                [Some((missed_from.max(bots_move), Duty::Bot(seat))), None]
            }
        });
        let end = held_until.filter(|_| waited.is_empty()).map(|at| (at.max(self.read_by), Duty::Proceed));
        let windows = members.seated().map(|(seat, _)| self.timetable.opens(seat)).filter(|&at| at > self.told_at);
        let duties = windows.map(|at| (at, Duty::Tell)).chain(moves.flatten()).chain(end);
        duties.min_by_key(|&(at, _)| at).map(|(at, duty)| (at.max(self.stuck_until), duty))
    }

    pub fn perform(&mut self, duty: Duty, game: &mut dyn Authority, members: &Members) {
        let is_done = match duty {
            Duty::Tell => true,
            Duty::Bot(seat) => game.play_bot(seat),
            Duty::Pass(seat) => {
                members.in_seat(seat).iter().for_each(|member| member.send(&FromHost::Timeout));
                game.pass(seat)
            }
            Duty::Proceed => game.proceed(),
        };
        let now = Instant::now();
        self.publish(game, members, now);
        if !is_done {
            self.stuck_until = now + RETRY;
        }
    }
}

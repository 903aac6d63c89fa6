//! Hosts a game with several seats: decides who moves when, and who is told of it.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::hosted_game::HostedGame;
use super::members::{Member, MemberId, Members};
use super::timetable::Timetable;
use crate::engine::{SeatUpdate, Session};
use crate::i18n::tr;
use crate::net::protocol::{FromHost, Standing};
use crate::rules::{Outcome, Person, Seat, Viewer};

/// A move that the host cannot make is tried again after this, rather than at once for ever.
const RETRY: Duration = Duration::from_secs(1);
/// The seat number under which the spectators' view is remembered.
const PUBLIC: Seat = Seat(0);

/// Something that the host does by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    /// Sends a seat its update, because its window in a secret period has opened.
    SendUpdates,
    PlayBot(Seat),
    Pass(Seat),
    /// Ends a secret period in which nobody is waited for any more.
    Proceed,
}

/// What one seat has been sent so far.
#[derive(Default)]
struct Sent {
    /// The latest update, with every event so far if the game keeps a history.
    whole: SeatUpdate,
    /// Where the next update's events begin.
    next_event: usize,
}

/// A game on the host in which all the players share one position.
pub struct TableGame {
    session: Box<dyn Session>,
    turn_seconds: u16,
    timetable: Timetable,
    sent: BTreeMap<Seat, Sent>,
    /// When the seats were last sent their updates.
    updates_sent_at: Instant,
    /// Bots wait until this time, so that people can read what has been said.
    reading_ends: Instant,
    /// How many events `reading_ends` takes into account.
    events_read: usize,
    /// The host does nothing by itself before this time, because its last attempt failed.
    retry_at: Instant,
    saved_revision: Option<u64>,
}

impl TableGame {
    pub fn new(session: Box<dyn Session>, turn_seconds: u16, now: Instant) -> Self {
        Self {
            timetable: Timetable::new(session.period(), Vec::new(), turn_seconds, &[], now),
            session,
            turn_seconds,
            sent: BTreeMap::new(),
            updates_sent_at: now,
            reading_ends: now,
            events_read: 0,
            retry_at: now,
            saved_revision: None,
        }
    }

    /// Tells the seats of a move, and starts the next period's clock if the move began one.
    fn publish(&mut self, members: &Members, now: Instant) {
        if self.timetable.is_for(&self.session.period()) && self.session.outcome().is_none() {
            self.send_updates(members, false, now);
        } else {
            self.begin(members, now);
        }
        let reading_time = self.session.reading_time(self.events_read);
        self.events_read = self.session.event_count();
        if members.players.iter().any(|member| member.person.paced && member.peer.is_some()) {
            self.reading_ends = self.reading_ends.max(now + reading_time);
        }
    }

    /// Returns what is new for a seat. A seat whose view is as it was gets nothing, so no traffic betrays a secret
    /// move.
    fn take_update(&mut self, seat: Seat) -> Option<SeatUpdate> {
        let viewer = if seat == PUBLIC { Viewer::Public } else { Viewer::Seat(seat) };
        let sent = self.sent.entry(seat).or_default();
        let (update, next_event) = self.session.update_for(viewer, sent.next_event);
        if update.events.is_empty() && (&update.view, update.outcome) == (&sent.whole.view, sent.whole.outcome) {
            return None;
        }
        let mut history = std::mem::take(&mut sent.whole.events);
        history.extend(update.events.iter().filter(|_| self.session.has_history()).cloned());
        *sent = Sent { whole: SeatUpdate { events: history, ..update.clone() }, next_event };
        Some(update)
    }

    /// Sends an update to each seat whose window is open and that has something new, and to the spectators.
    fn send_updates(&mut self, members: &Members, is_new_period: bool, now: Instant) {
        for (seat, member) in members.seated() {
            if (is_new_period || self.timetable.opens(seat) <= now)
                && let Some(update) = self.take_update(seat)
            {
                self.send(update, seat, member, members, now);
            }
        }
        if let Some(update) = self.take_update(PUBLIC) {
            members.spectators.iter().for_each(|member| self.send(update.clone(), PUBLIC, member, members, now));
        }
        self.updates_sent_at = now;
    }

    fn send(&self, mut update: SeatUpdate, seat: Seat, member: &Member, members: &Members, now: Instant) {
        let waited = self.session.waited_for();
        let is_asked = waited.contains(&seat) && self.timetable.opens(seat) <= now;
        let awaits_a_person = waited.iter().any(|&seat| members.in_seat(seat).is_some());
        let until = match self.timetable.held_until() {
            _ if self.session.outcome().is_some() => None,
            Some(end) if !is_asked => Some(end),
            _ => self.timetable.deadline(seat).filter(|_| awaits_a_person),
        };
        if member.is_unencrypted() {
            self.session.for_protocol_1(&mut update);
        }
        let ms_left = until.map(|until| until.saturating_duration_since(now).as_millis() as u64);
        member.send(&FromHost::Update { update, ms_left });
    }

    /// Returns the next thing that the host will do by itself, and when.
    fn next_action(&self, members: &Members) -> Option<(Instant, Action)> {
        let (waited, held_until) = (self.session.waited_for(), self.timetable.held_until());
        // In a secret period a pause would eat into the time of whoever acts next.
        let bots_move = if held_until.is_some() { self.updates_sent_at } else { self.reading_ends };
        let moves = waited.iter().filter_map(|&seat| match members.in_seat(seat) {
            None => Some((bots_move, Action::PlayBot(seat))),
            Some(member) if member.peer.is_some() => self.timetable.deadline(seat).map(|at| (at, Action::Pass(seat))),
            Some(Member { waited_for_until, .. }) => {
                let missed = self.timetable.deadline(seat).map_or(*waited_for_until, |at| at.min(*waited_for_until));
                Some((missed.max(bots_move), Action::PlayBot(seat)))
            }
        });
        let end = held_until.filter(|_| waited.is_empty()).map(|at| (at.max(self.reading_ends), Action::Proceed));
        let windows =
            members.seated().map(|(seat, _)| self.timetable.opens(seat)).filter(|&at| at > self.updates_sent_at);
        let actions = windows.map(|at| (at, Action::SendUpdates)).chain(moves).chain(end);
        actions.min_by_key(|&(at, _)| at).map(|(at, action)| (at.max(self.retry_at), action))
    }
}

impl HostedGame for TableGame {
    fn begin(&mut self, members: &Members, now: Instant) {
        let (period, asked) = (self.session.period(), self.session.waited_for());
        self.timetable = Timetable::new(period, asked, self.turn_seconds, &members.people(), now);
        (self.reading_ends, self.retry_at) = (now, now);
        self.send_updates(members, true, now);
    }

    fn send_whole_game(&mut self, who: MemberId, members: &Members, now: Instant) {
        // In a deserted room that was resumed from a save, nothing has been sent yet.
        if !self.sent.contains_key(&who.seat()) {
            self.take_update(who.seat());
        }
        if let Some(sent) = self.sent.get(&who.seat()) {
            self.send(sent.whole.clone(), who.seat(), &members[who], members, now);
        }
    }

    fn play(&mut self, player: usize, text: &str, members: &Members, now: Instant) -> Result<(), String> {
        let seat = MemberId::Player(player).seat();
        // The move is refused here, because the rules' own answer would reveal whether the seats that act earlier have
        // done so.
        if now < self.timetable.opens(seat) {
            return Err(tr!("Wait: your eyes are still closed."));
        }
        self.session.play_as(seat, text)?;
        self.publish(members, now);
        Ok(())
    }

    fn play_all(&mut self, player: usize, moves: &[String], members: &Members, now: Instant) {
        for text in moves {
            let _passed_over = self.play(player, text, members, now);
        }
    }

    fn give_up(&mut self, _: usize, _: &Members, _: Instant) -> Result<(), String> {
        Err(tr!("You cannot give up at a table. If you leave, a bot plays your seat."))
    }

    fn deadline(&self, members: &Members) -> Option<Instant> {
        self.next_action(members).map(|(due, _)| due)
    }

    fn advance(&mut self, members: &Members, now: Instant) {
        let Some((_, action)) = self.next_action(members).filter(|&(due, _)| due <= now) else { return };
        let is_done = match action {
            Action::SendUpdates => true,
            Action::PlayBot(seat) => self.session.play_bot_as(seat),
            Action::Pass(seat) => {
                if let Some(member) = members.in_seat(seat) {
                    member.send(&FromHost::Timeout);
                }
                self.session.pass(seat)
            }
            Action::Proceed => self.session.play_bot(),
        };
        let now = Instant::now();
        self.publish(members, now);
        if !is_done {
            self.retry_at = now + RETRY;
        }
    }

    fn results(&self, members: &Members) -> Option<Vec<Standing>> {
        self.session.outcome()?;
        let standing = |(seat, member): (Seat, &Member)| {
            let outcome = self.session.outcome_for(seat);
            let place = Some(if outcome == Some(Outcome::Lost) { 2 } else { 1 });
            Standing { name: member.person.name.clone(), outcome, place, ..Standing::default() }
        };
        Some(members.seated().map(standing).collect())
    }

    fn session(&mut self) -> &mut dyn Session {
        self.session.as_mut()
    }

    fn prepare_save(&mut self, _: &mut Vec<Person>, _: bool) -> bool {
        self.saved_revision.replace(self.session.revision()) != Some(self.session.revision())
    }
}

//! Runs one game after another in a room: offers it, starts it, saves it and counts its result.

use std::time::{Duration, Instant};

use super::{RoomRunner, RunningGame};
use crate::engine::{Saver, Waker};
use crate::i18n::{list, tr};
use crate::net::host::events::HostNews;
use crate::net::host::hosted_game::HostedGame;
use crate::net::host::members::{Member, MemberId};
use crate::net::host::plan::{NextGame, Plan};
use crate::net::host::race::Race;
use crate::net::host::table_game::TableGame;
use crate::net::protocol::{self, FromHost, Reason, Standing, VERSION, Welcome};
use crate::rules::{Masked, Outcome, Person, Room};

/// The pause before a room with no screen starts its next game.
const BETWEEN_GAMES: Duration = Duration::from_secs(3);

/// Makes the welcome for a game, without the fields that differ from client to client.
pub(super) fn welcome_to(next: &NextGame, room: &Room, round: u32) -> Welcome {
    let race = || protocol::RaceDetails {
        board: next.session.report().table,
        bots_up_to: next.plan.bots_up_to().unwrap_or(0),
    };
    Welcome {
        version: VERSION,
        game: next.plan.game.info().name.into(),
        token: String::new(),
        begun: false,
        seats: next.seats(),
        // After the first game, a host who has a screen says when the next one starts.
        starts_at: next.plan.players.filter(|_| round == 0 || next.plan.host.is_none()),
        turn_seconds: room.turn_seconds,
        table: next.session.public_opening(),
        round,
        race: next.is_race().then(race),
    }
}

/// Whether a result adds to a player's running score. Coming first among people who all failed does not.
fn is_win(standing: &Standing) -> bool {
    standing.place == Some(1) && (standing.rank.is_some() || standing.outcome == Some(Outcome::Won))
}

impl RoomRunner {
    /// Tells the host about a saved game that could not be read.
    pub(super) fn report_notices(&mut self) {
        for notice in self.next.as_mut().map(|next| next.reservation.take_notices()).unwrap_or_default() {
            self.report(HostNews::Trouble(notice));
        }
    }

    /// Makes this the game that the lobby is waiting for. People for whom it has no seat become spectators.
    pub(super) fn offer(&mut self, next: NextGame) {
        self.room.turn_seconds = next.plan.turn_seconds().ok().flatten().unwrap_or(self.room.turn_seconds);
        self.welcome = welcome_to(&next, &self.room, self.welcome.round);
        (self.plan, self.allows_protocol_1) = (next.plan.clone(), next.session.is_in_protocol_1());
        self.next = Some(next);
        self.report_notices();
        let (seats, allows_protocol_1) = (self.welcome.seats, self.allows_protocol_1);
        let is_left_out =
            |(index, member): (usize, &Member)| member.is_unencrypted() && (!allows_protocol_1 || index >= seats);
        while let Some(player) = self.members.players.iter().enumerate().position(is_left_out) {
            self.remove_member(MemberId::Player(player), Some(Reason::Version));
        }
        let members = &mut self.members;
        members.spectators.extend(members.players.drain(seats.min(members.players.len())..));
        // Someone who came to play gets a seat back when there is one.
        while let Some(index) = members.spectators.iter().position(|member| !member.is_spectator)
            && members.players.len() < seats
        {
            members.players.push(members.spectators.remove(index));
        }
        self.members.all().for_each(|(who, _)| self.send_welcome(who));
        self.members.send_people();
    }

    /// Returns when the next game starts by itself, if enough people are here for that.
    pub(super) fn automatic_start(&self) -> Option<Instant> {
        let enough = self.welcome.starts_at.filter(|_| self.next.is_some())?;
        (self.members.players.len() >= enough.min(self.welcome.seats)).then_some(self.no_start_before)
    }

    pub(super) fn start(&mut self) {
        let Some(next) = self.next.as_mut().filter(|_| !self.members.is_deserted()) else { return };
        let mut people = self.members.people();
        next.session.seat_people(&people.iter().map(|person| person.name.clone()).collect::<Vec<_>>());
        // A hosted game has no one result that is the host's, so it stays out of the statistics.
        next.session.notes_mut().counted = true;
        let bots = self.welcome.race.as_ref().map_or(0, |race| race.bots_up_to.saturating_sub(people.len()));
        people.extend((1..=bots).map(|number| Person::bot(tr!("Bot {number}", number))));
        if let Err(why) = self.run_next_game(&people) {
            self.report(HostNews::Trouble(why));
            self.closing = Some(Reason::Closed);
        }
        self.save();
        if let Some(playing) = &mut self.playing {
            playing.game.begin(&self.members, Instant::now());
            self.report(HostNews::Event(tr!("The game has begun.")));
        }
    }

    pub(super) fn run_next_game(&mut self, people: &[Person]) -> Result<(), String> {
        let Some(next) = self.next.take() else { return Ok(()) };
        let (is_race, now) = (next.is_race(), Instant::now());
        let autosaver = next.reservation.autosaver(next.session.as_ref(), Waker::default());
        let game: Box<dyn HostedGame> = if is_race {
            Box::new(Race::new(next.session, people, &self.store.blobs(), now)?)
        } else {
            Box::new(TableGame::new(next.session, self.room.turn_seconds, now))
        };
        self.playing = Some(RunningGame { game, autosaver });
        Ok(())
    }

    pub(super) fn save(&mut self) {
        let Some(RunningGame { game, autosaver }) = &mut self.playing else { return };
        let mut people = self.members.people();
        // Nothing wakes a deserted room, so what a race has held back is saved now.
        let may_wait = !self.members.is_deserted();
        if game.prepare_save(&mut people, may_wait) {
            game.session().notes_mut().room = Some(Masked(Room { people, ..self.room.clone() }));
            autosaver.save(game.session());
        }
        if let Some(failure) = autosaver.take_new_failure() {
            self.report(HostNews::Trouble(failure));
        }
    }

    /// Saves the game in progress a last time, and lets go of its slot.
    pub(super) fn close_game(&mut self) {
        self.save();
        if let Some(RunningGame { mut game, mut autosaver }) = self.playing.take() {
            self.save_failure = autosaver.close(game.session()).err().or(self.save_failure.take());
        }
    }

    pub(super) fn finish_if_over(&mut self) {
        let Some(RunningGame { game, .. }) = &mut self.playing else { return };
        let Some(results) = game.results(&self.members) else { return };
        let winners = results.iter().filter(|standing| is_win(standing)).map(|standing| &standing.name);
        let headline = match (&self.welcome.race, list(winners)) {
            (None, _) => game.session().ending().unwrap_or_default().headline,
            (Some(_), winners) if winners.is_empty() => tr!("Nobody won."),
            (Some(_), winners) => tr!("Winner: {winners}", winners),
        };
        let is_race = self.welcome.race.is_some() && !game.session().is_duel();
        let command = game.session().command_for_a_friend().filter(|_| is_race);
        for (member, standing) in self.members.players.iter_mut().zip(&results) {
            member.person.wins = member.person.wins.saturating_add(is_win(standing).into());
        }
        let standings = FromHost::Standings { players: results, finished: true, command };
        let new_clients = || self.members.all().map(|(_, member)| member).filter(|member| !member.is_unencrypted());
        if new_clients().next().is_some() {
            self.members.send_people();
        }
        new_clients().for_each(|member| member.send(&standings));
        self.report(HostNews::Event(headline));
        self.close_game();
        self.welcome.round += 1;
        if self.plan.rounds.is_some_and(|rounds| self.welcome.round >= rounds) {
            self.closing = Some(Reason::Over);
        } else {
            self.return_to_lobby();
        }
    }

    fn return_to_lobby(&mut self) {
        // A client of version 1 knows of only one game in a room.
        while let Some(player) = self.members.players.iter().position(|it| it.peer.is_none() || it.is_unencrypted()) {
            self.remove_member(MemberId::Player(player), Some(Reason::Over));
        }
        self.no_start_before = Instant::now() + BETWEEN_GAMES;
        match (Plan { seed: None, ..self.plan.clone() }).deal(&self.store) {
            Ok(next) => self.offer(next),
            Err(why) => {
                self.report(HostNews::Trouble(why.to_string()));
                self.closing = Some(Reason::Over);
            }
        }
    }
}

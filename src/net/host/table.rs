//! The only authority: one thread that reads its mail, keeps the clock and saves the game.

use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use super::door::{Peer, PeerId};
use super::gate::{Gate, Verdict};
use super::limits::Limits;
use super::members::{Member, Members, seat_of};
use super::round::Round;
use super::{Mail, Report};
use crate::engine::{Authority, Waker};
use crate::games::HOSTED;
use crate::i18n::{Language, tr};
use crate::net::invitation::folded;
use crate::net::protocol::{Change, FromClient, FromHost, Garbled, Hello, LONGEST_CHAT, Reason, VERSION, Welcome};
use crate::rules::{Dice, Masked, Person, Room};
use crate::store::{Autosaver, Reservation};
use crate::ui::clean;

/// How long a bot waits before it moves for someone who has dropped out.
const GRACE: Duration = Duration::from_secs(5);
/// The same, when the first person comes back to a table that everyone had lost.
const REGATHERING: Duration = Duration::from_secs(15);

struct Caller {
    peer: Peer,
    hello: Hello,
    has_gone: bool,
}

pub struct Table {
    game: Box<dyn Authority>,
    /// But for its people, who are the members.
    room: Room,
    members: Members,
    has_begun: bool,
    starts_at: Option<usize>,
    /// `None` in the lobby, and while nobody is at the table: the game then waits.
    round: Option<Round>,
    gate: Gate<Caller>,
    limits: Limits,
    /// Until there is a game to keep in it.
    reservation: Option<Reservation>,
    autosaver: Option<Autosaver>,
    kept: Option<u64>,
    trouble: Option<String>,
    reports: SyncSender<Report>,
}

impl Table {
    /// A room with people in it is of a game that has begun.
    pub fn new(
        game: Box<dyn Authority>,
        mut room: Room,
        starts_at: Option<usize>,
        limits: Limits,
        reservation: Reservation,
        reports: SyncSender<Report>,
    ) -> Self {
        let people = room.people.drain(..).take(game.seat_count());
        let members = Members(people.map(|person| Member::new(person, &limits)).collect());
        Self {
            has_begun: !members.0.is_empty(),
            game,
            room,
            members,
            starts_at,
            round: None,
            gate: Gate::new(),
            limits,
            reservation: Some(reservation),
            autosaver: None,
            kept: None,
            trouble: None,
            reports,
        }
    }

    /// Until the game ends or the table is closed. The error is why the game was not saved.
    pub fn run(mut self, inbox: &Receiver<Mail>) -> Result<(), String> {
        let reason = loop {
            self.keep();
            if let Some(ending) = self.game.session().ending() {
                self.report(Report::News(ending.headline));
                break Reason::Over;
            }
            let duty = self.round.as_ref().and_then(|round| round.next_duty(self.game.as_ref(), &self.members));
            let mail = match duty.map(|duty| duty.0).into_iter().chain(self.gate.next_release()).min() {
                Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => inbox.recv().map_err(RecvTimeoutError::from),
            };
            match mail {
                Ok(Mail::Knock(peer, hello)) => self.hear_knock(Caller { peer, hello, has_gone: false }),
                Ok(Mail::Line(id, line)) => self.hear_line(id, line),
                Ok(Mail::Gone(id, reason)) => self.lose(id, reason),
                Ok(Mail::Start) => self.start(),
                Ok(Mail::Listening(addresses)) => self.room.addresses = addresses,
                Ok(Mail::Close) | Err(RecvTimeoutError::Disconnected) => break Reason::Closed,
                Err(RecvTimeoutError::Timeout) => {}
            }
            self.do_what_is_due();
        };
        for peer in self.members.0.iter_mut().filter_map(|member| member.peer.take()) {
            peer.dismiss(reason);
        }
        self.autosaver.map_or(Ok(()), |autosaver| autosaver.close(self.game.session_mut()))
    }

    fn report(&self, report: Report) {
        let _nobody_is_reading = self.reports.try_send(report);
    }

    /// One move at most, so that mail is read between bots' moves.
    fn do_what_is_due(&mut self) {
        while let Some(caller) = self.gate.release(Instant::now()) {
            self.admit(caller);
        }
        let Some(round) = self.round.as_mut().filter(|_| self.game.session().outcome().is_none()) else { return };
        if let Some((_, duty)) = round.next_duty(self.game.as_ref(), &self.members).filter(|it| it.0 <= Instant::now())
        {
            round.perform(duty, self.game.as_mut(), &self.members);
        }
    }

    fn keep(&mut self) {
        let session = self.game.session_mut();
        if let Some(reservation) = self.reservation.take_if(|_| self.has_begun) {
            self.autosaver = Some(reservation.autosaver(session, Waker::default()));
        }
        let Some(autosaver) = &mut self.autosaver else { return };
        if self.kept.replace(session.revision()) != Some(session.revision()) {
            session.notes_mut().room = Some(Masked(Room { people: self.members.people(), ..self.room.clone() }));
            autosaver.keep(session);
        }
        let trouble = autosaver.trouble();
        if let Some(why) = trouble.as_ref().filter(|_| trouble != self.trouble) {
            self.report(Report::Trouble(tr!("The game is not being saved: {why}", why)));
        }
        self.trouble = trouble;
    }

    fn knows_code(&self, hello: &Hello) -> bool {
        folded(&hello.code) == folded(&self.room.code)
    }

    fn hear_knock(&mut self, caller: Caller) {
        let knows_code = self.knows_code(&caller.hello);
        // A token is no guess, so a guesser on the same machine cannot keep a player out.
        if knows_code && self.members.claimed_by(&caller.hello.tokens).is_some() {
            return self.admit(caller);
        }
        let from = caller.peer.address;
        match self.gate.knock(caller, from, knows_code, Instant::now()) {
            Verdict::Admit(caller) => self.admit(caller),
            Verdict::Busy(caller) => caller.peer.dismiss(Reason::Busy),
            Verdict::Held => {}
        }
    }

    fn admit(&mut self, Caller { peer, hello, has_gone }: Caller) {
        match self.members.claimed_by(&hello.tokens).filter(|_| self.has_begun) {
            _ if !self.knows_code(&hello) => peer.dismiss(Reason::WrongCode),
            _ if has_gone => {}
            Some(place) => self.readmit(place, peer, hello.paced),
            None if self.has_begun => peer.dismiss(Reason::Begun),
            None if self.members.0.len() >= self.game.seat_count() => peer.dismiss(Reason::Full),
            None => self.add(peer, &hello),
        }
    }

    fn welcome(&mut self, place: usize, peer: Peer) {
        peer.send(&FromHost::Welcome(Welcome {
            version: VERSION,
            game: HOSTED.title().info().name.into(),
            token: self.members.0[place].person.token.clone(),
            begun: self.has_begun,
            seats: self.game.seat_count(),
            starts_at: self.starts_at,
            turn_seconds: self.room.turn_seconds,
            table: self.game.poster(),
        }));
        if let Some(earlier) = self.members.0[place].peer.replace(peer) {
            earlier.dismiss(Reason::Replaced);
        }
        self.members.call_the_roll();
    }

    fn announce(&self, name: &str, change: Change) {
        self.members.tell_all(&FromHost::Notice { name: name.into(), change });
        self.report(Report::News(change.sentence(&clean(name))));
    }

    fn add(&mut self, peer: Peer, hello: &Hello) {
        let name = HOSTED.tidy_name(&hello.name).unwrap_or_else(|| peer.language.during(|| tr!("Guest")));
        let token = format!("{:016x}{:016x}", Dice::entropy(), Dice::entropy());
        self.members.0.push(Member::new(Person { name: name.clone(), token, paced: hello.paced }, &self.limits));
        self.welcome(self.members.0.len() - 1, peer);
        self.announce(&name, Change::Joined);
        if self.starts_at.is_some_and(|enough| self.members.0.len() >= enough) {
            self.start();
        }
    }

    fn readmit(&mut self, place: usize, peer: Peer, paced: bool) {
        let now = Instant::now();
        self.members.0[place].person.paced = paced;
        if self.round.is_none() {
            self.members.0.iter_mut().for_each(|member| member.missed_from = now + REGATHERING);
            self.round = Some(Round::begin(self.game.as_mut(), &self.members, self.room.turn_seconds, now));
        }
        self.welcome(place, peer);
        let (member, game) = (&self.members.0[place], self.game.as_ref());
        if let Some(whole) =
            self.round.as_ref().and_then(|round| round.retell(game, seat_of(place), &self.members, now))
        {
            member.send(&whole);
        }
        self.announce(&member.person.name, Change::Returned);
    }

    fn start(&mut self) {
        if self.has_begun || self.members.is_deserted() {
            return;
        }
        self.has_begun = true;
        self.game.seat_people(&self.members.people().into_iter().map(|person| person.name).collect::<Vec<_>>());
        // A table has no one result that is the host's, so it stays out of the statistics.
        self.game.session_mut().notes_mut().counted = true;
        self.keep();
        self.round = Some(Round::begin(self.game.as_mut(), &self.members, self.room.turn_seconds, Instant::now()));
        self.report(Report::News(tr!("The game has begun.")));
    }

    fn lose(&mut self, id: PeerId, reason: Option<Reason>) {
        self.gate.held().filter(|caller| caller.peer.id == id).for_each(|caller| caller.has_gone = true);
        let Some(place) = self.members.place_of(id) else { return };
        let member = &mut self.members.0[place];
        if let (Some(peer), Some(reason)) = (member.peer.take(), reason) {
            peer.dismiss(reason);
        }
        member.missed_from = Instant::now() + GRACE;
        let name = if self.has_begun { member.person.name.clone() } else { self.members.0.remove(place).person.name };
        self.round.take_if(|_| self.members.is_deserted());
        self.members.call_the_roll();
        self.announce(&name, if self.has_begun { Change::Dropped } else { Change::Left });
    }

    fn hear_line(&mut self, id: PeerId, line: Result<FromClient, Garbled>) {
        let Some(place) = self.members.place_of(id) else { return };
        let language = self.members.0[place].peer.as_ref().map_or(Language::ENGLISH, |peer| peer.language);
        let answer = language.during(|| match (line, &mut self.round) {
            (Ok(FromClient::Ping), _) => FromHost::Pong,
            (Ok(FromClient::Move { r#move: text }), Some(round)) => {
                FromHost::answer(round.play(self.game.as_mut(), &self.members, seat_of(place), &text))
            }
            (Ok(FromClient::Move { .. }), None) => FromHost::answer(Err(tr!("The game has not begun."))),
            (Ok(FromClient::Chat { text }), None) => FromHost::answer(self.chat(place, &text)),
            (Ok(FromClient::Chat { .. }), Some(_)) => FromHost::answer(Err(tr!("The game has begun."))),
            (Ok(FromClient::Hello(_)) | Err(_), _) => FromHost::answer(Err(tr!("That is not a move, chat or ping."))),
        });
        self.members.0[place].send(&answer);
    }

    fn chat(&mut self, place: usize, text: &str) -> Result<(), String> {
        let (member, text) = (&mut self.members.0[place], clean(text).trim().to_owned());
        if !(1..=LONGEST_CHAT).contains(&text.chars().count()) {
            return Err(tr!("Say it in 1 to {most} characters.", most = LONGEST_CHAT));
        }
        if !member.chat.take(Instant::now()) {
            return Err(tr!("Let the others get a word in."));
        }
        let name = member.person.name.clone();
        self.members.tell_all(&FromHost::Chat { seat: seat_of(place), name, text });
        Ok(())
    }
}

//! The thread that runs a room: it reads its events, runs one game after another, and saves the one in progress.

mod admission;
mod rounds;

use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender};
use std::time::Instant;

use super::code_throttle::CodeThrottle;
use super::events::{HostNews, Newcomer, RoomEvent};
use super::hosted_game::HostedGame;
use super::limits::Limits;
use super::members::{Member, MemberId, Members};
use super::peer::PeerId;
use super::plan::{NextGame, Plan};
use crate::i18n::{Language, tr};
use crate::net::protocol::{FromClient, FromHost, LONGEST_CHAT, MalformedLine, Reason, Welcome};
use crate::rules::{Person, Room};
use crate::store::{Autosaver, Store};
use crate::ui::clean;

/// Someone whose answer the [`CodeThrottle`] is holding back.
struct HeldNewcomer {
    newcomer: Newcomer,
    has_gone: bool,
}

/// A game under way.
struct RunningGame {
    game: Box<dyn HostedGame>,
    autosaver: Autosaver,
}

/// The state of the room's thread: who is in the room, and the game that is running or is next.
pub struct RoomRunner {
    store: Store,
    /// The room's saved settings. Its list of people is not kept up to date here: see `members`.
    room: Room,
    members: Members,
    /// Those who have left the lobby, so that they keep their wins if they come back.
    departed: Vec<Person>,
    throttle: CodeThrottle<HeldNewcomer>,
    limits: Limits,
    news: SyncSender<HostNews>,

    /// The plan of the game that is being played, or is next.
    plan: Plan,
    /// What a newcomer is told of that game. Their own version and token are filled in when it is sent.
    welcome: Welcome,
    /// Whether a client of protocol version 1 can play that game.
    allows_protocol_1: bool,
    /// The game that the lobby is waiting for. It is `None` while there is one in `playing`.
    next: Option<NextGame>,
    playing: Option<RunningGame>,
    /// The game does not start by itself before this, so that people can read the last one's results.
    no_start_before: Instant,
    /// The reason to give the clients, once the room has ended.
    closing: Option<Reason>,
    /// A sentence on why a game was not saved.
    save_failure: Option<String>,
}

impl RoomRunner {
    /// Makes the room. If `room` lists people, it comes from a saved game that had begun, and that game goes on.
    pub fn new(
        first: NextGame,
        mut room: Room,
        store: Store,
        limits: Limits,
        news: SyncSender<HostNews>,
    ) -> Result<Self, String> {
        let people: Vec<Person> = room.people.drain(..).take(first.seats()).collect();
        let member = |person: &Person| Member::new(Person { game: None, ..person.clone() }, &limits);
        let players = people.iter().filter(|person| !person.is_bot()).map(member).collect();
        let mut runner = Self {
            store,
            members: Members { players, spectators: Vec::new() },
            departed: Vec::new(),
            throttle: CodeThrottle::new(),
            limits,
            news,
            plan: first.plan.clone(),
            welcome: rounds::welcome_to(&first, &room, 0),
            allows_protocol_1: first.session.is_in_protocol_1(),
            room,
            next: Some(first),
            playing: None,
            no_start_before: Instant::now(),
            closing: None,
            save_failure: None,
        };
        runner.report_notices();
        if !people.is_empty() {
            runner.run_next_game(&people)?;
        }
        Ok(runner)
    }

    /// Runs until the last game ends or the room is closed. The error is a sentence on why a game was not saved.
    pub fn run(mut self, events: &Receiver<RoomEvent>) -> Result<(), String> {
        let reason = loop {
            self.save();
            self.finish_if_over();
            if let Some(reason) = self.closing {
                break reason;
            }
            let event = match self.deadline() {
                Some(due) => events.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => events.recv().map_err(RecvTimeoutError::from),
            };
            match event {
                Ok(event) => self.handle(event),
                Err(RecvTimeoutError::Disconnected) => break Reason::Closed,
                Err(RecvTimeoutError::Timeout) => {}
            }
            self.do_what_is_due();
        };
        let Members { players, spectators } = &mut self.members;
        players
            .iter_mut()
            .chain(spectators)
            .filter_map(|member| member.peer.take())
            .for_each(|peer| peer.disconnect(reason));
        self.close_game();
        self.save_failure.map_or(Ok(()), Err)
    }

    fn report(&self, news: HostNews) {
        let _nobody_is_reading = self.news.try_send(news);
    }

    /// Returns when the room must next act without an event. A game waits while nobody is in the room.
    fn deadline(&self) -> Option<Instant> {
        let playing = self.playing.as_ref().filter(|_| !self.members.is_deserted());
        let game = playing.and_then(|playing| playing.game.deadline(&self.members));
        [game, self.throttle.next_release(), self.automatic_start()].into_iter().flatten().min()
    }

    fn do_what_is_due(&mut self) {
        while let Some(waiting) = self.throttle.release(Instant::now()) {
            self.admit(waiting);
        }
        if self.automatic_start().is_some_and(|due| due <= Instant::now()) {
            self.start();
        }
        if let Some(RunningGame { game, .. }) = self.playing.as_mut().filter(|_| !self.members.is_deserted())
            && game.results(&self.members).is_none()
        {
            game.advance(&self.members, Instant::now());
        }
    }

    fn handle(&mut self, event: RoomEvent) {
        match event {
            RoomEvent::Joining(newcomer) => self.handle_newcomer(newcomer),
            RoomEvent::Line(id, line) => self.handle_line(id, line),
            RoomEvent::Gone(id, broken_limit) => self.handle_disconnection(id, broken_limit),
            RoomEvent::Start => self.start(),
            RoomEvent::ChangeGame(next) if self.playing.is_none() => self.offer(*next),
            RoomEvent::Remove(index) if self.playing.is_none() => self.remove(index),
            RoomEvent::ChangeGame(_) | RoomEvent::Remove(_) => {}
            RoomEvent::Listening(addresses) => self.room.addresses = addresses,
            RoomEvent::Close => self.closing = Some(Reason::Closed),
        }
    }

    fn handle_line(&mut self, id: PeerId, line: Result<FromClient, MalformedLine>) {
        let Some(who) = self.members.find(id) else { return };
        let language = self.members[who].peer.as_ref().map_or(Language::ENGLISH, |peer| peer.language);
        if let Some(reply) = language.during(|| self.reply_to(who, line)) {
            self.members[who].send(&reply);
        }
    }

    fn reply_to(&mut self, who: MemberId, line: Result<FromClient, MalformedLine>) -> Option<FromHost> {
        let (members, now) = (&self.members, Instant::now());
        let result = match (line, self.playing.as_mut().map(|playing| &mut playing.game), who) {
            (Ok(FromClient::Ping), ..) => return Some(FromHost::Pong),
            (Ok(FromClient::Moves { round, moves }), game, _) => {
                if let (Some(game), MemberId::Player(player)) = (game, who)
                    && round == self.welcome.round
                {
                    game.play_all(player, &moves, members, now);
                }
                return None;
            }
            (Ok(FromClient::Hello(_)) | Err(_), ..) => Err(tr!("That is not a move, chat or ping.")),
            (Ok(FromClient::Chat { text }), None, _) => self.chat(who, &text),
            // Someone who is out, or only watching, could tell the players what they must not know.
            (Ok(FromClient::Chat { .. }), Some(_), _) => Err(tr!("The game has begun.")),
            (_, None, _) => Err(tr!("The game has not begun.")),
            (_, _, MemberId::Spectator(_)) => Err(tr!("You are only watching.")),
            (Ok(FromClient::Move { r#move }), Some(game), MemberId::Player(player)) => {
                game.play(player, &r#move, members, now)
            }
            (Ok(FromClient::GiveUp), Some(game), MemberId::Player(player)) => game.give_up(player, members, now),
        };
        Some(FromHost::answer(result))
    }

    fn chat(&mut self, who: MemberId, text: &str) -> Result<(), String> {
        let (member, text) = (&mut self.members[who], clean(text).trim().to_owned());
        if !(1..=LONGEST_CHAT).contains(&text.chars().count()) {
            return Err(tr!("Say it in 1 to {most} characters.", most = LONGEST_CHAT));
        }
        if !member.chat.take(Instant::now()) {
            return Err(tr!("Let the others get a word in."));
        }
        let name = member.person.name.clone();
        self.members.broadcast(&FromHost::Chat { seat: who.seat(), name, text });
        Ok(())
    }
}

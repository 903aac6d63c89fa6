//! Decides who is let into a room, and what happens when they leave it.

use std::time::{Duration, Instant};

use super::{HeldNewcomer, RoomRunner};
use crate::i18n::tr;
use crate::net::host::code_throttle::ThrottleAnswer;
use crate::net::host::events::{HostNews, Newcomer};
use crate::net::host::members::{Member, MemberId};
use crate::net::host::peer::{Peer, PeerId};
use crate::net::invitation::random_token;
use crate::net::names::{distinct_name, tidy_name};
use crate::net::protocol::{FromHost, Hello, PLAIN_VERSION, Presence, Reason, VERSION, Welcome};
use crate::rules::Person;

/// How long a game waits for someone who has dropped out.
const GRACE: Duration = Duration::from_secs(5);
/// How long it waits for the others, when the first person comes back to a room that everyone had lost.
const GRACE_AFTER_RESTART: Duration = Duration::from_secs(15);
const MOST_SPECTATORS: usize = 16;
const MOST_DEPARTED: usize = 64;

impl RoomRunner {
    pub(super) fn handle_newcomer(&mut self, newcomer: Newcomer) {
        let (from, knows_code) = (newcomer.peer.address, newcomer.knows_code);
        // A client with a seat's token is not guessing. It skips the throttle, so a guesser on the same machine cannot
        // keep it out.
        let has_seat = knows_code && self.members.claimed_by(&newcomer.hello.tokens).is_some();
        let waiting = HeldNewcomer { newcomer, has_gone: false };
        if has_seat {
            return self.admit(waiting);
        }
        match self.throttle.ask(waiting, from, knows_code, Instant::now()) {
            ThrottleAnswer::Admit(waiting) => self.admit(waiting),
            ThrottleAnswer::Busy(waiting) => waiting.newcomer.peer.disconnect(Reason::Busy),
            ThrottleAnswer::Held => {}
        }
    }

    pub(super) fn admit(
        &mut self,
        HeldNewcomer { newcomer: Newcomer { peer, hello, knows_code }, has_gone }: HeldNewcomer,
    ) {
        // In the lobby, a second window with the same name and data folder is another player.
        match self.members.claimed_by(&hello.tokens).filter(|_| self.playing.is_some() || hello.reconnecting) {
            _ if !knows_code => peer.disconnect(Reason::WrongCode),
            _ if has_gone => {}
            _ if !peer.is_encrypted && self.room.encrypted_only => peer.disconnect(Reason::Unencrypted),
            _ if !peer.is_encrypted && (!self.allows_protocol_1 || hello.watch) => peer.disconnect(Reason::Version),
            _ if hello.watch && self.members.spectators.len() >= MOST_SPECTATORS => peer.disconnect(Reason::Full),
            _ if hello.watch => self.add(peer, &hello),
            Some(player) => self.readmit(player, peer, hello.paced),
            None if self.playing.is_some() => peer.disconnect(Reason::Begun),
            None if self.members.players.len() >= self.welcome.seats => peer.disconnect(Reason::Full),
            None => self.add(peer, &hello),
        }
    }

    pub(super) fn send_welcome(&self, who: MemberId) {
        let member = &self.members[who];
        let version = if member.is_unencrypted() { PLAIN_VERSION } else { VERSION };
        let (token, begun) = (member.person.token.clone(), self.playing.is_some());
        member.send(&FromHost::Welcome(Welcome { version, token, begun, ..self.welcome.clone() }));
    }

    /// Gives a member their connection, and tells them all that they need to know.
    fn connect(&mut self, who: MemberId, peer: Peer) {
        if let Some(earlier) = self.members[who].peer.replace(peer) {
            earlier.disconnect(Reason::Replaced);
        }
        self.send_welcome(who);
        self.members.send_people();
        if let Some(playing) = &mut self.playing {
            playing.game.send_whole_game(who, &self.members, Instant::now());
        }
    }

    fn announce(&self, name: &str, change: Presence) {
        self.members.broadcast(&FromHost::Notice { name: name.into(), change });
        self.report(HostNews::Event(change.sentence(name)));
    }

    fn add(&mut self, peer: Peer, hello: &Hello) {
        let token = match random_token() {
            Ok(token) => token,
            Err(why) => {
                self.report(HostNews::Trouble(why));
                return peer.disconnect(Reason::Closed);
            }
        };
        let wanted = tidy_name(&hello.name).unwrap_or_else(|| peer.language.during(|| tr!("Guest")));
        let name = distinct_name(&wanted, self.members.all().map(|(_, member)| member.person.name.as_str()));
        let earlier = self.departed.iter().position(|person| hello.tokens.contains(&person.token));
        let wins = earlier.map_or(0, |index| self.departed.remove(index).wins);
        let member =
            Member::new(Person { name: name.clone(), token, paced: hello.paced, wins, game: None }, &self.limits);
        let (list, who): (_, fn(usize) -> MemberId) = if hello.watch {
            (&mut self.members.spectators, MemberId::Spectator)
        } else {
            (&mut self.members.players, MemberId::Player)
        };
        list.push(Member { is_spectator: hello.watch, ..member });
        let who = who(list.len() - 1);
        self.connect(who, peer);
        self.announce(&name, Presence::Joined);
    }

    /// Gives a returning player their seat back, and restarts the game's clocks if the room was deserted.
    fn readmit(&mut self, player: usize, peer: Peer, paced: bool) {
        let now = Instant::now();
        self.members.players[player].person.paced = paced;
        if let Some(playing) = self.playing.as_mut().filter(|_| self.members.is_deserted()) {
            self.members.players.iter_mut().for_each(|member| member.waited_for_until = now + GRACE_AFTER_RESTART);
            playing.game.begin(&self.members, now);
        }
        self.connect(MemberId::Player(player), peer);
        self.announce(&self.members.players[player].person.name, Presence::Returned);
    }

    /// Takes someone out of the room, and gives them `reason` if they are still connected.
    pub(super) fn remove_member(&mut self, who: MemberId, reason: Option<Reason>) {
        let Member { person, peer, .. } = self.members.remove(who);
        if let Some((peer, reason)) = peer.zip(reason) {
            peer.disconnect(reason);
        }
        self.members.send_people();
        self.announce(&person.name, Presence::Left);
        if person.wins > 0 && self.departed.len() < MOST_DEPARTED {
            self.departed.push(person);
        }
    }

    pub(super) fn remove(&mut self, index: usize) {
        let found = self.members.all().nth(index).map(|(who, _)| who);
        if let Some(who) = found {
            self.remove_member(who, Some(Reason::Removed));
        }
    }

    /// Handles the end of a connection. A player in a running game keeps their seat, and anyone else leaves the room.
    pub(super) fn handle_disconnection(&mut self, id: PeerId, broken_limit: Option<Reason>) {
        self.throttle.held().filter(|it| it.newcomer.peer.id == id).for_each(|waiting| waiting.has_gone = true);
        match self.members.find(id) {
            Some(who @ MemberId::Player(_)) if self.playing.is_some() => {
                let member = &mut self.members[who];
                if let Some((peer, reason)) = member.peer.take().zip(broken_limit) {
                    peer.disconnect(reason);
                }
                member.waited_for_until = Instant::now() + GRACE;
                self.members.send_people();
                self.announce(&self.members[who].person.name, Presence::Dropped);
            }
            Some(who) => self.remove_member(who, broken_limit),
            None => {}
        }
    }
}

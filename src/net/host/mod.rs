//! Hosts a room. The room runs on threads of its own, and the host's screen, if there is one, joins it as one more
//! client.

mod code_throttle;
mod events;
mod hosted_game;
mod limits;
mod listener;
mod members;
mod peer;
mod plan;
mod race;
mod racer;
mod room;
mod table_game;
mod timetable;

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

pub use events::HostNews;
use events::RoomEvent;
pub use limits::Limits;
use listener::{Connections, Listener};
pub use plan::Plan;
use room::RoomRunner;

use super::Invitation;
use super::address::address_from_here;
use crate::engine::{GameEntry, SetupError, thinking_thread};
use crate::files::cause_of;
use crate::i18n::tr;
use crate::rules::OptionValues;
use crate::store::Store;

/// The most events that may wait for the room. The reading threads then block, so that no flood can fill the memory.
const MOST_UNREAD: usize = 256;

/// An open room. Dropping it closes the room and saves the game.
pub struct Host {
    pub plan: Plan,
    code: String,
    /// The name under which the person at the host's screen has their seat.
    pub name: Option<String>,
    pub is_resumed: bool,
    /// The sentences for whoever is hosting. The channel is disconnected once the room has closed.
    pub news: mpsc::Receiver<HostNews>,
    /// The listening sockets. The first stays open, and a second is on a network that the host chose later.
    listeners: Vec<Listener>,
    connections: Arc<Connections>,
    events: mpsc::SyncSender<RoomEvent>,
    thread: Option<JoinHandle<Result<(), String>>>,
}

impl Host {
    pub fn open(plan: Plan, store: &Store) -> Result<Self, SetupError> {
        Self::open_within(Limits::default(), plan, store)
    }

    pub(super) fn open_within(limits: Limits, plan: Plan, store: &Store) -> Result<Self, SetupError> {
        let first = plan.first_game(store)?;
        let (mut room, seats) = (plan.room(first.session.as_ref())?, first.seats());
        if let Some(players) = plan.players.filter(|&players| players > seats) {
            let why = tr!("this board has {seats} seats, too few for {players} people", seats, players);
            return Err(SetupError::Usage(why));
        }
        let ((events, inbox), (reporter, news)) = (mpsc::sync_channel(MOST_UNREAD), mpsc::sync_channel(MOST_UNREAD));
        let mut host = Self {
            plan,
            code: room.code.clone(),
            name: room.host.clone(),
            is_resumed: !room.people.is_empty(),
            news,
            listeners: Vec::new(),
            connections: Arc::new(Connections::new(limits, &room.code)),
            events,
            thread: None,
        };
        host.listen(&room.addresses)?;
        room.addresses = host.addresses();
        let runner = RoomRunner::new(first, room, store.clone(), limits, reporter).map_err(SetupError::Failure)?;
        let spawned = thinking_thread().spawn(move || runner.run(&inbox));
        host.thread = Some(spawned.map_err(|error| SetupError::Failure(cause_of(&error)))?);
        Ok(host)
    }

    fn listen_on(&mut self, address: SocketAddr) -> Result<(), String> {
        let fault = |error| tr!("cannot listen on {address}: {cause}", address, cause = cause_of(&error));
        self.listeners.push(Listener::open(address, &self.connections, &self.events).map_err(fault)?);
        Ok(())
    }

    fn listen(&mut self, saved: &[String]) -> Result<(), SetupError> {
        let mut saved = saved.iter().filter_map(|address| address.parse::<SocketAddr>().ok());
        let mut opened = Err(String::new());
        for address in self.plan.addresses(saved.next())? {
            opened = opened.or_else(|_| self.listen_on(address));
        }
        opened.map_err(SetupError::Failure)?;
        if let Some(Err(why)) = saved.next().filter(|_| self.plan.listen.is_none()).map(|it| self.listen_on(it)) {
            log::warn!("{why}");
        }
        Ok(())
    }

    fn addresses(&self) -> Vec<String> {
        self.listeners.iter().map(|listener| listener.address.to_string()).collect()
    }

    fn post(&self, event: RoomEvent) {
        let _closed_already = self.events.send(event);
    }

    /// Returns what the other players need in order to join.
    pub fn invitation(&self) -> Invitation {
        let address = self.plan.network.address_for_others(self.listeners[self.listeners.len() - 1].address);
        Invitation { address: address.to_string(), code: self.code.clone() }
    }

    /// Returns what the host's own screen joins with.
    pub fn own_invitation(&self) -> Invitation {
        Invitation { address: address_from_here(self.listeners[0].address).to_string(), code: self.code.clone() }
    }

    /// Returns the address at which other machines can join, if they can.
    pub fn open_address(&self) -> Option<IpAddr> {
        self.listeners.iter().map(|listener| listener.address.ip()).rfind(|ip| !ip.is_loopback())
    }

    /// Whether the room was opened on loopback, and so can be put on a network and taken off again.
    pub fn can_choose_address(&self) -> bool {
        self.listeners[0].address.ip().is_loopback()
    }

    /// Listens on one of this machine's other addresses too, or on none.
    pub fn choose_address(&mut self, address: Option<IpAddr>) -> Result<(), String> {
        self.listeners.truncate(1);
        let port = self.listeners[0].address.port();
        let opened = address.map_or(Ok(()), |ip| self.listen_on(SocketAddr::new(ip, port)));
        self.post(RoomEvent::Listening(self.addresses()));
        opened
    }

    /// Changes the game that the lobby is waiting for.
    pub fn change_game(
        &mut self,
        game: &'static dyn GameEntry,
        options: OptionValues,
        store: &Store,
    ) -> Result<(), SetupError> {
        let next = Plan { game, options, seed: None, players: None, ..self.plan.clone() }.deal(store)?;
        self.plan = next.plan.clone();
        self.post(RoomEvent::ChangeGame(Box::new(next)));
        Ok(())
    }

    /// Removes someone from the lobby, by their index among the players and then the spectators.
    pub fn remove(&self, index: usize) {
        self.post(RoomEvent::Remove(index));
    }

    /// Begins the next game with those who have joined.
    pub fn start(&self) {
        self.post(RoomEvent::Start);
    }

    /// Returns a function that closes the room from any thread.
    pub fn closer(&self) -> impl FnOnce() + Send + use<> {
        let events = self.events.clone();
        move || drop(events.send(RoomEvent::Close))
    }

    /// Closes the room if it is still open. The error is a sentence on why a game was not saved.
    pub fn close(&mut self) -> Result<(), String> {
        let Some(thread) = self.thread.take() else { return Ok(()) };
        self.post(RoomEvent::Close);
        let saved =
            thread.join().unwrap_or_else(|_| Err(tr!("The game was not saved: {why}", why = tr!("the table failed"))));
        self.connections.finish_writing();
        saved
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _nobody_to_tell = self.close();
    }
}

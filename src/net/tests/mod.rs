//! Test helpers that run a real host and real remote drivers on loopback.

mod every_game;
mod relay;
mod rooms;
mod security;

use std::sync::mpsc;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use super::host::Limits;
use super::{Host, Invitation, JoinRequest, Network, Plan, RemoteDriver};
use crate::engine::{Attention, Connection, Driver, Request, RoomStatus, Timing, Update, Waker};
use crate::games;
use crate::rules::{Effort, Outcome};
use crate::store::Store;

/// How long to wait for something expected. Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

fn plan(game: &str, options: &[(&str, &str)]) -> Plan {
    let options = options.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    Plan {
        options,
        seed: Some(987_654_321),
        host: Some("Hal".into()),
        ..Plan::new(games::find(game).unwrap(), Network::Loopback)
    }
}

struct TestRoom {
    host: Host,
    store: Store,
    _folder: TempDir,
}

impl TestRoom {
    fn open(plan: Plan) -> Self {
        Self::open_within(Limits::default(), plan)
    }

    fn open_within(limits: Limits, plan: Plan) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::locate(Some(folder.path())).unwrap();
        Self { host: Host::open_within(limits, plan, &store).unwrap(), store, _folder: folder }
    }

    fn join_request(&self, name: &str) -> JoinRequest {
        let invitation = self.host.invitation();
        JoinRequest { invitation, name: name.into(), is_person: false, is_spectator: false, network: Network::Loopback }
    }

    fn join(&self, name: &str) -> Client {
        Client::join(self.join_request(name), &self.store, false)
    }

    fn join_through(&self, address: &str, name: &str, is_live: bool) -> Client {
        let invitation = Invitation { address: address.into(), ..self.host.invitation() };
        Client::join(JoinRequest { invitation, ..self.join_request(name) }, &self.store, is_live)
    }

    fn watch(&self) -> Client {
        Client::join(JoinRequest { is_spectator: true, ..self.join_request("Eve") }, &self.store, false)
    }

    /// Joins with each name, starts the game, and waits until everyone sees it.
    fn start<const N: usize>(&self, names: [&str; N]) -> [Client; N] {
        let mut clients = names.map(|name| self.join(name));
        self.host.start();
        for client in &mut clients {
            client.wait_until(|client| client.view.is_some());
        }
        clients
    }
}

/// A driver, and what it has told its front end.
struct Client {
    driver: Box<dyn Driver>,
    wakings: mpsc::Receiver<()>,
    view: Option<Value>,
    /// How many times the view has changed.
    changes: usize,
    outcome: Option<Outcome>,
    answer: Option<Result<(), String>>,
    messages: Vec<String>,
}

impl Client {
    fn of(make: impl FnOnce(Waker) -> Box<dyn Driver>) -> Self {
        let (sender, wakings) = mpsc::channel();
        let driver = make(Waker::new(move || sender.send(()).unwrap_or_default()));
        Self { driver, wakings, view: None, changes: 0, outcome: None, answer: None, messages: Vec::new() }
    }

    /// Returns once the client has been let in or turned away.
    fn join(join_request: JoinRequest, store: &Store, is_live: bool) -> Self {
        let mut client = Self::of(|waker| {
            let timing = if is_live { Timing::Live(waker.clone()) } else { Timing::Stepped };
            Box::new(RemoteDriver::join(join_request, store.clone(), waker, timing, Effort::Fast))
        });
        client.wait_until(|client| client.room().connection != Connection::Connecting);
        client
    }

    fn room(&self) -> &RoomStatus {
        self.driver.room().unwrap()
    }

    fn poll(&mut self, now: Instant) {
        while let Some(update) = self.driver.poll(now, Attention::IMMEDIATE) {
            match update {
                Update::Changed(change) => {
                    (self.view, self.outcome) = (Some(change.view.json()), change.outcome);
                    self.changes += 1;
                }
                Update::Answer(answer) => self.answer = Some(answer),
                Update::Hint(hint) => self.answer = Some(hint.map(drop)),
                Update::Message(line) => self.messages.push(line.text()),
                Update::Closed => (self.view, self.outcome) = (None, None),
                _ => {}
            }
        }
    }

    #[track_caller]
    fn wait_until(&mut self, is_ready: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        self.poll(began);
        while !is_ready(self) {
            assert!(began.elapsed() < TIMEOUT, "it never came: {:?} {:?}", self.messages, self.view);
            let _woken_or_not = self.wakings.recv_timeout(Duration::from_millis(20));
            self.poll(Instant::now());
        }
    }

    #[track_caller]
    fn ask(&mut self, request: Request) -> Result<(), String> {
        self.answer = None;
        self.driver.request(request, Instant::now());
        self.wait_until(|client| client.answer.is_some());
        self.answer.take().unwrap()
    }

    #[track_caller]
    fn play(&mut self, text: &str) -> Result<(), String> {
        self.ask(Request::Move(text.into()))
    }

    fn has_ended_with(&self, words: &str) -> bool {
        matches!(&self.room().connection, Connection::Ended(why) if why.contains(words))
    }
}

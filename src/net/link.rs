//! A player's connection to a host, which is made again whenever it drops.

use std::io::Write;
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::Invitation;
use super::address::resolve;
use super::allowance::Allowance;
use super::invitation::folded;
use super::protocol::{
    FromClient, FromHost, Hello, LINE_INTERVAL, LINES_AT_ONCE, LONGEST_CLIENT_LINE, Reason, VERSION, encode,
};
use super::wire::{LineReader, NoLine};
use crate::engine::Waker;
use crate::files::cause_of;
use crate::i18n::{Language, tr};
use crate::store::Store;
use crate::ui::{clean, truncate};

const PATIENCE: Duration = Duration::from_secs(5);
const PING_EVERY: Duration = Duration::from_secs(10);
const LONGEST_SILENCE: Duration = Duration::from_secs(25);
const RETRY: Duration = Duration::from_millis(500);
const GIVE_UP_AFTER: Duration = Duration::from_secs(300);
/// A whole game's history comes as one line.
const LONGEST_HOST_LINE: usize = 16 << 20;
const MOST_UNREAD: usize = 1024;
const MOST_TOKENS: usize = 32;
const LONGEST_NAME: usize = 64;

pub enum Arrival {
    Message(FromHost),
    /// The connection has dropped, and is being made again.
    Lost,
    /// A sentence, after which play goes on.
    Trouble(String),
    /// A sentence, after which nothing more comes.
    Ended(String),
}

#[derive(Default)]
struct Socket {
    /// From the welcome on.
    stream: Option<Arc<TcpStream>>,
    is_abandoned: bool,
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Socket>>);

impl Shared {
    fn socket(&self) -> MutexGuard<'_, Socket> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A failed write ends the connection, which the reader then reports.
    fn write(&self, line: &[u8]) -> bool {
        let write =
            |mut stream: &TcpStream| stream.write_all(line).map_err(|_| stream.shutdown(Shutdown::Both)).is_ok();
        self.socket().stream.as_deref().is_some_and(write)
    }

    /// Returns whether the player still wants the connection.
    fn adopt(&self, stream: Option<&Arc<TcpStream>>) -> bool {
        let mut socket = self.socket();
        socket.stream = stream.cloned();
        !socket.is_abandoned
    }
}

/// Hangs up when dropped.
pub struct Link {
    shared: Shared,
    arrivals: mpsc::Receiver<Arrival>,
    /// Well within the host's, so that no held key or quick program is taken for a flood.
    allowance: Allowance,
}

impl Link {
    /// Returns at once. `wake` is called whenever something has arrived.
    pub fn open(invitation: Invitation, name: &str, paced: bool, store: Store, wake: Waker) -> Self {
        let ((outbox, arrivals), shared) = (mpsc::sync_channel(MOST_UNREAD), Shared::default());
        let (language, name) = (Language::current(), name.chars().take(LONGEST_NAME).collect::<String>());
        // Not the address, which a tunnel or a resumed host may change.
        let key = format!("{}\n{name}", folded(&invitation.code));
        let tokens = store.seat_tokens(&key).into_iter().filter(|token| is_token(token)).take(MOST_TOKENS).collect();
        let lang = if language == Language::CHINESE { "zh" } else { "en" }.into();
        let hello = Hello { version: VERSION, code: invitation.code, name, tokens, lang, paced };
        let (address, failed) = (invitation.address, outbox.clone());
        let caller = Caller { address, hello, store, key, shared: shared.clone(), outbox, wake, last_heard: None };
        if let Err(error) = thread::Builder::new().spawn(move || language.during(|| caller.run())) {
            let _room_for_it = failed.send(Arrival::Ended(cause_of(&error)));
        }
        Self { shared, arrivals, allowance: Allowance::new(LINES_AT_ONCE / 2, LINE_INTERVAL * 5 / 4) }
    }

    pub fn next(&self) -> Option<Arrival> {
        self.arrivals.try_recv().ok()
    }

    pub fn send(&mut self, message: &FromClient) -> Result<(), String> {
        while !self.allowance.take(Instant::now()) {
            thread::sleep(LINE_INTERVAL);
        }
        match encode(message) {
            line if line.len() > LONGEST_CLIENT_LINE => Err(tr!("That line is too long.")),
            line if self.shared.write(&line) => Ok(()),
            _ => Err(tr!("The host cannot be reached just now.")),
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        let mut socket = self.shared.socket();
        socket.is_abandoned = true;
        let _already_closed = socket.stream.take().map(|stream| stream.shutdown(Shutdown::Both));
    }
}

fn is_token(text: &str) -> bool {
    (1..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// How one connection ended, with a sentence for the player.
enum Parting {
    /// Worth trying again, if there has ever been a welcome.
    Dropped(String),
    Busy(String),
    Final(String),
}

impl Parting {
    fn of(reason: Reason, text: &str) -> Self {
        let text = truncate(&clean(text), 200);
        match reason {
            Reason::Silent => Self::Dropped(text),
            Reason::Busy => Self::Busy(text),
            _ => Self::Final(text),
        }
    }
}

struct Caller {
    address: String,
    hello: Hello,
    store: Store,
    /// Under which the tokens are kept.
    key: String,
    shared: Shared,
    outbox: mpsc::SyncSender<Arrival>,
    wake: Waker,
    last_heard: Option<Instant>,
}

impl Caller {
    fn deliver(&self, arrival: Arrival) {
        if self.outbox.send(arrival).is_ok() {
            self.wake.call();
        }
    }

    fn run(mut self) {
        let began = Instant::now();
        let why = loop {
            let parting = self.connect().map_or_else(Parting::Dropped, |stream| self.converse(&stream));
            self.shared.adopt(None);
            match (parting, self.last_heard.map(|at| at.elapsed())) {
                (Parting::Dropped(_) | Parting::Busy(_), Some(lost)) if lost < GIVE_UP_AFTER => {
                    self.deliver(Arrival::Lost);
                }
                (Parting::Busy(_), None) if began.elapsed() < PATIENCE => {}
                (Parting::Dropped(why) | Parting::Busy(why) | Parting::Final(why), _) => break why,
            }
            thread::sleep(RETRY);
            if self.shared.socket().is_abandoned {
                return;
            }
        };
        self.deliver(Arrival::Ended(why));
    }

    fn fault(&self, cause: &str) -> String {
        tr!("cannot join {address}: {cause}", address = clean(&self.address), cause)
    }

    fn connect(&self) -> Result<Arc<TcpStream>, String> {
        let greet = |address| {
            let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
            stream.set_nodelay(true)?;
            stream.set_write_timeout(Some(PATIENCE))?;
            stream.write_all(&encode(&FromClient::Hello(self.hello.clone()))).map(|()| Arc::new(stream))
        };
        let none = Err(std::io::ErrorKind::NotFound.into());
        let stream = resolve(&self.address)?.into_iter().fold(none, |found, address| found.or_else(|_| greet(address)));
        stream.map_err(|error| self.fault(&cause_of(&error)))
    }

    fn converse(&mut self, stream: &Arc<TcpStream>) -> Parting {
        let mut lines = LineReader::new(stream, LONGEST_HOST_LINE);
        let mut next_ping = Instant::now() + PING_EVERY;
        loop {
            if Instant::now() >= next_ping {
                self.shared.write(&encode(&FromClient::Ping));
                next_ping = Instant::now() + PING_EVERY;
            }
            let message = match lines.next(next_ping).map(|line| serde_json::from_slice(&line)) {
                Ok(Ok(message)) => message,
                Err(NoLine::Late) if self.last_heard.is_some_and(|at| at.elapsed() < LONGEST_SILENCE) => continue,
                Err(NoLine::Late | NoLine::Closed) => return Parting::Dropped(self.fault(&tr!("it does not answer"))),
                Ok(Err(_)) | Err(NoLine::TooLong) => return Parting::Final(self.fault(&tr!("it is not a table"))),
            };
            match &message {
                FromHost::Bye { reason, text } => return Parting::of(*reason, text),
                FromHost::Welcome(welcome) if welcome.version != VERSION => {
                    return Parting::Final(self.fault(&tr!("it speaks another version of the protocol")));
                }
                FromHost::Welcome(_) if !self.shared.adopt(Some(stream)) => return Parting::Final(String::new()),
                FromHost::Welcome(welcome) => self.keep_token(&welcome.token),
                // A finished game is not one to come back to.
                FromHost::Update { update, .. } if update.outcome.is_some() => {
                    self.deliver(Arrival::Message(message));
                    return Parting::Final(tr!("The game is over."));
                }
                _ => {}
            }
            self.deliver(Arrival::Message(message));
            self.last_heard = Some(Instant::now());
        }
    }

    fn keep_token(&mut self, token: &str) {
        let is_new = !std::mem::replace(&mut self.hello.tokens, vec![token.into()]).iter().any(|known| known == token);
        if let Some(Err(why)) = (is_new && is_token(token)).then(|| self.store.keep_seat_token(&self.key, token)) {
            self.deliver(Arrival::Trouble(tr!("If you quit, you cannot get your seat back: {why}", why)));
        }
    }
}

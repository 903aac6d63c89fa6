//! A player's connection to a host. It runs on threads of its own, and is made again whenever it drops.

use std::io::Write;
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::encryption::{Encryptor, KeyExchange, Side};
use super::invitation::{allows_plain_text, folded};
use super::protocol::{
    FromClient, FromHost, Hello, LINE_INTERVAL, LINES_AT_ONCE, LONGEST_CLIENT_LINE, Opening, PLAIN_VERSION, Reason,
    VERSION, encode,
};
use super::rate_limit::RateLimit;
use super::wire::{LineReader, NoLine};
use super::{Invitation, Network};
use crate::engine::Waker;
use crate::files::cause_of;
use crate::i18n::{Language, tr};
use crate::store::Store;
use crate::ui::{clean, truncate};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const PING_INTERVAL: Duration = Duration::from_secs(10);
const LONGEST_SILENCE: Duration = Duration::from_secs(25);
const RETRY_INTERVAL: Duration = Duration::from_millis(500);
const GIVE_UP_AFTER: Duration = Duration::from_secs(300);
/// A whole game's history comes as one line.
const LONGEST_HOST_LINE: usize = 16 << 20;
const MOST_UNREAD: usize = 1024;
const MOST_TOKENS: usize = 32;
const LONGEST_NAME: usize = 64;

/// Someone who wants to join a room.
#[derive(Clone, Debug)]
pub struct Visitor {
    pub invitation: Invitation,
    pub name: String,
    /// Whether a person is reading, rather than a program.
    pub is_person: bool,
    pub is_spectator: bool,
    pub network: Network,
}

/// What the connection's thread passes on.
pub enum Arrival {
    /// The host has let this client in. Its welcome follows.
    Connected(Outbox),
    Message(FromHost),
    /// The connection has dropped, and is being made again.
    Lost,
    /// A sentence on something that went wrong, after which play goes on.
    Trouble(String),
    /// A sentence on why nothing more will come.
    Ended(String),
}

/// Sends messages on one connection without ever waiting. Dropping it hangs up, once they are written.
pub struct Outbox {
    lines: mpsc::Sender<Vec<u8>>,
    pub is_encrypted: bool,
}

impl Outbox {
    pub fn send(&self, message: &FromClient) -> Result<(), String> {
        match encode(message) {
            line if line.len() > LONGEST_CLIENT_LINE => Err(tr!("That line is too long.")),
            line => self.lines.send(line).map_err(|_| unreachable_host()),
        }
    }

    /// Starts the thread that writes. It also pings, and keeps well within the host's limit on lines, so that no held
    /// key or quick program is taken for a flood.
    fn open(stream: Arc<TcpStream>, mut encryptor: Option<Encryptor>) -> std::io::Result<Self> {
        let ((lines, queue), is_encrypted) = (mpsc::channel::<Vec<u8>>(), encryptor.is_some());
        let mut limit = RateLimit::new(LINES_AT_ONCE / 2, LINE_INTERVAL * 5 / 4);
        let mut next_ping = Instant::now() + PING_INTERVAL;
        let mut write_next = move |mut stream: &TcpStream| {
            let line = match queue.recv_timeout(next_ping.saturating_duration_since(Instant::now())) {
                Ok(line) => line,
                Err(mpsc::RecvTimeoutError::Disconnected) => return None,
                Err(mpsc::RecvTimeoutError::Timeout) => {
                    next_ping = Instant::now() + PING_INTERVAL;
                    encode(&FromClient::Ping)
                }
            };
            while !limit.take(Instant::now()) {
                thread::sleep(LINE_INTERVAL);
            }
            let line = if let Some(encryptor) = &mut encryptor { encryptor.encrypt(&line)? } else { line };
            stream.write_all(&line).ok()
        };
        thread::Builder::new().spawn(move || {
            while write_next(&stream).is_some() {}
            let _already_closed = stream.shutdown(Shutdown::Both);
        })?;
        Ok(Self { lines, is_encrypted })
    }
}

pub fn unreachable_host() -> String {
    tr!("The host cannot be reached just now.")
}

/// Starts connecting, and returns at once. `waker` is called whenever something has arrived.
pub fn connect(visitor: Visitor, store: Store, waker: Waker) -> mpsc::Receiver<Arrival> {
    let Visitor { invitation: Invitation { address, code }, name, is_person, is_spectator, network } = visitor;
    let (language, name) = (Language::current(), name.chars().take(LONGEST_NAME).collect::<String>());
    // The address is left out, because a tunnel or a resumed host may change it.
    let token_key = format!("{}\n{name}", folded(&code));
    let tokens = store.seat_tokens(&token_key).into_iter().filter(|token| is_token(token)).take(MOST_TOKENS).collect();
    let hello =
        Hello { name, tokens, lang: language.tag().into(), paced: is_person, watch: is_spectator, ..Hello::default() };
    let (arrivals, receiver) = mpsc::sync_channel(MOST_UNREAD);
    let failed = arrivals.clone();
    let connector = Connector {
        address,
        code,
        network,
        hello,
        store,
        token_key,
        arrivals,
        waker,
        version: VERSION,
        last_heard: None,
    };
    if let Err(error) = thread::Builder::new().spawn(move || language.during(|| connector.run())) {
        let _there_is_room = failed.send(Arrival::Ended(cause_of(&error)));
    }
    receiver
}

fn is_token(text: &str) -> bool {
    (1..=64).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// How one connection ended, with a sentence for the player.
enum Disconnection {
    /// It is worth trying again, if there has ever been a welcome.
    Dropped(String),
    Busy(String),
    /// The host does not speak version 2.
    OldHost,
    Final(String),
}

impl Disconnection {
    fn of(reason: Reason, text: &str) -> Self {
        let text = truncate(&clean(text), 200);
        match reason {
            Reason::Silent => Self::Dropped(text),
            Reason::Busy => Self::Busy(text),
            _ => Self::Final(text),
        }
    }
}

/// The thread that connects and reads.
struct Connector {
    address: String,
    code: String,
    network: Network,
    hello: Hello,
    store: Store,
    /// The name under which this room's seat tokens are stored.
    token_key: String,
    arrivals: mpsc::SyncSender<Arrival>,
    waker: Waker,
    version: u64,
    last_heard: Option<Instant>,
}

impl Connector {
    /// Passes something on. The error means that the player has left.
    fn deliver(&self, arrival: Arrival) -> Result<(), Disconnection> {
        self.arrivals.send(arrival).map_err(|_| Disconnection::Final(String::new()))?;
        self.waker.call();
        Ok(())
    }

    fn run(mut self) {
        let began = Instant::now();
        let why = loop {
            let Err(disconnection) = self.connect_and_read();
            match (disconnection, self.last_heard.map(|at| at.elapsed())) {
                // Once a connection has been encrypted, or with a generated code, nobody can talk the client out of it.
                (Disconnection::OldHost, None) if allows_plain_text(&self.code) && !self.hello.watch => {
                    self.version = PLAIN_VERSION;
                    continue;
                }
                (Disconnection::OldHost, _) => break self.fault(&tr!("it does not offer an encrypted connection")),
                (Disconnection::Dropped(_) | Disconnection::Busy(_), Some(lost)) if lost < GIVE_UP_AFTER => {
                    if self.deliver(Arrival::Lost).is_err() {
                        return;
                    }
                }
                (Disconnection::Busy(_), None) if began.elapsed() < CONNECT_TIMEOUT => {}
                (Disconnection::Dropped(why) | Disconnection::Busy(why) | Disconnection::Final(why), _) => break why,
            }
            thread::sleep(RETRY_INTERVAL);
        };
        let _the_player_has_left = self.deliver(Arrival::Ended(why));
    }

    fn fault(&self, cause: &str) -> String {
        tr!("cannot join {address}: {cause}", address = truncate(&clean(&self.address), 80), cause)
    }

    fn dropped(&self, error: &std::io::Error) -> Disconnection {
        Disconnection::Dropped(self.fault(&cause_of(error)))
    }

    /// Someone may have changed a message on its way, so a client that has had a seat tries again.
    fn not_understood(&self) -> Disconnection {
        Disconnection::Dropped(self.fault(&tr!("it is not a table")))
    }

    fn open_socket(&self) -> Result<TcpStream, Disconnection> {
        let open = |address| {
            let stream = TcpStream::connect_timeout(&address, CONNECT_TIMEOUT)?;
            stream.set_nodelay(true)?;
            stream.set_write_timeout(Some(CONNECT_TIMEOUT)).map(|()| stream)
        };
        let addresses = self.network.resolve(&self.address).map_err(Disconnection::Dropped)?;
        let none = Err(std::io::ErrorKind::NotFound.into());
        let stream = addresses.into_iter().fold(none, |found, address| found.or_else(|_| open(address)));
        stream.map_err(|error| self.dropped(&error))
    }

    fn read<T: serde::de::DeserializeOwned>(&self, lines: &mut LineReader) -> Result<T, Disconnection> {
        match lines.next(Instant::now() + LONGEST_SILENCE) {
            Ok(line) => serde_json::from_slice(&line).map_err(|_| self.not_understood()),
            Err(NoLine::TooLong) => Err(self.not_understood()),
            Err(NoLine::Late | NoLine::Closed) => Err(Disconnection::Dropped(self.fault(&tr!("it does not answer")))),
        }
    }

    /// Sends one line of the handshake, and reads the reply.
    fn exchange(
        &self,
        mut stream: &TcpStream,
        lines: &mut LineReader,
        line: &Opening,
    ) -> Result<Opening, Disconnection> {
        stream.write_all(&encode(line)).map_err(|error| self.dropped(&error))?;
        match self.read(lines)? {
            Opening::Bye { reason: Reason::Version } => Err(Disconnection::OldHost),
            Opening::Bye { reason } => Err(Disconnection::of(reason, &reason.sentence())),
            reply => Ok(reply),
        }
    }

    /// Introduces the player. Returns the encryption of what is sent from then on, which version 1 does not have.
    fn introduce(&self, mut stream: &TcpStream, lines: &mut LineReader) -> Result<Option<Encryptor>, Disconnection> {
        let hello = Hello { version: self.version, ..self.hello.clone() };
        if self.version == PLAIN_VERSION {
            let line = encode(&FromClient::Hello(Hello { code: self.code.clone(), ..hello }));
            return stream.write_all(&line).map(|()| None).map_err(|error| self.dropped(&error));
        }
        let (exchange, key) = KeyExchange::start(Side::Client, &self.code).map_err(Disconnection::Final)?;
        let Opening::Key { key } = self.exchange(stream, lines, &Opening::Hello { version: VERSION, key })? else {
            return Err(self.not_understood());
        };
        let mut handshake = exchange.finish(&key).ok_or_else(|| self.not_understood())?;
        let proof = handshake.prove(&encode(&hello)).ok_or_else(|| self.not_understood())?;
        let Opening::Proof { proof } = self.exchange(stream, lines, &Opening::Proof { proof })? else {
            return Err(self.not_understood());
        };
        let ciphers = handshake.verify(&proof).and_then(|_| handshake.finish());
        let (encryptor, decryptor) = ciphers.ok_or_else(|| self.not_understood())?;
        lines.decrypt_with(decryptor);
        Ok(Some(encryptor))
    }

    fn connect_and_read(&mut self) -> Result<std::convert::Infallible, Disconnection> {
        let stream = Arc::new(self.open_socket()?);
        let mut lines = LineReader::new(&stream, LONGEST_HOST_LINE);
        let encryptor = self.introduce(&stream, &mut lines)?;
        let mut outbox = Some(Outbox::open(Arc::clone(&stream), encryptor).map_err(|error| self.dropped(&error))?);
        loop {
            let message = self.read(&mut lines)?;
            match &message {
                FromHost::Bye { reason, text } => return Err(Disconnection::of(*reason, text)),
                FromHost::Welcome(welcome) if welcome.version != self.version => {
                    return Err(Disconnection::Final(self.fault(&tr!("it speaks another version of the protocol"))));
                }
                FromHost::Welcome(welcome) => {
                    outbox.take().into_iter().try_for_each(|outbox| self.deliver(Arrival::Connected(outbox)))?;
                    self.keep_token(&welcome.token)?;
                }
                _ => {}
            }
            // A host of version 1 has one game, and a finished one is not worth reconnecting to.
            let is_last = self.version == PLAIN_VERSION
                && matches!(&message, FromHost::Update { update, .. } if update.outcome.is_some());
            self.deliver(Arrival::Message(message))?;
            self.last_heard = Some(Instant::now());
            if is_last {
                return Err(Disconnection::Final(Reason::Over.sentence()));
            }
        }
    }

    fn keep_token(&mut self, token: &str) -> Result<(), Disconnection> {
        if self.hello.watch || !is_token(token) {
            return Ok(());
        }
        let is_new = !std::mem::replace(&mut self.hello.tokens, vec![token.into()]).iter().any(|known| known == token);
        match is_new.then(|| self.store.keep_seat_token(&self.token_key, token)) {
            Some(Err(why)) => {
                self.deliver(Arrival::Trouble(tr!("If you quit, you cannot get your seat back: {why}", why)))
            }
            _ => Ok(()),
        }
    }
}

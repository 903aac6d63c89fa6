//! A player's connection to a host. It runs on threads of its own, and is made again whenever it drops.

use std::io::Write;
use std::net::TcpStream;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::encryption::{Encryptor, KeyExchange, Side};
use super::invitation::{allows_plain_text, normalise_code};
use super::line_reader::{LineReader, ReadError};
use super::outbox::Outbox;
use super::protocol::{FromClient, FromHost, HandshakeLine, Hello, PLAIN_VERSION, Reason, VERSION, encode};
use super::{Invitation, Network};
use crate::engine::Waker;
use crate::files::cause_of;
use crate::i18n::{Language, tr};
use crate::store::Store;
use crate::ui::{clean, truncate};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const LONGEST_SILENCE: Duration = Duration::from_secs(25);
const RETRY_INTERVAL: Duration = Duration::from_millis(500);
const GIVE_UP_AFTER: Duration = Duration::from_secs(300);
/// The most bytes in a line from the host. It is large because a whole game's history comes as one line.
const LONGEST_HOST_LINE: usize = 16 << 20;
const MOST_UNREAD: usize = 1024;
const MOST_TOKENS: usize = 32;
const LONGEST_NAME: usize = 64;

/// The room that a client wants to join, and who is joining it.
#[derive(Clone, Debug)]
pub struct JoinRequest {
    pub invitation: Invitation,
    pub name: String,
    /// Whether the player is a human and not a program.
    pub is_person: bool,
    pub is_spectator: bool,
    pub network: Network,
}

/// What the connection's thread passes on.
pub enum ConnectionEvent {
    /// The host has let this client in. Its welcome follows.
    Connected(Outbox),
    Message(FromHost),
    /// The connection has dropped, and is being made again.
    Lost,
    /// Something went wrong, as this sentence says, but play goes on.
    Warning(String),
    /// The connection has ended for good, for the reason in this sentence.
    Ended(String),
}

/// Starts connecting, and returns at once. `waker` is called whenever something has arrived.
pub fn connect(join_request: JoinRequest, store: Store, waker: Waker) -> mpsc::Receiver<ConnectionEvent> {
    let JoinRequest { invitation: Invitation { address, code }, name, is_person, is_spectator, network } = join_request;
    let (language, name) = (Language::current(), name.chars().take(LONGEST_NAME).collect::<String>());
    // The address is left out, because a tunnel or a resumed host may change it.
    let token_key = format!("{}\n{name}", normalise_code(&code));
    let tokens = store.seat_tokens(&token_key).into_iter().filter(|token| is_token(token)).take(MOST_TOKENS).collect();
    let hello =
        Hello { name, tokens, lang: language.tag().into(), paced: is_person, watch: is_spectator, ..Hello::default() };
    let (events, receiver) = mpsc::sync_channel(MOST_UNREAD);
    let failed = events.clone();
    let connector = Connector {
        address,
        code,
        network,
        hello,
        store,
        token_key,
        events,
        waker,
        version: VERSION,
        last_heard: None,
    };
    if let Err(error) = thread::Builder::new().spawn(move || language.during(|| connector.run())) {
        let _there_is_room = failed.send(ConnectionEvent::Ended(cause_of(&error)));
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
    /// The host is turning away newcomers for the moment.
    Busy(String),
    /// The host does not speak version 2.
    OldHost,
    /// Trying again would not help.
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
    events: mpsc::SyncSender<ConnectionEvent>,
    waker: Waker,
    version: u64,
    /// When the host last sent a message, or `None` if it never has.
    last_heard: Option<Instant>,
}

impl Connector {
    /// Passes something on. The error means that the player has left.
    fn deliver(&self, event: ConnectionEvent) -> Result<(), Disconnection> {
        self.events.send(event).map_err(|_| Disconnection::Final(String::new()))?;
        self.waker.call();
        Ok(())
    }

    fn run(mut self) {
        let began = Instant::now();
        let why = loop {
            let Err(disconnection) = self.connect_and_read();
            match (disconnection, self.last_heard.map(|at| at.elapsed())) {
                // The client falls back to plain text only on its first connection and never with a generated code, so
                // an attacker cannot downgrade it.
                (Disconnection::OldHost, None) if allows_plain_text(&self.code) && !self.hello.watch => {
                    self.version = PLAIN_VERSION;
                    continue;
                }
                (Disconnection::OldHost, _) => break self.fault(&tr!("it does not offer an encrypted connection")),
                (Disconnection::Dropped(_) | Disconnection::Busy(_), Some(lost)) if lost < GIVE_UP_AFTER => {
                    if self.deliver(ConnectionEvent::Lost).is_err() {
                        return;
                    }
                }
                (Disconnection::Busy(_), None) if began.elapsed() < CONNECT_TIMEOUT => {}
                (Disconnection::Dropped(why) | Disconnection::Busy(why) | Disconnection::Final(why), _) => break why,
            }
            thread::sleep(RETRY_INTERVAL);
        };
        let _the_player_has_left = self.deliver(ConnectionEvent::Ended(why));
    }

    fn fault(&self, cause: &str) -> String {
        tr!("cannot join {address}: {cause}", address = truncate(&clean(&self.address), 80), cause)
    }

    fn dropped(&self, error: &std::io::Error) -> Disconnection {
        Disconnection::Dropped(self.fault(&cause_of(error)))
    }

    /// Reports an unreadable message. It may have been changed on its way, so a client that has had a seat tries again.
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
            Err(ReadError::TooLong) => Err(self.not_understood()),
            Err(ReadError::TimedOut | ReadError::Closed) => {
                Err(Disconnection::Dropped(self.fault(&tr!("it does not answer"))))
            }
        }
    }

    /// Sends one line of the handshake, and reads the reply.
    fn exchange(
        &self,
        mut stream: &TcpStream,
        lines: &mut LineReader,
        line: &HandshakeLine,
    ) -> Result<HandshakeLine, Disconnection> {
        stream.write_all(&encode(line)).map_err(|error| self.dropped(&error))?;
        match self.read(lines)? {
            HandshakeLine::Bye { reason: Reason::Version } => Err(Disconnection::OldHost),
            HandshakeLine::Bye { reason } => Err(Disconnection::of(reason, &reason.sentence())),
            reply => Ok(reply),
        }
    }

    /// Introduces the player. Returns the encryption of what is sent from then on, which version 1 does not have.
    fn introduce(&self, mut stream: &TcpStream, lines: &mut LineReader) -> Result<Option<Encryptor>, Disconnection> {
        let hello = Hello { version: self.version, reconnecting: self.last_heard.is_some(), ..self.hello.clone() };
        if self.version == PLAIN_VERSION {
            let line = encode(&FromClient::Hello(Hello { code: self.code.clone(), ..hello }));
            return stream.write_all(&line).map(|()| None).map_err(|error| self.dropped(&error));
        }
        let (exchange, key) = KeyExchange::start(Side::Client, &self.code).map_err(Disconnection::Final)?;
        let HandshakeLine::Key { key } =
            self.exchange(stream, lines, &HandshakeLine::Hello { version: VERSION, key })?
        else {
            return Err(self.not_understood());
        };
        let mut handshake = exchange.finish(&key).ok_or_else(|| self.not_understood())?;
        let proof = handshake.prove(&encode(&hello)).ok_or_else(|| self.not_understood())?;
        let HandshakeLine::Proof { proof } = self.exchange(stream, lines, &HandshakeLine::Proof { proof })? else {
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
                    if let Some(outbox) = outbox.take() {
                        self.deliver(ConnectionEvent::Connected(outbox))?;
                    }
                    self.keep_token(&welcome.token)?;
                }
                _ => {}
            }
            // A host of version 1 has one game, and a finished one is not worth reconnecting to.
            let is_last = self.version == PLAIN_VERSION
                && matches!(&message, FromHost::Update { update, .. } if update.outcome.is_some());
            self.deliver(ConnectionEvent::Message(message))?;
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
        let is_new = !self.hello.tokens.iter().any(|known| known == token);
        self.hello.tokens = vec![token.into()];
        match is_new.then(|| self.store.keep_seat_token(&self.token_key, token)) {
            Some(Err(why)) => {
                self.deliver(ConnectionEvent::Warning(tr!("If you quit, you cannot get your seat back: {why}", why)))
            }
            _ => Ok(()),
        }
    }
}

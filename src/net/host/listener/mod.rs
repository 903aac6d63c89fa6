//! The host's sockets. Each connection has a thread that reads, and the limits on a connection are kept here.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::events::{Newcomer, RoomEvent};
use super::limits::Limits;
use super::peer::{Encryption, Peer, PeerId, cut};
use crate::i18n::Language;
use crate::net::address::address_from_here;
use crate::net::encryption::{KeyExchange, Side};
use crate::net::invitation::folded;
use crate::net::protocol::{
    self, FromClient, FromHost, Hello, LINE_INTERVAL, LINES_AT_ONCE, LONGEST_CLIENT_LINE, MalformedLine, Opening,
    Reason, VERSION, encode,
};
use crate::net::rate_limit::RateLimit;
use crate::net::wire::{LineReader, NoLine};

/// How long a client has to read the last line and hang up. Closing first could discard that line.
const LINGER: Duration = Duration::from_secs(1);
const STACK_BYTES: usize = 1 << 20;

fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().stack_size(STACK_BYTES).spawn(work).map(drop)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What all of a host's connections share.
#[derive(Default)]
pub struct Connections {
    limits: Limits,
    code: String,
    next_id: AtomicU64,
    count: AtomicUsize,
    /// The connections that have not introduced themselves yet, the oldest first.
    strangers: Mutex<VecDeque<(PeerId, Arc<TcpStream>)>>,
    writers: Mutex<usize>,
    writer_ended: Condvar,
}

impl Connections {
    pub fn new(limits: Limits, code: &str) -> Self {
        Self { limits, code: folded(code), ..Self::default() }
    }

    fn close_oldest_stranger(&self, if_more_than: usize) {
        let mut strangers = lock(&self.strangers);
        if strangers.len() > if_more_than {
            strangers.pop_front().iter().for_each(|(_, stream)| cut(stream));
        }
    }

    /// Waits a moment for the last lines to be written, so that the process may end.
    pub fn finish_writing(&self) {
        drop(self.writer_ended.wait_timeout_while(lock(&self.writers), LINGER, |writers| *writers > 0));
    }
}

/// What a client has said by the end of its handshake.
struct Introduction {
    hello: Hello,
    knows_code: bool,
    encryption: Option<Encryption>,
}

/// The reason to give a client that failed to introduce itself, or `None` if it has gone.
type Refusal = Option<Reason>;

fn refusal_for(no_line: NoLine) -> Refusal {
    match no_line {
        NoLine::TooLong => Some(Reason::TooLong),
        NoLine::Late => Some(Reason::Silent),
        NoLine::Closed => None,
    }
}

struct Connection {
    id: PeerId,
    stream: Arc<TcpStream>,
    address: IpAddr,
    all: Arc<Connections>,
    events: mpsc::SyncSender<RoomEvent>,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.leave_the_strangers();
        self.all.count.fetch_sub(1, Relaxed);
    }
}

impl Connection {
    fn leave_the_strangers(&self) {
        lock(&self.all.strangers).retain(|&(id, _)| id != self.id);
    }

    fn serve(self) {
        let mut lines = LineReader::new(&self.stream, LONGEST_CLIENT_LINE);
        match self.read_introduction(&mut lines) {
            Ok(introduction) => self.attend(introduction, &mut lines),
            Err(None) => {}
            Err(Some(reason)) => {
                let _gone = (&*self.stream).write_all(&encode(&Language::ENGLISH.during(|| FromHost::bye(reason))));
            }
        }
    }

    fn read_introduction(&self, lines: &mut LineReader) -> Result<Introduction, Refusal> {
        let deadline = Instant::now() + self.all.limits.hello_within;
        let first = lines.next(deadline).map_err(refusal_for)?;
        match (protocol::parse(&first), serde_json::from_slice(&first)) {
            (Ok(FromClient::Hello(hello)), _) => {
                Ok(Introduction { knows_code: folded(&hello.code) == self.all.code, hello, encryption: None })
            }
            (_, Ok(Opening::Hello { version: VERSION, key })) => self.shake_hands(&key, lines, deadline),
            (Err(MalformedLine::Version), _) => Err(Some(Reason::Version)),
            _ => Err(Some(Reason::Unreadable)),
        }
    }

    fn shake_hands(
        &self,
        client_key: &str,
        lines: &mut LineReader,
        deadline: Instant,
    ) -> Result<Introduction, Refusal> {
        let (exchange, key) = KeyExchange::start(Side::Host, &self.all.code).map_err(|_| Reason::Closed)?;
        let mut handshake = exchange.finish(client_key).ok_or(Reason::Unreadable)?;
        (&*self.stream).write_all(&encode(&Opening::Key { key })).map_err(|_| None)?;
        let Ok(Opening::Proof { proof }) = serde_json::from_slice(&lines.next(deadline).map_err(refusal_for)?) else {
            return Err(Some(Reason::Unreadable));
        };
        // A proof with no hello in it is treated as a wrong code, so that it cannot be used to test one without delay.
        let Some(hello) = handshake.verify(&proof).and_then(|payload| serde_json::from_slice(&payload).ok()) else {
            return Ok(Introduction { hello: Hello::default(), knows_code: false, encryption: None });
        };
        let proof = encode(&Opening::Proof { proof: handshake.prove(b"").ok_or(Reason::Closed)? });
        let (encryptor, decryptor) = handshake.finish().ok_or(Reason::Closed)?;
        lines.decrypt_with(decryptor);
        Ok(Introduction { hello, knows_code: true, encryption: Some(Encryption { proof, encryptor }) })
    }

    fn attend(&self, Introduction { hello, knows_code, encryption }: Introduction, lines: &mut LineReader) {
        self.leave_the_strangers();
        let (_still_reading, reading) = mpsc::channel();
        let language = Language::from_tag(&hello.lang).unwrap_or(Language::ENGLISH);
        let Ok(peer) = self.start_writer(language, encryption, reading) else { return };
        if self.events.send(RoomEvent::Arrival(Newcomer { peer, hello, knows_code })).is_ok() {
            let broken_limit = self.relay(lines);
            let _closed = self.events.send(RoomEvent::Gone(self.id, broken_limit));
        }
    }

    /// Passes lines on until the connection ends. Returns the limit that it broke, if that was why.
    fn relay(&self, lines: &mut LineReader) -> Option<Reason> {
        let mut limit = RateLimit::new(LINES_AT_ONCE, LINE_INTERVAL);
        loop {
            match lines.next(Instant::now() + self.all.limits.silence) {
                Ok(_) if !limit.take(Instant::now()) => return Some(Reason::Flood),
                Ok(line) if line.trim_ascii().is_empty() => {}
                Ok(line) => self.events.send(RoomEvent::Line(self.id, protocol::parse(&line))).ok()?,
                Err(no_line) => return refusal_for(no_line),
            }
        }
    }

    /// Starts the thread that writes. `reading` is disconnected once the reader has ended.
    fn start_writer(
        &self,
        language: Language,
        encryption: Option<Encryption>,
        reading: mpsc::Receiver<()>,
    ) -> io::Result<Peer> {
        self.stream.set_nodelay(true)?;
        self.stream.set_write_timeout(Some(self.all.limits.stall))?;
        let (peer, writer) =
            Peer::new((self.id, self.address), &self.stream, language, encryption, self.all.limits.unsent);
        let (stream, all) = (Arc::clone(&self.stream), Arc::clone(&self.all));
        let mut writers = lock(&self.all.writers);
        spawn(move || {
            if writer.run().is_ok() {
                let _either_way = reading.recv_timeout(LINGER);
            }
            cut(&stream);
            *lock(&all.writers) -= 1;
            all.writer_ended.notify_all();
        })?;
        *writers += 1;
        Ok(peer)
    }
}

fn accept(stream: TcpStream, address: IpAddr, all: &Arc<Connections>, events: &mpsc::SyncSender<RoomEvent>) {
    let (id, stream) = (all.next_id.fetch_add(1, Relaxed), Arc::new(stream));
    let has_room = all.count.fetch_add(1, Relaxed) < all.limits.connections;
    let connection =
        Connection { id, stream: Arc::clone(&stream), address, all: Arc::clone(all), events: events.clone() };
    if has_room {
        lock(&all.strangers).push_back((id, stream));
        all.close_oldest_stranger(all.limits.strangers);
        spawn(move || connection.serve()).unwrap_or_else(|error| log::warn!("no thread for a connection: {error}"));
    }
}

/// A listening socket, which is closed when this is dropped.
pub struct Listener {
    pub address: SocketAddr,
    is_closed: Arc<AtomicBool>,
    /// Disconnected once the port is free again.
    listening: mpsc::Receiver<()>,
}

impl Listener {
    pub fn open(address: SocketAddr, all: &Arc<Connections>, events: &mpsc::SyncSender<RoomEvent>) -> io::Result<Self> {
        let socket = TcpListener::bind(address)?;
        let (address, is_closed) = (socket.local_addr()?, Arc::<AtomicBool>::default());
        let (all, events, closed) = (Arc::clone(all), events.clone(), Arc::clone(&is_closed));
        let (still_listening, listening) = mpsc::channel();
        spawn(move || {
            loop {
                match socket.accept() {
                    _ if closed.load(Relaxed) => return drop((socket, still_listening)),
                    Ok((stream, from)) => accept(stream, from.ip(), &all, &events),
                    // Most likely there is no file descriptor left.
                    Err(_) => {
                        all.close_oldest_stranger(0);
                        thread::sleep(LINE_INTERVAL);
                    }
                }
            }
        })?;
        Ok(Self { address, is_closed, listening })
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.is_closed.store(true, Relaxed);
        // Nothing but a connection wakes `accept`.
        if TcpStream::connect_timeout(&address_from_here(self.address), LINGER).is_ok() {
            let _either_way = self.listening.recv_timeout(LINGER);
        }
    }
}

#[cfg(test)]
mod tests;

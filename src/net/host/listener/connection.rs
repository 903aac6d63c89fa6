//! Reads one client's connection on a thread of its own: its handshake, and then its lines, within the host's limits.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::net::{IpAddr, TcpStream};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use crate::i18n::Language;
use crate::net::encryption::{KeyExchange, Side};
use crate::net::host::events::{Newcomer, RoomEvent};
use crate::net::host::limits::Limits;
use crate::net::host::peer::{Encryption, Peer, PeerId, shut_down};
use crate::net::invitation::normalise_code;
use crate::net::line_reader::{LineReader, ReadError};
use crate::net::protocol::{
    self, FromClient, FromHost, HandshakeLine, Hello, LINE_INTERVAL, LINES_AT_ONCE, LONGEST_CLIENT_LINE, MalformedLine,
    Reason, VERSION, encode,
};
use crate::net::rate_limit::RateLimit;

/// How long a client has to read the last line and hang up. Closing first could discard that line.
pub(super) const LINGER: Duration = Duration::from_secs(1);
const STACK_BYTES: usize = 1 << 20;

pub(super) fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().stack_size(STACK_BYTES).spawn(work).map(drop)
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What all of a host's connections share.
#[derive(Default)]
pub struct Connections {
    limits: Limits,
    code: String,
    next_id: AtomicU64,
    pub(super) count: AtomicUsize,
    /// The connections that have not introduced themselves yet, the oldest first.
    handshaking: Mutex<VecDeque<(PeerId, Arc<TcpStream>)>>,
    /// How many writing threads are running.
    pub(super) writers: Mutex<usize>,
    pub(super) writer_ended: Condvar,
}

impl Connections {
    pub fn new(limits: Limits, code: &str) -> Self {
        Self { limits, code: normalise_code(code), ..Self::default() }
    }

    pub(super) fn close_oldest_handshake(&self, if_more_than: usize) {
        let mut handshaking = lock(&self.handshaking);
        if handshaking.len() > if_more_than
            && let Some((_, stream)) = handshaking.pop_front()
        {
            shut_down(&stream);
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

fn refusal_for(error: ReadError) -> Refusal {
    match error {
        ReadError::TooLong => Some(Reason::TooLong),
        ReadError::TimedOut => Some(Reason::Silent),
        ReadError::Closed => None,
    }
}

/// One client's connection, which its reading thread owns.
struct Connection {
    id: PeerId,
    stream: Arc<TcpStream>,
    address: IpAddr,
    all: Arc<Connections>,
    events: mpsc::SyncSender<RoomEvent>,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.mark_handshake_over();
        self.all.count.fetch_sub(1, Relaxed);
    }
}

impl Connection {
    fn mark_handshake_over(&self) {
        lock(&self.all.handshaking).retain(|&(id, _)| id != self.id);
    }

    fn serve(self) {
        let mut lines = LineReader::new(&self.stream, LONGEST_CLIENT_LINE);
        match self.read_introduction(&mut lines) {
            Ok(introduction) => self.serve_introduced(introduction, &mut lines),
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
                Ok(Introduction { knows_code: normalise_code(&hello.code) == self.all.code, hello, encryption: None })
            }
            (_, Ok(HandshakeLine::Hello { version: VERSION, key })) => self.shake_hands(&key, lines, deadline),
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
        (&*self.stream).write_all(&encode(&HandshakeLine::Key { key })).map_err(|_| None)?;
        let Ok(HandshakeLine::Proof { proof }) = serde_json::from_slice(&lines.next(deadline).map_err(refusal_for)?)
        else {
            return Err(Some(Reason::Unreadable));
        };
        // A proof with no hello in it is treated as a wrong code, so that it cannot be used to test one without delay.
        let Some(hello) = handshake.verify(&proof).and_then(|payload| serde_json::from_slice(&payload).ok()) else {
            return Ok(Introduction { hello: Hello::default(), knows_code: false, encryption: None });
        };
        let proof = encode(&HandshakeLine::Proof { proof: handshake.prove(b"").ok_or(Reason::Closed)? });
        let (encryptor, decryptor) = handshake.finish().ok_or(Reason::Closed)?;
        lines.decrypt_with(decryptor);
        Ok(Introduction { hello, knows_code: true, encryption: Some(Encryption { proof, encryptor }) })
    }

    /// Starts the writing thread, asks the room to let the client in, and passes its lines on until it has gone.
    fn serve_introduced(&self, Introduction { hello, knows_code, encryption }: Introduction, lines: &mut LineReader) {
        self.mark_handshake_over();
        let (_still_reading, reading) = mpsc::channel();
        let language = Language::from_tag(&hello.lang).unwrap_or(Language::ENGLISH);
        let Ok(peer) = self.start_writer(language, encryption, reading) else { return };
        if self.events.send(RoomEvent::Joining(Newcomer { peer, hello, knows_code })).is_ok() {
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
                Err(error) => return refusal_for(error),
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
            shut_down(&stream);
            *lock(&all.writers) -= 1;
            all.writer_ended.notify_all();
        })?;
        *writers += 1;
        Ok(peer)
    }
}

/// Starts the thread that reads a new connection, or drops the connection if there are too many.
pub(super) fn accept(stream: TcpStream, address: IpAddr, all: &Arc<Connections>, events: &mpsc::SyncSender<RoomEvent>) {
    let (id, stream) = (all.next_id.fetch_add(1, Relaxed), Arc::new(stream));
    let has_room = all.count.fetch_add(1, Relaxed) < all.limits.connections;
    let connection =
        Connection { id, stream: Arc::clone(&stream), address, all: Arc::clone(all), events: events.clone() };
    if has_room {
        lock(&all.handshaking).push_back((id, stream));
        all.close_oldest_handshake(all.limits.handshaking);
        spawn(move || connection.serve()).unwrap_or_else(|error| log::warn!("no thread for a connection: {error}"));
    }
}

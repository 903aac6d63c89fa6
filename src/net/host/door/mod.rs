//! The host's sockets. Each has a thread that reads and one that writes, so that no client can
//! hold up the table, and each limit on a connection is kept here.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::net::{IpAddr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::Mail;
use super::limits::Limits;
use crate::i18n::Language;
use crate::net::address::from_here;
use crate::net::allowance::Allowance;
use crate::net::protocol::{
    self, FromClient, FromHost, Garbled, Hello, LINE_INTERVAL, LINES_AT_ONCE, LONGEST_CLIENT_LINE, Reason, encode,
};
use crate::net::wire::{LineReader, NoLine};

/// How long a client has to read the last line and hang up. Closing first could discard that line.
const LINGER: Duration = Duration::from_secs(1);
const STACK_BYTES: usize = 1 << 20;

pub type PeerId = u64;

fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().stack_size(STACK_BYTES).spawn(work).map(drop)
}

fn cut(stream: &TcpStream) {
    let _already_closed = stream.shutdown(Shutdown::Both);
}

/// What has been sent to a client and not yet written.
struct Backlog {
    bytes: AtomicUsize,
    most: usize,
}

impl Backlog {
    /// One huge line, a whole history, must not count as being behind.
    fn weight(&self, line: &[u8]) -> usize {
        line.len().min(self.most / 2)
    }

    /// Returns whether there was room.
    fn add(&self, line: &[u8]) -> bool {
        self.bytes.fetch_add(self.weight(line), Relaxed) <= self.most
    }

    fn remove(&self, line: &[u8]) {
        self.bytes.fetch_sub(self.weight(line), Relaxed);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A client that has said hello. Dropping it ends the connection, once what was sent is written.
pub struct Peer {
    pub id: PeerId,
    pub address: IpAddr,
    pub language: Language,
    stream: Arc<TcpStream>,
    outbox: mpsc::Sender<Vec<u8>>,
    unsent: Arc<Backlog>,
}

impl Peer {
    /// Never blocks. A client that has fallen too far behind is cut off, and its reader reports that.
    pub fn send(&self, message: &FromHost) {
        let line = encode(message);
        if !self.unsent.add(&line) || self.outbox.send(line).is_err() {
            cut(&self.stream);
        }
    }

    pub fn dismiss(self, reason: Reason) {
        self.send(&self.language.during(|| FromHost::bye(reason)));
    }
}

/// What all of a host's connections share.
#[derive(Default)]
pub struct Hall {
    limits: Limits,
    next_id: AtomicU64,
    connections: AtomicUsize,
    strangers: Mutex<VecDeque<(PeerId, Arc<TcpStream>)>>,
    writers: Mutex<usize>,
    writer_ended: Condvar,
}

impl Hall {
    pub fn new(limits: Limits) -> Self {
        Self { limits, ..Self::default() }
    }

    fn close_oldest_stranger(&self, if_more_than: usize) {
        let mut strangers = lock(&self.strangers);
        if strangers.len() > if_more_than {
            strangers.pop_front().iter().for_each(|(_, stream)| cut(stream));
        }
    }

    /// Waits a moment for the last lines to be written, so that the process may end.
    pub fn drain(&self) {
        drop(self.writer_ended.wait_timeout_while(lock(&self.writers), LINGER, |writers| *writers > 0));
    }
}

struct Connection {
    id: PeerId,
    stream: Arc<TcpStream>,
    address: IpAddr,
    hall: Arc<Hall>,
    mail: mpsc::SyncSender<Mail>,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.leave_the_strangers();
        self.hall.connections.fetch_sub(1, Relaxed);
    }
}

impl Connection {
    fn leave_the_strangers(&self) {
        lock(&self.hall.strangers).retain(|&(id, _)| id != self.id);
    }

    fn serve(self) {
        let mut lines = LineReader::new(&self.stream, LONGEST_CLIENT_LINE);
        let first = lines.next(Instant::now() + self.hall.limits.hello_within);
        let refusal = match first.map(|line| protocol::parse(&line)) {
            Ok(Ok(FromClient::Hello(hello))) => return self.attend(hello, &mut lines),
            Ok(Err(Garbled::Version)) => Reason::Version,
            Ok(_) => Reason::Unreadable,
            Err(NoLine::TooLong) => Reason::TooLong,
            Err(NoLine::Late) => Reason::Silent,
            Err(NoLine::Closed) => return,
        };
        let _gone = (&*self.stream).write_all(&encode(&Language::ENGLISH.during(|| FromHost::bye(refusal))));
    }

    fn attend(&self, hello: Hello, lines: &mut LineReader) {
        self.leave_the_strangers();
        let (_still_reading, reading) = mpsc::channel();
        let language = Language::from_tag(&hello.lang).unwrap_or(Language::ENGLISH);
        if self.peer(language, reading).is_ok_and(|peer| self.mail.send(Mail::Knock(peer, hello)).is_ok()) {
            let reason = self.relay(lines);
            let _closed = self.mail.send(Mail::Gone(self.id, reason));
        }
    }

    /// Passes lines on until the connection ends, and returns why, if it was for breaking a limit.
    fn relay(&self, lines: &mut LineReader) -> Option<Reason> {
        let mut allowance = Allowance::new(LINES_AT_ONCE, LINE_INTERVAL);
        loop {
            match lines.next(Instant::now() + self.hall.limits.silence) {
                Ok(_) if !allowance.take(Instant::now()) => return Some(Reason::Flood),
                Ok(line) if line.trim_ascii().is_empty() => {}
                Ok(line) => self.mail.send(Mail::Line(self.id, protocol::parse(&line))).ok()?,
                Err(NoLine::TooLong) => return Some(Reason::TooLong),
                Err(NoLine::Late) => return Some(Reason::Silent),
                Err(NoLine::Closed) => return None,
            }
        }
    }

    /// Starts the writer. `reading` is disconnected once the reader has ended.
    fn peer(&self, language: Language, reading: mpsc::Receiver<()>) -> io::Result<Peer> {
        self.stream.set_nodelay(true)?;
        self.stream.set_write_timeout(Some(self.hall.limits.stall))?;
        let (outbox, lines) = mpsc::channel::<Vec<u8>>();
        let unsent = Arc::new(Backlog { bytes: AtomicUsize::new(0), most: self.hall.limits.unsent });
        let (stream, hall, backlog) = (Arc::clone(&self.stream), Arc::clone(&self.hall), Arc::clone(&unsent));
        let mut writers = lock(&self.hall.writers);
        spawn(move || {
            let write = |line: Vec<u8>| {
                (&*stream).write_all(&line)?;
                backlog.remove(&line);
                Ok(())
            };
            if lines.iter().try_for_each(write).and_then(|()| stream.shutdown(Shutdown::Write)).is_ok() {
                let _either_way = reading.recv_timeout(LINGER);
            }
            cut(&stream);
            *lock(&hall.writers) -= 1;
            hall.writer_ended.notify_all();
        })?;
        *writers += 1;
        Ok(Peer { id: self.id, address: self.address, language, stream: Arc::clone(&self.stream), outbox, unsent })
    }
}

fn let_in(stream: TcpStream, address: IpAddr, hall: &Arc<Hall>, mail: &mpsc::SyncSender<Mail>) {
    let (id, stream) = (hall.next_id.fetch_add(1, Relaxed), Arc::new(stream));
    let has_room = hall.connections.fetch_add(1, Relaxed) < hall.limits.connections;
    let connection =
        Connection { id, stream: Arc::clone(&stream), address, hall: Arc::clone(hall), mail: mail.clone() };
    if has_room {
        lock(&hall.strangers).push_back((id, stream));
        hall.close_oldest_stranger(hall.limits.strangers);
        spawn(move || connection.serve()).unwrap_or_else(|error| log::warn!("no thread for a connection: {error}"));
    }
}

/// A listening socket, until it is dropped.
pub struct Door {
    pub address: SocketAddr,
    is_shut: Arc<AtomicBool>,
    /// Disconnected once the port is free again.
    listening: mpsc::Receiver<()>,
}

impl Door {
    pub fn open(address: SocketAddr, hall: &Arc<Hall>, mail: &mpsc::SyncSender<Mail>) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        let (address, is_shut) = (listener.local_addr()?, Arc::<AtomicBool>::default());
        let (hall, mail, shut) = (Arc::clone(hall), mail.clone(), Arc::clone(&is_shut));
        let (still_listening, listening) = mpsc::channel();
        spawn(move || {
            loop {
                match listener.accept() {
                    _ if shut.load(Relaxed) => return drop((listener, still_listening)),
                    Ok((stream, from)) => let_in(stream, from.ip(), &hall, &mail),
                    // Most likely there is no file descriptor left.
                    Err(_) => {
                        hall.close_oldest_stranger(0);
                        thread::sleep(LINE_INTERVAL);
                    }
                }
            }
        })?;
        Ok(Self { address, is_shut, listening })
    }
}

impl Drop for Door {
    fn drop(&mut self) {
        self.is_shut.store(true, Relaxed);
        // Nothing but a connection wakes `accept`.
        if TcpStream::connect_timeout(&from_here(self.address), LINGER).is_ok() {
            let _either_way = self.listening.recv_timeout(LINGER);
        }
    }
}

#[cfg(test)]
mod tests;

//! The sending side of one client's connection. A thread does the writing, so no client can hold up the room.

use std::io::{self, Write};
use std::net::{IpAddr, Shutdown, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};

use crate::i18n::Language;
use crate::net::encryption::Encryptor;
use crate::net::protocol::{FromHost, Reason, encode};

/// A number that identifies one connection to a host.
pub type PeerId = u64;

/// Shuts a connection down in both directions, which also wakes the threads that are blocked on it.
pub fn shut_down(stream: &TcpStream) {
    let _already_closed = stream.shutdown(Shutdown::Both);
}

/// Counts what has been sent to a client and not yet written.
struct Backlog {
    bytes: AtomicUsize,
    most: usize,
}

impl Backlog {
    /// Returns how many bytes a line counts for. It is capped, so that one huge line, such as a whole history, does not
    /// put a client over the limit.
    fn counted_bytes(&self, line: &[u8]) -> usize {
        line.len().min(self.most / 2)
    }

    /// Counts a line, and returns whether there was room for it.
    fn add(&self, line: &[u8]) -> bool {
        self.bytes.fetch_add(self.counted_bytes(line), Relaxed) <= self.most
    }

    fn remove(&self, line: &[u8]) {
        self.bytes.fetch_sub(self.counted_bytes(line), Relaxed);
    }
}

/// The encryption of a client that knew the code.
pub struct Encryption {
    /// The host's line of the handshake. It is held back until the client is let in, since it confirms the code.
    pub proof: Vec<u8>,
    pub encryptor: Encryptor,
}

/// A line that is waiting to be written.
struct Outgoing {
    line: Vec<u8>,
    /// Whether this is a refusal that is sent unencrypted, so that it looks the same whether or not the code was right.
    is_in_the_clear: bool,
}

/// A client that has introduced itself. Dropping it ends the connection, once what was sent is written.
pub struct Peer {
    pub id: PeerId,
    pub address: IpAddr,
    pub language: Language,
    pub is_encrypted: bool,
    stream: Arc<TcpStream>,
    outbox: mpsc::Sender<Outgoing>,
    unsent: Arc<Backlog>,
}

/// The work of a peer's writing thread.
pub struct PeerWriter {
    stream: Arc<TcpStream>,
    queue: mpsc::Receiver<Outgoing>,
    unsent: Arc<Backlog>,
    encryption: Option<Encryption>,
}

impl Peer {
    pub fn new(
        (id, address): (PeerId, IpAddr),
        stream: &Arc<TcpStream>,
        language: Language,
        encryption: Option<Encryption>,
        most_unsent: usize,
    ) -> (Self, PeerWriter) {
        let ((outbox, queue), is_encrypted) = (mpsc::channel(), encryption.is_some());
        let unsent = Arc::new(Backlog { bytes: AtomicUsize::new(0), most: most_unsent });
        let writer = PeerWriter { stream: Arc::clone(stream), queue, unsent: Arc::clone(&unsent), encryption };
        (Self { id, address, language, is_encrypted, stream: Arc::clone(stream), outbox, unsent }, writer)
    }

    /// Queues a message, and never blocks. A client that has fallen too far behind is cut off.
    pub fn send(&self, message: &FromHost) {
        let is_in_the_clear = matches!(message, FromHost::Bye { reason: Reason::Busy | Reason::WrongCode, .. });
        let line = encode(message);
        if !self.unsent.add(&line) || self.outbox.send(Outgoing { line, is_in_the_clear }).is_err() {
            shut_down(&self.stream);
        }
    }

    /// Tells the client why its connection is ending, and ends it.
    pub fn disconnect(self, reason: Reason) {
        self.send(&self.language.during(|| FromHost::bye(reason)));
    }
}

impl PeerWriter {
    /// Writes until the peer is dropped, and then closes this direction of the connection.
    pub fn run(mut self) -> io::Result<()> {
        for Outgoing { line, is_in_the_clear } in &self.queue {
            match self.encryption.as_mut().filter(|_| !is_in_the_clear) {
                Some(Encryption { proof, encryptor }) => {
                    let encrypted = encryptor.encrypt(&line).ok_or(io::ErrorKind::InvalidData)?;
                    (&*self.stream).write_all(&[std::mem::take(proof), encrypted].concat())?;
                }
                None => (&*self.stream).write_all(&line)?,
            }
            self.unsent.remove(&line);
        }
        self.stream.shutdown(Shutdown::Write)
    }
}

//! The sending side of a client's connection. A thread does the writing, so the network never delays a key.

use std::io::Write;
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::encryption::Encryptor;
use super::protocol::{FromClient, LINE_INTERVAL, LINES_AT_ONCE, LONGEST_CLIENT_LINE, encode};
use super::rate_limit::RateLimit;
use crate::i18n::tr;

const PING_INTERVAL: Duration = Duration::from_secs(10);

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
    pub fn open(stream: Arc<TcpStream>, mut encryptor: Option<Encryptor>) -> std::io::Result<Self> {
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

//! Listens on a socket, and accepts the connections of clients.

mod connection;

use std::io;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;

pub use connection::Connections;
use connection::{LINGER, accept, spawn};

use super::events::RoomEvent;
use crate::net::address::address_from_here;
use crate::net::protocol::LINE_INTERVAL;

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
                        all.close_oldest_handshake(0);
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

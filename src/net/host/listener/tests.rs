//! Tests each limit on a connection, by making that one small enough to reach at once.

use std::io::{Read, Write};
use std::time::Duration;

use super::connection::lock;
use super::*;
use crate::net::address::LOOPBACK;
use crate::net::host::events::Newcomer;
use crate::net::host::limits::Limits;
use crate::net::host::peer::Peer;
use crate::net::protocol::{FromClient, FromHost, Reason, encode};

const SHORT_TIME: Duration = Duration::from_millis(20);
/// How long to wait for something expected. Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

fn lenient() -> Limits {
    Limits { hello_within: 2 * TIMEOUT, silence: 2 * TIMEOUT, stall: 2 * TIMEOUT, ..Limits::default() }
}

struct TestHost {
    listener: Listener,
    all: Arc<Connections>,
    inbox: mpsc::Receiver<RoomEvent>,
}

impl TestHost {
    fn new(limits: Limits) -> Self {
        let (all, (event, inbox)) = (Arc::new(Connections::new(limits, "")), mpsc::sync_channel(8));
        Self { listener: Listener::open(SocketAddr::new(LOOPBACK, 0), &all, &event).unwrap(), all, inbox }
    }

    fn connect(&self) -> TcpStream {
        let client = TcpStream::connect(self.listener.address).unwrap();
        client.set_read_timeout(Some(TIMEOUT)).unwrap();
        client
    }

    fn greet(&self) -> (TcpStream, Peer) {
        let mut client = self.connect();
        client.write_all(b"{\"type\": \"hello\", \"version\": 1}\n").unwrap();
        let RoomEvent::Joining(Newcomer { peer, .. }) = self.event() else { panic!("nobody arrived") };
        (client, peer)
    }

    fn event(&self) -> RoomEvent {
        self.inbox.recv_timeout(TIMEOUT).unwrap()
    }
}

/// Reads everything until the host hangs up, with or without a reset.
fn rest_of(mut client: &TcpStream) -> Vec<u8> {
    let mut received = Vec::new();
    let fault = client.read_to_end(&mut received).err().map(|error| error.kind());
    assert!(!matches!(fault, Some(io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut)), "it was not cut off");
    received
}

#[test]
fn a_client_that_falls_far_behind_is_cut_off_without_blocking_the_sender() {
    let host = TestHost::new(lenient());
    let (client, peer) = host.greet();
    let large = FromHost::answer(Err("x".repeat(100_000)));
    (0..300).for_each(|_| peer.send(&large));
    assert!(rest_of(&client).len() < 200 * 100_000);
    // On Windows a blocked reader learns of the cut only from the other side, or from silence.
    drop(client);
    assert!(matches!(host.event(), RoomEvent::Gone(..)));
}

#[test]
fn a_client_that_stops_reading_is_cut_off_however_little_is_waiting() {
    let host = TestHost::new(Limits { stall: SHORT_TIME, unsent: 1 << 30, ..lenient() });
    let (client, peer) = host.greet();
    // More than the system's buffers hold, and less than the backlog may be.
    let (lines, length) = (24, 1 << 20);
    (0..lines).for_each(|_| peer.send(&FromHost::answer(Err("x".repeat(length)))));
    let writers = host.all.writer_ended.wait_timeout_while(lock(&host.all.writers), TIMEOUT, |writers| *writers > 0);
    assert_eq!(*writers.unwrap().0, 0);
    assert!(rest_of(&client).len() < lines * length);
}

#[test]
fn silence_is_cut_off_before_the_hello_and_after_it() {
    let host = TestHost::new(Limits { hello_within: SHORT_TIME, ..lenient() });
    let bye = serde_json::from_slice(&rest_of(&host.connect())).unwrap();
    assert!(matches!(bye, FromHost::Bye { reason: Reason::Silent, .. }));

    let host = TestHost::new(Limits { silence: SHORT_TIME, ..lenient() });
    let (_client, peer) = host.greet();
    assert!(matches!(host.event(), RoomEvent::Gone(id, Some(Reason::Silent)) if id == peer.id));
}

#[test]
fn a_connection_too_many_is_closed_until_another_has_left() {
    let host = TestHost::new(Limits { connections: 2, ..lenient() });
    let (mut first, second) = (host.greet(), host.greet());
    assert!(rest_of(&host.connect()).is_empty());
    first.0.write_all(&encode(&FromClient::Ping)).unwrap();
    assert!(matches!(host.event(), RoomEvent::Line(id, Ok(FromClient::Ping)) if id == first.1.id));

    drop(second);
    assert!(matches!(host.event(), RoomEvent::Gone(..)));
    let has_room = || host.all.count.load(Relaxed) < 2;
    assert!((0..3000).any(|_| {
        thread::sleep(SHORT_TIME);
        has_room()
    }));
    host.greet();
}

#[test]
fn a_handshake_too_many_closes_the_oldest() {
    let host = TestHost::new(Limits { handshaking: 2, ..lenient() });
    let (oldest, _newer) = (host.connect(), host.connect());
    host.greet();
    assert!(rest_of(&oldest).is_empty());
}

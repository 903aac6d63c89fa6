//! A relay on loopback that records, delays or alters the lines between a client and a host.

use std::io::{BufRead, BufReader, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

/// A line on its way, which a test may change.
pub struct Passing {
    /// Which of the relay's connections it is on, and which line of its direction it is. Both count from 0.
    pub connection: usize,
    pub number: usize,
    pub is_from_host: bool,
    pub bytes: Vec<u8>,
    pub delay: Duration,
}

pub struct Relay {
    pub address: String,
    /// Every byte that either side has sent.
    pub recording: Arc<Mutex<Vec<u8>>>,
}

impl Relay {
    pub fn to(host: String, alter: impl Fn(&mut Passing) + Send + Sync + 'static) -> Self {
        let (listener, recording) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::<Mutex<Vec<u8>>>::default());
        let relay = Self { address: listener.local_addr().unwrap().to_string(), recording: Arc::clone(&recording) };
        let alter = Arc::new(move |passing: &mut Passing| {
            recording.lock().unwrap().extend(&passing.bytes);
            alter(passing);
        });
        thread::spawn(move || {
            for (connection, client) in listener.incoming().flatten().enumerate() {
                let Ok(host) = TcpStream::connect(&host) else { return };
                for (from, to, is_from_host) in [(&client, &host, false), (&host, &client, true)] {
                    let (from, to, alter) = (from.try_clone().unwrap(), to.try_clone().unwrap(), Arc::clone(&alter));
                    thread::spawn(move || carry(from, to, (connection, is_from_host), &*alter));
                }
            }
        });
        relay
    }
}

/// Copies lines in order, each no sooner than its delay allows.
fn carry(from: TcpStream, mut to: TcpStream, (connection, is_from_host): (usize, bool), alter: &dyn Fn(&mut Passing)) {
    let (sender, queue) = mpsc::channel::<(Instant, Vec<u8>)>();
    thread::spawn(move || {
        for (due, bytes) in queue {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let _gone = to.write_all(&bytes);
        }
        let _gone = to.shutdown(Shutdown::Both);
    });
    for (number, line) in BufReader::new(from).split(b'\n').map_while(Result::ok).enumerate() {
        let bytes = [line, vec![b'\n']].concat();
        let mut passing = Passing { connection, number, is_from_host, bytes, delay: Duration::ZERO };
        alter(&mut passing);
        let _gone = sender.send((Instant::now() + passing.delay, passing.bytes));
    }
}

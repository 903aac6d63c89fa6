//! What a host allows its clients, besides what the protocol fixes. docs/limits.md lists both.

use std::time::Duration;

/// The limits on a host's connections. They are a struct so that tests can make them small.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// How long a client has for its whole handshake.
    pub hello_within: Duration,
    /// How long a client may send nothing after that.
    pub silence: Duration,
    /// How many connections may be in their handshake at once. One more closes the oldest, so that idle connections
    /// cannot lock players out.
    pub handshaking: usize,
    pub connections: usize,
    /// How many bytes may be waiting for a client, besides the system's own buffers.
    pub unsent: usize,
    /// How long a client may go without reading any of them.
    pub stall: Duration,
    /// In the lobby, each person may say this many lines at once, and then one in each interval.
    pub chat_at_once: u32,
    pub chat_interval: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            hello_within: Duration::from_secs(5),
            silence: Duration::from_secs(45),
            handshaking: 128,
            connections: 400,
            unsent: 1 << 20,
            stall: Duration::from_secs(10),
            chat_at_once: 20,
            chat_interval: Duration::from_millis(500),
        }
    }
}

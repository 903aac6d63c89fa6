//! Games over a network, with real processes and real sockets, on loopback only.
#![allow(clippy::unwrap_used, reason = "only tests use this")]

mod latency;
mod play;
#[cfg(unix)]
#[path = "../support/pty.rs"]
mod pty;
mod refusals;
#[path = "../support/run.rs"]
mod run;
#[cfg(unix)]
mod screens;
mod secrets;
mod soak;
mod table;

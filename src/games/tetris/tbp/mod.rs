//! The Tetris Bot Protocol, in which a game and a bot exchange one JSON message a line.
//!
//! `server` lets other games use the coach as a bot, and `client` lets this game use other programs as opponents.

mod client;
mod messages;
mod position;
mod process;
mod server;
#[cfg(test)]
mod tests;

pub use client::ExternalBot;

use crate::engine::GameCommand;
use crate::i18n::msg;

pub const COMMAND: GameCommand = GameCommand {
    name: "tbp",
    help: msg!("Run the Tetris coach as a bot for other programs, by the Tetris Bot Protocol"),
    run: server::serve,
};

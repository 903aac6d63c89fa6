//! Line mode: one move a line, for people (`--plain`) and for programs (`--json`). It plays any driver's game.

mod commands;
mod conversation;
mod grid;
mod json;
mod plain;
mod reader;
mod start;

use std::io::IsTerminal;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Instant;

use conversation::Conversation;
pub use conversation::Options;
pub use json::state_of;
use reader::Lines;
pub use start::Start;

use super::Environment;
use super::output::{Failure, write};
use super::request::GameRequest;
use crate::engine::Waker;
use crate::files::cause_of;
use crate::term::watch_termination;

/// What wakes line mode up.
enum Input {
    /// A line, or a sentence on why one could not be read.
    Line(Result<String, String>),
    End,
    /// The driver has something to say.
    Wake,
}

/// Reads one line each time that it is told to, so that the answers keep to the order of the lines.
fn read_input(ready: &mpsc::Receiver<()>, inputs: &mpsc::Sender<Input>) {
    let mut lines = Lines::from_stdin();
    while ready.recv().is_ok() && inputs.send(lines.next().map_or(Input::End, Input::Line)).is_ok() {}
}

fn lock(conversation: &Mutex<Conversation>) -> MutexGuard<'_, Conversation> {
    conversation.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Plays the game that the command line asks for.
pub fn play(request: GameRequest, environment: &Environment, as_json: bool) -> Result<(), Failure> {
    let (store, effort) = (&environment.store, environment.preferences.settings.effort);
    let (start, slot) = if as_json && request.named_slot.is_none() {
        (Start::unsaved(request.session(store, &store.read_only_blobs(), None)?, effort), None)
    } else {
        let (start, slot) = Start::in_slot(request.launch(store, &store.blobs(), None)?, store, effort, as_json)?;
        (start, Some(slot))
    };
    run(environment, Options { as_json, stays_in_room: false, slot }, |_| Ok(start))
}

/// Talks to the driver that `start` makes, until the game's input ends or its room closes.
pub fn run(
    environment: &Environment,
    options: Options,
    start: impl FnOnce(Waker) -> Result<Start, Failure>,
) -> Result<(), Failure> {
    let ((sender, inputs), (ready, turns)) = (mpsc::channel(), mpsc::channel());
    let typed = sender.clone();
    let start = start(Waker::new(move || drop(sender.send(Input::Wake))))?;
    let prompts = !options.as_json && start.driver.room().is_none() && std::io::stdin().is_terminal();
    let conversation = Arc::new(Mutex::new(Conversation::new(
        start,
        options,
        environment.store.clone(),
        &environment.preferences.settings,
    )));
    let watched = Arc::clone(&conversation);
    watch_termination(move || std::process::exit(lock(&watched).close().map_or_else(Failure::report, |()| 0).into()));
    thread::Builder::new()
        .spawn(move || read_input(&turns, &typed))
        .map_err(|error| Failure::Failed(cause_of(&error)))?;
    let talked = converse(&conversation, &inputs, &ready, prompts);
    let closed = lock(&conversation).close();
    closed.and(talked)
}

fn converse(
    conversation: &Mutex<Conversation>,
    inputs: &mpsc::Receiver<Input>,
    ready: &mpsc::Sender<()>,
    prompts: bool,
) -> Result<(), Failure> {
    loop {
        // The lock is let go before writing, which may block, so that a signal can still save.
        let speech = lock(conversation).take_speech(Instant::now());
        if let Some(speech) = speech {
            write(&speech.text)?;
            if let Some(end) = speech.end {
                return end.map_err(Failure::Failed);
            }
            if speech.wants_line {
                write(if prompts { "> " } else { "" })?;
                let _input_has_ended = ready.send(());
            }
            continue;
        }
        match inputs.recv() {
            Ok(Input::Line(line)) => lock(conversation).hear(line, Instant::now()),
            Ok(Input::Wake) => {}
            Ok(Input::End) | Err(_) => return Ok(()),
        }
    }
}

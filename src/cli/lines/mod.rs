//! Line mode: one move a line, for people (`--plain`) and for programs (`--json`).

mod reader;
mod reply;

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

pub(super) use reader::Lines;
pub(super) use reply::{JsonReply, Reply, plain_text, state_of};

use super::Surroundings;
use super::output::{Failure, write};
use super::request::GameRequest;
use crate::engine::{Session, Waker};
use crate::files::{cause_of, fault_in};
use crate::i18n::tr;
use crate::rules::{Effort, Thinking};
use crate::store::{Autosaver, Opened, write_named_file};
use crate::term::watch_termination;

struct Game {
    session: Box<dyn Session>,
    autosaver: Option<Autosaver>,
    trouble: Option<String>,
    last_line: Instant,
    effort: Effort,
}

/// Shared with the thread that waits for a signal to end.
struct Shared(Mutex<Game>);

impl Shared {
    fn game(&self) -> MutexGuard<'_, Game> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Game {
    fn close(&mut self) -> Result<(), Failure> {
        let closed = self.autosaver.take().map_or(Ok(()), |autosaver| autosaver.close(self.session.as_mut()));
        closed.map_err(|why| Failure::Failed(tr!("command line" => "The game was not saved: {why}", why)))
    }

    fn obey(&mut self, line: &str, reply: &mut Reply) -> Result<(), String> {
        let (word, rest) = line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()));
        match (word.to_lowercase().as_str(), rest) {
            ("/undo", "") => self.session.undo()?,
            ("/redo", "") => self.session.redo()?,
            ("/giveup", "") if self.session.outcome().is_none() => self.session.give_up(),
            ("/giveup" | "/hint", "") if self.session.outcome().is_some() => {
                return Err(tr!("command line" => "The game is over."));
            }
            ("/hint", "") => {
                reply.hint = Some(
                    self.session
                        .hint(&Thinking::new(self.effort))
                        .ok_or_else(|| tr!("The coach has no advice just now."))?,
                );
            }
            ("/save", "") => return Err(tr!("Name the file: /save FILE")),
            ("/save", path) => {
                let written = self
                    .session
                    .snapshot()
                    .into_text()
                    .and_then(|text| write_named_file(Path::new(path), text.as_bytes()));
                written.map_err(|error| fault_in(path, cause_of(&error)))?;
                reply.log.push(tr!("Saved as {name}.", name = path));
            }
            ("/help", "") => reply.log.extend(reply::help(self.session.title().info())),
            ("/quit", "") => reply.is_last = true,
            _ if word.starts_with('/') => {
                self.session.play(line).map_err(|why| tr!("{why} /help lists the commands.", why))?;
            }
            _ => self.session.play(line)?,
        }
        Ok(())
    }

    /// Acts on a line, or with `None` opens the game, and gathers what there is to say.
    fn answer(&mut self, line: Option<Result<&str, String>>) -> Reply {
        let thought = std::mem::replace(&mut self.last_line, Instant::now()).elapsed();
        if !self.session.is_untouched() && self.session.outcome().is_none() {
            self.session.notes_mut().add_time(thought);
        }
        let (mut reply, revision) = (Reply::default(), line.as_ref().map(|_| self.session.revision()));
        reply.error = line.and_then(|line| line.and_then(|line| self.obey(line, &mut reply)).err());
        while self.session.play_bot() {}
        reply.log.extend(self.session.take_log());
        reply.has_changed = revision != Some(self.session.revision());
        if let Some(autosaver) = &mut self.autosaver {
            if reply.has_changed || reply.hint.is_some() {
                autosaver.keep(self.session.as_mut());
            }
            let trouble = autosaver.trouble();
            let news = trouble.iter().filter(|_| trouble != self.trouble);
            reply.log.extend(news.map(|why| tr!("command line" => "The game is not being saved: {why}", why)));
            self.trouble = trouble;
        }
        reply
    }
}

fn open(request: GameRequest, here: &Surroundings, as_json: bool) -> Result<(Game, Vec<String>), Failure> {
    let store = &here.store;
    let (session, autosaver, notices) = if as_json && request.named_slot.is_none() {
        (request.session(store, &store.shelf_to_read(), None)?, None, Vec::new())
    } else {
        let launch = request.launch(store, &store.blobs(), None)?;
        let Opened { session, autosaver, mut notices, resumed, was_unreadable } =
            store.open(launch, None, Waker::default())?;
        notices.extend((resumed && was_unreadable).then(|| tr!("This is its last good copy.")));
        notices.extend((resumed && !was_unreadable && !as_json).then(|| tr!("Your game is as you left it.")));
        (session, Some(autosaver), notices)
    };
    let effort = here.preferences.settings.effort;
    Ok((Game { session, autosaver, trouble: None, last_line: Instant::now(), effort }, notices))
}

pub fn run(request: GameRequest, here: &Surroundings, as_json: bool) -> Result<(), Failure> {
    let (game, notices) = open(request, here, as_json)?;
    let shared = Arc::new(Shared(Mutex::new(game)));
    let watched = Arc::clone(&shared);
    watch_termination(move || {
        let mut game = watched.game();
        std::process::exit(game.close().map_or_else(Failure::report, |()| 0).into());
    });
    let played = converse(&shared, notices, as_json);
    let closed = shared.game().close();
    closed.and(played)
}

fn converse(shared: &Shared, mut notices: Vec<String>, as_json: bool) -> Result<(), Failure> {
    let (mut lines, mut line) = (Lines::from_stdin(), None::<Result<String, String>>);
    loop {
        // The lock is let go before writing, which may block, so that a signal can still save.
        let (text, is_last) = {
            let mut game = shared.game();
            let mut reply = game.answer(line.as_ref().map(|line| line.as_deref().map_err(String::clone)));
            reply.log.splice(..0, notices.drain(..));
            let session = game.session.as_ref();
            (if as_json { reply.to_json(session) } else { reply.to_plain(session, line.is_none()) }, reply.is_last)
        };
        write(&text)?;
        if is_last {
            return Ok(());
        }
        line = if as_json { lines.next() } else { lines.prompt()? };
        if line.is_none() {
            return Ok(());
        }
    }
}

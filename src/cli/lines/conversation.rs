//! Line mode's state: what the player has been told, and what there is to tell them next.

use std::time::Instant;

use super::start::Start;
use crate::cli::output::Failure;
use crate::engine::{AnyView, Attention, ChangeKind, Connection, Driver, GameEnd, Hint, Standing, Update};
use crate::rules::{Effort, Outcome};
use crate::store::{Settings, Slot, Store};

pub struct Options {
    pub as_json: bool,
    /// Whether to wait for the next game when one over a network ends.
    pub stays_in_room: bool,
    /// Where `/new` saves its game. With `None` nothing is stored.
    pub slot: Option<Slot>,
}

/// What has happened since line mode last spoke.
#[derive(Default)]
pub struct News {
    pub error: Option<String>,
    pub hint: Option<Hint>,
    pub log: Vec<String>,
    /// The greatest kind of change, and the view from before the first.
    pub change: Option<(ChangeKind, Option<Box<dyn AnyView>>)>,
    pub end: Option<Box<GameEnd>>,
    pub review: Option<serde_json::Value>,
    /// Whether this is the first word on a game, which introduces it.
    pub is_introduction: bool,
}

/// One reply.
pub struct Speech {
    pub text: String,
    /// Whether the next line may be read now.
    pub wants_line: bool,
    /// `Some` if this is the last reply, with the reason if line mode has failed.
    pub end: Option<Result<(), String>>,
}

/// How far line mode is with the last line that it read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Nothing has been said yet.
    Opening,
    /// A line is awaited.
    Listening,
    /// The driver has the line. Everything else is held back until it answers.
    Asked,
    Answered,
    Quitting,
}

pub struct Conversation {
    pub driver: Box<dyn Driver>,
    pub options: Options,
    pub store: Store,
    pub effort: Effort,
    /// Whether `--plain` gives the whole board after every move, and not only what changed.
    pub repeats_board: bool,

    pub view: Option<Box<dyn AnyView>>,
    pub outcome: Option<Outcome>,
    pub score: u64,
    pub news: News,
    pub turn: Turn,
    /// The other players as they were when line mode last spoke.
    pub spoken_standings: Vec<Standing>,
}

impl Conversation {
    pub fn new(start: Start, options: Options, store: Store, settings: &Settings) -> Self {
        Self {
            driver: start.driver,
            options,
            store,
            effort: settings.effort,
            repeats_board: settings.repeat_board,
            view: None,
            outcome: None,
            score: 0,
            news: News { log: start.notices, is_introduction: true, ..News::default() },
            turn: Turn::Opening,
            spoken_standings: Vec::new(),
        }
    }

    pub fn close(&mut self) -> Result<(), Failure> {
        self.driver.close(Instant::now()).map_err(Failure::Failed)
    }

    /// Goes on with another game.
    pub fn replace_game(&mut self, start: Start) {
        (self.driver, self.view) = (start.driver, None);
        self.news = News { log: start.notices, is_introduction: true, ..News::default() };
    }

    fn take_update(&mut self, update: Update) {
        match update {
            Update::Changed(change) => {
                if self.view.is_none() {
                    self.news.log.extend(change.view.preamble());
                }
                self.news.log.extend(change.view.narration());
                (self.outcome, self.score) = (change.outcome, change.score);
                let before = self.view.replace(change.view);
                let (kind, _) = self.news.change.get_or_insert((change.kind, before));
                *kind = change.kind.max(*kind);
            }
            Update::Answer(result) => (self.news.error, self.turn) = (result.err(), Turn::Answered),
            Update::Hint(Ok(hint)) => (self.news.hint, self.turn) = (Some(hint), Turn::Answered),
            Update::Hint(Err(why)) => (self.news.error, self.turn) = (Some(why), Turn::Answered),
            Update::Ended(end) => self.news.end = Some(end),
            Update::Message(line) => self.news.log.push(line.text()),
            Update::Closed => (self.view, self.outcome, self.score) = (None, None, 0),
            Update::RoomChanged | Update::Opened => {}
        }
    }

    /// Returns how line mode ends, if its room has given it no reason to go on.
    fn room_end(&self) -> Option<Result<(), String>> {
        let room = self.driver.room()?;
        let is_over = room.is_finished || (!room.is_race && self.outcome.is_some());
        match &room.connection {
            _ if is_over && !self.options.stays_in_room => Some(Ok(())),
            Connection::Ended(_) if is_over => Some(Ok(())),
            Connection::Ended(why) => Some(Err(why.clone())),
            _ => None,
        }
    }

    /// Takes the driver's updates, and returns the reply that is due, if one is.
    pub fn take_speech(&mut self, now: Instant) -> Option<Speech> {
        let was_finished = self.driver.room().is_some_and(|room| room.is_finished);
        while let Some(update) = self.driver.poll(now, Attention::IMMEDIATE) {
            // A game's last word is spoken before anything of the next game is read.
            let is_last_word = matches!(update, Update::RoomChanged)
                && self.driver.room().is_some_and(|room| room.is_finished && !was_finished);
            self.take_update(update);
            if is_last_word {
                break;
            }
        }
        let end = if self.turn == Turn::Quitting { Some(Ok(())) } else { self.room_end() };
        let room = self.driver.room();
        let standings = room.map(|room| room.standings.clone()).unwrap_or_default();
        let has_news = !self.news.log.is_empty() || self.news.change.is_some() || standings != self.spoken_standings;
        let is_due = match self.turn {
            Turn::Opening => room.is_none_or(|room| room.connection == Connection::Connected) || self.view.is_some(),
            Turn::Listening => has_news,
            Turn::Asked => end == Some(Ok(())),
            Turn::Answered | Turn::Quitting => true,
        };
        if !is_due {
            return end.map(|end| Speech { text: String::new(), wants_line: false, end: Some(end) });
        }
        let text = if self.options.as_json { self.json_reply(now) } else { self.plain_reply(now) };
        let wants_line = std::mem::replace(&mut self.turn, Turn::Listening) != Turn::Listening;
        (self.news, self.spoken_standings) = (News::default(), standings);
        Some(Speech { text, wants_line, end })
    }
}

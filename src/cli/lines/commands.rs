//! Acts on one line: a move, or a command that begins with a slash.

use std::path::Path;
use std::time::Instant;

use super::conversation::{Conversation, Turn};
use super::grid;
use super::start::Start;
use crate::cli::reviews;
use crate::engine::{Request, Session};
use crate::i18n::tr;
use crate::rules::Thinking;
use crate::store::{Launch, Slot, export_save};

/// Returns what follows `say` or `SEAT say`.
fn speech(line: &str) -> Option<&str> {
    let without_seat = line.trim_start_matches(|it: char| it.is_ascii_digit()).trim_start();
    let (verb, text) = without_seat.split_once(char::is_whitespace)?;
    verb.eq_ignore_ascii_case("say").then_some(text)
}

impl Conversation {
    pub fn hear(&mut self, line: Result<String, String>, now: Instant) {
        self.turn = Turn::Answered;
        match line.and_then(|line| self.obey(&line)) {
            Ok(Some(request)) => {
                self.turn = Turn::Asked;
                self.driver.request(request, now);
            }
            Ok(None) => {}
            Err(why) => self.news.error = Some(why),
        }
    }

    /// Returns a sentence that lists the commands that work in this game.
    pub fn command_list(&self) -> String {
        let (status, has_session) = (self.driver.status(Instant::now()), self.driver.session().is_some());
        let has_grid = self.view.as_ref().is_some_and(|view| view.grid().is_some());
        let is_race = self.driver.room().is_some_and(|room| room.is_race);
        let commands = [
            (true, "/board"),
            (has_grid, "/row N, /col N, /at ROW COL"),
            (status.allows_undo, "/undo, /redo"),
            (!is_race, "/hint"),
            (has_session || is_race, "/giveup"),
            (has_session, "/new, /review, /save FILE"),
            (true, "/help, /quit"),
        ];
        let offered: Vec<&str> = commands.into_iter().filter(|command| command.0).map(|command| command.1).collect();
        tr!("Commands: {list}.", list = offered.join(", "))
    }

    /// Carries out a line. Returns the request to make of the driver, if it is one that the driver must answer.
    fn obey(&mut self, line: &str) -> Result<Option<Request>, String> {
        let (word, rest) = line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()));
        let is_in_lobby = self.driver.room().is_some_and(|room| !room.has_begun);
        let sentences = match (word.to_lowercase().as_str(), rest) {
            ("/undo", "") => return Ok(Some(Request::Undo)),
            ("/redo", "") => return Ok(Some(Request::Redo)),
            ("/giveup", "") => return Ok(Some(Request::GiveUp)),
            ("/hint", "") => return Ok(Some(Request::Hint)),
            ("/quit", "") => {
                self.turn = Turn::Quitting;
                Vec::new()
            }
            ("/help", "") => self.help(),
            ("/board", "") => self.describe_position(),
            ("/board", choice) => self.choose_repetition(choice)?,
            (command @ ("/row" | "/col" | "/at"), numbers) => {
                let cells = self.view.as_ref().and_then(|view| view.grid());
                grid::answer(command, numbers, &cells.ok_or_else(|| tr!("This game has no grid. Try /board."))?)?
            }
            ("/new", "") => self.start_another()?,
            ("/review", "") => self.review()?,
            (command @ ("/save" | "/save!"), path) => self.save(path, command == "/save!")?,
            _ if word.starts_with('/') => {
                return Err(format!("{} {}", tr!("That is not a command."), self.command_list()));
            }
            _ => {
                let chat = speech(line).filter(|_| is_in_lobby).map(|text| Request::Chat(text.into()));
                return Ok(Some(chat.unwrap_or_else(|| Request::Move(line.into()))));
            }
        };
        self.news.log.extend(sentences);
        Ok(None)
    }

    fn session(&self) -> Result<&dyn Session, String> {
        self.driver.session().ok_or_else(|| tr!("The game is on the host, so that cannot be done here."))
    }

    fn help(&self) -> Vec<String> {
        let rules =
            self.driver.game().into_iter().flat_map(|game| game.info().rules.iter().chain([&game.info().moves]));
        let board = tr!("/board always gives the whole board after every move, and /board never ends that.");
        rules.map(ToString::to_string).chain([self.command_list(), board]).collect()
    }

    fn choose_repetition(&mut self, choice: &str) -> Result<Vec<String>, String> {
        self.repeats_board = match choice.to_lowercase().as_str() {
            "always" | "on" => true,
            "never" | "off" => false,
            _ => return Err(tr!("Say /board, /board always or /board never.")),
        };
        if !self.options.as_json {
            let _only_a_convenience =
                self.store.preferences().change(|settings| settings.repeat_board = self.repeats_board);
        }
        Ok(vec![if self.repeats_board {
            tr!("The whole board will follow every move.")
        } else {
            tr!("Only what changes will follow a move.")
        }])
    }

    fn start_another(&mut self) -> Result<Vec<String>, String> {
        let blobs = if self.options.slot.is_some() { self.store.blobs() } else { self.store.read_only_blobs() };
        let session = self.session()?.another(&blobs, None).map_err(|why| why.to_string())?;
        // The old game is saved first, so that its slot is free.
        let failure = self.driver.close(Instant::now()).err();
        let start = match self.options.slot.clone() {
            None => Start::unsaved(session, self.effort),
            Some(slot) => {
                let launch = Launch::with(session, if let Slot::Daily(_) = slot { Slot::Own } else { slot });
                Start::in_slot(launch, &self.store, self.effort, self.options.as_json).map_err(|why| why.to_string())?.0
            }
        };
        self.replace_game(start);
        Ok(failure.into_iter().collect())
    }

    fn review(&mut self) -> Result<Vec<String>, String> {
        let session = self.session()?;
        // While a game can go on, its review would be a hint that left no mark.
        session.outcome().ok_or_else(|| tr!("A game can be reviewed once it is over."))?;
        let review = reviews::review_of(session, &Thinking::new(self.effort))?;
        let (json, sentences) = (reviews::review_json(session, &review), reviews::review_sentences(&review));
        self.news.review = Some(json);
        Ok(sentences)
    }

    fn save(&self, path: &str, is_forced: bool) -> Result<Vec<String>, String> {
        if path.is_empty() {
            return Err(tr!("Name the file: /save FILE"));
        }
        export_save(self.session()?, Path::new(path), is_forced)?;
        Ok(vec![tr!("Saved as {name}.", name = path)])
    }
}

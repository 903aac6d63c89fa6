//! Line mode at a hosted table. Besides answering each line, it speaks whenever something happens.

use std::sync::mpsc;
use std::thread;
use std::time::Instant;

use serde::Serialize;
use serde_json::json;

use crate::cli::Surroundings;
use crate::cli::lines::{JsonReply, Lines, Reply, plain_text};
use crate::cli::output::{Failure, write};
use crate::engine::{ScreenContext, Waker};
use crate::files::cause_of;
use crate::games::HOSTED;
use crate::i18n::{list, tr, trn};
use crate::net::protocol::Attendee;
use crate::net::{Guest, Invitation, News, Standing};
use crate::rules::{Effort, Thinking};
use crate::ui::Line;

enum Cue {
    Line(Result<String, String>),
    EndOfInput,
    News,
}

#[derive(Serialize)]
struct Object<'a> {
    #[serde(flatten)]
    reply: JsonReply<'a>,
    /// It is the one object for a line that was read.
    answer: bool,
    seconds_left: Option<u64>,
    people: &'a [Attendee],
}

struct Seated {
    guest: Guest,
    as_json: bool,
    effort: Effort,
    /// What there is to say next.
    reply: Reply,
    /// A line has gone to the host, and all is held back until its answer.
    awaits_answer: bool,
    has_spoken: bool,
    /// The position as `--plain` last gave it.
    described: Vec<String>,
    /// Lets the next line be read.
    ready: mpsc::Sender<()>,
}

fn commands() -> String {
    tr!("Commands: {list}.", list = "/hint, /help, /quit")
}

/// Reads a line each time it is told to, so that answers keep to the order of the lines.
fn read_input(ready: &mpsc::Receiver<()>, cues: &mpsc::Sender<Cue>) {
    let mut lines = Lines::from_stdin();
    while ready.recv().is_ok() && cues.send(lines.next().map_or(Cue::EndOfInput, Cue::Line)).is_ok() {}
}

pub fn run(invitation: Invitation, name: &str, paced: bool, as_json: bool, here: &Surroundings) -> Result<(), Failure> {
    let ((sender, cues), (ready, turns)) = (mpsc::channel(), mpsc::channel());
    let typed = sender.clone();
    thread::Builder::new()
        .spawn(move || read_input(&turns, &typed))
        .map_err(|error| Failure::Failed(cause_of(&error)))?;
    let context = ScreenContext { wake: Waker::new(move || drop(sender.send(Cue::News))), ..ScreenContext::default() };
    let mut seated = Seated {
        guest: Guest::join(invitation, name, paced, here.store.clone(), context),
        as_json,
        effort: here.preferences.settings.effort,
        reply: Reply::default(),
        awaits_answer: false,
        has_spoken: false,
        described: Vec::new(),
        ready,
    };
    loop {
        while let Some(news) = seated.guest.news() {
            seated.hear(news)?;
        }
        match &seated.guest.standing {
            _ if seated.guest.outcome().is_some() => return Ok(()),
            Standing::Ended(why) => return Err(Failure::Failed(why.clone())),
            _ => {}
        }
        match cues.recv() {
            Ok(Cue::Line(line)) if line.as_ref().is_ok_and(|line| line.eq_ignore_ascii_case("/quit")) => {
                return seated.speak(true);
            }
            Ok(Cue::Line(line)) => seated.take_line(line)?,
            Ok(Cue::News) => {}
            Ok(Cue::EndOfInput) | Err(_) => return Ok(()),
        }
    }
}

/// What follows `say` or `SEAT say`.
fn speech(line: &str) -> Option<&str> {
    let (verb, text) =
        line.trim_start_matches(|it: char| it.is_ascii_digit()).trim_start().split_once(char::is_whitespace)?;
    verb.eq_ignore_ascii_case("say").then_some(text)
}

impl Seated {
    fn take_line(&mut self, line: Result<String, String>) -> Result<(), Failure> {
        self.reply.error = line.and_then(|line| self.obey(&line)).err();
        if self.awaits_answer { Ok(()) } else { self.speak(true) }
    }

    fn obey(&mut self, line: &str) -> Result<(), String> {
        match (line.to_lowercase().as_str(), &self.guest.game) {
            ("/help", _) => {
                let info = HOSTED.title().info();
                self.reply
                    .log
                    .extend(info.rules.iter().chain([&info.moves]).map(ToString::to_string).chain([commands()]));
            }
            ("/hint", game) => {
                let hint = game.as_ref().and_then(|game| game.hint(&Thinking::new(self.effort)));
                self.reply.hint = Some(hint.ok_or_else(|| tr!("The coach has no advice just now."))?);
            }
            (command, _) if command.starts_with('/') => return Err(commands()),
            (_, game) => {
                match speech(line).filter(|_| game.is_none()) {
                    Some(text) => self.guest.chat(text)?,
                    None => self.guest.play(line)?,
                }
                self.awaits_answer = true;
            }
        }
        Ok(())
    }

    fn hear(&mut self, news: News) -> Result<(), Failure> {
        let mut is_answer = self.guest.outcome().is_some();
        match news {
            News::Said(line) => self.reply.log.push(line.text()),
            News::Game => self.reply.log.extend(self.guest.game.iter_mut().flat_map(|game| game.take_log())),
            News::Answer(result) => (self.reply.error, is_answer) = (result.err(), true),
            // A notice follows, with the words for it.
            News::Company if self.has_spoken || self.guest.standing != Standing::Connected => return Ok(()),
            News::Company => {}
        }
        if self.awaits_answer && self.guest.standing == Standing::Reconnecting {
            (self.reply.error, is_answer) = (Some(tr!("The connection dropped, so that line may be lost.")), true);
        }
        match (self.awaits_answer, is_answer) {
            (true, false) => Ok(()),
            // A notice may come before there is a table to show with it.
            _ if self.guest.standing == Standing::Connecting => Ok(()),
            (awaited, _) => self.speak(awaited),
        }
    }

    fn speak(&mut self, is_answer: bool) -> Result<(), Failure> {
        let reply = std::mem::take(&mut self.reply);
        write(&if self.as_json { self.json(&reply, is_answer) } else { self.plain(&reply) })?;
        if is_answer || !self.has_spoken {
            let _input_has_ended = self.ready.send(());
        }
        (self.awaits_answer, self.has_spoken) = (false, true);
        Ok(())
    }

    fn json(&self, reply: &Reply, answer: bool) -> String {
        let Guest { game, company, .. } = &self.guest;
        let lobby = || json!({"phase": "lobby", "seat": company.seat, "waiting": []});
        let reply =
            reply.with_position(self.guest.outcome(), 0, game.as_ref().map_or_else(lobby, |game| game.view_json()));
        let object =
            Object { reply, answer, seconds_left: self.guest.seconds_left(Instant::now()), people: &company.people };
        serde_json::to_string(&object).unwrap_or_default() + "\n"
    }

    fn describe(&self) -> Vec<String> {
        let Guest { game, company, .. } = &self.guest;
        let names = || list((1..).zip(&company.people).map(|(seat, person)| format!("{seat} {}", person.name)));
        let lobby =
            || vec![tr!("In the lobby: {names}. You are in seat {seat}.", names = names(), seat = company.seat)];
        game.as_ref().map_or_else(lobby, |game| game.describe())
    }

    fn plain(&mut self, reply: &Reply) -> String {
        let (info, mut lines) = (HOSTED.title().info(), Vec::new());
        if !self.has_spoken {
            lines.extend([tr!("{game}. {moves}", game = info.title, moves = info.moves), commands()]);
            lines.extend(self.guest.billing.iter().map(Line::text));
            lines.extend(self.guest.game.is_none().then(|| tr!("To chat in the lobby: say TEXT.")));
        }
        lines.extend(reply.sentences());
        let position = self.describe();
        if position != self.described {
            lines.extend(position.iter().cloned());
            let left = self.guest.seconds_left(Instant::now());
            lines.extend(left.map(|left| trn!(left, "{count} second left.", "{count} seconds left.")));
            self.described = position;
        }
        if let Some(ending) = self.guest.game.as_ref().and_then(|game| game.face().ending()) {
            lines.push(ending.headline);
            lines.extend(ending.lines.iter().map(Line::text));
        }
        plain_text(&lines)
    }
}

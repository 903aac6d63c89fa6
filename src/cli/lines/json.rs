//! Line mode's reply for programs: one JSON object.

use std::time::Instant;

use serde::Serialize;
use serde_json::{Value, json};

use super::conversation::{Conversation, Turn};
use crate::engine::{Hint, Player, RoomStatus, Session, Standing};
use crate::net::protocol::Attendee;
use crate::rules::Outcome;

#[derive(Serialize)]
struct Reply<'a> {
    ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    state: &'static str,
    score: u64,
    view: Value,
    log: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<&'a Value>,
    /// In the first reply of a lesson, what the player must do.
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<&'a str>,
    #[serde(flatten)]
    room: Option<RoomFields>,
}

/// What a reply has besides, in a game over a network.
#[derive(Serialize)]
struct RoomFields {
    /// Whether this is the one object for a line that was read.
    answer: bool,
    seconds_left: Option<u64>,
    people: Vec<Attendee>,
    encrypted: bool,
    standings: Vec<Value>,
    /// Whether the game is over for everyone.
    finished: bool,
}

pub fn state_of(session: &dyn Session) -> &'static str {
    state(session.outcome())
}

fn state(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        None => "playing",
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        Some(Outcome::Draw) => "draw",
    }
}

fn hint_json(hint: &Hint) -> Value {
    let options = hint.options.iter().map(|it| json!({"move": it.moves.join(" "), "value": it.value, "why": it.why}));
    let options: Vec<Value> = options.collect();
    json!({"move": hint.moves[0], "why": hint.why, "idea": hint.idea, "nudge": hint.nudge, "options": options})
}

fn room_fields(room: &RoomStatus, answer: bool, now: Instant) -> RoomFields {
    let person = |player: &Player| Attendee {
        name: player.name.clone(),
        present: player.is_present,
        unencrypted: !player.is_encrypted,
        wins: player.wins.try_into().ok(),
    };
    let standing = |Standing { name, progress, outcome, rank, place }: &Standing| {
        let progress = progress.as_ref().map(|it| {
            let hue = |hue: &Option<crate::ui::Hue>| hue.map(|hue| format!("{hue:?}").to_lowercase());
            let picture: Vec<Vec<_>> = it.picture.iter().map(|row| row.iter().map(hue).collect()).collect();
            json!({"figure": it.figure, "value": it.value, "picture": picture})
        });
        json!({"name": name, "state": state(*outcome), "progress": progress, "rank": rank, "place": place})
    };
    RoomFields {
        answer,
        seconds_left: room.seconds_left(now),
        people: room.players.iter().map(person).collect(),
        encrypted: room.is_encrypted,
        standings: room.standings.iter().map(standing).collect(),
        finished: room.is_finished,
    }
}

impl Conversation {
    pub fn json_reply(&self, now: Instant) -> String {
        let (news, room) = (&self.news, self.driver.room());
        let without_game = || {
            let phase = if room.is_some_and(|room| room.has_begun || room.is_finished) { "watching" } else { "lobby" };
            let seat = room.and_then(|room| room.own_place).map_or(0, |place| place + 1);
            json!({"phase": phase, "seat": seat, "waiting": []})
        };
        let lesson = self.driver.session().and_then(Session::lesson);
        // Nothing else in a reply says why a lesson was failed.
        let verdict = news.end.iter().filter(|_| lesson.is_some()).flat_map(|end| &end.ending.lines);
        let log: Vec<String> = news.log.iter().cloned().chain(verdict.map(crate::ui::Line::text)).collect();
        let is_answer = !matches!(self.turn, Turn::Opening | Turn::Listening);
        let reply = Reply {
            ok: news.error.is_none(),
            error: news.error.as_deref(),
            state: state(self.outcome),
            score: self.score,
            view: self.view.as_ref().map_or_else(without_game, |view| view.json()),
            log: &log,
            hint: news.hint.as_ref().map(hint_json),
            review: news.review.as_ref(),
            goal: lesson.filter(|_| news.is_introduction).map(|lesson| lesson.goal.as_str()),
            room: room.map(|room| room_fields(room, is_answer, now)),
        };
        serde_json::to_string(&reply).unwrap_or_default() + "\n"
    }
}

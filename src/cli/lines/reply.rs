//! The answer to a line, in both forms.

use serde::Serialize;

use crate::engine::{GameInfo, Hint, Session};
use crate::i18n::tr;
use crate::rules::Outcome;
use crate::tui::wording;
use crate::ui::clean;

#[derive(Default)]
pub struct Reply {
    pub error: Option<String>,
    pub hint: Option<Hint>,
    pub log: Vec<String>,
    pub has_changed: bool,
    pub is_last: bool,
}

#[derive(Serialize)]
struct JsonHint<'a> {
    r#move: &'a str,
    why: &'a str,
}

#[derive(Serialize)]
pub struct JsonReply<'a> {
    ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    state: &'static str,
    score: u64,
    view: serde_json::Value,
    log: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<JsonHint<'a>>,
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

fn commands(info: &GameInfo) -> String {
    let undo = if info.undo { "/undo, /redo, " } else { "" };
    tr!("Commands: {list}.", list = format!("{undo}/hint, /giveup, /save FILE, /help, /quit"))
}

pub fn help(info: &GameInfo) -> Vec<String> {
    info.rules.iter().chain([&info.moves]).map(ToString::to_string).chain([commands(info)]).collect()
}

impl Reply {
    pub fn with_position(&self, outcome: Option<Outcome>, score: u64, view: serde_json::Value) -> JsonReply<'_> {
        JsonReply {
            ok: self.error.is_none(),
            error: self.error.as_deref(),
            state: state(outcome),
            score,
            view,
            log: &self.log,
            hint: self.hint.as_ref().map(|hint| JsonHint { r#move: &hint.moves[0], why: &hint.why }),
        }
    }

    /// All but the position.
    pub fn sentences(&self) -> impl Iterator<Item = String> {
        let hint = self.hint.iter().map(|hint| tr!("Hint: {best}. {why}", best = hint.moves[0], why = hint.why));
        self.error.iter().chain(&self.log).cloned().chain(hint)
    }

    pub fn to_json(&self, session: &dyn Session) -> String {
        let reply = self.with_position(session.outcome(), session.score(), session.view_json());
        serde_json::to_string(&reply).unwrap_or_default() + "\n"
    }

    pub fn to_plain(&self, session: &dyn Session, is_first: bool) -> String {
        let info = session.title().info();
        let mut lines = Vec::new();
        if is_first {
            lines.extend([tr!("{game}. {moves}", game = info.title, moves = info.moves), commands(info)]);
        }
        lines.extend(self.sentences());
        if self.has_changed {
            lines.extend(session.describe());
        }
        if let Some(ending) = session.ending().filter(|_| self.has_changed) {
            lines.push(ending.headline);
            lines.extend(ending.lines.iter().map(crate::ui::Line::text));
            lines.extend(ending.share.iter().flat_map(|share| share.lines()).map(str::to_owned));
            lines.extend(wording::for_a_friend(session).map(|line| line.text()));
        }
        plain_text(&lines)
    }
}

pub fn plain_text(lines: &[String]) -> String {
    lines.iter().map(|line| clean(line) + "\n").collect()
}

//! The messages: one JSON object a line, each way.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::engine::SeatUpdate;
use crate::i18n::tr;
use crate::rules::Seat;

/// Rises when an older client or host would misread the other.
pub const VERSION: u64 = 1;
/// In bytes, without the newline.
pub const LONGEST_CLIENT_LINE: usize = 4 << 10;
/// A client may send this many lines at once, and then one in each interval.
pub const LINES_AT_ONCE: u32 = 200;
pub const LINE_INTERVAL: Duration = Duration::from_millis(20);
/// In characters.
pub const LONGEST_CHAT: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hello {
    pub version: u64,
    pub code: String,
    pub name: String,
    /// From earlier welcomes, the newest first.
    pub tokens: Vec<String>,
    /// For the host's sentences: `en` or `zh`.
    pub lang: String,
    /// A person is reading, so the table should go at a person's pace.
    pub paced: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromClient {
    Hello(Hello),
    Move { r#move: String },
    Chat { text: String },
    Ping,
}

/// Why a line is not a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Garbled {
    /// It is a hello of another version.
    Version,
    Unreadable,
}

/// Reads any bytes that a client may send as a line. It depends on nothing but them.
pub fn parse(line: &[u8]) -> Result<FromClient, Garbled> {
    let object: Value = serde_json::from_slice(line).map_err(|_| Garbled::Unreadable)?;
    // Before the other fields, which another version may have changed.
    match object["type"].as_str() {
        None => Err(Garbled::Unreadable),
        Some("hello") if object["version"] != VERSION => Err(Garbled::Version),
        Some(_) => serde_json::from_value(object).map_err(|_| Garbled::Unreadable),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    pub version: u64,
    pub game: String,
    pub token: String,
    pub begun: bool,
    pub seats: usize,
    /// The game begins by itself when this many people have joined.
    pub starts_at: Option<usize>,
    pub turn_seconds: u16,
    /// The public's view of the opening position.
    pub table: Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attendee {
    pub name: String,
    pub present: bool,
}

/// Who is at the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Company {
    /// The receiver's. In the lobby it falls when someone in an earlier seat leaves.
    pub seat: Seat,
    /// In the first seats.
    pub people: Vec<Attendee>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Joined,
    Left,
    Dropped,
    Returned,
}

impl Change {
    /// The name is quoted, so that it cannot pass for words of the moderator's.
    pub fn sentence(self, name: &str) -> String {
        match self {
            Self::Joined => tr!("“{name}” has joined.", name),
            Self::Left => tr!("“{name}” has left.", name),
            Self::Dropped => tr!("“{name}” has dropped out, and a bot holds the seat.", name),
            Self::Returned => tr!("“{name}” is back.", name),
        }
    }
}

/// Why the host ends a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Version,
    Unreadable,
    WrongCode,
    Busy,
    Full,
    Begun,
    TooLong,
    Flood,
    Silent,
    Replaced,
    Over,
    /// Any reason that a later release adds is read as this.
    #[serde(other)]
    Closed,
}

impl Reason {
    fn sentence(self) -> String {
        match self {
            Self::Version => tr!("The host speaks version {ours} of the protocol, and you another.", ours = VERSION),
            Self::Unreadable => tr!("The first line must be a hello, in JSON."),
            Self::WrongCode => tr!("That is the wrong room code."),
            Self::Busy => tr!("Too many are knocking: try again."),
            Self::Full => tr!("The table is full."),
            Self::Begun => tr!("The game has begun, and none of its seats is yours."),
            Self::TooLong => tr!("A line was longer than 4 KiB."),
            Self::Flood => tr!("Too many lines came too fast."),
            Self::Silent => tr!("Nothing came for too long."),
            Self::Replaced => tr!("You have taken this seat from somewhere else."),
            Self::Over => tr!("The game is over."),
            Self::Closed => tr!("The host has closed the table."),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromHost {
    Welcome(Welcome),
    People(Company),
    Notice {
        name: String,
        change: Change,
    },
    Chat {
        seat: Seat,
        name: String,
        text: String,
    },
    Update {
        #[serde(flatten)]
        update: SeatUpdate,
        ms_left: Option<u64>,
    },
    /// To each line but a ping, in order, after any update that the line caused.
    Answer {
        ok: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        error: Option<String>,
    },
    /// The receiver's time ran out, and the host passes for them.
    Timeout,
    Pong,
    Bye {
        reason: Reason,
        text: String,
    },
    /// A kind that a later release has added.
    #[serde(other)]
    Unknown,
}

impl FromHost {
    pub fn bye(reason: Reason) -> Self {
        Self::Bye { reason, text: reason.sentence() }
    }

    pub fn answer(result: Result<(), String>) -> Self {
        Self::Answer { ok: result.is_ok(), error: result.err() }
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(message).unwrap_or_default();
    line.push(b'\n');
    line
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn a_hello_of_another_version_is_named_as_such_whatever_else_it_holds() {
        assert_eq!(parse(br#"{"type": "hello", "version": 2, "code": [1]}"#), Err(Garbled::Version));
        assert_eq!(parse(br#"{"type": "hello", "version": 1, "code": [1]}"#), Err(Garbled::Unreadable));
        assert_eq!(parse(br#"["ping"]"#), Err(Garbled::Unreadable));
        assert_eq!(parse(&[b'['; LONGEST_CLIENT_LINE]), Err(Garbled::Unreadable));
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(200))]

        #[test]
        fn any_text_crosses_as_one_line_and_any_damage_is_survived(text in any::<String>(), at in 0..200_usize, byte: u8) {
            let hello = Hello { version: VERSION, name: text.clone(), ..Hello::default() };
            for message in [FromClient::Hello(hello), FromClient::Move { r#move: text.clone() }, FromClient::Chat { text }] {
                let mut line = encode(&message);
                prop_assert_eq!(line.iter().position(|&it| it == b'\n'), Some(line.len() - 1));
                prop_assert_eq!(parse(&line), Ok(message));
                let at = at % line.len();
                line[at] = byte;
                if let Ok(other) = parse(&line) {
                    prop_assert_eq!(parse(&encode(&other)), Ok(other));
                }
            }
        }
    }
}

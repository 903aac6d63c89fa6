//! The messages between a client and a host: one JSON object a line, each way.

use std::num::NonZeroU32;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::engine::SeatUpdate;
use crate::i18n::tr;
use crate::rules::{Outcome, Rank, Seat};

/// The version in which everything after the handshake is encrypted.
pub const VERSION: u64 = 2;
/// The first version, which is sent in the clear and has only Werewolf.
pub const PLAIN_VERSION: u64 = 1;
/// The most bytes in a client's line, without the newline.
pub const LONGEST_CLIENT_LINE: usize = 4 << 10;
/// A client may send this many lines at once, and then one in each interval.
pub const LINES_AT_ONCE: u32 = 200;
pub const LINE_INTERVAL: Duration = Duration::from_millis(20);
/// The most characters in a line of chat.
pub const LONGEST_CHAT: usize = 200;

/// A client's introduction. In version 2 it travels inside the client's proof, and has no code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hello {
    pub version: u64,
    pub code: String,
    pub name: String,
    /// The secrets from earlier welcomes, the newest first. One of them may reclaim a seat.
    pub tokens: Vec<String>,
    /// The tag of the language for the host's sentences.
    pub lang: String,
    /// Whether the client is a human and not a program, so that the game must leave time for reading.
    pub paced: bool,
    /// Whether the client wants to be a spectator.
    pub watch: bool,
    /// Whether the client has lost a connection to this room, which the host may not have noticed yet.
    pub reconnecting: bool,
}

/// The lines of version 2's handshake, which are sent in the clear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum HandshakeLine {
    /// The client's first line, with its half of the key exchange.
    Hello {
        version: u64,
        key: String,
    },
    /// The host's half of the key exchange.
    Key {
        key: String,
    },
    Proof {
        proof: String,
    },
    /// A refusal from a host that has not proved anything, so its text is not shown.
    Bye {
        reason: Reason,
    },
}

/// A message from a client to the host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromClient {
    Hello(Hello),
    Move {
        r#move: String,
    },
    /// Moves of a real-time game that the client has already shown. They get an update but no answer.
    Moves {
        /// The [`Welcome::round`] that they belong to, so that late ones do not reach the next game.
        round: u32,
        moves: Vec<String>,
    },
    GiveUp,
    Chat {
        text: String,
    },
    Ping,
}

/// Why a line is not a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MalformedLine {
    /// It is a hello of another version than 1.
    Version,
    Unreadable,
}

/// Reads any bytes that a client may send as a line.
pub fn parse(line: &[u8]) -> Result<FromClient, MalformedLine> {
    let object: Value = serde_json::from_slice(line).map_err(|_| MalformedLine::Unreadable)?;
    // The version is checked before the other fields, which another version may have changed.
    match object["type"].as_str() {
        None => Err(MalformedLine::Unreadable),
        Some("hello") if object["version"] != PLAIN_VERSION => Err(MalformedLine::Version),
        Some(_) => serde_json::from_value(object).map_err(|_| MalformedLine::Unreadable),
    }
}

/// What a client is told on joining, and again whenever there is another game to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    pub version: u64,
    pub game: String,
    /// The secret that the client presents to reclaim its seat after reconnecting.
    pub token: String,
    pub begun: bool,
    pub seats: usize,
    /// The game begins by itself when this many people have joined.
    pub starts_at: Option<usize>,
    pub turn_seconds: u16,
    /// The public's view of the opening position. A race has none.
    pub table: Value,
    /// How many games this room has finished before this one.
    #[serde(default)]
    pub round: u32,
    /// The details of the race, if the game is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub race: Option<RaceDetails>,
}

/// The details of a race that a [`Welcome`] gives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceDetails {
    /// The key of the record table, which names the kind of board.
    pub board: String,
    /// Bots join until there are this many players.
    pub bots_up_to: usize,
}

/// One player in the list of who is in the room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attendee {
    pub name: String,
    pub present: bool,
    /// Whether they are connected by version 1. Only clients of version 2 are told this.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unencrypted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wins: Option<NonZeroU32>,
}

/// Who is in the room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct People {
    /// The receiver's seat, or 0 for a spectator. In the lobby it falls when someone in an earlier seat leaves.
    pub seat: Seat,
    /// The people in the first seats.
    #[serde(rename = "people")]
    pub players: Vec<Attendee>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spectators: Vec<String>,
}

/// How one player is doing, or how they did.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    pub name: String,
    /// What `value` counts, in a race.
    pub figure: String,
    pub value: u64,
    /// Rows of cells, each a digit for one of the nine hues or a space for none.
    pub picture: Vec<String>,
    pub outcome: Option<Outcome>,
    pub rank: Option<Rank>,
    /// The player's place, counted from 1, once the game is over for everyone.
    pub place: Option<usize>,
}

/// A change in whether someone is in the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Joined,
    Left,
    Dropped,
    Returned,
}

impl Presence {
    /// Announces the change. The name is in quotes, so that a name cannot pass for the moderator's own words.
    pub fn sentence(self, name: &str) -> String {
        match self {
            Self::Joined => tr!("“{name}” has joined.", name),
            Self::Left => tr!("“{name}” has left.", name),
            Self::Dropped => tr!("“{name}” has dropped out. Their seat is kept for them.", name),
            Self::Returned => tr!("“{name}” is back.", name),
        }
    }
}

/// Why the host ends a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Version,
    Unencrypted,
    Unreadable,
    WrongCode,
    Busy,
    Full,
    Begun,
    TooLong,
    Flood,
    Silent,
    Replaced,
    Removed,
    Over,
    /// Any reason that a later release adds is read as this.
    #[serde(other)]
    Closed,
}

impl Reason {
    pub fn sentence(self) -> String {
        match self {
            Self::Version => {
                tr!(
                    "The host speaks version 1 of the protocol only for the first release's Werewolf boards, and otherwise version 2."
                )
            }
            Self::Unencrypted => tr!("This host accepts only encrypted connections. Use a newer release."),
            Self::Unreadable => tr!("The first line must be a hello, in JSON."),
            Self::WrongCode => tr!("That is the wrong room code."),
            Self::Busy => tr!("Too many people are trying to join: try again."),
            Self::Full => tr!("The table is full."),
            Self::Begun => tr!("The game has begun, and none of its seats is yours."),
            Self::TooLong => tr!("A line was longer than 4 KiB."),
            Self::Flood => tr!("Too many lines came too fast."),
            Self::Silent => tr!("Nothing came for too long."),
            Self::Replaced => tr!("You have taken this seat from somewhere else."),
            Self::Removed => tr!("The host has removed you from the room."),
            Self::Over => tr!("The game is over."),
            Self::Closed => tr!("The host has closed the table."),
        }
    }
}

/// A message from the host to a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromHost {
    Welcome(Welcome),
    People(People),
    Notice {
        name: String,
        change: Presence,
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
    /// How everyone is doing, in the order of their seats. The last one of a game has the places.
    Standings {
        players: Vec<Standing>,
        finished: bool,
        /// The command that deals this game, for those who have finished it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        command: Option<String>,
    },
    /// The reply to a move, giving up or chat. It follows any update that the line caused.
    Answer {
        ok: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        error: Option<String>,
    },
    /// The receiver's time ran out, and the host moves for them.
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

/// Returns a message as a line, with its newline.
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
        assert_eq!(parse(br#"{"type": "hello", "version": 2, "code": [1]}"#), Err(MalformedLine::Version));
        assert_eq!(parse(br#"{"type": "hello", "version": 1, "code": [1]}"#), Err(MalformedLine::Unreadable));
        assert_eq!(parse(br#"["ping"]"#), Err(MalformedLine::Unreadable));
        assert_eq!(parse(&[b'['; LONGEST_CLIENT_LINE]), Err(MalformedLine::Unreadable));
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(200))]

        #[test]
        fn any_text_crosses_as_one_line_and_any_damage_is_survived(text in any::<String>(), at in 0..200_usize, byte: u8) {
            let hello = Hello { version: PLAIN_VERSION, name: text.clone(), ..Hello::default() };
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

//! The protocol's messages. Both sides must ignore the types and the fields that they do not know.

use std::io::{self, BufRead, Read};

use serde::{Deserialize, Serialize};

use crate::games::tetris::coach::Placement;
use crate::games::tetris::falling::Spin;
use crate::games::tetris::piece::{COLUMNS, Cell, Facing, Kind, Piece};

/// No message comes near this length. It stops a program that never ends its line from filling the memory.
pub const LONGEST_LINE: usize = 1 << 20;

/// A message from the game to the bot.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum GameMessage {
    Rules {
        #[serde(skip_deserializing)]
        randomizer: String,
    },
    Start(Start),
    Suggest,
    Play {
        r#move: BotMove,
    },
    NewPiece {
        piece: Kind,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

/// A message from the bot to the game. The game needs none of the fields that are skipped.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum BotMessage {
    Info {
        #[serde(skip_deserializing)]
        name: String,
        #[serde(skip_deserializing)]
        version: String,
        #[serde(skip_deserializing)]
        author: String,
        #[serde(skip_deserializing)]
        features: Vec<String>,
    },
    Ready,
    Error,
    /// The moves are in the order of the bot's preference.
    Suggestion {
        moves: Vec<BotMove>,
    },
    #[serde(other)]
    Unknown,
}

/// The position that a bot starts from.
#[derive(Debug, Serialize, Deserialize)]
pub struct Start {
    pub hold: Option<Kind>,
    /// The falling piece, and then the previews.
    pub queue: Vec<Kind>,
    #[serde(default)]
    pub combo: u64,
    #[serde(default)]
    pub back_to_back: bool,
    /// The rows from the bottom up. A filled cell has the letter of its piece, or `G` for garbage.
    pub board: Vec<[Option<String>; COLUMNS as usize]>,
    #[serde(skip_deserializing)]
    pub randomizer: Option<Randomizer>,
}

/// How the pieces after the queue will be dealt.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    SevenBag { bag_state: Vec<Kind> },
}

/// A placement, as the protocol writes it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct BotMove {
    location: Location,
    #[serde(with = "SpinName")]
    spin: Spin,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Spin", rename_all = "lowercase")]
enum SpinName {
    None,
    Mini,
    Full,
}

/// A piece, placed by the cell that it turns about.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Location {
    r#type: Kind,
    #[serde(with = "Orientation")]
    orientation: Facing,
    x: i16,
    y: i16,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Facing")]
enum Orientation {
    #[serde(rename = "north")]
    Up,
    #[serde(rename = "east")]
    Right,
    #[serde(rename = "south")]
    Down,
    #[serde(rename = "west")]
    Left,
}

/// Returns the cell that the protocol calls a piece's centre, within the square that the piece turns in.
fn centre(kind: Kind, facing: Facing) -> Cell {
    match kind {
        Kind::I => [(1, 2), (2, 2), (2, 1), (1, 1)][facing as usize],
        Kind::O => [(0, 0), (0, 1), (1, 1), (1, 0)][facing as usize],
        _ => (1, 1),
    }
}

impl From<BotMove> for Placement {
    fn from(BotMove { location: Location { r#type: kind, orientation: facing, x, y }, spin }: BotMove) -> Self {
        let (right, up) = centre(kind, facing);
        Self { piece: Piece { kind, facing, x: i32::from(x) - right, y: i32::from(y) - up }, spin }
    }
}

impl From<Placement> for BotMove {
    fn from(Placement { piece: Piece { kind, facing, x, y }, spin }: Placement) -> Self {
        let (right, up) = centre(kind, facing);
        Self {
            location: Location { r#type: kind, orientation: facing, x: (x + right) as i16, y: (y + up) as i16 },
            spin,
        }
    }
}

/// Reads the next line that is not blank, or `None` at the end. A line is cut off just past [`LONGEST_LINE`].
pub fn read_line(mut input: impl BufRead) -> io::Result<Option<Vec<u8>>> {
    loop {
        let mut line = Vec::new();
        if (&mut input).take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if !line.trim_ascii().is_empty() {
            return Ok(Some(line));
        }
    }
}

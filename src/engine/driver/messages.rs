//! What passes between a front end and a driver.

use std::time::Duration;

use super::{Recorded, Speed};
use crate::engine::{Change, Ending, Hint};
use crate::rules::{Assistance, Outcome, Viewer};
use crate::ui::Line;

/// What a front end asks for. A move, an undo, a redo, giving up and chat each get one [`Update::Answer`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Move(String),
    Undo,
    Redo,
    GiveUp,
    Chat(String),
    /// Asks the coach. The reply is [`Update::Hint`], unless a move comes first.
    Hint,
    /// Lets the coach play, or changes its speed.
    Autoplay(Speed),
    /// Cancels a hint that is being thought about, and ends autoplay.
    StopCoach,
    /// Records help that the screen gave by itself.
    NoteAssistance(Assistance),
    /// Stops the clock, the coach and a real-time game, and saves.
    Pause,
    /// Starts a real-time game: at once if it is new, and otherwise after a countdown.
    Resume,
}

/// What a driver tells its front end.
pub enum Update {
    Changed(Change),
    /// Whether the oldest request without an answer was carried out. It follows the change that the request made.
    Answer(Result<(), String>),
    /// The coach's advice, or a sentence on why there is none.
    Hint(Result<Hint, String>),
    /// The game has ended. It follows the last change.
    Ended(Box<GameEnd>),
    /// Something for the log that is not an event of the game: chat, a notice or a failure to save.
    Message(Line),
    /// The [`RoomStatus`](super::RoomStatus) is different.
    RoomChanged,
    /// The game shown so far is gone, and the next change is the first of another.
    Closed,
    /// A screen was made for a new game. Only [`ShownGame`](crate::engine::ShownGame) sends this.
    Opened,
}

/// How a game ended, with all that the results card shows.
#[derive(Clone, Debug)]
pub struct GameEnd {
    pub outcome: Outcome,
    pub ending: Ending,
    /// The result that went into the statistics just now, if one did.
    pub recorded: Option<Recorded>,
    /// A sentence on why the game sets no record, if it does not.
    pub not_counted: Option<String>,
    pub command_for_a_friend: Option<String>,
}

/// What the front end is showing, as far as that decides what a driver does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attention {
    /// Whose view to send, where people take turns at one keyboard. With `None` the rules decide.
    pub viewer: Option<Viewer>,
    /// How long after the last move a bot makes its own. `None` holds the bots.
    pub bot_delay: Option<Duration>,
    /// Whether the player can see the board. While they cannot, the clock and the bots wait.
    pub is_visible: bool,
}

impl Attention {
    /// The attention of line mode, which wants everything at once.
    pub const IMMEDIATE: Self = Self { viewer: None, bot_delay: Some(Duration::ZERO), is_visible: true };
}

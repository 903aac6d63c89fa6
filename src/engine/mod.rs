//! What runs any game.
//!
//! A game implements [`Game`], [`Screen`] and [`Multiplayer`], beside its rules and its coach. The rest of the program
//! never knows a game's type. It finds a game as a [`GameEntry`], holds one in progress as a [`Session`], and plays
//! it by talking to a [`Driver`].

mod animation;
mod answer;
mod any_screen;
mod any_view;
mod bench;
mod commands;
#[cfg(test)]
pub mod conformance;
mod driver;
mod ending;
mod game;
mod job;
mod lesson;
mod letter_keys;
mod multiplayer;
mod option;
mod playback;
mod registered;
mod remote_game;
mod review;
mod save;
mod screen;
mod seating;
mod session;
mod setup;
mod shown_game;
mod tasks;
mod typed_session;

pub use animation::Animation;
pub use answer::{choose_answer, glossed};
pub use any_screen::{AnyScreen, RawInput};
pub use any_view::{AnyView, Change, ChangeKind};
pub use bench::{Bench, BenchPlan, Spread};
pub use commands::{Command, direction_bindings};
pub use driver::{
    Attention, Connection, Driver, GameEnd, HintJob, LocalDriver, Pacer, Player, Recorded, Request, RoomStatus, Saver,
    Speed, Standing, Status, Timing, Update,
};
pub use ending::{Ending, StatusRow, TagChart};
pub use game::{Bot, Game, GameCommand, GameInfo, Showcase};
pub use job::{Job, Waker, thinking_thread};
pub use lesson::Lesson;
pub use letter_keys::{KeyCap, LetterKeys};
pub use multiplayer::{Hosting, Multiplayer, Period, Progress, SecretPeriod};
pub use option::{FileOption, GameOptions, OptionKind, OptionPlace, OptionReader, OptionSpec};
pub use playback::Playback;
pub use registered::Registered;
pub use remote_game::RemoteGame;
pub use review::{JudgedMove, MistakeSize, Review};
pub use save::{FORMAT, Header, Snapshot};
pub use screen::{
    DisplaySettings, Screen, ScreenContext, ScreenInput, ScreenOutput, ScreenRequest, ScreenState, Typing,
};
pub use seating::{SeatUpdate, Seating};
pub use session::{GameEntry, LessonTracker, Session};
pub use setup::{OptionFile, SeedSource, Setup, SetupError, parse_size};
pub use shown_game::ShownGame;
pub use tasks::Hint;

//! What a game implements ([`Game`], [`Screen`]), and the one machine that makes of it everything
//! the rest of the program uses ([`GameEntry`], [`Session`], [`Show`], [`Face`]).

mod animation;
mod answer;
mod bench;
mod commands;
#[cfg(test)]
pub mod conformance;
mod entry;
mod game;
mod hosting;
mod job;
mod lesson;
mod letter_keys;
mod local;
mod multiplayer;
mod option;
mod review;
mod save;
mod screen;
mod session;
mod setup;
mod show;
mod stage;

pub use animation::Animation;
pub use answer::{choose_answer, glossed};
pub use bench::{Bench, BenchPlan, Spread};
pub use commands::{Command, direction_bindings};
pub use entry::{GameEntry, Registered};
pub use game::{Bot, Ending, Game, GameCommand, GameInfo, Showcase};
pub use hosting::{Authority, Hosted, Period, Remote, SeatUpdate, Secret, Venue};
pub use job::{Job, Waker, thinker};
pub use lesson::Lesson;
pub use letter_keys::{KeyCap, LetterKeys};
pub use multiplayer::{Multiplayer, Progress};
pub use option::{FileOption, GameOptions, OptionKind, OptionPlace, OptionReader, OptionSpec};
pub use review::{JudgedMove, Review};
pub use save::{FORMAT, Header, Snapshot};
pub use screen::{
    DisplaySettings, Screen, ScreenContext, ScreenInput, ScreenOutput, ScreenRequest, ScreenState, StatusRow, Typing,
};
pub use session::{Hint, Session};
pub use setup::{OptionFile, SeedSource, Setup, SetupError, parse_size};
pub use show::Show;
pub use stage::{Face, RawInput, Stage};

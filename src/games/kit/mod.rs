//! What a game implements ([`Game`], [`Screen`]), and the one machine that makes of it everything
//! the rest of the program uses ([`Title`], [`Session`], [`Show`], [`Face`]).

mod animation;
mod answer;
mod bench;
mod commands;
#[cfg(test)]
pub mod conformance;
mod game;
mod hosting;
mod job;
mod letter_keys;
mod local;
mod option;
mod review;
mod save;
mod screen;
mod session;
mod setup;
mod show;
mod stage;
mod title;

pub use animation::Animation;
pub use answer::{choose_answer, glossed};
pub use bench::{Bench, BenchPlan, Spread};
pub use commands::{Command, direction_bindings};
pub use game::{About, Ending, Game, Showcase};
pub use hosting::{Authority, Hosted, Period, Remote, Secret, Tidings, Venue};
pub use job::{Job, Wake, thinker};
pub use letter_keys::{KeyCap, LetterKeys};
pub use option::{Kind, Opt, Place};
pub use review::{Judged, Review};
pub use save::{FORMAT, Header, Snapshot};
pub use screen::{Comfort, Cue, Moment, Outbox, Request, Scene, Screen, StatusRow, Typing};
pub use session::{Hint, Session};
pub use setup::{OptionFile, Origin, Setup, SetupError};
pub use show::Show;
pub use stage::{Face, Stage, Touch};
pub use title::{Listed, Title};

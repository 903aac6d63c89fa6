//! The parts that every game is made of: its rules, its coach, its random numbers, its history and its results. Nothing
//! here uses a terminal, a file or a socket.

mod blobs;
mod coach;
mod dice;
mod direction;
mod history;
mod masked;
mod notes;
mod playthrough;
mod position;
mod report;
mod statistics;
mod timed;

pub use blobs::{BlobStore, Fingerprint, MemoryBlobStore};
pub use coach::{Advice, Coach, Effort, Luck, RatedMove, Thinking, Verdict};
pub use dice::Dice;
pub use direction::Direction;
pub use history::{Mover, Step, pack, unpack};
pub use masked::Masked;
pub use notes::{Assistance, Notes, OptionValues, Person, Room};
pub use playthrough::{Diverged, Playthrough};
pub use position::{AddressedEvent, Audience, MAX_TICKS, Outcome, Pace, Rules, Seat, Viewer, parse_ticks};
pub use report::{GameResult, Rank, Report};
pub use statistics::{Statistics, TableStats, days_in_a_row};
pub use timed::Timed;

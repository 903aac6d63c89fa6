//! What every game is made of, with no terminal, file or wall clock in sight.

mod coach;
mod dice;
mod direction;
mod history;
mod masked;
mod notes;
mod playthrough;
mod report;
mod rules;
mod shelf;
mod tally;
mod timed;

pub use coach::{Advice, Coach, Effort, Luck, Thinking, Verdict};
pub use dice::Dice;
pub use direction::Direction;
pub use history::{Mover, Step, pack, unpack};
pub use masked::Masked;
pub use notes::{Help, Notes, Options, Person, Room};
pub use playthrough::{Diverged, Playthrough};
pub use report::{Finish, Rank, Report};
pub use rules::{Audience, MAX_TICKS, Outcome, Pace, Rules, Seat, Told, Viewer, parse_ticks};
pub use shelf::{Fingerprint, MemoryShelf, Shelf};
pub use tally::{Standing, Tally};
pub use timed::Timed;

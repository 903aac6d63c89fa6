//! Werewolf over a network: the forms that lead to a table, its lobby, and the table itself.

mod forms;
mod guide;
mod lobby;
mod seated;

pub use forms::Foyer;
pub use guide::Guide;
pub use seated::{Seated, Visit};

//! One game in progress, behind a trait that does not name the game. Moves cross it as text.

use std::any::Any;
use std::time::Duration;

use super::{Ending, GameEntry, Review, ScreenContext, Show, Snapshot};
use crate::rules::{GameResult, Notes, OptionValues, Outcome, Pace, Report, Thinking};

/// The coach's advice, with its moves as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// At least one.
    pub moves: Vec<String>,
    pub why: String,
}

/// Work on a copy of the game, which can be done on any thread. `None` if it was cancelled.
pub type Reviewer = Box<dyn FnOnce(&Thinking) -> Option<Review> + Send>;

/// Every error is a translated sentence, and means that nothing changed.
pub trait Session: Any + Send {
    fn title(&self) -> &'static dyn GameEntry;
    fn notes(&self) -> &Notes;
    fn notes_mut(&mut self) -> &mut Notes;
    /// With the seed, these give a friend the same game.
    fn options_to_share(&self) -> OptionValues;
    /// Rises with every change to the position, so that a caller knows when to save.
    fn revision(&self) -> u64;
    fn snapshot(&self) -> Snapshot;

    /// Giving up is a loss.
    fn outcome(&self) -> Option<Outcome>;
    fn score(&self) -> u64;
    fn report(&self) -> Report;
    /// The result, the first time that the game is found to have ended.
    fn take_finish(&mut self) -> Option<GameResult>;
    /// Nothing has happened but perhaps a bot's opening move, so there is nothing to lose.
    fn is_untouched(&self) -> bool;

    fn play(&mut self, text: &str) -> Result<(), String>;
    fn give_up(&mut self);
    fn undo(&mut self) -> Result<(), String>;
    fn redo(&mut self) -> Result<(), String>;
    fn can_undo(&self) -> bool;
    fn is_bots_turn(&self) -> bool;
    /// Lets a bot make one move. Returns whether one did.
    fn play_bot(&mut self) -> bool;
    fn pace(&self) -> Option<Pace>;
    fn pass_ticks(&mut self, count: u32);
    /// How many ticks a move is, if it is one of ticks.
    fn ticks_in(&self, text: &str) -> Option<u32>;

    /// Steps played, and steps in all.
    fn progress(&self) -> (usize, usize);
    fn seek(&mut self, step: usize) -> Result<(), String>;
    /// Replays the next step, or only as many of its ticks as pass before something happens.
    /// Returns the time that those took.
    fn replay_step(&mut self) -> Result<Duration, String>;
    /// The same game from its start, as an assisted game of its own.
    fn retry(&self) -> Box<dyn Session>;
    /// This position and the moves that led to it, as an assisted game of its own.
    fn branch(&self) -> Box<dyn Session>;

    fn hint(&mut self, thinking: &Thinking) -> Option<Hint>;
    fn reviewer(&self) -> Reviewer;

    /// Line mode's account of what has happened since the last call.
    fn take_log(&mut self) -> Vec<String>;
    fn view_json(&self) -> serde_json::Value;
    fn describe(&self) -> Vec<String>;
    fn summary(&self) -> String;
    fn ending(&self) -> Option<Ending>;

    /// Puts the game on a screen.
    fn show(self: Box<Self>, context: ScreenContext) -> Box<dyn Show>;
}

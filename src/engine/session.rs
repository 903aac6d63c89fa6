//! The traits through which the program uses a game without knowing its type. Moves cross them as text.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;

use super::tasks::Task;
use super::{
    AnyScreen, AnyView, Bench, BenchPlan, Change, Ending, GameCommand, GameInfo, Hint, Hosting, Lesson, OptionSpec,
    RemoteGame, Review, ScreenContext, Seating, Setup, SetupError, Snapshot,
};
use crate::rules::{BlobStore, GameResult, Notes, OptionValues, Outcome, Pace, Report, Thinking, Viewer};
use crate::ui::{Binding, Line, Size};

/// A game in the registry: its description and options, and how to start or load it.
pub trait GameEntry: Sync {
    fn info(&self) -> &'static GameInfo;
    /// Whether its records are times. See [`Game::IS_TIMED`](super::Game::IS_TIMED).
    fn is_timed(&self) -> bool;
    fn options(&self) -> Vec<OptionSpec>;
    fn bindings(&self) -> Vec<Binding<()>>;
    fn commands(&self) -> &'static [GameCommand];
    fn lessons(&self) -> Vec<Lesson>;
    /// Translates a key from one of the game's reports.
    fn label(&self, key: &str) -> String;
    /// See [`Game::deal_kind`](super::Game::deal_kind).
    fn deal_kind(&self, table: &str) -> String;
    /// Corrects a stored result in which an earlier release recorded a wrong figure.
    fn correct_result(&self, result: &mut GameResult);

    fn start(&self, setup: Setup) -> Result<Box<dyn Session>, SetupError>;
    fn start_lesson(&self, lesson: &Lesson) -> Result<Box<dyn Session>, SetupError>;
    /// Plays the few moves that the menu shows as the game's picture. Returns `None` if one is refused.
    fn showcase(&self) -> Option<Box<dyn Session>>;
    /// Reads the text of a save. The error says what is wrong with it.
    fn load(&self, text: &str, blobs: &dyn BlobStore) -> Result<Box<dyn Session>, String>;
    fn bench(&self, setup: Setup, plan: &BenchPlan) -> Result<Bench, SetupError>;
    /// Makes a screen that shows this view first. Returns `None` for a view of another game.
    fn open_screen(&self, first: Change, context: ScreenContext) -> Option<Box<dyn AnyScreen>>;

    fn hosting(&self) -> Hosting;
    /// Lists the options that a host may choose.
    fn hosted_options(&self) -> Vec<OptionSpec>;
    /// Returns the values that some options always have in a hosted game.
    fn fixed_hosted_options(&self) -> OptionValues;
    /// Puts [`Seating::public_opening`] into words: briefly for a lobby, or in full for the host's form.
    fn describe_setup(&self, opening: Value, in_full: bool) -> Vec<Line>;
    /// Makes the reader of a host's updates to this game.
    fn remote_game(&self) -> Box<dyn RemoteGame>;
}

/// Keeps a player's progress in one lesson or practice position. The engine knows no files, so the store implements it.
pub trait LessonTracker: Send + Sync {
    /// Notes how a try ended, and returns any sentences to add to its ending.
    fn record(&self, is_passed: bool, was_helped: bool) -> Vec<String>;

    /// Returns what to play when the player asks for a new game. With `None`, the same position begins again.
    fn next(&self) -> Option<Result<Box<dyn Session>, SetupError>> {
        None
    }
}

/// One game in progress: its position, its history and its notes.
///
/// Every error is a translated sentence, and means that nothing changed.
pub trait Session: Seating + Send {
    fn game(&self) -> &'static dyn GameEntry;
    fn notes(&self) -> &Notes;
    fn notes_mut(&mut self) -> &mut Notes;
    /// The lesson whose goal decides how this game ends, if it is one.
    fn lesson(&self) -> Option<&Lesson>;
    /// Returns how much of its limit a lesson has used, and the limit.
    fn lesson_limit(&self) -> Option<(u32, u32)>;
    /// Has a tracker told how this lesson or practice position ends, and how each later try at it does.
    fn track(&mut self, tracker: Arc<dyn LessonTracker>);
    /// Sets the position before the player's move at `step` as practice, which is played as a lesson is. `cost` is what
    /// that move gave away. Returns `None` if the game cannot be replayed to there.
    fn practice(&self, step: usize, cost: f64) -> Option<Box<dyn Session>>;
    /// Returns the command that deals a friend the same game, unless that would spell out its secret.
    fn command_for_a_friend(&self) -> Option<String>;
    /// Returns a number that rises with every change to the position.
    fn revision(&self) -> u64;
    fn snapshot(&self) -> Snapshot;

    /// Returns how the game ended. Giving up is a loss, unless a win had been secured.
    fn outcome(&self) -> Option<Outcome>;
    fn ending(&self) -> Option<Ending>;
    fn score(&self) -> u64;
    fn report(&self) -> Report;
    /// Says in a few words where the game stands, for menus.
    fn summary(&self) -> String;
    /// Returns the result for the statistics, the first time that the game is found to have ended.
    fn take_result(&mut self) -> Option<GameResult>;
    /// Whether this is a game whose result goes into the statistics, rather than a tool such as a solver.
    fn is_recorded(&self) -> bool;
    /// Whether the player has won already, although play can go on.
    fn is_win_secured(&self) -> bool;
    /// Lets the game store what later games should know. Call it once, when the game has ended.
    fn remember(&self, blobs: &dyn BlobStore);
    /// Whether nothing has happened but perhaps a bot's opening move, so that there is nothing to lose.
    fn is_untouched(&self) -> bool;

    /// The viewer that line mode shows.
    fn line_viewer(&self) -> Viewer;
    /// The viewer that a screen shows unless it asks for another.
    fn screen_viewer(&self) -> Viewer;
    /// Returns what line mode's viewer sees now.
    fn view(&self) -> Box<dyn AnyView>;
    /// Returns what a viewer sees now, with the events since the last call.
    fn take_change(&mut self, viewer: Viewer) -> Change;

    fn play(&mut self, text: &str) -> Result<(), String>;
    fn give_up(&mut self);
    fn allows_undo(&self) -> bool;
    fn can_undo(&self) -> bool;
    fn undo(&mut self) -> Result<(), String>;
    fn redo(&mut self) -> Result<(), String>;

    fn is_bots_turn(&self) -> bool;
    /// Returns the work of choosing the move of the bot whose turn it is.
    fn bot_task(&self) -> Option<Task<String>>;
    /// Makes the move that a bot chose. Returns whether it was legal.
    fn play_for_bot(&mut self, text: &str) -> bool;

    fn pace(&self) -> Option<Pace>;
    fn starts_with_countdown(&self) -> bool;
    fn pass_ticks(&mut self, count: u32);
    /// Returns how many ticks a move is, if it is one of ticks.
    fn ticks_in(&self, text: &str) -> Option<u32>;

    /// Returns the number of steps played, and the number in all.
    fn progress(&self) -> (usize, usize);
    fn seek(&mut self, step: usize) -> Result<(), String>;
    /// Replays the next step, or only as many of its ticks as pass before something happens. Returns how long it was
    /// until the next step when the game was played, if that is known.
    fn replay_step(&mut self) -> Result<Option<Duration>, String>;
    /// Returns the same game from its start, as an assisted game of its own.
    fn retry(&self) -> Box<dyn Session>;
    /// Deals a new game with the same options, but for those that set this one up by hand. `room` is the space for a
    /// board in the player's window. A lesson begins again, and practice goes on to the next position.
    fn another(&self, blobs: &dyn BlobStore, room: Option<Size>) -> Result<Box<dyn Session>, SetupError>;
    /// Returns this position and the moves that led to it, as an assisted game of its own.
    fn branch(&self) -> Box<dyn Session>;

    /// Returns the work of finding a hint for this viewer.
    fn hint_task(&self, viewer: Viewer) -> Task<Hint>;
    /// Returns the work of judging each of the player's moves.
    fn review_task(&self) -> Task<Review>;

    /// Lets the bot whose turn it is move, on this thread. Returns whether it did.
    fn play_bot(&mut self) -> bool {
        self.bot_task().and_then(|task| task(&Thinking::default())).is_some_and(|text| self.play_for_bot(&text))
    }

    /// Finds a hint for line mode's viewer, on this thread.
    #[cfg(test)]
    fn hint(&mut self, thinking: &Thinking) -> Option<Hint> {
        self.outcome().is_none().then(|| self.hint_task(self.line_viewer()))?(thinking)
    }

    /// Whether this is an unfinished game against the clock, whose board must not be studied while it waits.
    fn is_clock_stopped(&self) -> bool {
        (self.game().is_timed() || self.pace().is_some()) && self.outcome().is_none()
    }

    /// Returns the sentences that line mode would say about what has happened since the last call.
    #[cfg(test)]
    fn take_log(&mut self) -> Vec<String> {
        let is_first = self.revision() == 0;
        let view = self.take_change(self.line_viewer()).view;
        [if is_first { view.preamble() } else { Vec::new() }, view.narration()].concat()
    }
}

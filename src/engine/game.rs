//! How a game describes itself. The command line, menus, man page and statistics are built from it.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use super::{Ending, Multiplayer, OptionSpec, Screen, ScreenState, Setup, SetupError};
use crate::i18n::Msg;
use crate::rules::{BlobStore, Coach, Dice, Effort, GameResult, OptionValues, Outcome, Report, Rules, Seat, Thinking};
use crate::ui::{Hue, Key, Line};

/// The facts about a game that the menus, the command line and the man page are made from.
#[derive(Debug)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts, set by name")]
pub struct GameInfo {
    /// The name on the command line and in file names. It never changes.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub title: Msg,
    /// One line that the menu shows about the game, of at most 44 columns.
    pub tagline: Msg,
    /// Paragraphs for the help screen and the man page.
    pub rules: &'static [Msg],
    /// What to type in line mode, in a sentence.
    pub moves: Msg,
    /// The game's own colour.
    pub accent: Hue,
    pub undo: bool,
    /// Whether the status pane shows the time played. A real-time game shows its own, from its ticks.
    pub clock: bool,
    pub real_time: bool,
    pub daily: bool,
}

impl GameInfo {
    /// Lists the game's name, and then its aliases.
    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        std::iter::once(self.name).chain(self.aliases.iter().copied())
    }
}

/// How to reach the position that the menu shows as a game's picture.
#[derive(Clone, Copy, Debug)]
pub struct Showcase {
    pub seed: u64,
    pub options: &'static [(&'static str, &'static str)],
    /// The player's moves, with `;` between them. Bots make their own.
    pub moves: &'static str,
}

/// An opponent that keeps state between its moves, such as a search tree or an outside program.
pub trait Bot<G: Rules>: Send {
    /// Chooses a legal move for a seat from that seat's view. In a real-time game this runs on another thread, and
    /// the move is made when it is ready, so it must stay legal whatever the other seats do meanwhile.
    fn choose(&mut self, view: &G::View, seat: Seat, dice: &mut Dice, thinking: &Thinking) -> Option<G::Move>;
}

/// A top-level command that a game adds to the program, and that talks on standard input and output.
#[derive(Clone, Copy, Debug)]
pub struct GameCommand {
    pub name: &'static str,
    pub help: Msg,
    pub run: fn(&mut dyn BufRead, &mut dyn Write, Effort) -> io::Result<()>,
}

/// How a game describes, starts and words itself. The game's position implements it, beside [`Rules`].
///
/// Once a player gives up, they are shown the moderator's view, so that is where a solo game
/// reveals its secret.
pub trait Game: Rules + Multiplayer {
    type Screen: Screen<Self>;
    type Coach: Coach<Self>;

    const INFO: &'static GameInfo;
    const SHOWCASE: Showcase = Showcase { seed: 1, options: &[], moves: "" };

    /// Whether its records are times. Such a game is replayed at the speed at which it was played, and its board is
    /// not shown in a menu while its clock is stopped.
    const IS_TIMED: bool = false;
    /// The names of figures in its [`Report`] that depend on the clock. The results card adds them to the ending's.
    const TIMED_FIGURES: &'static [&'static str] = &[];
    /// The text of the game's `lessons.ron`. See [`Lesson`](super::Lesson).
    const LESSONS: &'static str = "[]";
    const COMMANDS: &'static [GameCommand] = &[];

    /// Lists the game's options: `Options::specs()`, for its struct that implements `GameOptions`.
    fn options() -> Vec<OptionSpec>;

    /// Deals the opening position. The same options and seed give the same one in every release.
    fn start(setup: &mut Setup) -> Result<Self, SetupError>;

    /// Gives a position read from a save what it does not store, such as its word list.
    fn attach_blobs(&mut self, _blobs: &dyn BlobStore) {}

    /// Returns the opening position for another try at the game that went from `self` to `_reached`.
    fn retry(&self, _reached: &Self) -> Self {
        self.clone()
    }

    /// Returns the options that play has settled, which a friend needs beside the seed to get this same game.
    fn settled_options(&self) -> OptionValues {
        OptionValues::new()
    }

    /// Chooses the move of the bot that [`Rules::bot_to_act`] named, from that seat's view. It must be legal.
    fn bot(_view: &Self::View, _seat: Seat, _dice: &mut Dice) -> Option<Self::Move> {
        None
    }

    /// Makes a bot that is asked in place of [`Game::bot`] for as long as this game is open. `unsaved` holds the
    /// values of the options that are never stored, so it is empty for a game that was resumed.
    fn new_bot(&self, _unsaved: &OptionValues) -> Option<Box<dyn Bot<Self>>> {
        None
    }

    /// Whether moves can be taken back in this game's present mode.
    fn allows_undo(&self) -> bool {
        Self::INFO.undo
    }

    /// Adjusts the moderator's view for a player who has given up, so that it no longer shows a turn in progress.
    fn view_after_giving_up(view: Self::View) -> Self::View {
        view
    }

    /// Whether a new real-time game counts down and starts by itself, instead of waiting for the first key.
    fn starts_with_countdown(&self) -> bool {
        false
    }

    /// Whether this game's result goes into the statistics. A tool such as a solver records nothing.
    fn is_recorded(&self) -> bool {
        true
    }

    /// Whether the player has won already, although play can go on. The win stands if they leave or give up.
    fn is_win_secured(&self) -> bool {
        false
    }

    /// Stores what later games should know, such as the words that were missed. It is called when the game ends.
    fn remember(&self, _blobs: &dyn BlobStore) {}

    /// Returns the part of a record table's key that decides what a seed deals. Two games with the same seed and the
    /// same kind are the same deal, so the second is a retry.
    fn deal_kind(table: &str) -> String {
        table.to_owned()
    }

    /// Corrects a stored result as it is read, where an earlier release recorded a wrong figure.
    fn correct_result(_result: &mut GameResult) {}

    /// Returns a number that lessons can set a goal or a limit on, or `None` for a name that this game does not have.
    fn measure(&self, _name: &str) -> Option<f64> {
        None
    }

    /// Whether this move makes the game assisted, as asking for a clue does.
    fn is_help(_played: &Self::Move) -> bool {
        false
    }

    /// Writes a move as a player would type it, leaving out whatever [`Rules::admit`] added.
    fn spoken(played: &Self::Move) -> String {
        played.to_string()
    }

    /// Puts a move into a few translated words, for a review. `view` is from before it.
    fn caption(played: &Self::Move, _view: &Self::View) -> String {
        Self::spoken(played)
    }

    /// Returns the log's first lines on starting or resuming, such as how many of a list's words were skipped.
    fn preamble(_view: &Self::View) -> Vec<Line> {
        Vec::new()
    }

    /// Puts an event into words, for the log. `view` is from after the move.
    fn narrate(event: &Self::Event, view: &Self::View) -> Option<Line>;

    /// Returns the whole log as this view's owner heard it. A game that gives one has its log replaced by it on
    /// resuming, undoing, and whenever the viewer changes.
    fn recap(_view: &Self::View) -> Option<Vec<Line>> {
        None
    }

    /// Describes the position in short lines that read well aloud, for `--plain`.
    fn describe(view: &Self::View) -> Vec<String>;

    /// Says what a move changed, in a sentence or two that read well aloud, with the most important thing first.
    /// `--plain` prints it after the log's sentences, which it should not repeat.
    fn describe_change(_before: &Self::View, after: &Self::View) -> Vec<String> {
        Self::describe(after)
    }

    /// Names each cell of the board in translated words (`hidden`, `flag`, `3`), row by row from the top.
    /// Line mode reads rows, columns and neighbours from it. A game without a grid returns `None`.
    fn grid(_view: &Self::View) -> Option<Vec<Vec<String>>> {
        None
    }

    /// Says where the game stands, for menus, in at most 40 columns and with no spoiler.
    fn summary(view: &Self::View) -> String;

    /// Words the ending. A game that was given up is `Lost`, though its view is of a game still going.
    fn ending(view: &Self::View, outcome: Outcome) -> Ending;

    /// Reports on the position for the statistics and for `bench`, whose `clock` is zero. It is called on unfinished
    /// games too.
    fn report(&self, clock: Duration) -> Report;

    /// Translates a table's name, or a figure's or tag's key or value, from [`Game::report`].
    /// With `None` it is shown as it is.
    fn label(key: &str) -> Option<String>;

    /// Lists each possible opening position, for `bench --games all`. Returns `None` if there are too many.
    fn every_game(_setup: &mut Setup) -> Result<Option<Vec<Self>>, SetupError> {
        Ok(None)
    }

    /// Whether `bench` stops here although the game could go on. It counts as a win.
    fn bench_over(&self) -> bool {
        false
    }
}

/// The type of the actions that a game's keys are bound to.
pub(super) type Action<G> = <<G as Game>::Screen as Screen<G>>::Action;

impl<G: Game> ScreenState<'_, G> {
    /// Returns an action's keys, which the player may have chosen.
    pub fn keys_of(&self, action: Action<G>) -> &[Key] {
        let index = G::Screen::bindings().iter().position(|binding| binding.action == action);
        index.and_then(|index| self.keys.get(index)).map_or(&[], |bound| &bound.keys)
    }

    /// Returns the name of an action's first key.
    pub fn key_name(&self, action: Action<G>) -> String {
        self.keys_of(action).first().copied().map(Key::symbol).unwrap_or_default()
    }
}

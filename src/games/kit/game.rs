//! How a game describes itself. The command line, menus, man page and statistics are built from it.

use std::time::Duration;

use super::{Opt, Screen, Setup, SetupError};
use crate::play::{Coach, Dice, Options, Outcome, Report, Rules, Seat, Shelf};
use crate::text::Msg;
use crate::ui::{Hue, Line};

#[derive(Debug)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts, set by name")]
pub struct About {
    /// On the command line and in file names. It never changes.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub title: Msg,
    /// For the menu: at most 44 columns.
    pub pitch: Msg,
    /// Paragraphs for the help screen and the man page.
    pub rules: &'static [Msg],
    /// What to type in line mode, in a sentence.
    pub moves: Msg,
    pub accent: Hue,
    pub undo: bool,
    /// The status pane shows the time played. A real-time game shows its own, from its ticks.
    pub clock: bool,
    pub real_time: bool,
    pub daily: bool,
}

impl About {
    /// Its name, and then its aliases.
    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        std::iter::once(self.name).chain(self.aliases.iter().copied())
    }
}

/// A game in mid-play, for the menu's picture of it.
#[derive(Clone, Copy, Debug)]
pub struct Showcase {
    pub seed: u64,
    pub options: &'static [(&'static str, &'static str)],
    /// The player's, with `;` between. Bots make their own.
    pub moves: &'static str,
}

/// How a game ended, in words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    /// A few words for the banner: `Cleared`, `The word was CRANE`.
    pub headline: String,
    /// More, for the log.
    pub lines: Vec<Line>,
    /// Printed on leaving the program.
    pub share: Option<String>,
}

impl Ending {
    pub fn new(headline: String) -> Self {
        Self { headline, ..Self::default() }
    }
}

/// Implemented by a game's position, beside its [`Rules`].
///
/// Once a player gives up, they are shown the moderator's view, so that is where a solo game
/// reveals its secret.
pub trait Game: Rules {
    type Screen: Screen<Self>;
    type Coach: Coach<Self>;

    const ABOUT: &'static About;
    const SHOWCASE: Showcase = Showcase { seed: 1, options: &[], moves: "" };

    fn options() -> Vec<Opt>;

    /// The opening position. The same options and seed give the same one in every release.
    fn start(setup: &mut Setup) -> Result<Self, SetupError>;

    /// Gives a position read from a save what it does not store, such as its word list.
    fn equip(&mut self, _shelf: &dyn Shelf) {}

    /// The opening position for another try at the game that went from `self` to `_reached`.
    fn retry(&self, _reached: &Self) -> Self {
        self.clone()
    }

    /// Options that play has settled, which a friend needs beside the seed to get this same game.
    fn settled_options(&self) -> Options {
        Options::new()
    }

    /// The move of the bot that [`Rules::bot_to_act`] named, from that seat's view. It must be legal.
    fn bot(_view: &Self::View, _seat: Seat, _dice: &mut Dice) -> Option<Self::Move> {
        None
    }

    /// Whether this move makes the game assisted, as asking for a clue does.
    fn is_help(_played: &Self::Move) -> bool {
        false
    }

    /// A move as a player would type it, if its text form also holds what `admit` added.
    fn spoken(played: &Self::Move) -> String {
        played.to_string()
    }

    /// A move in a few translated words, for a review. `view` is from before it.
    fn caption(played: &Self::Move, _view: &Self::View) -> String {
        Self::spoken(played)
    }

    /// The log's first lines, on starting or resuming: how many of a list's words were skipped.
    fn preamble(_view: &Self::View) -> Vec<Line> {
        Vec::new()
    }

    /// An event in words, for the log. `view` is from after the move.
    fn narrate(event: &Self::Event, view: &Self::View) -> Option<Line>;

    /// The whole log as this view's owner heard it. A game that gives one has its log replaced by
    /// it on resuming, undoing, and whenever the viewer changes.
    fn recap(_view: &Self::View) -> Option<Vec<Line>> {
        None
    }

    /// The position in short lines that read well aloud, for `--plain`.
    fn describe(view: &Self::View) -> Vec<String>;

    /// Where the game stands, for menus: at most 40 columns, and no spoiler.
    fn summary(view: &Self::View) -> String;

    /// A game that was given up is `Lost`, though its view is of a game still going.
    fn ending(view: &Self::View, outcome: Outcome) -> Ending;

    /// For the statistics and for `bench`, whose `clock` is zero. Called on any position.
    fn report(&self, clock: Duration) -> Report;

    /// Translates a table's name, or a figure's or tag's key or value, from [`Game::report`].
    /// With `None` it is shown as it is.
    fn label(key: &str) -> Option<String>;

    /// Each possible opening position, for `bench --games all`; `None` if there are too many.
    fn every_game(_setup: &mut Setup) -> Result<Option<Vec<Self>>, SetupError> {
        Ok(None)
    }

    /// Whether `bench` stops here although the game could go on. It counts as a win.
    fn bench_over(&self) -> bool {
        false
    }
}

//! Tetris, by the modern guideline.

mod attack;
mod bot;
mod coach;
mod dealer;
mod describe;
mod event;
mod falling;
mod field;
mod figures;
mod finesse;
mod garbage;
mod layout;
mod mode;
mod moves;
mod multiplayer;
mod opponent;
mod options;
mod piece;
mod records;
mod rules;
mod scoring;
mod screen;
mod tbp;
#[cfg(test)]
mod tests;
mod versus;
mod view;
mod well;
mod wording;

use std::time::Duration;

use event::{Event, MOVES_HELP};
use mode::Mode;
use moves::Move;
use opponent::Opponent;
use options::Options;
pub use rules::Tetris;
use view::View;

use crate::engine::{Bot, Ending, Game, GameCommand, GameInfo, GameOptions, OptionSpec, Setup, SetupError, Showcase};
use crate::i18n::msg;
use crate::rules::{Dice, GameResult, OptionValues, Outcome, Report, Seat};
use crate::ui::{Hue, Line};

impl Game for Tetris {
    type Screen = screen::TetrisScreen;
    type Coach = coach::TetrisCoach;

    const INFO: &'static GameInfo = &GameInfo {
        name: "tetris",
        aliases: &[],
        title: msg!("Tetris"),
        tagline: msg!("Fit the falling pieces into full lines"),
        rules: &[
            msg!(
                "Move and turn each falling piece to fill whole rows, which then vanish. Its shadow shows where it will land. A piece locks half a second after landing; up to 15 moves renew that time. Once a piece, you may swap it with the one in hold. The game is lost when the stack reaches the top."
            ),
            msg!(
                "One to four lines score 100, 300, 500 and 800, times the level. A T turned into a tight slot is a T-spin: 400, and 400 more for each line. Four lines or a T-spin clear, back to back, score half as much again. Clears in a row make a combo, and emptying the field is a perfect clear."
            ),
            msg!(
                "Every ten lines the level rises and the pieces fall faster. Marathon ends at 150 lines, Ultra lasts two minutes, and Endless goes on until you lose. Sprint is a race to clear 20, 40 or 100 lines, and Cheese is a race to dig through garbage. In Practice nothing falls by itself, and you can undo."
            ),
            msg!(
                "In Versus, clears send rows of garbage to your opponent: 1, 2 and 4 for two, three and four lines, and 2 for each line of a T-spin, with more for back-to-back clears and combos. Garbage sent to you waits on the meter beside your well, and rises when a piece clears nothing. Your own attacks cancel it first."
            ),
            msg!(
                "A finesse fault is a piece that took more presses than it needed. Holding a direction until the piece reaches the wall counts as one press. Sprint, Cheese and Practice show the shorter way."
            ),
        ],
        moves: MOVES_HELP,
        accent: Hue::Cyan,
        undo: false,
        clock: false,
        real_time: true,
        daily: true,
    };

    const IS_TIMED: bool = true;
    const LESSONS: &'static str = include_str!("lessons.ron");
    const COMMANDS: &'static [GameCommand] = &[tbp::COMMAND];

    const SHOWCASE: Showcase = Showcase {
        seed: 1,
        options: &[],
        moves: "hold;right;right;right;drop;right;drop;hold;left;drop;hold;cw;cw;right;drop;ccw;left;left;\
                drop;hold;cw;right;right;right;right;drop;right;right;right;drop;right;drop;ccw;left;drop;tick 480",
    };

    fn options() -> Vec<OptionSpec> {
        Options::specs()
    }

    fn start(setup: &mut Setup) -> Result<Self, SetupError> {
        options::start(setup)
    }

    fn bot(view: &View, _: Seat, dice: &mut Dice) -> Option<Move> {
        bot::built_in_move(view, dice)
    }

    fn new_bot(&self, unsaved: &OptionValues) -> Option<Box<dyn Bot<Self>>> {
        let Opponent::External(_) = self.versus.as_ref()?.view().against else { return None };
        Some(Box::new(bot::ExternalOpponent::new(Options::from_values(unsaved).opponent_command?)))
    }

    fn allows_undo(&self) -> bool {
        self.mode == Mode::Practice
    }

    fn starts_with_countdown(&self) -> bool {
        matches!(self.mode, Mode::Sprint | Mode::Cheese | Mode::Ultra | Mode::Versus)
    }

    fn is_recorded(&self) -> bool {
        let versus = self.versus.as_ref().map(versus::Match::view);
        self.mode != Mode::Practice && versus.is_none_or(|it| it.against != Opponent::Human && it.bot_failure.is_none())
    }

    fn correct_result(result: &mut GameResult) {
        records::correct_result(result);
    }

    fn measure(&self, name: &str) -> Option<f64> {
        records::measure(self, name)
    }

    fn caption(played: &Move, _: &View) -> String {
        if let Move::Input(input) = *played { wording::input_name(input) } else { played.to_string() }
    }

    fn narrate(event: &Event, view: &View) -> Option<Line> {
        wording::narrate(event, view)
    }

    fn describe(view: &View) -> Vec<String> {
        describe::position(view)
    }

    fn describe_change(before: &View, after: &View) -> Vec<String> {
        describe::change(before, after)
    }

    fn grid(view: &View) -> Option<Vec<Vec<String>>> {
        Some(describe::grid(view))
    }

    fn summary(view: &View) -> String {
        wording::summary(view)
    }

    fn ending(view: &View, outcome: Outcome) -> Ending {
        wording::ending(view, outcome)
    }

    fn report(&self, _: Duration) -> Report {
        records::report(self)
    }

    fn label(key: &str) -> Option<String> {
        records::label(key)
    }

    fn bench_over(&self) -> bool {
        self.piece_limit.is_some_and(|limit| self.well.totals.pieces >= limit)
    }
}

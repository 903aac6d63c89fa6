//! Tic-tac-toe, against the computer or another person.

mod board;
mod coach;
mod multiplayer;
mod opponent;
mod options;
mod reasons;
mod rules;
mod screen;
mod solver;
#[cfg(test)]
mod tests;
mod text;

use std::time::Duration;

use board::{Board, Mark, Square};
use opponent::Level;
use options::{FirstPlayer, Options};
pub use rules::TicTacToe;
use rules::{Marked, View};

use crate::engine::{Ending, Game, GameInfo, GameOptions, OptionSpec, Setup, SetupError, Showcase};
use crate::i18n::{msg, tr};
use crate::rules::{Dice, GameResult, Outcome, Report, Rules, Seat};
use crate::ui::{Hue, Line};

/// The key of the figure that says how many moves a win took.
const MOVES: &str = "moves";

impl Game for TicTacToe {
    type Screen = screen::TicTacToeScreen;
    type Coach = coach::TicTacToeCoach;

    const INFO: &'static GameInfo = &GameInfo {
        name: "tictactoe",
        aliases: &["tic-tac-toe"],
        title: msg!("Tic-tac-toe"),
        tagline: msg!("Three in a row, with a computer or a friend"),
        rules: &[
            msg!(
                "Take turns to mark a square; you are X. Three in a row, across, down or on a diagonal, wins. Press a square's number from 1 to 9, click it, or move there and press Enter."
            ),
            msg!(
                "The random computer plays anywhere. The classic one wins or blocks when it can, then likes the centre and the corners: it can be beaten. The perfect one cannot."
            ),
        ],
        moves: msg!("A move is a square from 1 to 9, in reading order."),
        accent: Hue::Blue,
        undo: true,
        clock: false,
        real_time: false,
        daily: true,
    };

    const SHOWCASE: Showcase = Showcase { seed: 1, options: &[], moves: "5;1" };

    const LESSONS: &'static str = include_str!("lessons.ron");

    fn options() -> Vec<OptionSpec> {
        Options::specs()
    }

    fn start(setup: &mut Setup) -> Result<Self, SetupError> {
        let options: Options = setup.options();
        let first = match options.first {
            FirstPlayer::Me => Mark::X,
            FirstPlayer::Computer => Mark::O,
            FirstPlayer::Random => [Mark::X, Mark::O][setup.dice().below(2)],
        };
        Ok(Self { board: Board::default(), level: options.level, first, is_hosted: false })
    }

    fn bot(view: &View, _: Seat, dice: &mut Dice) -> Option<Square> {
        // A bot that stands in for a person plays as the classic computer does.
        let level = if view.level == Level::Human { Level::Classic } else { view.level };
        dice.pick(&level.choices(view.board, view.turn?)).copied()
    }

    /// The first release counted the moves of every game, so that giving up lowered the average.
    fn correct_result(result: &mut GameResult) {
        if result.outcome != Outcome::Won {
            result.report.figures.remove(MOVES);
        }
    }

    /// The one measure is `result`: 1 if X wins with best play from here, 0 for a draw and -1 if O wins.
    fn measure(&self, name: &str) -> Option<f64> {
        let last = self.next_mark().other();
        let for_last = f64::from(solver::board_score(self.board, last).signum());
        (name == "result").then_some(if last == Mark::X { for_last } else { -for_last })
    }

    fn caption(square: &Square, _: &View) -> String {
        tr!("square {square}", square)
    }

    fn narrate(&marked: &Marked, _: &View) -> Option<Line> {
        Some(text::move_line(marked))
    }

    fn describe(view: &View) -> Vec<String> {
        text::describe(view)
    }

    fn describe_change(_: &View, after: &View) -> Vec<String> {
        text::prompt(after).into_iter().collect()
    }

    fn grid(view: &View) -> Option<Vec<Vec<String>>> {
        Some(text::grid(view.board))
    }

    fn summary(view: &View) -> String {
        tr!("{level}, {marked} of 9 squares marked", level = view.level.label(), marked = 9 - view.board.free().count())
    }

    fn ending(view: &View, outcome: Outcome) -> Ending {
        text::ending(view, outcome)
    }

    fn report(&self, _: Duration) -> Report {
        let began = if self.first == Mark::X { "first" } else { "second" };
        let report = Report::new(self.level.to_string(), None).tag("turn", began);
        if self.outcome() == Some(Outcome::Won) {
            report.figure(MOVES, self.board.count(Mark::X) as f64)
        } else {
            report
        }
    }

    fn label(key: &str) -> Option<String> {
        match key {
            MOVES => Some(tr!("Moves to win")),
            "turn" => Some(tr!("Playing as X")),
            "first" => Some(tr!("First")),
            "second" => Some(tr!("Second")),
            _ => key.parse().ok().map(|level: Level| level.label().to_string()),
        }
    }
}

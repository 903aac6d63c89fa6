//! Tic-tac-toe.

mod board;
mod coach;
mod opponent;
mod rules;
mod screen;
mod solver;
#[cfg(test)]
mod tests;

use std::time::Duration;

use board::{Board, Mark, Square};
use opponent::Level;
pub use rules::TicTacToe;
use rules::{Marked, View};

use crate::engine::{Ending, Game, GameInfo, OptionSpec, Setup, SetupError, Showcase};
use crate::i18n::{list, msg, tr};
use crate::rules::{Dice, Outcome, Report, Seat};
use crate::ui::{Hue, Line, Style};

fn hue(mark: Mark) -> Hue {
    if mark == Mark::X { Hue::Blue } else { Hue::Orange }
}

fn turn_text(view: &View, mark: Mark) -> String {
    if view.level == Level::Human || view.is_computer(mark) {
        tr!("{mark} to move", mark)
    } else {
        tr!("Your move, as X")
    }
}

impl Game for TicTacToe {
    type Screen = screen::Grid;
    type Coach = coach::Minimax;

    const INFO: &'static GameInfo = &GameInfo {
        name: "tictactoe",
        aliases: &["tic-tac-toe"],
        title: msg!("Tic-tac-toe"),
        pitch: msg!("Three in a row, with a computer or a friend"),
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

    fn options() -> Vec<OptionSpec> {
        let levels = Level::ALL.map(|level| (level.name(), level.label()));
        let firsts = [("me", msg!("You (X)")), ("computer", msg!("Opponent (O)")), ("toss", msg!("Toss a coin"))];
        vec![
            OptionSpec::choice(
                "level",
                &levels,
                msg!("Opponent"),
                msg!("How well the computer plays, or human for two players"),
            )
            .default(Level::default().name())
            .note(|name| Level::parse(name).map(Level::note)),
            OptionSpec::choice("first", &firsts, msg!("First move"), msg!("Who begins")),
        ]
    }

    fn start(setup: &mut Setup) -> Result<Self, SetupError> {
        let first = match setup.text("first") {
            Some("computer") => Mark::O,
            Some("toss") => [Mark::X, Mark::O][setup.dice().below(2)],
            _ => Mark::X,
        };
        Ok(Self {
            board: Board::default(),
            level: setup.text("level").and_then(Level::parse).unwrap_or_default(),
            first,
        })
    }

    fn bot(view: &View, _: Seat, dice: &mut Dice) -> Option<Square> {
        dice.pick(&view.level.choices(view.board, view.turn?)).copied()
    }

    fn caption(square: &Square, _: &View) -> String {
        tr!("square {square}", square)
    }

    fn narrate(&Marked(mark, square): &Marked, _: &View) -> Option<Line> {
        let name = Line::new(mark.to_string(), Style::text(hue(mark)).bold());
        Some(name.and(tr!(" takes {square}", square), Style::PLAIN))
    }

    fn describe(view: &View) -> Vec<String> {
        let text = |square: Square| view.board.at(square).map_or_else(|| square.to_string(), |mark| mark.to_string());
        let squares: Vec<String> = Square::all().map(text).collect();
        squares.chunks(3).map(|row| row.join(" ")).chain(view.turn.map(|mark| turn_text(view, mark))).collect()
    }

    fn summary(view: &View) -> String {
        tr!("{level}, {marked} of 9 squares marked", level = view.level.label(), marked = 9 - view.board.free().count())
    }

    fn ending(view: &View, outcome: Outcome) -> Ending {
        let headline = match view.winner {
            Some(mark) if view.level == Level::Human => tr!("{mark} wins", mark),
            Some(Mark::X) => tr!("You win"),
            Some(Mark::O) => tr!("The computer wins"),
            None if outcome == Outcome::Draw => tr!("A draw"),
            None => tr!("Game over"),
        };
        let lines = view.winner.into_iter().flat_map(|mark| view.board.lines_of(mark));
        let lines = lines.map(|line| tr!("Three in a row: {squares}.", squares = list(line)).into()).collect();
        Ending { lines, ..Ending::new(headline) }
    }

    fn report(&self, _: Duration) -> Report {
        let began = if self.first == Mark::X { "first" } else { "second" };
        Report::new(self.level.name(), None).figure("moves", self.board.count(Mark::X) as f64).tag("turn", began)
    }

    fn label(key: &str) -> Option<String> {
        match key {
            "moves" => Some(tr!("Moves")),
            "turn" => Some(tr!("Playing as X")),
            "first" => Some(tr!("First")),
            "second" => Some(tr!("Second")),
            _ => Level::parse(key).map(|level| level.label().to_string()),
        }
    }
}

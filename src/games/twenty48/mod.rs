//! 2048, the game of sliding and merging tiles.

mod coach;
mod multiplayer;
mod options;
mod rules;
mod screen;
mod shape;
mod speech;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use rules::Twenty48;
use rules::{GOAL, MOVES_HELP, Slide, View, highest};

use crate::engine::{Ending, Game, GameInfo, GameOptions, OptionSpec, Setup, SetupError, Showcase, StatusRow};
use crate::i18n::{msg, thousands, tr};
use crate::rules::{Direction, GameResult, Outcome, Rank, Report};
use crate::ui::{Hue, Line, Style};

/// The most moves that `bench` plays on a board larger than 4×4, where the coach would otherwise play for years.
const MOST_BENCHED_MOVES: u64 = 20_000;
/// The tag under which results store their highest tile.
const HIGHEST_TILE: &str = "highest tile";

impl Game for Twenty48 {
    type Screen = screen::Twenty48Screen;
    type Coach = coach::Twenty48Coach;

    const INFO: &'static GameInfo = &GameInfo {
        name: "2048",
        aliases: &[],
        title: msg!("2048"),
        tagline: msg!("Slide and merge tiles up to 2048"),
        rules: &[
            msg!(
                "Each move slides every tile as far as it goes. Two tiles of the same number that meet become one of twice the number, which is added to the score. Then a new tile appears: a 2, or one time in ten a 4."
            ),
            msg!(
                "Make 2048 to win. The win stands whatever happens next, so play on for a higher score. The game ends when nothing can move."
            ),
            msg!(
                "Keep the largest tile in a corner, with the next largest beside it along one edge. A hint says which move is best and why, and rates the others at the sides of the board."
            ),
        ],
        moves: MOVES_HELP,
        accent: Hue::Orange,
        undo: true,
        clock: true,
        real_time: false,
        daily: true,
    };

    const SHOWCASE: Showcase =
        Showcase { seed: 1, options: &[("board", "0,0,2,0/4,2,0,0/8,16,32,4/512,256,128,64")], moves: "" };

    const LESSONS: &'static str = include_str!("lessons.ron");

    fn options() -> Vec<OptionSpec> {
        options::Options::specs()
    }

    fn start(setup: &mut Setup) -> Result<Self, SetupError> {
        options::start(setup)
    }

    fn is_win_secured(&self) -> bool {
        highest(&self.board) >= GOAL
    }

    /// The first release recorded a loss when a player gave up after making 2048.
    fn correct_result(result: &mut GameResult) {
        if result.report.tags.get(HIGHEST_TILE).and_then(|tile| tile.parse().ok()) >= Some(GOAL) {
            result.outcome = Outcome::Won;
        }
    }

    fn measure(&self, name: &str) -> Option<f64> {
        let board = &self.board;
        Some(match name {
            "highest" => highest(board) as f64,
            "trapped" => shape::traps(board).len() as f64,
            "cornered" => shape::is_cornered(board).into(),
            "full-row" => shape::home_lane(board).is_some_and(|lane| lane.is_locked(board)).into(),
            "forced-lift" => shape::is_lift_forced(board).into(),
            _ => return None,
        })
    }

    fn caption(way: &Direction, _: &View) -> String {
        way.label().to_string()
    }

    fn narrate(slide: &Slide, view: &View) -> Option<Line> {
        let way = slide.way.label().get();
        let line = Line::from(if slide.points == 0 { way.to_owned() } else { format!("{way} +{}", slide.points) });
        Some(match slide.new_highest.filter(|&tile| tile >= shape::NOTABLE_TILE) {
            Some(GOAL) => line.and(tr!(", made 2048: you win! Play on for more."), Style::text(Hue::Green).bold()),
            Some(tile) => {
                let news = tr!(", made {tile} on move {number}", tile, number = thousands(view.moves));
                line.and(news, Style::text(Hue::Orange))
            }
            None => line,
        })
    }

    fn describe(view: &View) -> Vec<String> {
        speech::describe(view)
    }

    fn describe_change(before: &View, after: &View) -> Vec<String> {
        speech::describe_change(before, after)
    }

    fn grid(view: &View) -> Option<Vec<Vec<String>>> {
        Some(view.board.iter().map(|row| row.iter().copied().map(speech::tile_word).collect()).collect())
    }

    fn summary(view: &View) -> String {
        let (side, tile) = (view.board.len(), screen::tile_text(highest(&view.board), 7));
        tr!("{side}×{side}, {score} points, tile {tile}", side, score = thousands(view.score), tile)
    }

    fn ending(view: &View, _: Outcome) -> Ending {
        let (score, tile) = (thousands(view.score), highest(&view.board));
        let headline = if tile >= GOAL { tr!("You made {tile}", tile) } else { tr!("Game over") };
        let figures = vec![
            StatusRow::new(tr!("Score"), score),
            StatusRow::new(tr!("Highest tile"), tile.to_string()),
            StatusRow::new(tr!("Moves"), thousands(view.moves)),
        ];
        Ending { figures, ..Ending::new(headline) }
    }

    fn report(&self, _: Duration) -> Report {
        Report::new(format!("{0}×{0}", self.board.len()), Some(Rank::Score(self.score)))
            .figure("score", self.score as f64)
            .figure("moves", self.moves as f64)
            .tag(HIGHEST_TILE, highest(&self.board))
    }

    fn bench_over(&self) -> bool {
        self.board.len() > 4 && self.moves >= MOST_BENCHED_MOVES
    }

    fn label(key: &str) -> Option<String> {
        match key {
            "score" => Some(tr!("Score")),
            "moves" => Some(tr!("Moves")),
            HIGHEST_TILE => Some(tr!("Highest tile")),
            _ => None,
        }
    }
}

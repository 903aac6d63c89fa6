//! 2048.

mod coach;
mod options;
mod rules;
mod screen;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use rules::Twenty48;
use rules::{GOAL, Slide, View, highest};

use crate::engine::{Ending, Game, GameInfo, GameOptions, OptionSpec, Setup, SetupError, Showcase};
use crate::i18n::{msg, thousands, tr, trn};
use crate::rules::{Direction, Outcome, Rank, Report};
use crate::ui::{Hue, Line, Style, pad};

/// On a large board the coach would otherwise play for years.
const MOST_BENCHED_MOVES: u64 = 20_000;

impl Game for Twenty48 {
    type Screen = screen::Tiles;
    type Coach = coach::Expectimax;

    const INFO: &'static GameInfo = &GameInfo {
        name: "2048",
        aliases: &[],
        title: msg!("2048"),
        pitch: msg!("Slide and merge tiles up to 2048"),
        rules: &[
            msg!(
                "Each move slides every tile as far as it goes. Two tiles of the same number that meet become one of twice the number, which is added to the score. Then a new tile appears: a 2, or one time in ten a 4."
            ),
            msg!(
                "Make 2048 to win, and play on for a higher score. The game ends when nothing can move. It helps to keep the largest tile in a corner."
            ),
        ],
        moves: msg!("A move is left, right, up or down."),
        accent: Hue::Orange,
        undo: true,
        clock: true,
        real_time: false,
        daily: true,
    };

    const SHOWCASE: Showcase =
        Showcase { seed: 1, options: &[("board", "0,0,2,0/4,2,0,0/8,16,32,4/512,256,128,64")], moves: "" };

    fn options() -> Vec<OptionSpec> {
        options::Options::specs()
    }

    fn start(setup: &mut Setup) -> Result<Self, SetupError> {
        options::start(setup)
    }

    fn caption(way: &Direction, _: &View) -> String {
        way.label().to_string()
    }

    fn narrate(slide: &Slide, _: &View) -> Option<Line> {
        let way = slide.way.label().get();
        let line = Line::from(if slide.points == 0 { way.to_owned() } else { format!("{way} +{}", slide.points) });
        Some(match slide.record.filter(|&tile| tile >= screen::NOTABLE_TILE) {
            Some(GOAL) => line.and(tr!(", made 2048: you win! Play on for more."), Style::text(Hue::Green).bold()),
            Some(tile) => line.and(tr!(", made {tile}", tile), Style::text(Hue::Orange)),
            None => line,
        })
    }

    fn describe(view: &View) -> Vec<String> {
        let columns = highest(&view.board).to_string().len() as i32 + 1;
        let tile = |&tile: &u64| pad(&if tile == 0 { ".".into() } else { tile.to_string() }, columns);
        let rows = view.board.iter().map(|row| row.iter().map(tile).collect::<String>().trim_end().to_owned());
        rows.chain([tr!("Score {score}", score = thousands(view.score))]).collect()
    }

    fn summary(view: &View) -> String {
        let (side, tile) = (view.board.len(), screen::tile_text(highest(&view.board), 7));
        tr!("{side}×{side}, {score} points, tile {tile}", side, score = thousands(view.score), tile)
    }

    fn ending(view: &View, outcome: Outcome) -> Ending {
        let (score, tile) = (thousands(view.score), highest(&view.board));
        let headline = if outcome == Outcome::Won { tr!("You made {tile}", tile) } else { tr!("Game over") };
        let lines =
            vec![trn!(view.moves, "{score} points in {count} move.", "{score} points in {count} moves.", score).into()];
        Ending { lines, ..Ending::new(headline) }
    }

    fn report(&self, _: Duration) -> Report {
        Report::new(format!("{0}×{0}", self.board.len()), Some(Rank::Score(self.score)))
            .figure("score", self.score as f64)
            .figure("moves", self.moves as f64)
            .tag("highest tile", highest(&self.board))
    }

    fn bench_over(&self) -> bool {
        self.board.len() > 4 && self.moves >= MOST_BENCHED_MOVES
    }

    fn label(key: &str) -> Option<String> {
        match key {
            "score" => Some(tr!("Score")),
            "moves" => Some(tr!("Moves")),
            "highest tile" => Some(tr!("Highest tile")),
            _ => None,
        }
    }
}

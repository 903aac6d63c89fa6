//! Snake.

mod coach;
mod describe;
mod field;
mod maze;
mod multiplayer;
mod options;
mod rules;
mod screen;
mod speed;
#[cfg(test)]
mod tests;
mod view;

use std::time::Duration;

use options::{Options, maze_label, table_label, table_name};
pub use rules::Snake;
use rules::{Event, Move, POINTS_A_FOOD};
use speed::{SPEEDS, step_ms};
use view::{Crash, FIRST_LENGTH, View};

use crate::engine::{Ending, Game, GameInfo, GameOptions, OptionSpec, Setup, SetupError, Showcase, StatusRow};
use crate::i18n::{clock, msg, percent, thousands, tr, trn};
use crate::rules::{Outcome, Rank, Report, Rules, Viewer};
use crate::ui::{Hue, Line, Style};

impl Game for Snake {
    type Screen = screen::SnakeScreen;
    type Coach = coach::SnakeCoach;

    const LESSONS: &'static str = include_str!("lessons.ron");

    const INFO: &'static GameInfo = &GameInfo {
        name: "snake",
        aliases: &[],
        title: msg!("Snake"),
        tagline: msg!("Eat and grow, and never bite yourself"),
        rules: &[
            msg!(
                "Steer the snake to the food. Each food is worth 10 points and makes the snake a cell longer. Running into a wall or into the snake ends the game; filling the field wins it."
            ),
            msg!(
                "At the classic pace every fifth food makes the snake faster. The gentle pace rises more slowly and stops sooner, and the steady one never rises. You can also play in a maze, or with several foods at once. Each combination has its own records."
            ),
            msg!(
                "Up to three turns wait in order, one for each step, so two quick keys make a tight U-turn. The head may take the cell that the tail is leaving."
            ),
        ],
        moves: msg!("A move is left, right, up or down to turn, or tick [N] to take N steps."),
        accent: Hue::Green,
        undo: false,
        clock: false,
        real_time: true,
        daily: true,
    };

    const SHOWCASE: Showcase = Showcase {
        seed: 1,
        options: &[("size", "10x10")],
        moves: "down;tick 3;left;tick 4;up;tick 8;right;tick 8;down;tick 7;left;tick 3;up;tick;right;tick 2;\
                up;tick 2",
    };

    fn options() -> Vec<OptionSpec> {
        Options::specs()
    }

    fn start(setup: &mut Setup) -> Result<Self, SetupError> {
        setup.options::<Options>().start(setup)
    }

    fn measure(&self, name: &str) -> Option<f64> {
        match name {
            "length" => Some(self.body.len() as f64),
            "steps" => Some(self.steps as f64),
            _ => None,
        }
    }

    fn caption(played: &Move, _: &View) -> String {
        match *played {
            Move::Input(way) => way.label().to_string(),
            Move::Tick(count) => trn!(count, "{count} step on", "{count} steps on"),
        }
    }

    fn narrate(event: &Event, _: &View) -> Option<Line> {
        Some(match *event {
            Event::Ate { length } => {
                tr!("Food +{points}, length {length}", points = POINTS_A_FOOD, length = thousands(length)).into()
            }
            Event::Faster { speed } => {
                let ms = SPEEDS.contains(&speed).then(|| step_ms(speed))?;
                Line::new(tr!("Speed {speed}: a step in {ms} ms", speed, ms), Style::text(Hue::Green))
            }
            Event::Filled { percent } => {
                Line::new(tr!("The snake fills {percent}% of the field.", percent), Style::BOLD)
            }
        })
    }

    fn describe(view: &View) -> Vec<String> {
        describe::describe(view)
    }

    fn describe_change(before: &View, after: &View) -> Vec<String> {
        describe::describe_change(before, after)
    }

    fn grid(view: &View) -> Option<Vec<Vec<String>>> {
        Some(describe::grid(view))
    }

    fn summary(view: &View) -> String {
        let size = format!("{}×{}", view.field.width, view.field.height);
        let field = if view.maze.is_open_field() { size } else { format!("{size} {}", maze_label(&view.maze.name)) };
        tr!("{field}, {score} points", field, score = thousands(view.score))
    }

    fn ending(view: &View, outcome: Outcome) -> Ending {
        let headline = match (view.crash, outcome) {
            (Some(Crash::Wall), _) => tr!("You hit the wall"),
            (Some(Crash::Body), _) => tr!("You ran into yourself"),
            (None, Outcome::Won) => tr!("You filled the field"),
            (None, _) => tr!("Game over"),
        };
        let mut figures = vec![
            StatusRow::new(tr!("Score"), thousands(view.score)),
            StatusRow::new(tr!("Length"), thousands(view.body.len())),
            StatusRow::new(tr!("snake" => "Filled"), percent(view.filled())),
            StatusRow::new(tr!("Time"), clock(Duration::from_millis(view.elapsed_ms))),
            StatusRow::new(tr!("Steps"), thousands(view.steps)),
        ];
        let eaten = view.body.len() - FIRST_LENGTH;
        if eaten > 0 {
            figures.push(StatusRow::new(tr!("Steps per food"), format!("{:.1}", view.steps as f64 / eaten as f64)));
        }
        Ending { figures, ..Ending::new(headline) }
    }

    fn report(&self, _: Duration) -> Report {
        Report::new(table_name(self), Some(Rank::Score(self.score())))
            .figure("score", self.score() as f64)
            .figure("length", self.body.len() as f64)
            .figure("steps", self.steps as f64)
            .figure("filled %", 100.0 * self.view(Viewer::Public).filled())
    }

    fn label(key: &str) -> Option<String> {
        match key {
            "score" => Some(tr!("Score")),
            "length" => Some(tr!("Length")),
            "steps" => Some(tr!("Steps")),
            "filled %" => Some(tr!("Field filled, %")),
            _ => table_label(key),
        }
    }
}

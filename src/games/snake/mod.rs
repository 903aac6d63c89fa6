//! Snake.

mod coach;
mod field;
mod rules;
mod screen;
#[cfg(test)]
mod tests;

use std::time::Duration;

use field::{Field, SIDES};
pub use rules::Snake;
use rules::{Crash, Event, POINTS_A_FOOD, SPEEDS, View, step_ms};

use crate::engine::{Ending, Game, GameInfo, OptionKind, OptionSpec, Setup, SetupError, Showcase};
use crate::i18n::{clock, list, msg, thousands, tr, trn};
use crate::rules::{Direction, Outcome, Rank, Report, Rules};
use crate::ui::{Hue, Line, Size, Style};

const USUAL_SIZE: Size = Size::new(18, 18);
/// Ends the name of a record table for a field without walls.
const WRAP_MARK: &str = " wrap";

fn field_from(setup: &mut Setup) -> Result<Field, SetupError> {
    if setup.text("size").is_some_and(|size| size.trim().eq_ignore_ascii_case("fit")) {
        let Size { width, height } = setup.room.map_or(USUAL_SIZE, screen::field_that_fills);
        let side = |side: i32| side.clamp(*SIDES.start(), *SIDES.end());
        setup.settle("size", format!("{}x{}", side(width), side(height)));
    }
    let size = setup.size("size", SIDES)?.unwrap_or(USUAL_SIZE);
    Ok(Field { width: size.width as u8, height: size.height as u8, wrap: setup.given("wrap") })
}

fn table(field: Field) -> String {
    format!("{}×{}{}", field.width, field.height, if field.wrap { WRAP_MARK } else { "" })
}

/// How far the head can go each way, for a player who cannot see the field.
fn describe_room(view: &View) -> String {
    let room = |way: Direction| {
        let ray = std::iter::successors(Some(view.head()), |&cell| view.field.step(cell, way)).skip(1);
        format!("{} {}", way.label(), ray.take_while(|cell| !view.body.contains(cell)).count())
    };
    let ways = Direction::ALL.into_iter().filter(|&way| way != view.heading.opposite());
    tr!("Free cells in a line: {room}.", room = list(ways.map(room)))
}

impl Game for Snake {
    type Screen = screen::Garden;
    type Coach = coach::Pathfinder;

    const INFO: &'static GameInfo = &GameInfo {
        name: "snake",
        aliases: &[],
        title: msg!("Snake"),
        pitch: msg!("Eat and grow, and never bite yourself"),
        rules: &[
            msg!(
                "Steer the snake to the food. Each food is worth 10 points and makes the snake a cell longer, and every fifth makes it faster. Running into a wall or into the snake ends the game; filling the field wins it."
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
        let sizes = [
            ("18x18", msg!("18×18")),
            ("10x10", msg!("10×10")),
            ("30x30", msg!("30×30")),
            ("fit", msg!("Fit the window")),
        ];
        let speeds = OptionKind::Number((*SPEEDS.start()).into()..=(*SPEEDS.end()).into());
        vec![
            OptionSpec::choice(
                "size",
                &sizes,
                msg!("Size"),
                msg!("Cells inside the walls, from 4x4 to 100x100, or fit"),
            )
            .value_name("WxH")
            .open(),
            OptionSpec::new(
                "wrap",
                OptionKind::Flag,
                msg!("Wrap around"),
                msg!("No walls: each edge leads to the one opposite"),
            ),
            OptionSpec::new(
                "speed",
                speeds,
                msg!("Starting speed"),
                msg!("From 1, a step in 150 ms, to 7, a step in 30 ms"),
            )
            .default(SPEEDS.start()),
        ]
    }

    fn start(setup: &mut Setup) -> Result<Self, SetupError> {
        Ok(Self::new(field_from(setup)?, setup.number("speed").unwrap_or(*SPEEDS.start()), setup.dice()))
    }

    fn narrate(event: &Event, _: &View) -> Option<Line> {
        Some(match *event {
            Event::Ate { length } => {
                tr!("Food +{points}, length {length}", points = POINTS_A_FOOD, length = thousands(length)).into()
            }
            Event::Faster { speed } => {
                Line::new(tr!("Speed {speed}: a step in {ms} ms", speed, ms = step_ms(speed)), Style::text(Hue::Green))
            }
        })
    }

    fn describe(view: &View) -> Vec<String> {
        let (row, column) = (view.head().row(), view.head().column());
        let head = tr!("Head at row {row}, column {column}, heading {way}.", row, column, way = view.heading.label());
        let turns = list(view.turns.iter().map(|way| way.label()));
        let turns = (!view.turns.is_empty()).then(|| tr!("Turns waiting: {turns}.", turns));
        let food = view.food.map(|it| tr!("Food at row {row}, column {column}.", row = it.row(), column = it.column()));
        let lines = [Some(head), turns, food, Some(describe_room(view)), Some(Self::summary(view))];
        lines.into_iter().flatten().collect()
    }

    fn summary(view: &View) -> String {
        let table = table(view.field);
        tr!("{field}, {score} points", field = Self::label(&table).unwrap_or(table), score = thousands(view.score))
    }

    fn ending(view: &View, outcome: Outcome) -> Ending {
        let headline = match (view.crash, outcome) {
            (Some(Crash::Wall), _) => tr!("You hit the wall"),
            (Some(Crash::Body), _) => tr!("You ran into yourself"),
            (None, Outcome::Won) => tr!("You filled the field"),
            (None, _) => tr!("Game over"),
        };
        let (length, time) = (thousands(view.body.len()), clock(Duration::from_millis(view.elapsed_ms)));
        let line = trn!(
            view.steps,
            "Length {length}, {count} step, {time}.",
            "Length {length}, {count} steps, {time}.",
            length,
            time
        );
        Ending { lines: vec![line.into()], ..Ending::new(headline) }
    }

    fn report(&self, _: Duration) -> Report {
        Report::new(table(self.field), Some(Rank::Score(self.score())))
            .figure("score", self.score() as f64)
            .figure("length", self.body.len() as f64)
            .figure("steps", self.steps as f64)
    }

    fn label(key: &str) -> Option<String> {
        match key {
            "score" => Some(tr!("Score")),
            "length" => Some(tr!("Length")),
            "steps" => Some(tr!("Steps")),
            _ => key.strip_suffix(WRAP_MARK).map(|size| tr!("{size} without walls", size)),
        }
    }
}

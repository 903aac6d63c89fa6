//! Tetris, by the modern guideline.

mod attack;
mod coach;
mod dealer;
mod falling;
mod field;
mod mode;
mod moves;
mod opponent;
mod piece;
mod rules;
mod scoring;
mod screen;
mod tbp;
#[cfg(test)]
mod tests;
mod view;

use std::time::Duration;

use dealer::{Dealer, Queue};
use falling::FASTEST_LEVEL;
use field::Field;
use mode::Mode;
use piece::{Piece, VISIBLE_ROWS};
pub use rules::Tetris;
use rules::{Event, TopOut};
use view::{View, rows_and_columns};

use crate::engine::{
    Ending, Game, GameInfo, OptionFile, OptionKind, OptionPlace, OptionSpec, Setup, SetupError, Showcase,
};
use crate::files::decode;
use crate::i18n::{clock, clock_hundredths, list, msg, percent, thousands, tr, trn};
use crate::rules::{Outcome, Rank, Report, Rules};
use crate::ui::{Hue, Line, Style};

/// Where `bench` stops an endless game, which the coach would never lose.
const BENCH_PIECES: u64 = 20_000;

fn read_field(file: &OptionFile) -> Result<Field, SetupError> {
    let field = Field::parse(&decode(&file.bytes)).map_err(|why| file.fault(why))?;
    if field.has_rows() { Ok(field) } else { Err(file.fault(tr!("it has no rows of # and ."))) }
}

/// `row 1 column 4, …`, for reading aloud.
fn places(piece: Piece) -> String {
    let cells = rows_and_columns(piece);
    let row = |cells: &[[i32; 2]]| {
        let columns: Vec<String> = cells.iter().map(|[_, column]| column.to_string()).collect();
        tr!("row {row} at {columns}", row = cells[0][0], columns = columns.join(" "))
    };
    list(cells.chunk_by(|a, b| a[0] == b[0]).map(row))
}

impl Game for Tetris {
    type Screen = screen::Well;
    type Coach = coach::TetrisCoach;

    const INFO: &'static GameInfo = &GameInfo {
        name: "tetris",
        aliases: &[],
        title: msg!("Tetris"),
        pitch: msg!("Fit the falling pieces into full lines"),
        rules: &[
            msg!(
                "Move and turn each falling piece to fill whole rows, which then vanish. The outline shows where it will land. A piece locks half a second after landing; up to 15 moves renew that time. Once a piece, you may swap it with the one in hold. The game is lost when the stack reaches the top."
            ),
            msg!(
                "One to four lines score 100, 300, 500 and 800, times the level. A T turned into a tight slot is a T-spin: 400, and 400 more for each line. Four lines or a T-spin clear, back to back, score half as much again. Clears in a row make a combo, and emptying the field is a perfect clear."
            ),
            msg!(
                "Every ten lines the level rises and the pieces fall faster. Marathon ends at 150 lines, Sprint is a race to 40, Ultra lasts two minutes, and Endless goes on until you lose."
            ),
        ],
        moves: msg!("A move is left, right, cw, ccw, down, drop or hold; tick N lets N sixtieths of a second pass."),
        accent: Hue::Cyan,
        undo: false,
        clock: false,
        real_time: true,
        daily: true,
    };

    const COMMANDS: &[crate::engine::GameCommand] = &[tbp::COMMAND];

    const SHOWCASE: Showcase = Showcase {
        seed: 1,
        options: &[],
        moves: "hold;right;right;right;drop;right;drop;hold;left;drop;hold;cw;cw;right;drop;ccw;left;left;\
                drop;hold;cw;right;right;right;right;drop;right;right;right;drop;right;drop;ccw;left;drop;tick 480",
    };

    fn options() -> Vec<OptionSpec> {
        let modes = Mode::ALL.map(|mode| (mode.name(), mode.label()));
        let (levels, pieces) = (OptionKind::Number(1..=FASTEST_LEVEL as i64), OptionKind::Number(1..=1_000_000_000));
        vec![
            OptionSpec::choice("mode", &modes, msg!("Mode"), msg!("150 lines, a race to 40, two minutes, or no end"))
                .note(|name| Mode::parse(name).map(Mode::note)),
            OptionSpec::new("level", levels, msg!("Starting level"), msg!("Higher is faster, and scores more"))
                .default(1),
            OptionSpec::new("queue", OptionKind::Text, msg!("Queue"), msg!("Deal these pieces first, such as TSZI"))
                .value_name("PIECES")
                .place(OptionPlace::CommandLine)
                .by_hand(),
            OptionSpec::new(
                "field",
                OptionKind::File,
                msg!("Field"),
                msg!("Start with these bottom rows, each ten of # and ."),
            )
            .place(OptionPlace::CommandLine)
            .by_hand(),
            OptionSpec::new(
                "pieces",
                pieces,
                msg!("Pieces"),
                msg!("Play this many pieces, with the level held as it starts"),
            )
            .place(OptionPlace::Bench),
        ]
    }

    fn start(setup: &mut Setup) -> Result<Self, SetupError> {
        let first = Queue::try_from(setup.text("queue").unwrap_or_default().to_owned())
            .map_err(|why| SetupError::Usage(format!("--queue: {why}")))?;
        let field = setup.file("field")?.as_ref().map(read_field).transpose()?.unwrap_or_default();
        let pieces = setup.number("pieces").filter(|_| setup.bench);
        let mode = match setup.text("mode").and_then(Mode::parse) {
            _ if pieces.is_some() && !setup.given("mode") => Mode::Endless,
            mode => mode.unwrap_or_default(),
        };
        let mut game = Self::new(mode, setup.number("level").unwrap_or(1), field, Dealer::new(first, setup.dice()));
        game.piece_limit = pieces.or((setup.bench && mode == Mode::Endless).then_some(BENCH_PIECES));
        Ok(game)
    }

    fn narrate(event: &Event, _: &View) -> Option<Line> {
        match *event {
            Event::Scored(feat, points) => {
                let style = if feat.is_notable() { Style::text(Hue::Cyan).bold() } else { Style::PLAIN };
                Some(Line::new(feat.to_string(), style).and(format!(" +{}", thousands(points)), Style::PLAIN))
            }
            Event::Level(level) => Some(Line::new(tr!("Level {level}", level), Style::text(Hue::Green).bold())),
            Event::Held | Event::Locked { .. } => None,
        }
    }

    fn describe(view: &View) -> Vec<String> {
        let height = view.field.stack().heights().into_iter().fold(0, i32::max);
        let rows = (VISIBLE_ROWS + 1 - height..).zip(view.field.text(height));
        let mut lines: Vec<String> = rows.map(|(row, text)| format!("{row:>2} {text}")).collect();
        if !view.is_over() {
            let (piece, ghost) = (view.falling.piece, view.ghost());
            let hold = view.hold.map_or_else(|| tr!("nothing"), |kind| kind.letter().to_string());
            lines.push(tr!("Falling {kind}: {places}.", kind = piece.kind.letter(), places = places(piece)));
            lines.push(tr!("It would land in {places}.", places = places(ghost)));
            lines.push(tr!("Next: {next}. Hold: {hold}.", next = list(view.next.0.iter().map(|it| it.letter())), hold));
        }
        let (score, time) = (thousands(view.totals.score), clock(view.totals.time()));
        let (level, cleared) = (view.level, view.totals.lines);
        lines.push(tr!("Score {score}, level {level}, lines {cleared}, time {time}.", score, level, cleared, time));
        lines
    }

    fn summary(view: &View) -> String {
        let (mode, score) = (view.mode.label(), thousands(view.totals.score));
        trn!(
            view.totals.lines,
            "{mode}, {count} line, {score} points",
            "{mode}, {count} lines, {score} points",
            mode,
            score
        )
    }

    fn ending(view: &View, outcome: Outcome) -> Ending {
        let totals = view.totals;
        let (score, time) = (thousands(totals.score), clock_hundredths(totals.time()));
        let headline = match (outcome, view.mode) {
            (Outcome::Won, Mode::Sprint) => tr!("40 lines in {time}", time),
            (Outcome::Won, Mode::Ultra) => tr!("Time! {score} points", score),
            (Outcome::Won, _) => tr!("Marathon complete"),
            _ => tr!("Game over"),
        };
        let cause = view.topped_out.filter(|_| outcome == Outcome::Lost).map(|cause| match cause {
            TopOut::BlockOut => tr!("The next piece had no room."),
            TopOut::LockOut => tr!("A piece locked above the field."),
        });
        let sum = trn!(
            totals.lines,
            "{score} points and {count} line in {time}.",
            "{score} points and {count} lines in {time}.",
            score,
            time
        );
        let rate = totals.tetris_rate().map(|rate| tr!("Tetris rate {rate}.", rate = percent(rate)));
        Ending { lines: cause.into_iter().chain([sum]).chain(rate).map(Line::from).collect(), ..Ending::new(headline) }
    }

    fn report(&self, _: Duration) -> Report {
        let totals = self.totals;
        let rank = match self.mode() {
            Mode::Sprint if self.outcome() != Some(Outcome::Won) => None,
            Mode::Sprint => Some(Rank::Millis(u64::try_from(totals.time().as_millis()).unwrap_or(u64::MAX))),
            _ => Some(Rank::Score(totals.score)),
        };
        let rates = [
            ("pieces/s", totals.pieces_a_second(totals.time())),
            ("tetris %", totals.tetris_rate().map(|rate| 100.0 * rate)),
        ];
        let report = Report::new(self.mode().name(), rank)
            .figure("score", totals.score as f64)
            .figure("lines", totals.lines as f64)
            .figure("pieces", totals.pieces as f64)
            .figure("t-spins", totals.t_spins as f64);
        rates.into_iter().fold(report, |report, (key, rate)| report.figure(key, rate.unwrap_or(f64::NAN)))
    }

    fn label(key: &str) -> Option<String> {
        match key {
            "score" => Some(tr!("Score")),
            "lines" => Some(tr!("Lines")),
            "pieces" => Some(tr!("Pieces")),
            "t-spins" => Some(tr!("T-spins")),
            "pieces/s" => Some(tr!("Pieces/s")),
            "tetris %" => Some(tr!("Tetris rate, %")),
            _ => Mode::parse(key).map(|mode| mode.label().to_string()),
        }
    }

    fn bench_over(&self) -> bool {
        self.piece_limit.is_some_and(|limit| self.totals.pieces >= limit)
    }
}

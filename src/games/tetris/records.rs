//! What a game adds to the statistics, and the numbers that lessons test.

use super::field::Block;
use super::mode::{Mode, USUAL_SPRINT_LINES};
use super::opponent::{BotFailure, Opponent};
use super::piece::ROWS;
use super::rules::Tetris;
use super::scoring::duration_of;
use super::well::Well;
use crate::i18n::{tr, trn};
use crate::rules::{GameResult, Outcome, Rank, Report, Rules};

/// The rates that the first release recorded for every game, however it ended.
const FIRST_RATES: [&str; 2] = ["pieces/s", "tetris %"];

/// Returns the key under which a report holds the seconds that a sprint took to reach this many lines.
pub fn split_key(lines: u64) -> String {
    format!("split {lines}")
}

fn table(game: &Tetris) -> String {
    let mode = game.mode;
    match (game.chosen_goal, game.versus.as_ref().map(|versus| versus.view().against)) {
        (Some(goal), _) => format!("{mode} {goal}"),
        (_, Some(Opponent::Bot(level))) => format!("{mode} {level}"),
        (_, Some(Opponent::External(_))) => format!("{mode} external"),
        _ => mode.to_string(),
    }
}

fn attack_a_piece(well: &Well) -> Option<f64> {
    (well.totals.pieces > 0).then(|| well.figures.0.attack as f64 / well.totals.pieces as f64)
}

pub fn report(game: &Tetris) -> Report {
    let (totals, figures, outcome) = (game.well.totals, &game.well.figures.0, game.outcome());
    let is_won = outcome == Some(Outcome::Won);
    let rank = match game.mode {
        Mode::Sprint | Mode::Cheese => {
            is_won.then(|| Rank::Millis(totals.time().as_millis().try_into().unwrap_or(u64::MAX)))
        }
        Mode::Versus => None,
        _ => Some(Rank::Score(totals.score)),
    };
    let failure = game.versus.as_ref().and_then(|versus| versus.view().bot_failure);
    let mut report = Report::new(table(game), rank)
        .figure("score", totals.score as f64)
        .figure("lines", totals.lines as f64)
        .figure("pieces", totals.pieces as f64)
        .figure("t-spins", totals.t_spins as f64)
        .figure("attack", figures.attack as f64);
    report.tags.extend(failure.map(|why| ("bot failure".to_owned(), why.to_string())));

    // A few quick pieces and then giving up would flatter every rate, so only a game played to its end has them.
    let is_complete = if game.mode.is_race() { is_won } else { outcome.is_some() };
    if !is_complete && game.piece_limit.is_none() {
        return report;
    }
    let rates = [
        ("pieces/s", totals.pieces_a_second()),
        ("tetris %", totals.tetris_rate().map(|rate| 100.0 * rate)),
        ("attack/min", figures.attack_a_minute(&totals)),
        ("attack/piece", attack_a_piece(&game.well)),
        ("opponent attack/piece", game.versus.as_ref().and_then(|versus| attack_a_piece(&versus.well))),
        ("keys/piece", figures.keys_a_piece(&totals)),
        ("finesse faults", Some(figures.finesse_faults as f64)),
    ];
    let rates = rates.into_iter().filter_map(|(key, rate)| Some((key.to_owned(), rate?)));
    let splits = figures.splits.iter().map(|split| (split_key(split.lines), duration_of(split.ticks).as_secs_f64()));
    rates.chain(splits).fold(report, |report, (key, value)| report.figure(&key, value))
}

/// Takes the rates out of a sprint that was not finished. In the other modes, a stored result does not say whether
/// the game was given up, so it is left as it is.
pub fn correct_result(result: &mut GameResult) {
    if result.report.table == Mode::Sprint.to_string() && result.outcome != Outcome::Won {
        result.report.figures.retain(|key, _| !FIRST_RATES.contains(&key.as_str()));
    }
}

pub fn label(key: &str) -> Option<String> {
    let sprint = |lines: u64| trn!(lines, "Sprint, {count} line", "Sprint, {count} lines");
    let versus = |opponent: Opponent| tr!("Versus: {opponent}", opponent = opponent.label());
    Some(match key.split_once(' ').unwrap_or((key, "")) {
        ("score", "") => tr!("Score"),
        ("lines", "") => tr!("Lines"),
        ("pieces", "") => tr!("Pieces"),
        ("t-spins", "") => tr!("T-spins"),
        ("attack", "") => tr!("tetris" => "Attack"),
        ("pieces/s", "") => tr!("Pieces/s"),
        ("tetris", "%") => tr!("Tetris rate, %"),
        ("attack/min", "") => tr!("Attack/min"),
        ("attack/piece", "") => tr!("Attack/piece"),
        ("opponent", "attack/piece") => tr!("Opponent's attack/piece"),
        ("keys/piece", "") => tr!("Keys/piece"),
        ("finesse", "faults") => tr!("Finesse faults"),
        ("bot", "failure") => tr!("Outside bot"),
        ("split", lines) => tr!("Seconds to line {lines}", lines = lines.parse::<u64>().ok()?),
        ("sprint", "") => sprint(USUAL_SPRINT_LINES),
        ("sprint", lines) => sprint(lines.parse().ok()?),
        ("cheese", rows) => trn!(rows.parse::<u64>().ok()?, "Cheese, {count} row", "Cheese, {count} rows"),
        ("versus", "external") => tr!("Versus: {opponent}", opponent = tr!("Outside bot")),
        ("versus", level) if !level.is_empty() => versus(Opponent::Bot(level.parse().ok()?)),
        _ => key
            .parse()
            .map(BotFailure::message)
            .or_else(|_| key.parse::<Mode>().map(|it| it.label().to_string()))
            .ok()?,
    })
}

/// Returns one of the numbers that `lessons.ron` sets its goals and limits on.
pub fn measure(game: &Tetris, name: &str) -> Option<f64> {
    let (totals, figures, stack) = (game.well.totals, &game.well.figures.0, game.well.field.stack());
    let count = match name {
        "pieces" => totals.pieces,
        "lines" => totals.lines,
        "tetrises" => totals.tetrises,
        "lines outside tetrises" => totals.lines.saturating_sub(totals.tetrises.saturating_mul(4)),
        "t-spins" => totals.t_spins,
        "attack" => figures.attack,
        "finesse faults" => figures.finesse_faults,
        "holes" => stack.hole_count().into(),
        "blocks" => stack.block_count().into(),
        "garbage rows" => (0..ROWS).filter(|&y| game.well.field.row(y).contains(&Block::Garbage)).count() as u64,
        "height" => stack.height() as u64,
        _ => return None,
    };
    Some(count as f64)
}

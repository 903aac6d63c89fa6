//! Measures a coach by having it play many games through the real rules.

use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::job::thinking_thread;
use super::tasks::bot_move;
use super::{Game, SeedSource, Setup, SetupError};
use crate::i18n::tr;
use crate::rules::{Coach, Dice, Effort, Outcome, Report, Thinking, Viewer};

/// How many games to play, and how.
pub struct BenchPlan<'a> {
    /// The number of games. With `None`, each possible game is played once.
    pub games: Option<usize>,
    pub effort: Effort,
    pub threads: usize,
    /// Is called after each game, with the number done and the number in all.
    pub progress: &'a (dyn Fn(usize, usize) + Sync),
}

/// How one figure was spread over many games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Spread {
    pub mean: f64,
    pub standard_error: f64,
    pub min: f64,
    pub max: f64,
    pub total: f64,
    /// Whether the figure counts something. The total of a ratio or a percentage means nothing.
    #[serde(skip)]
    pub is_count: bool,
}

impl Spread {
    fn of(key: &str, values: &[f64]) -> Self {
        let (count, total) = (values.len() as f64, values.iter().sum::<f64>());
        let mean = total / count.max(1.0);
        let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        let extreme = |pick: fn(f64, f64) -> f64| values.iter().copied().reduce(pick).unwrap_or(0.0);
        let standard_error = (variance / count.max(1.0)).sqrt();
        let is_count = !key.contains(['/', '%']) && values.iter().all(|value| value.fract() == 0.0);
        Self { mean, standard_error, min: extreme(f64::min), max: extreme(f64::max), total, is_count }
    }
}

/// The results of all the games together.
#[derive(Clone, Debug, Serialize)]
pub struct Bench {
    pub games: usize,
    pub won: usize,
    pub drawn: usize,
    /// The games lost, which include those that the coach could not finish.
    pub lost: usize,
    pub win_rate: Spread,
    pub figures: BTreeMap<String, Spread>,
    /// The number of games with each value of each tag.
    pub tags: BTreeMap<String, BTreeMap<String, usize>>,
    pub moves: usize,
    /// The time that the games took, summed over the threads.
    pub seconds: f64,
    pub slowest_decision_ms: f64,
}

struct FinishedGame {
    outcome: Outcome,
    report: Report,
    moves: usize,
    time: Duration,
    slowest: Duration,
}

impl Bench {
    pub(super) fn run<G: Game>(mut setup: Setup, plan: &BenchPlan) -> Result<Self, SetupError> {
        // One game is started beforehand, so that a fault is told at once and a file that is a pipe is read only once.
        G::start(&mut setup)?;
        let too_many = || SetupError::Usage(tr!("this game has too many positions for --games all"));
        let listed = if plan.games.is_none() { G::every_game(&mut setup)?.ok_or_else(too_many)? } else { Vec::new() };
        let games = plan.games.unwrap_or(listed.len());
        let listed = std::sync::Mutex::new(listed);
        let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let work = || -> Result<Vec<(usize, FinishedGame)>, SetupError> {
            let (mut coach, mut setup, mut played) = (G::Coach::default(), setup.clone(), Vec::new());
            let first_seed = setup.seed;
            while let index = next.fetch_add(1, Ordering::Relaxed)
                && index < games
            {
                setup.seed = first_seed.wrapping_add(index as u64);
                setup.origin = SeedSource::Seed(setup.seed);
                let given = listed.lock().ok().and_then(|listed| listed.get(index).cloned());
                let position = given.map_or_else(|| G::start(&mut setup), Ok)?;
                played.push((index, play_out(position, &mut coach, &setup, plan.effort)));
                (plan.progress)(done.fetch_add(1, Ordering::Relaxed) + 1, games);
            }
            Ok(played)
        };
        let mut played = Vec::new();
        thread::scope(|scope| {
            let spawn = |_| thinking_thread().spawn_scoped(scope, work).ok();
            for worker in (0..plan.threads.max(1)).filter_map(spawn).collect::<Vec<_>>() {
                played.extend(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
            }
            Ok(())
        })?;
        // The games are put in order, so that the sums do not depend on the threads.
        played.sort_by_key(|&(index, _)| index);
        Ok(Self::sum(&played.into_iter().map(|(_, game)| game).collect::<Vec<_>>()))
    }

    fn sum(played: &[FinishedGame]) -> Self {
        let mut figures = BTreeMap::<String, Vec<f64>>::new();
        let mut tags = BTreeMap::<String, BTreeMap<String, usize>>::new();
        for FinishedGame { report, .. } in played {
            for (key, &value) in &report.figures {
                figures.entry(key.clone()).or_default().push(value);
            }
            for (key, value) in &report.tags {
                *tags.entry(key.clone()).or_default().entry(value.clone()).or_default() += 1;
            }
        }
        let count = |outcome| played.iter().filter(|game| game.outcome == outcome).count();
        let wins: Vec<f64> = played.iter().map(|game| f64::from(game.outcome == Outcome::Won)).collect();
        Self {
            games: played.len(),
            won: count(Outcome::Won),
            drawn: count(Outcome::Draw),
            lost: count(Outcome::Lost),
            win_rate: Spread::of("wins/game", &wins),
            figures: figures.into_iter().map(|(key, values)| (key.clone(), Spread::of(&key, &values))).collect(),
            tags,
            moves: played.iter().map(|game| game.moves).sum(),
            seconds: played.iter().map(|game| game.time.as_secs_f64()).sum(),
            slowest_decision_ms: played.iter().map(|game| game.slowest).max().unwrap_or_default().as_secs_f64() * 1e3,
        }
    }
}

/// Plays one game to its end, or until the coach has no legal move to offer.
fn play_out<G: Game>(mut position: G, coach: &mut G::Coach, setup: &Setup, effort: Effort) -> FinishedGame {
    let (mut thinking, began) = (Thinking::new(effort), Instant::now());
    thinking.moves_only = true;
    let (mut own_bot, mut dice) = (position.new_bot(&setup.options), Dice::stream(setup.seed, "bots"));
    let (mut moves, mut slowest, mut advised) = (0, Duration::ZERO, VecDeque::new());
    while position.outcome().is_none() && !position.bench_over() {
        let (asked, seat) = (Instant::now(), position.bot_to_act());
        let is_fresh = seat.is_some() || advised.is_empty();
        // In a real-time game, a bot's move can fall due between two moves of one piece of advice.
        let chosen = match (seat, &mut own_bot) {
            (Some(seat), Some(bot)) => bot.choose(&position.view(Viewer::Seat(seat)), seat, &mut dice, &thinking),
            (Some(_), None) => bot_move(&position, setup.seed, moves),
            (None, _) => advised.pop_front().or_else(|| {
                advised = coach.advise(&position.view(position.line_viewer()), &thinking)?.moves.into();
                advised.pop_front()
            }),
        };
        slowest = slowest.max(asked.elapsed());
        match chosen.and_then(|proposed| position.admit(proposed).and_then(|played| position.apply(&played)).ok()) {
            Some(_) => moves += 1,
            None if is_fresh => break,
            None => advised.clear(),
        }
    }
    let unfinished = if position.bench_over() { Outcome::Won } else { Outcome::Lost };
    let outcome = position.outcome().unwrap_or(unfinished);
    FinishedGame { outcome, report: position.report(Duration::ZERO), moves, time: began.elapsed(), slowest }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_counts_are_worth_adding_up() {
        assert!(Spread::of("lines", &[3.0, 4.0]).is_count);
        for (key, values) in [("pieces/s", [2.0, 2.0]), ("tetris %", [100.0, 0.0]), ("efficiency", [0.5, 1.0])] {
            assert!(!Spread::of(key, &values).is_count, "{key}");
        }
    }
}

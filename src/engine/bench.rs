//! The coach plays many games through the real rules, on every core.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::job::thinker;
use super::local::bot_move;
use super::{Game, SeedSource, Setup, SetupError};
use crate::i18n::tr;
use crate::rules::{Coach, Effort, Outcome, Report, Thinking};

pub struct BenchPlan<'a> {
    /// `None` plays each possible game once.
    pub games: Option<usize>,
    pub effort: Effort,
    pub threads: usize,
    /// Told how many games are done, and of how many.
    pub progress: &'a (dyn Fn(usize, usize) + Sync),
}

/// One figure over many games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Spread {
    pub mean: f64,
    pub standard_error: f64,
    pub min: f64,
    pub max: f64,
    pub total: f64,
}

impl Spread {
    fn of(values: &[f64]) -> Self {
        let (count, total) = (values.len() as f64, values.iter().sum::<f64>());
        let mean = total / count.max(1.0);
        let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        let extreme = |pick: fn(f64, f64) -> f64| values.iter().copied().reduce(pick).unwrap_or(0.0);
        let standard_error = (variance / count.max(1.0)).sqrt();
        Self { mean, standard_error, min: extreme(f64::min), max: extreme(f64::max), total }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Bench {
    pub games: usize,
    pub won: usize,
    pub drawn: usize,
    /// With the games that the coach could not finish.
    pub lost: usize,
    pub win_rate: Spread,
    pub figures: BTreeMap<String, Spread>,
    /// Games by tag, then by its value.
    pub tags: BTreeMap<String, BTreeMap<String, usize>>,
    pub moves: usize,
    /// Summed over the threads.
    pub seconds: f64,
    pub slowest_decision_ms: f64,
}

struct Played {
    outcome: Outcome,
    report: Report,
    moves: usize,
    time: Duration,
    slowest: Duration,
}

impl Bench {
    pub(super) fn run<G: Game>(mut setup: Setup, plan: &BenchPlan) -> Result<Self, SetupError> {
        // Once beforehand: a fault is told at once, and a file that is a pipe is read once.
        G::start(&mut setup)?;
        let too_many = || SetupError::Usage(tr!("this game has too many positions for --games all"));
        let listed = if plan.games.is_none() { G::every_game(&mut setup)?.ok_or_else(too_many)? } else { Vec::new() };
        let games = plan.games.unwrap_or(listed.len());
        let listed = std::sync::Mutex::new(listed);
        let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let work = || -> Result<Vec<(usize, Played)>, SetupError> {
            let (mut coach, mut setup, mut played) = (G::Coach::default(), setup.clone(), Vec::new());
            let first_seed = setup.seed;
            while let index = next.fetch_add(1, Ordering::Relaxed)
                && index < games
            {
                setup.seed = first_seed.wrapping_add(index as u64);
                setup.origin = SeedSource::Seed(setup.seed);
                let given = listed.lock().ok().and_then(|listed| listed.get(index).cloned());
                let position = given.map_or_else(|| G::start(&mut setup), Ok)?;
                played.push((index, play_out(position, &mut coach, setup.seed, plan.effort)));
                (plan.progress)(done.fetch_add(1, Ordering::Relaxed) + 1, games);
            }
            Ok(played)
        };
        let mut played = Vec::new();
        thread::scope(|scope| {
            let spawn = |_| thinker().spawn_scoped(scope, work).ok();
            for worker in (0..plan.threads.max(1)).filter_map(spawn).collect::<Vec<_>>() {
                played.extend(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
            }
            Ok(())
        })?;
        // In order, so that the sums do not depend on the threads.
        played.sort_by_key(|&(index, _)| index);
        Ok(Self::sum(&played.into_iter().map(|(_, game)| game).collect::<Vec<_>>()))
    }

    fn sum(played: &[Played]) -> Self {
        let mut figures = BTreeMap::<String, Vec<f64>>::new();
        let mut tags = BTreeMap::<String, BTreeMap<String, usize>>::new();
        for Played { report, .. } in played {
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
            win_rate: Spread::of(&wins),
            figures: figures.into_iter().map(|(key, values)| (key, Spread::of(&values))).collect(),
            tags,
            moves: played.iter().map(|game| game.moves).sum(),
            seconds: played.iter().map(|game| game.time.as_secs_f64()).sum(),
            slowest_decision_ms: played.iter().map(|game| game.slowest).max().unwrap_or_default().as_secs_f64() * 1e3,
        }
    }
}

fn play_out<G: Game>(mut position: G, coach: &mut G::Coach, seed: u64, effort: Effort) -> Played {
    let (thinking, began) = (Thinking::new(effort), Instant::now());
    let (mut moves, mut slowest) = (0, Duration::ZERO);
    while position.outcome().is_none() && !position.bench_over() {
        let asked = Instant::now();
        let chosen = if position.bot_to_act().is_some() {
            bot_move(&position, seed, moves).into_iter().collect()
        } else {
            coach
                .advise(&position.view(position.line_viewer()), &thinking)
                .map(|advice| advice.moves)
                .unwrap_or_default()
        };
        slowest = slowest.max(asked.elapsed());
        let mut make = |proposed| position.admit(proposed).and_then(|played| position.apply(&played)).ok();
        let made = chosen.into_iter().map_while(&mut make).count();
        moves += made;
        if made == 0 {
            break;
        }
    }
    let unfinished = if position.bench_over() { Outcome::Won } else { Outcome::Lost };
    let outcome = position.outcome().unwrap_or(unfinished);
    Played { outcome, report: position.report(Duration::ZERO), moves, time: began.elapsed(), slowest }
}

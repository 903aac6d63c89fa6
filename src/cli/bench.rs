//! `cursesgames bench`, which has a coach play many games and prints how it did.

use clap::ArgMatches;

use super::output::{Failure, print, print_json};
use super::progress::ProgressBar;
use super::{command, flag, value};
use crate::engine::{Bench, BenchPlan, GameEntry, SeedSource, Setup, Spread};
use crate::games;
use crate::i18n::{Language, thousands, tr};
use crate::rules::{Effort, MemoryBlobStore};
use crate::tui::wording::tag_order;
use crate::ui::clean;

const MOST_GAMES: usize = 10_000_000;

pub fn run(matches: &ArgMatches) -> Result<(), Failure> {
    let Some((game, matches)) = matches.subcommand().and_then(|(name, matches)| Some((games::find(name)?, matches)))
    else {
        return Ok(());
    };
    if flag(matches, "json") {
        Language::ENGLISH.select();
    }
    let games = match value::<String>(matches, "games").map_or("", String::as_str) {
        all if all.eq_ignore_ascii_case("all") => None,
        given => Some(given.parse().ok().filter(|games| (1..=MOST_GAMES).contains(games)).ok_or_else(|| {
            Failure::Usage(tr!(
                "--games is all, or a number from 1 to {most}, not \"{given}\"",
                most = thousands(MOST_GAMES),
                given = clean(given)
            ))
        })?),
    };
    let bar = ProgressBar::new();
    let plan = BenchPlan {
        games,
        effort: value::<String>(matches, "effort").and_then(|name| Effort::parse(name)).unwrap_or_default(),
        threads: value::<u16>(matches, "threads")
            .map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), |&it| it.into()),
        progress: &|done, of| bar.show(done, of),
    };
    let (blobs, seed) = (MemoryBlobStore::default(), value(matches, "seed").copied().unwrap_or(1));
    let bench = game.bench(Setup::new(command::given_options(game, matches), SeedSource::Seed(seed), &blobs), &plan);
    drop(bar);
    if flag(matches, "json") { print_json(&bench?) } else { print(describe(game, &bench?).join("\n")) }
}

/// Writes a whole or large number without decimals, and any other with three.
fn number(value: f64) -> String {
    if value.abs() >= 1000.0 || value.fract() == 0.0 { thousands(value.round() as i64) } else { format!("{value:.3}") }
}

fn describe(game: &dyn GameEntry, bench: &Bench) -> Vec<String> {
    let (games, won, drawn, lost) =
        (thousands(bench.games), thousands(bench.won), thousands(bench.drawn), thousands(bench.lost));
    let rate = format!("{:.2}% ± {:.2}", bench.win_rate.mean * 100.0, bench.win_rate.standard_error * 100.0);
    let mut lines =
        vec![tr!("Games {games}: won {won} ({rate}), drawn {drawn}, lost {lost}", games, won, rate, drawn, lost)];
    for (key, &Spread { mean, standard_error, min, max, total, is_count }) in &bench.figures {
        let (figure, [mean, error, min, max, total]) =
            (game.label(key), [mean, standard_error, min, max, total].map(number));
        lines.push(if is_count {
            tr!(
                "{figure}: {mean} ± {error} (from {min} to {max}; {total} in all)",
                figure,
                mean,
                error,
                min,
                max,
                total
            )
        } else {
            tr!("{figure}: {mean} ± {error} (from {min} to {max})", figure, mean, error, min, max)
        });
    }
    for (key, counts) in &bench.tags {
        let mut counts: Vec<_> = counts.iter().collect();
        counts.sort_by_key(|(value, _)| tag_order(value));
        let shares = counts.into_iter().map(|(value, count)| format!("{} ×{}", game.label(value), thousands(count)));
        lines.push(format!("{}: {}", game.label(key), crate::i18n::list(shares)));
    }
    let (speed, slowest) =
        (number((bench.moves as f64 / bench.seconds.max(1e-9)).round()), format!("{:.1}", bench.slowest_decision_ms));
    lines.push(tr!("{speed} moves a second on each thread; the slowest decision took {slowest} ms", speed, slowest));
    lines.push(tr!("± is one standard error."));
    lines
}

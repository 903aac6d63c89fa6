//! Words about games that the screens and the command line both use.

mod review;
mod statistics;
mod trend;

use jiff::{Timestamp, ZonedDateTime};
pub use review::{grade, review_summary, verdict};
pub use statistics::{StatisticsLine, brief_statistics, statistics, tag_order};
pub use trend::Trend;

use crate::engine::{GameInfo, Recorded, RoomStatus, Standing};
use crate::i18n::{percent, thousands, tr, trn};
use crate::rules::{Outcome, Rank, TableStats};
use crate::store::Daily;
use crate::ui::{Hue, Line, Style};

/// Says when something happened: `14:05` today, then `yesterday`, `3 days ago`, and after a week the date.
pub fn when(time: Timestamp) -> String {
    let now = ZonedDateTime::now();
    let then = time.to_zoned_datetime(now.time_zone().clone());
    match now.date().duration_since(then.date()).as_hours() / 24 {
        0 => then.strftime("%H:%M").to_string(),
        1 => tr!("yesterday"),
        days @ 2..7 => tr!("{days} days ago", days),
        _ => then.date().to_string(),
    }
}

pub fn outcome(outcome: Outcome) -> (String, Hue) {
    match outcome {
        Outcome::Won => (tr!("won"), Hue::Green),
        Outcome::Lost => (tr!("lost"), Hue::Red),
        Outcome::Draw => (tr!("drawn"), Hue::Blue),
    }
}

/// Returns a game's name after a square of its colour.
pub fn game_name(info: &GameInfo) -> Line {
    Line::new("■ ", Style::text(info.accent)).and(info.title.get(), Style::PLAIN)
}

/// Says how many games were played and won.
pub fn record(stats: &TableStats) -> String {
    let (played, won) = (thousands(stats.played), thousands(stats.won));
    let share = percent(stats.won as f64 / stats.played.max(1) as f64);
    tr!("Played {played}, won {won} ({share})", played, won, share)
}

/// Says in a word or two how a daily game stands.
pub fn daily_state(daily: &Daily) -> (String, Hue) {
    match daily.outcome {
        Some(ending) => outcome(ending),
        None if daily.is_playing => (tr!("unfinished"), Hue::Yellow),
        None => (tr!("not played yet"), Hue::Grey),
    }
}

pub fn day_count(days: usize) -> String {
    trn!(days, "{count} day", "{count} days")
}

/// Words a streak of daily games, which counts the days played and not the wins.
pub fn days_in_a_row(days: usize) -> String {
    trn!(days, "played {count} day in a row", "played {count} days in a row")
}

pub fn practice_due(positions: usize) -> String {
    trn!(positions, "{count} position is due for practice.", "{count} positions are due for practice.")
}

/// Says how a result compares with the record.
pub fn comparison_with_best(Recorded { result, stats }: &Recorded) -> Option<Line> {
    let rank = result.report.rank.filter(|&rank| !result.assisted && rank != Rank::Score(0))?;
    let (best, place) = (stats.best()?, stats.top.iter().position(|held| held.id == result.id));
    let gap = rank.value().abs_diff(best.value());
    let gap_text = if let Rank::Millis(_) = rank { Rank::Millis(gap).to_string() } else { thousands(gap) };
    Some(match place {
        Some(0) if stats.top.len() == 1 => tr!("Your first record on this board.").into(),
        Some(0) => Line::new(tr!("New best!"), Style::text(Hue::Yellow).bold()),
        _ if gap == 0 => tr!("That equals your best.").into(),
        Some(place) => {
            tr!("{gap} from your best, and number {place} in your top ten.", gap = gap_text, place = place + 1).into()
        }
        None => tr!("{gap} from your best, which is {best}.", gap = gap_text, best).into(),
    })
}

/// Says in a few words how one player of a game over a network is doing, or how they did.
pub fn standing(standing: &Standing, room: &RoomStatus) -> String {
    let figure = |progress: &crate::engine::Progress<String>| {
        let label = room.standings_game.filter(|_| progress.figure != "score").map(|game| game.label(&progress.figure));
        [label, Some(thousands(progress.value))].into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    match (standing.rank, standing.outcome) {
        (Some(rank), _) => rank.to_string(),
        (None, Some(result)) => outcome(result).0,
        (None, None) => standing.progress.as_ref().map(figure).unwrap_or_default(),
    }
}

//! One record table in lines of text.

use std::time::Duration;

use super::trend::Trend;
use super::{record, when};
use crate::engine::GameEntry;
use crate::i18n::{clock, percent, thousands, tr, trn};
use crate::rules::{GameResult, Rank, TableStats};
use crate::ui::{Line, Size, Style, bar, pad, truncate, width};

/// A line of the statistics, and the game that it is about, if it is one of the top ten.
pub struct StatisticsLine<'a> {
    pub line: Line,
    pub result: Option<&'a GameResult>,
}

fn totals(stats: &TableStats) -> Vec<Line> {
    let TableStats { streak, best_streak, drawn, assisted, .. } = stats;
    if stats.played == 0 {
        let only = trn!(assisted, "{count} assisted game", "{count} assisted games");
        return vec![Line::new(only, Style::BOLD), Line::new(tr!("Assisted games set no record."), Style::DIM)];
    }
    let time = clock(Duration::from_millis(stats.clock_ms));
    let draws = if *drawn > 0 { tr!(", drawn {drawn}", drawn) } else { String::new() };
    let besides = trn!(assisted, "Also {count} assisted game", "Also {count} assisted games");
    [
        Line::new(record(stats) + &draws, Style::BOLD),
        tr!("Win streak {streak}, best {best_streak}. Played for {time}", streak, best_streak, time).into(),
    ]
    .into_iter()
    .chain((*assisted > 0).then(|| Line::new(besides, Style::DIM)))
    .collect()
}

/// Describes a record table. With `columns` it is laid out for a screen that wide, and otherwise it is words alone.
pub fn statistics<'a>(
    game: &dyn GameEntry,
    stats: &'a TableStats,
    trends: &[Trend],
    columns: Option<i32>,
) -> Vec<StatisticsLine<'a>> {
    let mut lines = totals(stats);
    for (key, figure) in &stats.figures {
        let mean = if figure.mean.abs() < 100.0 {
            format!("{:.2}", figure.mean)
        } else {
            thousands(figure.mean.round() as i64)
        };
        let label = tr!("{figure}, on average: ", figure = game.label(key));
        lines.push(Line::new(label, Style::DIM).and(mean, Style::PLAIN));
    }
    lines.extend(trends.iter().flat_map(|trend| Line::from(trend.sentence()).wrap(columns.unwrap_or(i32::MAX), 1)));
    lines.extend(stats.tags.keys().flat_map(|tag| distribution(game, stats, tag, columns)));
    if !stats.top.is_empty() {
        lines.extend([Line::default(), Line::new(tr!("Top ten"), Style::BOLD)]);
    }
    lines.into_iter().map(|line| StatisticsLine { line, result: None }).chain(top_ten(stats, columns)).collect()
}

/// Describes as much of a record table as fits in `room`: its totals, and then its best games or else a distribution.
pub fn brief_statistics(game: &dyn GameEntry, stats: &TableStats, room: Size) -> Vec<Line> {
    let mut lines: Vec<Line> = totals(stats).iter().flat_map(|line| line.wrap(room.width, 0)).collect();
    if stats.top.is_empty() {
        lines.extend(stats.tags.keys().flat_map(|tag| distribution(game, stats, tag, Some(room.width))));
    } else {
        lines.push(Line::default());
        lines.extend(top_ten(stats, Some(room.width)).map(|it| it.line));
    }
    lines.truncate(room.height.max(0) as usize);
    lines
}

fn top_ten(stats: &TableStats, columns: Option<i32>) -> impl Iterator<Item = StatisticsLine<'_>> {
    (1..).zip(&stats.top).map(move |(place, result)| {
        let rank = result.report.rank.map(|rank| rank.to_string()).unwrap_or_default();
        let start = match columns {
            Some(_) => format!("{place:>2}  {}{rank}  ", pad("", 10 - width(&rank))),
            None => format!("{place}. {rank}, "),
        };
        StatisticsLine { line: Line::from(start).and(when(result.ended), Style::DIM), result: Some(result) }
    })
}

/// Returns the key that sorts a tag's values: numbers by size, and then the others as they come.
pub fn tag_order(value: &str) -> u64 {
    value.parse().unwrap_or(u64::MAX)
}

/// Says how many games had each value of a tag, with a bar for each on a screen.
fn distribution(game: &dyn GameEntry, stats: &TableStats, tag: &str, columns: Option<i32>) -> Vec<Line> {
    let mut counts: Vec<_> = stats.tags.get(tag).into_iter().flatten().collect();
    counts.sort_by_key(|(value, _)| tag_order(value));
    let most = counts.iter().map(|(_, count)| count.played).max().unwrap_or(1);
    let name_width = counts.iter().map(|(value, _)| width(&game.label(value))).max().unwrap_or(0).min(16);
    let shows_wins = counts.iter().any(|(_, count)| count.won > 0 && count.won < count.played);
    let rows = counts.into_iter().map(|(value, count)| {
        let (played, won, best) = (count.played, count.won, count.best);
        let won = shows_wins.then(|| tr!(", won {share}", share = percent(won as f64 / played.max(1) as f64)));
        let best = best.filter(|best| matches!(best, Rank::Millis(_))).map(|best| tr!(", best {best}", best));
        let (name, notes) = (game.label(value), won.into_iter().chain(best).collect::<String>());
        let Some(columns) = columns else {
            return Line::from(trn!(played, "{name}: {count} game", "{name}: {count} games", name) + &notes);
        };
        let bar = bar(played as f64 / most as f64, (columns - name_width - 20).min(30));
        Line::from(pad(&truncate(&name, name_width), name_width + 1))
            .and(bar, Style::text(game.info().accent))
            .and(format!(" {}{notes}", thousands(played)), Style::DIM)
    });
    [Line::default(), Line::new(game.label(tag), Style::BOLD)].into_iter().chain(rows).collect()
}

//! Words about games that the screens and the command line both use.

use jiff::{Timestamp, ZonedDateTime};

use crate::engine::{GameEntry, GameInfo, JudgedMove, Recorded, Review, RoomStatus, Standing};
use crate::i18n::{clock, percent, thousands, tr, trn};
use crate::rules::{GameResult, Luck, Outcome, Rank, TableStats};
use crate::ui::{Hue, Line, Style, bar, clean, pad, sparkline, truncate, width};

/// `14:05` today, then `yesterday`, `3 days ago` and the date.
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

/// A game's name after a square of its colour.
pub fn game_name(info: &GameInfo) -> Line {
    Line::new("■ ", Style::text(info.accent)).and(info.title.get(), Style::PLAIN)
}

/// One line on a record table.
pub fn record(stats: &TableStats) -> String {
    let (played, won) = (thousands(stats.played), thousands(stats.won));
    let share = percent(stats.won as f64 / stats.played.max(1) as f64);
    tr!("Played {played}, won {won} ({share})", played, won, share)
}

/// A line of the statistics, and the game that it is about, if one.
pub struct StatisticsLine<'a> {
    pub line: Line,
    pub game: Option<&'a GameResult>,
}

/// All about one record table, in lines of at most about `columns`.
pub fn statistics<'a>(title: &dyn GameEntry, stats: &'a TableStats, columns: i32) -> Vec<StatisticsLine<'a>> {
    let accent = Style::text(title.info().accent);
    let time = clock(std::time::Duration::from_millis(stats.clock_ms));
    let TableStats { streak, best_streak, drawn, assisted, .. } = stats;
    let mut lines = vec![
        Line::new(record(stats), Style::BOLD)
            .and(if *drawn > 0 { tr!(", drawn {drawn}", drawn) } else { String::new() }, Style::BOLD),
        tr!("Wins in a row {streak}, at most {best_streak}; time {time}", streak, best_streak, time).into(),
    ];
    if stats.played == 0 {
        let only = trn!(assisted, "{count} assisted game", "{count} assisted games");
        lines = vec![Line::new(only, Style::BOLD), Line::new(tr!("Assisted games set no record."), Style::DIM)];
    } else if *assisted > 0 {
        let besides = trn!(assisted, "{count} assisted game besides", "{count} assisted games besides");
        lines.push(Line::new(besides, Style::DIM));
    }
    for (key, figure) in &stats.figures {
        let mean = if figure.mean.abs() < 100.0 {
            format!("{:.2}", figure.mean)
        } else {
            thousands(figure.mean.round() as i64)
        };
        lines.push(
            Line::new(tr!("{figure}, on average: ", figure = title.label(key)), Style::DIM).and(mean, Style::PLAIN),
        );
    }
    if stats.recent.len() > 1 {
        let label = tr!("Trend: ");
        let recent: Vec<f64> = stats
            .recent
            .iter()
            .rev()
            .take((columns - width(&label)).max(0) as usize)
            .rev()
            .map(|rank| rank.value() as f64)
            .collect();
        let most = recent.iter().copied().fold(1.0, f64::max);
        lines.push(Line::new(label, Style::DIM).and(sparkline(recent.iter().map(|value| value / most)), accent));
    }
    lines.extend(stats.tags.keys().flat_map(|tag| chart(title, stats, tag, columns)));
    lines.extend(
        stats.top.first().map(|_| [Line::default(), Line::new(tr!("Top ten"), Style::BOLD)]).into_iter().flatten(),
    );
    let top = (1..).zip(&stats.top).map(|(place, finish)| {
        let rank = finish.report.rank.map(|rank| rank.to_string()).unwrap_or_default();
        let line = Line::new(format!("{place:>2}  {}{rank}  ", pad("", 10 - width(&rank))), Style::PLAIN);
        StatisticsLine { line: line.and(when(finish.ended), Style::DIM), game: Some(finish) }
    });
    lines.into_iter().map(|line| StatisticsLine { line, game: None }).chain(top).collect()
}

/// Sorts a tag's values: numbers by size, and then the others as they come.
pub fn tag_order(value: &str) -> u64 {
    value.parse().unwrap_or(u64::MAX)
}

fn chart(title: &dyn GameEntry, stats: &TableStats, tag: &str, columns: i32) -> Vec<Line> {
    let mut counts: Vec<_> = stats.tags.get(tag).into_iter().flatten().collect();
    counts.sort_by_key(|(value, _)| tag_order(value));
    let most = counts.iter().map(|(_, count)| count.played).max().unwrap_or(1);
    let name_width = counts.iter().map(|(value, _)| width(&title.label(value))).max().unwrap_or(0).min(16);
    let tells_wins = counts.iter().any(|(_, count)| count.won > 0 && count.won < count.played);
    let bars = counts.into_iter().map(|(value, count)| {
        let name = pad(&truncate(&title.label(value), name_width), name_width + 1);
        let bar = bar(count.played as f64 / most as f64, (columns - name_width - 20).min(30));
        let won = if tells_wins {
            tr!(", won {share}", share = percent(count.won as f64 / count.played.max(1) as f64))
        } else {
            String::new()
        };
        let best = count
            .best
            .filter(|best| matches!(best, Rank::Millis(_)))
            .map(|best| tr!(", best {best}", best))
            .unwrap_or_default();
        Line::from(name)
            .and(bar, Style::text(title.info().accent))
            .and(format!(" {}{won}{best}", thousands(count.played)), Style::DIM)
    });
    [Line::default(), Line::new(title.label(tag), Style::BOLD)].into_iter().chain(bars).collect()
}

/// The review in a few lines: skill, luck, and a chart of what each stretch of the game cost.
pub fn review_summary(review: &Review, columns: i32) -> Vec<Line> {
    if review.moves.is_empty() {
        return vec![tr!("There are no moves to judge.").into()];
    }
    let (sound, judged) =
        (thousands(review.moves.iter().filter(|it| it.is_sound()).count()), thousands(review.moves.len()));
    let (good, bad) = (review.count_luck(Luck::Good), review.count_luck(Luck::Bad));
    let label = tr!("Cost  ");
    let stretch = review.moves.len().div_ceil((columns - width(&label)).max(1) as usize);
    let worst = |moves: &[JudgedMove]| moves.iter().map(|it| it.cost).fold(0.0, f64::max);
    let chart = sparkline(review.moves.chunks(stretch).map(|moves| worst(moves).sqrt()));
    let skill = tr!("{sound} of {judged} sound ({share})", sound, judged, share = percent(review.accuracy()));
    let luck = Line::new(tr!("Luck  "), Style::DIM).and(tr!("{good} good (+), {bad} bad (−)", good, bad), Style::PLAIN);
    [Line::new(tr!("Skill "), Style::DIM).and(skill, Style::BOLD)]
        .into_iter()
        .chain((good + bad > 0).then_some(luck))
        .chain([Line::new(label, Style::DIM).and(chart, Style::text(Hue::Orange))])
        .collect()
}

/// One move of a review, in a sentence or three.
pub fn verdict(judged: &JudgedMove) -> String {
    let (number, [played, best]) = (judged.number, &judged.captions);
    let text = if judged.is_sound() {
        tr!("Move {number}: {played}.", number, played)
    } else {
        tr!(
            "Move {number}: {played}; better was {best} (cost {cost}).",
            number,
            played,
            best,
            cost = percent(judged.cost)
        )
    };
    let luck = judged.luck.map(|luck| if luck == Luck::Good { tr!("Lucky.") } else { tr!("Unlucky.") });
    let rest = [Some(judged.why.clone()), luck].into_iter().flatten();
    clean(&rest.fold(text, |before, sentence| tr!("{before} {sentence}", before, sentence)))
}

/// Says how a result compares with the record.
pub fn comparison_with_best(Recorded { result, stats }: &Recorded) -> Option<Line> {
    let rank = result.report.rank.filter(|_| !result.assisted)?;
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

//! Sums up the results of one game.

use std::collections::{BTreeMap, VecDeque};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{GameResult, Outcome, Rank};

const TOP: usize = 10;
const RECENT: usize = 60;

/// The summary of all of one game's results.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Statistics {
    /// The summary of each record table, by the table's name.
    pub tables: BTreeMap<String, TableStats>,
    /// How the first daily game of each day ended.
    pub dailies: BTreeMap<Date, Outcome>,
    /// How the daily games that were begun after their day ended. They count in no streak.
    pub late_dailies: BTreeMap<Date, Outcome>,
}

impl FromIterator<GameResult> for Statistics {
    fn from_iter<Results: IntoIterator<Item = GameResult>>(results: Results) -> Self {
        let mut statistics = Self::default();
        results.into_iter().for_each(|result| statistics.add(result));
        statistics
    }
}

/// The summary of the results on one kind of board. Assisted games count in `assisted` and `clock_ms`, and nowhere
/// else.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TableStats {
    pub played: u64,
    pub won: u64,
    pub drawn: u64,
    pub assisted: u64,
    /// The number of wins in a row, up to the latest game.
    pub streak: u64,
    pub best_streak: u64,
    pub clock_ms: u64,
    /// The top ten, the best first.
    pub top: Vec<GameResult>,
    /// The ranks of the latest games, the oldest first.
    pub recent: VecDeque<Rank>,
    pub figures: BTreeMap<String, Mean>,
    /// The counts of games by tag, and then by the tag's value.
    pub tags: BTreeMap<String, BTreeMap<String, Count>>,
}

/// The running average of one figure, with the number of games that it covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mean {
    pub games: u64,
    pub mean: f64,
}

/// The totals of the games that have one value of a tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub played: u64,
    pub won: u64,
    /// The best result among these games.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best: Option<Rank>,
}

/// Counts the days in a row that were played, up to today. If today has not been played yet, the count ends yesterday.
pub fn days_in_a_row(today: Date, was_played: impl Fn(&Date) -> bool) -> usize {
    let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
    days.skip(usize::from(!was_played(&today))).take_while(was_played).count()
}

impl Statistics {
    pub fn add(&mut self, result: GameResult) {
        if let Some(day) = result.daily {
            let days = if result.late { &mut self.late_dailies } else { &mut self.dailies };
            days.entry(day).or_insert(result.outcome);
        }
        self.tables.entry(result.report.table.clone()).or_default().add(result);
    }

    /// Counts the days in a row on which the daily game was finished.
    pub fn daily_streak(&self, today: Date) -> usize {
        days_in_a_row(today, |day| self.dailies.contains_key(day))
    }

    /// Adds up the counts of games over all the tables.
    pub fn total(&self) -> TableStats {
        let sum = |count: fn(&TableStats) -> u64| self.tables.values().map(count).fold(0, u64::saturating_add);
        let (played, won, drawn) = (sum(|it| it.played), sum(|it| it.won), sum(|it| it.drawn));
        TableStats { played, won, drawn, assisted: sum(|it| it.assisted), ..TableStats::default() }
    }

    pub fn holds_record(&self, id: &str) -> bool {
        self.tables.values().flat_map(|table| &table.top).any(|result| result.id == id)
    }
}

impl TableStats {
    pub fn best(&self) -> Option<Rank> {
        self.top.first()?.report.rank
    }

    fn add(&mut self, result: GameResult) {
        self.clock_ms = self.clock_ms.saturating_add(result.clock_ms);
        if result.assisted {
            self.assisted += 1;
            return;
        }
        let won = u64::from(result.outcome == Outcome::Won);
        self.played += 1;
        self.won += won;
        self.drawn += u64::from(result.outcome == Outcome::Draw);
        self.streak = if result.outcome == Outcome::Won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        for (key, value) in &result.report.figures {
            let figure = self.figures.entry(key.clone()).or_default();
            figure.games += 1;
            figure.mean += (value - figure.mean) / figure.games as f64;
        }
        for (key, value) in &result.report.tags {
            let count = self.tags.entry(key.clone()).or_default().entry(value.clone()).or_default();
            count.played += 1;
            count.won += won;
            if result.report.rank.is_some_and(|rank| count.best.is_none_or(|best| rank.beats(best))) {
                count.best = result.report.rank;
            }
        }
        if let Some(rank) = result.report.rank {
            if self.recent.len() >= RECENT {
                self.recent.pop_front();
            }
            self.recent.push_back(rank);
            let place = self.top.partition_point(|held| held.report.rank.is_some_and(|it| !rank.beats(it)));
            self.top.insert(place, result);
            self.top.truncate(TOP);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Report;
    use jiff::civil::date;

    fn result(outcome: Outcome, millis: u64) -> GameResult {
        GameResult {
            id: millis.to_string(),
            ended: jiff::Timestamp::UNIX_EPOCH,
            outcome,
            clock_ms: millis,
            assisted: false,
            daily: None,
            late: false,
            provisional: false,
            report: Report::new("race", Some(Rank::Millis(millis))),
        }
    }

    #[test]
    fn an_assisted_game_sets_no_record_and_breaks_no_streak() {
        let mut statistics = Statistics::default();
        statistics.add(result(Outcome::Won, 50));
        statistics.add(GameResult { assisted: true, ..result(Outcome::Lost, 1) });
        statistics.add(result(Outcome::Won, 40));
        let race = &statistics.tables["race"];
        assert_eq!((race.played, race.assisted, race.streak), (2, 1, 2));
        assert_eq!(race.best(), Some(Rank::Millis(40)));
    }

    #[test]
    fn a_streak_counts_the_days_on_which_the_daily_game_was_played_in_time() {
        let daily = |day, late| GameResult { daily: Some(date(2026, 1, day)), late, ..result(Outcome::Lost, 9) };
        let statistics: Statistics =
            [daily(1, false), daily(3, false), daily(4, false), daily(2, true)].into_iter().collect();
        assert_eq!(statistics.tables["race"].played, 4);
        assert_eq!([4, 5, 6].map(|day| statistics.daily_streak(date(2026, 1, day))), [2, 2, 0]);
    }
}

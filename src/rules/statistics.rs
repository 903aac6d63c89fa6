//! Results summed up, one at a time, so that the sum can be kept and carried forward.

use std::collections::{BTreeMap, VecDeque};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{GameResult, Outcome, Rank};

const TOP: usize = 10;
const RECENT: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Statistics {
    pub tables: BTreeMap<String, TableStats>,
    /// The first attempt at each daily game.
    pub dailies: BTreeMap<Date, Outcome>,
}

/// One record table. Assisted games count in `assisted` and `clock_ms`, and nowhere else.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TableStats {
    pub played: u64,
    pub won: u64,
    pub drawn: u64,
    pub assisted: u64,
    pub streak: u64,
    pub best_streak: u64,
    pub clock_ms: u64,
    /// Best first.
    pub top: Vec<GameResult>,
    /// Oldest first.
    pub recent: VecDeque<Rank>,
    pub figures: BTreeMap<String, Mean>,
    /// By tag, then by its value.
    pub tags: BTreeMap<String, BTreeMap<String, Count>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mean {
    pub games: u64,
    pub mean: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub played: u64,
    pub won: u64,
    /// The best result among these games.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best: Option<Rank>,
}

impl Statistics {
    pub fn add(&mut self, mut finish: GameResult) {
        if let Some(day) = finish.daily {
            finish.assisted |= self.dailies.contains_key(&day);
            self.dailies.entry(day).or_insert(finish.outcome);
        }
        self.tables.entry(finish.report.table.clone()).or_default().add(finish);
    }

    /// Days in a row with the daily game finished, up to today or, if that is still open, yesterday.
    pub fn daily_streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let skip_today = usize::from(!self.dailies.contains_key(&today));
        days.skip(skip_today).take_while(|day| self.dailies.contains_key(day)).count()
    }

    /// The counts of games, over all the tables.
    pub fn total(&self) -> TableStats {
        let sum = |count: fn(&TableStats) -> u64| self.tables.values().map(count).fold(0, u64::saturating_add);
        let (played, won, drawn) = (sum(|it| it.played), sum(|it| it.won), sum(|it| it.drawn));
        TableStats { played, won, drawn, assisted: sum(|it| it.assisted), ..TableStats::default() }
    }

    pub fn holds_record(&self, id: &str) -> bool {
        self.tables.values().flat_map(|table| &table.top).any(|finish| finish.id == id)
    }
}

impl TableStats {
    pub fn best(&self) -> Option<Rank> {
        self.top.first()?.report.rank
    }

    fn add(&mut self, finish: GameResult) {
        self.clock_ms = self.clock_ms.saturating_add(finish.clock_ms);
        if finish.assisted {
            self.assisted += 1;
            return;
        }
        let won = u64::from(finish.outcome == Outcome::Won);
        self.played += 1;
        self.won += won;
        self.drawn += u64::from(finish.outcome == Outcome::Draw);
        self.streak = (self.streak + 1) * won;
        self.best_streak = self.best_streak.max(self.streak);
        for (key, value) in &finish.report.figures {
            let figure = self.figures.entry(key.clone()).or_default();
            figure.games += 1;
            figure.mean += (value - figure.mean) / figure.games as f64;
        }
        for (key, value) in &finish.report.tags {
            let count = self.tags.entry(key.clone()).or_default().entry(value.clone()).or_default();
            count.played += 1;
            count.won += won;
            if finish.report.rank.is_some_and(|rank| count.best.is_none_or(|best| rank.beats(best))) {
                count.best = finish.report.rank;
            }
        }
        if let Some(rank) = finish.report.rank {
            if self.recent.len() >= RECENT {
                self.recent.pop_front();
            }
            self.recent.push_back(rank);
            let place = self.top.partition_point(|held| held.report.rank.is_some_and(|it| !rank.beats(it)));
            self.top.insert(place, finish);
            self.top.truncate(TOP);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Report;
    use jiff::civil::date;

    fn finish(outcome: Outcome, millis: u64) -> GameResult {
        GameResult {
            id: millis.to_string(),
            ended: jiff::Timestamp::UNIX_EPOCH,
            outcome,
            clock_ms: millis,
            assisted: false,
            daily: None,
            report: Report::new("race", Some(Rank::Millis(millis))),
        }
    }

    #[test]
    fn an_assisted_game_sets_no_record_and_breaks_no_streak() {
        let mut statistics = Statistics::default();
        statistics.add(finish(Outcome::Won, 50));
        statistics.add(GameResult { assisted: true, ..finish(Outcome::Lost, 1) });
        statistics.add(finish(Outcome::Won, 40));
        let race = &statistics.tables["race"];
        assert_eq!((race.played, race.assisted, race.streak), (2, 1, 2));
        assert_eq!(race.best(), Some(Rank::Millis(40)));
    }

    #[test]
    fn only_the_first_attempt_at_a_daily_game_counts() {
        let mut statistics = Statistics::default();
        for (day, outcome) in [(1, Outcome::Won), (3, Outcome::Won), (4, Outcome::Lost), (4, Outcome::Won)] {
            statistics.add(GameResult { daily: Some(date(2026, 1, day)), ..finish(outcome, 9) });
        }
        assert_eq!((statistics.tables["race"].played, statistics.tables["race"].won), (3, 2));
        let streaks = [4, 5, 6].map(|day| statistics.daily_streak(date(2026, 1, day)));
        assert_eq!(streaks, [2, 2, 0]);
    }
}

//! What there is to do today: the daily games, and the practice that is due.

use std::collections::BTreeSet;

use jiff::civil::Date;

use crate::engine::{GameEntry, Session};
use crate::games;
use crate::rules::{Outcome, days_in_a_row};
use crate::store::{Slot, Store};

/// The state of one game's daily puzzle.
pub struct Daily {
    pub game: &'static dyn GameEntry,
    pub outcome: Option<Outcome>,
    /// Whether it has been begun and not finished.
    pub is_playing: bool,
    /// The days in a row on which it was finished, whether won or lost.
    pub streak: usize,
}

/// The state of all of a day's daily games and practice.
#[derive(Default)]
pub struct Today {
    pub dailies: Vec<Daily>,
    /// The days in a row on which any daily game was finished. Today does not break it before it is over.
    pub streak: usize,
    /// How many practice positions are due.
    pub practice_due: usize,
}

impl Today {
    pub fn dailies_done(&self) -> usize {
        self.dailies.iter().filter(|daily| daily.outcome.is_some()).count()
    }
}

impl Store {
    /// Sums up a day, given the [games in progress](Store::games_in_progress). It reads no finished game.
    pub fn today(&self, day: Date, in_progress: &[(Slot, Box<dyn Session>)]) -> Today {
        let (mut dailies, mut days_played) = (Vec::new(), BTreeSet::new());
        for &game in games::ALL.iter().filter(|game| game.info().daily) {
            let statistics = self.statistics(game);
            let outcome = statistics.dailies.get(&day).copied();
            let is_todays =
                |it: &dyn Session| it.game().info().name == game.info().name && it.notes().daily == Some(day);
            let is_playing = outcome.is_none() && in_progress.iter().any(|(_, session)| is_todays(session.as_ref()));
            dailies.push(Daily { game, outcome, is_playing, streak: statistics.daily_streak(day) });
            days_played.extend(statistics.dailies.into_keys());
        }
        let streak = days_in_a_row(day, |day| days_played.contains(day));
        Today { dailies, streak, practice_due: self.practice_due(day) }
    }

    /// Counts the practice positions that are due on a day, in all games.
    pub fn practice_due(&self, day: Date) -> usize {
        games::ALL.iter().map(|&game| self.learning(game).count_due(day)).sum()
    }
}

//! Finds the mistakes in finished games, and offers those positions for practice at growing intervals.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use jiff::civil::Date;
use jiff::{ToSpan, ZonedDateTime};

use super::{PracticePosition, ReviewedGame};
use crate::engine::{GameEntry, LessonTracker, MistakeSize, Review, Session, SetupError};
use crate::games;
use crate::i18n::{tr, trn};
use crate::rules::{Fingerprint, Thinking};
use crate::store::{SaveFile, Slot, Store, atomic, saves};

/// The days until a missed position comes back: after the miss, and then after each pass in a row.
const INTERVALS: [i32; 4] = [1, 3, 7, 21];
/// How many of each game's latest finished games are reviewed. It bounds the work for someone who has stored many.
const LATEST_GAMES: usize = 20;
const POSITIONS_FROM_A_GAME: usize = 3;
/// How many positions and reviews are kept for each game, so that its file stays small.
const MOST_POSITIONS: usize = 60;
const MOST_REVIEWS: usize = 200;

impl PracticePosition {
    fn is_same(&self, other: &Self) -> bool {
        (&self.id, self.step) == (&other.id, other.step)
    }

    /// Schedules the position after a try on `day`. Returns the days until it comes back, or `None` if it is learnt.
    pub(super) fn reschedule(&mut self, is_solved: bool, day: Date) -> Option<i32> {
        let passes = if is_solved { self.passes?.saturating_add(1) } else { 0 };
        let days = *INTERVALS.get(passes)?;
        (self.passes, self.due) = (Some(passes), day.saturating_add(days.days()));
        Some(days)
    }
}

/// Schedules one position by how the first try at it ends.
struct PracticeProgress {
    store: Store,
    game: &'static dyn GameEntry,
    position: PracticePosition,
    /// The one game that the player chose to practise, if they chose one.
    only: Option<&'static dyn GameEntry>,
    is_recorded: AtomicBool,
}

impl LessonTracker for PracticeProgress {
    fn record(&self, is_passed: bool, was_helped: bool) -> Vec<String> {
        if self.is_recorded.swap(true, Ordering::Relaxed) {
            return Vec::new();
        }
        let (mut position, today) = (self.position.clone(), ZonedDateTime::now().date());
        let days = position.reschedule(is_passed && !was_helped, today);
        let saved = self.store.change_positions(self.game, |positions| {
            positions.retain(|it| !it.is_same(&position));
            positions.extend(days.map(|_| position));
        });
        let sentence = match (saved, days) {
            (Err(why), _) => why,
            (Ok(()), None) => tr!("You know this position now, so it will not come back."),
            (Ok(()), Some(days)) => {
                trn!(days, "This position comes back in {count} day.", "This position comes back in {count} days.")
            }
        };
        let due: usize = chosen_games(self.only).map(|game| self.store.learning(game).count_due(today)).sum();
        let more = (due > 0).then(|| trn!(due, "{count} more position is due.", "{count} more positions are due."));
        std::iter::once(sentence).chain(more).collect()
    }

    fn next(&self) -> Option<Result<Box<dyn Session>, SetupError>> {
        let nothing_due = || SetupError::Failure(self.store.why_no_practice(self.only));
        Some(self.store.start_practice(self.only).ok_or_else(nothing_due))
    }
}

/// Lists the one game that was chosen, or else all of them.
fn chosen_games(only: Option<&'static dyn GameEntry>) -> impl Iterator<Item = &'static dyn GameEntry> {
    games::ALL.iter().copied().filter(move |game| only.is_none_or(|only| only.info().name == game.info().name))
}

/// Picks the mistakes of a game that are worth practising. One move decides little in real time, so such a game has
/// none.
fn positions_from(id: &str, review: &Review, game: &dyn GameEntry, today: Date) -> Vec<PracticePosition> {
    let worst = review.costliest(POSITIONS_FROM_A_GAME).into_iter().map(|index| &review.moves[index]);
    worst
        .filter(|judged| judged.mistake() >= Some(MistakeSize::Medium) && !game.info().real_time)
        .map(|judged| PracticePosition {
            id: id.into(),
            step: judged.step,
            cost: judged.cost,
            due: today,
            passes: None,
        })
        .collect()
}

impl Store {
    /// Returns where the copy of a game with positions to practise is kept. The save itself may be pruned or deleted.
    fn practice_copy(&self, game: &dyn GameEntry, id: &str) -> PathBuf {
        // The id comes from a file, so it must not be able to lead out of the folder.
        self.learning_folder().join(game.info().name).join(format!("{}.ron", Fingerprint::of(id.as_bytes()).as_str()))
    }

    /// Changes a game's positions, and removes the copies of games that no longer have any.
    fn change_positions(
        &self,
        game: &dyn GameEntry,
        change: impl FnOnce(&mut Vec<PracticePosition>),
    ) -> Result<(), String> {
        let unused = self.change_learning(game, |learning| {
            let mut ids: Vec<String> = learning.positions.iter().map(|it| it.id.clone()).collect();
            change(&mut learning.positions);
            learning.positions.drain(..learning.positions.len().saturating_sub(MOST_POSITIONS));
            ids.retain(|id| learning.positions.iter().all(|it| it.id != *id));
            ids
        })?;
        for id in unused {
            let _removed_already = fs::remove_file(self.practice_copy(game, &id));
        }
        Ok(())
    }

    /// Lists the latest finished games that the coach has not been through, without reading them. The newest come
    /// first, but real-time games, which give no practice, come last.
    pub fn unreviewed_games(&self, only: Option<&'static dyn GameEntry>) -> Vec<SaveFile> {
        let of_game = |game: &'static dyn GameEntry| {
            let reviewed = self.learning(game).reviewed;
            let finished = self.saves(game).into_iter().filter_map(|save| match &save.slot {
                // A game that was undone and ended again has the same mistakes as at its first ending.
                Slot::Finished(id) if !id.ends_with("-again") => Some((reviewed.iter().all(|it| it.id != *id), save)),
                _ => None,
            });
            finished.take(LATEST_GAMES).filter_map(|(is_new, save)| is_new.then_some(save)).collect::<Vec<_>>()
        };
        let mut saves: Vec<SaveFile> = chosen_games(only).flat_map(of_game).collect();
        saves.sort_by_key(|save| (save.entry.info().real_time, std::cmp::Reverse(save.modified)));
        saves
    }

    /// Has the coach go through a finished game, and keeps what it finds, unless the thinking is cancelled. A game that
    /// cannot be reviewed is noted too, so that it is not tried again. The error is a sentence on why nothing was
    /// saved.
    pub fn review_for_practice(&self, save: &SaveFile, thinking: &Thinking) -> Result<(), String> {
        let (game, Slot::Finished(id)) = (save.entry, &save.slot) else { return Ok(()) };
        // The moves of a hosted game may be other people's.
        let session = self.read_save(&save.path, Some(game)).ok().filter(|it| it.notes().room.is_none());
        let review = session.as_ref().and_then(|session| session.review_task()(thinking)).unwrap_or_default();
        if thinking.is_cancelled() {
            return Ok(());
        }
        let found = positions_from(id, &review, game, ZonedDateTime::now().date());
        if let Some(session) = session.as_ref().filter(|_| !found.is_empty()) {
            saves::write(session.as_ref(), &self.practice_copy(game, id), atomic::write)?;
            self.change_positions(game, |positions| {
                positions.retain(|it| it.id != *id);
                positions.extend(found);
            })?;
        }
        let reviewed = ReviewedGame {
            id: id.clone(),
            ended: save.modified.try_into().unwrap_or_default(),
            table: session.as_ref().map(|session| session.report().table).unwrap_or_default(),
            assisted: session.is_some_and(|session| session.notes().is_assisted()),
            moves: review.moves.len(),
            mistakes: review.count_mistakes(MistakeSize::Small),
        };
        self.change_learning(game, |learning| {
            learning.reviewed.retain(|it| it.id != *id);
            // The oldest go before the new one is added, so that it is kept whatever its date.
            learning.reviewed.drain(..learning.reviewed.len().saturating_sub(MOST_REVIEWS - 1));
            learning.reviewed.push(reviewed);
            learning.reviewed.sort_by_key(|it| it.ended);
        })
    }

    /// Starts the position that has been due the longest. Of several that are equally overdue, it takes the worst
    /// mistake. `only` limits the choice to one game.
    pub fn start_practice(&self, only: Option<&'static dyn GameEntry>) -> Option<Box<dyn Session>> {
        let today = ZonedDateTime::now().date();
        let positions_of = |game| self.learning(game).positions.into_iter().map(move |position| (game, position));
        let mut due: Vec<(&'static dyn GameEntry, _)> = chosen_games(only).flat_map(positions_of).collect();
        due.retain(|(_, position)| position.due <= today);
        due.sort_by(|(_, a), (_, b)| a.due.cmp(&b.due).then(b.cost.total_cmp(&a.cost)));
        due.into_iter().find_map(|(game, position)| {
            let finished = self.read_save(&self.practice_copy(game, &position.id), Some(game));
            let Some(mut session) = finished.ok().and_then(|it| it.practice(position.step, position.cost)) else {
                let _tried_again_next_time = self.change_positions(game, |all| all.retain(|it| !it.is_same(&position)));
                return None;
            };
            let (store, is_recorded) = (self.clone(), AtomicBool::new(false));
            session.track(Arc::new(PracticeProgress { store, game, position, only, is_recorded }));
            Some(session)
        })
    }

    /// Says in a sentence or two why there is nothing to practise now.
    pub fn why_no_practice(&self, only: Option<&'static dyn GameEntry>) -> String {
        match chosen_games(only).filter_map(|game| self.learning(game).next_due()).min() {
            Some(day) => tr!("There is nothing more to practise today. The next position is due on {day}.", day),
            None if only.is_some_and(|game| game.info().real_time) => {
                tr!("There is nothing to practise in a game that is played in real time. Try its lessons.")
            }
            None => tr!("There is nothing to practise. Finish a game, and your mistakes in it will be set here."),
        }
    }
}

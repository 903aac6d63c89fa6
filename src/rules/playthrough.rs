//! Keeps a position with the moves that led to it, and provides undo, redo and seeking for any game.

use std::collections::BTreeMap;
use std::time::Duration;

use super::{AddressedEvent, MAX_TICKS, Mover, Rules, Step};

/// The number of steps between remembered positions, and so the most that an undo has to replay.
const CHECKPOINT_EVERY: usize = 256;

/// The error when the moves no longer lead to the position, as after a fix to the rules. Play can still go on.
#[derive(Debug, PartialEq, Eq)]
pub struct Diverged;

type Events<R> = Vec<AddressedEvent<<R as Rules>::Event>>;

/// A game's opening position, its moves, and the position that it is at now.
#[derive(Clone, Debug)]
pub struct Playthrough<R: Rules> {
    start: R,
    position: R,
    steps: Vec<Step<R::Move>>,
    /// How many steps have been played. The steps after that many can be redone.
    cursor: usize,
    /// How many ticks of the step at the cursor have been replayed, if that step is a run of ticks.
    ticks_into_step: u32,
    /// Copies of earlier positions by their step, from which a seek replays.
    checkpoints: BTreeMap<usize, R>,
    /// The step and the position that the moves must lead to, in a resumed game whose moves have not been replayed yet.
    unchecked: Option<(usize, R)>,
    /// The earliest step that can be returned to. It is 0 unless the history has [`Diverged`].
    earliest_step: usize,
}

impl<R: Rules> Playthrough<R> {
    pub fn new(start: R) -> Self {
        let position = start.clone();
        Self {
            start,
            position,
            steps: Vec::new(),
            cursor: 0,
            ticks_into_step: 0,
            checkpoints: BTreeMap::new(),
            unchecked: None,
            earliest_step: 0,
        }
    }

    /// Continues a saved game. It trusts that the steps lead to the position, so resuming a long game costs no replay.
    pub fn resume(start: R, steps: Vec<Step<R::Move>>, cursor: usize, position: R) -> Result<Self, String> {
        if cursor > steps.len() {
            return Err("the cursor is past the last move".into());
        }
        let unchecked = Some((cursor, position.clone()));
        Ok(Self { position, steps, cursor, unchecked, ..Self::new(start) })
    }

    pub fn start(&self) -> &R {
        &self.start
    }

    pub fn position(&self) -> &R {
        &self.position
    }

    pub fn steps(&self) -> &[Step<R::Move>] {
        &self.steps
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Checks a move with [`Rules::admit`] and makes it. The steps that could have been redone are dropped.
    pub fn play(&mut self, proposed: R::Move, by: Mover) -> Result<Events<R>, R::Refusal> {
        let played = self.position.admit(proposed)?;
        let events = self.position.apply(&played)?;
        self.drop_future();
        if !self.merge_ticks(&played) {
            self.steps.push(Step { played, by });
            self.advance_cursor();
        }
        Ok(events)
    }

    /// Drops the steps that could have been redone, but keeps the ticks that a replay has already passed.
    pub fn drop_future(&mut self) {
        self.steps.truncate(self.cursor);
        self.checkpoints.split_off(&(self.cursor + 1));
        if let Some(played) = R::tick(self.ticks_into_step).filter(|_| self.ticks_into_step > 0) {
            self.steps.push(Step { played, by: Mover::Player });
            self.advance_cursor();
        }
    }

    /// Adds a run of ticks to the previous step if that is one too, and returns whether it did. It never does where a
    /// checkpoint stands between them, since that position would no longer match its step.
    fn merge_ticks(&mut self, played: &R::Move) -> bool {
        let has_checkpoint = self.checkpoints.contains_key(&self.cursor)
            || self.unchecked.as_ref().is_some_and(|(cursor, _)| *cursor == self.cursor);
        let Some(last) = self.steps.last_mut().filter(|_| !has_checkpoint) else { return false };
        let sum = R::ticks_in(&last.played).zip(R::ticks_in(played)).map(|(old, new)| old + new);
        let Some(merged) = sum.filter(|&sum| sum <= MAX_TICKS).and_then(R::tick) else { return false };
        last.played = merged;
        true
    }

    fn advance_cursor(&mut self) {
        self.cursor += 1;
        self.ticks_into_step = 0;
        if self.cursor.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.insert(self.cursor, self.position.clone());
        }
    }

    /// Returns the step that an undo leads to: the start of the player's last turn, so a bot's reply goes with it.
    pub fn undo_target(&self) -> Option<usize> {
        let last = self.steps[..self.cursor].iter().rposition(|step| step.by == Mover::Player)?;
        let is_same_turn = |step: &&Step<R::Move>| step.by == Mover::Player && !R::ends_turn(&step.played);
        Some(last - self.steps[..last].iter().rev().take_while(is_same_turn).count())
    }

    /// Returns the step that a redo leads to: the end of the player's next turn and of the bots' replies to it.
    pub fn redo_target(&self) -> Option<usize> {
        let future = self.steps.get(self.cursor..).filter(|future| !future.is_empty())?;
        let turn = future.iter().position(|step| R::ends_turn(&step.played)).map_or(future.len(), |last| last + 1);
        Some(self.cursor + turn + future[turn..].iter().take_while(|step| step.by == Mover::Bot).count())
    }

    /// Redoes one step, or as many of its ticks as pass before something happens, so that a
    /// replay is smooth. Returns the time that the ticks took too.
    pub fn step_forward(&mut self) -> Result<(Events<R>, Duration), Diverged> {
        let played = &self.steps.get(self.cursor).ok_or(Diverged)?.played;
        let (Some(ticks), Some(pace)) = (R::ticks_in(played), self.position.pace()) else {
            let events = self.position.apply(played).map_err(|_| Diverged)?;
            self.advance_cursor();
            return Ok((events, Duration::ZERO));
        };
        let count = pace.due_in.min(ticks - self.ticks_into_step);
        let events = self.position.apply(&R::tick(count).ok_or(Diverged)?).map_err(|_| Diverged)?;
        self.ticks_into_step += count;
        if self.ticks_into_step == ticks || self.position.pace().is_none() {
            self.advance_cursor();
        }
        Ok((events, pace.tick * count))
    }

    /// Goes to the position after `target` steps. On failure nothing changes.
    pub fn seek(&mut self, target: usize) -> Result<(), Diverged> {
        self.check_history();
        if target < self.earliest_step || target > self.steps.len() {
            return Err(Diverged);
        }
        let nearest = self.checkpoints.range(..=target).next_back();
        let (from, position) = nearest.map_or((0, &self.start), |(&at, position)| (at, position));
        self.position = self.replay(position.clone(), from, target)?;
        self.cursor = target;
        self.ticks_into_step = 0;
        Ok(())
    }

    /// Replays a resumed game once. If its moves do not lead to its position, the earlier steps are put out of reach.
    fn check_history(&mut self) {
        let Some((cursor, resumed)) = self.unchecked.take() else { return };
        if self.replay(self.start.clone(), 0, cursor).as_ref() != Ok(&resumed) {
            self.earliest_step = cursor;
            self.checkpoints.insert(cursor, resumed);
        }
    }

    fn replay(&mut self, mut position: R, from: usize, to: usize) -> Result<R, Diverged> {
        for index in from..to {
            position.apply(&self.steps[index].played).map_err(|_| Diverged)?;
            if (index + 1).is_multiple_of(CHECKPOINT_EVERY) {
                self.checkpoints.entry(index + 1).or_insert_with(|| position.clone());
            }
        }
        Ok(position)
    }
}

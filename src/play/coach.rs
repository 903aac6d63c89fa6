//! The contract for a game's coach.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use serde::{Deserialize, Serialize};

use super::Rules;

/// Plays and judges from a view alone, so it cannot know what its player may not.
///
/// It counts work, never time: the same view and effort give the same answer. It may keep caches
/// between calls, if they do not change the answers.
pub trait Coach<R: Rules>: Default + Send + 'static {
    /// What to do now; `None` if the game is over or the thinking was cancelled.
    fn advise(&mut self, view: &R::View, thinking: &Thinking) -> Option<Advice<R::Move>>;

    /// Weighs the move `played` between two views; `None` for one that is not worth judging.
    fn judge(
        &mut self,
        _before: &R::View,
        _played: &R::Move,
        _after: &R::View,
        _thinking: &Thinking,
    ) -> Option<Verdict<R::Move>> {
        None
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice<Move> {
    /// At least one move. A hint shows the first; autoplay and `bench` play them all, and ask
    /// again early if one is refused. In real time they include the ticks that pass meanwhile.
    pub moves: Vec<Move>,
    /// One translated sentence.
    pub why: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict<Move> {
    pub best: Move,
    /// What the choice gave away, whatever came of it: 0 for as good as the best, 1 for the game.
    pub cost: f64,
    /// What chance then did with it, where that mattered.
    pub luck: Option<Luck>,
    /// One translated sentence.
    pub why: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Luck {
    Good,
    Bad,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Effort {
    Fast,
    #[default]
    Normal,
    Deep,
}

impl Effort {
    pub const NAMES: [&str; 3] = ["fast", "normal", "deep"];

    pub fn parse(name: &str) -> Option<Self> {
        let index = Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))?;
        Some([Self::Fast, Self::Normal, Self::Deep][index])
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// How hard to think, and the line between a thinking thread and whoever waits for it.
#[derive(Clone, Debug, Default)]
pub struct Thinking {
    pub effort: Effort,
    cancelled: Arc<AtomicBool>,
    progress: Arc<AtomicU32>,
}

impl Thinking {
    pub fn new(effort: Effort) -> Self {
        Self { effort, ..Self::default() }
    }

    /// For one part of a larger job: cancelled with it, but its progress is not the job's.
    pub fn part(&self) -> Self {
        Self { progress: Arc::default(), ..self.clone() }
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    pub fn report_progress(&self, done: usize, of: usize) {
        self.progress.store((done as f32 / of.max(1) as f32).to_bits(), Ordering::Relaxed);
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        f32::from_bits(self.progress.load(Ordering::Relaxed)).into()
    }
}

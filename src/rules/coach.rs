//! The trait that a game's coach implements, and the advice that it gives.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use serde::{Deserialize, Serialize};

use super::Rules;

/// Advises on a game and judges its moves. It is given only a view, so it cannot know what its player may not.
///
/// A coach limits its search by counting work and never by the clock, so the same view and effort always give the same
/// answer. It may keep caches between calls, if they do not change the answers.
pub trait Coach<R: Rules>: Default + Send + 'static {
    /// Says what to do now. Returns `None` if the game is over or the thinking was cancelled.
    fn advise(&mut self, view: &R::View, thinking: &Thinking) -> Option<Advice<R::Move>>;

    /// Shows a review's coach how the game ended, before any move is judged. This may decide [`Verdict::luck`], but
    /// never the cost of a move.
    fn see_ending(&mut self, _last: &R::View) {}

    /// Judges the move `played`, given the views before and after it. Returns `None` for a move that is not worth
    /// judging.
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

/// What the coach recommends in a position, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice<Move> {
    /// The moves to make, of which there is at least one. A hint shows the first. Autoplay and `bench` play them all,
    /// and ask again early if one is refused. In a real-time game they include the ticks that pass meanwhile.
    pub moves: Vec<Move>,
    /// A translated sentence that says what makes this move better than the next best.
    pub why: String,
    /// A short, stable name for the kind of reason given, such as `keep-corner`. A lesson with this idea teaches it.
    pub idea: &'static str,
    /// A translated sentence that says where to look or which idea applies, without giving the move away.
    pub nudge: String,
    /// The places on the board that the reason is about. Each game numbers them in its own way.
    pub focus: Vec<usize>,
    /// The moves that the coach compared, the best first: every legal move where there are few, and otherwise the best
    /// five or so.
    pub options: Vec<RatedMove<Move>>,
}

impl<Move> Advice<Move> {
    /// Makes advice that has a reason and nothing more.
    pub fn new(moves: Vec<Move>, why: String) -> Self {
        Self { moves, why, idea: "", nudge: String::new(), focus: Vec::new(), options: Vec::new() }
    }

    /// Converts each move to another form. Returns `None` if one of them cannot be converted.
    pub fn convert<Other>(self, convert: impl Fn(Move) -> Option<Other>) -> Option<Advice<Other>> {
        let convert_all = |moves: Vec<Move>| moves.into_iter().map(&convert).collect::<Option<Vec<Other>>>();
        let convert_option =
            |RatedMove { moves, value, why }| Some(RatedMove { moves: convert_all(moves)?, value, why });
        let Self { moves, why, idea, nudge, focus, options } = self;
        let options = options.into_iter().map(convert_option).collect::<Option<_>>()?;
        Some(Advice { moves: convert_all(moves)?, why, idea, nudge, focus, options })
    }
}

/// One of the choices in a position, with the coach's opinion of it.
#[derive(Clone, Debug, PartialEq)]
pub struct RatedMove<Move> {
    /// The inputs that make this choice. Most games have one, but a Tetris placement takes several.
    pub moves: Vec<Move>,
    /// How good the choice is, from 0 to 1.
    pub value: f64,
    /// A translated sentence on what is right or wrong with it.
    pub why: String,
}

/// The coach's opinion of a move that was played.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict<Move> {
    pub best: Move,
    /// How much the choice gave away, whatever came of it: 0 for as good as the best, and 1 for the whole game.
    pub cost: f64,
    /// Whether the move turned out much better or worse than could be expected, if it did.
    pub luck: Option<Luck>,
    /// The reason, as a translated sentence.
    pub why: String,
    /// The [`Advice::idea`] behind the best move. A review links a mistake to the lesson on it.
    pub idea: &'static str,
}

/// Whether chance helped or hurt the player after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Luck {
    Good,
    Bad,
}

/// How hard a coach thinks.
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

/// Tells a coach how hard to think, and lets another thread cancel the work or read its progress.
#[derive(Clone, Debug, Default)]
pub struct Thinking {
    pub effort: Effort,
    /// Whether only the moves are wanted, as by autoplay and `bench`, so that the coach may skip its explanations.
    pub moves_only: bool,
    cancelled: Arc<AtomicBool>,
    progress: Arc<AtomicU32>,
}

impl Thinking {
    pub fn new(effort: Effort) -> Self {
        Self { effort, ..Self::default() }
    }

    /// Makes the `Thinking` for one part of a larger job. It is cancelled with the job, but has a progress of its own.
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

    /// Returns how much of the work is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        f32::from_bits(self.progress.load(Ordering::Relaxed)).into()
    }
}

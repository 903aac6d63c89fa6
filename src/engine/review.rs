//! The coach's verdict on each of a player's moves.

use serde::Serialize;

use super::{Game, Lesson};
use crate::rules::{Coach, Luck, Mover, Outcome, Step, Thinking};

/// How many moves a review names as the ones that mattered most.
const KEY_MOVES: usize = 3;

/// How much of the player's chances a move gave away, compared with the coach's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MistakeSize {
    Small,
    Medium,
    Big,
}

impl MistakeSize {
    /// Grades a [cost](crate::rules::Verdict::cost). Returns `None` for a move that is as good as the coach's.
    pub fn of(cost: f64) -> Option<Self> {
        match cost {
            0.2.. => Some(Self::Big),
            0.03.. => Some(Self::Medium),
            0.005.. => Some(Self::Small),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct JudgedMove {
    /// Its place among the player's moves, from 1. In a real-time game only the judged moves are counted.
    pub number: usize,
    /// How many steps came before it, a bot's included.
    #[serde(skip)]
    pub step: usize,
    pub played: String,
    pub best: String,
    /// `played` and `best` for people to read. A real-time game has none, since one key press says little of a choice.
    #[serde(skip)]
    pub captions: Option<[String; 2]>,
    /// How much the move gave away: 0 if it was as good as the best, and 1 for the whole game.
    pub cost: f64,
    pub luck: Option<Luck>,
    pub why: String,
    /// The name of the idea behind the best move.
    pub idea: &'static str,
    /// The name of the lesson that teaches that idea.
    pub lesson: Option<String>,
}

impl JudgedMove {
    pub fn mistake(&self) -> Option<MistakeSize> {
        MistakeSize::of(self.cost)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// The name of the game.
    pub game: &'static str,
    /// How the game ended for the player, if it has.
    pub outcome: Option<Outcome>,
    pub gave_up: bool,
    pub moves: Vec<JudgedMove>,
    /// The game's lessons, which the moves refer to by name.
    pub lessons: Vec<Lesson>,
}

impl Review {
    /// Judges the player's moves from `first_step` on, and stops early if they no longer follow the rules. The caller
    /// says how the game ended. Returns `None` if the work was cancelled.
    pub(super) fn of<G: Game>(
        mut position: G,
        steps: &[Step<G::Move>],
        first_step: usize,
        thinking: &Thinking,
    ) -> Option<Self> {
        let (mut coach, mut moves, mut number) = (G::Coach::default(), Vec::new(), 0);
        let lessons = Lesson::all_of::<G>().unwrap_or_default();
        let mut last = position.clone();
        let _ends_early_below = steps.iter().try_for_each(|step| last.apply(&step.played).map(drop));
        coach.see_ending(&last.view(last.line_viewer()));
        for (step, Step { played, by }) in steps.iter().enumerate() {
            thinking.report_progress(step, steps.len());
            let viewer = position.line_viewer();
            let before = (*by == Mover::Player && step >= first_step).then(|| position.view(viewer));
            if position.apply(played).is_err() || thinking.is_cancelled() {
                break;
            }
            let Some(before) = before else { continue };
            number += 1;
            let Some(verdict) = coach.judge(&before, played, &position.view(viewer), &thinking.part()) else {
                continue;
            };
            let lesson = lessons.iter().find(|lesson| lesson.ideas.iter().any(|idea| idea == verdict.idea));
            moves.push(JudgedMove {
                number: if G::INFO.real_time { moves.len() + 1 } else { number },
                step,
                played: G::spoken(played),
                best: G::spoken(&verdict.best),
                captions: (!G::INFO.real_time).then(|| [played, &verdict.best].map(|it| G::caption(it, &before))),
                cost: verdict.cost,
                luck: verdict.luck,
                why: verdict.why,
                idea: verdict.idea,
                lesson: lesson.map(|lesson| lesson.name.clone()),
            });
        }
        (!thinking.is_cancelled()).then(|| Self { game: G::INFO.name, moves, lessons, ..Self::default() })
    }

    /// Returns the share of the moves that were as good as the coach's.
    pub fn accuracy(&self) -> f64 {
        (self.moves.len() - self.count_mistakes(MistakeSize::Small)) as f64 / self.moves.len().max(1) as f64
    }

    /// Counts the mistakes of this size or larger.
    pub fn count_mistakes(&self, least: MistakeSize) -> usize {
        self.moves.iter().filter(|it| it.mistake() >= Some(least)).count()
    }

    pub fn count_luck(&self, luck: Luck) -> usize {
        self.moves.iter().filter(|it| it.luck == Some(luck)).count()
    }

    /// Returns the indexes in `moves` of the `count` worst mistakes, the worst first.
    pub fn costliest(&self, count: usize) -> Vec<usize> {
        let mut mistakes: Vec<usize> = (0..self.moves.len()).filter(|&at| self.moves[at].mistake().is_some()).collect();
        mistakes.sort_by(|&a, &b| self.moves[b].cost.total_cmp(&self.moves[a].cost));
        mistakes.truncate(count);
        mistakes
    }

    /// Returns the index of the last move, if it was a good choice that lost the game by chance.
    pub fn unlucky_ending(&self) -> Option<usize> {
        let last = self.moves.last().filter(|_| self.outcome == Some(Outcome::Lost) && !self.gave_up)?;
        (last.luck == Some(Luck::Bad) && last.mistake() < Some(MistakeSize::Medium)).then(|| self.moves.len() - 1)
    }

    /// Returns the indexes of the few moves that mattered most, the most important first: the worst mistakes, and the
    /// bad luck that ended the game.
    pub fn key_moves(&self) -> Vec<usize> {
        let mut indexes = self.costliest(KEY_MOVES);
        if let Some(unlucky) = self.unlucky_ending().filter(|last| !indexes.contains(last)) {
            let big_mistakes = self.count_mistakes(MistakeSize::Big).min(KEY_MOVES - 1);
            indexes.insert(big_mistakes, unlucky);
            indexes.truncate(KEY_MOVES);
        }
        indexes
    }

    /// Returns the lesson on the idea that a mistake missed.
    pub fn lesson_for(&self, judged: &JudgedMove) -> Option<&Lesson> {
        let name = judged.mistake().and(judged.lesson.as_ref())?;
        self.lessons.iter().find(|lesson| lesson.name == *name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lost_game(moves: &[(f64, Option<Luck>)]) -> Review {
        let judged = |(step, &(cost, luck)): (usize, &(f64, Option<Luck>))| JudgedMove {
            number: step + 1,
            step,
            played: String::new(),
            best: String::new(),
            captions: None,
            cost,
            luck,
            why: String::new(),
            idea: "",
            lesson: None,
        };
        Review {
            outcome: Some(Outcome::Lost),
            moves: moves.iter().enumerate().map(judged).collect(),
            ..Review::default()
        }
    }

    #[test]
    fn fatal_bad_luck_matters_more_than_any_mistake_but_a_big_one() {
        let review = lost_game(&[(0.01, None), (0.5, None), (0.1, None), (0.0, Some(Luck::Bad))]);
        assert_eq!((review.unlucky_ending(), review.key_moves()), (Some(3), vec![1, 3, 2]));
    }

    #[test]
    fn a_needless_risk_or_giving_up_is_not_bad_luck() {
        assert_eq!(lost_game(&[(0.3, Some(Luck::Bad))]).unlucky_ending(), None);
        assert_eq!(Review { gave_up: true, ..lost_game(&[(0.0, Some(Luck::Bad))]) }.unlucky_ending(), None);
    }
}

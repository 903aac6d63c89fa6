//! The coach's verdict on each of a player's moves.

use serde::Serialize;

use super::Game;
use crate::rules::{Coach, Luck, Mover, Step, Thinking};

/// A move that gave away less than this is as good as the coach's.
const NEGLIGIBLE_COST: f64 = 0.005;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct JudgedMove {
    /// Among the player's moves, from 1.
    pub number: usize,
    /// How many steps came before it, a bot's included.
    #[serde(skip)]
    pub step: usize,
    pub played: String,
    pub best: String,
    /// `played` and `best` for people to read.
    #[serde(skip)]
    pub captions: [String; 2],
    /// From 0 for as good as the best, to 1 for the game.
    pub cost: f64,
    pub luck: Option<Luck>,
    pub why: String,
    /// The name of the idea behind the best move.
    pub idea: &'static str,
}

impl JudgedMove {
    pub fn is_sound(&self) -> bool {
        self.cost < NEGLIGIBLE_COST
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    pub moves: Vec<JudgedMove>,
}

impl Review {
    /// Ends early where the moves no longer follow the rules. `None` if cancelled.
    pub(super) fn of<G: Game>(mut position: G, steps: &[Step<G::Move>], thinking: &Thinking) -> Option<Self> {
        let (mut coach, mut moves, mut number) = (G::Coach::default(), Vec::new(), 0);
        let mut last = position.clone();
        let _ends_early_below = steps.iter().try_for_each(|step| last.apply(&step.played).map(drop));
        coach.see_ending(&last.view(last.line_viewer()));
        for (step, Step { played, by }) in steps.iter().enumerate() {
            thinking.report_progress(step, steps.len());
            let viewer = position.line_viewer();
            let before = (*by == Mover::Player).then(|| position.view(viewer));
            if position.apply(played).is_err() || thinking.is_cancelled() {
                break;
            }
            let Some(before) = before else { continue };
            number += 1;
            if let Some(verdict) = coach.judge(&before, played, &position.view(viewer), &thinking.part()) {
                let captions = [played, &verdict.best].map(|it| G::caption(it, &before));
                let (played, best) = (G::spoken(played), G::spoken(&verdict.best));
                moves.push(JudgedMove {
                    number,
                    step,
                    played,
                    best,
                    captions,
                    cost: verdict.cost,
                    luck: verdict.luck,
                    why: verdict.why,
                    idea: verdict.idea,
                });
            }
        }
        (!thinking.is_cancelled()).then_some(Self { moves })
    }

    /// The share of the moves that were as good as the coach's.
    pub fn accuracy(&self) -> f64 {
        self.moves.iter().filter(|it| it.is_sound()).count() as f64 / self.moves.len().max(1) as f64
    }

    /// Places in `moves` of the few that cost most, the worst first.
    pub fn costliest(&self, count: usize) -> Vec<usize> {
        let mut faulty: Vec<usize> = (0..self.moves.len()).filter(|&index| !self.moves[index].is_sound()).collect();
        faulty.sort_by(|&a, &b| self.moves[b].cost.total_cmp(&self.moves[a].cost));
        faulty.truncate(count);
        faulty
    }

    pub fn count_luck(&self, luck: Luck) -> usize {
        self.moves.iter().filter(|it| it.luck == Some(luck)).count()
    }
}

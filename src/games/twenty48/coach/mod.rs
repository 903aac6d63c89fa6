//! The 2048 coach. A search chooses the move, and a comparison of the resulting boards explains it.

mod contrast;
mod general;
mod idea;
mod legal_move;
mod line;
mod packed;
mod search;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use contrast::Comparison;
use general::GeneralGrid;
use idea::Idea;
use legal_move::LegalMove;
use packed::PackedGrid;
use search::{MoveValues, look_ahead};

use super::rules::{Board, Twenty48, View};
use crate::i18n::{join_sentences, tr};
use crate::rules::{Advice, Coach, Direction, Effort, Luck, RatedMove, Thinking, Verdict};

/// A review first tries each move with this many times less work than a hint, because a game has thousands.
const QUICK_REVIEW_DIVISOR: u64 = 8;
/// Moves whose values differ by less than this are equally good, as far as the search can tell.
const NOISE: i64 = 1000;
/// The share of the game that spoiling the board can cost, short of any danger that the search can see.
const MOST_COST_OF_DISORDER: f64 = 0.7;
/// The fall in value that costs half of [`MOST_COST_OF_DISORDER`].
const SERIOUS_DISORDER: f64 = 25_000.0;
/// A move that is rated this highly, and shows no fault on the board, is called nearly as good as the best.
const NEARLY_AS_GOOD: f64 = 0.95;
/// A new tile is lucky or unlucky when it gains or loses this share of the game.
const NOTABLE_LUCK: f64 = 0.3;

/// Returns how many positions the search may try before it stops going deeper. A board in trouble gets more.
fn budget(effort: Effort) -> u64 {
    match effort {
        Effort::Fast => 5_000,
        Effort::Normal => 15_000,
        Effort::Deep => 40_000,
    }
}

#[derive(Default)]
pub struct Twenty48Coach;

/// Values each move on `board`, and also the board `next` that followed it, if one is given.
fn evaluate(board: &Board, next: Option<&Board>, budget: u64, thinking: &Thinking) -> Option<MoveValues> {
    let mut values = search(board, next, budget, thinking)?;
    // With more room than this, no new tile can end the game.
    if board.iter().flatten().filter(|&&tile| tile == 0).count() <= 1 {
        put_survival_first(board, &mut values);
    }
    Some(values)
}

fn is_likely_fatal(board: &Board, way: Direction) -> bool {
    LegalMove::new(board, way).is_some_and(|legal_move| legal_move.is_likely_fatal())
}

/// Ranks each move that would probably end the game at once below the best move that would not.
///
/// To the search, pulling a very large tile out of line can look as bad as losing. Making a loss cost more
/// everywhere gives lower scores, so only these moves are marked down.
fn put_survival_first(board: &Board, values: &mut MoveValues) {
    let (fatal, safe): (Vec<_>, Vec<_>) = Direction::ALL.into_iter().partition(|&way| is_likely_fatal(board, way));
    let Some(best_safe) = safe.into_iter().filter_map(|way| values.moves[way as usize]).max() else { return };
    for way in fatal {
        values.moves[way as usize] = values.moves[way as usize].map(|value| value.min(best_safe - 1));
    }
}

/// Runs the search on the packed form of the board if it fits in one, and otherwise on the general form.
fn search(board: &Board, next: Option<&Board>, budget: u64, thinking: &Thinking) -> Option<MoveValues> {
    if let Some(((grid, packed), (_, packed_next))) = PackedGrid::of(board).zip(PackedGrid::of(next.unwrap_or(board))) {
        return look_ahead(&grid, packed, next.map(|_| packed_next), budget, thinking);
    }
    let (grid, ranks) = GeneralGrid::of(board);
    look_ahead(&grid, ranks, next.map(|next| GeneralGrid::of(next).1), budget, thinking)
}

/// Returns the legal moves with their values, the best first.
fn ranking(values: &MoveValues) -> Vec<(Direction, i64)> {
    let mut ranked: Vec<_> =
        Direction::ALL.into_iter().filter_map(|way| Some((way, values.moves[way as usize]?))).collect();
    ranked.sort_by_key(|&(_, value)| Reverse(value));
    ranked
}

/// Returns the share of the game, from 0 to 1, that is given away when the value falls from `from` to `to`.
///
/// The fall is first measured against the distance to a lost game. That alone would suit a player as good as the
/// search, who can repair almost any board. People lose by the disorder that they let in long before the end, so the
/// fall is also charged for its own size.
fn share_lost(values: &MoveValues, from: i64, to: i64) -> f64 {
    let fall = (from - to).max(0) as f64;
    let danger = (fall / (from - values.lost).max(1) as f64).min(1.0);
    danger + (1.0 - danger) * MOST_COST_OF_DISORDER * fall / (fall + SERIOUS_DISORDER)
}

/// Returns the share of the game that `other` gives away beside `best`, given the fall in value between them.
fn cost(values: &MoveValues, (best, best_value): (&LegalMove, i64), (other, value): (&LegalMove, i64)) -> f64 {
    // The search understates a certain loss where the only way out wrecks the board.
    share_lost(values, best_value, value).max(other.risk(1) - best.risk(1))
}

/// Explains the best move by its contrast with the next best, and rates every legal move.
fn explain(board: &Board, values: &MoveValues) -> Option<Advice<Direction>> {
    let legal_move = |(way, value)| Some((LegalMove::new(board, way)?, value));
    let legal_moves: Vec<(LegalMove, i64)> = ranking(values).into_iter().filter_map(legal_move).collect();
    let ((best, best_value), others) = legal_moves.split_first()?;
    let comparisons: Vec<_> = others.iter().map(|(other, _)| Comparison { board, best, other }).collect();
    let contrasts: Vec<_> = comparisons.iter().map(Comparison::main_contrast).collect();
    let (idea, merit, focus) = match contrasts.first() {
        Some(main) => (main.idea, main.merit.clone(), main.focus.as_slice()),
        None => (Idea::OnlyMove, tr!("{way} is the only move.", way = best.label()), [].as_slice()),
    };
    let mut sentences = vec![merit.clone()];
    let mut options = vec![RatedMove { moves: vec![best.slide.way], value: 1.0, why: merit.clone() }];
    for (index, ((other, value), contrast)) in others.iter().zip(&contrasts).enumerate() {
        let value = 1.0 - cost(values, (best, *best_value), (other, *value));
        let is_close = contrast.idea == Idea::LookAhead && value >= NEARLY_AS_GOOD;
        let why = if is_close { tr!("{way} is nearly as good.", way = other.label()) } else { contrast.fault.clone() };
        // A move that shares the best one's merit needs its own fault told, or the reason would fit it too.
        if index == 0 || !comparisons[index].contrasts().any(|it| it.merit == merit) {
            sentences.push(why.clone());
        }
        options.push(RatedMove { moves: vec![other.slide.way], value, why });
    }
    options.sort_by(|one, two| two.value.total_cmp(&one.value));
    Some(Advice {
        moves: vec![best.slide.way],
        why: join_sentences(sentences),
        idea: idea.into(),
        nudge: idea.nudge(),
        focus: focus.iter().map(|&(row, column)| row * board.len() + column).collect(),
        options,
    })
}

impl Coach<Twenty48> for Twenty48Coach {
    fn advise(&mut self, view: &View, thinking: &Thinking) -> Option<Advice<Direction>> {
        let values = evaluate(&view.board, None, budget(thinking.effort), thinking)?;
        if thinking.moves_only {
            return ranking(&values).first().map(|&(best, _)| Advice::new(vec![best], String::new()));
        }
        explain(&view.board, &values)
    }

    fn judge(
        &mut self,
        before: &View,
        &played: &Direction,
        after: &View,
        thinking: &Thinking,
    ) -> Option<Verdict<Direction>> {
        let (board, budget) = (&before.board, budget(thinking.effort));
        let is_as_good = |values: &MoveValues| {
            let is_close = |(&(_, best), value): (&(_, i64), i64)| best - value < NOISE;
            ranking(values).first().zip(values.moves[played as usize]).is_some_and(is_close)
        };
        let mut values = evaluate(board, Some(&after.board), budget / QUICK_REVIEW_DIVISOR, thinking)?;
        // Only a hint's full search may call a move a mistake, so that a move which a hint gave is never one.
        if !is_as_good(&values) {
            values = evaluate(board, Some(&after.board), budget, thinking)?;
        }
        let ranked = ranking(&values);
        let (&(best_way, best_value), value) = (ranked.first()?, values.moves[played as usize]?);
        let (best, other) = (LegalMove::new(board, best_way)?, LegalMove::new(board, played)?);
        let luck = luck(&values, value, &other);
        if is_as_good(&values) && other.risk(1) <= best.risk(1) {
            let why = if ranked.len() == 1 {
                tr!("{way} is the only move.", way = other.label())
            } else {
                tr!("No other move was clearly better.")
            };
            return Some(Verdict { best: played, cost: 0.0, luck, why, idea: "" });
        }
        let contrast = Comparison { board, best: &best, other: &other }.main_contrast();
        let (cost, why) =
            (cost(&values, (&best, best_value), (&other, value)), join_sentences([contrast.merit, contrast.fault]));
        Some(Verdict { best: best_way, cost, luck, why, idea: contrast.idea.into() })
    }
}

/// Says whether the new tile after a move was much better or worse than its `expected` value. A move that most tiles
/// would have made fatal is never called unlucky.
fn luck(values: &MoveValues, expected: i64, played: &LegalMove) -> Option<Luck> {
    let actual = values.next?;
    if share_lost(values, actual, expected) >= NOTABLE_LUCK {
        return Some(Luck::Good);
    }
    (share_lost(values, expected, actual) >= NOTABLE_LUCK && !played.is_likely_fatal()).then_some(Luck::Bad)
}

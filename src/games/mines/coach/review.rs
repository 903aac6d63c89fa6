//! Skill apart from luck: was a move sure, a forced guess, or a needless one?

use super::super::grid::Cell;
use super::super::logic::Logic;
use super::super::moves::{Move, Verb};
use super::super::view::View;
use super::choice::Weighed;
use super::{CERTAIN, chance_text};
use crate::i18n::tr;
use crate::rules::{Luck, Thinking, Verdict};

/// The ranking of guesses is not finer than this.
const AS_GOOD_A_GUESS: f64 = 0.99;
/// A mine that was likelier than this is no bad luck. It is a half, with room for rounding.
const EVEN_ODDS: f64 = 0.5 + 1e-9;

/// Flags and marks risk nothing, and nothing is known before the first cell: those are not judged.
pub fn judge(view: &View, played: &Move, was_fatal: bool, thinking: &Thinking) -> Option<Verdict<Move>> {
    let cell = view.grid().cell(played.place).filter(|_| !view.board.is_unopened())?;
    let cells = match played.verb {
        Verb::Open => vec![cell],
        Verb::Chord => view.board.openable_around(cell),
        Verb::Flag | Verb::Mark => return None,
    };
    let sure = || Verdict { best: played.clone(), cost: 0.0, luck: None, why: tr!("It was certainly safe."), idea: "" };
    let mut logic = Logic::of(&view.board);
    let proofs = logic.find_safe();
    if cells.iter().all(|&cell| proofs.iter().any(|proof| proof.safe == cell)) {
        return Some(sure());
    }
    let weighed = Weighed::new(logic, view)?;
    let risk = weighed.puzzle.risk(&weighed.odds, &cells);
    if risk == 0.0 {
        return Some(sure());
    }
    let (best, cost, why) = weigh_guess(view, &weighed, &cells, risk, thinking)?;
    let luck = if was_fatal { (risk <= EVEN_ODDS).then_some(Luck::Bad) } else { Some(Luck::Good) };
    let best = best.map_or_else(|| played.clone(), |cell| Verb::Open.at(view.grid().place(cell)));
    Some(Verdict { best, cost, luck, why, idea: "" })
}

/// A better cell if there was one, the cost, and the reason.
fn weigh_guess(
    view: &View,
    weighed: &Weighed,
    cells: &[Cell],
    chance: f64,
    thinking: &Thinking,
) -> Option<(Option<Cell>, f64, String)> {
    let risk = chance_text(chance);
    let doubtful: Vec<Cell> = cells.iter().copied().filter(|&cell| weighed.odds.chances[cell] > 0.0).collect();
    let lone = doubtful.first().copied().filter(|_| doubtful.len() == 1);
    if lone.is_some_and(|lone| weighed.puzzle.tosses().any(|cell| cell == lone)) {
        return Some((None, 0.0, tr!("A forced guess at {risk} risk, which no number could ever settle.", risk)));
    }
    let safe = weighed.safe.first().copied();
    let best = safe.or_else(|| Some(weighed.guess(thinking)?.0))?;
    let place = view.grid().place(best);
    if chance > CERTAIN {
        return Some((Some(best), 1.0, tr!("The numbers showed that this would hit a mine.")));
    }
    if safe.is_some() {
        return Some((safe, chance, tr!("A needless guess at {risk} risk: {place} was certainly safe.", risk, place)));
    }
    let least = weighed.odds.chances[best];
    let kept = lone.map_or((1.0 - chance) / (1.0 - least), |cell| weighed.share_kept(cell, best, thinking));
    if kept >= AS_GOOD_A_GUESS {
        return Some((None, 0.0, tr!("A forced guess at {risk} risk, and as good as any.", risk)));
    }
    let why = if chance_text(least) != risk && least < chance {
        tr!(
            "A guess was forced, but this had {risk} risk and {place} only {least}.",
            risk,
            place,
            least = chance_text(least)
        )
    } else {
        tr!("A guess was forced, but {place} would have told more than this one at {risk} risk.", place, risk)
    };
    Some((Some(best), 1.0 - kept, why))
}

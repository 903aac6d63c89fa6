//! Judges a move regardless of how it turned out: it was certainly safe, a forced guess, or a needless guess.

use super::super::board::Board;
use super::super::grid::Cell;
use super::super::moves::{Move, MoveKind};
use super::super::solver::{Fact, Solver};
use super::super::view::View;
use super::analysis::Analysis;
use super::constraints::CERTAIN;
use super::hint::reason_out;
use super::idea::Idea;
use super::wording::{CellNames, chance_text, explain_reasoning, idea_of};
use crate::i18n::tr;
use crate::rules::{Luck, Thinking, Verdict};

/// Hitting a mine that was likelier than this is not bad luck. It is a half, with room for rounding.
const EVEN_ODDS: f64 = 0.5 + 1e-9;
/// How far from a cell the numbers are read, in turn, before the whole board is analysed. Almost every safe move is
/// proved close by, which keeps the review of a very large board quick.
const SEARCH_RADII: [usize; 3] = [2, 5, 12];

/// What the coach would have done in place of a move that risked a mine.
struct Alternative {
    /// A better cell to open, if there was one.
    better: Option<Cell>,
    cost: f64,
    why: String,
    idea: Idea,
}

/// Judges a move. Returns `None` for flags and marks, which risk nothing, and for the first cell, before which nothing
/// is known.
pub fn judge(view: &View, played: &Move, was_fatal: bool, thinking: &Thinking) -> Option<Verdict<Move>> {
    let cell = view.grid().cell(played.place).filter(|_| !view.board.is_unopened())?;
    let cells = match played.kind {
        MoveKind::Open => vec![cell],
        MoveKind::Chord => view.board.openable_around(cell),
        MoveKind::Flag | MoveKind::Mark => return None,
    };
    let played = played.kind.at(played.place);
    let sure = || Verdict { best: played.clone(), cost: 0.0, luck: None, why: tr!("It was certainly safe."), idea: "" };
    let is_plainly_safe = |&cell: &Cell| SEARCH_RADII.iter().any(|&radius| is_safe_within(&view.board, cell, radius));
    if !was_fatal && cells.iter().all(is_plainly_safe) {
        return Some(sure());
    }
    let analysis = Analysis::of(view)?;
    let risk = analysis.constraints.risk(&analysis.odds, &cells);
    if risk == 0.0 {
        return Some(sure());
    }
    let Alternative { better, cost, why, idea } = alternative(view, &analysis, &cells, risk, thinking)?;
    let luck = if was_fatal { (risk <= EVEN_ODDS).then_some(Luck::Bad) } else { Some(Luck::Good) };
    let best = better.map_or(played, |cell| MoveKind::Open.at(view.grid().place(cell)));
    Some(Verdict { best, cost, luck, why, idea: idea.into() })
}

/// Whether the numbers up to `radius` cells away prove a cell safe, one or two at a time.
fn is_safe_within(board: &Board, cell: Cell, radius: usize) -> bool {
    let (mut solver, centre) = Solver::near(board, cell, radius);
    loop {
        let proofs = solver.find_safe();
        if proofs.is_empty() || proofs.iter().any(|proof| proof.safe == centre) {
            return !proofs.is_empty();
        }
        for proof in proofs {
            if solver.fact(proof.safe) == Fact::Unknown {
                solver.know_safe(proof.safe);
            }
        }
    }
}

fn alternative(
    view: &View,
    analysis: &Analysis,
    cells: &[Cell],
    chance: f64,
    thinking: &Thinking,
) -> Option<Alternative> {
    let (risk, chances) = (chance_text(chance), &analysis.odds.chances);
    let doubtful: Vec<Cell> = cells.iter().copied().filter(|&cell| chances[cell] > 0.0).collect();
    let lone = doubtful.first().copied().filter(|_| doubtful.len() == 1);
    if lone.is_some_and(|lone| analysis.constraints.fifty_fifties().any(|cell| cell == lone)) {
        let why = tr!("A forced guess at {risk} risk, which no number could ever settle.", risk);
        return Some(Alternative { better: None, cost: 0.0, why, idea: Idea::FiftyFifty });
    }
    let known_mine = || tr!("The numbers showed that this would hit a mine.");
    if let Some(reasoning) = reason_out(view, analysis) {
        let fault = if chance > CERTAIN { known_mine() } else { tr!("A needless guess at {risk} risk.", risk) };
        let (why, idea) =
            (format!("{fault} {}", explain_reasoning(&view.board, &reasoning)), idea_of(&view.board, &reasoning));
        return Some(Alternative { better: Some(reasoning.safe), cost: chance.min(1.0), why, idea });
    }
    let (best, _) = analysis.guess(thinking)?;
    if chance > CERTAIN {
        return Some(Alternative { better: Some(best), cost: 1.0, why: known_mine(), idea: Idea::BestGuess });
    }
    let kept = lone.map_or((1.0 - chance) / (1.0 - chances[best]), |cell| analysis.share_kept(cell, best, thinking));
    if kept >= Analysis::AS_GOOD_A_GUESS {
        let why = tr!("A forced guess at {risk} risk, and as good as any.", risk);
        return Some(Alternative { better: None, cost: 0.0, why, idea: Idea::BestGuess });
    }
    let (place, least) = (CellNames(&view.board).cell(best), chance_text(chances[best]));
    let why = if least != risk && chances[best] < chance {
        tr!("A guess was forced, but this had {risk} risk and {place} only {least}.", risk, place, least)
    } else {
        tr!("A guess was forced, but {place} would have told more than this one at {risk} risk.", place, risk)
    };
    Some(Alternative { better: Some(best), cost: 1.0 - kept, why, idea: Idea::BestGuess })
}

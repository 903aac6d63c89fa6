//! Builds a hint for a player: the safe cell that is easiest to reason out, or else the best guess.

use std::collections::BTreeSet;

use super::super::board::Tile;
use super::super::grid::Cell;
use super::super::moves::{Move, MoveKind};
use super::super::solver::Fact;
use super::super::view::View;
use super::analysis::{Analysis, GuessReason};
use super::constraints::{CERTAIN, Odds};
use super::idea::Idea;
use super::steps::{Knowledge, Reasoning};
use super::wording::{CellNames, chance_text, explain_reasoning, idea_of};
use super::{deep_steps, moves_to_open};
use crate::i18n::{tr, trn};
use crate::rules::{Advice, RatedMove, Thinking};

/// The number of moves that a hint rates, its own included.
const MOVES_RATED: usize = 5;

/// Returns the easiest reasoning that shows some cell to be safe, or `None` if no cell is.
pub fn reason_out(view: &View, analysis: &Analysis) -> Option<Reasoning> {
    let mut knowledge = Knowledge::new(&view.board, |cell| analysis.odds.chances[cell] > CERTAIN);
    let found = knowledge.find_safe(view.focus());
    found.or_else(|| deep_steps::explain(&knowledge, &analysis.safe, view.mines, view.focus()))
}

/// Returns the hint for a game that is under way.
pub fn hint(view: &View, thinking: &Thinking) -> Option<Advice<Move>> {
    let analysis = Analysis::of(view)?;
    let (cell, mut advice) = match reason_out(view, &analysis) {
        Some(reasoning) => (reasoning.safe, sure_move(view, &reasoning)),
        None => guess(view, &analysis, thinking)?,
    };
    if view.board[cell] == Tile::Flag {
        advice.why = tr!("Take this flag off. {why}", why = advice.why);
    }
    let own = RatedMove { moves: advice.moves.clone(), value: 1.0, why: advice.why.clone() };
    advice.options = [own].into_iter().chain(rate_others(view, &analysis, cell, thinking)).collect();
    Some(advice)
}

fn advice(moves: Vec<Move>, why: String, idea: Idea) -> Advice<Move> {
    Advice { idea: idea.into(), nudge: idea.nudge(), ..Advice::new(moves, why) }
}

fn sure_move(view: &View, reasoning: &Reasoning) -> Advice<Move> {
    let (board, last) = (&view.board, &reasoning.last);
    let mut advice = if reasoning.chord_size(board) > 1 {
        let (number, cells) = (CellNames(board).number(last.numbers[0]), last.safe.len());
        let why =
            tr!("Every mine of {number} is flagged, so a chord on it opens {cells} cells at once.", number, cells);
        advice(vec![MoveKind::Chord.at(view.grid().place(last.numbers[0]))], why, Idea::Chord)
    } else {
        advice(
            moves_to_open(view, vec![reasoning.safe]),
            explain_reasoning(board, reasoning),
            idea_of(board, reasoning),
        )
    };
    // The numbers come first, and then the mines that the reasoning finds or uses.
    let numbers = reasoning.steps().flat_map(|step| &step.numbers);
    let mines: BTreeSet<&Cell> = reasoning.steps().flat_map(|step| step.needs.iter().chain(&step.mines)).collect();
    advice.focus = numbers.chain(mines).copied().collect();
    advice
}

fn guess(view: &View, analysis: &Analysis, thinking: &Thinking) -> Option<(Cell, Advice<Move>)> {
    let (cell, reason) = analysis.guess(thinking)?;
    let idea = if reason == GuessReason::FiftyFifty { Idea::FiftyFifty } else { Idea::BestGuess };
    let advice = advice(moves_to_open(view, vec![cell]), explain_guess(&analysis.odds, cell, reason), idea);
    let solver = &analysis.constraints.solver;
    Some((cell, Advice { focus: solver.around(cell, Fact::Open).collect(), ..advice }))
}

fn explain_guess(odds: &Odds, cell: Cell, reason: GuessReason) -> String {
    let safety = chance_text(1.0 - odds.chances[cell]);
    match reason {
        GuessReason::FiftyFifty => tr!("No number can ever settle this one ({safety} safe), so guess it now.", safety),
        GuessReason::Endgame { layouts, wins } => trn!(
            layouts,
            "A guess, {safety} safe. Of the {count} layout left, best play from here wins {wins}.",
            "A guess, {safety} safe. Of the {count} layouts left, best play from here wins {wins}.",
            safety,
            wins = chance_text(wins)
        ),
        GuessReason::Lookahead(score) if score.progress > 0.0 => tr!(
            "Nothing is certain. This is {safety} safe, with a {progress} chance of a sure move next.",
            safety,
            progress = chance_text(score.progress)
        ),
        _ if odds.ln_layouts.is_some() => tr!("Nothing is certain. This is {safety} safe.", safety),
        _ => tr!("There are too many layouts to count. This is about {safety} safe.", safety),
    }
}

/// Rates the safest cells other than `best`, each by the share of the winning chances that opening it keeps.
fn rate_others(view: &View, analysis: &Analysis, best: Cell, thinking: &Thinking) -> Vec<RatedMove<Move>> {
    let (grid, chances) = (view.grid(), &analysis.odds.chances);
    let is_candidate = |&cell: &Cell| cell != best && view.board[cell].can_open() && chances[cell] <= CERTAIN;
    let mut cells: Vec<Cell> = grid.cells().filter(is_candidate).collect();
    cells.sort_by_cached_key(|&cell| (chances[cell].to_bits(), grid.distance(best, cell)));
    let rate = |cell: Cell| {
        let (risk, least) = (chance_text(chances[cell]), chance_text(chances[best]));
        let is_guess = analysis.safe.is_empty();
        let value = if is_guess { analysis.share_kept(cell, best, thinking) } else { 1.0 - chances[cell] };
        let why = if chances[cell] == 0.0 {
            tr!("This is safe too.")
        } else if !is_guess {
            tr!("A needless guess at {risk} risk.", risk)
        } else if value >= Analysis::AS_GOOD_A_GUESS {
            tr!("About as good, at {risk} risk.", risk)
        } else if risk != least && chances[cell] > chances[best] {
            tr!("Riskier: {risk} against {least}.", risk, least)
        } else {
            tr!("Its risk is {risk}, but its number would tell you less.", risk)
        };
        RatedMove { moves: vec![MoveKind::Open.at(grid.place(cell))], value, why }
    };
    let mut rated: Vec<_> = cells.into_iter().take(MOVES_RATED - 1).map(rate).collect();
    rated.sort_by(|one, two| two.value.total_cmp(&one.value));
    rated
}

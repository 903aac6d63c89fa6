//! Explains the best placement by comparing it with the next best, and judges a player's placement in the same way.

use super::choice::{Choice, StackFacts};
use super::idea::{Comparer, Idea};
use super::lookahead::board::WIDTH;
use super::lookahead::placements::Placement;
use super::planner::{Planner, reachable};
use super::route::{Route, route_to};
use crate::games::tetris::moves::{Input, Move};
use crate::games::tetris::piece::Cell;
use crate::games::tetris::view::View;
use crate::i18n::tr;
use crate::rules::{Advice, RatedMove, Verdict};

/// How many placements a hint rates besides the best.
const ALTERNATIVES: usize = 4;
/// The rating of a placement halves about every time that it gives up this many lines of attack.
const LINES_TO_HALVE: f32 = 2.0;
/// The best placement comes from a wider search than the ratings do, so no other is rated as high.
const HIGHEST_OTHER_RATING: f64 = 0.97;
/// A review overlooks this much lost attack, which is within what the search itself gets wrong.
const OVERLOOKED_LINES: f32 = 1.5;
/// Giving up this many lines of attack is as bad as losing the game.
const LINES_IN_A_GAME: f32 = 40.0;

fn inputs_of(route: &Route) -> Vec<Move> {
    route.inputs.iter().copied().map(Move::Input).collect()
}

/// Returns the next best placements that the piece can reach, the best first.
fn alternatives(view: &View, planner: &Planner, best: Placement) -> Vec<(Choice, Route)> {
    let find = |first: Vec<Placement>| {
        let others = planner.search().shortlist(&first, ALTERNATIVES + 1).into_iter().filter(|it| !it.is_same(best));
        others.filter_map(|placement| route_to(view, placement)).take(ALTERNATIVES).collect::<Vec<_>>()
    };
    // Listing all that a piece can still reach is slow, and needed only once it has been held or has fallen far.
    let routes = Some(find(planner.choices())).filter(|it| it.len() == ALTERNATIVES);
    let routes = routes.unwrap_or_else(|| find(reachable(view))).into_iter();
    let mut rated: Vec<_> = routes.filter_map(|route| Some((Choice::new(planner, route.placement)?, route))).collect();
    rated.sort_by(|a, b| b.0.score.total_cmp(&a.0.score));
    rated
}

/// Returns the cells that an idea is about, each numbered `y * 10 + x`.
fn focus(idea: Idea, planner: &Planner, best: &Choice) -> Vec<usize> {
    let before = StackFacts::of(&planner.state);
    let (heights, well) = (before.shape.heights, before.shape.well);
    let cells: Vec<Cell> = match idea {
        Idea::TSpin => best.placement.piece.cells().into(),
        Idea::TSlot if best.effect.clear.lines == 0 => best.stack.slot.iter().flat_map(|it| it.piece.cells()).collect(),
        Idea::Tetris | Idea::KeepWell => (0..4).map(|up| (well as i32, heights[well] + up)).collect(),
        Idea::Downstack | Idea::UncoverHole => {
            let highest = before.shape.holed_rows.checked_ilog2().unwrap_or(0);
            let holed = (0..WIDTH).filter(|&x| before.shape.holes[x] >> highest & 1 == 1);
            holed.map(|x| (x as i32, highest as i32)).collect()
        }
        _ => Vec::new(),
    };
    cells.into_iter().map(|(x, y)| y as usize * WIDTH + x as usize).collect()
}

/// Says what sets the best choice apart. A reason that fits a worse choice too is given only as a comparison.
fn reason(comparer: &Comparer, best: &Choice, others: &[&Choice]) -> (Idea, String) {
    let worse: Vec<&Choice> = others.iter().copied().filter(|other| other.is_worse_than(best)).collect();
    let against_all = (best.leads_to_perfect_clear().then_some(Idea::PerfectClear))
        .or_else(|| comparer.deciding_idea(best, others))
        .or_else(|| comparer.deciding_idea(best, &worse));
    let against_one = || worse.iter().find_map(|&other| Some((comparer.deciding_idea(best, &[other])?, other.place())));
    if let Some(idea) = against_all {
        (idea, comparer.praise(idea, best))
    } else if let Some((idea, other)) = against_one() {
        (idea, tr!("{reason} That puts it ahead of {other}.", reason = comparer.praise(idea, best), other))
    } else if others.is_empty() {
        (Idea::Previews, tr!("The piece has nowhere better to go."))
    } else {
        (Idea::Previews, tr!("It is a close choice, and this shape fits the next pieces best."))
    }
}

/// Adds the reasons and the ratings to advice that `moves` follow `route`.
pub fn explain(view: &View, planner: &Planner, route: &Route, moves: Vec<Move>) -> Advice<Move> {
    let Some(best) = Choice::new(planner, route.placement) else {
        return Advice::new(moves, tr!("The piece has nowhere better to go."));
    };
    let (comparer, rated) = (Comparer::new(planner), alternatives(view, planner, route.placement));
    let (idea, reason) = reason(&comparer, &best, &rated.iter().map(|(choice, _)| choice).collect::<Vec<_>>());
    let place = match best.place() {
        place if route.is_tuck() => tr!("{place}, after a soft drop", place),
        place => place,
    };
    let why = if route.holds() {
        tr!("Hold, then {place}. {reason}", place, reason)
    } else {
        tr!("{place}. {reason}", place, reason)
    };
    let rate = |(other, route): &(Choice, Route)| {
        let reason = match comparer.deciding_idea(&best, &[other]) {
            Some(idea) if idea < Idea::KeepWell || other.is_worse_than(&best) => comparer.fault(idea, other),
            _ if other.is_worse_than(&best) => tr!("It fits the next pieces a little less well."),
            _ => tr!("It is about as good."),
        };
        let value = libm::exp2(f64::from((other.score - best.score) / LINES_TO_HALVE)).min(HIGHEST_OTHER_RATING);
        RatedMove { moves: inputs_of(route), value, why: tr!("{place}. {reason}", place = other.place(), reason) }
    };
    let first = RatedMove { moves: inputs_of(route), value: 1.0, why: why.clone() };
    let options = std::iter::once(first).chain(rated.iter().map(rate)).collect();
    Advice { moves, why, idea: idea.into(), nudge: idea.nudge(), focus: focus(idea, planner, &best), options }
}

/// Compares the placement that a player made with the best that the piece had when it appeared.
pub fn judge(view: &View, planner: &Planner, played: Placement) -> Option<Verdict<Move>> {
    let best = planner.best_placement(&planner.choices())?;
    let sound = |why| Verdict { best: Move::Input(Input::Drop), cost: 0.0, luck: None, why, idea: "" };
    if best.is_same(played) {
        return Some(sound(tr!("That is where the coach would put it.")));
    }
    let (best, played) = (Choice::new(planner, best)?, Choice::new(planner, played)?);
    let lost = best.score - played.score - OVERLOOKED_LINES;
    if lost <= 0.0 {
        return Some(sound(tr!("That is about as good as the coach's choice, {place}.", place = best.place())));
    }
    let comparer = Comparer::new(planner);
    let idea = comparer.deciding_idea(&best, &[&played]);
    let fault = idea.map_or_else(|| tr!("The next pieces fit badly after it."), |idea| comparer.fault(idea, &played));
    Some(Verdict {
        best: Move::Input(route_to(view, best.placement).map_or(Input::Drop, |route| route.inputs[0])),
        cost: (lost / LINES_IN_A_GAME).min(1.0).into(),
        luck: None,
        why: tr!("{fault} The coach would play {place}.", fault, place = best.place()),
        idea: idea.unwrap_or(Idea::Previews).into(),
    })
}

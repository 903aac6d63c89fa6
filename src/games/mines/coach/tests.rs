//! Tests of the Minesweeper coach. Its chances and its endgame are checked against brute force.

use proptest::prelude::*;

use super::super::board::Tile;
use super::super::grid::{Cell, Place};
use super::super::layout::Layout;
use super::super::rules::Minesweeper;
use super::analysis::Analysis;
use super::endgame::Endgame;
use super::hint::reason_out;
use super::{MinesweeperCoach, odds};
use crate::engine::conformance::start;
use crate::rules::{Coach, Dice, Effort, Luck, Outcome, Rules, Thinking, Verdict};

fn hint(game: &Minesweeper) -> (String, String) {
    let advice = MinesweeperCoach.advise(&game.seen(), &Thinking::default()).unwrap();
    (advice.moves[0].to_string(), advice.why)
}

fn verdict(game: &Minesweeper, text: &str) -> Option<Verdict<super::Move>> {
    let after = game.clone().after(text).seen();
    MinesweeperCoach.judge(&game.seen(), &Minesweeper::parse(text).unwrap(), &after, &Thinking::default())
}

#[test]
fn hints_give_the_simplest_reason() {
    for (rows, played, why) in [
        ("o*o.*.", "open 1 4", "The 1 at (1,1) touches only 1 covered cell: a mine. That fills the 1 at (1,3)"),
        ("oo../oo*./...*/....", "open 3 1", "The blank at (2,1) touches no mine"),
        ("ooooo/*..*.", "open 2 3", "1-1 pattern: every covered cell of the 1 at (1,1) also touches the 1 at (1,2)"),
        ("ooo/*.*", "open 2 2", "1-2-1 pattern from (1,1) to (1,3)"),
        ("o./o*/o*/o.", "open 1 2", "1-2-2-1 pattern from (1,1) to (4,1)"),
        ("...../...../*..../oo*../oo...", "open 3 3", "Suppose that (3,3) is a mine."),
        ("o*./...", "open 1 3", "Count the mines: 1 is left, and it is needed by the 1 at (1,1)"),
        ("oo*/oo.", "open", "No number can ever settle this one (50% safe)"),
    ] {
        let (advised, reason) = hint(&Minesweeper::drawn(rows));
        assert!(advised.starts_with(played) && reason.starts_with(why), "{rows}: {advised}: {reason}");
    }
}

#[test]
fn a_hint_shows_how_each_mine_that_it_uses_is_known() {
    let options = [("level", "expert"), ("from", "8,15")];
    let game = start::<Minesweeper>(&options, 986_146_783).unwrap().after("open 8 15");
    let advice = MinesweeperCoach.advise(&game.seen(), &Thinking::default()).unwrap();
    assert_eq!(
        advice.why,
        "The 1 at (8,16) touches only 1 covered cell: a mine. That fills the 1 at (9,16), so (10,15) is safe."
    );
    let places: Vec<_> = advice.focus.iter().map(|&cell| game.board.grid().place(cell)).collect();
    assert_eq!(places, [Place(8, 16), Place(9, 16), Place(9, 17)]);
    assert!(advice.options.len() == 5 && advice.options.is_sorted_by(|one, two| one.value >= two.value));
}

#[test]
fn a_number_with_all_its_flags_is_chorded() {
    let (advised, why) = hint(&Minesweeper::drawn("*o.*/oo..").after("flag 1 1"));
    assert!(advised.starts_with("chord") && why.contains("opens 2 cells"), "{advised}: {why}");
}

#[test]
fn a_wrong_flag_is_not_believed() {
    let (advised, why) = hint(&Minesweeper::drawn("o*o.*.").after("flag 1 4"));
    assert!(advised == "flag 1 4" && why.starts_with("Take this flag off."), "{advised}: {why}");
}

#[test]
fn a_fifty_fifty_is_followed_along_a_run_and_only_where_nothing_can_settle_it() {
    let fifty_fifties =
        |rows| Analysis::of(&Minesweeper::drawn(rows).seen()).unwrap().constraints.fifty_fifties().count();
    assert!(fifty_fifties("oo*.oo/oo.*oo/o*oo*o") > 0);
    assert_eq!(fifty_fifties("o*./.../..*"), 0);
}

#[test]
fn the_review_tells_skill_from_luck() {
    let sure = Minesweeper::drawn("o*o.*.");
    assert_eq!(verdict(&sure, "flag 1 2"), None);
    for (game, text, cost, luck, why) in [
        (&sure, "open 1 4", 0.0, None, "certainly safe"),
        (&sure, "open 1 2", 1.0, None, "would hit a mine"),
        (&sure, "open 1 6", 0.5, Some(Luck::Good), "A needless guess at 50% risk. The 1 at (1,1)"),
        (&Minesweeper::drawn("oo*/oo."), "open 1 3", 0.0, Some(Luck::Bad), "A forced guess at 50% risk"),
        (&Minesweeper::drawn("o*/..").after("flag 1 2"), "chord 1 1", 0.5, Some(Luck::Good), "had 67% risk"),
        (&Minesweeper::drawn("o*/*."), "open 1 2", 0.0, None, "A forced guess at 67% risk"),
    ] {
        let verdict = verdict(game, text).unwrap();
        let agrees = (verdict.cost - cost).abs() < 1e-9 && verdict.luck == luck && verdict.why.contains(why);
        assert!(agrees, "{text}: {verdict:?}");
    }
}

#[test]
fn the_coach_clears_every_no_guess_board_and_most_easy_ones() {
    let mut thinking = Thinking::new(Effort::Fast);
    thinking.moves_only = true;
    for (options, games, least) in [(&[("level", "expert")], 3, 3), (&[("start", "safe")], 40, 33)] {
        let is_won = |&seed: &u64| {
            let mut game: Minesweeper = start(options, seed).unwrap();
            while let Some(advice) = MinesweeperCoach.advise(&game.seen(), &thinking) {
                assert!(advice.moves.iter().take_while(|it| game.play(&it.to_string()).is_ok()).count() > 0);
            }
            game.outcome() == Some(Outcome::Won)
        };
        assert!((0..games).filter(is_won).count() >= least, "{options:?}");
    }
}

/// Makes a random board on which safe cells are open here and there, without flooding.
fn scattered(
    width: usize,
    height: usize,
    mine_in: usize,
    is_open: impl Fn(Cell, &mut Dice) -> bool,
    seed: u64,
) -> Minesweeper {
    let mut dice = Dice::new(seed);
    let mut symbol = |cell| match cell {
        0 => 'o',
        _ if dice.below(mine_in) == 0 => '*',
        _ if is_open(cell, &mut dice) => 'o',
        _ => '.',
    };
    let rows: Vec<String> = (0..height).map(|row| (0..width).map(|it| symbol(row * width + it)).collect()).collect();
    Minesweeper::drawn(&rows.join("/"))
}

#[test]
fn a_tangle_too_wide_to_count_is_estimated_and_what_is_called_safe_is_safe() {
    let game = scattered(40, 40, 3, |cell, _| cell % 2 == 0 && cell / 40 % 2 == 0, 1);
    let odds = odds(&game.seen()).unwrap();
    assert_eq!(odds.ln_layouts, None);
    for (cell, chance) in odds.chances.into_iter().enumerate() {
        assert!(if game.layout().unwrap().has_mine(cell) { chance > 0.0 } else { chance < 1.0 });
    }
}

/// Lists every layout that fits, the slow way.
fn every_layout(game: &Minesweeper) -> Vec<Layout> {
    let grid = game.board.grid();
    let covered: Vec<Cell> = grid.cells().filter(|&cell| game.board[cell].is_covered()).collect();
    let layout = |bits: u32| {
        let is_mine = |cell| covered.iter().position(|&it| it == cell).is_some_and(|at| bits >> at & 1 == 1);
        Layout::new(&grid.cells().map(is_mine).collect::<Vec<_>>())
    };
    let shows = |layout: &Layout, cell| game.board[cell] == Tile::Open(layout.number(grid, cell));
    let all = (0..1_u32 << covered.len()).filter(|bits| bits.count_ones() as usize == game.mines).map(layout);
    all.filter(|layout| grid.cells().all(|cell| covered.contains(&cell) || shows(layout, cell))).collect()
}

/// Returns in how many of the layouts best play wins, the slow way.
fn most_wins(game: &Minesweeper, layouts: &[&Layout], covered: &[Cell]) -> usize {
    let wins_by = |&cell: &Cell| {
        let rest: Vec<Cell> = covered.iter().copied().filter(|&it| it != cell).collect();
        let showing = |number| {
            let shows = |layout: &&Layout| !layout.has_mine(cell) && layout.number(game.board.grid(), cell) == number;
            most_wins(game, &layouts.iter().copied().filter(shows).collect::<Vec<_>>(), &rest)
        };
        (0..=8).map(showing).sum()
    };
    if layouts.len() <= 1 { layouts.len() } else { covered.iter().map(wins_by).max().unwrap() }
}

proptest! {
    #![proptest_config(crate::seeded_cases(40))]

    #[test]
    fn the_odds_are_those_of_listing_every_layout(seed: u64) {
        let game = scattered(4, 4, 4, |_, dice| dice.below(3) == 0, seed);
        let (layouts, odds) = (every_layout(&game), odds(&game.seen()).unwrap());
        prop_assert!((libm::exp(odds.ln_layouts.unwrap()) - layouts.len() as f64).abs() < 1e-6);
        for (cell, chance) in odds.chances.into_iter().enumerate() {
            let share = layouts.iter().filter(|layout| layout.has_mine(cell)).count() as f64 / layouts.len() as f64;
            prop_assert!((chance - share).abs() < 1e-9 && (chance == 0.0) == (share == 0.0));
        }
    }

    #[test]
    fn reasoning_is_found_for_any_safe_cell_and_every_step_is_true_and_rests_on_earlier_ones(seed: u64) {
        let game = scattered(7, 6, 4, |_, dice| dice.below(2) == 0, seed);
        let (view, analysis) = (game.seen(), Analysis::of(&game.seen()).unwrap());
        let reasoning = reason_out(&view, &analysis);
        prop_assert_eq!(reasoning.is_some(), !analysis.safe.is_empty());
        let mut found = Vec::new();
        for step in reasoning.iter().flat_map(super::steps::Reasoning::steps) {
            prop_assert!(step.needs.iter().all(|mine| found.contains(mine)));
            prop_assert!(step.mines.iter().all(|&cell| analysis.odds.chances[cell] > super::CERTAIN));
            prop_assert!(step.safe.iter().all(|cell| analysis.safe.contains(cell)));
            found.extend(&step.mines);
        }
    }

    #[test]
    fn a_review_calls_a_move_sure_exactly_when_it_is(seed: u64, cell: prop::sample::Index) {
        let game = scattered(12, 9, 5, |_, dice| dice.below(2) == 0, seed);
        let covered: Vec<Cell> = game.board.grid().cells().filter(|&it| game.board[it].is_covered()).collect();
        let (cell, odds) = (*cell.get(&covered), odds(&game.seen()).unwrap());
        let played = super::MoveKind::Open.at(game.board.grid().place(cell));
        let verdict = super::review::judge(&game.seen(), &played, false, &Thinking::new(Effort::Fast)).unwrap();
        prop_assert_eq!(verdict.luck.is_none(), odds.chances[cell] == 0.0);
    }

    #[test]
    fn the_endgame_wins_as_often_as_trying_everything(seed: u64) {
        let game = scattered(3, 2, 3, |_, _| false, seed);
        let layouts = every_layout(&game);
        prop_assume!(layouts.len() > 1);
        let wins = most_wins(&game, &layouts.iter().collect::<Vec<_>>(), &[1, 2, 3, 4, 5]);
        let mut endgame = Endgame::new(&Analysis::of(&game.seen()).unwrap().constraints, usize::MAX).unwrap();
        prop_assert!((endgame.best().unwrap().1 - wins as f64 / layouts.len() as f64).abs() < 1e-9);
    }
}

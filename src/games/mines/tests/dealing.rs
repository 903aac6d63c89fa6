//! Tests of how the mines are laid.

use proptest::prelude::*;

use super::super::coach;
use super::super::deal::Start;
use super::super::grid::{Grid, Place};
use super::super::rules::Minesweeper;
use crate::engine::Game;
use crate::engine::conformance::start;
use crate::rules::{Outcome, Rules, Viewer};

#[test]
fn a_seed_gives_the_same_mines_for_ever() {
    let mut text = String::new();
    for options in [
        &[("start", "safe")][..],
        &[("start", "zero")],
        &[("level", "expert")],
        &[("level", "expert"), ("mines", "170")],
    ] {
        let game: Minesweeper = start(options, 1).unwrap();
        let first = game.seen().start_at.unwrap();
        let rows = game.after(&format!("open {} {}", first.0, first.1)).view(Viewer::Moderator).rows();
        text = format!("{text}{options:?} from {first}\n{}\n", rows.join("\n"));
    }
    insta::assert_snapshot!(text);
}

#[test]
fn a_friend_is_shown_where_to_start_for_the_same_mines() {
    let played = start::<Minesweeper>(&[], 7).unwrap().after("open 2 8");
    let friend: Minesweeper = start(&[("from", &played.settled_options()["from"])], 7).unwrap();
    assert_eq!(friend.seen().start_at, Some(Place(2, 8)));
    assert_eq!(friend.after("open 2 8"), played);
    assert!(start::<Minesweeper>(&[("from", "2,10")], 7).unwrap_err().to_string().contains("9×9"));
}

#[test]
fn a_game_can_begin_with_its_marked_cell_open() {
    assert_eq!(start(&[("opened", "true")], 7), start::<Minesweeper>(&[], 7).map(|game| game.after("open 5 5")));
}

#[test]
fn impossible_boards_are_refused_with_the_limit_and_the_alternative() {
    for (size, mines, start_as, words) in [
        ("201x5", "5", "safe", "from 1 to 200"),
        ("3x3", "9", "safe", "at most 8 mines"),
        ("9x9", "73", "zero", "at most 72 mines with --start zero: use fewer, or --start safe"),
        ("30x16", "193", "noguess", "at most 192 mines with --start noguess: use fewer, or --start zero"),
        ("2x4", "1", "noguess", "use --start zero"),
        ("9x9", "0", "safe", "from 1 to"),
    ] {
        let why = start::<Minesweeper>(&[("size", size), ("mines", mines), ("start", start_as)], 1).unwrap_err();
        assert!(why.to_string().contains(words), "{why}");
    }
}

/// Opens only what exact counting proves safe, which is independent of how boards are made.
fn is_won_without_a_guess(mut game: Minesweeper) -> bool {
    let grid = game.board.grid();
    while game.outcome().is_none() {
        let odds = coach::odds(&game.seen()).unwrap();
        let safe: Vec<_> = grid.cells().filter(|&it| game.board[it].is_covered() && odds.chances[it] == 0.0).collect();
        if safe.is_empty() {
            return false;
        }
        for place in safe.into_iter().map(|cell| grid.place(cell)) {
            let _flooded_already = game.play(&format!("open {} {}", place.0, place.1));
        }
    }
    game.outcome() == Some(Outcome::Won)
}

proptest! {
    #![proptest_config(crate::seeded_cases(40))]

    #[test]
    fn the_first_cell_is_never_a_mine_however_full_the_board(
        width in 1..12_usize, height in 1..12_usize, first: prop::sample::Index, seed: u64,
    ) {
        let grid = Grid::new(width, height);
        let first = first.index(grid.area());
        for start in [Start::Safe, Start::Zero] {
            let layout = start.deal(grid, start.most_mines(grid), first, seed).unwrap();
            prop_assert!(layout.fits(grid, start.most_mines(grid)) && !layout.has_mine(first));
            prop_assert!(start == Start::Safe || layout.number(grid, first) == 0);
        }
    }

    #[test]
    fn no_guess_boards_fall_to_reasoning_from_any_first_cell(
        width in 5..13_usize, height in 5..10_usize, percent in 10..36_usize, first: prop::sample::Index, seed: u64,
    ) {
        let (size, mines) = (format!("{width}x{height}"), (width * height * percent / 100).to_string());
        let game: Minesweeper = start(&[("size", &size), ("mines", &mines)], seed).unwrap();
        let first = game.board.grid().place(first.index(width * height));
        let game = game.after(&format!("open {} {}", first.0, first.1));
        prop_assert!(is_won_without_a_guess(game));
    }
}

use proptest::prelude::*;

use super::super::options::parse_board;
use super::super::rules::{Board, View, slide};
use super::search::Grid;
use super::{Expectimax, Packed, Wide, outlook, ranking, reason};
use crate::engine::conformance::start;
use crate::games::twenty48::Twenty48;
use crate::rules::Direction::{self, Down, Left, Right, Up};
use crate::rules::{Coach, Effort, Luck, Rules, Thinking, Verdict};

/// Sliding right leaves one cell, where any tile ends the game; sliding up lines up the 32s.
const TIGHT: &str = "8,16,128,0/64,4,32,64/8,256,512,32/2,4,1024,64";

fn view(board: &str) -> View {
    View { board: parse_board(board).unwrap(), score: 0, moves: 0 }
}

fn judge(before: &str, played: Direction, after: &str) -> Verdict<Direction> {
    Expectimax.judge(&view(before), &played, &view(after), &Thinking::new(Effort::Fast)).unwrap()
}

#[test]
fn each_kind_of_reason_is_true_of_its_board() {
    for (board, way, why) in [
        ("2,4,8/4,8,2/0,0,0", Down, "the only move"),
        (TIGHT, Up, "against 100% for Right"),
        ("64,64,0/2,0,0/0,0,0", Left, "two 64s into 128"),
        ("64,0,32/2,32,4/0,0,0", Left, "two 32s side by side"),
        ("0,64,0/0,2,0/0,0,0", Left, "takes 64 to a corner"),
        ("64,8,0/0,2,0/0,0,0", Left, "keeps 64 in its corner; Right would"),
        ("2,2,0/4,4,0/0,0,0", Left, "merges 2 pairs"),
        ("0,8,4/0,0,2/0,0,0", Left, "in order of size"),
    ] {
        let given = reason::explain(&view(board).board, way, &Direction::ALL);
        assert!(given.contains(why), "{board}: {given}");
    }
}

#[test]
fn a_fatal_move_costs_the_game_and_the_best_costs_nothing() {
    let fatal = judge(TIGHT, Right, "2,8,16,128/64,4,32,64/8,256,512,32/2,4,1024,64");
    assert!(fatal.best == Up && fatal.cost > 0.99 && fatal.luck.is_none(), "{fatal:?}");
    let sound = judge("64,64,0/2,0,0/0,0,0", Left, "128,0,0/2,0,0/0,0,2");
    assert!(sound.cost < 0.005, "{sound:?}");
}

#[test]
fn pulling_large_tiles_out_of_line_is_better_than_losing() {
    // Up keeps the top row, and nine new tiles in ten then end the game.
    let board = "8,2048,4096,8192/4,64,4,16/8,2,16,32/64,2,4,64";
    assert_eq!(Expectimax.advise(&view(board), &Thinking::new(Effort::Fast)).unwrap().moves, [Down]);
}

#[test]
fn the_one_tile_in_ten_that_ends_the_game_is_bad_luck() {
    let before = "0,16,8,2/256,128,64,32/8,16,8,2/256,128,64,32";
    let after = |tile| format!("16,8,2,{tile}/256,128,64,32/8,16,8,2/256,128,64,32");
    assert_eq!(judge(before, Left, &after(4)).luck, Some(Luck::Bad));
    assert_ne!(judge(before, Left, &after(2)).luck, Some(Luck::Bad));
}

#[test]
fn the_nine_tiles_in_ten_that_end_the_game_are_not() {
    let verdict = judge("2,8,4/8,32,2/2,4,0", Down, "2,8,2/8,32,4/2,4,2");
    assert!(verdict.cost > 0.8 && verdict.luck.is_none(), "{verdict:?}");
}

#[test]
fn tiles_past_32768_are_merged_and_the_largest_overflow_nothing() {
    let thinking = Thinking::new(Effort::Fast);
    let advice = Expectimax.advise(&view("32768,32768,8,4/2,4,16,2/4,2,4,8/2,4,2,0"), &thinking).unwrap();
    assert!(advice.why.contains("65536"), "{advice:?}");
    let huge = View { board: vec![[1 << 60, 2, 1 << 59, 0].repeat(2); 8], score: 0, moves: 0 };
    let advice = Expectimax.advise(&huge, &thinking).unwrap();
    assert!(slide(&huge.board, advice.moves[0]).is_some());
}

#[test]
fn a_finished_game_or_a_cancelled_thought_gives_no_advice() {
    let thinking = Thinking::new(Effort::Fast);
    assert_eq!(Expectimax.advise(&view("2,4,2/4,8,4/2,16,2"), &thinking), None);
    thinking.cancel();
    assert_eq!(Expectimax.advise(&view(TIGHT), &thinking), None);
}

#[test]
fn even_the_shallowest_search_outlasts_random_play() {
    let mut game: Twenty48 = start(&[], 1).unwrap();
    for _ in 0..400 {
        let ways = ranking(&outlook(&game.board, None, 1, &Thinking::default()).unwrap());
        game.apply(&ways[0]).unwrap();
    }
}

fn boards(side: usize, ranks: u32) -> impl Strategy<Value = Board> {
    let tile = prop_oneof![0..3_u32, 0..ranks].prop_map(|rank| (1_u64 << rank) & !1);
    prop::collection::vec(prop::collection::vec(tile, side), side)
}

proptest! {
    #![proptest_config(crate::seeded_cases(150))]

    #[test]
    fn the_wide_grid_slides_as_the_rules_do(board in (3..=8_usize).prop_flat_map(|side| boards(side, 20))) {
        let (grid, ranks) = Wide::of(&board);
        let expected = Direction::ALL.map(|way| slide(&board, way).map_or(ranks, |(slid, _)| Wide::of(&slid).1));
        prop_assert_eq!(grid.slides(ranks), expected);
    }

    #[test]
    fn the_packed_grid_agrees_with_the_rules_and_the_wide_grid(board in boards(4, 12)) {
        let ((grid, bits), (wide, ranks)) = (Packed::of(&board).unwrap(), Wide::of(&board));
        let packed = |way| slide(&board, way).map_or(bits, |(slid, _)| Packed::of(&slid).unwrap().1);
        prop_assert_eq!(grid.slides(bits), Direction::ALL.map(packed));
        prop_assert_eq!(grid.worth(bits), wide.worth(ranks));
        prop_assert_eq!(grid.arrivals(bits).count(), board.iter().flatten().filter(|&&tile| tile == 0).count());
    }
}

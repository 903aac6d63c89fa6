//! Tests of the 2048 coach's search, reasons and reviews.

use proptest::prelude::*;

use super::super::options::parse_board;
use super::super::rules::{Board, View, slide};
use super::contrast::Comparison;
use super::legal_move::LegalMove;
use super::search::Grid;
use super::{GeneralGrid, PackedGrid, Twenty48Coach, evaluate, ranking};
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
    Twenty48Coach.judge(&view(before), &played, &view(after), &Thinking::new(Effort::Fast)).unwrap()
}

#[test]
fn each_kind_of_reason_is_true_of_its_board() {
    for (board, best, other, words) in [
        (TIGHT, Up, Right, "Right gets stuck 100% of the time"),
        ("64,8,0/0,2,0/0,0,0", Left, Right, "keeps 64 in its corner"),
        ("0,64,0/0,2,0/0,0,0", Left, Down, "puts 64 in a corner"),
        ("2,0,0/4,2,0/128,64,0", Right, Up, "Up pulls 64 away"),
        ("2,0,0/4,2,0/128,64,0", Right, Up, "64 beside 128"),
        ("0,0,0,0/0,0,0,0/2,2,4,2/128,64,32,16", Up, Left, "the two 2s can still merge later"),
        (TIGHT, Up, Right, "Right leaves row 4 out of order"),
        ("0,0,2/0,0,0/128,64,0", Down, Left, "leaves row 3 full"),
        ("64,64,0/2,0,0/0,0,0", Left, Down, "two 64s into 128"),
        ("0,0,0,0/0,0,0,0/0,8,8,0/256,128,64,32", Left, Right, "new 16 nearer to 256"),
        ("64,0,32/2,32,4/0,0,0", Left, Down, "two 32s in line"),
        ("0,0,0/0,2,0/64,0,32", Left, Down, "a 2 trapped between 64 and 32"),
        ("0,0,0,0/8,2,0,4/4,8,16,32/512,256,128,64", Right, Left, "Left risks a forced lift: 18%"),
        ("4,8,0/256,128,64/2,0,0", Right, Down, "Right clears the way for 256"),
        ("2,2,0/4,4,0/0,0,0", Left, Down, "leaves 7 cells free"),
    ] {
        let board = view(board).board;
        let (best, other) = (LegalMove::new(&board, best).unwrap(), LegalMove::new(&board, other).unwrap());
        let comparison = Comparison { board: &board, best: &best, other: &other };
        let told: Vec<String> = comparison.contrasts().map(|it| it.merit + &it.fault).collect();
        assert!(told.iter().any(|it| it.contains(words)), "{words}: {told:?}");
    }
}

#[test]
fn a_hint_rates_every_legal_move_and_tells_what_is_wrong_with_the_next_best() {
    let advice = Twenty48Coach.advise(&view("4,2,0,0/8,4,0,0/16,8,2,2/1024,512,4,2"), &Thinking::default()).unwrap();
    assert_eq!((advice.options.len(), &advice.options[0].moves), (4, &advice.moves));
    assert!(advice.options.is_sorted_by(|one, two| one.value >= two.value));
    assert!(advice.why.contains(&advice.options[1].why), "{advice:?}");
}

#[test]
fn pulling_the_largest_tile_from_its_corner_is_a_mistake_long_before_it_is_fatal() {
    let verdict = judge("0,0,0,0/0,0,0,0/4,8,2,0/512,128,64,16", Up, "4,8,2,16/512,128,64,0/0,0,0,0/2,0,0,0");
    assert!(verdict.cost > 0.2 && verdict.idea == "keep-corner", "{verdict:?}");
}

#[test]
fn a_fatal_move_costs_the_game_and_the_best_costs_nothing() {
    let fatal = judge(TIGHT, Right, "2,8,16,128/64,4,32,64/8,256,512,32/2,4,1024,64");
    assert!(fatal.best == Up && fatal.cost > 0.99 && fatal.luck.is_none(), "{fatal:?}");
    let sound = judge("64,64,0/2,0,0/0,0,0", Left, "128,0,0/2,0,0/0,0,2");
    assert!(sound.cost < 0.02, "{sound:?}");
}

#[test]
fn pulling_large_tiles_out_of_line_is_better_than_losing() {
    // Up keeps the top row, and nine new tiles in ten then end the game.
    let board = "8,2048,4096,8192/4,64,4,16/8,2,16,32/64,2,4,64";
    assert_eq!(Twenty48Coach.advise(&view(board), &Thinking::new(Effort::Fast)).unwrap().moves, [Down]);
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
    let advice = Twenty48Coach.advise(&view("32768,32768,8,4/2,4,16,2/4,2,4,8/2,4,2,0"), &thinking).unwrap();
    assert!(advice.why.contains("65536"), "{advice:?}");
    let huge = View { board: vec![[1 << 60, 2, 1 << 59, 0].repeat(2); 8], score: 0, moves: 0 };
    let advice = Twenty48Coach.advise(&huge, &thinking).unwrap();
    assert!(slide(&huge.board, advice.moves[0]).is_some());
}

#[test]
fn a_finished_game_or_a_cancelled_thought_gives_no_advice() {
    let thinking = Thinking::new(Effort::Fast);
    assert_eq!(Twenty48Coach.advise(&view("2,4,2/4,8,4/2,16,2"), &thinking), None);
    thinking.cancel();
    assert_eq!(Twenty48Coach.advise(&view(TIGHT), &thinking), None);
}

#[test]
fn even_the_shallowest_search_outlasts_random_play() {
    let mut game: Twenty48 = start(&[], 1).unwrap();
    for _ in 0..400 {
        let ways = ranking(&evaluate(&game.board, None, 1, &Thinking::default()).unwrap());
        game.apply(&ways[0].0).unwrap();
    }
}

fn boards(side: usize, ranks: u32) -> impl Strategy<Value = Board> {
    let tile = prop_oneof![0..3_u32, 0..ranks].prop_map(|rank| (1_u64 << rank) & !1);
    prop::collection::vec(prop::collection::vec(tile, side), side)
}

proptest! {
    #![proptest_config(crate::seeded_cases(150))]

    #[test]
    fn the_general_grid_slides_as_the_rules_do(board in (3..=8_usize).prop_flat_map(|side| boards(side, 20))) {
        let (grid, ranks) = GeneralGrid::of(&board);
        let expected = Direction::ALL.map(|way| slide(&board, way).map_or(ranks, |(slid, _)| GeneralGrid::of(&slid).1));
        prop_assert_eq!(grid.slides(ranks), expected);
    }

    #[test]
    fn the_packed_grid_agrees_with_the_rules_and_the_general_grid(board in boards(4, 12)) {
        let ((grid, bits), (general, ranks)) = (PackedGrid::of(&board).unwrap(), GeneralGrid::of(&board));
        let packed = |way| slide(&board, way).map_or(bits, |(slid, _)| PackedGrid::of(&slid).unwrap().1);
        prop_assert_eq!(grid.slides(bits), Direction::ALL.map(packed));
        prop_assert_eq!(grid.static_value(bits), general.static_value(ranks));
        prop_assert_eq!(grid.new_tiles(bits).count(), board.iter().flatten().filter(|&&tile| tile == 0).count());
    }
}

//! Tests of the rules, the screen and the spoken form of 2048.

use std::time::Duration;

use proptest::prelude::*;

use super::rules::{Twenty48, slide};
use super::screen::tile_text;
use crate::engine::conformance::screen::TestScreen;
use crate::engine::conformance::{RandomPlay, Variant, start};
use crate::engine::{Game, Multiplayer};
use crate::rules::{Dice, Direction, GameResult, Outcome, Rules, Viewer};
use crate::ui::Size;

impl RandomPlay for Twenty48 {
    const VARIANTS: &'static [Variant] = &[&[], &[("size", "3")], &[("size", "8")]];

    fn random_move(&self, dice: &mut Dice) -> String {
        dice.pick(&Direction::ALL).unwrap().to_string()
    }

    fn with_other_secret(&self, dice: &mut Dice) -> Option<Self> {
        Some(Self { dice: Dice::new(dice.roll()), ..self.clone() })
    }
}

fn game(board: &str) -> Twenty48 {
    start(&[("board", board)], 1).unwrap()
}

#[test]
fn a_tile_merges_once_a_move_and_from_the_far_end() {
    for (row, way, after, points) in [
        ([2, 2, 2, 2], Direction::Left, [4, 4, 0, 0], 8),
        ([8, 8, 16, 0], Direction::Left, [16, 16, 0, 0], 16),
        ([2, 0, 2, 4], Direction::Left, [4, 4, 0, 0], 4),
        ([4, 4, 4, 0], Direction::Left, [8, 4, 0, 0], 8),
        ([4, 4, 4, 0], Direction::Right, [0, 0, 4, 8], 8),
        ([32768, 32768, 0, 0], Direction::Left, [65536, 0, 0, 0], 65536),
    ] {
        let (board, slide) = slide(&vec![row.to_vec(), vec![0; 4], vec![0; 4], vec![0; 4]], way).unwrap();
        assert_eq!((&board[0][..], slide.points), (&after[..], points));
    }
}

#[test]
fn only_a_board_with_no_move_is_over_and_2048_makes_it_a_win() {
    assert_eq!(game("2,4,2/4,8,4/2,16,16").outcome(), None);
    assert_eq!(game("2048,4,2/4,8,4/2,16,0").outcome(), None);
    assert_eq!(game("2,4,2/4,8,4/2,16,2").outcome(), Some(Outcome::Lost));
    assert_eq!(game("2048,4,2/4,8,4/2,16,2").outcome(), Some(Outcome::Won));
}

#[test]
fn new_tiles_fall_anywhere_and_one_in_ten_is_a_four() {
    let (mut by_cell, mut fours) = ([0; 16], 0);
    for seed in 0..4000 {
        let mut game = Twenty48 { board: vec![vec![0; 4]; 4], score: 0, moves: 0, dice: Dice::new(seed) };
        game.add_tile();
        let (cell, &tile) = game.board.iter().flatten().enumerate().find(|(_, tile)| **tile != 0).unwrap();
        by_cell[cell] += 1;
        fours += i32::from(tile == 4);
    }
    assert!(by_cell.iter().all(|count| (190..310).contains(count)) && (330..470).contains(&fours));
}

#[test]
fn a_bad_board_is_refused_with_its_fault() {
    for (board, fault) in
        [("2,2/2,2", "square"), ("3,0,0/0,0,0/0,0,0", "3 is not"), ("2,x", "\"x\""), ("0,0,0/0,0,0/0,0,0", "one tile")]
    {
        assert!(start::<Twenty48>(&[("board", board)], 1).unwrap_err().to_string().contains(fault), "{board}");
    }
}

#[test]
fn every_tile_fits_the_smallest_cell() {
    assert_eq!([tile_text(16384, 4), tile_text(131_072, 8), tile_text(1 << 60, 4)], ["16k", "131072", "2^60"]);
    assert!((1..=60).all(|power| tile_text(1 << power, 4).len() <= 4));
}

#[test]
fn a_tile_has_its_number_once_in_big_digits_or_in_small() {
    let mut game = TestScreen::new::<Twenty48>(&[("board", "16384,0,0/0,0,0/0,0,0")], 1);
    for (room, is_big) in [(Size::new(62, 25), false), (Size::new(72, 31), true)] {
        game.screen_mut().context_mut().board = room;
        let picture = game.picture();
        assert_eq!(
            (picture.matches("16384").count(), picture.contains('█')),
            (usize::from(!is_big), is_big),
            "{picture}"
        );
    }
}

#[test]
fn a_seed_gives_the_same_game_for_ever() {
    let mut game = TestScreen::new::<Twenty48>(&[], 1);
    game.press("Left j D w a s l k Left Down");
    let board = [[0, 2, 0, 0], [0, 0, 0, 0], [4, 0, 4, 0], [4, 8, 2, 0]];
    assert_eq!(game.session().view().json(), serde_json::json!({"board": board, "score": 28, "moves": 10}));
}

#[test]
fn making_2048_secures_a_win_and_mends_an_old_loss() {
    for (board, outcome) in [("2048,0,0/0,0,0/0,0,0", Outcome::Won), ("1024,0,0/0,0,0/0,0,0", Outcome::Lost)] {
        let (id, ended, report) = (String::new(), jiff::Timestamp::UNIX_EPOCH, game(board).report(Duration::ZERO));
        let fields = serde_json::json!({
            "id": id, "ended": ended, "outcome": "lost", "clock_ms": 0, "assisted": false, "report": report,
        });
        let mut result: GameResult = serde_json::from_value(fields).unwrap();
        Twenty48::correct_result(&mut result);
        assert_eq!((result.outcome, game(board).is_win_secured()), (outcome, outcome == Outcome::Won));
    }
}

#[test]
fn the_score_shows_what_the_last_move_added() {
    let mut game = TestScreen::new::<Twenty48>(&[("board", "8,8,0/0,0,0/0,0,0")], 1);
    game.press("Left");
    assert!(game.picture().contains("Score +16 16"));
    game.press("Down");
    assert!(game.picture().contains("Score 16"));
}

#[test]
fn a_move_is_told_as_its_merges_its_new_tile_and_the_rows_that_changed() {
    let before = game("0,0,0,0/0,0,0,0/2,2,8,8/4,2,0,0").view(Viewer::Public);
    let after = super::View { score: 20, ..game("0,0,0,0/0,0,0,2/4,16,0,0/4,2,0,0").view(Viewer::Public) };
    assert_eq!(Twenty48::describe(&before)[0], "Row 1: all empty.");
    assert_eq!(
        Twenty48::describe_change(&before, &after),
        ["Merged into 16, 4. New 2 at row 2, column 4.", "Row 2: empty 3 times, 2. Row 3: 4, 16, empty, empty."]
    );
}

#[test]
fn a_view_from_another_machine_must_hold_a_playable_board() {
    let is_valid = |board| {
        let view = serde_json::json!({"board": board, "score": 0, "moves": 0});
        Twenty48::is_valid_view(&serde_json::from_value(view).unwrap())
    };
    assert!(is_valid(vec![vec![2; 4]; 4]) && !is_valid(vec![vec![1; 4]; 4]) && !is_valid(vec![vec![2; 3]; 4]));
}

proptest! {
    #![proptest_config(crate::seeded_cases(300))]

    #[test]
    fn sliding_keeps_the_sum(powers in prop::collection::vec(0..4_u32, 16), way in 0..4_usize) {
        let board: Vec<Vec<u64>> = powers.chunks(4).map(|row| row.iter().map(|power| (1 << power) & !1).collect()).collect();
        if let Some((slid, _)) = slide(&board, Direction::ALL[way]) {
            prop_assert_eq!(slid.iter().flatten().sum::<u64>(), board.iter().flatten().sum::<u64>());
        }
    }
}

use proptest::prelude::*;

use super::{cells, game, game_at, play, view};
use crate::engine::Game;
use crate::engine::conformance::{RandomPlay, start};
use crate::games::tetris::Tetris;
use crate::games::tetris::dealer::{Dealer, Queue};
use crate::games::tetris::event::{Refusal, TopOut};
use crate::games::tetris::falling::{Gravity, Spin};
use crate::games::tetris::mode::Mode;
use crate::games::tetris::moves::{Input, Move};
use crate::games::tetris::piece::{Facing, Kind, Piece};
use crate::games::tetris::scoring::Totals;
use crate::rules::{Dice, Outcome, Rank, Rules};

#[test]
fn pieces_appear_flat_and_centred_and_fall_a_row_at_once() {
    assert_eq!(cells(&game("T", "")), [[0, 5], [1, 4], [1, 5], [1, 6]]);
    assert_eq!(cells(&game("I", "")), [[1, 4], [1, 5], [1, 6], [1, 7]]);
    assert_eq!(cells(&game("O", "")), [[0, 5], [0, 6], [1, 5], [1, 6]]);
    assert_eq!(cells(&game("S", "")), [[0, 5], [0, 6], [1, 4], [1, 5]]);
    assert_eq!(cells(&game("J", "")), [[0, 4], [1, 4], [1, 5], [1, 6]]);
    assert_eq!(cells(&game("L", &"....#..... ".repeat(20))), [[-1, 6], [0, 4], [0, 5], [0, 6]]);
}

#[test]
fn the_queue_comes_first_and_then_bags_of_all_seven() {
    let mut dealer = Dealer::new(Queue::try_from("t, t".to_owned()).unwrap(), Dice::new(5));
    assert_eq!([dealer.deal(), dealer.deal()], [Kind::T; 2]);
    for _ in 0..20 {
        let mut bag = [(); 7].map(|()| dealer.deal());
        bag.sort();
        assert_eq!(bag, Kind::ALL);
    }
}

#[test]
fn kicks_follow_both_tables() {
    let table = [
        (Kind::J, "0R 2R", [(-1, 0), (-1, 1), (0, -2), (-1, -2)]),
        (Kind::L, "R0 R2", [(1, 0), (1, -1), (0, 2), (1, 2)]),
        (Kind::S, "0L 2L", [(1, 0), (1, 1), (0, -2), (1, -2)]),
        (Kind::T, "L0 L2", [(-1, 0), (-1, -1), (0, 2), (-1, 2)]),
        (Kind::I, "0R L2", [(-2, 0), (1, 0), (-2, -1), (1, 2)]),
        (Kind::I, "R0 2L", [(2, 0), (-1, 0), (2, 1), (-1, -2)]),
        (Kind::I, "R2 0L", [(-1, 0), (2, 0), (-1, 2), (2, -1)]),
        (Kind::I, "2R L0", [(1, 0), (-2, 0), (1, -2), (-2, 1)]),
    ];
    for (kind, turns, offsets) in table {
        for turn in turns.split(' ') {
            let facing = |at: usize| Facing::Up.turned("0R2L".find(&turn[at..=at]).unwrap());
            let tried = Piece { kind, facing: facing(0), x: 0, y: 0 }.kicks(facing(1)).map(|it| (it.x, it.y));
            assert_eq!((tried[0], &tried[1..]), ((0, 0), &offsets[..]), "{kind:?} {turn}");
        }
    }
}

#[test]
fn an_i_kicks_off_the_wall_and_an_o_stays_put() {
    let mut long = game("I", "");
    play(&mut long, "cw, left*5, cw");
    assert_eq!(cells(&long), [[2, 1], [2, 2], [2, 3], [2, 4]]);
    let mut square = game("O", "");
    play(&mut square, "left*4, cw");
    assert_eq!(cells(&square), [[0, 1], [0, 2], [1, 1], [1, 2]]);
    assert_eq!(square.apply(&Move::Input(Input::Left)), Err(Refusal::Blocked(Input::Left)));
}

#[test]
fn hold_is_once_a_piece_and_brings_it_back_as_new() {
    let mut game = game("TSZ", "");
    play(&mut game, "cw, left, hold");
    assert_eq!((view(&game).hold, game.well.falling.piece.kind), (Some(Kind::T), Kind::S));
    assert_eq!(game.apply(&Move::Input(Input::Hold)), Err(Refusal::HeldAlready));
    play(&mut game, "drop, hold");
    assert_eq!((view(&game).hold, cells(&game)), (Some(Kind::Z), [[0, 5], [1, 4], [1, 5], [1, 6]]));
}

#[test]
fn gravity_follows_the_curve_up_to_level_20() {
    for level in 1..=20 {
        let seconds = (0.8 - 0.007 * f64::from(level - 1)).powi(level - 1);
        assert!((Gravity::at(level as u64).time_a_row().as_secs_f64() - seconds).abs() < 1e-7);
    }
    assert_eq!(Gravity::at(35), Gravity::at(20));
    for (level, ticks, row) in [(1, 59, 1), (1, 60, 2), (5, 213, 10), (5, 214, 11), (20, 1, 20)] {
        let mut game = game_at(Mode::Marathon, level, "I", "");
        play(&mut game, &format!("tick {ticks}"));
        assert_eq!(cells(&game)[0][0], row, "level {level}");
    }
}

fn ticks_to_lock(game: &Tetris) -> u32 {
    let locked = |&ticks: &u32| {
        let mut game = game.clone();
        play(&mut game, &format!("tick {ticks}"));
        game.well.totals.pieces > 0
    };
    (1..200).find(locked).unwrap()
}

#[test]
fn fifteen_moves_renew_the_lock_delay_and_a_lower_row_renews_those() {
    let mut game = game("O", "...#######");
    play(&mut game, "down*18");
    assert_eq!(ticks_to_lock(&game), 30);
    play(&mut game, &["tick 29, right, tick 29, left"; 7].join(", "));
    play(&mut game, "tick 29, left");
    assert_eq!(ticks_to_lock(&game), 30);
    play(&mut game, "tick 20, left");
    assert_eq!(ticks_to_lock(&game), 10);
    play(&mut game, "left, down, tick 20, left");
    assert_eq!(ticks_to_lock(&game), 30);
}

#[test]
fn floor_kicks_cannot_keep_a_piece_up_for_ever() {
    let mut game = game("T", "");
    play(&mut game, "down*19");
    for _ in 0..20 {
        for text in ["cw", "ccw", "right", "tick 60"] {
            let _refused = game.apply(&Tetris::parse(text).unwrap());
        }
    }
    assert!(game.well.totals.pieces > 0);
}

#[test]
fn drops_score_one_and_two_a_cell() {
    let mut game = game("I", "");
    play(&mut game, "tick 60, down*3, drop");
    assert_eq!(game.score(), 3 + 2 * 15);
}

#[test]
fn clears_score_by_the_table_times_the_level() {
    let table = [
        (Spin::None, false, &[0, 100, 300, 500, 800][..]),
        (Spin::Full, false, &[400, 800, 1200, 1600]),
        (Spin::Mini, false, &[100, 200, 400]),
        (Spin::None, true, &[0, 900, 1500, 2300, 2800]),
    ];
    for (spin, perfect, points) in table {
        for (lines, points) in (0..).zip(points) {
            let mut totals = Totals::default();
            totals.add_piece(lines, spin, perfect && lines > 0, 3);
            assert_eq!(totals.score, 3 * points, "{spin:?} {lines}");
        }
    }
}

#[test]
fn only_a_plain_clear_breaks_back_to_back_and_any_pause_breaks_a_combo() {
    let mut totals = Totals::default();
    for (lines, spin, points) in [
        (4, Spin::None, 800),
        (1, Spin::Mini, 300 + 50),
        (2, Spin::Full, 1800 + 100),
        (0, Spin::Full, 400),
        (0, Spin::None, 0),
        (4, Spin::None, 1200),
        (3, Spin::None, 500 + 50),
        (4, Spin::None, 800 + 100),
    ] {
        assert_eq!(totals.add_piece(lines, spin, false, 1).iter().map(|scored| scored.1).sum::<u64>(), points);
    }
}

#[test]
fn each_award_is_named_with_its_points() {
    let mut game = game("II", &"#########. ".repeat(8));
    assert_eq!(play(&mut game, "cw, right*4, drop"), ["Tetris! +800"]);
    let log = play(&mut game, "cw, right*4, drop");
    assert_eq!(log, ["Back-to-back Tetris! +1,200", "Combo 1 +50", "Perfect clear +2,000"]);
}

#[test]
fn a_t_spin_ends_with_a_turn_among_three_corners() {
    let slot = "####...... ###...#### ####.#####";
    assert_eq!(play(&mut game("T", slot), "cw, down*18, cw, drop"), ["T-spin double +1,200"]);
    assert_eq!(play(&mut game("T", slot), "cw, drop"), ["Single +100"]);
    assert_eq!(play(&mut game("T", ".#########"), "left*3, down*18, cw, drop"), ["Mini T-spin single +200"]);
    let tower = "##........ #......... #.######## #..####### #.########";
    assert_eq!(play(&mut game("T", tower), "down*16, left*2, cw, drop"), ["T-spin triple +1,600"]);
}

#[test]
fn the_last_kick_makes_a_mini_a_full_t_spin() {
    let tower = "##........ #......... #.######## #..####### #..#######";
    assert_eq!(play(&mut game("T", tower), "down*16, left*2, cw, drop"), ["T-spin double +1,200"]);
}

#[test]
fn a_clear_scores_at_the_level_before_it() {
    let mut game = game_at(Mode::Marathon, 3, "I", "###....### #####.####");
    game.well.totals.lines = 9;
    assert_eq!(play(&mut game, "drop"), ["Single +300", "Level 4"]);
}

#[test]
fn the_game_is_lost_by_block_out_or_lock_out_and_not_before() {
    let mut blocked = game("OO", &"....#..... ".repeat(19));
    play(&mut blocked, "drop");
    assert_eq!((blocked.outcome(), view(&blocked).topped_out), (Some(Outcome::Lost), Some(TopOut::BlockOut)));
    let mut above = game("O", &".######### ".repeat(20));
    play(&mut above, "right*4, drop");
    assert_eq!((above.outcome(), view(&above).topped_out), (Some(Outcome::Lost), Some(TopOut::LockOut)));
    let mut partly = game("O", &".######### ".repeat(19));
    play(&mut partly, "right*4, drop");
    assert_eq!(partly.outcome(), None);
}

#[test]
fn each_mode_ends_at_its_own_goal() {
    for (mode, lines, outcome) in [
        (Mode::Sprint, 38, None),
        (Mode::Sprint, 39, Some(Outcome::Won)),
        (Mode::Marathon, 148, None),
        (Mode::Marathon, 149, Some(Outcome::Won)),
        (Mode::Endless, 999, None),
    ] {
        let mut game = game_at(mode, 1, "I", "###....###");
        game.well.totals.lines = lines;
        play(&mut game, "tick 7, drop");
        assert_eq!(game.outcome(), outcome);
        if mode == Mode::Sprint {
            assert_eq!(game.report(std::time::Duration::ZERO).rank, outcome.map(|_| Rank::Millis(116)));
        }
    }
    let mut ultra = game_at(Mode::Ultra, 1, "", "");
    ultra.well.totals.ticks = 7000;
    play(&mut ultra, "tick 199");
    assert_eq!(ultra.outcome(), None);
    play(&mut ultra, "tick 500");
    assert_eq!((ultra.outcome(), ultra.well.totals.ticks), (Some(Outcome::Won), 7200));
}

#[test]
fn a_seed_gives_the_same_game_save_and_view_for_ever() {
    let mut game = start::<Tetris>(&[("level", "4")], 1).unwrap();
    play(&mut game, "left*3, drop, hold, cw, right*2, drop, drop, ccw, drop, tick 100, down, cw");
    // Only what the first release wrote is pinned: its save had no figures, and its view ended sooner.
    (game.well.figures, game.well.presses) = Default::default();
    let seen = serde_json::to_string(&view(&game)).unwrap();
    let (first_fields, _added) = seen.split_once(",\"has_gravity\"").unwrap();
    insta::assert_snapshot!(format!("{}\n{first_fields}}}", ron::to_string(&game).unwrap()));
}

fn wandered(seed: u64, level: u64, moves: usize) -> Tetris {
    let (mut game, mut dice) = (start::<Tetris>(&[("level", &level.to_string())], seed).unwrap(), Dice::new(seed));
    for _ in 0..moves {
        let _refused = game.apply(&Tetris::parse(&game.random_move(&mut dice)).unwrap());
    }
    game
}

proptest! {
    #![proptest_config(crate::seeded_cases(60))]

    #[test]
    fn ticks_add_up_and_nothing_moves_before_it_is_due(seed: u64, level in 1..=20_u64, split in 1..90_u32) {
        let game = wandered(seed, level, 25);
        let after = |counts: &[u32]| counts.iter().fold(game.clone(), |mut game, &count| {
            let _over = game.apply(&Move::Tick(count));
            game
        });
        prop_assert_eq!(after(&[split, 90 - split]), after(&[90]));
        if let Some(pace) = game.pace() {
            let early = after(&[pace.due_in - 1]);
            prop_assert_eq!((early.well.falling.piece, early.well.totals.pieces), (game.well.falling.piece, game.well.totals.pieces));
        }
    }

    #[test]
    fn blocks_are_neither_made_nor_lost(seed: u64, level in 1..=20_u64) {
        let seen = view(&wandered(seed, level, 80));
        let letters = seen.field.text(40).concat().chars().filter(|&letter| letter != '.').count() as u64;
        let bits: u32 = seen.field.stack().0.iter().map(|column| column.count_ones()).sum();
        prop_assert_eq!((letters, letters + 10 * seen.totals.lines), (bits.into(), 4 * seen.totals.pieces));
    }
}

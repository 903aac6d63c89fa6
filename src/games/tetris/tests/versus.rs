use proptest::prelude::*;

use super::{field, game_at, play, view};
use crate::engine::conformance::{RandomPlay, start};
use crate::engine::{Game, Multiplayer};
use crate::games::tetris::Tetris;
use crate::games::tetris::attack::Clear;
use crate::games::tetris::event::Refusal;
use crate::games::tetris::falling::Spin;
use crate::games::tetris::mode::Mode;
use crate::games::tetris::moves::{Input, Move};
use crate::games::tetris::opponent::BotFailure;
use crate::games::tetris::view::View;
use crate::rules::{Dice, Outcome, Rules, Seat, Thinking, Viewer};

const TETRIS_READY: &str = "#......... #########. #########. #########. #########.";

fn against(opponent: &str) -> Tetris {
    start(&[("opponent", opponent), ("queue", "IOOOOOOOOOOOOOOO")], 1).unwrap()
}

fn opponent(game: &Tetris) -> View {
    *view(game).opponent.unwrap()
}

fn bot_move(game: &Tetris) -> Move {
    let seat = game.bot_to_act().unwrap();
    Tetris::bot(&game.view(Viewer::Seat(seat)), seat, &mut Dice::new(1)).unwrap()
}

/// Drops pieces in the middle until the round is lost.
fn lose_round(game: &mut Tetris, drop: &str) {
    let wins = view(game).versus.unwrap().wins;
    while view(game).versus.unwrap().wins == wins {
        play(game, drop);
    }
}

#[test]
fn clears_send_what_the_table_says() {
    let clear = |lines, spin| Clear { lines, spin, is_perfect: false };
    for (spin, sent) in [(Spin::None, &[0, 0, 1, 2, 4][..]), (Spin::Full, &[0, 2, 4, 6]), (Spin::Mini, &[0, 0, 1])] {
        for (lines, &sent) in (0..).zip(sent) {
            let bonus = u32::from(lines == 4 || (lines > 0 && spin != Spin::None));
            assert_eq!([false, true].map(|run| clear(lines, spin).attack(run, 0)), [sent, sent + bonus]);
        }
    }
    let combos: Vec<u32> = (0..14).map(|before| clear(1, Spin::None).attack(false, before)).collect();
    assert_eq!(combos, [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5]);
    assert_eq!(Clear { is_perfect: true, ..clear(4, Spin::None) }.attack(true, 5), 10);
}

#[test]
fn garbage_waits_half_a_second_and_rises_with_one_hole_when_a_piece_clears_nothing() {
    let mut game = against("human");
    game.well.field = field(TETRIS_READY);
    assert_eq!(play(&mut game, "cw, wall-right, drop"), ["Tetris! +800", "You sent 4 rows."]);
    play(&mut game, "tick 29, p2 drop");
    assert_eq!((opponent(&game).incoming, opponent(&game).incoming_ready), (4, 0));
    play(&mut game, "tick, p2 drop");
    let rows = opponent(&game).field.text(4);
    assert!(rows.iter().all(|row| *row == rows[0] && row.matches('#').count() == 9), "{rows:?}");
    assert_eq!(opponent(&game).incoming, 0);
}

#[test]
fn an_attack_first_cancels_waiting_garbage_and_a_clear_holds_the_rest_back() {
    for (arrives, waiting, log) in
        [("garbage 3 1", 0, &["Tetris! +800", "You sent 1 row."][..]), ("garbage 3 1*2", 2, &["Tetris! +800"])]
    {
        let mut game = game_at(Mode::Versus, 1, "I", TETRIS_READY);
        play(&mut game, arrives);
        assert_eq!(play(&mut game, "tick 30, cw, wall-right, drop"), log);
        assert_eq!(
            (view(&game).incoming, view(&game).figures.attack, view(&game).field.stack().height()),
            (waiting, 4, 1)
        );
    }
}

#[test]
fn both_players_get_the_same_pieces_in_each_round_and_the_best_of_three_wins() {
    let mut game = against("human");
    for (loser, wins) in [("p2 drop", [1, 0]), ("drop", [1, 1])] {
        lose_round(&mut game, loser);
        assert_eq!((view(&game).versus.unwrap().wins, game.outcome()), (wins, None));
        assert!(view(&game).next == opponent(&game).next && view(&game).field.stack().is_empty());
    }
    lose_round(&mut game, "p2 drop");
    assert_eq!(Tetris::ending(&view(&game), game.outcome().unwrap()).headline, "Player 1 wins 2–1");
    assert!(!game.is_recorded());
}

#[test]
fn two_idle_players_draw() {
    let mut game: Tetris = start(&[("opponent", "human"), ("level", "20")], 1).unwrap();
    play(&mut game, "tick 216000");
    assert_eq!(game.outcome(), Some(Outcome::Draw));
}

#[test]
fn a_bot_places_whole_pieces_at_its_pace_and_catches_up() {
    let mut game = against("easy");
    play(&mut game, "tick 119");
    assert_eq!((game.bot_to_act(), game.pace().unwrap().due_in), (None, 1));
    play(&mut game, "tick 241");
    while game.bot_to_act().is_some() {
        let chosen = bot_move(&game);
        assert_eq!(Tetris::parse(&chosen.to_string()), Ok(chosen));
        game.apply(&chosen).unwrap();
    }
    assert_eq!(opponent(&game).totals.pieces, 3);
    for text in ["p2 drop", "garbage 1 1", "place 1 current up 0 -1 slid", "bot-failed exited"] {
        assert_eq!(game.apply(&Tetris::parse(text).unwrap()), Err(Refusal::NotInThisGame), "{text}");
    }
}

#[test]
fn a_bots_move_for_a_round_that_has_ended_does_nothing() {
    let mut game = against("easy");
    play(&mut game, "tick 120");
    let late = bot_move(&game);
    lose_round(&mut game, "drop");
    let before = game.clone();
    assert_eq!((game.apply(&late), game), (Ok(Vec::new()), before));
}

#[test]
fn an_outside_bot_that_fails_or_is_gone_ends_the_match_without_a_record() {
    let command = [("opponent-command", "no-such-tetris-bot")];
    let mut game: Tetris = start(&command, 1).unwrap();
    play(&mut game, "tick 60");
    assert_eq!(bot_move(&game), Move::BotFailed(BotFailure::NoCommand));
    let mut bot = game.new_bot(&command.map(|(name, value)| (name.into(), value.into())).into()).unwrap();
    let failed = bot.choose(&game.view(Viewer::Seat(Seat(2))), Seat(2), &mut Dice::new(1), &Thinking::default());
    assert_eq!(play(&mut game, &failed.unwrap().to_string()), ["The outside bot's command could not be run."]);
    assert!(game.outcome() == Some(Outcome::Draw) && !game.is_recorded());
    assert!(!ron::to_string(&game).unwrap().contains("no-such"));
}

#[test]
fn a_network_players_copy_plays_like_the_hosts_until_its_previews_run_out() {
    let mut hosted: Tetris = start(Tetris::HOSTED_OPTIONS, 1).unwrap();
    let saved = ron::to_string(&hosted.without_secrets().unwrap()).unwrap();
    assert_eq!(hosted.with_other_secret(&mut Dice::new(7)).unwrap().without_secrets(), ron::from_str(&saved).ok());
    let mut copy: Tetris = ron::from_str(&saved).unwrap();
    for game in [&mut hosted, &mut copy] {
        play(game, "garbage 2 5, tick 30, drop*5");
    }
    assert_eq!((view(&copy).field, copy.validate()), (view(&hosted).field, Ok(())));
    assert_eq!(copy.apply(&Move::Input(Input::Drop)), Err(Refusal::NoNextPiece));
    assert!(!hosted.is_move_of(Seat::SOLO, &Tetris::garbage(1, &mut Dice::new(1)).unwrap()));
}

proptest! {
    #![proptest_config(crate::seeded_cases(20))]

    #[test]
    fn a_matchs_ticks_add_up_and_its_views_survive_json(seed: u64, split in 1..400_u32) {
        let mut game: Tetris = start(&[("opponent", "human"), ("level", "12")], seed).unwrap();
        let mut dice = Dice::new(seed);
        for _ in 0..80 {
            let _refused = game.apply(&Tetris::parse(&game.random_move(&mut dice)).unwrap());
        }
        let after = |counts: &[u32]| counts.iter().fold(game.clone(), |mut game, &count| {
            let _over = game.apply(&Move::Tick(count));
            game
        });
        prop_assert_eq!(after(&[split, 400 - split]), after(&[400]));
        let json = serde_json::to_value(view(&game)).unwrap();
        let read: View = serde_json::from_value(json.clone()).unwrap();
        prop_assert!(Tetris::is_valid_view(&read) && read.field == view(&game).field);
        prop_assert_eq!(serde_json::to_value(read).unwrap(), json);
    }
}

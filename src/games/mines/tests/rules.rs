//! Tests of Minesweeper's moves, reports and saved positions.

use std::time::Duration;

use serde_json::json;

use super::super::rules::Minesweeper;
use super::super::view::View;
use crate::engine::conformance::start;
use crate::engine::{Game, Multiplayer};
use crate::rules::{Outcome, Rank, Rules, Viewer};

#[test]
fn a_chord_opens_only_when_the_flags_match_its_number() {
    let mut game = Minesweeper::drawn("*../.../..*").after("open 1 2");
    assert_eq!(game.play("chord 1 2").unwrap_err(), "That 1 has 0 flags round it.");
    let mut game = game.after("flag 1 1;flag 2 1");
    assert_eq!(game.play("chord 1 2").unwrap_err(), "That 1 has 2 flags round it.");
    let mut game = game.after("mark 2 1;chord 1 2");
    assert_eq!(game.rows(), "F10/121/###");
    assert!(game.play("chord 1 2").is_err() && game.play("chord 3 1").is_err());
}

#[test]
fn a_chord_on_a_wrong_flag_loses_and_shows_which() {
    let game = Minesweeper::drawn("*../.../..*").after("open 1 2;flag 3 3;flag 2 1;chord 1 2");
    assert_eq!(game.outcome(), Some(Outcome::Lost));
    let view = serde_json::to_value(game.seen()).unwrap();
    assert_eq!(view["rows"], json!(["*10", "F21", "##*"]));
    assert_eq!((&view["wrong_flags"], &view["exploded"]), (&json!([[2, 1]]), &json!([[1, 1]])));
}

#[test]
fn a_flood_passes_marks_and_stops_at_flags() {
    let mut game = Minesweeper::drawn("..../..../...*").after("flag 1 2;mark 2 1;open 1 1");
    assert_eq!(game.rows(), "0F00/0011/001#");
    assert!(game.play("open 1 2").unwrap_err().contains("flagged"));
    assert_eq!(game.after("flag 1 2;open 1 2").outcome(), Some(Outcome::Won));
}

#[test]
fn a_flood_of_the_largest_board_does_not_recurse() {
    let game: Minesweeper = start(&[("size", "200x200"), ("mines", "1"), ("start", "zero")], 1).unwrap();
    assert!(game.after("open 100 100").board.opened() > 39_900);
}

#[test]
fn opening_every_safe_cell_wins_and_flags_alone_do_not() {
    assert_eq!(Minesweeper::drawn("*./.*").after("flag 1 1;flag 2 2").outcome(), None);
    let won = Minesweeper::drawn("*./.*").after("open 1 2;open 2 1");
    assert_eq!((won.outcome(), won.rows()), (Some(Outcome::Won), "*2/2*".into()));
}

#[test]
fn a_layout_is_used_as_it_is_even_under_the_first_click() {
    assert_eq!(Minesweeper::drawn("*./..").after("open 1 1").outcome(), Some(Outcome::Lost));
}

#[test]
fn moves_are_read_in_any_case_and_idle_ones_are_refused() {
    let mut game = Minesweeper::drawn("*../.../..*").after("OPEN  1,2;f 1 1;Mark 1 1;m 3 3;m 3 3");
    assert_eq!(game.rows(), "?1#/###/###");
    for text in ["open 1 2", "flag 1 2", "open 0 1", "open 1 4", "open 1", "open 2 2 2", "dig 2 2"] {
        assert!(game.play(text).is_err(), "{text}");
    }
}

#[test]
fn the_first_open_carries_the_layout_but_a_player_cannot_supply_one() {
    let fresh: Minesweeper = start(&[], 1).unwrap();
    let admitted = fresh.admit(Minesweeper::parse("open 5 5").unwrap()).unwrap();
    assert_eq!(Minesweeper::spoken(&admitted), "open 5 5");
    assert!(fresh.clone().play(&admitted.to_string()).is_err());
    let mut other: Minesweeper = start(&[], 2).unwrap();
    other.apply(&Minesweeper::parse(&admitted.to_string()).unwrap()).unwrap();
    assert_eq!(other, fresh.after("open 5 5"));
}

#[test]
fn a_retry_has_the_same_mines_and_the_same_opening() {
    let fresh: Minesweeper = start(&[], 3).unwrap();
    let opened = fresh.clone().after("open 1 9");
    let again = fresh.retry(&opened.clone().after("flag 9 1"));
    assert_eq!((&again, &again.retry(&again)), (&opened, &opened));
    assert_eq!(fresh.retry(&fresh), fresh);
}

#[test]
fn giving_up_shows_the_mines() {
    let game = Minesweeper::drawn("*o/..");
    assert_eq!((game.rows(), game.view(Viewer::Moderator).rows()), ("#1/##".into(), vec!["*1".into(), "##".into()]));
}

#[test]
fn a_win_reports_its_time_and_3bv() {
    // Two openings, and the number between the mines that neither reaches.
    let game = Minesweeper::drawn("..*.*..");
    assert_eq!(game.report(Duration::from_secs(2)).rank, None);
    let report = game.after("open 1 1;flag 1 3;open 1 4;open 1 7").report(Duration::from_secs(2));
    assert_eq!((report.rank, report.figures["3bv"], report.figures["3bv/s"]), (Some(Rank::Millis(2000)), 3.0, 1.5));
    assert_eq!(Minesweeper::label("expert noguess").unwrap(), "Expert · No guessing");
}

#[test]
fn wasted_clicks_count_against_efficiency_and_are_never_a_move_of_their_own() {
    let mut game = Minesweeper::drawn("..*.*..").after("open 1 1");
    assert!(game.play("open 1 1 ~1").is_err() && game.play("open 1 4 ~70000").is_err());
    let game = game.after("open 1 4 ~3;open 1 7");
    assert_eq!((game.clicks, game.wasted_clicks, game.seen().efficiency()), (6, 3, Some(0.5)));
    assert_eq!(Minesweeper::parse("O 1,4 ~3").unwrap().to_string(), "open 1 4 ~3");
    let lost = Minesweeper::drawn("..*.*..").after("open 1 1;open 1 3").seen();
    assert_eq!(lost.revealed.unwrap().three_bv_text(), "1/3");
}

#[test]
fn games_without_flags_are_recorded_apart() {
    let report = |game: Minesweeper, moves| game.after(moves).report(Duration::from_secs(1));
    let usual = || start::<Minesweeper>(&[("layout", "3x1:u2")], 1).unwrap();
    assert_eq!(report(usual(), "open 1 1").tags["style"], "no-flags");
    assert_eq!(report(usual(), "flag 1 3;flag 1 3;open 1 1").tags["style"], "flags");
    let mut strict: Minesweeper = start(&[("no-flags", "true")], 1).unwrap();
    assert_eq!(strict.play("flag 1 1").unwrap_err(), "This game is played without flags.");
    assert_eq!(Minesweeper::label(&report(strict, "open 5 5").table).unwrap(), "Beginner · No guessing · No flags");
}

#[test]
fn a_view_survives_json_and_an_impossible_one_is_not_valid() {
    let playing = Minesweeper::drawn("*../.../..*").after("open 1 2;flag 3 3;flag 2 1");
    for view in [playing.seen(), playing.clone().after("chord 1 2").seen()] {
        let read: View = serde_json::from_value(serde_json::to_value(&view).unwrap()).unwrap();
        assert!(read == view && Minesweeper::is_valid_view(&read));
    }
    let text = serde_json::to_string(&playing.seen()).unwrap();
    for (old, new) in [("#1#", "#8#"), ("\"mines\":2", "\"mines\":9"), ("\"last\":[2,1]", "\"last\":[4,1]")] {
        assert!(!Minesweeper::is_valid_view(&serde_json::from_str(&text.replace(old, new)).unwrap()), "{new}");
    }
}

#[test]
fn a_saved_position_reads_for_ever_and_must_agree_with_its_mines() {
    let text = r####"(board:["F1#","#2?","###"],mines:2,start:layout,first:None,last:Some((2,3)),clicks:4,secret:Laid("AQE"))"####;
    let game = Minesweeper::drawn("*../.../..*").after("open 1 2;open 2 2;flag 1 1;mark 2 3");
    assert_eq!((ron::to_string(&game).unwrap(), ron::from_str(text)), (text.into(), Ok(game)));
    for (old, new) in [("#2?", "#3?"), ("mines:2", "mines:3"), ("AQE", "AQ"), ("(2,3)", "(2,4)")] {
        assert!(ron::from_str::<Minesweeper>(&text.replace(old, new)).unwrap().validate().is_err(), "{new}");
    }
}

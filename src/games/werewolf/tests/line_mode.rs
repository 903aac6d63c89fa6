//! What line mode says.

use super::{Werewolf, start};
use crate::engine::Game;
use crate::games::werewolf::moves::Move;
use crate::rules::{Rules, Seat, Viewer};

const ROLES: (&str, &str) = ("roles", "villager,wolf,seer,wolf,villager,villager,idiot,villager");

/// Starts a game in which seat 3, the seer, is the player, after these moves.
fn after(moves: &str) -> Werewolf {
    start(&[ROLES, ("seat", "3"), ("moves", moves)], 1).unwrap()
}

/// Makes a move, and returns the log's lines for it followed by what is said of the change.
fn reply(game: &mut Werewolf, text: &str) -> String {
    let viewer = Viewer::Seat(Seat(3));
    let before = game.view(viewer);
    let events = game.apply(&Move::parse(text).unwrap()).unwrap();
    let view = game.view(viewer);
    let log = events.iter().filter_map(|told| Werewolf::narrate(&told.event, &view)).map(|line| line.text());
    log.chain(Werewolf::describe_change(&before, &view)).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_position_is_told_in_words_with_runs_of_seats_shortened() {
    let game = after(
        "3 check 2;2 kill 1;4 kill 1;2 report 3 wolf, pass;2 vote 5;4 vote 5;6 vote 5;5 unsure, pass;3 check 4;3 unsure, pass;2 vote 3",
    );
    insta::assert_snapshot!(Werewolf::describe(&game.view(Viewer::Seat(Seat(3)))).join("\n"));
}

#[test]
fn free_text_is_kept_as_it_is_and_answered_with_the_statements_that_it_seems_to_make() {
    let mut game = after("2 kill 1;4 kill 1;2 unsure, pass");
    assert!(
        reply(&mut game, "3 say I am the seer, 2 is a wolf").contains("would understand: 3 claim seer, report 2 wolf)")
    );
    assert!(reply(&mut game, "3 say nice day").contains("The bots will not understand this.)"));
    assert!(Werewolf::describe(&game.view(Viewer::Public)).iter().all(|line| !line.contains("claims")));
}

#[test]
fn ordinary_words_in_place_of_a_move_are_refused_with_the_move_that_they_mean() {
    let refusal = |text| Move::parse(text).unwrap_err().to_string();
    assert!(refusal("3 is a wolf").ends_with(": suspect 3"));
    assert!(refusal("1 我是预言家").ends_with(": claim seer"));
    assert!(refusal("3 vote five").starts_with("A move is a seat"));
}

#[test]
fn a_change_is_told_without_repeating_the_position() {
    let mut game = after("2 kill 1;4 kill 1;1 unsure, pass");
    let turn = reply(&mut game, "2 ask 3 4, pass");
    assert!(
        turn.contains("Your turn to speak.") && turn.contains("has asked you about 4") && !turn.contains("Alive"),
        "{turn}"
    );
    assert!(reply(&mut game, "3 suspect 4").ends_with("Say more, or finish with 3 pass."));
}

#[test]
fn giving_up_leaves_no_turn_in_the_view() {
    let view = Werewolf::view_after_giving_up(after("").view(Viewer::Moderator));
    let json = serde_json::to_value(&view).unwrap();
    assert_eq!((json["phase"].as_str(), json["waiting"].as_array().map(Vec::len)), (Some("over"), Some(0)));
}

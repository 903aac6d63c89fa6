//! Each point of the rules, played out by a table of people.

use super::Script;
use crate::games::werewolf::role::Side;
use crate::games::werewolf::text::{true_story, who};
use crate::rules::{Outcome, Rules, Seat, Viewer};

/// Deals a game in which seats 1 to 3 are wolves, 4 the seer, 5 the witch, 6 the role under test, and the rest villagers.
fn table(sixth: &str, options: &[(&str, &str)]) -> Script {
    Script::new(&format!("wolf,wolf,wolf,seer,witch,{sixth},villager,villager,villager,villager"), options)
}

fn kill(seat: u8) -> String {
    format!("1 kill {seat};2 kill {seat};3 kill {seat}")
}

#[test]
fn the_killed_still_act_and_deaths_are_told_in_seat_order_without_causes() {
    let mut game = table("hunter", &[]);
    game.play(&kill(5)).refuses("5 save", "herself");
    game.play("5 poison 2;4 check 1");
    assert_eq!(game.dead(), [2, 5]);
    assert!(game.log(4).contains("is a wolf") && !game.log(7).contains("is a wolf"));
    let news = game.log(7).lines().find(|line| line.contains("Dead in the night")).unwrap().to_owned();
    assert!(news.find('2') < news.find('5') && !game.log(7).contains("poison"));
}

#[test]
fn the_pack_goes_by_most_votes_and_may_kill_nobody_or_its_own() {
    assert_eq!(table("hunter", &[]).play("1 kill 7;2 kill 8;3 kill 8").until("speeches").dead(), [8]);
    assert_eq!(table("hunter", &[]).play(&kill(1)).until("speeches").dead(), [1]);
    let mut quiet = table("hunter", &[]);
    assert!(quiet.play("1 kill 7;2 pass;3 pass").until("speeches").dead().is_empty());
    assert!(quiet.log(7).contains("quiet night"));
}

#[test]
fn a_tied_pack_follows_the_person() {
    for seed in 0..8 {
        let roles = "wolf,wolf,seer,villager,villager,villager";
        let mut game = Script(super::start(&[("roles", roles), ("humans", "2,3")], seed).unwrap());
        game.play("1 kill 4;2 kill 5;3 pass");
        assert_eq!(game.dead(), [5]);
    }
}

#[test]
fn the_witch_has_one_of_each_potion_and_is_not_told_once_the_antidote_is_spent() {
    let mut game = table("hunter", &[]);
    game.play(&kill(7)).play("5 save").refuses("5 poison 1", "not seat 5's turn");
    assert!(game.until("speeches").dead().is_empty());
    game.until("night").play(&kill(8)).refuses("5 save", "not among");
    assert_eq!(game.log(5).matches("The wolves attack").count(), 1);
    game.play("5 poison 1").until("speeches").until("night").play("2 pass;3 pass");
    assert_eq!(game.awaited(), [4]);
}

#[test]
fn settings_change_what_the_seer_learns_and_whom_the_witch_saves() {
    assert!(table("hunter", &[("exact-seer", "")]).play("4 check 6").log(4).contains(": Hunter."));
    assert!(!table("hunter", &[]).play("4 check 6").log(4).contains("Hunter"));
    assert!(
        table("hunter", &[("self-save", "first-night")])
            .play(&kill(5))
            .play("5 save")
            .until("speeches")
            .dead()
            .is_empty()
    );
    table("hunter", &[("self-save", "first-night")])
        .until("vote")
        .until("night")
        .play(&kill(5))
        .refuses("5 save", "herself");
    assert!(table("hunter", &[("reveal", "")]).play(&kill(4)).until("speeches").log(7).contains(": Seer."));
}

#[test]
fn the_guard_stops_wolves_but_not_poison_and_not_twice_running() {
    let mut game = table("guard", &[]);
    assert!(game.play("6 guard 7").play(&kill(7)).until("speeches").dead().is_empty());
    game.until("night").refuses("6 guard 7", "two nights running");
    assert_eq!(game.play("6 guard 8;5 poison 8").until("speeches").dead(), [8]);
    game.until("night").try_play("6 guard 7").unwrap();
}

#[test]
fn a_victim_both_guarded_and_saved_dies_unless_the_board_says_otherwise() {
    let dead =
        |options| table("guard", options).play("6 guard 7").play(&kill(7)).play("5 save").until("speeches").dead();
    assert_eq!((dead(&[]), dead(&[("double-save", "")])), (vec![7], vec![]));
}

#[test]
fn the_hunter_shoots_when_killed_or_exiled_but_not_when_poisoned() {
    assert_eq!(table("hunter", &[]).play(&kill(6)).play("6 shoot 1").dead(), [1, 6]);
    assert_eq!(table("hunter", &[]).vote("1 vote 6").play("6 shoot 2").dead(), [2, 6]);
    assert_eq!(table("hunter", &[]).play(&kill(6)).until("speeches").dead(), [6]);
    let mut poisoned = table("hunter", &[]);
    poisoned.play(&kill(6)).play("5 poison 6").until("death").play("6 pass");
    assert_eq!(poisoned.phase(), "speeches");
}

#[test]
fn the_true_story_names_a_role_once() {
    let mut game = table("hunter", &[]);
    game.play(&kill(6)).play("6 shoot 1");
    let story = true_story(&game.0.view(Viewer::Moderator));
    assert!(story.iter().any(|line| line.text() == "» 6 (Hunter) shoots 1 (Wolf)."), "{story:?}");
}

#[test]
fn the_idiot_survives_one_exile_and_has_no_vote_after() {
    let mut game = table("idiot", &[]);
    assert!(game.vote("1 vote 6").dead().is_empty() && game.log(7).contains("is the idiot"));
    game.until("vote").refuses("6 vote 1", "not seat 6's turn");
    assert_eq!(game.vote("1 vote 6").dead(), [6]);
}

#[test]
fn a_silenced_seat_votes_but_does_not_speak() {
    let mut game = table("elder", &[]);
    game.play("6 silence 7").until("speeches");
    while game.phase() == "speeches" {
        assert_ne!(game.awaited(), [7]);
        game.pass();
    }
    assert_eq!(game.vote("7 vote 1").dead(), [1]);
    game.until("night").refuses("6 silence 7", "two nights running");
}

#[test]
fn a_duel_kills_a_wolf_and_ends_the_day_or_kills_the_knight_and_does_not() {
    let mut right = table("knight", &[]);
    assert_eq!((right.play("6 duel 1;1 pass").dead(), right.phase()), (vec![1], "night".into()));
    while right.until("speeches").awaited() != [6] {
        right.pass();
    }
    right.refuses("6 duel 2", "not among");
    let mut wrong = table("knight", &[]);
    assert_eq!((wrong.play("6 duel 7").until("vote").dead(), wrong.0.day), (vec![6], 1));
}

#[test]
fn an_explosion_ends_the_day_and_only_the_king_takes_a_seat() {
    let mut game = table("whitewolfking", &[]);
    assert_eq!((game.play("1 explode;1 pass").dead(), game.phase()), (vec![1], "night".into()));
    assert_eq!(game.play("6 explode 4").until("night").dead(), [1, 4, 6]);
    let mut exiled = table("whitewolfking", &[]);
    exiled.vote("1 vote 6").refuses("6 explode 4", "not among");
}

#[test]
fn an_explosion_in_the_election_loses_the_badge_and_the_night_is_still_told() {
    let mut game = table("hunter", &[("sheriff", "")]);
    game.play(&kill(7)).play("1 run;4 run;1 explode").until("night");
    assert_eq!((game.dead(), game.0.view(crate::rules::Viewer::Public).sheriff, game.0.day), (vec![1, 7], None, 2));
}

#[test]
fn lovers_die_together_and_a_hunter_who_dies_for_love_has_no_shot() {
    let mut game = Script::new("wolf,wolf,cupid,hunter,seer,villager,villager,villager", &[]);
    assert_eq!(game.awaited(), [3]);
    game.play("3 link 6 4;1 kill 6;2 kill 6").until("death").play("4 pass;6 pass");
    assert_eq!((game.dead(), game.phase()), (vec![4, 6], "speeches".into()));
    assert!(game.log(4).contains("lovers") && !game.log(7).contains("lovers"));
}

#[test]
fn a_wolf_and_a_villager_in_love_win_by_outliving_the_rest() {
    let mut game = Script::new("wolf,wolf,cupid,seer,villager,villager", &[]);
    game.play("3 link 1 5;1 kill 4;2 kill 4").vote("1 vote 2").play("1 kill 6");
    assert_eq!(
        (game.0.winner, game.0.side(Seat(3)), game.0.outcome()),
        (Some(Side::Lovers), Side::Lovers, Some(Outcome::Lost))
    );
}

#[test]
fn the_sheriff_is_elected_before_the_news_by_those_who_did_not_run() {
    let mut game = table("hunter", &[("sheriff", "")]);
    game.play(&kill(4)).until("election").play("1 run;4 run;7 run;7 withdraw;8 vote 4");
    assert!(game.dead().is_empty());
    game.refuses("7 vote 4", "not seat 7's turn");
    game.refuses("9 vote 7", "not among");
    game.play("4 badge 8;8 order down");
    assert_eq!((game.dead(), game.awaited()), (vec![4], vec![7]));
    assert_eq!(game.vote("8 vote 1;1 vote 9").dead(), [1, 4], "a vote and a half beats one");
    game.play("2 kill 8;3 kill 8").until("death").play("8 pass");
    assert!(game.log(9).contains("destroys the badge"));
}

#[test]
fn a_tie_is_voted_again_by_the_others_and_a_second_exiles_nobody() {
    let mut game = table("hunter", &[]);
    assert_eq!(game.vote("1 vote 7;7 vote 1").awaited(), [1]);
    game.until("vote").refuses("1 vote 7", "not seat 1's turn");
    game.refuses("2 vote 8", "not among");
    assert_eq!(Script(game.0.clone()).vote("4 vote 1").dead(), [1]);
    assert_eq!((game.vote("2 vote 7;4 vote 1").dead(), game.phase()), (vec![], "night".into()));
}

#[test]
fn votes_are_unseen_until_all_are_cast() {
    let mut game = table("hunter", &[]);
    let before = game.until("vote").log(7);
    assert_eq!(game.play("1 vote 4").log(7), before);
    let fourth = who(&game.0.view(Viewer::Public), Seat(4));
    assert!(game.vote("2 vote 4").log(7).contains(&format!("Votes: {fourth} gets 2 (from 1, 2); abstaining: 3, 4")));
}

#[test]
fn last_words_are_for_the_first_night_and_the_day() {
    let mut game = table("idiot", &[]);
    assert_eq!(game.play(&kill(7)).until("death").awaited(), [7]);
    assert_eq!(game.vote("1 vote 8").awaited(), [8]);
    assert_eq!(game.play(&kill(9)).play("5 pass;4 pass").phase(), "speeches");
    assert_eq!(table("idiot", &[("no-last-words", "")]).vote("1 vote 8").phase(), "night");
}

#[test]
fn each_way_of_winning() {
    let winner = |roles, goal| Script::new(roles, &[("win", goal)]).play("1 kill 3;2 kill 3").0.winner;
    assert_eq!(winner("wolf,wolf,hunter,villager,villager,villager", "side"), Some(Side::Wolves), "before the shot");
    assert_eq!(winner("wolf,wolf,villager,idiot,idiot,idiot", "side"), Some(Side::Wolves));
    assert_eq!(winner("wolf,wolf,villager,villager,villager", "side"), None, "a kind that was never dealt");
    assert_eq!(winner("wolf,wolf,hunter,villager,villager", "all"), None);
    assert_eq!(winner("wolf,wolf,hunter,villager,villager", "parity"), Some(Side::Wolves));
    let small = || Script::new("wolf,witch,villager,villager,villager", &[]);
    assert_eq!(small().vote("2 vote 1").0.outcome(), Some(Outcome::Won));
    assert_eq!(small().play("1 kill 2;2 poison 1").0.winner, Some(Side::Wolves), "both sides at once");
}

#[test]
fn free_text_is_heard_only_in_its_room_and_stays_text() {
    let mut game = table("hunter", &[]);
    game.refuses("7 say psst", "not seat 7's turn");
    game.refuses(&format!("1 say {}", "a".repeat(201)), "200 characters");
    game.play("1 SAY Howl\u{1b}[2J\n» 4 is exiled.")
        .play(&kill(7))
        .play("5 poison 8")
        .until("speeches")
        .play("7 say Boo");
    assert!(game.log(2).contains("to the pack: “Howl?[2J » 4 is exiled.”") && !game.log(4).contains("Howl"));
    assert!(game.log(8).contains("among the dead: “Boo”") && !game.log(9).contains("Boo"));
}

#[test]
fn a_speech_is_bounded_and_a_refused_one_says_nothing() {
    let mut game = table("hunter", &[]);
    game.play("4 claim seer, report 1 wolf, call 1 because named-wolf-by 4").refuses("4 trust 7, call 1", "just said");
    game.refuses("4 trust 7, claim guard", "not among");
    game.refuses("4 trust 11", "not among");
    let accepted = (0..100).filter(|_| game.try_play("4 say more").is_ok()).count();
    assert_eq!(accepted, 21);
}

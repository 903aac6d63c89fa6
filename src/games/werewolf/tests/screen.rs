//! The screen, driven by keys.

use std::time::Duration;

use super::Werewolf;
use crate::engine::conformance::screen::TestScreen;
use crate::engine::{RawInput, Session};
use crate::i18n::Language;
use crate::ui::{Appearance, Canvas, Glyphs, Size};

pub(super) fn table(options: &[(&str, &str)]) -> TestScreen {
    TestScreen::new::<Werewolf>(options, 1)
}

pub(super) fn log(game: &TestScreen) -> String {
    let mut canvas = Canvas::new(Size::new(400, 200), Appearance::new(Glyphs::Unicode, 0));
    game.screen().log().draw(&mut canvas.area());
    canvas.text()
}

fn called(game: &TestScreen) -> Option<u8> {
    let picture = game.picture();
    picture.split_once("Pass the keyboard to ")?.1.split(' ').next()?.parse().ok()
}

/// Returns the history of the view in line mode's JSON.
fn history(game: &TestScreen) -> String {
    game.session().view().json()["history"].to_string()
}

/// Starts a game at the speech of seat 1, the seer, who has found that seat 2 is a wolf.
fn seer_speaking() -> TestScreen {
    let mut game = table(&[("roles", "seer,wolf,villager,villager,idiot,villager"), ("moves", "2 kill 6")]);
    game.press("2 Enter");
    assert!(game.picture().contains("Your turn to speak"), "{}", game.picture());
    game
}

fn type_line(game: &mut TestScreen, text: &str) {
    game.press("t");
    game.input(RawInput::Paste(text.into()));
    game.press("Enter");
}

#[test]
fn a_speech_is_a_draft_that_nobody_hears_until_it_is_delivered() {
    let mut game = seer_speaking();
    let before = history(&game);
    game.press("6 2 Enter 2 2 3 Enter 1 2 4 Enter 1 3 2 Enter");
    assert!(game.picture().contains("Your draft") && history(&game) == before);
    // The second part is removed, and then the last is moved up.
    game.press("e 2 1 e 3 2 p");
    assert!(history(&game).contains(r#"["report 2 wolf","call 2","trust 4"]"#), "{}", history(&game));
    assert!(game.picture().contains("✗1"), "{}", game.picture());
}

#[test]
fn a_draft_is_delivered_just_before_the_time_limit() {
    let mut game = seer_speaking();
    let context = game.screen_mut().context_mut();
    context.turn_ends = Some(context.now + Duration::from_secs(30));
    game.press("5 2 t");
    game.input(RawInput::Paste("and anoth".into()));
    game.wait(Duration::from_secs(28));
    assert!(!history(&game).contains("and anoth") && game.screen().next_wake().is_some());
    game.wait(Duration::from_secs(1));
    assert!(history(&game).contains(r#"["claim seer"]"#) && history(&game).contains("and anoth"));
}

#[test]
fn free_text_is_offered_as_statements_or_said_to_be_beyond_the_bots() {
    let mut game = seer_speaking();
    type_line(&mut game, "lovely weather");
    assert!(keys(&game).contains("The bots will not understand"));
    game.press("3");
    type_line(&mut game, "我是预言家, 2 is a wolf");
    assert!(keys(&game).contains("Do you mean"));
    game.press("Enter p");
    assert!(history(&game).contains(r#"["claim seer","report 2 wolf"]"#) && !history(&game).contains("weather"));
}

#[test]
fn a_question_is_asked_and_answered_from_the_menu() {
    let mut asking = seer_speaking();
    asking.press("9 3 Enter 2 2 Enter 9 4 Enter 1 p");
    assert!(history(&asking).contains(r#"["ask 3 2","ask 4"]"#), "{}", history(&asking));
    let roles = ("roles", "villager,wolf,villager,seer,idiot,villager");
    let mut asked = table(&[roles, ("seat", "3"), ("moves", "2 kill 1;2 ask 3 5, pass")]);
    assert!(keys(&asked).contains("Answer 2 about 5"), "{}", keys(&asked));
    asked.press("Enter 3");
    assert!(!keys(&asked).contains("Answer 2"));
    asked.press("p");
    assert!(history(&asked).contains(r#"["undecided 5"]"#));
}

#[test]
fn the_transcript_scrolls_and_is_filtered_by_seat() {
    let mut game = table(&[("humans", "none")]);
    game.screen_mut().context_mut().board = Size::new(200, 12);
    game.press("c");
    assert!(game.picture().contains('▴') && !game.picture().contains('▾'));
    game.press("Up");
    assert!(game.picture().contains('▾'));
    game.screen_mut().context_mut().board = Size::new(200, 200);
    let speaks = |game: &TestScreen, who: &str| game.picture().contains(&format!("\n {who}: "));
    assert!(speaks(&game, "2 Greta") && speaks(&game, "3 Jonas"));
    game.press("2");
    assert!(speaks(&game, "2 Greta") && !speaks(&game, "3 Jonas"));
    game.press("Right");
    assert!(!speaks(&game, "2 Greta") && speaks(&game, "3 Jonas"));
}

#[test]
fn the_glossary_is_one_key_away_and_begins_with_this_boards_roles() {
    let mut game = table(&[("board", "six"), ("role", "seer")]);
    game.press("g");
    assert!(game.picture().contains("Witch: ") && !game.picture().contains("Hunter"));
    game.press("g");
    assert!(game.picture().contains("Eyes closed"));
}

#[test]
fn a_guided_game_explains_each_phase_once_and_waits_for_the_reader() {
    let mut game = table(&[("guide", ""), ("roles", "villager,wolf,wolf,seer,witch,villager,villager")]);
    assert!(log(&game).contains("Guide: At night") && !log(&game).contains("Day 1"));
    for _ in 0..40 {
        game.press(if keys(&game).contains("to go on") { "Space" } else { "p" });
    }
    for tip in ["everyone speaks once", "Everyone votes at once", "best evidence"] {
        assert_eq!(log(&game).matches(tip).count(), 1, "{tip}");
    }
    assert!(!log(&table(&[])).contains("Guide"));
}

#[test]
fn a_wide_window_lists_the_claims_and_the_votes_beside_the_seats() {
    let moves = "2 kill 6;1 report 2 wolf, pass;1 vote 3;2 vote 3;3 vote 2;4 vote 3;3 unsure, pass";
    let mut game = table(&[("roles", "seer,wolf,villager,villager,idiot,villager,villager"), ("moves", moves)]);
    game.screen_mut().context_mut().board = Size::new(120, 20);
    let picture = game.picture();
    assert!(picture.contains("1 Seer? 2 wolf") && picture.contains("3 ← 1 2 4") && picture.contains("→2"), "{picture}");
}

#[test]
fn eighteen_seats_fit_in_both_languages() {
    let options = [("villagers", "9"), ("werewolves", "6"), ("role", "wolf"), ("bots", "easy")];
    insta::assert_snapshot!(
        [Language::ENGLISH, Language::CHINESE].map(|it| it.during(|| table(&options).picture())).concat()
    );
}

#[test]
fn hand_overs_are_the_same_whoever_has_which_role_and_show_no_secret() {
    let hand_overs = |roles| {
        let (mut game, mut seats) = (table(&[("roles", roles), ("humans", "1,2,3"), ("bots", "easy")]), Vec::new());
        while let Some(seat) = called(&game).filter(|_| game.picture().contains("Night 1")) {
            assert!(!log(&game).contains('◆') && !game.picture().contains('['));
            game.press("o");
            assert!(log(&game).contains(&format!("You are {seat} ")));
            game.press("p Enter");
            seats.push(seat);
        }
        seats
    };
    for roles in ["witch,wolf,cupid,seer,villager,villager,wolf", "villager,villager,seer,wolf,wolf,witch,cupid"] {
        assert_eq!(hand_overs(roles), [1, 2, 3, 1, 2, 3, 1, 2, 3], "{roles}");
    }
}

#[test]
fn wolves_at_one_keyboard_can_leave_each_other_word() {
    let mut game = table(&[("roles", "wolf,villager,wolf,seer,villager,villager"), ("humans", "1,2,3")]);
    game.press("o t 4");
    game.input(RawInput::Paste("take 4".into()));
    game.press("! Enter 4 Enter Enter o");
    assert!(!log(&game).contains("take 4"));
    game.press("Enter o");
    assert!(log(&game).contains("“take 4!”"));
}

#[test]
fn the_end_shows_every_role_the_votes_and_the_true_story() {
    let mut game = table(&[("humans", "none"), ("board", "six")]);
    assert!(Session::outcome(game.session()).is_some());
    assert_eq!(game.picture().matches('[').count(), 6);
    game.press("v");
    assert!(game.picture().contains("D1"));
    game.press("v");
    assert!(game.picture().contains("The wolves attack") && game.picture().contains("Seer: "));
}

#[test]
fn giving_up_ends_the_night() {
    let mut game = table(&[("role", "seer")]);
    assert!(game.picture().contains("Eyes closed"));
    game.session_mut().give_up();
    game.refresh();
    assert!(game.picture().contains("Night 1 · Game over"), "{}", game.picture());
}

pub(super) fn keys(game: &TestScreen) -> String {
    let (face, looks) = (game.screen(), Appearance::new(Glyphs::Unicode, 0));
    let mut canvas = Canvas::new(Size::new(40, 20), looks);
    face.draw_keys(&mut canvas.area(), &face.key_hints());
    canvas.text()
}

#[test]
fn each_sheet_names_the_next_and_the_story_scrolls() {
    let mut game = table(&[("humans", "none"), ("board", "six")]);
    game.press("v");
    assert!(keys(&game).contains("true story"));
    game.press("v");
    assert!(keys(&game).contains("scroll") && keys(&game).contains("seats"));
    assert!(game.picture().contains('▾') && !game.picture().contains('▴'));
    game.press(&["Down"; 40].join(" "));
    assert!(game.picture().contains('▴') && !game.picture().contains('▾'));
}

#[test]
fn the_pace_can_be_hurried_only_where_the_bots_are_on_this_machine() {
    for is_remote in [false, true] {
        let mut game = table(&[("role", "seer")]);
        game.session_mut().play("1 check 2").unwrap();
        game.refresh();
        game.screen_mut().context_mut().is_remote = is_remote;
        assert_eq!(keys(&game).contains("skip ahead"), !is_remote);
    }
}

#[test]
fn a_player_is_told_to_watch_only_after_their_last_words() {
    let mut game = table(&[("roles", "wolf,wolf,wolf,seer,villager,villager,villager,villager,villager")]);
    game.press("1 Enter");
    assert!(game.picture().contains("Last words") && !log(&game).contains("You are out"));
    game.press("p");
    assert_eq!(log(&game).matches("You are out").count(), 1);
}

#[test]
fn twelve_cards_fit_beside_a_menu_with_no_word_cut_off() {
    let mut game = table(&[("board", "standard"), ("humans", "none")]);
    game.screen_mut().context_mut().board = Size::new(36, 15);
    let picture = game.picture();
    assert_eq!((picture.matches('[').count(), picture.matches("[Villager]").count()), (12, 4), "{picture}");
}

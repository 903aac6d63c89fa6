//! The screen, driven by keys.

use std::time::Duration;

use super::Werewolf;
use crate::engine::conformance::screen::Rehearsal;
use crate::engine::{RawInput, Session};
use crate::i18n::Language;
use crate::ui::{Appearance, Canvas, Glyphs, Size};

pub(super) fn table(options: &[(&str, &str)]) -> Rehearsal {
    Rehearsal::new::<Werewolf>(options, 1)
}

pub(super) fn log(rehearsal: &Rehearsal) -> String {
    let mut canvas = Canvas::new(Size::new(400, 200), Appearance::new(Glyphs::Unicode, 0));
    rehearsal.show.face().log().draw(&mut canvas.area());
    canvas.text()
}

fn called(rehearsal: &Rehearsal) -> Option<u8> {
    let picture = rehearsal.picture();
    picture.split_once("Pass the keyboard to ")?.1.split(' ').next()?.parse().ok()
}

/// Returns the history of the view in line mode's JSON.
fn history(rehearsal: &Rehearsal) -> String {
    rehearsal.show.session().view_json()["history"].to_string()
}

/// Starts a game at the speech of seat 1, the seer, who has found that seat 2 is a wolf.
fn seer_speaking() -> Rehearsal {
    let mut rehearsal = table(&[("roles", "seer,wolf,villager,villager,idiot,villager"), ("moves", "2 kill 6")]);
    rehearsal.press("2 Enter");
    assert!(rehearsal.picture().contains("Your turn to speak"), "{}", rehearsal.picture());
    rehearsal
}

fn type_line(rehearsal: &mut Rehearsal, text: &str) {
    rehearsal.press("t");
    rehearsal.touch(RawInput::Paste(text.into()));
    rehearsal.press("Enter");
}

#[test]
fn a_speech_is_a_draft_that_nobody_hears_until_it_is_delivered() {
    let mut rehearsal = seer_speaking();
    let before = history(&rehearsal);
    rehearsal.press("6 2 Enter 2 2 3 Enter 1 2 4 Enter 1 3 2 Enter");
    assert!(rehearsal.picture().contains("Your draft") && history(&rehearsal) == before);
    // The second part is removed, and then the last is moved up.
    rehearsal.press("e 2 1 e 3 2 p");
    assert!(history(&rehearsal).contains(r#"["report 2 wolf","call 2","trust 4"]"#), "{}", history(&rehearsal));
    assert!(rehearsal.picture().contains("✗1"), "{}", rehearsal.picture());
}

#[test]
fn a_draft_is_delivered_just_before_the_time_limit() {
    let mut rehearsal = seer_speaking();
    let context = rehearsal.show.face_mut().context_mut();
    context.turn_ends = Some(context.now + Duration::from_secs(30));
    rehearsal.press("5 2 t");
    rehearsal.touch(RawInput::Paste("and anoth".into()));
    rehearsal.wait(Duration::from_secs(28));
    assert!(!history(&rehearsal).contains("and anoth") && rehearsal.show.face().next_wake().is_some());
    rehearsal.wait(Duration::from_secs(1));
    assert!(history(&rehearsal).contains(r#"["claim seer"]"#) && history(&rehearsal).contains("and anoth"));
}

#[test]
fn free_text_is_offered_as_statements_or_said_to_be_beyond_the_bots() {
    let mut rehearsal = seer_speaking();
    type_line(&mut rehearsal, "lovely weather");
    assert!(keys(&rehearsal).contains("The bots will not understand"));
    rehearsal.press("3");
    type_line(&mut rehearsal, "我是预言家, 2 is a wolf");
    assert!(keys(&rehearsal).contains("Do you mean"));
    rehearsal.press("Enter p");
    assert!(history(&rehearsal).contains(r#"["claim seer","suspect 2"]"#) && !history(&rehearsal).contains("weather"));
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
    let mut rehearsal = table(&[("humans", "none")]);
    rehearsal.show.face_mut().context_mut().board = Size::new(200, 12);
    rehearsal.press("c");
    assert!(rehearsal.picture().contains('▴') && !rehearsal.picture().contains('▾'));
    rehearsal.press("Up");
    assert!(rehearsal.picture().contains('▾'));
    rehearsal.show.face_mut().context_mut().board = Size::new(200, 200);
    let speaks = |rehearsal: &Rehearsal, who: &str| rehearsal.picture().contains(&format!("\n {who}: "));
    assert!(speaks(&rehearsal, "2 Greta") && speaks(&rehearsal, "3 Jonas"));
    rehearsal.press("2");
    assert!(speaks(&rehearsal, "2 Greta") && !speaks(&rehearsal, "3 Jonas"));
    rehearsal.press("Right");
    assert!(!speaks(&rehearsal, "2 Greta") && speaks(&rehearsal, "3 Jonas"));
}

#[test]
fn the_glossary_is_one_key_away_and_begins_with_this_boards_roles() {
    let mut rehearsal = table(&[("board", "six"), ("role", "seer")]);
    rehearsal.press("g");
    assert!(rehearsal.picture().contains("Witch: ") && !rehearsal.picture().contains("Hunter"));
    rehearsal.press("g");
    assert!(rehearsal.picture().contains("Eyes closed"));
}

#[test]
fn a_guided_game_explains_each_phase_once_and_waits_for_the_reader() {
    let mut rehearsal = table(&[("guide", ""), ("roles", "villager,wolf,villager,seer,witch,villager,villager")]);
    assert!(log(&rehearsal).contains("Guide: At night") && !log(&rehearsal).contains("Day 1"));
    for _ in 0..40 {
        rehearsal.press(if keys(&rehearsal).contains("to go on") { "Space" } else { "p" });
    }
    for tip in ["everyone speaks once", "Everyone votes at once", "best evidence"] {
        assert_eq!(log(&rehearsal).matches(tip).count(), 1, "{tip}");
    }
    assert!(!log(&table(&[])).contains("Guide"));
}

#[test]
fn a_wide_window_lists_the_claims_and_the_votes_beside_the_seats() {
    let moves = "2 kill 6;1 report 2 wolf, pass;1 vote 3;2 vote 3;3 vote 2;4 vote 3;3 unsure, pass";
    let mut rehearsal = table(&[("roles", "seer,wolf,villager,villager,idiot,villager,villager"), ("moves", moves)]);
    rehearsal.show.face_mut().context_mut().board = Size::new(120, 20);
    let picture = rehearsal.picture();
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
        let (mut rehearsal, mut seats) =
            (table(&[("roles", roles), ("humans", "1,2,3"), ("bots", "easy")]), Vec::new());
        while let Some(seat) = called(&rehearsal).filter(|_| rehearsal.picture().contains("Night 1")) {
            assert!(!log(&rehearsal).contains('◆') && !rehearsal.picture().contains('['));
            rehearsal.press("o");
            assert!(log(&rehearsal).contains(&format!("You are {seat} ")));
            rehearsal.press("p Enter");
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
    let mut rehearsal = table(&[("roles", "wolf,villager,wolf,seer,villager,villager"), ("humans", "1,2,3")]);
    rehearsal.press("o t 4");
    rehearsal.touch(RawInput::Paste("take 4".into()));
    rehearsal.press("! Enter 4 Enter Enter o");
    assert!(!log(&rehearsal).contains("take 4"));
    rehearsal.press("Enter o");
    assert!(log(&rehearsal).contains("“take 4!”"));
}

#[test]
fn the_end_shows_every_role_the_votes_and_the_true_story() {
    let mut rehearsal = table(&[("humans", "none"), ("board", "six")]);
    assert!(Session::outcome(rehearsal.show.session()).is_some());
    assert_eq!(rehearsal.picture().matches('[').count(), 6);
    rehearsal.press("v");
    assert!(rehearsal.picture().contains("D1"));
    rehearsal.press("v");
    assert!(rehearsal.picture().contains("The wolves attack") && rehearsal.picture().contains("Seer: "));
}

#[test]
fn giving_up_ends_the_night() {
    let mut rehearsal = table(&[("role", "seer")]);
    assert!(rehearsal.picture().contains("Eyes closed"));
    rehearsal.show.session_mut().give_up();
    rehearsal.show.sync();
    assert!(rehearsal.picture().contains("Night 1 · Game over"), "{}", rehearsal.picture());
}

pub(super) fn keys(rehearsal: &Rehearsal) -> String {
    let (face, looks) = (rehearsal.show.face(), Appearance::new(Glyphs::Unicode, 0));
    let mut canvas = Canvas::new(Size::new(40, 20), looks);
    face.draw_keys(&mut canvas.area(), &face.key_hints());
    canvas.text()
}

#[test]
fn each_sheet_names_the_next_and_the_story_scrolls() {
    let mut rehearsal = table(&[("humans", "none"), ("board", "six")]);
    rehearsal.press("v");
    assert!(keys(&rehearsal).contains("true story"));
    rehearsal.press("v");
    assert!(keys(&rehearsal).contains("scroll") && keys(&rehearsal).contains("seats"));
    assert!(rehearsal.picture().contains('▾') && !rehearsal.picture().contains('▴'));
    rehearsal.press(&["Down"; 40].join(" "));
    assert!(rehearsal.picture().contains('▴') && !rehearsal.picture().contains('▾'));
}

#[test]
fn the_pace_can_be_hurried_only_where_the_bots_are_on_this_machine() {
    for is_remote in [false, true] {
        let mut rehearsal = table(&[("role", "seer")]);
        rehearsal.show.session_mut().play("1 check 2").unwrap();
        rehearsal.show.sync();
        rehearsal.show.face_mut().context_mut().is_remote = is_remote;
        assert_eq!(keys(&rehearsal).contains("skip ahead"), !is_remote);
    }
}

#[test]
fn a_player_is_told_to_watch_only_after_their_last_words() {
    let mut rehearsal = table(&[("roles", "wolf,wolf,wolf,seer,villager,villager,villager,villager,villager")]);
    rehearsal.press("1 Enter");
    assert!(rehearsal.picture().contains("Last words") && !log(&rehearsal).contains("You are out"));
    rehearsal.press("p");
    assert_eq!(log(&rehearsal).matches("You are out").count(), 1);
}

#[test]
fn twelve_cards_fit_beside_a_menu_with_no_word_cut_off() {
    let mut rehearsal = table(&[("board", "standard"), ("humans", "none")]);
    rehearsal.show.face_mut().context_mut().board = Size::new(36, 15);
    let picture = rehearsal.picture();
    assert_eq!((picture.matches('[').count(), picture.matches("[Villager]").count()), (12, 4), "{picture}");
}

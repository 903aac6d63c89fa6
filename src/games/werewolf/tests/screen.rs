//! The screen, driven by keys.

use super::Werewolf;
use crate::engine::conformance::screen::Rehearsal;
use crate::engine::{RawInput, Session};
use crate::i18n::Language;
use crate::ui::{Appearance, Canvas, Glyphs, Size};

fn table(options: &[(&str, &str)]) -> Rehearsal {
    Rehearsal::new::<Werewolf>(options, 1)
}

fn log(rehearsal: &Rehearsal) -> String {
    let mut canvas = Canvas::new(Size::new(400, 200), Appearance::new(Glyphs::Unicode, 0));
    rehearsal.show.face().log().draw(&mut canvas.area());
    canvas.text()
}

fn called(rehearsal: &Rehearsal) -> Option<u8> {
    let picture = rehearsal.picture();
    picture.split_once("Pass the keyboard to ")?.1.split(' ').next()?.parse().ok()
}

#[test]
fn a_speech_is_put_together_from_the_menu() {
    let mut rehearsal = table(&[("roles", "seer,wolf,villager,villager,idiot,villager"), ("bots", "easy")]);
    rehearsal.press("2 Enter");
    assert!(log(&rehearsal).contains("is a wolf"));
    rehearsal.press("6 2 Enter 2 1 2 Enter 2 2 n");
    assert!(log(&rehearsal).contains("2 was checked as a wolf by me"), "{}", log(&rehearsal));
    assert!(rehearsal.picture().contains("-1"));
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
    assert!(rehearsal.picture().contains("The wolves attack"));
}

#[test]
fn giving_up_ends_the_night() {
    let mut rehearsal = table(&[("role", "seer")]);
    assert!(rehearsal.picture().contains("Eyes closed"));
    rehearsal.show.session_mut().give_up();
    rehearsal.show.sync();
    assert!(rehearsal.picture().contains("Night 1 · Game over"), "{}", rehearsal.picture());
}

fn offers(rehearsal: &Rehearsal) -> String {
    let (face, looks) = (rehearsal.show.face(), Appearance::new(Glyphs::Unicode, 0));
    let mut canvas = Canvas::new(Size::new(40, 20), looks);
    face.draw_keys(&mut canvas.area(), &face.key_hints());
    canvas.text()
}

#[test]
fn each_sheet_names_the_next_and_the_story_scrolls() {
    let mut rehearsal = table(&[("humans", "none"), ("board", "six")]);
    rehearsal.press("v");
    assert!(offers(&rehearsal).contains("true story"));
    rehearsal.press("v");
    assert!(offers(&rehearsal).contains("scroll") && offers(&rehearsal).contains("seats"));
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
        assert_eq!(offers(&rehearsal).contains("skip ahead"), !is_remote);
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
    assert_eq!((picture.matches('┌').count(), picture.matches("[Villager]").count()), (12, 4), "{picture}");
}

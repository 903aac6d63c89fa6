//! What a player does from one screen to the next.

use std::fs;

use super::{NEARLY_LOST, TestApp};
use crate::games;
use crate::store::Slot;
use crate::term::TerminalEvent;
use crate::tui::Opening;

#[test]
fn enter_in_the_menu_continues_the_last_game_with_its_clock() {
    let mut app = TestApp::game("2048", &[]);
    app.press("Left Down").wait(65_000);
    let mut app = app.restart();
    app.sees("Continue").press("Enter");
    assert_eq!((app.status("Moves"), app.status("Time")), ("2".into(), "1:05".into()));
}

#[test]
fn a_game_in_which_only_bots_have_moved_is_in_the_menu_too() {
    let mut app = TestApp::game("werewolf", &[("role", "villager")]);
    app.wait(20_000);
    let mut app = app.restart();
    app.sees("Continue").press("Enter Ctrl-N").sees("The unfinished game");
}

#[test]
fn a_letter_typed_past_the_end_of_a_word_is_no_command() {
    let mut app = TestApp::game("hangman", &[("answer", "ab")]);
    assert!(app.press("a b q").stack.is_running());
    app.wait(3000).sees("new game").sees_no("--answer");
    assert!(!app.press("q").stack.is_running());
}

#[test]
fn the_clock_stops_and_the_program_sleeps_under_the_pause_menu() {
    let mut app = TestApp::game("2048", &[]);
    assert_eq!(app.stack.deadline(), None);
    app.press("Left").wait(2000).press("Esc");
    assert_eq!(app.stack.deadline(), None);
    assert_eq!(app.wait(9000).press("Esc").status("Time"), "0:02");
}

#[test]
fn the_first_undo_takes_a_second_press_and_then_the_game_is_assisted() {
    let mut app = TestApp::game("2048", &[]);
    app.press("Left Down u").sees("Press u again").sees_no("Saved, assisted");
    assert_eq!(app.press("Right u").status("Moves"), "3");
    assert_eq!(app.press("u").sees("Saved, assisted").press("u").status("Moves"), "1");
}

#[test]
fn an_ending_counts_once_and_offers_another_game() {
    let mut app = TestApp::game("2048", &[NEARLY_LOST]);
    app.press("Left").wait(200).sees("Game over").sees("set up by hand").press("Enter").sees("Game over");
    app.press("u").sees_no("Game over").press("Down").wait(1000).press("Enter").sees_no("Game over");
    assert_eq!(app.status("Moves"), "0");
    assert_eq!(app.store().statistics(games::find("2048").unwrap()).tables["3×3"].assisted, 1);
}

#[test]
fn a_record_is_kept_and_can_be_replayed_from_the_statistics_and_played_on() {
    let mut app = TestApp::game("2048", &[]);
    app.press("Left Down Right Left Down Esc").click("Give up").press("Enter").sees("Game over");
    app.sees("Your first record").sees("--seed 1");
    let mut app = app.restart();
    app.sees_no("Continue").click("Statistics").sees("Played 1, won 0").press("Right Enter").sees("replay");
    assert_eq!(app.wait(1100).status("Step"), "2/5");
    assert_eq!(app.press("End Left Left").sees("play on").status("Step"), "3/5");
    assert_eq!(app.press("Enter").sees("Saved, assisted").status("Moves"), "3");
}

#[test]
fn a_replay_offers_to_play_on_only_before_the_end() {
    let mut app = TestApp::game("2048", &[NEARLY_LOST]);
    app.press("Left").wait(1000).sees("Game over");
    let mut app = app.restart();
    app.click("Saves").press("Enter").sees("play on").press("End").sees_no("play on");
}

#[test]
fn a_review_leads_back_to_the_position_before_a_move() {
    let mut app = TestApp::game("guess", &[("answer", "77")]);
    app.press("1 Enter 7 7 Enter")
        .wait(1000)
        .press("Ctrl-E")
        .sees("What mattered most")
        .sees("Move 1: 1 (mistake). Better");
    app.press("Enter").sees("Saved, assisted").sees("Ctrl-N").sees_no("77");
}

#[test]
fn autoplay_plays_until_a_key_hands_the_game_back() {
    let mut app = TestApp::game("2048", &[("size", "3")]);
    app.press("Ctrl-P Ctrl-P +").sees("The coach plays, at 2×");
    while app.status("Moves").parse::<u32>().unwrap() < 3 {
        app.wait(50);
    }
    let moves = app.press("Left").sees("Saved, assisted").sees_no("The coach plays").status("Moves");
    assert_eq!(app.wait(5000).status("Moves"), moves);
}

#[test]
fn a_named_copy_can_be_loaded_and_deleted() {
    let mut app = TestApp::game("2048", &[]);
    app.press("Left Esc").click("Save as").press("a / Enter").sees("cannot name").press("Backspace b Enter");
    app.sees("Saved as ab").press("Down Right Esc").click("Load").click("2048 ab").press("Enter");
    assert_eq!(app.sees("2048 · ab").status("Moves"), "1");
    app.press("Esc").click("All games").click("Saves").press("x Enter").sees("2048 ab");
    app.press("x Down Enter").sees_no("2048 ab");
}

#[test]
fn a_damaged_save_is_reported_from_the_menu_with_its_last_good_copy() {
    let mut app = TestApp::game("2048", &[]);
    app.press("Left");
    let mut app = app.restart();
    app.press("Enter Down");
    let app = app.restart();
    fs::write(app.store().path_of(games::find("2048").unwrap(), &Slot::Own), "(format: 1, ga").unwrap();
    let mut app = app.restart();
    app.press("Enter").sees("The save could not be opened").sees("Continue the last good copy").press("Enter");
    assert_ne!(app.status("Moves"), "0");
}

#[test]
fn a_daily_game_continues_all_day_and_is_then_marked_done() {
    let mut app = TestApp::menu();
    app.press("t Left Down Right Up");
    let moves = app.sees("2048 · daily").status("Moves");
    let mut app = app.restart();
    assert_eq!(app.press("t").status("Moves"), moves);
    app.press("Esc").click("Give up").press("Enter");
    app.restart().sees("✓ daily").sees("1 day in a row").press("t").sees("Game over");
}

#[test]
fn the_menu_remembers_a_games_options() {
    let mut app = TestApp::menu();
    app.press("Enter Down 9 Enter").sees("from 3 to 8").press("Right Up Enter").sees("Score");
    app.restart().press("Enter Down").sees("‹ 5 ›");
}

#[test]
fn a_key_can_be_rebound_but_not_to_one_that_is_taken() {
    let mut app = TestApp::menu();
    app.click("Settings").press("Enter Down Enter h").sees("h is taken: Left (2048)").press("Enter F9");
    let mut app = app.restart();
    app.press("Enter Enter")
        .sees("F9")
        .press("Left Right u u")
        .sees_no("Saved, assisted")
        .press("F9 F9")
        .sees("Saved, assisted");
    app.press("? End").sees("F9");
}

#[test]
fn a_mistake_in_the_settings_is_told_with_its_line_and_the_file_stays() {
    for wrong in [
        "(\n theme: \"drak\")",
        "(\n keys: {\"2048\": {\"left\": [\"Ctrl-C\"]}})",
        "(\n colour: 1)",
        "(\n language: \"tlh\")",
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config.ron");
        fs::write(&path, wrong).unwrap();
        let mut app = TestApp::in_folder(folder, |_| Opening::Menu);
        app.sees("line 2").press("Enter").click("Settings").press("Down Down Down Down Right");
        assert!(app.screen().is_ascii());
        assert_eq!(fs::read_to_string(&path).unwrap(), wrong);
    }
}

#[test]
fn a_players_own_theme_is_offered_and_used() {
    let mut app = TestApp::menu();
    fs::create_dir(app.folder.path().join("themes")).unwrap();
    fs::write(app.folder.path().join("themes/mine.ron"), "\u{feff}// Cream.\r(paper: (16, 230))\r\n").unwrap();
    app.click("Settings").press("Down Down Left").sees("‹ mine ›");
    assert_eq!(app.stack.context.palette.paint(crate::ui::Style::PLAIN).background, Some(230));
}

#[test]
fn a_real_time_game_waits_pauses_by_itself_and_counts_down() {
    let mut app = TestApp::game("tetris", &[]);
    assert_eq!(app.sees("Press a key to start").stack.deadline(), None);
    app.press("Left").wait(3000).sees_no("Press a key");
    for interruption in [TerminalEvent::Focus(false), TerminalEvent::Suspend] {
        let paused = app.handle(interruption).sees("Paused: press a key").screen();
        assert_eq!(app.stack.deadline(), None);
        assert_eq!(app.wait(60_000).screen(), paused);
        app.press("Enter").wait(1600).sees_no("Paused");
    }
    app.resize(10, 5).resize(80, 24).sees("Paused: press a key");
    app.press("Enter Enter q").sees("Resume").press("q");
    assert!(!app.stack.is_running());
}

#[test]
fn help_offers_no_letter_as_a_command_where_letters_are_guesses() {
    TestApp::game("hangman", &[]).press("F1 End").sees("│ Ctrl-U ").sees_no("u Ctrl-U");
    TestApp::game("2048", &[]).press("F1 PgDn").sees("u Ctrl-U");
}

#[test]
fn a_hint_names_its_move_and_the_warning_before_it_goes() {
    let mut app = TestApp::game("tictactoe", &[]);
    app.press("Tab")
        .sees("again")
        .press("Tab")
        .sees("Nudge: ")
        .sees_no("Hint: ")
        .sees_no("again")
        .press("Tab")
        .sees("Hint: Square ");
}

#[test]
fn a_form_shows_the_default_that_a_flag_brings() {
    let mut app = TestApp::menu();
    app.click("Wordle").click("Chinese idioms").press("Right").click("Tries").sees("‹ 10 ›");
    app.press("Left Left Left Left Home Enter").sees("/6");
}

#[test]
fn right_and_left_go_between_the_games_to_continue_and_the_list() {
    let mut app = TestApp::game("mines", &[]);
    app.press("Space");
    app.restart().sees("Enter continue").press("Right").sees("▸ ■ 2048").press("Down Left").sees("Enter continue");
}

#[test]
fn a_tall_window_shows_the_rules_and_then_the_record_below_the_log() {
    let mut app = TestApp::game("2048", &[]);
    app.sees_no("How to play").resize(160, 48).sees("How to play").sees_no("Your record");
    app.press("Left Down Right Esc").click("Give up").press("Enter").wait(2000);
    app.sees("Your record").sees("Played 1").resize(80, 24).sees_no("Your record");
}

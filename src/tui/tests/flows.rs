//! What a player does from one screen to the next.

use std::fs;

use super::{NEARLY_LOST, Sitting};
use crate::games;
use crate::store::Slot;
use crate::term::Happening;
use crate::tui::Opening;

#[test]
fn enter_in_the_menu_continues_the_last_game_with_its_clock() {
    let mut sitting = Sitting::game("2048", &[]);
    sitting.press("Left Down").wait(65_000);
    let mut sitting = sitting.restart();
    sitting.sees("Continue").press("Enter");
    assert_eq!((sitting.status("Moves"), sitting.status("Time")), ("2".into(), "1:05".into()));
}

#[test]
fn a_game_in_which_only_bots_have_moved_is_in_the_menu_too() {
    let mut sitting = Sitting::game("werewolf", &[("role", "villager")]);
    sitting.wait(20_000);
    let mut sitting = sitting.restart();
    sitting.sees("Continue").press("Enter Ctrl-N").sees("The unfinished game");
}

#[test]
fn a_letter_typed_past_the_end_of_a_word_is_no_command() {
    let mut sitting = Sitting::game("hangman", &[("answer", "ab")]);
    assert!(sitting.press("a b q").stack.is_running());
    sitting.wait(3000).sees("new game").sees_no("--answer");
    assert!(!sitting.press("q").stack.is_running());
}

#[test]
fn the_clock_stops_and_the_program_sleeps_under_the_pause_menu() {
    let mut sitting = Sitting::game("2048", &[]);
    assert_eq!(sitting.stack.deadline(), None);
    sitting.press("Left").wait(2000).press("Esc");
    assert_eq!(sitting.stack.deadline(), None);
    assert_eq!(sitting.wait(9000).press("Esc").status("Time"), "0:02");
}

#[test]
fn the_first_undo_takes_a_second_press_and_then_the_game_is_assisted() {
    let mut sitting = Sitting::game("2048", &[]);
    sitting.press("Left Down u").sees("Press u again").sees_no("Saved, assisted");
    assert_eq!(sitting.press("Right u").status("Moves"), "3");
    assert_eq!(sitting.press("u").sees("Saved, assisted").press("u").status("Moves"), "1");
}

#[test]
fn an_ending_counts_once_and_offers_another_game() {
    let mut sitting = Sitting::game("2048", &[NEARLY_LOST]);
    sitting.press("Left").wait(200).sees("Game over").sees("set up by hand").press("Enter").sees("Game over");
    sitting.press("u").sees_no("Game over").press("Down").wait(1000).press("Enter").sees_no("Game over");
    assert_eq!(sitting.status("Moves"), "0");
    assert_eq!(sitting.store().statistics(games::find("2048").unwrap()).tables["3×3"].assisted, 1);
}

#[test]
fn a_record_is_kept_and_can_be_replayed_from_the_statistics_and_played_on() {
    let mut sitting = Sitting::game("2048", &[]);
    sitting.press("Left Down Right Left Down Esc").click("Give up").press("Enter").sees("Game over");
    sitting.sees("Your first record").sees("--seed 1");
    let mut sitting = sitting.restart();
    sitting.sees_no("Continue").click("Statistics").sees("Played 1, won 0").press("Right Enter").sees("replay");
    assert_eq!(sitting.wait(1100).status("Step"), "2/5");
    assert_eq!(sitting.press("End Left Left").sees("play on").status("Step"), "3/5");
    assert_eq!(sitting.press("Enter").sees("Saved, assisted").status("Moves"), "3");
}

#[test]
fn a_replay_offers_to_play_on_only_before_the_end() {
    let mut sitting = Sitting::game("2048", &[NEARLY_LOST]);
    sitting.press("Left").wait(1000).sees("Game over");
    let mut sitting = sitting.restart();
    sitting.click("Saves").press("Enter").sees("play on").press("End").sees_no("play on");
}

#[test]
fn a_review_leads_back_to_the_position_before_a_move() {
    let mut sitting = Sitting::game("guess", &[("answer", "77")]);
    sitting
        .press("1 Enter 7 7 Enter")
        .wait(1000)
        .press("Ctrl-E")
        .sees("What mattered most")
        .sees("Move 1: 1; better was");
    sitting.press("Enter").sees("Saved, assisted").sees("Ctrl-N").sees_no("77");
}

#[test]
fn autoplay_plays_until_a_key_hands_the_game_back() {
    let mut sitting = Sitting::game("2048", &[("size", "3")]);
    sitting.press("Ctrl-P Ctrl-P +").sees("The coach plays, at 2×");
    while sitting.status("Moves").parse::<u32>().unwrap() < 3 {
        sitting.wait(50);
    }
    let moves = sitting.press("Left").sees("Saved, assisted").sees_no("The coach plays").status("Moves");
    assert_eq!(sitting.wait(5000).status("Moves"), moves);
}

#[test]
fn a_named_copy_can_be_loaded_and_deleted() {
    let mut sitting = Sitting::game("2048", &[]);
    sitting.press("Left Esc").click("Save as").press("a / Enter").sees("cannot name").press("Backspace b Enter");
    sitting.sees("Saved as ab").press("Down Right Esc").click("Load").click("2048 ab").press("Enter");
    assert_eq!(sitting.sees("2048 · ab").status("Moves"), "1");
    sitting.press("Esc").click("All games").click("Saves").press("x Enter").sees("2048 ab");
    sitting.press("x Down Enter").sees_no("2048 ab");
}

#[test]
fn a_damaged_save_is_reported_from_the_menu_with_its_last_good_copy() {
    let mut sitting = Sitting::game("2048", &[]);
    sitting.press("Left");
    let mut sitting = sitting.restart();
    sitting.press("Enter Down");
    let sitting = sitting.restart();
    fs::write(sitting.store().path_of(games::find("2048").unwrap(), &Slot::Own), "(format: 1, ga").unwrap();
    let mut sitting = sitting.restart();
    sitting.press("Enter").sees("The save could not be opened").sees("Continue the last good copy").press("Enter");
    assert_ne!(sitting.status("Moves"), "0");
}

#[test]
fn a_daily_game_continues_all_day_and_is_then_marked_done() {
    let mut sitting = Sitting::menu();
    sitting.press("t Left Down Right Up");
    let moves = sitting.sees("2048 · daily").status("Moves");
    let mut sitting = sitting.restart();
    assert_eq!(sitting.press("t").status("Moves"), moves);
    sitting.press("Esc").click("Give up").press("Enter");
    sitting.restart().sees("✓ daily").sees("1 day in a row").press("t").sees("Game over");
}

#[test]
fn the_menu_remembers_a_games_options() {
    let mut sitting = Sitting::menu();
    sitting.press("Enter Down 9 Enter").sees("from 3 to 8").press("Right Up Enter").sees("Score");
    sitting.restart().press("Enter Down").sees("‹ 5 ›");
}

#[test]
fn a_key_can_be_rebound_but_not_to_one_that_is_taken() {
    let mut sitting = Sitting::menu();
    sitting.click("Settings").press("Enter Down Enter h").sees("h is taken: Left (2048)").press("Enter F9");
    let mut sitting = sitting.restart();
    sitting
        .press("Enter Enter")
        .sees("F9")
        .press("Left Right u u")
        .sees_no("Saved, assisted")
        .press("F9 F9")
        .sees("Saved, assisted");
    sitting.press("? End").sees("F9");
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
        let mut sitting = Sitting::in_folder(folder, |_| Opening::Menu);
        sitting.sees("line 2").press("Enter").click("Settings").press("Down Down Down Down Right");
        assert!(sitting.screen().is_ascii());
        assert_eq!(fs::read_to_string(&path).unwrap(), wrong);
    }
}

#[test]
fn a_players_own_theme_is_offered_and_used() {
    let mut sitting = Sitting::menu();
    fs::create_dir(sitting.folder.path().join("themes")).unwrap();
    fs::write(sitting.folder.path().join("themes/mine.ron"), "\u{feff}// Cream.\r(paper: (16, 230))\r\n").unwrap();
    sitting.click("Settings").press("Down Down Left").sees("‹ mine ›");
    assert_eq!(sitting.stack.context.palette.paint(crate::ui::Style::PLAIN).background, Some(230));
}

#[test]
fn a_real_time_game_waits_pauses_by_itself_and_counts_down() {
    let mut sitting = Sitting::game("tetris", &[]);
    assert_eq!(sitting.sees("Press a key to start").stack.deadline(), None);
    sitting.press("Left").wait(3000).sees_no("Press a key");
    for interruption in [Happening::Focus(false), Happening::Suspend] {
        let paused = sitting.happen(interruption).sees("Paused: press a key").screen();
        assert_eq!(sitting.stack.deadline(), None);
        assert_eq!(sitting.wait(60_000).screen(), paused);
        sitting.press("Enter").wait(1600).sees_no("Paused");
    }
    sitting.resize(10, 5).resize(80, 24).sees("Paused: press a key");
    sitting.press("Enter Enter q").sees("Resume").press("q");
    assert!(!sitting.stack.is_running());
}

#[test]
fn help_offers_no_letter_as_a_command_where_letters_are_guesses() {
    Sitting::game("hangman", &[]).press("F1 End").sees("│ Ctrl-U ").sees_no("u Ctrl-U");
    Sitting::game("2048", &[]).press("F1 PgDn").sees("u Ctrl-U");
}

#[test]
fn a_hint_names_its_move_and_the_warning_before_it_goes() {
    let mut sitting = Sitting::game("tictactoe", &[]);
    sitting
        .press("Tab")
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
    let mut sitting = Sitting::menu();
    sitting.click("Wordle").click("Chinese idioms").press("Right").click("Tries").sees("‹ 10 ›");
    sitting.press("Left Left Left Left Home Enter").sees("/6");
}

#[test]
fn right_and_left_go_between_the_games_to_continue_and_the_list() {
    let mut sitting = Sitting::game("mines", &[]);
    sitting.press("Space");
    sitting.restart().sees("Enter continue").press("Right").sees("▸ ■ 2048").press("Down Left").sees("Enter continue");
}

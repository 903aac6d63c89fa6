//! Lessons, practice, daily games and settings without the full screen, in the real binary.
#![allow(clippy::unwrap_used, reason = "this is a test")]

#[path = "support/run.rs"]
mod run;

use std::fs;

use run::Home;
use serde_json::{Value, json};

fn entry(list: &Value, key: &str, value: &str) -> Value {
    list.as_array().unwrap().iter().find(|it| it[key] == value).unwrap().clone()
}

/// Returns a home in which one game of Guess was given up after one bad guess.
fn home_with_a_mistake() -> Home {
    let home = Home::new();
    home.run("guess --json --slot a --answer 77", "1\n/giveup").replies();
    home
}

#[test]
fn a_lesson_is_remembered_even_at_the_second_try_and_touches_no_record() {
    let home = Home::new();
    let is_done = || entry(&home.run("learn 2048 --json", "").last(), "lesson", "merge")["done"].clone();
    let failed = home.run("learn 2048 merge --json", "/giveup").replies();
    assert!(failed[0]["goal"].is_string());
    assert_eq!((&failed[1]["state"], is_done()), (&json!("lost"), json!(false)));
    assert_eq!(home.run("learn 2048 merge --json", "/giveup\n/new\nleft\nleft\nleft").last()["state"], "won");
    assert_eq!(is_done(), true);
    assert!(home.run("learn 2048 merge --plain", "left\nleft\nleft").out.contains("cursesgames learn 2048 corner"));
    assert!(!home.join("results").exists() && !home.join("saves").exists());
    home.run("learn 2048 nothing --plain", "").assert_fails(2, "its lessons are merge");
}

#[test]
fn practice_outlasts_the_save_and_is_passed_by_its_hint() {
    assert!(Home::new().run("practice", "").out.contains("nothing to practise"));
    let home = home_with_a_mistake();
    let first = home.run("practice guess --json", "/hint").replies();
    assert_eq!(first[0]["goal"], "Find a better move than 1.");
    fs::remove_dir_all(home.join("saves")).unwrap();
    let hinted = format!("/hint\n{}", first[1]["hint"]["move"].as_str().unwrap());
    assert_eq!(home.run("practice --json", &hinted).last()["state"], "won");
    assert!(home.run("practice --plain", "").out.contains("The next position is due on"));
    assert_eq!(home.run("stats --json", "").last()["guess"]["assisted"], 1);
}

#[test]
fn a_position_solved_at_first_sight_does_not_come_back() {
    let home = home_with_a_mistake();
    assert!(home.run("practice --plain", "51").out.contains("will not come back"));
    assert_eq!(home.run("practice --json", "").last()["state"], "none");
}

#[test]
fn a_review_of_a_lost_game_names_the_move_and_its_lesson() {
    let home = Home::new();
    let review = home.run("guess --json --answer 77", "1\n/giveup\n/review").last()["review"].take();
    assert_eq!(review["key_moves"][0]["number"], 1);
    let lesson = review["key_moves"][0]["lesson"].as_str().unwrap();
    let spoken = home.run("guess --plain --answer 77", "1\n/giveup\n/review").out;
    assert!(spoken.contains("You lost, and move 1") && spoken.contains(&format!("learn guess {lesson}")), "{spoken}");
}

#[test]
fn today_follows_the_daily_game_and_a_past_day_is_no_part_of_it() {
    let home = Home::new();
    let guess = || entry(&home.run("today --json", "").last(), "game", "guess");
    home.run("guess --plain --daily --date 2024-02-29", "1\n/giveup");
    assert_eq!(guess(), json!({"game": "guess", "state": "new", "streak": 0}));
    assert_eq!(home.run("stats --json", "").last()["guess"]["played"], 1);
    home.run("2048 --plain --daily", "left\ndown");
    assert_eq!(entry(&home.run("today --json", "").last(), "game", "2048")["state"], "playing");
    home.run("2048 --plain --daily", "/giveup");
    assert!(home.run("today", "").out.contains("2048: lost, played 1 day in a row."));
    home.run("guess --plain --daily --date 9999-01-01", "").assert_fails(2, "in the future");
    assert_eq!(home.run("guess --plain --date 2024-02-29", "").status, 2);
}

#[test]
fn a_setting_is_checked_and_changed_and_this_runs_options_are_not_stored() {
    let home = Home::new();
    assert!(home.run("settings bell on --ascii", "").out.starts_with("bell: true."));
    let all = home.run("settings --json", "").last();
    assert_eq!([&entry(&all, "name", "bell")["value"], &entry(&all, "name", "ascii")["value"]], ["true", "false"]);
    home.run("settings das-ms 9000", "").assert_fails(2, "0 to 1000");
    home.run("settings colour red", "").assert_fails(2, "there is no setting");
}

//! Hints, line mode's sentences, and records.

use std::time::Duration;

use super::*;
use crate::engine::Game;
use crate::rules::Advice;

fn advice(list: &str, answer: &str, moves: &[&str]) -> Advice<Move> {
    let mut game: Hangman = with_list(list, |path| start(&[("words", path), ("answer", answer)], 1).unwrap());
    for text in moves {
        play(&mut game, text).unwrap();
    }
    HangmanCoach::default().advise(&seen(&game), &Thinking::default()).unwrap()
}

#[test]
fn a_hint_names_its_idea_and_compares_the_next_best() {
    let vowel = advice("bed\nhen\npet\nfox", "fox", &[]);
    assert_eq!(vowel.why, "No vowel is showing yet. E is in 3 of the 4 words that fit, and the next best, B, in 1.");
    assert_eq!((vowel.idea, vowel.focus, vowel.options.len()), ("vowels-first", vec![1], 5));
    assert!(vowel.options.is_sorted_by(|a, b| a.value >= b.value) && vowel.options[1].value < 0.5);

    let ending = advice("bring\nsting\ncling\nswing\nthick", "swing", &["i"]);
    assert!(ending.why.starts_with("Most of the words that fit end in -ING."), "{ending:?}");
    assert_eq!((ending.idea, ending.focus), ("word-ending", vec![2, 3, 4]));
    assert_eq!(advice("cat\ncot", "cot", &[]).idea, "sure-letter");
    assert_eq!(advice("cat\ncot", "cot", &["a"]).idea, "only-word");
}

#[test]
fn a_cancelled_coach_gives_no_advice() {
    let thinking = Thinking::new(Effort::Deep);
    thinking.cancel();
    assert_eq!(HangmanCoach::default().advise(&seen(&after("otter", &[])), &thinking), None);
}

#[test]
fn line_mode_says_only_what_changed() {
    let views = [&[][..], &["a"], &["a", "z"]].map(|moves| seen(&after("sea lion", moves)));
    assert_eq!(Hangman::describe_change(&views[0], &views[1]), ["2 blanks, A, space, 4 blanks"]);
    assert_eq!(Hangman::describe_change(&views[1], &views[2]), ["6 more misses lose."]);
}

#[test]
fn a_lost_games_summary_shows_its_word() {
    assert_eq!(Hangman::summary(&seen(&after("cat", &["a"]))), "·A·, misses 0/7");
    assert_eq!(Hangman::summary(&seen(&after("cat", &["b", "d", "e", "f", "g", "h", "i"]))), "CAT, misses 7/7");
}

#[test]
fn only_a_won_game_counts_towards_the_average_of_misses() {
    let misses = |moves| after("cat", moves).report(Duration::ZERO).figures.get("misses").copied();
    assert_eq!([misses(&["z"]), misses(&["z", "cat"])], [None, Some(1.0)]);
    let old = r#"{"id": "1", "ended": "2026-12-01T00:00:00Z", "outcome": "lost", "clock_ms": 0, "assisted": false,
        "report": {"table": "friend", "figures": {"misses": 0.0}, "tags": {"misses": "0"}}}"#;
    let mut result = serde_json::from_str(old).unwrap();
    Hangman::correct_result(&mut result);
    assert!(result.report.figures.is_empty() && result.report.tags.is_empty());
}

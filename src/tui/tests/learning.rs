//! Lessons, practice, the review, the calendar and the trends, as a player meets them.

use jiff::ZonedDateTime;

use super::TestApp;
use super::screens::assert_whole;
use crate::games;
use crate::i18n::{Language, translate};
use crate::tui::Opening;
use crate::ui::{Line, Style};

/// Wins a game of Guess after one bad guess.
fn game_with_a_mistake() -> TestApp {
    let mut app = TestApp::game("guess", &[("answer", "77")]);
    app.press("1 Enter 7 7 Enter").wait(1000);
    app
}

#[test]
fn a_lesson_is_explained_passed_remembered_and_followed_by_the_next() {
    let mut app = TestApp::menu();
    app.click("Learn").press("Enter Enter").sees("Lesson 1 of").sees("Every move slides").press("Enter");
    app.sees("Goal: ").press("Left Left Left").wait(2000).sees("Passed").sees("Next lesson");
    app.press("Enter").sees("Lesson 2 of").press("Enter Up").wait(2000).sees("Not passed");
    app.press("Enter").sees("Lesson 2 of");
    let mut app = app.restart();
    app.sees_no("Continue").click("Learn").sees("1/").sees("✓");
    assert!(app.store().statistics(games::find("2048").unwrap()).tables.is_empty());
}

#[test]
fn every_explanation_fits_the_standard_window_in_both_languages() {
    for (language, &game) in
        [Language::ENGLISH, Language::CHINESE].into_iter().flat_map(|it| games::ALL.iter().map(move |game| (it, game)))
    {
        let Some(lesson) = game.lessons().into_iter().max_by_key(|it| it.explanation.len() + it.goal.len()) else {
            continue;
        };
        language.during(|| {
            let goal = Line::new(translate(&lesson.goal), Style::PLAIN).wrap(8, 0)[0].text();
            let opening = Opening::Lesson(game, Box::new(lesson));
            assert_whole(
                TestApp::in_folder(tempfile::tempdir().unwrap(), |_| opening).sees(goal.split(' ').next().unwrap()),
            );
        });
    }
}

#[test]
fn a_review_opens_on_the_worst_move_and_one_key_starts_its_lesson() {
    let mut app = game_with_a_mistake();
    assert_whole(app.press("Ctrl-E").sees("in spite of a mistake").sees("Lesson: "));
    app.press("Down").sees("Move 2").press("Down").sees("Move 1: 1 (mistake). Better");
    assert_whole(app.press("?").sees("The coach compares"));
    app.press("Esc i").sees("Goal: ").press("Esc").sees("What mattered most");
}

#[test]
fn the_menu_finds_practice_by_itself_and_a_missed_position_waits_a_day() {
    let mut app = game_with_a_mistake().restart();
    app.sees_no("to practise").wait(2500).sees("to practise").click("Practice").sees("better move");
    app.press("2 Enter").wait(2000).sees("Not passed").sees("Better was");
    let guess = games::find("guess").unwrap();
    assert!(app.store().learning(guess).count_due(ZonedDateTime::now().date().tomorrow().unwrap()) > 0);
    assert_eq!(app.store().statistics(guess).total().assisted, 1);
}

#[test]
fn practice_says_when_there_is_none() {
    TestApp::menu().click("Practice").sees("There is nothing to practise").press("?").sees("Practice sets");
}

#[test]
fn a_past_daily_is_played_from_the_calendar_and_mends_no_streak() {
    let mut app = TestApp::menu();
    app.click("Dailies").press("Right Left").sees("A past day").press("Enter Enter Left Down Esc");
    app.click("Give up").press("Enter");
    let mut app = app.restart();
    assert_whole(app.sees("0 of 8 done").sees_no("in a row").click("Dailies").press("Left").sees("lost"));
}

#[test]
fn the_statistics_chart_the_score_once_there_are_two_games() {
    let mut app = TestApp::game("2048", &[]);
    for _ in 0..2 {
        app.press("Left Down Right Esc").click("Give up").press("Enter").wait(2000).press("Enter");
    }
    let mut app = app.restart();
    assert_whole(app.click("Statistics").sees("Trend").sees("in the last game"));
    app.press("?").sees("The charts show");
}

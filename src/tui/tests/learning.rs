//! Lessons, practice, the review, the calendar and the trends, as a player meets them.

use jiff::ZonedDateTime;

use super::Sitting;
use super::screens::assert_whole;
use crate::games;
use crate::i18n::{Language, translate};
use crate::tui::Opening;
use crate::ui::{Line, Style};

/// Wins a game of Guess after one bad guess.
fn game_with_a_mistake() -> Sitting {
    let mut sitting = Sitting::game("guess", &[("answer", "77")]);
    sitting.press("1 Enter 7 7 Enter").wait(1000);
    sitting
}

#[test]
fn a_lesson_is_explained_passed_remembered_and_followed_by_the_next() {
    let mut sitting = Sitting::menu();
    sitting.click("Learn").press("Enter Enter").sees("Lesson 1 of").sees("Every move slides").press("Enter");
    sitting.sees("Goal: ").press("Left Left Left").wait(2000).sees("Passed").sees("Next lesson");
    sitting.press("Enter").sees("Lesson 2 of").press("Enter Up").wait(2000).sees("Not passed");
    sitting.press("Enter").sees("Lesson 2 of");
    let mut sitting = sitting.restart();
    sitting.sees_no("Continue").click("Learn").sees("1/").sees("✓");
    assert!(sitting.store().statistics(games::find("2048").unwrap()).tables.is_empty());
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
                Sitting::in_folder(tempfile::tempdir().unwrap(), |_| opening).sees(goal.split(' ').next().unwrap()),
            );
        });
    }
}

#[test]
fn a_review_opens_on_the_worst_move_and_one_key_starts_its_lesson() {
    let mut sitting = game_with_a_mistake();
    assert_whole(sitting.press("Ctrl-E").sees("in spite of a mistake at move 1").sees("Lesson: "));
    sitting.press("Down").sees("Move 2").press("Down").sees("Move 1: 1; better was");
    assert_whole(sitting.press("?").sees("The coach compares"));
    sitting.press("Esc i").sees("Goal: ").press("Esc").sees("What mattered most");
}

#[test]
fn the_menu_finds_practice_by_itself_and_a_missed_position_waits_a_day() {
    let mut sitting = game_with_a_mistake().restart();
    sitting.sees_no("to practise").wait(2500).sees("to practise").click("Practice").sees("better move");
    sitting.press("2 Enter").wait(2000).sees("Not passed").sees("Better was");
    let guess = games::find("guess").unwrap();
    assert!(sitting.store().learning(guess).count_due(ZonedDateTime::now().date().tomorrow().unwrap()) > 0);
    assert_eq!(sitting.store().statistics(guess).total().assisted, 1);
}

#[test]
fn practice_says_when_there_is_none() {
    Sitting::menu().click("Practice").sees("There is nothing to practise").press("?").sees("Practice sets");
}

#[test]
fn a_past_daily_is_played_from_the_calendar_and_mends_no_streak() {
    let mut sitting = Sitting::menu();
    sitting.click("Dailies").press("Right Left").sees("no streak").press("Enter Enter Left Down Esc");
    sitting.click("Give up").press("Enter");
    let mut sitting = sitting.restart();
    assert_whole(sitting.sees("0 of 8 done").sees_no("in a row").click("Dailies").press("Left").sees("lost"));
}

#[test]
fn the_statistics_chart_the_score_once_there_are_two_games() {
    let mut sitting = Sitting::game("2048", &[]);
    for _ in 0..2 {
        sitting.press("Left Down Right Esc").click("Give up").press("Enter").wait(2000).press("Enter");
    }
    let mut sitting = sitting.restart();
    assert_whole(sitting.click("Statistics").sees("Trend").sees("in the last game"));
    sitting.press("?").sees("The charts show");
}

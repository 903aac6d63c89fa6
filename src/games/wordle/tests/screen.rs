use std::time::Duration;

use super::List;
use crate::engine::conformance::screen::TestScreen;
use crate::engine::{RawInput, ScreenRequest};
use crate::games::wordle::rules::Wordle;
use crate::ui::{Appearance, Button, Canvas, Glyphs, Key, KeyPhase, Size};

fn enter(game: &mut TestScreen, words: &str) {
    for word in words.split(' ') {
        word.chars().for_each(|letter| game.input(RawInput::Key(Key::char(letter), KeyPhase::Press)));
        game.press("Enter");
    }
}

fn with_keys(game: &mut TestScreen) -> String {
    game.screen_mut().context_mut().board = Size::new(35, 20);
    let face = game.screen();
    let mut canvas = Canvas::new(Size::new(39, 6), Appearance::new(Glyphs::Unicode, 0));
    face.draw_keys(&mut canvas.area(), &[]);
    game.picture() + &canvas.text()
}

#[test]
fn marks_and_complaints_read_without_colour() {
    let mut game = TestScreen::new::<Wordle>(&[("answer", "apple")], 1);
    enter(&mut game, "pipes qqqqq");
    insta::assert_snapshot!(with_keys(&mut game));
}

#[test]
fn chinese_words_have_wide_tiles() {
    let list = List::of("中华民族好 民以食为天 天涯若比邻");
    let mut game = TestScreen::new::<Wordle>(&[("words", list.path()), ("answer", "民以食为天"), ("tries", "2")], 1);
    enter(&mut game, "天涯若比邻");
    game.press("民 以");
    insta::assert_snapshot!(with_keys(&mut game));
}

#[test]
fn idioms_show_their_sounds() {
    let mut game = TestScreen::new::<Wordle>(&[("idioms", ""), ("answer", "一心一意"), ("tries", "3")], 1);
    enter(&mut game, "三心二意");
    insta::assert_snapshot!(with_keys(&mut game));
}

#[test]
fn an_idiom_ends_with_its_pinyin_whether_or_not_it_has_a_definition() {
    let ending = |options: &[(&str, &str)]| {
        let mut game = TestScreen::new::<Wordle>(&[&[("idioms", ""), ("tries", "1")], options].concat(), 1);
        enter(&mut game, "三心二意");
        game.picture()
    };
    assert!(ending(&[("answer", "绿水却流")]).contains("绿水却流 lǜ shuǐ què liú\n"));
    let list = List::with_text("一心一意,专心");
    assert!(ending(&[("words", list.path())]).contains("一心一意 yī xīn yī yì: 专心\n"));
}

#[test]
fn a_watcher_is_not_told_to_press_enter() {
    let mut game = TestScreen::new::<Wordle>(&[], 1);
    assert!(game.picture().contains("Enter"));
    game.screen_mut().context_mut().watching = true;
    assert!(!game.picture().contains("Enter"));
}

#[test]
fn typing_takes_letters_only_and_erases_whole_ones() {
    let mut game = TestScreen::new::<Wordle>(&[("answer", "señor")], 1);
    game.press("x x Ctrl-W S 1 e Space e \u{301} Backspace n \u{303}");
    game.input(RawInput::Paste(" ORES and more\n".into()));
    game.press("Enter");
    assert_eq!(game.session().view().json()["rows"][0]["word"], "señor");
}

#[test]
fn tiles_turn_one_by_one_and_a_key_ends_that() {
    let mut game = TestScreen::new::<Wordle>(&[("answer", "terse")], 1);
    game.screen_mut().context_mut().display.animation = true;
    enter(&mut game, "steer");
    let turned = |game: &TestScreen| game.picture().matches('(').count();
    assert!(turned(&game) == 0 && game.picture().contains('━'));
    game.wait(Duration::from_millis(180));
    assert_eq!(turned(&game), 3);
    game.press("t");
    assert_eq!((turned(&game), game.screen().next_wake()), (5, None));
}

#[test]
fn a_refused_row_shakes_and_keeps_its_letters() {
    let mut game = TestScreen::new::<Wordle>(&[], 1);
    game.screen_mut().context_mut().display.animation = true;
    enter(&mut game, "qqqqq");
    let mut columns = Vec::new();
    for _ in 0..6 {
        columns.extend(game.picture().lines().find_map(|row| row.find('Q')));
        game.wait(Duration::from_millis(35));
    }
    let rest = columns[5];
    assert_eq!(columns, [rest - 1, rest + 1, rest - 1, rest + 1, rest, rest]);
}

#[test]
fn in_colour_the_tiles_have_no_brackets() {
    let mut game = TestScreen::new::<Wordle>(&[("answer", "apple")], 1);
    enter(&mut game, "pipes");
    let mut canvas = Canvas::new(Size::new(35, 22), Appearance::new(Glyphs::Unicode, 256));
    game.screen().draw(&mut canvas.area());
    assert!(canvas.text().contains("P     I     P     E     S") && !canvas.text().contains(['[', '(']));
}

#[test]
fn a_large_window_shows_the_words_left_only_once_they_are_no_help() {
    let list = List::of("batch catch hatch latch crane");
    let mut game = TestScreen::new::<Wordle>(&[("words", list.path()), ("answer", "latch")], 1);
    game.screen_mut().context_mut().board = Size::new(95, 35);
    enter(&mut game, "catch");
    game.wait(Duration::ZERO);
    assert!(!game.picture().contains("BATCH"));
    enter(&mut game, "latch");
    game.wait(Duration::ZERO);
    assert!(["CATCH: 5 → 3 words", "BATCH  HATCH  LATCH"].iter().all(|text| game.picture().contains(text)));
}

#[test]
fn pinyin_offers_idioms_which_a_digit_or_enter_picks() {
    let mut game = TestScreen::new::<Wordle>(&[("idioms", ""), ("answer", "一心一意")], 1);
    game.press("d u i n i u x Backspace");
    assert!(game.picture().contains("1 对牛弹琴"));
    game.press("1 Enter");
    enter(&mut game, "yixinyiyi");
    let rows = &game.session().view().json()["rows"];
    assert_eq!([&rows[0]["word"], &rows[1]["word"]], ["对牛弹琴", "一心一意"]);
}

#[test]
fn the_solver_takes_colours_by_key_or_click() {
    let list = List::of("apple crane large serve terse verse");
    let mut game = TestScreen::new::<Wordle>(&[("solve", ""), ("words", list.path())], 1);
    enter(&mut game, "crane");
    assert!(game.picture().contains("Give the word and then its"));
    game.press("- y b g Backspace . g Enter s e r v e");
    for place in [0, 1, 1, 2, 2, 4, 4] {
        game.input(RawInput::Click(Button::Left, place));
    }
    game.press("Enter");
    assert_eq!(game.session().view().json()["candidates"], serde_json::json!(["terse"]));
}

#[test]
fn the_ending_shows_the_record_and_a_key_copies_the_grid() {
    let mut game = TestScreen::new::<Wordle>(&[("answer", "apple")], 1);
    enter(&mut game, "apple");
    assert!(!game.picture().contains('▸'), "there are no wins to chart yet");
    let stats = &mut game.screen_mut().context_mut().stats;
    (stats.played, stats.won, stats.streak, stats.best_streak) = (4, 3, 1, 2);
    for (guesses, played) in [("1", 1), ("4", 2)] {
        stats.tags.entry("guesses".into()).or_default().entry(guesses.into()).or_default().played = played;
    }
    let picture = game.picture();
    for shown in ["fruit", "Won 75% of 4", "Win streak 1, best 2", "▸1 ██████████ 1", "4 ████████████████████ 2"]
    {
        assert!(picture.contains(shown), "{shown} in {picture}");
    }
    game.screen_mut().input(RawInput::Key(Key::char('c'), KeyPhase::Press));
    assert_eq!(game.screen_mut().take_requests(), [ScreenRequest::Copy("Wordle 1/6\n🟩🟩🟩🟩🟩".into())]);
}

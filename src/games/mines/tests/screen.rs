//! Tests of the Minesweeper screen, with keys and with the mouse.

use std::sync::mpsc;
use std::time::Duration;

use super::super::rules::Minesweeper;
use crate::engine::conformance::screen::TestScreen;
use crate::engine::{RawInput, Waker};
use crate::ui::{Button, Panes, Size};

fn status(game: &TestScreen, label: &str) -> String {
    game.screen().status().into_iter().find(|row| row.left.text() == label).unwrap().right.text()
}

fn click(game: &mut TestScreen, button: Button, cell: usize) {
    game.input(RawInput::Click(button, cell));
    game.input(RawInput::MouseUp(button, Some(cell)));
}

/// Returns a 4×3 board with mines at its top left and bottom right.
fn small_board() -> TestScreen {
    TestScreen::new::<Minesweeper>(&[("layout", "4x3:u801")], 1)
}

#[test]
fn a_button_shows_what_it_would_open_and_acts_only_when_released_there() {
    let mut game = small_board();
    let mut after = |input| {
        game.input(input);
        (game.picture().matches('□').count(), status(&game, "To open"))
    };
    assert_eq!(after(RawInput::Click(Button::Left, 1)), (1, "10".into()));
    assert_eq!(after(RawInput::Drag(Button::Left, Some(2))), (0, "10".into()));
    assert_eq!(after(RawInput::MouseUp(Button::Left, Some(2))), (0, "10".into()));
    after(RawInput::Click(Button::Left, 1));
    after(RawInput::Drag(Button::Left, None));
    assert_eq!(after(RawInput::Drag(Button::Left, Some(1))), (1, "10".into()));
    assert_eq!(after(RawInput::MouseUp(Button::Left, Some(1))), (0, "9".into()));
    assert_eq!(after(RawInput::Click(Button::Left, 1)), (5, "9".into()), "the cells of a chord");
}

#[test]
fn both_buttons_together_chord_once() {
    let mut game = small_board();
    click(&mut game, Button::Left, 1);
    click(&mut game, Button::Right, 0);
    game.input(RawInput::Click(Button::Left, 1));
    click(&mut game, Button::Right, 1);
    game.input(RawInput::MouseUp(Button::Left, Some(1)));
    assert_eq!((status(&game, "Clicks"), status(&game, "To open")), ("3".into(), "3".into()));
}

#[test]
fn every_click_is_counted_and_a_wasted_one_is_no_step_to_undo() {
    let mut game = small_board();
    // An open, a flag on the open cell, a chord without its flag, and a real flag.
    for (button, cell) in [(Button::Left, 1), (Button::Right, 1), (Button::Left, 1), (Button::Right, 0)] {
        click(&mut game, button, cell);
    }
    let session = game.session();
    assert_eq!((session.view().json()["wasted_clicks"].as_u64(), session.progress().0), (Some(2), 2));
    assert_eq!(status(&game, "Clicks"), "4");
}

#[test]
fn every_standard_board_is_whole_at_80_by_24_with_all_four_panes() {
    for (level, last_row) in [("beginner", "9"), ("intermediate", "16"), ("expert", "16")] {
        let mut game = TestScreen::new::<Minesweeper>(&[("level", level)], 1);
        let panes = Panes::arrange(Size::new(80, 24), &game.screen().needs(), 8).unwrap();
        assert!(panes.status.and(panes.log).and(panes.keys).is_some(), "{level}");
        game.screen_mut().context_mut().board = panes.board.inset(1, 1).size();
        let picture = game.picture();
        assert!(picture.lines().any(|line| line.trim_start().starts_with(last_row)), "{picture}");
        assert!(!picture.contains(['▲', '▼', '◀', '▶']), "{picture}");
    }
}

#[test]
fn a_beginner_game_looks_so() {
    let mut game = TestScreen::new::<Minesweeper>(&[], 1);
    game.press("Space n f n m n");
    insta::assert_snapshot!(game.picture());
}

#[test]
fn keys_step_jump_and_seek_and_stop_at_the_edge() {
    let mut game = TestScreen::new::<Minesweeper>(&[("level", "expert"), ("start", "safe")], 1);
    for (keys, cell) in [
        ("Up h", "1,1"),
        ("] Shift-Right Ctrl-Down s", "7,11"),
        ("} } [", "16,6"),
        ("l f h n", "16,8"),
        ("p", "16,6"),
        ("{ { { [ p", "16,30"),
    ] {
        game.press(keys);
        assert_eq!(status(&game, "Cell"), cell, "{keys}");
    }
}

#[test]
fn the_mouse_opens_flags_and_chords_and_a_wrong_flag_is_crossed() {
    let mut game = TestScreen::new::<Minesweeper>(&[("size", "2x2"), ("mines", "1"), ("start", "safe")], 1);
    click(&mut game, Button::Left, 0);
    let mut peek = game.session().branch();
    peek.give_up();
    let rows = peek.view().json()["rows"].clone();
    let wrong = if rows[0] == "1*" { 2 } else { 1 };
    click(&mut game, Button::Right, wrong);
    assert_eq!(status(&game, "Mines"), "0");
    click(&mut game, Button::Left, 0);
    let picture = game.picture();
    assert!(picture.contains(" × ") && picture.contains('✱'), "{picture}");
}

#[test]
fn a_large_board_scrolls_with_the_cursor_and_the_wheel() {
    let mut game = TestScreen::new::<Minesweeper>(&[("size", "200x200"), ("start", "safe")], 1);
    game.press(&["] }"; 21].join(" "));
    game.input(RawInput::Wheel(1));
    insta::assert_snapshot!(game.picture());
}

#[test]
fn a_large_board_opens_with_the_cursor_in_the_middle() {
    let picture = TestScreen::new::<Minesweeper>(&[("size", "60x60")], 1).picture();
    let (row, line) = picture.lines().enumerate().find(|(_, line)| line.contains("[●]")).unwrap();
    assert_eq!((row, line.chars().position(|it| it == '●')), (9, Some(34)), "{picture}");
}

#[test]
fn shading_is_help_and_gives_the_risk_under_the_cursor() {
    let mut game = TestScreen::new::<Minesweeper>(&[("size", "2x2"), ("mines", "1"), ("start", "safe")], 1);
    let (sender, woken) = mpsc::channel();
    game.screen_mut().context_mut().wake = Waker::new(move || sender.send(()).unwrap_or_default());
    assert!(game.screen().is_help("c".parse().unwrap()));
    game.press("Space Right c");
    woken.recv().unwrap();
    game.wait(Duration::ZERO);
    assert_eq!(game.picture().matches("33%").count(), 4, "three cells and the status");
    game.press("c");
    assert!(!game.picture().contains('%'));
}

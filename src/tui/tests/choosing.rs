//! Choosing a word list, and trying the handling.

use std::fs;

use super::TestApp;

#[test]
fn a_recent_list_is_previewed_and_played_in_three_keys() {
    let mut app = TestApp::menu();
    let list = app.folder.path().join("fruit.txt");
    fs::write(&list, "melon\nlemon\nmango\n").unwrap();
    crate::tui::list_picker::remember_list(list.to_str().unwrap(), &mut app.stack.context);
    app.click("Wordle").press("Down Enter").sees("fruit.txt").sees("3 words").press("Enter").sees("Status");
    assert!(app.stack.context.settings().last_options["wordle"]["words"].ends_with("fruit.txt"));
}

#[test]
fn the_handling_is_changed_while_a_game_that_is_never_saved_goes_on() {
    let mut app = TestApp::menu();
    app.click("Settings").click("Try the handling").sees("Tetris · Handling");
    let before = app.press("Tab Tab + +").sees("30×").screen();
    assert_ne!(app.press("Space").screen(), before);
    assert_eq!(app.press("Esc").sees("Preview").stack.context.settings().soft_drop, 30);
    assert!(app.store().all_saves().is_empty());
}

#[test]
fn every_handling_setting_can_be_reached_and_instant_follows_the_fastest_soft_drop() {
    let mut app = TestApp::menu();
    app.click("Settings").click("Try the handling");
    app.press("+ Tab + Tab Tab + Tab +").sees("180 ms").sees("35 ms").sees("110 ms").sees("70 ms");
    app.press("Tab Tab Tab").press(&["+"; 20].join(" "));
    assert_eq!(app.stack.context.settings().soft_drop, 0);
    app.press("-").sees("100×");
}

//! Every screen at 80×24, in both languages: nothing is cut off, and the shared ones match their pictures.

use super::TestApp;
use crate::games;
use crate::i18n::Language;

const LANGUAGES: [(Language, &str); 2] = [(Language::ENGLISH, "en"), (Language::CHINESE, "zh")];

#[track_caller]
pub fn assert_whole(app: &TestApp) {
    assert!(app.frame.cut_off.is_empty(), "{:?} is cut off in:\n{}", app.frame.cut_off, app.screen());
}

#[test]
fn no_text_is_cut_off_on_any_games_screens() {
    for ((language, _), (place, title)) in
        LANGUAGES.into_iter().flat_map(|it| games::ALL.iter().enumerate().map(move |game| (it, game)))
    {
        language.during(|| {
            let mut app = TestApp::menu();
            assert_whole(app.press(&"Down ".repeat(place)));
            assert_whole(app.press("Enter"));
            for _ in title.options() {
                assert_whole(app.press("Down"));
            }
            let mut app = TestApp::game(title.info().name, &[]);
            for keys in ["", "Space", "F1", "End", "Esc Esc", "Down Down Down Down Enter", "Enter"] {
                assert_whole(app.press(keys).wait(300));
            }
            let mut app = app.restart();
            for keys in ["End Up Enter", "Esc Up Enter", "p", "End"] {
                assert_whole(app.press(keys));
            }
        });
    }
}

/// The screen without what differs from run to run: the time of day, and the folder.
fn picture(app: &TestApp) -> String {
    assert_whole(app);
    let folder = app.folder.path().file_name().unwrap().to_string_lossy();
    let mut text: Vec<char> = app.screen().replace(&*folder, &"x".repeat(folder.len())).chars().collect();
    for at in 0..text.len() - 5 {
        if text[at + 2] == ':' && [0, 1, 3, 4].iter().all(|offset| text[at + offset].is_ascii_digit()) {
            text.splice(at..at + 5, "hh:mm".chars());
        }
    }
    text.into_iter().collect()
}

#[test]
fn the_shared_screens_match_their_pictures() {
    for (language, tag) in LANGUAGES {
        language.during(|| {
            let mut app = TestApp::game("2048", &[]);
            let mut pictures = vec![picture(app.press("Left Down Right Down Left Down").wait(200))];
            pictures.push(picture(app.press("Esc")));
            pictures.push(picture(app.press("?")));
            let mut app = app.restart();
            pictures.push(picture(&app));
            pictures.push(picture(app.press("Enter Esc Down Down Down Down Enter Enter")));
            let mut app = app.restart();
            for keys in ["Enter", "Esc End Up Enter", "Esc Up Enter", "p End", "Esc Esc End Enter Enter"] {
                pictures.push(picture(app.press(keys)));
            }
            assert_whole(app.press("Esc"));
            for _ in 0..12 {
                assert_whole(app.press("Down"));
            }
            insta::assert_snapshot!(tag, pictures.join("\n"));
        });
    }
}

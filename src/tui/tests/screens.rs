//! Every screen at 80×24, in both languages: nothing is cut off, and the shared ones match their pictures.

use super::Sitting;
use crate::games;
use crate::i18n::Language;

const LANGUAGES: [(Language, &str); 2] = [(Language::ENGLISH, "en"), (Language::CHINESE, "zh")];

#[track_caller]
pub fn assert_whole(sitting: &Sitting) {
    assert!(sitting.frame.cut_off.is_empty(), "{:?} is cut off in:\n{}", sitting.frame.cut_off, sitting.screen());
}

#[test]
fn no_text_is_cut_off_on_any_games_screens() {
    for ((language, _), (place, title)) in
        LANGUAGES.into_iter().flat_map(|it| games::ALL.iter().enumerate().map(move |game| (it, game)))
    {
        language.during(|| {
            let mut sitting = Sitting::menu();
            assert_whole(sitting.press(&"Down ".repeat(place)));
            assert_whole(sitting.press("Enter"));
            for _ in title.options() {
                assert_whole(sitting.press("Down"));
            }
            let mut sitting = Sitting::game(title.info().name, &[]);
            for keys in ["", "Space", "F1", "End", "Esc Esc", "Down Down Down Down Enter", "Enter"] {
                assert_whole(sitting.press(keys).wait(300));
            }
            let mut sitting = sitting.restart();
            for keys in ["End Up Enter", "Esc Up Enter", "p", "End"] {
                assert_whole(sitting.press(keys));
            }
        });
    }
}

/// The screen without what differs from run to run: the time of day, and the folder.
fn picture(sitting: &Sitting) -> String {
    assert_whole(sitting);
    let folder = sitting.folder.path().file_name().unwrap().to_string_lossy();
    let mut text: Vec<char> = sitting.screen().replace(&*folder, &"x".repeat(folder.len())).chars().collect();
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
            let mut sitting = Sitting::game("2048", &[]);
            let mut pictures = vec![picture(sitting.press("Left Down Right Down Left Down").wait(200))];
            pictures.push(picture(sitting.press("Esc")));
            pictures.push(picture(sitting.press("?")));
            let mut sitting = sitting.restart();
            pictures.push(picture(&sitting));
            pictures.push(picture(sitting.press("Enter Esc Down Down Down Down Enter Enter")));
            let mut sitting = sitting.restart();
            for keys in ["Enter", "Esc End Up Enter", "Esc Up Enter", "p End", "Esc Esc End Enter Enter"] {
                pictures.push(picture(sitting.press(keys)));
            }
            assert_whole(sitting.press("Esc"));
            for _ in 0..12 {
                assert_whole(sitting.press("Down"));
            }
            insta::assert_snapshot!(tag, pictures.join("\n"));
        });
    }
}

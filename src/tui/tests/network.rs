//! The way from the menu to a hosted game, at 80×24 and in both languages.

use super::TestApp;
use super::screens::assert_whole;
use crate::i18n::Language;
use crate::term::TerminalEvent;
use crate::ui::Input;

/// The keys that lead from the menu to Play with friends.
const TO_FRIENDS: &str = "End Up Up Up Enter";

#[test]
fn one_player_hosts_another_pastes_the_join_line_and_nothing_is_cut_off() {
    for (language, you, begun) in [(Language::ENGLISH, "(you)", "Night 1"), (Language::CHINESE, "（你）", "第1夜")]
    {
        language.during(|| {
            let (mut host, mut guest) = (TestApp::menu(), TestApp::menu());
            for keys in [TO_FRIENDS, "Down", "Up Enter", "Down", "Down", "Up Up Enter"] {
                assert_whole(host.press(keys));
            }
            let screen = host.sees(you).screen();
            assert_whole(&host);
            assert_whole(guest.press(TO_FRIENDS).press("Down Enter"));
            guest.handle(TerminalEvent::Input(Input::Paste(screen.lines().nth(1).unwrap().into())));
            assert_whole(guest.sees(you).press("h i Enter"));
            assert_whole(host.sees("“hi”").press("Down Enter"));
            host.press("Down Enter");
            for app in [&mut host, &mut guest] {
                assert_whole(app.sees(begun));
                assert_whole(app.press("Esc"));
            }
        });
    }
}

#[test]
fn a_join_that_fails_comes_back_to_the_form_with_the_cause() {
    let mut app = TestApp::menu();
    app.press(TO_FRIENDS).press("Down Enter Enter").sees("Give both");
    app.press("Down Enter x Enter Down Enter y Enter Home Enter").sees("\"x\" is not an address").sees("Room code");
}

#[test]
fn the_host_form_shows_the_board_that_its_options_give_or_why_there_is_none() {
    let mut app = TestApp::menu();
    app.press(TO_FRIENDS).sees("How it works").press("Enter").sees("Hunter: May shoot");
    app.press("Down Down Down Right Right").sees("Villager×4: No power").sees("wins 2 in 10");
    app.press("Left Left Left").sees("Your own  Wolf×3").press("Down Down Down 0 Enter").sees("at least one wolf");
}

//! The way from the menu to a hosted game, at 80×24 and in both languages.

use super::TestApp;
use super::screens::assert_whole;
use crate::games;
use crate::i18n::Language;
use crate::net::{Host, Network, Plan};
use crate::term::TerminalEvent;
use crate::tui::{Opening, Visit};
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

/// Hosts a game, has a guest and a spectator join, and starts it.
fn room_of(game: &str, options: &[(&str, &str)]) -> [TestApp; 3] {
    let options = options.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    let plan = Plan::new(games::find(game).unwrap(), Network::Loopback);
    let (folder, mut invitation) = (|| tempfile::tempdir().unwrap(), None);
    let mut host = TestApp::in_folder(folder(), |store| {
        let host = Host::open(Plan { host: Some("Ann".into()), players: Some(2), options, ..plan }, store).unwrap();
        invitation = Some(host.invitation());
        Opening::Room(Visit::Host(Box::new(host)))
    });
    host.sees("Ann (you)");
    let [spectator, guest] = [("Cat", true), ("Bob", false)].map(|(name, is_spectator)| {
        let visit = Visit::Guest { invitation: invitation.clone().unwrap(), name: name.into(), is_spectator };
        TestApp::in_folder(folder(), |_| Opening::Room(visit))
    });
    [host, guest, spectator]
}

#[test]
fn tic_tac_toe_names_its_players_gives_no_hints_and_tells_a_spectator_who_won() {
    let [mut host, mut guest, mut spectator] = room_of("tictactoe", &[]);
    host.sees("Your move").sees("Bob").press("Tab").sees("There is no help");
    spectator.sees("watching").sees("Ann").sees_no("mark");
    for (square, reply) in [("1", "4"), ("2", "5")] {
        host.sees("Your move").press(square).sees("O to move");
        guest.sees("Your move").press(reply).sees("X to move");
    }
    host.sees("Your move").press("3");
    spectator.sees("Winner: Ann").sees("1 win");
}

#[test]
fn a_race_ends_with_the_keys_in_view_and_the_places_in_the_lobby() {
    let [mut host, mut guest, mut spectator] = room_of("wordle", &[("answer", "crane")]);
    spectator.sees("being played").sees("You are watching");
    guest.sees("Try").sees_no("streak").press("s l a t e Enter").sees_soon("2/6").press("c r a n e Enter");
    host.sees("Try").press("c r a n e Enter").sees_soon("Result").sees("2. Bob").sees("go on");
    spectator.sees("Winner: Ann").sees("2. Bob");
}

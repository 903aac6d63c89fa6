//! Random keys, clicks, pastes and resizes, across every screen.

use std::time::Duration;

use super::TestApp;
use crate::games;
use crate::i18n::Language;
use crate::net::{Host, Network, Plan};
use crate::rules::Dice;
use crate::term::TerminalEvent;
use crate::tui::{Opening, Visit};
use crate::ui::{Button, Input, Key, KeyPhase, MouseAction, Point};

const NAMED_KEYS: &str = "Left Right Up Down Down Down Enter Enter Enter Space Esc Esc Tab Backspace Home End PgUp PgDn \
    F1 Delete Ctrl-U Ctrl-R Ctrl-N Ctrl-P Ctrl-T Ctrl-E Ctrl-L Shift-Left";
const TYPED: &str = "abcdefghijklmnoprstuvwxyz0123456789+-?[]/é狼";

/// Games that random keys would seldom set up by themselves.
const SPECIAL_GAMES: [(&str, &[(&str, &str)]); 9] = [
    ("werewolf", &[("moderator", "")]),
    ("werewolf", &[("board", "dreamweaver"), ("humans", "1,2")]),
    ("tetris", &[("opponent", "easy")]),
    ("tetris", &[("opponent", "human")]),
    ("tetris", &[("mode", "practice")]),
    ("snake", &[("maze", "rooms"), ("foods", "3")]),
    ("wordle", &[("solve", "")]),
    ("wordle", &[("idioms", "")]),
    ("hangman", &[("round", "3")]),
];
/// The kinds of page that a run can begin on. Each kind has one for each game.
const KINDS_OF_START: usize = 4;

/// Opens a game, a special game, a lesson or a hosted game. Seeds go through them all in turn.
fn start(seed: usize, dice: &mut Dice) -> TestApp {
    let game = games::ALL[seed % games::ALL.len()];
    let folder = || tempfile::tempdir().unwrap();
    match seed % KINDS_OF_START {
        0 => TestApp::game(game.info().name, &[]),
        1 => {
            let (name, options) = SPECIAL_GAMES[seed % SPECIAL_GAMES.len()];
            TestApp::game(name, options)
        }
        2 => TestApp::in_folder(folder(), |_| {
            Opening::Lesson(game, Box::new(dice.pick(&game.lessons()).unwrap().clone()))
        }),
        _ => TestApp::in_folder(folder(), |store| {
            let plan = Plan { host: Some("Ann".into()), ..Plan::new(game, Network::Loopback) };
            Opening::Room(Visit::Host(Box::new(Host::open(plan, store).unwrap())))
        }),
    }
}

fn random_input(app: &TestApp, dice: &mut Dice) -> Input {
    let size = app.stack.context.size;
    let point = Point { x: dice.below(size.width as usize) as i32, y: dice.below(size.height as usize) as i32 };
    let gestures = [
        MouseAction::Click(Button::Left),
        MouseAction::Click(Button::Right),
        MouseAction::WheelUp,
        MouseAction::WheelDown,
    ];
    let stroke = if dice.below(12) == 0 { KeyPhase::Release } else { KeyPhase::Press };
    match dice.below(40) {
        0 => Input::Paste("crane 12\r\n\u{1b}[2J\0狼".repeat(dice.below(40))),
        1..8 => Input::Mouse(gestures[dice.below(6).saturating_sub(2)], point),
        8..20 => Input::Key(Key::char(*dice.pick(&TYPED.chars().collect::<Vec<_>>()).unwrap()), stroke),
        _ => {
            Input::Key(dice.pick(&NAMED_KEYS.split_whitespace().collect::<Vec<_>>()).unwrap().parse().unwrap(), stroke)
        }
    }
}

/// Gives one run of the program random inputs. Nothing may panic or hang, and afterwards every save must load.
fn press_random_keys(seed: u64, inputs: usize) {
    print!("seed {seed} ");
    let mut dice = Dice::new(seed);
    let mut app = start(seed as usize, &mut dice);
    for _ in 0..inputs {
        match dice.below(100) {
            0 => drop(app.resize(1 + dice.below(30) as i32, 1 + dice.below(12) as i32)),
            1 => drop(app.resize(1 + dice.below(200) as i32, 1 + dice.below(60) as i32)),
            2..7 => drop(app.resize(80, 24)),
            7 => drop(app.handle(TerminalEvent::Focus(dice.below(2) == 0))),
            _ => app.stack.handle(TerminalEvent::Input(random_input(&app, &mut dice))),
        }
        // Several inputs may arrive between two frames.
        if dice.below(3) > 0 {
            app.pass(Duration::from_millis(dice.below(300) as u64));
        }
        if !app.stack.is_running() {
            app = app.restart();
        }
    }
    let app = app.restart();
    for save in app.store().all_saves() {
        assert!(app.store().read_save(&save.path, None).is_ok(), "seed {seed}: {}", save.path.display());
    }
    assert_eq!(app.store().preferences().error, None);
}

#[test]
fn random_input_breaks_nothing() {
    for seed in 0..(games::ALL.len() * KINDS_OF_START) as u64 {
        Language::ENGLISH.during(|| press_random_keys(seed, 120));
    }
}

#[test]
#[ignore = "for make soak"]
fn soak_a_million_random_inputs() {
    let runs = 250 * std::env::var("SOAK_SCALE").map_or(1, |scale| scale.parse().unwrap());
    std::thread::scope(|scope| {
        for (language, seeds) in [(Language::ENGLISH, 100..100 + runs), (Language::CHINESE, 100 + runs..100 + 2 * runs)]
        {
            scope.spawn(move || seeds.for_each(|seed| language.during(|| press_random_keys(seed, 2000))));
        }
    });
}

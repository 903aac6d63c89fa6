//! The checks on screens, and a way for a game's own tests to look at one.

use std::fmt::Write as _;
use std::time::Duration;

use super::super::{
    AnyScreen, Command, GameEntry, Hint, RawInput, Registered, Screen, ScreenContext, ScreenRequest, Session,
};
use super::{RandomPlay, play_at_random, setup};
use crate::engine::Game;
use crate::i18n::Language;
use crate::rules::{Dice, Effort, MemoryBlobStore, Thinking, Viewer};
use crate::ui::{Appearance, Button, Canvas, Glyphs, Key, KeyPhase, Panes, Size, width};

const CLASSIC: Size = Size::new(80, 24);

/// A game on a screen, with bots that move at once and ticks that pass only when a test plays them.
pub struct TestScreen {
    session: Box<dyn Session>,
    screen: Box<dyn AnyScreen>,
    /// The viewer and the revision that the screen was last shown.
    shown: (Viewer, u64),
}

impl TestScreen {
    pub fn session(&self) -> &dyn Session {
        self.session.as_ref()
    }

    pub fn session_mut(&mut self) -> &mut dyn Session {
        self.session.as_mut()
    }

    pub fn screen(&self) -> &dyn AnyScreen {
        self.screen.as_ref()
    }

    pub fn screen_mut(&mut self) -> &mut dyn AnyScreen {
        self.screen.as_mut()
    }

    /// Shows the screen what has changed in the session.
    pub fn refresh(&mut self) {
        self.screen.context_mut().clock = self.session.notes().clock();
        if std::mem::replace(&mut self.shown.1, self.session.revision()) != self.session.revision() {
            self.screen.show(self.session.take_change(self.shown.0));
        }
        let wanted = self.screen.viewer().unwrap_or_else(|| self.session.screen_viewer());
        if std::mem::replace(&mut self.shown.0, wanted) != wanted {
            self.screen.show(self.session.take_change(wanted).into_jump());
        }
    }

    /// Asks the coach for a hint, which is not shown until it is passed to the screen.
    pub fn hint(&self, effort: Effort) -> Hint {
        self.session.hint_task(self.shown.0)(&Thinking::new(effort)).unwrap()
    }

    pub fn new<G: Game>(options: &[(&str, &str)], seed: u64) -> Self {
        let mut session = Registered::<G>::NEW.start(setup(options, seed, &MemoryBlobStore::default())).unwrap();
        let shown = (session.screen_viewer(), session.revision());
        let screen = session.game().open_screen(session.take_change(shown.0), ScreenContext::default()).unwrap();
        let mut game = Self { session, screen, shown };
        game.refresh();
        game.screen_mut().context_mut().board = game.screen().needs().usual;
        game.wait(Duration::ZERO);
        game
    }

    /// Presses keys, given by name with spaces between.
    pub fn press(&mut self, keys: &str) {
        for name in keys.split(' ') {
            self.input(RawInput::Key(name.parse().unwrap(), KeyPhase::Press));
        }
    }

    pub fn input(&mut self, input: RawInput) {
        self.screen_mut().input(input);
        self.wait(Duration::ZERO);
    }

    /// Lets time pass for the screen. Ticks pass only when a test plays them.
    pub fn wait(&mut self, time: Duration) {
        self.screen_mut().context_mut().now += time;
        self.screen_mut().wake();
        loop {
            self.refresh();
            let requests = self.screen_mut().take_requests();
            let bot_moved = requests.is_empty() && self.screen().bot_delay().is_some() && self.session_mut().play_bot();
            if requests.is_empty() && !bot_moved {
                return;
            }
            for request in requests {
                if let ScreenRequest::Play(text) = request
                    && let Err(why) = self.session_mut().play(&text)
                {
                    self.screen_mut().refused(why);
                }
                self.refresh();
            }
        }
    }

    /// The board at its usual size and then the status rows, without colour: for a snapshot.
    pub fn picture(&self) -> String {
        let screen = self.screen();
        let mut canvas = Canvas::new(screen.context().board, Appearance::new(Glyphs::Unicode, 0));
        screen.draw(&mut canvas.area());
        screen.status().iter().fold(canvas.text(), |mut text, row| {
            let _ = writeln!(text, "{}", format!("{} {}", row.left.text(), row.right.text()).trim());
            text
        })
    }
}

/// Draws every part at a random size that the screen accepts.
pub(super) fn draw_everything(screen: &mut dyn AnyScreen, dice: &mut Dice) {
    let more = *dice.pick(&[1, 1, 12, 60]).unwrap();
    let size = screen.needs().least.plus(dice.below(2 * more) as i32, dice.below(more) as i32);
    screen.context_mut().board = size;
    screen.wake();
    let glyphs = *dice.pick(&[Glyphs::Unicode, Glyphs::Ascii]).unwrap();
    let appearance = Appearance::new(glyphs, *dice.pick(&[0, 8, 256]).unwrap());
    screen.draw(&mut Canvas::new(size, appearance).area());
    let keys = Size::new(dice.below(80) as i32, dice.below(8) as i32);
    screen.draw_keys(&mut Canvas::new(keys, appearance).area(), &screen.key_hints());
    let _words = (screen.status(), screen.ending());
}

pub fn it_describes_itself_within_bounds<G: RandomPlay>() {
    let own = G::Screen::bindings().into_iter().flat_map(|binding| binding.keys);
    let keys: Vec<Key> = own.chain(Command::bindings().into_iter().flat_map(|binding| binding.keys)).collect();
    for (index, key) in keys.iter().enumerate() {
        assert!(!keys[..index].contains(key), "{key} is bound twice");
    }
    assert!(
        Registered::<G>::NEW.showcase().is_some_and(|game| game.outcome().is_none()),
        "the showcase cannot be played"
    );
    let game = TestScreen::new::<G>(G::VARIANTS[0], 1);
    let panes = Panes::arrange(CLASSIC, &game.screen().needs(), game.screen().status().len() as i32 + 2).unwrap();
    assert!(panes.status.and(panes.log).and(panes.keys).is_some(), "80×24 does not hold all four panes");
    for language in [Language::ENGLISH, Language::CHINESE] {
        language.during(|| {
            assert!(width(G::INFO.tagline.get()) <= 44);
            assert!(G::options().iter().all(|option| width(option.label.get()) <= 18));
        });
    }
    play_at_random::<G>(1, |local, _, _| {
        assert!(width(&local.summary()) <= 40, "{}", local.summary());
        assert!(!local.view().describe().is_empty());
    });
}

pub fn any_input_at_any_size_is_survived<G: RandomPlay>() {
    let mut keys: Vec<Key> = G::Screen::bindings().into_iter().flat_map(|binding| binding.keys).collect();
    keys.extend("aeZ19 -é狼\u{301}".chars().map(Key::char));
    for (seed, options) in (0..).zip(G::VARIANTS) {
        let (mut game, mut dice) = (TestScreen::new::<G>(options, seed), Dice::new(seed));
        let display = &mut game.screen_mut().context_mut().display;
        (display.animation, display.key_releases) = (seed % 2 == 0, G::INFO.real_time && seed % 2 == 1);
        for round in 0..150 {
            let key = *dice.pick(&keys).unwrap();
            match dice.below(12) {
                0 => game.input(RawInput::Click(*dice.pick(&[Button::Left, Button::Right]).unwrap(), dice.below(90))),
                1 => game.input(RawInput::Paste("ab 12\n\u{1b}[H狼".repeat(dice.below(9)))),
                2 => game.input(
                    dice.pick(&[RawInput::Wheel(1), RawInput::Wheel(-1), RawInput::Interrupted]).unwrap().clone(),
                ),
                3 => drop((game.session_mut().undo(), game.screen_mut().escape())),
                4 => game.input(RawInput::Key(key, KeyPhase::Release)),
                5 => game.session_mut().pass_ticks(1),
                _ => game.input(RawInput::Key(key, KeyPhase::Press)),
            }
            if round == 140 {
                game.session_mut().give_up();
            }
            game.wait(Duration::from_millis(dice.below(60) as u64));
            if dice.below(3) == 0 {
                draw_everything(game.screen_mut(), &mut dice);
            }
        }
        game.input(RawInput::Interrupted);
        game.wait(Duration::from_secs(60));
        assert_eq!(game.screen().next_wake(), None, "the screen never settles");
    }
}

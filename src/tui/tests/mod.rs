//! The screens, driven as the event loop drives them, with a clock of the tests' own.

mod choosing;
mod flows;
mod learning;
mod network;
mod random_input;
mod screens;

use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::{Context, Opening, Stack, validate_settings};
use crate::engine::{SeedSource, Setup, Waker};
use crate::games;
use crate::i18n::{Language, LanguageScope};
use crate::store::{Launch, Slot, Store};
use crate::term::{Abilities, TerminalEvent};
use crate::ui::{Button, Canvas, ColourDepth, Input, KeyPhase, MouseAction, Point, Size, width};

/// One move, left, ends this game.
const NEARLY_LOST: (&str, &str) = ("board", "8,16,32/64,128,256/0,512,1024");

struct TestApp {
    // Dropped first, so that the last save has a folder to go to.
    stack: Stack,
    folder: TempDir,
    frame: Canvas,
    /// Keeps a change of language in the settings from reaching the other tests.
    _language: LanguageScope,
}

impl TestApp {
    fn in_folder(folder: TempDir, opening: impl FnOnce(&Store) -> Opening) -> Self {
        let store = Store::locate(Some(folder.path())).unwrap();
        let (opening, mut preferences) = (opening(&store), store.preferences());
        validate_settings(&mut preferences);
        let abilities = Abilities { depth: ColourDepth::Full, unicode: true, shade: None, key_releases: false };
        let mut context = Context::new(store, preferences, abilities, Size::new(80, 24), Waker::default());
        context.network = crate::net::Network::Loopback;
        let mut stack = Stack::new(context, opening).unwrap();
        stack.wake();
        Self { frame: stack.draw(), stack, folder, _language: Language::current().scope() }
    }

    fn menu() -> Self {
        Self::in_folder(tempfile::tempdir().unwrap(), |_| Opening::Menu)
    }

    fn game(name: &str, options: &[(&str, &str)]) -> Self {
        Self::in_folder(tempfile::tempdir().unwrap(), |store| {
            let options = options.iter().map(|&(name, value)| (name.into(), value.into())).collect();
            let session =
                games::find(name).unwrap().start(Setup::new(options, SeedSource::Seed(1), &store.blobs())).unwrap();
            Opening::Game(Launch::with(session, Slot::Own))
        })
    }

    /// Quits, and starts the program again at its menu.
    fn restart(self) -> Self {
        drop(self.stack);
        Self::in_folder(self.folder, |_| Opening::Menu)
    }

    fn store(&self) -> &Store {
        &self.stack.context.store
    }

    fn pass(&mut self, time: Duration) -> &mut Self {
        self.stack.context.now += time;
        self.stack.wake();
        self.frame = self.stack.draw();
        self.stack.after_frame();
        self
    }

    /// Lets time pass, waking whenever the program asks to be woken.
    fn wait(&mut self, millis: u64) -> &mut Self {
        let end = self.stack.context.now + Duration::from_millis(millis);
        while self.stack.context.now < end {
            let next = self.stack.deadline().unwrap_or(end).min(end);
            self.pass(next.saturating_duration_since(self.stack.context.now).max(Duration::from_millis(1)));
        }
        self
    }

    fn handle(&mut self, event: TerminalEvent) -> &mut Self {
        self.stack.handle(event);
        self.pass(Duration::ZERO)
    }

    fn resize(&mut self, width: i32, height: i32) -> &mut Self {
        self.stack.context.size = Size::new(width, height);
        self.handle(TerminalEvent::Resized)
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.handle(TerminalEvent::Input(Input::Key(name.parse().unwrap(), KeyPhase::Press)));
        }
        self
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.sees(text).screen();
        let point = (0..).zip(screen.lines()).find_map(|(y, row)| Some(Point { x: width(row.split_once(text)?.0), y }));
        self.handle(TerminalEvent::Input(Input::Mouse(MouseAction::Click(Button::Left), point.unwrap())))
    }

    fn screen(&self) -> String {
        self.frame.text()
    }

    /// Waits for another thread, if need be.
    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        self.sees_in_steps_of(Duration::ZERO, text)
    }

    /// Waits for another thread, and for any animation that follows.
    #[track_caller]
    fn sees_soon(&mut self, text: &str) -> &mut Self {
        self.sees_in_steps_of(Duration::from_millis(50), text)
    }

    #[track_caller]
    fn sees_in_steps_of(&mut self, step: Duration, text: &str) -> &mut Self {
        let began = Instant::now();
        while !self.screen().contains(text) {
            assert!(began.elapsed() < Duration::from_secs(30), "no {text:?} in:\n{}", self.screen());
            std::thread::sleep(Duration::from_millis(2));
            self.pass(step);
        }
        self
    }

    #[track_caller]
    fn sees_no(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} in:\n{}", self.screen());
        self
    }

    /// The value in the status pane's row with this label.
    #[track_caller]
    fn status(&self, label: &str) -> String {
        let screen = self.screen();
        let row = screen.lines().find_map(|row| row.split_once(&format!("│ {label} ")));
        row.unwrap_or_else(|| panic!("no {label} in:\n{screen}")).1.trim_matches([' ', '│']).to_owned()
    }
}

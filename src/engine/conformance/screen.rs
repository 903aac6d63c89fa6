//! The checks on screens, and a way for a game's own tests to look at one.

use std::fmt::Write as _;
use std::time::Duration;

use super::super::{
    AnyScreen, Command, GameEntry, Hint, RawInput, Registered, Screen, ScreenContext, ScreenRequest, Session,
};
use super::{RandomPlay, setup, wander};
use crate::engine::Game;
use crate::i18n::Language;
use crate::rules::{Dice, Effort, MemoryBlobStore, Thinking, Viewer};
use crate::ui::{Appearance, Button, Canvas, Glyphs, Key, KeyPhase, Panes, Size, width};

const CLASSIC: Size = Size::new(80, 24);

/// A game on a screen, with bots that move at once and ticks that pass only when a test plays them.
pub struct Rehearsal {
    pub show: RehearsedGame,
}

pub struct RehearsedGame {
    session: Box<dyn Session>,
    screen: Box<dyn AnyScreen>,
    /// The viewer and the revision that the screen was last shown.
    shown: (Viewer, u64),
    hint: Option<Hint>,
}

impl RehearsedGame {
    pub fn session(&self) -> &dyn Session {
        self.session.as_ref()
    }

    pub fn session_mut(&mut self) -> &mut dyn Session {
        self.session.as_mut()
    }

    pub fn face(&self) -> &dyn AnyScreen {
        self.screen.as_ref()
    }

    pub fn face_mut(&mut self) -> &mut dyn AnyScreen {
        self.screen.as_mut()
    }

    pub fn sync(&mut self) {
        self.screen.context_mut().clock = self.session.notes().clock();
        if std::mem::replace(&mut self.shown.1, self.session.revision()) != self.session.revision() {
            self.screen.show(self.session.take_change(self.shown.0));
        }
        let wanted = self.screen.viewer().unwrap_or_else(|| self.session.screen_viewer());
        if std::mem::replace(&mut self.shown.0, wanted) != wanted {
            self.screen.show(self.session.take_change(wanted).into_jump());
        }
    }

    pub fn point_out(&mut self, text: &str) {
        self.screen.show_hint(&Hint::new(vec![text.into()], String::new()));
    }

    pub fn think(&mut self, effort: Effort) {
        self.hint = self.session.hint_task(self.shown.0)(&Thinking::new(effort));
        self.screen.context().wake.call();
    }

    pub fn take_hint(&mut self, _: bool) -> Option<Option<Hint>> {
        Some(self.hint.take().map(|hint| Hint { why: self.screen.show_hint(&hint), ..hint }))
    }
}

impl Rehearsal {
    pub fn new<G: Game>(options: &[(&str, &str)], seed: u64) -> Self {
        let mut session = Registered::<G>::NEW.start(setup(options, seed, &MemoryBlobStore::default())).unwrap();
        let shown = (session.screen_viewer(), session.revision());
        let screen = session.game().open_screen(session.take_change(shown.0), ScreenContext::default()).unwrap();
        let mut rehearsal = Self { show: RehearsedGame { session, screen, shown, hint: None } };
        rehearsal.show.sync();
        rehearsal.show.face_mut().context_mut().board = rehearsal.show.face().needs().usual;
        rehearsal.wait(Duration::ZERO);
        rehearsal
    }

    /// Presses keys, given by name with spaces between.
    pub fn press(&mut self, keys: &str) {
        for name in keys.split(' ') {
            self.touch(RawInput::Key(name.parse().unwrap(), KeyPhase::Press));
        }
    }

    pub fn touch(&mut self, touch: RawInput) {
        self.show.face_mut().touch(touch);
        self.wait(Duration::ZERO);
    }

    /// Lets time pass for the screen. Ticks pass only when a test plays them.
    pub fn wait(&mut self, time: Duration) {
        self.show.face_mut().context_mut().now += time;
        self.show.face_mut().wake();
        loop {
            self.show.sync();
            let requests = self.show.face_mut().take_requests();
            let bot_moved =
                requests.is_empty() && self.show.face().bot_delay().is_some() && self.show.session_mut().play_bot();
            if requests.is_empty() && !bot_moved {
                return;
            }
            for request in requests {
                if let ScreenRequest::Play(text) = request
                    && let Err(why) = self.show.session_mut().play(&text)
                {
                    self.show.face_mut().refused(why);
                }
                self.show.sync();
            }
        }
    }

    /// The board at its usual size and then the status rows, without colour: for a snapshot.
    pub fn picture(&self) -> String {
        let face = self.show.face();
        let mut canvas = Canvas::new(face.context().board, Appearance::new(Glyphs::Unicode, 0));
        face.draw(&mut canvas.area());
        face.status().iter().fold(canvas.text(), |mut text, row| {
            let _ = writeln!(text, "{}", format!("{} {}", row.left.text(), row.right.text()).trim());
            text
        })
    }
}

/// Draws every part at a random size that the screen accepts.
pub(super) fn draw_everything(face: &mut dyn AnyScreen, dice: &mut Dice) {
    let more = *dice.pick(&[1, 1, 12, 60]).unwrap();
    let size = face.needs().least.plus(dice.below(2 * more) as i32, dice.below(more) as i32);
    face.context_mut().board = size;
    face.wake();
    let glyphs = *dice.pick(&[Glyphs::Unicode, Glyphs::Ascii]).unwrap();
    let appearance = Appearance::new(glyphs, *dice.pick(&[0, 8, 256]).unwrap());
    face.draw(&mut Canvas::new(size, appearance).area());
    let keys = Size::new(dice.below(80) as i32, dice.below(8) as i32);
    face.draw_keys(&mut Canvas::new(keys, appearance).area(), &face.key_hints());
    let _words = (face.status(), face.ending());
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
    let face = Rehearsal::new::<G>(G::VARIANTS[0], 1).show;
    let panes = Panes::arrange(CLASSIC, &face.face().needs(), face.face().status().len() as i32 + 2).unwrap();
    assert!(panes.status.and(panes.log).and(panes.keys).is_some(), "80×24 does not hold all four panes");
    for language in [Language::ENGLISH, Language::CHINESE] {
        language.during(|| {
            assert!(width(G::INFO.pitch.get()) <= 44);
            assert!(G::options().iter().all(|option| width(option.label.get()) <= 18));
        });
    }
    wander::<G>(1, |local, _, _| {
        assert!(width(&local.summary()) <= 40, "{}", local.summary());
        assert!(!local.describe().is_empty());
    });
}

pub fn any_input_at_any_size_is_survived<G: RandomPlay>() {
    let mut keys: Vec<Key> = G::Screen::bindings().into_iter().flat_map(|binding| binding.keys).collect();
    keys.extend("aeZ19 -é狼\u{301}".chars().map(Key::char));
    for (seed, options) in (0..).zip(G::VARIANTS) {
        let (mut rehearsal, mut dice) = (Rehearsal::new::<G>(options, seed), Dice::new(seed));
        let display = &mut rehearsal.show.face_mut().context_mut().display;
        (display.animation, display.key_releases) = (seed % 2 == 0, G::INFO.real_time && seed % 2 == 1);
        for round in 0..150 {
            let key = *dice.pick(&keys).unwrap();
            match dice.below(12) {
                0 => rehearsal
                    .touch(RawInput::Click(*dice.pick(&[Button::Left, Button::Right]).unwrap(), dice.below(90))),
                1 => rehearsal.touch(RawInput::Paste("ab 12\n\u{1b}[H狼".repeat(dice.below(9)))),
                2 => rehearsal.touch(
                    dice.pick(&[RawInput::Wheel(1), RawInput::Wheel(-1), RawInput::Interrupted]).unwrap().clone(),
                ),
                3 => drop((rehearsal.show.session_mut().undo(), rehearsal.show.face_mut().escape())),
                4 => rehearsal.touch(RawInput::Key(key, KeyPhase::Release)),
                5 => rehearsal.show.session_mut().pass_ticks(1),
                _ => rehearsal.touch(RawInput::Key(key, KeyPhase::Press)),
            }
            if round == 140 {
                rehearsal.show.session_mut().give_up();
            }
            rehearsal.wait(Duration::from_millis(dice.below(60) as u64));
            if dice.below(3) == 0 {
                draw_everything(rehearsal.show.face_mut(), &mut dice);
            }
        }
        rehearsal.touch(RawInput::Interrupted);
        rehearsal.wait(Duration::from_secs(60));
        assert_eq!(rehearsal.show.face().next_wake(), None, "the screen never settles");
    }
}

//! What every screen may use: the store, the settings in force, and what the terminal can do.

use std::time::{Duration, Instant};

use super::Farewell;
use super::keys::{self, Group};
use super::menu_keys::MenuKey;
use crate::engine::{Command, DisplaySettings, ScreenContext, ScreenRequest, Session, Show, Typing, Waker};
use crate::i18n::{Language, tr};
use crate::rules::OptionValues;
use crate::store::{Preferences, Settings, Store};
use crate::term::Abilities;
use crate::ui::{Appearance, Glyphs, Key, Keymap, Palette, Panes, Size, Theme, clean};

/// What only the terminal can do.
#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    Bell,
    Copy(String),
    Repaint,
    Suspend,
}

pub struct Context {
    pub store: Store,
    pub preferences: Preferences,
    pub abilities: Abilities,
    pub size: Size,
    pub now: Instant,
    pub wake: Waker,
    pub palette: Palette,
    pub commands: Keymap<Command>,
    pub menu_keys: Keymap<MenuKey>,
    pub effects: Vec<Effect>,
    /// For the screen on top to tell the player, in its own way.
    pub notices: Vec<String>,
    pub farewell: Farewell,
}

/// Finds the mistakes in a settings file that is well formed, and sets what they touch aside.
pub fn vet_settings(preferences: &mut Preferences) {
    let language = preferences.settings.language.clone();
    if Language::choose(&language).is_none() {
        preferences.complain(
            &language,
            &tr!("the language is auto, en or zh, not \"{language}\"", language = clean(&language)),
        );
    }
    if let Err((culprit, why)) = keys::vet(&preferences.settings.keys) {
        preferences.complain(&culprit, &why);
        preferences.settings.keys.clear();
    }
}

fn keymaps(settings: &Settings) -> (Keymap<Command>, Keymap<MenuKey>) {
    let own = |group: Group| settings.keys.get(group.name());
    (Keymap::new(Command::bindings(), own(Group::Common)), Keymap::new(MenuKey::bindings(), own(Group::Menus)))
}

impl Context {
    pub fn new(store: Store, preferences: Preferences, abilities: Abilities, size: Size, wake: Waker) -> Self {
        let (commands, menu_keys) = keymaps(&preferences.settings);
        let mut context = Self {
            palette: Palette::new(Theme::default(), abilities.depth, abilities.shade),
            commands,
            menu_keys,
            store,
            preferences,
            abilities,
            size,
            now: Instant::now(),
            wake,
            effects: Vec::new(),
            notices: Vec::new(),
            farewell: Farewell::default(),
        };
        let theme = context.settings().theme.clone();
        match context.load_theme() {
            Err(why) if context.store.theme_names().contains(&theme) => context.notices.push(why),
            Err(why) => context.preferences.complain(&theme, &why),
            Ok(()) => {}
        }
        context.notices.extend(context.preferences.mistake.clone());
        context
    }

    pub fn settings(&self) -> &Settings {
        &self.preferences.settings
    }

    /// Changes the settings at once. The error is why the change will not outlast this run.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) -> Result<(), String> {
        let saved = self.preferences.change(change);
        (self.commands, self.menu_keys) = keymaps(self.settings());
        saved.and(self.load_theme())
    }

    /// Keeps a form's values for the next time that it is opened.
    pub fn remember_options(&mut self, form: &str, options: &OptionValues) {
        if self.settings().last_options.get(form).map_or(!options.is_empty(), |last| last != options) {
            let _only_a_convenience =
                self.change_settings(|it| drop(it.last_options.insert(form.into(), options.clone())));
        }
    }

    fn load_theme(&mut self) -> Result<(), String> {
        let Abilities { depth, shade, .. } = self.abilities;
        let theme = self.store.theme(&self.settings().theme, shade);
        let usable = theme.clone().ok().or_else(|| Theme::built_in("auto", shade));
        self.palette = Palette::new(usable.unwrap_or_default(), depth, shade);
        theme.map(drop)
    }

    pub fn notice_terminal(&mut self, abilities: Abilities, size: Size, now: Instant) {
        (self.size, self.now) = (size, now);
        if std::mem::replace(&mut self.abilities, abilities).shade != abilities.shade {
            let _told_at_the_start = self.load_theme();
        }
    }

    /// The program's command for a key, unless the game takes that key as text just now.
    pub fn command_for(&self, key: Key, typing: Typing) -> Option<Command> {
        let command = self.commands.action(key)?;
        match typing {
            _ if key.typed().is_none() => Some(command),
            Typing::No => Some(command),
            Typing::Letters => (command == Command::Help && !key.typed()?.is_alphanumeric()).then_some(command),
            Typing::FreeText => None,
        }
    }

    /// Does what a game's screen asks of the terminal. A move is handed back.
    pub fn grant(&mut self, request: ScreenRequest) -> Option<String> {
        match request {
            ScreenRequest::Play(text) => return Some(text),
            ScreenRequest::Bell => self.effects.extend(self.preferences.settings.bell.then_some(Effect::Bell)),
            ScreenRequest::NewGame => {}
            ScreenRequest::Copy(text) => self.effects.push(Effect::Copy(text)),
        }
        None
    }

    pub fn appearance(&self) -> Appearance {
        let glyphs = match (self.abilities.unicode, self.settings().ascii) {
            (false, _) => Glyphs::Ascii,
            (true, true) => Glyphs::AsciiArt,
            (true, false) => Glyphs::Unicode,
        };
        self.settings().appearance(glyphs, &self.palette)
    }

    pub fn display(&self) -> DisplaySettings {
        let settings = self.settings();
        DisplaySettings {
            animation: settings.animation,
            layout: settings.keyboard,
            key_releases: self.abilities.key_releases,
            das: Duration::from_millis(settings.das_ms.into()),
            arr: Duration::from_millis(settings.arr_ms.into()),
            ..DisplaySettings::default()
        }
    }

    pub fn room(&self) -> Size {
        Panes::room_for_board(self.size)
    }

    /// Puts a game on a screen, for the player or only to be `watching`.
    pub fn stage(&self, session: Box<dyn Session>, watching: bool) -> Box<dyn Show> {
        let title = session.title();
        let stats = self.store.statistics(title).tables.remove(&session.report().table).unwrap_or_default();
        let context = ScreenContext {
            now: self.now,
            display: self.display(),
            wake: self.wake.clone(),
            watching,
            stats,
            ..ScreenContext::default()
        };
        session.show(context)
    }
}

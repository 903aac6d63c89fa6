//! What every screen may use: the store, the settings in force, and what the terminal can do.

use std::time::Instant;

use super::ExitMessages;
use super::event::Event;
use super::keys::{self, Group};
use super::menu_keys::MenuKey;
use crate::engine::{Command, DisplaySettings, OptionSpec, Playback, ScreenContext, Session, Typing, Waker};
use crate::i18n::{Language, tr};
use crate::net::Network;
use crate::rules::{OptionValues, TableStats};
use crate::store::{Preferences, Settings, Store};
use crate::term::Abilities;
use crate::ui::{Appearance, Glyphs, Key, KeyHint, Keymap, Palette, Panes, Size, Theme, clean};

/// An action that a page asks the terminal to take.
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
    pub network: Network,
    pub size: Size,
    pub now: Instant,
    pub wake: Waker,
    pub palette: Palette,
    pub commands: Keymap<Command>,
    pub menu_keys: Keymap<MenuKey>,
    pub effects: Vec<Effect>,
    /// Sentences that the page on top should show to the player.
    pub notices: Vec<String>,
    pub exit_messages: ExitMessages,
}

/// Finds the mistakes in a settings file that is well formed, and sets what they touch aside.
pub fn validate_settings(preferences: &mut Preferences) {
    let language = preferences.settings.language.clone();
    if Language::choose(&language).is_none() {
        preferences.report_error(
            &language,
            &tr!(
                "the language is one of {choices}, not \"{language}\"",
                choices = Language::choices(),
                language = clean(&language)
            ),
        );
    }
    if let Err((culprit, why)) = keys::validate(&preferences.settings.keys) {
        preferences.report_error(&culprit, &why);
        preferences.settings.keys.clear();
    }
}

fn keymaps(settings: &Settings) -> (Keymap<Command>, Keymap<MenuKey>) {
    let own = |group: Group| group.rebindings(&settings.keys);
    (
        Keymap::new(Command::bindings(), Some(&own(Group::Common))),
        Keymap::new(MenuKey::bindings(), Some(&own(Group::Menus))),
    )
}

impl Context {
    pub fn new(store: Store, preferences: Preferences, abilities: Abilities, size: Size, wake: Waker) -> Self {
        let language_notice = Language::fit_to_terminal(abilities.unicode);
        let (commands, menu_keys) = keymaps(&preferences.settings);
        let mut context = Self {
            palette: Palette::new(Theme::default(), abilities.depth, abilities.shade),
            commands,
            menu_keys,
            store,
            preferences,
            abilities,
            network: Network::Any,
            size,
            now: Instant::now(),
            wake,
            effects: Vec::new(),
            notices: language_notice.into_iter().collect(),
            exit_messages: ExitMessages::default(),
        };
        let theme = context.settings().theme.clone();
        match context.load_theme() {
            Err(why) if context.store.theme_names().contains(&theme) => context.notices.push(why),
            Err(why) => context.preferences.report_error(&theme, &why),
            Ok(()) => {}
        }
        context.notices.extend(context.preferences.error.clone());
        context
    }

    pub fn settings(&self) -> &Settings {
        &self.preferences.settings
    }

    /// Changes the settings at once. The error is why the change will not outlast this run.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) -> Result<(), String> {
        let saved = self.preferences.change(|settings| {
            change(settings);
            // The first release kept the last room code here, and a code is a secret.
            settings.last_options.get_mut("join").and_then(|join| join.remove("code"));
        });
        (self.commands, self.menu_keys) = keymaps(self.settings());
        saved.and(self.load_theme())
    }

    /// Returns the values that a form starts with: those that it had last time, or else the menu's defaults.
    pub fn last_options(&self, form: &str, options: &[OptionSpec]) -> OptionValues {
        let default = |option: &OptionSpec| Some((option.name.to_owned(), option.menu_default.clone()?));
        let last = self.settings().last_options.get(form).cloned();
        last.unwrap_or_else(|| options.iter().filter_map(default).collect())
    }

    /// Keeps a form's values for the next time that it is opened, but for those that must not outlast one game.
    pub fn remember_options(&mut self, form: &str, options: &[OptionSpec], values: &OptionValues) {
        let mut values = values.clone();
        values.retain(|name, _| options.iter().any(|it| it.name == name && !it.by_hand && !it.is_unsaved));
        if values != self.last_options(form, options) {
            let _only_a_convenience =
                self.change_settings(|it| drop(it.last_options.insert(form.into(), values.clone())));
        }
    }

    /// Tells the player that a game was not saved: on the next page, and again when the program ends.
    pub fn report_unsaved(&mut self, why: String) {
        self.notices.push(why.clone());
        self.exit_messages.failure = Some(why);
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

    /// Returns the program's command for a key, unless the game takes that key as text just now.
    pub fn command_for(&self, key: Key, typing: Typing) -> Option<Command> {
        let command = self.commands.action(key)?;
        match typing {
            _ if key.typed().is_none() => Some(command),
            Typing::No => Some(command),
            Typing::Letters => (command == Command::Help && !key.typed()?.is_alphanumeric()).then_some(command),
            Typing::FreeText => None,
        }
    }

    pub fn menu_key(&self, event: &Event) -> Option<MenuKey> {
        self.menu_keys.action(event.pressed()?)
    }

    /// Makes an entry for the keyboard pane that shows the keys of these actions.
    pub fn hint(&self, actions: &[MenuKey], word: String) -> KeyHint {
        KeyHint { keys: actions.iter().filter_map(|&action| self.menu_keys.key_for(action, false)).collect(), word }
    }

    /// Returns a page's own key hints, followed by the two that every page has.
    pub fn page_hints(&self, own: impl IntoIterator<Item = KeyHint>) -> Vec<KeyHint> {
        let common = [self.hint(&[MenuKey::Help], tr!("help")), self.hint(&[MenuKey::Back], tr!("back"))];
        own.into_iter().chain(common).collect()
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
        self.settings().display(self.abilities.key_releases)
    }

    pub fn room(&self) -> Size {
        Panes::room_for_board(self.size)
    }

    /// Returns what a game's screen starts with.
    pub fn screen_context(&self) -> ScreenContext {
        ScreenContext { now: self.now, display: self.display(), wake: self.wake.clone(), ..ScreenContext::default() }
    }

    /// Returns the player's record on the kind of board that a game has.
    pub fn stats_for(&self, session: &dyn Session) -> TableStats {
        self.store.statistics(session.game()).tables.remove(&session.report().table).unwrap_or_default()
    }

    /// Puts a game on a screen, to be looked at and not played.
    pub fn playback(&self, session: Box<dyn Session>) -> Option<Playback> {
        let stats = self.stats_for(session.as_ref());
        Playback::new(session, ScreenContext { stats, ..self.screen_context() })
    }
}

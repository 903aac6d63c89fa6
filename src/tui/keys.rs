//! The groups of key bindings, and which of them must not share a key.

use std::collections::BTreeMap;

use super::menu_keys::MenuKey;
use crate::engine::{Command, GameEntry};
use crate::games;
use crate::i18n::tr;
use crate::ui::{Binding, Key, Keymap, Rebindings, clean};

/// The player's own keys, by group.
pub type OwnKeys = BTreeMap<String, Rebindings>;

/// The commands that work in menus too.
const EVERYWHERE: [Command; 3] = [Command::Redraw, Command::Suspend, Command::Interrupt];

#[derive(Clone, Copy)]
pub enum Group {
    Common,
    Menus,
    Game(&'static dyn GameEntry),
}

fn erased<Action>(bindings: Vec<Binding<Action>>) -> Vec<Binding<()>> {
    bindings.into_iter().map(|binding| binding.with_action(())).collect()
}

impl Group {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Common, Self::Menus].into_iter().chain(games::ALL.iter().map(|&title| Self::Game(title)))
    }

    /// In the settings file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Common => "common",
            Self::Menus => "menus",
            Self::Game(title) => title.info().name,
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Common => tr!("In every game"),
            Self::Menus => tr!("In menus"),
            Self::Game(title) => title.info().title.to_string(),
        }
    }

    pub fn bindings(self, own: &OwnKeys) -> Vec<Binding<()>> {
        let defaults = match self {
            Self::Common => erased(Command::bindings()),
            Self::Menus => erased(MenuKey::bindings()),
            Self::Game(title) => title.bindings(),
        };
        Keymap::new(defaults, own.get(self.name())).bindings
    }

    /// Why `key` cannot be given to this group's `action`, if it cannot.
    pub fn clash(self, action: &str, key: Key, own: &OwnKeys) -> Option<String> {
        let is_everywhere =
            |name: &str| Command::bindings().iter().any(|it| it.name == name && EVERYWHERE.contains(&it.action));
        if matches!(self, Self::Common) && is_everywhere(action) && key.typed().is_some() {
            return Some(tr!("{key} may be typed as text, so it cannot work on every screen", key));
        }
        let meets = |other: Self, binding: &Binding<()>| match (self, other) {
            _ if other.name() == self.name() => binding.name != action,
            (Self::Common, Self::Menus) => is_everywhere(action),
            (Self::Menus, Self::Common) => is_everywhere(binding.name),
            (Self::Common, _) | (_, Self::Common) => true,
            _ => false,
        };
        Self::all().find_map(|other| {
            let taken = other.bindings(own).into_iter().find(|it| it.keys.contains(&key) && meets(other, it))?;
            Some(tr!("{key} is taken: {action} ({group})", key, action = taken.label, group = other.label()))
        })
    }
}

/// The error is the word at fault, and why.
pub fn vet(own: &OwnKeys) -> Result<(), (String, String)> {
    for (name, rebindings) in own {
        let unknown = |name: &String| (name.clone(), tr!("there are no keys called \"{name}\"", name = clean(name)));
        let group = Group::all().find(|group| group.name() == name).ok_or_else(|| unknown(name))?;
        for (action, keys) in rebindings {
            if !group.bindings(own).iter().any(|binding| binding.name == action) {
                return Err(unknown(action));
            }
            if keys.is_empty() {
                return Err((action.clone(), tr!("\"{action}\" needs at least one key", action)));
            }
            if let Some(why) = keys.iter().find_map(|&key| group.clash(action, key, own)) {
                return Err((action.clone(), why));
            }
        }
    }
    Ok(())
}

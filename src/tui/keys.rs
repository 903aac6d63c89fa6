//! The groups of key bindings, the clashes between them, and the presets for keyboard layouts.

use std::collections::BTreeMap;

use super::menu_keys::MenuKey;
use crate::engine::{Command, GameEntry};
use crate::games;
use crate::i18n::tr;
use crate::ui::{Binding, Key, KeyboardLayout, Keymap, Rebindings, clean};

/// The player's own keys, by group.
pub type OwnKeys = BTreeMap<String, Rebindings>;

/// The commands that work in menus too.
const EVERYWHERE: [&str; 3] = ["redraw", "suspend", "interrupt"];

/// A set of bindings that has its own section in the settings file.
#[derive(Clone, Copy)]
pub enum Group {
    Common,
    Menus,
    Game(&'static dyn GameEntry),
}

fn without_actions<Action>(bindings: Vec<Binding<Action>>) -> Vec<Binding<()>> {
    bindings.into_iter().map(|binding| binding.with_action(())).collect()
}

impl Group {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Common, Self::Menus].into_iter().chain(games::ALL.iter().map(|&game| Self::Game(game)))
    }

    /// Returns the group's name in the settings file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Common => "common",
            Self::Menus => "menus",
            Self::Game(game) => game.info().name,
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Common => tr!("In every game"),
            Self::Menus => tr!("In menus"),
            Self::Game(game) => game.info().title.to_string(),
        }
    }

    fn defaults(self) -> Vec<Binding<()>> {
        match self {
            Self::Common => without_actions(Command::bindings()),
            Self::Menus => without_actions(MenuKey::bindings()),
            Self::Game(game) => game.bindings(),
        }
    }

    /// Returns the group's bindings, with the player's own keys in place of the defaults.
    pub fn bindings(self, own: &OwnKeys) -> Vec<Binding<()>> {
        Keymap::new(self.defaults(), Some(&self.rebindings(own))).bindings
    }

    /// Returns how this group's keys differ from its defaults. Besides the player's own choices, a default loses
    /// any key that the player has chosen for an action that works on the same screen.
    pub fn rebindings(self, own: &OwnKeys) -> Rebindings {
        let mut rebindings = own.get(self.name()).cloned().unwrap_or_default();
        for default in self.defaults() {
            let rivals = chosen_keys(own).filter(|&(group, action, _)| self.overlaps(default.name, group, action));
            let taken: Vec<Key> = rivals.flat_map(|(.., key)| [Some(key), key.latin_equivalent()]).flatten().collect();
            let kept: Vec<Key> = default.keys.iter().copied().filter(|key| !taken.contains(key)).collect();
            if kept != default.keys {
                rebindings.entry(default.name.into()).or_insert(kept);
            }
        }
        rebindings
    }

    /// Whether this group's `action` and a different action of the group `other` can be wanted on the same screen.
    fn overlaps(self, action: &str, other: Self, other_action: &str) -> bool {
        match (self, other) {
            _ if other.name() == self.name() => other_action != action,
            (Self::Common, Self::Menus) => works_everywhere(action),
            (Self::Menus, Self::Common) => works_everywhere(other_action),
            (Self::Common, _) | (_, Self::Common) => true,
            _ => false,
        }
    }

    /// Returns why `key` cannot be given to this group's `action` without taking it from another, if it cannot.
    pub fn clash(self, action: &str, key: Key, own: &OwnKeys) -> Option<String> {
        self.clash_among(action, key, own, |_| true)
    }

    /// Looks for a clash with the player's own keys, and with the defaults of the actions that `keeps_default` accepts.
    fn clash_among(self, action: &str, key: Key, own: &OwnKeys, keeps_default: fn(&str) -> bool) -> Option<String> {
        if matches!(self, Self::Common) && works_everywhere(action) && key.typed().is_some() {
            return Some(tr!("{key} may be typed as text, so it cannot work on every screen", key));
        }
        Self::all().find_map(|other| {
            let has_key = |default: &Binding<()>| match own.get(other.name()).and_then(|it| it.get(default.name)) {
                Some(keys) => keys.contains(&key),
                None => default.keys.contains(&key) && keeps_default(default.name),
            };
            let taken = other.defaults().into_iter().find(|it| has_key(it) && self.overlaps(action, other, it.name))?;
            Some(tr!("{key} is taken: {action} ({group})", key, action = taken.label, group = other.label()))
        })
    }
}

fn works_everywhere(action: &str) -> bool {
    EVERYWHERE.contains(&action)
}

/// Lists each key that the player has chosen, with its group and action.
fn chosen_keys(own: &OwnKeys) -> impl Iterator<Item = (Group, &str, Key)> {
    let groups = Group::all().filter_map(|group| Some((group, own.get(group.name())?)));
    let actions = groups.flat_map(|(group, actions)| actions.iter().map(move |action| (group, action)));
    actions.flat_map(|(group, (action, keys))| keys.iter().map(move |&key| (group, action.as_str(), key)))
}

/// Returns the first clash over a character key, which are the only keys that presets move.
fn character_clash(own: &OwnKeys) -> Option<String> {
    let mut characters = chosen_keys(own).filter(|(.., key)| key.typed().is_some());
    characters.find_map(|(group, action, key)| group.clash(action, key, own))
}

/// Returns the player's keys with those of the preset `from` replaced by those of the preset `to`.
/// An action to which the player has given other keys keeps them.
fn with_layout(own: &OwnKeys, from: KeyboardLayout, to: KeyboardLayout) -> OwnKeys {
    let mut changed = own.clone();
    for group in Group::all() {
        let rebindings = changed.entry(group.name().into()).or_default();
        for default in group.defaults() {
            let preset = |layout: KeyboardLayout| default.keys.iter().map(|&key| layout.adapt(key)).collect::<Vec<_>>();
            rebindings.retain(|name, keys| name != default.name || *keys != preset(from));
            if preset(to) != default.keys {
                rebindings.entry(default.name.into()).or_insert_with(|| preset(to));
            }
        }
    }
    changed.retain(|_, rebindings| !rebindings.is_empty());
    changed
}

/// Moves the keys from one layout's preset to another's. If the new preset would clash with the player's own
/// choices, the defaults are used instead, and if those would clash too, nothing changes.
pub fn change_layout(own: &mut OwnKeys, from: KeyboardLayout, to: KeyboardLayout) {
    let candidates = [to, KeyboardLayout::Qwerty].map(|to| with_layout(own, from, to));
    if let Some(changed) = candidates.into_iter().find(|changed| character_clash(changed).is_none()) {
        *own = changed;
    }
}

/// Returns why a layout's preset cannot be used with the player's own keys, if it cannot.
pub fn layout_clash(own: &OwnKeys, layout: KeyboardLayout) -> Option<String> {
    let why = character_clash(&with_layout(own, layout, layout))?;
    Some(tr!("The letter keys were not moved: {why}", why))
}

/// Checks the player's own keys for unknown names and clashes. The error holds the word at fault and the reason.
///
/// A key that is also a default is no mistake, since the default may be newer than the file.
pub fn validate(own: &OwnKeys) -> Result<(), (String, String)> {
    for (name, rebindings) in own {
        let unknown = |name: &String| (name.clone(), tr!("there are no keys called \"{name}\"", name = clean(name)));
        let group = Group::all().find(|group| group.name() == name).ok_or_else(|| unknown(name))?;
        for (action, keys) in rebindings {
            if !group.defaults().iter().any(|binding| binding.name == action) {
                return Err(unknown(action));
            }
            if keys.is_empty() {
                return Err((action.clone(), tr!("\"{action}\" needs at least one key", action)));
            }
            if let Some(why) = keys.iter().find_map(|&key| group.clash_among(action, key, own, works_everywhere)) {
                return Err((action.clone(), why));
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    fn action(group: Group, key: char, own: &OwnKeys) -> Option<&'static str> {
        Keymap::new(group.bindings(own), None).binding_for(Key::char(key)).map(|binding| binding.name)
    }

    #[test]
    fn on_azerty_zqsd_move_and_a_quits() {
        let mut own = OwnKeys::new();
        change_layout(&mut own, KeyboardLayout::Qwerty, KeyboardLayout::Azerty);
        let game = Group::Game(games::find("2048").unwrap());
        assert_eq!(['z', 'q', 's', 'd'].map(|key| action(game, key, &own)), ["up", "left", "down", "right"].map(Some));
        assert_eq!(['q', 'a'].map(|key| action(Group::Common, key, &own)), [None, Some("quit")]);
    }

    #[test]
    fn the_players_key_wins_over_a_default_in_any_group() {
        let left = |keys: &str| Rebindings::from([("left".into(), keys.chars().map(Key::char).collect())]);
        let (own, game) = (OwnKeys::from([("2048".into(), left("uwй"))]), Group::Game(games::find("2048").unwrap()));
        assert_eq!(validate(&own), Ok(()));
        assert_eq!(['u', 'w', 'k'].map(|key| action(game, key, &own)), ["left", "left", "up"].map(Some));
        assert_eq!(['u', 'й', 'r'].map(|key| action(Group::Common, key, &own)), [None, None, Some("redo")]);
    }

    #[test]
    fn every_preset_is_free_of_clashes_and_leaves_nothing_behind() {
        for &layout in KeyboardLayout::VARIANTS {
            let own = with_layout(&OwnKeys::new(), KeyboardLayout::Qwerty, layout);
            assert_eq!((validate(&own), character_clash(&own)), (Ok(()), None), "{layout}");
            assert_eq!(with_layout(&own, layout, KeyboardLayout::Qwerty), OwnKeys::new());
        }
    }

    #[test]
    fn a_preset_never_overrides_or_clashes_with_the_players_own_keys() {
        let chosen = OwnKeys::from([("2048".into(), Rebindings::from([("left".into(), vec![Key::char('a')])]))]);
        let mut own = chosen.clone();
        change_layout(&mut own, KeyboardLayout::Qwerty, KeyboardLayout::Azerty);
        assert_eq!(own, chosen);
        assert!(layout_clash(&own, KeyboardLayout::Azerty).unwrap().contains("a is taken"));
    }
}

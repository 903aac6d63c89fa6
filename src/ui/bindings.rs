//! Key bindings. One table of them serves key handling, the keyboard pane, the help and rebinding.

use std::collections::BTreeMap;

use super::{Code, Key, KeyHint};
use crate::i18n::Msg;

/// The player's own keys for some actions, by the actions' names.
pub type Rebindings = BTreeMap<String, Vec<Key>>;

/// An action, with its names and the keys that perform it.
#[derive(Clone, Debug)]
pub struct Binding<Action> {
    pub action: Action,
    /// The action's name in the settings file, which never changes.
    pub name: &'static str,
    pub label: Msg,
    /// The action's short label in the keyboard pane. Neighbours with the same label share an entry.
    pub brief: Option<Msg>,
    pub keys: Vec<Key>,
}

impl<Action> Binding<Action> {
    /// Makes a binding. `keys` are names separated by spaces, and the first is the one that the keyboard pane shows.
    pub fn new(action: Action, name: &'static str, keys: &str, label: Msg) -> Self {
        let parsed: Vec<Key> = keys.split(' ').filter_map(|key| key.parse().ok()).collect();
        debug_assert_eq!(parsed.len(), keys.split(' ').count(), "unknown key in {keys:?}");
        Self { action, name, label, brief: None, keys: parsed }
    }

    /// Lists the binding in the keyboard pane under a short label.
    pub fn brief(self, word: Msg) -> Self {
        Self { brief: Some(word), ..self }
    }

    /// Returns the key to show. While the player is `typing`, characters are text and so are skipped.
    fn key(&self, typing: bool) -> Option<Key> {
        self.keys.iter().copied().find(|key| !typing || key.typed().is_none())
    }

    pub fn with_action<Other>(self, action: Other) -> Binding<Other> {
        Binding { action, name: self.name, label: self.label, brief: self.brief, keys: self.keys }
    }
}

/// A set of bindings, with the player's own keys in place of the defaults.
#[derive(Clone, Debug)]
pub struct Keymap<Action> {
    pub bindings: Vec<Binding<Action>>,
}

impl<Action: Copy + PartialEq> Keymap<Action> {
    /// Applies the player's own keys. A default gives up any key that the player has chosen for another action,
    /// so that a default added in a later version cannot take it.
    pub fn new(mut bindings: Vec<Binding<Action>>, own: Option<&Rebindings>) -> Self {
        let chosen: Vec<&Key> = own.into_iter().flat_map(Rebindings::values).flatten().collect();
        for binding in &mut bindings {
            match own.and_then(|own| own.get(binding.name)) {
                Some(keys) => binding.keys.clone_from(keys),
                None => binding.keys.retain(|key| !chosen.contains(&key)),
            }
        }
        Self { bindings }
    }

    /// Finds the binding for a key as it was typed, or else for the Latin letter on the same physical key.
    pub fn binding_for(&self, key: Key) -> Option<&Binding<Action>> {
        let find = |key: Key| self.bindings.iter().find(|binding| binding.keys.contains(&key));
        // Where Shift has an action of its own, the other keys must keep working while it is down.
        let unshifted = || find(Key::new(Code::Shift)).and_then(|_| find(Key { shift: false, ..key }));
        find(key.folded()).or_else(|| find(key.latin_equivalent()?)).or_else(unshifted)
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        self.binding_for(key).map(|binding| binding.action)
    }

    pub fn key_for(&self, action: Action, typing: bool) -> Option<Key> {
        self.bindings.iter().find(|binding| binding.action == action)?.key(typing)
    }

    /// Returns the keyboard pane's entries for the actions that `offered` accepts.
    pub fn hints(&self, typing: bool, offered: impl Fn(Action) -> bool) -> Vec<KeyHint> {
        let groups = self.bindings.chunk_by(|a, b| a.brief == b.brief);
        let hint = |group: &[Binding<Action>]| {
            let word = group[0].brief?;
            let keys: Vec<Key> = group.iter().filter(|it| offered(it.action)).filter_map(|it| it.key(typing)).collect();
            (!keys.is_empty()).then(|| KeyHint { keys, word: word.get().into() })
        };
        groups.filter_map(hint).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keymap(keys: &[&'static str]) -> Keymap<&'static str> {
        Keymap::new(keys.iter().map(|&name| Binding::new(name, name, name, Msg::new(None, name))).collect(), None)
    }

    #[test]
    fn a_key_acts_as_its_latin_equivalent_unless_it_is_bound_itself() {
        let keymap = keymap(&["q", "w", "ц"]);
        assert_eq!(['Й', 'ц', 'ф'].map(|it| keymap.action(Key::char(it))), [Some("q"), Some("ц"), None]);
    }

    #[test]
    fn shift_is_ignored_as_a_modifier_only_where_it_is_an_action() {
        let shift_left = "Shift-Left".parse().unwrap();
        assert_eq!(keymap(&["Left", "Shift"]).action(shift_left), Some("Left"));
        assert_eq!(keymap(&["Left"]).action(shift_left), None);
    }
}

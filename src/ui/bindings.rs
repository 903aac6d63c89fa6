//! Key bindings. One table of them serves key handling, the keyboard pane, the help and rebinding.

use std::collections::BTreeMap;

use super::{Area, ClickTarget, Code, Hue, Key, Rect, Style, width};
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

    /// Finds the binding for a key as it was typed, or else for its Latin twin.
    pub fn binding_for(&self, key: Key) -> Option<&Binding<Action>> {
        let find = |key: Key| self.bindings.iter().find(|binding| binding.keys.contains(&key));
        // Where Shift has an action of its own, the other keys must keep working while it is down.
        let unshifted = || find(Key::new(Code::Shift)).and_then(|_| find(Key { shift: false, ..key }));
        find(key.folded()).or_else(|| find(key.latin_twin()?)).or_else(unshifted)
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

/// An entry in the keyboard pane: `←↓↑→ slide`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyHint {
    pub keys: Vec<Key>,
    pub word: String,
}

impl KeyHint {
    pub fn new(key: Key, word: impl Into<String>) -> Self {
        Self { keys: vec![key], word: word.into() }
    }

    fn symbols(&self) -> String {
        let is_arrow = |key: &Key| [Code::Left, Code::Down, Code::Up, Code::Right].map(Key::new).contains(key);
        let gap = if self.keys.iter().all(is_arrow) { "" } else { " " };
        self.keys.iter().map(|key| key.symbol()).reduce(|all, next| all + gap + &next).unwrap_or_default()
    }
}

/// A key hint with the widths of its two parts.
struct Entry<'a> {
    hint: &'a KeyHint,
    symbols: String,
    symbols_width: i32,
    word_width: i32,
}

impl<'a> Entry<'a> {
    fn new(hint: &'a KeyHint) -> Self {
        let symbols = hint.symbols();
        Self { hint, symbols_width: width(&symbols), word_width: width(&hint.word), symbols }
    }
}

/// Returns where a column's labels begin, and where the column ends.
fn column_widths(column: &[Entry]) -> (i32, i32) {
    let words_at = column.iter().map(|entry| entry.symbols_width).max().unwrap_or(0) + 1;
    (words_at, words_at + column.iter().map(|entry| entry.word_width).max().unwrap_or(0))
}

/// Draws key hints in aligned, clickable columns. If they do not all fit, the last two are kept and those
/// before them are dropped, because the last two lead to the help and the menu, which list all the others.
pub fn draw_key_hints(area: &mut Area, hints: &[KeyHint], accent: Hue) {
    const GAP: i32 = 2;
    let total = |shown: &[Entry], rows| shown.chunks(rows).map(|it| column_widths(it).1 + GAP).sum::<i32>() - GAP;
    let most_rows = area.height().max(1) as usize;
    let mut shown: Vec<_> = hints.iter().map(Entry::new).collect();
    while shown.len() > 1 && total(&shown, most_rows) > area.width() {
        shown.remove(shown.len().saturating_sub(3));
    }
    let rows = shown.len().div_ceil(shown.len().div_ceil(most_rows).max(1)).max(1);
    let rows = if total(&shown, rows) > area.width() { most_rows } else { rows };
    let spare = ((area.width() - total(&shown, rows)) / shown.chunks(rows).len().max(1) as i32).clamp(0, 4);
    let mut x = 0;
    for column in shown.chunks(rows) {
        let (words_at, column_width) = column_widths(column);
        for (y, Entry { hint, symbols, .. }) in (0..).zip(column) {
            area.text(x, y, symbols, Style::text(accent).bold());
            let end = area.text(x + words_at, y, &hint.word, Style::PLAIN);
            if let [key] = hint.keys[..] {
                area.click_target(Rect::new(x, y, end - x, 1), ClickTarget::Key(key));
            }
        }
        x += column_width + GAP + spare;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keymap(keys: &[&'static str]) -> Keymap<&'static str> {
        Keymap::new(keys.iter().map(|&name| Binding::new(name, name, name, Msg::new(None, name))).collect(), None)
    }

    #[test]
    fn a_key_acts_as_its_twin_unless_it_is_bound_itself() {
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

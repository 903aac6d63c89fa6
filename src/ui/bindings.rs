//! One table of bindings feeds key handling, the keyboard pane, help and rebinding.

use std::collections::BTreeMap;

use super::{Area, ClickTarget, Code, Hue, Key, Rect, Style, width};
use crate::i18n::Msg;

/// The player's own keys for some actions, by the actions' names.
pub type Rebindings = BTreeMap<String, Vec<Key>>;

#[derive(Clone, Debug)]
pub struct Binding<Action> {
    pub action: Action,
    /// Its name in the settings file, which never changes.
    pub name: &'static str,
    pub label: Msg,
    /// Its word in the keyboard pane. Neighbours with the same word share an entry.
    pub brief: Option<Msg>,
    pub keys: Vec<Key>,
}

impl<Action> Binding<Action> {
    /// `keys` are names with spaces between, the one to advertise first.
    pub fn new(action: Action, name: &'static str, keys: &str, label: Msg) -> Self {
        let parsed: Vec<Key> = keys.split(' ').filter_map(|key| key.parse().ok()).collect();
        debug_assert_eq!(parsed.len(), keys.split(' ').count(), "unknown key in {keys:?}");
        Self { action, name, label, brief: None, keys: parsed }
    }

    /// Lists it in the keyboard pane.
    pub fn brief(self, word: Msg) -> Self {
        Self { brief: Some(word), ..self }
    }

    /// The key to advertise. While `typing`, characters are text and so are passed over.
    fn key(&self, typing: bool) -> Option<Key> {
        self.keys.iter().copied().find(|key| !typing || key.typed().is_none())
    }

    pub fn with_action<Other>(self, action: Other) -> Binding<Other> {
        Binding { action, name: self.name, label: self.label, brief: self.brief, keys: self.keys }
    }
}

#[derive(Clone, Debug)]
pub struct Keymap<Action> {
    pub bindings: Vec<Binding<Action>>,
}

impl<Action: Copy + PartialEq> Keymap<Action> {
    pub fn new(mut bindings: Vec<Binding<Action>>, own: Option<&Rebindings>) -> Self {
        for binding in &mut bindings {
            if let Some(keys) = own.and_then(|own| own.get(binding.name)) {
                binding.keys.clone_from(keys);
            }
        }
        Self { bindings }
    }

    pub fn binding_for(&self, key: Key) -> Option<&Binding<Action>> {
        let key = key.folded();
        self.bindings.iter().find(|binding| binding.keys.contains(&key))
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        self.binding_for(key).map(|binding| binding.action)
    }

    pub fn key_for(&self, action: Action, typing: bool) -> Option<Key> {
        self.bindings.iter().find(|binding| binding.action == action)?.key(typing)
    }

    /// The keyboard pane's entries for the actions that `offered` accepts.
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

/// A hint, measured.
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

/// Where a column's words begin, and where it ends.
fn column_widths(column: &[Entry]) -> (i32, i32) {
    let words_at = column.iter().map(|entry| entry.symbols_width).max().unwrap_or(0) + 1;
    (words_at, words_at + column.iter().map(|entry| entry.word_width).max().unwrap_or(0))
}

/// Lays entries out in aligned columns, clickable. If they do not all fit, those before the last
/// two give way: the last two lead to help and the menu, and so to all the others.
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
                area.spot(Rect::new(x, y, end - x, 1), ClickTarget::Key(key));
            }
        }
        x += column_width + GAP + spare;
    }
}

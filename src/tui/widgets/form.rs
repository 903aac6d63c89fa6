//! A form: a few buttons, and below them the options to set.

use super::{Edit, Field, List, Picked, Row};
use crate::engine::{OptionKind, OptionPlace, OptionSpec};
use crate::i18n::tr;
use crate::rules::OptionValues;
use crate::tui::Context;
use crate::tui::menu_keys::MenuKey;
use crate::tui::page::Event;
use crate::ui::{Area, Hue, KeyHint, Line, Rect, Style, clean};

const LABEL_COLUMNS: i32 = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormEvent {
    /// The event was not for the form.
    Ignored,
    Handled,
    Changed(&'static str),
    Button(usize),
}

pub struct Form {
    /// The label and the help of each button. They are the first rows.
    pub buttons: Vec<(String, String)>,
    pub options: Vec<OptionSpec>,
    /// The values that have been set. One that is set back to its default is removed.
    values: OptionValues,
    /// An error to show in place of the help, until the next key.
    pub error: Option<String>,
    list: List,
    editing: Option<Field>,
}

impl Form {
    pub fn new(buttons: Vec<(String, String)>, options: Vec<OptionSpec>, mut values: OptionValues) -> Self {
        values.retain(|name, value| options.iter().any(|it| it.name == name && it.check(value).is_ok()));
        Self { buttons, options, values, error: None, list: List::default(), editing: None }
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        let default = || self.default_of(self.options.iter().find(|option| option.name == name)?);
        self.values.get(name).map(String::as_str).or_else(default)
    }

    fn default_of<'a>(&self, option: &'a OptionSpec) -> Option<&'a str> {
        let changed = option.default_with.as_ref().filter(|(flag, _)| self.values.contains_key(*flag));
        changed.map(|(_, value)| value).or(option.default.as_ref()).map(String::as_str)
    }

    /// Returns the values that were set, of the options that are on show.
    pub fn given(&self) -> OptionValues {
        let set = |option: &OptionSpec| Some((option.name.to_owned(), self.values.get(option.name)?.clone()));
        self.shown().into_iter().filter_map(set).collect()
    }

    fn shown(&self) -> Vec<&OptionSpec> {
        let is_shown = |option: &&OptionSpec| match option.place {
            OptionPlace::Everywhere => true,
            OptionPlace::MenuWhen(other, value) => self.value(other) == Some(value),
            OptionPlace::CommandLine | OptionPlace::Bench => false,
        };
        self.options.iter().filter(is_shown).collect()
    }

    pub fn rows(&self) -> usize {
        self.buttons.len() + self.shown().len()
    }

    pub fn set_value(&mut self, name: &str, value: String) {
        self.values.insert(name.to_owned(), value);
    }

    /// Moves the selection to the option of this name.
    pub fn select(&mut self, name: &str) {
        let index = self.shown().iter().position(|option| option.name == name);
        self.list.selected = index.map_or(0, |index| self.buttons.len() + index);
    }

    pub fn selected(&self) -> Option<&OptionSpec> {
        self.shown().get(self.list.selected.checked_sub(self.buttons.len())?).copied()
    }

    pub fn input(&mut self, event: &Event, cx: &Context) -> FormEvent {
        self.error.take_if(|_| event.pressed().is_some());
        let option = self.selected().cloned();
        if let (Some(field), Some(option)) = (&mut self.editing, &option) {
            return match field.input(event) {
                Edit::Typing => FormEvent::Handled,
                Edit::Cancelled => self.editing.take().map_or(FormEvent::Ignored, |_| FormEvent::Handled),
                Edit::Done => self.finish_editing(option),
            };
        }
        let picked = self.list.input(event, self.rows(), cx);
        let digit = event.pressed().and_then(crate::ui::Key::typed).filter(char::is_ascii_digit);
        match (picked, self.selected().cloned(), cx.menu_key(event)) {
            (Some(Picked::Chosen | Picked::Clicked), None, _) => FormEvent::Button(self.list.selected),
            (Some(Picked::Chosen), Some(option), key) => self.activate(&option, key == Some(MenuKey::Choose)),
            (Some(_), ..) => FormEvent::Handled,
            (None, Some(option), Some(MenuKey::LEFT | MenuKey::Less)) => self.step(&option, -1),
            (None, Some(option), Some(MenuKey::RIGHT | MenuKey::More)) => self.step(&option, 1),
            (None, Some(option), Some(MenuKey::Delete)) => self.set(&option, None),
            (None, Some(OptionSpec { kind: OptionKind::Number(_) | OptionKind::Text, .. }), None)
                if digit.is_some() =>
            {
                self.editing = Some(Field { text: digit.into_iter().collect(), is_hidden: false });
                FormEvent::Handled
            }
            _ => FormEvent::Ignored,
        }
    }

    fn activate(&mut self, option: &OptionSpec, wants_to_type: bool) -> FormEvent {
        if option.kind == OptionKind::Flag
            || (matches!(option.kind, OptionKind::Choice(_)) && !(option.open && wants_to_type))
        {
            return self.step(option, 1);
        }
        let keeps_text = matches!(option.kind, OptionKind::Text | OptionKind::File);
        let text = self.values.get(option.name).filter(|_| keeps_text).cloned().unwrap_or_default();
        self.editing = Some(Field { text, is_hidden: option.kind == OptionKind::Secret });
        FormEvent::Handled
    }

    fn finish_editing(&mut self, option: &OptionSpec) -> FormEvent {
        let typed = self.editing.take().unwrap_or_default().text;
        let typed = if option.kind == OptionKind::File || option.open {
            as_path(typed.trim())
        } else {
            typed.trim().to_owned()
        };
        match (!typed.is_empty()).then(|| option.check(&typed)).transpose() {
            Ok(value) => {
                // It cannot be checked by eye, and a second Enter here would wipe it.
                if option.kind == OptionKind::Secret && value.is_some() {
                    self.list.selected = 0;
                }
                self.set(option, value)
            }
            Err(why) => {
                self.error = Some(why);
                FormEvent::Handled
            }
        }
    }

    fn step(&mut self, option: &OptionSpec, by: i64) -> FormEvent {
        let now = self.value(option.name);
        let next = match &option.kind {
            OptionKind::Flag => now.is_none().then(|| "true".to_owned()),
            OptionKind::Choice(choices) => {
                let unset = option.default.is_none().then_some(None);
                let all: Vec<Option<&str>> =
                    unset.into_iter().chain(choices.iter().map(|it| Some(it.0.as_str()))).collect();
                let index = all.iter().position(|&value| value == now).map_or(0, |index| index as i64 + by);
                all.get(index.rem_euclid(all.len().max(1) as i64) as usize).copied().flatten().map(str::to_owned)
            }
            OptionKind::Number(range) => {
                let stride = if range.start() % 10 == 0 && *range.end() >= 200 { 10 } else { 1 };
                let first = 0.clamp(*range.start(), *range.end());
                let next =
                    now.and_then(|now| now.parse::<i64>().ok()).map_or(first, |now| now.saturating_add(by * stride));
                (next >= *range.start() || option.default.is_some())
                    .then(|| next.clamp(*range.start(), *range.end()).to_string())
            }
            OptionKind::Text | OptionKind::Secret | OptionKind::File => return FormEvent::Handled,
        };
        self.set(option, next)
    }

    fn set(&mut self, option: &OptionSpec, value: Option<String>) -> FormEvent {
        match value.filter(|value| Some(value.as_str()) != self.default_of(option)) {
            Some(value) => self.values.insert(option.name.into(), value),
            None => self.values.remove(option.name),
        };
        FormEvent::Changed(option.name)
    }

    pub fn shown_value(&self, option: &OptionSpec) -> String {
        match (&option.kind, self.value(option.name)) {
            (OptionKind::Flag, Some(_)) => tr!("on"),
            (OptionKind::Flag, None) => tr!("off"),
            (_, None) => "–".into(),
            (OptionKind::Secret, Some(_)) => "••••••".into(),
            (OptionKind::Choice(choices), Some(value)) => {
                clean(choices.iter().find(|it| it.0 == value).map_or(value, |it| &it.1))
            }
            (_, Some(value)) => clean(value),
        }
    }

    pub fn draw(&self, area: &mut Area) {
        let shown = self.shown();
        self.list.draw(area, 0..self.rows(), |row| match row.checked_sub(self.buttons.len()) {
            None => Row::new(Line::new(&self.buttons[row].0, Style::BOLD), ""),
            Some(index) => {
                let (option, value) = (shown[index], self.shown_value(shown[index]));
                let steps = row == self.list.selected
                    && matches!(option.kind, OptionKind::Flag | OptionKind::Choice(_) | OptionKind::Number(_));
                let value = if steps { format!("‹ {value} ›") } else { format!("{value}  ") };
                Row { left: option.label.get().into(), right: value.into() }
            }
        });
        if let Some(field) = &self.editing {
            let y = self.list.selected.saturating_sub(self.list.visible(0..self.rows(), area.height()).start);
            field.draw(&mut area.part(Rect::new(LABEL_COLUMNS, y as i32, area.width() - LABEL_COLUMNS, 1)));
        }
    }

    /// Returns what is wrong, or else what the selected row is for.
    pub fn explanation(&self) -> Line {
        match (&self.error, self.selected()) {
            (Some(error), _) => Line::new(error, Style::text(Hue::Red).bold()),
            (None, Some(option)) => {
                let note = self.value(option.name).and_then(option.note);
                note.unwrap_or_else(|| tr!("{sentence}.", sentence = option.help)).into()
            }
            (None, None) => self.buttons.get(self.list.selected).map(|(_, help)| help.into()).unwrap_or_default(),
        }
    }

    pub fn hints(&self, cx: &Context) -> Vec<KeyHint> {
        let (choose, back) = (|word| cx.hint(&[MenuKey::Choose], word), |word| cx.hint(&[MenuKey::Back], word));
        if self.editing.is_some() {
            return vec![choose(tr!("done")), back(tr!("cancel"))];
        }
        let mut hints = vec![cx.hint(&[MenuKey::UP, MenuKey::DOWN], tr!("move"))];
        let Some(option) = self.selected() else {
            return [hints, vec![choose(tr!("choose")), back(tr!("back"))]].concat();
        };
        let is_typed = !matches!(option.kind, OptionKind::Flag | OptionKind::Choice(_)) || option.open;
        let is_stepped = matches!(option.kind, OptionKind::Flag | OptionKind::Choice(_) | OptionKind::Number(_));
        hints.extend(is_stepped.then(|| cx.hint(&[MenuKey::LEFT, MenuKey::RIGHT], tr!("change"))));
        hints.extend(is_typed.then(|| choose(tr!("type"))));
        [hints, vec![cx.hint(&[MenuKey::Delete], tr!("reset")), back(tr!("back"))]].concat()
    }
}

/// Reads a path as people type or drop one: perhaps in quotes, perhaps from `~`.
fn as_path(typed: &str) -> String {
    let bare = typed.trim_matches(['\'', '"']);
    let from_home = || Some(std::env::home_dir()?.join(bare.strip_prefix("~/")?).to_string_lossy().into_owned());
    from_home().unwrap_or_else(|| bare.to_owned())
}

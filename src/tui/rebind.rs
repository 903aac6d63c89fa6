//! The page on which players choose their own keys.

use super::Context;
use super::keys::{self, Group};
use super::menu_keys::MenuKey;
use super::page::{Event, Nav, Page};
use super::widgets::{ACCENT, List, Picked, Row, Sheet};
use crate::i18n::tr;
use crate::ui::{Binding, Canvas, Code, Hue, Key, KeyPhase, Line, Style};

/// The widest that the list gets. In a wider one it is hard to follow a row from an action to its keys.
const LIST_COLUMNS: i32 = 76;

/// Whether a new key replaces an action's keys or is added to them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Capture {
    Replace,
    Add,
}

/// The page that lists one group's bindings and changes them.
#[derive(Default)]
pub struct RebindPage {
    group: usize,
    list: List,
    /// Set while the page waits for the player to press the new key.
    capture: Option<Capture>,
    error: Option<String>,
}

impl RebindPage {
    fn group(&self) -> Group {
        Group::all().nth(self.group).unwrap_or(Group::Common)
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<()>> {
        self.group().bindings(&cx.settings().keys)
    }

    /// Gives the selected action new keys, or with `None` its default ones. A clash is an error and changes nothing.
    fn assign(&mut self, new_keys: Option<&[Key]>, cx: &mut Context) -> Result<(), String> {
        let (group, Some(binding)) = (self.group(), self.bindings(cx).into_iter().nth(self.list.selected)) else {
            return Ok(());
        };
        let change = |own: &mut keys::OwnKeys| {
            let rebindings = own.entry(group.name().into()).or_default();
            match new_keys {
                Some(keys) => rebindings.insert(binding.name.into(), keys.to_vec()),
                None => rebindings.remove(binding.name),
            };
            own.retain(|_, rebindings| !rebindings.is_empty());
        };
        let mut trial = cx.settings().keys.clone();
        change(&mut trial);
        let default = group.bindings(&keys::OwnKeys::new()).swap_remove(self.list.selected).keys;
        let mut added = new_keys.unwrap_or(&default).iter().filter(|key| !binding.keys.contains(key));
        added.find_map(|&key| group.clash(binding.name, key, &trial)).map_or(Ok(()), Err)?;
        cx.change_settings(|settings| change(&mut settings.keys))
    }

    /// Gives the selected action the keys that it has in the preset for the player's keyboard layout.
    fn reset(&mut self, cx: &mut Context) -> Result<(), String> {
        let Some(default) = self.group().bindings(&keys::OwnKeys::new()).into_iter().nth(self.list.selected) else {
            return Ok(());
        };
        let preset: Vec<Key> = default.keys.iter().map(|&key| cx.settings().keyboard.adapt(key)).collect();
        // The preset's keys are taken if the layout was set without moving the keys.
        if preset != default.keys && self.assign(Some(&preset), cx).is_ok() { Ok(()) } else { self.assign(None, cx) }
    }

    fn take_key(&mut self, capture: Capture, key: Key, cx: &mut Context) {
        let now = self.bindings(cx).into_iter().nth(self.list.selected).map(|binding| binding.keys);
        let mut keys = now.filter(|_| capture == Capture::Add).unwrap_or_default();
        keys.retain(|&held| held != key);
        keys.push(key);
        self.error = self.assign(Some(&keys), cx).err();
    }

    fn switch_group(&mut self, by: isize) {
        self.group = (self.group as isize + by).rem_euclid(Group::all().count() as isize) as usize;
        self.list = List::default();
    }
}

/// Returns the key that an event chooses. Shift is chosen by its release, since it may be held for another key.
fn captured_key(event: &Event) -> Option<Key> {
    let &Event::Key(key, phase) = event else { return None };
    let choosing_phase = if key.code == Code::Shift { KeyPhase::Release } else { KeyPhase::Press };
    (phase == choosing_phase).then_some(key)
}

impl Page for RebindPage {
    fn wants_key_releases(&self) -> bool {
        self.capture.is_some()
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (sheet, bindings) = (Sheet::new(cx.size), self.bindings(cx));
        let mut window = canvas.area();
        let mut area = Sheet::pane(&mut window, sheet.body, &format!("{} · ‹ {} ›", tr!("Keys"), self.group().label()));
        let (rows, foot) = area.rect().split_left(LIST_COLUMNS).0.split_top(area.height() - 2);
        self.list.draw(&mut area.part(rows), 0..bindings.len(), |index| {
            let keys: Vec<String> = bindings[index].keys.iter().map(|key| key.symbol()).collect();
            let is_waiting = self.capture.is_some() && index == self.list.selected;
            let keys = if is_waiting { tr!("press a key…") } else { keys.join("  ") };
            Row { left: bindings[index].label.get().into(), right: Line::new(keys, Style::text(ACCENT)) }
        });
        let note = match (&self.error, self.capture) {
            (_, Some(_)) => Line::new(tr!("Press the new key, or Esc to leave it."), Style::text(Hue::Yellow).bold()),
            (Some(why), None) => Line::new(why, Style::text(Hue::Red).bold()),
            (None, None) => Line::default(),
        };
        area.line(0, foot.bottom() - 1, &note);
        let hints = [
            cx.hint(&[MenuKey::LEFT, MenuKey::RIGHT], tr!("game")),
            cx.hint(&[MenuKey::Choose], tr!("change")),
            cx.hint(&[MenuKey::More], tr!("add")),
            cx.hint(&[MenuKey::Delete], tr!("reset")),
            cx.hint(&[MenuKey::Back], tr!("back")),
        ];
        sheet.draw_keys(canvas, &hints);
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        self.error.take_if(|_| event.pressed().is_some());
        if let Some(capture) = self.capture {
            if let Some(key) = captured_key(&event) {
                self.capture = None;
                if key != Key::new(Code::Esc) {
                    self.take_key(capture, key.latin_equivalent().unwrap_or(key.folded()), cx);
                }
            }
            return Nav::Stay;
        }
        match (self.list.input(&event, self.bindings(cx).len(), cx), cx.menu_key(&event)) {
            (Some(Picked::Chosen), _) => self.capture = Some(Capture::Replace),
            (_, Some(MenuKey::More)) => self.capture = Some(Capture::Add),
            (_, Some(MenuKey::Delete)) => self.error = self.reset(cx).err(),
            (_, Some(MenuKey::LEFT)) => self.switch_group(-1),
            (_, Some(MenuKey::RIGHT)) => self.switch_group(1),
            (_, Some(MenuKey::Back | MenuKey::Quit)) => return Nav::Back,
            _ => {}
        }
        Nav::Stay
    }
}

//! The settings page. Each setting takes effect as it is changed.

use std::path::Path;

use strum::VariantArray;

use super::handling::HandlingPage;
use super::menu_keys::MenuKey;
use super::page::{Event, Nav, Page};
use super::rebind::RebindPage;
use super::widgets::{Form, FormEvent, Row, Sheet};
use super::{Context, keys};
use crate::engine::{OptionKind, OptionSpec};
use crate::i18n::{Language, msg, tr};
use crate::rules::{Effort, OptionValues};
use crate::store::{Settings, Store};
use crate::ui::{Area, Canvas, Hue, Ink, KeyboardLayout, Line, Style, clean};

/// One row of the settings form, with the functions that read its value from the settings and write it back.
pub struct Setting {
    pub option: OptionSpec,
    pub read: fn(&Settings) -> String,
    write: fn(&mut Settings, &str),
}

impl Setting {
    /// Gives the setting a value. A new keyboard layout moves the letter keys with it.
    pub fn apply(&self, settings: &mut Settings, value: &str) {
        let old_layout = settings.keyboard;
        (self.write)(settings, value);
        if settings.keyboard != old_layout {
            keys::change_layout(&mut settings.keys, old_layout, settings.keyboard);
        }
    }
}

/// Makes the row for a field of `Settings`, whose text form is the row's value. The row is named after the field.
macro_rules! setting {
    ($field:ident, $kind:expr, $label:expr, $help:expr) => {
        Setting {
            option: OptionSpec::new(stringify!($field), $kind, $label, $help),
            read: |settings| settings.$field.to_string(),
            write: |settings, text| {
                settings.$field = text.parse().unwrap_or_else(|_| Settings::default().$field);
            },
        }
    };
}

fn switch() -> OptionKind {
    OptionKind::Choice(vec![("true".into(), tr!("on")), ("false".into(), tr!("off"))])
}

fn theme_label(name: &str) -> String {
    match name {
        "auto" => tr!("automatic"),
        "dark" => tr!("dark"),
        "light" => tr!("light"),
        "colour-blind" => tr!("colour-blind"),
        "high-contrast" => tr!("high contrast"),
        "monochrome" => tr!("monochrome"),
        own => own.to_owned(),
    }
}

fn display_settings(store: &Store) -> Vec<Setting> {
    let themes = store.theme_names().into_iter().map(|name| (name.clone(), theme_label(&name)));
    let languages = Language::all().map(|language| (language.tag().into(), language.name().into()));
    let languages = [("auto".into(), tr!("automatic"))].into_iter().chain(languages);
    vec![
        setting!(
            theme,
            OptionKind::Choice(themes.collect()),
            msg!("Theme"),
            msg!("Automatic follows the terminal. Your own themes go in themes/, beside the settings file")
        ),
        setting!(
            language,
            OptionKind::Choice(languages.collect()),
            msg!("Language"),
            msg!("Automatic follows the locale")
        ),
        setting!(ascii, switch(), msg!("ASCII only"), msg!("Draw lines and symbols in ASCII")),
        setting!(
            ambiguous_wide,
            switch(),
            msg!("Wide symbols"),
            msg!("Turn on if frames are scrambled because the terminal draws lines and symbols double width")
        ),
        setting!(
            animation,
            switch(),
            msg!("Animation"),
            msg!("Tiles slide and turn over. Off sends less over a slow line")
        ),
        setting!(bell, switch(), msg!("Bell"), msg!("Ring at nightfall and on your turn")),
    ]
}

fn control_settings() -> Vec<Setting> {
    let layouts = KeyboardLayout::VARIANTS.iter().map(|layout| (layout.to_string(), layout.to_string()));
    let up_to = |most| OptionKind::Number(0..=most);
    vec![
        setting!(mouse, switch(), msg!("Mouse"), msg!("Off leaves the mouse to the terminal, for selecting text")),
        setting!(
            keyboard,
            OptionKind::Choice(layouts.collect()),
            msg!("Keyboard"),
            msg!("Moves the letter keys to suit the layout: on AZERTY, zqsd move and a quits. Word games draw it")
        ),
        setting!(das_ms, up_to(1000), msg!("Key delay (DAS)"), msg!("Milliseconds before a held key repeats")),
        setting!(
            arr_ms,
            up_to(500),
            msg!("Key repeat (ARR)"),
            msg!("Milliseconds between repeats; 0 goes all the way at once")
        ),
        setting!(
            soft_drop,
            up_to(100),
            msg!("Soft drop speed"),
            msg!("Tetris: how many times faster than gravity a soft drop is; 0 is instant")
        ),
        setting!(
            repeat_drop_guard_ms,
            up_to(500),
            msg!("Double drop guard"),
            msg!("Tetris: milliseconds after a hard drop in which another is ignored")
        ),
        setting!(
            lock_drop_guard_ms,
            up_to(500),
            msg!("Late drop guard"),
            msg!("Tetris: milliseconds after a piece locks by itself in which a hard drop is ignored")
        ),
    ]
}

fn coach_settings() -> Vec<Setting> {
    let efforts = [("fast", msg!("fast")), ("normal", msg!("normal")), ("deep", msg!("deep"))];
    vec![
        setting!(
            confirm_help,
            switch(),
            msg!("Ask before help"),
            msg!("The first hint or undo of a game takes a second press")
        ),
        setting!(
            repeat_board,
            switch(),
            msg!("Repeat the board"),
            msg!("Line mode gives the whole board after every move")
        ),
        Setting {
            option: OptionSpec::choice("effort", &efforts, msg!("Coach"), msg!("How hard the coach thinks")),
            read: |it| it.effort.name().into(),
            write: |it, value| it.effort = Effort::parse(value).unwrap_or_default(),
        },
    ]
}

pub fn all_settings(store: &Store) -> impl Iterator<Item = Setting> + use<> {
    [display_settings(store), control_settings(), coach_settings()].into_iter().flatten().map(|mut setting| {
        setting.option.default = Some((setting.read)(&Settings::default()));
        setting
    })
}

/// Abbreviates the home folder to `~`, so that the path is more likely to fit on one row.
fn from_home(path: &Path) -> String {
    let within = std::env::home_dir().filter(|_| cfg!(unix)).and_then(|home| path.strip_prefix(home).ok());
    clean(&within.map_or_else(|| path.display().to_string(), |rest| format!("~/{}", rest.display())))
}

fn buttons() -> Vec<(String, String)> {
    vec![
        (tr!("Change keys…"), tr!("Choose your own key for anything.")),
        (tr!("Try the handling…"), tr!("Play Tetris while you change its key delay, soft drop and guards.")),
    ]
}

pub struct SettingsPage {
    form: Form,
}

impl SettingsPage {
    pub fn new(cx: &Context) -> Self {
        let values: OptionValues =
            all_settings(&cx.store).map(|it| (it.option.name.into(), (it.read)(cx.settings()))).collect();
        let mut form = Form::new(buttons(), all_settings(&cx.store).map(|it| it.option).collect(), values);
        form.error.clone_from(&cx.preferences.error);
        Self { form }
    }

    /// Returns each setting's label and value, for the menu's preview.
    pub fn values(&self) -> Vec<Row> {
        self.form.options.iter().map(|option| Row::new(option.label.get(), self.form.shown_value(option))).collect()
    }

    fn apply(&mut self, name: &str, cx: &mut Context) {
        let Some((setting, value)) =
            all_settings(&cx.store).find(|it| it.option.name == name).zip(self.form.value(name))
        else {
            return;
        };
        let mut refusal = None;
        if name == "language" {
            Language::choose(value).unwrap_or(Language::ENGLISH).select();
            refusal = Language::fit_to_terminal(cx.abilities.unicode);
        }
        let saved = cx.change_settings(|settings| setting.apply(settings, value));
        if name == "keyboard" {
            refusal = keys::layout_clash(&cx.settings().keys, cx.settings().keyboard);
        }
        self.form.error = saved.err().or(refusal);
        (self.form.buttons, self.form.options) = (buttons(), all_settings(&cx.store).map(|it| it.option).collect());
    }
}

/// Draws a sample of the theme's colours and of the keyboard layout.
fn draw_sample(area: &mut Area, top: i32, cx: &Context) {
    const HUES: [Hue; 8] =
        [Hue::Red, Hue::Orange, Hue::Yellow, Hue::Green, Hue::Cyan, Hue::Blue, Hue::Purple, Hue::Pink];
    for ((index, hue), letter) in (0..).zip(HUES).zip('A'..) {
        let ramp = Style::of(Ink::Ramp(index as u8));
        area.text(4 * index, top, &format!("{:^3}", 2 << index), ramp);
        for (row, style) in (1..).zip([Style::fill(hue), Style::soft(hue), Style::text(hue)]) {
            area.text(4 * index, top + row, &format!(" {letter} "), style);
        }
    }
    for (row, letters) in (0..).zip(cx.settings().keyboard.rows()) {
        area.text(
            row,
            top + 5 + row,
            &letters.to_uppercase().chars().flat_map(|it| [it, ' ']).collect::<String>(),
            Style::DIM,
        );
    }
}

impl Page for SettingsPage {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let sheet = Sheet::new(cx.size);
        let (form, side) = Sheet::columns(sheet.body, 42);
        let mut window = canvas.area();
        let mut area = Sheet::pane(&mut window, form, &tr!("Settings"));
        self.form.draw(&mut area);
        let repeats = if cx.abilities.key_releases {
            tr!("This terminal reports key releases, so DAS and ARR are in use.")
        } else {
            tr!("This terminal does not report key releases, so its own repeat is in use, not DAS and ARR.")
        };
        let mut area = Sheet::pane(&mut window, side, &tr!("Preview"));
        draw_sample(&mut area, 0, cx);
        let y = area.paragraph(9, &self.form.explanation());
        let is_on_repeats = self.form.selected().is_some_and(|it| ["das_ms", "arr_ms"].contains(&it.name));
        let note = if is_on_repeats { repeats } else { from_home(cx.preferences.path()) };
        area.paragraph(y.max(13) + 1, &Line::new(note, Style::DIM));
        sheet.draw_keys(canvas, &self.form.hints(cx));
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        match (self.form.input(&event, cx), cx.menu_key(&event)) {
            (FormEvent::Ignored, Some(MenuKey::Help)) => return Nav::to(super::help::Help::new(None, cx)),
            (FormEvent::Button(0), _) => return Nav::to(RebindPage::default()),
            (FormEvent::Button(_), _) => return Nav::or_tell(HandlingPage::new(cx).map(Nav::to)),
            (FormEvent::Changed(name), _) => self.apply(name, cx),
            (FormEvent::Ignored, Some(MenuKey::Back | MenuKey::Quit)) => return Nav::Back,
            _ => {}
        }
        Nav::Stay
    }

    /// The handling page may have changed some of the values.
    fn shown(&mut self, cx: &mut Context) {
        all_settings(&cx.store).for_each(|it| self.form.set_value(it.option.name, (it.read)(cx.settings())));
    }
}

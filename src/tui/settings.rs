//! The settings, which take effect as they are changed.

use std::path::Path;

use super::Context;
use super::menu_keys::MenuKey;
use super::page::{Event, Nav, Page};
use super::rebind::Rebind;
use super::widgets::{Form, FormEvent, Row, Sheet};
use crate::engine::{OptionKind, OptionSpec};
use crate::i18n::{Language, Msg, msg, tr};
use crate::rules::{Effort, OptionValues};
use crate::store::Settings;
use crate::ui::{Area, Canvas, Hue, Ink, KeyboardLayout, Line, Style, clean};

/// One setting: how the form shows it, and where it lives.
struct Setting {
    option: OptionSpec,
    read: fn(&Settings) -> String,
    write: fn(&mut Settings, &str),
}

fn switch(name: &'static str, label: Msg, help: Msg) -> OptionSpec {
    OptionSpec::choice(name, &[("true", msg!("on")), ("false", msg!("off"))], label, help)
}

fn named(names: impl IntoIterator<Item = (String, String)>) -> OptionKind {
    OptionKind::Choice(names.into_iter().collect())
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

fn appearance(cx: &Context) -> [Setting; 4] {
    let themes = named(cx.store.theme_names().into_iter().map(|name| (name.clone(), theme_label(&name))));
    let languages = named(
        [("auto", tr!("automatic")), ("en", "English".into()), ("zh", "简体中文".into())]
            .map(|(tag, name)| (tag.into(), name)),
    );
    [
        Setting {
            option: OptionSpec::new(
                "theme",
                themes,
                msg!("Theme"),
                msg!("Automatic follows the terminal. Your own themes go in themes/, beside the settings file"),
            ),
            read: |it| it.theme.clone(),
            write: |it, value| it.theme = value.into(),
        },
        Setting {
            option: OptionSpec::new("language", languages, msg!("Language"), msg!("Automatic follows the locale")),
            read: |it| it.language.clone(),
            write: |it, value| it.language = value.into(),
        },
        Setting {
            option: switch("ascii", msg!("ASCII only"), msg!("Draw lines and symbols in ASCII")),
            read: |it| it.ascii.to_string(),
            write: |it, value| it.ascii = value == "true",
        },
        Setting {
            option: switch(
                "animation",
                msg!("Animation"),
                msg!("Tiles slide and turn over. Off sends less over a slow line"),
            ),
            read: |it| it.animation.to_string(),
            write: |it, value| it.animation = value == "true",
        },
    ]
}

fn controls() -> [Setting; 10] {
    let layouts =
        named(KeyboardLayout::ALL.map(|layout| (format!("{layout:?}"), format!("{layout:?}").to_uppercase())));
    let efforts = [("fast", msg!("fast")), ("normal", msg!("normal")), ("deep", msg!("deep"))];
    [
        Setting {
            option: switch("bell", msg!("Bell"), msg!("Ring at nightfall and on your turn")),
            read: |it| it.bell.to_string(),
            write: |it, value| it.bell = value == "true",
        },
        Setting {
            option: switch("mouse", msg!("Mouse"), msg!("Off leaves the mouse to the terminal, for selecting text")),
            read: |it| it.mouse.to_string(),
            write: |it, value| it.mouse = value == "true",
        },
        Setting {
            option: OptionSpec::new("keyboard", layouts, msg!("Keyboard"), msg!("The layout drawn in the word games")),
            read: |it| format!("{:?}", it.keyboard),
            write: |it, value| {
                it.keyboard = KeyboardLayout::ALL.into_iter().find(|it| format!("{it:?}") == value).unwrap_or_default();
            },
        },
        Setting {
            option: OptionSpec::new(
                "das",
                OptionKind::Number(0..=1000),
                msg!("Key delay (DAS)"),
                msg!("Milliseconds before a held key repeats"),
            ),
            read: |it| it.das_ms.to_string(),
            write: |it, value| it.das_ms = value.parse().unwrap_or(it.das_ms),
        },
        Setting {
            option: OptionSpec::new(
                "arr",
                OptionKind::Number(0..=500),
                msg!("Key repeat (ARR)"),
                msg!("Milliseconds between repeats; 0 goes all the way at once"),
            ),
            read: |it| it.arr_ms.to_string(),
            write: |it, value| it.arr_ms = value.parse().unwrap_or(it.arr_ms),
        },
        Setting {
            option: OptionSpec::new(
                "soft-drop",
                OptionKind::Number(0..=100),
                msg!("Soft drop speed"),
                msg!("Tetris: how many times faster than gravity a soft drop is; 0 is instant"),
            ),
            read: |it| it.soft_drop.to_string(),
            write: |it, value| it.soft_drop = value.parse().unwrap_or(it.soft_drop),
        },
        Setting {
            option: OptionSpec::new(
                "repeat-drop-guard",
                OptionKind::Number(0..=500),
                msg!("Double drop guard"),
                msg!("Tetris: milliseconds after a hard drop in which another is ignored"),
            ),
            read: |it| it.repeat_drop_guard_ms.to_string(),
            write: |it, value| it.repeat_drop_guard_ms = value.parse().unwrap_or(it.repeat_drop_guard_ms),
        },
        Setting {
            option: OptionSpec::new(
                "lock-drop-guard",
                OptionKind::Number(0..=500),
                msg!("Late drop guard"),
                msg!("Tetris: milliseconds after a piece locks by itself in which a hard drop is ignored"),
            ),
            read: |it| it.lock_drop_guard_ms.to_string(),
            write: |it, value| it.lock_drop_guard_ms = value.parse().unwrap_or(it.lock_drop_guard_ms),
        },
        Setting {
            option: switch(
                "confirm",
                msg!("Ask before help"),
                msg!("The first hint or undo of a game takes a second press"),
            ),
            read: |it| it.confirm_help.to_string(),
            write: |it, value| it.confirm_help = value == "true",
        },
        Setting {
            option: OptionSpec::choice("effort", &efforts, msg!("Coach"), msg!("How hard the coach thinks")),
            read: |it| it.effort.name().into(),
            write: |it, value| it.effort = Effort::parse(value).unwrap_or_default(),
        },
    ]
}

fn all_settings(cx: &Context) -> impl Iterator<Item = Setting> + use<> {
    let with_default =
        |setting: Setting| Setting { option: setting.option.default((setting.read)(&Settings::default())), ..setting };
    appearance(cx).into_iter().chain(controls()).map(with_default)
}

/// As a shell writes it, which is short enough for one row.
fn from_home(path: &Path) -> String {
    let within = std::env::home_dir().filter(|_| cfg!(unix)).and_then(|home| path.strip_prefix(home).ok());
    clean(&within.map_or_else(|| path.display().to_string(), |rest| format!("~/{}", rest.display())))
}

fn buttons() -> Vec<(String, String)> {
    vec![(tr!("Change keys…"), tr!("Choose your own key for anything."))]
}

pub struct SettingsPage {
    form: Form,
}

impl SettingsPage {
    pub fn new(cx: &Context) -> Self {
        let values: OptionValues =
            all_settings(cx).map(|it| (it.option.name.into(), (it.read)(cx.settings()))).collect();
        let mut form = Form::new(buttons(), all_settings(cx).map(|it| it.option).collect(), values);
        form.complaint.clone_from(&cx.preferences.mistake);
        Self { form }
    }

    pub fn values(&self) -> Vec<Row> {
        self.form.options.iter().map(|option| Row::new(option.label.get(), self.form.shown_value(option))).collect()
    }

    fn apply(&mut self, name: &str, cx: &mut Context) {
        let Some((setting, value)) = all_settings(cx).find(|it| it.option.name == name).zip(self.form.value(name))
        else {
            return;
        };
        if name == "language" {
            Language::choose(value).unwrap_or(Language::ENGLISH).select();
        }
        self.form.complaint = cx.change_settings(|settings| (setting.write)(settings, value)).err();
        (self.form.buttons, self.form.options) = (buttons(), all_settings(cx).map(|it| it.option).collect());
    }
}

/// Every kind of ink, as the theme has it.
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
        area.paragraph(self.form.options.len() as i32 + 2, &Line::new(repeats, Style::DIM));
        let mut area = Sheet::pane(&mut window, side, &tr!("Preview"));
        draw_sample(&mut area, 0, cx);
        let y = area.paragraph(9, &self.form.explanation());
        area.paragraph(y.max(13) + 1, &Line::new(from_home(cx.preferences.path()), Style::DIM));
        sheet.draw_keys(canvas, &self.form.hints(cx));
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        match (self.form.input(&event, cx), cx.menu_key(&event)) {
            (FormEvent::Button(_), _) => return Nav::to(Rebind::default()),
            (FormEvent::Changed(name), _) => self.apply(name, cx),
            (FormEvent::Ignored, Some(MenuKey::Back | MenuKey::Quit)) => return Nav::Back,
            _ => {}
        }
        Nav::Stay
    }
}

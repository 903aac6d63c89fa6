//! The `settings` command, which lists and changes the settings without the full screen.

use clap::{Arg, ArgMatches, Command};
use serde_json::json;

use super::command::json_switch;
use super::output::{Failure, print, print_json, warn};
use super::{flag, value};
use crate::engine::OptionKind;
use crate::files::excerpt;
use crate::i18n::{list, tr};
use crate::store::{Settings, Store};
use crate::tui::{Setting, all_settings, layout_clash, validate_settings};
use crate::ui::clean;

pub fn command() -> Command {
    Command::new("settings").about(tr!("List the settings, or change one")).args([
        Arg::new("NAME").help(tr!("The setting to show or change")),
        Arg::new("VALUE").help(tr!("Its new value")).allow_negative_numbers(true),
        json_switch(),
    ])
}

fn allowed_values(setting: &Setting) -> String {
    match &setting.option.kind {
        OptionKind::Choice(choices) => list(choices.iter().map(|(value, _)| value)),
        OptionKind::Number(range) => tr!("{least} to {most}", least = range.start(), most = range.end()),
        _ => String::new(),
    }
}

/// Returns a value in its stored form. A choice may also be given as the settings page shows it, such as `on`.
fn checked_value(setting: &Setting, given: &str) -> Result<String, Failure> {
    let by_label = match &setting.option.kind {
        OptionKind::Choice(choices) => choices.iter().find(|(_, label)| label.eq_ignore_ascii_case(given)),
        _ => None,
    };
    setting.option.check(given).ok().or(by_label.map(|(value, _)| value.clone())).ok_or_else(|| {
        let (name, given, values) = (setting.option.name, excerpt(given), allowed_values(setting));
        Failure::Usage(tr!("{name} cannot be \"{given}\": its values are {values}", name, given, values))
    })
}

fn print_settings(shown: &[Setting], settings: &Settings, as_json: bool) -> Result<(), Failure> {
    if as_json {
        let describe = |it: &Setting| {
            let (name, default, help) = (it.option.name, &it.option.default, it.option.help.get());
            json!({"name": name, "value": (it.read)(settings), "default": default, "help": help})
        };
        return print_json(&shown.iter().map(describe).collect::<Vec<_>>());
    }
    shown.iter().try_for_each(|it| {
        let (name, value, help, values) = (it.option.name, (it.read)(settings), it.option.help, allowed_values(it));
        print(clean(&tr!("{name}: {value}. {help}. Values: {values}.", name, value, help, values)))
    })
}

pub fn run(matches: &ArgMatches, store: &Store) -> Result<(), Failure> {
    // The file is read again, since options such as --ascii change the settings in use for this run only.
    let mut preferences = store.preferences();
    validate_settings(&mut preferences);
    let mut shown: Vec<Setting> = all_settings(store).collect();
    if let Some(name) = value::<String>(matches, "NAME") {
        let known = list(shown.iter().map(|it| it.option.name));
        shown.retain(|it| it.option.name.eq_ignore_ascii_case(&name.replace('-', "_")));
        let unknown = || tr!("there is no setting \"{name}\": there are {known}", name = excerpt(name), known);
        let setting = shown.first().ok_or_else(|| Failure::Usage(unknown()))?;
        if let Some(given) = value::<String>(matches, "VALUE") {
            let value = checked_value(setting, given)?;
            preferences.change(|settings| setting.apply(settings, &value)).map_err(Failure::Failed)?;
            let Settings { keys, keyboard, .. } = &preferences.settings;
            layout_clash(keys, *keyboard).filter(|_| setting.option.name == "keyboard").iter().for_each(warn);
        }
    }
    preferences.error.iter().for_each(warn);
    print_settings(&shown, &preferences.settings, flag(matches, "json"))
}

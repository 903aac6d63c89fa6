//! The commands and their options, built from each game's own description.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use jiff::civil::Date;

use crate::engine::{GameCommand, GameEntry, OptionKind, OptionPlace, OptionSpec};
use crate::games;
use crate::i18n::{Language, list, tr};
use crate::rules::{Effort, OptionValues};

/// An option that takes other values too does not list more of its own than this.
const MOST_LISTED: usize = 12;

/// Finds the language that `--lang` asks for, without parsing the arguments.
pub fn language_in(arguments: &[OsString]) -> Option<Language> {
    let mut words = arguments.iter().filter_map(|argument| argument.to_str());
    let rest = words.find_map(|word| word.strip_prefix("--lang"))?;
    Language::from_tag(rest.strip_prefix('=').or_else(|| words.next())?)
}

pub(super) fn switch(name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

pub(super) fn valued(name: &'static str, value_name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).value_name(value_name).help(help)
}

fn one_of(arg: Arg, values: impl IntoIterator<Item = &'static str>) -> Arg {
    arg.value_parser(PossibleValuesParser::new(values)).ignore_case(true)
}

fn path(arg: Arg) -> Arg {
    arg.value_parser(value_parser!(PathBuf))
}

pub(super) fn json_switch() -> Arg {
    switch("json", tr!("Print JSON, for programs"))
}

fn seed() -> Arg {
    valued("seed", "N", tr!("With the same options, the same game for everyone")).value_parser(value_parser!(u64))
}

pub(super) fn effort() -> Arg {
    one_of(valued("effort", "LEVEL", tr!("How hard the coach thinks")), Effort::NAMES)
}

/// Makes the argument that names one game, and may be left out.
pub(super) fn game_argument() -> Arg {
    one_of(Arg::new("GAME"), games::ALL.iter().flat_map(|game| game.info().names()))
}

fn day(text: &str) -> Result<Date, String> {
    let day = text.parse().ok().filter(|_| text.len() == "2026-12-01".len());
    day.ok_or_else(|| tr!("give a day as year, month and day, as in 2026-12-01"))
}

fn language_tag(tag: &str) -> Result<String, String> {
    Language::choose(tag)
        .map(|_| tag.to_owned())
        .ok_or_else(|| tr!("the languages are {choices}", choices = Language::choices()))
}

pub(super) fn global_options() -> Vec<Arg> {
    let levels = ["off", "error", "warn", "info", "debug", "trace"];
    vec![
        path(valued("data-dir", "DIR", tr!("Keep saves, statistics and settings in this folder")))
            .value_hint(ValueHint::DirPath),
        valued("lang", "LANG", tr!("The language: {choices}", choices = Language::choices()))
            .value_parser(language_tag),
        valued("theme", "NAME", tr!("auto, dark, light, colour-blind, high-contrast, monochrome, or one of your own")),
        switch("ascii", tr!("Draw lines and symbols in ASCII")),
        switch("no-animation", tr!("Draw each move at once, which sends less over a slow line")),
        one_of(valued("log-level", "LEVEL", tr!("How much goes in the log file")), levels),
    ]
}

pub(super) fn playing_options() -> Vec<Arg> {
    vec![
        switch("new", tr!("Start afresh; an unfinished game stays among the saves")),
        seed(),
        switch("daily", tr!("Today's game, the same for everyone")).conflicts_with_all(["seed", "slot"]),
        valued("date", "DAY", tr!("With --daily, a past day's game, as in 2026-12-01"))
            .value_parser(day)
            .requires("daily"),
        valued("slot", "NAME", tr!("Use a named save in place of the game's own")),
        path(valued("load", "FILE", tr!("Continue a copy of this save"))).conflicts_with_all(["new", "seed", "daily"]),
        switch("plain", tr!("Play line by line, with no escape codes")),
        switch("json", tr!("Play line by line in JSON; nothing is stored without --slot")).conflicts_with("plain"),
        effort(),
    ]
}

pub(super) fn bench_options() -> Vec<Arg> {
    vec![
        valued("games", "N|all", tr!("How many games the coach plays; all is each possible one")).default_value("100"),
        seed().help(tr!("The first game's seed")),
        effort(),
        valued("threads", "N", tr!("How many games are played at once; by default, one for each core"))
            .value_parser(value_parser!(u16).range(1..=256)),
        json_switch(),
    ]
}

/// Makes the argument for a game's own option. The game checks the value, so that the menu gives the same errors.
pub(super) fn game_option(option: &OptionSpec) -> Arg {
    let values = match &option.kind {
        OptionKind::Flag => return switch(option.name, option.help.to_string()),
        OptionKind::Choice(choices) if option.open && choices.len() > MOST_LISTED => None,
        OptionKind::Choice(choices) => Some(list(choices.iter().map(|(value, _)| value))),
        OptionKind::Number(range) if *range.end() <= 1_000_000 => Some(format!("{}-{}", range.start(), range.end())),
        _ => None,
    };
    let default = option.default.as_ref().map(|default| tr!("default {default}", default));
    let notes: Vec<String> = values.into_iter().chain(default).collect();
    let help =
        if notes.is_empty() { option.help.to_string() } else { format!("{} ({})", option.help, notes.join("; ")) };
    let hint = if option.kind == OptionKind::File || option.open { ValueHint::FilePath } else { ValueHint::Other };
    valued(option.name, option.value_name, help).value_hint(hint).allow_negative_numbers(true)
}

/// Returns the values that were given for the game's own options.
pub fn given_options(game: &dyn GameEntry, matches: &ArgMatches) -> OptionValues {
    given_among(game.options(), matches)
}

pub fn given_among(options: Vec<OptionSpec>, matches: &ArgMatches) -> OptionValues {
    let given = |option: OptionSpec| {
        let value = match option.kind {
            OptionKind::Flag => super::flag(matches, option.name).then(|| "true".to_owned()),
            _ => super::value::<String>(matches, option.name).cloned(),
        };
        Some((option.name.to_owned(), value?))
    };
    options.into_iter().filter_map(given).collect()
}

pub(super) fn game(game: &dyn GameEntry) -> Command {
    let info = game.info();
    Command::new(info.name).visible_aliases(info.aliases).about(info.tagline.to_string())
}

fn playing(entry: &dyn GameEntry) -> Command {
    let own = entry.options().into_iter().filter(|option| option.place != OptionPlace::Bench);
    game(entry)
        .args(own.map(|option| game_option(&option).conflicts_with("load")))
        .next_help_heading(tr!("In every game"))
        .args(playing_options())
}

fn bench(entry: &dyn GameEntry) -> Command {
    game(entry).args(entry.options().iter().map(game_option)).args(bench_options())
}

/// Returns every command that is not a game.
pub(super) fn tools() -> Vec<Command> {
    let file = || {
        path(
            Arg::new("FILE")
                .required(true)
                .help(tr!("A save, which cursesgames saves lists, or a game's name for its latest finished game")),
        )
    };
    let shell = Arg::new("SHELL").required(true).value_parser(value_parser!(clap_complete::Shell));
    let own_command = |own: &GameCommand| Command::new(own.name).about(own.help.to_string()).arg(effort());
    let [host, join] = super::network::commands();
    let [today, learn, practice] = super::learning::commands();
    vec![
        today,
        learn,
        practice,
        host,
        join,
        Command::new("saves").about(tr!("List the saves")).arg(json_switch()),
        Command::new("stats").about(tr!("Print the statistics")).arg(game_argument()).arg(json_switch()),
        super::settings::command(),
        Command::new("replay").about(tr!("Watch a saved or finished game")).arg(file()),
        Command::new("review").about(tr!("Print the coach's verdict on a game's moves")).args([
            file(),
            effort(),
            json_switch(),
        ]),
        Command::new("bench")
            .about(tr!("Have the coach play many games, and print its figures"))
            .subcommand_required(true)
            .subcommand_value_name("GAME")
            .subcommands(games::ALL.iter().map(|&entry| bench(entry))),
        super::words::command(),
        Command::new("completions").about(tr!("Print the completions for a shell")).arg(shell),
        Command::new("man").about(tr!("Print the man page")),
        Command::new("notices").about(tr!("Print the licence notices of the word lists")),
    ]
    .into_iter()
    .chain(games::ALL.iter().flat_map(|game| game.commands()).map(own_command))
    .collect()
}

fn program() -> Command {
    let globals = global_options().into_iter().map(|arg| arg.global(true).help_heading(tr!("Everywhere")));
    Command::new("cursesgames")
        .version(env!("CARGO_PKG_VERSION"))
        .about(tr!("Games for the terminal, saved as you play. With no command, the menu opens."))
        .args_override_self(true)
        .args(["plain", "json"].map(|name| switch(name, String::new()).hide(true)))
        .args(globals)
}

pub fn build() -> Command {
    program().subcommands(games::ALL.iter().map(|&game| playing(game))).subcommands(tools())
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_two_options_clash() {
        super::build().debug_assert();
    }
}

//! The man page: prose from `data/manual`, with the commands, games, options and keys filled in
//! from the program itself, so that it cannot fall behind.

use std::collections::BTreeMap;

use clap::builder::PossibleValue;
use clap::{Arg, Command};
use roff::{Inline, Roff, bold, italic, roman};

use super::command;
use crate::engine::{GameEntry, OptionPlace};
use crate::games;
use crate::i18n::{Language, list, tr};
use crate::net::Plan;
use crate::tui::Group;

/// The longest line of source that `mandoc -T lint` accepts, less some room for escapes.
const SOURCE_BYTES: usize = 72;

/// Turns some spaces into line ends, to keep the source's lines short. No new line looks like a roff request.
fn fold_source(text: &str) -> String {
    // mandoc counts a character beyond ASCII as its escape, such as `\[u4E2D]`.
    let bytes = |text: &str| text.chars().map(|character| if character.is_ascii() { 1 } else { 8 }).sum::<usize>();
    let mut lines = Vec::<String>::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if bytes(line) + bytes(word) < SOURCE_BYTES || word.starts_with(['.', '\'']) => {
                *line = format!("{line} {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}

/// Makes a paragraph with a hanging tag, as for an option or a key.
fn tagged_paragraph(tag: Vec<Inline>, text: &str) -> Roff {
    let mut roff = Roff::new();
    roff.control("TP", []).text(tag).text([roman(fold_source(text))]);
    roff
}

fn paragraph(text: &str) -> Roff {
    let mut roff = Roff::new();
    roff.control("PP", []).text([roman(fold_source(text))]);
    roff
}

/// Shows how an argument is written: `--seed N`, or `FILE`.
fn usage(arg: &Arg) -> Vec<Inline> {
    let Some(long) = arg.get_long() else { return vec![italic(arg.get_id().as_str())] };
    let value = arg.get_value_names().and_then(<[_]>::first).map(|name| [roman(" "), italic(name.as_str())]);
    [bold(format!("--{long}"))].into_iter().chain(value.into_iter().flatten()).collect()
}

fn options(args: impl IntoIterator<Item = Arg>) -> Roff {
    let describe = |arg: Arg| {
        let mut help = arg.get_help().map(ToString::to_string).unwrap_or_default();
        let values = arg.get_possible_values();
        if arg.get_action().takes_values() && !values.is_empty() {
            help = format!("{help} ({})", list(values.iter().map(PossibleValue::get_name)));
        }
        tagged_paragraph(usage(&arg), &tr!("{sentence}.", sentence = help))
    };
    args.into_iter().map(describe).collect()
}

fn subcommand(command: &Command) -> Roff {
    let mut tag = vec![bold(command.get_name())];
    // A command that takes a game has too many options for one line, and a section of its own for them.
    if command.has_subcommands() {
        let (before, after) = if command.is_subcommand_required_set() { (" ", " [") } else { (" [", "] [") };
        tag.extend([roman(before), italic("GAME"), roman(after), italic("OPTIONS"), roman("]")]);
    }
    for arg in command.get_arguments().filter(|_| !command.has_subcommands()) {
        let (before, after) = if arg.is_required_set() { (" ", "") } else { (" [", "]") };
        tag.extend([vec![roman(before)], usage(arg), vec![roman(after)]].concat());
    }
    let about = command.get_about().map(ToString::to_string).unwrap_or_default();
    tagged_paragraph(tag, &tr!("{sentence}.", sentence = about))
}

fn keys(group: Group) -> Roff {
    let describe = |binding: crate::ui::Binding<()>| {
        let keys = binding.keys.iter().flat_map(|key| [roman(" "), bold(key.to_string())]).skip(1);
        tagged_paragraph(keys.collect(), &format!("{} ({})", binding.label, binding.name))
    };
    group.bindings(&BTreeMap::new()).into_iter().map(describe).collect()
}

fn game(entry: &'static dyn GameEntry) -> Roff {
    let info = entry.info();
    let names = info.names().collect::<Vec<_>>().join(", ");
    let own_options = entry.options().into_iter().map(|option| {
        let arg = command::game_option(&option);
        let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
        if option.place == OptionPlace::Bench { arg.help(tr!("For bench: {help}", help)) } else { arg }
    });
    let mut roff = Roff::new();
    roff.control("SS", [format!("{}: cursesgames {names}", info.title).as_str()]);
    for rule in info.rules {
        roff.text([roman(fold_source(rule.get()))]).control("PP", []);
    }
    roff.text([roman(fold_source(&tr!("In line mode: {moves}", moves = info.moves)))]);
    roff.extend([options(own_options), paragraph(&tr!("Keys:")), keys(Group::Game(entry))]);
    roff
}

/// Returns the generated section that a line of the template stands for, if it is a placeholder.
fn section(placeholder: &str) -> Option<Roff> {
    Some(match placeholder {
        "@COMMANDS@" => command::tools().iter().map(subcommand).collect(),
        "@GLOBAL OPTIONS@" => options(command::global_options()),
        "@PLAYING OPTIONS@" => options(command::playing_options()),
        "@BENCH OPTIONS@" => options(command::bench_options()),
        "@HOST OPTIONS@" => options(
            super::network::host_options().into_iter().chain(Plan::room_options().iter().map(command::game_option)),
        ),
        "@COMMON KEYS@" => keys(Group::Common),
        "@MENU KEYS@" => keys(Group::Menus),
        "@GAMES@" => games::ALL.iter().map(|&entry| game(entry)).collect(),
        _ => return None,
    })
}

/// Returns the man page in the current language. A language without a template gets the English prose.
pub fn page() -> String {
    let template = match Language::current() {
        Language::CHINESE => include_str!("../../data/manual/zh.roff"),
        _ => include_str!("../../data/manual/en.roff"),
    };
    let expand = |line: &str| match section(line) {
        Some(section) => section.to_roff(),
        None if line.starts_with('.') => line.replace("@VERSION@", env!("CARGO_PKG_VERSION")) + "\n",
        None => fold_source(line) + "\n",
    };
    template.lines().map(expand).collect()
}

//! The man page: prose from `data/manual`, with the commands, games, options and keys filled in
//! from the program itself, so that it cannot fall behind.

use std::collections::BTreeMap;

use clap::{Arg, Command};

use super::command;
use crate::engine::{GameEntry, OptionPlace};
use crate::games;
use crate::i18n::{Language, list, tr};
use crate::net::Plan;
use crate::tui::Group;

/// mandoc asks for no longer a line in the source, where there is a space to break at.
const SOURCE_BYTES: usize = 76;

/// Breaks roff's running text at spaces, into lines that it will not take for requests.
fn reflow(text: &str) -> String {
    // mandoc counts a character beyond ASCII as its escape, such as `\[u4E2D]`.
    let bytes = |text: &str| text.chars().map(|character| if character.is_ascii() { 1 } else { 8 }).sum::<usize>();
    let mut lines = Vec::<String>::new();
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some(line) if bytes(line) + bytes(word) < SOURCE_BYTES => *line = format!("{line} {word}"),
            _ => lines.push(format!("{}{word}", if word.starts_with(['.', '\'']) { r"\&" } else { "" })),
        }
    }
    lines.join("\n") + "\n"
}

fn escape(text: &str) -> String {
    reflow(&text.replace('\\', r"\e").replace('-', r"\-"))
}

fn item(tag: &str, text: &str) -> String {
    format!(
        ".TP\n{}\n{}",
        escape(tag).trim_end().replace('\n', " ").replace("<B>", r"\fB").replace("<I>", r"\fI").replace("</>", r"\fR"),
        escape(text)
    )
}

fn usage(arg: &Arg) -> String {
    let value = arg.get_value_names().and_then(<[_]>::first).map(|name| format!(" <I>{name}</>")).unwrap_or_default();
    arg.get_long().map_or_else(|| format!("<I>{}</>", arg.get_id()), |long| format!("<B>--{long}</>{value}"))
}

fn options(args: impl IntoIterator<Item = Arg>) -> String {
    let describe = |arg: Arg| {
        let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
        let values = arg.get_possible_values();
        let is_choice = arg.get_action().takes_values() && !values.is_empty();
        let values = if is_choice {
            format!(" ({})", list(values.iter().map(clap::builder::PossibleValue::get_name)))
        } else {
            String::new()
        };
        item(&usage(&arg), &tr!("{sentence}.", sentence = help + &values))
    };
    args.into_iter().map(describe).collect()
}

fn tool(command: &Command) -> String {
    let word =
        |arg: &Arg| if arg.is_required_set() { format!(" {}", usage(arg)) } else { format!(" [{}]", usage(arg)) };
    let takes_game = command.is_subcommand_required_set().then(|| " <I>GAME</> [<I>OPTIONS</>]".to_owned());
    let words: String = takes_game.into_iter().chain(command.get_arguments().map(word)).collect();
    let about = command.get_about().map(ToString::to_string).unwrap_or_default();
    item(&format!("<B>{}</>{words}", command.get_name()), &tr!("{sentence}.", sentence = about))
}

fn keys(group: Group) -> String {
    let describe = |binding: crate::ui::Binding<()>| {
        let keys: Vec<String> = binding.keys.iter().map(|key| format!("<B>{key}</>")).collect();
        item(&keys.join(" "), &format!("{} ({})", binding.label, binding.name))
    };
    group.bindings(&BTreeMap::new()).into_iter().map(describe).collect()
}

fn game(title: &'static dyn GameEntry) -> String {
    let info = title.info();
    let names = info.names().collect::<Vec<_>>().join(", ");
    let rules: Vec<String> = info.rules.iter().map(|rule| escape(rule.get())).collect();
    let own = title.options().into_iter().map(|option| {
        let arg = command::game_option(&option);
        let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
        if option.place == OptionPlace::Bench { arg.help(tr!("For bench: {help}", help)) } else { arg }
    });
    let moves = escape(&tr!("In line mode: {moves}", moves = info.moves));
    let (rules, options, keys) = (rules.join(".PP\n"), options(own), keys(Group::Game(title)));
    format!(
        ".SS \"{}: cursesgames {names}\"\n{rules}.PP\n{moves}{options}.PP\n{}{keys}",
        info.title,
        escape(&tr!("Keys:"))
    )
}

/// In the language in force.
pub fn page() -> String {
    let template = match Language::current() {
        Language::CHINESE => include_str!("../../data/manual/zh.roff"),
        _ => include_str!("../../data/manual/en.roff"),
    };
    let fill = |line: &str| match line {
        "@COMMANDS@" => command::tools().iter().map(tool).collect(),
        "@GLOBAL OPTIONS@" => options(command::global_options()),
        "@PLAYING OPTIONS@" => options(command::playing_options()),
        "@BENCH OPTIONS@" => options(command::bench_options()),
        "@HOST OPTIONS@" => {
            options(super::network::host_options().into_iter().chain(Plan::options().first().map(command::game_option)))
        }
        "@COMMON KEYS@" => keys(Group::Common),
        "@MENU KEYS@" => keys(Group::Menus),
        "@GAMES@" => games::ALL.iter().map(|&title| game(title)).collect(),
        _ if line.starts_with('.') => line.replace("@VERSION@", env!("CARGO_PKG_VERSION")) + "\n",
        _ => reflow(line),
    };
    template.lines().map(fill).collect()
}

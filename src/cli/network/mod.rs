//! The commands `host` and `join`.

mod lines;

use std::io::IsTerminal;

use clap::{Arg, ArgMatches, Command, value_parser};

use super::command::{game_option, given_among, switch, valued};
use super::output::{Failure, print, warn};
use super::{Surroundings, flag, value};
use crate::i18n::tr;
use crate::net::{Host, Invitation, Plan, Report, check_code, default_name};
use crate::term::watch_termination;
use crate::tui::{Opening, Visit};

fn name_option() -> Arg {
    valued("name", "NAME", tr!("Your name at the table; by default, your login name"))
}

pub fn host_options() -> Vec<Arg> {
    vec![
        valued("listen", "ADDRESS:PORT", tr!("Where to listen; by default, on this machine only")),
        valued("code", "CODE", tr!("The room code; by default, a random one")).value_parser(check_code),
        valued("players", "N", tr!("Begin when this many people have joined"))
            .value_parser(value_parser!(u8).range(1..)),
        switch("headless", tr!("Have no screen and no seat: print the join line, and end with the game")),
        name_option().conflicts_with("headless"),
        switch("new", tr!("Start afresh; an unfinished game stays among the saves")),
        valued("seed", "N", tr!("Deal by this seed; whoever knows it knows every role"))
            .value_parser(value_parser!(u64)),
    ]
}

pub fn commands() -> [Command; 2] {
    let with_game_options = |host: Command| host.args(Plan::options().iter().map(game_option));
    let host = Command::new("host")
        .about(tr!("Host Werewolf over a network, or resume hosting; it takes the game's options too"));
    let join = Command::new("join").about(tr!("Join a table, or get your seat back")).args([
        Arg::new("ADDRESS").required(true).help(tr!("The host's address and port, from the join line")),
        valued("code", "CODE", tr!("The room code, from the join line")).required(true),
        name_option(),
        switch("plain", tr!("Play line by line, with no escape codes")),
        switch("json", tr!("Play line by line in JSON")).conflicts_with("plain"),
    ]);
    [host.args(host_options()).defer(with_game_options), join]
}

fn name(matches: &ArgMatches) -> String {
    value(matches, "name").cloned().unwrap_or_else(default_name)
}

pub fn host(matches: &ArgMatches, here: Surroundings) -> Result<(), Failure> {
    let plan = Plan {
        afresh: flag(matches, "new"),
        options: given_among(Plan::options(), matches),
        seed: value(matches, "seed").copied(),
        code: value(matches, "code").cloned(),
        listen: value(matches, "listen").cloned(),
        players: value::<u8>(matches, "players").map(|&players| players.into()),
        host: (!flag(matches, "headless")).then(|| name(matches)),
    };
    if plan.host.is_none() {
        return host_headless(Host::open(&plan, &here.store)?);
    }
    here.play_full_screen(|store, _| Ok(Opening::Table(Visit::Host(Host::open(&plan, store)?))))
}

fn host_headless(mut host: Host) -> Result<(), Failure> {
    watch_termination(host.closer());
    // The table plays on even if nobody reads any of this.
    let say = |line: String| drop(print(line));
    say(host.invitation().to_string());
    if host.is_resumed {
        say(tr!("The game is as it was left. It goes on when a player comes back."));
    }
    for report in &host.reports {
        match report {
            Report::News(line) => say(line),
            Report::Trouble(line) => warn(line),
        }
    }
    host.close().map_err(Failure::Failed)
}

pub fn join(matches: &ArgMatches, here: Surroundings) -> Result<(), Failure> {
    let text = |name| value::<String>(matches, name).cloned().unwrap_or_default();
    let (invitation, name) = (Invitation { address: text("ADDRESS"), code: text("code") }, name(matches));
    if flag(matches, "plain") || flag(matches, "json") {
        let is_person = flag(matches, "plain") && std::io::stdin().is_terminal();
        return lines::run(invitation, &name, is_person, flag(matches, "json"), &here);
    }
    here.play_full_screen(|_, _| Ok(Opening::Table(Visit::Guest(invitation, name))))
}

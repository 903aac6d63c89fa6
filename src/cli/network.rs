//! The commands `host` and `join`.

use std::io::{self, IsTerminal, Write};

use clap::{Arg, ArgMatches, Command, value_parser};

use super::command::{game_option, given_among, switch, valued};
use super::output::{Failure, print, warn};
use super::{Environment, flag, lines, value};
use crate::engine::{GameEntry, Timing};
use crate::games;
use crate::i18n::tr;
use crate::net::{Host, HostNews, Invitation, JoinRequest, Network, Plan, RemoteDriver, check_code, default_name};
use crate::term::watch_termination;
use crate::tui::{Opening, Visit};

/// The environment variable that can hold the room code, which then does not show in the process list.
const CODE_VARIABLE: &str = "CURSESGAMES_CODE";

fn name_option() -> Arg {
    valued("name", "NAME", tr!("Your name at the table; by default, your login name"))
}

fn code_option(help: String) -> Arg {
    valued("code", "CODE", help).env(CODE_VARIABLE).hide_env_values(true)
}

/// Lists the options of `host` that are the same for every game.
pub fn host_options() -> Vec<Arg> {
    vec![
        valued("listen", "ADDRESS:PORT", tr!("Where to listen; by default, on this machine only")),
        code_option(tr!("The room code; by default, a random one")).value_parser(check_code),
        valued("players", "N", tr!("Begin when this many people have joined"))
            .value_parser(value_parser!(u8).range(1..)),
        switch("headless", tr!("Have no screen and no seat: print the join line, and end with the game")),
        valued("games", "N", tr!("Close the room after this many games; by default, one with --headless"))
            .value_parser(value_parser!(u32).range(1..)),
        switch("encrypted-only", tr!("Refuse the unencrypted clients of the first release")),
        name_option().conflicts_with("headless"),
        switch("new", tr!("Start afresh; an unfinished game stays among the saves")),
        valued("seed", "N", tr!("Deal by this seed; whoever knows it knows every secret"))
            .value_parser(value_parser!(u64)),
    ]
}

fn game_options(game: &dyn GameEntry) -> Vec<Arg> {
    Plan::options_of(game).iter().map(game_option).collect()
}

pub fn commands() -> [Command; 2] {
    let hosted = |game: &&dyn GameEntry| super::command::game(*game).args(game_options(*game));
    let host = Command::new("host")
        .about(tr!("Host a game for friends, or resume hosting; Werewolf unless you name another, with its options"))
        .args(host_options().into_iter().map(|option| option.global(true).help_heading(tr!("In every game"))))
        .args(game_options(games::HOSTED_BY_DEFAULT))
        .subcommand_value_name("GAME")
        .subcommands(games::ALL.iter().map(hosted));
    let join = Command::new("join").about(tr!("Join a game, or get your seat back")).args([
        Arg::new("ADDRESS").required(true).help(tr!("The host's address and port, from the join line")),
        code_option(tr!("The room code, from the join line; without it, you are asked")),
        name_option(),
        switch("watch", tr!("Watch, and see only what is public")),
        switch("plain", tr!("Play line by line, with no escape codes")),
        switch("json", tr!("Play line by line in JSON")).conflicts_with("plain"),
        switch("stay", tr!("In line mode, stay in the room for the next game")),
    ]);
    [host, join]
}

fn name(matches: &ArgMatches) -> String {
    value(matches, "name").cloned().unwrap_or_else(default_name)
}

pub fn host(outer: &ArgMatches, environment: Environment) -> Result<(), Failure> {
    let (game_name, matches) = outer.subcommand().unwrap_or(("", outer));
    let game = games::find(game_name).unwrap_or(games::HOSTED_BY_DEFAULT);
    let before_the_game = given_among(Plan::options_of(games::HOSTED_BY_DEFAULT), outer);
    let is_headless = flag(matches, "headless");
    let plan = Plan {
        afresh: flag(matches, "new"),
        options: before_the_game.into_iter().chain(given_among(Plan::options_of(game), matches)).collect(),
        seed: value(matches, "seed").copied(),
        code: value(matches, "code").cloned(),
        listen: value(matches, "listen").cloned(),
        players: value::<u8>(matches, "players").map(|&players| players.into()),
        host: (!is_headless).then(|| name(matches)),
        rounds: value(matches, "games").copied().or(is_headless.then_some(1)),
        is_encrypted_only: flag(matches, "encrypted-only"),
        ..Plan::new(game, Network::Any)
    };
    if is_headless {
        return host_headless(Host::open(plan, &environment.store)?);
    }
    environment.play_full_screen(|store, _| Ok(Opening::Room(Visit::Host(Box::new(Host::open(plan, store)?)))))
}

fn host_headless(mut host: Host) -> Result<(), Failure> {
    watch_termination(host.closer());
    // The room plays on even if nobody reads any of this.
    let say = |line: String| drop(print(line));
    say(host.invitation().to_string());
    if host.is_resumed {
        say(tr!("The game is as it was left. It goes on when a player comes back."));
    }
    for news in &host.news {
        match news {
            HostNews::Event(line) => say(line),
            HostNews::Trouble(line) => warn(line),
        }
    }
    host.close().map_err(Failure::Failed)
}

/// Asks a person at a terminal for the room code.
fn ask_for_code() -> Result<String, Failure> {
    let missing = || Failure::Usage(tr!("give the room code with --code, or in {variable}", variable = CODE_VARIABLE));
    if !io::stdin().is_terminal() {
        return Err(missing());
    }
    let _nowhere_to_ask = write!(io::stderr(), "{}", tr!("Room code: "));
    let code = io::stdin().lines().next().and_then(Result::ok);
    code.map(|code| code.trim().to_owned()).filter(|code| !code.is_empty()).ok_or_else(missing)
}

pub fn join(matches: &ArgMatches, environment: Environment) -> Result<(), Failure> {
    let address = value::<String>(matches, "ADDRESS").cloned().unwrap_or_default();
    let code = value::<String>(matches, "code").cloned().map_or_else(ask_for_code, Ok)?;
    let (invitation, name, is_spectator) = (Invitation { address, code }, name(matches), flag(matches, "watch"));
    if !flag(matches, "plain") && !flag(matches, "json") {
        return environment.play_full_screen(|_, _| Ok(Opening::Room(Visit::Guest { invitation, name, is_spectator })));
    }
    let is_person = flag(matches, "plain") && io::stdin().is_terminal();
    let join_request = JoinRequest { invitation, name, is_person, is_spectator, network: Network::Any };
    let options = lines::Options { as_json: flag(matches, "json"), stays_in_room: flag(matches, "stay"), slot: None };
    let effort = environment.preferences.settings.effort;
    lines::run(&environment, options, |waker| {
        let driver = RemoteDriver::join(join_request, environment.store.clone(), waker, Timing::Stepped, effort);
        Ok(lines::Start::new(Box::new(driver)))
    })
}

//! The command line.

mod bench;
mod command;
mod learning;
mod lines;
mod manual;
mod network;
mod output;
mod progress;
mod reports;
mod request;
mod reviews;
mod settings;
mod usage;
mod words;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::ArgMatches;
use log::LevelFilter;
use output::{Failure, print, warn};
use request::GameRequest;

use crate::engine::{GameEntry, Session};
use crate::games;
use crate::i18n::{Language, list, tr};
use crate::rules::Effort;
use crate::store::{Preferences, Slot, Store};
use crate::term::Terminal;
use crate::tui::{self, Opening};
use crate::ui::{Panes, Size};

/// Runs the program with these arguments, the first being its name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().collect();
    // The language is chosen before parsing, so that the help is in it too.
    command::language_in(&arguments).unwrap_or_else(Language::of_locale).select();
    let outcome = match command::build().try_get_matches_from(arguments) {
        Ok(matches) => dispatch(&matches),
        Err(message) => return usage::print(&message).into(),
    };
    outcome.map_or_else(Failure::report, |()| 0).into()
}

/// The store and the settings, with the command line's options applied to them.
struct Environment {
    store: Store,
    preferences: Preferences,
}

fn flag(matches: &ArgMatches, name: &str) -> bool {
    matches.try_get_one::<bool>(name).ok().flatten().is_some_and(|&on| on)
}

fn value<'a, T: Clone + Send + Sync + 'static>(matches: &'a ArgMatches, name: &str) -> Option<&'a T> {
    matches.try_get_one(name).ok().flatten()
}

/// Returns the game that the `GAME` argument names, if it was given.
fn chosen_game(matches: &ArgMatches) -> Option<&'static dyn GameEntry> {
    value::<String>(matches, "GAME").and_then(|name| games::find(name))
}

/// Reads the save that the `FILE` argument names. A game's name stands for its latest finished game.
fn chosen_save(matches: &ArgMatches, store: &Store) -> Result<Box<dyn Session>, Failure> {
    let mut path = value::<PathBuf>(matches, "FILE").cloned().unwrap_or_default();
    if let Some(game) = path.to_str().and_then(games::find).filter(|_| !path.is_file()) {
        let latest = store.saves(game).into_iter().find(|save| matches!(save.slot, Slot::Finished(_)));
        let none = || Failure::Failed(tr!("no game of {game} has been finished yet", game = game.info().name));
        path = latest.ok_or_else(none)?.path;
    }
    Ok(store.read_save(&path, None)?)
}

impl Environment {
    fn new(matches: &ArgMatches) -> Result<Self, Failure> {
        let from_environment =
            std::env::var_os("CURSESGAMES_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let folder = value::<PathBuf>(matches, "data-dir").cloned().or(from_environment);
        let store = Store::locate(folder.as_deref()).map_err(Failure::Failed)?;
        let quiet = if flag(matches, "json") { LevelFilter::Off } else { LevelFilter::Warn };
        store.start_log(value::<String>(matches, "log-level").and_then(|level| level.parse().ok()).unwrap_or(quiet));

        let mut preferences = store.preferences();
        let chosen = value::<String>(matches, "lang").unwrap_or(&preferences.settings.language);
        let language = if flag(matches, "json") { Some(Language::ENGLISH) } else { Language::choose(chosen) };
        language.unwrap_or_else(Language::of_locale).select();
        tui::validate_settings(&mut preferences);

        let settings = &mut preferences.settings;
        settings.animation &= !flag(matches, "no-animation");
        settings.ascii |= flag(matches, "ascii");
        // A program gets the same hint whatever the player's settings.
        let usual = if flag(matches, "json") { Effort::Normal } else { settings.effort };
        settings.effort = value::<String>(matches, "effort").and_then(|it| Effort::parse(it)).unwrap_or(usual);
        if let Some(theme) = value::<String>(matches, "theme") {
            store.theme(theme, None).map_err(if store.theme_names().contains(theme) {
                Failure::Failed
            } else {
                Failure::Usage
            })?;
            settings.theme.clone_from(theme);
        }
        Ok(Self { store, preferences })
    }

    fn play_full_screen(
        self,
        opening: impl FnOnce(&Store, Option<Size>) -> Result<Opening, Failure>,
    ) -> Result<(), Failure> {
        // This comes before the screen is taken: a file may be a pipe to wait on, and a wrong call needs no terminal.
        let opening = opening(&self.store, Terminal::window().map(Panes::room_for_board))?;
        let terminal = Terminal::open().map_err(|why| Failure::Failed(why.to_string()))?;
        let exit_messages = tui::run(terminal, self.store, self.preferences, opening)?;
        exit_messages.share.iter().try_for_each(print)?;
        exit_messages.failure.map_or(Ok(()), |failure| Err(Failure::Failed(failure)))
    }
}

fn dispatch(matches: &ArgMatches) -> Result<(), Failure> {
    let (name, matches) = matches.subcommand().unwrap_or(("", matches));
    let (as_json, is_line_mode) = (flag(matches, "json"), flag(matches, "plain") || flag(matches, "json"));
    match games::find(name) {
        Some(game) if is_line_mode => {
            let environment = Environment::new(matches)?;
            environment.preferences.error.iter().filter(|_| !as_json).for_each(warn);
            lines::play(GameRequest::new(game, matches)?, &environment, as_json)
        }
        Some(game) => {
            let (environment, request) = (Environment::new(matches)?, GameRequest::new(game, matches)?);
            environment
                .play_full_screen(|store, room| Ok(Opening::Game(request.launch(store, &store.blobs(), room)?)))
        }
        None if !name.is_empty() => run_tool(name, matches),
        None if is_line_mode => {
            let games = list(games::ALL.iter().map(|game| game.info().name));
            Err(Failure::Usage(tr!(
                "line mode needs a game, as in: cursesgames 2048 --plain. The games are {games}",
                games
            )))
        }
        None => Environment::new(matches)?.play_full_screen(|_, _| Ok(Opening::Menu)),
    }
}

fn run_tool(name: &str, matches: &ArgMatches) -> Result<(), Failure> {
    let (environment, as_json) = (|| Environment::new(matches), flag(matches, "json"));
    match name {
        "host" => network::host(matches, environment()?),
        "join" => network::join(matches, environment()?),
        "saves" => reports::saves(&environment()?.store, as_json),
        "stats" => reports::statistics(&environment()?.store, chosen_game(matches), as_json),
        "settings" => settings::run(matches, &environment()?.store),
        "today" => learning::today(&environment()?.store, as_json),
        "learn" => learning::learn(matches, environment()?),
        "practice" => learning::practice(matches, environment()?),
        "review" => {
            let Environment { store, preferences } = environment()?;
            reviews::print_review(chosen_save(matches, &store)?.as_ref(), preferences.settings.effort, as_json)
        }
        "replay" => environment()?.play_full_screen(|store, _| Ok(Opening::Replay(chosen_save(matches, store)?))),
        "words" => words::run(matches),
        "bench" => bench::run(matches),
        "completions" => reports::completions(matches),
        "man" => print(manual::page().trim_end()),
        "notices" => reports::notices(),
        _ => run_game_command(name, matches),
    }
}

/// Runs one of the commands that games add to the program. It reads no settings and stores nothing.
fn run_game_command(name: &str, matches: &ArgMatches) -> Result<(), Failure> {
    let Some(command) = games::ALL.iter().flat_map(|game| game.commands()).find(|it| it.name == name) else {
        return Ok(());
    };
    let effort = value::<String>(matches, "effort").and_then(|name| Effort::parse(name)).unwrap_or_default();
    match (command.run)(&mut std::io::stdin().lock(), &mut std::io::stdout().lock(), effort) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(Failure::Failed(error.to_string())),
        _ => Ok(()),
    }
}

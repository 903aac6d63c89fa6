//! The commands that only print.

use std::collections::BTreeMap;

use clap::ArgMatches;
use jiff::ZonedDateTime;
use serde_json::{Value, json};

use super::output::{Failure, print, print_json, write};
use super::{command, lines, value};
use crate::engine::GameEntry;
use crate::i18n::tr;
use crate::rules::{Statistics, TableStats};
use crate::store::{SaveFile, Slot, Store};
use crate::tui::wording::{self, Trend};
use crate::ui::{clean, pad, width};
use crate::{games, words};

pub fn completions(matches: &ArgMatches) -> Result<(), Failure> {
    let mut script = Vec::new();
    if let Some(&shell) = value::<clap_complete::Shell>(matches, "SHELL") {
        clap_complete::generate(shell, &mut command::build(), "cursesgames", &mut script);
    }
    write(&String::from_utf8_lossy(&script))
}

pub fn notices() -> Result<(), Failure> {
    words::NOTICES.iter().try_for_each(|(source, notice)| print(format!("== {source} ==\n\n{}\n", notice.trim_end())))
}

fn save_as_json(store: &Store, file: &SaveFile) -> Value {
    let name = if let Slot::Named(name) = &file.slot { Some(name) } else { None };
    let (game, kind, path) = (file.entry.info().name, file.slot.kind(), file.path.to_string_lossy());
    match store.read_save(&file.path, None) {
        Ok(session) => json!({
            "game": game, "kind": kind, "slot": name, "path": path,
            "state": lines::state_of(session.as_ref()), "score": session.score(), "summary": session.summary(),
            "assisted": session.notes().is_assisted(), "last_played": session.notes().last_played,
        }),
        Err(fault) => {
            json!({"game": game, "kind": kind, "slot": name, "path": path, "state": "unreadable", "error": fault.cause})
        }
    }
}

fn save_in_words(store: &Store, file: &SaveFile) -> String {
    match store.read_save(&file.path, None) {
        Ok(session) => {
            let state = session.outcome().map_or_else(|| tr!("unfinished"), |outcome| wording::outcome(outcome).0);
            format!("{} ({state}, {})", session.summary(), wording::when(session.notes().last_played))
        }
        Err(fault) => fault.cause,
    }
}

pub fn saves(store: &Store, as_json: bool) -> Result<(), Failure> {
    store.unreadable_folder().map_or(Ok(()), |why| Err(Failure::Failed(why)))?;
    let files = store.all_saves();
    if as_json {
        return print_json(&files.iter().map(|file| save_as_json(store, file)).collect::<Vec<_>>());
    }
    if files.is_empty() {
        return print(tr!("There are no saves yet."));
    }
    let slot_columns = files.iter().map(|file| width(&file.slot.label())).max().unwrap_or(0) + 2;
    files.iter().try_for_each(|file| {
        let (game, slot) = (pad(file.entry.info().name, 11), pad(&file.slot.label(), slot_columns));
        print(format!("{game}{slot}{}\n  {}", clean(&save_in_words(store, file)), clean(&file.path.to_string_lossy())))
    })
}

/// Returns the trends of each of a game's record tables.
fn trends<'a>(store: &Store, game: &dyn GameEntry, statistics: &'a Statistics) -> BTreeMap<&'a String, Vec<Trend>> {
    let (results, reviewed) = (store.results(game, None), store.learning(game).reviewed);
    statistics.tables.keys().map(|table| (table, Trend::of_table(table, &results, &reviewed))).collect()
}

pub fn statistics(store: &Store, only: Option<&'static dyn GameEntry>, as_json: bool) -> Result<(), Failure> {
    let chosen = only.map_or_else(|| games::ALL.to_vec(), |game| vec![game]);
    let all: Vec<_> = chosen.into_iter().map(|game| (game, store.statistics(game))).collect();
    let today = ZonedDateTime::now().date();
    if as_json {
        let describe = |(game, statistics): &(&dyn GameEntry, Statistics)| {
            let TableStats { played, won, drawn, assisted, .. } = statistics.total();
            let totals = json!({
                "played": played, "won": won, "drawn": drawn, "assisted": assisted,
                "daily_streak": statistics.daily_streak(today), "tables": statistics.tables,
                "trends": trends(store, *game, statistics),
            });
            (game.info().name, totals)
        };
        return print_json(&all.iter().map(describe).collect::<BTreeMap<_, _>>());
    }
    if all.iter().all(|(_, statistics)| statistics.tables.is_empty()) {
        return print(tr!("No game has been finished yet."));
    }
    for (game, statistics) in &all {
        for ((name, trends), stats) in trends(store, *game, statistics).into_iter().zip(statistics.tables.values()) {
            print(tr!("{choice}: {why}", choice = game.info().title, why = game.label(name)))?;
            wording::statistics(*game, stats, &trends, None).iter().try_for_each(|it| print(it.line.text()))?;
            print("")?;
        }
        if let days @ 1.. = statistics.daily_streak(today) {
            let (game, streak) = (game.info().title, wording::days_in_a_row(days));
            print(tr!("{game}, the daily game: {streak}.", game, streak) + "\n")?;
        }
    }
    Ok(())
}

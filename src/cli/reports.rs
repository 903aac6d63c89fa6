//! The commands that only print.

use std::collections::BTreeMap;

use clap::ArgMatches;
use jiff::ZonedDateTime;
use serde_json::{Value, json};

use super::output::{Failure, print, print_json, write};
use super::{command, lines, value};
use crate::engine::{GameEntry, JudgedMove, Review, Session};
use crate::i18n::{tr, trn};
use crate::rules::{Effort, Luck, Statistics, TableStats, Thinking};
use crate::store::{SaveFile, Slot, Store};
use crate::tui::wording;
use crate::ui::{clean, pad, width};
use crate::{games, words};

const COLUMNS: i32 = 72;
const COSTLIEST: usize = 5;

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
    let (game, kind, path) = (file.title.info().name, file.slot.kind(), file.path.to_string_lossy());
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
        let (game, slot) = (pad(file.title.info().name, 11), pad(&file.slot.label(), slot_columns));
        print(format!("{game}{slot}{}\n  {}", clean(&save_in_words(store, file)), clean(&file.path.to_string_lossy())))
    })
}

pub fn statistics(store: &Store, only: Option<&'static dyn GameEntry>, as_json: bool) -> Result<(), Failure> {
    let titles = only.map_or_else(|| games::ALL.to_vec(), |title| vec![title]);
    let tallies: Vec<_> = titles.into_iter().map(|title| (title, store.statistics(title))).collect();
    let today = ZonedDateTime::now().date();
    if as_json {
        let describe = |(title, statistics): &(&dyn GameEntry, Statistics)| {
            let TableStats { played, won, drawn, assisted, .. } = statistics.total();
            let totals = json!({
                "played": played, "won": won, "drawn": drawn, "assisted": assisted,
                "daily_streak": statistics.daily_streak(today), "tables": statistics.tables,
            });
            (title.info().name, totals)
        };
        return print_json(&tallies.iter().map(describe).collect::<BTreeMap<_, _>>());
    }
    if tallies.iter().all(|(_, statistics)| statistics.tables.is_empty()) {
        return print(tr!("No game has been finished yet."));
    }
    for (title, statistics) in &tallies {
        let game = title.info().title;
        for (name, stats) in &statistics.tables {
            print(format!("== {game} {} ==", title.label(name)))?;
            wording::statistics(*title, stats, COLUMNS).iter().try_for_each(|it| print(it.line.text()))?;
            print("")?;
        }
        if let streak @ 1.. = statistics.daily_streak(today) {
            print(
                trn!(
                    streak,
                    "{game}: the daily game, {count} day in a row",
                    "{game}: the daily game, {count} days in a row",
                    game
                ) + "\n",
            )?;
        }
    }
    Ok(())
}

/// Has the coach judge a game's moves. The error says why the game has no review.
pub fn review_of(session: &dyn Session, thinking: &Thinking) -> Result<Review, String> {
    let info = session.game().info();
    if info.real_time {
        return Err(tr!("{game} has no review, since it is played in real time: try replay", game = info.title));
    }
    Ok(session.review_task()(thinking).unwrap_or_default())
}

fn costliest(review: &Review) -> Vec<&JudgedMove> {
    review.costliest(COSTLIEST).into_iter().map(|index| &review.moves[index]).collect()
}

pub fn review_json(session: &dyn Session, review: &Review) -> Value {
    json!({
        "game": session.game().info().name, "state": lines::state_of(session), "accuracy": review.accuracy(),
        "luck": {"good": review.count_luck(Luck::Good), "bad": review.count_luck(Luck::Bad)},
        "costliest": costliest(review), "moves": review.moves,
    })
}

/// Sums up a review, and gives the moves that cost most.
pub fn review_sentences(review: &Review) -> Vec<String> {
    let summary = wording::review_summary(review, COLUMNS).into_iter().map(|line| line.text());
    let heading = costliest(review).first().map(|_| tr!("What cost most"));
    summary.chain(heading).chain(costliest(review).into_iter().map(wording::verdict)).collect()
}

pub fn review(session: &dyn Session, effort: Effort, as_json: bool) -> Result<(), Failure> {
    let review = review_of(session, &Thinking::new(effort)).map_err(Failure::Failed)?;
    if as_json {
        return print_json(&review_json(session, &review));
    }
    print(format!("{}: {}", session.game().info().title, session.summary()))?;
    review_sentences(&review).iter().try_for_each(print)?;
    review.moves.first().map(|_| print(format!("\n{}", tr!("Every move")))).transpose()?;
    review.moves.iter().try_for_each(|judged| print(wording::verdict(judged)))
}

//! Tests that the sample files of every released format still open whole.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use serde_json::Value;

use super::store;
use crate::engine::{FORMAT, GameEntry};
use crate::games;
use crate::rules::Rank;

fn samples(format: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("saves").join(format.to_string())
}

/// Whether a view still has everything that it had when the sample was made. A later release may add to a view.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| holds(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

/// Writes the sample for a new game. A sample that exists is never written again.
fn add_sample(entry: &dyn GameEntry) {
    let (name, game) = (entry.info().name, entry.showcase().unwrap());
    let is_accepting = std::env::var("INSTA_UPDATE").is_ok_and(|it| it == "always");
    assert!(is_accepting, "{name} has no sample in saves/: run make accept");
    let path = samples(FORMAT).join(format!("{name}.ron"));
    fs::write(path.with_extension("view.json"), game.view().json().to_string() + "\n").unwrap();
    fs::write(path, game.snapshot().into_text().unwrap()).unwrap();
}

#[test]
fn every_sample_save_opens_as_it_was_with_all_its_history() {
    let (_folder, store) = store();
    let paths =
        (1..=FORMAT).flat_map(|format| fs::read_dir(samples(format)).unwrap()).map(|entry| entry.unwrap().path());
    let mut sampled = Vec::new();
    for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "ron")) {
        let then: Value = serde_json::from_slice(&fs::read(path.with_extension("view.json")).unwrap()).unwrap();
        let mut game = store.read_save(&path, None).unwrap();
        let (reached, _) = game.progress();
        assert!(reached > 0 && holds(&game.view().json(), &then), "{}", path.display());
        game.seek(0).unwrap();
        game.seek(reached).unwrap();
        assert!(holds(&game.view().json(), &then), "{} replayed", path.display());
        sampled.push(game.game().info().name);
    }
    games::ALL.iter().filter(|entry| !sampled.contains(&entry.info().name)).for_each(|&entry| add_sample(entry));
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

#[test]
fn the_first_formats_lessons_practice_and_hosted_race_open() {
    let (folder, store) = store();
    copy_folder(&samples(1).join("home-with-lessons"), folder.path());
    let [twenty48, guess] = ["2048", "guess"].map(|name| games::find(name).unwrap());
    assert!(store.learning(twenty48).passed.contains("merge"));
    assert_eq!((store.statistics(twenty48).total().played, store.preferences().settings.soft_drop), (1, 0));

    let learning = store.learning(guess);
    assert_eq!((learning.reviewed[0].mistakes, learning.count_due(Date::MAX)), (2, 1));
    let copy = fs::read_dir(folder.path().join("learning/guess")).unwrap().next().unwrap().unwrap().path();
    assert!(store.read_save(&copy, Some(guess)).unwrap().practice(0, 0.1).is_some());

    let race = store.read_save(&folder.path().join("saves/guess/hosted-1.ron"), Some(guess)).unwrap();
    let room = race.notes().room.as_ref().unwrap();
    let own_game = guess.load(room.people[0].game.as_ref().unwrap(), &store.blobs()).unwrap();
    assert_eq!((room.code.as_str(), own_game.progress()), ("SAMPLE", (1, 1)));
}

#[test]
fn the_first_formats_results_and_settings_open() {
    let (folder, store) = store();
    copy_folder(&samples(1).join("home"), folder.path());
    let statistics = store.statistics(games::find("2048").unwrap());
    let table = &statistics.tables["4×4"];
    assert_eq!((table.played, table.assisted, table.best(), statistics.dailies.len()), (2, 1, Some(Rank::Score(4)), 1));

    let mut preferences = store.preferences();
    crate::tui::validate_settings(&mut preferences);
    assert_eq!((preferences.error, preferences.settings.theme.as_str()), (None, "colour-blind"));
    assert_eq!(preferences.settings.keys["tetris"]["hold"][0].to_string(), "v");
    assert_eq!(preferences.settings.last_options["mines"]["level"], "expert");
}

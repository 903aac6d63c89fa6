//! Tests that no game or result is lost, and that only games without help set records.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use super::{ONE_MOVE_FROM_LOSING, entry, new_game, open, play_and_close, resume, store};
use crate::engine::{Saver, SeedSource, Session, Setup};
use crate::games;
use crate::rules::{Assistance, OptionValues, Rank};
use crate::store::{Launch, Slot, Store, atomic, export_save};

fn seeded(store: &Store, game: &str, seed: u64) -> Box<dyn Session> {
    games::find(game).unwrap().start(Setup::new(OptionValues::new(), SeedSource::Seed(seed), &store.blobs())).unwrap()
}

/// Gives a game up in a slot. Returns whether it counted without help.
fn give_up(store: &Store, launch: Launch) -> bool {
    let mut opened = open(store, launch);
    opened.session.give_up();
    opened.autosaver.close(opened.session.as_mut()).unwrap();
    !opened.session.notes().is_assisted()
}

#[test]
fn a_result_that_cannot_be_written_is_told_of_and_recorded_in_a_later_run() {
    let (_folder, store) = store();
    let results = store.results_file(entry());
    fs::create_dir_all(&results).unwrap();
    let mut opened = open(&store, Launch::with(new_game(&store, &[("board", ONE_MOVE_FROM_LOSING)]), Slot::Own));
    opened.session.play("left").unwrap();
    assert!(opened.autosaver.close(opened.session.as_mut()).unwrap_err().contains("not recorded yet"));
    assert!(matches!(store.saves(entry())[..], [crate::store::SaveFile { slot: Slot::Finished(_), .. }]));
    assert_eq!(store.statistics(entry()).total().assisted, 1);
    fs::remove_dir(&results).unwrap();
    assert_eq!(store.statistics(entry()).total().assisted, 1);
    assert_eq!(fs::read_to_string(&results).unwrap().lines().count(), 1);
}

#[test]
fn a_missing_save_is_resumed_from_its_backup() {
    let (_folder, store) = store();
    let view = play_and_close(resume(&store), "left down right");
    play_and_close(resume(&store), "");
    fs::remove_file(store.path_of(entry(), &Slot::Own)).unwrap();
    assert!(store.needs_rescue(entry()));
    let opened = resume(&store);
    assert!(opened.resumed && opened.notices[0].contains("backup"));
    assert_eq!(opened.session.view().json(), view);
}

#[test]
fn the_oldest_games_are_pruned_even_when_the_clock_has_been_set_back() {
    let (_folder, store) = store();
    let next_year = SystemTime::now() + Duration::from_secs(365 * 86_400);
    for number in 0..100 {
        let path = store.path_of(entry(), &Slot::Finished(format!("old{number}")));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        File::create(path).unwrap().set_modified(next_year + Duration::from_secs(number)).unwrap();
    }
    for id in ["new1", "new2"] {
        store.archive(entry(), id, true, "").unwrap();
    }
    let exists = |id: &str| store.path_of(entry(), &Slot::Finished(id.into())).exists();
    assert_eq!(["new1", "new2", "old0", "old1", "old2"].map(exists), [true, true, false, false, true]);
}

#[test]
fn a_game_whose_folder_is_deleted_does_not_write_over_the_next_one_in_its_slot() {
    let (folder, store) = store();
    let first = resume(&store);
    // Windows does not let a locked file be deleted.
    if fs::remove_dir_all(folder.path().join("locks")).is_ok() {
        std::thread::sleep(Duration::from_millis(20));
        let mut second = resume(&store);
        second.autosaver.save(second.session.as_mut());
        let view = play_and_close(first, "left down");
        assert_eq!(store.read_save(&store.path_of(entry(), &Slot::Copy(1)), None).unwrap().view().json(), view);
    }
}

#[test]
fn abandoned_temporary_files_are_removed_and_other_files_are_not() {
    let (folder, _) = store();
    for name in ["auto.ron.new", "2048.sum.0123abcd.new", "notes.new"] {
        File::create(folder.path().join(name)).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    atomic::remove_abandoned_temporaries(folder.path());
    let left: Vec<_> = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(left, ["notes.new"]);
}

#[test]
fn a_folder_of_saves_that_cannot_be_read_is_not_taken_for_an_empty_one() {
    let (folder, store) = store();
    assert_eq!(store.unreadable_folder(), None);
    fs::write(folder.path().join("saves"), "").unwrap();
    assert!(store.unreadable_folder().unwrap().contains("saves"));
}

#[test]
fn a_doubled_line_counts_once_and_a_changed_summary_is_not_believed() {
    let (_folder, store) = store();
    give_up(&store, Launch::resume(entry(), Slot::Own));
    let (results, summary) = (store.results_file(entry()), store.results_file(entry()).with_extension("sum"));
    fs::write(&results, fs::read_to_string(&results).unwrap().repeat(2)).unwrap();
    assert_eq!(store.statistics(entry()).total().played, 1);
    fs::write(&summary, fs::read_to_string(&summary).unwrap().replace("\"played\":1", "\"played\":7")).unwrap();
    assert_eq!(store.statistics(entry()).total().played, 1);
}

#[test]
fn a_win_is_kept_when_it_is_made_and_its_score_goes_on_growing() {
    let (_folder, store) = store();
    let mut game = new_game(&store, &[("board", "1024,1024,0,0/4,4,0,0/8,0,0,0/8,0,0,0")]);
    game.notes_mut().help.clear();
    let record =
        || store.statistics(entry()).tables.into_values().map(|it| (it.played, it.won, it.best())).collect::<Vec<_>>();
    play_and_close(open(&store, Launch::with(game, Slot::Own)), "left");
    assert_eq!(record(), [(1, 1, Some(Rank::Score(2056)))]);
    let mut opened = resume(&store);
    opened.session.play("down").unwrap();
    let score = opened.session.score();
    opened.session.give_up();
    opened.autosaver.close(opened.session.as_mut()).unwrap();
    assert!(score > 2056);
    assert_eq!(record(), [(1, 1, Some(Rank::Score(score)))]);
}

#[test]
fn a_deal_that_has_been_seen_is_a_retry_in_every_game() {
    let (_folder, store) = store();
    for game in games::ALL.iter().map(|game| game.info().name) {
        let counts = [5, 5, 6].map(|seed| give_up(&store, Launch::with(seeded(&store, game, seed), Slot::Own)));
        assert_eq!(counts, [true, false, true], "{game}");
    }
}

#[test]
fn each_daily_puzzle_stands_alone_and_a_second_window_gives_no_second_try() {
    let ((_folder, store), wordle) = (store(), games::find("wordle").unwrap());
    let idioms = || Launch::daily(wordle, [("idioms".to_owned(), "true".to_owned())].into());
    let first_window = open(&store, Launch::daily(wordle, OptionValues::new()));
    let second_window = open(&store, Launch::daily(wordle, OptionValues::new()));
    assert!(second_window.session.notes().help.contains(&Assistance::Retry));
    assert!(give_up(&store, idioms()));
    drop((first_window, second_window));
    assert!(give_up(&store, Launch::daily(wordle, OptionValues::new())));
    assert_eq!(store.statistics(wordle).total().played, 2);
}

#[test]
fn restarting_a_real_time_game_again_and_again_keeps_only_the_last_start() {
    let (_folder, store) = store();
    for seed in 0..5 {
        play_and_close(open(&store, Launch::with(seeded(&store, "tetris", seed), Slot::Own)), "drop drop");
    }
    assert_eq!(store.saves(games::find("tetris").unwrap()).len(), 2);
}

#[test]
fn exporting_replaces_only_a_save_unless_it_is_forced() {
    let (folder, store) = store();
    let (game, path) = (new_game(&store, &[]), folder.path().join("notes.txt"));
    fs::write(&path, "my notes").unwrap();
    assert!(export_save(game.as_ref(), &path, false).unwrap_err().contains("not a save"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "my notes");
    assert!(export_save(game.as_ref(), folder.path(), true).unwrap_err().contains("not a regular file"));
    export_save(game.as_ref(), &path, true).unwrap();
    export_save(game.as_ref(), &path, false).unwrap();
    assert!(store.read_save(&path, None).is_ok());
}

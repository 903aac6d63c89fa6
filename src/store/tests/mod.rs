//! Tests of saving, resuming, shelving and archiving games, and of the settings file.

mod records;
mod samples;

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::engine::{Saver, SeedSource, Session, Setup, Waker};
use crate::games;
use crate::rules::{OptionValues, Outcome};

const ONE_MOVE_FROM_LOSING: &str = "8,16,32/64,128,256/0,512,1024";

fn entry() -> &'static dyn GameEntry {
    games::find("2048").unwrap()
}

fn store() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::locate(Some(folder.path())).unwrap();
    (folder, store)
}

fn new_game(store: &Store, options: &[(&str, &str)]) -> Box<dyn Session> {
    let options: OptionValues = options.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    entry().start(Setup::new(options, SeedSource::Seed(1), &store.blobs())).unwrap()
}

fn open(store: &Store, launch: Launch) -> Opened {
    store.open(launch, None, Waker::default()).unwrap()
}

fn resume(store: &Store) -> Opened {
    open(store, Launch::resume(entry(), Slot::Own))
}

/// Makes those of the moves that are legal, closes, and returns the last view.
fn play_and_close(mut opened: Opened, moves: &str) -> serde_json::Value {
    for played in moves.split_whitespace() {
        let _blocked = opened.session.play(played);
    }
    opened.autosaver.close(opened.session.as_mut()).unwrap();
    opened.session.view().json()
}

fn kinds(store: &Store) -> Vec<&'static str> {
    let mut kinds: Vec<_> = store.all_saves().iter().map(|save| save.slot.kind()).collect();
    kinds.sort_unstable();
    kinds
}

#[test]
fn a_game_resumes_with_its_undo_history() {
    let (_folder, store) = store();
    let first = play_and_close(resume(&store), "");
    let last = play_and_close(resume(&store), "left down right up");
    let Opened { mut session, resumed, .. } = resume(&store);
    assert!(resumed && session.view().json() == last);
    while session.undo().is_ok() {}
    assert_eq!(session.view().json(), first);
}

#[test]
fn a_new_game_shelves_an_unfinished_one_and_drops_an_untouched_one() {
    let (_folder, store) = store();
    let displace = |moves| play_and_close(open(&store, Launch::with(new_game(&store, &[]), Slot::Own)), moves);
    displace("");
    let played = displace("left down");
    assert_eq!(kinds(&store), ["auto"]);
    displace("");
    assert_eq!(kinds(&store), ["auto", "shelved"]);

    let shelved = store.all_saves().pop().unwrap();
    let begin = Begin::Unshelve(store.read_save(&shelved.path, None).unwrap(), shelved);
    assert_eq!(play_and_close(open(&store, Launch { entry: entry(), slot: Slot::Own, begin }), ""), played);
    assert_eq!(kinds(&store), ["auto"]);
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_whole_and_the_last_good_copy_resumes() {
    for spoil in
        [|text: &str| text[..200].to_owned(), |text: &str| text.replace("format: 1", "format: 99, novel: Thing(1)")]
    {
        let (_folder, store) = store();
        let good = play_and_close(resume(&store), "left down");
        play_and_close(resume(&store), "right up");
        let path = store.path_of(entry(), &Slot::Own);
        let spoilt = spoil(&fs::read_to_string(&path).unwrap());
        fs::write(&path, &spoilt).unwrap();

        let opened = resume(&store);
        assert!(opened.was_unreadable && opened.resumed);
        let aside = store.all_saves().into_iter().find(|save| save.slot.kind() == "aside").unwrap().path;
        assert!(opened.notices[0].contains(aside.to_str().unwrap()), "{:?}", opened.notices);
        assert_eq!(play_and_close(opened, ""), good);
        assert_eq!(fs::read_to_string(aside).unwrap(), spoilt);
    }
}

#[test]
fn a_save_with_a_byte_order_mark_and_crlf_loads() {
    let (_folder, store) = store();
    let view = play_and_close(resume(&store), "left down");
    let path = store.path_of(entry(), &Slot::Own);
    fs::write(&path, format!("\u{feff}{}", fs::read_to_string(&path).unwrap().replace('\n', "\r\n"))).unwrap();
    assert_eq!(store.read_save(&path, None).unwrap().view().json(), view);
}

#[test]
fn two_at_once_keep_both_games_and_both_results() {
    let (_folder, store) = store();
    play_and_close(open(&store, Launch::with(new_game(&store, &[("board", ONE_MOVE_FROM_LOSING)]), Slot::Own)), "");
    let (first, second) = (resume(&store), resume(&store));
    assert_eq!(second.autosaver.slot, Slot::Copy(1));
    assert!(second.notices[0].contains("copy"));
    play_and_close(first, "left");
    play_and_close(second, "down");
    assert_eq!(kinds(&store), ["finished", "finished"]);
    assert_eq!(store.statistics(entry()).tables["3×3"].assisted, 2);
}

#[test]
fn a_game_counts_once_even_from_a_named_copy() {
    let (_folder, store) = store();
    let (mut opened, slot) = (resume(&store), Slot::named("第一 try").unwrap());
    store.save_as(opened.session.as_ref(), &slot).unwrap();
    opened.session.give_up();
    play_and_close(opened, "");
    let mut again = open(&store, Launch::resume(entry(), slot));
    again.session.give_up();
    play_and_close(again, "");
    assert_eq!(store.statistics(entry()).tables["4×4"].played, 1);
}

#[test]
fn the_archive_keeps_the_latest_hundred_and_the_record_holders() {
    let (_folder, store) = store();
    let mut holder = new_game(&store, &[]);
    holder.give_up();
    store.record(entry(), &holder.take_result().unwrap()).unwrap();
    for (age, id) in (0..).zip((0..105).map(|it| it.to_string()).chain([holder.notes().id.clone()])) {
        fs::create_dir_all(store.saves_folder(entry())).unwrap();
        let file = fs::File::create(store.path_of(entry(), &Slot::Finished(id))).unwrap();
        file.set_modified(std::time::SystemTime::now() - std::time::Duration::from_secs(60 + age)).unwrap();
    }
    store.archive(entry(), "new", true, "").unwrap();
    let kept: Vec<Slot> = store.all_saves().into_iter().map(|save| save.slot).collect();
    assert_eq!(kept.len(), 101);
    assert_eq!(kept[99..], [Slot::Finished("98".into()), Slot::Finished(holder.notes().id.clone())]);
}

#[test]
fn results_survive_a_torn_line_and_the_sum_follows_an_edited_file() {
    let (_folder, store) = store();
    let record = || {
        let mut game = new_game(&store, &[]);
        game.give_up();
        store.record(entry(), &game.take_result().unwrap()).unwrap();
        store.statistics(entry()).tables["4×4"].played
    };
    assert_eq!(record(), 1);
    let path = store.results_file(entry());
    fs::write(&path, fs::read_to_string(&path).unwrap() + "{\"format\":1,\"id\":\"to").unwrap();
    assert_eq!((record(), record()), (2, 3));
    fs::write(&path, "").unwrap();
    assert_eq!(record(), 1);
}

#[test]
fn play_goes_on_where_nothing_can_be_written() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut opened = resume(&Store::locate(Some(file.path())).unwrap());
    opened.session.give_up();
    assert_eq!(opened.session.outcome(), Some(Outcome::Lost));
    assert!(opened.autosaver.close(opened.session.as_mut()).unwrap_err().contains("2048"));
}

#[test]
fn a_slot_name_cannot_leave_its_folder() {
    assert!(["", "../x", "a/b", "a\\b", "a\u{1b}", &"x".repeat(41)].iter().all(|name| Slot::named(name).is_err()));
    for slot in [Slot::Own, Slot::Copy(3), Slot::named("a-b.ron").unwrap(), Slot::Finished("1f".into())] {
        assert_eq!(Slot::of_file(&slot.file_name()), Some(slot));
    }
}

#[test]
fn settings_read_back_and_a_mistake_names_its_line_and_is_not_overwritten() {
    let (_folder, store) = store();
    let mut preferences = store.preferences();
    preferences.change(|settings| settings.bell = true).unwrap();
    assert_eq!(store.preferences().settings, preferences.settings);

    let wrong = "(\n  bell: true,\n  mouse: maybe,\n)";
    fs::write(preferences.path(), wrong).unwrap();
    assert!(store.preferences().error.unwrap().contains("config.ron: line 3"));
    assert!(preferences.change(|settings| settings.ascii = true).is_err());
    assert_eq!(fs::read_to_string(preferences.path()).unwrap(), wrong);
}

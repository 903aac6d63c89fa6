//! Tests that progress survives a damaged file, and that practice follows its schedule.

use std::fs;

use jiff::civil::date;
use proptest::prelude::*;
use tempfile::TempDir;

use super::PracticePosition;
use crate::engine::{GameEntry, SeedSource, Setup};
use crate::games;
use crate::rules::{Outcome, Thinking};
use crate::store::Store;

fn new_store() -> (TempDir, Store, &'static dyn GameEntry) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::locate(Some(folder.path())).unwrap();
    (folder, store, games::find("guess").unwrap())
}

fn pass_lesson(store: &Store, game: &'static dyn GameEntry, index: usize) -> String {
    let mut session = store.start_lesson(game, &game.lessons()[index], false).unwrap();
    while let Some(hint) = session.hint(&Thinking::default()) {
        session.play(&hint.moves[0]).unwrap();
    }
    session.ending().unwrap().lines.iter().map(crate::ui::Line::text).collect()
}

#[test]
fn damaged_progress_is_kept_and_its_backup_is_used() {
    let (_folder, store, game) = new_store();
    assert!(pass_lesson(&store, game, 0).contains("Next lesson"));
    pass_lesson(&store, game, 1);
    fs::write(store.learning_file(game), "{\"format\": 1, \"pas").unwrap();
    assert_eq!(store.learning(game).passed.len(), 1);
    pass_lesson(&store, game, 2);
    assert_eq!(store.learning(game).passed.len(), 2);
    assert!(store.learning_file(game).with_extension("damaged").exists());
}

#[test]
fn progress_from_a_newer_release_is_never_overwritten() {
    let (_folder, store, game) = new_store();
    fs::create_dir_all(store.learning_folder()).unwrap();
    fs::write(store.learning_file(game), "{\"format\": 99, \"passed\": 1}").unwrap();
    assert!(pass_lesson(&store, game, 0).contains("newer version"));
    assert_eq!(fs::read_to_string(store.learning_file(game)).unwrap(), "{\"format\": 99, \"passed\": 1}");
}

#[test]
fn a_mistake_is_practised_after_its_save_has_gone_and_only_the_first_try_counts() {
    let (_folder, store, game) = new_store();
    let options = [("answer".into(), "77".into())].into();
    let mut session = game.start(Setup::new(options, SeedSource::Seed(1), &store.blobs())).unwrap();
    session.play("1").unwrap();
    session.give_up();
    store.archive(game, "abc", true, &session.snapshot().into_text().unwrap()).unwrap();
    let save = store.unreviewed_games(None).remove(0);
    store.review_for_practice(&save, &Thinking::default()).unwrap();
    assert!(store.unreviewed_games(None).is_empty());
    store.delete(&save).unwrap();

    let mut practice = store.start_practice(None).unwrap();
    practice.play("2").unwrap();
    assert_eq!(practice.outcome(), Some(Outcome::Lost));
    let mut again = practice.retry();
    again.play("50").unwrap();
    assert_eq!(again.outcome(), Some(Outcome::Won));
    assert!(store.start_practice(None).is_none());
    assert_eq!(store.learning(game).positions[0].passes, Some(0));
}

proptest! {
    #![proptest_config(crate::seeded_cases(50))]

    #[test]
    fn intervals_grow_with_each_pass_and_start_again_after_a_miss(tries in prop::collection::vec(any::<bool>(), 0..20)) {
        let mut position = PracticePosition { id: String::new(), step: 0, cost: 1.0, due: date(2026, 1, 1), passes: None };
        let mut last = position.reschedule(false, position.due).unwrap();
        for is_solved in tries {
            let Some(days) = position.reschedule(is_solved, position.due) else {
                prop_assert!(is_solved && last == 21);
                break;
            };
            let follows_the_schedule = if is_solved { days > last } else { days == 1 };
            prop_assert!(follows_the_schedule);
            last = days;
        }
    }
}

//! Rounds of several words.

use super::*;
use crate::engine::Game;

const LIST: &str = "cat,a pet\nhen,a bird\nowl,it hoots\nbee,it stings\nfox,it is sly\npig,it grunts\n";

fn round(count: &str, origin: SeedSource, blobs: &MemoryBlobStore) -> Hangman {
    let options = [("round".into(), count.into()), ("misses".into(), "1".into())];
    let mut setup = Setup::new(options.into(), origin, blobs);
    setup.provide_file("words", "animals.csv", LIST.into());
    Hangman::start(&mut setup).unwrap()
}

/// Finds the word on the board, and returns it.
fn solve(game: &mut Hangman) -> String {
    let word = game.answer.0.clone();
    play(game, &word).unwrap();
    word
}

fn progress(game: &Hangman) -> (usize, usize) {
    seen(game).round.map(|round| (round.done, round.total)).unwrap()
}

#[test]
fn a_missed_word_comes_back_and_is_in_the_summary() {
    let mut game = round("3", SeedSource::Seed(1), &MemoryBlobStore::default());
    let first = game.card();
    play(&mut game, "z").unwrap();
    assert_eq!((game.outcome(), progress(&game), seen(&game).misses), (None, (0, 3), 0));
    assert!(!serde_json::to_string(&seen(&game)).unwrap().contains(&format!("\"{}\"", first.word)));
    let words = [solve(&mut game), solve(&mut game), solve(&mut game)];
    assert_eq!((game.outcome(), progress(&game), &words[2]), (Some(Outcome::Won), (3, 3), &first.word));
    let lines = Hangman::ending(&seen(&game), Outcome::Won).lines;
    assert_eq!(lines[1].text(), format!("{}: {}", first.word.to_uppercase(), first.definition.unwrap()));
    assert_eq!(lines.len(), 2);
}

#[test]
fn a_round_is_no_longer_than_its_list_and_a_seed_gives_the_same_one_for_ever() {
    let mut game = round("50", SeedSource::Seed(7), &MemoryBlobStore::default());
    assert_eq!(progress(&game), (0, 6));
    assert_eq!((0..6).map(|_| solve(&mut game)).collect::<Vec<_>>().join(" "), "hen cat owl bee fox pig");
}

#[test]
fn the_next_round_favours_a_missed_word_until_it_is_found_at_once() {
    let blobs = MemoryBlobStore::default();
    let mut game = round("1", SeedSource::Seed(1), &blobs);
    play(&mut game, "z").unwrap();
    let missed = solve(&mut game);
    game.remember(&blobs);
    let dealt = |origin| round("1", origin, &blobs).answer.0;
    assert!((0..10).all(|_| dealt(SeedSource::Random) == missed));
    assert!((0..10).any(|seed| dealt(SeedSource::Seed(seed)) != missed));

    let mut game = round("1", SeedSource::Random, &blobs);
    solve(&mut game);
    game.remember(&blobs);
    assert!(super::super::round::missed_before(&blobs).is_empty());
}

#[test]
fn a_finished_word_stays_on_the_screen_until_a_key_which_guesses_nothing() {
    let mut game = TestScreen::new::<Hangman>(&[("round", "2"), ("topic", "birds"), ("misses", "1")], 1);
    game.press("x");
    assert!(game.picture().contains("This word will come back."), "{}", game.picture());
    game.press("x");
    assert!(game.picture().contains("Type a letter to guess it."));
}

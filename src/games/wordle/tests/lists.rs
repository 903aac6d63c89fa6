use std::collections::BTreeSet;

use jiff::civil::date;
use serde_json::Value;

use super::{List, game, guess, played, view};
use crate::engine::conformance::start;
use crate::engine::{SeedSource, Session, Setup, SetupError, choose_answer};
use crate::games::find;
use crate::games::wordle::rules::Wordle;
use crate::rules::MemoryBlobStore;
use crate::words::english;

fn session(list: &List, origin: SeedSource, blobs: &MemoryBlobStore) -> Box<dyn Session> {
    let options = [("words".to_owned(), list.path().to_owned())].into();
    find("wordle").unwrap().start(Setup::new(options, origin, blobs)).unwrap()
}

fn answer_of(mut session: Box<dyn Session>) -> Value {
    session.give_up();
    session.view().json()["answer"].clone()
}

#[test]
fn a_seed_gives_the_same_answer_for_ever() {
    let answer = |option, seed| start::<Wordle>(&[option], seed).unwrap().answer.0;
    let answers = [
        answer(("length", "5"), 5),
        answer(("length", "5"), 20_270_131),
        answer(("length", "8"), 1),
        answer(("idioms", ""), 1),
    ];
    assert_eq!(answers, ["bleak", "colon", "practice", "相映成趣"]);
}

#[test]
fn unseeded_answers_do_not_repeat_until_all_are_played_and_their_seeds_give_them() {
    let (list, blobs) = (List::of("apple grape lemon mango melon peach olive"), MemoryBlobStore::default());
    let mut answers = Vec::new();
    for _ in 0..21 {
        let random = session(&list, SeedSource::Random, &blobs);
        let seeded = session(&list, SeedSource::Seed(*random.notes().seed), &blobs);
        answers.push(answer_of(random).to_string());
        assert_eq!(answers.last(), Some(&answer_of(seeded).to_string()));
    }
    assert!(answers.chunks(7).all(|round| BTreeSet::from_iter(round).len() == 7), "{answers:?}");
    assert!(answers.windows(2).all(|pair| pair[0] != pair[1]), "{answers:?}");
}

#[test]
fn a_daily_word_outlives_edits_to_the_list_and_rarely_returns_in_its_year() {
    let (answers, blobs) = (english::answers(5), MemoryBlobStore::default());
    let answer_for =
        |day, answers: &[&str]| choose_answer(&mut Setup::new([].into(), SeedSource::Seed(day), &blobs), answers, "");
    let days: Vec<u64> = (1..=2).flat_map(|month| (1..=28).map(move |day| 20_270_000 + 100 * month + day)).collect();
    let words: BTreeSet<String> = days.iter().filter_map(|&day| answer_for(day, &answers)).collect();
    assert!(words.len() >= days.len() - 1);
    let edited: Vec<&str> =
        answers.iter().rev().copied().filter(|word| words.contains(*word) || word.contains('e')).collect();
    assert!(days.iter().all(|&day| answer_for(day, &edited) == answer_for(day, &answers)));
}

#[test]
fn the_daily_game_is_that_of_its_date_as_a_seed_and_its_grid_is_dated() {
    let (list, blobs) = (List::of("apple grape lemon mango melon peach olive"), MemoryBlobStore::default());
    let mut daily = session(&list, SeedSource::Daily(date(2027, 1, 31)), &blobs);
    daily.give_up();
    assert_eq!(daily.ending().unwrap().share.unwrap(), "Wordle 2027-01-31 X/6");
    assert_eq!(answer_of(daily), answer_of(session(&list, SeedSource::Seed(20_270_131), &blobs)));
}

#[test]
fn other_lengths_are_skipped_and_counted_in_the_log() {
    let list = List::of("cat dog horse ox");
    let session = session(&list, SeedSource::Seed(1), &MemoryBlobStore::default());
    assert_eq!(session.view().preamble(), ["Skipped 3 entries that are not words of 5 letters."]);
    assert_eq!(view(&game(&[("words", List::of("cat dog ox banana").path())])).length, 3);
}

#[test]
fn only_an_english_list_accepts_the_built_in_guesses() {
    for (words, is_english) in [("zubat eevee", true), ("naïve apple grape lemon", true), ("größe apfel blume", false)]
    {
        let (list, more) = (List::of(words), List::of("qqqqq"));
        let mut game = game(&[("words", list.path()), ("guesses", more.path())]);
        assert_eq!(guess(&mut game, "crane").is_ok(), is_english, "{words}");
        assert_eq!(guess(&mut game, "qqqqq"), Ok(()));
    }
}

#[test]
fn any_case_and_any_form_of_accent_is_the_same_word() {
    for (word, typed) in [("señor", "SEN\u{303}OR"), ("größe", "GRÖẞE"), ("слово", "СЛОВО"), ("λογος", "λογοσ")]
    {
        assert!(view(&played(&[("words", List::of(word).path())], typed)).is_solved(), "{word}");
    }
}

#[test]
fn options_that_make_no_game_say_why() {
    let list = List::of("cat dog");
    let fault = |options: &[(&str, &str)]| start::<Wordle>(options, 1).unwrap_err();
    for (options, why) in [
        (&[("length", "3")][..], "need --words"),
        (&[("answer", "no way")], "one word"),
        (&[("answer", "apple"), ("length", "6")], "--length"),
        (&[("answer", "word"), ("idioms", "")], "Chinese"),
        (&[("length", "5"), ("idioms", "")], "no --length"),
        (&[("words-lang", "fr")], "needs a list"),
        (&[("words-lang", "klingon")], "language code"),
    ] {
        assert!(matches!(fault(options), SetupError::Usage(text) if text.contains(why)), "{options:?}");
    }
    for option in ["words", "guesses"] {
        let why = format!("{}: it has no words of 6 letters", list.path());
        assert_eq!(fault(&[(option, list.path()), ("length", "6")]), SetupError::Failure(why));
    }
}

#[test]
fn a_save_keeps_a_copy_of_its_list_and_plays_on_without_it() {
    let blobs = MemoryBlobStore::default();
    let text = session(&List::of("größe apfel blume"), SeedSource::Seed(1), &blobs).snapshot().into_text().unwrap();
    let load = |blobs| find("wordle").unwrap().load(&text, blobs).unwrap();
    assert!(load(&blobs).play("apfel").is_ok() && load(&blobs).play("birne").is_err());
    let elsewhere = MemoryBlobStore::default();
    let mut session = load(&elsewhere);
    assert!(session.view().preamble()[0].contains("any word is accepted") && session.play("birne").is_ok());
}

use std::time::{Duration, Instant};

use serde_json::json;

use super::{List, game, guess, view};
use crate::engine::conformance::screen::TestScreen;
use crate::engine::conformance::start;
use crate::engine::{Attention, Driver, Game, LocalDriver, Request, Speed, Timing};
use crate::games::wordle::rules::Wordle;
use crate::rules::{Effort, Outcome, Rules};

#[test]
fn marks_narrow_the_words_down_and_nothing_is_recorded() {
    let list = List::of("apple crane large serve terse verse");
    let mut game = game(&[("solve", ""), ("words", list.path())]);
    assert_eq!(json!(view(&game))["remaining"], 6);
    guess(&mut game, "CRANE -y--g").unwrap();
    let seen = json!(view(&game));
    assert_eq!([&seen["remaining"], &seen["candidates"]], [&json!(3), &json!(["serve", "terse", "verse"])]);
    assert_eq!(ron::from_str::<Wordle>(&ron::to_string(&game).unwrap()).unwrap().rows(), game.rows());
    guess(&mut game, "terse 🟩🟩🟩🟩🟩").unwrap();
    assert!(game.outcome() == Some(Outcome::Won) && !game.is_recorded() && game.validate().is_ok());
}

#[test]
fn the_view_lists_at_most_fifty_words_and_rare_ones_only_when_no_answer_fits() {
    let mut game = game(&[("solve", "")]);
    assert_eq!(view(&game).solver.map(|it| (it.remaining > 2000, it.candidates.len())), Some((true, 50)));
    guess(&mut game, "stilt GGGG-").unwrap();
    assert_eq!(view(&game).solver.unwrap().candidates, ["still"]);
    guess(&mut game, "still GGGG-").unwrap();
    assert!(view(&game).solver.unwrap().candidates.contains(&"stilb".to_owned()));
}

#[test]
fn marks_that_no_word_fits_are_refused_with_the_reason() {
    let mut game = game(&[("solve", "")]);
    guess(&mut game, "crane -Y--G").unwrap();
    for (typed, why) in [
        ("terse", "then its 5 marks"),
        ("terse -Y", "then its 5 marks"),
        ("speed ---Y-", "the first E cannot be grey"),
        ("cable G---G", "mark of C contradicts the marks of CRANE"),
        ("house -----", "mark of E contradicts"),
        ("prize -G--G", "mark of R contradicts"),
        ("zzrze GGG-G", "No word in the list fits"),
    ] {
        let refusal = guess(&mut game, typed).unwrap_err();
        assert!(refusal.contains(why), "{typed}: {refusal}");
    }
    assert_eq!(game.guesses.len(), 1);
}

#[test]
fn only_the_solver_takes_marks_and_it_has_no_secret() {
    assert!(guess(&mut game(&[]), "crane GGGGG").is_err());
    for other in [("answer", "apple"), ("idioms", "")] {
        assert!(start::<Wordle>(&[("solve", ""), other], 1).unwrap_err().to_string().contains("cannot go with"));
    }
    assert!(Wordle { guesses: vec!["crane".into()], ..game(&[("solve", "")]) }.validate().is_err());
}

#[test]
fn autoplay_stops_since_the_coach_cannot_know_the_marks() {
    let (session, start) = (TestScreen::new::<Wordle>(&[("solve", "")], 1).session().branch(), Instant::now());
    let mut driver = LocalDriver::new(session, None, Timing::Stepped, Effort::Fast, start);
    driver.request(Request::Autoplay(Speed::default()), start);
    assert!(driver.status(start).autoplay.is_some());
    for second in 0..20 {
        while driver.poll(start + Duration::from_secs(second), Attention::IMMEDIATE).is_some() {}
    }
    assert!(driver.status(start).autoplay.is_none());
}

//! What every game's lessons must satisfy.

use super::RandomPlay;
use crate::engine::lesson::{Condition, LessonResult, measure};
use crate::engine::{Lesson, Registered, Session};
use crate::rules::{Dice, Thinking};

/// Plays a lesson with the moves that `choose` gives, and returns how it ended.
fn play<G: RandomPlay>(
    lesson: &Lesson,
    mut choose: impl FnMut(&mut dyn Session, &G) -> String,
) -> Option<LessonResult> {
    let name = &lesson.name;
    let mut game = Registered::<G>::begin_lesson(lesson).unwrap_or_else(|why| panic!("{why}"));
    assert_eq!(game.lesson_result(), None, "{name} is over before it begins");
    let conditions = lesson.pass.iter().chain(lesson.fail.iter().map(|failure| &failure.when));
    let measures = conditions.filter_map(|condition| match condition {
        Condition::AtLeast(name, _) | Condition::AtMost(name, _) => Some(name),
        _ => None,
    });
    for used in measures.chain([&lesson.limit.0]) {
        assert!(measure(game.position(), 0, used).is_some(), "{name}: there is no measure {used}");
    }
    for _ in 0..5000 {
        let position = game.position().clone();
        let played = choose(&mut game, &position);
        let _refused = game.play(&played);
        while game.play_bot() {}
        if let Some(result) = game.lesson_result() {
            return Some(result);
        }
    }
    None
}

pub fn every_lesson_is_passed_by_following_hints_and_can_be_failed<G: RandomPlay>() {
    for lesson in Lesson::all_of::<G>().unwrap() {
        let hinted = play::<G>(&lesson, |game, _| game.hint(&Thinking::default()).unwrap().moves.remove(0));
        assert_eq!(hinted, Some(Ok(())), "{} by its hints", lesson.name);
        let fails_at_random = |seed| {
            let mut dice = Dice::new(seed);
            matches!(play::<G>(&lesson, |_, position| position.random_move(&mut dice)), Some(Err(_)))
        };
        assert!((0..20).any(fails_at_random), "{} cannot be failed", lesson.name);
    }
}

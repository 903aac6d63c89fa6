//! Tests of Guess the Number, and its random play for the conformance suite.

use proptest::prelude::*;

use super::coach::{GuessCoach, chance};
use super::number_line::NumberLine;
use super::range::{LARGEST, Range};
use super::rules::{Guess, Refusal, View};
use crate::engine::conformance::screen::TestScreen;
use crate::engine::conformance::{RandomPlay, Variant, start};
use crate::engine::{Game, Multiplayer, RawInput};
use crate::rules::{Coach, Dice, Luck, Masked, Outcome, Rules, Thinking, Viewer};
use crate::ui::Button;

impl RandomPlay for Guess {
    const VARIANTS: &'static [Variant] = &[
        &[],
        &[("level", "hard"), ("challenge", "true")],
        &[("max", "1")],
        &[("min", "-999999999999999"), ("max", "999999999999999"), ("tries", "1000")],
    ];

    fn random_move(&self, dice: &mut Dice) -> String {
        (self.left().low - 1 + dice.below(self.left().len() as usize + 2) as i64).to_string()
    }

    fn with_other_secret(&self, dice: &mut Dice) -> Option<Self> {
        Some(Self { answer: Masked(self.left().low + dice.below(self.left().len() as usize) as i64), ..self.clone() })
    }
}

fn game(options: &[(&str, &str)]) -> Guess {
    start(options, 1).unwrap()
}

fn coached(mut game: Guess) -> Guess {
    while let Some(advice) = GuessCoach.advise(&game.view(Viewer::Public), &Thinking::default()) {
        game.apply(&advice.moves[0]).unwrap();
    }
    game
}

#[test]
fn options_set_the_range_and_the_tries() {
    for (options, table) in [
        (&[][..], "1 to 100 in 10 tries"),
        (&[("level", "easy")], "1 to 50 in 10 tries"),
        (&[("level", "hard")], "1 to 200 in 10 tries"),
        (&[("challenge", "true")], "1 to 100 in 7 tries"),
        (&[("max", "128"), ("challenge", "true")], "1 to 128 in 8 tries"),
        (&[("max", "1000000")], "1 to 1,000,000 in 20 tries"),
        (&[("min", "-5"), ("max", "5"), ("tries", "1")], "-5 to 5 in 1 try"),
    ] {
        assert_eq!(Guess::label(&game(options).report(std::time::Duration::ZERO).table).unwrap(), table);
    }
}

#[test]
fn options_that_disagree_are_refused() {
    for (options, fault) in [
        (&[("max", "0")][..], "from 1 to 0 is empty"),
        (&[("answer", "101")], "outside the range 1 to 100"),
        (&[("tries", "3"), ("challenge", "true")], "cannot go with --tries"),
    ] {
        assert!(start::<Guess>(options, 1).unwrap_err().to_string().contains(fault), "{fault}");
    }
}

#[test]
fn a_guess_that_tells_nothing_costs_nothing() {
    let mut game = game(&[("answer", "42")]);
    game.apply(&50).unwrap();
    let (range, left) = (Range { low: 1, high: 100 }, Range { low: 1, high: 49 });
    for (text, refusal) in [
        ("0", Refusal::OutOfRange(range)),
        ("-9223372036854775808", Refusal::OutOfRange(range)),
        ("50", Refusal::RuledOut(left)),
        ("77", Refusal::RuledOut(left)),
        ("4.2", Refusal::NotANumber),
        ("4,2", Refusal::NotANumber),
        ("99999999999999999999", Refusal::Enormous),
    ] {
        assert_eq!(Guess::parse(text).and_then(|guess| game.apply(&guess)), Err(refusal), "{text}");
    }
    assert_eq!(game.view(Viewer::Public).tries_left, 9);
    assert_eq!(["４２", "+42", "042", "-1,000"].map(Guess::parse), [Ok(42), Ok(42), Ok(42), Ok(-1000)]);
}

#[test]
fn the_last_try_can_win_and_only_the_end_shows_the_answer() {
    for (last, outcome) in [(42, Outcome::Won), (41, Outcome::Lost)] {
        let mut game = game(&[("answer", "42"), ("tries", "2")]);
        game.apply(&10).unwrap();
        assert_eq!(game.view(Viewer::Public).answer, None);
        game.apply(&last).unwrap();
        assert_eq!((game.outcome(), game.view(Viewer::Public).answer), (Some(outcome), Some(42)));
    }
}

#[test]
fn the_coach_takes_580_tries_over_the_hundred_answers_and_seven_at_worst() {
    let tries: Vec<usize> =
        (1..=100).map(|answer| coached(Guess { answer: Masked(answer), ..game(&[]) }).guesses.len()).collect();
    assert_eq!((tries.iter().sum(), tries.iter().max()), (580, Some(&7)));
}

#[test]
fn a_review_tells_skill_from_luck() {
    for (tries, answer, played, is_sound, luck, why) in [
        ("10", "90", 50, true, None, "50 is the middle of 1 to 100, so either reply leaves at most 50 numbers."),
        ("10", "90", 40, true, None, "40 can leave 60 numbers, which is near enough to half to need no extra tries."),
        (
            "10",
            "3",
            10,
            false,
            Some(Luck::Good),
            "10 can leave 90 numbers, and takes 0.55 more tries on average than the middle.",
        ),
        ("7", "90", 10, false, None, "10 can leave 90 numbers, and cuts the chance of winning from 100% to 73%."),
        ("1", "1", 1, true, Some(Luck::Good), "On the last try, 1 is as good as any of the 100 numbers left."),
    ] {
        let mut game = game(&[("tries", tries), ("answer", answer)]);
        let before = game.view(Viewer::Public);
        game.apply(&played).unwrap();
        let verdict = GuessCoach.judge(&before, &played, &game.view(Viewer::Public), &Thinking::default()).unwrap();
        assert_eq!((verdict.cost == 0.0, verdict.luck, verdict.why), (is_sound, luck, why.into()));
    }
}

#[test]
fn a_hint_rates_other_guesses_and_its_nudge_keeps_the_number_back() {
    let view = game(&[("challenge", "true")]).view(Viewer::Public);
    let advice = GuessCoach.advise(&view, &Thinking::default()).unwrap();
    let guesses: Vec<i64> = advice.options.iter().map(|option| option.moves[0]).collect();
    assert_eq!((guesses[0], guesses.len(), advice.idea), (50, 5, "no-spare-tries"));
    assert!(advice.options.is_sorted_by(|a, b| a.value >= b.value) && advice.options[4].value < 0.8);
    assert!(advice.options[1..].iter().all(|option| option.why != advice.why) && !advice.nudge.contains("50"));
}

#[test]
fn a_view_survives_being_sent_as_json_and_a_false_one_is_noticed() {
    let view = coached(game(&[])).view(Viewer::Public);
    assert_eq!(serde_json::from_value::<View>(serde_json::json!(view)).unwrap(), view);
    assert!(Guess::is_valid_view(&view));
    assert!(!Guess::is_valid_view(&View { left: Range { low: 1, high: i64::MAX }, ..view }));
}

#[test]
fn a_seed_gives_the_same_game_and_save_for_ever() {
    let game = coached(game(&[]));
    let (saved, seen) = (ron::to_string(&game).unwrap(), serde_json::to_string(&game.view(Viewer::Public)).unwrap());
    insta::assert_snapshot!(format!("{saved}\n{seen}"));
}

#[test]
fn a_number_is_typed_pasted_stepped_to_or_clicked_twice() {
    let mut game = TestScreen::new::<Guess>(&[("answer", "42")], 1);
    game.press("9 9 Backspace x 0 Enter Enter 9 5 Enter Right Right Enter");
    game.input(RawInput::Paste(" 70\n".into()));
    game.press("Enter");
    game.input(RawInput::Click(Button::Left, 8));
    game.input(RawInput::Click(Button::Left, 8));
    game.press("4 7");
    assert_eq!(game.session().view().json()["tries_left"], 6);
    insta::assert_snapshot!(game.picture());
}

proptest! {
    #![proptest_config(crate::seeded_cases(100))]

    #[test]
    fn the_formulas_agree_with_play_and_nothing_beats_halving(high in 1..40_i64, tries in 1..8_u32) {
        let range = Range { low: 1, high };
        let play = |answer, tries| coached(Guess { range, tries, guesses: Vec::new(), answer: Masked(answer) });
        let wins = (1..=high).filter(|&answer| play(answer, tries).outcome() == Some(Outcome::Won)).count();
        let total: usize = (1..=high).map(|answer| play(answer, 99).guesses.len()).sum();
        prop_assert_eq!((wins as u64, total as u64), (range.findable(tries), range.total_tries()));
        prop_assert!((1..=high).all(|guess| chance(range, guess, tries) <= chance(range, range.middle(), tries)));
    }

    #[test]
    fn a_click_is_always_in_range(low in -LARGEST..LARGEST, len in 0..300_i64, columns in 1..100, column in 0..120) {
        let range = Range { low, high: low + len };
        let number = NumberLine { range, columns }.number_at(column);
        prop_assert!(range.contains(number));
    }
}

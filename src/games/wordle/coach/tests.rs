use proptest::prelude::*;

use super::WordleCoach;
use super::matrix::MarkMatrix;
use super::plan::{Limits, Planner};
use super::search::{Cost, LOSS};
use super::vocabulary::{Puzzle, Vocabulary};
use crate::games::wordle::marks::Mode;
use crate::games::wordle::rules::{Guess, Wordle};
use crate::games::wordle::tests::{List, game, guess, played, view};
use crate::rules::{Advice, Coach, Effort, Luck, Outcome, Rules, Thinking, Verdict};
use crate::words::english;

const RHYMES: &str = "batch catch hatch latch match patch watch";

/// Makes a game on these lists and no others.
fn own(words: &str, guesses: &str, options: &[(&str, &str)], moves: &str) -> Wordle {
    let (words, guesses) = (List::of(words), List::of(guesses));
    played(&[&[("words", words.path()), ("guesses", guesses.path())], options].concat(), moves)
}

fn advice(game: &Wordle, effort: Effort) -> Advice<Guess> {
    WordleCoach::default().advise(&view(game), &Thinking::new(effort)).unwrap()
}

fn verdict(mut game: Wordle, word: &str) -> Verdict<Guess> {
    let before = view(&game);
    guess(&mut game, word).unwrap();
    WordleCoach::default().judge(&before, &word.into(), &view(&game), &Thinking::default()).unwrap()
}

/// Finds the least cost by trying everything.
fn optimum(puzzle: &Puzzle) -> Cost {
    let count = puzzle.candidates.len() as Cost;
    if count == 1 || puzzle.tries == 1 {
        return count + (count - 1) * LOSS;
    }
    let cost = |&word| {
        let guess = puzzle.vocabulary.symbols(word);
        let groups = puzzle.groups(guess).into_iter().filter(|group| *group != [word]);
        count + groups.map(|group| optimum(&puzzle.after(guess, group))).sum::<Cost>()
    };
    puzzle.pool.iter().map(cost).min().unwrap()
}

#[test]
fn it_spends_a_guess_to_tell_rhymes_apart_unless_hard_mode_forbids() {
    let after_catch = |mode: &[(&str, &str)]| own(RHYMES, "blimp", &[&[("answer", "watch")], mode].concat(), "catch");
    let hint = advice(&after_catch(&[]), Effort::Normal);
    let why = "Every word left looks like _ATCH. BLIMP cannot win, but it tests B, L, M, P all at once. \
        On average it leaves 1.3 of 6 words. Still possible: BATCH, HATCH, LATCH, MATCH, PATCH, WATCH.";
    assert_eq!((hint.why.as_str(), hint.idea, hint.focus.as_slice()), (why, "escape-trap", &[0][..]));
    assert!(hint.nudge.contains("_ATCH") && !hint.nudge.contains("BLIMP"));
    assert_eq!((hint.options.len(), &hint.options[0].moves), (5, &hint.moves));
    assert_eq!(hint.options[1].why, "BATCH could win, and leaves 4.3 words on average, 5 at worst.");
    assert!(hint.options[1].value < 0.9);
    assert!(advice(&after_catch(&[("hard", "")]), Effort::Normal).moves[0].word.ends_with("atch"));
    assert!(advice(&after_catch(&[("tries", "2")]), Effort::Normal).why.contains("one of the 6 words that fit"));
}

#[test]
fn it_names_a_rare_word_only_if_that_does_better() {
    let after_catch = |guesses| own(RHYMES, guesses, &[("answer", "watch")], "catch");
    // Each tells four rhymes from the rest, and ties would go to the first.
    assert_eq!(advice(&after_catch("abmlp plumb"), Effort::Normal).moves[0].word, "plumb");
    let rare = advice(&after_catch("bwmlp plumb"), Effort::Normal);
    assert!(rare.moves[0].word == "bwmlp" && rare.why.contains("The best common word is "), "{rare:?}");
}

#[test]
fn in_hard_mode_it_warns_of_a_trap_before_it_closes() {
    let options = [("answer", "watch"), ("hard", ""), ("tries", "5")];
    let game = own(&format!("{RHYMES} blimp"), "dozen", &options, "dozen");
    let hint = advice(&game, Effort::Normal);
    assert_eq!((hint.moves[0].word.as_str(), hint.idea), ("blimp", "avoid-trap"));
    assert!(verdict(game, "catch").why.contains("CATCH risks a trap: 6 more words look like _ATCH"));
}

#[test]
fn the_opening_for_a_long_list_is_searched_with_its_progress_told() {
    let list = List::of(&english::answers(4).into_iter().step_by(5).collect::<Vec<_>>().join(" "));
    let game = game(&[("words", list.path()), ("guesses", list.path())]);
    let (first, second) = (Thinking::default(), Thinking::default());
    let advice = [&first, &second].map(|thinking| WordleCoach::default().advise(&view(&game), thinking).unwrap());
    assert_eq!(advice[0], advice[1]);
    assert!(first.progress() > 0.9, "{}", first.progress());
}

#[test]
fn it_finds_a_friends_word_that_is_no_answer_and_still_moves_when_nothing_fits() {
    assert_eq!(advice(&own(RHYMES, "blimp", &[("answer", "blimp")], "catch"), Effort::Normal).moves[0].word, "blimp");
    assert!(
        advice(&own(RHYMES, "blimp", &[("answer", "zzzzz")], "catch blimp"), Effort::Normal)
            .why
            .starts_with("No listed word")
    );
}

#[test]
fn it_wins_on_the_built_in_lists() {
    for options in [&[("length", "4"), ("tries", "9")][..], &[("idioms", ""), ("strict", "")]] {
        let (mut game, mut coach) = (game(options), WordleCoach::default());
        while let Some(advice) = coach.advise(&view(&game), &Thinking::new(Effort::Fast)) {
            guess(&mut game, &advice.moves[0].word).unwrap();
        }
        assert_eq!(game.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn cancelled_thinking_gives_no_advice_and_leaves_none_behind() {
    let (game, mut coach, thinking) = (own(RHYMES, "blimp", &[], ""), WordleCoach::default(), Thinking::default());
    thinking.cancel();
    assert_eq!(coach.advise(&view(&game), &thinking), None);
    assert_eq!(coach.advise(&view(&game), &Thinking::default()), Some(advice(&game, Effort::Normal)));
}

#[test]
fn a_review_tells_skill_from_luck() {
    let game = |answer, tries| own(RHYMES, "blimp", &[("answer", answer), ("tries", tries)], "catch");
    let lucky = verdict(game("watch", "4"), "watch");
    assert!(lucky.cost > 0.2 && lucky.best.word == "blimp" && lucky.luck == Some(Luck::Good), "{lucky:?}");
    assert!(
        lucky.idea == "escape-trap"
            && lucky.why.ends_with("BLIMP leaves 1.3 on average, and finishes sooner or more surely."),
        "{lucky:?}"
    );
    let forced = verdict(game("watch", "2"), "patch");
    assert!(forced.cost == 0.0 && forced.best.word == "patch" && forced.luck == Some(Luck::Bad), "{forced:?}");
    assert!(verdict(game("watch", "2"), "blimp").cost > 0.1);
}

proptest! {
    #![proptest_config(crate::seeded_cases(30))]

    #[test]
    fn the_matrix_has_the_marks_of_the_rules(words in prop::collection::vec("[abcñ]{6}", 1..40)) {
        let vocabulary = Vocabulary::of(&own(&words.join(" "), "aaaaaa", &[], "").lexicon);
        let puzzle = Puzzle::new(&vocabulary, &[], Mode::Normal, 6);
        let matrix = MarkMatrix::new(&vocabulary, &puzzle.candidates[..1], &puzzle.pool);
        for &word in &puzzle.pool {
            let marks = crate::games::wordle::marks::Marks::of(vocabulary.symbols(word), vocabulary.symbols(0));
            prop_assert_eq!(matrix.pattern(0, word), marks.0.iter().fold(0, |sum, &mark| sum * 3 + mark as u16));
        }
    }

    #[test]
    fn a_search_as_wide_as_the_list_finds_the_optimum(
        words in prop::collection::vec("[a-f][ab]z", 3..10), others in prop::collection::vec("[a-f]{3}", 2),
        mode in prop::sample::select(&[Mode::Normal, Mode::Hard, Mode::Strict]), tries in 2..5_usize,
    ) {
        let vocabulary = Vocabulary::of(&own(&words.join(" "), &others.join(" "), &[], "").lexicon);
        let (puzzle, thinking) = (Puzzle::new(&vocabulary, &[], mode, tries), Thinking::default());
        prop_assert_eq!(Planner::new(&thinking).least_cost(&puzzle, Limits::of(Effort::Normal)), optimum(&puzzle));
    }
}

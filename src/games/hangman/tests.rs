mod languages;
mod rounds;
mod teaching;

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::clue::without_giveaways;
use super::coach::HangmanCoach;
use super::coach::search::choose;
use super::moves::Move;
use super::rules::Hangman;
use super::screen::gallows::{Figure, Gallows};
use super::view::View;
use crate::engine::conformance::screen::TestScreen;
use crate::engine::conformance::{RandomPlay, Variant, start};
use crate::engine::{GameEntry, RawInput, Registered, SeedSource, Session, Setup, SetupError};
use crate::rules::{Coach, Dice, Effort, Luck, Masked, MemoryBlobStore, Outcome, Rules, Thinking, Viewer};
use crate::words::{TOPICS, Topic};

impl RandomPlay for Hangman {
    const VARIANTS: &'static [Variant] = &[
        &[],
        &[("topic", "phrases"), ("misses", "26")],
        &[("topic", "common"), ("misses", "1")],
        &[("answer", "cœur de bœuf"), ("words-lang", "fr")],
        &[("round", "2"), ("topic", "birds"), ("misses", "20")],
        &[("answer", "Crème brûlée à la Straße, with a long-winded tail to wrap")],
    ];

    fn random_move(&self, dice: &mut Dice) -> String {
        match dice.below(30) {
            26 => "/clue".into(),
            27 => "not this".into(),
            28 | 29 => (*dice.pick(&["É", "ж", "7"]).unwrap()).into(),
            letter => char::from(b'a' + letter as u8).into(),
        }
    }

    fn with_other_secret(&self, dice: &mut Dice) -> Option<Self> {
        let is_new = |letter: &char| !self.tried.contains(&letter.to_string());
        let stand_in = *dice.pick(&('a'..='z').filter(is_new).collect::<Vec<_>>())?;
        let answer = seen(self).word.replace('_', &stand_in.to_string());
        (!self.clue_given && self.round.is_none()).then(|| Self { answer: Masked(answer), ..self.clone() })
    }
}

fn seen(game: &Hangman) -> View {
    game.view(game.line_viewer())
}

fn play(game: &mut Hangman, text: &str) -> Result<(), String> {
    let played = Hangman::parse(text).and_then(|proposed| game.admit(proposed));
    played.and_then(|played| game.apply(&played)).map(drop).map_err(|why| why.to_string())
}

fn after(answer: &str, moves: &[&str]) -> Hangman {
    let mut game = start(&[("answer", answer)], 1).unwrap();
    for text in moves {
        play(&mut game, text).unwrap();
    }
    game
}

fn with_list<T>(text: &str, use_it: impl FnOnce(&str) -> T) -> T {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    use_it(file.path().to_str().unwrap())
}

fn session(path: &str, origin: SeedSource, blobs: &MemoryBlobStore) -> Box<dyn Session> {
    Registered::<Hangman>::NEW.start(Setup::new([("words".into(), path.into())].into(), origin, blobs)).unwrap()
}

#[test]
fn a_letter_shows_in_every_place_whatever_its_accent() {
    assert_eq!(seen(&after("palette", &["A", "e", "t"])).word, "_a_ette");
    assert_eq!(seen(&after("Éclair-Café o'clock", &["e", "Ç"])).word, "éc____-c__é _'c__c_");
    assert_eq!(seen(&after("straße", &["s"])).word, "s_____");
    assert_eq!(seen(&after("ёж и йод", &["е", "и"])).word, "ё_ и ___");
    assert_eq!(seen(&after("一心一意", &["一"])).word, "一_一_");
    assert_eq!(seen(&after("हिन्दी", &["ह"])).word, "हि__");
}

#[test]
fn the_seventh_miss_loses_and_tells_the_word() {
    let mut game = after("cat", &["b", "d", "e", "dog", "f", "g"]);
    assert_eq!((game.outcome(), seen(&game).misses, seen(&game).answer), (None, 6, None));
    play(&mut game, "h").unwrap();
    assert_eq!((game.outcome(), seen(&game).answer.as_deref()), (Some(Outcome::Lost), Some("cat")));
}

#[test]
fn the_whole_word_wins_without_its_accents_or_punctuation() {
    assert_eq!(after("Crème-brûlée", &["CREME BRULEE"]).outcome(), Some(Outcome::Won));
    assert_eq!(after("a-ha", &["a", "h"]).outcome(), Some(Outcome::Won));
}

#[test]
fn slips_cost_nothing_and_say_why() {
    let mut game = after("café", &["e", "z", "cake"]);
    let before = game.clone();
    for (text, why) in [
        ("É", "already tried E"),
        ("z", "already tried Z"),
        ("Cake", "already tried CAKE"),
        ("7", "not a letter"),
        ("-", "not a letter"),
        ("a1", "neither"),
        ("ж", "alphabet"),
        ("/clue", "no clue"),
    ] {
        assert!(play(&mut game, text).unwrap_err().contains(why), "{text}");
    }
    assert_eq!(game, before);
}

#[test]
fn a_clue_never_holds_its_word() {
    assert_eq!(without_giveaways("Someone who bakes; a Baker's dozen", "baker"), "Someone who …; a …'s dozen");
    assert_eq!(without_giveaways("a coat for the rain", "raincoat"), "a … for the …");
    assert_eq!(without_giveaways("cats catch mice", "cat"), "… catch mice");
    assert_eq!(without_giveaways("比喻画蛇添足的事", "画蛇添足"), "比喻…的事");
    for (word, definition) in TOPICS.iter().flat_map(Topic::words) {
        let clue = without_giveaways(definition, word);
        assert!(!clue.split(' ').any(|it| it == word) && clue.contains(char::is_alphabetic), "{word}: {clue}");
    }
}

#[test]
fn there_are_eight_drawings_and_only_the_last_miss_completes_one() {
    for gallows in [Gallows::Small, Gallows::Medium, Gallows::Large] {
        let drawings: BTreeSet<_> =
            (0..8).map(Figure::Stage).chain([Figure::Freed]).map(|it| gallows.lines(it)).collect();
        assert_eq!(drawings.len(), 9);
        assert!(drawings.iter().all(|lines| lines.len() as i32 == gallows.size().height));
    }
    let stages = |most| (0..=most).map(|misses| Figure::after(misses, most)).collect::<Vec<_>>();
    assert_eq!(stages(7), [0, 1, 2, 3, 4, 5, 6, 7].map(Figure::Stage));
    assert_eq!(stages(9), [0, 1, 2, 3, 4, 4, 5, 6, 6, 7].map(Figure::Stage));
    assert_eq!(stages(2), [0, 4, 7].map(Figure::Stage));
}

#[test]
fn bad_options_are_refused_with_their_cause() {
    let fault = |options: &[(&str, &str)]| start::<Hangman>(options, 1).unwrap_err();
    assert!(matches!(fault(&[("answer", "r2d2")]), SetupError::Usage(why) if why.contains("--answer")));
    with_list("a\nb\n", |path| {
        assert_eq!(
            fault(&[("words", path)]),
            SetupError::Failure(format!("{path}: it has no word of two letters or more"))
        );
        assert!(matches!(fault(&[("words", path), ("topic", "food")]), SetupError::Usage(_)));
    });
}

#[test]
fn a_save_outlives_its_list_and_even_the_copy() {
    let blobs = MemoryBlobStore::default();
    let mut game = with_list("x\n404\nniño,a child\n", |path| session(path, SeedSource::Seed(1), &blobs));
    assert_eq!(game.take_log()[0], "Skipped 2 unusable lines of your list.");
    game.play("n").unwrap();
    let text = game.snapshot().into_text().unwrap();
    for (blobs, hint) in [(&blobs, "Only one word"), (&MemoryBlobStore::default(), "No word")] {
        let mut resumed = Registered::<Hangman>::NEW.load(&text, blobs).unwrap();
        assert!(resumed.hint(&Thinking::default()).unwrap().why.starts_with(hint));
        resumed.play("/clue").unwrap();
        assert_eq!(
            (&resumed.view().json()["word"], &resumed.view().json()["clue"]),
            (&"n_ñ_".into(), &"a child".into())
        );
    }
}

#[test]
fn a_friends_word_is_not_said_to_be_from_a_list_that_lacks_it() {
    let title = |answer| {
        let game: Hangman = with_list("cat\ndog", |path| start(&[("words", path), ("answer", answer)], 1).unwrap());
        game.source.title()
    };
    assert_eq!([title("dog"), title("otter")], ["Your list", "A friend's word"]);
}

#[test]
fn a_short_list_is_played_through_before_a_word_comes_again() {
    let blobs = MemoryBlobStore::default();
    let blanks = |path: &str| session(path, SeedSource::Random, &blobs).view().json()["word"].to_string();
    let played: Vec<String> = with_list("ox\ncat\nbird\nhorse\n", |path| (0..8).map(|_| blanks(path)).collect());
    assert_eq!(played.chunks(4).map(|round| BTreeSet::from_iter(round).len()).collect::<Vec<_>>(), [4, 4]);
}

#[test]
fn seeds_give_the_same_words_and_saves_for_ever() {
    let word = |topic, seed| start::<Hangman>(&[("topic", topic)], seed).unwrap().answer.0;
    assert_eq!(
        [word("any", 1), word("any", 20_270_101), word("food", 2), word("common", 3)],
        ["dressing gown", "editor", "mozzarella", "canteen"]
    );
    insta::assert_snapshot!(ron::to_string(&after("otter", &["t", "voter", "/clue"])).unwrap());
}

#[test]
fn the_whole_word_is_typed_after_enter_and_a_wrong_length_is_not_sent() {
    let mut game = TestScreen::new::<Hangman>(&[("answer", "sea lion")], 1);
    game.press("e z x Ctrl-D Enter s e a l Enter Backspace");
    insta::assert_snapshot!(game.picture());
    game.input(RawInput::Paste("lion\n".into()));
    game.press("Enter");
    assert_eq!(game.session().outcome(), Some(Outcome::Won));
}

#[test]
fn a_slip_is_explained_on_the_board_until_the_next_key() {
    let mut game = TestScreen::new::<Hangman>(&[("answer", "otter")], 1);
    game.press("e e");
    assert!(game.picture().contains("You have already tried E."));
    game.press("t");
    assert!(!game.picture().contains("already"));
}

#[test]
fn the_coach_looks_past_the_commonest_letter_and_judges_by_the_same_measure() {
    let mut game: Hangman =
        with_list("ate\nbog\nneg\nten\ntog\ntot", |path| start(&[("words", path), ("misses", "2")], 1).unwrap());
    let (mut coach, thinking, before) = (HangmanCoach::default(), Thinking::default(), seen(&game));
    let greedy = coach.advise(&before, &Thinking::new(Effort::Fast)).unwrap().moves.remove(0);
    let advice = coach.advise(&before, &thinking).unwrap();
    assert!(advice.moves[0] != greedy && advice.why.contains("best chance"), "{advice:?}");
    game.apply(&greedy).unwrap();
    let verdict = coach.judge(&before, &greedy, &seen(&game), &thinking).unwrap();
    assert!(verdict.best == advice.moves[0] && verdict.cost > 0.1, "{verdict:?}");
    assert!(coach.judge(&before, &advice.moves[0], &seen(&game), &thinking).unwrap().cost < 1e-9);
}

#[test]
fn a_long_shot_that_comes_off_is_luck() {
    let mut game: Hangman =
        with_list("cat\ncot\ncut\ncub\n", |path| start(&[("words", path), ("answer", "cub")], 1).unwrap());
    let (before, played) = (seen(&game), Move::Word("cub".into()));
    game.apply(&played).unwrap();
    let verdict = HangmanCoach::default().judge(&before, &played, &seen(&game), &Thinking::default()).unwrap();
    assert_eq!((verdict.luck, verdict.why.as_str()), (Some(Luck::Good), "CUB was one of 4 words that fitted."));
}

/// Counts the fewest words that can be lost, by trying every letter at every turn.
fn fewest_losses(words: &[Vec<char>], letters: &[char], lives: usize) -> usize {
    let after = |letter: &char| {
        let rest: Vec<char> = letters.iter().copied().filter(|it| it != letter).collect();
        let places = |word: &Vec<char>| word.iter().map(|it| it == letter).collect::<Vec<_>>();
        let outcome = |shown: Vec<bool>| {
            let alike: Vec<_> = words.iter().filter(|word| places(word) == shown).cloned().collect();
            fewest_losses(&alike, &rest, lives - usize::from(!shown.contains(&true)))
        };
        words.iter().map(places).collect::<BTreeSet<_>>().into_iter().map(outcome).sum()
    };
    match (lives, words.len()) {
        (0, all) => all,
        (_, 1) => 0,
        _ => letters.iter().map(after).min().unwrap(),
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases(60))]

    #[test]
    fn the_search_finds_the_optimum_of_a_small_alphabet(list in prop::collection::btree_set("[a-e]{2}", 1..14), lives in 1..4_usize) {
        let words: Vec<Vec<char>> = list.iter().map(|word| word.chars().collect()).collect();
        let (best, _) = choose(&words, lives, None, &Thinking::default()).unwrap();
        prop_assert_eq!(best.losses, fewest_losses(&words, &['a', 'b', 'c', 'd', 'e'], lives));
    }

    #[test]
    fn guessing_its_own_letters_wins_any_word(answer in "[a-zéßж狼]{2,6}([ '-][A-ZÑ]{1,5})?") {
        let mut game = after(&answer, &[]);
        for key in BTreeSet::from_iter(game.letters().keys(&game.answer)) {
            prop_assert_eq!(game.view(Viewer::Public).answer, None);
            prop_assert_eq!(play(&mut game, &key.to_string()), Ok(()));
        }
        prop_assert_eq!((game.outcome(), seen(&game).word), (Some(Outcome::Won), answer.to_lowercase()));
    }
}

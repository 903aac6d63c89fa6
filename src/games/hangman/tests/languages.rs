//! Letters in other languages.

use super::*;

fn in_language(code: &str, answer: &str, moves: &[&str]) -> Hangman {
    let mut game = start(&[("words-lang", code), ("answer", answer)], 1).unwrap();
    for text in moves {
        play(&mut game, text).unwrap();
    }
    assert_eq!(Hangman::validate(&game), Ok(()));
    game
}

#[test]
fn the_language_decides_what_a_letter_reveals() {
    for (code, answer, moves, word, misses) in [
        ("fi", "kesä", &["a"][..], "____", 1),
        ("fi", "kesä", &["Ä"], "___ä", 0),
        ("es", "añón", &["n", "o"], "__ón", 0),
        ("fr", "cœur", &["É"], "__e__", 0),
        ("de", "größe", &["ß", "o"], "___ss_", 1),
        ("tr", "IŞIK", &["I", "İ"], "ı_ı_", 1),
        ("ru", "полёт", &["е"], "___ё_", 0),
        ("he", "שלום", &["מ"], "___ם", 0),
        ("auto", "שלום", &["מ"], "___ם", 0),
        ("ko", "한국 과", &["ㄱ", "ㅏ"], "_ㅏ_ㄱ_ㄱ ㄱ_ㅏ", 0),
    ] {
        let view = seen(&in_language(code, answer, moves));
        assert_eq!((view.word.as_str(), view.misses), (word, misses), "{answer}");
    }
}

#[test]
fn the_whole_word_wins_in_any_of_its_spellings_and_ends_in_the_lists() {
    for (code, answer, typed) in
        [("de", "größe", "GRÖSSE"), ("tr", "ışık", "IŞIK"), ("fr", "cœur", "coeur"), ("ko", "물", "물")]
    {
        let game = in_language(code, answer, &[typed]);
        assert_eq!((game.outcome(), seen(&game).answer.as_deref()), (Some(Outcome::Won), Some(answer)));
    }
}

#[test]
fn a_korean_syllable_is_not_a_letter_and_costs_nothing() {
    let mut game = in_language("ko", "한글", &[]);
    assert_eq!(play(&mut game, "한"), Err("한 is made of ㅎ, ㅏ, ㄴ. Guess one at a time.".into()));
    assert_eq!((seen(&game).misses, seen(&game).syllables), (0, vec![3, 3]));
}

#[test]
fn a_save_from_before_languages_keeps_its_marks() {
    let mut old = Hangman { language: crate::words::Alphabet::NONE, ..in_language("auto", "שלום", &[]) };
    old.apply(&Hangman::parse("מ").unwrap()).unwrap();
    old.apply(&Hangman::parse("ם").unwrap()).unwrap();
    assert_eq!((seen(&old).word.as_str(), seen(&old).misses), ("___ם", 1));
}

#[test]
fn the_coach_plays_by_the_same_letters() {
    for (code, list) in [("ko", "한글\n학교\n사과\n닭"), ("de", "größe\nmaße\nmasse\ngrüne"), ("tr", "IŞIK\nİYİ\nşiir")]
    {
        for seed in 0..4 {
            let mut game: Hangman =
                with_list(list, |path| start(&[("words", path), ("words-lang", code)], seed).unwrap());
            while let Some(advice) = HangmanCoach::default().advise(&seen(&game), &Thinking::default()) {
                assert!(!advice.why.starts_with("No word"), "{advice:?}");
                play(&mut game, &advice.moves[0].to_string()).unwrap();
            }
            assert_eq!(game.outcome(), Some(Outcome::Won));
        }
    }
}

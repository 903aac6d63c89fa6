use super::{List, game, guess, last_row, played, view};
use crate::engine::Game;
use crate::games::wordle::coach::WordleCoach;
use crate::games::wordle::rules::Wordle;
use crate::rules::{Coach, Rules, Thinking};

#[test]
fn each_language_marks_its_own_letters() {
    for (language, answer, typed, marks) in [
        ("fr", "fièvre", "fievre", "GGGGGG"),
        ("fr", "cœur", "coeur", "GGGGG"),
        ("fr", "élève", "eeeee", "G-G-G"),
        ("es", "señor", "senor", "GG-GG"),
        ("es", "árbol", "ARBOL", "GGGGG"),
        ("de", "größe", "GRÖSSE", "GGGGGG"),
        ("de", "größe", "grosse", "GG-GGG"),
        ("fi", "kesä", "kesa", "GGG-"),
        ("tr", "ışık", "IŞIK", "GGGG"),
        ("tr", "ışık", "işik", "-G-G"),
        ("tr", "iyi", "İYİ", "GGG"),
        ("el", "δρόμος", "ΔΡΟΜΟΣ", "GGGGGG"),
        ("ru", "полёт", "полет", "GGGGG"),
        ("ru", "мой", "мои", "GG-"),
        ("he", "שלום", "מלכה", "YG--"),
        ("pl", "żółć", "zolc", "----"),
        ("sv", "åska", "aska", "-GGG"),
        ("none", "שלום", "מלכה", "YG--"),
        ("none", "fièvre", "fievre", "GG-GGG"),
    ] {
        let list = List::of(answer);
        let from_list = [("words", list.path()), ("words-lang", language), ("any-word", "")];
        let from_friend = [("answer", answer), ("words-lang", language)];
        assert_eq!(last_row(&played(&from_friend, typed))["marks"], marks, "{language} {typed}");
        if language != "none" {
            assert_eq!(last_row(&played(&from_list, typed))["marks"], marks, "{language} {typed}");
        }
    }
}

#[test]
fn the_board_shows_the_lists_spelling_and_at_the_end_the_answers() {
    let list = List::of("cote côté fête");
    let game = played(&[("words", list.path()), ("words-lang", "fr"), ("answer", "côté")], "fete cote");
    assert_eq!(game.guesses, ["fête", "côté"]);
    assert_eq!(Wordle::ending(&view(&game), game.outcome().unwrap()).headline, "CÔTÉ in 2 tries");
}

#[test]
fn with_no_language_a_word_typed_without_accents_is_the_one_that_fits() {
    let list = List::of("fièvre pêcher pécher rivage");
    let mut game = game(&[("words", list.path()), ("answer", "fièvre")]);
    assert_eq!(guess(&mut game, "pecher").unwrap_err(), "PECHER is not in the word list.");
    assert_eq!(guess(&mut game, "FIEVRE"), Ok(()));
    assert!(view(&game).is_solved());
}

#[test]
fn a_dictionary_states_its_language_and_accepts_inflected_forms() {
    let folder = tempfile::tempdir().unwrap();
    let dictionary = folder.path().join("es_ES.dic");
    std::fs::write(&dictionary, "3\nárbol\nseñor\ngato/S\n").unwrap();
    std::fs::write(folder.path().join("es_ES.aff"), "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n").unwrap();
    let mut game = played(&[("words", dictionary.to_str().unwrap()), ("answer", "árbol")], "gatos");
    assert_eq!(guess(&mut game, "gatas").unwrap_err(), "GATAS is not in the word list.");
    assert!(guess(&mut game, "arbol").is_ok() && view(&game).is_solved());
}

#[test]
fn hard_mode_the_coach_and_the_review_use_the_same_letters() {
    let list = List::of("fièvre lièvre rivage mièvre");
    let options = [("words", list.path()), ("words-lang", "fr"), ("answer", "lièvre"), ("hard", "")];
    let (before, mut game) = (view(&game(&options)), played(&options, "fievre"));
    assert_eq!(guess(&mut game, "rivage").unwrap_err(), "Keep E in place 3.");
    let advice = WordleCoach::default().advise(&view(&game), &Thinking::default()).unwrap();
    assert!(advice.why.ends_with("Still possible: LIÈVRE, MIÈVRE."), "{}", advice.why);
    let verdict = WordleCoach::default().judge(&before, &"fièvre".into(), &view(&game), &Thinking::default());
    assert!(verdict.unwrap().why.starts_with("FIÈVRE left 2 of 4 words"));
}

#[test]
fn an_old_save_keeps_the_marks_that_it_had() {
    for (options, typed, marks) in [
        (&[("answer", "שלום")][..], "מלכה", "-G--"),
        (&[("answer", "σοφος")], "οσσος", "YY-GG"),
        (&[("answer", "对牛弹琴"), ("idioms", "")], "對牛彈琴", "-G-G"),
    ] {
        let saved = ron::to_string(&game(options)).unwrap();
        let mut old: Wordle = ron::from_str(&saved.replace(",joins_variants:true", "")).unwrap();
        old.apply(&typed.into()).unwrap();
        assert_eq!(last_row(&old)["marks"], marks);
    }
}

use proptest::prelude::*;

use super::*;

fn alphabet(code: &str) -> Alphabet {
    code.parse().unwrap()
}

fn folded(code: &str, typed: &str) -> String {
    alphabet(code).fold(&alphabet(code).normalise(typed)).into_owned()
}

#[test]
fn each_language_has_its_own_idea_of_one_letter() {
    for (code, typed, letters) in [
        ("fr", "Fièvre, cœur, ÇA", "fievre, coeur, ca"),
        ("es", "señor árbol pingüino", "señor arbol pinguino"),
        ("de", "größe GRÖSSE café", "grösse grösse cafe"),
        ("fi", "kesä", "kesä"),
        ("tr", "IŞIK İyi kâğıt", "ışık iyi kağıt"),
        ("el", "δρόμος ΔΡΟΜΟΣ", "δρομοσ δρομοσ"),
        ("ru", "полёт мой", "полет мой"),
        ("he", "שָׁלוֹם", "שלומ"),
        ("pl", "żółć café", "żółć cafe"),
        ("sv", "åäö idé müsli", "åäö ide mysli"),
        ("da", "æble ø", "æble ø"),
        ("no", "blåbær", "blåbær"),
        ("cs", "příliš", "přiliš"),
        ("vi", "Việt đường", "viêt đương"),
        ("az", "IŞIQ ə", "ışıq ə"),
        ("mt", "ħobż", "ħobż"),
        ("ko", "한글", "한글"),
        ("ja", "メガネ", "めかね"),
        ("hi", "किताब", "किताब"),
        ("none", "fièvre cœur δρόμος שלום", "fièvre cœur δρόμοσ שלומ"),
    ] {
        assert_eq!(folded(code, typed), letters, "{code}");
    }
}

#[test]
fn keyboards_agree_with_dictionary_order_except_in_german() {
    for known in LANGUAGES.iter().filter(|known| known.code != "de") {
        let letters: Vec<char> = known.keyboard.chars().filter(|&letter| letter != ' ').collect();
        let keys: BTreeSet<Vec<u8>> = Collation::with(known.code.parse().unwrap(), |collation| {
            letters.iter().map(|letter| collation.sort_key(&letter.to_string())).collect()
        });
        assert_eq!(keys.len(), letters.len(), "{}", known.code);
    }
}

#[test]
fn tiles_keep_the_spelling_and_split_ligatures() {
    let tiles = alphabet("fr").tiles("œillé");
    assert_eq!(tiles.iter().map(|tile| &*tile.letter).collect::<Vec<_>>(), ["o", "e", "i", "l", "l", "e"]);
    assert_eq!(tiles.iter().map(|tile| &*tile.spelling).collect::<Vec<_>>(), ["o", "e", "i", "l", "l", "é"]);
}

#[test]
fn capitals_follow_the_language() {
    assert_eq!(alphabet("tr").capitals("işık"), "İŞIK");
    assert_eq!(alphabet("de").capitals("größe"), "GRÖßE");
    assert_eq!(Alphabet::NONE.capitals("île"), "ÎLE");
    assert_eq!([unaccented("größe"), unaccented("ışık"), unaccented("señor")], ["grosse", "isik", "senor"]);
}

#[test]
fn a_keyboard_is_the_usual_one_or_in_the_order_of_the_alphabet() {
    let rows = |code, used: &str| alphabet(code).keyboard(used.chars(), KeyboardLayout::Qwerty).map(String::from_iter);
    assert_eq!(rows("fr", "abc"), ["azertyuiop", "qsdfghjklm", "wxcvbn"]);
    assert_eq!(rows("none", "añ"), ["qwertyuiop", "asdfghjklñ", "zxcvbnm"]);
    assert_eq!(rows("none", "мир")[0], "йцукенгшщзхъ");
    assert_eq!(rows("hy", "գաբ"), ["աբգ", "", ""]);
    assert_eq!(rows("lt", "ažšč"), ["qwertyuiopč", "asdfghjklš", "zxcvbnmž"]);
}

#[test]
fn a_language_is_named_in_several_ways() {
    assert!(["pt", "PT", "pt_BR", "pt-br", "Portuguese"].iter().all(|name| alphabet(name).is("pt")));
    assert!(["", "klingon", "f", "12"].iter().all(|name| name.parse::<Alphabet>().is_err()));
    assert_eq!(ron::from_str::<Alphabet>(&ron::to_string(&alphabet("tr")).unwrap()), Ok(alphabet("tr")));
}

proptest! {
    #![proptest_config(crate::seeded_cases(200))]

    #[test]
    fn folding_twice_changes_nothing(word in "[a-zà-žά-ώа-яא-תぁ-ん]{1,8}", index in 0..LANGUAGES.len()) {
        let alphabet = alphabet(LANGUAGES[index].code);
        let once = alphabet.fold(&alphabet.normalise(&word)).into_owned();
        prop_assert_eq!(alphabet.fold(&once), once.as_str());
    }
}

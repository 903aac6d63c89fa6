//! The kinds of list that are really published: dictionaries, decks, school lists and games' sources.

use std::fs;

use super::super::report::SkipReason::{self, NoWord, NotLetters, Repeated, Title, TooLong};
use super::super::{Format, ListFile, Notice};
use super::*;

/// Writes a list as `word=meaning` with a slash between entries.
fn glossary(text: &str) -> String {
    let entry = |it: &crate::words::Entry| format!("{}={}", it.word, it.definition.as_deref().unwrap_or_default());
    read(text).entries.iter().map(entry).collect::<Vec<_>>().join("/")
}

fn skipped(list: &WordList) -> Vec<(usize, &str, SkipReason)> {
    list.skipped_lines.iter().map(|line| (line.number, line.text.as_str(), line.reason)).collect()
}

/// Reads a dictionary, and then again from its bundle alone, as a resumed game does.
fn dictionary(name: &str, rules: &[u8], stems: &[u8]) -> WordList {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(path.with_extension("aff"), rules).unwrap();
    let file = ListFile::inspect(&path, stems);
    drop(folder);
    let bundle = file.bundle.unwrap();
    let again = ListFile::inspect(&path, &bundle);
    assert_eq!((again.bundle, again.alphabet), (None, file.alphabet));
    WordList::parse(&bundle, file.alphabet).unwrap()
}

#[test]
fn a_dictionary_alone_gives_its_stems_without_names() {
    let list = read("5\nnavire/X.\nroute/S. po:nom is:fem\nusine po:nom\nLyon\nplage/S.()\tpo:nom\n");
    assert_eq!(list.entries.iter().map(|it| &it.word).collect::<Vec<_>>(), ["navire", "route", "usine", "plage"]);
    assert!(list.entries.iter().all(|entry| entry.definition.is_none()));
    assert_eq!((skipped(&list), list.skipped), (vec![(5, "Lyon", SkipReason::Name)], 0));
    assert_eq!((list.format, list.assumptions), (Format::Hunspell, vec![Notice::NoAffixes]));
}

#[test]
fn a_dictionarys_rules_give_its_encoding_and_its_inflected_forms() {
    let rules = b"SET ISO8859-15\nNOSUGGEST !\nNEEDAFFIX ?\nONLYINCOMPOUND c\nSFX \xe9 Y 1\nSFX \xe9 0 s .\n";
    let list = dictionary("fr_FR.dic", rules, b"5\nfi\xe8vre/\xe9\nc\xbdur/\xe9\nzut/!\nchev/?\xe9\nanti/c\n");
    assert_eq!(list.entries.iter().map(|it| &it.word).collect::<Vec<_>>(), ["fièvre", "cœur"]);
    assert!(list.alphabet.is("fr") && list.encoding == "ISO-8859-15");
    let found =
        ["FIEVRE", "fievres", "coeurs", "zut", "zuts", "chev"].map(|typed| list.find(typed).unwrap_or_default());
    assert_eq!(found, ["fièvre", "fièvres", "cœurs", "zut", "", ""]);
}

#[test]
fn german_nouns_are_answers_although_they_have_capitals() {
    let list = dictionary(
        "de_DE.dic",
        "SET UTF-8\nSFX N Y 1\nSFX N 0 n .\n".as_bytes(),
        "2\n\tA note\nGröße/N\nADAC\n".as_bytes(),
    );
    assert_eq!(list.entries.iter().map(|it| &it.word).collect::<Vec<_>>(), ["größe"]);
    assert_eq!([list.find("GRÖSSEN"), list.find("grossen")], [Some("größen".into()), None]);
}

#[test]
fn a_list_states_its_language_only_where_that_is_sure() {
    let language = |name: &str, text: &str| ListFile::inspect(name.as_ref(), text.as_bytes()).alphabet.to_string();
    let names = ["es.dic", "de_DE_frami.dic", "pt_BR.txt", "/usr/share/dict/ngerman", "french.txt", "it.csv", "my.dic"];
    assert_eq!(names.map(|name| language(name, "word")), ["es", "de", "pt", "de", "none", "none", "none"]);
    assert_eq!(language("list.json", r#"{"name": "Turkish", "bcp47": "tr-TR", "words": ["ışık"]}"#), "tr");
}

#[test]
fn with_no_language_a_word_without_its_accents_is_found_if_only_one_fits() {
    let list = read("fièvre\ncôte\ncôté\nışık\nδρόμος");
    let found = ["Fievre", "cote", "côté", "ISIK", "ΔΡΟΜΟΣ"].map(|typed| list.find(typed).unwrap_or_default());
    assert_eq!(found, ["fièvre", "", "côté", "ışık", "δρόμος"]);
    let found = ["IŞIK", "fiévre", "cotê"].map(|typed| list.find(typed).unwrap_or_default());
    assert_eq!(found, ["ışık", "", ""], "an accent may be left out, but not added or changed");
    assert_eq!(read("größe").find("GRÖSSE").unwrap(), "größe");
    let turkish = WordList::parse("IŞIK\nİYİ".as_bytes(), "tr".parse().unwrap()).unwrap();
    assert_eq!([turkish.find("ışık"), turkish.find("işik")], [Some("ışık".into()), None]);
}

#[test]
fn a_typing_trainers_dictionary_keeps_every_sense() {
    let text = r#"[{"name": "kettle", "trans": ["n. 水壶", "n. 锅"], "usphone": "'kɛtl"},
        {"headWord": "spoon", "content": {"word": {"trans": [{"tranCn": "勺", "pos": "n"}]}}},
        {"word": "fork", "translations": [{"translation": "叉", "type": "n"}]}]"#;
    assert_eq!(glossary(text), "kettle=n. 水壶; n. 锅/spoon=勺/fork=叉");
}

#[test]
fn a_school_list_loses_its_title_headings_and_phonetics() {
    let text = "八年级单词\n(共 6 词)\n\nK\n\nkettle [,ketl] n.水壶，锅;壶\nkite n.风筝\nUnit 2\n*spoon /spuːn/ n. 1. 勺 2. 匙\n\
        mend[mend] vt.修补\nice cream 英 [aɪs] 美 [aɪs] n.冰淇淋\nfork叉子\n";
    assert_eq!(
        glossary(text),
        "kettle=n.水壶，锅;壶/kite=n.风筝/spoon=n. 1. 勺 2. 匙/mend=vt.修补/ice cream=n.冰淇淋/fork=叉子"
    );
    assert_eq!(skipped(&read(text)).iter().map(|it| it.0).collect::<Vec<_>>(), [1, 2, 4, 8]);
    assert_eq!(glossary("word,ipa,meaning\nkite,kaɪt,a toy"), "kite=a toy");
    assert_eq!(glossary("kite\tkaɪt\ta toy\nmend\t/mend/\tto fix"), "kite=a toy/mend=to fix");
    assert_eq!(glossary("kite n. a toy, with string\nmend v. to fix"), "kite=n. a toy, with string/mend=v. to fix");
}

#[test]
fn meanings_may_stand_under_their_words() {
    for text in [
        "kite\nn. 风筝\n\nspoon\nn. 勺\n",
        "词汇表\nkite\nn. 风筝\nspoon\nn. 勺",
        "kite [kaɪt]\nn. 风筝\n————\nspoon\n[spuːn]\nn. 勺\n",
    ] {
        assert_eq!(glossary(text), "kite=n. 风筝/spoon=n. 勺", "{text:?}");
    }
    assert_eq!(
        glossary("kite\na toy that flies\nmend\nto fix, or repair"),
        "kite=a toy that flies/mend=to fix, or repair"
    );
    let pairs = "perro\ndog\n\ngato\ncat\n\npez\nfish\n";
    assert_eq!(
        (glossary(pairs).as_str(), read(pairs).assumptions),
        ("perro=dog/gato=cat/pez=fish", vec![Notice::PairedLines])
    );
    assert_eq!(words("dog\ncat\nfish\n\nred\nblue\n\none\ntwo"), "dog/cat/fish/red/blue/one/two");
}

#[test]
fn an_anki_export_loses_its_html_and_its_other_columns() {
    let text = "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n\
        \"#a1\"\tEs::Casa\t<i>silla</i>\ta chair<br>a saddle&nbsp;[sound:s.mp3]\thome\n\
        b2\tEs::Casa\tmesa\t\"<div style=\"\"color: red\"\">a table</div><img src=\"\"m.jpg\"\">\"\thome\n\
        c3\tEs::Casa\tAbre la {{c1::puerta::door}}.\t\thome\n\
        d4\tEs::Casa\t<img src=x.png>\t\thome\n";
    assert_eq!(glossary(text), "silla=a chair; a saddle/mesa=a table/puerta=Abre la ….");
    assert_eq!(skipped(&read(text)).iter().map(|it| (it.0, it.2)).collect::<Vec<_>>(), [(9, SkipReason::NoWord)]);
    assert_eq!(
        glossary("<b>silla</b>\ta chair&nbsp;<br>a saddle\nmesa\ta table"),
        "silla=a chair; a saddle/mesa=a table"
    );
}

#[test]
fn an_anki_export_may_hold_clozes_or_whole_cards_or_come_from_a_spreadsheet() {
    for header in ["#separator:tab\n#html:true\n", ""] {
        assert_eq!(glossary(&format!("{header}{}", "{{c1::Nebel::fog}} ist grau.\t\n")), "nebel=… ist grau.");
    }
    assert_eq!(glossary("{{c1::Nebel::fog}}\tgrau\n"), "nebel=fog");
    let front = "<div>German::Food</div><b>Brot</b>";
    assert_eq!(glossary(&format!("#html:true\n{front}\t{front}<hr id=answer>bread\n")), "brot=bread");
    assert_eq!(glossary("#separator:tab,,\n#deck column:1,,\nEs::Casa,mesa,a table\n"), "mesa=a table");
}

#[test]
fn a_chinese_list_does_not_give_its_other_spellings_as_the_meaning() {
    let rows = "电脑\t電腦\tdian4nao3\tdiànnǎo\tcomputer\n咖啡\t咖啡\tka1fei1\tkā fēi\tcafé\n";
    assert_eq!(glossary(rows), "电脑=computer/咖啡=café");
}

#[test]
fn the_oddities_of_real_dictionaries_do_not_lose_their_plurals() {
    let list = dictionary("da_DK.dic", b"FLAG num\nSFX 0 Y 1\nSFX 0 0 e .\n", b"2\t1\n\"A/S\"\nhund/0\n");
    assert_eq!((list.format, list.find("hunde")), (Format::Hunspell, Some("hunde".into())));
}

#[test]
fn a_japanese_deck_gives_meanings_and_plays_short_words_by_their_readings() {
    let rows = "雨,あめ,rain,n5\n時計; とけい,とけい,a clock,n5\n～枚,～まい,counter for sheets,n5\n勉強 (する),べんきょう,study,n5\n";
    let expected = "あめ=rain/時計=a clock/まい=counter for sheets/勉強=study";
    assert_eq!(glossary(&format!("expression,reading,meaning,tags\n{rows}")), expected);
    assert_eq!(glossary(&rows.replace(",n5", "")), expected);
}

#[test]
fn a_games_source_gives_answers_and_other_guesses() {
    for text in [
        "const lists = {\n\t\"words\": [\"crane\", \"slate\"],\n\t\"valid\": [\"aahed\", \"crane\", \"zymic\"]\n};\nexport default lists;",
        "// Don't edit [this]\nexport const VALID_GUESSES: string[] = [\n  'aahed', // odd\n  'zymic',\n]\nexport const WORDS = new Set(['crane', 'slate'])",
        "ANSWERS = [\n  'crane',  # it's good\n  'slate',\n]\nWORDS = ['aahed', 'zymic']\n",
        "var La=[\"crane\",\"slate\"],Ta=[\"aahed\",\"zymic\",\"slate\"];function f(a){return a[0]}",
        r#"{"allowed": ["aahed", "zymic"], "solutions": ["crane", "slate"]}"#,
    ] {
        assert_eq!(
            (words(text).as_str(), read(text).guesses),
            ("crane/slate", vec!["aahed".into(), "zymic".into()]),
            "{text}"
        );
    }
    assert_eq!(glossary("export default [{word: 'kite', hint: 'a toy'}];"), "kite=a toy");
    assert_eq!(glossary("const clues = {kite: 'a toy'};"), "kite=a toy");
    assert_eq!(glossary("['kite', 'mend']"), "kite=/mend=");
    assert_eq!(glossary("kite = [kaɪt] a toy\nmend = [mend] to fix"), "kite=a toy/mend=to fix");
}

#[test]
fn every_skipped_line_has_its_number_and_reason() {
    let list = read(&format!("word\n\nkite\n# note\n404\n\n\nr2d2\nKite\n{}\n", "a".repeat(61)));
    let reasons = skipped(&list).into_iter().map(|(number, _, reason)| (number, reason)).collect::<Vec<_>>();
    assert_eq!(reasons, [(1, Title), (5, NoWord), (8, NotLetters), (9, Repeated), (10, TooLong)]);
}

#[test]
fn a_list_beyond_the_limit_and_a_file_of_rules_are_refused() {
    assert_eq!([2, 3].map(|most| super::super::check_length("a\n\nb\nc\n", most)), [Err(ListError::TooLong), Ok(())]);
    assert_eq!(WordList::parse(b"SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n", Alphabet::NONE), Err(ListError::AffixFile));
}

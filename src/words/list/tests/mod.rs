use proptest::prelude::*;

use super::{ListError, WordList};
use crate::words::Alphabet;

mod published;

fn read(text: &str) -> WordList {
    WordList::parse(text.as_bytes(), Alphabet::NONE).unwrap_or_else(|why| panic!("{text:?}: {why}"))
}

fn words(text: &str) -> String {
    read(text).entries.iter().map(|entry| entry.word.as_str()).collect::<Vec<_>>().join("/")
}

#[test]
fn every_form_of_a_plain_list_reads_alike() {
    for text in [
        "melon\napple\ncafés\n",
        "\u{feff}MELON\r\n\r\n# don't \"quote\" me, please\r\n Apple\u{a0}\r\nmelon\r\nCAFE\u{301}S",
        "Melon\n\napple\ncafés # drinks\napple\n",
        "melon\rapple\r\tcafés\t\r",
        "Word\nmelon\napple\ncafés",
        "Spelling list\nmelon\napple\ncafés",
        "Fruits\n======\nmelon\napple\ncafés",
        "Week 3\nClass of Ms Green\n\nwords\nmelon\napple\ncafés",
        "Fruit:\n1. melon\n2. apple\n3) cafés",
        "[Food and drink]\n- melon\n- apple\n- cafés",
        "melon,\"1,200\"\napple,30\ncafés,2\n",
        "token;seen\nmelon;1,5\napple;3\ncafés;2\n",
        "1\tmelon\n2\tapple\n3\tcafés",
        "melon 120\napple 30\ncafés 2",
        "melon,,\n,,\n\"apple\",,\ncafés,,",
        "melon, apple, cafés",
        "Details,Values\nword,count\nmelon,1.2E+03\napple,3\ncafés,2\nTotal,1205",
        "```json\n[\"melon\", \"apple\", \"cafés\"]\n```\n",
        r#"["Melon", " apple", "caf\u00e9s"]"#,
        r#"{"title": "Week 3", "words": ["melon", "apple", "cafés"]}"#,
        r#"{"melon": 3, "apple": 2, "cafés": null}"#,
        "// fruit\n[\"melon\", /* and */ \"apple\", \"cafés\",]",
        r#"WordList(words: ["melon", "apple", "cafés"])"#,
    ] {
        assert_eq!((read(text).entries, read(text).skipped), (read("melon\napple\ncafés").entries, 0), "{text:?}");
    }
}

#[test]
fn every_form_of_a_glossary_reads_alike() {
    let clean = read("melon\tbig, sweet\napple\tcrisp");
    assert_eq!(clean.entries[0].definition.as_deref(), Some("big, sweet"));
    for text in [
        "melon,\"big, sweet\"\napple,crisp",
        "melon, big, sweet\napple, crisp",
        "word,definition\nmelon,\"big,\nsweet\"\napple,crisp",
        "sep=;\nFruit;\n;\nWort;Bedeutung\nmelon;big, sweet\napple;crisp",
        "Fruit, for the test\nExported: 2 May\n\nTerm\tMeaning\nmelon\tbig, sweet\napple\tcrisp",
        "My fruit\nmelon;big, sweet;12\napple;crisp;7",
        "id,definition,level,word\n1,\"big, sweet\",easy,melon\n2,crisp,hard,apple",
        "melon - big, sweet\napple: crisp",
        "melon;\"big, sweet\napple;crisp",
        r#"{"melon": "big, sweet", "apple": {"definition": "crisp"}}"#,
        r#"[{"definition": "big, sweet", "word": "melon"}, {"Word": "apple", "Meaning": "crisp", "n": 1.5}]"#,
        "{\"word\": \"melon\", \"definition\": \"big, sweet\"}\n{\"word\": \"apple\", \"definition\": \"crisp\"}",
        r#"[("melon", "big, sweet"), ("apple", "crisp")]"#,
        "#![enable(implicit_some)]\n[(word: \"melon\", definition: Some(\"big, sweet\")), Entry(word: \"apple\", clue: \"crisp\")]",
    ] {
        assert_eq!((&read(text).entries, read(text).skipped), (&clean.entries, 0), "{text:?}");
    }
}

#[test]
fn a_first_word_is_not_taken_for_a_title_or_a_header() {
    assert_eq!(words("ice cream\napple\nfig\nkiwi\npear"), "ice cream/apple/fig/kiwi/pear");
    assert_eq!(words("New York\nParis\nRome\nOslo\nLisbon"), "new york/paris/rome/oslo/lisbon");
    assert_eq!(words("fig\napple,crisp\nkiwi,green"), "fig/apple/kiwi");
    assert_eq!(words("word,a unit of speech\nverb,a doing word"), "word/verb");
    assert_eq!(words("word,90\nverb,12"), "word/verb");
    assert_eq!(words("big,large\nsad,unhappy\nhint,clue"), "big/sad/hint");
    assert_eq!(words("answer\nword\ndefinition"), "answer/word/definition");
    assert_eq!(words("слово\nкнига"), "слово/книга");
    assert_eq!(words("easy come, easy go\ntime flies\nwait and see"), "easy come, easy go/time flies/wait and see");
}

#[test]
fn chinese_lists_keep_their_meanings() {
    let list = read("单词，释义\napple 苹果\nice cream　冰淇淋\n画蛇添足：多此一举");
    let pairs: Vec<_> = list.entries.iter().map(|it| (it.word.as_str(), it.definition.as_deref().unwrap())).collect();
    assert_eq!(pairs, [("apple", "苹果"), ("ice cream", "冰淇淋"), ("画蛇添足", "多此一举")]);
}

#[test]
fn what_is_not_a_word_is_counted() {
    let list = read("apple\n12345\nb\u{1b}[2Jad\nr2d2\nberry,\u{1b}[31mred\n");
    assert_eq!((list.entries.len(), list.skipped), (2, 3));
    assert_eq!(list.entries[1].definition.as_deref(), Some("?[31mred"));
}

#[test]
fn an_unusable_file_says_why() {
    let fault = |bytes: &[u8]| WordList::parse(bytes, Alphabet::NONE).unwrap_err();
    for empty in ["", " \n# nothing\n", "[]", "{}", "word,definition\n"] {
        assert_eq!(fault(empty.as_bytes()), ListError::Empty, "{empty:?}");
    }
    assert_eq!([fault(b"1\n2\n3"), fault(b"[1, 2]\n[3]")], [ListError::Unusable, ListError::Unusable]);
    assert_eq!([fault(b"PK\x03\x04words"), fault(&[0; 99])], [ListError::NotText, ListError::NotText]);
    assert!(matches!(fault(b"\n[\"apple\",\n\"berry\" \"lemon\"]"), ListError::Malformed { line: 3, .. }));
    assert!(matches!(fault("[".repeat(100_000).as_bytes()), ListError::Malformed { .. }));
}

#[test]
fn english_is_told_from_other_languages() {
    assert!(read("apple\ncafé\nlemon\nmelon\ncat").is_english());
    assert!(!read("pain\nfromage\npomme\nchat\nvoiture\nchien\nmaison").is_english());
}

proptest! {
    #![proptest_config(crate::seeded_cases(200))]

    #[test]
    fn nothing_read_holds_a_control(text in "([a-cé狼 ,;\t\"\n\r#:\\[\\]{}(\u{1b}\u{202e}\u{9b}1.-]|word){0,60}", tail: Vec<u8>) {
        for bytes in [text.as_bytes(), &[text.as_bytes(), &tail].concat()] {
            for entry in WordList::parse(bytes, Alphabet::NONE).map(|list| list.entries).unwrap_or_default() {
                let shown = entry.word + &entry.definition.unwrap_or_default();
                prop_assert_eq!(crate::ui::clean(&shown), shown);
            }
        }
    }

    #[test]
    fn a_clean_list_loses_no_word(list in prop::collection::btree_set("[a-c]{2,6}( [a-c]{3})?", 1..12)) {
        let list = Vec::from_iter(list);
        prop_assert_eq!(words(&list.join("\n")), list.join("/"));
    }
}

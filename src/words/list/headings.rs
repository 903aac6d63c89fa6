//! What people call the columns of a word list, and the keys of its records.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::words::normalise;

const WORD: &str = "word words wordlist vocabulary vocab phrase phrases wort wörter vokabel vokabeln palabra palabras \
    mot mots 单词 词语 词汇 成语";
const MAYBE_WORD: &str = "term terms answer answers entry entries lemma headword name text front idiom solution \
    solutions list items data english spanish french german russian chinese deutsch español français parola palavra \
    слово слова 词 英文 英语 中文 expression kanji hanzi simplified japanese korean 単語 漢字 汉字 단어";
const DEFINITION: &str = "definition definitions def meaning meanings clue hint gloss description explanation \
    translation translations trans tran trancn back bedeutung übersetzung erklärung definición significado traducción \
    définition traduction значение определение перевод 释义 意思 解释 含义 定义 翻译 意味 뜻";
const READING: &str = "reading readings kana furigana hiragana pinyin 拼音 読み 読み方 よみ かな 假名";
const IGNORED: &str =
    "tags tag guid deck audio sound image romaji traditional phonetic phonetics pronunciation ipa 音标";
const OTHER: &str = "count frequency freq rank occurrences id no # notes level anzahl häufigkeit frecuencia fréquence \
    частота 词频 频率 次数 序号";
const LONGEST_BYTES: usize = 40;

/// What a column holds, by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    /// The words. Such a name is taken for a heading even over a single column.
    Word,
    /// The words, under a name that would make a good word for a game too. It is a heading only beside others.
    MaybeWord,
    Definition,
    Reading,
    /// Something that is never part of a definition.
    Ignored,
    Other,
}

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        static BY_NAME: LazyLock<HashMap<&str, Heading>> = LazyLock::new(|| {
            let kinds = [
                (WORD, Heading::Word),
                (MAYBE_WORD, Heading::MaybeWord),
                (DEFINITION, Heading::Definition),
                (READING, Heading::Reading),
                (IGNORED, Heading::Ignored),
                (OTHER, Heading::Other),
            ];
            kinds.into_iter().flat_map(|(names, kind)| names.split(' ').map(move |name| (name, kind))).collect()
        });
        let name = normalise(Some(cell).filter(|cell| cell.len() <= LONGEST_BYTES)?);
        BY_NAME.get(name.trim_end_matches([':', '.', '：'])).copied()
    }
}

/// The places of the parts of an entry in a row or a record, as far as the headings tell.
#[derive(Clone, Debug, Default)]
pub(super) struct Columns {
    pub word: Option<usize>,
    pub definition: Option<usize>,
    pub reading: Option<usize>,
    pub ignored: Vec<usize>,
}

impl Columns {
    pub fn under<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let headings: Vec<Option<Heading>> = names.into_iter().map(Heading::of).collect();
        let places = |kind| (0..).zip(&headings).filter(move |(_, heading)| **heading == Some(kind)).map(|(at, _)| at);
        Self {
            word: places(Heading::Word).chain(places(Heading::MaybeWord)).next(),
            definition: places(Heading::Definition).next(),
            reading: places(Heading::Reading).next(),
            ignored: places(Heading::Ignored).collect(),
        }
    }
}

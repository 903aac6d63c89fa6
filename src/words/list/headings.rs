//! What people call the columns of a word list, and the keys of its records.

use crate::words::normalise;

/// Taken for a heading even over a single column.
const WORD: &str = "word words wordlist vocabulary vocab phrase phrases wort wörter vokabel vokabeln palabra palabras \
    mot mots 单词 词语 词汇 成语";
/// These make good words for a game too, so they are headings only beside other headings.
const MAYBE_WORD: &str = "term terms answer answers entry entries lemma headword name text front idiom solution \
    solutions list items data english spanish french german russian chinese deutsch español français parola palavra \
    слово слова 词 英文 英语 中文";
const DEFINITION: &str = "definition definitions def meaning meanings clue hint gloss description explanation \
    translation back bedeutung übersetzung erklärung definición significado traducción définition traduction \
    значение определение перевод 释义 意思 解释 含义 定义 翻译";
const OTHER: &str = "count frequency freq rank occurrences id no # notes level anzahl häufigkeit frecuencia fréquence \
    частота 词频 频率 次数 序号 拼音";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Word,
    MaybeWord,
    Definition,
    Other,
}

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        let name = normalise(cell);
        let name = name.trim_end_matches([':', '.', '：']);
        let kinds =
            [(WORD, Self::Word), (DEFINITION, Self::Definition), (MAYBE_WORD, Self::MaybeWord), (OTHER, Self::Other)];
        kinds.into_iter().find(|(names, _)| names.split(' ').any(|known| known == name)).map(|(_, kind)| kind)
    }
}

/// Where in a row or a record the word is, and the definition.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Columns {
    pub word: Option<usize>,
    pub definition: Option<usize>,
}

impl Columns {
    pub fn under(headings: &[Option<Heading>]) -> Self {
        let find = |kind| headings.iter().position(|&heading| heading == Some(kind));
        Self { word: find(Heading::Word).or_else(|| find(Heading::MaybeWord)), definition: find(Heading::Definition) }
    }
}

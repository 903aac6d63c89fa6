//! The words that one game may have as its answer and accepts as guesses. None of this is secret.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::idioms;
use super::letters::{Folding, spelling};
use crate::rules::{BlobStore, Fingerprint};
use crate::words::{Alphabet, WordList, english, graphemes};

/// A word list that the player gave. A save holds only its fingerprint.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerList {
    fingerprint: Fingerprint,
    /// The list itself, which is missing if the save came from another machine.
    #[serde(skip)]
    loaded: Option<Arc<LoadedList>>,
}

struct LoadedList {
    list: Arc<WordList>,
    /// The indexes of the entries that fit this game's board.
    usable: Vec<usize>,
    /// Every character in the folded spellings of those entries.
    characters: BTreeSet<char>,
}

impl PlayerList {
    /// Picks out the words of a list that fit the board of `lexicon`.
    pub fn new(fingerprint: Fingerprint, list: Arc<WordList>, lexicon: &Lexicon) -> Self {
        let word = |index: usize| list.entries[index].word.as_str();
        let usable: Vec<usize> = (0..list.entries.len()).filter(|&index| lexicon.fits(word(index))).collect();
        let mut characters = BTreeSet::new();
        for &index in &usable {
            characters.extend(lexicon.folding().fold(word(index)).chars());
        }
        Self { fingerprint, loaded: Some(Arc::new(LoadedList { list, usable, characters })) }
    }

    /// Lists the words that fit the board, in the list's own spelling.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.loaded
            .iter()
            .flat_map(|loaded| loaded.usable.iter().map(|&index| loaded.list.entries[index].word.as_str()))
    }

    fn list(&self) -> Option<&WordList> {
        self.loaded.as_ref().map(|loaded| &*loaded.list)
    }
}

impl PartialEq for PlayerList {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint && self.loaded.is_some() == other.loaded.is_some()
    }
}

impl fmt::Debug for PlayerList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fingerprint.fmt(f)
    }
}

/// The built-in words that a game uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BuiltIn {
    English,
    Idioms,
    /// The game is in some other language, and has only the player's words.
    #[serde(rename = "other")]
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lexicon {
    pub length: usize,
    #[serde(rename = "tongue")]
    pub built_in: BuiltIn,
    /// Whether a guess that is in no list is accepted.
    pub any_word: bool,
    /// The player's answers, which replace the built-in ones.
    pub words: Option<PlayerList>,
    /// More words that the player allows as guesses.
    pub guesses: Option<PlayerList>,
    /// How many entries of `words` cannot be played on this board.
    pub skipped: usize,
    #[serde(default, skip_serializing_if = "Alphabet::is_none")]
    pub alphabet: Alphabet,
    /// Whether Hebrew final forms and traditional Chinese characters are the same letters as their other forms.
    /// They were not in the first release, whose saves lack this.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub joins_variants: bool,
}

impl Lexicon {
    pub fn is_idioms(&self) -> bool {
        self.built_in == BuiltIn::Idioms
    }

    pub fn has_player_lists(&self) -> bool {
        self.player_lists().next().is_some()
    }

    fn player_lists(&self) -> impl Iterator<Item = &PlayerList> {
        self.words.iter().chain(&self.guesses)
    }

    pub fn folding(&self) -> Folding {
        match (self.joins_variants, self.built_in) {
            (false, _) if self.alphabet.is_none() => Folding::Exact,
            (_, BuiltIn::Idioms) => Folding::Simplified,
            _ => Folding::Language(self.alphabet),
        }
    }

    /// Loads the player's lists from the copies that were stored when the game began.
    pub fn load_lists(&mut self, blobs: &dyn BlobStore) {
        let loaded = |own: &Option<PlayerList>| {
            let own = own.as_ref()?;
            let list = WordList::stored(&own.fingerprint, blobs, self.alphabet);
            Some(list.map_or_else(|| own.clone(), |list| PlayerList::new(own.fingerprint.clone(), list, self)))
        };
        (self.words, self.guesses) = (loaded(&self.words), loaded(&self.guesses));
    }

    /// Returns whether one of the player's lists is missing, as when a save comes from another machine.
    pub fn lacks_a_list(&self) -> bool {
        self.player_lists().any(|own| own.loaded.is_none())
    }

    /// Returns translated sentences on what was assumed in reading the player's lists.
    pub fn notices(&self) -> Vec<String> {
        self.player_lists().filter_map(PlayerList::list).flat_map(WordList::notices).collect()
    }

    /// Returns whether a word can be put on the board at all.
    pub fn fits(&self, word: &str) -> bool {
        self.folding().length_of(word) == Some(self.length) && (!self.is_idioms() || idioms::reading(word).is_some())
    }

    /// Returns the spelling under which a typed word is accepted as a guess, or `None` if it is not accepted.
    pub fn look_up(&self, typed: &str) -> Option<String> {
        let word = spelling(typed, self.alphabet);
        let listed = self.player_lists().filter_map(|own| own.list()?.find(typed)).filter(|found| self.fits(found));
        // A list that has the word exactly as typed wins over one that has it with other accents.
        if let Some(found) = listed.min_by_key(|found| *found != word) {
            Some(found)
        } else if self.is_idioms() {
            Some(self.folding().fold(&word).into_owned())
        } else {
            let is_english = self.built_in == BuiltIn::English && english::is_word(&word);
            (is_english || self.any_word || self.lacks_a_list()).then_some(word)
        }
    }

    pub fn answers(&self) -> Vec<&str> {
        match (&self.words, self.built_in) {
            (Some(own), _) => own.words().collect(),
            (None, BuiltIn::English) => english::answers(self.length),
            (None, BuiltIn::Idioms) => idioms::ANSWERS.lines().collect(),
            (None, BuiltIn::Nothing) => Vec::new(),
        }
    }

    /// Returns whether the coach may suggest built-in words. A player who gives both lists has said which words the
    /// game is about, so the coach keeps to those.
    pub fn suggests_built_in_words(&self) -> bool {
        self.built_in == BuiltIn::English && self.player_lists().filter_map(PlayerList::list).count() < 2
    }

    /// Lists what the coach may suggest besides the answers, with repeats.
    pub fn suggestions(&self) -> Vec<&str> {
        let mut words = if self.suggests_built_in_words() { english::guesses(self.length) } else { Vec::new() };
        words.extend(self.guesses.iter().flat_map(PlayerList::words));
        if self.built_in == BuiltIn::English {
            let denied = english::denied(self.length);
            words.retain(|word| denied.binary_search(word).is_err());
        }
        words
    }

    /// Lists the words of the player's lists that fit the board.
    pub fn player_words(&self) -> impl Iterator<Item = &str> {
        self.player_lists().flat_map(PlayerList::words)
    }

    /// Returns every character in the folded spellings of the player's words.
    pub fn player_characters(&self) -> BTreeSet<char> {
        self.player_lists().flat_map(|own| &own.loaded).flat_map(|loaded| loaded.characters.iter().copied()).collect()
    }

    pub fn definition(&self, word: &str) -> Option<String> {
        let in_list = |list: &WordList| list.entries.iter().find(|entry| entry.word == word)?.definition.clone();
        let built_in = || match self.built_in {
            BuiltIn::English => english::definition(word).map(str::to_owned),
            BuiltIn::Idioms => idioms::meaning(&idioms::simplified(word)).map(str::to_owned),
            BuiltIn::Nothing => None,
        };
        self.player_lists().filter_map(PlayerList::list).find_map(in_list).or_else(built_in)
    }

    /// Writes a word or a letter in this language's capitals.
    pub fn capitals(&self, word: &str) -> String {
        self.alphabet.capitals(word)
    }

    /// Returns what each tile of a word shows, in lower case. Accents are kept, and a ligature takes two tiles.
    pub fn tiles(&self, word: &str) -> Vec<String> {
        match self.folding() {
            Folding::Language(alphabet) => alphabet.tiles(word).into_iter().map(|tile| tile.spelling).collect(),
            Folding::Exact | Folding::Simplified => graphemes(word).map(str::to_owned).collect(),
        }
    }
}

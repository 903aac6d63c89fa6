//! The guess that the player is typing: its letters, in the solver its marks, and for an idiom perhaps its pinyin.

use crate::games::wordle::idioms::{is_pinyin, matching_pinyin, reading};
use crate::games::wordle::letters::letters;
use crate::games::wordle::marks::{Mark, Marks};
use crate::games::wordle::refusal::Refusal;
use crate::games::wordle::rules::{Guess, View};

/// How many of the idioms that fit typed pinyin are offered at a time.
pub const CHOICES_PER_PAGE: usize = 6;
/// The letters in four of the longest syllable, `zhuang`, each with a separator.
const MAX_PINYIN: usize = 28;

#[derive(Clone, Default)]
pub struct Draft {
    pub word: String,
    /// The marks typed so far in the solver, from the left.
    pub marks: Vec<Mark>,
    pub pinyin: String,
    /// The idioms that fit `pinyin`, and the index of the one that is selected.
    pub choices: Vec<String>,
    pub selected: usize,
}

impl Draft {
    pub fn of(word: &str) -> Self {
        Self { word: word.to_owned(), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.word.is_empty() && self.pinyin.is_empty()
    }

    /// Returns whether the solver has a whole word, so that what is typed next is its marks.
    pub fn takes_marks(&self, view: &View) -> bool {
        view.solver.is_some() && view.lexicon.fits(&self.word)
    }

    /// Returns the word for the tiles: the selected idiom while pinyin is being typed, and otherwise what was typed.
    pub fn shown_word(&self) -> &str {
        if self.pinyin.is_empty() { &self.word } else { self.choices.get(self.selected).map_or("", String::as_str) }
    }

    /// Returns the index of the first choice on the page that holds the selected one.
    pub fn page_start(&self) -> usize {
        self.selected - self.selected % CHOICES_PER_PAGE
    }

    /// Takes a typed character. The error says why it cannot be used, where that is not obvious.
    pub fn type_in(&mut self, character: char, view: &View) -> Result<(), Refusal> {
        let longer = view.lexicon.alphabet.normalise(&format!("{}{character}", self.word));
        if self.takes_marks(view) && !character.is_whitespace() {
            self.marks.push(Mark::from_sign(character).ok_or(Refusal::NeedsMarks(view.length))?);
            self.marks.truncate(view.length);
        } else if view.lexicon.is_idioms() && reading(&character.to_string()).is_none() {
            self.type_pinyin(character, view)?;
        } else if view.lexicon.folding().length_of(&longer).is_some_and(|length| length <= view.length) {
            *self = Self::of(&longer);
        }
        Ok(())
    }

    /// Takes a key as an input method would: a digit picks an idiom, and anything else adds to the pinyin.
    fn type_pinyin(&mut self, character: char, view: &View) -> Result<(), Refusal> {
        let longer = format!("{}{}", self.pinyin, character.to_lowercase());
        match character.to_digit(10).map(|digit| digit as usize) {
            Some(digit @ 1..=CHOICES_PER_PAGE) => self.choose(self.page_start() + digit - 1),
            None if character == ' ' && (self.pinyin.is_empty() || self.pinyin.ends_with(' ')) => {}
            None if !is_pinyin(&longer) => return Err(Refusal::NotAnIdiom),
            None if longer.len() <= MAX_PINYIN => self.set_pinyin(longer, view),
            _ => {}
        }
        Ok(())
    }

    fn set_pinyin(&mut self, pinyin: String, view: &View) {
        let found = if pinyin.is_empty() { Vec::new() } else { matching_pinyin(&pinyin, view.lexicon.player_words()) };
        let choices = found.into_iter().map(|(_, idiom)| idiom.to_owned()).collect();
        *self = Self { pinyin, choices, ..Self::of(&self.word) };
    }

    /// Puts one of the choices into the tiles.
    pub fn choose(&mut self, index: usize) {
        if let Some(idiom) = self.choices.get(index) {
            *self = Self::of(idiom);
        }
    }

    /// Moves the selection among the choices.
    pub fn select_by(&mut self, step: isize) {
        self.selected = self.selected.saturating_add_signed(step).min(self.choices.len().saturating_sub(1));
    }

    /// Gives a tile in the solver its next colour. Any tiles that had none turn grey.
    pub fn cycle_mark(&mut self, place: usize, view: &View) {
        self.marks.resize(view.length, Mark::Absent);
        if let Some(mark) = self.marks.get_mut(place) {
            *mark = match mark {
                Mark::Absent => Mark::Present,
                Mark::Present => Mark::Correct,
                Mark::Correct => Mark::Absent,
            };
        }
    }

    /// Takes back the last mark, letter of pinyin or letter.
    pub fn erase(&mut self, view: &View) {
        if self.pinyin.pop().is_some() {
            self.set_pinyin(self.pinyin.clone(), view);
        } else if self.marks.pop().is_none() {
            let last = letters(&self.word).last().map_or(0, |letter| letter.len());
            self.word.truncate(self.word.len() - last);
        }
    }

    /// Returns the move that Enter makes. Pinyin that fits no idiom is sent as it is, for the rules to refuse.
    pub fn guess(&self) -> Guess {
        let word = if self.shown_word().is_empty() { &self.pinyin } else { self.shown_word() };
        Guess { word: word.to_owned(), marks: (!self.marks.is_empty()).then(|| Marks(self.marks.clone())) }
    }
}

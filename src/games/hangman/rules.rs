//! The rules of Hangman.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::clue::without_giveaways;
use super::letters::{BLANK, Letters, NOT_A_LETTER, cells, is_latin};
use super::moves::{Event, Move, Refusal};
use super::round::{Card, Round, RoundView};
use super::source::{OwnList, Source};
use super::view::View;
use crate::i18n::list;
use crate::rules::{AddressedEvent, Masked, Outcome, Rules, Viewer};
use crate::ui::{char_width, clean};
use crate::words::Alphabet;

pub(super) const MISSES: RangeInclusive<usize> = 1..=26;
pub(super) const USUAL_MISSES: usize = 7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hangman {
    pub(super) answer: Masked<String>,
    pub(super) definition: Masked<Option<String>>,
    pub(super) source: Source,
    /// The number of misses at which the word is lost.
    pub(super) most_misses: usize,
    /// The letters and wrong words that were guessed, in order.
    pub(super) tried: Vec<String>,
    /// Whether the whole word was guessed.
    pub(super) named: bool,
    pub(super) clue_given: bool,
    /// The letters for the keyboard on the screen. It is empty for a script that has too many.
    pub(super) alphabet: String,
    /// How many lines of the player's list could not be used.
    pub(super) skipped: usize,
    #[serde(default, skip_serializing_if = "Alphabet::is_none")]
    pub(super) language: Alphabet,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) round: Option<Round>,
    #[serde(skip)]
    pub(super) list: OwnList,
}

impl Hangman {
    pub(super) fn letters(&self) -> Letters {
        Letters(self.language)
    }

    pub(super) fn card(&self) -> Card {
        Card { word: self.answer.0.clone(), definition: self.definition.0.clone(), source: self.source.clone() }
    }

    fn is_found(&self, key: char) -> bool {
        self.named || self.tried.iter().any(|guess| guess.parse() == Ok(key))
    }

    pub(super) fn missed(&self) -> impl Iterator<Item = &String> {
        let keys = self.letters().keys(&self.answer);
        self.tried.iter().filter(move |guess| guess.parse().map_or(true, |letter| !keys.contains(&letter)))
    }

    fn clue(&self) -> Option<String> {
        self.definition.as_deref().map(|definition| without_giveaways(definition, &self.answer))
    }

    /// Spells a move in the game's own letters: a letter as its key, and a word in lower case.
    fn in_own_letters(&self, played: &Move) -> Result<Move, Refusal> {
        let text = self.language.normalise(&played.to_string());
        match (played, &self.letters().keys(&text)[..]) {
            (Move::Clue, _) => Ok(Move::Clue),
            (_, []) => Err(Refusal::NotLetters(clean(&text))),
            // German ß is two of the same letter.
            (Move::Letter(_), [first, rest @ ..]) if rest.iter().all(|key| key == first) => Ok(Move::Letter(*first)),
            (&Move::Letter(typed), keys) if !self.letters().are_alike(&text, &self.answer) => {
                Err(Refusal::SeveralLetters(typed, list(keys.iter().map(|&key| self.letters().capital(key)))))
            }
            _ => Ok(Move::Word(text)),
        }
    }

    fn guess(&mut self, guess: String) -> Result<(), Refusal> {
        if self.tried.iter().any(|earlier| self.letters().are_alike(earlier, &guess)) {
            return Err(Refusal::Repeated(self.language.capitals(&guess)));
        }
        self.tried.push(guess);
        Ok(())
    }

    /// In a round, deals the next word once this one is found or lost.
    fn deal_next_word(&mut self) -> Option<Event> {
        let (card, solved) = (self.card(), self.round.as_ref().and(self.outcome())? == Outcome::Won);
        let attempt = card.attempt(solved);
        let Card { word, definition, source } = self.round.as_mut()?.advance(card, solved)?;
        (self.answer, self.definition, self.source) = (Masked(word), Masked(definition), source);
        (self.tried, self.named, self.clue_given) = (Vec::new(), false, false);
        Some(Event::NextWord(attempt))
    }

    fn round_view(&self, is_open: bool) -> Option<RoundView> {
        let round = self.round.as_ref()?;
        Some(RoundView {
            done: round.found.len() + usize::from(self.outcome() == Some(Outcome::Won)),
            total: round.total(),
            missed_count: round.missed.len(),
            missed: round.missed.iter().filter(|_| is_open).map(|card| card.attempt(false)).collect(),
        })
    }
}

impl Rules for Hangman {
    type Move = Move;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;

    fn parse(text: &str) -> Result<Move, Refusal> {
        text.parse()
    }

    /// Refuses letters of another script, since an input method left on, or off, should not cost a miss.
    fn admit(&self, proposed: Move) -> Result<Move, Refusal> {
        if proposed == Move::Clue || self.outcome().is_some() {
            return Ok(proposed);
        }
        let (played, own) = (self.in_own_letters(&proposed)?, self.letters().keys(&self.answer));
        let is_foreign = |&letter: &char| own.iter().all(|&key| is_latin(key) != is_latin(letter));
        match self.letters().keys(&played.to_string()).into_iter().find(is_foreign) {
            Some(letter) => Err(Refusal::OtherScript(self.letters().capital(letter))),
            None => Ok(played),
        }
    }

    fn apply(&mut self, played: &Move) -> Result<Vec<AddressedEvent<Event>>, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Over);
        }
        let event = match self.in_own_letters(played)? {
            Move::Letter(letter) => {
                self.guess(letter.into())?;
                Event::Letter(letter, self.letters().keys(&self.answer).iter().filter(|&&key| key == letter).count())
            }
            Move::Word(word) if self.letters().are_alike(&word, &self.answer) => {
                self.named = true;
                Event::RightWord
            }
            Move::Word(word) => self.guess(word.clone()).map(|()| Event::WrongWord(word))?,
            Move::Clue if self.clue_given => return Err(Refusal::ClueGiven),
            Move::Clue => {
                let clue = self.clue().ok_or(Refusal::NoClue)?;
                self.clue_given = true;
                Event::Clue(clue)
            }
        };
        Ok([event].into_iter().chain(self.deal_next_word()).map(AddressedEvent::all).collect())
    }

    fn view(&self, viewer: Viewer) -> View {
        let is_open = viewer == Viewer::Moderator || self.outcome().is_some();
        let (spelt, pattern) = (self.letters().on_board(&self.answer), self.letters().pattern(&self.answer));
        let shown = |(cell, &key): (&str, &char)| {
            if key == NOT_A_LETTER || self.is_found(key) { cell.to_owned() } else { BLANK.to_string() }
        };
        let missed: Vec<String> = self.missed().cloned().collect();
        View {
            word: cells(&spelt).zip(&pattern).map(shown).collect(),
            misses: missed.len(),
            misses_left: self.most_misses - missed.len(),
            tried: self.tried.clone(),
            missed,
            topic: self.source.topic().map(str::to_owned),
            has_clue: self.definition.is_some(),
            clue: self.clue_given.then(|| self.clue()).flatten(),
            answer: is_open.then(|| self.answer.to_string()),
            definition: self.definition.as_ref().filter(|_| is_open).cloned(),
            skipped: self.skipped,
            round: self.round_view(is_open),
            language: self.language,
            syllables: self.letters().syllables(&self.answer),
            source: self.source.clone(),
            alphabet: self.alphabet.clone(),
            wide: pattern.iter().any(|&key| char_width(key) == 2),
            list: self.list.clone(),
        }
    }

    /// A round is never lost, since [`Rules::apply`] deals the next word at once.
    fn outcome(&self) -> Option<Outcome> {
        if self.letters().keys(&self.answer).into_iter().all(|key| self.is_found(key)) {
            Some(Outcome::Won)
        } else {
            (self.missed().count() >= self.most_misses).then_some(Outcome::Lost)
        }
    }

    fn validate(&self) -> Result<(), String> {
        let is_guess = |text: &String| {
            let played = Self::parse(text).and_then(|played| self.in_own_letters(&played));
            played.is_ok_and(|played| played != Move::Clue && played.to_string() == *text)
        };
        let repeats = |(at, guess)| self.tried[..at].contains(guess);
        let fault = if !self.card().is_valid() {
            "the answer is not a word, or it holds a control character"
        } else if !MISSES.contains(&self.most_misses) || self.missed().count() > self.most_misses {
            "the misses are out of range"
        } else if !self.tried.iter().all(is_guess) || self.tried.iter().enumerate().any(repeats) {
            "a guess is repeated, or is not a letter or a word"
        } else if !self.round.as_ref().is_none_or(Round::is_valid) {
            "the round has too many words, or one that is not a word"
        } else {
            return Ok(());
        };
        Err(fault.into())
    }
}

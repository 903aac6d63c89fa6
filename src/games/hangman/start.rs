//! From options to an opening position.

use super::rules::{Hangman, MISSES, USUAL_MISSES};
use super::source::{COMMON, OwnList, Secret, Source, alphabet, alphabet_hiding, is_long_enough};
use crate::engine::{FileOption, GameOptions, OptionKind, OptionReader, OptionSpec, Setup, SetupError, choose_answer};
use crate::i18n::{msg, tr};
use crate::rules::Masked;
use crate::words::{LONGEST_PHRASE, TOPICS, WordList, english, is_playable, normalise};

const ANY_TOPIC: &str = "any";
const PLAYED: &str = "hangman-played";

pub(super) struct Options {
    topic: String,
    misses: usize,
    words: Option<FileOption>,
    answer: Option<String>,
}

impl GameOptions for Options {
    fn read(options: &mut OptionReader) -> Self {
        let named = TOPICS.iter().map(|topic| (topic.name, topic.title));
        let topics: Vec<_> =
            [(ANY_TOPIC, msg!("Any"))].into_iter().chain(named).chain([(COMMON, msg!("Common words"))]).collect();
        let topic = OptionSpec::choice("topic", &topics, msg!("Topic"), msg!("What the word is about"));
        let misses = OptionKind::Number(*MISSES.start() as i64..=*MISSES.end() as i64);
        let misses = OptionSpec::new("misses", misses, msg!("Misses"), msg!("Lose at this many misses"));
        let help = msg!("Take the word from your own list: text, CSV, JSON or RON");
        let words = OptionSpec::new("words", OptionKind::File, msg!("Word list"), help);
        let help = msg!("A secret word or phrase, which the menu hides as a friend types it");
        let answer = OptionSpec::new("answer", OptionKind::Secret, msg!("A friend's word"), help);
        Self {
            topic: options.value(topic, ANY_TOPIC.to_owned()),
            misses: options.value(misses, USUAL_MISSES),
            words: options.file(words),
            answer: options.optional(answer.value_name("WORD").by_hand()),
        }
    }
}

/// What the options allow the secret to be.
struct Deck {
    sources: Vec<Source>,
    list: OwnList,
    answer: Option<String>,
    most_misses: usize,
    /// So that French pain is not defined as an ache.
    is_english: bool,
}

impl Deck {
    fn of(setup: &mut Setup) -> Result<Self, SetupError> {
        let options: Options = setup.options();
        let answer = options.answer.as_deref().map(normalise);
        if answer.as_ref().is_some_and(|answer| !is_playable(answer) || !is_long_enough(answer)) {
            let why =
                tr!("the secret word (--answer) must have 2 to {most} letters, and no digits", most = LONGEST_PHRASE);
            return Err(SetupError::Usage(why));
        }
        let topic = Some(options.topic).filter(|name| name != ANY_TOPIC);
        let (sources, list) = match (options.words.map(|file| setup.read_file(&file)).transpose()?, topic) {
            (Some(_), Some(_)) => return Err(SetupError::Usage(tr!("give --topic or --words, not both"))),
            (Some(file), None) => {
                let list = WordList::cached(&file.fingerprint, &file.bytes).map_err(|why| file.fault(why))?;
                if !list.entries.iter().any(|entry| is_long_enough(&entry.word)) {
                    return Err(file.fault(tr!("it has no word of two letters or more")));
                }
                (vec![Source::List(file.fingerprint)], Some(list))
            }
            (None, _) if answer.is_some() => (vec![Source::Friend], None),
            (None, Some(topic)) => (vec![Source::Topic(topic)], None),
            (None, None) => (TOPICS.iter().map(|topic| Source::Topic(topic.name.into())).collect(), None),
        };
        let (most_misses, is_english) = (options.misses, list.as_deref().is_none_or(WordList::is_english));
        Ok(Self { sources, list, answer, most_misses, is_english })
    }

    fn secrets(&self) -> Vec<(&Source, Secret<'_>)> {
        let of = |source| Source::secrets(source, &self.list).into_iter().map(move |secret| (source, secret));
        self.sources.iter().flat_map(of).collect()
    }

    fn game(&self, source: &Source, (word, definition): Secret) -> Hangman {
        let built_in = || english::definition(word).filter(|_| self.is_english);
        Hangman {
            answer: Masked(word.to_owned()),
            definition: Masked(definition.or_else(built_in).map(str::to_owned)),
            source: source.clone(),
            most_misses: self.most_misses,
            tried: Vec::new(),
            named: false,
            clue_given: false,
            alphabet: String::new(),
            skipped: 0,
            list: self.list.clone(),
        }
    }
}

pub(super) fn opening(setup: &mut Setup) -> Result<Hangman, SetupError> {
    let deck = Deck::of(setup)?;
    let secrets = deck.secrets();
    let words: Vec<&str> = secrets.iter().map(|&(_, (word, _))| word).collect();
    let answer = deck.answer.clone().or_else(|| choose_answer(setup, &words, PLAYED));
    let answer = answer.ok_or_else(|| SetupError::Failure(tr!("there are no words to choose from")))?;
    let known = secrets.iter().find(|(_, (word, _))| *word == answer).copied();
    let (source, secret) = known.unwrap_or((&Source::Friend, (&answer, None)));
    let mut game = deck.game(source, secret);
    if !setup.bench {
        game.alphabet = if deck.answer.is_some() { alphabet_hiding(&answer) } else { alphabet(&words) };
        game.skipped = deck.list.as_ref().map_or(0, |list| list.skipped + list.entries.len() - words.len());
    }
    Ok(game)
}

pub(super) fn every_opening(setup: &mut Setup) -> Result<Vec<Hangman>, SetupError> {
    let deck = Deck::of(setup)?;
    if deck.answer.is_some() {
        return Ok(vec![opening(setup)?]);
    }
    Ok(deck.secrets().into_iter().map(|(source, secret)| deck.game(source, secret)).collect())
}

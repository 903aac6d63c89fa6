//! Hangman's options, and the opening position that they lead to.

use super::letters::Letters;
use super::round::{self, Card, Round};
use super::rules::{Hangman, MISSES, USUAL_MISSES};
use super::source::{COMMON, OwnList, Secret, Source, keys_for, keys_hiding};
use crate::engine::{
    FileOption, GameOptions, OptionKind, OptionReader, OptionSpec, SeedSource, Setup, SetupError, choose_answer,
};
use crate::i18n::{msg, tr};
use crate::rules::Masked;
use crate::words::{Alphabet, LONGEST_PHRASE, LanguageOption, TOPICS, WordList, english, is_playable};

const ANY_TOPIC: &str = "any";
/// The name of the stored list of words that have been played.
const PLAYED: &str = "hangman-played";

pub(super) struct Options {
    topic: String,
    misses: usize,
    words: Option<FileOption>,
    language: String,
    round: Option<usize>,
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
        let help = msg!("Take the word from your own list, such as a text file, a flashcard deck or a dictionary");
        let words = OptionSpec::new("words", OptionKind::File, msg!("Word list"), help);
        let help = msg!("Play a round of this many words, in which a missed word comes back until you find it");
        let round = OptionKind::Number(1..=round::MOST_WORDS as i64);
        let round = OptionSpec::new("round", round, msg!("Words in a round"), help);
        let help = msg!("A secret word or phrase, which the menu hides as a friend types it");
        let answer = OptionSpec::new("answer", OptionKind::Secret, msg!("A friend's word"), help);
        Self {
            topic: options.value(topic, ANY_TOPIC.to_owned()),
            misses: options.value(misses, USUAL_MISSES),
            words: options.file(words),
            language: options.value(OptionSpec::words_lang(), LanguageOption::AUTOMATIC.to_owned()),
            round: options.optional(round),
            answer: options.optional(answer.value_name("WORD").by_hand()),
        }
    }
}

/// The words that the options allow the secret to be, and the rules that it is played by.
struct WordPool {
    sources: Vec<Source>,
    list: OwnList,
    language: Alphabet,
    answer: Option<String>,
    round: Option<usize>,
    most_misses: usize,
    /// Whether the built-in definitions apply, so that French "pain" is not defined as an ache.
    is_english: bool,
}

impl WordPool {
    fn new(setup: &mut Setup) -> Result<Self, SetupError> {
        let Options { topic, misses, words, language, round, answer } = setup.options();
        let given = LanguageOption::parse(&language).map_err(SetupError::Usage)?;
        if answer.is_some() && round.is_some() {
            return Err(SetupError::Usage(tr!("give --answer or --round, not both")));
        }
        let (sources, list) = match (words, Some(topic).filter(|name| name != ANY_TOPIC)) {
            (Some(_), Some(_)) => return Err(SetupError::Usage(tr!("give --topic or --words, not both"))),
            (Some(option), None) => {
                let (file, list) = setup.read_word_list(&option, given)?;
                if !list.entries.iter().any(|entry| Letters(list.alphabet).is_long_enough(&entry.word)) {
                    return Err(file.fault(tr!("it has no word of two letters or more")));
                }
                (vec![Source::List(file.fingerprint)], Some(list))
            }
            (None, _) if answer.is_some() => (vec![Source::Friend], None),
            (None, Some(topic)) => (vec![Source::Topic(topic)], None),
            (None, None) => (TOPICS.iter().map(|topic| Source::Topic(topic.name.into())).collect(), None),
        };
        // The built-in words are English, whatever language was last chosen for a list.
        let language =
            list.as_ref().map(|list| list.alphabet).or(given.filter(|_| answer.is_some())).unwrap_or_default();
        let answer = answer.map(|answer| language.normalise(&answer));
        if answer.as_ref().is_some_and(|answer| !is_playable(answer) || !Letters(language).is_long_enough(answer)) {
            let why =
                tr!("the secret word (--answer) must have 2 to {most} letters, and no digits", most = LONGEST_PHRASE);
            return Err(SetupError::Usage(why));
        }
        let is_english = list.as_deref().map_or(language.is_none() || language.is("en"), WordList::is_english);
        Ok(Self { sources, list, language, answer, round, most_misses: misses, is_english })
    }

    fn secrets(&self) -> Vec<(&Source, Secret<'_>)> {
        let of = |source| Source::secrets(source, &self.list).into_iter().map(move |secret| (source, secret));
        self.sources.iter().flat_map(of).collect()
    }

    /// Gives a word its built-in definition if its list has none.
    fn defined(&self, card: Card) -> Card {
        let built_in = || english::definition(&card.word).filter(|_| self.is_english).map(str::to_owned);
        Card { definition: card.definition.clone().or_else(built_in), ..card }
    }

    fn game(&self, card: Card) -> Hangman {
        let Card { word, definition, source } = self.defined(card);
        // Hebrew's rules of letters differ from those of no language only in that final forms are the same letter.
        let is_hebrew = self.language.is_none() && word.contains(|letter| ('א'..='ת').contains(&letter));
        Hangman {
            answer: Masked(word),
            definition: Masked(definition),
            source,
            most_misses: self.most_misses,
            tried: Vec::new(),
            named: false,
            clue_given: false,
            alphabet: String::new(),
            skipped: 0,
            language: if is_hebrew { "he".parse().unwrap_or_default() } else { self.language },
            round: None,
            list: self.list.clone(),
        }
    }
}

pub(super) fn opening(setup: &mut Setup) -> Result<Hangman, SetupError> {
    let pool = WordPool::new(setup)?;
    let secrets = pool.secrets();
    let words: Vec<&str> = secrets.iter().map(|&(_, (word, _))| word).collect();
    let mut cards = if let Some(count) = pool.round {
        // A chosen seed gives everyone the same round, so only a random one may favour this player's missed words.
        let favoured = if setup.origin == SeedSource::Random { round::missed_before(setup.blobs) } else { Vec::new() };
        round::deal(&secrets, count, setup.seed, &favoured)
    } else {
        let answer = pool.answer.clone().or_else(|| choose_answer(setup, &words, PLAYED));
        Vec::from_iter(answer.map(|answer| {
            let known = secrets.iter().find(|(_, (word, _))| *word == answer).copied();
            known.map_or_else(
                || Card::new(&Source::Friend, (&answer, None)),
                |(source, secret)| Card::new(source, secret),
            )
        }))
    }
    .into_iter();
    let first = cards.next().ok_or_else(|| SetupError::Failure(tr!("there are no words to choose from")))?;
    let mut game = pool.game(first);
    game.round = pool.round.map(|_| Round::new(cards.map(|card| pool.defined(card)).collect()));
    if !setup.bench {
        let letters = game.letters();
        game.alphabet =
            if pool.answer.is_some() { keys_hiding(&game.answer, letters) } else { keys_for(&words, letters) };
        game.skipped = pool.list.as_ref().map_or(0, |list| list.skipped + list.entries.len() - words.len());
    }
    Ok(game)
}

/// Makes a game for each possible word. There are too many possible rounds to list.
pub(super) fn every_opening(setup: &mut Setup) -> Result<Option<Vec<Hangman>>, SetupError> {
    let pool = WordPool::new(setup)?;
    if pool.answer.is_some() {
        return Ok(Some(vec![opening(setup)?]));
    }
    let games = || pool.secrets().into_iter().map(|(source, secret)| pool.game(Card::new(source, secret))).collect();
    Ok(pool.round.is_none().then(games))
}

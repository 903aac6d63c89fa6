//! Making a new game from the options and the player's lists.

use std::cmp::Reverse;
use std::sync::Arc;

use super::idioms;
use super::letters::{Folding, spelling};
use super::lexicon::{BuiltIn, Lexicon, PlayerList};
use super::options::{Options, USUAL_LENGTH};
use super::rules::{LENGTHS, Wordle};
use crate::engine::{OptionFile, SeedSource, Setup, SetupError, choose_answer};
use crate::i18n::tr;
use crate::rules::Masked;
use crate::words::{Alphabet, LanguageOption, WordList, english};

/// The name of the stored list of the answers that have been played.
const PLAYED: &str = "wordle-played";

pub fn new_game(setup: &mut Setup) -> Result<Wordle, SetupError> {
    let options: Options = setup.options();
    let (given, lexicon) = read_words(&options, setup)?;
    let answer = if options.solve {
        (!lexicon.answers().is_empty()).then(String::new)
    } else {
        given.or_else(|| choose_answer(setup, &lexicon.answers(), PLAYED))
    };
    let no_words = || SetupError::Usage(tr!("the built-in words have 4 to 8 letters; other lengths need --words"));
    Ok(opening_position(&options, setup, lexicon, answer.ok_or_else(no_words)?))
}

/// Makes one game for each possible answer.
pub fn every_game(setup: &mut Setup) -> Result<Vec<Wordle>, SetupError> {
    let options: Options = setup.options();
    let (given, lexicon) = read_words(&options, setup)?;
    let answers = given.as_deref().map_or_else(|| lexicon.answers(), |answer| vec![answer]);
    Ok(answers
        .into_iter()
        .map(|answer| opening_position(&options, setup, lexicon.clone(), answer.to_owned()))
        .collect())
}

fn opening_position(options: &Options, setup: &Setup, lexicon: Lexicon, answer: String) -> Wordle {
    let daily = if let SeedSource::Daily(day) = setup.origin { Some(day) } else { None };
    let (tries, mode, given_marks) = (options.tries, options.mode, options.solve.then(Vec::new));
    Wordle { answer: Masked(answer), guesses: Vec::new(), tries, mode, lexicon, daily, given_marks }
}

/// Returns the answer if one was given, and the words to play with.
fn read_words(options: &Options, setup: &mut Setup) -> Result<(Option<String>, Lexicon), SetupError> {
    let language = LanguageOption::parse(&options.language).map_err(SetupError::Usage)?;
    check_combination(options, setup, language).map_err(SetupError::Usage)?;
    let language = if options.idioms { Some(Alphabet::NONE) } else { language };
    let words = options.words.as_ref().map(|file| setup.read_word_list(file, language)).transpose()?;
    let list = words.as_ref().map(|(_, list)| &**list);
    let alphabet = list.map(|list| list.alphabet).or(language).unwrap_or_default();
    let guesses = options.guesses.as_ref().map(|file| setup.read_word_list(file, Some(alphabet))).transpose()?;

    let answer = options.answer.as_deref().map(|typed| spelling(typed, alphabet));
    let fixed_length = fixed_length(options, answer.as_deref(), alphabet).map_err(SetupError::Usage)?;
    let length = fixed_length.or_else(|| likeliest_length(list?)).unwrap_or(USUAL_LENGTH);
    let built_in = match (list, &answer) {
        _ if options.idioms => BuiltIn::Idioms,
        _ if is_foreign(alphabet) => BuiltIn::Nothing,
        (Some(list), _) if !is_english(list) => BuiltIn::Nothing,
        (None, Some(answer)) if !answer.is_ascii() => BuiltIn::Nothing,
        _ => BuiltIn::English,
    };
    let has_dictionary = words.is_some() || (built_in == BuiltIn::English && english::LENGTHS.contains(&length));
    let any_word = options.any_word || (answer.is_some() && !has_dictionary && guesses.is_none());
    let joins_variants = built_in != BuiltIn::English;
    let mut lexicon =
        Lexicon { length, built_in, any_word, words: None, guesses: None, skipped: 0, alphabet, joins_variants };
    if let Some((file, list)) = words {
        let entries = list.entries.len() + list.skipped;
        let own = player_list(&file, list, &lexicon)?;
        (lexicon.skipped, lexicon.words) = (entries - own.words().count(), Some(own));
    }
    lexicon.guesses = guesses.map(|(file, list)| player_list(&file, list, &lexicon)).transpose()?;
    match answer {
        Some(answer) if !lexicon.fits(&answer) => Err(SetupError::Usage(if lexicon.is_idioms() {
            tr!("with idioms, the secret word (--answer) must be four Chinese characters")
        } else {
            tr!("the secret word (--answer) must have {length} letters, as --length says", length)
        })),
        _ => Ok((answer, lexicon)),
    }
}

fn is_foreign(alphabet: Alphabet) -> bool {
    !alphabet.is_none() && !alphabet.is("en")
}

/// Refuses options that make no game together.
fn check_combination(options: &Options, setup: &Setup, language: Option<Alphabet>) -> Result<(), String> {
    let has_own_words = options.words.is_some() || options.answer.is_some();
    if options.solve && options.idioms {
        Err(tr!("the solver takes one mark for each letter, so --solve cannot go with --idioms"))
    } else if options.solve && (options.answer.is_some() || setup.bench || matches!(setup.origin, SeedSource::Daily(_)))
    {
        Err(tr!("the solver has no secret word, so --solve cannot go with --answer, --daily or bench"))
    } else if language.is_some_and(is_foreign) && !has_own_words && !options.idioms {
        Err(tr!("the built-in words are English, so --words-lang needs a list (--words) or a secret word (--answer)"))
    } else {
        Ok(())
    }
}

/// Returns the length of the words, if the options settle it without a look at the list.
fn fixed_length(options: &Options, answer: Option<&str>, alphabet: Alphabet) -> Result<Option<usize>, String> {
    if options.idioms {
        return match options.length {
            None | Some(idioms::LENGTH) => Ok(Some(idioms::LENGTH)),
            Some(_) => Err(tr!("idioms have four characters, so --idioms takes no --length")),
        };
    }
    let length_of = |answer| {
        let length = Folding::Language(alphabet).length_of(answer).filter(|length| LENGTHS.contains(length));
        length.ok_or_else(|| tr!("the secret word (--answer) must be one word of 2 to 12 letters"))
    };
    Ok(options.length.or(answer.map(length_of).transpose()?))
}

/// Returns the usual length if the list has any such word, and otherwise the list's commonest length.
fn likeliest_length(list: &WordList) -> Option<usize> {
    let mut counts = [0_usize; *LENGTHS.end() + 1];
    for length in list.entries.iter().filter_map(|entry| Folding::Language(list.alphabet).length_of(&entry.word)) {
        if length == USUAL_LENGTH {
            return Some(length);
        } else if LENGTHS.contains(&length) {
            counts[length] += 1;
        }
    }
    LENGTHS.filter(|&length| counts[length] > 0).min_by_key(|&length| Reverse(counts[length]))
}

/// Returns whether a list should accept English guesses. A list of names or jargon has few dictionary words, and one
/// with *café* is not all ASCII, so either sign is enough.
fn is_english(list: &WordList) -> bool {
    list.alphabet.is("en") || list.is_english() || list.entries.iter().all(|entry| entry.word.is_ascii())
}

/// Picks out the words of a list that fit the board. A list that has none is a fault in its file.
fn player_list(file: &OptionFile, list: Arc<WordList>, lexicon: &Lexicon) -> Result<PlayerList, SetupError> {
    let own = PlayerList::new(file.fingerprint.clone(), list, lexicon);
    if own.words().next().is_some() {
        Ok(own)
    } else if lexicon.is_idioms() {
        Err(file.fault(tr!("it has no idioms of four characters")))
    } else {
        Err(file.fault(tr!("it has no words of {length} letters", length = lexicon.length)))
    }
}

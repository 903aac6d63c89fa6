//! The options, and the game that they describe.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::idioms;
use super::letters::{length_of, spelling};
use super::lexicon::{Lexicon, OwnList, Tongue};
use super::marks::Mode;
use super::rules::{LENGTHS, TRIES, Wordle};
use crate::engine::{OptionFile, OptionKind, OptionSpec, SeedSource, Setup, SetupError, choose_answer};
use crate::i18n::{msg, tr};
use crate::rules::Masked;
use crate::words::english;

const USUAL_LENGTH: usize = 5;
const USUAL_TRIES: usize = 6;
const IDIOM_TRIES: usize = 10;
/// The shelf's list of the answers that have been played.
const PLAYED: &str = "wordle-played";

pub fn usual_tries(lexicon: &Lexicon) -> usize {
    if lexicon.is_idioms() { IDIOM_TRIES } else { USUAL_TRIES }
}

pub fn declared() -> Vec<OptionSpec> {
    let number = |range: RangeInclusive<usize>| OptionKind::Number(*range.start() as i64..=*range.end() as i64);
    let flag = |name, label, help| OptionSpec::new(name, OptionKind::Flag, label, help);
    vec![
        OptionSpec::new(
            "length",
            number(LENGTHS),
            msg!("Letters"),
            msg!("Letters in the word: 4 to 8, or 2 to 12 with --words"),
        )
        .default(USUAL_LENGTH)
        .default_with("idioms", idioms::LENGTH),
        OptionSpec::new(
            "tries",
            number(TRIES),
            msg!("Tries"),
            msg!("Guesses allowed; idioms get 10 unless this is given"),
        )
        .default(USUAL_TRIES)
        .default_with("idioms", IDIOM_TRIES),
        flag("hard", msg!("Hard mode"), msg!("Letters that have been found must be used again")),
        flag("strict", msg!("Strict mode"), msg!("Every guess must be one that could still be the answer")),
        flag("idioms", msg!("Chinese idioms"), msg!("Guess an idiom of four characters, with its pinyin marked too")),
        flag("any-word", msg!("Any word"), msg!("Accept guesses that are in no list")),
        OptionSpec::new("words", OptionKind::File, msg!("Word list"), msg!("Take the answers from this word list")),
        OptionSpec::new("guesses", OptionKind::File, msg!("More guesses"), msg!("Also accept the words in this list")),
        OptionSpec::new(
            "answer",
            OptionKind::Secret,
            msg!("A friend's word"),
            msg!("A secret word, which the menu hides as a friend types it"),
        )
        .value_name("WORD")
        .by_hand(),
    ]
}

pub fn start(setup: &mut Setup) -> Result<Wordle, SetupError> {
    let (given, lexicon) = read(setup)?;
    let answer = given.or_else(|| choose_answer(setup, &lexicon.answers(), PLAYED)).ok_or_else(no_such_length)?;
    Ok(opening(setup, lexicon, answer))
}

pub fn every_game(setup: &mut Setup) -> Result<Vec<Wordle>, SetupError> {
    let (given, lexicon) = read(setup)?;
    let answers = given.as_deref().map_or_else(|| lexicon.answers(), |answer| vec![answer]);
    Ok(answers.into_iter().map(|answer| opening(setup, lexicon.clone(), answer.to_owned())).collect())
}

fn opening(setup: &Setup, lexicon: Lexicon, answer: String) -> Wordle {
    let mode = match (setup.given("strict"), setup.given("hard")) {
        (true, _) => Mode::Strict,
        (false, true) => Mode::Hard,
        (false, false) => Mode::Normal,
    };
    let tries = setup.number("tries").filter(|_| setup.given("tries")).unwrap_or_else(|| usual_tries(&lexicon));
    let daily = if let SeedSource::Daily(day) = setup.origin { Some(day) } else { None };
    Wordle { answer: Masked(answer), guesses: Vec::new(), tries, mode, lexicon, daily }
}

fn no_such_length() -> SetupError {
    SetupError::Usage(tr!("the built-in words have 4 to 8 letters; other lengths need --words"))
}

/// The answer, if one was given, and the words to play with.
fn read(setup: &mut Setup) -> Result<(Option<String>, Lexicon), SetupError> {
    let answer = setup.text("answer").map(spelling);
    let fixed_length = fixed_length(setup, answer.as_deref())?;
    let files = [setup.file("words")?, setup.file("guesses")?];
    let [words, guesses] = files.each_ref().map(|file| file.as_ref().map(OwnList::read).transpose());
    let (words, guesses) = (words?, guesses?);
    let length = fixed_length.or_else(|| likeliest_length(words.as_ref()?)).unwrap_or(USUAL_LENGTH);
    let tongue = match (&words, &answer) {
        _ if setup.given("idioms") => Tongue::Idioms,
        (Some(words), _) if !is_english(words) => Tongue::Other,
        (None, Some(answer)) if !answer.is_ascii() => Tongue::Other,
        _ => Tongue::English,
    };
    let has_dictionary = words.is_some() || (tongue == Tongue::English && english::LENGTHS.contains(&length));
    let any_word = setup.given("any-word") || (answer.is_some() && !has_dictionary && guesses.is_none());
    let mut lexicon = Lexicon { length, tongue, any_word, words, guesses, skipped: 0 };
    lexicon.skipped = count_skipped(&lexicon, files[0].as_ref(), lexicon.words.as_ref())?;
    count_skipped(&lexicon, files[1].as_ref(), lexicon.guesses.as_ref())?;
    if answer.as_ref().is_some_and(|answer| !lexicon.fits(answer)) {
        let why = if lexicon.is_idioms() {
            tr!("with idioms, the secret word (--answer) must be four Chinese characters")
        } else {
            tr!("the secret word (--answer) must have {length} letters, as --length says", length)
        };
        return Err(SetupError::Usage(why));
    }
    Ok((answer, lexicon))
}

/// The length, if the options settle it without a look at the list.
fn fixed_length(setup: &Setup, answer: Option<&str>) -> Result<Option<usize>, SetupError> {
    let given = setup.number("length").filter(|_| setup.given("length"));
    if setup.given("idioms") {
        return match given {
            None | Some(idioms::LENGTH) => Ok(Some(idioms::LENGTH)),
            Some(_) => Err(SetupError::Usage(tr!("idioms have four characters, so --idioms takes no --length"))),
        };
    }
    let unusable = || SetupError::Usage(tr!("the secret word (--answer) must be one word of 2 to 12 letters"));
    let of_answer = answer.map(|answer| length_of(answer).filter(|it| LENGTHS.contains(it)).ok_or_else(unusable));
    Ok(given.or(of_answer.transpose()?))
}

/// The usual length if the list has any such word, and else its commonest.
fn likeliest_length(words: &OwnList) -> Option<usize> {
    let mut counts = [0_usize; *LENGTHS.end() + 1];
    for length in words.entries().iter().filter_map(|entry| length_of(&entry.word)) {
        if length == USUAL_LENGTH {
            return Some(length);
        } else if LENGTHS.contains(&length) {
            counts[length] += 1;
        }
    }
    LENGTHS.filter(|&length| counts[length] > 0).min_by_key(|&length| Reverse(counts[length]))
}

/// Names and jargon are in no dictionary, and *café* is not ASCII, so either sign will do.
fn is_english(words: &OwnList) -> bool {
    words.list.as_ref().is_some_and(|list| list.is_english())
        || words.entries().iter().all(|entry| entry.word.is_ascii())
}

/// A list with nothing left is a fault in its file.
fn count_skipped(lexicon: &Lexicon, file: Option<&OptionFile>, own: Option<&OwnList>) -> Result<usize, SetupError> {
    let Some((file, own)) = file.zip(own) else { return Ok(0) };
    match lexicon.fitting(own).count() {
        0 if lexicon.is_idioms() => Err(file.fault(tr!("it has no idioms of four characters"))),
        0 => Err(file.fault(tr!("it has no words of {length} letters", length = lexicon.length))),
        usable => Ok(own.entries().len() - usable + own.list.as_ref().map_or(0, |list| list.skipped)),
    }
}

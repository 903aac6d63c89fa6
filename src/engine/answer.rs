//! What the word games share: reading a player's list, choosing an answer from it, and showing that at the end.
//!
//! The answer is the word whose hash, salted with the seed, is lowest. So the order of a list does not matter, and an
//! edit changes a seed's answer only by removing that word or by adding one with a lower hash.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use jiff::civil::Date;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::{FileOption, OptionFile, OptionSpec, SeedSource, Setup, SetupError};
use crate::i18n::tr;
use crate::rules::Dice;
use crate::ui::{Line, Style};
use crate::words::{Alphabet, LanguageOption, ListFile, WordList, capitals};

/// How many seeds are tried for each word of the list, in looking for an answer that has not been played.
/// The last such answer is then missed only once in e²⁰ times.
const SEEDS_PER_WORD: usize = 20;

impl OptionSpec {
    /// Makes the `--words-lang` option. Declare it with [`LanguageOption::AUTOMATIC`] as its default.
    pub fn words_lang() -> Self {
        let choices = LanguageOption::choices();
        Self::choice(LanguageOption::NAME, &choices, LanguageOption::LABEL, LanguageOption::HELP)
            .open()
            .value_name("CODE")
    }
}

impl Setup<'_> {
    /// Reads the word list that an option names, in the given language or else in the one that the list states.
    pub fn read_word_list(
        &mut self,
        option: &FileOption,
        language: Option<Alphabet>,
    ) -> Result<(OptionFile, Arc<WordList>), SetupError> {
        let mut file = self.read_file(option)?;
        let ListFile { bundle, alphabet } = ListFile::inspect(Path::new(&file.path), &file.bytes);
        if let Some(bundle) = bundle {
            file = self.provide_file(option.name, &option.path, bundle);
        }
        let list = WordList::load(&file.fingerprint, &file.bytes, language.unwrap_or(alphabet));
        let list = list.map_err(|cause| file.fault(cause))?;
        Ok((file, list))
    }
}

/// Reads a seed such as 20260131 as a date, which is how daily games are seeded.
fn day_of(seed: u64) -> Option<Date> {
    let year = i16::try_from(seed / 10_000).ok().filter(|&year| year >= 2000)?;
    Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}

/// Returns the answer for a seed. Each word is assigned to one day of each year, and a daily seed picks among its own
/// day's words if there are any, so that the daily answers of a year do not repeat.
pub fn answer_for<'a>(seed: u64, answers: &[&'a str]) -> Option<&'a str> {
    let salted_hash = |word: &str, salt| xxh3_64_with_seed(word.as_bytes(), salt);
    let salt = Dice::new(seed).roll();
    let calendar = day_of(seed).map(|day| (day, Dice::stream(day.year() as u64, "year").roll()));
    let is_for_another_day = |word| {
        calendar.is_some_and(|(day, salt)| {
            salted_hash(word, salt) % day.days_in_year() as u64 + 1 != day.day_of_year() as u64
        })
    };
    answers.iter().copied().min_by_key(|word| (is_for_another_day(word), salted_hash(word, salt)))
}

/// Returns the answer for a new game. A random seed is first replaced by one whose answer has not been played.
/// `record` names the stored list of played answers, which holds hashes so that reading it spoils nothing.
pub fn choose_answer(setup: &mut Setup, answers: &[&str], record: &str) -> Option<String> {
    if setup.bench || matches!(setup.origin, SeedSource::Seed(_)) {
        return answer_for(setup.seed, answers).map(str::to_owned);
    }
    let stored = setup.blobs.get(record).unwrap_or_default();
    let lines = String::from_utf8_lossy(&stored);
    let mut played: Vec<u64> = lines.lines().filter_map(|line| u64::from_str_radix(line, 16).ok()).collect();
    if setup.origin == SeedSource::Random {
        let mut avoided: BTreeSet<u64> = played.iter().copied().collect();
        if answers.iter().all(|word| avoided.contains(&hash(word))) {
            // Every word has been played, so start again, but not with the word that was played last.
            let round: BTreeSet<u64> = answers.iter().map(|word| hash(word)).collect();
            avoided = played.last().copied().into_iter().collect();
            played.retain(|word| !round.contains(word));
        }
        let mut seeds = (setup.seed..).take(SEEDS_PER_WORD * answers.len());
        let is_fresh = |&seed: &u64| answer_for(seed, answers).is_some_and(|word| !avoided.contains(&hash(word)));
        setup.seed = seeds.find(is_fresh).unwrap_or(setup.seed);
    }
    let answer = answer_for(setup.seed, answers)?;
    played.push(hash(answer));
    setup.blobs.put(record, played.iter().map(|word| format!("{word:016x}")).collect::<Vec<_>>().join("\n").as_bytes());
    Some(answer.to_owned())
}

/// Writes an answer with its meaning, as in `APPLE: a fruit`. A pronunciation, if given, goes between the two.
pub fn glossed(answer: &str, said: Option<&str>, definition: Option<&str>) -> Line {
    let rest = said.map(|said| format!(" {said}")).into_iter().chain(definition.map(|text| tr!(": {text}", text)));
    rest.fold(Line::new(capitals(answer), Style::BOLD), |line, text| line.and(text, Style::PLAIN))
}

fn hash(word: &str) -> u64 {
    xxh3_64(word.as_bytes())
}

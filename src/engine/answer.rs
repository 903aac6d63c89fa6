//! Choosing a word game's answer, and telling it at the end.
//!
//! Every word draws a lot from its own letters and the seed, and the lowest wins. So a list's order
//! does not matter, and an edit changes a seed's answer only by removing it or adding a new winner.

use std::collections::BTreeSet;

use jiff::civil::Date;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::{SeedSource, Setup};
use crate::i18n::tr;
use crate::rules::Dice;
use crate::ui::{Line, Style};
use crate::words::capitals;

/// Seeds to try for each answer in the list. The last unplayed one is missed once in e²⁰.
const SEEDS_A_WORD: usize = 20;

/// The day whose digits the seed is.
fn day_of(seed: u64) -> Option<Date> {
    let year = i16::try_from(seed / 10_000).ok().filter(|&year| year >= 2000)?;
    Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}

/// A word has one day in each year, and a day draws from its own words if it has any, so that the
/// daily answers of a year do not repeat.
pub fn answer_for<'a>(seed: u64, answers: &[&'a str]) -> Option<&'a str> {
    let lot = |word: &str, salt| xxh3_64_with_seed(word.as_bytes(), salt);
    let salt = Dice::new(seed).roll();
    let calendar = day_of(seed).map(|day| (day, Dice::stream(day.year() as u64, "year").roll()));
    let is_off_day = |word| {
        calendar.is_some_and(|(day, salt)| lot(word, salt) % day.days_in_year() as u64 + 1 != day.day_of_year() as u64)
    };
    answers.iter().copied().min_by_key(|word| (is_off_day(word), lot(word, salt)))
}

/// The seed's answer. A random seed is first replaced by one whose answer has not been played.
/// `record` names the shelf's list of those that have, kept as hashes so that it spoils nothing.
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
            // A new round, which does not begin with the word that ended the last.
            let round: BTreeSet<u64> = answers.iter().map(|word| hash(word)).collect();
            avoided = played.last().copied().into_iter().collect();
            played.retain(|word| !round.contains(word));
        }
        let mut seeds = (setup.seed..).take(SEEDS_A_WORD * answers.len());
        let is_fresh = |&seed: &u64| answer_for(seed, answers).is_some_and(|word| !avoided.contains(&hash(word)));
        setup.seed = seeds.find(is_fresh).unwrap_or(setup.seed);
    }
    let answer = answer_for(setup.seed, answers)?;
    played.push(hash(answer));
    setup.blobs.put(record, played.iter().map(|word| format!("{word:016x}")).collect::<Vec<_>>().join("\n").as_bytes());
    Some(answer.to_owned())
}

/// `APPLE: a fruit`, with how the word is said between the two if that is given.
pub fn glossed(answer: &str, said: Option<&str>, definition: Option<&str>) -> Line {
    let rest = said.map(|said| format!(" {said}")).into_iter().chain(definition.map(|text| tr!(": {text}", text)));
    rest.fold(Line::new(capitals(answer), Style::BOLD), |line, text| line.and(text, Style::PLAIN))
}

fn hash(word: &str) -> u64 {
    xxh3_64(word.as_bytes())
}

//! Reads lists that have each word on a line of its own, and its meaning on the line or lines under it.

use super::collector::{Collector, Found};
use super::meaning::{after_part_of_speech, without_phonetics};
use super::notes::{self, Script};
use super::report::{Notice, SkipReason};
use super::{is_comment, is_rule, is_text};

const SAMPLE_LINES: usize = 200;
const MOST_TITLE_LINES: usize = 4;
/// A meaning's lines beyond this many are ignored.
const MOST_MEANING_LINES: usize = 12;
/// It takes this many pairs of lines between blank ones to show a glossary by their shape alone.
const FEWEST_BARE_PAIRS: usize = 3;

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
    /// Whether a blank line or a rule comes before it.
    after_break: bool,
}

pub(super) struct Glossary<'a> {
    text: &'a str,
    title_lines: usize,
    /// Whether breaks come between the entries, so that all the lines up to the next break belong to one.
    has_breaks: bool,
    /// Whether the meanings look just like the words.
    is_ambiguous: bool,
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut after_break = true;
    (1..).zip(text.lines().map(str::trim)).filter(|(_, text)| !is_comment(text)).filter_map(move |(number, text)| {
        let line = Line { number, text, after_break };
        after_break = is_rule(text);
        (!after_break).then_some(line)
    })
}

/// Whether a line has a word and at most its phonetics.
fn is_bare_word(line: &str) -> bool {
    let (word, rest) = notes::split(line);
    let is_one_cell = !word.contains([',', ';', '\t', '|']);
    is_one_cell && is_text(word) && !begins_as_meaning(line) && !is_text(&without_phonetics(rest))
}

fn begins_as_meaning(line: &str) -> bool {
    line.starts_with(['[', '/']) || after_part_of_speech(line).is_some_and(is_text)
}

/// Whether a line looks like the meaning of a word, and unlike another word.
fn is_meaning(line: &str, word: &str) -> bool {
    let length = |text: &str| text.split_whitespace().take(8).count();
    let word = notes::split(word).0;
    let is_translation = Script::of(line).is_some_and(|script| Some(script) != Script::of(word));
    let is_sentence = length(word) <= 2 && length(notes::split(line).0) >= length(word) + 2;
    begins_as_meaning(line) || is_translation || is_sentence
}

/// Groups lines into entries, each of which is a word's line and then its meaning's.
fn entries<'a>(lines: impl Iterator<Item = Line<'a>>, has_breaks: bool) -> impl Iterator<Item = Vec<Line<'a>>> {
    let mut lines = lines.peekable();
    std::iter::from_fn(move || {
        let mut entry = vec![lines.next()?];
        while let Some(line) = lines.next_if(|line| {
            let is_letter_heading = entry[0].text.len() == 1 && !is_meaning(line.text, entry[0].text);
            let follows_by_place = if has_breaks { !line.after_break } else { entry.len() == 1 };
            (follows_by_place && !is_letter_heading) || (!has_breaks && is_meaning(line.text, entry[0].text))
        }) {
            entry.extend(Some(line).filter(|_| entry.len() <= MOST_MEANING_LINES));
        }
        Some(entry)
    })
}

impl<'a> Glossary<'a> {
    pub fn recognise(text: &'a str) -> Option<Self> {
        let sample: Vec<Line> = lines(text).take(SAMPLE_LINES).collect();
        let layouts = (0..MOST_TITLE_LINES.min(sample.len())).flat_map(|titles| [(titles, true), (titles, false)]);
        let judged = layouts.filter_map(|(title_lines, has_breaks)| {
            let found: Vec<_> = entries(sample[title_lines..].iter().copied(), has_breaks).collect();
            let found: Vec<_> = found.into_iter().filter(|entry| entry.len() > 1 || entry[0].text.len() > 1).collect();
            let is_clear = |entry: &&Vec<Line>| {
                entry.len() > 1 && is_bare_word(entry[0].text) && is_meaning(entry[1].text, entry[0].text)
            };
            let (clear, all) = (found.iter().filter(is_clear).count(), found.len());
            let is_clear =
                clear >= 2 && 3 * clear >= 2 * all && found.first().is_some_and(|first| is_bare_word(first[0].text));
            let is_pair = |entry: &Vec<Line>| entry.len() == 2 && entry[0].after_break && is_bare_word(entry[0].text);
            let are_pairs = has_breaks && all >= FEWEST_BARE_PAIRS && found.iter().all(is_pair);
            let glossary = Self { text, title_lines, has_breaks, is_ambiguous: !is_clear };
            (is_clear || are_pairs).then_some((2 * clear as i64 - all as i64, glossary))
        });
        // The earliest of the best layouts wins, so that no more lines than necessary are taken for a title.
        judged.min_by_key(|(score, _)| -score).map(|(_, glossary)| glossary)
    }

    pub fn read(&self, collector: &mut Collector) {
        if self.is_ambiguous {
            collector.assume(Notice::PairedLines);
        }
        let mut lines = lines(self.text);
        lines
            .by_ref()
            .take(self.title_lines)
            .for_each(|line| collector.skip(line.number, line.text, SkipReason::Title));
        for entry in entries(lines, self.has_breaks) {
            let Line { number, text, .. } = entry[0];
            if entry.len() == 1 && text.len() == 1 {
                collector.skip(number, text, SkipReason::Title);
                continue;
            }
            let (word, beside) = notes::split(text);
            let parts = [beside].into_iter().chain(entry[1..].iter().map(|line| line.text)).map(without_phonetics);
            let meaning = parts.filter(|part| is_text(part)).collect::<Vec<_>>().join("; ");
            collector.add(Found { number, word, meaning: &meaning, reading: "" });
        }
    }
}

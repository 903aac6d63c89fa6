//! A coach that knows the list which the word came from, and not the word.

use std::collections::HashMap;

use super::letters::{BLANK, cells, key_of, spelt_alike};
use super::rules::{Hangman, Move, View};
use super::search::{Choice, Search};
use super::source::Source;
use crate::i18n::{percent, thousands, tr, trn};
use crate::rules::{Advice, Coach, Luck, Thinking, Verdict};
use crate::words::{capital, capitals, english};

/// English, then Russian.
const BY_FREQUENCY: &str = "eiarontslcupdmhgybfvkwzxqjоеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъ";
/// Games from one list begin alike, so `bench` asks the same questions over and over.
const ADVICE_KEPT: usize = 200_000;

/// A word as its keys, with a space for whatever is not a letter.
type Spelling = Vec<char>;

fn spelling(word: &str) -> Spelling {
    cells(word).map(|cell| if cell.starts_with(BLANK) { BLANK } else { key_of(cell).unwrap_or(' ') }).collect()
}

/// Rounded down, so that only a certainty is 100%.
fn winning(losses: usize, words: usize) -> String {
    percent((100 * (words - losses) / words) as f64 / 100.0)
}

/// All that advice depends on, besides the list.
#[derive(PartialEq, Eq, Hash)]
struct Question {
    word: String,
    missed: Vec<String>,
    misses_left: usize,
    effort: &'static str,
}

#[derive(Default)]
pub struct Solver {
    source: Option<Source>,
    by_length: HashMap<usize, Vec<Spelling>>,
    /// Without its sentence, which is in the language of the moment.
    answered: HashMap<Question, Reasoning>,
}

#[derive(Clone, Copy)]
struct Reasoning {
    choice: Choice,
    words: usize,
    is_commonest: bool,
}

impl Reasoning {
    fn why(self) -> String {
        let Choice { letter, hits, losses } = self.choice;
        let (letter, words) = (capital(letter), thousands(self.words));
        if self.words == 1 {
            tr!("Only one word that I know fits, and it has {letter}.", letter)
        } else if hits == self.words {
            tr!("{letter} is in all {words} words that fit.", letter, words)
        } else if self.is_commonest {
            tr!(
                "{letter} is the likeliest letter: it is in {hits} of the {words} words that fit.",
                letter,
                hits = thousands(hits),
                words
            )
        } else {
            let (hits, chance) = (thousands(hits), winning(losses, self.words));
            tr!(
                "{letter} is in {hits} of the {words} words that fit, and gives the best chance of winning: {chance}.",
                letter,
                hits,
                words,
                chance
            )
        }
    }
}

impl Solver {
    fn turn_to(&mut self, view: &View) {
        if self.source.as_ref() != Some(&view.source) {
            *self = Self { source: Some(view.source.clone()), ..Self::default() };
        }
    }

    /// The letters in the blanks of each word that fits.
    fn candidates(&mut self, view: &View) -> Vec<Vec<char>> {
        let length = cells(&view.word).count();
        let known = self.by_length.entry(length).or_insert_with(|| {
            let words = view.source.secrets(&view.list).into_iter().map(|(word, _)| word);
            let mut spellings: Vec<Spelling> =
                words.filter(|word| cells(word).count() == length).map(spelling).collect();
            // A friend's words come from several lists, which overlap.
            if view.source == Source::Friend {
                spellings.sort_unstable();
                spellings.dedup();
            }
            spellings
        });
        let words = fitting(known, view);
        if words.is_empty() && view.source == Source::Friend {
            return fitting(&english::guesses(length).into_iter().map(spelling).collect::<Vec<_>>(), view);
        }
        words
    }

    fn reason(&mut self, view: &View, thinking: &Thinking) -> Option<Reasoning> {
        let mut missed = view.missed.clone();
        missed.sort();
        let question =
            Question { word: view.word.clone(), missed, misses_left: view.misses_left, effort: thinking.effort.name() };
        if let Some(&known) = self.answered.get(&question) {
            return Some(known);
        }
        let words = self.candidates(view);
        let mut search = Search::new(&words, view.misses_left, None, thinking);
        let (choice, _) = search.run(None).filter(|_| !thinking.is_cancelled())?;
        let reasoning =
            Reasoning { choice, words: words.len(), is_commonest: search.commonest() == Some(choice.letter) };
        if self.answered.len() < ADVICE_KEPT && words.len() > 1 {
            self.answered.insert(question, reasoning);
        }
        Some(reasoning)
    }
}

fn fitting(known: &[Spelling], view: &View) -> Vec<Vec<char>> {
    let (pattern, tried) = (spelling(&view.word), view.tried_letters().collect::<Vec<char>>());
    let wrong_words: Vec<&String> = view.missed.iter().filter(|guess| guess.chars().nth(1).is_some()).collect();
    let shown: Vec<usize> = (0..pattern.len()).filter(|&at| pattern[at] != BLANK).collect();
    let blanks: Vec<usize> = (0..pattern.len()).filter(|&at| pattern[at] == BLANK).collect();
    let fits = |word: &&Spelling| {
        shown.iter().all(|&at| word[at] == pattern[at])
            && blanks.iter().all(|&at| word[at] != ' ' && !tried.contains(&word[at]))
            && !wrong_words.iter().any(|wrong| spelt_alike(wrong, &String::from_iter(*word)))
    };
    known.iter().filter(fits).map(|word| blanks.iter().map(|&at| word[at]).collect()).collect()
}

/// For a word that is in no list.
fn by_frequency(view: &View) -> Option<Advice<Move>> {
    let is_open =
        |letter: &char| view.alphabet.contains(*letter) && !view.tried_letters().any(|tried| tried == *letter);
    let letter = BY_FREQUENCY.chars().chain(view.alphabet.chars()).find(is_open)?;
    let why = tr!("No word that I know fits, and {letter} is the commonest letter left.", letter = capital(letter));
    Some(Advice {
        moves: vec![Move::Letter(letter)],
        why,
        idea: "",
        nudge: String::new(),
        focus: Vec::new(),
        options: Vec::new(),
    })
}

fn judge_letter(best: Choice, played: Choice, words: usize, view: &View) -> (f64, String) {
    let share = |count: usize| count as f64 / words as f64;
    let (letter, hits, rival) = (capital(played.letter), thousands(played.hits), capital(best.letter));
    if played.losses > best.losses {
        let [chance, better] = [played, best].map(|choice| winning(choice.losses, words));
        let cost = share(played.losses - best.losses).max(wasted(best.hits, played.hits, words, view));
        if chance != better {
            return (
                cost,
                tr!(
                    "{letter} left a {chance} chance of winning, where {rival} left {better}.",
                    letter,
                    chance,
                    rival,
                    better
                ),
            );
        }
    }
    let cost = if played.losses < best.losses { 0.0 } else { wasted(best.hits, played.hits, words, view) };
    let why = if cost > 0.0 {
        let more = thousands(best.hits);
        trn!(
            words,
            "{letter} was in {hits} of {count} word that fitted, and {rival} in {more}.",
            "{letter} was in {hits} of {count} words that fitted, and {rival} in {more}.",
            letter,
            hits,
            rival,
            more
        )
    } else {
        trn!(
            words,
            "{letter} was in {hits} of {count} word that fitted.",
            "{letter} was in {hits} of {count} words that fitted.",
            letter,
            hits
        )
    };
    (cost, why)
}

/// With the number of words that fitted and were that word.
fn judge_word(word: &str, best: Choice, words: &[Vec<char>], view: &View) -> (usize, (f64, String)) {
    let spells = |blanks: &&Vec<char>| {
        let mut blanks = blanks.iter();
        let filled = view.word.chars().map(|it| if it == BLANK { *blanks.next().unwrap_or(&it) } else { it });
        spelt_alike(word, &filled.collect::<String>())
    };
    let (hits, word) = (words.iter().filter(spells).count(), capitals(word));
    let why = match (hits, words.len()) {
        (0, _) => tr!("{word} was not among the words that fitted.", word),
        (_, 1) => tr!("{word} was the only word that fitted.", word),
        (_, count) => tr!("{word} was one of {count} words that fitted.", word, count = thousands(count)),
    };
    (hits, (wasted(best.hits, hits, words.len(), view), why))
}

/// The added chance of a miss, as a share of all the misses allowed.
fn wasted(best_hits: usize, hits: usize, words: usize, view: &View) -> f64 {
    best_hits.saturating_sub(hits) as f64 / (words * view.most_misses()) as f64
}

impl Coach<Hangman> for Solver {
    fn advise(&mut self, view: &View, thinking: &Thinking) -> Option<Advice<Move>> {
        if view.blanks() == 0 || view.misses_left == 0 {
            return None;
        }
        self.turn_to(view);
        match self.reason(view, thinking) {
            Some(reasoning) => Some(Advice {
                moves: vec![Move::Letter(reasoning.choice.letter)],
                why: reasoning.why(),
                idea: "",
                nudge: String::new(),
                focus: Vec::new(),
                options: Vec::new(),
            }),
            None => by_frequency(view).filter(|_| !thinking.is_cancelled()),
        }
    }

    fn judge(&mut self, before: &View, played: &Move, after: &View, thinking: &Thinking) -> Option<Verdict<Move>> {
        self.turn_to(before);
        let words = self.candidates(before);
        let letter = if let &Move::Letter(letter) = played { Some(letter) } else { None };
        let (best, rival) =
            Search::new(&words, before.misses_left, letter, thinking).run(letter).filter(|_| !words.is_empty())?;
        let (hits, (cost, why)) = match (played, rival) {
            (Move::Word(word), _) => judge_word(word, best, &words, before),
            (_, Some(rival)) => (rival.hits, judge_letter(best, rival, words.len(), before)),
            (_, None) => return None,
        };
        let luck = match after.misses > before.misses {
            true if 3 * hits >= 2 * words.len() => Some(Luck::Bad),
            false if 3 * hits <= words.len() => Some(Luck::Good),
            _ => None,
        };
        Some(Verdict {
            best: if cost > 0.0 { Move::Letter(best.letter) } else { played.clone() },
            cost,
            luck,
            why,
            idea: "",
        })
    }
}

//! Finds the letter that loses fewest of the words that still fit, by branch and bound.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::candidates::{Filling, letter_counts};
use crate::rules::{Effort, Thinking};

/// Only this many letters, the commonest, are ever guessed in the search.
const MOST_LETTERS: usize = 32;
/// How many letters are weighed for the move itself. Later moves get the search's width.
const FIRST_WIDTH: usize = 6;
const MOST_WIDTH: usize = 6;
/// The search looks at an evenly spread sample of about this many words, if more fit.
const MOST_WORDS: usize = 12_000;

/// Says how many words may be looked at before a wider search is given up.
fn budget(effort: Effort) -> usize {
    match effort {
        Effort::Fast => 0,
        Effort::Normal => 3_000_000,
        Effort::Deep => 30_000_000,
    }
}

/// A letter, and what comes of guessing it now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub letter: char,
    /// How many words have it.
    pub hits: usize,
    /// How many words are then lost, with the best play found.
    pub losses: usize,
}

/// Finds the best letter for `words` with `lives` misses left, and weighs the letter `rival` beside it.
/// Returns `None` if the words have no letters or the thinking was cancelled.
pub fn choose(
    words: &[Filling],
    lives: usize,
    rival: Option<char>,
    thinking: &Thinking,
) -> Option<(Choice, Option<Choice>)> {
    let mut letters = letter_counts(words);
    letters.extend(rival.filter(|&rival| letters.iter().all(|it| it.0 != rival)).map(|rival| (rival, 0)));
    let sample: Vec<&Filling> = words.iter().step_by(words.len().div_ceil(MOST_WORDS).max(1)).collect();
    let scaled = |choice: Choice| Choice { losses: choice.losses * words.len() / sample.len().max(1), ..choice };
    let (best, rival) = Search::new(&sample, letters, words.len(), lives, rival, thinking).run(rival)?;
    Some((scaled(best), rival.map(scaled)))
}

/// A set of letters, as a bit for each of their places in [`Search::letters`].
type Letters = u32;

struct Search<'a> {
    /// The untried letters, commonest first, with how many of all the words that fit have each.
    letters: Vec<(char, usize)>,
    all_words: usize,
    /// For each word and then each letter, a bit for each blank that the letter fills.
    places: Vec<u64>,
    /// The letters that each word has.
    held: Vec<Letters>,
    /// How many more misses lose the game.
    lives: usize,
    width: usize,
    work_left: usize,
    /// The exact losses found so far, by the letters guessed and the first word that fits them.
    known: HashMap<(Letters, u32), usize>,
    thinking: &'a Thinking,
}

impl<'a> Search<'a> {
    /// Prepares a search of `words`, a sample of `all_words`. The letter `also` is kept however rare it is.
    fn new(
        words: &[&Filling],
        mut letters: Vec<(char, usize)>,
        all_words: usize,
        lives: usize,
        also: Option<char>,
        thinking: &'a Thinking,
    ) -> Self {
        let mut rank = 0..;
        letters.retain(|&(letter, _)| Some(letter) == also || rank.next() < Some(MOST_LETTERS - 1));
        let (mut places, mut held) = (vec![0; words.len() * letters.len()], vec![0; words.len()]);
        for (index, word) in words.iter().enumerate() {
            for (at, &letter) in word.iter().enumerate() {
                if let Some(known) = letters.iter().position(|it| it.0 == letter) {
                    places[index * letters.len() + known] |= 1 << at;
                    held[index] |= 1 << known;
                }
            }
        }
        Self {
            letters,
            all_words,
            places,
            held,
            lives,
            width: 1,
            work_left: usize::MAX,
            known: HashMap::new(),
            thinking,
        }
    }

    /// Finds the best letter by the widest search that the effort allows, and weighs the letter `rival` beside it.
    fn run(&mut self, rival: Option<char>) -> Option<(Choice, Option<Choice>)> {
        let rival = rival.and_then(|rival| self.letters.iter().position(|it| it.0 == rival));
        let mut found = self.weigh(1, rival)?;
        self.work_left = budget(self.thinking.effort);
        for width in 1..=MOST_WIDTH {
            let is_settled = found.0.losses == 0 && found.1.is_none_or(|rival| rival.losses == 0);
            (self.width, self.known) = (width, HashMap::new());
            match (!is_settled).then(|| self.weigh(FIRST_WIDTH, rival)).flatten() {
                Some(wider) => found = wider,
                None => break,
            }
        }
        Some(found)
    }

    /// Searches at the present width. Returns `None` if the work ran out or the thinking was cancelled.
    fn weigh(&mut self, first_width: usize, rival: Option<usize>) -> Option<(Choice, Option<Choice>)> {
        let mut words: Vec<u32> = (0..self.held.len() as u32).collect();
        let mut choice = |search: &mut Self, index: usize, bound| {
            let ((letter, hits), lives) = (search.letters[index], search.lives);
            let budget = budget(search.thinking.effort);
            search.thinking.report_progress(budget.saturating_sub(search.work_left), budget);
            Some(Choice { letter, hits, losses: search.losses_after(index, &mut words, 0, lives, bound)? })
        };
        let mut best = choice(self, (!self.letters.is_empty()).then_some(0)?, usize::MAX)?;
        // A letter that is sure to be there costs nothing, so nothing beats it.
        let rest = if best.hits == self.all_words { 0 } else { first_width.min(self.letters.len()) };
        for index in 1..rest {
            best = Some(choice(self, index, best.losses)?).filter(|it| it.losses < best.losses).unwrap_or(best);
        }
        let rival = match rival {
            Some(index) => Some(choice(self, index, usize::MAX)?),
            None => None,
        };
        Some((best, rival))
    }

    /// Counts the words lost after guessing a letter. If that is `bound` or more, any such number may be returned.
    fn losses_after(
        &mut self,
        letter: usize,
        words: &mut [u32],
        guessed: Letters,
        lives: usize,
        bound: usize,
    ) -> Option<usize> {
        self.work_left = self.work_left.checked_sub(words.len()).filter(|_| !self.thinking.is_cancelled())?;
        self.sort_by_place(words, letter);
        let (mut rest, mut losses) = (words, 0);
        while let Some(&first) = rest.first()
            && losses < bound
        {
            let place = self.place(first, letter);
            let (alike, others) =
                rest.split_at_mut(rest.iter().take_while(|&&word| self.place(word, letter) == place).count());
            losses += self.losses(alike, guessed | 1 << letter, lives - usize::from(place == 0), bound - losses)?;
            rest = others;
        }
        Some(losses)
    }

    /// Groups words by where they have a letter. Most lack it, and those need only be moved to the front.
    fn sort_by_place(&self, words: &mut [u32], letter: usize) {
        let mut misses = 0;
        for at in 0..words.len() {
            words.swap(misses, at);
            misses += usize::from(self.held[words[misses] as usize] >> letter & 1 == 0);
        }
        words[misses..].sort_unstable_by_key(|&word| self.place(word, letter));
    }

    fn losses(&mut self, words: &mut [u32], guessed: Letters, lives: usize, bound: usize) -> Option<usize> {
        // Each miss rules out a word at least.
        let at_worst = words.len().saturating_sub(lives);
        if lives == 0 || at_worst == 0 {
            return Some(at_worst);
        }
        let key = (guessed, *words.iter().min()?);
        if let Some(&known) = self.known.get(&key) {
            return Some(known);
        }
        let mut best = at_worst;
        for letter in self.promising(words, guessed) {
            if best > 0 {
                best = best.min(self.losses_after(letter, words, guessed, lives, best.min(bound))?);
            }
        }
        if best < bound {
            self.known.insert(key, best);
        }
        Some(best)
    }

    /// Lists the commonest letters that tell some of these words apart.
    fn promising(&self, words: &[u32], guessed: Letters) -> Vec<usize> {
        let mut counts = [0; MOST_LETTERS];
        for &word in words {
            let mut held = self.held[word as usize] & !guessed;
            while held != 0 {
                counts[held.trailing_zeros() as usize] += 1;
                held &= held - 1;
            }
        }
        let tells =
            |&letter: &usize| words.iter().any(|&word| self.place(word, letter) != self.place(words[0], letter));
        let mut letters: Vec<usize> = Vec::with_capacity(self.letters.len());
        letters.extend((0..self.letters.len()).filter(|&letter| counts[letter] > 0));
        letters.sort_by_key(|&letter| Reverse(counts[letter]));
        let mut useful = letters.into_iter().filter(tells).peekable();
        let is_free = useful.peek().is_some_and(|&letter| counts[letter] == words.len());
        useful.take(if is_free { 1 } else { self.width }).collect()
    }

    fn place(&self, word: u32, letter: usize) -> u64 {
        self.places[word as usize * self.letters.len() + letter]
    }
}

//! Why the best guess is best, as an idea that a player can use in other games. Each is checked against the words
//! that are left before it is given.

use super::forecast::Forecast;
use super::vocabulary::{Puzzle, Symbol};
use crate::games::wordle::letters::letters;
use crate::games::wordle::marks::{Mark, Mode};
use crate::games::wordle::row::{Part, best_mark};
use crate::games::wordle::rules::View;
use crate::i18n::{list, thousands, tr};

/// Candidates are checked for hard-mode traps only when there are no more than this many.
const MAX_CHECKED_FOR_TRAPS: usize = 1000;
/// The most letters that a nudge names.
const MAX_LETTERS_NAMED: usize = 3;

pub struct Explanation {
    /// The stable name by which lessons refer to the idea.
    pub idea: &'static str,
    pub why: String,
    pub nudge: String,
}

/// The best guess in a position, with all that its explanation draws on.
pub struct BestGuess<'a> {
    pub puzzle: &'a Puzzle<'a>,
    pub view: &'a View,
    pub forecast: &'a Forecast,
}

/// Lists the places at which the candidates do not all have the same letter.
pub fn open_places(puzzle: &Puzzle) -> Vec<usize> {
    let letter = |word, place| puzzle.vocabulary.symbols(word)[place];
    let differs =
        |&place: &usize| puzzle.candidates.windows(2).any(|pair| letter(pair[0], place) != letter(pair[1], place));
    (0..puzzle.vocabulary.length).filter(differs).collect()
}

/// Writes a word in capitals with blanks at some places: `_ATCH`.
pub fn pattern(word: &str, blanks: &[usize], view: &View) -> String {
    let tiles = view.lexicon.tiles(word).into_iter().enumerate();
    tiles.map(|(place, tile)| if blanks.contains(&place) { "_".into() } else { view.lexicon.capitals(&tile) }).collect()
}

fn repeats_a_letter(letters: &[Symbol]) -> bool {
    (1..letters.len()).any(|place| letters[..place].contains(&letters[place]))
}

impl BestGuess<'_> {
    /// Gives the most specific idea that holds.
    pub fn explain(&self) -> Explanation {
        let of_letters = || {
            let ideas = [
                Self::opener,
                Self::avoid_trap,
                Self::escape_trap,
                Self::repeated_letter,
                Self::move_yellows,
                Self::new_letters,
            ];
            ideas.into_iter().filter(|_| !self.view.lexicon.is_idioms()).find_map(|idea| idea(self))
        };
        self.endgame().or_else(of_letters).unwrap_or_else(|| self.narrow_down())
    }

    fn word(&self) -> String {
        self.view.lexicon.capitals(&self.forecast.text)
    }

    fn count(&self) -> String {
        thousands(self.forecast.count())
    }

    /// Says how far the guess narrows the words down.
    fn effect(&self) -> String {
        let (count, average) = (self.count(), self.forecast.average_left());
        if self.forecast.most_left() == 1 {
            tr!("Its colours will tell all {count} words apart.", count)
        } else {
            tr!("On average it leaves {average} of {count} words.", average, count)
        }
    }

    fn with_effect(&self, idea: &'static str, why: &str, nudge: String) -> Explanation {
        Explanation { idea, why: tr!("wordle" => "{first} {second}", first = why, second = self.effect()), nudge }
    }

    /// Lists the guess's distinct letters that `wanted` accepts, each in capitals and with its place.
    fn letters_where(&self, wanted: impl Fn(usize, Option<Mark>) -> bool) -> Vec<(usize, String)> {
        let folded = self.view.lexicon.folding().fold(&self.forecast.text);
        let letters = letters(&folded);
        let is_wanted = |&place: &usize| {
            !letters[..place].contains(&letters[place])
                && wanted(place, best_mark(&self.view.rows, Part::Letter, letters[place]))
        };
        (0..letters.len()).filter(is_wanted).map(|place| (place, self.view.lexicon.capitals(letters[place]))).collect()
    }

    /// Lists the untried letters of the guess that some candidates have and others lack. Those that come nearest to
    /// halving the candidates are first.
    fn tested_letters(&self) -> Vec<String> {
        let Puzzle { candidates, vocabulary, .. } = self.puzzle;
        let having = |place: usize| {
            candidates.iter().filter(|&&word| vocabulary.symbols(word).contains(&self.forecast.symbols[place])).count()
        };
        let mut tested =
            self.letters_where(|place, mark| mark.is_none() && (1..candidates.len()).contains(&having(place)));
        tested.sort_by_cached_key(|&(place, _)| (2 * having(place)).abs_diff(candidates.len()));
        tested.into_iter().map(|(_, letter)| letter).collect()
    }

    /// With one or two words left, or one try, nothing beats guessing a word that could win.
    fn endgame(&self) -> Option<Explanation> {
        let (word, count) = (self.word(), self.count());
        let (idea, why, nudge) = match self.forecast.count() {
            1 if repeats_a_letter(&self.forecast.symbols[..self.view.length]) && !self.view.lexicon.is_idioms() => (
                "repeated-letter",
                tr!("{word} is the only word left that fits. It uses a letter twice.", word),
                tr!("Only one word fits, and it uses a letter twice."),
            ),
            1 => (
                "use-every-clue",
                tr!("{word} is the only word left that fits.", word),
                tr!("Only one word fits. Keep the greens, move the yellows and leave out the greys."),
            ),
            candidates if candidates == 2 || self.puzzle.tries == 1 => (
                "use-every-clue",
                tr!("{word} is one of the {count} words that fit, and only those can win.", word, count),
                tr!("{count} words fit. It is time to guess one of them.", count),
            ),
            _ => return None,
        };
        Some(Explanation { idea, why, nudge })
    }

    fn opener(&self) -> Option<Explanation> {
        let tested = self.view.rows.is_empty().then(|| self.tested_letters()).filter(|tested| !tested.is_empty())?;
        let why = tr!("{word} opens by testing {letters}.", word = self.word(), letters = list(&tested));
        let nudge = tr!(
            "Open with a word of common letters, such as {letters}.",
            letters = list(tested.iter().take(MAX_LETTERS_NAMED))
        );
        Some(self.with_effect("opener", &why, nudge))
    }

    /// In hard mode, a natural guess can lock the player into a family of words that the tries do not cover.
    fn avoid_trap(&self) -> Option<Explanation> {
        let Puzzle { candidates, vocabulary, mode, .. } = self.puzzle;
        if *mode == Mode::Normal || self.forecast.trap.is_some() || candidates.len() > MAX_CHECKED_FOR_TRAPS {
            return None;
        }
        let differences =
            |one, other| vocabulary.symbols(one).iter().zip(vocabulary.symbols(other)).filter(|(a, b)| a != b).count();
        let neighbours = |word| candidates.iter().filter(|&&other| differences(word, other) == 1).count();
        let forecasts = candidates
            .iter()
            .filter(|&&word| neighbours(word) >= self.puzzle.tries)
            .map(|&word| Forecast::of(self.puzzle, vocabulary.text(word)));
        let (trap, risky) = forecasts.filter_map(|it| Some((it.trap?, it.text))).max_by_key(|(trap, _)| trap.size)?;
        let pattern = pattern(&risky, &[trap.place], self.view);
        let why = tr!(
            "{word} avoids a trap: {risky} could lock you into {pattern}, with more such words than tries.",
            word = self.word(),
            risky = self.view.lexicon.capitals(&risky),
            pattern
        );
        let nudge =
            tr!("Many words look like {pattern}. Test their missing letters before you turn the rest green.", pattern);
        Some(self.with_effect("avoid-trap", &why, nudge))
    }

    /// Where the words left differ in only a place or two, a word that cannot win tests several of them at once.
    fn escape_trap(&self) -> Option<Explanation> {
        let (open, tested) = (open_places(self.puzzle), self.tested_letters());
        if self.forecast.may_win || open.len() > 2 || 2 * open.len() >= self.view.length || tested.len() < 2 {
            return None;
        }
        let pattern = pattern(self.puzzle.vocabulary.text(self.puzzle.candidates[0]), &open, self.view);
        let why = tr!(
            "Every word left looks like {pattern}. {word} cannot win, but it tests {letters} all at once.",
            pattern,
            word = self.word(),
            letters = list(tested)
        );
        let nudge = tr!(
            "Every word left looks like {pattern}. Find a different word that tests several of the missing letters.",
            pattern
        );
        Some(self.with_effect("escape-trap", &why, nudge))
    }

    fn repeated_letter(&self) -> Option<Explanation> {
        let Puzzle { candidates, vocabulary, .. } = self.puzzle;
        let repeating = candidates.iter().filter(|&&word| repeats_a_letter(vocabulary.symbols(word))).count();
        (self.forecast.may_win && repeats_a_letter(&self.forecast.symbols) && 2 * repeating > candidates.len()).then(
            || {
                let why = tr!(
                    "{word} could be the answer, and uses a letter twice, as most of the words left do.",
                    word = self.word()
                );
                self.with_effect("repeated-letter", &why, tr!("Most of the words that fit use a letter twice."))
            },
        )
    }

    fn move_yellows(&self) -> Option<Explanation> {
        let yellows = self.letters_where(|_, mark| mark == Some(Mark::Present));
        (self.forecast.may_win && !yellows.is_empty()).then(|| {
            let letters = list(yellows.into_iter().map(|(_, letter)| letter));
            let why = tr!(
                "{word} could be the answer, and tries the yellow {letters} somewhere new.",
                word = self.word(),
                letters
            );
            let nudge = tr!(
                "{count} words fit. Look for one that has the yellow {letters} somewhere new.",
                count = self.count(),
                letters
            );
            self.with_effect("move-yellows", &why, nudge)
        })
    }

    fn new_letters(&self) -> Option<Explanation> {
        let tested = Some(self.tested_letters()).filter(|tested| tested.len() >= 2)?;
        let (word, letters) = (self.word(), list(&tested));
        let why = if self.forecast.may_win {
            tr!("{word} could be the answer, and tests the new letters {letters}.", word, letters)
        } else {
            tr!("{word} cannot win, but it tests the new letters {letters}.", word, letters)
        };
        let letters = list(tested.iter().take(MAX_LETTERS_NAMED));
        let nudge = tr!(
            "{count} words fit. Test new letters that divide them, such as {letters}.",
            count = self.count(),
            letters
        );
        Some(self.with_effect("new-letters", &why, nudge))
    }

    fn narrow_down(&self) -> Explanation {
        let (word, count) = (self.word(), self.count());
        if self.forecast.may_win {
            let nudge = tr!("{count} words fit. Guess the one that has most in common with the others.", count);
            self.with_effect("use-every-clue", &tr!("{word} could be the answer.", word), nudge)
        } else {
            let nudge = tr!("{count} words fit, but a word that does not fit tells them apart best.", count);
            self.with_effect("new-letters", &tr!("{word} cannot win, but it narrows the choice fastest.", word), nudge)
        }
    }
}

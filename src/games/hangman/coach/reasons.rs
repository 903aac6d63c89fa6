//! Explains the coach's choice of a letter, from the words that fit the board.

use std::collections::BTreeMap;

use super::super::letters::{BLANK, NOT_A_LETTER};
use super::super::moves::Move;
use super::super::view::View;
use super::candidates::{Filling, filled, letter_counts};
use super::search::Choice;
use crate::i18n::{percent, thousands, tr, trn};
use crate::rules::{Advice, RatedMove};

/// The letters of English and then of Russian, commonest first.
const BY_FREQUENCY: &str = "eiarontslcupdmhgybfvkwzxqjоеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъ";
const VOWELS: &str = "aeiouаеиоуαεηιου";
const OPTIONS_RATED: usize = 5;
/// The rating of a letter that is in more words than the best one, but wins with fewer.
const COMMONER_BUT_WORSE: f64 = 0.9;
/// An ending is pointed out only among at least this many words.
const FEWEST_FOR_ENDING: usize = 4;

/// Writes the chance of winning, rounded down so that only a certainty is 100%.
pub(super) fn chance_of_winning(losses: usize, words: usize) -> String {
    percent((100 * words.saturating_sub(losses) / words) as f64 / 100.0)
}

/// Makes the advice to play `choice`, which the search found among `words`.
pub(super) fn explain(choice: Choice, words: &[Filling], view: &View) -> Advice<Move> {
    let counts = letter_counts(words);
    let (rival, rival_hits) =
        counts.iter().copied().find(|&(other, _)| other != choice.letter).unwrap_or((choice.letter, 0));
    let (letter, rival) = (view.letters().capital(choice.letter), view.letters().capital(rival));
    let (hits, all, more) = (thousands(choice.hits), thousands(words.len()), thousands(rival_hits));
    let board = view.letters().pattern(&view.word);
    let mut focus = Vec::from_iter(likeliest_place(choice.letter, words, &board));

    let (idea, why, nudge) = if words.len() == 1 {
        focus = (0..board.len()).filter(|&at| board[at] == BLANK).collect();
        let why = tr!("Only one word that I know fits, and it has {letter}.", letter);
        ("only-word", why, tr!("Only one word still fits. Say the letters aloud, and try sounds in the gaps."))
    } else if choice.hits == words.len() {
        let why = tr!("{letter} is in all {all} words that fit, so it cannot miss.", letter, all);
        ("sure-letter", why, tr!("One letter is in every word that fits. Play a sure letter before you take a risk."))
    } else if counts.first().is_some_and(|&(commonest, _)| commonest != choice.letter) {
        let why = tr!(
            "{letter} is in {hits} of the {all} words that fit, and {rival} in {more}. But after {letter} the rest are easier to tell apart, which gives the best chance of winning: {chance}.",
            letter,
            hits,
            all,
            rival,
            more,
            chance = chance_of_winning(choice.losses, words.len())
        );
        ("narrow-down", why, tr!("Think a move ahead: which letter leaves you best placed, whether it hits or misses?"))
    } else {
        let likeliest = if rival_hits == choice.hits {
            tr!(
                "{letter} is in {hits} of the {all} words that fit. {rival} is as likely, and no letter is likelier.",
                letter,
                hits,
                all,
                rival
            )
        } else {
            tr!(
                "{letter} is in {hits} of the {all} words that fit, and the next best, {rival}, in {more}.",
                letter,
                hits,
                all,
                rival,
                more
            )
        };
        if let Some(ending) = common_ending(choice.letter, words, &board) {
            focus = (board.len() - ending.chars().count()..board.len()).collect();
            let why = tr!(
                "Most of the words that fit end in -{ending}. {likeliest}",
                ending = view.capitals(&ending),
                likeliest
            );
            ("word-ending", why, tr!("Look at the end of the word. Which common ending would fit there?"))
        } else if VOWELS.contains(choice.letter) && !board.iter().any(|&key| VOWELS.contains(key)) {
            let why = tr!("No vowel is showing yet. {likeliest}", likeliest);
            ("vowels-first", why, tr!("Nearly every word has a vowel, and there are few to try. Find one first."))
        } else {
            (
                "likeliest-letter",
                likeliest,
                tr!("Think of a few words that fit. Which letter do most of them have in the marked place?"),
            )
        }
    };
    let options = rate(choice, &why, &counts, words.len(), view);
    Advice { moves: vec![Move::Letter(choice.letter)], why, idea, nudge, focus, options }
}

/// Rates the chosen letter, and the commonest others by how often they would hit beside it.
fn rate(best: Choice, why: &str, counts: &[(char, usize)], words: usize, view: &View) -> Vec<RatedMove<Move>> {
    let rated = |letter, value, why| RatedMove { moves: vec![Move::Letter(letter)], value, why };
    let best_rank = counts.iter().position(|&(letter, _)| letter == best.letter).unwrap_or(0);
    let others = counts.iter().enumerate().filter(|&(rank, _)| rank != best_rank).take(OPTIONS_RATED - 1);
    let others = others.map(|(rank, &(key, count))| {
        let (letter, hits) = (view.letters().capital(key), thousands(count));
        let why = trn!(
            words,
            "{letter} is in {hits} of {count} word that fits.",
            "{letter} is in {hits} of {count} words that fit.",
            letter,
            hits
        );
        let share = count as f64 / best.hits.max(1) as f64;
        match (rank < best_rank, best_rank > 0) {
            (true, _) => rated(
                key,
                COMMONER_BUT_WORSE,
                tr!("{why} It leaves more words that cannot be told apart in time.", why),
            ),
            (false, is_tricky) => rated(key, share * if is_tricky { COMMONER_BUT_WORSE } else { 1.0 }, why),
        }
    });
    [rated(best.letter, 1.0, why.to_owned())].into_iter().chain(others).collect()
}

/// Finds the place on the board where most words have a letter.
fn likeliest_place(letter: char, words: &[Filling], board: &[char]) -> Option<usize> {
    let blanks = (0..board.len()).filter(|&at| board[at] == BLANK).enumerate();
    blanks.max_by_key(|&(blank, _)| words.iter().filter(|word| word[blank] == letter).count()).map(|(_, at)| at)
}

/// Finds the longest ending that most of the words share, that has the letter, and of which a letter is showing.
fn common_ending(letter: char, words: &[Filling], board: &[char]) -> Option<String> {
    (2..=4).rev().filter(|&length| words.len() >= FEWEST_FOR_ENDING && length + 1 < board.len()).find_map(|length| {
        let shown = &board[board.len() - length..];
        if shown.contains(&NOT_A_LETTER) || shown.iter().all(|&key| key == BLANK) {
            return None;
        }
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        for word in words {
            *counts.entry(filled(board, word)[board.len() - length..].iter().collect()).or_default() += 1;
        }
        counts.into_iter().find(|(ending, count)| 2 * count > words.len() && ending.contains(letter)).map(|it| it.0)
    })
}

/// Advises on a word that is in no list, by how common the letters are in general.
pub(super) fn by_frequency(view: &View) -> Option<Advice<Move>> {
    let is_open =
        |letter: &char| view.alphabet.contains(*letter) && !view.tried_letters().any(|tried| tried == *letter);
    let rarer = view.alphabet.chars().filter(|&letter| !BY_FREQUENCY.contains(letter));
    let open: Vec<char> = BY_FREQUENCY.chars().chain(rarer).filter(is_open).take(OPTIONS_RATED).collect();
    let (&best, _) = open.split_first()?;
    let why = tr!(
        "No word that I know fits, and {letter} is the commonest letter left.",
        letter = view.letters().capital(best)
    );
    let rated = |(rank, &letter): (usize, &char)| RatedMove {
        moves: vec![Move::Letter(letter)],
        value: 1.0 - rank as f64 / 10.0,
        why: if rank == 0 {
            why.clone()
        } else {
            tr!("{letter} is a less common letter.", letter = view.letters().capital(letter))
        },
    };
    let options = open.iter().enumerate().map(rated).collect();
    let nudge = tr!("Try the commonest letter that you have not used.");
    Some(Advice { idea: "likeliest-letter", nudge, options, ..Advice::new(vec![Move::Letter(best)], why) })
}

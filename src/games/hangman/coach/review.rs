//! Judges a move against the coach's choice.

use super::super::letters::NOT_A_LETTER;
use super::super::moves::Move;
use super::super::view::View;
use super::candidates::{Filling, filled};
use super::reasons::{chance_of_winning, explain};
use super::search::{Choice, choose};
use crate::i18n::{thousands, tr, trn};
use crate::rules::{Luck, Thinking, Verdict};

/// How likely a move was to hit, what it gave away, and the reason in a sentence.
struct Judgement {
    hits: usize,
    cost: f64,
    why: String,
}

/// Judges the move `played`, for which `words` were the ones that fitted.
pub(super) fn judge(
    words: &[Filling],
    before: &View,
    played: &Move,
    after: &View,
    thinking: &Thinking,
) -> Option<Verdict<Move>> {
    let letter = if let &Move::Letter(letter) = played { Some(letter) } else { None };
    let (best, rival) = choose(words, before.misses_left, letter, thinking).filter(|_| !words.is_empty())?;
    let Judgement { hits, cost, why } = match (played, rival) {
        (Move::Word(word), _) => judge_word(word, best, words, before),
        (_, Some(rival)) => judge_letter(best, rival, words.len(), before),
        (_, None) => return None,
    };
    let words_found = |view: &View| view.round.as_ref().map(|round| round.done);
    let has_missed = if after.is_next_word(before) {
        words_found(after) == words_found(before)
    } else {
        after.misses > before.misses
    };
    let luck = match has_missed {
        true if 3 * hits >= 2 * words.len() => Some(Luck::Bad),
        // The last life went on the best letter there was.
        true if cost <= 0.0 && before.misses_left == 1 => Some(Luck::Bad),
        false if 3 * hits <= words.len() => Some(Luck::Good),
        _ => None,
    };
    let idea = explain(best, words, before).idea;
    Some(Verdict { best: if cost > 0.0 { Move::Letter(best.letter) } else { played.clone() }, cost, luck, why, idea })
}

fn judge_letter(best: Choice, played: Choice, words: usize, view: &View) -> Judgement {
    let (letter, rival) = (view.letters().capital(played.letter), view.letters().capital(best.letter));
    let risk = added_risk(best.hits, played.hits, words, view);
    let [chance, better] = [played, best].map(|choice| chance_of_winning(choice.losses, words));
    if played.losses > best.losses && chance != better {
        let why = tr!(
            "{letter} left your chance of winning at {chance}, where {rival} left it at {better}.",
            letter,
            chance,
            rival,
            better
        );
        return Judgement {
            hits: played.hits,
            cost: risk.max((played.losses - best.losses) as f64 / words as f64),
            why,
        };
    }
    let (cost, hits) = (if played.losses < best.losses { 0.0 } else { risk }, thousands(played.hits));
    let why = if cost > 0.0 {
        trn!(
            words,
            "{letter} was in {hits} of {count} word that fitted, and {rival} in {more}.",
            "{letter} was in {hits} of {count} words that fitted, and {rival} in {more}.",
            letter,
            hits,
            rival,
            more = thousands(best.hits)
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
    Judgement { hits: played.hits, cost, why }
}

fn judge_word(word: &str, best: Choice, words: &[Filling], view: &View) -> Judgement {
    let (board, keys) = (view.letters().pattern(&view.word), view.letters().keys(word));
    let spells = |filling: &&Filling| filled(&board, filling).iter().filter(|&&key| key != NOT_A_LETTER).eq(&keys);
    let (hits, word) = (words.iter().filter(spells).count(), view.capitals(word));
    let why = match (hits, words.len()) {
        (0, _) => tr!("{word} was not among the words that fitted.", word),
        (_, 1) => tr!("{word} was the only word that fitted.", word),
        (_, count) => tr!("{word} was one of {count} words that fitted.", word, count = thousands(count)),
    };
    Judgement { hits, cost: added_risk(best.hits, hits, words.len(), view), why }
}

/// Measures the added chance of a miss, as a share of all the misses allowed.
fn added_risk(best_hits: usize, hits: usize, words: usize, view: &View) -> f64 {
    best_hits.saturating_sub(hits) as f64 / (words * view.most_misses()) as f64
}

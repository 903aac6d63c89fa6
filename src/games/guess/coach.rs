//! The coach: halving, which is best on average, at worst, and when tries are short.

use super::rules::{Guess, Reply, View};
use super::span::Span;
use crate::i18n::{percent, thousands, tr, trn};
use crate::rules::{Advice, Coach, Luck, Thinking, Verdict};

/// What happens no more than one time in this many is luck.
const LUCKY_ODDS: u64 = 3;

#[derive(Default)]
pub struct Halver;

/// The chance of winning with this guess, and halving after it.
pub fn chance(left: Span, guess: i64, tries: u32) -> f64 {
    let found_later: u64 = left.split(guess).iter().map(|side| side.findable(tries.saturating_sub(1))).sum();
    (1 + found_later) as f64 / left.len() as f64
}

/// The tries to expect with this guess, and halving after it.
fn mean_tries(left: Span, guess: i64) -> f64 {
    1.0 + left.split(guess).iter().map(|side| side.total_tries()).sum::<u64>() as f64 / left.len() as f64
}

fn merit(view: &View, number: i64) -> String {
    let (left, chance) = (view.left, chance(view.left, number, view.tries_left));
    let guess = thousands(number);
    let (of, most) = (thousands(left.len()), left.split(number).map(Span::len).into_iter().fold(0, u64::max));
    if left.len() == 1 {
        tr!("{guess} is the only number left.", guess)
    } else if view.tries_left == 1 {
        tr!("{guess} is as good as any of the {of} numbers left.", guess, of)
    } else if chance < 1.0 {
        tr!("{guess} has the best chance of winning: {chance}.", guess, chance = percent(chance))
    } else {
        trn!(
            most,
            "{guess} leaves at most {count} number, of {of}.",
            "{guess} leaves at most {count} numbers, of {of}.",
            guess,
            of
        )
    }
}

fn luck(before: &View, after: &View) -> Option<Luck> {
    let is_found = after.guesses.last()?.reply == Reply::Right;
    if !is_found && after.tries_left == 0 {
        // Only a miss at even odds is hard luck.
        (before.left.len() == 2).then_some(Luck::Bad)
    } else {
        (after.left.len() * LUCKY_ODDS <= before.left.len() && before.left.len() > LUCKY_ODDS).then_some(Luck::Good)
    }
}

impl Coach<Guess> for Halver {
    fn advise(&mut self, view: &View, _: &Thinking) -> Option<Advice<i64>> {
        let guess = view.left.middle();
        view.answer.is_none().then(|| Advice {
            moves: vec![guess],
            why: merit(view, guess),
            idea: "",
            nudge: String::new(),
            focus: Vec::new(),
            options: Vec::new(),
        })
    }

    fn judge(&mut self, before: &View, &played: &i64, after: &View, _: &Thinking) -> Option<Verdict<i64>> {
        let (left, best, luck) = (before.left, before.left.middle(), luck(before, after));
        let [could_have, has] = [best, played].map(|guess| chance(left, guess, before.tries_left));
        let extra_tries = mean_tries(left, played) - mean_tries(left, best);
        Some(if has < could_have {
            let why = tr!(
                "It cuts the chance of winning from {was} to {now}.",
                was = percent(could_have),
                now = percent(has)
            );
            Verdict { best, cost: could_have - has, luck, why, idea: "" }
        } else if extra_tries > 0.0 && before.tries_left >= left.tries_needed() {
            let why = tr!("It takes {extra} more tries on average than halving.", extra = format!("{extra_tries:.2}"));
            Verdict { best, cost: extra_tries / f64::from(left.tries_needed()), luck, why, idea: "" }
        } else {
            Verdict { best: played, cost: 0.0, luck, why: merit(before, played), idea: "" }
        })
    }
}

//! The coach. It guesses the middle of what is left, which is best on average, at worst, and when tries are short.

use super::range::Range;
use super::rules::{Guess, Reply, View};
use crate::i18n::{percent, thousands, tr, trn};
use crate::rules::{Advice, Coach, Luck, RatedMove, Thinking, Verdict};

/// The one place that a hint can highlight: the labels at the two ends of what is left.
pub const FOCUS_ON_ENDS: usize = 0;
/// A result counts as luck if it happens no more than one time in this many.
const LUCKY_ODDS: u64 = 3;
/// Besides the middle, a hint rates the numbers that lie these percentages of the way through what is left.
const OTHER_OPTIONS: [i64; 4] = [33, 75, 10, 100];

#[derive(Default)]
pub struct GuessCoach;

impl Coach<Guess> for GuessCoach {
    fn advise(&mut self, view: &View, _: &Thinking) -> Option<Advice<i64>> {
        let (left, best) = (view.left, view.left.middle());
        view.answer.is_none().then(|| Advice {
            moves: vec![best],
            why: rate(view, best).why,
            idea: idea(view),
            nudge: if left.len() <= 2 || view.tries_left == 1 {
                tr!("There is nothing more to work out: pick a number that is left.")
            } else {
                tr!("Which number is halfway between the two ends of what is left?")
            },
            focus: vec![FOCUS_ON_ENDS],
            options: options(view),
        })
    }

    fn judge(&mut self, before: &View, &played: &i64, after: &View, _: &Thinking) -> Option<Verdict<i64>> {
        let RatedMove { value, why, .. } = rate(before, played);
        let best = if value < 1.0 { before.left.middle() } else { played };
        Some(Verdict { best, cost: 1.0 - value, luck: luck(before, after), why, idea: idea(before) })
    }
}

/// Names the idea behind the best guess. With no try to spare, halving decides the game and not only its length.
fn idea(view: &View) -> &'static str {
    if view.tries_left > view.left.tries_needed() { "halve" } else { "no-spare-tries" }
}

/// Rates the middle and a few guesses on either side of it, the best first.
fn options(view: &View) -> Vec<RatedMove<i64>> {
    let Range { low, high } = view.left;
    let mut guesses = vec![view.left.middle()];
    for guess in OTHER_OPTIONS.map(|percentage| low + (high - low) * percentage / 100) {
        if !guesses.contains(&guess) {
            guesses.push(guess);
        }
    }
    let mut options: Vec<_> = guesses.into_iter().map(|guess| rate(view, guess)).collect();
    options.sort_by(|a, b| b.value.total_cmp(&a.value));
    options
}

/// Compares a guess with the middle: by the chance of winning that it gives up, or else by the tries that it adds.
fn rate(view: &View, number: i64) -> RatedMove<i64> {
    let (left, middle, guess) = (view.left, view.left.middle(), thousands(number));
    let [best_chance, own_chance] = [middle, number].map(|number| chance(left, number, view.tries_left));
    let extra_tries = mean_tries(left, number) - mean_tries(left, middle);
    let most = thousands(most_left(left, number));
    let (cost, why) = if own_chance < best_chance {
        let (was, now) = (percent(best_chance), percent(own_chance));
        let why = tr!(
            "{guess} can leave {most} numbers, and cuts the chance of winning from {was} to {now}.",
            guess,
            most,
            was,
            now
        );
        (best_chance - own_chance, why)
    } else if extra_tries > 0.0 && view.tries_left >= left.tries_needed() {
        let why = tr!(
            "{guess} can leave {most} numbers, and takes {extra} more tries on average than the middle.",
            guess,
            most,
            extra = format!("{extra_tries:.2}")
        );
        (extra_tries / f64::from(left.tries_needed()), why)
    } else {
        (0.0, praise(view, number))
    };
    RatedMove { moves: vec![number], value: 1.0 - cost, why }
}

/// Says what is good about a guess that gives nothing away.
fn praise(view: &View, number: i64) -> String {
    let (left, guess, most) = (view.left, thousands(number), most_left(view.left, number));
    if left.len() == 1 {
        tr!("{guess} is the only number left.", guess)
    } else if view.tries_left == 1 {
        tr!("On the last try, {guess} is as good as any of the {of} numbers left.", guess, of = thousands(left.len()))
    } else if most == left.len() / 2 {
        trn!(
            most,
            "{guess} is the middle of {left}, so either reply leaves at most {count} number.",
            "{guess} is the middle of {left}, so either reply leaves at most {count} numbers.",
            guess,
            left
        )
    } else if view.tries_left < left.tries_needed() {
        let chance = percent(chance(left, number, view.tries_left));
        tr!("{guess} keeps the best chance of winning that these tries allow: {chance}.", guess, chance)
    } else {
        let most = thousands(most);
        tr!("{guess} can leave {most} numbers, which is near enough to half to need no extra tries.", guess, most)
    }
}

/// Returns how many numbers the worse of the two replies to a guess would leave.
fn most_left(left: Range, guess: i64) -> u64 {
    let [below, above] = left.split(guess);
    below.len().max(above.len())
}

/// Returns the chance of winning by making this guess and halving after it.
pub fn chance(left: Range, guess: i64, tries: u32) -> f64 {
    let found_later: u64 = left.split(guess).iter().map(|side| side.findable(tries.saturating_sub(1))).sum();
    (1 + found_later) as f64 / left.len() as f64
}

/// Returns the average number of tries taken by making this guess and halving after it.
fn mean_tries(left: Range, guess: i64) -> f64 {
    1.0 + left.split(guess).iter().map(|side| side.total_tries()).sum::<u64>() as f64 / left.len() as f64
}

fn luck(before: &View, after: &View) -> Option<Luck> {
    let is_found = after.guesses.last()?.reply == Reply::Right;
    if !is_found && after.tries_left == 0 {
        // A last guess that misses is bad luck only if it had an even chance.
        (before.left.len() == 2).then_some(Luck::Bad)
    } else {
        (after.left.len() * LUCKY_ODDS <= before.left.len() && before.left.len() > LUCKY_ODDS).then_some(Luck::Good)
    }
}

//! What the coach says about a guess other than its own: as one of a hint's options, and in a review.

use super::forecast::Forecast;
use super::ideas::pattern;
use crate::games::wordle::letters::letters;
use crate::games::wordle::row::absent_letters;
use crate::games::wordle::rules::View;
use crate::i18n::{list, percent, thousands, tr};
use crate::rules::Luck;

/// A result counts as luck if the shares of worse and of better results differ by at least this.
const LUCK_MARGIN: f64 = 0.65;

/// Says how far a guess would narrow the words down, and names a trap that it risks.
pub fn describe_option(own: &Forecast, view: &View) -> String {
    let (word, average, most) = (view.lexicon.capitals(&own.text), own.average_left(), thousands(own.most_left()));
    match (trap_warning(own, view), own.may_win) {
        (Some(warning), _) => warning,
        (None, true) if view.tries_left == 1 || own.count() <= 2 => tr!("{word} could be the answer.", word),
        (None, true) => {
            tr!("{word} could win, and leaves {average} words on average, {most} at worst.", word, average, most)
        }
        (None, false) => {
            tr!("{word} cannot win, and leaves {average} words on average, {most} at worst.", word, average, most)
        }
    }
}

fn trap_warning(own: &Forecast, view: &View) -> Option<String> {
    let (trap, word) = (own.trap?, view.lexicon.capitals(&own.text));
    let pattern = pattern(&own.text, &[trap.place], view);
    Some(tr!(
        "{word} risks a trap: {count} more words look like {pattern}, too many for the tries left.",
        word,
        count = trap.size,
        pattern
    ))
}

/// A guess that was played, beside the one that the coach would have made.
pub struct PlayedGuess<'a> {
    pub own: &'a Forecast,
    pub best: &'a Forecast,
    pub before: &'a View,
    pub after: &'a View,
    /// How many words still fitted afterwards.
    pub left: usize,
}

impl PlayedGuess<'_> {
    pub fn luck(&self) -> Option<Luck> {
        let Self { own, after, left, .. } = *self;
        let lead: f64 = own.sizes.iter().map(|&size| size as f64 * f64::from(size.cmp(&left) as i8)).sum();
        if after.is_solved() {
            (own.count() > 1).then_some(Luck::Good)
        } else if after.tries_left == 0 {
            own.may_win.then_some(Luck::Bad)
        } else {
            (lead.abs() / own.count() as f64 >= LUCK_MARGIN).then_some(if lead > 0.0 { Luck::Good } else { Luck::Bad })
        }
    }

    /// Says what came of a guess that was as good as the coach's.
    pub fn approval(&self) -> String {
        let (word, count) = (self.before.lexicon.capitals(&self.own.text), thousands(self.own.count()));
        if self.after.is_solved() && self.own.count() == 1 {
            tr!("{word} was the only word left that fitted.", word)
        } else if self.after.is_solved() {
            tr!(
                "{word} won among {count} words, a chance of {chance}.",
                word,
                count,
                chance = percent(1.0 / self.own.count() as f64)
            )
        } else {
            let (left, average) = (thousands(self.left), self.own.average_left());
            tr!("{word} left {left} of {count} words, and leaves {average} on average.", word, left, count, average)
        }
    }

    /// Says what came of a guess, and why the coach's was better.
    pub fn criticism(&self) -> String {
        let Self { own, best, before, after, .. } = *self;
        let (lexicon, count) = (&before.lexicon, thousands(own.count()));
        let [word, better] = [own, best].map(|it| lexicon.capitals(&it.text));
        if own.count() == 1 {
            return tr!("{word} did not fit the clues. Only {better} still did.", word, better);
        }
        let folded = lexicon.folding().fold(&own.text);
        let mut greys = absent_letters(&before.rows);
        greys.retain(|grey| letters(&folded).contains(grey));
        let divides_no_worse = after.tries_left == 0 || own.sizes.len() >= best.sizes.len();
        let fault = if let Some(warning) = trap_warning(own, before).filter(|_| best.trap.is_none()) {
            warning
        } else if divides_no_worse && best.may_win && !own.may_win {
            tr!("It could not win, while {better} was one of the {count} words that could.", better, count)
        } else if !greys.is_empty() && !divides_no_worse {
            let letters = list(greys.into_iter().map(|grey| lexicon.capitals(grey)));
            tr!(
                "It spent tiles on the grey {letters}. {better} leaves {average} on average.",
                letters,
                better,
                average = best.average_left()
            )
        } else {
            tr!(
                "{better} leaves {average} on average, and finishes sooner or more surely.",
                better,
                average = best.average_left()
            )
        };
        tr!("wordle" => "{first} {second}", first = self.approval(), second = fault)
    }
}

//! What a game adds to the statistics.

use super::marks::Mode;
use super::options::{IDIOM_TRIES, USUAL_TRIES};
use super::rules::Wordle;
use crate::i18n::{list, tr};
use crate::rules::{GameResult, Outcome, Rank, Report, Rules};

/// The key of a figure, which only a won game has, and of a tag, whose value is the count or [`LOST`].
pub const GUESSES: &str = "guesses";
const LOST: &str = "lost";
/// The text between the parts of a record table's name.
const SEPARATOR: &str = ", ";

pub fn report(game: &Wordle) -> Report {
    let lexicon = &game.lexicon;
    let usual_tries = if lexicon.is_idioms() { IDIOM_TRIES } else { USUAL_TRIES };
    let parts = [
        Some(if lexicon.is_idioms() { "idioms".into() } else { format!("{} letters", lexicon.length) }),
        (game.tries != usual_tries).then(|| format!("{} tries", game.tries)),
        (game.mode == Mode::Hard).then(|| "hard".into()),
        (game.mode == Mode::Strict).then(|| "strict".into()),
        lexicon.words.is_some().then(|| "own list".into()),
        (lexicon.any_word && !lexicon.is_idioms()).then(|| "any word".into()),
    ];
    let (table, used) = (parts.into_iter().flatten().collect::<Vec<String>>().join(SEPARATOR), game.guesses.len());
    if game.outcome() == Some(Outcome::Won) {
        Report::new(table, Some(Rank::Tries(used as u64))).figure(GUESSES, used as f64).tag(GUESSES, used)
    } else {
        Report::new(table, None).tag(GUESSES, LOST)
    }
}

/// Keeps the parts of a table's name that choose the answer. More tries or hard mode deal the same word.
pub fn deal_kind(table: &str) -> String {
    let chooses_answer = |part: &&str| part.ends_with(" letters") || ["idioms", "own list"].contains(part);
    table.split(SEPARATOR).filter(chooses_answer).collect::<Vec<_>>().join(SEPARATOR)
}

/// Takes a lost game out of the average of guesses. The first release counted it, so giving up improved the average.
pub fn correct(result: &mut GameResult) {
    if result.outcome != Outcome::Won {
        result.report.figures.remove(GUESSES);
    }
}

/// Translates a key of a report, or the name of a record table.
pub fn label(key: &str) -> Option<String> {
    let of_part = |key: &str| {
        Some(match (key, key.split_once(' ')) {
            (GUESSES, _) => tr!("Guesses"),
            (LOST, _) => tr!("wordle" => "lost"),
            ("idioms", _) => tr!("Idioms"),
            ("hard", _) => tr!("hard"),
            ("strict", _) => tr!("strict"),
            ("own list", _) => tr!("own list"),
            ("any word", _) => tr!("any word"),
            (_, Some((length, "letters"))) => tr!("{length} letters", length),
            (_, Some((tries, "tries"))) => Rank::Tries(tries.parse().ok()?).to_string(),
            _ => return None,
        })
    };
    key.split(SEPARATOR).map(of_part).collect::<Option<Vec<_>>>().map(list)
}

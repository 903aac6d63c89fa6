//! The game in words: for the log, for reading aloud, for the statistics and for sharing.

use super::idioms::pinyin;
use super::marks::{Mark, Mode};
use super::options::usual_tries;
use super::row::{Part, Row};
use super::rules::{View, Wordle};
use super::screen::mark_style;
use crate::engine::{Ending, glossed};
use crate::i18n::{list, tr, trn};
use crate::rules::{Outcome, Rank, Report, Rules};
use crate::ui::{Line, Style};
use crate::words::capitals;

/// The report's figure, and its tag, whose value is the count or [`LOST`].
pub const GUESSES: &str = "guesses";
pub const LOST: &str = "lost";
/// Between the traits that make up a record table's name.
const JOINT: &str = ", ";

/// `PIPES Y-GY-`, and for an idiom the marks of its initials, finals and tones too.
pub fn logged(row: &Row) -> Line {
    row.clues().fold(Line::from(capitals(&row.word)), |line, (_, clue)| {
        let signs = String::from(clue.marks.clone());
        signs
            .chars()
            .zip(clue.marks.0)
            .fold(line.and(" ", Style::PLAIN), |line, (sign, mark)| line.and(sign, mark_style(mark)))
    })
}

/// What a player should know of their list before the first guess.
pub fn preamble(view: &View) -> Vec<Line> {
    let (skipped, length) = (view.lexicon.skipped, view.length);
    let skipped = (skipped > 0).then(|| {
        trn!(
            skipped,
            "Skipped {count} entry that is not a word of {length} letters.",
            "Skipped {count} entries that are not words of {length} letters.",
            length
        )
    });
    let lacking =
        view.lexicon.lacks_a_list().then(|| tr!("This game's word list is not here, so any word is accepted."));
    skipped.into_iter().chain(lacking).map(|text| Line::new(text, Style::DIM)).collect()
}

fn mark_name(mark: Mark) -> String {
    match mark {
        Mark::Absent => tr!("absent"),
        Mark::Present => tr!("elsewhere"),
        Mark::Correct => tr!("right"),
    }
}

/// A line for each part of a row: `PIPES: P elsewhere, I absent, …`.
fn read_out(row: &Row) -> impl Iterator<Item = String> {
    row.clues().map(|(part, clue)| {
        let marked = clue.symbols.into_iter().zip(clue.marks.0);
        let marks = list(marked.map(|(symbol, mark)| format!("{} {}", part.shown(symbol), mark_name(mark))));
        match part {
            Part::Letter => tr!("{word}: {marks}", word = capitals(&row.word), marks),
            Part::Initial => tr!("Initials: {marks}", marks),
            Part::Final => tr!("Finals: {marks}", marks),
            Part::Tone => tr!("Tones: {marks}", marks),
        }
    })
}

pub fn describe(view: &View) -> Vec<String> {
    let kind = kind(view);
    let left = || trn!(view.tries_left, "{kind}, {count} try left.", "{kind}, {count} tries left.", kind);
    view.rows.iter().flat_map(read_out).chain(view.answer.is_none().then(left)).collect()
}

fn kind(view: &View) -> String {
    if view.lexicon.is_idioms() { tr!("Idiom") } else { tr!("{length} letters", length = view.length) }
}

pub fn summary(view: &View) -> String {
    tr!("{kind}, {used} of {tries} tries used", kind = kind(view), used = view.rows.len(), tries = view.tries)
}

pub fn ending(view: &View, outcome: Outcome) -> Ending {
    let word = capitals(view.answer.as_deref().unwrap_or_default());
    let headline = match outcome {
        Outcome::Won => trn!(view.rows.len(), "{word} in {count} try", "{word} in {count} tries", word),
        Outcome::Lost | Outcome::Draw => tr!("The answer was {word}", word),
    };
    Ending { headline, figures: Vec::new(), lines: gloss(view).into_iter().collect(), share: Some(share(view)) }
}

/// The answer with what is known of it: an idiom's pinyin, and any definition.
pub fn gloss(view: &View) -> Option<Line> {
    let answer = view.answer.as_deref()?;
    let said = pinyin(answer).filter(|_| view.lexicon.is_idioms());
    // For want of a definition, the view has the pinyin there.
    let definition = view.definition.as_deref().filter(|&it| Some(it) != said.as_deref());
    view.definition.is_some().then(|| glossed(answer, said.as_deref(), definition))
}

/// The marks without the letters.
pub fn share(view: &View) -> String {
    let title = if view.lexicon.is_idioms() { tr!("Wordle idioms") } else { tr!("Wordle") };
    let day = view.daily.map(|day| format!(" {day}")).unwrap_or_default();
    let used = if view.is_solved() { view.rows.len().to_string() } else { "X".into() };
    let stars = "*".repeat(view.mode as usize);
    let squares =
        |row: &Row| row.clues().map(|(_, clue)| clue.marks.spell(['⬛', '🟨', '🟩'])).collect::<Vec<_>>().join(" ");
    let heading = format!("{title}{day} {used}/{}{stars}", view.tries);
    [heading].into_iter().chain(view.rows.iter().map(squares)).collect::<Vec<_>>().join("\n")
}

pub fn report(game: &Wordle) -> Report {
    let lexicon = &game.lexicon;
    let traits = [
        Some(if lexicon.is_idioms() { "idioms".into() } else { format!("{} letters", lexicon.length) }),
        (game.tries != usual_tries(lexicon)).then(|| format!("{} tries", game.tries)),
        (game.mode == Mode::Hard).then(|| "hard".into()),
        (game.mode == Mode::Strict).then(|| "strict".into()),
        lexicon.words.is_some().then(|| "own list".into()),
        (lexicon.any_word && !lexicon.is_idioms()).then(|| "any word".into()),
    ];
    let table = traits.into_iter().flatten().collect::<Vec<String>>().join(JOINT);
    let won_in = (game.outcome() == Some(Outcome::Won)).then_some(game.guesses.len() as u64);
    Report::new(table, won_in.map(Rank::Tries))
        .figure(GUESSES, game.guesses.len() as f64)
        .tag(GUESSES, won_in.map_or_else(|| LOST.into(), |count| count.to_string()))
}

pub fn label(key: &str) -> Option<String> {
    let of_trait = |key: &str| {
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
    key.split(JOINT).map(of_trait).collect::<Option<Vec<_>>>().map(list)
}

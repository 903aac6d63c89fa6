//! A review in sentences, which read the same on the screen and aloud.

use crate::engine::{JudgedMove, MistakeSize, Review};
use crate::i18n::{join_sentences, thousands, tr, trn};
use crate::rules::{Luck, Outcome};
use crate::ui::clean;

/// Says what decided the game: a mistake, bad luck, or neither.
fn deciding_sentence(review: &Review) -> Option<String> {
    let worst = review.costliest(1).first().map(|&index| &review.moves[index]);
    let serious = worst.filter(|it| it.mistake() >= Some(MistakeSize::Medium)).map(|it| it.number);
    Some(match (review.outcome, review.unlucky_ending(), serious) {
        (_, Some(_), Some(number)) => tr!("Bad luck ended the game, but move {number} was a mistake too.", number),
        (_, Some(_), None) => tr!("You lost to bad luck, not to bad play."),
        (Some(Outcome::Lost), _, None) if review.gave_up => tr!("You gave up, without having made a serious mistake."),
        (Some(Outcome::Lost), _, None) => tr!("You lost, but no single move was to blame."),
        (Some(Outcome::Lost), _, Some(number)) => tr!("You lost, and move {number} did the most harm.", number),
        (Some(Outcome::Won), _, Some(number)) => tr!("You won, in spite of a mistake at move {number}.", number),
        (Some(Outcome::Won), _, None) => tr!("You won without a serious mistake."),
        (_, _, number) => tr!("Your worst mistake was move {number}.", number = number?),
    })
}

/// Sums up a review: what decided the game, how many mistakes there were, and how luck fell.
pub fn review_summary(review: &Review) -> Vec<String> {
    if review.moves.is_empty() {
        return vec![tr!("There are no moves to judge.")];
    }
    let moves = trn!(review.moves.len(), "{count} judged move", "{count} judged moves");
    let mistakes = match review.count_mistakes(MistakeSize::Small) {
        0 => tr!("No mistakes in {moves}.", moves),
        mistakes => trn!(mistakes, "{count} mistake in {moves}.", "{count} mistakes in {moves}.", moves),
    };
    let [good, bad] = [Luck::Good, Luck::Bad].map(|luck| review.count_luck(luck));
    let luck = (good + bad > 0)
        .then(|| tr!("Lucky moves: {good}. Unlucky moves: {bad}.", good = thousands(good), bad = thousands(bad)));
    [deciding_sentence(review), Some(mistakes), luck].into_iter().flatten().collect()
}

/// Says in a word or two what kind of move this was.
pub fn grade(judged: &JudgedMove) -> String {
    match (judged.mistake(), judged.luck) {
        (Some(MistakeSize::Big), _) => tr!("review" => "big mistake"),
        (Some(MistakeSize::Medium), _) => tr!("review" => "mistake"),
        (Some(MistakeSize::Small), _) => tr!("review" => "small mistake"),
        (None, Some(Luck::Bad)) => tr!("review" => "bad luck"),
        (None, Some(Luck::Good)) => tr!("review" => "good luck"),
        (None, None) => tr!("review" => "good move"),
    }
}

/// Says what was played, what was better and why, and what luck had to do with it.
pub fn verdict(judged: &JudgedMove) -> String {
    let (number, is_mistake, grade) = (judged.number, judged.mistake().is_some(), grade(judged));
    let opening = match &judged.captions {
        Some([played, best]) if is_mistake => {
            tr!("Move {number}: {played} ({grade}). Better was {best}.", number, played, best, grade)
        }
        Some([played, _]) => tr!("Move {number}: {played}.", number, played),
        None => tr!("Move {number}: {played}.", number, played = grade),
    };
    let luck = judged.luck.map(|luck| match (luck, is_mistake) {
        (Luck::Bad, false) => tr!("What followed was bad luck, not bad play."),
        (Luck::Bad, true) => tr!("You were unlucky as well."),
        (Luck::Good, false) => tr!("You were lucky, too."),
        (Luck::Good, true) => tr!("Luck was on your side."),
    });
    clean(&join_sentences([opening, judged.why.clone()].into_iter().chain(luck)))
}

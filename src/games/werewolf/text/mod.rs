//! Everything that Werewolf says to a player, apart from its menus.

mod boards;
mod captions;
mod glossary;
mod guide;
mod narration;
mod position;
mod script;
mod speech;
mod story;

pub use boards::{board_note, describe_board};
pub use captions::{caption, describe_act, question};
pub use glossary::glossary;
pub use guide::{new_tips, opening_tips};
pub use narration::narrate;
pub use position::{describe, describe_change, summary};
pub use script::Script;
pub use speech::{as_sentence, reason_clause, speech_text};
pub use story::{ending, true_story};

use super::event::{SpeechKind, Step};
use super::role::Side;
use super::seats::Seats;
use super::view::{Phase, View};
use crate::i18n::{list, tr};
use crate::rules::Seat;

/// Writes a seat as people say it: `4`, `4号`.
pub fn number(seat: Seat) -> String {
    tr!("{seat}", seat)
}

pub fn numbers(seats: Seats) -> String {
    list(seats.iter().map(number))
}

/// Writes a seat with its name, if it has one: `4 Ada`.
pub fn who(view: &View, seat: Seat) -> String {
    let name = view.name(seat);
    if name.is_empty() { tr!("werewolf" => "Seat {seat}", seat) } else { tr!("{seat} {name}", seat, name) }
}

fn all_of(view: &View, seats: Seats) -> String {
    list(seats.iter().map(|seat| who(view, seat)))
}

pub fn time_of_day(view: &View) -> String {
    // A game that was given up in the night is over, but no day has come.
    let is_night = view.step == Step::Night && view.winner.is_none();
    if is_night { tr!("Night {day}", day = view.day) } else { tr!("Day {day}", day = view.day) }
}

pub fn step_name(phase: Phase, step: Step) -> String {
    match (phase, step) {
        (Phase::Night, _) => tr!("Eyes closed"),
        (Phase::Election, _) => tr!("Election"),
        (Phase::Speeches, Step::Speech(_, SpeechKind::Tie(_))) => tr!("Tie-break"),
        (Phase::Speeches, _) => tr!("Speeches"),
        (Phase::Vote, _) => tr!("Vote"),
        (Phase::Death, Step::Speech(..)) => tr!("Last words"),
        (Phase::Death, _) => tr!("After a death"),
        (Phase::Over, _) => tr!("Game over"),
    }
}

pub fn victory(side: Side) -> String {
    match side {
        Side::Village => tr!("The village wins"),
        Side::Wolves => tr!("The wolves win"),
        Side::Lovers => tr!("The lovers win"),
    }
}

/// Joins sentences, with a space between them in the languages that have one.
fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().reduce(|before, after| tr!("{before} {after}", before, after)).unwrap_or_default()
}

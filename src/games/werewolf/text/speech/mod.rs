//! Puts statements into sentences. People and bots get the same ones, so wording tells nothing about a seat's role.
//!
//! Each thing that can be said has several phrasings. A game works through them in turn, so that few are heard twice.

/// Lists the phrasings of one thing.
macro_rules! phrasings {
    ($($phrasing:expr),* $(,)?) => {
        const { &[$($phrasing),*] as &[Msg] }
    };
}

mod manners;
mod reasons;
mod statements;

use super::super::event::Event;
use super::super::players::{Personality, Player};
use super::super::role::Role;
use super::super::seats::{BySeat, Seats, at};
use super::super::statement::{Reason, ReasonKind, Stance, Statement};
use super::super::view::View;
use super::number;
use crate::i18n::{Msg, fill, tr};
use crate::rules::Seat;

/// Only this many of a game's events affect later wording, which bounds the work on an endless game.
const MAX_EVENTS_RECALLED: usize = 1000;

/// Writes out a speech. `wording` is the one in its event, or `None` for a speech that has not been made yet.
pub fn speech_text(view: &View, speaker: Seat, statements: &[Statement], wording: Option<u8>) -> String {
    let mut writer = Writer { view, used: Vec::new(), claims: BySeat::default(), reported_wolves: BySeat::default() };
    for event in view.history.iter().take(MAX_EVENTS_RECALLED) {
        if let Event::Spoke { seat, statements: said, wording: its_wording, .. } = event {
            if (*seat, Some(*its_wording), &**said) == (speaker, wording, statements) {
                break;
            }
            for &statement in said.iter() {
                writer.choose(*seat, statement);
            }
        }
    }
    let sentences = statements.iter().map(|&statement| writer.sentence(speaker, statement));
    sentences.reduce(|before, after| tr!("{before} {after}", before, after)).unwrap_or_default()
}

/// Writes a reason for the stance that `speaker` takes on `seat`, as a clause. `wording` picks among its phrasings.
pub fn reason_clause(speaker: Seat, stance: Stance, seat: Seat, reason: Reason, wording: usize) -> String {
    let phrasings = reasons::phrasings(speaker, stance, reason);
    fill_seats(phrasings[wording % phrasings.len()], speaker, Some(seat), reason.other)
}

/// Gives a clause a capital letter and a full stop.
pub fn as_sentence(clause: &str) -> String {
    tr!("{view}.", view = capitalised(clause))
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn fill_seats(phrasing: Msg, speaker: Seat, seat: Option<Seat>, other: Option<Seat>) -> String {
    let other = other.map(|other| if other == speaker { tr!("me") } else { number(other) });
    fill(phrasing.get(), &[("seat", &seat.map(number).unwrap_or_default()), ("other", &other.unwrap_or_default())])
}

/// Chooses phrasings, and remembers what the game has used.
struct Writer<'a> {
    view: &'a View,
    /// Each list of phrasings that has been drawn on, known by its first entry, with the number of times.
    used: Vec<(Msg, usize)>,
    claims: BySeat<Option<Role>>,
    /// For each speaker, the seats that it has reported as wolves.
    reported_wolves: BySeat<Seats>,
}

impl Writer<'_> {
    /// Takes the next phrasing from a list. Where a game starts in each list depends on who is at the table.
    fn next_of(&mut self, phrasings: &'static [Msg]) -> Msg {
        let index = self.used.iter().position(|used| used.0 == phrasings[0]).unwrap_or_else(|| {
            let player = self.view.players.iter().cycle().nth(self.used.len());
            self.used.push((phrasings[0], player.map_or(0, |player| player.character.into())));
            self.used.len() - 1
        });
        self.used[index].1 += 1;
        phrasings[self.used[index].1 % phrasings.len()]
    }

    /// Chooses the phrasing of a statement, and of its reason together with the way to join the two.
    fn choose(&mut self, speaker: Seat, statement: Statement) -> (Msg, Option<(Msg, Msg)>) {
        // Nobody hedges about what they claim to know for a fact.
        let is_certain = matches!(statement, Statement::About(_, _, Some(reason)) if reason.kind == ReasonKind::Proven
            || [ReasonKind::NamedWolf, ReasonKind::NamedGood, ReasonKind::Rival].map(|it| it.with(speaker)).contains(&reason));
        let is_certain = is_certain || statement.subject().is_some_and(|seat| self.reported_wolves[speaker].has(seat));
        let personality = at(&self.view.players, speaker).map_or(Personality::Follower, Player::personality);
        let hedges = matches!(personality, Personality::Wary | Personality::Follower);
        let personality = if is_certain && hedges { Personality::Bold } else { personality };
        let phrasings = manners::phrasings(personality, statement)
            .unwrap_or_else(|| statements::phrasings(speaker, statement, self.claims[speaker]));
        let main = self.next_of(phrasings);
        match statement {
            Statement::Claim(role) => self.claims[speaker] = Some(role),
            Statement::Report { seat, wolf: true } => self.reported_wolves[speaker].add(seat),
            Statement::About(stance, _, Some(reason)) => {
                let can_lead = stance.is_attack() || stance.is_support();
                let joins =
                    statements::joins(can_lead && !matches!(reason.kind, ReasonKind::Hunch | ReasonKind::CalledBy));
                return (main, Some((self.next_of(reasons::phrasings(speaker, stance, reason)), self.next_of(joins))));
            }
            _ => {}
        }
        (main, None)
    }

    fn sentence(&mut self, speaker: Seat, statement: Statement) -> String {
        let (main, because) = self.choose(speaker, statement);
        let clause = match statement {
            Statement::Claim(role) => fill(main.get(), &[("role", &role.name().to_lowercase())]),
            Statement::Ask { seat, about } => return capitalised(&fill_seats(main, speaker, Some(seat), about)),
            _ => fill_seats(main, speaker, statement.subject(), None),
        };
        let (Statement::About(_, seat, Some(reason)), Some((phrasing, join))) = (statement, because) else {
            return as_sentence(&clause);
        };
        let reason = fill_seats(phrasing, speaker, Some(seat), reason.other);
        as_sentence(&fill(join.get(), &[("view", &clause), ("reason", &reason)]))
    }
}

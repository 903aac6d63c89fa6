//! Writes what is known, claimed and voted about one seat, in as many columns as there are.

use super::super::event::{BallotPurpose, Step};
use super::super::record::{Death, Record};
use super::super::role::Role;
use super::super::seats::Seats;
use super::super::text::numbers;
use super::super::view::{Phase, View};
use crate::i18n::tr;
use crate::rules::Seat;
use crate::ui::{Hue, Line, Style};

pub fn side_style(wolf: bool) -> Style {
    Style::text(if wolf { Hue::Red } else { Hue::Green })
}

/// Joins the lines that are not empty, with a space between.
pub fn joined(lines: impl IntoIterator<Item = Line>) -> Line {
    lines.into_iter().filter(|line| line.width() > 0).fold(Line::default(), |all, line| {
        let all = if all.width() > 0 { all.and(" ", Style::PLAIN) } else { all };
        line.spans().iter().fold(all, |all, (text, style)| all.and(text, *style))
    })
}

/// Returns the first form that fits, or else the last one cut short.
fn fitting(forms: &[Line], columns: i32) -> Line {
    let chosen = forms.iter().find(|form| form.width() <= columns).or(forms.last());
    chosen.map(|form| form.truncated(columns).into_owned()).unwrap_or_default()
}

pub struct SeatFacts<'a> {
    pub view: &'a View,
    pub record: &'a Record,
    pub seat: Seat,
    /// Whether what is known goes in brackets, because colour cannot set it apart from a claim.
    pub has_marks: bool,
}

impl SeatFacts<'_> {
    /// Returns whether the seat is a wolf, if the viewer knows.
    pub fn known_side(&self) -> Option<bool> {
        let (record, seat) = (self.record, self.seat);
        let shown = (record.shown_good | record.shown_wolves).has(seat).then(|| record.shown_wolves.has(seat));
        let checked = record.private.seen.iter().find(|seen| seen.0 == seat).map(|seen| seen.1);
        self.view.role_of(seat).map(Role::is_wolf).or(checked).or(shown)
    }

    fn known(&self, name: fn(Role) -> &'static str) -> Line {
        let (text, style) = match (self.view.role_of(self.seat), self.known_side()) {
            (Some(role), _) => (name(role).to_owned(), Style::text(role.info().hue)),
            (None, Some(true)) => (name(Role::Wolf).to_owned(), side_style(true)),
            (None, Some(false)) => (tr!("werewolf" => "Good"), side_style(false)),
            (None, None) => return Line::default(),
        };
        Line::new(if self.has_marks { format!("[{text}]") } else { text }, style.bold())
    }

    fn claim(&self, name: fn(Role) -> &'static str) -> Line {
        let claim = self.record.claims[self.seat].filter(|&claim| Some(claim) != self.view.role_of(self.seat));
        claim.map(|role| Line::new(format!("{}?", name(role)), Style::text(role.info().hue))).unwrap_or_default()
    }

    fn checks(&self, in_words: bool) -> Line {
        joined(self.record.checks_on(self.seat).map(|check| {
            let text = match (in_words, check.wolf) {
                (true, true) => tr!("wolf by {seer}", seer = check.seer),
                (true, false) => tr!("good by {seer}", seer = check.seer),
                (false, wolf) => format!("{}{}", if wolf { '✗' } else { '✓' }, check.seer),
            };
            Line::new(text, side_style(check.wolf))
        }))
    }

    /// Writes the seat's known role, its claim, and the checks reported on it if `with_checks` is set.
    pub fn identity(&self, columns: i32, with_checks: bool) -> Line {
        let symbol: fn(Role) -> &'static str = |role| role.info().symbol.get();
        // The roles matter more than old checks once the game is over.
        let is_over = self.view.winner.is_some();
        let checks = |in_words| if with_checks && !is_over { self.checks(in_words) } else { Line::default() };
        let form = |known, claim, in_words| joined([self.known(known), self.claim(claim), checks(in_words)]);
        let last_resort = if is_over { self.known(Role::short_name) } else { form(symbol, symbol, false) };
        let forms = [
            form(Role::name, Role::name, true),
            form(Role::name, Role::name, false),
            form(Role::short_name, Role::short_name, false),
            form(Role::short_name, symbol, false),
            last_resort,
        ];
        fitting(&forms, columns)
    }

    pub fn checks_within(&self, columns: i32) -> Line {
        fitting(&[self.checks(true), self.checks(false)], columns)
    }

    /// Says how the seat died, or why it cannot speak or vote.
    pub fn condition(&self) -> Line {
        let (view, seat) = (self.view, self.seat);
        let text = match self.record.deaths[seat] {
            Some((day, Death::Night)) => tr!("night {day}", day),
            Some((day, Death::Exile)) => tr!("exiled D{day}", day),
            Some((day, Death::Other)) => tr!("day {day}", day),
            None if view.silenced.has(seat) => tr!("silenced"),
            None if view.voteless.has(seat) => tr!("no vote"),
            None => String::new(),
        };
        let died_today = self.record.deaths[seat].is_some_and(|(day, _)| day == view.day);
        Line::new(text, if died_today { Style::text(Hue::Red) } else { Style::DIM })
    }

    /// Writes the seat's votes in order, and then today's intention: `★3 →5 →8?`. The oldest give way first.
    pub fn votes(&self, columns: i32) -> Line {
        let (view, seat) = (self.view, self.seat);
        let vote = |purpose, target: Option<Seat>| {
            let arrow = if purpose == BallotPurpose::Sheriff { '★' } else { '→' };
            target.map_or_else(|| "–".to_owned(), |target| format!("{arrow}{target}"))
        };
        let cast = self.record.ballots.iter().filter_map(|ballot| Some(vote(ballot.purpose, ballot.choice_of(seat)?)));
        let mut votes: Vec<Line> = cast.map(|text| Line::new(text, Style::DIM)).collect();
        let called = self.record.call(seat, view.day).filter(|_| view.alive.has(seat));
        if let Some(target) = called.filter(|_| matches!(view.phase, Phase::Election | Phase::Speeches | Phase::Vote)) {
            votes.push(Line::new(format!("→{target}?"), Style::text(Hue::Yellow)));
        }
        if let (Step::Ballot(purpose, _), Some(moderator)) = (view.step, &view.moderator) {
            let entered = moderator.votes.iter().filter(|entered| entered.0 == seat);
            votes.extend(entered.map(|entered| Line::new(vote(purpose, entered.1), Style::text(Hue::Yellow).bold())));
        }
        let latest = |count| joined(votes[votes.len() - count..].iter().cloned());
        (0..=votes.len().min(10)).rev().map(latest).find(|line| line.width() <= columns).unwrap_or_default()
    }

    /// Says whom the seat last spoke against and for, among the living.
    pub fn opinions(&self, columns: i32) -> Line {
        let living =
            |seats: Seats| Some(seats & self.view.alive).filter(|it| !it.is_empty() && self.view.alive.has(self.seat));
        let against = living(self.record.attacked[self.seat]).map(|it| tr!("against {seats}", seats = numbers(it)));
        let favours = living(self.record.supported[self.seat]).map(|it| tr!("for {seats}", seats = numbers(it)));
        let line = |texts: &[&Option<String>]| {
            Line::new(texts.iter().filter_map(|text| text.as_deref()).collect::<Vec<_>>().join(" · "), Style::DIM)
        };
        fitting(&[line(&[&against, &favours]), line(&[&against])], columns)
    }
}

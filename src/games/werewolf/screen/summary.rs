//! The column beside the seats in a wide window, which lists every claim and every vote.

use super::super::record::{Ballot, Record};
use super::super::seats::Seats;
use super::super::statement::Stance;
use super::super::text::number;
use super::super::view::View;
use super::votes::ballot_heading;
use crate::i18n::tr;
use crate::rules::Seat;
use crate::ui::{Area, Hue, Line, Style, pad};

/// The width of the label before each ballot.
const LABEL: i32 = 4;

fn spaced(seats: Seats) -> String {
    seats.iter().map(|seat| seat.to_string()).collect::<Vec<_>>().join(" ")
}

/// Writes a seat's claim to a power, with what it says that it did: `3 Seer? ✗5 ✓7`.
fn claim_line(view: &View, record: &Record, seat: Seat) -> Option<Line> {
    let role = record.claims[seat].filter(|role| role.is_special())?;
    let style = if view.alive.has(seat) { Style::BOLD } else { Style::DIM };
    let claim = Line::new(format!("{seat:>2} "), style).and(format!("{}?", role.name()), Style::text(role.info().hue));
    let checks = record.checks_by(seat).map(|check| {
        let seat = number(check.seat);
        if check.wolf { (tr!("{seat} wolf", seat), Hue::Red) } else { (tr!("{seat} good", seat), Hue::Green) }
    });
    let saves = record.said(seat, Stance::Saved).map(|it| (tr!("saved {seat}", seat = number(it.seat)), Hue::Green));
    let poisonings =
        record.said(seat, Stance::Poisoned).map(|it| (tr!("poisoned {seat}", seat = number(it.seat)), Hue::Red));
    let reports = checks.chain(saves).chain(poisonings).enumerate();
    Some(reports.fold(claim, |line, (index, (text, hue))| {
        line.and(if index == 0 { " " } else { ", " }, Style::DIM).and(text, Style::text(hue))
    }))
}

/// Writes a ballot as a row for each seat that got votes, the most first, and one for the abstentions.
fn ballot_lines(ballot: &Ballot, heading: &str) -> Vec<Line> {
    let mut targets: Vec<Seat> = ballot.votes.iter().filter_map(|vote| vote.1).collect::<Seats>().into();
    targets.sort_by_key(|&target| std::cmp::Reverse(ballot.voters_for(target).len()));
    let abstainers: Seats = ballot.votes.iter().filter(|vote| vote.1.is_none()).map(|vote| vote.0).collect();
    let piles = targets.into_iter().map(|target| (target.to_string(), ballot.voters_for(target)));
    let rows = piles.chain((!abstainers.is_empty()).then(|| ("–".to_owned(), abstainers))).enumerate();
    let lines = rows.map(|(index, (target, voters))| {
        Line::new(pad(if index == 0 { heading } else { "" }, LABEL), Style::text(Hue::Yellow))
            .and(format!("{target:>2}"), Style::BOLD)
            .and(" ← ", Style::DIM)
            .and(spaced(voters), Style::PLAIN)
    });
    lines.collect()
}

pub fn draw(area: &mut Area, view: &View, record: &Record) {
    let title = |text| Line::new(text, Style::text(Hue::Purple).bold());
    let none_yet = || Line::new(tr!("werewolf" => "None yet"), Style::DIM);
    let mut rows = Vec::new();
    if view.moderator.is_none() {
        let claims: Vec<Line> = view.seats().iter().filter_map(|seat| claim_line(view, record, seat)).collect();
        rows.push(title(tr!("Claims")));
        rows.extend(claims.is_empty().then(none_yet));
        rows.extend(claims.iter().flat_map(|line| line.wrap(area.width(), 3)));
        rows.push(Line::default());
    }
    rows.push(title(tr!("Votes")));
    rows.extend(record.ballots.is_empty().then(none_yet));
    let ballots = &record.ballots;
    let mut ballots: Vec<Vec<Line>> = (0..ballots.len())
        .map(|index| ballot_lines(&ballots[index], &ballot_heading(ballots, index)))
        .map(|lines| lines.iter().flat_map(|line| line.wrap(area.width(), LABEL + 5)).collect())
        .collect();
    // The oldest ballots give way first.
    while ballots.len() > 1 && (rows.len() + ballots.iter().map(Vec::len).sum::<usize>()) as i32 > area.height() {
        ballots.remove(0);
    }
    for (y, row) in (0..area.height()).zip(rows.iter().chain(ballots.iter().flatten())) {
        area.line(0, y, row);
    }
}

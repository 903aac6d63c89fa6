//! The table of who voted for whom in every ballot.

use super::super::event::BallotPurpose;
use super::super::record::{Ballot, Record};
use super::super::view::View;
use crate::i18n::tr;
use crate::rules::Seat;
use crate::ui::{Area, Hue, Rect, Style, truncate};

const VOTE_COLUMN: i32 = 4;

/// Names a ballot in a few columns: `★`, `D2`, or `tie` for a second round.
pub fn ballot_heading(ballots: &[Ballot], index: usize) -> String {
    let ballot = &ballots[index];
    let again = ballots[..index].last().is_some_and(|it| (it.day, it.purpose) == (ballot.day, ballot.purpose));
    let name = if ballot.purpose == BallotPurpose::Sheriff { "★".into() } else { tr!("D{day}", day = ballot.day) };
    if again { tr!("tie") } else { name }
}

/// Draws a row for each seat and a column for each ballot. `back` hides that many of the latest ballots.
pub fn draw_votes(area: &mut Area, view: &View, record: &Record, back: usize) {
    if record.ballots.is_empty() {
        area.text_centred(area.height() / 2, &tr!("There has been no vote yet."), Style::DIM);
        return;
    }
    let (seats, ballots): (Vec<Seat>, _) = (view.seats().into(), &record.ballots);
    let blocks = seats.len().div_ceil((area.height() - 1).max(1) as usize).max(1);
    let block_width = area.width() / blocks as i32;
    let label = (block_width - 2 - VOTE_COLUMN * ballots.len() as i32).clamp(4, 14);
    let fitting = ((block_width - 1 - label) / VOTE_COLUMN).max(1) as usize;
    let first = ballots.len().saturating_sub(fitting + back);
    for (block, seats) in (0..).zip(seats.chunks(seats.len().div_ceil(blocks).max(1))) {
        let mut area = area.part(Rect::new(block * block_width, 0, block_width, area.height()));
        area.text(label - 1, 0, if first > 0 { "‹" } else { "" }, Style::DIM);
        for (y, &seat) in (1..).zip(seats) {
            let (dagger, style) = if view.alive.has(seat) { (' ', Style::BOLD) } else { ('†', Style::DIM) };
            let name = if label > 7 { view.name(seat) } else { String::new() };
            area.text(0, y, &truncate(format!("{dagger}{seat:>2} {name}").trim_end(), label), style);
        }
        for (column, index) in (0..).zip((first..ballots.len()).take(fitting)) {
            let mut area = area.part(Rect::new(label + column * VOTE_COLUMN, 0, VOTE_COLUMN, area.height()));
            area.text_right(0, &ballot_heading(ballots, index), Style::text(Hue::Yellow).bold());
            for (y, &seat) in (1..).zip(seats) {
                match ballots[index].choice_of(seat) {
                    Some(Some(target)) => {
                        let is_leading = ballots[index].leader() == Some(target);
                        area.text_right(
                            y,
                            &target.to_string(),
                            if is_leading { Style::BOLD } else { Style::text(Hue::Cyan) },
                        );
                    }
                    Some(None) => area.text_right(y, "–", Style::DIM),
                    None => area.text_right(y, "·", Style::BORDER),
                }
            }
        }
    }
}

//! What the board pane shows besides the seats: the sky, the curtain, the votes and the story.

use super::super::event::Contest;
use super::super::record::{Poll, Record};
use super::super::view::{Phase, View};
use super::super::words::{step_name, time_of_day, true_story, who};
use crate::i18n::tr;
use crate::rules::Seat;
use crate::ui::{Area, Hue, Line, Rect, Style, truncate, width};

const VOTE_COLUMN: i32 = 4;

/// A band along the top: stars by night, plain daylight by day.
pub fn draw_sky(area: &mut Area, view: &View, phase: Phase, call: &str) {
    let (style, body) = match phase {
        Phase::Night => (Style::soft(Hue::Blue), "●"),
        Phase::Over => (Style::soft(Hue::Grey), "◆"),
        _ => (Style::soft(Hue::Yellow), "○"),
    };
    area.fill(area.rect(), ' ', style);
    let end = area.text(1, 0, &format!("{body} {} · {}", time_of_day(view), step_name(phase, view.step)), style.bold());
    let call = truncate(call, area.width() - end - 3);
    let start = area.width() - 1 - width(&call);
    area.text(start, 0, &call, style.bold());
    for x in (end + 2..start - 1).filter(|_| phase == Phase::Night) {
        area.text(x, 0, ["*", " ", " ", "·", " ", " ", " ", "·", " ", " ", " "][x as usize % 11], style);
    }
}

pub fn draw_curtain(area: &mut Area, view: &View, seat: Seat, key: &str) {
    let middle = area.height() / 2;
    area.outline(area.rect().inset(2, 1), Style::text(Hue::Purple));
    area.text_centred(middle - 1, &tr!("Pass the keyboard to {who}", who = who(view, seat)), Style::BOLD);
    area.text_centred(middle + 1, &tr!("When the others look away, press {key}.", key), Style::DIM);
}

fn poll_heading(polls: &[Poll], index: usize) -> String {
    let poll = &polls[index];
    let again = polls[..index].last().is_some_and(|it| (it.day, it.contest) == (poll.day, poll.contest));
    let name = if poll.contest == Contest::Sheriff { "★".into() } else { tr!("D{day}", day = poll.day) };
    if again { tr!("tie") } else { name }
}

/// A row for each seat and a column for each ballot. `back` hides that many of the latest ballots.
pub fn draw_votes(area: &mut Area, view: &View, record: &Record, back: usize) {
    if record.polls.is_empty() {
        area.text_centred(area.height() / 2, &tr!("There has been no vote yet."), Style::DIM);
        return;
    }
    let (seats, polls): (Vec<Seat>, _) = (view.seats().into(), &record.polls);
    let blocks = seats.len().div_ceil((area.height() - 1).max(1) as usize).max(1);
    let block_width = area.width() / blocks as i32;
    let label = (block_width - 2 - VOTE_COLUMN * polls.len() as i32).clamp(4, 14);
    let fitting = ((block_width - 1 - label) / VOTE_COLUMN).max(1) as usize;
    let first = polls.len().saturating_sub(fitting + back);
    for (block, seats) in (0..).zip(seats.chunks(seats.len().div_ceil(blocks).max(1))) {
        let mut area = area.part(Rect::new(block * block_width, 0, block_width, area.height()));
        area.text(label - 1, 0, if first > 0 { "‹" } else { "" }, Style::DIM);
        for (y, &seat) in (1..).zip(seats) {
            let (dagger, style) = if view.alive.has(seat) { (' ', Style::BOLD) } else { ('†', Style::DIM) };
            let name = if label > 7 { view.name(seat) } else { String::new() };
            area.text(0, y, &truncate(format!("{dagger}{seat:>2} {name}").trim_end(), label), style);
        }
        for (column, index) in (0..).zip((first..polls.len()).take(fitting)) {
            let mut area = area.part(Rect::new(label + column * VOTE_COLUMN, 0, VOTE_COLUMN, area.height()));
            area.text_right(0, &poll_heading(polls, index), Style::text(Hue::Yellow).bold());
            for (y, &seat) in (1..).zip(seats) {
                match polls[index].choice_of(seat) {
                    Some(Some(target)) => area.text_right(y, &target.to_string(), Style::PLAIN),
                    Some(None) => area.text_right(y, "–", Style::DIM),
                    None => area.text_right(y, "·", Style::BORDER),
                }
            }
        }
    }
}

pub fn story_rows(view: &View, columns: i32) -> Vec<Line> {
    true_story(view).iter().flat_map(|line| line.wrap(columns, 2)).collect()
}

/// From `scroll` rows down, with a mark where there is more.
pub fn draw_story(area: &mut Area, view: &View, scroll: usize) {
    let rows = story_rows(view, area.width() - 2);
    for (y, row) in (0..).zip(rows.iter().skip(scroll)) {
        area.line(1, y, row);
    }
    if scroll > 0 {
        area.text_right(0, "▴", Style::DIM);
    }
    if rows.len().saturating_sub(scroll) as i32 > area.height() {
        area.text_right(area.height() - 1, "▾", Style::DIM);
    }
}

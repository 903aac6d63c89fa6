//! Draws the seats.

use super::super::event::{Channel, Event, Step};
use super::super::moves::{Mark, Move};
use super::super::record::Record;
use super::super::seats::{BySeat, Seats};
use super::super::view::{Phase, View};
use super::grid::Grid;
use super::seat_facts::{SeatFacts, joined, side_style};
use crate::i18n::{percent, tr};
use crate::rules::{Advice, Seat};
use crate::ui::{Area, ClickTarget, Hue, Line, Rect, Style, truncate, width};

/// Returns who is speaking. A bot's speech appears whole, so it counts as speaking until the next one does.
pub fn speaker(view: &View) -> Option<Seat> {
    let (Step::Speech(next, _), false) = (view.step, view.phase == Phase::Over) else { return None };
    match view.history.last() {
        Some(&Event::Spoke { seat, channel: Channel::Table, .. }) if !view.humans().has(next) => Some(seat),
        _ => Some(next),
    }
}

/// The seats, with everything that is highlighted on them.
pub struct Cards<'a> {
    pub view: &'a View,
    pub record: &'a Record,
    pub cursor: Option<Seat>,
    /// While seats are being picked, those that can be.
    pub pickable: Option<Seats>,
    /// The seats picked so far, where several are asked for.
    pub picked: Seats,
    /// The coach's chance that each seat is a wolf.
    pub odds: Option<&'a BySeat<f64>>,
    pub hint: Option<&'a Advice<Move>>,
    /// The seats that the coach's reason is about.
    pub focus: Seats,
    /// In a review, the seat that the player chose.
    pub played: Option<Seat>,
}

impl Cards<'_> {
    fn is_faded(&self, seat: Seat) -> bool {
        !self.pickable.unwrap_or(self.view.alive).has(seat)
    }

    fn title_style(&self, facts: &SeatFacts) -> Style {
        let seat = facts.seat;
        let style = match facts.known_side() {
            _ if self.cursor == Some(seat) => return Style::fill(Hue::Purple).bold(),
            _ if self.picked.has(seat) => return Style::fill(Hue::Green).bold(),
            _ if speaker(self.view) == Some(seat) => return Style::fill(Hue::Yellow).bold(),
            _ if self.focus.has(seat) => return Style::fill(Hue::Cyan).bold(),
            _ if self.is_faded(seat) => return Style::DIM,
            Some(true) => Style::soft(Hue::Red),
            Some(false) => Style::soft(Hue::Green),
            None => Style::soft(Hue::Grey),
        };
        style.bold()
    }

    /// Draws the bar with a seat's number, name and badges across the top row of an area.
    fn draw_title(&self, area: &mut Area, facts: &SeatFacts) {
        let (view, seat, style) = (self.view, facts.seat, self.title_style(facts));
        let lead = match () {
            () if self.picked.has(seat) => '✓',
            () if speaker(view) == Some(seat) => '▸',
            () if !view.alive.has(seat) => '†',
            () if self.focus.has(seat) && facts.has_marks => '!',
            () => ' ',
        };
        let badges = [
            (view.sheriff == Some(seat), "★"),
            (view.candidates.has(seat), "↑"),
            (self.record.private.lovers.has(seat), "♥"),
        ];
        let badges: String = badges.iter().filter(|badge| badge.0).map(|badge| badge.1).collect();
        area.fill(Rect::new(0, 0, area.width(), 1), ' ', style);
        let name = format!("{lead}{seat} {}", view.name(seat));
        area.text(0, 0, &truncate(name.trim_end(), area.width() - width(&badges)), style);
        area.text_right(0, &badges, style);
    }

    /// Writes the coach's rank for choosing a seat, and its chance of being a wolf.
    fn coach_mark(&self, seat: Seat) -> Line {
        let Some(hint) = self.hint else { return Line::default() };
        let targets = |moves: &[Move]| moves.first().is_some_and(|first| first.act.target() == Some(seat));
        let rank = match hint.options.iter().position(|option| targets(&option.moves)) {
            _ if targets(&hint.moves) && self.played.is_some() => tr!("werewolf" => "best"),
            _ if targets(&hint.moves) => "#1".to_owned(),
            Some(index @ 0..5) => format!("#{}", index + 1),
            _ => String::new(),
        };
        let has_odds = self.view.alive.has(seat) && self.view.seat != Some(seat) && self.played.is_none();
        let odds = self.odds.filter(|_| has_odds).map(|odds| percent(odds[seat])).unwrap_or_default();
        joined([Line::new(rank, Style::text(Hue::Cyan).bold()), Line::new(odds, Style::text(Hue::Cyan))])
    }

    /// Writes what goes in a seat's corner: the marks of a review or a hint, or else the player's note.
    fn corner(&self, seat: Seat) -> Line {
        let chosen =
            (self.played == Some(seat)).then(|| Line::new(tr!("werewolf" => "yours"), Style::text(Hue::Orange).bold()));
        let marks = joined(chosen.into_iter().chain([self.coach_mark(seat)]));
        match self.view.note_on(seat) {
            _ if marks.width() > 0 => marks,
            Some(Mark::Wolf) => Line::new(tr!("(wolf)"), side_style(true)),
            Some(Mark::Good) => Line::new(tr!("(good)"), side_style(false)),
            Some(Mark::Special) => Line::new(tr!("(power)"), Style::text(Hue::Blue)),
            None if self.view.seat == Some(seat) => Line::new(tr!("you"), Style::text(Hue::Green)),
            None => Line::default(),
        }
    }

    /// Lays a seat's facts out on this many rows. The corner mark goes at the right of the last.
    fn rows(&self, facts: &SeatFacts, columns: i32, count: i32) -> Vec<Line> {
        let corner = self.corner(facts.seat);
        let beside_corner = columns - corner.width() - i32::from(corner.width() > 0);
        let with_votes = |first: Line, columns: i32| {
            let votes = facts.votes(columns - first.width() - i32::from(first.width() > 0));
            joined([first.truncated(columns).into_owned(), votes])
        };
        let mut rows = match count {
            ..=1 => vec![with_votes(facts.identity(beside_corner, true), beside_corner)],
            2 => vec![facts.identity(columns, true), with_votes(facts.condition(), beside_corner)],
            _ => vec![
                facts.identity(columns, false),
                facts.checks_within(columns),
                with_votes(facts.condition(), beside_corner),
            ],
        };
        if count > 3 {
            rows.insert(2, facts.opinions(columns));
        }
        if let Some(last) = rows.last_mut() {
            let gap = Line::from(" ".repeat((columns - last.width() - corner.width()).max(0) as usize));
            let spans = gap.spans().iter().chain(corner.spans());
            *last = spans.fold(last.clone(), |line, (text, style)| line.and(text, *style));
        }
        rows
    }

    fn draw_card(&self, area: &mut Area, facts: &SeatFacts) {
        // Tall cards have a blank row between them, and all have a blank column.
        let mut area = area.part(Rect::new(0, 0, area.width() - 1, area.height() - i32::from(area.height() > 3)));
        self.draw_title(&mut area, facts);
        let edge = if self.is_faded(facts.seat) { ' ' } else { '▏' };
        area.fill(Rect::new(0, 1, 1, area.height() - 1), edge, Style::BORDER);
        for (y, row) in (1..).zip(self.rows(facts, area.width() - 1, area.height() - 1)) {
            area.line(1, y, &row);
        }
    }

    fn draw_row(&self, area: &mut Area, facts: &SeatFacts) {
        let (title, rest) = area.rect().split_left(area.width() / 2 - 2);
        self.draw_title(&mut area.part(title), facts);
        for row in self.rows(facts, rest.width - 2, 1) {
            area.line(rest.x + 1, 0, &row);
        }
    }

    pub fn draw(&self, area: &mut Area) {
        let (grid, has_marks) = (Grid::new(area.size(), self.view.players.len()), area.appearance().marks());
        let mut area = area.centred(grid.size());
        for seat in self.view.seats().iter() {
            let facts = SeatFacts { view: self.view, record: self.record, seat, has_marks };
            let mut cell = area.part(grid.place(seat));
            cell.click_target(cell.rect(), ClickTarget::Item(seat.0.into()));
            if grid.has_cards() { self.draw_card(&mut cell, &facts) } else { self.draw_row(&mut cell, &facts) }
        }
    }
}

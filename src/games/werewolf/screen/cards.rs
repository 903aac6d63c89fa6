//! The seats: as cards where there is room, or else a row each.

use super::super::event::{Contest, Step};
use super::super::moves::Mark;
use super::super::record::{Exit, Record};
use super::super::role::Role;
use super::super::seats::{BySeat, Seats};
use super::super::view::{Phase, View};
use super::super::words::number;
use crate::i18n::{percent, tr};
use crate::rules::Seat;
use crate::ui::{Area, ClickTarget, Hue, Line, Rect, Size, Style, width};

const LEAST_CARD: Size = Size::new(12, 3);
const MOST_CARD: Size = Size::new(26, 5);

/// Where the seats go. Cards read across, and rows read down.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    cell: Size,
    columns: i32,
    rows: i32,
}

impl Grid {
    pub fn new(room: Size, seats: usize) -> Self {
        let cards = |rows: i32| {
            let columns = (seats as i32 + rows - 1) / rows;
            let cell = Size::new(room.width / columns.max(1), room.height / rows).min(MOST_CARD);
            LEAST_CARD.fits_in(cell).then_some(Self { cell, columns, rows })
        };
        let rows = if seats <= 6 { 2 } else { 3 };
        let list = Self { cell: Size::new(room.width / 2, 1), columns: 2, rows: (seats as i32 + 1) / 2 };
        cards(rows).or_else(|| cards(rows + 1)).unwrap_or(list)
    }

    fn has_cards(self) -> bool {
        self.cell.height > 1
    }

    /// How far seat numbers go up in a step to the right, and in a step down.
    pub fn strides(self) -> (i32, i32) {
        if self.has_cards() { (1, self.columns) } else { (self.rows, 1) }
    }

    fn size(self) -> Size {
        Size::new(self.cell.width * self.columns, self.cell.height * self.rows)
    }

    fn place(self, seat: Seat) -> Rect {
        let index = i32::from(seat.0) - 1;
        let (column, row) = if self.has_cards() {
            (index % self.columns, index / self.columns)
        } else {
            (index / self.rows, index % self.rows)
        };
        Rect::of(self.cell).shifted(column * self.cell.width, row * self.cell.height)
    }
}

pub struct Seating<'a> {
    pub view: &'a View,
    pub record: &'a Record,
    pub cursor: Option<Seat>,
    /// While a seat is being picked: those that can be.
    pub targets: Option<Seats>,
    /// The coach's chance that each seat is a wolf, and its choice.
    pub odds: Option<&'a BySeat<f64>>,
    pub advised: Option<Seat>,
}

fn spaced(parts: impl IntoIterator<Item = Option<(String, Style)>>) -> Line {
    parts.into_iter().flatten().fold(Line::default(), |line, (text, style)| {
        if line.spans().is_empty() { line } else { line.and(" ", Style::PLAIN) }.and(text, style)
    })
}

fn side_style(wolf: bool) -> Style {
    Style::text(if wolf { Hue::Red } else { Hue::Green })
}

impl Seating<'_> {
    fn is_speaking(&self, seat: Seat) -> bool {
        matches!(self.view.step, Step::Speech(speaker, _) if speaker == seat) && self.view.winner.is_none()
    }

    fn is_faded(&self, seat: Seat) -> bool {
        !self.targets.unwrap_or(self.view.alive).has(seat)
    }

    fn title(&self, seat: Seat, columns: i32) -> Line {
        let view = self.view;
        let style = match () {
            () if self.cursor == Some(seat) => Style::fill(Hue::Purple).bold(),
            () if self.is_faded(seat) => Style::DIM,
            () if view.seat == Some(seat) => Style::text(Hue::Green).bold(),
            () => Style::BOLD,
        };
        let lead = match () {
            () if self.is_speaking(seat) => "▸",
            () if !view.alive.has(seat) => "†",
            () => "",
        };
        let badge = match () {
            () if view.sheriff == Some(seat) => "★",
            () if view.candidates.has(seat) => "↑",
            () => "",
        };
        let heart = if self.record.private.lovers.has(seat) { "♥" } else { "" };
        let signs = Line::new(badge, Style::text(Hue::Yellow).bold()).and(heart, Style::text(Hue::Pink));
        let name = Line::new(format!("{lead}{seat} {}", view.name(seat)), style)
            .truncated(columns - signs.width())
            .into_owned();
        signs.spans().iter().fold(name, |line, (text, style)| line.and(text, *style))
    }

    /// What the viewer knows of the seat, and then what the seat claims.
    fn standing(&self, seat: Seat, in_full: bool) -> Line {
        let (record, role) = (self.record, self.view.role_of(seat));
        let shown = (record.shown_good | record.shown_wolves).has(seat).then(|| record.shown_wolves.has(seat));
        let side = record.private.seen.iter().find(|seen| seen.0 == seat).map(|seen| seen.1).or(shown);
        let known = role.map(|role| (format!("[{}]", role.info().symbol), Style::text(role.info().hue).bold()));
        let known = known.or(side.map(|wolf| (if wolf { tr!("[W]") } else { tr!("[ok]") }, side_style(wolf).bold())));
        let claim = record.claims[seat].filter(|&claim| Some(claim) != role && self.view.winner.is_none());
        let word = |role: Role| if in_full { role.name() } else { role.info().symbol.get() };
        let claim = claim.map(|claim| (format!("{}?", word(claim)), Style::text(claim.info().hue)));
        let name = role.filter(|_| in_full).map(|role| (role.name().to_owned(), Style::text(role.info().hue)));
        spaced([known, claim.or(name)])
    }

    /// The fullest form of the standing that fits.
    fn standing_within(&self, seat: Seat, columns: i32) -> Line {
        let is_plain =
            |role: &Role| self.view.winner.is_some() || self.record.claims[seat].is_none_or(|it| it == *role);
        let named = |role: Role| Line::new(format!("[{}]", role.name()), Style::text(role.info().hue).bold());
        let forms = [Some(self.standing(seat, true)), self.view.role_of(seat).filter(is_plain).map(named)];
        forms.into_iter().flatten().find(|form| form.width() <= columns).unwrap_or_else(|| self.standing(seat, false))
    }

    fn checks(&self, seat: Seat) -> Line {
        let mark = |wolf| if wolf { '-' } else { '+' };
        spaced(
            self.record.checks_on(seat).map(|it| Some((format!("{}{}", mark(it.wolf), it.seer), side_style(it.wolf)))),
        )
    }

    /// The coach's odds, or else the player's note.
    fn margin(&self, seat: Seat) -> Line {
        let own = Some(seat) == self.view.seat;
        if let Some(odds) = self.odds.filter(|_| self.view.alive.has(seat) && (!own || self.advised == Some(seat))) {
            let pointer = if self.advised == Some(seat) { "▶" } else { "" };
            return Line::new(format!("{pointer}{}", percent(odds[seat])), Style::text(Hue::Cyan).bold());
        }
        match self.view.note_on(seat) {
            Some(Mark::Wolf) => Line::new(tr!("(wolf)"), side_style(true)),
            Some(Mark::Good) => Line::new(tr!("(good)"), side_style(false)),
            Some(Mark::Special) => Line::new(tr!("(power)"), Style::text(Hue::Blue)),
            None if own => Line::new(tr!("you"), Style::text(Hue::Green)),
            None => Line::default(),
        }
    }

    fn condition(&self, seat: Seat) -> Option<String> {
        match self.record.exits[seat] {
            Some((day, Exit::Night)) => Some(tr!("night {day}", day)),
            Some((day, Exit::Exile)) => Some(tr!("exiled D{day}", day)),
            Some((day, Exit::Other)) => Some(tr!("day {day}", day)),
            None if self.view.silenced.has(seat) => Some(tr!("silenced")),
            None => self.view.voteless.has(seat).then(|| tr!("no vote")),
        }
    }

    fn last_stand(&self, seat: Seat, columns: i32) -> Option<String> {
        let called =
            self.record.call(seat, self.view.day).filter(|_| !matches!(self.view.phase, Phase::Death | Phase::Over));
        let poll = self.record.polls.last();
        let voted = || match poll?.choice_of(seat)? {
            Some(target) if poll?.contest == Contest::Sheriff => Some(tr!("backed {seat}", seat = number(target))),
            Some(target) => Some(tr!("voted {seat}", seat = number(target))),
            None => Some(tr!("abstained")),
        };
        let wish = |seat: String| {
            let in_full = tr!("wants {seat} out", seat);
            if width(&in_full) <= columns { in_full } else { tr!("against {seat}", seat) }
        };
        called.map(number).map(wish).or_else(voted).filter(|_| self.view.alive.has(seat))
    }

    fn draw_card(&self, area: &mut Area, seat: Seat) {
        let border = match () {
            () if self.cursor == Some(seat) => Style::text(Hue::Purple).bold(),
            () if self.is_speaking(seat) => Style::text(Hue::Yellow).bold(),
            () if self.is_faded(seat) => Style::BORDER,
            () if self.view.phase == Phase::Night => Style::text(Hue::Blue),
            () => Style::DIM,
        };
        let (rect, inner) = (area.rect(), area.rect().inset(1, 1));
        area.outline(rect, border);
        area.line(1, 0, &self.title(seat, inner.width));
        let (checks, margin) = (self.checks(seat), self.margin(seat));
        area.line(1, rect.height - 1, &checks.truncated(inner.width - margin.width()));
        area.line(rect.width - 1 - margin.width(), rect.height - 1, &margin);
        let standing = self.standing_within(seat, inner.width);
        let details = [self.condition(seat), self.last_stand(seat, inner.width)]
            .into_iter()
            .flatten()
            .map(|it| Line::new(it, Style::DIM));
        let mut lines: Vec<Line> = [standing].into_iter().chain(details).filter(|line| line.width() > 0).collect();
        if lines.is_empty() {
            lines.push(Line::new("?", Style::BORDER));
        }
        let top = (inner.height - lines.len() as i32).max(0) / 2;
        for (y, line) in (top..).zip(&lines) {
            area.part(inner).line_centred(y, &line.truncated(inner.width));
        }
    }

    fn draw_row(&self, area: &mut Area, seat: Seat) {
        let is_led = self.is_speaking(seat) || !self.view.alive.has(seat);
        let (indent, name_columns) = (i32::from(!is_led) + i32::from(seat.0 < 10), area.width() / 2 - 2);
        area.line(indent, 0, &self.title(seat, name_columns - indent));
        let margin = self.margin(seat);
        let (_, rest) = area.rect().split_left(name_columns + 1);
        let mut rest = area.part(Rect { width: rest.width - 1, ..rest });
        let end = rest.line(0, 0, &self.standing(seat, false));
        let end = rest.line(end + i32::from(end > 0), 0, &self.checks(seat));
        let silenced = self.view.silenced.has(seat).then(|| tr!("silenced"));
        rest.text(end + i32::from(end > 0), 0, &silenced.unwrap_or_default(), Style::DIM);
        rest.line(rest.width() - margin.width(), 0, &margin);
    }

    pub fn draw(&self, area: &mut Area) {
        let grid = Grid::new(area.size(), self.view.players.len());
        let mut area = area.centred(grid.size());
        for seat in self.view.seats().iter() {
            let mut cell = area.part(grid.place(seat));
            cell.spot(cell.rect(), ClickTarget::Item(seat.0.into()));
            if grid.has_cards() { self.draw_card(&mut cell, seat) } else { self.draw_row(&mut cell, seat) }
        }
    }
}

//! Lays out and draws the board pane: the banner, and under it the seats or another panel.

use super::super::event::Step;
use super::super::rules::Werewolf;
use super::super::seats::Seats;
use super::super::text::{Script, glossary, step_name, time_of_day, true_story, who};
use super::super::view::{Phase, View};
use super::cards::{Cards, speaker};
use super::draft::wording;
use super::grid::Grid;
use super::menu::{Answers, Page};
use super::timer::Timer;
use super::{Action, Panel, WerewolfScreen, phase, reader, summary, votes};
use crate::engine::ScreenState;
use crate::i18n::{clock, tr};
use crate::rules::Seat;
use crate::ui::{Area, Hue, Line, Rect, Size, Style, truncate, width};

/// The board pane must be this wide to have the column of claims and votes.
const SUMMARY_FROM: i32 = 84;

/// Where the parts under the banner go. A part that is not shown is empty.
pub(super) struct Layout {
    pub seats: Rect,
    summary: Rect,
    /// Holds the draft of a speech, or the moderator's script.
    strip: Rect,
}

/// Draws a band with one text at each end. At night there are stars between them.
fn draw_banner(area: &mut Area, style: Style, left: &str, right: &str, has_stars: bool) {
    area.fill(area.rect(), ' ', style);
    let end = area.text(1, 0, &truncate(left, area.width() - 2), style.bold());
    let right = truncate(right, area.width() - end - 3);
    let start = area.width() - 1 - width(&right);
    area.text(start, 0, &right, style.bold());
    for x in (end + 2..start - 1).filter(|_| has_stars) {
        area.text(x, 0, ["*", " ", " ", "·", " ", " ", " ", "·", " ", " ", " "][x as usize % 11], style);
    }
}

/// Hides the seats behind a frame with a message in it.
fn draw_cover(area: &mut Area, heading: &Line, text: &str) {
    let frame = area.rect().inset(2, 1);
    area.outline(frame, Style::text(Hue::Purple));
    let mut inside = area.part(frame.inset(2, 1));
    let top = (inside.height() / 2 - 2).max(0);
    inside.line_centred(top, &heading.truncated(inside.width()));
    inside.paragraph_centred(top + 2, &Line::from(text));
}

/// Draws a rule with a title, and under it as much of the end of some lines as fits.
fn draw_strip(area: &mut Area, title: &str, keys: &str, lines: &[Line]) {
    area.fill(Rect::new(0, 0, area.width(), 1), '─', Style::BORDER);
    let end = area.text(1, 0, &format!(" {title} "), Style::text(Hue::Purple).bold());
    if !keys.is_empty() && end + width(keys) + 4 <= area.width() {
        area.text(area.width() - width(keys) - 3, 0, &format!(" {keys} "), Style::DIM);
    }
    let rows: Vec<Line> = lines.iter().flat_map(|line| line.wrap(area.width() - 2, 0)).collect();
    let hidden = rows.len().saturating_sub((area.height() - 1).max(0) as usize);
    for (y, row) in (1..).zip(rows.iter().skip(hidden)) {
        area.line(1, y, row);
    }
    area.text(0, 1, if hidden > 0 { "▴" } else { "" }, Style::DIM);
}

impl WerewolfScreen {
    pub(super) fn layout(&self, size: Size, view: &View) -> Layout {
        let (_, body) = Rect::of(size).split_top(1);
        let summary_width = if size.width >= SUMMARY_FROM { (size.width / 3).min(36) } else { 0 };
        let (main, summary) = body.split_left(size.width - summary_width);
        let spare = main.height - Grid::least_height(main.width, view.players.len());
        let wanted = match view.moderator {
            Some(_) if view.phase != Phase::Over => 7,
            _ if !self.draft.parts.is_empty() => 4,
            _ => 0,
        };
        let (seats, strip) = main.split_top(main.height - if spare > 1 { wanted.min(spare) } else { 0 });
        Layout { seats, summary, strip }
    }

    /// Returns the rows of the long text that is open, if one is.
    pub(super) fn reader_rows(&self, view: &View, width: i32) -> Option<Vec<Line>> {
        let rows = match self.panel {
            Panel::Seats | Panel::Votes => return None,
            Panel::Story => reader::wrapped(&true_story(view), width),
            Panel::Glossary => reader::wrapped(&glossary(&view.board), width),
            Panel::Transcript(_) => reader::wrapped(&self.transcript, width),
        };
        Some(rows)
    }

    /// Says in a few words what needs the player's attention, for the right of the banner.
    fn banner_note(&self, state: &ScreenState<Werewolf>) -> String {
        let view = state.view;
        match (self.timer, speaker(view)) {
            _ if state.outcome.is_some() => String::new(),
            (Some(Timer::Finished), _) => tr!("werewolf" => "Time is up"),
            (Some(timer @ Timer::Paused(_)), _) => tr!("{time} paused", time = clock(timer.left(state.now))),
            (Some(timer), _) => clock(timer.left(state.now)),
            _ if view.moderator.is_some() => String::new(),
            _ if self.must_act(view) && !state.watching && matches!(view.step, Step::Speech(..)) => {
                tr!("Your turn to speak")
            }
            _ if self.must_act(view) && !state.watching => tr!("Your turn"),
            (_, Some(seat)) => tr!("{who} speaks", who = who(view, seat)),
            _ => String::new(),
        }
    }

    fn draw_top_row(&self, area: &mut Area, state: &ScreenState<Werewolf>) {
        let (view, phase) = (state.view, phase(state));
        let (hue, symbol) = match phase {
            _ if self.timer == Some(Timer::Finished) => (Hue::Red, "○"),
            Phase::Night => (Hue::Blue, "●"),
            Phase::Over => (Hue::Grey, "◆"),
            _ => (Hue::Yellow, "○"),
        };
        let (hue, title) = match self.panel {
            Panel::Glossary => (Hue::Purple, tr!("Glossary")),
            Panel::Transcript(None) => (Hue::Purple, tr!("Transcript: ‹ everyone ›")),
            Panel::Transcript(Some(seat)) => (Hue::Purple, tr!("Transcript: ‹ {who} ›", who = who(view, seat))),
            _ => (hue, format!("{symbol} {} · {}", time_of_day(view), step_name(phase, view.step))),
        };
        draw_banner(area, Style::soft(hue), &title, &self.banner_note(state), hue == Hue::Blue);
    }

    /// Returns the heading and text of a cover that hides the seats, while a screen is being passed or shown.
    fn cover(&self, state: &ScreenState<Werewolf>) -> Option<(Line, String)> {
        let (view, bold) = (state.view, |text| Line::new(text, Style::BOLD));
        Some(match self.pages.last() {
            Some(&Page::RoleHidden(seat)) => {
                (bold(tr!("Show the screen only to {who}", who = who(view, seat))), tr!("Everyone else looks away."))
            }
            Some(&Page::RoleShown(seat)) => {
                let role = view.role_of(seat)?.info();
                let name =
                    bold(tr!("{who}: ", who = who(view, seat))).and(role.name.get(), Style::text(role.hue).bold());
                (name, role.power.to_string())
            }
            Some(Page::RolesDone) => (bold(tr!("Everyone has a role")), tr!("Turn the screen back to yourself.")),
            _ => (
                bold(tr!("Pass the keyboard to {who}", who = who(view, self.called(state)?))),
                tr!("When the others look away, press {key}.", key = state.key_name(Action::OpenEyes)),
            ),
        })
    }

    fn draw_seats(&self, area: &mut Area, state: &ScreenState<Werewolf>) {
        let (view, layout) = (state.view, self.layout(area.size(), state.view));
        let pickable = match self.prompt(state).map(|prompt| prompt.answers) {
            Some(Answers::Seat(_, seats) | Answers::Group(_, seats)) => Some(seats),
            _ => None,
        };
        let cards = Cards {
            view,
            record: &self.record,
            cursor: self.cursor.filter(|_| state.played.is_none()),
            pickable,
            picked: self.picked,
            odds: self.odds.as_ref(),
            hint: state.hint,
            focus: state.focus.iter().filter_map(|&seat| seat.try_into().ok().map(Seat)).collect::<Seats>(),
            played: state.played.and_then(|played| played.act.target()),
        };
        cards.draw(&mut area.part(layout.seats));
        if !layout.summary.is_empty() {
            area.fill(Rect { width: 1, ..layout.summary }, '│', Style::BORDER);
            summary::draw(&mut area.part(layout.summary.split_left(2).1), view, &self.record);
        }
        if layout.strip.is_empty() {
            return;
        }
        let mut strip = area.part(layout.strip);
        if let Some(script) = Script::of(view, true) {
            let notes = script.notes.iter().map(|note| Line::new(format!("◆ {note}"), Style::text(Hue::Purple)));
            let lines: Vec<Line> = [Line::new(script.say, Style::BOLD)].into_iter().chain(notes).collect();
            draw_strip(&mut strip, &tr!("Say aloud"), "", &lines);
        } else if let Some(seat) = view.seat {
            let (edit, deliver) = (state.key_name(Action::Edit), state.key_name(Action::Pass));
            let keys = tr!("{edit} edit · {deliver} deliver", edit, deliver);
            draw_strip(&mut strip, &tr!("Your draft"), &keys, &[wording(&self.draft.parts, view, seat).into()]);
        }
    }

    pub(super) fn draw_board(&self, area: &mut Area, state: &ScreenState<Werewolf>) {
        if self.panel == Panel::Votes {
            return votes::draw_votes(area, state.view, &self.record, self.scroll);
        }
        let (top, body) = area.rect().split_top(1);
        self.draw_top_row(&mut area.part(top), state);
        if let Some(rows) = self.reader_rows(state.view, body.width) {
            reader::draw(&mut area.part(body), &rows, self.scroll);
        } else if let Some((heading, text)) = self.cover(state) {
            draw_cover(&mut area.part(body), &heading, &text);
        } else {
            self.draw_seats(area, state);
        }
    }
}

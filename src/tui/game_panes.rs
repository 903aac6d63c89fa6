//! The window manager for a game: its board, status, log and keyboard panes.

use super::page::Event;
use super::{Context, wording};
use crate::engine::{AnyScreen, Command, GameInfo, StatusRow};
use crate::i18n::tr;
use crate::rules::Outcome;
use crate::ui::{Area, Canvas, Hue, KeyHint, Line, Panes, Rect, Size, Style, draw_key_hints, truncate};

/// A strip across the foot of the board.
pub struct Banner {
    pub text: String,
    pub hue: Hue,
}

impl Banner {
    pub fn of_ending(headline: String, outcome: Outcome) -> Self {
        let text = if outcome == Outcome::Won { format!("★ {headline} ★") } else { headline };
        Self { text, hue: wording::outcome(outcome).1 }
    }
}

/// What a page adds to a game's own screen.
#[derive(Default)]
pub struct Additions {
    /// Shown after the game's name.
    pub subtitle: Option<String>,
    /// A line that stays at the top of the log, such as a lesson's goal.
    pub pinned: Option<Line>,
    pub status: Vec<StatusRow>,
    pub hints: Vec<KeyHint>,
    /// Whether the player is playing, so that the game draws the keyboard pane with its own keys first.
    pub is_at_controls: bool,
    /// Whether the board is left blank, as it is while a clock is stopped.
    pub is_board_hidden: bool,
    pub banner: Option<Banner>,
}

/// Where a game's panes are in the window.
#[derive(Default)]
pub struct GamePanes {
    /// The size that the panes were last fitted to.
    pub window: Size,
    /// `None` while the window is too small.
    pub panes: Option<Panes>,
}

fn inside(pane: Rect) -> Rect {
    pane.inset(2, 1)
}

impl GamePanes {
    /// Fits the panes to the window, with `extra_rows` of status, and tells the screen how much room it has.
    pub fn arrange(&mut self, screen: &mut dyn AnyScreen, extra_rows: usize, cx: &Context) {
        let context = screen.context_mut();
        (context.now, context.display) = (cx.now, cx.display());
        let needs = screen.needs();
        self.window = cx.size;
        self.panes = Panes::arrange(cx.size, &needs, (screen.status().len() + extra_rows) as i32);
        screen.context_mut().board = self.panes.map_or(needs.least, |panes| panes.board.inset(1, 1).size());
    }

    pub fn has_narrow_status(&self) -> bool {
        self.panes.and_then(|panes| panes.status).is_some_and(|pane| pane.width < 20)
    }

    /// Scrolls the log, if that is what the event is for. Returns whether it was.
    pub fn scroll_log(&self, screen: &mut dyn AnyScreen, event: &Event, cx: &Context) -> bool {
        let Some(pane) = self.panes.and_then(|panes| panes.log) else { return false };
        let page = (pane.height - 3).max(1);
        let command = event.pressed().filter(|key| key.typed().is_none()).and_then(|key| cx.commands.action(key));
        let rows = match (event, command) {
            (&Event::Wheel(rows, point), _) if pane.contains(point) => -rows,
            (_, Some(Command::LogBack)) => page,
            (_, Some(Command::LogForward)) => -page,
            _ => return false,
        };
        screen.log_mut().scroll(rows, inside(pane).size());
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, info: &GameInfo, screen: &dyn AnyScreen, additions: Additions) {
        let mut window = canvas.area();
        let Some(panes) = self.panes else { return draw_too_small(&mut window, screen.needs().least_window()) };
        let name = info.title.get();
        let title = additions.subtitle.map_or_else(|| name.to_owned(), |subtitle| format!("{name} · {subtitle}"));
        let mut board = window.pane(panes.board, &title, Style::text(info.accent).bold());
        if additions.is_board_hidden {
            board.paragraph_centred(
                board.height() / 2,
                &Line::new(tr!("Hidden while the clock is stopped"), Style::DIM),
            );
        } else {
            screen.draw(&mut board);
        }
        if let Some(Banner { text, hue }) = additions.banner {
            let strip = Rect::new(panes.board.x + 1, panes.board.bottom() - 1, panes.board.width - 2, 1);
            window.fill(strip, ' ', Style::fill(hue));
            window.part(strip).text_centred(0, &text, Style::fill(hue).bold());
        }
        if let Some(pane) = panes.status {
            window.pane(pane, &tr!("Status"), Style::DIM);
            let rows = screen.status().into_iter().chain(additions.status);
            let margin = if self.has_narrow_status() { pane.inset(1, 1) } else { inside(pane) };
            (0..).zip(rows).for_each(|(y, row)| draw_status_row(&mut window.part(margin), y, &row));
        }
        if let Some(pane) = panes.log {
            let title = if screen.log().is_scrolled() {
                tr!("Log, scrolled back")
            } else if screen.log().has_more(inside(pane).size()) {
                tr!("Log, more below")
            } else {
                tr!("Log")
            };
            window.pane(pane, &title, Style::DIM);
            let mut area = window.part(inside(pane));
            // The newest lines matter more than the pinned one, so that never takes the whole pane.
            let pinned_rows = additions.pinned.map_or(0, |line| area.paragraph(0, &line)).min(area.height() / 2);
            let below = area.rect().split_top(pinned_rows).1;
            area.fill(below, ' ', Style::PLAIN);
            screen.log().draw(&mut area.part(below));
        }
        if let Some(pane) = panes.keys {
            window.pane(pane, &tr!("Keys"), Style::DIM);
            let mut area = window.part(inside(pane));
            if additions.is_at_controls {
                screen.draw_keys(&mut area, &[screen.key_hints(), additions.hints].concat());
            } else {
                draw_key_hints(&mut area, &additions.hints, info.accent);
            }
        }
    }
}

pub fn draw_status_row(area: &mut Area, y: i32, row: &StatusRow) {
    let value_width = row.right.width();
    let room = area.width() - value_width - i32::from(value_width > 0);
    area.line(0, y, &row.left.truncated(room));
    area.line((area.width() - value_width).max(0), y, &row.right);
}

pub fn draw_too_small(window: &mut Area, wanted: Size) {
    let Size { width, height } = wanted;
    let text = Line::new(tr!("The window is too small: this needs {width}×{height}.", width, height), Style::BOLD);
    let rows = text.wrap(window.width(), 0);
    if rows.len() as i32 > window.height() {
        return window.text_centred(0, &truncate(&format!("{width}×{height}"), window.width()), Style::BOLD);
    }
    for (y, row) in ((window.height() - rows.len() as i32) / 2..).zip(&rows) {
        window.line_centred(y, row);
    }
}

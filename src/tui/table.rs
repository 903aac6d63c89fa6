//! The window manager for a game: its board, status, log and keyboard panes.

use super::page::Event;
use super::{Context, wording};
use crate::engine::{Command, Face, GameInfo, StatusRow};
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

/// What the program adds to a game's own screen.
#[derive(Default)]
pub struct Dressing {
    /// After the game's name.
    pub subtitle: Option<String>,
    pub status: Vec<StatusRow>,
    pub hints: Vec<KeyHint>,
    /// The game draws the keyboard pane, with its own keys first.
    pub is_at_controls: bool,
    pub banner: Option<Banner>,
}

pub struct Table {
    info: &'static GameInfo,
    /// The size that the panes were last fitted to.
    pub window: Size,
    /// `None` while the window is too small.
    pub panes: Option<Panes>,
}

fn inside(pane: Rect) -> Rect {
    pane.inset(2, 1)
}

impl Table {
    pub fn new(info: &'static GameInfo) -> Self {
        Self { info, window: Size::default(), panes: None }
    }

    /// Fits the panes to the window, with `extra_rows` of status, and tells the game how it stands.
    pub fn arrange(&mut self, face: &mut dyn Face, extra_rows: usize, cx: &Context) {
        let context = face.context_mut();
        (context.now, context.display) = (cx.now, cx.display());
        let needs = face.needs();
        self.window = cx.size;
        self.panes = Panes::arrange(cx.size, &needs, (face.status().len() + extra_rows) as i32);
        face.context_mut().board = self.panes.map_or(needs.least, |panes| panes.board.inset(1, 1).size());
    }

    pub fn has_narrow_status(&self) -> bool {
        self.panes.and_then(|panes| panes.status).is_some_and(|pane| pane.width < 20)
    }

    /// Scrolls the log, if that is what the event is for.
    pub fn scroll_log(&self, face: &mut dyn Face, event: &Event, cx: &Context) -> bool {
        let Some(pane) = self.panes.and_then(|panes| panes.log) else { return false };
        let page = (pane.height - 3).max(1);
        let rows = match (
            event,
            event.pressed().filter(|key| key.typed().is_none()).and_then(|key| cx.commands.action(key)),
        ) {
            (&Event::Wheel(rows, point), _) if pane.contains(point) => -rows,
            (_, Some(Command::LogBack)) => page,
            (_, Some(Command::LogForward)) => -page,
            _ => return false,
        };
        face.log_mut().scroll(rows, inside(pane).size());
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, face: &dyn Face, dressing: Dressing) {
        let mut window = canvas.area();
        let Some(panes) = self.panes else { return draw_too_small(&mut window, face.needs().least_window()) };
        let name = self.info.title.get();
        let title = dressing.subtitle.map_or_else(|| name.to_owned(), |subtitle| format!("{name} · {subtitle}"));
        face.draw(&mut window.pane(panes.board, &title, Style::text(self.info.accent).bold()));
        if let Some(Banner { text, hue }) = dressing.banner {
            let strip = Rect::new(panes.board.x + 1, panes.board.bottom() - 1, panes.board.width - 2, 1);
            window.fill(strip, ' ', Style::fill(hue));
            window.part(strip).text_centred(0, &text, Style::fill(hue).bold());
        }
        if let Some(pane) = panes.status {
            window.pane(pane, &tr!("Status"), Style::DIM);
            let rows = face.status().into_iter().chain(dressing.status);
            let margin = if self.has_narrow_status() { pane.inset(1, 1) } else { inside(pane) };
            (0..).zip(rows).for_each(|(y, row)| draw_status_row(&mut window.part(margin), y, &row));
        }
        if let Some(pane) = panes.log {
            window.pane(
                pane,
                &if face.log().is_scrolled() { tr!("Log, scrolled back") } else { tr!("Log") },
                Style::DIM,
            );
            face.log().draw(&mut window.part(inside(pane)));
        }
        if let Some(pane) = panes.keys {
            window.pane(pane, &tr!("Keys"), Style::DIM);
            let mut area = window.part(inside(pane));
            if dressing.is_at_controls {
                face.draw_keys(&mut area, &face.key_hints().into_iter().chain(dressing.hints).collect::<Vec<_>>());
            } else {
                draw_key_hints(&mut area, &dressing.hints, self.info.accent);
            }
        }
    }
}

fn draw_status_row(area: &mut Area, y: i32, row: &StatusRow) {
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

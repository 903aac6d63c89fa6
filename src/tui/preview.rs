//! A game's board in a corner of another page.

use super::Context;
use crate::engine::{Playback, Session};
use crate::i18n::tr;
use crate::ui::{Area, Line, PaneNeeds, Rect, Size, Style};

pub struct Preview {
    pub playback: Playback,
    /// Whether the board is withheld, because its clock is stopped and the player could study it.
    is_hidden: bool,
}

impl Preview {
    pub fn new(session: Box<dyn Session>, cx: &Context) -> Option<Self> {
        Some(Self { playback: cx.playback(session)?, is_hidden: false })
    }

    /// Makes the preview of a save, which does not show the board of an unfinished game against the clock.
    pub fn of_save(session: Box<dyn Session>, cx: &Context) -> Option<Self> {
        let is_hidden = session.is_clock_stopped();
        Some(Self { is_hidden, ..Self::new(session, cx)? })
    }

    pub fn session(&self) -> &dyn Session {
        self.playback.session()
    }

    /// Tells the board how much room it will have. Call it before drawing.
    pub fn fit(&mut self, room: Size, cx: &Context) {
        let PaneNeeds { least, most, .. } = self.playback.screen.needs();
        // A board that is a little too tall, as a well is, loses its top.
        let can_crop = least.height - room.height <= room.height / 3;
        let board = Size::new(room.width, if can_crop { room.height.max(least.height) } else { room.height }).min(most);
        let context = self.playback.screen.context_mut();
        (context.board, context.now) = (board, cx.now);
        context.display.animation = false;
        self.playback.wake();
    }

    pub fn fits(&self) -> bool {
        let screen = &self.playback.screen;
        screen.needs().least.fits_in(screen.context().board)
    }

    /// Draws the board if it fits, or else its status rows. It takes no clicks.
    pub fn draw(&self, area: &mut Area, room: Rect) {
        let (screen, mut area) = (&self.playback.screen, area.part(room));
        if self.fits() && !self.is_hidden {
            let cropped = (screen.context().board.height - room.height).max(0);
            let frame = Rect::new(0, -cropped, room.width, room.height + cropped);
            return area.part(frame).centred(screen.context().board).unclickable(|area| screen.draw(area));
        }
        let rows = screen.status();
        for (y, row) in (0..).zip(&rows) {
            area.line(0, y, &row.left);
            area.line(row.left.width().max(14) + 2, y, &row.right);
        }
        if self.is_hidden {
            area.paragraph(rows.len() as i32 + 1, &Line::new(tr!("Hidden while the clock is stopped"), Style::DIM));
        }
    }
}

//! A game's board in a corner of another screen.

use super::Context;
use crate::engine::{Session, Show};
use crate::ui::{Area, PaneNeeds, Rect, Size};

pub struct Preview {
    pub show: Box<dyn Show>,
}

impl Preview {
    pub fn new(session: Box<dyn Session>, cx: &Context) -> Self {
        Self { show: cx.stage(session, true) }
    }

    /// Call it before drawing, with the room that there will be.
    pub fn fit(&mut self, room: Size, cx: &Context) {
        self.show.sync();
        let face = self.show.face_mut();
        let PaneNeeds { least, most, .. } = face.needs();
        // A board that is a little too tall, as a well is, loses its top.
        let can_crop = least.height - room.height <= room.height / 3;
        let board = Size::new(room.width, if can_crop { room.height.max(least.height) } else { room.height }).min(most);
        let context = face.context_mut();
        (context.board, context.now) = (board, cx.now);
        context.display.animation = false;
        face.wake();
    }

    pub fn fits(&self) -> bool {
        self.show.face().needs().least.fits_in(self.show.face().context().board)
    }

    /// The board if it fits, or else its status rows. It takes no clicks.
    pub fn draw(&self, area: &mut Area, room: Rect) {
        let (face, mut area) = (self.show.face(), area.part(room));
        if self.fits() {
            let cropped = (face.context().board.height - room.height).max(0);
            let frame = Rect::new(0, -cropped, room.width, room.height + cropped);
            return area.part(frame).centred(face.context().board).unclickable(|area| face.draw(area));
        }
        for (y, row) in (0..).zip(face.status()) {
            area.line(0, y, &row.left);
            area.line(row.left.width().max(14) + 2, y, &row.right);
        }
    }
}

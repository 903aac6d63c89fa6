//! Where the four panes go.

use super::{Rect, Size};

const BORDERS: i32 = 2;
const SIDE_LEAST: i32 = 24;
const SIDE_USUAL: i32 = 30;
const SIDE_MOST: i32 = 40;
const NARROW_STATUS: i32 = 14;
const STRIP_LEAST: i32 = 5;
const KEYS_LEAST: i32 = 3;
const CLASSIC: Size = Size::new(80, 24);
const TALK_MOST: Size = Size::new(124, 48);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// Status and log beside the board, keys along the bottom.
    KeysBelow,
    /// Status, log and keys beside the board: for a tall one.
    AllBeside,
    /// Status beside the board, log and keys below: for a wide board, or much talk.
    LogBelow,
}

/// What a game asks of the window manager. Sizes are inside the borders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PaneNeeds {
    /// With less for the board, the game pauses.
    pub least: Size,
    /// The log, then the keys, are given up to provide this.
    pub usual: Size,
    /// The board can make use of no more.
    pub most: Size,
    pub keys: Size,
    pub prefers: Arrangement,
}

impl PaneNeeds {
    pub fn new(least: Size, usual: Size, most: Size) -> Self {
        Self { least, usual, most, keys: Size::new(20, 3), prefers: Arrangement::KeysBelow }
    }

    /// The smallest window that the game can be played in.
    pub fn least_window(&self) -> Size {
        self.least.plus(BORDERS, BORDERS)
    }
}

/// Each with its border.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panes {
    pub board: Rect,
    pub status: Option<Rect>,
    pub log: Option<Rect>,
    pub keys: Option<Rect>,
}

impl Panes {
    /// `None` if the window is too small for the board.
    pub fn arrange(window: Size, needs: &PaneNeeds, status_rows: i32) -> Option<Self> {
        // A board that scrolls anyway gains less from the room than the player loses with the panes.
        let scrolls = !needs.usual.plus(BORDERS, BORDERS).fits_in(window);
        let plan = Plan {
            window,
            board: if scrolls { needs.least } else { needs.usual }.plus(BORDERS, BORDERS),
            most: needs.most.plus(BORDERS, BORDERS),
            keys: needs.keys.plus(BORDERS + 2, BORDERS),
            status_height: status_rows + BORDERS,
        };
        let order = [needs.prefers, Arrangement::KeysBelow, Arrangement::AllBeside, Arrangement::LogBelow];
        let all_four = order.into_iter().find_map(|arrangement| match arrangement {
            Arrangement::KeysBelow => plan.keys_below(),
            Arrangement::AllBeside => plan.all_beside(),
            Arrangement::LogBelow => plan.log_below(needs.prefers == Arrangement::LogBelow),
        });
        all_four.or_else(|| plan.without_log())
    }

    /// The most room that a board can have in this window with a side column beside it.
    pub fn room_for_board(window: Size) -> Size {
        window.plus(-BORDERS - SIDE_LEAST, -BORDERS)
    }
}

struct Plan {
    window: Size,
    board: Size,
    most: Size,
    keys: Size,
    status_height: i32,
}

impl Plan {
    /// The part of the window to use: enough for the largest board and `extra`, centred.
    fn frame(&self, extra: Size) -> Rect {
        let wanted = self.most.plus(extra.width, extra.height);
        Rect::of(self.window).centre(Size::new(wanted.width.max(CLASSIC.width), wanted.height.max(CLASSIC.height)))
    }

    /// The board, and a column beside it at least `least` wide.
    fn with_side(&self, room: Rect, least: i32) -> Option<(Rect, Rect)> {
        let fits = self.board.plus(least, 0).fits_in(room.size());
        let side = (room.width - self.most.width).clamp(SIDE_USUAL, SIDE_MOST);
        fits.then(|| room.split_left(room.width - side.min(room.width - self.board.width).max(least)))
    }

    fn keys_below(&self) -> Option<Panes> {
        let frame = self.frame(Size::new(SIDE_MOST, self.keys.height));
        let (top, keys) = frame.split_top(frame.height - self.keys.height);
        let (board, side) = self.with_side(top, SIDE_LEAST)?;
        let (status, log) = side.split_top(self.status_height);
        let fits = log.height >= STRIP_LEAST - 1 && keys.width >= self.keys.width;
        fits.then_some(Panes { board, status: Some(status), log: Some(log), keys: Some(keys) })
    }

    fn all_beside(&self) -> Option<Panes> {
        let frame = self.frame(Size::new(SIDE_MOST, 0));
        let (board, side) = self.with_side(frame, SIDE_LEAST.max(self.keys.width))?;
        let (status, rest) = side.split_top(self.status_height);
        let keys_height = (rest.height / 2).min(10).max(self.keys.height);
        let (log, keys) = rest.split_top(rest.height - keys_height);
        (log.height >= KEYS_LEAST).then_some(Panes { board, status: Some(status), log: Some(log), keys: Some(keys) })
    }

    fn log_below(&self, much_talk: bool) -> Option<Panes> {
        let strip = STRIP_LEAST.max(self.keys.height);
        let frame =
            if much_talk { Rect::of(self.window).centre(TALK_MOST) } else { self.frame(Size::new(SIDE_LEAST, strip)) };
        let room = frame.height - if much_talk { strip.max(frame.height / 2) } else { strip };
        let (top, bottom) = frame.split_top(self.most.height.min(room).max(self.board.height));
        let (board, status) = self.with_side(top, NARROW_STATUS)?;
        let keys_width = if much_talk { status.width } else { frame.width / 2 }.max(self.keys.width);
        let (log, keys) = bottom.split_left(bottom.width - keys_width);
        let fits = bottom.height >= strip && log.width >= SIDE_LEAST;
        fits.then_some(Panes { board, status: Some(status), log: Some(log), keys: Some(keys) })
    }

    fn without_log(&self) -> Option<Panes> {
        let frame = self.frame(Size::new(SIDE_USUAL, self.keys.height));
        let spare = (frame.height - self.board.height).min(self.keys.height);
        let (top, keys) = frame.split_top(frame.height - if spare >= KEYS_LEAST { spare } else { 0 });
        let keys = (keys.height > 0).then_some(keys);
        let (board, status) =
            self.with_side(top, NARROW_STATUS).map_or((top, None), |(board, side)| (board, Some(side)));
        self.board.fits_in(board.size()).then_some(Panes { board, status, log: None, keys })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::seeded_cases(2000))]

        #[test]
        fn panes_stay_apart_and_inside_and_the_board_gets_its_least(
            window in (1..400, 1..120), least in (5..70, 3..24), more in (0..30, 0..20), prefers in 0..3_usize,
        ) {
            let (window, least) = (Size::new(window.0, window.1), Size::new(least.0, least.1));
            let usual = least.plus(more.0, more.1);
            let prefers = [Arrangement::KeysBelow, Arrangement::AllBeside, Arrangement::LogBelow][prefers];
            let needs = PaneNeeds { prefers, ..PaneNeeds::new(least, usual, usual.plus(more.0, more.1)) };
            let Some(panes) = Panes::arrange(window, &needs, 5) else {
                prop_assert!(!needs.least_window().fits_in(window));
                return Ok(());
            };
            prop_assert!(needs.least_window().fits_in(panes.board.size()));
            let all: Vec<Rect> = [Some(panes.board), panes.status, panes.log, panes.keys].into_iter().flatten().collect();
            for (index, pane) in all.iter().enumerate() {
                prop_assert_eq!(pane.overlap(Rect::of(window)), *pane);
                for other in &all[..index] {
                    let shared = pane.overlap(*other);
                    prop_assert_eq!(shared.width * shared.height, 0);
                }
            }
        }
    }
}

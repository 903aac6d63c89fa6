//! Arranges the four panes (board, status, log and keys) in a window.

use super::{Rect, Size};

const BORDERS: i32 = 2;
const SIDE_MIN_WIDTH: i32 = 24;
const SIDE_USUAL_WIDTH: i32 = 30;
const SIDE_MAX_WIDTH: i32 = 40;
const NARROW_STATUS: i32 = 14;
const LOG_MIN_HEIGHT: i32 = 5;
const KEYS_MIN_HEIGHT: i32 = 3;
const STANDARD_WINDOW: Size = Size::new(80, 24);
const LARGE_LOG_MAX_WINDOW: Size = Size::new(170, 60);

/// A way of placing the other panes around the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// The status and the log are beside the board, and the keys run along the bottom.
    KeysBelow,
    /// The status, the log and the keys are all beside the board, which suits a tall board.
    AllBeside,
    /// The status is beside the board, and the log and the keys are below it, which suits a wide board or a large log.
    LogBelow,
}

/// The room that a game needs for its panes. Sizes do not include the borders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PaneNeeds {
    /// The smallest board. With less room than this, the game pauses.
    pub least: Size,
    /// The normal board. The log, and then the keys, are left out if that makes room for it.
    pub usual: Size,
    /// The largest board that the game can draw.
    pub most: Size,
    pub keys: Size,
    pub prefers: Arrangement,
}

impl PaneNeeds {
    pub fn new(least: Size, usual: Size, most: Size) -> Self {
        Self { least, usual, most, keys: Size::new(20, 3), prefers: Arrangement::KeysBelow }
    }

    /// Returns the smallest window that the game can be played in.
    pub fn least_window(&self) -> Size {
        self.least.plus(BORDERS, BORDERS)
    }
}

/// The place of each pane, including its border. A pane is `None` when there is no room for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panes {
    pub board: Rect,
    pub status: Option<Rect>,
    pub log: Option<Rect>,
    pub keys: Option<Rect>,
}

impl Panes {
    /// Places the panes, or returns `None` if the window is too small for the board.
    pub fn arrange(window: Size, needs: &PaneNeeds, status_rows: i32) -> Option<Self> {
        // If the usual board cannot fit at all, the other panes are worth more than a few extra rows of board.
        let scrolls = !needs.usual.plus(BORDERS, BORDERS).fits_in(window);
        let plan = Planner {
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

    /// Returns the most room that a board can have in this window with a side column beside it.
    pub fn room_for_board(window: Size) -> Size {
        window.plus(-BORDERS - SIDE_MIN_WIDTH, -BORDERS)
    }
}

/// The window's size, and the sizes that the panes need with their borders. Each arrangement has a method that tries
/// it.
struct Planner {
    window: Size,
    board: Size,
    most: Size,
    keys: Size,
    status_height: i32,
}

impl Planner {
    /// Returns the part of the window to use: enough for the largest board and `extra`, centred.
    fn frame(&self, extra: Size) -> Rect {
        let wanted = self.most.plus(extra.width, extra.height);
        Rect::of(self.window)
            .centre(Size::new(wanted.width.max(STANDARD_WINDOW.width), wanted.height.max(STANDARD_WINDOW.height)))
    }

    /// Splits `room` into the board and a column beside it at least `least` wide.
    fn with_side(&self, room: Rect, least: i32) -> Option<(Rect, Rect)> {
        let fits = self.board.plus(least, 0).fits_in(room.size());
        let side = (room.width - self.most.width).clamp(SIDE_USUAL_WIDTH, SIDE_MAX_WIDTH);
        fits.then(|| room.split_left(room.width - side.min(room.width - self.board.width).max(least)))
    }

    fn keys_below(&self) -> Option<Panes> {
        let frame = self.frame(Size::new(SIDE_MAX_WIDTH, self.keys.height));
        let (top, keys) = frame.split_top(frame.height - self.keys.height);
        let (board, side) = self.with_side(top, SIDE_MIN_WIDTH)?;
        let (status, log) = side.split_top(self.status_height);
        let fits = log.height >= LOG_MIN_HEIGHT - 1 && keys.width >= self.keys.width;
        fits.then_some(Panes { board, status: Some(status), log: Some(log), keys: Some(keys) })
    }

    fn all_beside(&self) -> Option<Panes> {
        let frame = self.frame(Size::new(SIDE_MAX_WIDTH, 0));
        let (board, side) = self.with_side(frame, SIDE_MIN_WIDTH.max(self.keys.width))?;
        let (status, rest) = side.split_top(self.status_height);
        let keys_height = (rest.height / 2).min(10).max(self.keys.height);
        let (log, keys) = rest.split_top(rest.height - keys_height);
        (log.height >= KEYS_MIN_HEIGHT).then_some(Panes {
            board,
            status: Some(status),
            log: Some(log),
            keys: Some(keys),
        })
    }

    fn log_below(&self, large_log: bool) -> Option<Panes> {
        let bottom_height = LOG_MIN_HEIGHT.max(self.keys.height);
        let frame = if large_log {
            Rect::of(self.window).centre(LARGE_LOG_MAX_WINDOW)
        } else {
            self.frame(Size::new(SIDE_MIN_WIDTH, bottom_height))
        };
        let room = frame.height - if large_log { bottom_height.max(frame.height / 2) } else { bottom_height };
        let (top, bottom) = frame.split_top(self.most.height.min(room).max(self.board.height));
        let (board, status) = self.with_side(top, NARROW_STATUS)?;
        let keys_width = if large_log { status.width } else { frame.width / 2 }.max(self.keys.width);
        let (log, keys) = bottom.split_left(bottom.width - keys_width);
        let fits = bottom.height >= bottom_height && log.width >= SIDE_MIN_WIDTH;
        fits.then_some(Panes { board, status: Some(status), log: Some(log), keys: Some(keys) })
    }

    fn without_log(&self) -> Option<Panes> {
        let frame = self.frame(Size::new(SIDE_USUAL_WIDTH, self.keys.height));
        let spare = (frame.height - self.board.height).min(self.keys.height);
        let (top, keys) = frame.split_top(frame.height - if spare >= KEYS_MIN_HEIGHT { spare } else { 0 });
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

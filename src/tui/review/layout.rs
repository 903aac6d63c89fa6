//! Divides the window between a review's board, its text and its keys. The board is served first.

use crate::ui::{PaneNeeds, Rect, Size};

const LARGEST: Size = Size::new(170, 56);
const BORDERS: i32 = 2;
/// The narrowest that the text may be beside the board, and the lowest that it may be below it.
const LEAST_TEXT: Size = Size::new(32, 5);
const USUAL_TEXT_WIDTH: i32 = 44;
/// The heights to try for the keys: a pane, a bare row, and nothing.
const KEYS_HEIGHTS: [i32; 3] = [3, 1, 0];

/// The place of each pane, including its border. A pane for which there is no room is empty.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    pub board: Rect,
    pub text: Rect,
    pub keys: Rect,
}

impl Layout {
    pub fn new(window: Size, needs: &PaneNeeds) -> Self {
        let frame = Rect::of(window).centre(Size::new(
            LARGEST.width.max(needs.usual.width + BORDERS),
            LARGEST.height.max(needs.usual.height + BORDERS),
        ));
        let choices = [needs.usual, needs.least].into_iter().flat_map(|board| KEYS_HEIGHTS.map(|keys| (board, keys)));
        let mut layouts = choices.filter_map(|(board, keys_height)| {
            let (body, keys) = frame.split_top(frame.height - keys_height);
            let (board, text) = split(body, board.plus(BORDERS, BORDERS), needs.most.width + BORDERS)?;
            Some(Self { board, text, keys })
        });
        layouts.next().unwrap_or(Self { board: frame, ..Self::default() })
    }
}

/// Puts the text beside a board of this size, or else below it. Returns `None` if neither fits.
fn split(body: Rect, board: Size, widest_board: i32) -> Option<(Rect, Rect)> {
    if board.plus(LEAST_TEXT.width, 0).fits_in(body.size()) {
        let text_width = USUAL_TEXT_WIDTH.max(body.width * 2 / 5);
        Some(body.split_left((body.width - text_width).min(widest_board).max(board.width)))
    } else {
        board.plus(0, LEAST_TEXT.height).fits_in(body.size()).then(|| body.split_top(board.height))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded_cases(300))]

        #[test]
        fn the_board_is_whole_in_any_window_that_the_game_can_be_played_in(
            width in 5..100, height in 5..40, spare_width in 0..150, spare_height in 0..50,
        ) {
            let least = Size::new(width, height);
            let needs = PaneNeeds::new(least, least.plus(10, 5), least.plus(40, 20));
            let layout = Layout::new(needs.least_window().plus(spare_width, spare_height), &needs);
            prop_assert!(least.fits_in(layout.board.inset(1, 1).size()));
            prop_assert!(layout.board.overlap(layout.text).is_empty());
        }
    }
}

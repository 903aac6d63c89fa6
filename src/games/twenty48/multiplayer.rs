//! 2048 as a race over a network, for the highest score.

use super::rules::{Twenty48, View, check_board};
use crate::engine::Multiplayer;

impl Multiplayer for Twenty48 {
    const LOCAL_OPTIONS: &[&str] = &["board"];

    fn is_valid_view(view: &View) -> bool {
        check_board(&view.board).is_ok()
    }
}

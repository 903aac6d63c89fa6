//! The form of a game in a save. The first release wrote the fields up to `topped_out`, and later ones are optional.

use serde::{Deserialize, Serialize};

use super::Tetris;
use crate::games::tetris::dealer::Dealer;
use crate::games::tetris::event::TopOut;
use crate::games::tetris::falling::Falling;
use crate::games::tetris::field::Field;
use crate::games::tetris::figures::{Figures, NotCompared};
use crate::games::tetris::finesse::Presses;
use crate::games::tetris::garbage::{Cheese, Incoming};
use crate::games::tetris::mode::Mode;
use crate::games::tetris::piece::Kind;
use crate::games::tetris::scoring::Totals;
use crate::games::tetris::versus::Match;
use crate::games::tetris::well::Well;

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    mode: Mode,
    first_level: u64,
    field: Field,
    falling: Falling,
    hold: Option<Kind>,
    can_hold: bool,
    dealer: Dealer,
    totals: Totals,
    topped_out: Option<TopOut>,
    #[serde(default, skip_serializing_if = "NotCompared::is_default")]
    figures: NotCompared<Figures>,
    #[serde(default, skip_serializing_if = "NotCompared::is_default")]
    presses: NotCompared<Presses>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    goal: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cheese: Option<Cheese>,
    #[serde(default, skip_serializing_if = "Incoming::is_empty")]
    incoming: Incoming,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    versus: Option<Match>,
}

impl From<Tetris> for SavedGame {
    fn from(Tetris { mode, well, chosen_goal, versus, .. }: Tetris) -> Self {
        Self {
            mode,
            first_level: well.speed.level(0),
            field: well.field,
            falling: well.falling,
            hold: well.hold,
            can_hold: well.can_hold,
            dealer: well.dealer,
            totals: well.totals,
            topped_out: well.topped_out,
            figures: well.figures,
            presses: well.presses,
            goal: chosen_goal,
            cheese: well.cheese,
            incoming: well.incoming,
            versus,
        }
    }
}

impl From<SavedGame> for Tetris {
    fn from(saved: SavedGame) -> Self {
        let well = Well {
            speed: saved.mode.speed(saved.first_level),
            field: saved.field,
            falling: saved.falling,
            hold: saved.hold,
            can_hold: saved.can_hold,
            dealer: saved.dealer,
            totals: saved.totals,
            topped_out: saved.topped_out,
            incoming: saved.incoming,
            cheese: saved.cheese,
            figures: saved.figures,
            presses: saved.presses,
        };
        Self { chosen_goal: saved.goal, versus: saved.versus, ..Self::new(saved.mode, well) }
    }
}

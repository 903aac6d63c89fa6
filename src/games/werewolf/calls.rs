//! The order in which a moderator at a real table wakes the roles at night.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::role::Role;

/// One stage of a moderator's night. `Role::Wolf` in [`Call::Choice`] stands for the whole pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    /// Before the first night, each player is shown the role that the program dealt them.
    Deal,
    /// The moderator enters which seats hold this role's real cards.
    Cards(Role),
    /// The role wakes and makes its choice.
    Choice(Role),
    /// The lovers wake and see each other.
    Lovers,
    /// The seer is shown what the check found.
    CheckResult,
    /// The role is shown whether it could shoot if it has died tonight.
    ShotStatus(Role),
}

/// The roles in the order in which they are woken.
pub const WAKING_ORDER: [Role; 13] = [
    Role::Cupid,
    Role::Guard,
    Role::Dreamweaver,
    Role::Wolf,
    Role::WhiteWolfKing,
    Role::WolfKing,
    Role::WolfBeauty,
    Role::Witch,
    Role::Seer,
    Role::Elder,
    Role::Hunter,
    Role::Idiot,
    Role::Knight,
];

/// Lists a night's calls. Dead roles are called too, so that the table cannot hear which have died.
pub fn night_calls(board: &Board, day: u16, has_real_cards: bool) -> Vec<Call> {
    let takes_cards = has_real_cards && day == 1;
    let mut order = WAKING_ORDER;
    // A seer who learns exact roles cannot be answered until every card is known.
    order.sort_by_key(|&role| role == Role::Seer && takes_cards && board.seer_learns_role);
    let mut calls = Vec::from_iter((day == 1 && !has_real_cards).then_some(Call::Deal));
    for role in order.into_iter().filter(|&role| role == Role::Wolf || board.has(role)) {
        let is_entered_now = |&card: &Role| if card.is_wolf() { role == Role::Wolf } else { role == card };
        calls.extend(board.kinds().filter(|_| takes_cards).filter(is_entered_now).map(Call::Cards));
        match role {
            Role::Cupid if day == 1 => calls.extend([Call::Choice(role), Call::Lovers]),
            Role::Seer => calls.extend([Call::Choice(role), Call::CheckResult]),
            Role::Guard | Role::Dreamweaver | Role::Wolf | Role::WolfBeauty | Role::Witch | Role::Elder => {
                calls.push(Call::Choice(role));
            }
            Role::Hunter => calls.push(Call::ShotStatus(role)),
            _ => {}
        }
    }
    calls.extend(board.has(Role::WolfKing).then_some(Call::ShotStatus(Role::WolfKing)));
    calls
}

//! The actions of the Minesweeper screen, and their keys.

use crate::engine::direction_bindings;
use crate::i18n::msg;
use crate::rules::Direction;
use crate::ui::Binding;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Direction),
    Jump(Direction),
    NextCovered,
    PreviousCovered,
    Open,
    Flag,
    Mark,
    Shade,
}

pub fn bindings() -> Vec<Binding<Action>> {
    let jump = |way, name, keys, label| Binding::new(Action::Jump(way), name, keys, label);
    let mut bindings = direction_bindings(Action::Step, msg!("move"));
    bindings.extend([
        Binding::new(Action::Open, "open", "Space Enter", msg!("Open a cell, or chord a number"))
            .brief(msg!("mines" => "open")),
        Binding::new(Action::Flag, "flag", "f", msg!("Put on or take off a flag")).brief(msg!("flag")),
        Binding::new(Action::Mark, "mark", "m", msg!("Put on or take off a ? mark")).brief(msg!("mark")),
        Binding::new(Action::Shade, "shade", "c", msg!("Shade cells by their chance of a mine")).brief(msg!("chances")),
        Binding::new(Action::NextCovered, "next", "n", msg!("Next unopened cell")),
        Binding::new(Action::PreviousCovered, "previous", "p", msg!("Previous unopened cell")),
        jump(Direction::Left, "jump-left", "[ Shift-Left Ctrl-Left", msg!("Five cells left")),
        jump(Direction::Right, "jump-right", "] Shift-Right Ctrl-Right", msg!("Five cells right")),
        jump(Direction::Up, "jump-up", "{ Shift-Up Ctrl-Up", msg!("Five cells up")),
        jump(Direction::Down, "jump-down", "} Shift-Down Ctrl-Down", msg!("Five cells down")),
    ]);
    bindings
}

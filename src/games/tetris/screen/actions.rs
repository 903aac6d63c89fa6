//! What the keys do, and which keys they are unless the player chooses others.

use crate::games::tetris::moves::Input;
use crate::i18n::msg;
use crate::ui::Binding;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Input),
    /// A key of the second person at the keyboard.
    PlaySecond(Input),
    Restart,
    CopyFumen,
}

pub fn bindings() -> Vec<Binding<Action>> {
    let first = |input: Input, keys, label| Binding::new(Action::Play(input), input.word(), keys, label);
    let second = |input, name, keys, label| Binding::new(Action::PlaySecond(input), name, keys, label);
    vec![
        first(Input::Left, "Left h a", msg!("Move left")).brief(msg!("move")),
        first(Input::Right, "Right l d", msg!("Move right")).brief(msg!("move")),
        first(Input::Cw, "Up x k w", msg!("Turn clockwise")).brief(msg!("turn")),
        first(Input::Ccw, "z", msg!("Turn anticlockwise")).brief(msg!("turn back")),
        first(Input::Down, "Down j s", msg!("Soft drop")).brief(msg!("soft drop")),
        first(Input::Hold, "c Shift", msg!("Swap with the held piece")).brief(msg!("hold")),
        first(Input::Drop, "Space", msg!("Hard drop")).brief(msg!("drop")),
        first(Input::Flip, "e", msg!("Turn 180°")).brief(msg!("180°")),
        first(Input::WallLeft, "f Home", msg!("Move to the left wall")).brief(msg!("to the wall")),
        first(Input::WallRight, "g End", msg!("Move to the right wall")).brief(msg!("to the wall")),
        first(Input::Sonic, "b", msg!("Drop without locking")).brief(msg!("to the floor")),
        Binding::new(Action::Restart, "restart", "F4 Backspace", msg!("Restart at once"))
            .brief(msg!("tetris" => "reset")),
        Binding::new(Action::CopyFumen, "copy-fumen", "y", msg!("Copy the position as a fumen")),
        second(Input::Left, "p2-left", ", 4", msg!("Player 2: move left")),
        second(Input::Right, "p2-right", "/ 6", msg!("Player 2: move right")),
        second(Input::Cw, "p2-cw", "; 8", msg!("Player 2: turn clockwise")),
        second(Input::Ccw, "p2-ccw", "' 7", msg!("Player 2: turn anticlockwise")),
        second(Input::Flip, "p2-flip", "p 1", msg!("Player 2: turn 180°")),
        second(Input::Down, "p2-down", ". 5", msg!("Player 2: soft drop")),
        second(Input::Hold, "p2-hold", "m 9", msg!("Player 2: hold")),
        second(Input::Drop, "p2-drop", "Enter 0", msg!("Player 2: hard drop")),
    ]
}

//! The key bindings of every page other than a game.

use crate::engine::direction_bindings;
use crate::i18n::msg;
use crate::rules::Direction;
use crate::ui::Binding;

/// An action in a menu, a list or a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuKey {
    Go(Direction),
    PageUp,
    PageDown,
    First,
    Last,
    Choose,
    Toggle,
    Daily,
    Replay,
    Review,
    Lesson,
    Delete,
    More,
    Less,
    Help,
    Back,
    Quit,
}

impl MenuKey {
    pub const UP: Self = Self::Go(Direction::Up);
    pub const DOWN: Self = Self::Go(Direction::Down);
    pub const LEFT: Self = Self::Go(Direction::Left);
    pub const RIGHT: Self = Self::Go(Direction::Right);

    pub fn bindings() -> Vec<Binding<Self>> {
        let mut bindings = direction_bindings(Self::Go, msg!("move"));
        bindings.extend([
            Binding::new(Self::PageUp, "page-up", "PgUp", msg!("A page up")),
            Binding::new(Self::PageDown, "page-down", "PgDn", msg!("A page down")),
            Binding::new(Self::First, "first", "Home", msg!("To the first")),
            Binding::new(Self::Last, "last", "End", msg!("To the last")),
            Binding::new(Self::Choose, "choose", "Enter", msg!("Choose")),
            Binding::new(Self::Toggle, "toggle", "Space", msg!("Choose; play or pause a replay")),
            Binding::new(Self::Daily, "daily", "t", msg!("Play today's game")),
            Binding::new(Self::Replay, "replay", "p", msg!("Watch a replay")),
            Binding::new(Self::Review, "review", "v", msg!("Review with the coach")),
            Binding::new(
                Self::Lesson,
                "lesson",
                "i",
                msg!("In a review, start the lesson on the idea that was missed"),
            ),
            Binding::new(Self::Delete, "delete", "x Delete", msg!("Delete, or reset")),
            Binding::new(Self::More, "more", "+ =", msg!("Faster, or add")),
            Binding::new(Self::Less, "less", "-", msg!("Slower")),
            Binding::new(Self::Help, "help", "? F1", msg!("Help")),
            Binding::new(Self::Back, "back", "Esc", msg!("Back")),
            Binding::new(Self::Quit, "quit", "q", msg!("Quit")),
        ]);
        bindings
    }
}

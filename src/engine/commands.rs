//! The keys that every game shares.

use crate::i18n::{Msg, msg};
use crate::rules::Direction;
use crate::ui::Binding;

/// Something that a key does in every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Undo,
    Redo,
    Hint,
    Autoplay,
    New,
    Retry,
    Review,
    Share,
    LogBack,
    LogForward,
    Quit,
    Help,
    Menu,
    Redraw,
    Suspend,
    Interrupt,
}

impl Command {
    /// Lists the default keys, from which a game's own must differ. Help and the menu are the last two to be
    /// advertised, because those are kept however small the keyboard pane.
    pub fn bindings() -> Vec<Binding<Self>> {
        vec![
            Binding::new(Self::Hint, "hint", "Tab", msg!("Ask the coach for a hint")).brief(msg!("hint")),
            Binding::new(Self::Undo, "undo", "u Ctrl-U", msg!("Undo")).brief(msg!("undo")),
            Binding::new(Self::Redo, "redo", "r Ctrl-R", msg!("Redo")).brief(msg!("redo")),
            Binding::new(Self::Autoplay, "autoplay", "Ctrl-P", msg!("Let the coach play")),
            Binding::new(Self::New, "new", "Ctrl-N", msg!("New game")).brief(msg!("new game")),
            Binding::new(Self::Retry, "retry", "Ctrl-T", msg!("Try this one again")),
            Binding::new(Self::Review, "review", "Ctrl-E", msg!("Review or replay a finished game")),
            Binding::new(Self::Share, "share", "Ctrl-Y", msg!("Copy the result, and the command for a friend")),
            Binding::new(Self::LogBack, "log-back", "PgUp", msg!("Scroll the log back")),
            Binding::new(Self::LogForward, "log-forward", "PgDn", msg!("Scroll the log forward")),
            Binding::new(Self::Quit, "quit", "q", msg!("Save and quit")).brief(msg!("quit")),
            Binding::new(Self::Help, "help", "? F1", msg!("Help")).brief(msg!("help")),
            Binding::new(Self::Menu, "menu", "Esc", msg!("Pause and menu")).brief(msg!("menu")),
            Binding::new(Self::Redraw, "redraw", "Ctrl-L", msg!("Redraw the screen")),
            Binding::new(Self::Suspend, "suspend", "Ctrl-Z", msg!("Suspend")),
            Binding::new(Self::Interrupt, "interrupt", "Ctrl-C", msg!("Save and quit, from any screen")),
        ]
    }
}

/// Binds the arrows, `hjkl` and `wasd`. The keyboard pane shows them together, with the word `brief`.
pub fn direction_bindings<Action>(action: impl Fn(Direction) -> Action, brief: Msg) -> Vec<Binding<Action>> {
    let keys = ["Left h a", "Down j s", "Up k w", "Right l d"];
    let bind = |(way, keys): (Direction, &str)| Binding::new(action(way), way.word(), keys, way.label()).brief(brief);
    Direction::ALL.into_iter().zip(keys).map(bind).collect()
}

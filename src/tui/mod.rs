//! The full-screen program: the event loop, and the screens that all games share.

mod background_review;
mod calendar;
mod context;
mod event;
mod game_panes;
mod handling;
mod help;
mod home;
mod keys;
mod learn;
mod list_picker;
mod menu_keys;
mod network;
mod new_game;
mod page;
mod play;
mod preview;
mod rebind;
mod replay;
mod review;
mod saves;
mod settings;
mod stack;
mod standings;
mod stats;
#[cfg(test)]
mod tests;
mod widgets;
pub mod wording;

use std::time::Instant;

pub use context::validate_settings;
use context::{Context, Effect};
pub use keys::{Group, layout_clash};
pub use network::Visit;
pub use new_game::names_a_file;
pub use settings::{Setting, all_settings};
pub use stack::Opening;
use stack::Stack;

use crate::engine::{SetupError, Waker};
use crate::store::{Preferences, Store};
use crate::term::{Terminal, TerminalEvent};

/// What to print after the full screen has closed.
#[derive(Debug, Default)]
pub struct ExitMessages {
    /// A result to share, for standard output.
    pub share: Option<String>,
    /// Why a game was not saved or a room was not joined, for standard error.
    pub failure: Option<String>,
}

/// Runs until the player leaves.
pub fn run(
    mut terminal: Terminal,
    store: Store,
    preferences: Preferences,
    opening: Opening,
) -> Result<ExitMessages, SetupError> {
    let waker = terminal.waker();
    let wake = Waker::new(move || waker.wake());
    let context = Context::new(store, preferences, terminal.abilities(), terminal.size(), wake);
    let mut stack = Stack::new(context, opening)?;
    while stack.is_running() {
        stack.wake();
        if !stack.is_running() {
            break;
        }
        terminal.set_mouse(stack.context.settings().mouse);
        terminal.set_key_releases(stack.wants_key_releases());
        terminal.show(stack.draw(), &stack.context.palette);
        stack.after_frame();
        perform_effects(&mut stack, &mut terminal);
        let events = terminal.wait(stack.deadline());
        stack.context.notice_terminal(terminal.abilities(), terminal.size(), Instant::now());
        for event in events {
            stack.handle(event);
        }
        perform_effects(&mut stack, &mut terminal);
    }
    Ok(stack.exit_messages())
}

fn perform_effects(stack: &mut Stack, terminal: &mut Terminal) {
    for effect in std::mem::take(&mut stack.context.effects) {
        match effect {
            Effect::Bell => terminal.bell(),
            Effect::Copy(text) => terminal.copy(&text),
            Effect::Repaint => terminal.repaint(),
            Effect::Suspend => {
                terminal.suspend();
                stack.context.notice_terminal(terminal.abilities(), terminal.size(), Instant::now());
                stack.handle(TerminalEvent::Resized);
                stack.context.wake.call();
            }
        }
    }
}

//! Drives the terminal. This is the only module with platform-specific code, and the only one with `unsafe`.
//!
//! Curses does the drawing. Input is read without it, since `getch` mangles modified keys, cannot be woken by another
//! thread, and spins after a hang-up.
#![allow(unsafe_code, reason = "curses and the system are reached through C")]

mod ffi;
mod held;
mod pairs;
mod panics;
mod runs;
mod screen;
#[cfg(test)]
#[cfg(unix)]
mod tests;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::time::Instant;
use std::{env, fmt};

#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;

use crate::i18n::tr;
use crate::ui::{Canvas, ColourDepth, Input, Palette, Shade, Size};
use platform::Console;
#[cfg(any(fuzzing, all(test, unix)))]
pub use platform::decode_for_fuzzing;
pub use platform::{Waker, watch_termination};
use screen::FrameWriter;

/// An event from the terminal or the system.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TerminalEvent {
    /// A key, a mouse event or a paste. Ctrl-C and Ctrl-Z arrive as ordinary keys.
    Input(Input),
    Resized,
    Focus(bool),
    /// Another process asked this one to stop for now.
    #[cfg_attr(windows, allow(dead_code, reason = "Windows has no job control"))]
    Suspend,
    /// The program must end, because of a hang-up, a signal, a closed console, or a panic on another thread.
    Quit,
}

/// What the terminal is known to support.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub depth: ColourDepth,
    pub unicode: bool,
    pub shade: Option<Shade>,
    /// Whether the terminal reports the release of every key when asked to.
    pub key_releases: bool,
}

/// Why the terminal cannot be used for full-screen play.
#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code, reason = "Windows has no TERM"))]
pub enum OpenError {
    NotATerminal,
    TermNotSet,
    Unusable(String),
    System(String),
}

impl fmt::Display for OpenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match self {
            Self::NotATerminal => tr!("input or output is not a terminal"),
            Self::TermNotSet => tr!("TERM is not set, so the kind of terminal is unknown"),
            Self::Unusable(name) => tr!("the terminal TERM={name} cannot draw a screen", name = name.escape_debug()),
            Self::System(error) => tr!("the terminal could not be set up ({error})", error),
        };
        f.write_str(&tr!("{cause}; use --plain to play line by line", cause))
    }
}

impl std::error::Error for OpenError {}

impl From<std::io::Error> for OpenError {
    fn from(error: std::io::Error) -> Self {
        Self::System(error.to_string())
    }
}

/// The terminal in full-screen use. Dropping it, or a panic, puts it back as it was found.
pub struct Terminal {
    // The fields are dropped in this order: the windows go first, then curses ends, and then any panic's message is
    // printed.
    screen: FrameWriter,
    console: Console,
    panics: panics::PanicGuard,
    depth: ColourDepth,
}

impl Terminal {
    pub fn open() -> Result<Self, OpenError> {
        use std::io::{IsTerminal, stdin, stdout};
        if !stdin().is_terminal() || !stdout().is_terminal() {
            return Err(OpenError::NotATerminal);
        }
        let console = Console::open()?;
        let panics = panics::PanicGuard::start(console.waker());
        let wants_colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let depth = if wants_colour { pairs::start_colour() } else { ColourDepth::None };
        Ok(Self { screen: FrameWriter::new(), console, panics, depth })
    }

    /// Returns the size of the terminal's window, if there is one, without opening it.
    pub fn window() -> Option<Size> {
        terminal_size::terminal_size().map(|(width, height)| Size::new(width.0.into(), height.0.into()))
    }

    pub fn size(&self) -> Size {
        self.console.size()
    }

    /// Returns what the terminal supports. This may change after a `wait`, when the terminal has answered a query.
    pub fn abilities(&self) -> Abilities {
        Abilities { depth: self.depth, ..self.console.abilities() }
    }

    pub fn waker(&self) -> Waker {
        self.console.waker()
    }

    /// Sleeps until something happens, a waker is used or the time comes. Returns all that has arrived.
    pub fn wait(&mut self, until: Option<Instant>) -> Vec<TerminalEvent> {
        let mut events = self.console.wait(until);
        if events.contains(&TerminalEvent::Resized) {
            self.repaint();
        }
        if self.panics.has_caught_panic() {
            events.push(TerminalEvent::Quit);
        }
        events
    }

    /// Draws a frame, sending only what differs from the last one.
    pub fn show(&mut self, frame: Canvas, palette: &Palette) {
        if self.console.is_active() {
            self.screen.show(frame, palette, self.console.size());
            #[cfg(windows)]
            if let Some(frame) = self.screen.frame() {
                self.console.finish_frame(frame, palette);
            }
        }
    }

    /// Makes the next `show` send everything.
    pub fn repaint(&mut self) {
        self.screen.invalidate();
    }

    /// Hands the terminal back and stops, as Ctrl-Z does; returns after `fg`.
    pub fn suspend(&mut self) {
        self.console.suspend();
        self.repaint();
    }

    pub fn set_mouse(&mut self, on: bool) {
        self.console.set_mouse(on);
    }

    /// Asks for repeats and releases as well as presses, where the terminal can report them.
    pub fn set_key_releases(&mut self, on: bool) {
        self.console.set_key_releases(on);
    }

    pub fn bell(&mut self) {
        if self.console.is_active() {
            pancurses::beep();
        }
    }

    /// Puts text on the clipboard, if the terminal allows it.
    pub fn copy(&mut self, text: &str) {
        self.console.copy(text);
    }
}

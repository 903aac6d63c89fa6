//! Taking the terminal and giving it back, with the modes that curses does not know of.

use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::termios::{QueueSelector, tcflush};

/// The sequences that switch something on and off.
type Switch = (&'static str, &'static str);

const PASTE_AND_FOCUS: Switch = ("\x1b[?2004h\x1b[?1004h", "\x1b[?1004l\x1b[?2004l");
/// Clicks, the wheel, and motion while a button is down, in the SGR form that has no limit at column 223.
const MOUSE: Switch = ("\x1b[?1000h\x1b[?1002h\x1b[?1006h", "\x1b[?1006l\x1b[?1002l\x1b[?1000l");
/// The kitty protocol: every key as a sequence, with its kind of stroke and its shifted form.
const KEY_RELEASES: Switch = ("\x1b[>15u", "\x1b[<u");
const SCROLL_WHOLE_SCREEN: &str = "\x1b[r";

/// What is switched on, or `None` while the terminal is not ours. Static, for the panic hook.
static SWITCHED_ON: Mutex<Option<Vec<Switch>>> = Mutex::new(None);

fn switched_on() -> MutexGuard<'static, Option<Vec<Switch>>> {
    SWITCHED_ON.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn is_entered() -> bool {
    switched_on().is_some()
}

/// A failure means a hang-up, which reading will report.
pub fn send(sequence: &str) {
    let mut output = std::io::stdout().lock();
    let _ = output.write_all(sequence.as_bytes()).and_then(|()| output.flush());
}

/// Puts the terminal back as it was found, if it is ours.
pub fn restore() {
    let Some(switches) = switched_on().take() else { return };
    // Before `endwin`: the kitty protocol has a separate state for the alternate screen.
    send(&switches.iter().rev().map(|switch| switch.1).collect::<String>());
    // Unread clicks and key releases would be gibberish to the shell.
    let _ = tcflush(rustix::stdio::stdin(), QueueSelector::IFlush);
    pancurses::endwin();
}

/// The modes that are wanted, which outlast a suspension.
pub struct Modes {
    is_emulator: bool,
    mouse: bool,
    key_releases: bool,
}

impl Modes {
    pub fn new(is_emulator: bool) -> Self {
        Self { is_emulator, mouse: false, key_releases: false }
    }

    pub fn is_emulator(&self) -> bool {
        self.is_emulator
    }

    pub fn enter(&self) {
        *switched_on() = Some(Vec::new());
        // An update also takes the terminal again after `endwin`.
        crate::term::ffi::stage_caret(None);
        pancurses::doupdate();
        // Curses starts by setting a scrolling region, before it is told the true size.
        send(SCROLL_WHOLE_SCREEN);
        self.set(PASTE_AND_FOCUS, true);
        self.set(MOUSE, self.mouse);
        self.set(KEY_RELEASES, self.key_releases);
    }

    pub fn set_mouse(&mut self, on: bool) {
        self.mouse = on;
        self.set(MOUSE, on);
    }

    pub fn set_key_releases(&mut self, on: bool) {
        self.key_releases = on;
        self.set(KEY_RELEASES, on);
    }

    fn set(&self, switch: Switch, on: bool) {
        let mut switches = switched_on();
        let Some(switches) = switches.as_mut().filter(|_| self.is_emulator) else { return };
        if on && !switches.contains(&switch) {
            switches.push(switch);
            send(switch.0);
        } else if !on && switches.contains(&switch) {
            switches.retain(|other| *other != switch);
            send(switch.1);
        }
    }
}

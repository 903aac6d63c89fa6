//! Enters and leaves full-screen use, and switches the terminal modes that curses does not know of.

use std::io::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::termios::{QueueSelector, tcflush};

/// The sequences that switch something on and off.
type Switch = (&'static str, &'static str);

const PASTE_AND_FOCUS: Switch = ("\x1b[?2004h\x1b[?1004h", "\x1b[?1004l\x1b[?2004l");
/// Clicks, the wheel, and motion while a button is down, in the SGR form that has no limit at column 223.
const MOUSE: Switch = ("\x1b[?1000h\x1b[?1002h\x1b[?1006h", "\x1b[?1006l\x1b[?1002l\x1b[?1000l");
/// The kitty keyboard protocol: every key is a sequence, with repeats, releases, and its shifted and base keys.
const KEY_RELEASES: Switch = ("\x1b[>15u", "\x1b[<u");
pub const KITTY_QUERY: &str = "\x1b[?u";
const SCROLL_WHOLE_SCREEN: &str = "\x1b[r";

/// The modes that are on, or `None` outside full-screen use. It is static so that the panic hook can reach it.
static SWITCHED_ON: Mutex<Option<Vec<Switch>>> = Mutex::new(None);

fn switched_on() -> MutexGuard<'static, Option<Vec<Switch>>> {
    SWITCHED_ON.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether the terminal is in full-screen use.
pub fn is_entered() -> bool {
    switched_on().is_some()
}

/// Writes a sequence to the terminal. A failure means a hang-up, which the next read will report.
pub fn send(sequence: &str) {
    let mut output = std::io::stdout().lock();
    let _ = output.write_all(sequence.as_bytes()).and_then(|()| output.flush());
}

/// Switches off every mode, so that the terminal stops sending reports. The screen is left as it is.
pub fn switch_all_off() {
    let switches = switched_on().as_mut().map(std::mem::take).unwrap_or_default();
    send(&switches.iter().rev().map(|switch| switch.1).collect::<String>());
}

/// Puts the terminal back as it was found, if it is in full-screen use.
pub fn restore() {
    // This comes before `endwin`, because the kitty protocol has a separate state for the alternate screen.
    switch_all_off();
    if switched_on().take().is_some() {
        // Unread clicks and key releases would be gibberish to the shell.
        let _ = tcflush(rustix::stdio::stdin(), QueueSelector::IFlush);
        pancurses::endwin();
    }
}

/// Asks which kitty flags the terminal has while ours are switched on, which shows those that it supports.
pub fn probe_kitty_flags() {
    send(&[KEY_RELEASES.0, KITTY_QUERY, KEY_RELEASES.1].concat());
}

/// Whether these kitty flags include "report event types" and "report all keys", so that every key has a release.
pub fn reports_releases(flags: u32) -> bool {
    flags & 0b1010 == 0b1010
}

/// The modes that the program wants, which are switched on again after a suspension.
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

    pub fn key_releases(&self) -> bool {
        self.key_releases
    }

    /// Takes over the screen, and switches on the modes that are wanted.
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

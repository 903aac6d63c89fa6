//! The Unix console. It draws with ncurses, and waits with `select` on standard input and on a socket for wake-ups.

mod decoder;
mod events;
mod modes;
mod ready;
mod setup;
mod signals;
mod stalled;

use std::env;
use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use base64::Engine as _;
use rustix::io::Errno;
use rustix::stdio::stdin;
use rustix::termios::{OptionalActions, Termios, tcgetattr, tcgetpgrp, tcsetattr};
use signal_hook::consts::{SIGCONT, SIGTSTP, SIGWINCH};

use super::held::HeldKeys;
use super::{Abilities, OpenError, TerminalEvent};
use crate::ui::{ColourDepth, Input, Paint, Size};
use decoder::Decoder;
use events::Message;
use modes::Modes;
pub use modes::restore;
use ready::Access;
use signals::Signals;
pub use signals::{Waker, watch_termination};

const BACKGROUND_QUERY: &str = "\x1b]11;?\x1b\\";
/// Asks for the primary device attributes. Every terminal emulator answers, and answers come in order, so
/// this one's shows that everything sent before it has arrived.
const ATTRIBUTES_QUERY: &str = "\x1b[c";
/// How long to wait for outstanding answers before handing the terminal back.
const ANSWER_TIME: Duration = Duration::from_secs(1);
/// How long a signal that another thread has caught may take to be passed on.
const SIGNAL_TIME: Duration = Duration::from_millis(500);

/// Returns the terminal's own text and background colours, which ncurses calls -1.
pub fn own_colours() -> (i16, i16) {
    (-1, -1)
}

/// Returns as much of a paint as can be drawn, which with ncurses is all of it.
pub fn drawable(paint: Paint) -> Paint {
    paint
}

/// The progress of finding out whether the terminal reports key releases. Knowing the kitty keyboard protocol
/// is not enough: Zellij answers its query, yet supports only the first flag.
enum KittyDetection {
    AskedForProtocol,
    AskedForFlags,
    Finished,
}

/// The terminal's input, modes and signals.
pub struct Console {
    signals: Signals,
    decoder: Decoder,
    abilities: Abilities,
    size: Size,
    modes: Modes,
    /// How long a lone Esc may turn out to be the start of a sequence.
    escape_time: Duration,
    last_read: Instant,
    opened_at: Instant,
    /// How many queries for device attributes are waiting for an answer.
    unanswered: usize,
    has_answered: bool,
    kitty: KittyDetection,
    held: HeldKeys,
    /// The line settings as they were before curses started.
    line_settings: Option<Termios>,
    /// The events that the next `wait` returns.
    arrived: Vec<TerminalEvent>,
    hung_up: bool,
}

impl Console {
    pub fn open() -> Result<Self, OpenError> {
        let unicode = setup::choose_locale();
        let terminfo = setup::Terminfo::find()?;
        // Signals are caught before curses starts, since it would otherwise install handlers that exit without saving.
        let signals = Signals::catch()?;
        let line_settings = tcgetattr(stdin()).ok();
        terminfo.start_curses()?;
        let is_remote = env::var_os("SSH_CONNECTION").or_else(|| env::var_os("SSH_TTY")).is_some();
        let shade = env::var("COLORFGBG").ok().and_then(|colours| events::shade_of_variable(&colours));
        let mut console = Self {
            signals,
            decoder: Decoder::default(),
            abilities: Abilities { depth: ColourDepth::None, unicode, shade, key_releases: false },
            size: Size::default(),
            modes: Modes::new(terminfo.is_emulator),
            escape_time: Duration::from_millis(if is_remote { 100 } else { 25 }),
            last_read: Instant::now(),
            opened_at: Instant::now(),
            unanswered: 0,
            has_answered: false,
            kitty: KittyDetection::AskedForProtocol,
            held: HeldKeys::default(),
            line_settings,
            arrived: Vec::new(),
            hung_up: false,
        };
        console.enter();
        if terminfo.is_emulator {
            modes::send(&[BACKGROUND_QUERY, modes::KITTY_QUERY].concat());
            console.ask_for_attributes();
        }
        Ok(console)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn abilities(&self) -> Abilities {
        self.abilities
    }

    pub fn waker(&self) -> Waker {
        self.signals.waker()
    }

    /// Whether the terminal is in full-screen use and has not hung up.
    pub fn is_active(&self) -> bool {
        !self.hung_up && modes::is_entered()
    }

    pub fn wait(&mut self, until: Option<Instant>) -> Vec<TerminalEvent> {
        let abilities = self.abilities;
        while self.arrived.is_empty() && self.is_active() && self.abilities == abilities {
            let give_up = self.decoder.timeout(self.escape_time).map(|timeout| self.last_read + timeout);
            let woken = self.sleep_and_collect(until.into_iter().chain(give_up).min());
            if woken || until.is_some_and(|until| until <= Instant::now()) {
                break;
            }
        }
        if !self.is_active() {
            self.arrived.push(TerminalEvent::Quit);
        }
        std::mem::take(&mut self.arrived)
    }

    pub fn suspend(&mut self) {
        if !self.is_active() || signals::is_ignored(SIGTSTP) {
            return;
        }
        self.leave();
        signals::stop();
        // `kill %1` continues a job in the background, where taking the terminal would stop it again.
        let is_in_front = tcgetpgrp(stdin()).is_ok_and(|group| group == rustix::process::getpgrp());
        if !self.signals.is_terminated_within(if is_in_front { Duration::ZERO } else { SIGNAL_TIME }) {
            self.enter();
            self.arrived.push(TerminalEvent::Resized);
        }
    }

    pub fn set_mouse(&mut self, on: bool) {
        self.modes.set_mouse(on);
    }

    pub fn set_key_releases(&mut self, on: bool) {
        self.modes.set_key_releases(on && self.abilities.key_releases);
        if !on {
            self.release_held_keys();
        }
    }

    pub fn copy(&mut self, text: &str) {
        if self.modes.is_emulator() && self.is_active() {
            modes::send(&format!("\x1b]52;c;{}\x07", base64::engine::general_purpose::STANDARD.encode(text)));
        }
    }

    fn enter(&mut self) {
        self.modes.enter();
        // The size is read afterwards, since curses prefers `LINES` and `COLUMNS` to the true size when it takes the
        // terminal.
        self.update_size();
    }

    fn ask_for_attributes(&mut self) {
        modes::send(ATTRIBUTES_QUERY);
        self.unanswered += 1;
    }

    /// Hands the terminal back. Answers, key releases and clicks that are still on their way over a slow link would
    /// be typed into the shell, so this first stops the reports and then reads until the terminal has caught up.
    fn leave(&mut self) {
        self.release_held_keys();
        if self.is_active() && self.modes.is_emulator() {
            modes::switch_all_off();
            // A terminal that has never answered is waited for only just after the first queries.
            let asked_at = if self.has_answered { Instant::now() } else { self.opened_at };
            let until = asked_at + ANSWER_TIME;
            if Instant::now() < until {
                self.ask_for_attributes();
            }
            while self.unanswered > 0 && self.is_active() && !stalled::is_stdout_discarded() && Instant::now() < until {
                self.sleep_and_collect(Some(until));
            }
        }
        restore();
        // Curses restores the line settings through standard output, which may no longer be the terminal.
        if let Some(settings) = self.line_settings.as_ref().filter(|_| stalled::is_stdout_discarded()) {
            let _ = tcsetattr(stdin(), OptionalActions::Now, settings);
        }
    }

    fn release_held_keys(&mut self) {
        self.arrived.extend(self.held.release_all());
    }

    fn update_size(&mut self) {
        self.size = setup::window_size();
        pancurses::resize_term(self.size.height, self.size.width);
    }

    /// Sleeps once, and collects what has arrived. Returns true if a signal or a waker ended the sleep.
    fn sleep_and_collect(&mut self, until: Option<Instant>) -> bool {
        let result = ready::wait([stdin(), self.signals.as_fd()], Access::Read, until);
        let [typed, woken] = result.unwrap_or_default();
        self.hung_up |= result.is_err_and(|error| error != Errno::INTR);
        if typed {
            self.read();
        } else if self.decoder.timeout(self.escape_time).is_some_and(|it| self.last_read.elapsed() >= it) {
            let message = self.decoder.give_up();
            self.receive(message);
        }
        if woken {
            self.signals.pending().into_iter().for_each(|signal| self.handle_signal(signal));
        }
        woken
    }

    fn read(&mut self) {
        let mut bytes = [0; 4096];
        match rustix::io::read(stdin(), &mut bytes) {
            Err(Errno::INTR | Errno::AGAIN) => {}
            Ok(0) | Err(_) => self.hung_up = true,
            Ok(count) => {
                self.last_read = Instant::now();
                let messages = self.decoder.feed(&bytes[..count]);
                self.receive(messages);
            }
        }
    }

    fn receive(&mut self, messages: impl IntoIterator<Item = Message>) {
        for message in messages {
            match message {
                Message::Key { physical, key, phase } if self.modes.key_releases() => {
                    self.arrived.extend(self.held.report(physical, key, phase));
                }
                Message::Key { key, phase, .. } => {
                    self.arrived.extend(key.map(|key| TerminalEvent::Input(Input::Key(key, phase))));
                }
                Message::Event(event) => {
                    if event == TerminalEvent::Focus(false) {
                        self.release_held_keys();
                    }
                    self.arrived.push(event);
                }
                Message::Background(shade) => self.abilities.shade = Some(shade),
                Message::KittyFlags(flags) => self.receive_kitty_flags(flags),
                Message::DeviceAttributes => {
                    self.unanswered = self.unanswered.saturating_sub(1);
                    self.has_answered = true;
                }
            }
        }
    }

    fn receive_kitty_flags(&mut self, flags: u32) {
        match std::mem::replace(&mut self.kitty, KittyDetection::Finished) {
            KittyDetection::AskedForProtocol => {
                modes::probe_kitty_flags();
                self.ask_for_attributes();
                self.kitty = KittyDetection::AskedForFlags;
            }
            KittyDetection::AskedForFlags => self.abilities.key_releases = modes::reports_releases(flags),
            KittyDetection::Finished => {}
        }
    }

    fn handle_signal(&mut self, signal: i32) {
        let event = match signal {
            SIGTSTP => TerminalEvent::Suspend,
            SIGWINCH | SIGCONT => {
                // After a stop that could not be caught, the shell has had the terminal.
                if signal == SIGCONT {
                    pancurses::reset_prog_mode();
                }
                self.update_size();
                TerminalEvent::Resized
            }
            _ => TerminalEvent::Quit,
        };
        self.arrived.push(event);
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.leave();
    }
}

/// Decodes bytes in pieces, as a slow line delivers them.
#[cfg(any(fuzzing, test))]
pub fn decode_for_fuzzing(bytes: &[u8]) {
    let mut decoder = decoder::Decoder::default();
    for piece in bytes.split_inclusive(|&byte| byte == 0xff) {
        decoder.feed(piece);
        decoder.give_up();
    }
}

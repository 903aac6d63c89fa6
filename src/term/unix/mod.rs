//! Unix: ncurses for output, and `poll` on standard input and a wake-up socket for the rest.

mod decoder;
mod events;
mod modes;
mod setup;
mod signals;

use std::env;
use std::time::{Duration, Instant};

use base64::Engine as _;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::stdio::stdin;
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGTSTP, SIGWINCH};

use super::{Abilities, Happening, OpenError};
use crate::ui::{Depth, Paint, Size};
use decoder::{Decoder, Message};
use modes::Modes;
pub use modes::restore;
use signals::Signals;
pub use signals::{Waker, watch_termination};

/// The terminal's background, whether it speaks the kitty keyboard protocol, and what it is.
/// Every terminal answers the last, which shows that no more answers are on their way.
const QUERIES: &str = "\x1b]11;?\x1b\\\x1b[?u\x1b[c";
const ANSWER_TIME: Duration = Duration::from_millis(500);
/// How long a signal that another thread has caught may take to be passed on.
const SIGNAL_TIME: Duration = Duration::from_millis(500);

/// To ncurses, -1 is whatever colour the terminal has by itself.
pub fn own_colours() -> (i16, i16) {
    (-1, -1)
}

pub fn drawable(paint: Paint) -> Paint {
    paint
}

pub struct Console {
    signals: Signals,
    decoder: Decoder,
    abilities: Abilities,
    size: Size,
    modes: Modes,
    /// How long a lone Esc may turn out to be the start of a sequence.
    escape_time: Duration,
    last_read: Instant,
    answers_due: Option<Instant>,
    arrived: Vec<Happening>,
    hung_up: bool,
}

impl Console {
    pub fn open() -> Result<Self, OpenError> {
        let unicode = setup::choose_locale();
        let kind = setup::Kind::find()?;
        // Before curses, which otherwise installs handlers that exit without saving.
        let signals = Signals::catch()?;
        kind.start_curses()?;
        let is_remote = env::var_os("SSH_CONNECTION").or_else(|| env::var_os("SSH_TTY")).is_some();
        let shade = env::var("COLORFGBG").ok().and_then(|colours| events::shade_of_variable(&colours));
        let mut console = Self {
            signals,
            decoder: Decoder::default(),
            abilities: Abilities { depth: Depth::None, unicode, shade, key_releases: false },
            size: Size::default(),
            modes: Modes::new(kind.is_emulator),
            escape_time: Duration::from_millis(if is_remote { 100 } else { 25 }),
            last_read: Instant::now(),
            answers_due: kind.is_emulator.then(|| Instant::now() + ANSWER_TIME),
            arrived: Vec::new(),
            hung_up: false,
        };
        console.enter();
        if kind.is_emulator {
            modes::send(QUERIES);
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

    pub fn is_ours(&self) -> bool {
        !self.hung_up && modes::is_entered()
    }

    pub fn wait(&mut self, until: Option<Instant>) -> Vec<Happening> {
        let abilities = self.abilities;
        while self.arrived.is_empty() && self.is_ours() && self.abilities == abilities {
            let give_up = self.decoder.patience(self.escape_time).map(|patience| self.last_read + patience);
            let woken = self.listen(until.into_iter().chain(give_up).min());
            if woken || until.is_some_and(|until| until <= Instant::now()) {
                break;
            }
        }
        if !self.is_ours() {
            self.arrived.push(Happening::Quit);
        }
        std::mem::take(&mut self.arrived)
    }

    pub fn suspend(&mut self) {
        if !self.is_ours() {
            return;
        }
        self.leave();
        signals::stop();
        // `kill %1` continues a job in the background, where taking the terminal would stop it again.
        let is_in_front = tcgetpgrp(stdin()).is_ok_and(|group| group == rustix::process::getpgrp());
        if !self.signals.ends_within(if is_in_front { Duration::ZERO } else { SIGNAL_TIME }) {
            self.enter();
            self.arrived.push(Happening::Resized);
        }
    }

    pub fn set_mouse(&mut self, on: bool) {
        self.modes.set_mouse(on);
    }

    pub fn set_key_releases(&mut self, on: bool) {
        self.modes.set_key_releases(on && self.abilities.key_releases);
    }

    pub fn copy(&mut self, text: &str) {
        if self.modes.is_emulator() && self.is_ours() {
            modes::send(&format!("\x1b]52;c;{}\x07", base64::engine::general_purpose::STANDARD.encode(text)));
        }
    }

    fn enter(&mut self) {
        self.modes.enter();
        // Afterwards, since in taking the terminal curses prefers `LINES` and `COLUMNS` to its size.
        self.measure();
    }

    /// Answers still on their way would otherwise be typed into the shell.
    fn leave(&mut self) {
        while let Some(due) = self.answers_due.filter(|&due| self.is_ours() && Instant::now() < due) {
            self.listen(Some(due));
        }
        restore();
    }

    fn measure(&mut self) {
        self.size = setup::window_size();
        pancurses::resize_term(self.size.height, self.size.width);
    }

    /// Sleeps once, and takes in what came. True if a signal or a waker ended the sleep.
    fn listen(&mut self, until: Option<Instant>) -> bool {
        let timeout = until.and_then(|until| Timespec::try_from(until.saturating_duration_since(Instant::now())).ok());
        let mut sources = [PollFd::from_borrowed_fd(stdin(), PollFlags::IN), PollFd::new(&self.signals, PollFlags::IN)];
        let result = poll(&mut sources, timeout.as_ref());
        let [typed, woken] = sources.map(|source| !source.revents().is_empty());
        self.hung_up |= result.is_err_and(|error| error != Errno::INTR);
        if typed {
            self.read();
        } else if self.decoder.patience(self.escape_time).is_some_and(|it| self.last_read.elapsed() >= it) {
            let message = self.decoder.give_up();
            self.receive(message);
        }
        if woken {
            self.signals.pending().into_iter().for_each(|signal| self.heed(signal));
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
                Message::Happening(happening) => self.arrived.push(happening),
                Message::Background(shade) => self.abilities.shade = Some(shade),
                Message::SpeaksKitty => self.abilities.key_releases = true,
                Message::Identity => self.answers_due = None,
            }
        }
    }

    fn heed(&mut self, signal: i32) {
        let happening = match signal {
            SIGTSTP => Happening::Suspend,
            SIGWINCH | SIGCONT => {
                // After a stop that could not be caught, the shell has had the terminal.
                if signal == SIGCONT {
                    pancurses::reset_prog_mode();
                }
                self.measure();
                Happening::Resized
            }
            _ => Happening::Quit,
        };
        self.arrived.push(happening);
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.leave();
    }
}

/// Decodes in pieces, as a slow line delivers them.
#[cfg(any(fuzzing, test))]
pub fn decode_for_fuzzing(bytes: &[u8]) {
    let mut decoder = decoder::Decoder::default();
    for piece in bytes.split_inclusive(|&byte| byte == 0xff) {
        decoder.feed(piece);
        decoder.give_up();
    }
}
